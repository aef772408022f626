"""From a measure, a filter and groups to estimates."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

import numpy as np

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import Json, read_text
from skullking_tichu.queries.expressions import Expression, read_expressions
from skullking_tichu.queries.grouping import GroupSums
from skullking_tichu.queries.results import Group, QueryResult
from skullking_tichu.queries.sources import Given, RowSource, open_source
from skullking_tichu.simulation.rowfiles import data_frame
from skullking_tichu.stats.columns import DEALT, MASKS, POINTS, SETTING, Chunk, Column
from skullking_tichu.stats.estimates import clustered_count, clustered_difference, clustered_mean, clustered_rate
from skullking_tichu.stats.tallies import THIN

if TYPE_CHECKING:
    import pandas as pd

_EFFECT = Text(
    "The shuffle alone decides these groups, so a difference is the effect of being dealt those cards.",
    "이 그룹은 카드를 섞은 결과만으로 정해지므로, 차이는 다른 카드 대신 그 카드를 받은 효과입니다.",
)
_ASSOCIATION = Text(
    "A difference between groups is an association: it need not be what changing one thing would bring.",
    "그룹 사이의 차이는 연관일 뿐입니다. 그것 하나만 바꾸었을 때의 효과와는 다를 수 있습니다.",
)
_HANDS_DIFFER = Text(
    "This is an association, as larger hands hold more of every card. For the card's effect, add --by round.",
    "손패가 많을수록 어느 카드든 더 자주 들어오므로 이 차이는 연관일 뿐입니다. "
    "카드의 효과를 보려면 --by round를 더하세요.",
)
_TOO_FEW = Text(
    f"† Too few games (under {THIN}) to say much. Play or record more, widen --where, or use fewer groups.",
    f"† 게임 수가 너무 적어({THIN}게임 미만) 믿기 어렵습니다. 게임을 더 모으거나, --where를 넓히거나, 그룹을 줄이세요.",
)


def query(
    source: Given,
    measure: str,
    *,
    where: str | None = None,
    by: str | Sequence[str] = (),
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
) -> QueryResult:
    """The mean of `measure` over the rows that pass `where`, in groups, with 95% intervals clustered by game.

    `source` is a `Run`, a run's folder, or files and folders of real games, to which the last three arguments apply.
    `measure`, `where` and each of `by` is a column or an expression, as for `skt query`.
    """
    return ask(open_source(source, rules, encoding, columns), measure, where, by)


def rows(
    source: Given,
    *,
    where: str | None = None,
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
) -> "pd.DataFrame":
    """The rows that pass `where`, with every column. The arguments are those of `query`."""
    return data_frame(matching(open_source(source, rules, encoding, columns), where))


def matching(source: RowSource, where: str | None) -> Iterator[Chunk]:
    selection = _Selection(_read("where", where, source), [])
    for chunk, kept, _ in selection.of(source.chunks(source.names)):
        yield {name: column[kept] for name, column in chunk.items()}


def ask(source: RowSource, measure: str, where: str | None, by: str | Sequence[str]) -> QueryResult:
    filters, [measured] = _read("where", where, source), _read("measure", read_text(measure), source)
    groups = (one for words in ([by] if isinstance(by, str) else by or ()) for one in _read("by", words, source))
    keys = list({key.words: key for key in groups}.values())
    # Groups are compared round by round, say, when the round is one of several things that tell them apart.
    within = [place for place, key in enumerate(keys) if set(key.columns) <= SETTING]
    sums, selection = GroupSums(within if len(within) < len(keys) else ()), _Selection(filters, [measured, *keys])
    for chunk, kept, (values, *grouping) in selection.of(source.chunks(selection.columns)):
        sums.add(chunk["game"][kept], grouping, values)
    found = tuple(_groups(sums, measured, [key.words for key in keys]))
    left_out, compared = selection.left_out(), any(group.difference for group in found)
    basis, why = _basis(source, filters, keys, all_rows=not left_out) if compared else (None, None)
    notes = (why, _TOO_FEW if any(group.thin for group in found) else None, left_out)
    return QueryResult(
        measure=measured.words,
        where=filters[0].words if filters else None,
        by=tuple(key.words for key in keys),
        is_rate=measured.is_rate,
        groups=found,
        basis=basis,
        source=source.about,
        notes=(*filter(None, notes), *source.notes),
    )


def _read(part: str, typed: str | None, source: RowSource) -> list[Expression]:
    if typed is None:
        return []
    with inside(part):
        found = read_expressions(read_text(typed), source.names, several=part == "by")
        if part != "by" and found[0].is_text:
            words = quoted(found[0].words)
            raise SktError(
                Text(
                    f"{words} is text. Compare it with ==, or group by it.",
                    f"글자입니다: {words}. ==로 비교하거나 --by에 쓰세요.",
                )
            )
    return found


class _Selection:
    """Keeps the rows that pass the filter and whose `values` are all known."""

    def __init__(self, filters: list[Expression], values: list[Expression]) -> None:
        self._filters, self._values = filters, values
        self.columns = list(dict.fromkeys(["game", *(name for one in filters + values for name in one.columns)]))
        self._unknown = 0
        self._empty: set[str] = set()

    def of(self, chunks: Iterable[Chunk]) -> Iterator[tuple[Chunk, Column | slice, list[Column]]]:
        """Each chunk that keeps a row, with the places of those and their values. Raises if none does."""
        matched = False
        for chunk in chunks:
            kept: Column | slice = slice(None)
            for passed in (one.holds(chunk) for one in self._filters):
                kept = np.flatnonzero(passed if passed.dtype == bool else self._known(chunk, [passed]) & (passed == 1))
            passing = {name: chunk[name][kept] for name in {"game"}.union(*(one.columns for one in self._values))}
            values = [one.of(passing) for one in self._values]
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
            raise SktError(Text("No row matches. ", "조건에 맞는 행이 없습니다. ") + (self.left_out() or advice))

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

    def _known(self, chunk: Chunk, values: list[Column]) -> Column:
        unknown: Column = np.any([np.isnan(value) for value in values if value.dtype == float], axis=0)
        self._unknown += int(np.count_nonzero(unknown))
        for name in set(self.columns) & chunk.keys() - self._empty:
            if chunk[name].dtype == float and np.isnan(chunk[name][unknown]).any():
                self._empty.add(name)
        return ~unknown


def _groups(sums: GroupSums, measured: Expression, names: list[str]) -> Iterator[Group]:
    counts = measured.column is not None and measured.column not in POINTS | MASKS
    estimate = clustered_rate if measured.is_rate else clustered_count if counts else clustered_mean
    seen = {}
    for key, own, shared in sums:
        seen[key], baseline = own, sums.baseline(key)
        compared = baseline != key
        yield Group(
            by=dict(zip(names, key, strict=True)),
            estimate=estimate(own),
            games=own.clusters,
            baseline=dict(zip(names, baseline, strict=True)) if compared else None,
            difference=clustered_difference(seen[baseline], own, shared, measured.is_rate or None)
            if compared
            else None,
        )


def _basis(
    source: RowSource, filters: list[Expression], keys: list[Expression], all_rows: bool
) -> tuple[Literal["effect", "association"], Text]:
    """Dealing is an experiment, as long as the hands are of one size and no later event picks the rows."""
    used = {name for one in filters + keys for name in one.columns}
    compared = {name for key in keys if not set(key.columns) <= SETTING for name in key.columns}
    if not (all_rows and compared and compared <= DEALT and used <= DEALT | SETTING):
        return "association", _ASSOCIATION
    fixed = any(key.column == name for key in keys for name in ("round", "cards"))
    fixed |= any(one.fixes(name) for one in filters for name in ("round", "cards"))
    return ("effect", _EFFECT) if fixed or source.one_hand_size else ("association", _HANDS_DIFFER)
