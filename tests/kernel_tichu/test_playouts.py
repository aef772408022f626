"""Playouts give each choice its true worth, in any position, and the shortlist keeps the choices that differ."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from skullking_tichu import tichu
from skullking_tichu.advice import Evaluation
from skullking_tichu.core.game import Deal
from skullking_tichu.core.table import Table
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.engines.tichu.codec import mask_of, names_of, shape_of
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.engines.tichu.leanings import LEANINGS
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.players.trades import traits_of
from skullking_tichu.kernel.tichu.state import GRAND_CALL, TICHU_CALL
from tests.kernel_tichu.tables import BOMBS_ALL_ROUND, audits, games_where, hands_guessed, plan_of

PLAN = plan_of("heuristic")


def position(steps=(), **setup):
    state = tichu.GAME.set_up(tichu.Rules(), setup)
    for seat, action in steps:
        state = tichu.apply(state, seat, action).state
    return state


def play(*cards):
    return tichu.Play(cards)


def scores_of(state, seat, choices, count=40, policy="heuristic", plan=PLAN):
    """By deal, choice and team. A pass is only for now, as in a round that was played."""
    plan, assumed = replace(plan, policies=(policy,) * 4), Assumptions(may_bomb_later=True)
    found = Evaluation(plan, tichu.view(state, seat), choices, 5, assumed=assumed).run(count)
    return np.stack([found.scores(place) for place in range(len(choices))], axis=1)


def moves_and_results(plan, games, stacked=None):
    """Each move of those rounds, with the state before it and the scores that the round came to."""
    for audit in audits(plan, games, stacked):
        steps = list(audit.transcript.replay())
        for state, move, step in steps:
            if not isinstance(move, Deal):
                given = step.state.given[move.seat]
                action = tichu.Exchange(given) if given != state.given[move.seat] else step.state.history[-1].action
                yield state, move.seat, action, steps[-1][2].state.result.scores


def test_with_two_players_left_nothing_is_hidden_and_the_playout_is_the_round_that_was_played():
    compared = 0
    for state, seat, action, result in moves_and_results(PLAN, range(40)):
        if len(state.out) >= 2 and seat not in state.out[:2] and not any("mahjong" in hand for hand in state.hands):
            assert scores_of(state, seat, [action], 2).tolist() == [[list(result)]] * 2
            compared += 1
    assert compared > 200


def ranks_guessed(state, seat, holder):
    """How often each rank is dealt to the holder, in 1,000 guesses by the seat."""
    playouts = ENGINE.playouts(PLAN, tichu.view(state, seat), [None], Assumptions())
    return Counter(card[1:] for hands in hands_guessed(playouts, 1000) for card in names_of(hands[holder]))


def test_a_seat_that_led_one_five_is_seldom_thought_to_hold_another():
    hands = ["G5 G8 S9 BJ RQ", "S2 B3 R4 GK SA", "G2 S3 B4 RK GA", "B2 R3 G4 SK BA"]
    held = ranks_guessed(position([(0, play("G5"))], hands=hands, turn=0), 1, 0)
    assert 0 < held["5"] < held["4"] / 2  # three of each are unseen


def test_a_seat_that_passed_on_an_opponents_six_is_thought_to_hold_lower_cards():
    hands = ["G6 GA SA", "S2 B2 R2", "GK SK BK", "B3 R3 G3"]
    held = ranks_guessed(position([(0, play("G6")), (1, tichu.Pass())], hands=hands, turn=0), 2, 1)
    assert 0 < held["9"] < 0.8 * held["4"]  # four of each are unseen


@pytest.mark.parametrize(("call", "code"), [(tichu.Call.GRAND, GRAND_CALL), (tichu.Call.TICHU, TICHU_CALL)])
def test_playouts_from_another_seat_take_a_call_as_a_sign_of_a_strong_hand(call, code):
    """A caller's team really leads by about 80 points. With cards dealt at random it would trail."""
    leads, games = {}, games_where(PLAN, lambda rows: rows[:, Column.CALL] == code, 400)[:60]
    for state, seat, action, _ in moves_and_results(PLAN, games):
        caller = (seat + 1) % 4
        if state.phase is tichu.Phase.PLAY and state.calls[caller] is call and state.dealt not in leads:
            leads[state.dealt] = PLAN.points(scores_of(state, seat, [action]), caller).mean()
    assert len(leads) > 50
    assert 0 < np.mean(list(leads.values())) < 120


@pytest.mark.parametrize("teams_calling", [0, 1, 2])
def test_the_two_sides_expect_about_opposite_leads(teams_calling):
    """Both cannot be right to expect more than they get. Hands that fit the calls badly flatter each by 40 or more."""
    plan, leads = plan_of("learned"), {}
    calls = ENGINE.play(plan, 0, 2000)[:, Column.CALL].reshape(-1, 2, 2)
    games = np.flatnonzero(calls.any(axis=1).sum(axis=1) == teams_calling)[:120].tolist()
    for state, seat, action, _ in moves_and_results(plan, games):
        called = {other % 2 for other in range(4) if state.calls[other] is not tichu.Call.NONE}
        if state.phase is tichu.Phase.PLAY and len(called) == teams_calling:
            by_seat = leads.setdefault(state.dealt, {})
            if seat not in by_seat:
                by_seat[seat] = plan.points(scores_of(state, seat, [action], 10, "learned"), seat).mean()
    whole = [list(by_seat.values()) for by_seat in leads.values() if len(by_seat) == 4]
    assert len(whole) > 60
    assert abs(np.mean(whole)) < 25


