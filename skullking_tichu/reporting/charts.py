"""Turn an exhibit into SVG or PNG."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import matplotlib as mpl
import matplotlib.style
from matplotlib import font_manager
from matplotlib.figure import Figure
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from skullking_tichu.core.text import Language, Text
from skullking_tichu.core.values import read_choice
from skullking_tichu.reporting.document import Exhibit
from skullking_tichu.reporting.labels import LITERAL_AXES
from skullking_tichu.reporting.plots import FONT_SIZE, grid, plot

_STYLE: dict[Any, Any] = {
    "font.size": FONT_SIZE,
    "text.parse_math": False,  # a name may hold a dollar sign
    "svg.fonttype": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "legend.frameon": False,
    "legend.handlelength": 1.4,
    "legend.labelspacing": 0.4,
    "legend.borderaxespad": 0,
    "legend.columnspacing": 1,
    "legend.handletextpad": 0.4,
}
_UNUSED_IDS = re.compile(r'<g id="[^"]*"')
_USUAL = "DejaVu Sans"
_KOREAN = (
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "NanumGothic",
    "AppleGothic",
    "Noto Sans CJK JP",
    "UnDotum",
)


def is_charted(exhibit: Exhibit) -> bool:
    return (exhibit.drawn or exhibit).chart is not None


def svg(exhibit: Exhibit, language: Language) -> str:
    """An element to put in a page. Its words stay text, so Hangul needs no font on the machine that draws it."""
    output = io.StringIO()
    with _styled({"svg.hashsalt": exhibit.name}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        blank = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        _draw(exhibit.drawn or exhibit, language).savefig(output, format="svg", metadata=blank)
    text = output.getvalue()
    return _UNUSED_IDS.sub("<g", text[text.index("<svg") :])


def drawable(language: Language) -> Language:
    """The language that a picture can be drawn in: without a Korean font, English."""
    return language if language == "en" or can_draw("한글") else "en"


def figure(exhibit: Exhibit, language: Language) -> Figure:
    """A name that no font can draw gives way to its place in the table."""
    exhibit, language = exhibit.drawn or exhibit, drawable(language)
    series = tuple(
        one if can_draw(one.label.say(language)) else replace(one, label=Text(f"Column {at}", f"{at}번째 열"))
        for at, one in enumerate(exhibit.series, 1)
    )
    with _styled({"font.family": list(families())}):
        drawn = _draw(replace(exhibit, series=series), language)
    [axes] = drawn.axes
    if exhibit.axes[0] in LITERAL_AXES and exhibit.chart == "dots":
        names = [name.get_text() for name in axes.get_yticklabels()]
        rows = [Text(f"Row {at + 1}", f"{at + 1}번째 행").say(language) for at in range(len(names))]
        axes.set_yticklabels([name if can_draw(name) else row for name, row in zip(names, rows, strict=True)])
    legend = axes.get_legend()
    for words in (*drawn.texts, *(legend.get_texts() if legend else ())):  # these may name a user's own player
        words.set_text("".join(char if can_draw(char) else "?" for char in words.get_text()))
    return drawn


def png(exhibit: Exhibit, language: Language) -> bytes:
    """In 256 colours, which makes it a third of the size."""
    full, small = io.BytesIO(), io.BytesIO()
    with _styled({"font.family": list(families())}):
        figure(exhibit, language).savefig(full, format="png", dpi=160, pil_kwargs={"compress_level": 0})
    maker = PngInfo()
    maker.add_text("Software", "skullking-tichu")
    Image.open(full).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(small, format="png", pnginfo=maker)
    return small.getvalue()


def picture(exhibit: Exhibit, language: Language, format: str) -> bytes:
    is_png = read_choice(format, ("png", "svg"), Text("chart format", "차트 형식")) == "png"
    return png(exhibit, language) if is_png else f"<!-- skullking-tichu -->\n{svg(exhibit, language)}".encode()


def _draw(exhibit: Exhibit, language: Language) -> Figure:
    return (grid if exhibit.chart == "grid" else plot)(exhibit, language)


@contextmanager
def _styled(more: dict[Any, Any]) -> Iterator[None]:
    """The same look whatever the user's own settings, which come back afterwards."""
    with mpl.style.context(["default", _STYLE | more]):
        yield


@cache
def families() -> tuple[str, ...]:
    """Matplotlib's own font, then a Korean one from the system or from the `korean` extra, if there is one."""
    package = find_spec("koreanize_matplotlib")  # never imported: it would change the user's own charts
    if package and package.origin and (file := Path(package.origin).parent / "fonts" / "NanumGothic.ttf").is_file():
        font_manager.fontManager.addfont(file)
    installed = {font.name for font in font_manager.fontManager.ttflist if Path(font.fname).is_file()}
    return (_USUAL, *[name for name in _KOREAN if name in installed][:1])


def can_draw(text: str) -> bool:
    return all(char.isspace() or ord(char) in _characters(families()) for char in text)


@cache
def _characters(names: tuple[str, ...]) -> frozenset[int]:
    files = (font_manager.findfont(font_manager.FontProperties(family=[name])) for name in names)
    return frozenset(code for file in files for code in font_manager.get_font(file).get_charmap())
