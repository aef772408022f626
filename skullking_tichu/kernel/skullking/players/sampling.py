"""Guess the hidden cards. A guess never contradicts what the seat has seen, and leans towards the bids it has heard.

The unseen cards lie in the places of a `HiddenState`'s order. Random swaps, kept or undone by the Metropolis rule,
turn one guess into the next.
"""

from math import exp
from typing import Annotated

import numpy as np

from skullking_tichu.kernel.instructions import at, count_bits
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.skullking.cards import (
    ALL_NUMBERS,
    ESCAPES,
    HELD_BIT,
    LOOTS,
    MERMAIDS,
    NUMBER_BIT,
    NUMBERS,
    SPECIAL_BIT,
    pop_card,
)
from skullking_tichu.kernel.skullking.players.heuristic import estimate_tricks
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.state import (
    BID,
    PLAY,
    SEATS,
    UNDECIDED,
    Hand,
    HiddenState,
    PerCard,
    PerSeat,
    PublicState,
    Setup,
)
from skullking_tichu.kernel.skullking.tricks import FOLLOWING
from skullking_tichu.kernel.skullking.turns import swap
from skullking_tichu.kernel.streams import draw_below

_NOBODY = SEATS
_WORST_MISFIT = 7.0
"""No bid rules a hand out: not everyone bids like `heuristic`."""
_MOST_REPAIRS = 100_000


class HiddenCards:
    """A slot holds one unseen card. The first `held` slots are in hands."""

    stream: int
    not_drawn: int  # the specials that the rest of a partly known hand does not hold
    slots: int
    held: int
    clashes: int  # slots whose card cannot be there
    places: PerCard
    owners: PerCard
    barred_numbers: Annotated[Array[int], np.int64, 80]
    barred_specials: Annotated[Array[int], np.int64, 80]
    played_numbers: PerSeat
    played_specials: PerSeat
    tricks: Annotated[Array[float], np.float64, SEATS + 1]  # `estimate_tricks`, of what each seat was dealt
    zero: Annotated[Array[float], np.float64, SEATS + 1]
    bids: Annotated[Array[int], np.int64, SEATS + 1]  # below 0 where there is none to fit


