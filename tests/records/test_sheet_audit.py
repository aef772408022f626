"""What a sheet's figures may be. Expected values are worked out from the rule text."""

import random

import pytest

from skullking_tichu.records import check_sheet, read_sheet
from skullking_tichu.skullking import GAME
from tests.records.pads import LONG, SAMPLE, csv_text, saved


def failures_in(folder, text, **settings):
    result = check_sheet(saved(folder, text), GAME.catalog.read(settings))
    assert result.cases
    assert result.errors == ()
    return [failure for case in result.cases for failure in case.failures]


def cells(failures):
    return [(failure.place.line, failure.place.column) for failure in failures]


def one_round(number, header, seats):
    """`seats` holds each player's figures, such as `1 1 20, 0 0 0`."""
    rows = ([number, f"p{seat}", *figures.split()] for seat, figures in enumerate(seats.split(",")))
    return csv_text([["round", "player", *header.split()], *rows])


def without(*columns):
    return csv_text(
        [cell for cell, heading in zip(row, LONG[0], strict=True) if heading not in columns] for row in LONG
    )


@pytest.mark.parametrize("dropped", ["bonus", "score", "total", "bonus score", "score total", "bonus score total"])
def test_the_optional_columns_are_optional(tmp_path, dropped):
    assert failures_in(tmp_path, without(*dropped.split())) == []


def test_a_wrong_score_is_one_failure_whichever_figure_the_totals_follow(tmp_path):
    slipped = SAMPLE.replace("0,1,0,-20,0", "0,1,0,-10,0")
    carried = slipped.replace("-10,0", "-10,10").replace("50,50", "50,60").replace("20,70", "20,80")
    for text in (slipped, carried):
        (failure,) = failures_in(tmp_path, text)
        assert (cells([failure]), failure.expected, failure.actual) == ([(5, 6)], -20, -10)
        assert failure.clauses
        assert figures_after(tmp_path / "sheet.csv") == [70, 90, 20]


def figures_after(path):
    return [entry.total for entry in read_sheet(path)[0].rounds[-1].entries]


@pytest.mark.parametrize(
    ("dropped", "later"),
    [
        *((dropped, later) for dropped in ("", "score", "bonus score") for later in ("50 90", "55 95")),
        ("", "55 90"),  # carried on, then mended
    ],
)
def test_a_wrong_total_does_not_cascade(tmp_path, dropped, later):
    rows = [line.split(",") for line in without(*dropped.split()).splitlines()]
    rows[5][-1], rows[8][-1], rows[11][-1] = "65", *later.split()
    assert [failure.place.line for failure in failures_in(tmp_path, csv_text(rows))] == [6]


def test_a_row_of_final_totals_is_checked(tmp_path):
    (failure,) = failures_in(tmp_path, SAMPLE + "Total,Ann,,,,,70\nTotal,Bob,,,,,100\n")
    assert (cells([failure]), failure.expected) == ([(15, 7)], 90)


@pytest.mark.parametrize(
    ("settings", "seats", "possible"),
    [
        ({}, "1 1 80, 4 4 0, 0 0 0, 0 0 0", True),  # the Skull King, two pirates and the black 14
        ({}, "1 1 90, 4 4 0, 0 0 0, 0 0 0", True),  # and with three pirates
        ({}, "1 1 100, 4 4 0, 0 0 0, 0 0 0", False),
        ({}, "1 1 15, 4 4 0, 0 0 0, 0 0 0", False),
        ({}, "1 1 -10, 4 4 0, 0 0 0, 0 0 0", False),
        ({}, "0 0 10, 5 5 0, 0 0 0, 0 0 0", False),
        ({}, "1 1 90, 1 1 90, 3 3 0, 0 0 0", False),  # one Skull King
        ({}, "1 1 10, 1 1 10, 1 1 10, 2 2 20", True),
        ({}, "1 1 10, 1 1 10, 1 1 10, 2 2 10", False),  # three plain 14s
        ({}, "2 1 30, 4 4 0, 0 0 0, 0 0 0", True),  # captured, though not paid
        ({"preset": "2013"}, "1 1 10, 4 4 0, 0 0 0", False),
        ({"preset": "2013"}, "1 1 50, 4 4 0, 0 0 0", True),
        ({"preset": "2013"}, "1 1 50, 4 4 30, 0 0 0", False),
        ({"preset": "2018"}, "1 1 60, 4 4 50, 0 0 0", True),
        ({"preset": "2018"}, "1 1 60, 4 4 60, 0 0 0", False),
        ({"loot": True}, "0 0 20, 5 5 20, 0 0 0", True),
        ({"loot": True}, "0 0 20, 5 5 0, 0 0 0", False),
        ({"loot": True}, "0 0 20, 4 5 0, 0 0 20", False),
        ({"loot": True}, "0 0 20, 5 5 40, 0 0 20", True),
        ({"loot": True}, "0 0 60, 5 5 60, 0 0 0", False),
        ({"pirate-powers": True}, "2 1 -20, 4 4 0, 0 0 0", True),
        ({"pirate-powers": True}, "2 1 -20, 3 4 -10, 0 0 0", False),
    ],
)
def test_a_bonus_must_be_possible(tmp_path, settings, seats, possible):
    failures = failures_in(tmp_path, one_round(5, "bid won bonus", seats), **settings)
    assert [failure.place.column for failure in failures] == ([] if possible else [5])


