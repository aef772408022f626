"""`learned` chooses among all that is legal, and plays to win the game."""

from dataclasses import replace

import numpy as np
import pytest

from skullking_tichu import tichu
from skullking_tichu.advice import advise_call
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.engines.tichu.players import kernel_position
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.session import rate_moves
from tests.kernel_tichu.tables import plan_of

PLAN = plan_of("learned")
MONSTER = "dragon phoenix AAAA KKKK QQQQ"


def test_the_network_scores_every_legal_lead():
    hand = "phoenix G2 S3 B4 R5 G6 S6 B7 R7 G8 S9 B9 R9 G10"
    state = tichu.GAME.set_up(tichu.Rules(), {"hands": [hand, "GJ", "GQ", "GK"], "turn": 0})
    session = kernel_position(PLAN, "learned", tichu.view(state, 0))
    me = session.players[0]
    rate_moves(session.table, me, session.policy)
    assert me.options > 80
    assert list(me.decision.choices[: me.decision.count]) == list(me.moves[: me.options])
    assert len(set(me.merits[: me.options])) > 0.8 * me.options


def test_the_best_hand_of_all_nearly_always_goes_out_first():
    assert advise_call(MONSTER, exchanged=True, policy="learned", deals=1000, seed=1).first_out.value > 0.955


def grand_calls(totals, deals=300):
    """How often seat 0 calls Grand Tichu, speaking first."""
    start, called = tichu.GAME.start(PLAN.rules, 4), 0
    for deal in range(deals):
        state = tichu.GAME.deal(start, ENGINE.deal(PLAN, deal, 1)).state
        view = replace(tichu.view(state, 0), totals=totals)
        called += isinstance(ENGINE.decide(PLAN, "learned", view, tichu.legal_actions(state, 0), 0), tichu.Grand)
    return called / deals


def test_it_calls_grand_tichu_more_often_when_it_is_behind():
    assert grand_calls((300, 900)) > 1.4 * grand_calls((900, 300))


@pytest.mark.parametrize(("other", "share"), [("heuristic", 0.88), ("random", 0.99)])
def test_it_wins_most_games(other, share):
    rows = ENGINE.play(plan_of(f"learned {other}", single_round=None), 0, 500)
    last = rows[:, Column.TOTAL].reshape(-1, 4)[np.diff(rows[::4, Column.GAME], append=500) == 1]
    assert (last[:, 0] > last[:, 1]).mean() >= share
