"""The loop that simulations, traces and playouts all run: a round, and whole games as `kernel.rows`."""

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import at
from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.kernel.skullking.cards import (
    FLEEING_TIGRESS,
    HARRY,
    LOOT,
    MERMAID,
    NUMBERS,
    ROSIE,
    TIGRESS,
)
from skullking_tichu.kernel.skullking.players import heuristic
from skullking_tichu.kernel.skullking.players.choices import pick_at_random
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.scoring import alliance_pays, points
from skullking_tichu.kernel.skullking.state import (
    GHOST,
    HEURISTIC,
    NONE,
    OVER,
    PLAY,
    RANDOM,
    SEATS,
    SHUFFLED,
    BatchProgress,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)
from skullking_tichu.kernel.skullking.tricks import legal_plays, play_card, resolve_trick
from skullking_tichu.kernel.skullking.turns import (
    advance_phase,
    apply_choice,
    clear_table,
    deal_hands,
    legal_choices,
    shuffle,
    take_from_hand,
    trigger_power,
)
from skullking_tichu.kernel.streams import open_stream

DONE, NEEDS_ANSWER, NEEDS_ROOM, TRACED_ROUND = range(4)
"""Why `play_games` has stopped."""

DEALING, PLAYING, SEARCHING = range(3)
"""Each round has a stream for each of these."""

_FIRST_OF_PAIRS = 1 << MERMAID - NUMBERS | 1 << LOOT - NUMBERS
_Rows = NDArray[np.int64]


@helper
def play_round(setup: Setup, weights: Weights | None, table: PublicState, dealer: HiddenState, trace: Trace) -> bool:
    """Play on to the end of the round. False means that it stopped for `dealer.answer`.

    Without `weights` no seat is `heuristic`, and its code is not compiled.
    """
    while table.phase != OVER:
        if table.phase != PLAY:
            if not _take_decision(setup, weights, table, dealer, trace):
                return False
            continue
        while table.waiting:
            if not _take_turn(setup, weights, table, dealer, trace):
                return False
        leader = resolve_trick(setup, table)
        if not (setup.powers and ROSIE <= table.top <= HARRY and trigger_power(setup, table, dealer)):
            advance_phase(setup, table, leader)
    return True


@hot
def _take_turn(setup: Setup, weights: Weights | None, table: PublicState, dealer: HiddenState, trace: Trace) -> bool:
    seat = table.turn
    policy = dealer.policies[at(seat)]
    held_numbers, held_specials = dealer.numbers[at(seat)], dealer.specials[at(seat)]
    numbers, specials = legal_plays(table, held_numbers, held_specials)
    if dealer.answer != NONE:
        play, dealer.answer = dealer.answer, NONE
    elif policy == RANDOM:
        dealer.stream, play = pick_at_random(dealer.stream, numbers, specials)
    elif weights is not None and policy == HEURISTIC:
        play = heuristic.choose_play(setup, weights, table, held_numbers, held_specials)
    elif policy == GHOST:
        play = dealer.order[(seat + 1) * table.cards - table.left]
        play = FLEEING_TIGRESS if play == TIGRESS else play
        numbers, specials = (1 << play, 0) if play < NUMBERS else (0, 1 << play - NUMBERS)
    else:
        return False
    if trace.on:
        trace_decision(trace, table, table.phase, numbers, specials, play)
    take_from_hand(dealer, seat, play)
    play_card(setup, table, play)
    return True


@hot
def _take_decision(
    setup: Setup, weights: Weights | None, table: PublicState, dealer: HiddenState, trace: Trace
) -> bool:
    policy = dealer.policies[at(table.turn)]
    held_numbers, held_specials = dealer.numbers[at(table.turn)], dealer.specials[at(table.turn)]
    numbers, specials = legal_choices(setup, table, held_numbers, held_specials)
    if dealer.answer != NONE:
        choice, dealer.answer = dealer.answer, NONE
    elif policy == RANDOM:
        dealer.stream, choice = pick_at_random(dealer.stream, numbers, specials)
    elif weights is not None and policy == HEURISTIC:
        choice = heuristic.choose(setup, weights, table, held_numbers, held_specials)
    else:
        return False
    if trace.on:
        trace_decision(trace, table, table.phase, numbers, specials, choice)
    apply_choice(setup, table, dealer, choice)
    return True


@helper
def trace_decision(trace: Trace, table: PublicState, kind: int, numbers: int, specials: int, choice: int) -> None:
    entry = trace.entries[trace.length]
    entry[0], entry[1], entry[2], entry[3], entry[4] = kind, table.turn, numbers, specials, choice
    entry[5], entry[6] = table.top, table.eager >> table.turn & 1
    trace.length += 1


