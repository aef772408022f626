"""Play each of a seat's choices out to the end of the round, on many deals of the cards that it cannot see."""

from enum import IntEnum
from typing import Annotated

from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.records import Array, dtype_of
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.moves import GRAND, NO_GRAND, NO_MOVE, TICHU
from skullking_tichu.kernel.tichu.players.choices import calls_before_exchange, pick_gifts
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.players.sampling import EXCHANGED_PHASE, HiddenCards, sample_hidden_cards
from skullking_tichu.kernel.tichu.players.trades import Trades, trade_hidden_cards
from skullking_tichu.kernel.tichu.scoring import score_round
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
    FREELY,
    GRAND_CALL,
    GRAND_PHASE,
    NEVER,
    NO_GRAND_ORDER,
    PLAY_PHASE,
    SEATS,
    TICHU_CALL,
    Numbers,
    Player,
    Players,
    PublicState,
)
from skullking_tichu.kernel.tichu.tricks import apply_move, is_double_victory, note_pass
from skullking_tichu.kernel.tichu.turns import (
    call_grands,
    call_tichu,
    exchange,
    open_play,
    open_streams,
    play_tricks,
    prepare_players,
)

CHOICE_WIDTH = 4
"""In play, a choice is a move, its cards, its wish, and 1 if the seat then does not bomb the play on the table.

Before play it is a move and three gifts, or zeros for any gifts. `NO_MOVE` leaves the move to the seat's player.
"""
NO_TICHU = NO_GRAND - 1
"""The choice to make no call in this round."""


class Fact(IntEnum):
    """The first columns of an outcome, as the seat that chose sees them. Each team's score follows from `SCORES` on."""

    FIRST_OUT = 0
    PLACE = 1  # or 0
    OUR_CALL_MADE = 2
    OUR_CALL_LOST = 3
    THEIR_CALL_MADE = 4
    OUR_CALL_POINTS = 5
    THEIR_CALL_POINTS = 6
    OUR_DOUBLE = 7
    THEIR_DOUBLE = 8
    CARD_LEAD = 9  # 0 after a double victory


SCORES = len(Fact)
_DEALT, _PLAYED = range(2)


class PlayoutBuffers:
    """Room to work in, for one thread."""

    guess: HiddenCards
    trades: Trades
    tables: Annotated[Array[PublicState], dtype_of(PublicState), 2]


@compiled
def play_out(
    table: PublicState,
    me: Player,
    players: Players,
    phase: int,
    waiting: int,
    policy: Policy,
    room: PlayoutBuffers,
    imagined: Players,
    no_trace: Numbers,
    seed: int,
    first: int,
    choices: Array[Numbers],
    outcomes: Array[Array[Numbers]],
) -> None:
    """Fill `outcomes` by deal and choice. A deal depends on `seed` and its number alone.

    `players` bring their policies, their orders and the gifts that are known, and are dealt the sampled hands.
    """
    prepare_players(players)
    tables = room.tables
    for deal in range(len(outcomes)):
        me.stream = open_streams(players, seed, first + deal, 0)
        if room.trades.wanted:
            trade_hidden_cards(table, me, players, room.guess.pile, room.trades)
        else:
            sample_hidden_cards(table, me, players, room.guess, phase, waiting, no_trace)
        tables[_DEALT] = table
        dealt = tables[_DEALT]
        dealt.played = DECK ^ (players[0].hand | players[1].hand | players[2].hand | players[3].hand)
        if phase == EXCHANGED_PHASE:
            open_play(dealt, players, no_trace)
        now = min(phase, PLAY_PHASE)
        try_choices(dealt, players, me.seat, now, waiting, policy, room, imagined, no_trace, choices, outcomes[deal])


@helper
def try_choices(
    table: PublicState,
    players: Players,
    seat: int,
    phase: int,
    waiting: int,
    policy: Policy | None,
    room: PlayoutBuffers,
    imagined: Players,
    no_trace: Numbers,
    choices: Array[Numbers],
    outcomes: Array[Numbers],
) -> None:
    """Fill an outcome for each of the seat's choices, on the players' cards. The table and players stay as they are."""
    tables = room.tables
    for index in range(len(choices)):
        tables[_PLAYED] = table
        for each in range(SEATS):
            imagined[each] = players[each]
        play_choice(tables[_PLAYED], imagined, seat, phase, waiting, policy, no_trace, choices[index])
        _record(tables[_PLAYED], seat, outcomes[index])


