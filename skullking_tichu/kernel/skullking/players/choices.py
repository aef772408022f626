"""The `random` player, and the loop's players at a table that the kernel does not run."""

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.skullking.cards import ESCAPES, LOOTS, MERMAIDS, TRUE_PIRATES, nth_card
from skullking_tichu.kernel.skullking.players import heuristic
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.state import PLAY, RANDOM, Hand, PublicState, Setup
from skullking_tichu.kernel.skullking.turns import legal_choices
from skullking_tichu.kernel.streams import draw_below


@hot
def pick_at_random(stream: int, numbers: int, specials: int) -> tuple[int, int]:
    """The `random` player. Each legal card is as likely as any other, and the Tigress counts once for each role."""
    stream, skipped = draw_below(stream, count_bits(numbers) + count_bits(specials))
    return stream, nth_card(numbers, specials, skipped)


@helper
def distinct_choices(setup: Setup, table: PublicState, hand: Hand) -> tuple[int, int]:
    """The legal choices, with one copy of each card."""
    numbers, specials = legal_choices(setup, table, hand.numbers, hand.specials)
    for alike in (ESCAPES, MERMAIDS, LOOTS, 0 if setup.powers else TRUE_PIRATES):
        copies = specials & alike
        specials ^= copies & (copies - 1)
    return numbers, specials


@compiled
def list_choices(setup: Setup, table: PublicState, hand: Hand) -> tuple[int, int]:
    return legal_choices(setup, table, hand.numbers, hand.specials)


@compiled
def choose_alone(setup: Setup, weights: Weights, policy: int, table: PublicState, hand: Hand, stream: int) -> int:
    """What `random` or `heuristic` does in the seat whose turn it is."""
    if policy == RANDOM:
        numbers, specials = legal_choices(setup, table, hand.numbers, hand.specials)
        return pick_at_random(stream, numbers, specials)[1]
    if table.phase == PLAY:
        return heuristic.choose_play(setup, weights, table, hand.numbers, hand.specials)
    return heuristic.choose(setup, weights, table, hand.numbers, hand.specials)
