"""What the lines of a log say, cut into rounds. A name may hold anything, so lines go by seat number."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.core.values import mismatch

SEATS = 4

_RANKS = {**{str(number): str(number) for number in range(2, 11)}, "B": "J", "D": "Q", "K": "K", "A": "A"}
SITE_CARDS = {
    **{suit + theirs: suit + ours for suit in "RGBS" for theirs, ours in _RANKS.items()},
    "Ma": "mahjong",
    "Hu": "dog",
    "Ph": "phoenix",
    "Dr": "dragon",
}
_CARDS = {fold(theirs): ours for theirs, ours in SITE_CARDS.items()}

_SEAT = re.compile(r"\( ?([0-3]) ?\)(.*)")
_LABELLED = re.compile(r"([a-zß ]{1,20}?) ?: ?(.*)", re.IGNORECASE)
_PASS = re.compile(r"passt ?\.?$", re.IGNORECASE)
_GIVES = re.compile(r"gibt ?:", re.IGNORECASE)
_GIVEN_CARD = re.compile(r": ?([^\s:-]+) ?(?:-(?= |$)|$)")
_SCORES = re.compile(r"([+-]?[0-9]{1,9}) ?- ?([+-]?[0-9]{1,9})")
_OPENING = re.compile(r"-{15}Gr\.Tichukarten-{18}$")
_ANY_HEADING = re.compile(r"^[^\w\n]{0,80}--[^\w\n]{0,9}(gr\. ?tichukarten|startkarten|rundenverlauf)", re.I | re.M)
_SEARCHED = 20_000
_MOST_LINES = 2_000
_TOO_LONG = Text(
    f"The round is over the limit of {_MOST_LINES:,} lines.", f"한 판의 기록이 제한({_MOST_LINES:,}줄)을 넘습니다."
)
_UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b"))


class Kind(Enum):
    FIRST_EIGHT = auto()
    HAND = auto()
    GRAND = auto()
    TICHU = auto()
    EXCHANGE = auto()
    BOMBS = auto()
    PLAY = auto()
    PASS = auto()
    WISH = auto()
    GIFT = auto()
    RESULT = auto()
    UNREADABLE = auto()


HAND_SIZES = {Kind.FIRST_EIGHT: 8, Kind.HAND: 14}
_LABELS = {
    "grosses tichu": Kind.GRAND,
    "tichu": Kind.TICHU,
    "bombe": Kind.BOMBS,
    "wunsch": Kind.WISH,
    "drache an": Kind.GIFT,
    "ergebnis": Kind.RESULT,
}


@dataclass(frozen=True, slots=True)
class RawLine:
    """A line with single spaces. `section` is the kind of line that its heading announces."""

    number: int
    text: str
    section: Kind


@dataclass(frozen=True, slots=True)
class Line:
    """`cards` are in our notation. `numbers` are a result's scores, a wish's rank or the seats that hold bombs."""

    number: int
    text: str
    kind: Kind
    seat: int = 0
    name: str = ""
    cards: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    problem: Text = Text("", "")  # noqa: RUF009


def label_of(text: str) -> Kind | None:
    labelled = _LABELLED.fullmatch(text)
    return _LABELS.get(fold(labelled[1])) if labelled else None


def name_on(raw: RawLine) -> str | None:
    """The name on a line that starts with a seat, whether or not the rest can be read."""
    seated = _SEAT.fullmatch(raw.text)
    if seated is None:
        return None
    rest = seated[2]
    if raw.section in HAND_SIZES:
        return rest.rsplit(" ", HAND_SIZES[raw.section])[0].strip()
    if _is_exchange(raw):
        return _GIVES.split(rest)[0].strip()
    return (_PASS.sub("", rest) if _PASS.search(rest) else rest.rpartition(":")[0]).strip()


def read_line(raw: RawLine, names: Collection[str]) -> Line:
    """Read a line. `names` are those that stand on several lines of the round, and so are surely names."""
    try:
        kind = label_of(raw.text)
        return _read_labelled(raw, kind, names) if kind else _read_seated(raw, names)
    except UnreadableError as error:
        return Line(raw.number, raw.text, Kind.UNREADABLE, problem=error.reason)


def _read_labelled(raw: RawLine, kind: Kind, names: Collection[str]) -> Line:
    line, rest = Line(raw.number, raw.text, kind), raw.text.partition(":")[2].strip()
    if kind is Kind.BOMBS:
        for name in sorted(names, key=len, reverse=True):
            rest = rest.replace(f"){name}", ")") if "(" in name else rest
        return replace(line, numbers=tuple(sorted({int(seat) for seat in re.findall(r"(?:^| )\(([0-3])\)", rest)})))
    if kind is Kind.WISH:
        if rest.upper() not in _RANKS:
            raise mismatch(Text("a rank from 2 to 10, B, D, K or A", "2~10, B, D, K, A 중 하나"), rest)
        return replace(line, numbers=(list(_RANKS).index(rest.upper()) + 2,))
    if kind is Kind.RESULT:
        scores = _SCORES.fullmatch(fold(rest))
        if scores is None:
            raise mismatch(Text("two scores, such as '65 - 35'", "'65 - 35' 같은 두 점수"), rest)
        return replace(line, numbers=(int(scores[1]), int(scores[2])))
    seated = _SEAT.fullmatch(rest)
    if seated is None:
        raise mismatch(Text("a seat from (0) to (3)", "(0)~(3) 중 한 자리"), rest)
    return replace(line, seat=int(seated[1]))


def _read_seated(raw: RawLine, names: Collection[str]) -> Line:
    seated = _SEAT.fullmatch(raw.text)
    if seated is None:
        raise mismatch(Text("a line of a BrettspielWelt log", "BrettspielWelt 기록의 한 줄"), raw.text)
    rest, name = seated[2], name_on(raw) or ""
    if raw.section in HAND_SIZES:
        kind, cards = raw.section, _read_hand(rest, name, HAND_SIZES[raw.section], names)
    elif _is_exchange(raw):
        kind, cards = Kind.EXCHANGE, _read_exchange(rest, names)
    elif _PASS.search(rest):
        kind, cards = Kind.PASS, ()
    elif ":" in rest and not rest.endswith(":"):
        kind, cards = Kind.PLAY, _read_cards(rest.rpartition(":")[2].split())
    else:
        raise mismatch(Text("a play or a pass", "낸 카드 또는 패스"), raw.text)
    return Line(raw.number, raw.text, kind, int(seated[1]), name, cards)


def _is_exchange(raw: RawLine) -> bool:
    return raw.section is Kind.EXCHANGE and _GIVES.search(raw.text) is not None


def _read_hand(rest: str, name: str, size: int, names: Collection[str]) -> tuple[str, ...]:
    """A hand with too few or too many cards is read as it stands, for the rules to refuse."""
    words = rest.split(" ")[1:]  # the first word touches the seat, so it belongs to the name
    if name not in names:
        while size < len(words) and fold(words[-size - 1]) in _CARDS:
            size += 1
        for known in names:
            if rest.startswith(f"{known} ") and len(after := rest[len(known) :].split()) < size:
                return _read_cards(after)
    return _read_cards(words[-size:])


def _read_exchange(rest: str, names: Collection[str]) -> tuple[str, ...]:
    words = _GIVEN_CARD.findall(rest)
    if len(words) > SEATS - 1:
        for name in sorted(filter(None, names), key=len, reverse=True):
            rest = rest.removeprefix(f"{name} ").replace(f" {name}:", " :")
        words = _GIVEN_CARD.findall(rest)
    if len(words) != SEATS - 1:
        raise mismatch(Text("three cards to give", "넘겨줄 카드 세 장"), rest)
    return _read_cards(words)


def _read_cards(words: list[str]) -> tuple[str, ...]:
    for word in words:
        if fold(word) not in _CARDS:
            unknown = Text(f"Unknown card {quoted(word)}.", f"알 수 없는 카드: {quoted(word)}.")
            in_our_notation = [theirs for theirs, ours in SITE_CARDS.items() if ours == word.upper()]
            raise UnreadableError(unknown + suggestion((*in_our_notation, word)[0], SITE_CARDS))
    return tuple(_CARDS[fold(word)] for word in words)


_SECTIONS = {
    "gr.tichukarten": Kind.FIRST_EIGHT,
    "startkarten": Kind.HAND,
    "schupfen": Kind.EXCHANGE,
    "rundenverlauf": Kind.PLAY,
}


@dataclass(frozen=True, slots=True)
class RoundLines:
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

    def read(self) -> RoundLines:
        if len(self.lines) > _MOST_LINES:
            too_long = Line(self.lines[_MOST_LINES].number, "", Kind.UNREADABLE, problem=_TOO_LONG)
            return RoundLines(self.start, (too_long,), cut=False)
        counts = Counter(name for raw in self.lines if (name := name_on(raw)) is not None)
        names = [name for name, count in counts.most_common(2 * SEATS) if count > 1]
        return RoundLines(self.start, tuple(read_line(raw, names) for raw in self.lines), self.cut)


def looks_like_log(text: str) -> bool:
    """Whether a text is a BrettspielWelt log, going by a heading near its start."""
    return _ANY_HEADING.search(text[:_SEARCHED]) is not None


def split_rounds(text: str) -> Iterator[RoundLines | int]:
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


def _closed(draft: _Draft | None, stray: int | None) -> Iterator[RoundLines | int]:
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
