"""A report before it takes a form: findings, then sections of exhibits. An exhibit is a table, often with a chart."""

import csv
import io
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from skullking_tichu.core.club import Standing
from skullking_tichu.core.formatting import THIN_MARK, Style, value_and_interval
from skullking_tichu.core.text import Language, Text
from skullking_tichu.reporting.labels import AXES, LITERAL_AXES, label
from skullking_tichu.reporting.sources import GAMES_WON, Source, main_source
from skullking_tichu.simulation.rowfiles import for_spreadsheet
from skullking_tichu.stats.tallies import LAYOUTS, Cell

Key: TypeAlias = tuple[str, ...]
Cells: TypeAlias = Mapping[Key, Cell]
Chart: TypeAlias = Literal["lines", "dots", "bars", "grid"]
Place: TypeAlias = Literal["guide", "body", "appendix", "files"]
"""What is only in the files has a CSV table, and a chart for `report_chart`."""

NOTHING = Text("", "")


@dataclass(frozen=True, slots=True)
class Series:
    label: Text
    cells: Cells
    source: Source | None = field(default=None, compare=False, repr=False)

    @property
    def kind(self) -> str | None:
        return self.source.kind if self.source else None


@dataclass(frozen=True, kw_only=True)
class Exhibit:
    """`series` all go in the CSV file, and on the page too unless `shown` picks some."""

    name: str
    title: Text
    axes: tuple[str, ...]
    keys: tuple[Key, ...]
    series: tuple[Series, ...]
    order: tuple[tuple[str, ...], ...] = ()
    """A grid's labels along each axis."""
    axis_title: Text | None = None
    """In place of the first axis's usual name."""
    measure: Text = NOTHING
    style: Style = "percent"
    note: Text = NOTHING
    caption: Text = NOTHING
    """Whose play the chart shows, for when it is seen apart from its report."""
    chart: Chart | None = None
    shown: tuple[Series, ...] = ()
    drawn: "Exhibit | None" = None
    """The same cells, arranged otherwise for the chart."""
    mark: tuple[float, Text] | None = None
    """A level worth a line across the chart."""
    figures: "Mapping[str, Figure] | None" = None
    """In a table of single figures, what each row is."""


@dataclass(frozen=True, slots=True)
class Figure:
    """A table of one cell. An optional one is left out where it is 0, since the rules may not allow it at all."""

    table: str
    label: Text
    style: Style = "percent"
    optional: bool = False
    of: Callable[[Source], Cell | None] | None = None
    """How to get a figure that is no table of the tally."""

    def cell(self, source: Source) -> Cell | None:
        return self.of(source) if self.of else source.figure(self.table)


WINS = Figure(GAMES_WON, Text("Games won", "이긴 게임"))


@dataclass(frozen=True, slots=True)
class Section:
    title: Text
    place: Place
    exhibits: tuple[Exhibit, ...]
    words: Text = NOTHING
    """In the guide, a section is one tip. This gives its size, and `commands` measure it."""
    commands: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Subject:
    """What a report tells of one game."""

    figures: Sequence[Figure]
    """Each person's, and each table's."""
    skill: str
    """The one of those by which people are charted."""
    compared: Sequence[Figure]
    """The figures to compare between kinds of player."""
    findings: Callable[[list[Source], Source], Iterable[Text]]
    """From all sources and the main one. Those of most use at the table come first."""
    sections: Callable[[list[Source], Source], Iterable[Section]]


@dataclass(frozen=True, slots=True)
class Standings:
    name: str
    title: Text
    lines: Sequence[Standing]
    rows: Sequence[Sequence[Text]]
    """The headings, then the lines in words."""


@dataclass(frozen=True, kw_only=True)
class Document:
    title: Text
    standings: tuple[Standings, ...] = ()
    findings: tuple[Text, ...] = ()
    scope: tuple[Text, ...] = ()
    more_findings: tuple[Text, ...] = ()
    sources: tuple[Source, ...] = ()
    sections: tuple[Section, ...] = ()
    notices: tuple[Text, ...] = ()
    guide_first: bool = True
    """People, and a match between unlike players, read first about themselves."""
    brief: bool = False
    """A small club's tables leave their intervals to the charts and the CSV files."""

    @property
    def exhibits(self) -> list[Exhibit]:
        return [exhibit for section in self.sections for exhibit in section.exhibits]

    @property
    def opening(self) -> tuple[Text, ...]:
        """The tips and the findings, in the page's order."""
        tips = tuple(tip.title + Text(" ", " ") + tip.words for tip in self.placed("guide"))
        return tips + self.findings if self.guide_first else self.findings + tips

    def placed(self, place: Place) -> list[Section]:
        return [section for section in self.sections if section.place == place]


