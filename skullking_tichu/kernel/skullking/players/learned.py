"""The `learned` player: a network, trained by `tools/train.py`, scores each choice, and the best is taken."""

from pathlib import Path
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import at, count_bits
from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.network import Activations, Features, Network, encode_state, score_move
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.skullking import games
from skullking_tichu.kernel.skullking.cards import PLAYS, pop_card
from skullking_tichu.kernel.skullking.players.choices import distinct_choices
from skullking_tichu.kernel.skullking.players.features import move_features, state_features
from skullking_tichu.kernel.skullking.players.strength import Odds, count_cards
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.state import (
    LEARNED,
    NONE,
    BatchProgress,
    Hand,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)

WEIGHTS_FILE = Path(__file__).with_name("learned.npz")


class PolicyBuffers:
    """Room to work in, for one thread."""

    hand: Hand
    odds: Odds
    features: Features
    activations: Activations
    scores: Annotated[Array[int], np.int64, PLAYS]  # of the last decision's choices, if it had several


@helper
def _choose(network: Network, buffers: PolicyBuffers, setup: Setup, table: PublicState, hand: Hand) -> int:
    numbers, specials = distinct_choices(setup, table, hand)
    if count_bits(numbers) + count_bits(specials) == 1:
        return pop_card(numbers, specials)[0]
    count_cards(setup, table, hand, buffers.odds)
    state_features(setup, table, hand, buffers.odds, buffers.features)
    encode_state(network, buffers.activations, buffers.features)
    best, most = NONE, 0
    while numbers | specials:
        choice, numbers, specials = pop_card(numbers, specials)
        move_features(setup, table, hand, buffers.odds, choice, buffers.features)
        score = buffers.scores[at(choice)] = score_move(network, buffers.activations, buffers.features)
        if best == NONE or score > most:
            best, most = choice, score
    return best


@hot
def show_hand(table: PublicState, dealer: HiddenState, hand: Hand) -> None:
    """Fill in what `learned` uses of the cards that the seat to act knows."""
    drew = int(table.drawer == table.turn)
    hand.numbers, hand.specials = dealer.numbers[at(table.turn)], dealer.specials[at(table.turn)]
    hand.discarded_numbers, hand.discarded_specials = drew * dealer.discarded_numbers, drew * dealer.discarded_specials


@compiled
def choose_as_learned(
    network: Network, buffers: PolicyBuffers, setup: Setup, table: PublicState, hand: Hand, _stream: int
) -> int:
    return _choose(network, buffers, setup, table, hand)


@compiled
def play_learned_games(
    network: Network,
    buffers: PolicyBuffers,
    setup: Setup,
    weights: Weights | None,
    run: BatchProgress,
    table: PublicState,
    dealer: HiddenState,
    trace: Trace,
    rows: NDArray[np.int64],
) -> int:
    """`games.play_games`, answering whenever it stops for `learned`. So other runs need not compile the network."""
    while True:
        stop = games.play_games(setup, weights, run, table, dealer, trace, rows)
        if stop != games.NEEDS_ANSWER or dealer.policies[at(table.turn)] != LEARNED:
            return stop
        answer(network, buffers, setup, table, dealer)


@helper
def answer(network: Network, buffers: PolicyBuffers, setup: Setup, table: PublicState, dealer: HiddenState) -> None:
    """Give the loop the choice of the seat that it has stopped for."""
    show_hand(table, dealer, buffers.hand)
    dealer.answer = _choose(network, buffers, setup, table, buffers.hand)
