"""The kernel as Python calls it: whole games, one deal, or one decision for a game that runs on the specification."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.jit import compiled
from skullking_tichu.kernel.network import LOGIT, Network
from skullking_tichu.kernel.rows import TichuColumn
from skullking_tichu.kernel.tichu.cards import MAHJONG
from skullking_tichu.kernel.tichu.games import STACK_WIDTH, play_games, play_random_games
from skullking_tichu.kernel.tichu.legality import list_bombs, list_moves
from skullking_tichu.kernel.tichu.moves import GRAND, NO_GRAND, NO_MOVE, TICHU, cards_for
from skullking_tichu.kernel.tichu.players.choices import (
    calls_before_exchange,
    calls_grand,
    pick_bomb,
    pick_gifts,
    pick_move,
    pick_wish,
)
from skullking_tichu.kernel.tichu.players.heuristic import best_move
from skullking_tichu.kernel.tichu.players.learned import Policy, best_choice, offer_moves
from skullking_tichu.kernel.tichu.players.opening import best_gift
from skullking_tichu.kernel.tichu.players.strength import prepare_parts
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
    GRAND_PHASE,
    LEARNED,
    RANDOM,
    SEATS,
    Numbers,
    Player,
    Players,
    PublicState,
    new_players,
    new_table,
)
from skullking_tichu.kernel.tichu.trace import WIDTH, no_trace
from skullking_tichu.kernel.tichu.tricks import apply_move, note_pass
from skullking_tichu.kernel.tichu.turns import DECK_SIZE, deal, open_streams

_USUAL_ROUNDS = 12
_USUAL_EVENTS = 800  # in a round


class Session:
    """Players at their table. Fitting and tests change `players`, or stack the first deals, before playing."""

    def __init__(
        self,
        rules: object,
        policies: Sequence[int],
        orders: int,
        seed: int,
        single_round: int,
        network: Network | None = None,
    ) -> None:
        self.seed, self.single_round = seed, single_round
        self.table, self.players = new_table(rules), new_players(policies, orders)
        self.policy = network
        self.all_random = set(policies) == {RANDOM}
        self.pile = np.zeros(DECK_SIZE, np.int64)
        self.stacked = np.zeros((0, SEATS, STACK_WIDTH), np.int64)

    def play(self, first: int, count: int) -> NDArray[np.int64]:
        parts = []
        rounds = count if self.single_round else _USUAL_ROUNDS * (count + 2)
        while True:
            games, rows = self._fill(first, count, rounds, no_trace())
            parts.append(rows)
            first, count = first + games, count - games
            if count == 0:
                return parts[0] if len(parts) == 1 else np.concatenate(parts)
            rounds = _USUAL_ROUNDS * (count + 2) if games else 2 * rounds

    def trace(self, index: int) -> tuple[NDArray[np.int64], list[list[int]]]:
        """One game's rows and its events."""
        rows, events = self.traced(index)
        return rows, events.tolist()

    def traced(self, index: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        rounds = 1 if self.single_round else 2 * _USUAL_ROUNDS
        while True:
            trace = np.empty((_USUAL_EVENTS * (rounds + 2), WIDTH), np.int64)
            trace[0] = 0
            games, rows = self._fill(index, 1, rounds, trace)
            if games and trace[0, 0] < len(trace):
                return rows, trace[1 : trace[0, 0] + 1]
            rounds *= 2

    def deal(self, index: int, round: int) -> list[tuple[int, int]]:
        """Each seat's first eight cards and its whole hand."""
        _deal_round(self.players, self.seed, index, round, self.pile)
        return [(int(self.players[seat].first_cards), int(self.players[seat].dealt)) for seat in range(SEATS)]

    def _fill(self, first: int, count: int, rounds: int, trace: Numbers) -> tuple[int, NDArray[np.int64]]:
        rows = np.empty((SEATS * rounds, len(TichuColumn)), np.int64)
        rest = self.seed, first, count, self.single_round, self.stacked, self.pile, rows, trace
        if self.all_random:
            games, written = play_random_games(self.table, self.players, *rest)
        else:
            games, written = play_games(self.table, self.players, True, self.policy, *rest)
        return games, rows[:written]


@compiled
def _deal_round(players: Players, seed: int, game: int, round: int, pile: Numbers) -> None:
    deal(players, open_streams(players, seed, game, round), pile)


@compiled
def replay_moves(table: PublicState, me: Player, moves: Numbers) -> None:
    """Bring the table up to date from a row for each move since a lead: seat, move, cards and wish."""
    prepare_parts(me)
    for index in range(len(moves)):
        note_pass(table, moves[index, 0], moves[index, 1])
        apply_move(table, moves[index, 0], moves[index, 1], moves[index, 2], moves[index, 3])


@compiled
def rate_gifts(table: PublicState, me: Player, step: int) -> None:
    """List the hand's cards with the heuristic's merit of each, as a gift for the seat `step` places on."""
    best_gift(table, me, me.hand, step)


@compiled
def rate_moves(table: PublicState, me: Player, policy: Policy | None) -> None:
    """List the seat's moves in play, with its player's merit of each. For `learned` that is the logit."""
    if me.seat == table.turn:
        list_moves(table, me, True)
    else:
        list_bombs(table, me)
    best_move(table, me)
    if policy is not None and me.policy == LEARNED:
        offer_moves(table, me)
        best_choice(table, me, policy)
        for index in range(me.options):
            me.merits[index] = me.decision.scores[me.decision.count - me.options + index] / LOGIT


@compiled
def choose_alone(table: PublicState, me: Player, policy: Policy | None, phase: int) -> tuple[int, int, int]:
    """One seat's move, its cards and its wish. `NO_MOVE` holds back a bomb, or leaves an exchange in `me.gifts`."""
    if phase == GRAND_PHASE:
        return GRAND if calls_grand(table, me, True, policy) else NO_GRAND, 0, 0
    if phase == EXCHANGE_PHASE:
        if calls_before_exchange(table, me, policy):
            return TICHU, 0, 0
        pick_gifts(table, me, True, policy)
        return NO_MOVE, 0, 0
    if me.seat == table.turn:
        list_moves(table, me, True)
        move = pick_move(table, me, True, policy)
    else:
        list_bombs(table, me)
        move = pick_bomb(table, me, True, policy) if me.options else NO_MOVE
    cards = cards_for(me.hand, move) if move > 0 else 0
    return move, cards, pick_wish(table, me, True, policy, move, cards) if cards & MAHJONG else 0
