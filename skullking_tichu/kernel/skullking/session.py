"""The Python side of the loop: it owns the records, makes room for rows and fetches the answers of an `Ask`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.rows import SkullKingColumn
from skullking_tichu.kernel.skullking import games
from skullking_tichu.kernel.skullking.cards import NUMBER_BIT, SPECIAL_BIT
from skullking_tichu.kernel.skullking.players import learned
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.state import (
    ASKED,
    GHOST,
    HEURISTIC,
    BatchProgress,
    Hand,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)
from skullking_tichu.kernel.streams import open_stream

Ask: TypeAlias = Callable[[PublicState, Hand, int], int]
"""A player outside the loop: from the table, a hand and a random stream to a choice."""


class Session:
    """Games at one table, from one seed, in one thread. A policy is the code of a player in the loop, or an `Ask`."""

    def __init__(
        self,
        setup: Setup,
        weights: Weights,
        policies: Sequence[int | Ask],
        seed: int,
        single_round: int | None = None,
        network: Network | None = None,
    ) -> None:
        self.setup, self.weights, self.policies, self.network = setup, weights, policies, network
        self.run, self.table, self.dealer, self.trace = (
            blank(BatchProgress),
            blank(PublicState),
            blank(HiddenState),
            blank(Trace),
        )
        self.run.seed = seed
        self.run.single_round = single_round or 0
        self.run.round_number = single_round or 1
        for seat, policy in enumerate(policies):
            self.dealer.policies[seat] = policy if isinstance(policy, int) else ASKED
        if setup.ghost:
            self.dealer.policies[setup.people] = GHOST
        self.seated_weights = weights if HEURISTIC in policies else None  # without them, `heuristic` is not compiled
        self._loop: Callable[..., int] = games.play_games
        if network is not None:
            self._loop = partial(learned.play_learned_games, network, blank(learned.PolicyBuffers))
        self._rows = np.empty((0, len(SkullKingColumn)), np.int64)

    @property
    def rows(self) -> NDArray[np.int64]:
        return self._rows[: self.run.rows]

    def stack(self, order: Sequence[int]) -> None:
        """Deal every round from this order of the whole deck."""
        self.run.stacked = True
        self.run.stack[: len(order)] = order

    def play(self, first: int, count: int) -> NDArray[np.int64]:
        self._begin(first, count)
        self._go_on()
        return self.rows

    def traces(self, first: int, count: int) -> Iterator[NDArray[np.int64]]:
        """Play as `play` does, and give each round's entries, with `TRACE_COLUMNS`."""
        self._begin(first, count)
        self.trace.on = True
        while self._go_on() == games.TRACED_ROUND:
            yield np.array(self.trace.entries[: self.trace.length])

    def deal(self, game: int, round_number: int) -> list[int]:
        """The deck's order in that round."""
        self.run.game, self.run.round_number = game, round_number
        games.deal_round(self.setup, self.run, self.table, self.dealer)
        order: list[int] = np.asarray(self.dealer.order[: self.setup.deck_size]).tolist()
        return order

    def _begin(self, first: int, count: int) -> None:
        self.run.game, self.run.end, self.run.rows = first, first + count, 0
        rounds = 1 if self.run.single_round else self.setup.rounds
        self._rows = np.empty((count * rounds * self.setup.people, len(SkullKingColumn)), np.int64)

    def _go_on(self) -> int:
        records = self.setup, self.seated_weights, self.run, self.table, self.dealer, self.trace
        while True:
            stop = self._loop(*records, self._rows)
            if stop == games.NEEDS_ANSWER:
                self.dealer.answer = self._ask()
            elif stop == games.NEEDS_ROOM:
                more = np.empty((len(self._rows) // 8 + self.setup.people, len(SkullKingColumn)), np.int64)
                self._rows = np.concatenate([self._rows, more])
            else:
                return stop

    def _ask(self) -> int:
        run, table = self.run, self.table
        ask = self.policies[table.turn]
        assert not isinstance(ask, int)
        stream = open_stream(run.seed, run.game, 3 * run.round_number + games.SEARCHING)
        return ask(table, self._hand_of(table.turn), open_stream(stream, table.laid, 8 * table.phase + table.turn))

    def _hand_of(self, seat: int) -> Hand:
        hand, table, dealer = blank(Hand), self.table, self.dealer
        hand.numbers, hand.specials = dealer.numbers[seat], dealer.specials[seat]
        if table.drawer == seat:
            hand.discarded_numbers, hand.discarded_specials = dealer.discarded_numbers, dealer.discarded_specials
        if table.peeker == seat:
            gone = table.drawn if table.drawn_after < table.peeked_after else 0
            undealt = dealer.order[self.setup.seats * table.cards + gone : self.setup.deck_size]
            hand.peeked_numbers, hand.peeked_specials = NUMBER_BIT[undealt].sum(), SPECIAL_BIT[undealt].sum()
        return hand
