"""The `search` player: try the likeliest moves on the same sampled deals, and play each out with `heuristic`."""

from typing import NamedTuple

import numpy as np

from skullking_tichu.kernel.jit import compiled, hot
from skullking_tichu.kernel.records import Array, blanks
from skullking_tichu.kernel.tichu.players.heuristic import UNTHINKABLE, best_move, best_option
from skullking_tichu.kernel.tichu.players.sampling import sample_hands
from skullking_tichu.kernel.tichu.scoring import score_round
from skullking_tichu.kernel.tichu.state import (
    HEURISTIC,
    SEATS,
    Numbers,
    Player,
    Players,
    PublicState,
    new_players,
)
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.kernel.tichu.turns import DECK_SIZE, play_tricks, prepare_players

DEFAULT_BUDGET = 300
"""Playouts for one decision."""

_MOST_CANDIDATES = 6
_STAGES = 3  # after each, the worse half of the candidates is dropped
_TRUST = 700.0
"""A unit of the heuristic's merit counts as one playout that scored this many points."""


class RolloutBuffers(NamedTuple):
    """Room for playouts. None of the real hands is ever put here but the searcher's own."""

    tables: Array[PublicState]
    players: Players
    pile: Numbers
    hands: Numbers
    candidates: Numbers
    totals: Array[float]
    no_trace: Numbers


def new_rollout_buffers(orders: int, policy: int = HEURISTIC) -> RolloutBuffers:
    return RolloutBuffers(
        blanks(PublicState, 1),
        new_players([policy] * SEATS, orders),
        np.zeros(DECK_SIZE, np.int64),
        np.zeros(SEATS, np.int64),
        np.zeros(_MOST_CANDIDATES, np.int64),
        np.zeros(_MOST_CANDIDATES),
        no_trace(),
    )


@compiled
def search_move(table: PublicState, me: Player, room: RolloutBuffers) -> int:
    """The best of the listed moves for the seat on turn."""
    prepare_players(room.players)
    count = _shortlist(table, me, room)
    for stage in range(_STAGES):
        if count == 1:
            break
        for _ in range(max(me.budget // (_STAGES * count), stage == 0)):
            sample_hands(table, me, room.players, room.pile)
            for seat in range(SEATS):
                room.hands[seat] = room.players[seat].hand
            for index in range(count):
                room.totals[index] += _play_out(table, me, room, room.candidates[index])
        _sort(room, count)
        count = max(count + 1 >> 1, 2)
    return room.candidates[0]


@hot
def _shortlist(table: PublicState, me: Player, room: RolloutBuffers) -> int:
    best_move(table, me)
    count = 0
    while count < _MOST_CANDIDATES:
        best = best_option(me)
        if me.merits[best] <= UNTHINKABLE:
            break
        room.candidates[count], room.totals[count] = me.moves[best], me.merits[best] * _TRUST
        me.merits[best] = UNTHINKABLE
        count += 1
    return count


@hot
def _play_out(table: PublicState, me: Player, room: RolloutBuffers, move: int) -> int:
    """The round's score for the searcher's team, less that of the other."""
    room.tables[0] = table
    imagined = room.tables[0]
    for seat in range(SEATS):
        room.players[seat].hand = room.hands[seat]
        room.players[seat].gifts[1] = me.gifts[1] if seat == me.seat else 0
    room.players[me.seat].resolve = move
    play_tricks(imagined, room.players, True, None, room.no_trace)
    score_round(imagined, room.players)
    return imagined.scores[me.seat & 1] - imagined.scores[me.seat + 1 & 1]


@hot
def _sort(room: RolloutBuffers, count: int) -> None:
    candidates, totals = room.candidates, room.totals
    for end in range(1, count):
        for index in range(end, 0, -1):
            if totals[index] > totals[index - 1]:
                totals[index], totals[index - 1] = totals[index - 1], totals[index]
                candidates[index], candidates[index - 1] = candidates[index - 1], candidates[index]