def section(title: Text, place: Place, *exhibits: Exhibit) -> Section:
    return Section(title, place, tuple(exhibit for exhibit in exhibits if exhibit.series))


def with_data(series: Iterable[Series]) -> tuple[Series, ...]:
    return tuple(one for one in series if one.cells)


def from_table(
    sources: Sequence[Source],
    table: str,
    title: Text,
    measure: Text,
    chart: Chart | None,
    *,
    note: Text = NOTHING,
    style: Style = "percent",
    cells: Callable[[Source, str], Cells] = lambda source, table: source.tally.cells(table),
) -> Exhibit:
    """One of the tally's tables for every source. A grid is shown for one source, which its title names."""
    if not sources:
        return Exhibit(name=table, title=title, axes=(), keys=(), series=())
    axes = LAYOUTS[sources[0].tally.game].tables[table].axes
    filled = [(source, found) for source in sources if (found := cells(source, table))]
    series = tuple(Series(source.label, found, source) for source, found in filled)
    keys = sorted(
        {key for one in series for key in one.cells},
        key=lambda key: [axis.labels.index(part) for axis, part in zip(axes, key, strict=True)],
    )
    names = tuple(axis.name for axis in axes)
    exhibit = Exhibit(
        name=table, title=title, axes=names, keys=tuple(keys), series=series, measure=measure, style=style, note=note
    )
    if len(axes) == 2 and len(sources) > 1 and filled:
        main = main_source([source for source, _ in filled])
        shown = Series(main.label, cells(main, table), main)
        exhibit = replace(exhibit, title=titled_for(title, main), shown=(shown,))
    return replace(
        exhibit, chart=chart if len({key[0] for key in keys}) > 1 else None, order=tuple(axis.labels for axis in axes)
    )


def as_lines(exhibit: Exhibit, name: Callable[[str], Text]) -> Exhibit:
    """Chart a table of two axes as a line for each label of the second."""
    if not exhibit.series:
        return exhibit
    [shown, *_], (rows, columns) = exhibit.shown or exhibit.series, grid_labels(exhibit)
    series = (
        Series(
            name(column),
            {(row,): shown.cells[row, column] for row in rows if (row, column) in shown.cells},
            shown.source,
        )
        for column in columns
    )
    keys = tuple((row,) for row in rows)
    return replace(
        exhibit, drawn=replace(exhibit, axes=exhibit.axes[:1], keys=keys, series=tuple(series), shown=(), chart="lines")
    )


def titled_for(title: Text, source: Source) -> Text:
    return Text(f"{title.en} ({source.label.en})", f"{title.ko} ({source.label.ko})")


def distribution(source: Source, table: str) -> Cells:
    """A distribution along one axis, with the values between its ends that never came."""
    cells = source.tally.cells(table)
    if not cells:
        return {}
    labels = LAYOUTS[source.tally.game].tables[table].axes[0].labels
    (first,), (last,) = next(iter(cells)), next(reversed(cells))
    clusters = cells[first,].clusters
    span = labels[labels.index(first) : labels.index(last) + 1]
    return {(value,): Cell(source.tally.estimate(table, value), clusters) for value in span}


def from_figures(
    sources: Sequence[Source], name: str, title: Text, figures: Sequence[Figure], note: Text = NOTHING
) -> Exhibit:
    """Single figures, one to a row."""
    series = with_data(Series(source.label, _figure_cells(source, figures), source) for source in sources)
    keys = tuple((figure.table,) for figure in figures if any((figure.table,) in one.cells for one in series))
    by_table = {figure.table: figure for figure in figures}
    return Exhibit(name=name, title=title, axes=("figure",), keys=keys, series=series, figures=by_table, note=note)


