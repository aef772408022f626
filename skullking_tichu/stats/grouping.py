"""Sum a measure by group, with each game as one cluster, in memory that does not grow with the rows."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.stats.columns import Column
from skullking_tichu.stats.estimates import Sums, Surprise

Key: TypeAlias = tuple[Any, ...]

MOST_GROUPS = 1000

_CELLS = 1 << 16  # groups times games in one pass, few enough to stay in the processor's cache
_SPAN = 1 << 12
_OWN = len(Sums._fields)
_SQUARES, _MOST, _MOST_NEGATED, _SHARED = range(_OWN, _OWN + 4)
_EXTREMES = slice(_MOST, _SHARED)


class Sample(NamedTuple):
    """Some values, summed by game, with their squares and extremes."""

    sums: Sums
    squares: float
    least: float
    most: float
    shared: list[float]
    """Each game's products with the baseline group, as `clustered_difference` takes them."""

    def surprise(self, least: float, most: float) -> Surprise:
        """With the extremes that such values can take. An unusual case fills as many rows as go together in a game."""
        clusters, n, x, nn, nx, xx = self.sums
        mean, together = x / n, n / clusters
        if self.least < self.most and (by_row := self.squares - x * mean) > 0:
            together = min(max((xx - 2 * mean * nx + mean**2 * nn) / by_row, 1), together)
        ends = (self.least, self.most), (least, most)
        return Surprise(*(((mean - low) * together / n, (high - mean) * together / n) for low, high in ends))


class GroupSums:
    """A group's baseline is the lowest of those that agree with it in the places `within` of their keys."""

    def __init__(self, within: Sequence[int]) -> None:
        self._within = within
        self._sums: dict[Key, Column] = {}
        self._pairs: dict[Key, Column] = {}
        self._baselines: dict[Key, Key] = {}

    def add(self, games: Column, keys: Sequence[Column], measure: Column, decisions: Column | None = None) -> None:
        """Take some rows, in order of game. All of a game's rows must come in one call.

        `decisions` numbers the rows' decisions in order. Each group is then also compared with its baseline at each
        decision that has both.
        """
        groups, labels = _grouped(keys, len(games))
        for key in sorted(set(labels) - self._sums.keys()):
            self._admit(key)
        places = {key: place for place, key in enumerate(labels)}
        baselines = [places.get(self.baseline(key), len(labels)) for key in labels]  # one past the last is empty
        measure = measure.astype(float, copy=False)
        _accumulate([self._sums[key] for key in labels], games, groups, measure, baselines)
        if decisions is not None:
            rows, differences = _paired(decisions, groups, measure, np.array(baselines))
            _accumulate([self._pairs[key] for key in labels], games[rows], groups[rows], differences, baselines)

    def baseline(self, key: Key) -> Key:
        return self._baselines[self._stratum(key)]

    def __iter__(self) -> Iterator[tuple[Key, Sample, Sample]]:
        """Each group with its own values, and with its paired differences."""
        for key in sorted(self._sums):
            yield key, _sample(self._sums[key]), _sample(self._pairs[key])

    def _stratum(self, key: Key) -> Key:
        return tuple(key[place] for place in self._within)

    def _admit(self, key: Key) -> None:
        self._sums[key], self._pairs[key] = _empty(), _empty()
        _refuse_too_many(len(self._sums))
        stratum = self._stratum(key)
        if key < self._baselines.setdefault(stratum, key):
            self._baselines[stratum] = key
            for other, sums in self._sums.items():
                if self._stratum(other) == stratum:  # the new baseline had no row in the games so far
                    sums[_SHARED:], self._pairs[other] = 0, _empty()


