"""Mary Thorne's power.

Nothing in the specification is random, so her player picks a place in a hand that lies face down. A hand keeps the
order in which it was dealt, which no view shows, so the draw is blind.
"""

from dataclasses import replace

from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.actions import Decline, Draw
from skullking_tichu.skullking.cards import CON, Cards
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.state import Forced, State, with_entry

_NOT_HER_OWN = Refusal(
    rule.MARY_OPPONENT, Text("Mary Thorne draws from an opponent's hand.", "메리 쏜은 상대의 손패에서만 뽑습니다.")
)
_MUST_DRAW = Refusal(
    rule.MARY_DRAWS,
    Text(
        "Only First Mate Con may leave Mary Thorne's power unused.",
        "메리 쏜의 능력은 콘이 빌렸을 때만 안 쓸 수 있습니다.",
    ),
)
_MUST_KEEP = Refusal(
    rule.MARY_CARD_KEPT, Text("The card that Mary Thorne drew must be kept.", "메리 쏜이 뽑은 카드는 버릴 수 없습니다.")
)


def choices(state: State, seat: int) -> tuple[Draw | Decline, ...]:
    draws = (Draw(holder, place) for holder, hand in enumerate(state.hands) for place in range(len(hand)))
    candidates: tuple[Draw | Decline, ...] = (*draws, Decline())
    return tuple(action for action in candidates if check(state, seat, action) is None)


def has_a_hand_to_choose(state: State, seat: int) -> bool:
    """After the Volley, her only opponent may have no card left."""
    return any(isinstance(action, Draw) for action in choices(state, seat))


def check(state: State, seat: int, action: Draw | Decline) -> Refusal | None:
    if isinstance(action, Decline):
        return None if state.tricks[-1].winning_card == CON else _MUST_DRAW
    if action.seat not in range(len(state.hands)) or action.place not in range(len(state.hands[action.seat])):
        reason = Text(
            f"Seat {action.seat} holds no card at place {action.place}. Seats and places count from 0.",
            f"{action.seat}번 자리의 손패에는 {action.place}번 카드가 없습니다. 자리와 카드는 0번부터 셉니다.",
        )
        return Refusal(rule.MARY_DRAWS, reason)
    return _NOT_HER_OWN if action.seat == seat and state.rules.mary_chooses == "opponent" else None


def use(state: State, seat: int, action: Draw | Decline) -> Step[State]:
    """The drawn card moves to the top of its hand, from where the ghost too will play it."""
    if isinstance(action, Decline):
        return Step(state, (rule.CON_BORROWS,))
    hand, place = state.hands[action.seat], action.place
    hands = with_entry(state.hands, action.seat, (hand[place], *hand[:place], *hand[place + 1 :]))
    powers = replace(state.powers, forced=Forced(action.seat, hand[place]))
    because = (rule.MARY_DRAWS, rule.MARY_ANY_HAND) if action.seat == seat else (rule.MARY_DRAWS,)
    return Step(replace(state, hands=hands, powers=powers), because)


def check_discard(state: State, seat: int, cards: Cards) -> Refusal | None:
    """Con can borrow her power and then Bendt's."""
    forced = state.powers.forced
    if forced and forced.seat == seat and cards.count(forced.card) == state.hands[seat].count(forced.card):
        return _MUST_KEEP
    return None
