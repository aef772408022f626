"""The built-in players see only what they may, and are as strong as claimed."""

import random
from dataclasses import replace

import numpy as np
import pytest
from numba import njit

from skullking_tichu import tichu
from skullking_tichu.advice.positions import choices_of
from skullking_tichu.core.game import Deal
from skullking_tichu.engines.tichu.codec import BIT_OF, names_of
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.engines.tichu.players import kernel_position
from skullking_tichu.kernel.network import MOVE_ROWS, SEEN_ROWS
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu import trace
from skullking_tichu.kernel.tichu.players.features import ROWS_USED
from skullking_tichu.kernel.tichu.players.learned import NETWORK_FILE
from skullking_tichu.kernel.tichu.players.sampling import sample_hands
from skullking_tichu.kernel.tichu.state import HEURISTIC, new_players
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.simulation.games import play_game
from skullking_tichu.tichu.cards import in_order
from tests.kernel_tichu.tables import BOMBS_ALL_ROUND, RUNS, audits, plan_of, sitting, stack_ending_in

POLICIES = ["random", "heuristic", "search", "learned"]
sample = njit(lambda table, me, players, pile: sample_hands(table, me, players, pile, 0))


def decisions(plan, games, stacked=None):
    """Each move of those games, with the state before it."""
    for audit in audits(plan, games, stacked):
        yield from ((state, move) for state, move, _ in audit.transcript.replay() if not isinstance(move, Deal))


def decide(plan, policy, state, seat):
    return REGISTRY[policy].choose(
        replace(plan, budget=12), tichu.view(state, seat), choices_of(tichu.GAME, state, seat), random.Random(99)
    )


def public_moves(plan, held):
    events = sitting(plan, stack_ending_in(held)).trace(0)[1]
    return [event[1:] for event in events if event[0] == trace.MOVED]


@pytest.mark.parametrize("policy", ["random", "heuristic", "learned"])
def test_in_the_production_loop_hidden_cards_change_no_decision(policy):
    """Two others swap a card. Until one of the others acts differently, seat 0 must not."""
    plan, generator, compared = plan_of(f"{policy} heuristic heuristic heuristic"), random.Random(1), 0
    for _ in range(60):
        deck = generator.sample(list(BIT_OF), 56)
        held = [deck[start : start + 14] for start in range(0, 56, 14)]
        one, other = generator.sample((1, 2, 3), 2)
        moves = public_moves(plan, held)
        held[one][-1], held[other][-1] = held[other][-1], held[one][-1]
        for move, changed in zip(moves, public_moves(plan, held), strict=False):
            if move[0] == changed[0] == 0:
                assert move == changed
                compared += 1
            if move != changed:
                break
    assert compared > 200


@pytest.mark.parametrize("policy", POLICIES)
def test_on_the_specification_hidden_cards_change_no_decision(policy):
    plan, generator = plan_of("heuristic"), random.Random(2)
    for state, move in decisions(plan, range(2)):
        others = [seat for seat in range(4) if seat != move.seat]
        hidden = [card for seat in others for card in state.hands[seat]]
        generator.shuffle(hidden)
        hands = tuple(
            in_order(hidden.pop() for _ in hand) if seat in others else hand for seat, hand in enumerate(state.hands)
        )
        assert decide(plan, policy, state.but(hands=hands), move.seat) == decide(plan, policy, state, move.seat)


@pytest.mark.parametrize("policy", ["heuristic", "learned"])
@pytest.mark.parametrize("stacked", [None, BOMBS_ALL_ROUND])
def test_a_player_decides_from_a_view_as_it_does_in_the_production_loop(policy, stacked):
    plan = plan_of(policy)
    for state, move in decisions(plan, range(12 if stacked is None else 1), stacked):
        if stacked is None or state.phase is not tichu.Phase.EXCHANGE:
            assert tichu.GAME.write_action(decide(plan, policy, state, move.seat)) == move.words


@pytest.mark.parametrize("policy", POLICIES)
def test_built_in_players_finish_a_game_beside_a_python_player(policy):
    plan = replace(plan_of(single_round=None, target=200), budget=12, policies=("mine", policy, policy, policy))
    transcript = play_game(plan, 0, {"mine": lambda view, actions, generator: actions[0]})
    *_, (_, _, last) = transcript.replay()
    assert tichu.is_over(last.state)


@pytest.mark.parametrize("policy", ["heuristic", "search", "learned"])
def test_in_a_position_that_was_set_up_a_player_keeps_the_lead_and_goes_out(policy):
    setup = {"hands": ["dragon G3", "G4", "G5 S6", "G6"], "turn": 0, "calls": ["tichu", "none", "none", "none"]}
    assert decide(plan_of(), policy, tichu.GAME.set_up(tichu.Rules(), setup), 0) == tichu.Play(("dragon",))


