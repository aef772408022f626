"""The `random` player."""

from skullking_tichu.kernel.bits import count_bits, lowest_bit
from skullking_tichu.kernel.streams import draw_below
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.legal import wishes_allowed
from skullking_tichu.kernel.tichu.state import SEATS, Player, Table

CALLS_ONE_IN = 64
"""Most random calls fail. This is rare enough for totals to rise, and so for games to end."""


@pasted
def roll(me: Player, sides: int) -> int:
    me.stream, number = draw_below(me.stream, sides)
    return number


@lean
def any_bit(me: Player, mask: int) -> int:
    for _ in range(roll(me, count_bits(mask))):
        mask &= mask - 1
    return mask & -mask


@pasted
def calls_by_chance(me: Player) -> bool:
    return roll(me, CALLS_ONE_IN) == 0


@pasted
def random_wish(table: Table, me: Player) -> int:
    return lowest_bit(any_bit(me, wishes_allowed(table)))


@pasted
def random_gifts(me: Player) -> None:
    hand = me.hand
    for step in range(1, SEATS):
        me.gifts[step] = any_bit(me, hand)
        hand ^= me.gifts[step]
