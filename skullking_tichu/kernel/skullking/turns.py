"""All that happens between tricks: the deal, bids, shots and the pirates' powers.

A discard is a card. Any other choice is a number: the bid, 1 for cannonball, the seat, a tenth of the stake, or the
change of bid plus one.
"""

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import at, lowest_bit
from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.skullking.cards import (
    BENDT,
    CREATURES,
    HARRY,
    HELD_BIT,
    JUANITA,
    NUMBER_BIT,
    RASCAL,
    ROSIE,
    SPECIAL_BIT,
)
from skullking_tichu.kernel.skullking.state import (
    ADJUST,
    BID,
    CANNONBALL,
    DISCARD,
    LEADER,
    NONE,
    OVER,
    PLAY,
    SEATS,
    SHOT,
    STAKE,
    HiddenState,
    PublicState,
    Setup,
)
from skullking_tichu.kernel.skullking.tricks import legal_plays, open_trick, play_card, resolve_trick
from skullking_tichu.kernel.streams import draw_below, draw_bits, open_stream

# A random fraction is multiplied by each count of cards in turn: the whole part picks one, and the rest is used again.
# Four picks use under 25 of its bits, so no outcome's chance is off by more than one part in 2**31.
_FRACTION_BITS, _PLACES_PER_DRAW = 56, 4
_ONE = 1 << _FRACTION_BITS


@helper
def clear_table(setup: Setup, table: PublicState, round_number: int, opener: int) -> None:
    """Make the table ready for bids. An extra round is played like the last one of the schedule."""
    index = at(min(round_number, setup.rounds) - 1)
    table.round_number = round_number
    table.cards = table.left = setup.hand_sizes[index]
    table.zero_stake = setup.zero_stakes[index]
    table.opener = table.leader = opener
    table.phase = BID
    table.turn = 0
    table.waiting = (1 << setup.people) - 1
    table.trick_numbers = table.trick_specials = 0
    table.laid = table.destroyed = table.drawn = table.cannonballs = table.alliances = table.eager = 0
    table.drawer = table.peeker = NONE
    for seat in range(SEATS):
        table.after[seat] = seat + 1
        table.bids[seat] = table.won[seat] = table.stakes[seat] = 0
        table.fourteens[seat] = table.captures[seat] = 0
        table.winning_numbers[seat] = table.winning_specials[seat] = 0
    table.after[at(setup.seats - 1)] = 0


@helper
def shuffle(setup: Setup, table: PublicState, dealer: HiddenState, stream: int) -> None:
    """Shuffle as far as cards can be seen. Each advanced card moves one other, so two decks give nearly one deal."""
    for place in range(80):
        dealer.order[place] = setup.deck[place]
    basic = setup.basic_size
    start, fraction = stream, 0
    for place in range(basic if setup.powers else min(setup.seats * table.cards, basic)):
        if place % _PLACES_PER_DRAW == 0:
            stream, fraction = draw_bits(stream)
        fraction = (fraction & _ONE - 1) * (basic - place)
        swap(dealer, place, place + (fraction >> _FRACTION_BITS))
    for place in range(basic, setup.deck_size):
        swap(dealer, place, draw_below(open_stream(start, dealer.order[place], 0), place + 1)[1])


@hot
def swap(dealer: HiddenState, one: int, other: int) -> None:
    card = dealer.order[at(one)]
    dealer.order[at(one)] = dealer.order[at(other)]
    dealer.order[at(other)] = card


@helper
def deal_hands(setup: Setup, table: PublicState, dealer: HiddenState) -> None:
    for seat in range(setup.seats):
        numbers = specials = 0
        place = seat * table.cards
        end = place + table.cards
        # The second test always holds. It stops LLVM from using vector gathers, which are slower for so few cards.
        while place < end and dealer.order[at(place)] >= 0:
            card = at(dealer.order[at(place)])
            numbers |= NUMBER_BIT[card]
            specials |= SPECIAL_BIT[card]
            place += 1
        dealer.numbers[at(seat)] = dealer.dealt_numbers[at(seat)] = numbers
        dealer.specials[at(seat)] = dealer.dealt_specials[at(seat)] = specials
    dealer.discarded_numbers = dealer.discarded_specials = 0
    dealer.answer = NONE


@hot
def legal_choices(setup: Setup, table: PublicState, numbers: int, specials: int) -> tuple[int, int]:
    if table.phase == PLAY:
        return legal_plays(table, numbers, specials)
    if table.phase == BID:
        return (2 << table.cards) - 1, 0
    if table.phase == SHOT:
        return 0b11, 0
    if table.phase == LEADER:
        return (1 << setup.seats) - 1, 0
    if table.phase == DISCARD:
        return numbers, specials
    if table.phase == STAKE:
        return 0b111, 0
    bid = table.bids[table.turn]
    return int(bid > 0) | 0b010 | int(bid < table.cards) << 2, 0


