"""From a measure, a filter and groups to estimates."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import read_text
from skullking_tichu.stats.columns import Chunk, Column
from skullking_tichu.stats.definitions import Definitions, Role
from skullking_tichu.stats.estimates import (
    Estimate,
    clustered_difference,
    clustered_mean,
    clustered_rate,
    without_interval,
)
from skullking_tichu.stats.expressions import Expression, read_expressions
from skullking_tichu.stats.grouping import GroupSums, Sample
from skullking_tichu.stats.tallies import THIN


class NoRowsError(SktError):
    """No row passes a filter."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Group:
    """The rows that share the values in `by`, and how many games they come from."""

    by: Mapping[str, Any]
    estimate: Estimate
    games: int
    baseline: Mapping[str, Any] | None = None
    """The `by` of the group that this one is compared with, unless it is such a group itself."""
    difference: Estimate | None = None

    @property
    def thin(self) -> bool:
        return self.games < THIN

    def as_json(self) -> dict[str, Any]:
        return {
            "by": dict(self.by),
            "estimate": self.estimate.as_json(),
            "games": self.games,
            "thin": self.thin,
            "baseline": self.baseline and dict(self.baseline),
            "difference": self.difference and self.difference.as_json(),
        }


class Question:
    """A query's expressions, and what it has learned of the rows so far. It reads them once."""

    def __init__(
        self, game: str, columns: Definitions, measure: str | None, where: str | None, by: str | Sequence[str] = ()
    ) -> None:
        self._game, self._columns = game, columns
        self.filters = [] if where is None else self._read("where", where)
        self._measures = [] if measure is None else self._read("measure", measure)
        keys = (key for words in ([by] if isinstance(by, str) else by or ()) for key in self._read("by", words))
        self.keys = list({key.words: key for key in keys}.values())
        self._values = self._measures + self.keys
        self.needed = list(
            dict.fromkeys(["game", *(name for one in self.filters + self._values for name in one.columns)])
        )
        self._unknown, self._empty = 0, set[str]()
        self._least, self._most = math.inf, -math.inf
        """The measure's extremes in all rows, which tell what a narrow filter may not have met yet."""

    @property
    def measure(self) -> Expression:
        return self._measures[0]

    def roles(self, *expressions: Expression) -> set[Role]:
        return {self._columns[name].role for one in expressions for name in one.columns}

    def matching(self, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        for chunk, kept, _ in self._select(chunks):
            yield {name: column[kept] for name, column in chunk.items()}

    def groups(self, chunks: Iterable[Chunk]) -> tuple[Group, ...]:
        # Groups are compared round by round, say, when the round is one of several things that tell them apart.
        within = [place for place, key in enumerate(self.keys) if self.roles(key) <= {"setting"}]
        sums = GroupSums(within if len(within) < len(self.keys) else ())
        for chunk, kept, (values, *grouping) in self._select(chunks):
            sums.add(chunk["game"][kept], grouping, values)
        return tuple(self._estimates(sums))

    @property
    def left_out(self) -> Text | None:
        if not self._unknown:
            return None
        count, names = f"{self._unknown:,}", ", ".join(sorted(self._empty))
        if names:
            return Text(f"Rows left out, with no value for {names}: {count}.", f"{names} 값이 없어 뺀 행: {count}개.")
        return Text(
            f"Rows left out, as they divide by 0 or overflow: {count}.",
            f"0으로 나누거나 값이 너무 커서 뺀 행: {count}개.",
        )

    def _read(self, part: str, typed: str) -> list[Expression]:
        with inside(part):
            found = read_expressions(read_text(typed), self._game, self._columns, several=part == "by")
            if part != "by" and found[0].is_text:
                words = quoted(found[0].words)
                raise SktError(
                    Text(
                        f"{words} is text. Compare it with ==, or group by it.",
                        f"글자입니다: {words}. ==로 비교하거나 --by에 쓰세요.",
                    )
                )
        return found

    def _select(self, chunks: Iterable[Chunk]) -> Iterator[tuple[Chunk, Column | slice, list[Column]]]:
        """Each chunk that keeps a row, with the places of those and their values. Raises if none does."""
        matched = False
        for chunk in chunks:
            kept: Column | slice = slice(None)
            for passed in (one.holds(chunk) for one in self.filters):
                kept = np.flatnonzero(passed if passed.dtype == bool else self._known(chunk, [passed]) & (passed == 1))
            passing = {name: chunk[name][kept] for name in {"game"}.union(*(one.columns for one in self._values))}
            values = [self._measured(chunk)[kept] for _ in self._measures] + [key.of(passing) for key in self.keys]
            if any(value.dtype == float for value in values) and not (known := self._known(passing, values)).all():
                kept, values = np.arange(len(chunk["game"]))[kept][known], [value[known] for value in values]
            if isinstance(kept, slice) or len(kept):
                matched = True
                yield chunk, kept, values
        if not matched:
            advice = Text(
                "Loosen --where, or see which values a column has with --by.",
                "--where를 넓히거나, 열에 어떤 값이 있는지 --by로 확인해 보세요.",
            )
            raise NoRowsError(Text("No row matches. ", "조건에 맞는 행이 없습니다. ") + (self.left_out or advice))

    def _measured(self, chunk: Chunk) -> Column:
        values = self.measure.of(chunk)
        self._least = float(np.fmin(self._least, np.fmin.reduce(values)))
        self._most = float(np.fmax(self._most, np.fmax.reduce(values)))
        return values

    def _known(self, chunk: Chunk, values: list[Column]) -> Column:
        unknown: Column = np.any([np.isnan(value) for value in values if value.dtype == float], axis=0)
        self._unknown += int(np.count_nonzero(unknown))
        for name in set(self.needed) & chunk.keys() - self._empty:
            if self._columns[name].kind == "hand" and not chunk[name][unknown].all():
                self._empty.add(name)
            if chunk[name].dtype == float and np.isnan(chunk[name][unknown]).any():
                self._empty.add(name)
        return ~unknown

    def _estimates(self, sums: GroupSums) -> Iterator[Group]:
        names, seen, extremes = [key.words for key in self.keys], {}, (self._least, self._most)
        for key, own, _ in sums:
            seen[key], baseline = own, sums.baseline(key)
            compared = baseline != key
            yield Group(
                by=dict(zip(names, key, strict=True)),
                estimate=estimate(self.measure, own, extremes),
                games=own.sums.clusters,
                baseline=dict(zip(names, baseline, strict=True)) if compared else None,
                difference=difference(self.measure, seen[baseline], own, extremes) if compared else None,
            )


def estimate(measure: Expression, sample: Sample, extremes: tuple[float, float]) -> Estimate:
    """`extremes` are the measure's in all rows."""
    if measure.is_rate:
        return clustered_rate(sample.sums)
    return _mean(sample, extremes, 0 if measure.kind == "count" else -math.inf)


def difference(measure: Expression, before: Sample, after: Sample, extremes: tuple[float, float]) -> Estimate:
    ends = (0, 1) if measure.is_rate else extremes
    surprise = after.surprise(*ends).less(before.surprise(*ends))
    found = clustered_difference(before.sums, after.sums, after.shared, measure.is_rate or None, surprise)
    varies = before.least < before.most or after.least < after.most
    return found if measure.is_rate or varies else without_interval(found)


def _mean(sample: Sample, extremes: tuple[float, float], floor: float = -math.inf) -> Estimate:
    found = clustered_mean(sample.sums, sample.surprise(*extremes), floor)
    return found if sample.least < sample.most else without_interval(found)
