"""Draw a table as bars, dots, lines or a heat map, without pyplot, so that no window or global figure is made.

A chart is as narrow as a phone. Its margins are worked out from the words, which is quick and needs no font.
"""

import io
import math
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

import numpy as np
from matplotlib import colormaps
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter
from rich.cells import cell_len

from skullking_tichu.core.formatting import number
from skullking_tichu.core.text import Language, Text, printable
from skullking_tichu.reporting.document import Cells, Exhibit, Key, Series, axis_name, grid_labels, row_label, with_data
from skullking_tichu.reporting.labels import LITERAL_AXES, band_start, label
from skullking_tichu.stats.estimates import TOO_FEW_TO_AGREE
from skullking_tichu.stats.tallies import Cell

Form: TypeAlias = Literal["bars", "dots", "lines", "curves"]

FONT_SIZE = 9.6
"""In points. It is 12 pixels high where a screen 390 pixels wide shows the page."""
_WIDTH, _LEFT, _RIGHT, _LINE, _LETTER = 3.9, 0.68, 0.22, 0.18, 0.076  # inches
_GREY = "#555555"
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#000000", "#E69F00", "#CC79A7", "#56B4E9", "#777777")
"""Okabe and Ito's palette for colour-blind readers, with grey for its yellow. Each series has its own marker too."""
_MARKERS = "os^DvPX*"
_HATCHES = ("", "///", "...")
_ROOM = {"bars": 0.8, "dots": 0.8, "lines": 0.3, "curves": 0}
"""The share of the space between two labels over which the series are spread."""
_DISTRIBUTIONS = (("score",), ("rounds",))
_LEAST_SPAN = 0.4
"""A rate's axis spans this much or starts at 0, so that a small difference looks small."""
_MOST_COLUMNS, _MOST_ROWS = 11, 30
_THIN_COLOUR = (0.93, 0.93, 0.93, 1)
_MORE = Text(" The table has more.", " 나머지는 표에 있습니다.")