@hot
def apply_choice(setup: Setup, table: PublicState, dealer: HiddenState, choice: int) -> None:
    if table.phase == BID or table.phase == SHOT:
        dealer.sealed[at(table.turn)] = choice
        table.waiting ^= 1 << table.turn
        table.turn = lowest_bit(table.waiting)
        if not table.waiting:
            _reveal(setup, table, dealer)
    else:
        _use_power(setup, table, dealer, choice)


@helper
def _reveal(setup: Setup, table: PublicState, dealer: HiddenState) -> None:
    for seat in range(setup.people):
        sealed = dealer.sealed[at(seat)]
        if table.phase == BID:
            table.bids[at(seat)] = table.first_bids[at(seat)] = sealed
            table.eager |= int(sealed > 0) << seat
        else:
            table.cannonballs |= sealed << seat
    if table.phase == BID and setup.scoring == CANNONBALL:
        table.phase = SHOT
        table.turn = 0
        table.waiting = (1 << setup.people) - 1
    else:
        open_trick(setup, table, table.leader)


@hot
def advance_phase(setup: Setup, table: PublicState, leader: int) -> None:
    if table.left:
        open_trick(setup, table, leader)
    else:
        table.phase = OVER


@helper
def trigger_power(setup: Setup, table: PublicState, dealer: HiddenState) -> bool:
    """Fire the power of the pirate who has just won, and say whether that seat now has a decision to make."""
    pirate, seat = table.top, table.top_seat
    if table.trick_specials & CREATURES or seat >= setup.people or (table.left == 0 and pirate != HARRY):
        return False
    table.turn = seat
    if pirate == ROSIE:
        table.phase = LEADER
    elif pirate == BENDT:
        return _draw(setup, table, dealer)
    elif pirate == RASCAL:
        table.phase = STAKE
    elif pirate == HARRY:
        table.phase = ADJUST
    else:
        if pirate == JUANITA:
            table.peeker, table.peeked_after = seat, table.laid
        return False
    return True


@helper
def _draw(setup: Setup, table: PublicState, dealer: HiddenState) -> bool:
    dealt = setup.seats * table.cards
    table.drawn = table.discards_due = min(2, setup.deck_size - dealt)
    if table.drawn == 0:
        return False
    for place in range(dealt, dealt + table.drawn):
        dealer.numbers[table.turn] |= NUMBER_BIT[dealer.order[place]]
        dealer.specials[table.turn] |= SPECIAL_BIT[dealer.order[place]]
    table.drawer, table.drawn_after = table.turn, table.laid
    table.phase = DISCARD
    return True


@hot
def take_from_hand(dealer: HiddenState, seat: int, play: int) -> None:
    dealer.numbers[at(seat)] ^= NUMBER_BIT[at(play)]
    dealer.specials[at(seat)] ^= HELD_BIT[at(play)]


@helper
def _use_power(setup: Setup, table: PublicState, dealer: HiddenState, choice: int) -> None:
    seat = table.turn
    if table.phase == DISCARD:
        take_from_hand(dealer, seat, choice)
        dealer.discarded_numbers |= NUMBER_BIT[choice]
        dealer.discarded_specials |= SPECIAL_BIT[choice]
        table.discards_due -= 1
        if table.discards_due:
            return
    elif table.phase == STAKE:
        table.stakes[seat] = 10 * choice
    elif table.phase == ADJUST:
        table.bids[seat] += choice - 1
        table.eager = table.eager & ~(1 << seat) | int(table.won[seat] < table.bids[seat]) << seat
    advance_phase(setup, table, choice if table.phase == LEADER else seat)


@compiled
def replay_plays(
    setup: Setup,
    table: PublicState,
    dealer: HiddenState,
    round_number: int,
    cards: int,
    plays: NDArray[np.int64],
    leader: int,
) -> None:
    """Lay a round's plays, each a seat and a card, on a clear table. Then `leader` opens a trick, unless NONE.

    The table comes with its `opener`, `first_person` and `unrecorded` tricks. `dealer` is blank, and stays unread.
    """
    clear_table(setup, table, round_number, table.opener)
    table.cards, table.left = cards, cards - table.unrecorded
    for index in range(len(plays)):
        if index % setup.seats == 0:
            open_trick(setup, table, plays[index, 0])
        play_card(setup, table, plays[index, 1])
        if not table.waiting:
            resolve_trick(setup, table)
            if setup.powers:
                trigger_power(setup, table, dealer)
    if leader != NONE:
        open_trick(setup, table, leader)
