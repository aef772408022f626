"""Cut a log into the passages that tell one round each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.lines import SEATS, Kind, Line, RawLine, label_of, name_on, read_line

_SECTIONS = {
    "gr.tichukarten": Kind.FIRST_EIGHT,
    "startkarten": Kind.HAND,
    "schupfen": Kind.EXCHANGE,
    "rundenverlauf": Kind.PLAY,
}
_OPENING = re.compile(r"-{15}Gr\.Tichukarten-{18}$")
_ANY_HEADING = re.compile(r"^[^\w\n]{0,80}--[^\w\n]{0,9}(gr\. ?tichukarten|startkarten|rundenverlauf)", re.I | re.M)
_SEARCHED = 20_000
_MOST_LINES = 2_000
_TOO_LONG = Text(
    f"The round is over the limit of {_MOST_LINES:,} lines.", f"한 판의 기록이 제한({_MOST_LINES:,}줄)을 넘습니다."
)
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b"))


@dataclass(frozen=True, slots=True)
class Passage:
    """The lines of a round. With `cut`, the last one has no line end, so it may have lost its tail."""

    start: int
    lines: tuple[Line, ...]
    cut: bool

    def first(self, kind: Kind) -> Line | None:
        return next((line for line in self.lines if line.kind is kind), None)

    def names_by_seat(self) -> list[Counter[str]]:
        """How often each name stands at each seat."""
        names: list[Counter[str]] = [Counter() for _ in range(SEATS)]
        for line in self.lines:
            if line.kind in {Kind.FIRST_EIGHT, Kind.HAND, Kind.PLAY, Kind.PASS} and not self.may_be_cut(line):
                names[line.seat][line.name] += 1
        return names

    def players(self) -> tuple[str, ...]:
        """Who played most of the round at each seat."""
        return tuple(max(counts, key=counts.__getitem__, default="") for counts in self.names_by_seat())

    def may_be_cut(self, line: Line) -> bool:
        return self.cut and line is self.lines[-1]


@dataclass(slots=True)
class _Draft:
    start: int
    lines: list[RawLine] = field(default_factory=list)
    has_result: bool = False
    cut: bool = False

    def read(self) -> Passage:
        if len(self.lines) > _MOST_LINES:
            too_long = Line(self.lines[_MOST_LINES].number, "", Kind.UNREADABLE, problem=_TOO_LONG)
            return Passage(self.start, (too_long,), cut=False)
        counts = Counter(name for raw in self.lines if (name := name_on(raw)) is not None)
        names = [name for name, count in counts.most_common(2 * SEATS) if count > 1]
        return Passage(self.start, tuple(read_line(raw, names) for raw in self.lines), self.cut)


def looks_like_log(text: str) -> bool:
    """Whether a text is a BrettspielWelt log, going by a heading near its start."""
    return _ANY_HEADING.search(text[:_SEARCHED]) is not None


def passages(text: str) -> Iterator[Passage | int]:
    """Give each round, and the number of the first line of each stretch that belongs to no round."""
    draft, section, stray = None, Kind.PLAY, None
    for number, words, ended in _lines(text):
        heading = _SECTIONS.get(words.strip("-: ").replace(" ", "").lower())
        between_rounds = draft is None or draft.has_result
        if heading is Kind.FIRST_EIGHT or (heading is Kind.HAND and between_rounds):
            yield from _closed(draft, stray)
            draft, section, stray = _Draft(number), heading, None
        elif draft is None or (draft.has_result and label_of(words) is not Kind.GIFT):
            stray = stray or number
        elif heading is not None:
            section = heading
        else:
            draft.lines.append(RawLine(number, words, section))
            draft.has_result |= label_of(words) is Kind.RESULT
            draft.cut = not ended
    yield from _closed(draft, stray)


def _closed(draft: _Draft | None, stray: int | None) -> Iterator[Passage | int]:
    if draft is not None:
        yield draft.read()
    if stray is not None:
        yield stray


def _lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Give each line that is not blank, and whether it has a line end."""
    # Not `splitlines`: it also breaks at characters that names may hold.
    lines = text.replace("\r\n", "\n").split("\n")
    for number, line in enumerate(lines, 1):
        words = " ".join((line if line.isascii() else line.translate(_UNSEEN)).split())
        opening = _OPENING.search(words)
        if opening and words[: opening.start()].strip("- "):  # another log follows one that was cut off
            yield number, words[: opening.start()].strip(), False
            words = opening[0]
        if words:
            yield number, words, number < len(lines)
