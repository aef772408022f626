"""Go through a traced round again, with a row for each card played and for each other choice that is to be tried."""

from enum import IntEnum
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import Array, dtype_of
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.kernel.skullking.cards import (
    ESCAPES,
    HELD_BIT,
    LOOTS,
    MERMAIDS,
    NUMBER_BIT,
    SPECIAL_BIT,
    TRUE_PIRATES,
    pop_card,
)
from skullking_tichu.kernel.skullking.games import PLAYING, deal_round, play_round, write_row
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers
from skullking_tichu.kernel.skullking.players.playouts import play_choice
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.state import (
    ASKED,
    BID,
    NONE,
    PLAY,
    SHUFFLED,
    BatchProgress,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)
from skullking_tichu.kernel.skullking.turns import legal_choices
from skullking_tichu.kernel.streams import open_stream

_Rows = NDArray[np.int64]

KINDS = ("bid", "lead", "play")
_BID, _LEAD, _FOLLOW = range(3)
PLAY_BITS = 7
"""A trick's plays are packed into one number, the first lowest, each as its own number plus one."""
_REAL, _TRIED = range(2)


class Field(IntEnum):
    """`stats.move_definitions` describes most of these."""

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
    BID = 10
    WON_SO_FAR = 11
    HELD_NUMBERS = 12
    HELD_SPECIALS = 13
    ON_TABLE = 14
    CARD = 15  # a play, or NONE
    WON_TRICK = 16
    TAKEN_BY = 17  # a play, or NONE


class Walk:
    """Room to work in, and how many rows and outcomes the round has given."""

    rows: int
    outcomes: int
    run: BatchProgress
    no_trace: Trace
    tables: Annotated[Array[PublicState], dtype_of(PublicState), 2]
    dealers: Annotated[Array[HiddenState], dtype_of(HiddenState), 2]


@compiled
def walk_round(
    network: Network | None,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights | None,
    ended: PublicState,
    seated: HiddenState,
    entries: _Rows,
    walk: Walk,
    tries: int,
    rows: _Rows,
    outcomes: _Rows,
) -> None:
    """`ended` and `seated` are the table and dealer after the round, whose own rows begin `outcomes`.

    `tries` has a bit for each of `KINDS` to try. Each choice tried adds the rows of its round to `outcomes`.
    """
    tables, dealers, run = walk.tables, walk.dealers, walk.run
    run.game, run.round_number = outcomes[0, Column.GAME], outcomes[0, Column.ROUND]
    _reset_totals(setup, run, outcomes)
    dealers[_REAL] = seated
    table, dealer = tables[_REAL], dealers[_REAL]
    deal_round(setup, run, table, dealer)
    dealer.stream = open_stream(run.seed, run.game, 3 * run.round_number + PLAYING)
    for person in range(setup.people):
        dealer.policies[person] = ASKED
    walk.rows, walk.outcomes, entry = 0, setup.people, 0
    while not play_round(setup, weights, table, dealer, walk.no_trace):
        while entries[entry, 0] == SHUFFLED or entries[entry, 1] >= setup.people:  # the ghost plays by itself
            entry += 1
        own, seat = entries[entry, 4], table.turn
        if table.phase == PLAY or table.phase == BID:
            kind = _BID if table.phase == BID else _FOLLOW if table.laid % setup.seats else _LEAD
            numbers, specials = _distinct_choices(setup, table, dealer, own)
            options = count_bits(numbers) + count_bits(specials)
            options *= tries >> kind & (options > 1)
            if not options:
                _add_row(setup, walk, ended, entry, kind, 0, own, seat, rows)
            for _ in range(options):
                choice, numbers, specials = pop_card(numbers, specials)
                if choice == own:
                    _add_row(setup, walk, ended, entry, kind, options, choice, seat, rows)
                    continue
                tables[_TRIED], dealers[_TRIED] = table, dealer
                for person in range(setup.people):
                    dealers[_TRIED].policies[person] = seated.policies[person]
                dealers[_TRIED].stream = open_stream(dealer.stream, entry, 0)
                play_choice(
                    network, buffers, setup, weights, tables[_TRIED], dealers[_TRIED], walk.no_trace, choice, NONE
                )
                _add_row(setup, walk, tables[_TRIED], entry, kind, options, choice, walk.outcomes + seat, rows)
                _reset_totals(setup, run, outcomes)
                run.rows = walk.outcomes
                for person in range(setup.people):
                    write_row(setup, run, tables[_TRIED], dealers[_TRIED], person, outcomes)
                walk.outcomes = run.rows
        dealer.answer = own
        entry += 1


@helper
def _reset_totals(setup: Setup, run: BatchProgress, outcomes: _Rows) -> None:
    for person in range(setup.people):
        run.totals[person] = outcomes[person, Column.TOTAL] - outcomes[person, Column.SCORE]


@helper
def _distinct_choices(setup: Setup, table: PublicState, dealer: HiddenState, own: int) -> tuple[int, int]:
    """One copy of each card, which is the copy that was played if one was."""
    numbers, specials = legal_choices(setup, table, dealer.numbers[table.turn], dealer.specials[table.turn])
    for alike in (ESCAPES, MERMAIDS, LOOTS, 0 if setup.powers else TRUE_PIRATES):
        copies = specials & alike
        specials ^= copies ^ (copies & SPECIAL_BIT[own] or copies & -copies)
    return numbers, specials


@helper
def _add_row(
    setup: Setup,
    walk: Walk,
    ended: PublicState,
    entry: int,
    kind: int,
    options: int,
    choice: int,
    outcome: int,
    rows: _Rows,
) -> None:
    table, dealer, row = walk.tables[_REAL], walk.dealers[_REAL], rows[walk.rows]
    seat, order = table.turn, table.laid % setup.seats
    walk.rows += 1
    row[Field.GAME], row[Field.ROUND], row[Field.SEAT] = walk.run.game, walk.run.round_number, seat
    row[Field.DECISION_ID], row[Field.DECISION], row[Field.OPTIONS] = entry - setup.deck_size, kind, options
    row[Field.CHOSEN], row[Field.OUTCOME], row[Field.WON_SO_FAR] = outcome == seat, outcome, table.won[seat]
    row[Field.HELD_NUMBERS], row[Field.HELD_SPECIALS] = dealer.numbers[seat], dealer.specials[seat]
    row[Field.TRICK] = row[Field.ORDER] = row[Field.ON_TABLE] = row[Field.WON_TRICK] = 0
    row[Field.BID], row[Field.CARD], row[Field.TAKEN_BY] = choice, NONE, NONE
    if kind == _BID:
        return
    row[Field.TRICK], row[Field.ORDER] = table.laid // setup.seats + 1, order
    row[Field.BID], row[Field.CARD] = table.bids[seat], choice
    for place in range(setup.seats):
        play, player = ended.plays[table.laid - order + place], ended.players[table.laid - order + place]
        if place < order:
            row[Field.ON_TABLE] |= np.int64(play) + 1 << PLAY_BITS * place
        specials = ended.winning_specials[player] & (SPECIAL_BIT[play] | HELD_BIT[play])
        if ended.winning_numbers[player] & NUMBER_BIT[play] or specials:
            row[Field.WON_TRICK], row[Field.TAKEN_BY] = player == seat, play
