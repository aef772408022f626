"""Guess the hidden cards. A guess never contradicts what the seat has seen, and leans towards what the others did."""

from typing import Annotated

import numpy as np

from skullking_tichu.kernel.instructions import count_bits, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.tichu.cards import (
    KING,
    MAHJONG,
    SUITED,
    above,
    at_least,
    ranks_in_straights,
    tally_of,
)
from skullking_tichu.kernel.tichu.legality import list_plays
from skullking_tichu.kernel.tichu.moves import SINGLE, has_rank, kind_of, rank_of
from skullking_tichu.kernel.tichu.players.opening import call_merit
from skullking_tichu.kernel.tichu.players.strength import hand_value, rate_parts, unseen_by, worth_of
from skullking_tichu.kernel.tichu.players.swaps import Swaps, redo_exchange, undo_swap
from skullking_tichu.kernel.tichu.players.weights import Call
from skullking_tichu.kernel.tichu.state import (
    GRAND_CALL,
    GRAND_PHASE,
    NO_CALL,
    PLAY_PHASE,
    SEATS,
    TICHU_CALL,
    Numbers,
    Player,
    Players,
    PublicState,
    roll,
)
from skullking_tichu.kernel.tichu.turns import DECK_SIZE, FIRST_CARDS, HAND_SIZE, draw, shuffle

EXCHANGED_PHASE = PLAY_PHASE + 1
"""The exchange is done, but the seat knows neither what was given nor who leads."""

_EVENTS = _GRAND_BY_FIRST_CARDS, _GRAND_BY_HAND, _TICHU_BY_HAND, _TICHU_NOT_CALLED, _GAVE_TO_PARTNER = range(5)

_CARE = 3.0  # how strongly a seat is taken to keep its combinations whole
_PASSES_ANYWAY = 0.4  # how often it passes with a loose single or pair that would do
_LEAST_ODDS, _MOST_ODDS = -48.0, 9.0  # as logs. A higher floor would make all hands alike for an unlikely call.
_TRIES_FOR_CALLERS, _TRIES_FOR_OTHERS = 128, 24
CERTAIN = 1 << 16


class HiddenCards:
    """Room to guess in. Its owner fills in the first two fields."""

    likelihoods: Annotated[Array[float], np.float64, len(_EVENTS), 3]
    """Each event's log odds for a hand: slopes on the heuristic's merits of Grand Tichu and Tichu, and a base."""
    challengers: int
    """A bit for each seat that called Tichu against an opponent's call, which takes a better hand."""
    pile: Annotated[Numbers, np.int64, DECK_SIZE]
    spare: PublicState
    swaps: Swaps


@helper
def sample_hidden_cards(
    table: PublicState, me: Player, imagined: Players, guess: HiddenCards, phase: int, waiting: int, no_trace: Numbers
) -> None:
    """As `sample_hands`, but a hand is kept as often as it would have called, played and passed as its seat did.

    Before play it also sets what each was dealt. `waiting` has a bit for each seat that has yet to decide in `phase`.
    All three hands at once would seldom fit, so the callers' are settled first, or else the next seat's, and then
    the rest.
    """
    judged = 15 & ~(1 << me.seat) & ~(waiting if phase == GRAND_PHASE else 0)
    callers = 0
    for seat in range(SEATS):
        callers |= (table.calls[seat] != NO_CALL) << seat & judged
    first = judged if phase == EXCHANGED_PHASE else callers if callers else judged & 1 << (me.seat + 1 & 3)
    _sample_until_fit(table, me, imagined, guess, phase, 0, first, no_trace)
    if judged != first:
        _sample_until_fit(table, me, imagined, guess, phase, first, judged ^ first, no_trace)


