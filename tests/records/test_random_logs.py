"""Random rounds of the specification, written as logs, reach the corners that one sample cannot."""

import pytest

from skullking_tichu.records import check_log, read_log
from tests.records.site import random_round, text_of

ODD_NAMES = [
    "",
    "Jürgen 민수",
    "two\u00a0words\u00a0",
    "line\u2028break",
    "a: b",
    "ends:",
    "x - y -",
    "G5",
    "big Ma",
    "R2 Dr",
    "x: G5 - y",
    "G5 -",
    "(1)me (2)",
    "passt.",
    "er passt",
    "gibt: nie",
    "Tichu:",
    "Ergebnis: 1 - 2",
    "[b]old",
]
CORNERS = {
    "bomb.after-passes",
    "bomb.own-play",
    "bomb.out-of-turn",
    "dog.last-card",
    "dog.partner-out",
    "dragon.bombed",
    "dragon.gift-to-out",
    "phoenix.declared",
    "score.double-victory",
    "trick.winner-out",
    "wish.fulfilled",
}


def test_legal_rounds_pass_and_replay_to_the_same_score():
    fired = set()
    for seed in range(150):
        lines, state = random_round(seed)
        result = check_log(text_of(lines), "log")
        assert (result.cases[0].failures, result.notes, result.errors) == ((), (), ()), seed
        *_, (_, _, last) = read_log(text_of(lines), "log")[0].transcript.replay()
        assert last.state.result == state.result
        fired |= {clause.id.removeprefix("tichu.") for clause in result.cases[0].clauses}
    assert fired >= CORNERS


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_may_hold_anything(name):
    for seat, seed in ((0, 1), (1, 2), (3, 3)):
        names = [name if other == seat else f"player{other}" for other in range(4)]
        text = text_of(random_round(seed, names)[0])
        result = check_log(text, "log")
        assert (result.cases[0].failures, result.notes, result.errors) == ((), (), ())
        assert read_log(text, "log")[0].names[seat] == " ".join(name.split())


def test_four_players_without_names_go_by_seat():
    result = check_log(text_of(random_round(1, [""] * 4)[0]) * 2, "log")
    assert ([case.id for case in result.cases if not case.failures], result.notes) == (
        ["game-1-round-1", "game-1-round-2"],
        (),
    )


def test_a_play_logged_twice_fails_the_second_time():
    lines, _ = random_round(5)
    plays = [number for number, line in enumerate(lines, 1) if line[0] == "(" and ": " in line and "gibt" not in line]
    for number in plays[:-1]:
        (failure,) = check_log(text_of(lines[:number] + lines[number - 1 :]), "log").cases[0].failures
        assert failure.place.line == number + 1
