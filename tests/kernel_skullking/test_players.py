"""The built-in players: the same wherever they sit, and sensible."""

from dataclasses import replace
from random import Random

import pytest

from skullking_tichu.core.game import Deal
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.scenario.setup import set_up
from tests.kernel_skullking.tables import after, plan_of, positions

VARIED = [
    plan_of(4, "heuristic"),
    plan_of(5, "heuristic", "advanced", pirate_powers=True, scoring="cannonball"),
    plan_of(2, "heuristic", "2024", pirate_powers=True),
    plan_of(2, "heuristic", "2021", scoring="rascal"),
    plan_of(7, "heuristic", pirate_powers=True, kraken=True, schedule="10,10,10"),
]


def decide(plan, policy, state, seat, stream=0):
    return REGISTRY[policy].choose(plan, GAME.view(state, seat), GAME.legal_actions(state, seat), Random(stream))


@pytest.mark.parametrize("plan", VARIED)
@pytest.mark.parametrize("policy", ["heuristic", "learned"])
def test_a_player_decides_from_a_view_as_it_does_in_the_loop(plan, policy):
    plan = replace(plan, policies=(policy,) * plan.players)
    for index in range(2):
        for state, move in positions(ENGINE.audit(plan, index).transcript):
            assert str(decide(plan, policy, state, move.seat)) == move.words


@pytest.mark.parametrize("plan", VARIED)
@pytest.mark.parametrize("policy", ["random", "search"])
def test_the_other_players_find_a_legal_action_in_every_view(plan, policy):
    plan = replace(plan, budget=8)
    for stream, (state, move) in enumerate(positions(ENGINE.audit(plan, 0).transcript)):
        assert GAME.check(state, move.seat, decide(plan, policy, state, move.seat, stream)) is None


def test_deal_gives_the_cards_that_the_loop_plays():
    plan = VARIED[1]
    deals = [entry for entry in ENGINE.audit(plan, 3).transcript.entries if isinstance(entry, Deal)]
    assert deals == [ENGINE.deal(plan, 3, round) for round in range(1, 11)]


def position(plan, hands, steps, undealt=""):
    state = GAME.start(plan.rules, plan.players)
    state = GAME.deal(state, Deal(tuple(tuple(hand.split()) for hand in hands), tuple(undealt.split()))).state
    return after(state, steps)


def bids(*tricks):
    return "".join(f"{seat} bid {bid}, " for seat, bid in enumerate(tricks))


ADVANCED, POWERS, SHOTS = {"preset": "advanced"}, {"pirate_powers": True}, {"scoring": "cannonball"}
OTHERS = ("G5 Y3", "G9 Y4")
ONE_TRICK = "0 play {}, 1 play G5, 2 play G9"

