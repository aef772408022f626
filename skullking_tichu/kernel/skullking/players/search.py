"""The `search` player: guess the hidden cards many times, play each choice out on every guess, and keep the best.

In the play-outs every seat is `heuristic` and sees only its own guessed cards.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, helper
from skullking_tichu.kernel.records import blank, dtype_of
from skullking_tichu.kernel.skullking.cards import (
    NUMBER_BIT,
    PLAYS,
    SPECIAL_BIT,
    pop_card,
)
from skullking_tichu.kernel.skullking.games import play_round
from skullking_tichu.kernel.skullking.players.choices import distinct_choices
from skullking_tichu.kernel.skullking.players.sampling import (
    HiddenCards,
    copy_to_hands,
    list_hidden_cards,
    mcmc_step,
    sample_hidden_cards,
)
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.scoring import score
from skullking_tichu.kernel.skullking.state import (
    BID,
    GHOST,
    HEURISTIC,
    SHOT,
    Hand,
    HiddenState,
    PublicState,
    Setup,
    Trace,
)

DEFAULT_BUDGET = 600
"""Guesses for each decision."""

_GUESSES_IN_A_CHAIN = 32
_GUESSES_BETWEEN_CULLS = 64
_HOPELESS = 120.0
"""A choice is dropped once it trails by this many points a guess, over the root of the guesses so far."""


@dataclass(frozen=True)
class Searcher:
    """An `Ask`."""

    setup: Setup
    weights: Weights
    budget: int = DEFAULT_BUDGET

    def __call__(self, table: PublicState, hand: Hand, stream: int) -> int:
        guess = blank(HiddenCards)
        guess.stream = stream
        scratch = (blank(HiddenState), blank(Trace), np.zeros(1, dtype_of(PublicState)), np.zeros(PLAYS, np.int64))
        return search(self.setup, self.weights, table, hand, self.budget, guess, *scratch)


@compiled
def search(
    setup: Setup,
    weights: Weights,
    table: PublicState,
    hand: Hand,
    budget: int,
    guess: HiddenCards,
    dealer: HiddenState,
    trace: Trace,
    copy: NDArray[np.void],
    totals: NDArray[np.int64],
) -> int:
    """All that follows `budget` is blank room to work in."""
    numbers, specials = distinct_choices(setup, table, hand)
    list_hidden_cards(setup, table, hand, guess, dealer)
    for seat in range(setup.seats):
        dealer.policies[seat] = HEURISTIC if seat < setup.people else GHOST
    for done in range(budget):
        if done % _GUESSES_BETWEEN_CULLS == 0:
            numbers, specials = _within(totals, numbers, specials, _HOPELESS * done**0.5)
        if count_bits(numbers) + count_bits(specials) == 1:
            break
        if done % _GUESSES_IN_A_CHAIN == 0:
            sample_hidden_cards(setup, weights, table, guess, dealer)
        mcmc_step(weights, table, guess, dealer, 2 * guess.held)
        untried_numbers, untried_specials = numbers, specials
        while untried_numbers | untried_specials:
            choice, untried_numbers, untried_specials = pop_card(untried_numbers, untried_specials)
            copy_to_hands(setup, table, hand, guess, dealer)
            copy[0] = table
            totals[choice] += _play_out(setup, weights, copy[0], dealer, trace, choice)
    numbers, specials = _within(totals, numbers, specials, 0.0)
    return pop_card(numbers, specials)[0]


@helper
def _play_out(
    setup: Setup, weights: Weights, table: PublicState, dealer: HiddenState, trace: Trace, choice: int
) -> int:
    seat = table.turn
    if table.phase == BID or table.phase == SHOT:
        table.waiting = (1 << setup.people) - 1  # what the others have sealed is hidden too
    dealer.answer = choice
    play_round(setup, weights, table, dealer, trace)
    return score(setup, table, seat)


@helper
def _within(totals: NDArray[np.int64], numbers: int, specials: int, margin: float) -> tuple[int, int]:
    """The choices whose total is within `margin` of the best."""
    best = -(1 << 62)
    rest_numbers, rest_specials = numbers, specials
    while rest_numbers | rest_specials:
        choice, rest_numbers, rest_specials = pop_card(rest_numbers, rest_specials)
        best = max(best, totals[choice])
    rest_numbers, rest_specials = numbers, specials
    while rest_numbers | rest_specials:
        choice, rest_numbers, rest_specials = pop_card(rest_numbers, rest_specials)
        if totals[choice] < best - margin:
            numbers, specials = numbers & ~NUMBER_BIT[choice], specials & ~SPECIAL_BIT[choice]
    return numbers, specials
