"""Put a round's lines in the order in which things happened at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.fault import Remark
from skullking_tichu.records.logs.lines import HAND_SIZES, Kind, Line

_CALLS = (Kind.GRAND, Kind.TICHU)
_TWICE = Text("This line repeats an earlier one, and counts once.", "앞에 나온 줄과 같은 내용이라 한 번만 셉니다.")
_LATE_CALL = Text(
    "The call is logged just after the caller's first play, and counts as made before it.",
    "선언이 첫 카드를 낸 직후에 기록되어 있습니다. 카드를 내기 전에 선언한 것으로 봅니다.",
)


@dataclass(frozen=True, slots=True)
class Cue:
    """A line to act on. A play brings the line of its wish."""

    line: Line
    wish: Line | None = None


def cues_of(lines: Sequence[Line]) -> tuple[list[Cue], list[Remark]]:
    cues: list[Cue] = []
    remarks: list[Remark] = []
    said: set[tuple[Kind, int, tuple[int, ...]]] = set()
    first_plays: dict[int, Line] = {}
    for line in lines:
        if line.kind in HAND_SIZES:
            continue
        if line.kind in {*_CALLS, Kind.WISH, Kind.GIFT}:
            if (line.kind, line.seat, line.numbers) in said:
                remarks.append((line.number, _TWICE))
                continue
            said.add((line.kind, line.seat, line.numbers))
        latest = _latest_move(cues)
        if line.kind is Kind.WISH and latest and cues[latest].line.kind is Kind.PLAY and not cues[latest].wish:
            cues[latest] = replace(cues[latest], wish=line)
        elif line.kind is Kind.TICHU and latest and cues[latest].line is first_plays.get(line.seat):
            remarks.append((line.number, _LATE_CALL))
            cues.insert(latest, Cue(line))
        else:
            cues.append(Cue(line))
        if line.kind is Kind.PLAY:
            first_plays.setdefault(line.seat, line)
    return cues, remarks


def _latest_move(cues: Sequence[Cue]) -> int:
    """The index of the last cue, looking past calls and the Dragon's gift, which the site logs when they arrive."""
    aside = {*_CALLS, Kind.GIFT}
    return next((index for index in reversed(range(len(cues))) if cues[index].line.kind not in aside), 0)
