"""Rebuild the table from what a player has seen, for games that run on the specification."""

from skullking_tichu.kernel.tichu.appraisal import prepare_parts
from skullking_tichu.kernel.tichu.choices import pick_bomb, pick_move
from skullking_tichu.kernel.tichu.jit import lean
from skullking_tichu.kernel.tichu.legal import list_bombs, list_moves
from skullking_tichu.kernel.tichu.moves import NO_MOVE
from skullking_tichu.kernel.tichu.referee import apply_move, clear_table
from skullking_tichu.kernel.tichu.state import Numbers, Player, Table


@lean
def recall(table: Table, me: Player, opener: int, moves: Numbers) -> None:
    """`moves` has a row for each move since the first lead: seat, move, cards and wish."""
    prepare_parts(me)
    clear_table(table)
    table.turn = table.opener = opener
    for index in range(len(moves)):
        apply_move(table, moves[index, 0], moves[index, 1], moves[index, 2], moves[index, 3])


@lean
def list_options(table: Table, me: Player) -> None:
    if me.seat == table.turn:
        list_moves(table, me, True)
    else:
        list_bombs(table, me)


@lean
def pick_option(table: Table, me: Player) -> int:
    if me.seat == table.turn:
        return pick_move(table, me)
    return pick_bomb(table, me) if me.options else NO_MOVE
