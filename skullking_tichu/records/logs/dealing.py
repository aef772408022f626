"""Turn a round's two lists of hands into a deal, or find the line that makes it impossible."""

from collections import Counter
from collections.abc import Sequence

from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.fault import LineError
from skullking_tichu.records.logs.lines import HAND_SIZES, SEATS, Kind, Line
from skullking_tichu.tichu.clauses.opening import EIGHT_THEN_SIX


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
    blamed = max(reversed(holders), key=lambda hand: _doubt(hand, card, lines))
    other = next(hand for hand in holders if hand is not blamed)
    message = Text(
        f"The deck has one {card}, and line {other.number} deals it to seat {other.seat}.",
        f"{card} 카드는 덱에 한 장뿐인데 {other.number}행에서 {other.seat}번 자리도 받았습니다.",
    )
    raise LineError(blamed.number, message, (EIGHT_THEN_SIX,), {card: 1}, {card: copies})


def _doubt(hand: Line, card: str, lines: Sequence[Line]) -> int:
    """How strongly the rest of the round says that this is the hand in which a card was miswritten."""
    received = {
        line.cards[(hand.seat - line.seat) % SEATS - 1]
        for line in lines
        if line.kind is Kind.EXCHANGE and line.seat != hand.seat
    }
    own = [line for line in lines if line.seat == hand.seat and line.kind is not Kind.HAND]
    shown = {shown for line in own for shown in line.cards} - received
    return len(shown - set(hand.cards)) - (card in shown)
