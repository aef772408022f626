"""Run the kernel for a plan."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from skullking_tichu.kernel.rows import TichuColumn
from skullking_tichu.kernel.tichu.games import STACK_WIDTH, play_games
from skullking_tichu.kernel.tichu.opening import DECK_SIZE
from skullking_tichu.kernel.tichu.search import DEFAULT_BUDGET, Imagination, new_imagination
from skullking_tichu.kernel.tichu.state import (
    FREELY,
    HEURISTIC,
    NEVER,
    RANDOM,
    SEARCH,
    SEATS,
    Numbers,
    Players,
    new_players,
    new_tables,
)
from skullking_tichu.kernel.tichu.trace import WIDTH
from skullking_tichu.kernel.tichu.weights import fitted
from skullking_tichu.simulation.engine import Rows
from skullking_tichu.simulation.plan import Plan

POLICIES = {"random": RANDOM, "heuristic": HEURISTIC, "search": SEARCH}

_USUAL_ROUNDS = 12
_USUAL_EVENTS = 800  # in a round


def no_trace() -> Numbers:
    return np.zeros((0, WIDTH), np.int64)


def seat_players(plan: Plan, policies: tuple[str, ...]) -> Players:
    budget = min(plan.budget or DEFAULT_BUDGET, 2**62)
    return new_players([POLICIES[policy] for policy in policies], fitted(), _orders(plan), budget)


def imagination_for(plan: Plan) -> Imagination:
    return new_imagination(fitted(), _orders(plan))


def _orders(plan: Plan) -> int:
    return FREELY if plan.calls else NEVER


@dataclass
class Sitting:
    """A plan's players at their table. Fitting and tests change `players` or stack the first deals before playing."""

    plan: Plan
    stacked: Numbers = field(default_factory=lambda: np.zeros((0, SEATS, STACK_WIDTH), np.int64))

    def __post_init__(self) -> None:
        self.players = seat_players(self.plan, self.plan.policies)
        self._table = new_tables(self.plan.rules)[0]
        self._room = imagination_for(self.plan) if "search" in self.plan.policies else None
        self._pile = np.zeros(DECK_SIZE, np.int64)

    def play(self, first: int, count: int) -> Rows:
        parts = []
        rounds = count if self.plan.single_round else _USUAL_ROUNDS * (count + 2)
        while True:
            games, rows = self._fill(first, count, rounds, no_trace())
            parts.append(rows)
            first, count = first + games, count - games
            if count == 0:
                return parts[0] if len(parts) == 1 else np.concatenate(parts)
            rounds = _USUAL_ROUNDS * (count + 2) if games else 2 * rounds

    def trace(self, index: int) -> tuple[Rows, list[Any]]:
        """One game's rows and its events."""
        rounds = 1 if self.plan.single_round else 2 * _USUAL_ROUNDS
        while True:
            trace = np.empty((_USUAL_EVENTS * (rounds + 2), WIDTH), np.int64)
            trace[0] = 0
            games, rows = self._fill(index, 1, rounds, trace)
            if games and trace[0, 0] < len(trace):
                return rows, trace[1 : trace[0, 0] + 1].tolist()
            rounds *= 2

    def _fill(self, first: int, count: int, rounds: int, trace: Numbers) -> tuple[int, Rows]:
        rows = np.empty((SEATS * rounds, len(TichuColumn)), np.int64)
        table = (self._table, self.players, self._room)
        which = (self.plan.seed, first, count, self.plan.single_round or 0)
        games, written = play_games(*table, *which, self.stacked, self._pile, rows, trace)
        return games, rows[:written]
