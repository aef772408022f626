"""The kernel agrees with the specification on every clause and every option value."""

from dataclasses import fields, replace
from functools import cache

import numpy as np
import pytest

from skullking_tichu import tichu
from skullking_tichu.engines.engine import DisagreementError
from skullking_tichu.engines.rows import rows_of
from skullking_tichu.engines.tichu.codec import action_of, mask_of
from skullking_tichu.engines.tichu.engine import ENGINE, SUPPORTED_FIELDS, UNSUPPORTED_FIELDS
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu import trace
from tests.kernel_tichu.tables import BOMBS_ALL_ROUND, OUT_AT_ONCE, RUNS, audits, games_where, plan_of, sitting, stack

OTHER_TABLES = ("trichu", "tientsin", "seigneur")
REFUSAL_ONLY = {
    "tichu.call.once",
    "tichu.combo.ace-high",
    "tichu.combo.only-these",
    "tichu.dog.no-bomb",
    "tichu.dragon.alone",
    "tichu.phoenix.under-dragon",
    "tichu.trick.from-hand",
    "tichu.wish.bomb-lead",
}
"""No legal move cites these. The kernel keeps them by never offering such a move, which the legal sets show."""


def first_round_with(plan, card_score):
    """Games whose first round, with no calls, gives a team exactly that."""
    return games_where(plan, lambda rows: (rows[:, Column.ROUND] == 1) & (rows[:, Column.SCORE] == card_score), 200)


def ties(**rules):
    plan = plan_of(single_round=None, calls=False, **{"target": 40, **rules})
    return plan, first_round_with(plan, 50)[:2], None


def on_target(**rules):
    plan = plan_of(single_round=None, calls=False, target=200, **rules)
    return plan, first_round_with(plan, 200)[:2], None


def late_calls(**rules):
    plan = plan_of("heuristic random random random", **rules)
    return plan, [0, *games_where(plan, lambda rows: rows[:, Column.CALL] == 1, 60, OUT_AT_ONCE)], OUT_AT_ONCE


def calling_partners(**rules):
    plan = plan_of(**rules)
    both = games_where(plan_of(), lambda rows: rows[:, Column.CALL].reshape(-1, 4)[:, ::2].all(axis=1).repeat(4), 2000)
    return plan, both[:3], None


def bombs(**rules):
    return plan_of(**rules), range(60), BOMBS_ALL_ROUND


def four_and_phoenix(**rules):
    five = "GK SK BK RK phoenix"
    stacked = stack(f"mahjong {five} G2 S3 B5 R6 G8 S9 BJ RA")
    table = sitting(plan_of(four_phoenix_full_house=True), stacked)
    wanted = (trace.MOVED, mask_of(five.split()))
    games = (game for game in range(1000) if any((event[0], event[3]) == wanted for event in table.trace(game)[1]))
    return plan_of(**rules), [next(games)], stacked


def runs(**rules):
    return plan_of(**rules), range(40), RUNS


def double_victories(**rules):
    plan = plan_of(**rules)
    return plan, games_where(plan, lambda rows: rows[:, Column.DOUBLE_VICTORY] == 1, 30)[:2], None


def late_dogs(**rules):
    usual, returning = (sitting(plan_of(dog_returns=value)).play(0, 300) for value in (False, True))
    return plan_of(**rules), np.unique(usual[(usual != returning).any(axis=1), Column.GAME])[:3].tolist(), None


def short_games(**rules):
    return plan_of("heuristic", single_round=None, **{"target": 500, **rules}), range(3), None


WHERE_IT_MATTERS = {
    "target": short_games,
    "exact_target_wins": on_target,
    "tie_is_draw": ties,
    "four_phoenix_full_house": four_and_phoenix,
    "flush_as_straight": bombs,
    "must_wish": runs,
    "bomb_dodges_wish": bombs,
    "both_partners_call": calling_partners,
    "call_after_out": late_calls,
    "double_victory": double_victories,
    "dog_returns": late_dogs,
    "phoenix_reading": runs,
}
OPTION_VALUES = [
    (option.field, choice.value)
    for option in tichu.GAME.catalog.options
    if option.field not in UNSUPPORTED_FIELDS
    for choice in option.choices
]


@cache
def confirmed(field, value):
    return audits(*WHERE_IT_MATTERS[field](**{field: value}))


@cache
def confirmed_game(policies):
    return ENGINE.audit(plan_of(policies, single_round=None), 3)


def test_every_rules_field_is_listed_as_supported_or_not():
    assert {field.name for field in fields(tichu.Rules)} == SUPPORTED_FIELDS | UNSUPPORTED_FIELDS
    assert not SUPPORTED_FIELDS & UNSUPPORTED_FIELDS


def test_other_tables_are_left_to_the_specification():
    assert ENGINE.supports(plan_of(must_wish=True, target=123))
    assert not ENGINE.supports(plan_of(rounds=3))
    assert not ENGINE.supports(replace(plan_of(), policies=("random",) * 6))


@pytest.mark.parametrize(("field", "value"), OPTION_VALUES)
def test_each_option_value_agrees_in_games_that_the_other_value_would_refuse(field, value):
    assert confirmed(field, value)
    plan, games, stacked = WHERE_IT_MATTERS[field](**{field: value})
    other = next(other for name, other in OPTION_VALUES if name == field and other != value)
    with pytest.raises(DisagreementError):
        audits(plan, games, stacked, judged_by=replace(plan, rules=replace(plan.rules, **{field: other})))


def test_the_phoenix_may_stand_in_a_straight_for_a_rank_that_the_hand_holds_four_times():
    hand = stack("mahjong G9 S9 B9 R9 S10 RJ RQ BK phoenix G2 G3 S4 B6")
    offered = {action_of(*event[1:4], 0) for event in sitting(plan_of(), hand).trace(0)[1] if event[0] == trace.OFFERED}
    assert tichu.Play(("S10", "RJ", "RQ", "BK", "phoenix"), phoenix=9) in offered


def test_the_highest_reading_agrees_in_full_houses_and_in_straights_up_to_the_ace():
    hand = stack("mahjong phoenix G3 S3 G5 S5 B5 G10 SJ BQ RK GA SA")
    assert audits(plan_of(phoenix_reading="highest"), range(20), hand)


def test_the_audit_reaches_every_clause_that_a_legal_game_can_fire():
    everything = [audit for setting in OPTION_VALUES for audit in confirmed(*setting)]
    everything += [confirmed_game("random"), confirmed_game("heuristic")]
    fired = {clause.id for audit in everything for clause in audit.clauses}
    four_player = {clause.id for clause in tichu.GAME.rulebook if clause.id.split(".")[1] not in OTHER_TABLES}
    assert four_player - fired == REFUSAL_ONLY


@pytest.mark.parametrize("policies", ["random", "heuristic", "learned heuristic random heuristic", "learned"])
def test_an_audited_game_is_the_one_that_is_played_and_has_the_specifications_rows(policies):
    audit = confirmed_game(policies)
    played = ENGINE.play(plan_of(policies, single_round=None), 2, 2)
    assert np.array_equal(audit.rows, played[played[:, Column.GAME] == 3])
    assert np.array_equal(audit.rows, rows_of(audit.transcript, 3))
    assert audit.rounds == len(audit.rows) // 4
    assert audit.tricks == audit.rows[::4, Column.TRICKS].sum()
