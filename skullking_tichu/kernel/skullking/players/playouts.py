"""Play each of a seat's choices out to the end of the round, on many deals of the cards that it cannot see."""

from enum import IntEnum
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import Array, dtype_of
from skullking_tichu.kernel.skullking.cards import HELD_BIT, NUMBER_BIT, SPECIAL_BIT
from skullking_tichu.kernel.skullking.games import play_round
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers, answer
from skullking_tichu.kernel.skullking.players.sampling import (
    HiddenCards,
    copy_to_hands,
    list_hidden_cards,
    sample_hidden_cards,
)
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.scoring import points, score
from skullking_tichu.kernel.skullking.state import ASKED, NONE, PLAY, Hand, HiddenState, PublicState, Setup, Trace
from skullking_tichu.kernel.streams import open_stream

_Ints = NDArray[np.int64]
CHOICE_WIDTH = 2
"""A choice is an answer and NONE, or two answers: a discard's two cards, or a bid and its shot."""


class Fact(IntEnum):
    """The first columns of an outcome, about the seat that chose. Each person's score follows from `SCORES` on."""

    MADE = 0
    BID = 1
    WON = 2
    BONUS = 3  # points paid for 14s, captures and alliances
    TOOK_TRICK = 4  # with the card chosen
    RIVALS_MADE = 5
    RIVALS_BIDDING = 6  # for a trick or more


SCORES = len(Fact)
_LISTED, _DEALT, _PLAYED = range(3)


class PlayoutBuffers:
    """Room to work in, for one thread."""

    guess: HiddenCards
    trace: Trace
    tables: Annotated[Array[PublicState], dtype_of(PublicState), 1]
    dealers: Annotated[Array[HiddenState], dtype_of(HiddenState), 3]


@compiled
def play_out(
    network: Network,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights,
    table: PublicState,
    hand: Hand,
    seated: HiddenState,
    room: PlayoutBuffers,
    seed: int,
    first: int,
    choices: _Ints,
    outcomes: _Ints,
) -> None:
    """Fill `outcomes` by deal and choice. `seated` gives the policies. A deal depends only on `seed` and its number."""
    dealers, guess = room.dealers, room.guess
    dealers[_LISTED] = seated
    list_hidden_cards(setup, table, hand, guess, dealers[_LISTED])
    for deal in range(len(outcomes)):
        dealers[_DEALT] = dealers[_LISTED]
        guess.stream, dealers[_DEALT].stream = open_stream(seed, first + deal, 0), open_stream(seed, first + deal, 1)
        sample_hidden_cards(setup, weights, table, guess, dealers[_DEALT])
        copy_to_hands(setup, table, hand, guess, dealers[_DEALT])
        try_choices(network, buffers, setup, weights, table, dealers[_DEALT], room, choices, outcomes[deal])


@helper
def try_choices(
    network: Network,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights,
    table: PublicState,
    dealer: HiddenState,
    room: PlayoutBuffers,
    choices: _Ints,
    outcomes: _Ints,
) -> None:
    """Fill an outcome for each choice of the seat to act, on the dealer's cards. Table and dealer are not changed."""
    tables, dealers = room.tables, room.dealers
    for index in range(len(choices)):
        tables[0], dealers[_PLAYED] = table, dealer
        choice, second = choices[index, 0], choices[index, 1]
        play_choice(network, buffers, setup, weights, tables[0], dealers[_PLAYED], room.trace, choice, second)
        _record(setup, tables[0], table.turn, choice if table.phase == PLAY else NONE, outcomes[index])


@helper
def play_choice(
    network: Network | None,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights | None,
    table: PublicState,
    dealer: HiddenState,
    trace: Trace,
    choice: int,
    second: int,
) -> None:
    """Play to the end of the round, after these answers of the seat to act. NONE leaves one to the seat's player."""
    seat, policy = table.turn, dealer.policies[table.turn]
    dealer.answer = choice
    if second != NONE:
        dealer.policies[seat] = ASKED
    while not play_round(setup, weights, table, dealer, trace):
        if dealer.policies[table.turn] == ASKED:
            dealer.policies[seat], dealer.answer = policy, second
        elif network is not None:
            answer(network, buffers, setup, table, dealer)


@helper
def _record(setup: Setup, table: PublicState, seat: int, play: int, outcome: _Ints) -> None:
    _, fourteens, captures, alliances, _ = points(setup, table, seat)
    outcome[Fact.MADE] = table.won[seat] == table.bids[seat]
    outcome[Fact.BID], outcome[Fact.WON] = table.bids[seat], table.won[seat]
    outcome[Fact.BONUS] = fourteens + captures + alliances
    outcome[Fact.TOOK_TRICK] = outcome[Fact.RIVALS_MADE] = outcome[Fact.RIVALS_BIDDING] = 0
    if play != NONE:
        special = table.winning_specials[seat] & (SPECIAL_BIT[play] | HELD_BIT[play])
        outcome[Fact.TOOK_TRICK] = table.winning_numbers[seat] & NUMBER_BIT[play] | special != 0
    for person in range(setup.people):
        outcome[SCORES + person] = score(setup, table, person)
        outcome[Fact.RIVALS_MADE] += person != seat and table.won[person] == table.bids[person]
        outcome[Fact.RIVALS_BIDDING] += person != seat and table.first_bids[person] > 0
