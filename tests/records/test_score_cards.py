"""Untidy sheets give the right winner or none. Lines are parted by `|`, and totals follow from the rule text."""

import random

import pytest

from tests.records.pads import LONG, laid_out
from tests.records.test_club_sheets import read
from tests.records.test_sheet_kinds import checked, failed, remarks

HEADER = ["round", "player", "bid", "won", "score"]
LAYOUTS = list(laid_out(LONG))
WON = [({"Eve & Gus": 1100, "Fay & Hal": 0}, "Eve & Gus")]
TWO_GAMES = [
    ({"Eve & Gus": 1025, "Fay & Hal": 475}, "Eve & Gus"),
    ({"Eve & Fay": -30, "Gus & Hal": 1130}, "Gus & Hal"),
]
EVENINGS = [({"Eve": 310, "Fay": 120, "Gus": -40}, "Eve"), ({"Eve": 90, "Fay": 260, "Gus": 200}, "Fay")]
CALLED = [({"Eve & Gus": 185, "Fay & Hal": -85}, "")]

SHEETS = {
    "totals-long": (
        "game,team,total|1,Eve & Gus,1025|,Fay & Hal,475|2,Eve & Fay,-30|,Gus & Hal,1130",
        TWO_GAMES,
    ),
    "totals-of-one-date": (
        "날짜,팀,점수|5/2,Eve & Gus,1025|5/2,Fay & Hal,475|5/2,Eve & Fay,-30|5/2,Gus & Hal,1130",
        TWO_GAMES,
    ),
    "totals-beside-teams": ("팀1,점수1,팀2,점수2|Eve & Gus,1025,Fay & Hal,475|Eve & Fay,-30,Gus & Hal,1130", TWO_GAMES),
    "totals-in-another-order": (
        "회차,A팀,B팀,B팀 점수,A팀 점수|1,Eve & Gus,Fay & Hal,475,1025|2,Eve & Fay,Gus & Hal,1130,-30",
        TWO_GAMES,
    ),
    "totals-beside-partners": (
        "player 1,player 2,score,player 3,player 4,score|Eve,Gus,1025,Fay,Hal,475|Eve,Fay,-30,Gus,Hal,1130",
        TWO_GAMES,
    ),
    "totals-of-winners": ("winner,score,loser,score|Eve & Gus,1025,Fay & Hal,475", TWO_GAMES[:1]),
    "totals-for-each-partner": ("game,Eve,Fay,Gus,Hal|1,1025,475,1025,475|2,-30,-30,1130,1130", TWO_GAMES),
    "totals-under-names": ("date,Eve,Fay,Gus,Hal|May,310,120,-40,|June,90,260,200,-|Total,400,380,160,", EVENINGS),
    "totals-and-their-sums": ("Eve,Fay,Gus|310,120,-40|90,260,200|400,380,160", EVENINGS),
    "totals-of-a-tournament": (
        "회차,이름,점수|1,Eve,310|1,Fay,120|1,Gus,-40|2,Eve,90|2,Fay,260|2,Gus,200",
        EVENINGS,
    ),
    "teams-in-cells": (
        "round,side 1,score 1,side 2,score 2|1,Eve & Gus,400,Fay & Hal,0|2,Hal+Fay,0,gus/eve,400|3,,0,,300",
        WON,
    ),
    "a-column-for-each-partner": ("round,Eve,Gus,Fay,Hal|1,400,400,0,0|2,400,400,0,0|3,300,300,0,0", WON),
    "played-past-the-end": ("round,Eve & Gus,Fay & Hal|1,400,0|2,400,0|3,300,0|4,-200,400|5,0,400|6,0,400", WON),
    "latest-first": ("round,Eve & Gus,Fay & Hal|3,300,0|2,400,0|1,400,0", WON),
    "calls-under-people": ("round,Eve,Gus,Eve & Gus,Fay,Hal,Fay & Hal|1,,T+,155,,,45|2,,,30,GT-,,-130", CALLED),
    "calls-of-some": ("round,Gus call,Eve & Gus,Fay call,Fay & Hal|1,T+,155,,45|2,,30,GT-,-130", CALLED),
    "calls-of-people": (
        "round,Eve call,Fay call,Gus call,Hal call,Eve & Gus,Fay & Hal|1,,,100,,155,45|2,,-200,,,30,-130",
        CALLED,
    ),
    "calls-beside-each-team": (
        "T,1팀,T,T,2팀,T|,Eve & Gus,,,Fay & Hal,|,155,스티 성공,,45,|,30,,라티 실패,-130,",
        CALLED,
    ),
    "calls-under-merged-teams": (
        "round,Eve & Gus,,,Fay & Hal,,|,call,call,total,call,call,total|1,,T,155,,,45|2,,,185,GT,,-85",
        CALLED,
    ),
    "calls-by-name": (
        "round,team,tichu,score|1,Eve & Gus,gus T,155|1,Fay & Hal,,45|2,Eve & Gus,,30|2,Fay & Hal,Fay: GT-,-130",
        CALLED,
    ),
    "marks-before-figures": (
        "round,Us,Them|1,(T) 155,45|2,30,GT- -130|3,T+ 1-2 300,0|4,스티 실패 -50,50",
        [({"Us": 435, "Them": -35}, "")],
    ),
    "x-for-no": (
        "판,팀,카드,티츄,원투|1,Us,45,X,X|1,Them,55,O,X|2,Us,,X,O|2,Them,,X,X",
        [({"Us": 245, "Them": 155}, "")],
    ),
    "x-for-yes": ("round,team,cards,1-2,score|1,Us,,X,200|1,Them,,,0", [({"Us": 200, "Them": 0}, "")]),
}


