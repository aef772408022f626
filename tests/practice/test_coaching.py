"""Opponents, hints, the tutor and the review, on the native kernel."""

import pytest

from skullking_tichu.scenarios import load_game
from tests.practice.games import TICHU_HANDS, ask, finish, seating, stored, tichu_round

pytestmark = pytest.mark.slow

TABLE = seating("skull-king", 3, schedule="2")
# Seat 0 cannot lose a trick: nobody holds a Mermaid, or a pirate to lead.
SURE = ("skull-king pirate", "G2 G3", "Y2 Y3")


def test_a_seed_deals_what_skt_deals(skt, tmp_path):
    skt(
        "tichu",
        "simulate",
        "--games",
        1,
        "--seed",
        7,
        "--policy",
        "heuristic",
        "--save-game",
        0,
        "--out",
        tmp_path / "run",
    )
    dealt = load_game(tmp_path / "run/game-0.yaml").entries[0]
    round = ask("deal", seating=seating("tichu"), seed=7, number=1, previous=None)
    assert [set(hand.split()) for hand in round["hands"]] == [set(hand) for hand in dealt.hands]


@pytest.mark.parametrize("level", ["easy", "middle", "hard"])
def test_an_opponent_does_not_see_the_other_hands(level):
    other = list(TICHU_HANDS)
    other[0], other[2] = other[0].replace("G7", "B9"), other[2].replace("B9", "G7")
    rounds = (tichu_round() | {"hands": hands} for hands in (TICHU_HANDS, other))
    assert len({ask("next", seating=seating("tichu"), round=round, level=level, seed=1) for round in rounds}) == 1


def test_the_user_is_asked_only_where_there_is_a_choice():
    def comes(*moves):
        return ask("next", seating=TABLE, round=stored(SURE, moves), level="easy", seed=0)

    bids, trick = ("0 bid 2", "1 bid 0", "2 bid 0"), ("0 play pirate", "1 play G2", "2 play Y2")
    assert comes() is None
    assert comes(*bids) is None
    assert comes(*bids, *trick) == "0 play skull-king"


def test_a_hint_firms_up_and_does_not_see_the_other_hands():
    first = ask("hint", seating=TABLE, round=stored(SURE), to_win=False)
    last = finish("hint", seating=TABLE, round=stored(SURE), to_win=False)
    assert last["options"][0]["move"]["move"] == "0 bid 2"
    assert first["deals"] < last["deals"]
    assert finish("hint", seating=TABLE, round=stored((SURE[0], "mermaid B1", "B2 B3")), to_win=False) == last


def test_the_tutor_and_the_review_find_the_same_mistake():
    assert finish("judge", seating=TABLE, round=stored(SURE), move="0 bid 2")["slip"] is None
    queried = finish("judge", seating=TABLE, round=stored(SURE), move="0 bid 0")["slip"]
    assert queried["costly"]
    reviewed = finish("review", seating=TABLE, rounds=[stored(SURE, ("0 bid 0", "1 bid 0", "2 bid 0"))])
    (moment,) = reviewed["moments"]
    assert (moment["round"], moment["moves"], moment["slip"]["best"]["move"]) == (0, 0, "0 bid 2")
    assert reviewed["error_rate"]["value"] == moment["slip"]["cost"]["value"]
    assert [each["level"] for each in reviewed["yardsticks"]] == ["easy", "middle"]
