"""One trick: what may be played, who takes it, and what it pays."""

import numpy as np

from skullking_tichu.kernel.instructions import at, count_bits
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.skullking.cards import (
    BLACK,
    BLACK_RANK,
    CREATURES,
    FLEEING_BIT,
    FLEEING_TIGRESS,
    FOURTEENS,
    HELD_BIT,
    KING,
    KING_BIT,
    KRAKEN,
    LOOTS,
    MERMAIDS,
    NOTHING,
    NUMBER_BIT,
    NUMBERS,
    PIRATES,
    PLAIN_RANK,
    PLAYS,
    SPECIAL_BIT,
    SUIT,
    TIGRESS,
    TIGRESS_BIT,
    WHALE,
    special,
)
from skullking_tichu.kernel.skullking.state import (
    ANY_TIGRESS,
    EARLIER_PIRATES,
    GHOST_SEAT,
    NONE,
    PLAY,
    UNDECIDED,
    PublicState,
    Setup,
)


def _rank(play: int) -> int:
    if play < NUMBERS:
        return BLACK_RANK if play // 14 == BLACK else PLAIN_RANK
    return 0 if play == NOTHING else special(play).rank


_RANKS = np.array([_rank(play) for play in range(PLAYS + 1)])
_TOP, _PLAY = np.ogrid[: PLAYS + 1, :PLAYS]
OUTRANKS = (_RANKS[_PLAY] > _RANKS[_TOP]) | ((_PLAY < NUMBERS) & (_PLAY // 14 == _TOP // 14) & (_PLAY > _TOP))
"""By the top play, then by the new one."""
FOLLOWING = np.array([SUIT << 14 * suit for suit in range(4)] + [0, 0])
"""The numbers that follow each lead."""

_NEEDS_A_CLOSER_LOOK = KING_BIT | MERMAIDS | LOOTS | CREATURES


@hot
def legal_plays(table: PublicState, numbers: int, specials: int) -> tuple[int, int]:
    following = numbers & FOLLOWING[at(table.lead)]
    return following | (numbers & -int(following == 0)), specials | (
        specials & TIGRESS_BIT
    ) << FLEEING_TIGRESS - TIGRESS


@hot
def open_trick(setup: Setup, table: PublicState, leader: int) -> None:
    table.phase = PLAY
    table.leader = table.turn = table.top_seat = leader
    table.waiting = (1 << setup.seats) - 1
    table.lead = UNDECIDED
    table.top = NOTHING
    table.trick_numbers = table.trick_specials = 0
    if setup.ghost:
        _seat_the_ghost(setup, table)


@helper
def _seat_the_ghost(setup: Setup, table: PublicState) -> None:
    if table.leader != GHOST_SEAT:
        table.first_person = table.leader
        table.after[table.leader] = GHOST_SEAT
        table.after[GHOST_SEAT] = 1 - table.leader
        return
    if setup.opener_follows_ghost:
        table.first_person = table.opener
    table.after[GHOST_SEAT] = table.first_person
    table.after[table.first_person] = 1 - table.first_person


@hot
def play_card(setup: Setup, table: PublicState, play: int) -> None:
    seat, top, laid = table.turn, table.top, table.laid
    outranks = -int(OUTRANKS[at(top), at(play)])
    table.top = top ^ ((top ^ play) & outranks)
    table.top_seat ^= (table.top_seat ^ seat) & outranks
    # Nothing else changes the lead. Saying so lets the processor work on the next seats' turns at the same time.
    if table.lead == UNDECIDED or SPECIAL_BIT[at(play)] & CREATURES:
        table.lead = setup.next_lead[at(play), at(table.lead)]
    table.trick_numbers |= NUMBER_BIT[at(play)]
    table.trick_specials |= SPECIAL_BIT[at(play)]
    table.waiting ^= 1 << seat
    table.turn = table.after[at(seat)]
    table.laid = laid + 1
    table.plays[at(laid)] = play
    table.players[at(laid)] = seat


@hot
def resolve_trick(setup: Setup, table: PublicState) -> int:
    """Hand a complete trick to its winner, and give the next leader."""
    table.left -= 1
    if table.trick_specials & _NEEDS_A_CLOSER_LOOK:
        return _resolve_special_trick(setup, table)
    _award(table)
    return table.top_seat


@hot
def fourteen_points(numbers: int) -> int:
    return 10 * (count_bits(numbers & FOURTEENS) + (numbers >> NUMBERS - 1))


@hot
def _award(table: PublicState) -> None:
    seat = at(table.top_seat)
    table.won[seat] += 1
    table.eager &= ~(int(table.won[seat] >= table.bids[seat]) << table.top_seat)
    table.fourteens[seat] += fourteen_points(table.trick_numbers)
    table.winning_numbers[seat] |= NUMBER_BIT[at(table.top)]
    table.winning_specials[seat] |= HELD_BIT[at(table.top)]


@helper
def _resolve_special_trick(setup: Setup, table: PublicState) -> int:
    start = table.laid - setup.seats
    if table.trick_specials & KING_BIT and table.trick_specials & MERMAIDS:
        _put_on_top(table, _find(table, start, MERMAIDS))
    creature = acting_creature(table, start)
    if creature == WHALE and table.trick_numbers:
        _put_on_top(table, highest_number(table, start))
    elif creature != NONE:
        table.destroyed += 1
        if creature == WHALE and setup.whale_player_leads:
            return table.players[_find(table, start, SPECIAL_BIT[WHALE])]
        if creature == KRAKEN and setup.kraken_neighbour_leads:
            return table.players[start + (_find(table, start, SPECIAL_BIT[KRAKEN]) + 1 - start) % setup.seats]
        return table.top_seat
    else:
        table.captures[at(table.top_seat)] += capture_points(setup, table, start, table.top)
    _award(table)
    if table.trick_specials & LOOTS and (creature == NONE or setup.alliance_under_whale):
        _form_alliances(setup, table, start)
    return table.top_seat


@hot
def _put_on_top(table: PublicState, index: int) -> None:
    table.top = table.plays[at(index)]
    table.top_seat = table.players[at(index)]


@helper
def _find(table: PublicState, start: int, specials: int) -> int:
    """Where the first of these cards lies in the trick, or the trick's end."""
    index = start
    while index < table.laid and not SPECIAL_BIT[at(table.plays[at(index)])] & specials:
        index += 1
    return index


@hot
def acting_creature(table: PublicState, start: int) -> int:
    """The later of the Kraken and the Whale in the trick, or NONE."""
    creatures = table.trick_specials & CREATURES
    if creatures == CREATURES:
        return KRAKEN + WHALE - table.plays[_find(table, start, CREATURES)]
    if creatures == 0:
        return NONE
    return KRAKEN if creatures == SPECIAL_BIT[KRAKEN] else WHALE


@helper
def highest_number(table: PublicState, start: int) -> int:
    """Where the first of the highest numbers lies in the trick, whatever its suit, or NONE."""
    best, highest = NONE, -1
    for index in range(start, table.laid):
        play = table.plays[index]
        if play < NUMBERS and play % 14 > highest:
            best, highest = index, play % 14
    return best


@helper
def capture_points(setup: Setup, table: PublicState, start: int, winning: int) -> int:
    """What the winning play earns for the characters in the trick."""
    caught = table.trick_specials
    if SPECIAL_BIT[at(winning)] & MERMAIDS:
        return setup.mermaid_bonus if caught & KING_BIT else 0
    if SPECIAL_BIT[at(winning)] & PIRATES:
        return setup.pirate_bonus * count_bits(caught & MERMAIDS)
    if winning != KING:
        return 0
    if setup.king_paid_for == EARLIER_PIRATES:
        for index in range(_find(table, start, KING_BIT), table.laid):
            caught &= ~SPECIAL_BIT[table.plays[index]]
    return 30 * count_bits(caught & (PIRATES | FLEEING_BIT if setup.king_paid_for == ANY_TIGRESS else PIRATES))


@helper
def _form_alliances(setup: Setup, table: PublicState, start: int) -> None:
    if SPECIAL_BIT[table.top] & LOOTS and not setup.alliance_with_loot:
        return
    for index in range(start, table.laid):
        if SPECIAL_BIT[table.plays[index]] & LOOTS and table.players[index] != table.top_seat:
            table.allies[table.alliances, 0] = table.players[index]
            table.allies[table.alliances, 1] = table.top_seat
            table.alliances += 1
