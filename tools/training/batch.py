"""What a game hands to the trainer. This needs no torch."""

from collections.abc import Callable
from dataclasses import dataclass
from math import exp
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.jit import F, numba
from skullking_tichu.kernel.network import Features, Network
from skullking_tichu.kernel.records import Array, blank, blanks
from skullking_tichu.kernel.streams import draw_below

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float32]

START = Path(__file__).with_name("start")
DECISIONS = 32_768
"""A collector plays until it has this many, and then finishes its round or game."""
_MOST_DECISIONS, _MOST_MOVES = DECISIONS + 4096, 16 * DECISIONS


def jitted(function: F) -> F:
    """Compiled for this process alone."""
    return cast(F, numba.njit(function, fastmath=True, error_model="numpy"))


class Batch(NamedTuple):
    """Whole rounds of play, by decision and then by move offered."""

    seen: Array[Features]
    hidden: Array[Features]
    """Features that only the critic gets."""
    first: Ints
    """Each decision's first move, and then the number of moves."""
    chosen: Ints
    """Counted from the decision's first move."""
    follows: Ints
    """The later decision whose value continues this one's, or -1."""
    sign: Floats
    """-1 where that one is the other side's. 1 until it is written."""
    reward: Floats
    offered: Array[Features]
    logit: Floats
    """The move's whole logit when it was offered."""
    offset: Floats
    """The part of it that is not the network's. 0 until it is written."""
    prior: Floats
    """How hard the move's chance is held up. Unlike entropy, this revives a move that is no longer tried."""


def empty_batch() -> Batch:
    seen, hidden = (blanks(Features, _MOST_DECISIONS) for _ in range(2))
    first, chosen, follows = (np.zeros(_MOST_DECISIONS + 1, np.int64) for _ in range(3))
    sign, reward = np.ones(_MOST_DECISIONS, np.float32), np.zeros(_MOST_DECISIONS, np.float32)
    logit, offset, prior = (np.zeros(_MOST_MOVES, np.float32) for _ in range(3))
    return Batch(
        seen, hidden, first, chosen, follows, sign, reward, blanks(Features, _MOST_MOVES), logit, offset, prior
    )


Collect: TypeAlias = Callable[[Network, int, Batch], int]
"""Fills a batch for a step, seeded by that step alone, and counts the decisions."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """All that decides the weights."""

    file: Path
    version: int
    start: Path
    """The weights that training starts from."""
    steps: int
    collector: Callable[[Network], Collect]
    """It is given the starting weights, which stay as they are, to seat as an opponent."""
    schedule: tuple[tuple[float, float, float], ...]
    """Shares of the steps, each with the learning rate and the weight of entropy there. Straight lines join them."""
    lam: float
    """How far advantages trust what followed rather than the critic."""
    rows: tuple[int, int, int]
    """How many features there are of a position, of a move and for the critic."""
    report: Callable[[Network], str]
    """A few words on a checkpoint's strength."""


def read_start(path: Path) -> Network:
    """Weights of any version. Features that have been added since, at the ends of the tables, start at zero."""
    network = blank(Network)
    with np.load(path) as stored:
        for name in set(stored.files) - {"version"}:
            cast(Any, network)[name][: len(stored[name])] = stored[name]
    return network


@jitted
def sample(logits: Floats, stream: int) -> tuple[int, int]:
    """The stream after the draw, and a place drawn by the softmax of the logits."""
    best, total = logits.max(), 0.0
    for logit in logits:
        total += exp(logit - best)
    stream, luck = draw_below(stream, 1 << 19)
    total *= (luck + 0.5) / (1 << 19)
    for place in range(len(logits) - 1):
        total -= exp(logits[place] - best)
        if total < 0:
            return stream, place
    return stream, len(logits) - 1
