"""A seat's choices in the kernel's terms, ready to be played out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from skullking_tichu import tichu
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.playouts import Assumptions, unused_network
from skullking_tichu.engines.tichu.codec import BIT_OF, move_of
from skullking_tichu.engines.tichu.leanings import challengers_of, leanings_of
from skullking_tichu.engines.tichu.players import kernel_position, phase_of, session_for
from skullking_tichu.kernel.records import blank, blanks
from skullking_tichu.kernel.tichu.moves import NO_MOVE
from skullking_tichu.kernel.tichu.players.playouts import CHOICE_WIDTH, NO_TICHU, SCORES, Fact, PlayoutBuffers, play_out
from skullking_tichu.kernel.tichu.players.sampling import EXCHANGED_PHASE
from skullking_tichu.kernel.tichu.state import NEVER, PLAY_PHASE, SEATS, Player, PublicState
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.kernel.tichu.turns import HAND_SIZE

LIKELIHOODS = [
    (3.0, 0.0, 0.0),  # Grand Tichu, by the first eight cards
    (2.28, -0.09, -5.0),  # Grand Tichu, by the whole hand
    (0.4, 4.0, -1.5),  # Tichu
    (0.45, 1.85, -1.4),  # the Tichu that a seat did not call
    (-0.9, 0.24, -1.3),  # a partner that has parted with a good card
]
"""See `sampling.HiddenCards`. They are set so that playouts give a caller the lead that it really gets."""


@dataclass(frozen=True, slots=True)
class NoTichu:
    """The choice to make no call in this round."""

    def __str__(self) -> str:
        return "wait"


Choice: TypeAlias = tichu.Action | NoTichu | None


class TichuPlayouts:
    facts: Sequence[str] = tuple(fact.name.lower() for fact in Fact)

    def __init__(self, plan: Plan, view: tichu.View, choices: Sequence[Choice], assumed: Assumptions) -> None:
        known, seated = kernel_position(plan, plan.policies[view.seat], view), session_for(plan)
        table, me, players, room = known.table, known.players[view.seat], seated.players, blank(PlayoutBuffers)
        phase = EXCHANGED_PHASE if assumed.exchanged else phase_of(view)
        room.guess.likelihoods[:], room.guess.challengers = LIKELIHOODS, challengers_of(view)
        if phase == PLAY_PHASE and _hands_are_whole(table):
            room.trades.wanted, room.trades.leanings[:] = 1, leanings_of(view)
        for seat in range(SEATS):
            if view.played[seat]:
                players[seat].orders = NEVER
        mine = players[view.seat]
        mine.gifts[:], mine.received, players[view.seat ^ 2].received = me.gifts, me.received, me.gifts[2]
        for giver, card in view.received:
            players[giver].gifts[(view.seat - giver) % SEATS] = BIT_OF[card]
        rows = [_row_of(view, me, table.top, choice, assumed) for choice in choices]
        self._choices = np.array(rows, np.int64).reshape(-1, CHOICE_WIDTH)
        self.players = players
        """They hold the hands of the last deal that was played out."""
        self._position = table, me, players, phase, sum(1 << seat for seat in view.waiting)
        self._buffers = (
            unused_network() if seated.policy is None else seated.policy,
            room,
            blanks(Player, SEATS),
            no_trace(),
        )

    def __call__(self, seed: int, first: int, count: int, among: Sequence[int]) -> Rows:
        outcomes = np.empty((count, len(among), SCORES + 2), np.int64)
        play_out(*self._position, *self._buffers, seed, first, self._choices[list(among)], outcomes)
        return outcomes


def _hands_are_whole(table: PublicState) -> bool:
    """A setup of short hands leaves cards out of play, which no trade would bring in."""
    return all(table.sizes[seat] + int(table.played_by[seat]).bit_count() == HAND_SIZE for seat in range(SEATS))


def _row_of(view: tichu.View, me: Player, top: int, choice: Choice, assumed: Assumptions) -> tuple[int, ...]:
    if isinstance(choice, NoTichu):
        return NO_TICHU, 0, 0, 0
    if isinstance(choice, tichu.Play | tichu.Exchange) and not set(choice.cards) <= set(view.hand):
        raise SktError(Text(f"'{choice}' is not a move here.", f"지금 할 수 없는 행동입니다: '{choice}'."))
    if isinstance(choice, tichu.Exchange):
        return NO_MOVE, *map(BIT_OF.__getitem__, choice.cards)
    move, cards, wish = (NO_MOVE, 0, 0) if choice is None else move_of(view.seat, choice, top)
    if phase_of(view) != PLAY_PHASE:
        return move, *(me.gifts[step] for step in range(1, SEATS))
    waits = choice is None and view.seat != view.turn
    return move, cards, wish, waits or (isinstance(choice, tichu.Pass) and not assumed.may_bomb_later)
