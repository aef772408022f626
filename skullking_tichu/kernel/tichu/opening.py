"""A round up to the first lead: the deal, Grand Tichu and the exchange."""

from skullking_tichu.kernel.streams import draw_below, open_stream
from skullking_tichu.kernel.tichu.appraisal import prepare_parts
from skullking_tichu.kernel.tichu.cards import DECK, MAHJONG
from skullking_tichu.kernel.tichu.choices import calls_before_exchange, calls_grand, pick_gifts
from skullking_tichu.kernel.tichu.jit import lean, pasted
from skullking_tichu.kernel.tichu.legal import may_call
from skullking_tichu.kernel.tichu.moves import GRAND, NO_GRAND, TICHU
from skullking_tichu.kernel.tichu.state import (
    GRAND_CALL,
    SEATS,
    TICHU_AFTER_EXCHANGE,
    TICHU_CALL,
    Numbers,
    Player,
    Players,
    Table,
)
from skullking_tichu.kernel.tichu.trace import DEALT, EXCHANGED, MOVED, is_tracing, note, note_waiting

DECK_SIZE = 56
FIRST_CARDS, HAND_SIZE = 8, 14
_STREAMS_A_ROUND = 1 + SEATS


@lean
def prepare_players(players: Players) -> None:
    for seat in range(SEATS):
        prepare_parts(players[seat])


@lean
def open_streams(players: Players, seed: int, game: int, round: int) -> int:
    """Give each player its stream, and return the dealer's."""
    for seat in range(SEATS):
        players[seat].stream = open_stream(seed, game, _STREAMS_A_ROUND * round + 1 + seat)
    return open_stream(seed, game, _STREAMS_A_ROUND * round)


@lean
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


@pasted
def draw(pile: Numbers, start: int, count: int) -> int:
    cards = 0
    for index in range(start, start + count):
        cards |= pile[index]
    return cards


@lean
def deal(players: Players, stream: int, pile: Numbers) -> None:
    shuffle(stream, pile, DECK)
    for seat in range(SEATS):
        take_hand(players[seat], pile, HAND_SIZE * seat)


@pasted
def take_hand(me: Player, pile: Numbers, start: int) -> None:
    me.first_cards, me.dealt = draw(pile, start, FIRST_CARDS), draw(pile, start, HAND_SIZE)


@lean
def call_grands(table: Table, players: Players, speaker: int, trace: Numbers) -> None:
    """Each seat hears those before it, starting with `speaker`."""
    for seat in range(SEATS):
        note(trace, DEALT, seat, players[seat].first_cards, players[seat].dealt, 0)
    for offset in range(SEATS):
        me = players[speaker + offset & 3]
        me.hand = me.first_cards
        if is_tracing(trace):
            note_waiting(trace, table)
        calls = calls_grand(table, me)
        table.calls[me.seat] = GRAND_CALL * calls
        note(trace, MOVED, me.seat, GRAND if calls else NO_GRAND, 0, 0)
        me.hand = me.dealt


@lean
def choose_exchange(table: Table, players: Players, trace: Numbers) -> None:
    for seat in range(SEATS):
        if calls_before_exchange(table, players[seat]):
            _call_tichu(table, seat, trace)
    for seat in range(SEATS):
        pick_gifts(table, players[seat])


@lean
def exchange(table: Table, players: Players, trace: Numbers) -> None:
    for seat in range(SEATS):
        gifts = players[seat].gifts
        if is_tracing(trace):
            note_waiting(trace, table)
        note(trace, EXCHANGED, seat, gifts[1], gifts[2], gifts[3])
        for step in range(1, SEATS):
            players[seat].hand ^= gifts[step]
            players[seat + step & 3].hand ^= gifts[step]


@lean
def open_play(table: Table, players: Players, trace: Numbers) -> None:
    for seat in range(SEATS):
        players[seat].exchanged = players[seat].hand
        if players[seat].hand & MAHJONG:
            table.turn = table.opener = seat
    for seat in range(SEATS):
        if players[seat].orders == TICHU_AFTER_EXCHANGE and may_call(table, seat):
            _call_tichu(table, seat, trace)


@pasted
def _call_tichu(table: Table, seat: int, trace: Numbers) -> None:
    table.calls[seat] = TICHU_CALL
    note(trace, MOVED, seat, TICHU, 0, 0)
