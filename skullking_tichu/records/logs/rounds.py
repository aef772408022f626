"""Check one round of a log: its deal, the order of its lines, its play and its result."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.lines import HAND_SIZES, SEATS, Kind, Line, RoundLines
from skullking_tichu.records.logs.replay import (
    GiftMissingError,
    Interpretation,
    LineError,
    LogEvent,
    Remark,
    RoundReplayer,
    may_begin_a_play,
    moves_due,
)
from skullking_tichu.tichu import Call, State
from skullking_tichu.tichu.cards import MAHJONG
from skullking_tichu.tichu.clauses import dealing, scoring
from skullking_tichu.tichu.clauses.dealing import EIGHT_THEN_SIX
from skullking_tichu.tichu.combinations import bombs_on, single
from skullking_tichu.tichu.scoring import STAKES

_CALLS = (Kind.GRAND, Kind.TICHU)
_TWICE = Text("This line repeats an earlier one, and counts once.", "앞에 나온 줄과 같은 내용이라 한 번만 셉니다.")
_LATE_CALL = Text(
    "The call is logged just after the caller's first play, and counts as made before it.",
    "선언이 첫 카드를 낸 직후에 기록되어 있습니다. 카드를 내기 전에 선언한 것으로 봅니다.",
)
_UNPAID_GRAND = Text(
    " A lost Grand Tichu was left unpaid, as the site can do when both partners called.",
    " 실패한 라지티츄가 감점되지 않았습니다. 파트너 둘이 모두 선언했을 때 이 사이트에서 생기는 오류입니다.",
)
_HALF_A_LINE = re.compile(r"[(-].*|[A-Za-z]+( [A-Za-z]*)?(: ?[(0-9]*)?|Ergebnis: -?[0-9]*[ -]*")
_UNCHECKED = Text(
    "This line cannot be read, so the round is not checked from here on.",
    "이 줄을 읽을 수 없어서 이 판은 여기부터 검사하지 못했습니다.",
)


def events_of(lines: Sequence[Line]) -> tuple[list[LogEvent], list[Remark]]:
    events: list[LogEvent] = []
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
        latest = _latest_move(events)
        if line.kind is Kind.WISH and latest and events[latest].line.kind is Kind.PLAY and not events[latest].wish:
            events[latest] = replace(events[latest], wish=line)
        elif line.kind is Kind.TICHU and latest and events[latest].line is first_plays.get(line.seat):
            remarks.append((line.number, _LATE_CALL))
            events.insert(latest, LogEvent(line))
        else:
            events.append(LogEvent(line))
        if line.kind is Kind.PLAY:
            first_plays.setdefault(line.seat, line)
    return events, remarks


def _latest_move(events: Sequence[LogEvent]) -> int:
    """The index of the last event, looking past calls and the Dragon's gift, which the site logs when they arrive."""
    aside = {*_CALLS, Kind.GIFT}
    return next((index for index in reversed(range(len(events))) if events[index].line.kind not in aside), 0)


def deal_of(lines: Sequence[Line], start: int) -> Deal:
    """The deal, with each hand's first eight cards first. `start` is the line of the round's heading."""
    eights = _hands(lines, Kind.FIRST_EIGHT, start)
    hands = _hands(lines, Kind.HAND, max(line.number for line in eights) + 1)
    _refuse_shared_cards(hands, lines)
    for eight, hand in zip(eights, hands, strict=True):
        if strays := " ".join(card for card in eight.cards if card not in hand.cards):
            message = Text(
                f"Among the first eight cards of seat {eight.seat}, but not its 14 on line {hand.number}: {strays}.",
                f"{eight.seat}번 자리의 처음 8장에는 있지만 {hand.number}행의 14장에는 없는 카드입니다: {strays}.",
            )
            raise LineError(eight.number, message, (EIGHT_THEN_SIX,), list(hand.cards), list(eight.cards))
    return Deal(
        tuple(tuple(dict.fromkeys(eight.cards + hand.cards)) for eight, hand in zip(eights, hands, strict=True))
    )


