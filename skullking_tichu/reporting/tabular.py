"""An exhibit's table: as rows of data for CSV and pandas, and as rows of words for a page."""

import csv
import io
import math
from dataclasses import dataclass
from typing import Any

from skullking_tichu.core.text import Language, printable
from skullking_tichu.reporting.document import Exhibit, grid_labels, row_label
from skullking_tichu.reporting.words import AXES, THIN_MARK, Style, label, value_and_interval
from skullking_tichu.stats.tallies import Cell

_FORMULA_STARTS = ("=", "+", "-", "@")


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
            *(int(part) if part.isdecimal() and exhibit.axes != ("player",) else part for part in key),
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


def as_csv(exhibit: Exhibit) -> str:
    """Excel reads UTF-8 only after a byte-order mark, so a file with more than ASCII gets one."""
    header, rows = data(exhibit)
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows([header, *([_csv_field(item) for item in row] for row in rows)])
    text = output.getvalue()
    return text if text.isascii() else f"\ufeff{text}"


def _csv_field(item: object) -> object:
    if isinstance(item, float):
        return f"{item:.8g}"
    if isinstance(item, str):
        # Where the list separator is a semicolon, Excel starts a new cell after one.
        parts = " ".join(printable(item).split()).split(";")
        return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)
    return item


def written(exhibit: Exhibit, language: Language) -> WrittenTable:
    series, corner = exhibit.shown or exhibit.series, AXES[exhibit.axes[0]].say(language)
    if len(exhibit.axes) == 2:
        rows, columns = grid_labels(exhibit)
        header = [f"{corner} ↓ · {AXES[exhibit.axes[1]].say(language)} →"]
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
