"""A query's answer, as JSON, a table or a chart."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.queries.causes import Basis
from skullking_tichu.stats.querying import Group
from skullking_tichu.stats.tallies import Cell

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from skullking_tichu.reporting.document import Exhibit
_DIFFERENCE = {"difference": "value", "difference_low": "low", "difference_high": "high"}
_BASES: dict[str | None, Text] = {
    "effect": Text(" This shows cause and effect.", " 원인과 결과를 보여 줍니다."),
    "association": Text(" This shows only what goes together.", " 함께 나타나는 것만 보여 줍니다."),
}


@dataclass(frozen=True, kw_only=True)
class QueryResult:
    """A measure's mean in each group, lowest group first. A rate runs from 0 to 1."""

    measure: str
    where: str | None
    by: tuple[str, ...]
    is_rate: bool
    groups: tuple[Group, ...]
    basis: Basis
    """`effect` where the answer shows what a choice or a dealt card causes, and `association` where it does not."""
    paired: bool
    """Whether each difference compares two groups at the same decisions. Its n then counts those."""
    source: Text
    """Who played, and how much."""
    notes: tuple[Text, ...]

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        return {
            "measure": self.measure,
            "where": self.where,
            "by": list(self.by),
            "is_rate": self.is_rate,
            "groups": [group.as_json() for group in self.groups],
            "basis": self.basis,
            "paired": self.paired,
            "source": self.source.say(language),
            "notes": [note.say(language) for note in self.notes],
        }

    def table(self) -> "pd.DataFrame":
        """A row for each group. A bound that the data cannot give is missing."""
        import pandas as pd

        return pd.DataFrame([{**group.by, **self._figures(group)} for group in self.groups])

    def chart(self, language: Language = "en") -> "Figure":
        """The first of `by` runs along the axis, and the others tell the series apart."""
        from skullking_tichu.reporting import charts

        return charts.figure(as_exhibit(self), language)

    def _figures(self, group: Group) -> dict[str, Any]:
        figures = group.estimate.as_json() | {"games": group.games, "thin": group.thin}
        if not any(one.difference for one in self.groups):
            return figures
        found = group.difference.as_json() if group.difference else {}
        return figures | {name: found.get(part) for name, part in _DIFFERENCE.items()}


def as_exhibit(result: QueryResult) -> "Exhibit":
    from skullking_tichu.reporting.document import Exhibit, Series

    lines: dict[tuple[Any, ...], dict[tuple[str, ...], Cell]] = {}
    places = {}
    for group in result.groups:
        place, *others = group.by.values() or [""]
        places[place] = (shown(place),)
        lines.setdefault(tuple(others), {})[places[place]] = Cell(group.estimate, group.games)
    series = tuple(
        Series(
            as_text(", ".join(f"{name} {shown(value)}" for name, value in zip(result.by[1:], key, strict=True))), cells
        )
        for key, cells in sorted(lines.items())
    )
    title = as_text(result.measure)
    if result.by:
        title = Text(f"{result.measure} by {', '.join(result.by)}", f"{', '.join(result.by)}별 {result.measure}")
    basis = _BASES.get(result.basis, as_text(""))
    if result.paired and result.basis == "effect":
        basis = Text(
            " Points may count different hands: to compare choices, read the table's differences.",
            " 점마다 손패가 다를 수 있습니다. 선택끼리 비교하려면 표의 차이를 보세요.",
        )
    return Exhibit(
        name="query",
        title=title + Text(f", where {result.where}", f" (조건: {result.where})") if result.where else title,
        axes=("given",),
        axis_title=as_text(result.by[0] if result.by else ""),
        keys=tuple(places[place] for place in sorted(places)),
        series=series,
        measure=as_text(result.measure),
        style="percent" if result.is_rate else "points",
        caption=result.source + basis,
        chart="dots" if isinstance(next(iter(places)), str) else "lines",
    )


def shown(value: Any) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value)
