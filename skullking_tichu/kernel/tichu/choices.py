"""Put each decision to a seat's player. `search` decides as `heuristic` does wherever it has not resolved on a move."""

from skullking_tichu.kernel.tichu.calls import wants_grand, wants_tichu
from skullking_tichu.kernel.tichu.chance import calls_by_chance, random_gifts, random_wish, roll
from skullking_tichu.kernel.tichu.gifts import choose_gifts
from skullking_tichu.kernel.tichu.heuristic import best_move, best_wish
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.legal import may_call
from skullking_tichu.kernel.tichu.moves import NO_MOVE, PASS, TICHU
from skullking_tichu.kernel.tichu.shortcuts import leaves_to_partner
from skullking_tichu.kernel.tichu.state import (
    FREELY,
    GRAND_ORDER,
    NO_GRAND_ORDER,
    RANDOM,
    TICHU_BEFORE_EXCHANGE,
    Player,
    Table,
)


@lean
def calls_grand(table: Table, me: Player) -> bool:
    if not may_call(table, me.seat):
        return False
    if me.orders != FREELY:
        return bool(me.orders == GRAND_ORDER)
    return calls_by_chance(me) if me.policy == RANDOM else wants_grand(table, me)


@lean
def calls_before_exchange(table: Table, me: Player) -> bool:
    if not may_call(table, me.seat):
        return False
    if me.policy == RANDOM and _calls_at_will(me):
        return calls_by_chance(me)
    return bool(me.orders == TICHU_BEFORE_EXCHANGE)


@pasted
def _calls_at_will(me: Player) -> bool:
    return bool(me.orders == FREELY or me.orders == NO_GRAND_ORDER)


@lean
def pick_gifts(table: Table, me: Player) -> None:
    if me.policy == RANDOM:
        random_gifts(me)
    else:
        choose_gifts(table, me)


@pasted
def pick_move(table: Table, me: Player) -> int:
    """One of the listed moves for the seat on turn, or `TICHU` to call first."""
    could_call = table.played_by[me.seat] == 0 and _calls_at_will(me) and may_call(table, me.seat)
    if me.policy == RANDOM and could_call and calls_by_chance(me):
        return TICHU
    if me.options == 1:
        move = me.moves[0]
    elif me.policy == RANDOM:
        move = me.moves[roll(me, me.options)]
    elif me.resolve != NO_MOVE:
        move = me.resolve
    else:
        move = PASS if leaves_to_partner(table, me) else best_move(table, me)
    return TICHU if could_call and me.policy != RANDOM and move > 0 and wants_tichu(table, me, move) else move


@lean
def pick_bomb(table: Table, me: Player) -> int:
    """One of the listed bombs for a seat out of turn, or `NO_MOVE` to hold back."""
    if me.policy == RANDOM:
        index = roll(me, me.options + 1)
        return me.moves[index] if index < me.options else NO_MOVE
    return best_move(table, me) if (me.seat ^ table.owner) & 1 else NO_MOVE


@lean
def pick_wish(table: Table, me: Player, play: int) -> int:
    return random_wish(table, me) if me.policy == RANDOM else best_wish(table, me, play)