@helper
def play_choice(
    table: PublicState,
    players: Players,
    seat: int,
    phase: int,
    waiting: int,
    policy: Policy | None,
    trace: Numbers,
    choice: Numbers,
) -> None:
    """Play and score the round after a choice. `waiting` has a bit for each seat that has yet to decide in `phase`."""
    me = players[seat]
    if choice[0] == NO_TICHU:
        me.orders = NEVER
    if phase == PLAY_PHASE:
        _move(table, me, choice)
    else:
        _open(table, me, players, phase, waiting, policy, trace, choice)
    play_tricks(table, players, True, policy, trace)
    score_round(table, players)


@helper
def _move(table: PublicState, me: Player, choice: Numbers) -> None:
    if choice[3]:
        me.holds_on = table.played
    if choice[0] != NO_MOVE and choice[0] != NO_TICHU:
        me.hand ^= choice[1]
        note_pass(table, me.seat, choice[0])
        apply_move(table, me.seat, choice[0], choice[1], choice[2])


@helper
def _open(
    table: PublicState,
    me: Player,
    players: Players,
    phase: int,
    waiting: int,
    policy: Policy | None,
    trace: Numbers,
    choice: Numbers,
) -> None:
    """Play up to the first lead."""
    early = ~waiting if phase == EXCHANGE_PHASE else 0  # these chose their gifts before they could hear this choice
    for seat in range(SEATS):
        if early >> seat & 1:
            pick_gifts(table, players[seat], True, policy)
        declined = phase != GRAND_PHASE or not waiting >> seat & 1 or (seat == me.seat and choice[0] == NO_GRAND)
        if declined and players[seat].orders == FREELY:
            players[seat].orders = NO_GRAND_ORDER
    if (choice[0] == GRAND) | (choice[0] == TICHU):
        table.calls[me.seat] = GRAND_CALL if choice[0] == GRAND else TICHU_CALL
    call_grands(table, players, True, policy, me.seat, trace)
    for seat in range(SEATS):
        has_spoken = early >> seat & 1 or (phase == EXCHANGE_PHASE and seat == me.seat)
        if not has_spoken and calls_before_exchange(table, players[seat], policy):
            call_tichu(table, seat, trace)
    for seat in range(SEATS):
        if not early >> seat & 1:
            pick_gifts(table, players[seat], True, policy)
    for step in range(1, SEATS if choice[1] else 0):
        me.gifts[step] = choice[step]
    exchange(table, players, trace)
    open_play(table, players, trace)


@helper
def _record(table: PublicState, seat: int, outcome: Numbers) -> None:
    ours, first = seat & 1, table.first_out
    we_are_first, double, made = (first & 1) == ours, is_double_victory(table), table.calls[first] != 0
    our_stakes = table.calls[seat] + table.calls[seat ^ 2]
    outcome[Fact.FIRST_OUT], outcome[Fact.PLACE] = first == seat, table.places[seat]
    outcome[Fact.OUR_CALL_MADE], outcome[Fact.THEIR_CALL_MADE] = made and we_are_first, made and not we_are_first
    outcome[Fact.OUR_CALL_LOST] = our_stakes > table.calls[first] * we_are_first
    outcome[Fact.OUR_CALL_POINTS] = table.scores[ours] - table.card_scores[ours]
    outcome[Fact.THEIR_CALL_POINTS] = table.scores[1 - ours] - table.card_scores[1 - ours]
    outcome[Fact.OUR_DOUBLE], outcome[Fact.THEIR_DOUBLE] = double and we_are_first, double and not we_are_first
    outcome[Fact.CARD_LEAD] = 0 if double else table.card_scores[ours] - table.card_scores[1 - ours]
    outcome[SCORES], outcome[SCORES + 1] = table.scores[0], table.scores[1]
