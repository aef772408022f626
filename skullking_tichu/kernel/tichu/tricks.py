"""What a move does to the table."""

from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import SUITED, points_of
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    DOG_LEAD,
    DRAGON_SINGLE,
    GIVE_TO_NEXT,
    GIVE_TO_PREVIOUS,
    PAIR,
    PASS,
    TICHU,
    has_rank,
    is_bomb,
    kind_of,
    length_of,
    rank_of,
)
from skullking_tichu.kernel.tichu.state import NOBODY, SEATS, TICHU_CALL, PublicState


@helper
def clear_table(table: PublicState) -> None:
    table.top = table.trick_points = table.played = table.gone = 0
    table.over = False
    table.wish = table.wished = table.misses = 0
    table.turn = table.owner = table.opener = table.first_out = NOBODY
    for seat in range(SEATS):
        table.sizes[seat] = 14
        table.calls[seat] = table.places[seat] = table.points[seat] = table.played_by[seat] = table.bombs[seat] = 0
        table.passed[seat] = 0
        for kind in range(8):
            table.leads[seat, kind] = 0


@hot
def apply_move(table: PublicState, seat: int, move: int, cards: int, wish: int) -> None:
    """It needs nothing hidden, so a view's history rebuilds the same table."""
    if table.wish and _misses_wish(table, seat, move):
        index = table.misses
        table.miss_seat[index], table.miss_top[index], table.miss_played[index] = seat, table.top, table.played_by[seat]
        table.misses += 1
    if move == PASS:
        _pass_turn(table)
    elif move > 0:
        _play_cards(table, seat, move, cards)
        if wish:
            table.wish = table.wished = wish
    elif move == TICHU:
        table.calls[seat] = TICHU_CALL
    else:
        _close_trick(table, move)


@hot
def note_pass(table: PublicState, seat: int, move: int) -> None:
    """Before `apply_move`, where `learned` plays: a pass tells what a seat could not beat, or would not.

    A single is bit `rank`, a pair `16 + rank`, and a longer play `32 + 2 * kind`, or the next bit if it is a high one.
    """
    if (move == PASS) & ((seat ^ table.owner) & 1 == 1):
        kind, rank = kind_of(table.top), rank_of(table.top)
        table.passed[seat] |= 1 << (16 * (kind - 1) + rank if kind <= PAIR else 32 + 2 * kind + (rank > 9))


@hot
def _misses_wish(table: PublicState, seat: int, move: int) -> bool:
    """Whether a move shows that its player cannot meet the wish."""
    if move <= 0:
        return move == PASS
    unbound = table.bomb_dodges_wish != 0 or seat != table.turn or seat == table.owner
    return not (is_bomb(move) and table.top != 0 and unbound) and not has_rank(move, table.wish)


@hot
def _play_cards(table: PublicState, seat: int, play: int, cards: int) -> None:
    kind = kind_of(play)
    table.leads[seat, kind - 1] += table.top == 0
    table.bombs[seat] += kind == BOMB
    table.played |= cards
    table.played_by[seat] |= cards
    table.sizes[seat] -= length_of(play)
    table.trick_points += points_of(cards)
    if cards & SUITED & 15 << 4 * table.wish:
        table.wish = 0
    if table.sizes[seat] == 0:
        _go_out(table, seat)
    if kind == DOG_LEAD:
        returns = table.dog_returns and table.gone == 2 and table.sizes[seat] != 0
        table.turn = seat if returns else _first_with_cards(table, seat ^ 2)
        return
    table.top, table.owner = play, seat
    table.turn = seat if table.over else _first_with_cards(table, seat + 1 & 3)


@hot
def _go_out(table: PublicState, seat: int) -> None:
    table.gone += 1
    table.places[seat] = table.gone
    if table.gone == 1:
        table.first_out = seat
    table.over = table.gone == 3 or is_double_victory(table)


@hot
def is_double_victory(table: PublicState) -> bool:
    return table.gone == 2 and table.places[table.first_out ^ 2] == 2


@hot
def _first_with_cards(table: PublicState, seat: int) -> int:
    while table.sizes[seat] == 0:
        seat = seat + 1 & 3
    return seat


@hot
def _pass_turn(table: PublicState) -> None:
    """The turn stops at the trick's winner, even one who is out."""
    seat = table.turn + 1 & 3
    while (table.sizes[seat] == 0) & (seat != table.owner):
        seat = seat + 1 & 3
    table.turn = seat


@hot
def _close_trick(table: PublicState, move: int) -> None:
    taker = table.owner + (move == GIVE_TO_NEXT) - (move == GIVE_TO_PREVIOUS) & 3
    table.points[taker] += table.trick_points
    table.top = table.trick_points = 0
    table.turn = _first_with_cards(table, table.owner)


@hot
def is_playing(table: PublicState) -> bool:
    """After the last card, only a trick won by the third player's Dragon needs a decision."""
    return not table.over or (table.top == DRAGON_SINGLE and table.gone == 3)