def test_a_hands_traits_are_those_that_the_leanings_name():
    held = mask_of(["GA", "dragon", "dog", "SK", "G2", "S3", "B4", "R5", "G6", "S9", "BJ"])
    assert dict(zip(LEANINGS, traits_of(held, mask_of(["SA", "B9", "RJ"])), strict=True)) == {
        "Aces": 2,
        "Dragon": 1,
        "Phoenix": 0,
        "tops, squared": 9,
        "Kings": 1,
        "Dog": 1,
        "bomb": 0,
        "low cards": 5,
        "loose cards": 0,
        "straight": 5,
        "weakness": 1,  # two pairs and the Dog match the three tops
        "weakness, squared": 1,
        "sets split": 2,  # the Aces are too high to count
        "tops held long": 6,
        "loose cards left": 2,
        "straight left": 5,
    }


def guessed(mine, callers, **setup):
    """By seat: the tops and the weakness that seat 0 expects, once these seats have called Tichu in this order."""
    rest = [card for card in tichu.cards.DECK if card not in mine.split()]
    hands = [mine, *(" ".join(rest[start::3]) for start in range(3))]
    view = tichu.view(position([(seat, tichu.Tichu()) for seat in callers], hands=hands, turn=0, **setup), 0)
    playouts = ENGINE.playouts(PLAN, view, [None], Assumptions())
    means = np.mean([[traits_of(hand, 0) for hand in hands] for hands in hands_guessed(playouts, 200)], axis=0)
    traits = dict(zip(LEANINGS, means.T, strict=True))
    return traits["Aces"] + traits["Dragon"] + traits["Phoenix"], traits["weakness"]


def test_a_tichu_against_my_grand_tichu_is_a_sign_of_a_strong_hand_too():
    mine = "mahjong GA SA BA G2 S3 B4 R5 G7 S8 B9 R10 GJ SQ"
    tops, _ = guessed(mine, [1], calls=["grand", "none", "none", "none"])
    assert tops[1] > 2  # by chance, 1 of the 3


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_of_two_opposing_callers_the_second_is_thought_the_stronger(first, second):
    """In real rounds it has as many tops as the first, and half a weak part less."""
    _, weakness = guessed("mahjong GK SK BK G2 S3 B4 R5 G7 S8 B9 R10 GJ SQ", [first, second])
    assert weakness[second] < weakness[first] - 0.5


def test_opposing_calls_that_were_set_up_in_no_order_are_thought_equally_strong():
    mine = "mahjong GK SK BK G2 S3 B4 R5 G7 S8 B9 R10 GJ SQ"
    tops, weakness = guessed(mine, [], calls=["none", "tichu", "tichu", "none"])
    assert weakness[1] == pytest.approx(weakness[2], abs=0.4)
    assert tops[3] < 1.5  # 1.3 in real rounds, and by chance 2 of the 6


@pytest.mark.parametrize("policy", ["heuristic", "learned"])
@pytest.mark.parametrize("stacked", [None, BOMBS_ALL_ROUND])
def test_any_choice_at_any_decision_ends_in_a_score_that_a_round_can_have(policy, stacked):
    generator, table = random.Random(3), Table(tichu.GAME, tichu.start(tichu.Rules(), 4))
    table.deal(audits(PLAN, [0], stacked)[0].transcript.entries[0])
    while decision := table.pending():
        view = tichu.view(table.state, decision.seat)
        choices = ENGINE.shortlist(PLAN, policy, view, decision.choices, 6)
        assert choices[0] == ENGINE.decide(PLAN, policy, view, decision.actions, 0)
        assert set(choices) <= set(decision.choices)
        assert len(choices) == len(set(map(shape_of, choices))) == min(6, len(set(map(shape_of, decision.choices))))
        scores = scores_of(table.state, decision.seat, choices, 3, policy)
        assert not (scores.sum(axis=2) % 100).any()
        assert np.array_equal(scores[:, ::-1], scores_of(table.state, decision.seat, choices[::-1], 3, policy))
        table.act(
            generator.choice([choice for choice in choices if choice != tichu.Tichu() or generator.random() < 0.1])
        )


