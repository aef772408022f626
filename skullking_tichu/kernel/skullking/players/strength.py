"""What a seat can work out by counting cards: which are unseen, who lacks a suit, and how likely a card is to win.

Chances are integers out of `SURE`, so that every machine finds the same.
"""

from typing import Annotated, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import at, count_bits, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.skullking import cards
from skullking_tichu.kernel.skullking.cards import (
    CARDS,
    CREATURES,
    HELD_BIT,
    KING,
    KING_BIT,
    MERMAIDS,
    NUMBER_BIT,
    NUMBERS,
    PLAYS,
    SPECIAL_BIT,
    TIGRESS_BIT,
    WHALE,
    pop_card,
)
from skullking_tichu.kernel.skullking.players.totals import Outlook, assess_game
from skullking_tichu.kernel.skullking.state import BID, NONE, SEATS, UNDECIDED, Hand, PerSeat, PublicState, Setup
from skullking_tichu.kernel.skullking.tricks import FOLLOWING, OUTRANKS, acting_creature, highest_number

LARGEST_HAND = 10
_BITS = 12
SURE = 1 << _BITS

Chances: TypeAlias = tuple[int, int, int]
"""To stay on top: whatever the others do; if those who need tricks try with their numbers; and if all try to lose."""


def _chances_of_none() -> NDArray[np.int16]:
    unseen, wanted = np.ogrid[: CARDS + 1, : CARDS + 1]
    chances = [np.full((CARDS + 1, CARDS + 1), 1 << 40)]
    for drawn in range(LARGEST_HAND):
        chances.append(chances[-1] * np.maximum(unseen - wanted - drawn, 0) // np.maximum(unseen - drawn, 1))
    return np.asarray(np.array(chances) >> 40 - _BITS, np.int16)


_NONE_OF = _chances_of_none()
"""That a hand of so many cards, out of so many unseen, holds none of so many of them."""

_BITS_OF_CARDS = np.array([NUMBER_BIT[:CARDS], SPECIAL_BIT[:CARDS]])
_BEATEN_BY = OUTRANKS[:PLAYS, :CARDS] @ _BITS_OF_CARDS.T
"""The numbers and the specials that take a trick from each play."""
_BEATEN_BY[KING, 1] = MERMAIDS
_BEATEN_BY[cards.MERMAID : cards.MERMAID + 2, 1] &= ~KING_BIT
_BEATEN_UNDER_WHALE = np.array(
    [sum(1 << card for card in range(NUMBERS) if card % 14 > number) for number in range(14)]
)


class Odds:
    game: Outlook
    numbers: int  # unseen
    specials: int
    lacked: PerSeat  # the numbers of the suits that a seat has failed to follow
    eager: int  # the other seats that need tricks: before the bids, all
    as_lead: Annotated[Array[Array[int]], np.int64, PLAYS, 3]  # `Chances`, for each card in hand


@helper
def count_cards(setup: Setup, table: PublicState, hand: Hand, odds: Odds) -> None:
    assess_game(setup, table, odds.game)
    numbers, specials = hand.numbers | hand.discarded_numbers, hand.specials | hand.discarded_specials
    for seat in range(SEATS):
        odds.lacked[seat] = 0
    lead, to_come = UNDECIDED, 0
    for index in range(table.laid):
        if to_come == 0:
            lead, to_come = UNDECIDED, setup.seats
        play, to_come = at(table.plays[at(index)]), to_come - 1
        numbers, specials = numbers | NUMBER_BIT[play], specials | HELD_BIT[play]
        following = FOLLOWING[at(lead)]
        odds.lacked[at(table.players[at(index)])] |= following * int(NUMBER_BIT[play] & ~following != 0)
        lead = setup.next_lead[play, at(lead)]
    if setup.ghost:
        odds.lacked[at(setup.people)] = 0
    if table.drawer != NONE:
        odds.lacked[at(table.drawer)] = 0
    odds.numbers, odds.specials = setup.deck_numbers & ~numbers, setup.deck_specials & ~specials
    others = (1 << setup.seats) - 1 ^ 1 << table.turn
    odds.eager = others if table.phase == BID else others & table.eager
    numbers, specials = hand.numbers, hand.specials
    while numbers | specials:
        card, numbers, specials = pop_card(numbers, specials)
        lead, beaten_by = setup.next_lead[at(card), UNDECIDED], _BEATEN_BY[at(card)]
        chances = _against(setup, table, odds, others, lead, beaten_by[0], beaten_by[1])
        for kind in range(3):
            odds.as_lead[at(card), kind] = chances[kind]


@hot
def takes_the_top(setup: Setup, table: PublicState, play: int) -> bool:
    """Whether the play would win the trick if it ended there."""
    if not (table.trick_specials | SPECIAL_BIT[at(play)]) & (KING_BIT | CREATURES):
        return bool(OUTRANKS[at(table.top), at(play)])
    start = trick_start(setup, table)
    creature = acting_creature(table, start)
    if creature == WHALE and play < NUMBERS:
        highest = highest_number(table, start)
        return highest == NONE or table.plays[at(highest)] % 14 < play % 14
    if creature != NONE or SPECIAL_BIT[at(play)] & CREATURES or table.trick_specials & MERMAIDS:
        return False
    return play == KING or SPECIAL_BIT[at(play)] & MERMAIDS != 0


@hot
def trick_start(setup: Setup, table: PublicState) -> int:
    return table.laid - setup.seats + count_bits(table.waiting)


@helper
def chances_now(setup: Setup, table: PublicState, odds: Odds, play: int) -> Chances:
    """For a play that takes the top."""
    numbers, specials = _BEATEN_BY[at(play), 0], _BEATEN_BY[at(play), 1]
    if table.trick_specials & CREATURES:
        numbers, specials = _BEATEN_UNDER_WHALE[at(play % 14)], 0
    elif table.trick_specials & KING_BIT:
        specials = 0
    lead = setup.next_lead[at(play), at(table.lead)]
    return _against(setup, table, odds, table.waiting ^ 1 << table.turn, lead, numbers, specials)


@helper
def _against(
    setup: Setup, table: PublicState, odds: Odds, seats: int, lead: int, numbers: int, specials: int
) -> Chances:
    """A card's chances when these seats are still to play, and these numbers and specials beat it."""
    beating = count_bits(odds.specials & (specials | CREATURES))
    ducking = count_bits(odds.specials & (~specials | TIGRESS_BIT))
    safe = likely = stuck = SURE
    while seats:
        seat, seats = lowest_bit(seats), seats & (seats - 1)
        possible = odds.numbers & ~odds.lacked[at(seat)]
        unseen = count_bits(possible) + count_bits(odds.specials)
        in_suit = possible & FOLLOWING[at(lead)]
        suit, higher = count_bits(in_suit), count_bits(in_suit & numbers)
        trumps = count_bits(possible & numbers) - higher
        if seat == setup.people:  # the ghost turns up any card
            cannot = unarmed = ducks = SURE - SURE * (higher + trumps + beating) // max(unseen, 1)
        else:
            none_of = _NONE_OF[at(min(table.left, LARGEST_HAND)), at(unseen)]
            cannot = none_of[at(higher + beating)] - none_of[at(suit + beating)] + none_of[at(suit + beating + trumps)]
            unarmed = none_of[at(higher)] - none_of[at(suit)] + none_of[at(suit + trumps)] if numbers else cannot
            ducks = SURE - none_of[at(suit - higher + ducking)] + none_of[at(suit + ducking)]
            ducks -= none_of[at(count_bits(possible) - trumps + ducking)]
        safe = safe * cannot >> _BITS
        likely = likely * (unarmed if odds.eager >> seat & 1 else ducks) >> _BITS
        stuck = stuck * ducks >> _BITS
    return safe, likely, stuck
