"""From a measure, a filter and groups to estimates."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import read_text
from skullking_tichu.stats.columns import Chunk, Column, run_numbers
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
from skullking_tichu.stats.move_definitions import BEFORE_THE_EXCHANGE, DECISIONS
from skullking_tichu.stats.tallies import THIN

_DECISION = ("decision", "round", "decision_id")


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
        self.of_moves = "held" in columns
        self.of_choices = set(_DECISION) <= columns.keys()
        self.needed += [name for name in _DECISION if self.of_choices and name not in self.needed]
        self.decisions: set[str] = set()
        """The kinds of decision among the choices that pass the filter."""
        self.paired = False
        """Whether groups are compared decision by decision."""
        self.empty: set[str] = set()
        """The columns for want of which rows were left out."""
        self.matched, self._unknown = False, 0
        self._sums: GroupSums | None = None
        self._least, self._most = math.inf, -math.inf
        """The measure's extremes in all rows, which tell what a narrow filter may not have met yet."""

    @property
    def measure(self) -> Expression:
        return self._measures[0]

    def roles(self, *expressions: Expression) -> set[Role]:
        return {self.role(name) for one in expressions for name in one.columns}

    def role(self, name: str) -> Role:
        """In `choices` it depends on the decision: a bid is the choice at one, and part of the situation at a lead."""
        role = self._columns[name].role
        if not self.decisions or name == "chosen":
            return role
        if name.startswith("exchanged_") and self.decisions & BEFORE_THE_EXCHANGE:
            return "outcome"
        if any(name in DECISIONS[self._game].get(kind, ()) for kind in self.decisions):
            return "choice"
        return "situation" if role == "choice" else role

    def matching(self, chunks: Iterable[Chunk]) -> Iterator[Chunk]:
        for chunk in chunks:
            if selected := self._select(chunk):
                yield {name: np.asarray(column[selected[0]]) for name, column in chunk.items()}
        self._refuse_no_rows()

    def add(self, chunk: Chunk) -> None:
        """Take the rows of some whole games."""
        if not (selected := self._select(chunk)):
            return
        kept, (values, *grouping) = selected
        if self.of_choices:
            kinds: Any = chunk["decision"][kept]
            self.decisions.update(kinds if isinstance(kinds, np.ndarray) else kinds.unique())
        if self._sums is None:
            roles = self.roles(*self.keys)
            self.paired = self.of_choices and "choice" in roles and "outcome" not in roles
            self._sums = GroupSums(self._strata())
        games = chunk["game"][kept]
        decisions = run_numbers(games, chunk["round"][kept], chunk["decision_id"][kept]) if self.paired else None
        self._sums.add(games, grouping, values, decisions)

    def groups(self) -> tuple[Group, ...]:
        """The answer, from the rows that were added."""
        self._refuse_no_rows()
        assert self._sums is not None
        return tuple(self._estimates(self._sums))

    def _strata(self) -> list[int]:
        """Groups are compared round by round, say, when the round is one of several things that tell them apart."""
        fixed = {"setting", "deal", "situation"} if self.paired else {"setting"}
        within = [place for place, key in enumerate(self.keys) if self.roles(key) <= fixed]
        return within if len(within) < len(self.keys) else []

    @property
    def left_out(self) -> Text | None:
        if not self._unknown:
            return None
        count, names = f"{self._unknown:,}", ", ".join(sorted(self.empty))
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

    def _select(self, chunk: Chunk) -> tuple[Column | slice, list[Column]] | None:
        """The places of the rows that count, if any do, and their values."""
        kept: Column | slice = slice(None)
        for passed in (one.holds(chunk) for one in self.filters):
            kept = np.flatnonzero(passed if passed.dtype == bool else self._known(chunk, [passed]) & (passed == 1))
        passing = {name: chunk[name][kept] for name in {"game"}.union(*(one.columns for one in self._values))}
        values = [self._measured(chunk)[kept] for _ in self._measures] + [key.of(passing) for key in self.keys]
        if any(value.dtype == float for value in values) and not (known := self._known(passing, values)).all():
            kept, values = np.arange(len(chunk["game"]))[kept][known], [value[known] for value in values]
        if not isinstance(kept, slice) and not len(kept):
            return None
        self.matched = True
        return kept, values

    def _refuse_no_rows(self) -> None:
        if not self.matched:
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
        for name in set(self.needed) & chunk.keys() - self.empty:
            if self._columns[name].kind == "hand" and not chunk[name][unknown].all():
                self.empty.add(name)
            if chunk[name].dtype == float and np.isnan(chunk[name][unknown]).any():
                self.empty.add(name)
        return ~unknown

    def _estimates(self, sums: GroupSums) -> Iterator[Group]:
        names, seen, extremes = [key.words for key in self.keys], {}, (self._least, self._most)
        for key, own, pairs in sums:
            seen[key], baseline, found = own, sums.baseline(key), None
            if self.paired:
                found = paired_difference(self.measure, pairs, extremes) if pairs.sums.n else None
            elif baseline != key:
                found = difference(self.measure, seen[baseline], own, extremes)
            yield Group(
                by=dict(zip(names, key, strict=True)),
                estimate=estimate(self.measure, own, extremes),
                games=own.sums.clusters,
                baseline=dict(zip(names, baseline, strict=True)) if found else None,
                difference=found,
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


def paired_difference(measure: Expression, pairs: Sample, extremes: tuple[float, float]) -> Estimate:
    """Its n counts the decisions."""
    widest = (
        1 if measure.is_rate else max(map(abs, extremes)) if measure.column == "gain" else extremes[1] - extremes[0]
    )
    return _mean(pairs, (-widest, widest))


def _mean(sample: Sample, extremes: tuple[float, float], floor: float = -math.inf) -> Estimate:
    found = clustered_mean(sample.sums, sample.surprise(*extremes), floor)
    return found if sample.least < sample.most else without_interval(found)
