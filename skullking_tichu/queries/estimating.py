"""From a measure, a filter and groups to estimates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json
from skullking_tichu.queries.causes import explain
from skullking_tichu.queries.results import QueryResult
from skullking_tichu.queries.sources import Given, RowSource, open_source
from skullking_tichu.simulation.rowfiles import data_frame
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.querying import Question
from skullking_tichu.stats.tallies import THIN

if TYPE_CHECKING:
    import pandas as pd

_NO_INTERVAL = Text(
    "A group has no interval if all its rows have one value or come from too few games, since such rows cannot show "
    "how much others would vary. To bound how often another value comes, measure a comparison such as score < 0.",
    "모든 행의 값이 같거나 게임 수가 너무 적은 그룹은 값이 얼마나 달라질지 알 수 없어 구간을 내지 않습니다. "
    "다른 값이 나오는 빈도를 보려면 score < 0 같은 비교식을 재세요.",
)
_TOO_FEW = Text(
    f"† Too few games (under {THIN}) to say much, and such a group's difference is not printed. "
    "Play or record more, widen --where, or use fewer groups.",
    f"† 게임 수가 너무 적어({THIN}게임 미만) 믿기 어려우며, 그런 그룹의 차이는 싣지 않습니다. "
    "게임을 더 모으거나, --where를 넓히거나, 그룹을 줄이세요.",
)


def query(
    source: Given,
    measure: str,
    *,
    where: str | None = None,
    by: str | Sequence[str] = (),
    table: str = "rounds",
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
) -> QueryResult:
    """The mean of `measure` over the rows that pass `where`, in groups, with 95% intervals clustered by game.

    `source` is a `Run`, a run's folder, or files and folders of real games, to which the last three arguments apply.
    `measure`, `where` and each of `by` is a column or an expression, as for `skt query`.
    `table` is `rounds`, `moves` or `choices`.
    """
    return ask(open_source(source, rules, encoding, columns, table), measure, where, by)


def rows(
    source: Given,
    *,
    where: str | None = None,
    table: str = "rounds",
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
) -> "pd.DataFrame":
    """The rows that pass `where`, with every column. The arguments are those of `query`."""
    return data_frame(matching(open_source(source, rules, encoding, columns, table), where))


def matching(source: RowSource, where: str | None) -> Iterator[Chunk]:
    return Question(source.game, source.columns, None, where).matching(source.chunks(source.names))


def ask(source: RowSource, measure: str, where: str | None, by: str | Sequence[str]) -> QueryResult:
    question = Question(source.game, source.columns, measure, where, by)
    for chunk in source.chunks(question.needed):
        question.add(chunk)
    groups = question.groups()
    basis, why = explain(question, any(group.difference for group in groups), source.one_hand_size)
    unbounded = any(group.estimate.as_json()["low"] is None for group in groups if group.by.get("chosen") != 1)
    few = any(one.thin or (question.paired and one.difference and one.difference.n < THIN) for one in groups)
    notes = *why, _NO_INTERVAL if unbounded else None, _TOO_FEW if few else None
    return QueryResult(
        measure=question.measure.words,
        where=question.filters[0].words if question.filters else None,
        by=tuple(key.words for key in question.keys),
        is_rate=question.measure.is_rate,
        groups=groups,
        basis=basis,
        paired=question.paired,
        source=source.about,
        notes=(*filter(None, (*notes, question.left_out)), *source.notes),
    )
