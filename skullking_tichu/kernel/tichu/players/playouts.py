"""Try a seat's choices in any position: draw the cards that it cannot see, and play the round out after each."""

from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.legality import list_bombs
from skullking_tichu.kernel.tichu.moves import GRAND, NO_GRAND, NO_MOVE, PASS, TICHU
from skullking_tichu.kernel.tichu.players.choices import pick_gifts
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.players.sampling import sample_likely_hands
from skullking_tichu.kernel.tichu.players.search import RolloutBuffers
from skullking_tichu.kernel.tichu.scoring import score_round
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
    FREELY,
    GRAND_CALL,
    NO_GRAND_ORDER,
    PLAY_PHASE,
    SEATS,
    TICHU_CALL,
    Numbers,
    Player,
    PublicState,
)
from skullking_tichu.kernel.tichu.tricks import apply_move, note_pass
from skullking_tichu.kernel.tichu.turns import (
    call_grands,
    exchange,
    open_play,
    open_streams,
    play_tricks,
    prepare_players,
)

CHOICE_WIDTH = 4
"""A choice is a move, its cards and its wish. Before play it is a move and three gifts, or zeros for any gifts."""


@compiled
def try_choices(
    table: PublicState,
    me: Player,
    room: RolloutBuffers,
    policy: Policy | None,
    phase: int,
    waiting: int,
    choices: Array[Numbers],
    scores: Numbers,
) -> None:
    """Fill `scores` by draw, choice and team. The imagined players bring their orders, and the gifts that are known."""
    players, imagined, seed = room.players, room.tables[0], me.stream
    prepare_players(players)
    for draw in range(len(scores)):
        sample_likely_hands(table, me, players, room.pile, imagined, phase, waiting)
        held = 0
        for seat in range(SEATS):
            room.hands[seat] = players[seat].hand
            held |= players[seat].hand
        for index in range(len(choices)):
            room.tables[0] = table
            imagined.played = DECK ^ held
            open_streams(players, seed, draw, 0)
            for seat in range(SEATS):
                players[seat].hand, players[seat].resolve = room.hands[seat], NO_MOVE
            if phase == PLAY_PHASE:
                _move(imagined, players[me.seat], choices[index])
            else:
                _open(
                    imagined, players[me.seat], room, policy, ~waiting if phase == EXCHANGE_PHASE else 0, choices[index]
                )
            play_tricks(imagined, players, True, policy, room.no_trace)
            score_round(imagined, players)
            scores[draw, index, 0], scores[draw, index, 1] = imagined.scores[0], imagined.scores[1]


@helper
def _move(table: PublicState, me: Player, choice: Numbers) -> None:
    if choice[0] != NO_MOVE:
        me.hand ^= choice[1]
        note_pass(table, me.seat, choice[0])
        apply_move(table, me.seat, choice[0], choice[1], choice[2])
    elif me.seat != table.turn:
        list_bombs(table, me)
        me.resolve = PASS if me.options else NO_MOVE


@helper
def _open(
    table: PublicState, me: Player, room: RolloutBuffers, policy: Policy | None, early: int, choice: Numbers
) -> None:
    """Play up to the first lead. The seats in `early` chose their gifts before they could hear this choice."""
    players, orders = room.players, me.orders
    for seat in range(SEATS):
        if early >> seat & 1:
            pick_gifts(table, players[seat], True, policy)
    if choice[0] == NO_GRAND and orders == FREELY:
        me.orders = NO_GRAND_ORDER
    elif (choice[0] == GRAND) | (choice[0] == TICHU):
        table.calls[me.seat] = GRAND_CALL if choice[0] == GRAND else TICHU_CALL
    call_grands(table, players, True, policy, me.seat, room.no_trace)
    me.orders = orders
    for seat in range(SEATS):
        if not early >> seat & 1:
            pick_gifts(table, players[seat], True, policy)
    for step in range(1, SEATS if choice[1] else 0):
        me.gifts[step] = choice[step]
    exchange(table, players, room.no_trace)
    open_play(table, players, room.no_trace)
