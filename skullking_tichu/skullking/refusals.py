"""The words with which the standard game refuses an action."""

from collections.abc import Sequence

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text, quoted, with_particle
from skullking_tichu.skullking.cards import Card, Cards, Suit, as_held
from skullking_tichu.skullking.clauses import playing as rule
from skullking_tichu.skullking.clauses import scoring
from skullking_tichu.skullking.notation.display import and_list, colour_of, spoken
from skullking_tichu.skullking.state import State

UNDECLARED_TIGRESS = Refusal(
    rule.TIGRESS_DECLARES,
    Text(
        "The Tigress must be declared: tigress=pirate or tigress=escape.",
        "티그리스는 tigress=pirate 또는 tigress=escape로 선언해서 내야 합니다.",
    ),
)
BIDS_COME_FIRST = Refusal(
    rule.BIDS_BEFORE_PLAY,
    Text("No card is played until everyone has bid.", "모두가 승수를 예측하기 전에는 카드를 낼 수 없습니다."),
)


def no_round(state: State) -> Refusal:
    if state.game_over:
        return Refusal(scoring.ROUND_ENDS, Text("The game is over.", "게임이 끝났습니다."))
    return Refusal(
        scoring.ROUND_ENDS, Text("The next round has not been dealt.", "다음 라운드의 카드를 아직 나누지 않았습니다.")
    )


def no_such_seat(seat: int, seats: int) -> Refusal:
    last = seats - 1
    reason = Text(
        f"There is no seat {seat}: seats run from 0 to {last}.",
        f"{seat}번 자리는 없습니다. 자리는 0번부터 {last}번까지입니다.",
    )
    return Refusal(rule.IN_TURN, reason)


def not_an_action(action: object) -> Refusal:
    shown = quoted(repr(action))
    return Refusal(rule.IN_TURN, Text(f"{shown} is not a Skull King action.", f"스컬킹의 행동이 아닙니다: {shown}."))


def already_bid(seat: int) -> Refusal:
    return Refusal(rule.BID_ONCE, Text(f"Seat {seat} has already bid.", f"{seat}번 자리는 이미 승수를 예측했습니다."))


def bid_out_of_range(tricks: int, cards: int) -> Refusal:
    reason = Text(
        f"A bid runs from 0 to the cards dealt, here {cards}, so {tricks} is not possible.",
        f"예측승수는 0부터 받은 카드 장수({cards}장)까지이므로 {tricks}승은 예측할 수 없습니다.",
    )
    return Refusal(rule.BID_RANGE, reason)


def out_of_turn(state: State, seat: int, clause: Clause = rule.IN_TURN) -> Refusal:
    reason = Text(
        f"It is seat {state.turn}'s turn, not seat {seat}'s.",
        f"지금은 {seat}번이 아니라 {state.turn}번 자리의 차례입니다.",
    )
    return Refusal(clause, reason)


def not_held(seat: int, card: Card) -> Refusal:
    name = spoken(as_held(card))
    reason = Text(
        f"Seat {seat} holds no {name.en}.", f"{seat}번 자리의 손패에는 {with_particle(name.ko, '이/가')} 없습니다."
    )
    return Refusal(rule.FROM_HAND, reason)


def must_follow(barred: Sequence[Card], hand: Cards, suit: Suit) -> Refusal:
    of_the_suit = [card for card in hand if card.suit is suit]
    name, colour = and_list([spoken(card) for card in barred]), colour_of(of_the_suit[0])
    held = and_list([spoken(card) for card in of_the_suit])
    first = name.en[0].upper() + name.en[1:]
    reason = Text(
        f"{first} may not be played: the suit to follow is {colour.en}, and the hand holds {held.en}.",
        f"{with_particle(name.ko, '은/는')} 낼 수 없습니다. "
        f"리드 컬러가 {colour.ko}이고 손패에 {with_particle(held.ko, '이/가')} 있습니다.",
    )
    if any(card.suit is Suit.BLACK for card in barred):
        reason += Text(" Being trump does not excuse black from that.", " 으뜸패인 검정색도 예외가 아닙니다.")
    return Refusal(rule.FOLLOW_SUIT, reason)