@compiled
def play_games(
    setup: Setup,
    weights: Weights | None,
    run: BatchProgress,
    table: PublicState,
    dealer: HiddenState,
    trace: Trace,
    rows: _Rows,
) -> int:
    """Play on from where `run` stands. While tracing it stops after each round."""
    while run.game < run.end:
        if not run.in_round:
            if run.rows + setup.people > len(rows):
                return NEEDS_ROOM
            _begin_round(setup, run, table, dealer, trace)
        if not play_round(setup, weights, table, dealer, trace):
            return NEEDS_ANSWER
        for seat in range(setup.people):
            write_row(setup, run, table, dealer, seat, rows)
        _end_round(setup, run)
        if trace.on:
            return TRACED_ROUND
    return DONE


@compiled
def deal_round(setup: Setup, run: BatchProgress, table: PublicState, dealer: HiddenState) -> None:
    """Deal the round at which `run` stands."""
    clear_table(setup, table, run.round_number, (run.round_number - 1) % setup.people)
    for seat in range(SEATS):
        table.totals[seat] = run.totals[seat]
    shuffle(setup, table, dealer, open_stream(run.seed, run.game, 3 * run.round_number + DEALING))
    if run.stacked:
        for place in range(setup.deck_size):
            dealer.order[place] = run.stack[place]
    deal_hands(setup, table, dealer)


@hot
def _begin_round(setup: Setup, run: BatchProgress, table: PublicState, dealer: HiddenState, trace: Trace) -> None:
    deal_round(setup, run, table, dealer)
    dealer.stream = open_stream(run.seed, run.game, 3 * run.round_number + PLAYING)
    run.in_round = True
    if trace.on:
        trace.length = 0
        for place in range(setup.deck_size):
            trace_decision(trace, table, SHUFFLED, 0, 0, dealer.order[place])


@hot
def _end_round(setup: Setup, run: BatchProgress) -> None:
    run.in_round = False
    if not run.single_round and (run.round_number < setup.rounds or (setup.extra_rounds and _is_tied(setup, run))):
        run.round_number += 1
        return
    run.game += 1
    run.round_number = max(run.single_round, 1)
    for seat in range(SEATS):
        run.totals[seat] = 0


@helper
def _is_tied(setup: Setup, run: BatchProgress) -> bool:
    best, tied = run.totals[0], False
    for seat in range(1, setup.people):
        if run.totals[seat] >= best:
            best, tied = run.totals[seat], run.totals[seat] == best
    return tied


@hot
def write_row(
    setup: Setup, run: BatchProgress, table: PublicState, dealer: HiddenState, seat: int, rows: _Rows
) -> None:
    for_bid, fourteens, captures, alliances, stake = points(setup, table, seat)
    score = for_bid + fourteens + captures + alliances + stake
    run.totals[at(seat)] += score
    row = rows[at(run.rows)]
    run.rows += 1
    row[Column.GAME] = run.game
    row[Column.ROUND] = run.round_number
    row[Column.SEAT] = seat
    row[Column.PLAYERS] = setup.people
    row[Column.CARDS] = table.cards
    row[Column.POSITION] = _position(setup, table, seat)
    row[Column.BID] = table.bids[at(seat)]
    row[Column.WON] = table.won[at(seat)]
    row[Column.SCORE] = score
    row[Column.TOTAL] = run.totals[at(seat)]
    row[Column.BID_POINTS] = for_bid
    row[Column.FOURTEEN_POINTS] = fourteens
    row[Column.CAPTURE_POINTS] = captures
    row[Column.ALLIANCE_POINTS] = alliances
    row[Column.STAKE_POINTS] = stake
    row[Column.ALLIANCES], row[Column.ALLIANCES_PAID] = _alliances_of(setup, table, seat)
    row[Column.DESTROYED] = table.destroyed
    row[Column.DEALT_NUMBERS] = dealer.dealt_numbers[at(seat)]
    row[Column.DEALT_SPECIALS] = _as_lowest_copies(setup, dealer.dealt_specials[at(seat)])
    row[Column.WINNING_NUMBERS] = table.winning_numbers[at(seat)]
    row[Column.WINNING_SPECIALS] = _as_lowest_copies(setup, table.winning_specials[at(seat)])


@hot
def _as_lowest_copies(setup: Setup, specials: int) -> int:
    """Rows do not tell copies of a card apart: one escape is always the first escape."""
    lone_seconds = specials >> 1 & ~specials & _FIRST_OF_PAIRS
    return setup.lowest_copies[at(specials & 1023)] | (specials & ~1023) ^ 3 * lone_seconds


@hot
def _position(setup: Setup, table: PublicState, seat: int) -> int:
    return seat - table.opener + (setup.people if seat < table.opener else 0)


@hot
def _alliances_of(setup: Setup, table: PublicState, seat: int) -> tuple[int, int]:
    formed = paid = 0
    for alliance in range(table.alliances):
        if table.allies[alliance, 0] == seat:
            formed += 1
            paid += int(alliance_pays(setup, table, alliance))
    return formed, paid
