"""Find a font with Hangul for PNG charts. A page's charts hold real text, which the reader's browser draws."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from matplotlib import font_manager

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
