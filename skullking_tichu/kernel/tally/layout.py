"""Where each table's cells lie in one flat array of sums.

A cell holds a ratio x / n. Each cluster (a game, or a deal) adds its own n and x, and their squares and product, which
is all that a clustered interval needs. Runs store the names of tables and the labels of cells: never change one.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

SUMS = ("clusters", "n", "x", "nn", "nx", "xx")
CLUSTERS, N, X, NN, NX, XX, OPEN_CLUSTER, OPEN_N, OPEN_X = range(9)
"""The last three are working space: the cluster that was last seen, and what it has added so far."""
CELL_WIDTH = 9

MOST_SEATS = 12
WHOLE_WIN = 27720
"""Divisible by any number of winners, so that shared wins stay whole numbers."""

Kind = Literal["rate", "count", "mean"]


class Axis(NamedTuple):
    name: str
    labels: tuple[str, ...]


class Grid(NamedTuple):
    """A table's place among the cells, in the form that compiled code takes as a constant."""

    start: int
    height: int
    width: int


@dataclass(frozen=True, slots=True)
class TallyTable:
    name: str
    kind: Kind
    axes: tuple[Axis, ...]
    grid: Grid
    unit: int
    """What x holds for a value of 1."""
    within: Grid | None
    """A distribution along the last axis takes its n from this table, which has the other axes."""


@dataclass(slots=True)
class Layout:
    tables: dict[str, TallyTable] = field(default_factory=dict)
    cells: int = 0

    def add(self, name: str, kind: Kind, *axes: Axis, unit: int = 1, within: Grid | None = None) -> Grid:
        height, width = ([1, 1] + [len(axis.labels) for axis in axes])[-2:]
        grid = Grid(self.cells, height, width)
        self.tables[name] = TallyTable(name, kind, axes, grid, unit, within)
        self.cells += height * width
        return grid


def counting(name: str, first: int, last: int) -> Axis:
    """Whole numbers. The last label takes everything beyond it too."""
    return Axis(name, (*map(str, range(first, last)), f"{last}+"))


def bands(name: str, first: int, last: int, step: int) -> Axis:
    """Ranges of `step` points from `first` to `last`, with an open one at either end."""
    closed = (f"[{low}..{high - 1}]" for low, high in pairwise(range(first, last + 1, step)))
    return Axis(name, (f"<{first}", *closed, f"{last}+"))


HELD = Axis("held", ("0", "1"))
SEAT = Axis("seat", tuple(map(str, range(MOST_SEATS))))
