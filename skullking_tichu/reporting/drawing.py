"""Lay out a chart. Margins are worked out from the words, since Matplotlib's own layout triples the drawing time."""

import math
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from skullking_tichu.core.text import Language, Text, printable
from skullking_tichu.reporting.document import Exhibit, Key, Series, grid_labels, row_label
from skullking_tichu.reporting.words import AXES, THIN_MARK, band_start, label, number

COLOURS = ("#0072B2", "#D55E00", "#009E73", "#000000", "#E69F00", "#CC79A7", "#56B4E9", "#777777")
"""Okabe and Ito's palette for colour-blind readers, with grey for its yellow. Each series has its own marker too."""
_MARKERS = "os^DvPX*"
_WIDTH, _LEFT, _RIGHT, _LINE, _LETTER = 8.0, 0.8, 0.2, 0.21, 0.082  # inches
_MOST_BARS = 3
_MOST_WRITTEN_CELLS = 260

_POINTS_KEY = Text("Whiskers: 95% intervals.", "세로선: 95% 구간.")
_HOLLOW_KEY = Text(" Hollow: thin cells.", " 속이 빈 표시: 표본 부족.")
_GRID_KEY = Text(f" {THIN_MARK} Thin cells, left grey.", f" {THIN_MARK} 표본 부족(회색).")


def draw(exhibit: Exhibit, language: Language) -> Figure:
    return _grid(exhibit, language) if exhibit.chart == "grid" else _plot(exhibit, language)


def _frame(title: str, key: str, height: float, top: float, bottom: float, left: float = _LEFT) -> tuple[Figure, Axes]:
    lines = textwrap.wrap(printable(title), int(80 * len(title) / _width(title)), max_lines=2, placeholder="…")
    top += 0.25 + _LINE * len(lines)
    bottom += 0.55
    whole = height + top + bottom
    figure = Figure(figsize=(_WIDTH, whole))
    axes = figure.add_axes((left / _WIDTH, bottom / whole, 1 - (left + _RIGHT) / _WIDTH, height / whole))
    for at, line in enumerate(lines):
        figure.text(0.012, 1 - (0.27 + _LINE * at) / whole, line, size=12)
    figure.text(0.012, 0.08 / whole, key, size=8.5, color="#555555")
    return figure, axes


def _width(words: str) -> int:
    """In Latin letters."""
    return max(1, sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in words))


def _plot(exhibit: Exhibit, language: Language) -> Figure:
    series = exhibit.series[: len(COLOURS)]
    keys = _worth_drawing(exhibit.keys, series)
    names = [_legend_name(one.label.say(language)) for one in series] if len(series) > 1 else []
    columns = max(1, min(len(names), int(_WIDTH / (_LETTER * max(map(_width, names), default=1) + 0.6))))
    ticks, banded = _ticks(exhibit, keys, language)
    key = _POINTS_KEY
    if any(one.cells[at].thin for one in series for at in keys if at in one.cells):
        key += _HOLLOW_KEY
    if len(keys) < len(exhibit.keys) or len(series) < len(exhibit.series):
        key += Text(" The table has more.", " 나머지는 표에 있습니다.")
    tick_lines = max(tick.count("\n") + 1 for tick in ticks)
    top = _LINE * math.ceil(len(names) / columns)
    figure, axes = _frame(exhibit.title.say(language), key.say(language), 2.9, top, 0.1 + 0.16 * tick_lines)
    bars = exhibit.chart == "bars" and len(series) <= (1 if banded else _MOST_BARS)
    joined = not bars and (exhibit.chart == "lines" or banded or exhibit.axes == ("rounds",))
    handles = [_series(axes, keys, one, at, len(series), bars, joined) for at, one in enumerate(series)]
    if names:
        corner = (-_LEFT / _WIDTH, 1.01)
        axes.legend(handles, names, loc="lower left", bbox_to_anchor=corner, ncols=columns, frameon=False, fontsize=9,
                    borderaxespad=0, columnspacing=1.2, handletextpad=0.4)  # fmt: skip
    every = math.ceil(len(keys) / (14 if banded else 22))
    shift = -0.5 if banded else 0
    axes.set_xticks([at + shift for at in range(0, len(keys), every)], ticks[::every], size=9)
    axes.set_xlim(-0.6, len(keys) - 0.4)
    if exhibit.figures is None:
        axes.set_xlabel(AXES[exhibit.axes[0]].say(language))
    _value_axis(axes, exhibit, series, keys, language)
    return figure


def _worth_drawing(keys: Sequence[Key], series: Sequence[Series]) -> list[Key]:
    """A distribution's long, empty tails would squeeze the rest."""
    if any(key[0].startswith("[") for key in keys) and len(keys) > 20:
        seen = [at for at, key in enumerate(keys) if any(_value(one, key) >= 0.001 for one in series)]
        return list(keys[seen[0] : seen[-1] + 1])
    return list(keys)


def _value(series: Series, key: Key) -> float:
    return series.cells[key].estimate.value if key in series.cells else math.nan


def _legend_name(name: str) -> str:
    """Matplotlib hides a name that begins with an underscore."""
    name = " ".join(printable(name).split())
    while _width(name) > 84:
        name = name[:-2] + "…"
    return f" {name}" if name.startswith("_") else name


