"""The words with which the expansion refuses an action."""

from collections.abc import Sequence

from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.skullking import refusals
from skullking_tichu.skullking.cards import MONKEY, PIRATE_TIGRESS, PLANK, TIGRESS, Card, Cards, Suit, as_held
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.notation.display import SUIT_NAMES, spoken

NO_PLANK_CHOICE_DUE = Refusal(
    rule.PLANK,
    Text(
        "Only the Plank's player removes a pirate, once the trick is complete and if there are several to choose from.",
        "해적은 트릭의 카드가 모두 나오고 고를 해적이 여럿일 때, 널빤지를 낸 플레이어만 고릅니다.",
    ),
)
PLANK_COMES_FIRST = Refusal(
    rule.PLANK,
    Text("The Plank's player must first remove a pirate.", "널빤지를 낸 플레이어가 먼저 제거할 해적을 골라야 합니다."),
)
MONKEY_NEEDS_A_SUIT = Refusal(
    rule.MONKEY_PICKS,
    Text(
        "No suit is set, so the Wild Monkey is played as green, yellow or purple, as in monkey=green.",
        "리드 컬러가 없으므로 와일드 원숭이는 원숭이=초록처럼 초록색, 노랑색, 보라색 중 하나로 선언해서 냅니다.",
    ),
)


def must_play(card: Card) -> Refusal:
    name = spoken(card)
    reason = Text(
        f"The card that Mary Thorne drew must be played: {name.en}.", f"메리 쏜이 뽑은 카드를 내야 합니다: {name.ko}."
    )
    return Refusal(rule.MARY_DRAWS, reason)


def must_follow(barred: Sequence[Card], hand: Cards, suit: Suit) -> Refusal:
    refusal = refusals.must_follow(barred, hand, suit)
    return Refusal(rule.MONKEY_FOLLOWS, refusal.reason) if as_held(barred[0]) == MONKEY else refusal


def wrongly_declared(held: Card, suit: Suit | None) -> Refusal:
    if held == TIGRESS:
        return refusals.UNDECLARED_TIGRESS
    if held == PLANK:
        return NO_PLANK_CHOICE_DUE
    if held == MONKEY:
        return MONKEY_NEEDS_A_SUIT if suit is None else _suit_is_set(suit)
    reason = Text(
        f"A 0/14 must be declared: {held.name}=0 or {held.name}=14.",
        f"0/14는 {held.name}=0 또는 {held.name}=14로 선언해서 내야 합니다.",
    )
    return Refusal(rule.ZERO_OR_FOURTEEN, reason)


def _suit_is_set(suit: Suit) -> Refusal:
    colour = SUIT_NAMES[suit]
    reason = Text(
        f"The suit to follow is {colour.en}, so the Wild Monkey picks none: write it as monkey.",
        f"리드 컬러가 {colour.ko}이므로 와일드 원숭이의 색은 고르지 않습니다. 원숭이라고만 적으세요.",
    )
    return Refusal(rule.MONKEY_PICKS, reason)


def cannot_remove(trick: Cards, position: int) -> Refusal:
    if position not in range(len(trick)):
        reason = Text(
            f"The trick has no card at position {position}. Positions count from 0.",
            f"이 트릭에는 {position}번 카드가 없습니다. 카드는 0번부터 셉니다.",
        )
        return Refusal(rule.PLANK, reason)
    name = spoken(trick[position])
    reason = Text(
        f"The Plank cannot remove the card at position {position} ({name.en}). Positions count from 0.",
        f"널빤지는 {position}번 카드인 {with_particle(name.ko, '을/를')} 제거할 수 없습니다. 카드는 0번부터 셉니다.",
    )
    return Refusal(rule.PLANK_SPARES_TIGRESS if trick[position] == PIRATE_TIGRESS else rule.PLANK, reason)