def results(result):
    return [
        (dict(zip(card.players, card.totals, strict=True)), ", ".join(card.players[place] for place in card.winners))
        for card in result.games
    ]


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_as_clubs_keep_it(tmp_path, name):
    lines, games = SHEETS[name]
    result = read(tmp_path, lines)
    assert (results(result), result.errors) == (games, ())
    assert not any(card.failed for card in result.games)
    if games is CALLED:
        (card,) = result.games
        calls = {person: card.made_by(side, person) for side in card.sides for person in side.people}
        assert calls == {"Eve": [], "Gus": [True], "Fay": [False], "Hal": []}


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("round,Us,Them|1,400,0|2,400,0|6,300,0", "Rounds 3 to 5 are missing"),
        ("round,Us,Them|1,400,0|2,,|3,400,0|4,300,0", "Round 2 is missing"),
        ("round,Us,Them|1,400,0|2,2OO,0|3,400,0|4,300,0", "could not be used"),
        ("round,Us,Them|1,400,0|2,400,0|penalty,-200,0|3,300,0", "row 'penalty"),
        ("round,team,score|1,Us,400|1,Them,0|2,Us,400|3,Us,300|3,Them,0", "Round 2 has no figures for 'Them'"),
        ("round,team,score|1,Us,400|1,Them,0|2,We,400|2,Them,0|3,We,400|3,Them,0", "Are 'Us' and 'We' one team?"),
        ("round,Us,Them|1,1025,475|2,65,40", "Most rounds"),
        ("round,Us,Them|1,400,0|2,650,35|3,0,400|4,0,400|5,0,300", "Round 2 has an impossible score"),
        ("game,player,total|1,Eve,310|1,Fay,|1,Gus,20", "missing or could not be read"),
        ("game,player,total|1,Fay,120|1,Gus,20|l,Eve,310", "A lone total"),
        ("Team 1,Score 1,Team 2,Score 2|Us,,Them,475|Us,1000,Them,0", "missing or could not be read"),
        ("Player 1,Player 2,Player 3,Player 4,Score 1,Score 2|Eve,Fay,Gus,Hal,1025,475", "column of names"),
        ("round,P1,P2,P3,P4,A score,B score|1,E,F,G,H,400,0|2,E,F,G,H,400,0|3,E,F,G,H,300,0", "'P1' is not understood"),
        ("date,player,total|May,Eve,310|May,Fay,20|May,Gus,400|May,Eve,10|May,Fay,20", "where each begins"),
    ],
)
def test_a_record_that_does_not_settle_it_names_no_winner(tmp_path, lines, words):
    result = read(tmp_path, lines)
    assert not result.games[0].winners
    assert words in " ".join(remarks(result))


def test_a_slip_far_from_deciding_the_game_leaves_its_winner(tmp_path):
    (card,) = read(tmp_path, "round,Us,Them|1,400,0|2,65,45|3,400,0|4,300,0").games
    assert (card.winners, card.failed) == ((0,), 1)


def test_an_unread_cell_casts_no_doubt_on_the_other_games(tmp_path):
    game = "1,400,0|2,400,0|3,300,0"
    result = read(tmp_path, f"round,Us,Them|{game}|{game.replace('2,400', '2,4?0')}|{game}")
    assert [card.winners for card in result.games] == [(0,), (), (0,)]


