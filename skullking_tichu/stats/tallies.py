"""Integer sums over rows. They add up exactly, so a result does not depend on how the games were shared out."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.core.errors import UnreadableError, inside
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import Json, mismatch, read_choice, read_fields, read_list
from skullking_tichu.kernel.rows import SkullKingColumn, TichuColumn
from skullking_tichu.kernel.tally import skullking_tables, tichu_tables
from skullking_tichu.kernel.tally.layout import CELL_WIDTH, CLUSTERS, NN, SUMS, N, TallyTable
from skullking_tichu.stats.estimates import Estimate, Sums, Surprise, clustered_mean, clustered_rate

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 1
THIN = 30
"""A cell that rests on fewer clusters than this is marked as thin."""

LAYOUTS = {"skull-king": skullking_tables.LAYOUT, "tichu": tichu_tables.LAYOUT}
_COLUMNS = {"skull-king": len(SkullKingColumn), "tichu": len(TichuColumn)}
_SAFE_TO_ADD = 2**62
_SUMMARIES = {
    "skull-king": ("bid_success", "win_share"),
    "tichu": (
        "grand_called",
        "grand_made",
        "tichu_called",
        "tichu_made",
        "double_victory",
        "bombs_per_round",
        "bomb_dealt",
    ),
}
_SWINGS = {
    "skull-king": {"round_score": 150, "bonus_points": 80, "points_by_source": 100, "final_": 200, "winning_": 150}
    | {"alliances_per_round": 1},
    "tichu": {"round_score": 300, "bombs_per_round": 2, "tricks_per_round": 6, "rounds_per_game": 3},
}
"""How far an unusual value lies from the mean, by how a table's name starts. A tally keeps no extremes of its own."""
HEADLINES = {"skull-king": "bid_success", "tichu": "double_victory"}
"""The name of the figure that `headline` gives for each game."""


