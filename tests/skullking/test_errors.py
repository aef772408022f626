"""Input that cannot be used is refused with its place and its cause."""

import re

import pytest

from skullking_tichu import skullking as sk
from skullking_tichu.core.errors import IllegalError, SktError
from skullking_tichu.core.game import Deal
from tests.skullking.playing import GAME, narrate, set_up

TWO = {"hands": ["G1", "G2"]}


def score(**changed):
    return sk.score(**{"round": 3, "bid": 1, "won": 1} | changed)


def assert_refused(act, message):
    with pytest.raises(SktError) as caught:
        act()
    assert message in str(caught.value)
    assert re.search("[가-힣]", caught.value.say("ko"))


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda: sk.trick(""), "cards: Expected the cards of a trick"),
        (lambda: sk.trick("G1 G2 G3 G4 G5 G6 G7", rules="2013"), "at most 6 players, but this has 7"),
        (lambda: sk.trick("G1 G1"), "cards: Too many copies of 'G1': 2, and the deck has 1"),
        (lambda: sk.trick("pirate rosie bendt rascal juanita harry"), "Too many copies of 'pirate': 6"),
        (lambda: sk.trick("G1 whale", rules="2018"), "The deck of these rules has no 'whale'"),
        (lambda: sk.legal(""), "hand: Expected at least one card"),
        (lambda: sk.legal(" ".join(f"G{number}" for number in range(1, 12))), "hand: A hand has at most 10 cards"),
        (lambda: sk.legal("G1", "G1"), "hand: Too many copies of 'G1'"),
        (lambda: sk.legal("G1", "G2 G2"), "trick: Too many copies of 'G2'"),
        (lambda: score(round=0), "round: There is no round 0"),
        (lambda: score(bid=-1), "bid: A bid runs from 0 to the cards dealt, here 3"),
        (lambda: score(won=4), "won: Tricks won run from 0 to 3"),
        (lambda: score(round=10, players=8, bid=9), "bid: A bid runs from 0 to the cards dealt, here 8"),
        (lambda: score(players=9), "players: These rules seat 2 to 8 players, not 9"),
        (lambda: score(bonus=-10), "bonus: A bonus cannot be negative"),
        (lambda: score(took=["G1 G2", "G3 G4"]), "took: 2 tricks are listed, but the player won 1"),
        (lambda: score(took=["G14 G2"], bonus=10), "bonus: Give the bonus or the tricks taken, not both"),
        (lambda: score(stake=10), "stake: Pirates have powers only with pirate-powers=true"),
        (lambda: score(stake=5), "stake: The stake is 0, 10 or 20"),
        (lambda: score(cannonball=True), "cannonball: Grapeshot and cannonball are chosen only with"),
        (lambda: score(won=None), "Give 'won', or each trick in 'took'"),
        (lambda: GAME.questions["legal"].read_inputs({"trick": "G5"}), "'hand'"),
        (lambda: sk.Rules(zero_bid="never"), "zero_bid cannot be 'never'"),
        (lambda: sk.Rules(schedule=[1, 2]), "a tuple of hand sizes"),
        (lambda: sk.Rules(schedule=(1, "2")), "A round deals 1 to 37 cards"),
        (lambda: sk.read_rules({"preset": "2013", "loot": True}), "The 2013 box has no Loot"),
        (lambda: sk.start(sk.Rules(), 3, totals=[0, 0]), "3 players need 3 totals, not 2"),
        (lambda: sk.deal(sk.start(sk.Rules(), 2), Deal((("G1",), ()))), "2 hands of 1, but the hands here hold 1, 0"),
        (lambda: sk.view(set_up(**TWO), 2), "There is no seat 2"),
    ],
)
def test_a_call_is_refused(act, message):
    assert_refused(act, message)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (
            {"hands": ["G1 G2", "G3"]},
            "hands: A trick starts with equal hands of at least one card, but these hold 2, 1",
        ),
        ({"hands": ["G1"]}, "hands: These rules seat 2 to 8 players, not 1"),
        ({"hands": ["G1 G2", "G3 G4"], "round": 1}, "round: The hands and the tricks won need a deal of 2"),
        (TWO | {"bids": [0]}, "bids: Expected 2 entries, one a seat, but found 1"),
        (TWO | {"bids": [0, 2]}, "bids[1]: A bid runs from 0"),
        (TWO | {"won": [1, 0]}, "bids: No card is played until everyone has bid"),
        (TWO | {"won": [-1, 0]}, "won: Tricks won cannot be negative"),
        (TWO | {"turn": 2}, "turn: There is no seat 2"),
        (TWO | {"players": 3}, "players: 2 hands do not fit 3 players"),
        (TWO | {"undealt": "G1"}, "undealt: Too many copies of 'G1'"),
        (TWO | {"bids": [0, 0], "shots": "grapeshot grapeshot"}, "shots: Grapeshot and cannonball are chosen only"),
        (TWO | {"bid": [0, 0]}, "Did you mean 'bids'?"),
    ],
)
def test_a_setup_is_refused(setup, message):
    assert_refused(lambda: set_up(**setup), message)


@pytest.mark.parametrize(
    ("card", "clause", "message"),
    [
        (
            "Y3",
            "sk.follow.suit",
            "Yellow 3 may not be played: the suit to follow is green, and the hand holds green 9.",
        ),
        ("B2", "sk.follow.suit", "the hand holds green 9. Being trump does not excuse black from that."),
        ("mermaid", "sk.play.from-hand", "Seat 1 holds no Mermaid."),
        ("tigress", "sk.play.tigress-declares", "tigress=pirate or tigress=escape."),
    ],
)
def test_a_card_is_refused(card, clause, message):
    state, _ = narrate(set_up(hands=["G1 G2 G3 G4", "G9 Y3 B2 tigress"], bids=[0, 0]), "0 play G1")
    with pytest.raises(IllegalError) as caught:
        sk.apply(state, 1, sk.Play(card))
    assert caught.value.clause.id == clause
    assert caught.value.reason.en.endswith(message)
