# mypy: warn-return-any=False
"""Plays that the `heuristic` player does not stop to weigh. They are seldom best, and skipping them is faster."""

from skullking_tichu.kernel.bits import highest_bit
from skullking_tichu.kernel.tichu.cards import (
    DRAGON,
    KING,
    STRAIGHT_RANKS,
    above,
    at_least,
    five_down_from,
    tally_of,
    tops_of_five,
)
from skullking_tichu.kernel.tichu.jit import pasted
from skullking_tichu.kernel.tichu.moves import (
    length_of,
    rank_of,
)
from skullking_tichu.kernel.tichu.state import Player, Table


@pasted
def leaves_to_partner(table: Table, me: Player) -> bool:
    """A partner's high play stands, unless this seat has called or could nearly go out on it."""
    high = (rank_of(table.top) >= KING) | (length_of(table.top) > 3)
    free = (table.wish == 0) & (table.calls[me.seat] == 0) & (table.sizes[me.seat] > length_of(table.top) + 2)
    return (table.owner == me.seat ^ 2) & high & free


@pasted
def likely_singles(table: Table, me: Player) -> int:
    """The ranks of the lowest card that breaks no straight, the lowest odd card, the highest card and the Dragon."""
    tally = tally_of(me.hand)
    ranks = at_least(tally, 1) & above(rank_of(table.top))
    odd = ranks & ~at_least(tally, 2)
    free = odd & ~five_down_from(tops_of_five(at_least(tally, 1) & STRAIGHT_RANKS))
    lowest = odd if odd & ~DRAGON else ranks
    return free & -free | lowest & -lowest | 1 << highest_bit(ranks & ~DRAGON | 1) | DRAGON
