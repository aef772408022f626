"""Deal the cards that a player cannot see, in a way that fits all that it has seen."""

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import MAHJONG, SUITED
from skullking_tichu.kernel.tichu.legality import list_plays
from skullking_tichu.kernel.tichu.moves import SINGLE, has_rank, kind_of, rank_of
from skullking_tichu.kernel.tichu.players.opening import call_merit
from skullking_tichu.kernel.tichu.players.strength import hand_value, rate_parts, unseen_by, worth_of
from skullking_tichu.kernel.tichu.players.weights import Call
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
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
from skullking_tichu.kernel.tichu.turns import FIRST_CARDS, HAND_SIZE, draw, shuffle

# How well a hand fits what its seat did, as log odds: slopes on the heuristic's merits of Grand Tichu and of Tichu, and
# a base. Those for 14 cards best told the true hands from sampled ones in the heuristic's self-play.
_GRAND_BY_FIRST_CARDS = 3.0, 0.0, 0.0  # softer than the heuristic, whose merit alone decides there
_GRAND_BY_HAND = 2.28, -0.09, -5.0
_TICHU_BY_HAND = 0.45, 1.85, -1.4
_GAVE_TO_PARTNER = -0.5, 0.24, -0.71  # it has parted with a good card
_CARE = 3.0  # how strongly a seat is taken to keep its combinations whole
_SUREST = 9.0
_PATIENCE = 128  # after so many deals that do not fit, one that fits half as well will do
_CERTAIN = 1 << 16


@helper
def sample_likely_hands(
    table: PublicState, me: Player, imagined: Players, pile: Numbers, spare: PublicState, phase: int, waiting: int
) -> None:
    """As `sample_hands`, but a deal is kept as often as its hands would have called and played as the seats did.

    Before play it also sets what each was dealt. `waiting` has a bit for each seat that has yet to decide in `phase`.
    """
    tries = 0
    while True:
        sample_hands(table, me, imagined, pile)
        if phase != PLAY_PHASE and not _deal_first_cards(me, imagined, pile, phase):
            continue
        chance, bar, tries = 1.0 * (1 << tries // _PATIENCE), roll(me, _CERTAIN) / _CERTAIN, tries + 1
        for turn in range(2 * SEATS):  # callers first, as their hands seldom fit
            other = imagined[turn & 3]
            is_due = other.seat != me.seat and (table.calls[other.seat] != NO_CALL) == (turn < SEATS)
            if is_due and chance > bar and (phase != GRAND_PHASE or not waiting >> other.seat & 1):
                gave = phase == PLAY_PHASE and other.seat == me.seat ^ 2 and me.received != 0
                chance *= _fit_of(table, other, spare, phase, gave)
        if chance > bar:
            return


@hot
def _deal_first_cards(me: Player, imagined: Players, pile: Numbers, phase: int) -> bool:
    """Whether someone has the Mah Jong, which a setup of short hands could leave out."""
    held = 0
    for seat in range(SEATS):
        other = imagined[seat]
        me.stream = shuffle(me.stream, pile, other.hand)
        other.dealt, other.first_cards = other.hand, draw(pile, 0, min(count_bits(other.hand), FIRST_CARDS))
        held |= other.hand
    if phase == GRAND_PHASE:
        imagined[me.seat].first_cards = me.hand
    return held & MAHJONG != 0


@helper
def _fit_of(table: PublicState, other: Player, spare: PublicState, phase: int, gave: bool) -> float:
    """How likely the seat's plays and its call are with these cards, or its silence, by the heuristic's lights.

    During play it is judged by the hand that it began with, and silence counts once it has played a card.
    `gave` says that it is the partner, and has given its card.
    """
    call, held = table.calls[other.seat], other.hand
    if held == 0:
        return 1.0
    on_first_cards = phase == GRAND_PHASE or (phase == EXCHANGE_PHASE and call != TICHU_CALL)
    played = table.played_by[other.seat]
    cards = other.first_cards if on_first_cards else held | played
    could_have = on_first_cards or (played != 0 and count_bits(cards) == HAND_SIZE)
    decided = call != NO_CALL or (could_have and table.calls[other.seat ^ 2] == NO_CALL)
    for seat in range(SEATS):
        spare.sizes[seat], spare.calls[seat] = HAND_SIZE, table.calls[seat] & GRAND_CALL
    other.hand, spare.played = cards, 0
    rate_parts(spare, other)
    grand = call_merit(spare, other, Call.GRAND.value, cards, 0.0)
    tichu = call_merit(spare, other, Call.TICHU.value, cards, 0.0)
    other.hand = held
    fit = _fit_of_plays(other, played) if played else 1.0
    line = _GRAND_BY_FIRST_CARDS if on_first_cards else _GRAND_BY_HAND if call == GRAND_CALL else _TICHU_BY_HAND
    calls = _chance_by(line, grand, tichu)
    if call != NO_CALL:
        return fit * calls
    return fit * (1.0 - calls if decided else 1.0) * (_chance_by(_GAVE_TO_PARTNER, grand, tichu) if gave else 1.0)


@hot
def _fit_of_plays(other: Player, played: int) -> float:
    """People seldom break up a straight or a set, so a hand fits less the more worth its plays would have cost it."""
    whole, parts = hand_value(other, other.hand | played), hand_value(other, other.hand) + hand_value(other, played)
    return 1.0 / (1.0 + _CARE * max(worth_of(whole) - worth_of(parts), 0.0)) ** 2


@hot
def _chance_by(line: tuple[float, float, float], grand: float, tichu: float) -> float:
    """Nearly the logistic curve, but never quite 0 or 1, and without `exp`, which differs between machines."""
    odds = (1.0 + max(-_SUREST, min(line[0] * grand + line[1] * tichu + line[2], _SUREST)) / 64) ** 64
    return odds / (1.0 + odds)


@helper
def sample_hands(table: PublicState, me: Player, imagined: Players, pile: Numbers) -> None:
    """Set each imagined player's hand. The true hands always fit, so the search for a fit ends.

    In a position that was set up, more cards may be unseen than the hands hold. Those left over are out of play.
    """
    while True:
        free = _place_wished_cards(table, me, imagined, _place_known_cards(table, me, imagined))
        me.stream = shuffle(me.stream, pile, free)
        drawn = 0
        for seat in range(SEATS):
            room = _room(table, imagined, seat)
            imagined[seat].hand |= draw(pile, drawn, room)
            drawn += room
        if _explains_misses(table, imagined):
            return


@hot
def _room(table: PublicState, imagined: Players, seat: int) -> int:
    return table.sizes[seat] - count_bits(imagined[seat].hand)


@hot
def _place_known_cards(table: PublicState, me: Player, imagined: Players) -> int:
    """The player knows where its gifts went, and that the first leader has the Mah Jong. Returns the other cards."""
    free = unseen_by(table, me)
    imagined[me.seat].hand = me.hand
    for step in range(1, SEATS):
        seat = me.seat + step & 3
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
def _explains_misses(table: PublicState, imagined: Players) -> bool:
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
