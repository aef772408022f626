"""A table with two axes as a heat map."""

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from skullking_tichu.core.text import Language, Text
from skullking_tichu.reporting.document import Cells, Exhibit, grid_labels
from skullking_tichu.reporting.drawing.frame import GREY, LETTER, frame, width
from skullking_tichu.reporting.words import AXES, THIN_MARK, label, number

_DARKER = Text(": darker is higher. Intervals are in the table.", ": 진할수록 높습니다. 구간은 표에 있습니다.")
_THIN = Text(f" {THIN_MARK} Thin cells, left grey.", f" {THIN_MARK} 표본 부족(회색).")
_THIN_COLOUR = (0.93, 0.93, 0.93, 1)


def grid(exhibit: Exhibit, language: Language) -> Figure:
    cells = (exhibit.shown or exhibit.series)[0].cells
    rows, columns = grid_labels(exhibit)
    row_names = [label(exhibit.axes[0], row).say(language) for row in rows]
    column_names = [label(exhibit.axes[1], column).say(language) for column in columns]
    if len(columns) > 6:
        column_names = [name.replace(" to ", " to\n").replace("~", "~\n") for name in column_names]
    key = exhibit.measure + _DARKER
    figure, axes = frame(
        exhibit,
        key + _THIN if any(cell.thin for cell in cells.values()) else key,
        language,
        height=max(1.2, 0.3 * len(rows)),
        top=0,
        tick_lines=max(name.count("\n") + 1 for name in column_names),
        left=0.6 + LETTER * max(map(width, row_names)),
    )
    _fill(axes, cells, rows, columns)
    axes.set_xticks(range(len(columns)), column_names, size=9)
    axes.set_yticks(range(len(rows)), row_names, size=9)
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set(xlabel=AXES[exhibit.axes[1]].say(language), ylabel=AXES[exhibit.axes[0]].say(language))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure


def _fill(axes: Axes, cells: Cells, rows: list[str], columns: list[str]) -> None:
    """One hue from light to dark, and the value written in each cell, so nothing depends on telling colours apart."""
    colours = np.ones((len(rows), len(columns), 4))
    for (row, column), cell in cells.items():
        y, x, value = rows.index(row), columns.index(column), cell.estimate.value
        colours[y, x] = _THIN_COLOUR if cell.thin else colormaps["Blues"](0.06 + 0.9 * value)
        words = "<1%" if 0 < value < 0.005 else ">99%" if 0.995 < value < 1 else number(value, "percent", 0)
        ink = GREY if cell.thin else "white" if value > 0.66 else "black"
        size = 9 if len(columns) < 14 else 6
        axes.text(x, y, words + THIN_MARK * cell.thin, ha="center", va="center", size=size, color=ink)
    edges = [np.arange(len(side) + 1) - 0.5 for side in (columns, rows)]
    axes.pcolormesh(*edges, colours, edgecolors="white", lw=0.8)