def assert_could_have_been_played(start, history, hands):
    """Give back to each hand what it has played, and play it all again on the specification."""
    moves = [event for event in history if not isinstance(event.action, tichu.Grand | tichu.NoGrand | tichu.Tichu)]
    for event in moves:
        hands[event.seat] += getattr(event.action, "cards", ())
    assert "mahjong" in hands[start.turn]
    state = start.but(hands=tuple(map(in_order, hands)))
    for event in moves:
        state = tichu.apply(state, event.seat, event.action).state


@pytest.mark.parametrize("stacked", [None, RUNS, BOMBS_ALL_ROUND])
def test_sampled_hands_fit_the_exchange_the_cards_played_and_every_missed_wish(stacked):
    plan, with_misses, samples = plan_of(must_wish=True, calls=False), 0, set()
    for state, move in decisions(plan, range(25), stacked):
        if state.phase is tichu.Phase.PLAY and not any(state.played):
            start = state
        elif state.wish is None or state.phase is not tichu.Phase.PLAY:
            continue
        view = tichu.view(state, move.seat)
        session = kernel_position(plan, "heuristic", view)
        table, me, imagined = session.table, session.players[move.seat], new_players([HEURISTIC] * 4)
        me.stream = len(samples)
        sample(table, me, imagined, session.pile)
        hands = [names_of(hand) for hand in imagined["hand"].tolist()]
        samples.add(tuple(hands))
        with_misses += table.misses > 0
        assert tuple(map(len, hands)) == view.hand_sizes
        assert in_order(hands[move.seat]) == view.hand
        assert sorted(sum(hands, ())) == sorted(sum(state.hands, ()))
        assert all(card in hands[seat] for seat, card in view.given if card in state.hands[seat])
        assert_could_have_been_played(start, state.history, hands)
    assert with_misses > 20


def lead_by_deal(policy, other, deals, **settings):
    """In points a round, with each deal played from both sides."""
    sides = [ENGINE.play(plan_of(seats, **settings), 0, deals) for seats in (f"{policy} {other}", f"{other} {policy}")]
    scores = sides[0][:, Column.SCORE] - sides[1][:, Column.SCORE]
    return (scores[0::4] - scores[1::4]) / 2


def test_heuristic_wins_95_percent_of_games_against_random():
    rows = ENGINE.play(plan_of("heuristic random", single_round=None, calls=False), 0, 500)
    last = rows[:, Column.TOTAL].reshape(-1, 4)[np.diff(rows[::4, Column.GAME], append=500) == 1]
    assert (last[:, 0] > last[:, 1]).mean() >= 0.95


@pytest.mark.parametrize(
    "rules", [{}, {"calls": False, "must_wish": True, "double_victory": 100, "phoenix_reading": "highest"}]
)
def test_learned_outscores_heuristic(rules):
    assert lead_by_deal("learned", "heuristic", 2000, **rules).mean() > (10 if rules else 25)


def test_learned_is_refused_where_a_double_victory_is_far_from_what_it_knows():
    assert ENGINE.refusal(plan_of(double_victory=300, dog_returns=True), "learned") is None
    assert ENGINE.refusal(plan_of(double_victory=1000), "heuristic") is None
    assert "not 1000" in ENGINE.refusal(plan_of(double_victory=1000), "learned").en


def test_learned_says_when_a_round_has_other_rules_than_it_was_trained_for():
    assert "default rules" in ENGINE.caveat(plan_of("learned random", must_wish=True)).en
    assert ENGINE.caveat(plan_of("learned", target=500)) is None
    assert ENGINE.caveat(plan_of("heuristic", must_wish=True)) is None


def test_random_players_alone_play_the_games_that_they_play_in_the_loop_for_all_players():
    alone, general = sitting(plan_of()), sitting(plan_of())
    general.all_random = False
    assert np.array_equal(alone.play(0, 500), general.play(0, 500))


def test_learned_has_small_weights_and_a_row_for_each_feature():
    assert NETWORK_FILE.stat().st_size < 1_500_000
    assert ROWS_USED[0] <= SEEN_ROWS
    assert ROWS_USED[1] <= MOVE_ROWS


def test_self_play_resembles_peoples_play():
    rows = ENGINE.play(plan_of("heuristic"), 0, 20_000)
    for call, called, made in ((2, 0.078, 0.618), (1, 0.139, 0.734)):
        callers = rows[:, Column.CALL] == call
        assert callers.mean() == pytest.approx(called, rel=0.25)
        assert (rows[callers, Column.PLACE] == 1).mean() == pytest.approx(made, abs=0.08)
    assert 4 * rows[:, Column.BOMBS_PLAYED].mean() == pytest.approx(0.44, rel=0.25)
    assert rows[:, Column.DOUBLE_VICTORY].mean() == pytest.approx(0.235, abs=0.08)
