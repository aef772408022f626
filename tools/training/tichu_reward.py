"""Tichu's reward: the change that a round makes in a team's chance to win a game to 1000."""

import numpy as np
from numpy.typing import NDArray

from training.batch import Floats, Ints, jitted

TARGET, LOWEST, STEP = 1000, -700, 5
"""A total below `LOWEST` counts as that."""
MARGIN = 0.0001
"""What a point of lead is worth as a chance to win, so that a game that is already decided is still played properly."""
_LEAST_SPREAD = 0.035
_LIVE, _PAD = (TARGET - LOWEST) // STEP, 200
_SWEEPS = 25


def win_table(scores: Ints) -> Floats:
    """By both totals: a team's chance to win, and the spread of its change in one round.

    Every round is taken to score like one of these, a row for each with both teams' scores.
    """
    steps, counts = np.unique(np.concatenate([scores, scores[:, ::-1]]) // STEP, axis=0, return_counts=True)
    places, live = np.arange(_LIVE + _PAD), np.s_[:_LIVE, :_LIVE]
    chance = (1 + np.sign(places[:, None] - places).astype(np.float32)) / 2

    def after_a_round(values: Floats) -> NDArray[np.float64]:
        padded, mean = np.pad(values, (_PAD, 0), mode="edge"), np.zeros((_LIVE, _LIVE))
        for (ours, theirs), count in zip(steps + _PAD, counts, strict=True):
            mean += count / counts.sum() * padded[ours : ours + _LIVE, theirs : theirs + _LIVE]
        return mean

    for _ in range(_SWEEPS):
        chance[live] = after_a_round(chance)
    spread = np.zeros_like(chance)
    spread[live] = np.sqrt(np.abs(after_a_round(chance**2) - chance[live] ** 2) + _LEAST_SPREAD**2)
    return np.stack([chance, spread])


@jitted
def _place(total: int) -> int:
    return max(total - LOWEST, 0) // STEP


@jitted
def reward(wins: Floats, ours: int, theirs: int, our_score: int, their_score: int) -> float:
    """Scaled so that every round teaches as much, which leaves its best play as it is."""
    before, spread = wins[0, _place(ours), _place(theirs)], wins[1, _place(ours), _place(theirs)]
    after = wins[0, _place(ours + our_score), _place(theirs + their_score)]
    return float(after - before + MARGIN * (our_score - their_score)) / float(spread)