@helper
def _sample_until_fit(
    table: PublicState,
    me: Player,
    imagined: Players,
    guess: HiddenCards,
    phase: int,
    kept: int,
    judged: int,
    no_trace: Numbers,
) -> None:
    """`kept` and `judged` have a bit for each seat whose hand stays, and for each whose hand must fit.

    A deal is accepted with the chance of its fit. If none is, one of those tried is drawn in proportion to its fit.
    """
    tries, total, fallback = _TRIES_FOR_OTHERS, 0.0, me.stream
    for seat in range(SEATS):
        tries = _TRIES_FOR_CALLERS if judged >> seat & 1 and table.calls[seat] != NO_CALL else tries
    for _ in range(tries):
        start, chance = me.stream, 1.0
        _deal(table, me, imagined, guess, phase, kept, no_trace)
        for seat in range(SEATS):
            if judged >> seat & 1:
                gave = phase == PLAY_PHASE and seat == me.seat ^ 2 and me.received != 0
                chance *= _fit_of(table, imagined[seat], guess, phase, gave)
        if chance * CERTAIN > roll(me, CERTAIN):
            return
        total += chance
        fallback = start if chance * CERTAIN > total * roll(me, CERTAIN) else fallback
    onward, me.stream = me.stream, fallback
    _deal(table, me, imagined, guess, phase, kept, no_trace)
    me.stream = onward


@helper
def _deal(
    table: PublicState, me: Player, imagined: Players, guess: HiddenCards, phase: int, kept: int, no_trace: Numbers
) -> None:
    while True:
        sample_hands(table, me, imagined, guess.pile, kept)
        hand = imagined[me.seat].hand
        if phase == EXCHANGED_PHASE:
            undo_swap(table, me, imagined, guess.swaps, guess.pile)
        if phase == PLAY_PHASE or _deal_first_cards(me, imagined, guess.pile, phase, kept):
            break
    if phase == EXCHANGED_PHASE:
        redo_exchange(table, me.seat, imagined, hand, no_trace)


@hot
def _deal_first_cards(me: Player, imagined: Players, pile: Numbers, phase: int, kept: int) -> bool:
    """Whether someone has the Mah Jong, which a setup of short hands could leave out."""
    held = 0
    for seat in range(SEATS):
        other = imagined[seat]
        held |= other.hand
        if not kept >> seat & 1:
            known = me.hand if phase == GRAND_PHASE and seat == me.seat else 0
            me.stream = shuffle(me.stream, pile, other.hand ^ known)
            drawn = min(count_bits(other.hand), FIRST_CARDS) - count_bits(known)
            other.dealt, other.first_cards = other.hand, known | draw(pile, 0, drawn)
    return held & MAHJONG != 0


@helper
def _fit_of(table: PublicState, other: Player, guess: HiddenCards, phase: int, gave: bool) -> float:
    """How likely the seat's plays, its passes and its call are with these cards, or its silence.

    During play it is judged by the hand that it began with, and silence counts once it has played a card.
    `gave` says that it is the partner, and has given its card.
    """
    call, held, spare = table.calls[other.seat], other.hand, guess.spare
    if held == 0:
        return 1.0
    on_first_cards = phase == GRAND_PHASE or (phase != PLAY_PHASE and call != TICHU_CALL)
    played = table.played_by[other.seat]
    cards = other.first_cards if on_first_cards else held | played
    could_have = on_first_cards or (played != 0 and count_bits(cards) == HAND_SIZE)
    decided = call != NO_CALL or (could_have and table.calls[other.seat ^ 2] == NO_CALL)
    heard = GRAND_CALL | TICHU_CALL * (guess.challengers >> other.seat & 1)
    for seat in range(SEATS):
        spare.sizes[seat], spare.calls[seat] = HAND_SIZE, table.calls[seat] & heard
    other.hand, spare.played = cards, 0
    rate_parts(spare, other)
    grand = call_merit(spare, other, Call.GRAND.value, cards, 0.0)
    tichu = call_merit(spare, other, Call.TICHU.value, cards, 0.0)
    other.hand = held
    fit = fit_of_passes(table.passed[other.seat], held, played) * (_fit_of_plays(other, played) if played else 1.0)
    by_hand = _GRAND_BY_HAND if call == GRAND_CALL else _TICHU_BY_HAND if call == TICHU_CALL else _TICHU_NOT_CALLED
    calls = _chance_by(guess, _GRAND_BY_FIRST_CARDS if on_first_cards else by_hand, grand, tichu)
    if call != NO_CALL:
        return fit * calls
    fit *= 1.0 - calls if decided else 1.0
    return fit * _chance_by(guess, _GAVE_TO_PARTNER, grand, tichu) if gave else fit


