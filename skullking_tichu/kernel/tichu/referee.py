# mypy: warn-return-any=False
"""What a move does to the table, and what a round scores."""

from skullking_tichu.kernel.tichu.cards import SUITED, points_of
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    DOG_LEAD,
    DRAGON_SINGLE,
    GIVE_TO_NEXT,
    GIVE_TO_PREVIOUS,
    PASS,
    TICHU,
    has_rank,
    is_bomb,
    kind_of,
    length_of,
)
from skullking_tichu.kernel.tichu.state import NOBODY, SEATS, TICHU_CALL, Players, Table

_DOUBLE_VICTORY = 200
_CALL_STAKE = 100


@lean
def clear_table(table: Table) -> None:
    table.top = table.trick_points = table.played = table.over = table.gone = 0
    table.wish = table.wished = table.misses = 0
    table.turn = table.owner = table.opener = table.first_out = NOBODY
    for seat in range(SEATS):
        table.sizes[seat] = 14
        table.calls[seat] = table.places[seat] = table.points[seat] = table.played_by[seat] = table.bombs[seat] = 0
        for kind in range(8):
            table.leads[seat, kind] = 0


@pasted
def apply_move(table: Table, seat: int, move: int, cards: int, wish: int) -> None:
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


@pasted
def _misses_wish(table: Table, seat: int, move: int) -> bool:
    """Whether a move shows that its player cannot meet the wish."""
    if move <= 0:
        return move == PASS
    unbound = table.bomb_dodges_wish != 0 or seat != table.turn or seat == table.owner
    return not (is_bomb(move) and table.top != 0 and unbound) and not has_rank(move, table.wish)


@pasted
def _play_cards(table: Table, seat: int, play: int, cards: int) -> None:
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
        table.turn = _first_with_cards(table, seat ^ 2)
        return
    table.top, table.owner = play, seat
    table.turn = seat if table.over else _first_with_cards(table, seat + 1 & 3)


@pasted
def _go_out(table: Table, seat: int) -> None:
    table.gone += 1
    table.places[seat] = table.gone
    if table.gone == 1:
        table.first_out = seat
    table.over = table.gone == 3 or is_double_victory(table)


@pasted
def is_double_victory(table: Table) -> bool:
    return table.gone == 2 and table.places[table.first_out ^ 2] == 2


@pasted
def _first_with_cards(table: Table, seat: int) -> int:
    while table.sizes[seat] == 0:
        seat = seat + 1 & 3
    return seat


@pasted
def _pass_turn(table: Table) -> None:
    """The turn stops at the trick's winner, even one who is out."""
    seat = table.turn + 1 & 3
    while (table.sizes[seat] == 0) & (seat != table.owner):
        seat = seat + 1 & 3
    table.turn = seat


@pasted
def _close_trick(table: Table, move: int) -> None:
    taker = table.owner + (move == GIVE_TO_NEXT) - (move == GIVE_TO_PREVIOUS) & 3
    table.points[taker] += table.trick_points
    table.top = table.trick_points = 0
    table.turn = _first_with_cards(table, table.owner)


@pasted
def is_playing(table: Table) -> bool:
    """After the last card, only a trick won by the third player's Dragon needs a decision."""
    return not table.over or (table.top == DRAGON_SINGLE and table.gone == 3)


@lean
def score_round(table: Table, players: Players) -> None:
    table.card_scores[0] = table.card_scores[1] = 0
    if is_double_victory(table):
        table.card_scores[table.first_out & 1] = _DOUBLE_VICTORY
    else:
        table.card_scores[table.owner & 1] = table.trick_points
        for seat in range(SEATS):
            table.card_scores[(seat if table.places[seat] else table.first_out) & 1] += table.points[seat]
            table.card_scores[seat + 1 & 1] += points_of(players[seat].hand)
    table.scores[0], table.scores[1] = table.card_scores[0], table.card_scores[1]
    for seat in range(SEATS):
        stake = _CALL_STAKE * table.calls[seat]
        table.scores[seat & 1] += stake if seat == table.first_out else -stake


@pasted
def is_game_over(table: Table, total: int, other_total: int) -> bool:
    best = max(total, other_total)
    reached = best >= table.target if table.exact_target_wins else best > table.target
    return bool(reached and (total != other_total or table.tie_is_draw))
