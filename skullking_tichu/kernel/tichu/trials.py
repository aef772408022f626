# mypy: warn-return-any=False
"""Try a call on many deals around one known hand, at seat 0: each deal is played with the call and without it."""

from skullking_tichu.kernel.bits import count_bits
from skullking_tichu.kernel.tichu.exchanged import deal_before_swap, list_swaps, pass_gifts_on
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.opening import (
    HAND_SIZE,
    call_grands,
    choose_exchange,
    draw,
    exchange,
    open_play,
    open_streams,
    prepare_players,
    take_hand,
)
from skullking_tichu.kernel.tichu.referee import clear_table, score_round
from skullking_tichu.kernel.tichu.state import (
    GRAND_ORDER,
    NEVER,
    NO_GRAND_ORDER,
    SEATS,
    TICHU_AFTER_EXCHANGE,
    Numbers,
    Players,
    Table,
)
from skullking_tichu.kernel.tichu.tricks import play_tricks


@lean
def try_call(
    table: Table,
    players: Players,
    hand: int,
    order: int,
    seed: int,
    first: int,
    count: int,
    pile: Numbers,
    swaps: Numbers,
    no_trace: Numbers,
) -> tuple[int, int, int]:
    """How often the caller went out first, and the sum and the sum of squares of what calling gained.

    The gain is in the team's score less the other team's. One who declines Grand Tichu may still call Tichu.
    """
    prepare_players(players)
    clear_table(table)
    listed = list_swaps(table, players, hand, swaps) if order == TICHU_AFTER_EXCHANGE else 0
    made = gains = squares = 0
    for trial in range(first, first + count):
        stream = open_streams(players, seed, trial, 0)
        _deal_around(table, players, hand, order, swaps, listed, stream, pile, no_trace)
        declining = NO_GRAND_ORDER if order == GRAND_ORDER else NEVER
        without = _lead_of_round(table, players, hand, order, declining, no_trace)
        gain = _lead_of_round(table, players, hand, order, order, no_trace) - without
        made, gains, squares = made + (table.first_out == 0), gains + gain, squares + gain * gain
    return made, gains, squares


@pasted
def _deal_around(
    table: Table,
    players: Players,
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
        stream, swap = deal_before_swap(table, players, hand, swaps, listed, stream, pile)
        players[0].first_cards, players[0].dealt, players[0].orders = hand, hand ^ swap | draw(pile, 0, missing), NEVER
        for seat in range(1, SEATS):
            take_hand(players[seat], pile, missing + HAND_SIZE * (seat - 1))
        if order == GRAND_ORDER:
            return
        call_grands(table, players, 0, no_trace)
        if table.calls[1] | table.calls[2] | table.calls[3] == 0:
            return


@lean
def _lead_of_round(table: Table, players: Players, hand: int, moment: int, order: int, no_trace: Numbers) -> int:
    players[0].orders = order
    clear_table(table)
    call_grands(table, players, 0, no_trace)
    choose_exchange(table, players, no_trace)
    if moment == TICHU_AFTER_EXCHANGE:
        pass_gifts_on(players, hand)
    exchange(table, players, no_trace)
    open_play(table, players, no_trace)
    play_tricks(table, players, no_trace)
    score_round(table, players)
    return table.scores[0] - table.scores[1]