@pytest.mark.parametrize("policy", ["random", "heuristic", "learned"])
def test_a_setup_counts_its_calls_its_tricks_and_who_is_out(policy):
    state = position(hands=["", "G3", "dragon", "G4 G6"], out=[0], turn=2, calls=["grand", "tichu", "none", "none"])
    assert (scores_of(state, 2, [play("dragon")], policy=policy) == [400, -100]).all()
    state = position(hands=["", "", "G5", "G4 G6"], out=[1, 0], turn=2, taken=["GK", "S5", "G10 S10", "dragon"])
    scores = scores_of(state, 2, [play("G5")], policy=policy)[:, 0]
    assert (scores[:, 1] == 30).all()  # the last player's tricks go to the first one out
    assert set(scores[:, 0]) - {35} and np.median(scores[:, 0]) == 35  # and their hand, which is unseen, to us


def test_holding_back_a_bomb_lets_the_caller_go_out():
    hands = ["GA G3", "G9 S9 B9 R9", "G4 S6 B7", "S4 B6 R7"]
    steps = [(0, play("GA")), *((seat, tichu.Pass()) for seat in (1, 2, 3))]
    state = position(steps, hands=hands, turn=0, calls=["tichu", "none", "none", "none"], played=[0, 1, 2, 3])
    holding, bombing = scores_of(state, 1, [None, play("G9", "S9", "B9", "R9")]).mean(axis=0)
    assert holding[0] - bombing[0] > 150


def test_a_wish_binds_the_next_seat_in_the_playouts():
    """Made to play the 2, seat 1 lets the King out. Made to play the Ace, it leads its 2 and leaves the King last."""
    hands = ["mahjong GK", "GA G2", "", ""]
    taken = " ".join(card for card in tichu.cards.DECK if card not in " ".join(hands).split())
    state = position(hands=hands, out=[2, 3], turn=0, taken=["", "", taken, ""])
    scores = scores_of(state, 0, [tichu.Play(("mahjong",), wish=wish) for wish in (2, 14)])
    assert (scores == [[100, 0], [90, 10]]).all()


@pytest.mark.parametrize("phase", ["grand", "exchange"])
@pytest.mark.parametrize("policy", ["heuristic", "learned"])
def test_short_hands_before_play_are_played_out(phase, policy):
    state = position(
        hands=["dragon GA SA G2", "G3 G4 G5 G6 G8", "mahjong S4 S5 S9 SJ SQ", "B3 B4 B5 B7 B9 BJ BK"], phase=phase
    )
    staying = tichu.NoGrand() if phase == "grand" else tichu.Exchange(("G2", "GA", "SA"))
    scores = scores_of(state, 0, [staying, tichu.Tichu()], 100, policy)
    assert scores[:, 1, 0].max() >= 100
    assert scores[:, 1, 0].min() < 0


def test_each_decision_before_play_has_its_effect():
    table = Table(tichu.GAME, tichu.start(tichu.Rules(), 4))
    weak = ["G2", "S3", "B4", "R6", "G7", "S9", "B10", "dog", "S2", "B3", "GJ", "R8", "dragon", "phoenix"]
    rest = [card for card in tichu.cards.DECK if card not in weak]
    table.deal(Deal((tuple(weak), *(tuple(rest[seat::3]) for seat in range(3)))))
    grand, declined, small = scores_of(table.state, 0, [tichu.Grand(), tichu.NoGrand(), tichu.Tichu()], 400)[
        ..., 0
    ].mean(axis=0)
    assert grand + 30 < small < declined - 30
    for seat in range(4):
        table.state = tichu.apply(table.state, seat, tichu.NoGrand()).state
    gifts = [tichu.Exchange(cards) for cards in (("G2", "GJ", "S2"), ("dragon", "GJ", "phoenix"))]
    sensible, generous = PLAN.points(scores_of(table.state, 0, gifts, 400), 0).mean(axis=0)
    assert sensible > generous + 60


def test_without_calls_nobody_calls_in_the_playouts():
    plan = replace(PLAN, calls=False)
    state = tichu.deal(tichu.start(plan.rules, 4), ENGINE.deal(plan, 0, 1)).state
    scores = scores_of(state, 0, [tichu.NoGrand()], 300, plan=plan)
    assert set(scores.sum(axis=2).flat) == {100, 200}


@pytest.mark.parametrize("policy", ["heuristic", "learned"])
def test_the_shortlist_gives_each_play_one_wish_before_any_play_a_second(policy):
    state = position(hands=["mahjong G2 S2 B3 R4 G5", "G9", "S9", "B9"], turn=0, played=[0])
    actions = tichu.legal_actions(state, 0)
    plays = {shape_of(replace(action, wish=None)) for action in actions}
    listed = ENGINE.shortlist(PLAN, policy, tichu.view(state, 0), actions, len(plays))
    assert {shape_of(replace(action, wish=None)) for action in listed} == plays


def test_the_shortlist_spares_a_straight_bomb_where_suits_are_free():
    state = position(hands=["G3 G4 G5 G6 G7 S5 R2", "G9", "S9", "B9"], turn=0, played=[0])
    listed = ENGINE.shortlist(PLAN, "heuristic", tichu.view(state, 0), tichu.legal_actions(state, 0), 50)
    assert play("S5") in listed
    assert play("G5") not in listed
