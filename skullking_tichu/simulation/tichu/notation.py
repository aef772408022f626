"""Cards between the kernel's bits and the specification's names."""

from collections.abc import Iterable
from functools import lru_cache

from skullking_tichu.core.game import Deal
from skullking_tichu.kernel.rows import TICHU_SUITS
from skullking_tichu.kernel.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX

_RANKS = (*map(str, range(2, 11)), "J", "Q", "K", "A")

BIT_OF = {"dog": DOG, "mahjong": MAHJONG, "dragon": DRAGON, "phoenix": PHOENIX} | {
    suit + name: 1 << 4 * rank + offset
    for rank, name in enumerate(_RANKS, start=2)
    for offset, suit in enumerate(TICHU_SUITS)
}
NAME_OF = {bit: name for name, bit in BIT_OF.items()}


def mask_of(cards: Iterable[str]) -> int:
    return sum(map(BIT_OF.__getitem__, cards))


@lru_cache(maxsize=4096)
def names_of(mask: int) -> tuple[str, ...]:
    names = []
    while mask:
        names.append(NAME_OF[mask & -mask])
        mask &= mask - 1
    return tuple(names)


def deal_of(hands: Iterable[tuple[int, int]]) -> Deal:
    """From each seat's first eight cards and its whole hand."""
    return Deal(tuple(names_of(first) + names_of(whole ^ first) for first, whole in hands))
