"""The exchange of cards, and the first lead after it."""

from itertools import permutations

from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.tichu.actions import Exchange
from skullking_tichu.tichu.cards import MAHJONG, in_order, without
from skullking_tichu.tichu.clauses import specials
from skullking_tichu.tichu.legality import check_held
from skullking_tichu.tichu.notation.display import seats_text
from skullking_tichu.tichu.refusals import refusal
from skullking_tichu.tichu.state import Phase, State, with_entry


def begin_exchange(state: State) -> Step[State]:
    givers = tuple(seat for seat in range(len(state.hands)) if state.variant.receivers(state, seat))
    return Step(state.but(phase=Phase.EXCHANGE, waiting=givers), ()) if givers else _begin_play(state)


def legal_exchanges(state: State, seat: int) -> list[Exchange]:
    if seat not in state.waiting:
        return []
    variant = state.variant
    gifts = dict.fromkeys(permutations(state.hands[seat], len(variant.receivers(state, seat))))
    return [Exchange(cards) for cards in gifts if not variant.check_gift(state, seat, cards)]


def check_exchange(state: State, seat: int, action: Exchange) -> Refusal | None:
    clause, receivers = state.variant.exchange_clause, state.variant.receivers(state, seat)
    if state.phase is not Phase.EXCHANGE or seat not in state.waiting:
        return refusal(clause, f"Seat {seat} has no cards to exchange now.", f"{seat}번은 지금 교환할 카드가 없습니다.")
    if len(action.cards) != len(receivers):
        count, seats = len(receivers), seats_text(receivers)
        return refusal(
            clause,
            f"Seat {seat} gives exactly {count}, in this order to {seats.en}.",
            f"{seat}번은 {seats.ko}에게 차례로 정확히 {count}장을 줍니다.",
        )
    return check_held(state.hands[seat], action.cards) or state.variant.check_gift(state, seat, action.cards)


def exchange(state: State, seat: int, action: Exchange) -> Step[State]:
    """Note a seat's choice. The cards move when the last seat has chosen."""
    clauses = state.variant.grounds_for_exchange(state, seat)
    waiting = tuple(other for other in state.waiting if other != seat)
    state = state.but(given=with_entry(state.given, seat, action.cards), waiting=waiting)
    if waiting:
        return Step(state, clauses)
    step = _begin_play(state)
    return Step(step.state, clauses + step.clauses)


def gifts(state: State) -> list[tuple[int, int, str]]:
    """Each card chosen for the exchange so far, as giver, receiver and card."""
    return [
        (giver, receiver, card)
        for giver, cards in enumerate(state.given)
        if cards
        for receiver, card in zip(state.variant.receivers(state, giver), cards, strict=True)
    ]


def _begin_play(state: State) -> Step[State]:
    """Hand the chosen cards over. Whoever then holds the Mah Jong leads."""
    kept = [list(without(hand, given)) for hand, given in zip(state.hands, state.given, strict=True)]
    for _, receiver, card in gifts(state):
        kept[receiver].append(card)
    hands = tuple(map(in_order, kept))
    leader = next(seat for seat, hand in enumerate(hands) if MAHJONG in hand)
    state = state.but(phase=Phase.PLAY, hands=hands, exchanged=hands, waiting=(leader,))
    return Step(state, (*state.variant.grounds_for_opening(), specials.MAHJONG_LEADS))
