"""Try a call on many deals around one known hand, at seat 0: each deal is played with the call and without it.

For a hand after the exchange, that is guessed too: partners give each other good cards, so one hand tells of the other.
"""

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.streams import draw_below
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.players.opening import choose_gifts
from skullking_tichu.kernel.tichu.scoring import score_round
from skullking_tichu.kernel.tichu.state import (
    GRAND_ORDER,
    NEVER,
    NO_GRAND_ORDER,
    SEATS,
    TICHU_AFTER_EXCHANGE,
    Numbers,
    Players,
    PublicState,
)
from skullking_tichu.kernel.tichu.tricks import clear_table
from skullking_tichu.kernel.tichu.turns import (
    DECK_SIZE,
    FIRST_CARDS,
    HAND_SIZE,
    call_grands,
    choose_exchange,
    draw,
    exchange,
    open_play,
    open_streams,
    play_tricks,
    prepare_players,
    shuffle,
    take_hand,
)

MOST_SWAPS = HAND_SIZE * (DECK_SIZE - HAND_SIZE)
_PARTNER = 2

_MOST_TRIES = 200


@compiled
def try_call(
    table: PublicState,
    players: Players,
    policy: Policy | None,
    known: int,
    order: int,
    seed: int,
    first: int,
    pile: Numbers,
    swaps: Numbers,
    no_trace: Numbers,
    scores: Numbers,
) -> int:
    """Fill `scores` by deal, declining or calling, and team. Gives how often the caller went out first.

    What the hand has beyond the `known` cards is dealt at random. One who declines Grand Tichu may still call Tichu.
    """
    prepare_players(players)
    unknown = (FIRST_CARDS if order == GRAND_ORDER else HAND_SIZE) - count_bits(known)
    hand, listed, made = known, 0, 0
    for trial in range(len(scores)):
        stream = open_streams(players, seed, first + trial, 0)
        if unknown:
            stream = shuffle(stream, pile, DECK ^ known)
            hand = known | draw(pile, 0, unknown)
        if order == TICHU_AFTER_EXCHANGE and (unknown or trial == 0):
            clear_table(table)
            listed = _list_swaps(table, players, hand, swaps)
        _deal_around(table, players, policy, hand, order, swaps, listed, stream, pile, no_trace)
        for calling in range(2):
            players[0].orders = order if calling else NO_GRAND_ORDER if order == GRAND_ORDER else NEVER
            clear_table(table)
            call_grands(table, players, True, policy, 0, no_trace)
            if order == TICHU_AFTER_EXCHANGE:
                _exchange_to_leave(table, players, hand)
            else:
                choose_exchange(table, players, True, policy, no_trace)
            exchange(table, players, no_trace)
            open_play(table, players, no_trace)
            play_tricks(table, players, True, policy, no_trace)
            score_round(table, players)
            scores[trial, calling, 0], scores[trial, calling, 1] = table.scores[0], table.scores[1]
        made += table.first_out == 0
    return made


@hot
def _deal_around(
    table: PublicState,
    players: Players,
    policy: Policy | None,
    hand: int,
    order: int,
    swaps: Numbers,
    listed: int,
    stream: int,
    pile: Numbers,
    no_trace: Numbers,
) -> None:
    """A hand of fourteen has heard that nobody called Grand Tichu."""
    missing = HAND_SIZE - count_bits(hand)
    while True:
        clear_table(table)
        stream, swap = _deal_before_swap(table, players, hand, swaps, listed, stream, pile)
        players[0].first_cards, players[0].dealt, players[0].orders = hand, hand ^ swap | draw(pile, 0, missing), NEVER
        for seat in range(1, SEATS):
            take_hand(players[seat], pile, missing + HAND_SIZE * (seat - 1))
        if order == GRAND_ORDER:
            return
        call_grands(table, players, True, policy, 0, no_trace)
        if table.calls[1] | table.calls[2] | table.calls[3] == 0:
            return


@helper
def _list_swaps(table: PublicState, players: Players, hand: int, swaps: Numbers) -> int:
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
            if me.gifts[_PARTNER] == given:
                swaps[count] = taken | given
                count += 1
    return count


@helper
def _deal_before_swap(
    table: PublicState, players: Players, hand: int, swaps: Numbers, count: int, stream: int, pile: Numbers
) -> tuple[int, int]:
    """Fill the pile so that the partner would play its part in a swap too. Give the stream, and that swap or 0."""
    partner = players[_PARTNER]
    for _ in range(_MOST_TRIES if count else 0):
        stream, chosen = draw_below(stream, count)
        stream, place = draw_below(stream, HAND_SIZE)
        stream = shuffle(stream, pile, DECK ^ hand ^ swaps[chosen] & ~hand)
        pile[DECK_SIZE - HAND_SIZE - 1] = pile[HAND_SIZE + place]
        pile[HAND_SIZE + place] = swaps[chosen] & hand
        take_hand(partner, pile, HAND_SIZE)
        partner.hand = partner.dealt
        choose_gifts(table, partner)
        if partner.gifts[_PARTNER] & hand:
            return stream, swaps[chosen]
    return shuffle(stream, pile, DECK ^ hand), 0


@helper
def _exchange_to_leave(table: PublicState, players: Players, hand: int) -> None:
    """The heuristic's exchange, whoever plays, as the swap was guessed by it.

    Seat 0 must end with this hand, so what it is given beyond the swap goes on to the giver's own team.
    """
    for seat in range(SEATS):
        choose_gifts(table, players[seat])
    gifts = players[0].gifts
    gifts[1], gifts[3] = players[3].gifts[1], players[1].gifts[3]
    if players[0].dealt == hand:
        gifts[_PARTNER] = players[_PARTNER].gifts[_PARTNER]