@helper
def list_hidden_cards(setup: Setup, table: PublicState, hand: Hand, guess: HiddenCards, dealer: HiddenState) -> None:
    """Make a slot for each card that the seat to act cannot see, and put the unseen cards in them anyhow.

    Before the bids, the seat's own hand may be only partly known.
    """
    guess.slots = 0
    numbers = setup.deck_numbers & ~hand.numbers & ~hand.discarded_numbers
    specials = setup.deck_specials & ~hand.specials & ~hand.discarded_specials
    for index in range(table.laid):
        play, seat = table.plays[index], table.players[index]
        guess.played_numbers[seat] |= NUMBER_BIT[play]
        guess.played_specials[seat] |= HELD_BIT[play]
        numbers, specials = numbers & ~NUMBER_BIT[play], specials & ~HELD_BIT[play]
    for seat in range(SEATS + 1):
        heard = table.phase != BID and seat < setup.people and seat != table.turn
        guess.bids[seat] = table.first_bids[seat] if heard else -1
        if seat < setup.seats and seat != table.turn:
            _add_hand(setup, table, hand, guess, seat)
    for index in range(table.left - count_bits(hand.numbers) - count_bits(hand.specials) if table.phase == BID else 0):
        _add_slot(guess, (table.turn + 1) * table.cards - 1 - index, table.turn, 0, guess.not_drawn)
    guess.held = guess.slots
    _add_undealt(setup, table, hand, guess)
    for index in range(count_bits(numbers) + count_bits(specials) - guess.slots):
        _add_slot(guess, index % setup.seats * table.cards + index // setup.seats, _NOBODY, 0, 0)  # unrecorded tricks
    for slot in range(guess.slots):
        card, numbers, specials = pop_card(numbers, specials)
        dealer.order[guess.places[slot]] = card


@helper
def _add_hand(setup: Setup, table: PublicState, hand: Hand, guess: HiddenCards, seat: int) -> None:
    """A seat lacks the suits that it failed to follow and what Juanita showed, unless Bendt has drawn it since."""
    drew_at = table.drawn_after if table.drawer == seat else 0
    always = _suits_lacked(setup, table, seat, drew_at, table.laid)
    numbers = _suits_lacked(setup, table, seat, 0, drew_at) | hand.peeked_numbers
    specials = hand.peeked_specials & ~_lost_track_of(table)
    drawn = table.drawn if table.drawer == seat else 0
    for index in range(drew_at, table.laid):
        play = table.plays[index]
        drawn -= int(table.players[index] == seat and (NUMBER_BIT[play] & numbers | HELD_BIT[play] & specials) != 0)
    drawn_from_peeked = table.peeker == table.turn and table.peeked_after < drew_at
    held = table.left - int(table.phase == PLAY and not table.waiting >> seat & 1)
    for index in range(held):
        place = (seat + 1) * table.cards - 1 - index
        if index >= drawn:
            _add_slot(guess, place, seat, always | numbers, specials)
        elif drawn_from_peeked:
            _add_slot(guess, place, seat, always | numbers & ~hand.peeked_numbers, 0)
        else:
            _add_slot(guess, place, seat, always | hand.peeked_numbers, specials)


@helper
def _lost_track_of(table: PublicState) -> int:
    """Once another seat draws from what Juanita showed, nobody can tell which copy of a card it plays."""
    drew_since = table.drawn > 0 and table.drawer != table.turn and table.drawn_after > table.peeked_after
    return ESCAPES | MERMAIDS | LOOTS if drew_since else 0


@helper
def _suits_lacked(setup: Setup, table: PublicState, seat: int, start: int, end: int) -> int:
    lacked, lead = 0, UNDECIDED
    for index in range(start, end if seat < setup.people else start):
        play = table.plays[index]
        if index % setup.seats == 0:
            lead = UNDECIDED
        if table.players[index] == seat and play < NUMBERS and not NUMBER_BIT[play] & FOLLOWING[lead]:
            lacked |= FOLLOWING[lead]
        lead = setup.next_lead[play, lead]
    return lacked


@helper
def _add_undealt(setup: Setup, table: PublicState, hand: Hand, guess: HiddenCards) -> None:
    dealt = setup.seats * table.cards
    shown = count_bits(hand.peeked_numbers) + count_bits(hand.peeked_specials)  # a setup may name too few
    for place in range(dealt, setup.deck_size):
        if place < dealt + table.drawn:
            if table.drawer != table.turn:
                _add_slot(guess, place, _NOBODY, 0, 0)  # another seat's discard
        elif place < dealt + table.drawn + shown:
            _add_slot(
                guess,
                place,
                _NOBODY,
                ALL_NUMBERS & ~hand.peeked_numbers,
                ~hand.peeked_specials & ~_lost_track_of(table),
            )
        else:
            _add_slot(guess, place, _NOBODY, 0, 0)


@helper
def _add_slot(guess: HiddenCards, place: int, owner: int, barred_numbers: int, barred_specials: int) -> None:
    slot = guess.slots
    guess.places[slot], guess.owners[slot] = place, owner
    guess.barred_numbers[slot], guess.barred_specials[slot] = barred_numbers, barred_specials
    guess.slots += 1


@helper
def sample_hidden_cards(
    setup: Setup, weights: Weights, table: PublicState, guess: HiddenCards, dealer: HiddenState
) -> None:
    for slot in range(guess.slots):
        guess.stream, offset = draw_below(guess.stream, guess.slots - slot)
        swap(dealer, guess.places[slot], guess.places[slot + offset])
    for seat in range(setup.people):
        numbers, specials = guess.played_numbers[seat], guess.played_specials[seat]
        guess.tricks[seat], guess.zero[seat] = estimate_tricks(setup, weights, table, seat, numbers, specials)
    guess.clashes = 0
    for slot in range(guess.slots):
        card = dealer.order[guess.places[slot]]
        guess.clashes += _void_violations(guess, slot, card)
        guess.tricks[guess.owners[slot]] += weights.tricks[table.cards - table.unrecorded, card, 0]
        guess.zero[guess.owners[slot]] += weights.tricks[table.cards - table.unrecorded, card, 1]
    for _ in range(_MOST_REPAIRS):
        if guess.clashes == 0:
            break
        mcmc_step(weights, table, guess, dealer, 1)
    if table.phase != BID or guess.not_drawn:
        mcmc_step(weights, table, guess, dealer, 12 * guess.held)


@helper
def mcmc_step(weights: Weights, table: PublicState, guess: HiddenCards, dealer: HiddenState, swaps: int) -> None:
    for _ in range(swaps):
        guess.stream, pair = draw_below(guess.stream, guess.slots * (guess.slots if guess.clashes else guess.held))
        one, other = divmod(pair, guess.slots)
        _try_swap(weights, table, guess, dealer, one, other)


@hot
def _try_swap(
    weights: Weights, table: PublicState, guess: HiddenCards, dealer: HiddenState, one: int, other: int
) -> None:
    given, taken = dealer.order[at(guess.places[at(one)])], dealer.order[at(guess.places[at(other)])]
    clashes = _void_violations(guess, one, taken) + _void_violations(guess, other, given)
    clashes -= _void_violations(guess, one, given) + _void_violations(guess, other, taken)
    if clashes > 0:
        return
    giver, taker = guess.owners[at(one)], guess.owners[at(other)]
    size = at(table.cards - table.unrecorded)
    tricks = weights.tricks[size, at(taken), 0] - weights.tricks[size, at(given), 0]
    zero = weights.tricks[size, at(taken), 1] - weights.tricks[size, at(given), 1]
    if guess.clashes == 0 and giver != taker:
        worse = _swap_cost(table, guess, giver, tricks, zero) + _swap_cost(table, guess, taker, -tricks, -zero)
        guess.stream, luck = draw_below(guess.stream, 1 << 19)
        if worse > 0 and luck >= exp(-worse) * (1 << 19):
            return
    swap(dealer, guess.places[at(one)], guess.places[at(other)])
    guess.clashes += clashes
    guess.tricks[at(giver)] += tricks
    guess.zero[at(giver)] += zero
    guess.tricks[at(taker)] -= tricks
    guess.zero[at(taker)] -= zero


@hot
def _void_violations(guess: HiddenCards, slot: int, card: int) -> int:
    barred = NUMBER_BIT[at(card)] & guess.barred_numbers[at(slot)]
    return int(barred | SPECIAL_BIT[at(card)] & guess.barred_specials[at(slot)] != 0)


@hot
def _swap_cost(table: PublicState, guess: HiddenCards, seat: int, more_tricks: float, more_zero: float) -> float:
    bid, tricks, zero = guess.bids[at(seat)], guess.tricks[at(seat)], guess.zero[at(seat)]
    if bid < 0:
        return 0.0
    return _bid_surprise(table, bid, tricks + more_tricks, zero + more_zero) - _bid_surprise(table, bid, tricks, zero)


@hot
def _bid_surprise(table: PublicState, bid: int, tricks: float, zero: float) -> float:
    """How unlikely the bid is for a hand so appraised, as minus a logarithm."""
    if bid == 0:
        misfit = 8 * max(0.1 - zero, 0.0)
    else:
        off = max(abs(min(max(tricks, 1.0), float(table.cards - table.unrecorded)) - bid) - 0.35, 0.0)
        misfit = 8 * max(0.1 + zero, 0.0) + 20 * off * off
    return misfit * _WORST_MISFIT / (misfit + _WORST_MISFIT)


@helper
def copy_to_hands(setup: Setup, table: PublicState, hand: Hand, guess: HiddenCards, dealer: HiddenState) -> None:
    """Give each seat the cards of the present guess."""
    for seat in range(setup.seats):
        dealer.numbers[seat] = dealer.specials[seat] = 0
    dealer.numbers[at(table.turn)], dealer.specials[at(table.turn)] = hand.numbers, hand.specials
    dealer.discarded_numbers, dealer.discarded_specials = hand.discarded_numbers, hand.discarded_specials
    for slot in range(guess.held):
        card, owner = at(dealer.order[at(guess.places[slot])]), at(guess.owners[slot])
        dealer.numbers[owner] |= NUMBER_BIT[card]
        dealer.specials[owner] |= SPECIAL_BIT[card]