def _hands(lines: Sequence[Line], kind: Kind, heading: int) -> list[Line]:
    hands, size = [line for line in lines if line.kind is kind], HAND_SIZES[kind]
    seats = [line.seat for line in hands]
    if sorted(seats) != list(range(SEATS)):
        after = hands[-1].number + 1 if hands else heading
        number = next((line.number for seat, line in enumerate(hands) if line.seat != seat), after)
        message = Text(
            f"Each of the four seats needs one line with its {size} cards.",
            f"네 자리마다 카드 {size}장을 적은 줄이 하나씩 있어야 합니다.",
        )
        raise LineError(number, message, (EIGHT_THEN_SIX,), list(range(SEATS)), seats[: 2 * SEATS])
    for line in hands:
        different = len(set(line.cards))
        if not different == len(line.cards) == size:
            message = Text(
                f"Seat {line.seat} must have {size} different cards here; {len(line.cards)} are listed, {different} "
                "of them different.",
                f"{line.seat}번 자리에는 서로 다른 카드 {size}장이 있어야 합니다. 적힌 카드는 {len(line.cards)}장이고 "
                f"그중 서로 다른 것은 {different}장입니다.",
            )
            raise LineError(line.number, message, (EIGHT_THEN_SIX,), size, list(line.cards[: 2 * size]))
    return sorted(hands, key=lambda line: line.seat)


def _refuse_shared_cards(hands: Sequence[Line], lines: Sequence[Line]) -> None:
    card, copies = Counter(card for hand in hands for card in hand.cards).most_common(1)[0]
    if copies == 1:
        return
    holders = [hand for hand in hands if card in hand.cards]
    blamed = max(reversed(holders), key=lambda hand: _evidence_against(hand, card, lines))
    other = next(hand for hand in holders if hand is not blamed)
    message = Text(
        f"The deck has one {card}, and line {other.number} deals it to seat {other.seat}.",
        f"{card} 카드는 덱에 한 장뿐인데 {other.number}행에서 {other.seat}번 자리도 받았습니다.",
    )
    raise LineError(blamed.number, message, (EIGHT_THEN_SIX,), {card: 1}, {card: copies})


def _evidence_against(hand: Line, card: str, lines: Sequence[Line]) -> int:
    """How strongly the rest of the round says that this is the hand in which a card was miswritten."""
    received = {
        line.cards[(hand.seat - line.seat) % SEATS - 1]
        for line in lines
        if line.kind is Kind.EXCHANGE and line.seat != hand.seat
    }
    own = [line for line in lines if line.seat == hand.seat and line.kind is not Kind.HAND]
    shown = {shown for line in own for shown in line.cards} - received
    return len(shown - set(hand.cards)) - (card in shown)


def remark_on_bombs(state: State, announced: Line | None, first_move: int) -> list[Remark]:
    """The `BOMBE:` line only informs, so a wrong one spoils nothing. `state` is that after the exchange."""
    holders = [seat for seat in range(SEATS) if bombs_on(state.hands[seat], single(MAHJONG))]
    named = list(announced.numbers) if announced else []
    if holders == named:
        return []
    right, written = (" ".join(f"({seat})" for seat in seats) or "-" for seats in (holders, named))
    message = Text(
        f"Seats with a bomb after the exchange: {right}. The log's 'BOMBE:' names: {written}.",
        f"교환 뒤 폭탄을 가진 자리: {right}. 기록의 'BOMBE:'에 적힌 자리: {written}.",
    )
    return [(announced.number if announced else first_move, message)]


def check_result(result: Line, state: State, clauses: Sequence[Clause]) -> None:
    """`clauses` are those that fired in the round."""
    if state.result is None:
        message = Text("A result is logged, but the round is not over.", "판이 끝나지 않았는데 결과가 적혀 있습니다.")
        raise LineError(result.number, message, (scoring.ROUND_ENDS,), moves_due(state), result.text)
    right = state.result.scores
    if right == result.numbers:
        return
    ours, theirs = (f"{first} - {second}" for first, second in (right, result.numbers))
    message = Text(f"The round scores {ours}, not {theirs}.", f"이 판의 점수는 {ours}인데 기록에는 {theirs}입니다.")
    because = [clause for clause in dict.fromkeys(clauses) if clause.id.startswith("tichu.score.")]
    if _leaves_grand_unpaid(result.numbers, right, state):
        message += _UNPAID_GRAND
        because = [scoring.GRAND_SCORE, dealing.PARTNERS_CALL]
    raise LineError(result.number, message, tuple(because), list(right), list(result.numbers))


