"""Go through a traced round again, with a row for each move and for each other choice that is to be tried."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from skullking_tichu.kernel.instructions import count_bits, lowest_bit
from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.records import Array, dtype_of
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.cards import MAHJONG, PHOENIX, SUITED, as_row_mask, lowest_rank
from skullking_tichu.kernel.tichu.games import write_rows
from skullking_tichu.kernel.tichu.legality import is_closing, list_moves, may_call, wishes_allowed
from skullking_tichu.kernel.tichu.moves import (
    GIVE_TO_NEXT,
    GIVE_TO_PREVIOUS,
    GRAND,
    NO_GRAND,
    NO_MOVE,
    PASS,
    TICHU,
    cards_for,
    kind_of,
    rank_of,
)
from skullking_tichu.kernel.tichu.players.choices import pick_wish
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.players.opening import best_gift
from skullking_tichu.kernel.tichu.players.playouts import CHOICE_WIDTH, NO_TICHU, play_choice
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
    GRAND_CALL,
    GRAND_PHASE,
    NO_CALL,
    PLAY_PHASE,
    SEATS,
    TICHU_CALL,
    Numbers,
    Players,
    PublicState,
)
from skullking_tichu.kernel.tichu.trace import DEALT, EXCHANGED, MOVED
from skullking_tichu.kernel.tichu.tricks import apply_move, clear_table, note_pass
from skullking_tichu.kernel.tichu.turns import exchange, open_play, open_streams, prepare_players

KINDS = ("grand", "tichu", "exchange", "wish", "lead", "play", "gift")
_GRAND, _TICHU, _EXCHANGE, _WISH, _LEAD, _FOLLOW, _GIFT = range(7)
PASS_KIND = 9
"""After the kinds of play."""
PHOENIX_GIVEN = 16
_REAL, _TRIED = range(2)
_MOST_CHOICES = 640


class Field(IntEnum):
    """`stats.move_definitions` describes most of these. Other seats are given by how many places on they sit."""

    GAME = 0
    ROUND = 1
    SEAT = 2
    DECISION_ID = 3
    DECISION = 4  # a place in `KINDS`
    OPTIONS = 5  # 0 where the decision is not tried
    CHOSEN = 6
    OUTCOME = 7  # the seat's place among the outcomes
    TRICK = 8
    ORDER = 9
    HELD = 10
    CALL = 11
    PARTNER_CALL = 12
    OPPONENT_CALL = 13
    PARTNER_LEFT = 14
    OPPONENT_LEFT = 15
    IN_TURN = 16
    TOP_KIND = 17
    TOP_RANK = 18
    TOP_BY = 19  # 4 on an empty table
    TOP_CALL = 20
    TRICK_POINTS = 21
    CARDS = 22
    KIND = 23
    RANK = 24
    TO = 25
    WISH = 26
    WISH_PASSED = 27


class Walk:
    """Room to work in, and where the walk stands."""

    seed: int
    tries: int  # a bit for each of `KINDS` to try
    event: int
    rows: int
    outcomes: int
    decisions: int
    trick: int
    order: int
    tables: Annotated[Array[PublicState], dtype_of(PublicState), 2]
    choice: Annotated[Numbers, np.int64, CHOICE_WIDTH]
    options: Annotated[Numbers, np.int64, _MOST_CHOICES]


@compiled
def walk_round(
    walk: Walk,
    players: Players,
    imagined: Players,
    policy: Policy | None,
    no_trace: Numbers,
    events: Array[Numbers],
    rows: Array[Numbers],
    outcomes: Array[Numbers],
) -> None:
    """Read one round from `walk.event` on. Its own rows begin `outcomes`, and each choice tried adds four more."""
    table = walk.tables[_REAL]
    clear_table(table)
    prepare_players(players)
    open_streams(players, walk.seed, outcomes[0][Column.GAME], outcomes[0][Column.ROUND])
    for seat in range(SEATS):
        me, own = players[seat], outcomes[seat]
        table.totals[seat & 1] = own[Column.TOTAL] - own[Column.SCORE]
        me.hand = me.first_cards = events[walk.event][2]
        me.dealt = events[walk.event][3]
        walk.event += 1
    walk.rows = walk.decisions = walk.trick = walk.order = 0
    walk.outcomes, phase, waiting = SEATS, GRAND_PHASE, 15
    while walk.event < len(events) and events[walk.event][0] != DEALT:
        event = events[walk.event]
        walk.event += 1
        seat, move, cards, wish = event[1], event[2], event[3], event[4]
        if event[0] == EXCHANGED:
            players[seat].gifts[1], players[seat].gifts[2], players[seat].gifts[3] = move, cards, wish
            if seat == SEATS - 1:
                for place in range(SEATS * (SEATS - 1)):
                    _decide_gift(walk, players, imagined, policy, no_trace, place // 3, place % 3 + 1, rows, outcomes)
                exchange(table, players, no_trace)
                open_play(table, players, no_trace)
                phase = PLAY_PHASE
        elif event[0] == MOVED:
            for kind in (_GRAND, _TICHU, _WISH, _kind_of_turn(table, move)):
                _decide(walk, players, imagined, policy, no_trace, phase, waiting, kind, event, rows, outcomes)
            if phase == GRAND_PHASE:
                table.calls[seat] = GRAND_CALL if move == GRAND else NO_CALL
                players[seat].hand, waiting = players[seat].dealt, waiting ^ 1 << seat
                if not waiting:
                    phase, waiting = EXCHANGE_PHASE, 15
                continue
            if move > 0 or move == PASS:
                walk.trick, walk.order = _place_of_move(walk)
                walk.order += 1
            players[seat].hand ^= cards
            note_pass(table, seat, move)
            apply_move(table, seat, move, cards, wish)


@helper
def _kind_of_turn(table: PublicState, move: int) -> int:
    """One past the kinds, for what is no move in a trick."""
    if move in (GIVE_TO_NEXT, GIVE_TO_PREVIOUS):
        return _GIFT
    if move > 0 or move == PASS:
        return _FOLLOW if table.top else _LEAD
    return len(KINDS)


@helper
def _place_of_move(walk: Walk) -> tuple[int, int]:
    return (walk.trick, walk.order) if walk.tables[_REAL].top else (walk.trick + 1, 0)


@helper
def _list_options(walk: Walk, players: Players, kind: int, seat: int, move: int, cards: int) -> int:
    """Count and list the choices, if this move settles a decision of this kind. A wish's choices are ranks."""
    table, me, options, count = walk.tables[_REAL], players[seat], walk.options, 0
    if kind == _GRAND and move in (GRAND, NO_GRAND) and may_call(table, seat):
        options[0], options[1], count = NO_GRAND, GRAND, 2
    elif kind == _TICHU and (move == TICHU or cards) and may_call(table, seat):
        options[0], options[1], count = NO_TICHU, TICHU, 2
    elif kind == _WISH and cards & MAHJONG:
        wishes = wishes_allowed(table)
        while wishes:
            options[count], wishes, count = lowest_bit(wishes), wishes & wishes - 1, count + 1
    elif kind >= _LEAD and seat == table.turn and (kind == _GIFT or not is_closing(table)):
        list_moves(table, me, kind != _GIFT)
        for count in range(1, me.options + 1):
            options[count - 1] = me.moves[count - 1]
    return count


