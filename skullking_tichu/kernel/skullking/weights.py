"""What `heuristic` knows about cards: figures fitted by `tools/fit_skull_king.py`, spread into look-up tables."""

import json
from collections.abc import Mapping
from functools import cache
from math import comb
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.skullking import cards
from skullking_tichu.kernel.skullking.cards import PLAYS
from skullking_tichu.kernel.skullking.machine import Array, blank
from skullking_tichu.kernel.skullking.state import CLASSIC, LARGEST_HAND, SEATS, Setup

FITTED_FILE = Path(__file__).with_name("fitted.json")
FITTED_HANDS = 10
"""Larger hands are played with the figures for this many cards."""

KINDS = (
    *(f"plain {number}" for number in range(1, 15)),
    *(f"black {number}" for number in range(1, 15)),
    *("escape", "pirate", "tigress", "skull-king", "mermaid"),
)
PLACES = ("first", "between", "last")
"""Where a seat plays in the round's first trick."""

STEPS = 512
FRACTION = 6
"""A hand's worth is one of `STEPS` steps, held with this many further bits."""
_LEAST_WORTH, _WORTH_SPAN = -0.4, 1.8

_UNDERDISPERSION = 1.6
_COST_OF_A_TRICK_OFF = 0.15

Fitted: TypeAlias = Mapping[str, Any]
_Floats: TypeAlias = NDArray[np.float64]
_SIZES = LARGEST_HAND + 1


class Weights:
    """Each table's first index is a number of cards in hand."""

    worth: Annotated[Array[int], np.int64, _SIZES, PLAYS]  # a card's ceiling, and its floor 32 bits higher
    holds: Annotated[Array[float], np.float32, _SIZES, 2, SEATS, PLAYS]  # against so many shy (0) or eager (1) seats
    tricks: Annotated[Array[float], np.float32, _SIZES, PLAYS + len(PLACES), 2]  # towards the bid, and towards zero
    short: Annotated[Array[float], np.float32, _SIZES, _SIZES + 2, STEPS]  # by tricks needed + 1, and by ceiling
    over: Annotated[Array[float], np.float32, _SIZES, _SIZES + 2, STEPS]  # by tricks needed + 1, and by floor


def kind_of(play: int, top_number: int = 14) -> int:
    """A play's place in `KINDS`. Loot and the sea creatures win no more than an escape does."""
    if play < cards.NUMBERS:
        return min(play % 14 + 14 - top_number, 13) + (14 if play // 14 == cards.BLACK else 0)
    characters = {"pirate": cards.TRUE_PIRATES, "tigress": cards.TIGRESS_BIT, "skull-king": cards.KING_BIT}
    characters["mermaid"] = cards.MERMAIDS
    return KINDS.index(next((name for name, bits in characters.items() if cards.SPECIAL_BIT[play] & bits), "escape"))


@cache
def stored_figures() -> Fitted:
    """By the number of seats."""
    figures: Fitted = json.loads(FITTED_FILE.read_text("utf-8"))["seats"]
    return figures


def weights_for(setup: Setup, fitted: Fitted | None = None) -> Weights:
    figures = {name: np.array(table) for name, table in (fitted or stored_figures()[str(setup.seats)]).items()}
    top_number = 14 if setup.deck_numbers & cards.FOURTEENS else 13
    played = np.array([kind_of(play, top_number) for play in range(PLAYS)])
    held = np.append(played[:-1], played[cards.TIGRESS])
    bidding = np.append(held, len(KINDS) + np.arange(len(PLACES)))
    scoring = "classic" if setup.scoring == CLASSIC else "rascal"
    surviving = 1 - setup.seats / setup.deck_size * bool(setup.deck_specials & cards.KRAKEN_BIT)
    weights = blank(Weights)
    weights.short[0, :3], weights.over[0, :3] = _costs(0)
    for size in range(1, max(setup.hand_sizes[index] for index in range(setup.rounds)) + 1):
        row = min(size, FITTED_HANDS) - 1
        ceiling, floor = (_in_steps(figures[name][row, held], size) for name in ("ceiling", "floor"))
        weights.worth[size] = ceiling | floor << 32
        weights.holds[size] = figures["holds"][row][:, None, played] ** np.arange(SEATS)[:, None]
        weights.tricks[size, :, 0] = figures[f"{scoring} bid"][row, bidding] * surviving
        weights.tricks[size, :, 1] = figures[f"{scoring} zero"][row, bidding]
        weights.short[size, : size + 3], weights.over[size, : size + 3] = _costs(size)
    return weights


def _in_steps(worth: _Floats, size: int) -> NDArray[np.int64]:
    """Scaled so that the sum over any `size` cards is a step of the cost tables."""
    share = np.clip((worth - _LEAST_WORTH) / _WORTH_SPAN, 0, 1)
    return (share * ((STEPS << FRACTION) - 1) / size).astype(np.int64)


@cache
def _costs(size: int) -> tuple[_Floats, _Floats]:
    """The risk of falling short of, and of going over, each need from -1 to `size` + 1, for each step of worth.

    A risk is the chance of missing, plus a little for each trick missed by.
    """
    chances = _chances_of_tricks(size)
    missed_by = np.arange(-1, size + 2)[:, None] - np.arange(size + 1)
    short, over = (np.where(off > 0, 1 + _COST_OF_A_TRICK_OFF * off, 0) for off in (missed_by, -missed_by))
    return np.einsum("nt,st->ns", short, chances), np.einsum("nt,st->ns", over, chances)


def _chances_of_tricks(size: int) -> _Floats:
    """For each step of worth, the chance of 0 to `size` tricks: a binomial, narrowed since some cards are sure."""
    if size == 0:
        return np.ones((STEPS, 1))
    tricks = np.arange(size + 1)
    logs = _UNDERDISPERSION * np.log([float(comb(size, count)) for count in tricks])
    logs = logs + np.linspace(-20, 20, 401)[:, None] * tricks
    family = np.exp(logs - logs.max(axis=1, keepdims=True))
    family /= family.sum(axis=1, keepdims=True)
    worth = size * (_LEAST_WORTH + _WORTH_SPAN * (np.arange(STEPS) + 0.5) / STEPS)
    means = _soft_floor(worth) - _soft_floor(worth - size)
    return np.stack([np.interp(means, (family * tricks).sum(axis=1), column) for column in family.T], axis=1)


def _soft_floor(values: _Floats) -> _Floats:
    """Nearly max(values, 0), but still rising below zero: one more escape is always a little safer."""
    floored: _Floats = np.logaddexp(0, 6 * values) / 6
    return floored
