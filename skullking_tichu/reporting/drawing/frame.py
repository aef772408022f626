"""A chart's margins are worked out from the words: that is quicker than Matplotlib's layout and needs no font."""

import io
import textwrap
import unicodedata

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from skullking_tichu.core.text import Language, Text, printable
from skullking_tichu.reporting.document import Exhibit

WIDTH, LEFT, RIGHT, LINE, LETTER = 8.0, 0.8, 0.2, 0.21, 0.072  # inches
GREY = "#555555"


class _Chart(Figure):
    def _repr_png_(self) -> bytes:
        """A notebook shows a plain figure only once pyplot has been used."""
        output = io.BytesIO()
        self.savefig(output, format="png")
        return output.getvalue()


def frame(
    exhibit: Exhibit, key: Text, language: Language, *, height: float, top: float, tick_lines: int, left: float = LEFT
) -> tuple[Figure, Axes]:
    """Axes of this height under the title, with the key and the caption at the foot."""
    title = wrapped(shortened(exhibit.title.say(language), 150), 80)
    foot = [shortened(line.say(language), 120) for line in (exhibit.caption, key) if line.en]
    top += 0.25 + LINE * len(title)
    bottom = 0.45 + 0.16 * (tick_lines + len(foot))
    whole = height + top + bottom
    figure = _Chart(figsize=(WIDTH, whole))
    for at, line in enumerate(title):
        figure.text(0.012, 1 - (0.27 + LINE * at) / whole, line, size=12)
    for at, line in enumerate(foot):
        figure.text(0.012, (0.08 + 0.16 * at) / whole, line, size=8.5, color=GREY)
    return figure, figure.add_axes((left / WIDTH, bottom / whole, 1 - (left + RIGHT) / WIDTH, height / whole))


def width(words: str) -> int:
    """In Latin letters."""
    return max(1, sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in words))


def wrapped(words: str, room: int) -> list[str]:
    return textwrap.wrap(words, max(1, room * len(words) // width(words)), break_long_words=False)


def shortened(words: str, room: int) -> str:
    words = " ".join(printable(words).split())[: room + 1]
    while width(words) > room:
        words = words[:-2] + "…"
    return words