@helper
def _decide(
    walk: Walk,
    players: Players,
    imagined: Players,
    policy: Policy | None,
    no_trace: Numbers,
    phase: int,
    waiting: int,
    kind: int,
    event: Numbers,
    rows: Array[Numbers],
    outcomes: Array[Numbers],
) -> None:
    table, choice, seat, own = walk.tables[_REAL], walk.choice, event[1], event[2]
    count = _list_options(walk, players, kind, seat, own, event[3]) if kind < len(KINDS) else 0
    walk.decisions += count > 1
    options = count * (walk.tries >> kind & (count > 1))
    if not options and _LEAD <= kind < len(KINDS):
        _add_row(walk, players, kind, 0, seat, own, event[3], event[4], seat, rows, outcomes)
    for index in range(options):
        option = walk.options[index]
        move, cards, wish, chosen = option, 0, 0, option == (NO_TICHU if kind == _TICHU and own > 0 else own)
        if kind == _WISH:
            move, cards, wish, chosen = own, event[3], option, option == event[4]
        elif move > 0:
            cards, wish = (event[3], event[4]) if chosen else (cards_for(players[seat].hand, move), 0)
            if cards & MAHJONG and not chosen:
                wish = pick_wish(table, players[seat], True, policy, move, cards)
        _add_row(
            walk, players, kind, options, seat, move, cards, wish, seat + walk.outcomes * (not chosen), rows, outcomes
        )
        if not chosen:
            _imagine(walk, players, imagined)
            choice[0], choice[1], choice[2], choice[3] = move, cards, wish, 0
            _play_on(walk, imagined, policy, no_trace, seat, phase, waiting, outcomes)


