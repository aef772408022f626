"""Playing each choice out from a view: right where the answer is known, and blind to hidden cards."""

from dataclasses import replace
from math import comb

import numpy as np
import pytest

from skullking_tichu.advice import Evaluation
from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.skullking import GAME, Play
from skullking_tichu.skullking.cards import BY_NAME
from tests.kernel_skullking.tables import after, plan_of, positions
from tests.kernel_skullking.test_hidden_cards import SEAT, TABLES, own_turns, seated, twin_deal

ADVISERS = ["heuristic", "learned"]


def scores_of(plan, policy, view, actions, seed, count):
    """By deal, action and person."""
    found = Evaluation(replace(plan, policies=(policy,) * view.players), view, actions, seed).run(count)
    return np.stack([found.scores(found.choices.index(action)) for action in actions], axis=1)


def play_out(plan, policy, state, seat, count=50, stream=1):
    actions = GAME.legal_actions(state, seat)
    scores = scores_of(plan, policy, GAME.view(state, seat), actions, stream, count)
    assert scores.shape == (count, len(actions), state.players)
    return {str(action): scores[:, place] for place, action in enumerate(actions)}


@pytest.mark.parametrize("policy", ADVISERS)
@pytest.mark.parametrize("table", TABLES)
def test_the_last_card_of_a_round_gives_the_real_scores(table, policy):
    plan, checked = seated(TABLES[table], "heuristic"), 0
    for index in range(8):
        *_, (state, move, last) = ENGINE.audit(plan, index).transcript.replay()
        if move.seat != state.ghost:
            real = [score.total for score in last.state.scores]
            assert (play_out(plan, policy, state, move.seat, 3)[move.words] == real).all()
            checked += 1
    assert checked


@pytest.mark.parametrize("table", TABLES)
def test_on_average_the_playouts_of_real_moves_give_the_real_scores(table):
    plan, errors = seated(TABLES[table], "heuristic"), []
    for index in range(60):
        transcript = ENGINE.audit(plan, index).transcript
        *_, (_, _, last) = transcript.replay()
        decisions = [each for each in positions(transcript) if each[1].seat != each[0].ghost]
        state, move = decisions[index * 7 % len(decisions)]
        scores = play_out(plan, "heuristic", state, move.seat, 40)[move.words][:, move.seat]
        errors.append((last.state.scores[move.seat].total - scores.mean(), last.state.scores[move.seat].total))
    error, real = np.transpose(errors)
    assert abs(error.mean()) < 3 * error.std() / len(error) ** 0.5
    assert error.std() < 0.9 * real.std()


@pytest.mark.parametrize("policy", ADVISERS)
@pytest.mark.parametrize("table", TABLES)
def test_the_arguments_alone_decide_and_every_choice_meets_the_same_deals(table, policy):
    plan = seated(TABLES[table], "heuristic")
    for moves in own_turns(plan, 0):
        _, real, twin = twin_deal(plan, 0, moves)
        assert real.hands != twin.hands
        view, actions = GAME.view(real, SEAT), GAME.legal_actions(real, SEAT)
        scores = scores_of(plan, policy, view, actions, 1, 30)
        assert np.array_equal(scores, scores_of(plan, policy, GAME.view(twin, SEAT), actions, 1, 30))
        assert np.array_equal(scores[:, -1:], scores_of(plan, policy, view, actions[-1:], 1, 30))
        assert not np.array_equal(scores, scores_of(plan, policy, view, actions, 2, 30))


@pytest.mark.parametrize("policy", ADVISERS)
def test_after_a_setup_unseen_cards_may_be_anywhere_unless_they_are_gone(policy):
    plan = plan_of(4)
    setup = {"hands": ["G1", "G2", "G3", "skull-king"], "bids": "3 3 0 3", "won": "3 3 0 2", "round": 9}
    last = after(GAME.set_up(plan.rules, setup), "0 play G1, 1 play G2, 2 play G3")
    assert (play_out(plan, policy, last, 3)["play skull-king"] == [60, 60, 90, 60]).all()

    first = GAME.set_up(plan.rules, setup | {"turn": 3})
    made = play_out(plan, policy, first, 3, 4000)["play skull-king"][:, 3] > 0
    assert comb(67, 3) / comb(69, 3) < made.mean() < 1, "seats that want no trick seldom hold a Mermaid"
    view = replace(GAME.view(first, 3), discards=(BY_NAME["mermaid"],) * 2)
    assert (scores_of(plan, policy, view, GAME.legal_actions(first, 3), 1, 4000)[:, 0, 3] > 0).all()


POWERS = {"pirate-powers": True}
ONE_TRICK = "0 play {}, 1 play G5, 2 play G9"
SETUPS = {
    "an add-on that the rules leave out": ({}, {"hands": ["kraken loot", "G5 Y3", "G9 Y4"], "bids": "1 1 0"}, ""),
    "a named pirate without powers": ({}, {"hands": ["harry pirate", "G5 Y3", "G9 Y4"], "bids": "1 1 0"}, ""),
    "bids in a later round": ({}, {"hands": ["B2 B9", "G5 Y3", "G9 Y4"], "round": 7, "turn": 2, "opener": 1}, ""),
    "a ghost who leads": (
        {"ghost": "2021"},
        {"hands": ["B2 B9", "G5 Y3", "G9 Y4"], "bids": "1 1", "turn": 2},
        "2 play G9",
    ),
    "no ghost after all": ({"ghost": "2021"}, {"hands": ["B2 B9", "G5 Y3"], "bids": "1 1"}, ""),
    **{
        f"{pirate} with {undealt} undealt": (
            POWERS,
            {"hands": [f"{pirate} B9 P1", "G5 Y3 P2", "G9 Y4 P3"], "bids": "2 1 0", "round": 6, "undealt": undealt},
            ONE_TRICK.format(pirate),
        )
        for pirate in ("rosie", "bendt", "rascal", "juanita", "harry")
        for undealt in ("none", "B1", "B1 escape kraken")
    },
}


@pytest.mark.parametrize("policy", ADVISERS)
@pytest.mark.parametrize("name", SETUPS)
def test_any_setup_can_be_played_out_and_decided(name, policy):
    options, setup, steps = SETUPS[name]
    plan = plan_of(3, **options)
    state = after(GAME.set_up(plan.rules, setup), steps)
    seat = GAME.to_act(state)[0]
    actions = GAME.legal_actions(state, seat)
    assert all(
        (scores % 10 == 0).all() and abs(scores).max() < 250 for scores in play_out(plan, policy, state, seat).values()
    )
    listed = ENGINE.shortlist(plan, policy, GAME.view(state, seat), actions, 2)
    assert listed[0] == ENGINE.decide(plan, policy, GAME.view(state, seat), actions, 0)
    assert len(set(listed) & set(actions)) == min(2, len(actions))


def test_a_move_that_is_not_legal_never_reaches_the_kernel():
    plan = plan_of(2)
    state = GAME.set_up(plan.rules, {"hands": ["B2 B9", "G5 Y3"], "bids": "1 1"})
    with pytest.raises(SktError, match="play G5"):
        scores_of(plan, "heuristic", GAME.view(state, 0), [Play("G5")], 0, 1)
