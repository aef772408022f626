"""Put each decision to a seat's player, and make it here for `random`.

With no `policy`, Numba leaves `learned` uncompiled.
"""

from skullking_tichu.kernel.instructions import count_bits, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.legality import may_call, wishes_allowed
from skullking_tichu.kernel.tichu.moves import NO_MOVE, PASS, TICHU
from skullking_tichu.kernel.tichu.players.heuristic import best_move, best_wish, leaves_to_partner
from skullking_tichu.kernel.tichu.players.learned import (
    Policy,
    learned_bomb,
    learned_early_tichu,
    learned_gifts,
    learned_grand,
    learned_move,
    learned_wish,
)
from skullking_tichu.kernel.tichu.players.opening import choose_gifts, grand_merit, tichu_merit
from skullking_tichu.kernel.tichu.state import (
    FREELY,
    GRAND_ORDER,
    LEARNED,
    NO_GRAND_ORDER,
    RANDOM,
    SEATS,
    TICHU_BEFORE_EXCHANGE,
    Player,
    PublicState,
    Skill,
    roll,
)

_CALLS_ONE_IN = 64
"""Most random calls fail. This is rare enough for totals to rise, and so for games to end."""


@helper
def calls_grand(table: PublicState, me: Player, skill: Skill, policy: Policy | None) -> bool:
    if not may_call(table, me.seat):
        return False
    if me.orders != FREELY:
        return me.orders == GRAND_ORDER
    if policy is not None and me.policy == LEARNED:
        return learned_grand(table, me, policy)
    if skill is None or me.policy == RANDOM:
        return _calls_by_chance(me)
    return grand_merit(table, me) > 0


@helper
def calls_before_exchange(table: PublicState, me: Player, policy: Policy | None) -> bool:
    if not may_call(table, me.seat):
        return False
    if policy is not None and me.policy == LEARNED and _calls_at_will(me):
        return learned_early_tichu(table, me, policy)
    if me.policy == RANDOM and _calls_at_will(me):
        return _calls_by_chance(me)
    return me.orders == TICHU_BEFORE_EXCHANGE


@hot
def _calls_at_will(me: Player) -> bool:
    return (me.orders == FREELY) | (me.orders == NO_GRAND_ORDER)


@hot
def can_call(table: PublicState, me: Player) -> bool:
    return table.played_by[me.seat] == 0 and _calls_at_will(me) and may_call(table, me.seat)


@helper
def pick_gifts(table: PublicState, me: Player, skill: Skill, policy: Policy | None) -> None:
    if policy is not None and me.policy == LEARNED:
        learned_gifts(table, me, policy)
    elif skill is None or me.policy == RANDOM:
        _random_gifts(me)
    else:
        choose_gifts(table, me)


@hot
def pick_move(table: PublicState, me: Player, skill: Skill, policy: Policy | None) -> int:
    """One of the listed moves for the seat on turn, or `TICHU` to call first."""
    could_call = can_call(table, me)
    if skill is None or me.policy == RANDOM:
        if could_call and _calls_by_chance(me):
            return TICHU
        return me.moves[roll(me, me.options) if me.options > 1 else 0]
    if policy is not None and me.policy == LEARNED and (me.options > 1 or could_call):
        return learned_move(table, me, policy, could_call)
    move = me.moves[0] if me.options == 1 else PASS if leaves_to_partner(table, me) else best_move(table, me)
    return TICHU if could_call and move > 0 and tichu_merit(table, me, move) > 0 else move


@helper
def pick_bomb(table: PublicState, me: Player, skill: Skill, policy: Policy | None) -> int:
    """One of the listed bombs for a seat out of turn, `TICHU` to call first, or `NO_MOVE` to hold back."""
    if skill is None or me.policy == RANDOM:
        index = roll(me, me.options + 1)
        return me.moves[index] if index < me.options else NO_MOVE
    if policy is not None and me.policy == LEARNED:
        return learned_bomb(table, me, policy, can_call(table, me))
    return best_move(table, me) if (me.seat ^ table.owner) & 1 else NO_MOVE


@helper
def pick_wish(table: PublicState, me: Player, skill: Skill, policy: Policy | None, play: int, cards: int) -> int:
    """For a play whose cards are still in the hand."""
    if policy is not None and me.policy == LEARNED:
        return learned_wish(table, me, policy, play, cards)
    if skill is None or me.policy == RANDOM:
        return _random_wish(table, me)
    return best_wish(table, me, play, cards)


@helper
def _any_bit(me: Player, mask: int) -> int:
    for _ in range(roll(me, count_bits(mask))):
        mask &= mask - 1
    return mask & -mask


@hot
def _calls_by_chance(me: Player) -> bool:
    return roll(me, _CALLS_ONE_IN) == 0


@hot
def _random_wish(table: PublicState, me: Player) -> int:
    return lowest_bit(_any_bit(me, wishes_allowed(table)))


@hot
def _random_gifts(me: Player) -> None:
    hand = me.hand
    for step in range(1, SEATS):
        me.gifts[step] = _any_bit(me, hand)
        hand ^= me.gifts[step]
