"""From a plan to the kernel's records."""

from functools import lru_cache

from skullking_tichu.kernel.skullking.search import DEFAULT_BUDGET, Searcher
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.setup import set_up
from skullking_tichu.kernel.skullking.state import Setup
from skullking_tichu.kernel.skullking.weights import Weights, weights_for
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.skullking.dealing import refuse_impossible_players, refuse_impossible_round
from skullking_tichu.skullking.rules import Rules


@lru_cache(maxsize=16)
def table_for(rules: Rules, players: int) -> tuple[Setup, Weights]:
    """Nothing writes to these, so threads share them."""
    refuse_impossible_players(players, rules)  # the kernel checks no bounds
    setup = set_up(rules, players)
    return setup, weights_for(setup)


def searcher_for(plan: Plan) -> Searcher:
    return Searcher(*table_for(plan.rules, plan.players), plan.budget or DEFAULT_BUDGET)


def session_for(plan: Plan) -> Session:
    if plan.single_round is not None:
        refuse_impossible_round(plan.single_round, plan.rules)
    policies = [searcher_for(plan) if name == "search" else name for name in plan.policies]
    return Session(*table_for(plan.rules, plan.players), policies, plan.seed, plan.single_round)