def _figure_cells(source: Source, figures: Sequence[Figure]) -> Cells:
    return {
        (figure.table,): cell
        for figure in figures
        if (cell := figure.cell(source)) and (cell.estimate.value or not figure.optional)
    }


def having(sources: Sequence[Source], table: str) -> list[Source]:
    """The sources in which this ever happened."""
    return [source for source in sources if any(cell.estimate.value for cell in source.tally.cells(table).values())]


def row_label(exhibit: Exhibit, key: Key) -> Text:
    return exhibit.figures[key[0]].label if exhibit.figures else label(exhibit.axes[0], key[0])


def axis_name(exhibit: Exhibit, axis: int = 0) -> Text:
    return exhibit.axis_title or AXES[exhibit.axes[axis]]


def grid_labels(exhibit: Exhibit, solid: bool = False) -> tuple[list[str], list[str]]:
    """The rows and the columns in which the shown series has data, or `solid` data, each in its axis's order."""
    cells = (exhibit.shown or exhibit.series)[0].cells
    rows, columns = ({key[side] for key, cell in cells.items() if not (solid and cell.thin)} for side in (0, 1))
    return [row for row in exhibit.order[0] if row in rows], [one for one in exhibit.order[1] if one in columns]


@dataclass(frozen=True, slots=True)
class WrittenCell:
    value: str
    interval: str
    n: str
    thin: bool


@dataclass(frozen=True, slots=True)
class WrittenTable:
    header: list[str]
    rows: list[tuple[str, list[WrittenCell | None]]]


def data(exhibit: Exhibit) -> tuple[list[str], list[list[Any]]]:
    """The column names and one row for each cell. These are the same in every language."""
    rows = [
        [
            series.label.en,
            *(
                int(part) if part.removeprefix("-").isdecimal() and exhibit.axes[0] not in LITERAL_AXES else part
                for part in key
            ),
            cell.estimate.value,
            *(bound if math.isfinite(bound) else None for bound in (cell.estimate.low, cell.estimate.high)),
            cell.estimate.n,
            cell.clusters,
            cell.thin,
        ]
        for series in exhibit.series
        for key, cell in series.cells.items()
    ]
    return ["series", *exhibit.axes, "value", "low", "high", "n", "clusters", "thin"], rows


def as_csv(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """Excel reads UTF-8 only after a byte-order mark, so a file with more than ASCII gets one."""
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(map(_csv_field, row) for row in (header, *rows))
    text = output.getvalue()
    return text if text.isascii() else f"\ufeff{text}"


def _csv_field(item: object) -> object:
    if isinstance(item, float):
        return "" if math.isnan(item) else f"{item:.8g}"
    return for_spreadsheet(item) if isinstance(item, str) else item


def written(exhibit: Exhibit, language: Language) -> WrittenTable:
    series, corner = exhibit.shown or exhibit.series, axis_name(exhibit).say(language)
    if len(exhibit.axes) == 2:
        rows, columns = grid_labels(exhibit)
        header = [f"{corner} ↓ · {axis_name(exhibit, 1).say(language)} →"]
        header += [label(exhibit.axes[1], column).say(language) for column in columns]
        lines = {(row,): [series[0].cells.get((row, column)) for column in columns] for row in rows}
        return WrittenTable(header, [_row(exhibit, key, cells, language) for key, cells in lines.items()])
    header = [corner, *(one.label.say(language) for one in series)]
    return WrittenTable(
        header, [_row(exhibit, key, [one.cells.get(key) for one in series], language) for key in exhibit.keys]
    )


def _row(
    exhibit: Exhibit, key: tuple[str, ...], cells: list[Cell | None], language: Language
) -> tuple[str, list[WrittenCell | None]]:
    style = exhibit.figures[key[0]].style if exhibit.figures else exhibit.style
    return row_label(exhibit, key).say(language), [cell and _cell(cell, style, language) for cell in cells]


def _cell(cell: Cell, style: Style, language: Language) -> WrittenCell:
    value, interval = value_and_interval(cell.estimate, style)
    return WrittenCell(value + THIN_MARK * cell.thin, interval.say(language), f"n={cell.estimate.n:,}", cell.thin)