def plain(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _empty() -> Column:
    totals = np.zeros(_SHARED + 4)
    totals[_EXTREMES] = -np.inf
    return totals


def _sample(totals: Column) -> Sample:
    parts = [plain(part) for part in totals.tolist()]
    return Sample(Sums(*parts[:_OWN]), parts[_SQUARES], -parts[_MOST_NEGATED], parts[_MOST], parts[_SHARED:])


def _accumulate(totals: list[Column], games: Column, groups: Column, values: Column, baselines: list[int]) -> None:
    added, extremes, start = np.zeros((_SHARED + 4, len(totals))), np.full((2, len(totals)), -np.inf), 0
    while start < len(games):
        stop = int(np.searchsorted(games, games[start] + _CELLS // len(totals)))
        sums = _summed(games[start:stop] - games[start], groups[start:stop], values[start:stop], baselines)
        added[:_OWN] += sums[:_OWN]
        added[_SHARED:] += sums[_OWN:]
        start = stop
    added[_SQUARES] = np.bincount(groups, values * values, len(totals))
    np.maximum.at(extremes[0], groups, values)
    np.maximum.at(extremes[1], groups, -values)
    for total, more, ends in zip(totals, added.T, extremes.T, strict=True):
        total += more
        total[_EXTREMES] = np.maximum(total[_EXTREMES], ends)


def _paired(decisions: Column, groups: Column, measure: Column, baselines: Column) -> tuple[Column, Column]:
    """For each group at each decision that has its baseline too: one of its rows, and its mean less the baseline's."""
    width = len(baselines) + 1
    cells, rows, places, counts = np.unique(decisions * width + groups, True, True, True)
    means = np.bincount(places, measure) / counts
    wanted = decisions[rows] * width + baselines[groups[rows]]
    found = np.searchsorted(cells, wanted).clip(max=len(cells) - 1)
    both = (cells[found] == wanted) & (cells != wanted)
    return rows[both], (means - means[found])[both]


def _summed(games: Column, groups: Column, measure: Column, baselines: list[int]) -> Column:
    shape = len(baselines) + 1, int(games[-1]) + 1
    cells = groups * shape[1] + games
    counts = np.bincount(cells, minlength=shape[0] * shape[1]).reshape(shape)
    n, x = counts.astype(float), np.bincount(cells, measure, counts.size).reshape(shape)
    shared = n[baselines], x[baselines]
    n, x = n[:-1], x[:-1]
    pairs = [(n, n), (n, x), (x, x), *((theirs, ours) for theirs in shared for ours in (n, x))]
    products = [np.einsum("ij,ij->i", *pair) for pair in pairs]
    return np.array([np.count_nonzero(counts[:-1], axis=1), n.sum(axis=1), x.sum(axis=1), *products])


def _grouped(keys: Sequence[Column], rows: int) -> tuple[Column, list[Key]]:
    """Each row's group, counted from 0, and each group's key."""
    groups, labels = np.zeros(rows, np.int64), list[Key]([()])
    for column in keys:
        numbers, values = _numbered(column)
        groups, pairs = _numbered(groups * len(values) + numbers) if labels[1:] else (numbers, range(len(values)))
        _refuse_too_many(len(pairs))
        labels = [(*labels[pair // len(values)], plain(values[pair % len(values)])) for pair in pairs]
    return groups, labels


def _numbered(column: Column) -> tuple[Column, Sequence[Any]]:
    """Each row's place among the values that occur, and those values. Small whole numbers need no hashing."""
    if column.dtype.kind != "O" and -_SPAN < (low := int(column.min())) <= column.max() < _SPAN:
        whole = column.astype(np.int64, copy=False)
        if column.dtype != float or (whole == column).all():
            offsets = whole - low if low else whole
            occurs = np.bincount(offsets) > 0
            return offsets if occurs.all() else (occurs.cumsum() - 1)[offsets], (np.flatnonzero(occurs) + low).tolist()
    import pandas as pd

    numbers, values = pd.factorize(column)
    return numbers, values.tolist()


def _refuse_too_many(groups: int) -> None:
    if groups > MOST_GROUPS:
        raise SktError(
            Text(
                f"--by gives over {MOST_GROUPS:,} groups. "
                "Narrow --where, or group in bands, as in: total // 100 * 100.",
                f"--by로 나눈 그룹이 {MOST_GROUPS:,}개를 넘습니다. "
                "--where로 좁히거나 구간으로 묶으세요. 예: total // 100 * 100.",
            )
        )