class Cell(NamedTuple):
    estimate: Estimate
    clusters: int

    @property
    def thin(self) -> bool:
        return self.clusters < THIN


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Tally:
    """Every statistic of some games, before any division. A run holds one, and two join with `+`."""

    game: str
    games: int
    rounds: int
    _sums: NDArray[Any]
    """64-bit integers while they are safe to add, then Python's own."""

    @classmethod
    def empty(cls, game: str) -> "Tally":
        return cls(game, 0, 0, np.zeros((LAYOUTS[game].cells, len(SUMS)), dtype=np.int64))

    def __add__(self, other: "Tally") -> "Tally":
        if other.game != self.game:
            raise ValueError(f"Cannot add a tally of {other.game} to one of {self.game}.")
        sums = _with_room(self._sums + other._sums)
        return Tally(self.game, self.games + other.games, self.rounds + other.rounds, sums)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"<Tally of {self.game}: {self.games} games, {self.rounds} rounds>"

    def estimate(self, table: str, *labels: str | int) -> Estimate:
        """One cell, such as `estimate("bid_success_by_bid", 0)`. Its n is 0 if nothing fell in it."""
        found = self._table(table)
        key = tuple(map(str, labels))
        if key not in _offsets(found):
            raise UnreadableError(Text(f"{table} has no cell {key}.", f"{table} 표에는 {key} 칸이 없습니다."))
        return _estimate(self.game, found, self._cell_sums(found, _offsets(found)[key]))

    def cells(self, table: str) -> dict[tuple[str, ...], Cell]:
        """A table's cells that hold data, by their labels. A distribution leaves out the values that never came."""
        found = self._table(table)
        keys = list(_offsets(found))
        sums = {keys[offset]: self._cell_sums(found, offset) for offset in self._filled(found)}
        return {key: Cell(_estimate(self.game, found, cell), cell.clusters) for key, cell in sums.items() if cell.n}

    def to_json(self) -> dict[str, Any]:
        tables = {}
        for name, table in LAYOUTS[self.game].tables.items():
            keys, start = list(_offsets(table)), table.grid.start
            if cells := {"/".join(keys[at]): self._sums[start + at].tolist() for at in self._filled(table)}:
                tables[name] = cells
        return {"format": FORMAT, "game": self.game, "games": self.games, "rounds": self.rounds, "tables": tables}

    @classmethod
    def from_json(cls, stored: Json) -> "Tally":
        """Read what `to_json` gave in this or an earlier release. A table that it lacks is empty."""
        if isinstance(stored, Mapping) and _whole(stored.get("format", FORMAT)) > FORMAT:
            raise UnreadableError(
                Text(
                    "These statistics were saved by a newer release. Upgrade to read them.",
                    "더 새로운 버전에서 저장한 통계입니다. 업그레이드한 뒤에 읽어 주세요.",
                )
            )
        keys = ("format", "game", "games", "rounds", "tables")
        fields = read_fields(stored, keys, keys)
        game = read_choice(fields["game"], LAYOUTS, Text("game", "게임"))
        sums = cls.empty(game)._sums.astype(object)
        stored_tables = _mapping(fields["tables"])
        for name, table in LAYOUTS[game].tables.items():
            with inside("tables", name):
                _read_cells(table, stored_tables.get(name, {}), sums)
        return cls(game, _whole(fields["games"]), _whole(fields["rounds"]), _with_room(sums))

    def _table(self, name: str) -> TallyTable:
        tables = LAYOUTS[self.game].tables
        return tables[read_choice(name, tables, Text("table", "표"))]

    def _filled(self, table: TallyTable) -> list[int]:
        start, height, width = table.grid
        return [int(at) for at in np.flatnonzero((self._sums[start : start + height * width] != 0).any(axis=1))]

    def _cell_sums(self, table: TallyTable, offset: int) -> Sums:
        sums = Sums(*self._sums[table.grid.start + offset].tolist())
        if table.within is None:
            return sums
        whole = self._sums[table.within.start + offset // table.grid.width].tolist()
        return sums._replace(clusters=whole[CLUSTERS], n=whole[N], nn=whole[NN])


def tally(game: str, rows: NDArray[np.int64], *, whole_games: bool, by_deal: bool = False) -> Tally:
    """Sum rows with the columns of `kernel.rows`. A game's rows must all come in one call.

    `whole_games` says that each game was played to its end, and adds the tables about winning. The intervals treat a
    game as one cluster; with `by_deal`, those about single rounds treat each deal as one, which suits a few games.
    """
    rows = np.ascontiguousarray(rows, dtype=np.int64)
    if rows.ndim != 2 or rows.shape[1] != _COLUMNS[game]:
        raise ValueError(f"Rows of {game} have {_COLUMNS[game]} columns, but the shape is {rows.shape}.")
    from skullking_tichu.kernel.tally import skullking, tichu  # these need Numba, which reading a tally does not

    loops = {"skull-king": skullking, "tichu": tichu}[game]
    sums = np.zeros((LAYOUTS[game].cells, CELL_WIDTH), dtype=np.int64)
    games, rounds = loops.tally_rounds(_each_deal_a_game(rows) if by_deal else rows, sums)
    if by_deal:
        games = int(_changes(rows[:, :1]).sum())
    if whole_games:
        loops.tally_games(rows, sums)
    return Tally(game, games, rounds, _with_room(sums[:, : len(SUMS)].copy()))


def _changes(columns: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Which rows differ from the one before. The first does."""
    return np.asarray(np.diff(columns, axis=0, prepend=columns[:1] - 1).any(axis=1))


def _each_deal_a_game(rows: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.column_stack([_changes(rows[:, :2]).cumsum(dtype=np.int64), rows[:, 1:]])


def _with_room(sums: NDArray[Any]) -> NDArray[Any]:
    fits = sums.min() > -_SAFE_TO_ADD and sums.max() < _SAFE_TO_ADD
    return sums.astype(np.int64 if fits else object, copy=False)


@cache
def _offsets(table: TallyTable) -> dict[tuple[str, ...], int]:
    return {key: offset for offset, key in enumerate(product(*(axis.labels for axis in table.axes)))}


def _estimate(game: str, table: TallyTable, sums: Sums) -> Estimate:
    if table.kind == "rate":
        return clustered_rate(sums, table.unit)
    swing = next(swing for start, swing in _SWINGS[game].items() if table.name.startswith(start))
    return clustered_mean(sums, Surprise.of(swing, sums.n), 0 if table.kind == "count" else -math.inf)


def _read_cells(table: TallyTable, cells: Json, sums: NDArray[Any]) -> None:
    for name, stored in _mapping(cells).items():
        offset = _offsets(table).get(tuple(name.split("/")) if name else ())
        numbers = list(map(_whole, stored)) if isinstance(stored, list) else read_list(stored, _whole)
        if offset is None or len(numbers) != len(SUMS) or not _is_possible(table, Sums(*numbers)):
            raise UnreadableError(Text(f"The cell {quoted(name)} is damaged.", f"{quoted(name)} 칸이 손상되었습니다."))
        sums[table.grid.start + offset] = numbers
    if table.within is not None:
        start, height, width = table.grid
        parts = sums[start : start + height * width].reshape(height, width, -1)[:, :, SUMS.index("x")].sum(axis=1)
        if (parts > sums[table.within.start : table.within.start + height, N]).any():
            raise UnreadableError(Text("The table is damaged.", "표가 손상되었습니다."))


def _is_possible(table: TallyTable, sums: Sums) -> bool:
    if table.within is not None:
        return sums.x >= 0
    within_range = table.kind == "mean" or (sums.x >= 0 and (table.kind == "count" or sums.x <= sums.n * table.unit))
    return 0 < sums.clusters <= sums.n <= sums.nn and within_range


def _whole(value: Json) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or abs(value) > 10**40:
        raise mismatch(Text("a whole number", "정수"), value)
    return value


def _mapping(value: Json) -> Mapping[str, Json]:
    if not isinstance(value, Mapping):
        raise mismatch(Text("a mapping", "매핑"), value)
    return value


def summary(tally: Tally) -> dict[str, Any]:
    """The main estimates, as `simulate --json` prints them under `stats`."""
    stats: dict[str, Any] = {}
    for name in _SUMMARIES[tally.game]:
        if not LAYOUTS[tally.game].tables[name].axes:
            stats[name] = tally.estimate(name).as_json()
        elif cells := tally.cells(name):
            stats[name] = [cell.estimate.as_json() for cell in cells.values()]
    return stats


def headline(tally: Tally) -> Estimate:
    """The rate whose interval decides when a run is precise enough."""
    return tally.estimate(HEADLINES[tally.game])


def tables(tally: Tally) -> "dict[str, pd.DataFrame]":
    """Every table with data. A row is a cell: its labels, then value, low, high, n, clusters and thin."""
    import pandas as pd

    frames = {}
    for name, table in LAYOUTS[tally.game].tables.items():
        records = [
            (*key, *(getattr(cell.estimate, part) for part in ("value", "low", "high", "n")), cell.clusters, cell.thin)
            for key, cell in tally.cells(name).items()
        ]
        if records:
            axes = [axis.name for axis in table.axes]
            frame = pd.DataFrame(records, columns=[*axes, "value", "low", "high", "n", "clusters", "thin"])
            frames[name] = frame.astype({axis: int for axis in axes if frame[axis].str.isdigit().all()})
    return frames
