"""Guess the exchange that left a seat with its hand. Partners trade good cards, so one hand tells of the other.

A *swap* is the card that the seat gave its partner together with the one that it got. All give as `heuristic` does.
"""

from typing import Annotated

import numpy as np

from skullking_tichu.kernel.jit import helper
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.players.opening import choose_gifts
from skullking_tichu.kernel.tichu.state import SEATS, Numbers, Player, Players, PublicState, roll
from skullking_tichu.kernel.tichu.turns import DECK_SIZE, HAND_SIZE, draw, exchange, shuffle

_PARTNER = 2
_MOST_TRIES = 200


class Swaps:
    """Those in which the seat would have played its part."""

    hand: int  # for which they were listed
    count: int
    listed: Annotated[Numbers, np.int64, HAND_SIZE * (DECK_SIZE - HAND_SIZE)]


@helper
def undo_swap(table: PublicState, me: Player, players: Players, swaps: Swaps, pile: Numbers) -> None:
    """Deal again, so that the seat and its partner would swap to the hand that the seat has in `players`.

    If no such deal is found, the hands stay as they are.
    """
    mine, partner = players[me.seat], players[me.seat ^ 2]
    hand, other_hand = mine.hand, partner.hand
    if swaps.hand != hand:
        _list_swaps(table, mine, swaps)
    for _ in range(_MOST_TRIES if swaps.count else 0):
        swap = swaps.listed[roll(me, swaps.count)]
        me.stream = shuffle(me.stream, pile, DECK & ~(hand | swap))
        partner.hand = draw(pile, 2 * HAND_SIZE, HAND_SIZE - 1) | swap & hand
        choose_gifts(table, partner)
        if partner.gifts[_PARTNER] & hand:
            mine.hand = hand ^ swap
            players[me.seat + 1 & 3].hand = draw(pile, 0, HAND_SIZE)
            players[me.seat + 3 & 3].hand = draw(pile, HAND_SIZE, HAND_SIZE)
            return
    partner.hand = other_hand


@helper
def _list_swaps(table: PublicState, mine: Player, swaps: Swaps) -> None:
    hand = held = mine.hand
    swaps.hand, swaps.count = hand, 0
    while held:
        taken, others = held & -held, DECK ^ hand
        held ^= taken
        while others:
            given = others & -others
            others ^= given
            mine.hand = hand ^ taken ^ given
            choose_gifts(table, mine)
            if mine.gifts[_PARTNER] == given:
                swaps.listed[swaps.count] = taken | given
                swaps.count += 1
    mine.hand = hand


@helper
def redo_exchange(table: PublicState, seat: int, players: Players, hand: int, no_trace: Numbers) -> None:
    """The seat must end with this hand, so what it is given beyond the swap goes on to the giver's own team."""
    for each in range(SEATS):
        choose_gifts(table, players[each])
    gifts = players[seat].gifts
    gifts[1], gifts[3] = players[seat + 3 & 3].gifts[1], players[seat + 1 & 3].gifts[3]
    if players[seat].hand == hand:
        gifts[_PARTNER] = players[seat ^ 2].gifts[_PARTNER]
    exchange(table, players, no_trace)
