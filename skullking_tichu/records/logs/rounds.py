"""Check one round of a log, from its deal to its result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.actions import may_begin_a_play
from skullking_tichu.records.logs.cues import Cue, cues_of
from skullking_tichu.records.logs.dealing import deal_of
from skullking_tichu.records.logs.fault import LineError, Remark
from skullking_tichu.records.logs.lines import HAND_SIZES, SEATS, Kind, Line
from skullking_tichu.records.logs.passages import Passage
from skullking_tichu.records.logs.referee import GiftMissingError, Reading, Referee
from skullking_tichu.records.logs.result import check_result, remark_on_bombs
from skullking_tichu.tichu import State

_HALF_A_LINE = re.compile(r"[(-].*|[A-Za-z]+( [A-Za-z]*)?(: ?[(0-9]*)?|Ergebnis: -?[0-9]*[ -]*")
_UNCHECKED = Text(
    "This line cannot be read, so the round is not checked from here on.",
    "이 줄을 읽을 수 없어서 이 판은 여기부터 검사하지 못했습니다.",
)


@dataclass(frozen=True, slots=True)
class Verdict:
    """`result` is the line that finishes the round, and `unreadable` the line at which reading stopped."""

    referee: Referee
    result: Line | None
    fault: LineError | None
    unreadable: Line | None
    remarks: tuple[Remark, ...]


def judge(passage: Passage, opening: State) -> Verdict:
    lines = _without_torn_end(passage)
    result = next((line for line in lines if line.kind is Kind.RESULT), None)
    unreadable = next((line for line in lines if line.kind is Kind.UNREADABLE), None)
    referee = Referee([Reading(opening)], passage.first(Kind.GIFT))
    readable = lines[: lines.index(unreadable)] if unreadable else lines
    cues, remarks = cues_of(readable)
    fault = None
    try:
        if _has_whole_deal(readable):
            _play_through(referee, deal_of(lines, passage.start), cues, lines)
    except LineError as error:
        fault = error
    if isinstance(fault, GiftMissingError) and (unreadable or not result):
        fault = None
    elif (
        fault and passage.cut and fault.line == passage.lines[-1].number and _is_torn(passage.lines[-1], referee.state)
    ):
        fault, result = None, None
    if unreadable and not fault:
        fault = LineError(unreadable.number, _UNCHECKED, actual=unreadable.text)
    remarks = [remark for remark in remarks + referee.remarks if fault is None or remark[0] <= fault.line]
    return Verdict(referee, result, fault, unreadable, tuple(sorted(remarks, key=lambda remark: remark[0])))


def _without_torn_end(passage: Passage) -> Sequence[Line]:
    """A last line that cannot be read was cut off, if it has no line end or starts as a good one does."""
    if not passage.lines or passage.lines[-1].kind is not Kind.UNREADABLE or passage.first(Kind.RESULT):
        return passage.lines
    return passage.lines[:-1] if passage.cut or _HALF_A_LINE.fullmatch(passage.lines[-1].text) else passage.lines


def _is_torn(line: Line, state: State) -> bool:
    """Whether a refused line without a line end may be the start of a good one."""
    if line.kind is Kind.RESULT and state.result is not None:
        (first, second), (right_first, right_second) = line.numbers, state.result.scores
        return first == right_first and str(right_second).startswith(str(second))
    if line.kind is Kind.PLAY:
        return may_begin_a_play(state, line)
    return line.kind in HAND_SIZES


def _has_whole_deal(lines: Sequence[Line]) -> bool:
    return len(lines) >= 2 * SEATS or any(line.kind not in HAND_SIZES for line in lines)


def _play_through(referee: Referee, deal: Deal, cues: list[Cue], lines: Sequence[Line]) -> None:
    # The site logs Grand Tichu after all 14 cards, though it was called on eight.
    calls = takewhile(lambda cue: cue.line.kind in {Kind.GRAND, Kind.TICHU}, cues)
    grand = [cue.line for cue in calls if cue.line.kind is Kind.GRAND]
    referee.deal(deal, grand)
    bombs = next((line for line in lines if line.kind is Kind.BOMBS), None)
    first_play = next((cue for cue in cues if cue.line.kind is Kind.PLAY), None)
    for cue in cues:
        line, before = cue.line, referee.state
        if line.kind is Kind.RESULT:
            referee.refuse_missing_gift(line.number)
            check_result(line, before, referee.best.clauses)
        elif line.kind is not Kind.BOMBS and line not in grand:
            referee.follow(cue)
        if cue is first_play:
            referee.remarks += remark_on_bombs(before, bombs, line.number)
