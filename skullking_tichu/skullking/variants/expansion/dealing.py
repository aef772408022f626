"""Which of the expansion's cards are shuffled in, and how many more tricks they can destroy."""

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking.cards import LOCKER, MONKEY, PLANK, VOLLEY, ZERO_FOURTEENS, Cards
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.state import State

NOT_FOR_THE_GHOST = dict.fromkeys((MONKEY, PLANK, *ZERO_FOURTEENS), rule.WITH_THE_GHOST)
"""Each would ask him for a decision."""


def grounds_for_deal(state: State) -> Clauses:
    if not state.rules.expansion:
        return ()
    return (rule.DECK, rule.PLAYERS) if state.ghost is None else (rule.DECK, rule.WITH_THE_GHOST)


def tricks_without_a_contender(deck: Cards, hands: int) -> int:
    """How many whole tricks can be made of the Volley, the Locker, the Plank and the pirate that it removes."""
    return (deck.count(VOLLEY) + deck.count(LOCKER) + 2 * deck.count(PLANK)) // hands