# The options, three hands of two cards, the steps so far, and the one move that a person would make.
OBVIOUS = {
    "bids zero with escapes": ({}, ("escape escape", *OTHERS), "", "bid 0"),
    "bids two with pirates": ({}, ("pirate pirate", *OTHERS), "", "bid 2"),
    "sheds the higher loser": ({}, ("G14 Y1", "G5 Y3", "G2 G13"), bids(1, 0, 0) + "0 play G14, 1 play G5", "play G13"),
    "wins as cheaply as it can": ({}, (*OTHERS, "G10 pirate"), bids(0, 0, 2) + "0 play G5, 1 play G9", "play G10"),
    "flees with the Tigress": (
        {},
        (*OTHERS, "G14 tigress"),
        bids(0, 0, 0) + "0 play G5, 1 play G9",
        "play tigress=escape",
    ),
    "takes the king with a Mermaid": (
        {},
        ("skull-king Y3", "pirate Y4", "mermaid P1"),
        bids(1, 1, 1) + "0 play skull-king, 1 play pirate",
        "play mermaid",
    ),
    "feeds a pirate to the Kraken": (
        ADVANCED,
        ("kraken Y3", "G9 Y4", "pirate P1"),
        bids(0, 1, 0) + "0 play kraken, 1 play G9",
        "play pirate",
    ),
    "wins by number under the Whale": (
        ADVANCED,
        ("whale Y3", "G9 Y4", "P10 pirate"),
        bids(0, 0, 2) + "0 play whale, 1 play G9",
        "play P10",
    ),
    "fires at a sure thing": (SHOTS, ("escape escape", *OTHERS), bids(0, 1, 1), "cannonball"),
    "holds fire on a wild bid": (SHOTS, ("G7 P2", *OTHERS), bids(2, 1, 1), "grapeshot"),
    "stakes on a sure thing": (
        POWERS,
        ("rascal escape", *OTHERS),
        bids(1, 1, 0) + ONE_TRICK.format("rascal"),
        "stake 20",
    ),
    "stakes nothing on a lost bid": (
        POWERS,
        ("rascal escape", *OTHERS),
        bids(0, 1, 0) + ONE_TRICK.format("rascal"),
        "stake 0",
    ),
    "mends a zero bid with Harry": (
        POWERS,
        ("harry escape", *OTHERS),
        bids(0, 1, 0) + ONE_TRICK.format("harry"),
        "adjust +1",
    ),
    "keeps Bendt's escape": (
        POWERS,
        ("bendt B14", *OTHERS),
        bids(1, 1, 0) + ONE_TRICK.format("bendt"),
        "discard B14 skull-king",
    ),
    "leads a high number with Rosie": (
        POWERS,
        ("rosie P14", *OTHERS),
        bids(2, 0, 0) + ONE_TRICK.format("rosie"),
        "leader 0",
    ),
}


@pytest.mark.parametrize("name", OBVIOUS)
@pytest.mark.parametrize("policy", ["heuristic", "search"])
def test_a_player_finds_the_obvious_move(name, policy):
    options, hands, steps, expected = OBVIOUS[name]
    plan = plan_of(3, policy, schedule="2", **options)
    state = position(plan, hands, steps, "skull-king escape" if "Bendt" in name else "")
    assert str(decide(plan, policy, state, GAME.to_act(state)[0])) == expected


def made_and_score(plan, games):
    """By seat."""
    rows = ENGINE.play(plan, 0, games).reshape(-1, plan.players, len(Column))
    return (rows[..., Column.BID] == rows[..., Column.WON]).mean(axis=0), rows[..., Column.SCORE].mean(axis=0)


def test_heuristic_makes_three_bids_in_five_at_four_players():
    assert made_and_score(plan_of(4, "heuristic"), 2000)[0].mean() > 0.6


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("preset", ["guide", "advanced", "2024"])
def test_heuristic_makes_most_bids_at_every_table(players, preset):
    made, score = made_and_score(plan_of(players, "heuristic", preset), 300)
    assert made.min() > 0.5
    assert score.min() > 10


@pytest.mark.parametrize("schedule", ["15", "37"])
def test_heuristic_copes_with_hands_larger_than_it_was_fitted_for(schedule):
    made, score = made_and_score(plan_of(3, "heuristic", schedule=schedule), 500)
    assert made.mean() > 0.4
    assert score.mean() > 30


def test_heuristic_does_not_lead_the_skull_king_into_mermaids():
    plan = plan_of(4, "heuristic", schedule="6")
    hands = ["skull-king G2 G3 P2 P4 Y1", *(" ".join(f"{suit}{n}" for n in range(5, 11)) for suit in "GPY")]
    assert str(decide(plan, "heuristic", position(plan, hands, bids(1, 2, 2, 1)), 0)) != "play skull-king"


@pytest.mark.parametrize("policy", ["heuristic", "search", "learned"])
@pytest.mark.parametrize(("won", "expected"), [("1 1 2", "play G2"), ("2 2 0", "play G10")])
def test_the_tricks_won_before_a_setup_count(policy, won, expected):
    plan = plan_of(3, policy)
    state = set_up(plan.rules, {"hands": ["G9 Y3", "G8 Y4", "G10 G2"], "bids": "2 2 2", "round": 6, "won": won})
    state = after(state, "0 play G9, 1 play G8")
    assert str(decide(plan, policy, state, 2)) == expected
