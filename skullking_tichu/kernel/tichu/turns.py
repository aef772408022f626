"""A round from the deal to the last card: in every simulated game, every audit and every playout."""

from skullking_tichu.kernel.instructions import lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.streams import draw_below, open_stream
from skullking_tichu.kernel.tichu.cards import DECK, MAHJONG, holds_bomb
from skullking_tichu.kernel.tichu.legality import list_bombs, list_moves, may_call, wishes_allowed
from skullking_tichu.kernel.tichu.moves import GRAND, NO_GRAND, NO_MOVE, TICHU, cards_for, is_bomb
from skullking_tichu.kernel.tichu.players.choices import (
    calls_before_exchange,
    calls_grand,
    pick_bomb,
    pick_gifts,
    pick_move,
    pick_wish,
)
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.players.strength import prepare_parts
from skullking_tichu.kernel.tichu.state import (
    GRAND_CALL,
    SEATS,
    TICHU_AFTER_EXCHANGE,
    TICHU_CALL,
    Numbers,
    Player,
    Players,
    PublicState,
    Skill,
)
from skullking_tichu.kernel.tichu.trace import (
    DEALT,
    EXCHANGED,
    MOVED,
    is_tracing,
    trace_event,
    trace_offers,
    trace_waiting,
)
from skullking_tichu.kernel.tichu.tricks import apply_move, is_playing, note_pass

DECK_SIZE = 56
FIRST_CARDS, HAND_SIZE = 8, 14
_STREAMS_A_ROUND = 1 + SEATS


@helper
def prepare_players(players: Players) -> None:
    for seat in range(SEATS):
        prepare_parts(players[seat])


@helper
def open_streams(players: Players, seed: int, game: int, round: int) -> int:
    """Give each player its stream, and return the dealer's."""
    for seat in range(SEATS):
        players[seat].stream = open_stream(seed, game, _STREAMS_A_ROUND * round + 1 + seat)
    return open_stream(seed, game, _STREAMS_A_ROUND * round)


@helper
def shuffle(stream: int, pile: Numbers, cards: int) -> int:
    """Lay the cards in the pile in a random order, and return the stream."""
    size = 0
    while cards:
        stream, place = draw_below(stream, size + 1)
        pile[size] = pile[place]
        pile[place] = cards & -cards
        cards &= cards - 1
        size += 1
    return stream


@hot
def draw(pile: Numbers, start: int, count: int) -> int:
    cards = 0
    for index in range(start, start + count):
        cards |= pile[index]
    return cards


@helper
def deal(players: Players, stream: int, pile: Numbers) -> None:
    shuffle(stream, pile, DECK)
    for seat in range(SEATS):
        take_hand(players[seat], pile, HAND_SIZE * seat)


@hot
def take_hand(me: Player, pile: Numbers, start: int) -> None:
    me.first_cards, me.dealt = draw(pile, start, FIRST_CARDS), draw(pile, start, HAND_SIZE)


@helper
def call_grands(
    table: PublicState, players: Players, skill: Skill, policy: Policy | None, speaker: int, trace: Numbers
) -> None:
    """Each seat hears those before it, starting with `speaker`."""
    for seat in range(SEATS):
        trace_event(trace, DEALT, seat, players[seat].first_cards, players[seat].dealt, 0)
    for offset in range(SEATS):
        me = players[speaker + offset & 3]
        me.hand = me.first_cards
        if is_tracing(trace):
            trace_waiting(trace, table)
        calls = calls_grand(table, me, skill, policy)
        if calls:
            table.calls[me.seat] = GRAND_CALL
        trace_event(trace, MOVED, me.seat, GRAND if calls else NO_GRAND, 0, 0)
        me.hand = me.dealt


@helper
def choose_exchange(table: PublicState, players: Players, skill: Skill, policy: Policy | None, trace: Numbers) -> None:
    for seat in range(SEATS):
        if calls_before_exchange(table, players[seat], policy):
            call_tichu(table, seat, trace)
    for seat in range(SEATS):
        pick_gifts(table, players[seat], skill, policy)


@helper
def exchange(table: PublicState, players: Players, trace: Numbers) -> None:
    for seat in range(SEATS):
        gifts = players[seat].gifts
        if is_tracing(trace):
            trace_waiting(trace, table)
        trace_event(trace, EXCHANGED, seat, gifts[1], gifts[2], gifts[3])
        players[seat ^ 2].received = gifts[2]
        for step in range(1, SEATS):
            players[seat].hand ^= gifts[step]
            players[seat + step & 3].hand ^= gifts[step]


@helper
def open_play(table: PublicState, players: Players, trace: Numbers) -> None:
    for seat in range(SEATS):
        players[seat].exchanged = players[seat].hand
        if players[seat].hand & MAHJONG:
            table.turn = table.opener = seat
    for seat in range(SEATS):
        if players[seat].orders == TICHU_AFTER_EXCHANGE and may_call(table, seat):
            call_tichu(table, seat, trace)


@hot
def call_tichu(table: PublicState, seat: int, trace: Numbers) -> None:
    table.calls[seat] = TICHU_CALL
    trace_event(trace, MOVED, seat, TICHU, 0, 0)


@helper
def play_tricks(table: PublicState, players: Players, skill: Skill, policy: Policy | None, trace: Numbers) -> None:
    """Play to the end of the round."""
    bombers = 0
    for seat in range(SEATS):
        bombers |= holds_bomb(players[seat].hand) << seat
    while is_playing(table):
        me = players[table.turn]
        list_moves(table, me, bombers >> me.seat & 1 != 0 and (table.wish != 0 or not _holds_back(table, me)))
        if is_tracing(trace):
            trace_waiting(trace, table)
            trace_offers(trace, me, wishes_allowed(table))
        seat, move = me.seat, pick_move(table, me, skill, policy)
        if bombers & ~(1 << seat) and table.top:
            seat, move = _offer_bombs(table, players, skill, policy, bombers, move, trace)
        me = players[seat]
        _perform(table, me, skill, policy, move, trace)
        if bombers >> me.seat & 1 and not holds_bomb(me.hand):
            bombers ^= 1 << me.seat


@hot
def _holds_back(table: PublicState, me: Player) -> bool:
    return (table.top != 0) & (table.played == me.holds_on)


@helper
def _offer_bombs(
    table: PublicState, players: Players, skill: Skill, policy: Policy | None, bombers: int, move: int, trace: Numbers
) -> tuple[int, int]:
    """Who acts, and how. Any bomb comes before the move of the seat on turn, and bombs go in turn order from it."""
    actor = table.turn
    others = (bombers | bombers << SEATS) >> table.turn & 0b1110
    while others:
        me = players[table.turn + lowest_bit(others) & 3]
        others &= others - 1
        list_bombs(table, me)
        if is_tracing(trace):
            trace_offers(trace, me, 0)
        if me.options and not is_bomb(move) and not _holds_back(table, me):
            bomb = pick_bomb(table, me, skill, policy)
            if bomb != NO_MOVE:
                actor, move = me.seat, bomb
    return actor, move


@hot
def _perform(table: PublicState, me: Player, skill: Skill, policy: Policy | None, move: int, trace: Numbers) -> None:
    cards = wish = 0
    if move > 0:
        cards = cards_for(me.hand, move)
        if cards & MAHJONG:
            wish = pick_wish(table, me, skill, policy, move, cards)
        me.hand ^= cards
    elif policy is not None:
        note_pass(table, me.seat, move)
    apply_move(table, me.seat, move, cards, wish)
    trace_event(trace, MOVED, me.seat, move, cards, wish)
