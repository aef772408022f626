"""Names, copies and the CSV form of score cards. Totals follow from the rule text."""

from dataclasses import replace

import pytest

from skullking_tichu import skullking, tichu
from skullking_tichu.core.club import find_copies, people_table, sides_table
from skullking_tichu.core.names import people_in, side_key, team_name
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side, TichuCall
from skullking_tichu.core.scorecard_csv import write_csv
from skullking_tichu.games import game_named
from skullking_tichu.records import check_sheet


@pytest.mark.parametrize("joiner", [" & ", "&", "/", " + ", " and ", " AND ", "·", " ㆍ ", ", ", "와 "])
def test_a_team_is_its_people(joiner):
    assert side_key(f"박 민수{joiner}지영") == side_key("지영 & 박민수")


@pytest.mark.parametrize("name", ["Dragons", "Jean-Luc", "Sandy", "A+", "영업과"])
def test_one_name_lists_nobody(name):
    assert people_in(name) == ()


def tichu_card(people=("Eve", "Gus", "Fay", "Hal"), rounds=3, **more):
    """Each round, Gus makes a Grand Tichu with a double victory, and Fay fails a Tichu."""
    us, them = Side.of(people[:2], 400 * rounds), Side.of(people[2:], -100 * rounds)
    won = {"calls": (TichuCall(people[1], grand=True, made=True),), "card_points": 200, "double_victory": True}
    lost = {"calls": (TichuCall(people[2], grand=False, made=False),), "card_points": 0, "double_victory": False}
    played = tuple(
        ScoreRound(at, (ScoreEntry(us.name, 400, 400 * at, **won), ScoreEntry(them.name, -100, -100 * at, **lost)))
        for at in range(1, rounds + 1)
    )
    card = ScoreCard(game="tichu", rules=tichu.Rules(), sides=(us, them), rounds=played, ending=Ending.PLAYED_OUT)
    return replace(card, **more)


def test_the_club_table_has_people_and_teams():
    cards = [tichu_card(), tichu_card(("hal", "E ve", "Gus", "Fay")), tichu_card(("Gus", "Eve", "Hal", "Fay"))]
    people = {line.name: (line.games, line.wins, line.made, line.tried) for line in people_table(cards)}
    assert people == {"Eve": (3, 3, 6, 6), "Gus": (3, 2, 3, 6), "Hal": (3, 1, 0, 3), "Fay": (3, 0, 0, 3)}
    assert [(line.name, line.games, line.wins) for line in sides_table(cards)[:2]] == [
        ("Eve & Gus", 2, 2),
        ("hal & E ve", 1, 1),
    ]


def test_a_copy_is_found_and_another_game_with_its_scores_is_not():
    card = tichu_card(rounds=4)
    slip = replace(card.rounds[0], entries=(replace(card.rounds[0].entries[0], score=300), card.rounds[0].entries[1]))
    differing = replace(card, rounds=(slip, *card.rounds[1:]))
    assert find_copies([tichu_card(), card, card, replace(card, rounds=(), identity="1")]) == {0: 1, 2: 1, 3: 1}
    assert find_copies([card, replace(card, identity="June"), differing, tichu_card(rounds=1)]) == {}
    assert find_copies([replace(differing, backup=True), card]) == {0: 1}


def read_back(folder, card):
    (path := folder / "export.csv").write_bytes(write_csv([card], game_named).encode())
    result = check_sheet(path)
    assert ([case.failures for case in result.cases if case.failures], result.errors) == ([], ())
    (read,) = result.games
    return replace(read, name="", identity="", place=None, notes=())


@pytest.mark.parametrize(
    "people",
    [
        ("Eve", "Gus", "Fay", "Hal"),
        ("=1+1", "+82", "@Di", "-"),
        ("made", "Double", "원투", "T"),
        ("A & B", "C/D", "Eve and", 'Hal, "H"'),
        ("Eve", "Eve Lee", "1", "x"),
    ],
)
def test_a_tichu_card_comes_back_whole(tmp_path, people):
    assert people_in(team_name(people[:2])) == people[:2]
    card = tichu_card(people, rounds=2, ending=Ending.ENDED_EARLY)
    assert read_back(tmp_path, card) == card


def test_an_evening_of_comings_and_goings_comes_back_whole(tmp_path):
    def entry(name, bid, won, score, total, **more):
        return ScoreEntry(name, score, total, bid, won, bid == won, **more)

    rounds = (
        ScoreRound(
            1, (entry("Eve", 1, 1, 60, 60, bonus=40), entry("Fay", 0, 0, 10, 10), entry("Gus", 0, 0, 10, 10)), 1
        ),
        ScoreRound(
            2,
            (
                entry("Fay", 1, 1, 20, 30, harry=1),
                entry("Gus", 2, 1, -30, -20, bonus=-20, stake=20),
                entry("Eva", 0, 0, 20, 45),
            ),
            2,
        ),
    )
    sides = [Side.of(["Eve"], 60, left=True), Side.of(["Fay"], 30), Side.of(["Gus"], -20, left=True)]
    card = ScoreCard(
        game="skull-king",
        rules=skullking.Rules(pirate_powers=True),
        sides=(*sides, Side.of(["Eva"], 45, start=25)),
        rounds=rounds,
        ending=Ending.ENDED_EARLY,
    )
    assert (card.winners, card.ranks) == ((3,), (3, 2, 4, 1))
    assert read_back(tmp_path, card) == card