def _leaves_grand_unpaid(logged: Sequence[int], scores: Sequence[int], state: State) -> bool:
    for team, (written, right) in enumerate(zip(logged, scores, strict=True)):
        partners = (team, team + 2)
        lost = sum(state.calls[seat] is Call.GRAND and seat != state.out[0] for seat in partners)
        unpaid = range(lost + 1) if all(state.calls[seat] is not Call.NONE for seat in partners) else (0,)
        if written - right not in [STAKES[Call.GRAND] * count for count in unpaid]:
            return False
    return True


@dataclass(frozen=True, slots=True)
class CheckedRound:
    """`result` is the line that finishes the round, and `unreadable` the line at which reading stopped."""

    referee: RoundReplayer
    result: Line | None
    fault: LineError | None
    unreadable: Line | None
    remarks: tuple[Remark, ...]


def check_round(passage: RoundLines, opening: State) -> CheckedRound:
    lines = _without_truncated_line(passage)
    result = next((line for line in lines if line.kind is Kind.RESULT), None)
    unreadable = next((line for line in lines if line.kind is Kind.UNREADABLE), None)
    referee = RoundReplayer([Interpretation(opening)], passage.first(Kind.GIFT))
    readable = lines[: lines.index(unreadable)] if unreadable else lines
    events, remarks = events_of(readable)
    fault = None
    try:
        if _has_whole_deal(readable):
            _play_through(referee, deal_of(lines, passage.start), events, lines)
    except LineError as error:
        fault = error
    if isinstance(fault, GiftMissingError) and (unreadable or not result):
        fault = None
    elif (
        fault
        and passage.cut
        and fault.line == passage.lines[-1].number
        and _is_truncated(passage.lines[-1], referee.state)
    ):
        fault, result = None, None
    if unreadable and not fault:
        fault = LineError(unreadable.number, _UNCHECKED, actual=unreadable.text)
    remarks = [remark for remark in remarks + referee.remarks if fault is None or remark[0] <= fault.line]
    return CheckedRound(referee, result, fault, unreadable, tuple(sorted(remarks, key=lambda remark: remark[0])))


def _without_truncated_line(passage: RoundLines) -> Sequence[Line]:
    """A last line that cannot be read was cut off, if it has no line end or starts as a good one does."""
    if not passage.lines or passage.lines[-1].kind is not Kind.UNREADABLE or passage.first(Kind.RESULT):
        return passage.lines
    return passage.lines[:-1] if passage.cut or _HALF_A_LINE.fullmatch(passage.lines[-1].text) else passage.lines


def _is_truncated(line: Line, state: State) -> bool:
    """Whether a refused line without a line end may be the start of a good one."""
    if line.kind is Kind.RESULT and state.result is not None:
        (first, second), (right_first, right_second) = line.numbers, state.result.scores
        return first == right_first and str(right_second).startswith(str(second))
    if line.kind is Kind.PLAY:
        return may_begin_a_play(state, line)
    return line.kind in HAND_SIZES


def _has_whole_deal(lines: Sequence[Line]) -> bool:
    return len(lines) >= 2 * SEATS or any(line.kind not in HAND_SIZES for line in lines)


def _play_through(referee: RoundReplayer, deal: Deal, events: list[LogEvent], lines: Sequence[Line]) -> None:
    # The site logs Grand Tichu after all 14 cards, though it was called on eight.
    calls = takewhile(lambda event: event.line.kind in {Kind.GRAND, Kind.TICHU}, events)
    grand = [event.line for event in calls if event.line.kind is Kind.GRAND]
    referee.deal(deal, grand)
    bombs = next((line for line in lines if line.kind is Kind.BOMBS), None)
    first_play = next((event for event in events if event.line.kind is Kind.PLAY), None)
    for event in events:
        line, before = event.line, referee.state
        if line.kind is Kind.RESULT:
            referee.refuse_missing_gift(line.number)
            check_result(line, before, referee.best.clauses)
        elif line.kind is not Kind.BOMBS and line not in grand:
            referee.follow(event)
        if event is first_play:
            referee.remarks += remark_on_bombs(before, bombs, line.number)
