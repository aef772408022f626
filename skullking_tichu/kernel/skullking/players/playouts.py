"""Play choices out to the end of the round over many deals of the hidden cards, for advice and fitting."""

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import blank, dtype_of
from skullking_tichu.kernel.skullking.cards import SPECIAL_BIT
from skullking_tichu.kernel.skullking.games import deal_round, play_round
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers, finish_round
from skullking_tichu.kernel.skullking.players.sampling import (
    HiddenCards,
    copy_to_hands,
    list_hidden_cards,
    sample_hidden_cards,
)
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.scoring import score
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.state import (
    ASKED,
    CANNONBALL,
    NONE,
    BatchProgress,
    Hand,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)
from skullking_tichu.kernel.skullking.turns import clear_table, deal_hands, swap

_Ints = NDArray[np.int64]
WON, MADE, SCORE, CANNONBALL_SCORE, RIVALS, EVERYONE = range(6)
"""What a trial gives. `SCORE` is without the cannonball. `RIVALS` counts the other seats that bid for tricks. Each
person's score follows from `EVERYONE` on."""


def try_bids(session: Session, position: int, known: list[int], deals: int, barred: int = 0) -> tuple[_Ints, _Ints]:
    """The seat's hand in each deal, which begins with the `known` cards, and the outcomes by deal and bid.

    The session plays a single round, which position 0 leads. The others bid as they like. All bids meet the same deals.
    The rest of the hand holds none of the `barred` specials.
    """
    setup, run = session.setup, session.run
    cards = setup.hand_sizes[min(run.single_round, setup.rounds) - 1]
    hands = np.empty((deals, cards), np.int64)
    outcomes = np.empty((deals, cards + 1, EVERYONE + setup.people), np.int64)
    seat = (run.single_round - 1 + position) % setup.people
    records = (session.network, blank(PolicyBuffers), setup, session.seated_weights, run, session.table, session.dealer)
    run_trials(*records, blank(Trace), seat, np.array(known, np.int64), barred, hands, outcomes)
    return hands, outcomes


@compiled
def run_trials(
    network: Network | None,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights | None,
    run: BatchProgress,
    table: PublicState,
    dealer: HiddenState,
    trace: Trace,
    seat: int,
    known: _Ints,
    barred: int,
    hands: _Ints,
    outcomes: _Ints,
) -> None:
    for deal in range(len(hands)):
        while _deal_around(setup, run, table, dealer, seat, known, hands[deal]) & barred:
            pass
        for bid in range(table.cards + 1):
            clear_table(setup, table, run.round_number, table.opener)
            deal_hands(setup, table, dealer)
            table.turn, dealer.answer = seat, bid
            finish_round(network, buffers, setup, weights, table, dealer, trace)
            outcome = outcomes[deal, bid]
            outcome[WON], outcome[MADE], outcome[RIVALS] = table.won[seat], table.won[seat] == table.bids[seat], 0
            for other in range(setup.people):
                outcome[RIVALS] += other != seat and table.first_bids[other] > 0
                outcome[EVERYONE + other] = score(setup, table, other)
            table.cannonballs &= ~(1 << seat)
            outcome[SCORE] = score(setup, table, seat)
            table.cannonballs |= int(setup.scoring == CANNONBALL) << seat
            outcome[CANNONBALL_SCORE] = score(setup, table, seat)


@helper
def _deal_around(
    setup: Setup, run: BatchProgress, table: PublicState, dealer: HiddenState, seat: int, known: _Ints, hand: _Ints
) -> int:
    """Deal the next game with the known cards in the seat's `hand`, and give the specials among its others."""
    deal_round(setup, run, table, dealer)
    run.game += 1
    others = 0
    for index in range(table.cards):
        place, source = seat * table.cards + index, 0
        if index < len(known):
            while dealer.order[source] != known[index]:
                source += 1
            swap(dealer, source, place)
        else:
            others |= SPECIAL_BIT[dealer.order[place]]
        hand[index] = dealer.order[place]
    return others


def try_choices(session: Session, table: PublicState, hand: Hand, choices: list[list[int]], deals: int) -> _Ints:
    """Each person's score by deal and choice. A choice is one answer and NONE, or the two cards of a discard."""
    guess, scores = blank(HiddenCards), np.empty((deals, len(choices), session.setup.people), np.int64)
    guess.stream = session.run.seed
    records = (
        session.network,
        blank(PolicyBuffers),
        session.setup,
        session.weights,
        table,
        hand,
        guess,
        session.dealer,
    )
    listed = np.array(choices, np.int64).reshape(-1, 2)
    run_choices(*records, session.trace, np.zeros(1, dtype_of(PublicState)), listed, scores)
    return scores


@compiled
def run_choices(
    network: Network | None,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights,
    table: PublicState,
    hand: Hand,
    guess: HiddenCards,
    dealer: HiddenState,
    trace: Trace,
    copy: NDArray[np.void],
    choices: _Ints,
    scores: _Ints,
) -> None:
    seat, policy = table.turn, dealer.policies[table.turn]
    list_hidden_cards(setup, table, hand, guess, dealer)
    for deal in range(len(scores)):
        sample_hidden_cards(
            setup, weights, table, guess, dealer
        )  # not stirred from the last: deals must be independent
        for index in range(len(choices)):
            copy_to_hands(setup, table, hand, guess, dealer)
            copy[0] = table
            dealer.answer = choices[index, 0]
            if choices[index, 1] != NONE:
                dealer.policies[seat] = ASKED
                play_round(setup, weights, copy[0], dealer, trace)
                dealer.policies[seat], dealer.answer = policy, choices[index, 1]
            finish_round(network, buffers, setup, weights, copy[0], dealer, trace)
            for person in range(setup.people):
                scores[deal, index, person] = score(setup, copy[0], person)