class _Chart(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook shows a plain figure only once pyplot has been used."""
        output = io.BytesIO()
        self.savefig(output, format="png", dpi=130)
        return output.getvalue()


def plot(exhibit: Exhibit, language: Language) -> Figure:
    """Names run down the side, where they have room, and numbers along the bottom."""
    series = _clear(exhibit)
    named = exhibit.chart != "lines" and exhibit.axes not in _DISTRIBUTIONS
    keys, form = _worth_drawing(exhibit, series)[: _MOST_ROWS if named else None], _form(exhibit, len(series))
    cells = [one.cells[key] for one in series for key in keys if key in one.cells]
    labels = [one.label for one in series] + ([exhibit.mark[1]] if exhibit.mark else [])
    names = [_shortened(label.say(language), 44) for label in labels] if len(labels) > 1 else []
    columns = max(1, min(len(names), int(_WIDTH / (_LETTER * max(map(_width, names), default=1) + 0.4))))
    ticks = _names(exhibit, keys, language) if named else _numbers(exhibit, keys, language)
    lines = [line for tick in ticks.values() for line in tick.split("\n")]
    figure, axes = _frame(
        exhibit,
        _key(exhibit, cells),
        language,
        height=len(keys) * max(0.12 + _LINE * len(lines) / len(keys), 0.08 * len(series)) if named else 2.4,
        top=(_LINE + 0.02) * math.ceil(len(names) / columns),
        left=0.2 + _LETTER * max(map(_width, lines)) if named else _LEFT,
    )
    samples = [_series(axes, keys, one, at, len(series), form, named) for at, one in enumerate(series)]
    if exhibit.mark:
        samples.append((axes.axvline if named else axes.axhline)(exhibit.mark[0], color=_GREY, lw=1, ls="--"))
    if names:
        _legend(axes, samples, names, columns)
    (axes.yaxis if named else axes.xaxis).set_ticks(list(ticks), list(ticks.values()))
    if named:
        axes.set_ylim(len(keys) - 0.5, -0.5)
    else:
        axes.set(xlim=(-0.6, len(keys) - 0.4), xlabel=_shortened(axis_name(exhibit).say(language), 42))
    _value_axis(axes, exhibit, cells, language, named)
    return figure


def grid(exhibit: Exhibit, language: Language) -> Figure:
    cells = (exhibit.shown or exhibit.series)[0].cells
    rows, columns = grid_labels(exhibit, solid=not all(cell.thin for cell in cells.values()))
    columns = columns[:_MOST_COLUMNS]
    drawn: Cells = {(row, column): cell for (row, column), cell in cells.items() if row in rows and column in columns}
    row_names = [_brief(exhibit.axes[0], row, language) for row in rows]
    key = exhibit.measure + Text(", in %.", "(%).")
    if any(cell.thin for cell in drawn.values()):
        key += Text(" Grey: too few games.", " 회색: 표본 부족.")
    figure, axes = _frame(
        exhibit,
        key + _MORE if len(drawn) < len(cells) else key,
        language,
        height=max(1.5, 0.26 * len(rows)),
        top=0,
        left=0.35 + _LETTER * max(map(_width, row_names)),
    )
    _fill(axes, drawn, rows, columns)
    axes.set_xticks(range(len(columns)), [_brief(exhibit.axes[1], column, language) for column in columns])
    axes.set_yticks(range(len(rows)), row_names)
    axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.set(xlabel=axis_name(exhibit, 1).say(language), ylabel=axis_name(exhibit).say(language))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    return figure


def _frame(
    exhibit: Exhibit, key: Text, language: Language, *, height: float, top: float, left: float
) -> tuple[Figure, Axes]:
    """Axes of this height under the title, with the key and the caption at the foot."""
    title = _wrapped(_shortened(exhibit.title.say(language), 150), 44)
    foot = [line for words in (key, exhibit.caption) for line in _wrapped(_shortened(words.say(language), 190), 50)]
    top += 0.16 + (_LINE + 0.02) * len(title)
    bottom = 0.55 + _LINE * len(foot)
    whole = height + top + bottom
    figure = _Chart(figsize=(_WIDTH, whole))
    for at, line in enumerate(title, 1):
        figure.text(0.01, 1 - (_LINE + 0.02) * at / whole, line, size=FONT_SIZE + 1.4)
    for at, line in enumerate(reversed(foot)):
        figure.text(0.01, (0.06 + _LINE * at) / whole, line, color=_GREY)
    return figure, figure.add_axes((left / _WIDTH, bottom / whole, 1 - (left + _RIGHT) / _WIDTH, height / whole))


def _width(words: str) -> int:
    """In Latin letters."""
    return max(1, cell_len(words))


def _wrapped(words: str, room: int) -> list[str]:
    return textwrap.wrap(words, max(1, room * len(words) // _width(words)))


def _shortened(words: str, room: int) -> str:
    words = " ".join(printable(words).split())[: room + 1]
    while _width(words) > room:
        words = words[:-2] + "…"
    return words


def _clear(exhibit: Exhibit) -> Sequence[Series]:
    """Each person's own series would hide the table's, and a line's last few games would swing it about."""
    series = [one for one in exhibit.series if one.kind != "person"][: len(_COLOURS)] or exhibit.series[:1]
    if exhibit.chart != "lines" or all(cell.thin for cell in series[0].cells.values()):
        return series
    return with_data(
        replace(one, cells={key: cell for key, cell in one.cells.items() if cell.clusters >= TOO_FEW_TO_AGREE})
        for one in series
    )


def _form(exhibit: Exhibit, series: int) -> Form:
    """Bars hide each other when there are many series."""
    if exhibit.axes in _DISTRIBUTIONS and series > 1:
        return "curves"
    if exhibit.chart == "bars" and series <= len(_HATCHES):
        return "bars"
    return "lines" if exhibit.chart == "lines" else "dots"


def _worth_drawing(exhibit: Exhibit, series: Sequence[Series]) -> Sequence[Key]:
    """Without the empty ends, or a distribution's long, faint tails. A number that never came keeps its place."""
    least = 0.001 if exhibit.axes in _DISTRIBUTIONS else -math.inf
    seen = {key for one in series for key, cell in one.cells.items() if cell.estimate.value >= least}
    places = [at for at, key in enumerate(exhibit.keys) if key in seen]
    keys = exhibit.keys[places[0] : places[-1] + 1]
    if exhibit.axes[0] not in LITERAL_AXES and all(key.isdecimal() for (key,) in keys):
        return [(str(number),) for number in range(int(keys[0][0]), int(keys[-1][0]) + 1)]
    return keys


def _key(exhibit: Exhibit, drawn: Sequence[Cell]) -> Text:
    key = Text("Whiskers: 95% intervals.", "가는 선: 95% 구간.")
    if any(cell.thin for cell in drawn):
        key += Text(" Hollow: few games.", " 빈 표시: 표본 부족.")
    return key + _MORE if len(drawn) < sum(len(one.cells) for one in exhibit.series) else key


def _names(exhibit: Exhibit, keys: Sequence[Key], language: Language) -> dict[float, str]:
    names = (_shortened(row_label(exhibit, key).say(language), 44) for key in keys)
    return {at: "\n".join(_wrapped(name, 18)) for at, name in enumerate(names)}


def _numbers(exhibit: Exhibit, keys: Sequence[Key], language: Language) -> dict[float, str]:
    """As many labels as fit along the bottom, by place. Bands of score are labelled where they begin, 0 among them."""
    bands = exhibit.axes == ("score",)
    words = [band_start(key) or key.rstrip("+") if bands else _brief(exhibit.axes[0], key, language) for (key,) in keys]
    every = math.ceil(len(keys) * (max(map(_width, words)) + 1.3) * _LETTER / (_WIDTH - _LEFT - _RIGHT))
    zero = words.index("0") if "0" in words else 0
    return {at - bands / 2: word for at, word in enumerate(words) if (at - zero) % every == 0}


def _brief(axis: str, key: str, language: Language) -> str:
    start = band_start(key)
    return start + Text("–", "~").say(language) if start else label(axis, key).say(language)


def _legend(axes: Axes, samples: Sequence[Artist], names: Sequence[str], columns: int) -> None:
    """Matplotlib fills a legend column by column, and hides a name that begins with an underscore."""
    order = sorted(range(len(names)), key=lambda at: at % columns)
    shown = [f" {names[at]}" if names[at].startswith("_") else names[at] for at in order]
    box = axes.get_position()
    corner = -box.x0 / box.width, 1.01
    axes.legend([samples[at] for at in order], shown, loc="lower left", bbox_to_anchor=corner, ncols=columns)


def _series(axes: Axes, keys: Sequence[Key], series: Series, at: int, of: int, form: Form, named: bool) -> Artist:
    """Draw one series beside the others, and give its sample for the legend."""
    colour, marker = _COLOURS[at], _MARKERS[at]
    cells = {place: series.cells[key] for place, key in enumerate(keys) if key in series.cells}
    step = _ROOM[form] / (of if form == "bars" else max(of, 5))
    places = np.array(list(cells)) + (at - (of - 1) / 2) * step
    estimates = [cell.estimate for cell in cells.values()]
    value, low, high = np.array([(one.value, one.low, one.high) for one in estimates]).reshape(-1, 3).T
    thin = np.array([cell.thin for cell in cells.values()], dtype=bool)
    whiskers, bars = (axes.hlines, axes.barh) if named else (axes.vlines, axes.bar)
    for chosen, alpha in ((~thin, 1.0), (thin, 0.35)):
        if (shown := chosen & np.isfinite(high - low)).any():
            ink = "black" if form == "bars" else colour
            whiskers(places[shown], low[shown], high[shown], ink, alpha=alpha, lw=1.2, zorder=3)
    if form == "bars":
        faces = ["white" if hollow else colour for hollow in thin]
        edges = [colour if hollow or not _HATCHES[at] else "white" for hollow in thin]
        bars(places, value, step * 0.9, color=faces, edgecolor=edges, hatch=_HATCHES[at])
        return Patch(facecolor=colour, edgecolor="white", hatch=_HATCHES[at])
    if form != "dots":
        axes.plot(places, value, color=colour, lw=0.8, ls=":")
        axes.plot(places, np.where(thin, np.nan, value), color=colour, lw=1.4)
    x, y = (value, places) if named else (places, value)
    for chosen, face in ((~thin, colour), (thin, "white")):
        axes.plot(
            x[chosen],
            y[chosen],
            marker,
            color=colour,
            mfc=face,
            ms=2.5 if form == "curves" else 4,
            zorder=4,
            clip_on=False,
        )
    return Line2D([], [], color=colour, marker=marker, ms=4, ls="" if form == "dots" else "-")


def _value_axis(axes: Axes, exhibit: Exhibit, cells: Sequence[Cell], language: Language, named: bool) -> None:
    """A thin cell's interval may run off the chart."""
    axis = axes.xaxis if named else axes.yaxis
    bounded = [cell.estimate for cell in cells if not cell.thin] or [cell.estimate for cell in cells]
    ends = [end for one in bounded for end in (one.low, one.high)] + [cell.estimate.value for cell in cells]
    ends = [*filter(math.isfinite, ends), *([exhibit.mark[0]] if exhibit.mark else [])]
    low, high = min(0, *ends) * 1.06, max(0, *ends) * 1.06 or 1
    axis.set_major_locator(MaxNLocator(4 if named else 6, steps=[1, 2, 5, 10]))
    if exhibit.style == "percent":
        high = 1 if high > 0.9 else high
        if exhibit.chart != "bars" and low >= 0:
            low = max(0, math.floor(10 * min(min(ends) - 0.02, high - _LEAST_SPAN)) / 10)
        axis.set_major_formatter(PercentFormatter(1, decimals=0 if high > 0.05 else 1))
    (axes.set_xlim if named else axes.set_ylim)(low, high)
    axis.set_label_text(_shortened(exhibit.measure.say(language), 34))
    axis.grid(color="#e4e4e4")
    if low < 0:
        (axes.axvline if named else axes.axhline)(0, color="black", lw=0.8)


def _fill(axes: Axes, cells: Cells, rows: list[str], columns: list[str]) -> None:
    """One hue from light to dark, and the value written in each cell, so nothing depends on telling colours apart."""
    colours = np.ones((len(rows), len(columns), 4))
    for (row, column), cell in cells.items():
        y, x, value = rows.index(row), columns.index(column), cell.estimate.value
        colours[y, x] = _THIN_COLOUR if cell.thin else colormaps["Blues"](0.06 + 0.9 * value)
        words = "<1" if 0 < value < 0.005 else number(min(value, 0.99) if value < 1 else 1, "percent", 0).rstrip("%")
        axes.text(
            x, y, words, ha="center", va="center", color=_GREY if cell.thin else "white" if value > 0.66 else "black"
        )
    edges = [np.arange(len(side) + 1) - 0.5 for side in (columns, rows)]
    axes.pcolormesh(*edges, colours, edgecolors="white", lw=0.8)
