# mypy: warn-return-any=False
"""Guess the exchange behind seat 0's hand. Partners give each other good cards, so the hand tells of the partner's."""

from skullking_tichu.kernel.streams import draw_below
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.gifts import choose_gifts
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.opening import DECK_SIZE, HAND_SIZE, shuffle, take_hand
from skullking_tichu.kernel.tichu.state import Numbers, Players, Table

MOST_SWAPS = HAND_SIZE * (DECK_SIZE - HAND_SIZE)
PARTNER = 2

_MOST_TRIES = 200


@lean
def list_swaps(table: Table, players: Players, hand: int, swaps: Numbers) -> int:
    """Count and list the swaps, a card of the hand for one outside it, in which seat 0 would have played its part."""
    me, count, held = players[0], 0, hand
    while held:
        taken, others = held & -held, DECK ^ hand
        held ^= taken
        while others:
            given = others & -others
            others ^= given
            me.hand = hand ^ taken ^ given
            choose_gifts(table, me)
            if me.gifts[PARTNER] == given:
                swaps[count] = taken | given
                count += 1
    return count


@lean
def deal_before_swap(
    table: Table, players: Players, hand: int, swaps: Numbers, count: int, stream: int, pile: Numbers
) -> tuple[int, int]:
    """Fill the pile so that the partner would play its part in a swap too. Give the stream, and that swap or 0."""
    partner = players[PARTNER]
    for _ in range(_MOST_TRIES if count else 0):
        stream, chosen = draw_below(stream, count)
        stream, place = draw_below(stream, HAND_SIZE)
        stream = shuffle(stream, pile, DECK ^ hand ^ swaps[chosen] & ~hand)
        pile[DECK_SIZE - HAND_SIZE - 1] = pile[HAND_SIZE + place]
        pile[HAND_SIZE + place] = swaps[chosen] & hand
        take_hand(partner, pile, HAND_SIZE)
        partner.hand = partner.dealt
        choose_gifts(table, partner)
        if partner.gifts[PARTNER] & hand:
            return stream, swaps[chosen]
    return shuffle(stream, pile, DECK ^ hand), 0


@pasted
def pass_gifts_on(players: Players, hand: int) -> None:
    """Seat 0 must end with this hand, so what it is given beyond the swap goes on to the giver's own team."""
    gifts = players[0].gifts
    gifts[1], gifts[3] = players[3].gifts[1], players[1].gifts[3]
    if players[0].dealt == hand:
        gifts[PARTNER] = players[PARTNER].gifts[PARTNER]
