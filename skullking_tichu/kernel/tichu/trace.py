"""A record of play for the audit: events of five numbers each. Row 0 counts the rows, even those that did not fit."""

import numpy as np

from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.legality import may_call
from skullking_tichu.kernel.tichu.moves import cards_for
from skullking_tichu.kernel.tichu.state import SEATS, Numbers, Player, PublicState

WIDTH = 5

DEALT = 1  # seat, first eight cards, all fourteen
WAITING = 2  # the seat on turn, the seats that may call as bits, the open wish
OFFERED = 3  # seat, move, cards, the wishes allowed with it as bits
MOVED = 4  # seat, move, cards, wish
EXCHANGED = 5  # seat, and its cards for the three seats after it


def no_trace() -> Numbers:
    return np.zeros((0, WIDTH), np.int64)


@hot
def is_tracing(trace: Numbers) -> bool:
    return len(trace) > 0


@hot
def trace_event(trace: Numbers, event: int, seat: int, first: int, second: int, third: int) -> None:
    if is_tracing(trace):
        _append(trace, event, seat, first, second, third)


@helper
def _append(trace: Numbers, event: int, seat: int, first: int, second: int, third: int) -> None:
    trace[0, 0] += 1
    row = trace[0, 0]
    if row < len(trace):
        trace[row, 0], trace[row, 1], trace[row, 2], trace[row, 3], trace[row, 4] = event, seat, first, second, third


@helper
def trace_waiting(trace: Numbers, table: PublicState) -> None:
    callers = 0
    for seat in range(SEATS):
        callers |= may_call(table, seat) << seat
    trace_event(trace, WAITING, table.turn, callers, table.wish, 0)


@helper
def trace_offers(trace: Numbers, me: Player, wishes: int) -> None:
    for index in range(me.options):
        move = me.moves[index]
        trace_event(trace, OFFERED, me.seat, move, cards_for(me.hand, move) if move > 0 else 0, wishes)
