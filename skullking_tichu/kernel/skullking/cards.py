"""Cards as small integers, and sets of cards as two masks: the numbers and the specials of `kernel.rows`."""

from typing import NamedTuple

import numpy as np

from skullking_tichu.kernel.instructions import count_bits, lowest_bit, nth_bit
from skullking_tichu.kernel.jit import hot
from skullking_tichu.kernel.rows import SKULL_KING_SPECIALS

NUMBERS = 56
BLACK = 3
FLEEING_RANK, PLAIN_RANK, BLACK_RANK = 1, 2, 3


class Special(NamedTuple):
    name: str
    rank: int
    """Strength in a straight line. That a Mermaid takes the Skull King is settled when the trick is complete."""
    option: str = ""
    """What shuffles it in, unless it is always there."""

    @property
    def first(self) -> int:
        return NUMBERS + SKULL_KING_SPECIALS.index(self.name)

    @property
    def bits(self) -> int:
        return sum(1 << bit for bit, name in enumerate(SKULL_KING_SPECIALS) if name == self.name)


SPECIALS = (
    Special("escape", FLEEING_RANK),
    Special("pirate", 5),
    Special("tigress", 5),
    Special("skull-king", 6),
    Special("mermaid", 4, "mermaids"),
    Special("loot", FLEEING_RANK, "loot"),
    Special("kraken", 0, "kraken"),
    Special("whale", 0, "whale"),
)
"""The deck beside its numbers. `kernel.rows` numbers the copies, since stored rows keep that order."""

ESCAPE, ROSIE, TIGRESS, KING, MERMAID, LOOT, KRAKEN, WHALE = (kind.first for kind in SPECIALS)
ESCAPES, TRUE_PIRATES, TIGRESS_BIT, KING_BIT, MERMAIDS, LOOTS, KRAKEN_BIT, WHALE_BIT = (kind.bits for kind in SPECIALS)
BENDT, RASCAL, JUANITA, HARRY = range(ROSIE + 1, ROSIE + 5)
CARDS = FLEEING_TIGRESS = NUMBERS + len(SKULL_KING_SPECIALS)
"""The one play that is not a card: `TIGRESS` is played as a pirate, and this as an escape."""
PLAYS = NOTHING = CARDS + 1
"""The strongest card of an empty trick."""

PIRATES = TRUE_PIRATES | TIGRESS_BIT
CREATURES = KRAKEN_BIT | WHALE_BIT
FLEEING_BIT = 1 << FLEEING_TIGRESS - NUMBERS
SUIT = (1 << 14) - 1
ALL_NUMBERS = (1 << NUMBERS) - 1
FOURTEENS = sum(1 << (14 * suit + 13) for suit in range(4))

NUMBER_BIT = np.array([1 << play if play < NUMBERS else 0 for play in range(PLAYS)])
SPECIAL_BIT = np.array([0 if play < NUMBERS else 1 << play - NUMBERS for play in range(PLAYS)])
HELD_BIT = np.where(SPECIAL_BIT == FLEEING_BIT, TIGRESS_BIT, SPECIAL_BIT)
"""The special card that a play takes from the hand."""


def special(play: int) -> Special:
    """What a play that is not a number counts as."""
    name = "escape" if play == FLEEING_TIGRESS else SKULL_KING_SPECIALS[play - NUMBERS]
    return next(kind for kind in SPECIALS if kind.name == name)


@hot
def pop_card(numbers: int, specials: int) -> tuple[int, int, int]:
    """The lowest card of a set, and the set without it. It does not branch: no processor could guess the way."""
    special = -int(numbers == 0)
    card = lowest_bit(numbers | (specials & special)) + (NUMBERS & special)
    return card, numbers & (numbers - 1), specials & (specials + special)


@hot
def nth_card(numbers: int, specials: int, skipped: int) -> int:
    below = count_bits(numbers)
    special = -int(skipped >= below)
    mask = (numbers & ~special) | (specials & special)
    return lowest_bit(nth_bit(mask, skipped - (below & special))) + (NUMBERS & special)
