"""Choose moves that bring up what a series of rounds has seldom had."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.game import AnyGame

_ENOUGH = 8


class Steering:
    """Counts events: two clauses that apply to one move, and the weakest reply to each kind of move."""

    def __init__(self) -> None:
        self.seen: Counter[Hashable] = Counter()
        self.last: Clauses = ()
        self.rare_moves = 0

    def choose(self, game: AnyGame, state: Any, by_seat: Sequence[Sequence[tuple[int, Any]]]) -> tuple[int, Any] | None:
        """The move with the rarest event, or None if all have come up often enough. The seat in turn comes first."""
        choices = [choice for moves in by_seat for choice in moves]
        if len(choices) < 2:
            return None
        counts = [self._rarest(game.apply(state, *choice).clauses) for choice in choices]
        if len(by_seat[0]) > 1 and min(counts) >= self.seen[self.last] < _ENOUGH:
            self.seen[self.last] += 1
            return choices[1]  # the first is a pass, where there is one
        return choices[counts.index(min(counts))] if min(counts) < _ENOUGH else None

    def record(self, clauses: Clauses) -> None:
        self.rare_moves += self._rarest(clauses) < _ENOUGH
        self.seen.update(_pairs(clauses))
        self.last = clauses

    def _rarest(self, clauses: Clauses) -> int:
        return min(map(self.seen.__getitem__, _pairs(clauses)), default=_ENOUGH)


@lru_cache(maxsize=4096)
def _pairs(clauses: Clauses) -> tuple[tuple[str, str], ...]:
    return tuple(combinations_with_replacement(sorted({clause.id for clause in clauses}), 2))