def _ticks(exhibit: Exhibit, keys: Sequence[Key], language: Language) -> tuple[list[str], bool]:
    """The labels along the bottom, and whether they mark where bands of score begin."""
    if exhibit.axes == ("score",):
        return [band_start(key) or ("" if key.startswith("<") else key) for (key,) in keys], True
    room = max(8, int((_WIDTH - _LEFT) / len(keys) / 0.075))
    words = [row_label(exhibit, key).say(language) for key in keys]
    return [textwrap.fill(one, room * len(one) // _width(one), break_long_words=False) for one in words], False


def _series(axes: Axes, keys: Sequence[Key], series: Series, at: int, of: int, bars: bool, joined: bool) -> Any:
    """Draw one series beside the others, and give its sample for the legend."""
    colour, marker = COLOURS[at], _MARKERS[at]
    present = [(place, series.cells[key]) for place, key in enumerate(keys) if key in series.cells]
    step = 0.8 / of if bars else min(0.14, (0.35 if joined else 0.7) / of)
    x = np.array([place for place, _ in present]) + (at - (of - 1) / 2) * step
    value, low, high = (
        np.array([getattr(cell.estimate, part) for _, cell in present]) for part in ("value", "low", "high")
    )
    thin = np.array([cell.thin for _, cell in present], dtype=bool)
    bounded = np.isfinite(high - low)
    for chosen, alpha in ((bounded & ~thin, 1.0), (bounded & thin, 0.35)):
        if chosen.any():
            axes.vlines(
                x[chosen], low[chosen], high[chosen], "black" if bars else colour, alpha=alpha, lw=1.2, zorder=3
            )
    if bars:
        hatch = ("", "///", "...")[at]
        faces = ["white" if hollow else colour for hollow in thin]
        edges = [colour if hollow or not hatch else "white" for hollow in thin]
        axes.bar(x, value, step * 0.9, color=faces, edgecolor=edges, hatch=hatch)
        return Patch(facecolor=colour, edgecolor="white", hatch=hatch)
    if joined:
        axes.plot(x, value, color=colour, lw=0.8, ls=":")
        axes.plot(x, np.where(thin, np.nan, value), color=colour, lw=1.4)
    for chosen, face in ((~thin, colour), (thin, "white")):
        axes.plot(x[chosen], value[chosen], marker, color=colour, mfc=face, ms=5, zorder=4, clip_on=False)
    return Line2D([], [], color=colour, marker=marker, ls="-" if joined else "")


def _value_axis(
    axes: Axes, exhibit: Exhibit, series: Sequence[Series], keys: Sequence[Key], language: Language
) -> None:
    """It starts at 0, so that a small difference looks small."""
    cells = [one.cells[key] for one in series for key in keys if key in one.cells]
    ends = [end for cell in cells for end in (cell.estimate.low, cell.estimate.value, cell.estimate.high)]
    ends = [0.0, *filter(math.isfinite, ends), *([exhibit.mark[0]] if exhibit.mark else [])]
    low, high = min(ends) * 1.06, max(ends) * 1.06 or 1
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    if exhibit.style == "percent":
        high = min(high, 1)
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0 if high > 0.05 else 1))
    axes.set_ylim(low, high)
    axes.set_ylabel(exhibit.measure.say(language))
    axes.grid(axis="y", color="#e4e4e4")
    if low < 0:
        axes.axhline(0, color="black", lw=0.8)
    if exhibit.mark:
        level, name = exhibit.mark
        axes.axhline(level, color="#555555", lw=1, ls="--")
        axes.text(-0.55, level + high * 0.015, name.say(language), size=9, color="#555555")


def _grid(exhibit: Exhibit, language: Language) -> Figure:
    cells = (exhibit.shown or exhibit.series)[0].cells
    rows, columns = grid_labels(exhibit)
    row_names = [label(exhibit.axes[0], row).say(language) for row in rows]
    column_names = [label(exhibit.axes[1], column).say(language) for column in columns]
    if len(columns) > 8:
        column_names = [name.replace(" to ", " to\n").replace("~", "~\n") for name in column_names]
    key = exhibit.measure + Text(
        ": darker is higher. Intervals are in the table.", ": 진할수록 높습니다. 구간은 표에 있습니다."
    )
    if any(cell.thin for cell in cells.values()):
        key += _GRID_KEY
    left, bottom = (
        0.55 + _LETTER * max(map(_width, row_names)),
        0.26 + 0.16 * any("\n" in name for name in column_names),
    )
    height = max(1.2, 0.3 * len(rows))
    figure, axes = _frame(exhibit.title.say(language), key.say(language), height, 0, bottom, left)
    colours = np.ones((len(rows), len(columns), 4))
    for (row, column), cell in cells.items():
        y, x, value = rows.index(row), columns.index(column), cell.estimate.value
        colours[y, x] = (0.93, 0.93, 0.93, 1) if cell.thin else colormaps["Blues"](0.06 + 0.9 * value)
        if len(cells) <= _MOST_WRITTEN_CELLS:
            words = ("<1%" if 0 < value < 0.005 else number(value, "percent", 0)) + THIN_MARK * cell.thin
            ink = "#555555" if cell.thin else "white" if value > 0.62 else "black"
            axes.text(x, y, words, ha="center", va="center", size=9 if len(columns) < 14 else 6.5, color=ink)
    axes.pcolormesh(
        np.arange(len(columns) + 1) - 0.5, np.arange(len(rows) + 1) - 0.5, colours, edgecolors="white", lw=0.8
    )
    axes.set_xticks(range(len(columns)), column_names, size=9)
    axes.set_yticks(range(len(rows)), row_names, size=9)
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set(xlabel=AXES[exhibit.axes[1]].say(language), ylabel=AXES[exhibit.axes[0]].say(language))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure
