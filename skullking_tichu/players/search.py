"""The `search` player: it plays the adviser's likeliest choices out, and takes the likeliest to win the game."""

from collections.abc import Sequence
from typing import Any

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import Evaluation
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.tichu import Exchange, Play

USUAL_BUDGET = 1000
"""The most playouts for one decision."""

_CANDIDATES = 5
_FIRST_DEALS = 24
_ERRORS_TO_DROP = 1.5
_ERRORS_TO_OVERRULE = 1.0  # the adviser is seldom wrong, so its choice gets the benefit of the doubt


def search(plan: Plan, view: Any, choices: Sequence[Any], seed: int) -> Any:
    """`plan` has the adviser in every seat."""
    engine, adviser, budget = engine_for(plan.game), plan.policies[0], plan.budget or USUAL_BUDGET
    calls_only = choices[0] is None and not any(isinstance(choice, Play) for choice in choices)
    if calls_only or any(isinstance(choice, Exchange) for choice in choices[:2]):  # exchanges differ too little
        return engine.decide(plan, adviser, view, tuple(choice for choice in choices if choice is not None), seed)
    listed = engine.shortlist(plan, adviser, view, choices, _CANDIDATES)
    if len(listed) == 1:
        return listed[0]
    by_win = plan.single_round is None
    found = Evaluation(plan, view, listed, seed, by_win=by_win, assumed=Assumptions(may_bomb_later=True))
    first = max(2, min(_FIRST_DEALS, budget // len(listed)))
    for _ in found.race(budget, first=first, most=budget, errors=_ERRORS_TO_DROP, keep=[0]):
        pass
    return listed[found.rank(favourite=0, errors=_ERRORS_TO_OVERRULE).order[0]]
