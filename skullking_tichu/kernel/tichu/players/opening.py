"""The `heuristic` player's calls and its exchange.

It decides on Grand Tichu with its first eight cards, and on Tichu just before its first play. In the exchange each card
is scored for each receiver, by what it is and what it breaks.
"""

from skullking_tichu.kernel.instructions import count_bits, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import (
    ACE,
    ACES,
    DOG,
    DRAGON,
    KINGS,
    MAHJONG,
    PHOENIX,
    STRAIGHT_RANKS,
    SUITED,
    TOP_CARDS,
    at_least,
    five_down_from,
    holds_bomb,
    straight_bomb_cards,
    tally_of,
    tops_of_five,
)
from skullking_tichu.kernel.tichu.moves import cards_for
from skullking_tichu.kernel.tichu.players.heuristic import UNTHINKABLE
from skullking_tichu.kernel.tichu.players.strength import (
    hand_value,
    holds_of,
    rate_parts,
    uncertainty_of,
    unseen_by,
    worth_of,
)
from skullking_tichu.kernel.tichu.players.weights import Call, Gift, Receiver, Sign
from skullking_tichu.kernel.tichu.state import Player, PublicState

GIFT_ORDER = (1, 3, 2)

_GIFT_ASPECTS = len(Gift)
_STRONG_HAND = 3  # of Aces, the Dragon and the Phoenix


@helper
def grand_merit(table: PublicState, me: Player) -> float:
    """The player calls if this is above 0."""
    if table.calls[me.seat ^ 2] or me.hand & TOP_CARDS == 0:
        return UNTHINKABLE
    rate_parts(table, me)
    return call_merit(table, me, Call.GRAND.value, me.hand, 0.0)


@helper
def tichu_merit(table: PublicState, me: Player, play: int) -> float:
    """The same for Tichu, judged by the hand that `play` would leave."""
    if table.calls[me.seat ^ 2] or table.gone:
        return UNTHINKABLE
    rate_parts(table, me)
    return call_merit(table, me, Call.TICHU.value, me.hand ^ cards_for(me.hand, play), holds_of(table, me, play))


@helper
def call_merit(table: PublicState, me: Player, call: int, cards: int, holds: float) -> float:
    """For some of the cards last surveyed."""
    signs, after, before = me.calls[call], me.seat + 1 & 3, me.seat + 3 & 3
    value = hand_value(me, cards)
    return (
        signs[Sign.BASE]
        + signs[Sign.ACES] * count_bits(cards & ACES)
        + signs[Sign.KINGS] * count_bits(cards & KINGS)
        + signs[Sign.DRAGON] * count_bits(cards & DRAGON)
        + signs[Sign.PHOENIX] * count_bits(cards & PHOENIX)
        + signs[Sign.DOG] * count_bits(cards & DOG)
        + signs[Sign.MAHJONG] * count_bits(cards & MAHJONG)
        + signs[Sign.BOMB] * holds_bomb(cards)
        + signs[Sign.WORTH] * worth_of(value) * 0.3
        + signs[Sign.DOUBT] * (uncertainty_of(value) - 3.0) * 0.5
        + signs[Sign.HOLDS] * holds
        + signs[Sign.OPPONENT_CALLED] * max(table.calls[after], table.calls[before])
        + signs[Sign.OPPONENTS_AHEAD] * (14 - min(table.sizes[after], table.sizes[before])) * 0.25
        + signs[Sign.ACES_UNSEEN] * (count_bits(unseen_by(table, me) & TOP_CARDS) - 3) * 0.5
    )


@helper
def choose_gifts(table: PublicState, me: Player) -> None:
    """The opponents get the cards that are easiest to spare, and the partner gets one of the rest."""
    hand = me.hand
    for step in GIFT_ORDER:
        me.gifts[step] = best_gift(table, me, hand, step)
        hand ^= me.gifts[step]


@hot
def _sum_receiver_weights(table: PublicState, me: Player, step: int) -> None:
    called = table.calls[me.seat + step & 3] != 0
    receivers = 1 << Receiver.OPPONENT | called << Receiver.CALLING_OPPONENT
    if step == 2:
        strong = count_bits(me.hand & TOP_CARDS) >= _STRONG_HAND
        receivers = 1 << Receiver.PARTNER | called << Receiver.CALLING_PARTNER
        receivers |= (table.calls[me.seat] != 0) << Receiver.PARTNER_OF_CALLER
        receivers |= strong << Receiver.PARTNER_OF_STRONG_HAND
    for aspect in range(_GIFT_ASPECTS):
        me.situation_weights[aspect] = 0.0
    while receivers:
        for aspect in range(_GIFT_ASPECTS):
            me.situation_weights[aspect] += me.exchange[lowest_bit(receivers), aspect]
        receivers &= receivers - 1


@helper
def best_gift(table: PublicState, me: Player, hand: int, step: int) -> int:
    """For the seat `step` places on. Lists each card of `hand` as a move, with its merit."""
    _sum_receiver_weights(table, me, step)
    tally, situation_weights = tally_of(hand), me.situation_weights
    ones, twos, threes = at_least(tally, 1) & STRAIGHT_RANKS, at_least(tally, 2), at_least(tally, 3)
    in_pair, in_triple = (twos & ~threes) * 15, threes * 15
    in_straight = five_down_from(tops_of_five(ones)) * 15 & ~(twos * 15)
    in_bomb = straight_bomb_cards(hand) | at_least(tally, 4) * 15
    near_bomb = near_straight_bomb(hand & SUITED)
    best, best_merit, listed = 0, UNTHINKABLE, 0
    while hand:
        card = hand & -hand
        hand ^= card
        merit = (
            situation_weights[Gift.HEIGHT] * (card & SUITED != 0) * (lowest_bit(card) >> 2) * (1.0 / ACE)
            + situation_weights[Gift.ACE] * (card & ACES != 0)
            + situation_weights[Gift.DRAGON] * (card == DRAGON)
            + situation_weights[Gift.PHOENIX] * (card == PHOENIX)
            + situation_weights[Gift.DOG] * (card == DOG)
            + situation_weights[Gift.MAHJONG] * (card == MAHJONG)
            + situation_weights[Gift.FROM_PAIR] * (card & in_pair != 0)
            + situation_weights[Gift.FROM_TRIPLE] * (card & in_triple != 0)
            + situation_weights[Gift.FROM_STRAIGHT] * (card & in_straight != 0)
            + situation_weights[Gift.FROM_BOMB] * (card & in_bomb != 0)
            + situation_weights[Gift.FROM_NEAR_BOMB] * (card & near_bomb != 0)
        )
        best = card if merit > best_merit else best
        best_merit = max(merit, best_merit)
        me.moves[listed], me.merits[listed] = card, merit
        listed += 1
    me.options = listed
    return best


@hot
def near_straight_bomb(cards: int) -> int:
    first, second, third, fourth, fifth = cards, cards >> 4, cards >> 8, cards >> 12, cards >> 16
    feet = first & second & (third & (fourth | fifth) | fourth & fifth) | (first | second) & third & fourth & fifth
    return five_down_from((feet & SUITED >> 16) << 16)