@hot
def fit_of_passes(passed: int, held: int, played: int) -> float:
    """A seat seldom passes on an opponent's single or pair while it has a loose higher one below the King."""
    tally = tally_of(held | played)
    in_straight = ranks_in_straights(tally)
    fit = 1.0
    for size in range(1, 3):
        ranks = passed >> 16 * (size - 1) & 0xFFFF
        if ranks:
            loose = at_least(tally_of(held), size) & ~at_least(tally, size + 1) & ~in_straight
            fit *= _PASSES_ANYWAY if loose & above(lowest_bit(ranks)) & ~above(KING - 1) else 1.0
    return fit


@hot
def _fit_of_plays(other: Player, played: int) -> float:
    """People seldom break up a straight or a set, so a hand fits less the more worth its plays would have cost it."""
    whole, parts = hand_value(other, other.hand | played), hand_value(other, other.hand) + hand_value(other, played)
    return 1.0 / (1.0 + _CARE * max(worth_of(whole) - worth_of(parts), 0.0)) ** 2


@hot
def _chance_by(guess: HiddenCards, event: int, grand: float, tichu: float) -> float:
    """Nearly the logistic curve, but never quite 0 or 1, and without `exp`, which differs between machines."""
    line = guess.likelihoods[event, 0] * grand + guess.likelihoods[event, 1] * tichu + guess.likelihoods[event, 2]
    odds = (1.0 + max(_LEAST_ODDS, min(line, _MOST_ODDS)) / 64) ** 64
    return odds / (1.0 + odds)


@helper
def sample_hands(table: PublicState, me: Player, imagined: Players, pile: Numbers, kept: int) -> None:
    """Set the hand of each imagined player that has no bit in `kept`. The true hands fit, so the search ends.

    In a position that was set up, more cards may be unseen than the hands hold. Those left over are out of play.
    """
    while True:
        free = _place_wished_cards(table, me, imagined, _place_known_cards(table, me, imagined, kept))
        me.stream = shuffle(me.stream, pile, free)
        drawn = 0
        for seat in range(SEATS):
            room = _room(table, imagined, seat)
            imagined[seat].hand |= draw(pile, drawn, room)
            drawn += room
        if explains_misses(table, imagined):
            return


@hot
def _room(table: PublicState, imagined: Players, seat: int) -> int:
    return table.sizes[seat] - count_bits(imagined[seat].hand)


@hot
def _place_known_cards(table: PublicState, me: Player, imagined: Players, kept: int) -> int:
    """The player knows where its gifts went, and that the first leader has the Mah Jong. Returns the other cards."""
    free = unseen_by(table, me)
    imagined[me.seat].hand = me.hand
    for step in range(1, SEATS):
        seat = me.seat + step & 3
        if not kept >> seat & 1:
            imagined[seat].hand = free & (me.gifts[step] | MAHJONG * (seat == table.opener))
        free ^= imagined[seat].hand
    return free


@hot
def _place_wished_cards(table: PublicState, me: Player, imagined: Players, free: int) -> int:
    """A seat that missed the wish on a lead, or on a lower single, has no card of that rank."""
    lacking = 0
    for miss in range(table.misses):
        top = table.miss_top[miss]
        lacking |= (top == 0 or (kind_of(top) == SINGLE and rank_of(top) < table.wished)) << table.miss_seat[miss]
    wished = free & SUITED & 15 << 4 * table.wished if lacking else 0
    left_over = count_bits(free)
    for seat in range(SEATS):
        left_over -= _room(table, imagined, seat)
    free ^= wished
    while wished:
        places = 0
        for seat in range(SEATS):
            places += 0 if lacking >> seat & 1 else _room(table, imagined, seat)
        place, seat = roll(me, places + left_over), -1
        if place >= places:
            left_over -= 1
        else:
            while place >= 0:
                seat += 1
                place -= 0 if lacking >> seat & 1 else _room(table, imagined, seat)
            imagined[seat].hand |= wished & -wished
        wished &= wished - 1
    return free


@hot
def explains_misses(table: PublicState, imagined: Players) -> bool:
    """Whether every seat that missed the wish was, with these cards, unable to meet it."""
    for miss in range(table.misses):
        other = imagined[table.miss_seat[miss]]
        hand_then = other.hand | table.played_by[other.seat] & ~table.miss_played[miss]
        if hand_then & SUITED & 15 << 4 * table.wished:
            list_plays(table, other, hand_then, table.miss_top[miss], True)
            for index in range(other.options):
                if has_rank(other.moves[index], table.wished):
                    return False
    return True
