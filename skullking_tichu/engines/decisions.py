"""What a game's moves and choices look like on their way from an engine or a transcript to a table."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.stats.columns import Chunk, Column


class Decisions(NamedTuple):
    """Some whole games, gone through move by move."""

    rounds: NDArray[np.int64]
    """With the columns of `kernel.rows`."""
    columns: Chunk
    """A row for each move made and each choice tried. `options` is 0 where a move's decision was not tried."""
    outcomes: NDArray[np.int64]
    """The rows of each round as it was played, and as it went after each other choice. `outcome` is a place here."""


class Collector:
    """Gathers what a kernel's `walk_round` writes, one round after another."""

    def __init__(self, fields: type[IntEnum], columns: type[IntEnum], most_rows: int, people: int) -> None:
        self.rows = np.empty((most_rows, len(fields)), np.int64)
        self.outcomes = np.empty(((most_rows + 1) * people, len(columns)), np.int64)
        self._fields, self._people = fields, people
        self._rows: list[NDArray[np.int64]] = []
        self._outcomes: list[NDArray[np.int64]] = []

    def keep(self, rows: int, outcomes: int) -> None:
        self._rows.append(self.rows[:rows].copy())
        self._outcomes.append(self.outcomes[:outcomes].copy())

    def gathered(self) -> Decisions:
        """The columns still hold the kernel's numbers."""
        names = (field.name.lower() for field in self._fields)
        columns = dict(zip(names, np.ascontiguousarray(np.concatenate(self._rows).T), strict=True))
        starts = np.cumsum([0, *map(len, self._outcomes[:-1])])
        columns["outcome"] += np.repeat(starts, list(map(len, self._rows)))
        rounds = np.concatenate([outcomes[: self._people] for outcomes in self._outcomes])
        return Decisions(rounds, columns, np.concatenate(self._outcomes))


def named(words: Sequence[str], numbers: Column) -> Column:
    found: Column = np.array(words, dtype=object)[numbers]
    return found


def by_column(rows: Iterable[dict[str, Any]]) -> Chunk:
    listed = list(rows)
    kinds = {name: object if isinstance(value, str) else np.int64 for row in listed[:1] for name, value in row.items()}
    return {name: np.array([row[name] for row in listed], kind) for name, kind in kinds.items()}
