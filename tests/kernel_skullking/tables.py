"""Plans, stacked deals and scripted players for the kernel's tests."""

from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.skullking.audit import audit_game
from skullking_tichu.engines.skullking.codec import number_cards, table_for
from skullking_tichu.engines.skullking.players import PLAYERS
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.options import CATALOG


def plan_of(players=4, policy="random", preset="guide", *, round=None, seed=1, **options):
    policies = (policy,) * players if isinstance(policy, str) else tuple(policy)
    rules = CATALOG.read({"preset": preset} | options)
    return Plan(game="skull-king", rules=rules, policies=policies, seed=seed, single_round=round)


def stacked_order(setup, hands):
    """The whole deck, beginning with these hands."""
    named = number_cards(setup, " ".join(hands).split())
    return named + [card for card in setup.deck[: setup.deck_size].tolist() if card not in named]


def audit_stacked(plan, hands, index=0, policies=None):
    policies = policies or [PLAYERS[name].code for name in plan.policies]
    session = Session(*table_for(plan.rules, plan.players), policies, plan.seed, plan.single_round)
    session.stack(stacked_order(session.setup, hands))
    return audit_game(plan, index, session)


def positions(transcript):
    """Each state in which a seat acted, with its move."""
    return [(state, entry) for state, entry, _ in transcript.replay() if hasattr(entry, "seat")]


def after(state, steps):
    for step in filter(None, steps.split(", ")):
        seat, words = step.split(" ", 1)
        state = GAME.apply(state, int(seat), GAME.read_action(state, int(seat), words)).state
    return state