@helper
def _decide_gift(
    walk: Walk,
    players: Players,
    imagined: Players,
    policy: Policy | None,
    no_trace: Numbers,
    seat: int,
    step: int,
    rows: Array[Numbers],
    outcomes: Array[Numbers],
) -> None:
    """Try each card for one receiver. If it was meant for another, that one gets the heuristic's pick of the rest."""
    me, tried = players[seat], walk.tables[_TRIED]
    walk.decisions += 1
    options = count_bits(me.hand) * (walk.tries >> _EXCHANGE & 1)
    cards = me.hand if options else me.gifts[step]
    while cards:
        card = cards & -cards
        cards ^= card
        outcome = seat + walk.outcomes * (card != me.gifts[step])
        _add_row(walk, players, _EXCHANGE, options, seat, NO_MOVE, card, 0, outcome, rows, outcomes)
        row = rows[walk.rows - 1]
        row[Field.TO], row[Field.RANK] = step, PHOENIX_GIVEN if card == PHOENIX else lowest_rank(card)
        if outcome == seat:
            continue
        _imagine(walk, players, imagined)
        gifts = imagined[seat].gifts
        gifts[step] = card
        for other in range(1, SEATS):
            if other != step and gifts[other] == card:
                gifts[other] = best_gift(tried, imagined[seat], me.hand & ~(gifts[1] | gifts[2] | gifts[3]), other)
        exchange(tried, imagined, no_trace)
        open_play(tried, imagined, no_trace)
        walk.choice[0] = walk.choice[1] = walk.choice[2] = walk.choice[3] = NO_MOVE
        _play_on(walk, imagined, policy, no_trace, seat, PLAY_PHASE, 0, outcomes)


@helper
def _imagine(walk: Walk, players: Players, imagined: Players) -> None:
    tables = walk.tables
    tables[_TRIED] = tables[_REAL]
    for seat in range(SEATS):
        imagined[seat] = players[seat]
    open_streams(imagined, players[0].stream, walk.decisions, 0)


@helper
def _play_on(
    walk: Walk,
    imagined: Players,
    policy: Policy | None,
    no_trace: Numbers,
    seat: int,
    phase: int,
    waiting: int,
    outcomes: Array[Numbers],
) -> None:
    table, real = walk.tables[_TRIED], outcomes[0]
    play_choice(table, imagined, seat, phase, waiting, policy, no_trace, walk.choice)
    ours, theirs = table.totals[0] + table.scores[0], table.totals[1] + table.scores[1]
    write_rows(table, imagined, outcomes, walk.outcomes, real[Column.GAME], real[Column.ROUND], ours, theirs)
    walk.outcomes += SEATS


@helper
def _add_row(
    walk: Walk,
    players: Players,
    kind: int,
    options: int,
    seat: int,
    move: int,
    cards: int,
    wish: int,
    outcome: int,
    rows: Array[Numbers],
    outcomes: Array[Numbers],
) -> None:
    table, me, row = walk.tables[_REAL], players[seat], rows[walk.rows]
    left, right = seat + 1 & 3, seat + 3 & 3
    walk.rows += 1
    row[Field.GAME], row[Field.ROUND], row[Field.SEAT] = outcomes[0][Column.GAME], outcomes[0][Column.ROUND], seat
    row[Field.DECISION_ID], row[Field.DECISION], row[Field.OPTIONS] = walk.decisions, kind, options
    row[Field.CHOSEN], row[Field.OUTCOME], row[Field.HELD] = outcome == seat, outcome, as_row_mask(me.hand)
    row[Field.TRICK], row[Field.ORDER] = _place_of_move(walk) if table.turn >= 0 else (0, 0)
    row[Field.CALL] = GRAND_CALL if move == GRAND else TICHU_CALL if move == TICHU else table.calls[seat]
    row[Field.PARTNER_CALL], row[Field.OPPONENT_CALL] = (
        table.calls[seat ^ 2],
        max(table.calls[left], table.calls[right]),
    )
    fewest, most = min(table.sizes[left], table.sizes[right]), max(table.sizes[left], table.sizes[right])
    row[Field.PARTNER_LEFT], row[Field.OPPONENT_LEFT] = table.sizes[seat ^ 2], fewest or most
    row[Field.IN_TURN], row[Field.TRICK_POINTS] = table.turn < 0 or table.turn == seat, table.trick_points
    row[Field.TOP_KIND], row[Field.TOP_RANK] = kind_of(table.top), rank_of(table.top)
    row[Field.TOP_BY], row[Field.TOP_CALL] = (table.owner - seat & 3, table.calls[table.owner]) if table.top else (4, 0)
    row[Field.CARDS], row[Field.WISH] = as_row_mask(cards), wish
    row[Field.KIND], row[Field.RANK] = (kind_of(move), rank_of(move)) if move > 0 else (PASS_KIND * (move == PASS), 0)
    row[Field.TO] = (move == GIVE_TO_NEXT) + 3 * (move == GIVE_TO_PREVIOUS)
    row[Field.WISH_PASSED] = wish > 0 and me.gifts[1] & SUITED & 15 << 4 * wish != 0