@pytest.mark.parametrize(
    ("settings", "number", "seats", "right"),
    [
        ({}, 5, "2 2 70, 0 3 -50, 2 0 -20", True),
        ({}, 5, "2 2 45, 0 3 -50, 2 0 -20", False),
        ({}, 5, "2 2 30, 0 3 -50, 2 0 -20", False),
        ({}, 5, "2 2 40, 0 3 -30, 2 0 -20", False),
        ({}, 5, "1 1 80, 1 1 60, 0 3 -50", True),  # the Skull King takes two pirates, and a pirate two Mermaids
        ({}, 5, "1 1 80, 1 1 80, 0 3 -50", False),  # at three seats, 60 in one trick takes the Skull King
        ({}, 10, "8 8 160" + ", 0 0 100" * 7, True),
        ({"preset": "2021"}, 10, "8 8 160" + ", 0 0 100" * 7, False),
        ({"preset": "2021"}, 10, "8 8 160" + ", 0 0 80" * 7, True),
        ({"scoring": "rascal"}, 6, "2 2 60, 2 3 35, 3 1 0", True),
        ({"scoring": "rascal"}, 6, "2 2 60, 2 3 0, 3 1 0", False),
        ({"scoring": "cannonball"}, 6, "0 0 90, 4 5 0, 2 1 30", True),
        ({"schedule": "6,7,8"}, 1, "0 0 60, 6 6 120", True),
    ],
)
def test_a_score_is_right_if_a_possible_bonus_explains_it(tmp_path, settings, number, seats, right):
    assert (failures_in(tmp_path, one_round(number, "bid won score", seats), **settings) == []) == right


@pytest.mark.parametrize(
    ("settings", "seats", "words"),
    [
        ({}, "1 2, 1 2, 1 2", "add up to 6, but the round has 5"),
        ({}, "1 2, 1 2, 1 0", "--set kraken=true"),
        ({}, "1 2, 1 1, 1 0", "--rules advanced"),
        ({}, "1 1, 1 0", "--set ghost=2021"),
        ({"preset": "advanced"}, "1 1, 1 1, 1 0", "At most 2 can be destroyed"),
        ({}, "6 5, 0 0, 0 0", "A bid runs from 0"),
        ({}, "1 6, 0 0, 0 0", "cannot have won 6 of 5"),
        ({"kraken": True}, "1 2, 1 2, 1 0", None),
        ({"preset": "advanced"}, "1 2, 1 1, 1 0", None),
        ({"preset": "2021"}, "1 1, 1 0", None),
    ],
)
def test_tricks_must_add_up(tmp_path, settings, seats, words):
    failures = failures_in(tmp_path, one_round(5, "bid won", seats), **settings)
    assert [words in failure.message.en for failure in failures] == ([True] if words else [])


def test_a_round_past_the_last_fails(tmp_path):
    assert "no round 11" in failures_in(tmp_path, one_round(11, "bid won", "5 5, 5 5"))[0].message.en


def test_rules_that_explain_a_whole_game_are_named(tmp_path):
    result = check_sheet(saved(tmp_path, one_round(1, "bid won score", "1 1 10, 1 0 5, 0 0 10")))
    assert "--set scoring=rascal" in result.notes[-1].message.en


def test_a_cards_column_is_checked_or_gives_the_schedule(tmp_path):
    usual = "round,cards,A bid,A won,A score,B bid,B won\n1,1,0,0,10,1,1\n2,2,0,0,20,2,2\n3,4,0,0,30,3,3\n"
    assert cells(failures_in(tmp_path, usual)) == [(4, 2)]
    own = "round,cards,A bid,A won,A score,B bid,B won\n1,2,0,0,20,1,2\n2,4,0,0,40,2,4\n3,6,0,0,60,3,6\n"
    assert failures_in(tmp_path, own) == []


@pytest.mark.parametrize(
    ("settings", "players"),
    [
        *(({"preset": preset.name}, players) for preset in GAME.catalog.presets for players in (2, 5)),
        ({"preset": "advanced", "pirate-powers": True}, 8),
        ({"preset": "advanced", "pirate-powers": True, "scoring": "cannonball"}, 3),
        ({"preset": "2024", "loot": True, "scoring": "rascal"}, 4),
    ],
    ids=str,
)
def test_games_played_on_the_specification_pass(tmp_path, settings, players):
    rules, chance = GAME.catalog.read(settings), random.Random(players)
    rows = [["game", "round", "player", "bid", "won", "bonus", "score", "total"]]
    for game in range(3):
        rows += [[game, *row] for row in _played(rules, players, chance)]
    assert failures_in(tmp_path, csv_text(rows), **settings) == []
    assert failures_in(tmp_path, csv_text([*row[:5], row[7]] for row in rows), **settings) == []


def _played(rules, players, chance):
    state = GAME.start(rules, players)
    while not GAME.is_over(state):
        deck = GAME.deck(state)
        state = GAME.deal(state, GAME.cut(state, chance.sample(deck, len(deck)))).state
        while seats := GAME.to_act(state):
            actions = GAME.legal_actions(state, seats[0])
            likely = actions[: 2 + state.cards // players] if None in state.bids else actions
            state = GAME.apply(state, seats[0], chance.choice(likely)).state
        for seat, score in enumerate(state.scores):
            bonus = score.total - score.bid_points
            yield state.round, f"p{seat}", state.bids[seat], state.won[seat], bonus, score.total, state.totals[seat]
