"""A game in sentences: `tell` for replays, and `describe` for failure reports."""

import re

from hypothesis import given, settings

from skullking_tichu import skullking as sk
from tests.skullking.playing import GAME, eventful_games, narrate, set_up


def english(lines):
    return [line.en for line in lines]


def test_a_last_round_is_told_from_the_bids_to_the_winner():
    state = set_up({"schedule": "1"}, hands=["loot", "B14"])
    _, told = narrate(state, "0 bid 0", "1 bid 1", "0 play loot", "1 play B14")
    assert english(told) == [
        "Seat 0 bids 0.",
        "Seat 1 bids 1.",
        "Seat 0 plays Loot.",
        "Seat 1 plays black 14.",
        "Seat 1 wins the trick with the second card (black 14).",
        "It is the highest card of black, the first suit played.",
        "Bonus, if the bid is made: 20 for black 14.",
        "Seat 0 allies with the winner.",
        "Round 1 is over.",
        "Seat 0 bid 0 and won 0: +30 (+20 beyond the bid), total 30.",
        "Seat 1 bid 1 and won 1: +60 (+40 beyond the bid), total 60.",
        "Seat 1 wins the game.",
    ]
    assert [line.ko for line in told[2:4]] == ["0번 자리가 약탈품을 냅니다.", "1번 자리가 검정색 14를 냅니다."]


def test_a_destroyed_trick_names_a_leader_only_if_there_is_another_trick():
    state = set_up(hands=["kraken whale", "G2 pirate"], bids=[0, 0])
    _, told = narrate(state, "0 play kraken", "1 play G2", "1 play pirate", "0 play whale")
    assert [line for line in english(told) if line.startswith("Nobody")] == [
        "Nobody wins the trick. Seat 1 leads next.",
        "Nobody wins the trick.",
    ]


def test_a_tie_is_shared_or_played_off():
    def ending(tie):
        state = set_up({"schedule": "1", "tie": tie}, hands=["kraken", "G2"], bids=[0, 0])
        return narrate(state, "0 play kraken", "1 play G2")[1][-1].en

    assert ending("shared") == "Seat 0 and Seat 1 share the win."
    assert ending("extra-round") == "The lead is tied, so another round follows."


def test_the_ghost_is_promised_no_bonus_and_no_alliance():
    state = set_up("2021", hands=["loot", "G2", "G14"], bids=[0, 0])
    told = " ".join(english(narrate(state, "0 play loot", "2 play G14", "1 play G2")[1]))
    assert "Graybeard wins the trick" in told
    assert "An alliance with the ghost pays nothing" in told
    assert "Bonus" not in told and "allies" not in told


def test_a_power_is_told_with_its_decision():
    state = set_up({"pirate-powers": True}, hands=["harry G1", "G2 G3"], bids=[0, 1])
    _, told = narrate(state, "0 play harry", "1 play G2", "0 adjust +1")
    assert told[-2].en.startswith("Harry's player raises the bid")
    assert told[-1].en == "Seat 0 raises the bid by one."


def test_a_position_is_described_with_its_hidden_cards():
    state = set_up("2021", hands=["G1 P1", "G2 P2", "G3 P3"], bids=[0, 1], totals=[10, -10])
    assert english(GAME.describe(narrate(state, "0 play G1")[0])) == [
        "Round 2, hands of 2.",
        "Seat 0 (bid 0, won 0): P1",
        "Seat 1 (bid 1, won 0): G2 P2",
        "Graybeard (won 0): G3 P3",
        "On the table: G1",
        "Turn: Graybeard",
        "Totals: 10, -10",
    ]
    assert english(GAME.describe(sk.start(sk.Rules(), 4))) == ["Round 1, hands of 1."]


@settings(max_examples=10)
@given(eventful_games())
def test_every_step_is_told_in_both_languages(events):
    for event in events:
        assert GAME.describe(event.after)
        if event.action is not None:
            told = GAME.tell(event.before, event.seat, event.action, sk.apply(event.before, event.seat, event.action))
            assert told
            assert not any(re.search("[A-Za-z]", line.ko) or re.search("[가-힣]", line.en) for line in told)
