"""Numbers, intervals and plurals as text."""

import math
from collections.abc import Callable
from typing import Literal, Protocol, TypeAlias

from skullking_tichu.core.text import Text, as_text

Style: TypeAlias = Literal["percent", "points", "count"]

THIN_MARK = "†"


class Interval(Protocol):
    """A value with its bounds, such as `stats.Estimate`."""

    @property
    def value(self) -> float: ...
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...


def plural(count: int, noun: str) -> str:
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str, korean_unit: str = "") -> Text:
    return Text(f"{count:,} {plural(count, noun)}", f"{count:,}{korean_unit}")


def number(value: float, style: Style, digits: int | None = None) -> str:
    if digits is None:
        digits = 2 if style == "count" else 1
    scaled = round(value * 100 if style == "percent" else value, digits) + 0.0  # no negative zero
    return true_minus(f"{scaled:,.{digits}f}") + ("%" if style == "percent" else "")


def value_and_interval(estimate: Interval, style: Style, spare: int = 1) -> tuple[str, Text]:
    """Both with up to `spare` more digits than usual. An interval too narrow for those is rounded outwards."""
    if not math.isfinite(estimate.high - estimate.low):
        digits = 1 if round(estimate.value, 1) == estimate.value else None
        return number(estimate.value, style, digits), Text("no interval", "구간 없음")
    width = (estimate.high - estimate.low) * (100 if style == "percent" else 1)
    usual = 2 if style == "count" else 1
    telling = [digits for digits in range(usual, usual + spare + 1) if width >= 2 * 10**-digits or not width]
    digits, ends = min(telling, default=usual + spare), (estimate.low, estimate.high)
    if not telling:
        steps = 10**digits * (100 if style == "percent" else 1)
        ends = math.floor(estimate.low * steps) / steps, math.ceil(estimate.high * steps) / steps
    value, low, high = (number(part, style, digits) for part in (estimate.value, *ends))
    low = low.removesuffix("%")
    return value, span(low, high)


def stated(estimate: Interval, style: Style = "percent", thin: bool = False) -> Text:
    """An estimate inside a sentence."""
    value, interval = value_and_interval(estimate, style, spare=0)
    value += THIN_MARK * thin
    return Text(f"{value} ({interval.en})", f"{value}({interval.ko})")


def sentence(english: str, korean: str, **parts: Text | str | int) -> Text:
    """Fill both languages' patterns with the same parts."""
    words = {name: part if isinstance(part, Text) else as_text(str(part)) for name, part in parts.items()}
    return Text(
        english.format(**{name: part.en for name, part in words.items()}),
        korean.format(**{name: part.ko for name, part in words.items()}),
    )


def span(low: str, high: str) -> Text:
    """A tilde needs room before a sign."""
    return Text(f"{low} to {high}", f"{low} ~ {high}" if high.startswith(("−", "-", "+")) else f"{low}~{high}")


def true_minus(digits: str) -> str:
    return digits.replace("-", "−")


def number_writer(estimate: Interval, is_rate: bool, sign: str = "") -> Callable[[float], str]:
    """Write rates alike, and a mean with the decimals that its interval can bear."""
    if is_rate:
        return lambda value: f"{value:{sign}z.2%}"
    width = estimate.high - estimate.low
    decimals = 1 if 3 <= width < math.inf else 3 if 0 < width < 0.1 else 2
    return lambda value: f"{value:{sign}z,.{decimals}f}"


def write_interval(estimate: Interval, write: Callable[[float], str]) -> Text:
    if not math.isfinite(estimate.high - estimate.low):
        return Text("no interval", "구간 없음")
    return span(write(estimate.low), write(estimate.high))


def write_points(found: Interval) -> Text:
    return with_interval(found, "{:+z.1f}".format)


def write_chance(found: Interval) -> Text:
    return with_interval(found, "{:.1%}".format)


def with_interval(found: Interval, write: Callable[[float], str]) -> Text:
    return as_text(f"{write(found.value)} (") + write_interval(found, write) + as_text(")")
