"""From a measure, a filter and groups to estimates."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json
from skullking_tichu.queries.results import QueryResult
from skullking_tichu.queries.sources import Given, RowSource, open_source
from skullking_tichu.simulation.rowfiles import data_frame
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.querying import Question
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
_NO_INTERVAL = Text(
    "A group has no interval if all its rows have one value or come from too few games, since such rows cannot show "
    "how much others would vary. To bound how often another value comes, measure a comparison such as score < 0.",
    "모든 행의 값이 같거나 게임 수가 너무 적은 그룹은 값이 얼마나 달라질지 알 수 없어 구간을 내지 않습니다. "
    "다른 값이 나오는 빈도를 보려면 score < 0 같은 비교식을 재세요.",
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
    return Question(source.game, source.columns, None, where).matching(source.chunks(source.names))


def ask(source: RowSource, measure: str, where: str | None, by: str | Sequence[str]) -> QueryResult:
    question = Question(source.game, source.columns, measure, where, by)
    groups = question.groups(source.chunks(question.needed))
    basis, why = _basis(source, question) if any(group.difference for group in groups) else (None, None)
    unbounded = any(group.estimate.as_json()["low"] is None for group in groups)
    notes = why, _NO_INTERVAL if unbounded else None, _TOO_FEW if any(group.thin for group in groups) else None
    return QueryResult(
        measure=question.measure.words,
        where=question.filters[0].words if question.filters else None,
        by=tuple(key.words for key in question.keys),
        is_rate=question.measure.is_rate,
        groups=groups,
        basis=basis,
        source=source.about,
        notes=(*filter(None, (*notes, question.left_out)), *source.notes),
    )


def _basis(source: RowSource, question: Question) -> tuple[Literal["effect", "association"], Text]:
    """Dealing is an experiment, as long as the hands are of one size and no later event picks the rows."""
    filters, keys = question.filters, question.keys
    dealt = "deal" in question.roles(*keys) and question.roles(*filters, *keys) <= {"deal", "setting"}
    if question.left_out or not dealt:
        return "association", _ASSOCIATION
    fixed = any(key.column == name for key in keys for name in ("round", "cards"))
    fixed |= any(one.fixes(name) for one in filters for name in ("round", "cards"))
    return ("effect", _EFFECT) if fixed or source.one_hand_size else ("association", _HANDS_DIFFER)
