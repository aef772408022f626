"""The loop that plays tricks: in every simulated game, every audit and every playout."""

from skullking_tichu.kernel.bits import lowest_bit
from skullking_tichu.kernel.tichu.cards import MAHJONG, holds_bomb
from skullking_tichu.kernel.tichu.choices import pick_bomb, pick_move, pick_wish
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.legal import list_bombs, list_moves, wishes_allowed
from skullking_tichu.kernel.tichu.moves import NO_MOVE, TICHU, cards_for, is_bomb
from skullking_tichu.kernel.tichu.referee import apply_move, is_playing
from skullking_tichu.kernel.tichu.state import SEARCH, SEATS, Numbers, Player, Players, Table
from skullking_tichu.kernel.tichu.trace import MOVED, is_tracing, note, note_offers, note_waiting


@lean
def play_tricks(table: Table, players: Players, trace: Numbers) -> bool:
    """Play to the end of the round, or stop with True where the seat on turn must search among its listed moves."""
    bombers = 0
    for seat in range(SEATS):
        bombers |= holds_bomb(players[seat].hand) << seat
    while is_playing(table):
        me = players[table.turn]
        list_moves(table, me, bombers >> me.seat & 1 != 0)
        if me.policy == SEARCH and me.options > 1 and me.resolve == NO_MOVE:
            return True
        if is_tracing(trace):
            note_waiting(trace, table)
            note_offers(trace, me, wishes_allowed(table))
        seat, move = me.seat, pick_move(table, me)
        if bombers & ~(1 << seat) and table.top:
            seat, move = _offer_bombs(table, players, bombers, move, trace)
        if move != TICHU:
            me.resolve = NO_MOVE
        me = players[seat]
        _perform(table, me, move, trace)
        if bombers >> me.seat & 1 and not holds_bomb(me.hand):
            bombers ^= 1 << me.seat
    return False


@lean
def _offer_bombs(table: Table, players: Players, bombers: int, move: int, trace: Numbers) -> tuple[int, int]:
    """Who acts, and how. Any bomb comes before the move of the seat on turn, and bombs go in turn order from it."""
    actor = table.turn
    others = (bombers | bombers << SEATS) >> table.turn & 0b1110
    while others:
        me = players[table.turn + lowest_bit(others) & 3]
        others &= others - 1
        list_bombs(table, me)
        if is_tracing(trace):
            note_offers(trace, me, 0)
        if me.options and not is_bomb(move):
            bomb = pick_bomb(table, me)
            if bomb != NO_MOVE:
                actor, move = me.seat, bomb
    return actor, move


@pasted
def _perform(table: Table, me: Player, move: int, trace: Numbers) -> None:
    cards = wish = 0
    if move > 0:
        cards = cards_for(me.hand, move)
        me.hand ^= cards
        if cards & MAHJONG:
            wish = pick_wish(table, me, move)
    apply_move(table, me.seat, move, cards, wish)
    note(trace, MOVED, me.seat, move, cards, wish)