def evening(eve="Eve", fay="Fay"):
    """Eve bids and wins every trick for 1100, Fay's zero bids earn 550, and Gus misses by one for -100."""
    for round in range(1, 11):
        yield [round, eve if isinstance(eve, str) else eve(round), round, round, 20 * round]
        yield [round, fay if isinstance(fay, str) else fay(round), 0, 0, 10 * round]
        yield [round, "Gus", 1, 0, -10]


def card_of(folder, rows, header=HEADER):
    result = checked(folder, [header, *(row for row in rows if row[1])])
    assert result.errors == ()
    (card,) = result.games
    return card, [card.players[place] for place in card.winners], " ".join(remarks(result))


def test_a_name_matches_whatever_its_case_and_spacing(tmp_path):
    card, winners, said = card_of(tmp_path, evening(lambda round: ["박서연", "박 서연", "박\u3000서 연"][round % 3]))
    assert (card.totals, winners, said) == ((1100, 550, -100), ["박 서연"], "")


@pytest.mark.parametrize(("old", "new"), [("Eve", "Eva"), ("Robert", "Bob"), ("서연", "박서연"), ("Eve", "이브")])
@pytest.mark.parametrize("renamed", [range(8, 11), range(10, 11), range(4, 5), range(2, 11)], ids=str)
def test_a_name_that_may_have_changed_is_asked_about(tmp_path, old, new, renamed):
    _, winners, said = card_of(tmp_path, evening(lambda round: new if round in renamed else old))
    assert (winners, f"Are '{old}' and '{new}' one person?" in said) == ([], True)


def test_a_change_of_players_that_decides_nothing_leaves_the_winner(tmp_path):
    _, winners, said = card_of(tmp_path, evening(fay=lambda round: "Fay" if round < 6 else "Hal"))
    assert (winners, said) == (["Eve"], "From round 6: 'Hal' joins, 'Fay' is away.")


def test_a_leaver_cannot_win(tmp_path):
    rows = [row for row in evening() if row[0] < 9]  # Eve 720, Fay 360, Gus -80
    rows += [row for round in (9, 10) for row in ([round, "Fay", 1, 0, -10], [round, "Gus", 0, round, -10 * round])]
    card, winners, _ = card_of(tmp_path, rows)
    assert (card.totals, card.ranks, winners) == ((720, 340, -270), (3, 1, 2), ["Fay"])


@pytest.mark.parametrize("round", [4, 10])
def test_a_lost_row_is_not_taken_for_an_absence(tmp_path, round):
    rows = [row for row in evening() if row[:2] != [round, "Fay"]]
    _, winners, said = card_of(tmp_path, rows)
    assert (winners, f"Round {round} has no figures for 'Fay'" in said) == ([], True)
    rows.insert(3 * round - 2, [round, "Fay", "out", "", ""])
    assert card_of(tmp_path, rows)[1] == ["Eve"]


def test_a_newcomer_may_start_from_an_agreed_total(tmp_path):
    rows = [[*row, 1000 if row[:2] == [9, "Fay"] else ""] for row in evening(fay=lambda round: "Fay" * (round > 8))]
    card, winners, _ = card_of(tmp_path, rows, [*HEADER, "starting total"])
    assert (card.totals, winners) == ((1100, -100, 1190), ["Fay"])


@pytest.mark.parametrize("key", ["game", "date"])
@pytest.mark.parametrize("order", ["player", "round", "round-as-text", "score", "reversed", "shuffled"])
def test_rows_may_be_sorted_in_any_way(tmp_path, key, order):
    rows = [["May", *row] for row in evening()] + [["June", *row] for row in evening("Fay", "Eve")]
    chance, place = random.Random(1), {"player": 2, "round": 1, "score": 5}.get(order)
    by = {"round-as-text": lambda row: str(row[1]), "shuffled": lambda _: chance.random()}.get(order)
    rows = rows[::-1] if order == "reversed" else sorted(rows, key=by or (lambda row: row[place]))
    result = checked(tmp_path, [[key, *HEADER], *rows])
    assert (failed(result), remarks(result)) == ([], [])
    assert {card.name: card.players[card.winners[0]] for card in result.games} == {"May": "Eve", "June": "Fay"}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_missing_round_names_no_winner_in_any_layout(tmp_path, layout):
    rows = [[str(cell) for cell in row] for row in evening()]
    assert checked(tmp_path, laid_out([HEADER, *rows])[layout]).games[0].winners == (0,)
    assert checked(tmp_path, laid_out([HEADER, *rows[:12], *rows[15:]])[layout]).games[0].winners == ()
