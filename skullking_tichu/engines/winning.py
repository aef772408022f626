"""The chance to win the whole game, once a round's scores are added to the totals.

Later rounds are taken to go as those of `heuristic` do, whatever the totals.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.playouts import Assumptions, view_before_looking
from skullking_tichu.games import game_named
from skullking_tichu.tichu.scoring import race_to_target

Samples: TypeAlias = NDArray[np.float64]

_DEALS_FOR_SPREAD = 300
_FUTURES = 1999  # a prime, so that any stride visits every round once
_FEWEST_ROUNDS, _MOST_ROUNDS = 30, 200
_STEPS = np.arange(-80, 81, dtype=np.int64) / 10
_NORMAL = np.array([round(math.erfc(-step / math.sqrt(2)) / 2, 9) for step in _STEPS])
_OWN_LUCK = np.arange(-4, 5, dtype=np.int64) * 0.9
_OWN_ODDS = np.array([round(math.exp(-luck * luck / 2), 9) for luck in _OWN_LUCK])


def win_chances(plan: Plan, round: int, totals: Sequence[int], scores: Rows, side: int) -> Samples:
    """A side's chance after each row of `scores`, which go by side. A shared win counts in part."""
    standing = scores + np.array(totals, np.int64)
    if not is_race(plan):
        return _after_schedule(standing, side, _later_spread(plan.game, plan.rules, plan.players, round))
    race = _race(plan.game, plan.rules, plan.players)
    return np.array([race.chance(*pair) for pair in standing[:, [side, 1 - side]].tolist()])


def is_race(plan: Plan) -> bool:
    """Whether the game ends at a target, and not after a number of rounds."""
    return game_named(plan.game).usual_round is None


def _after_schedule(standing: Rows, side: int, spread: float) -> Samples:
    """Each side gains a normal amount with this standard deviation. The sum is over the side's own gain."""
    if not spread:
        best = standing == standing.max(axis=1, keepdims=True)
        return np.asarray(best[:, side] / best.sum(axis=1))
    leads = (standing[:, [side]] - np.delete(standing, side, axis=1)) / spread
    ahead = np.interp(leads[:, :, None] + _OWN_LUCK, _STEPS, _NORMAL).prod(axis=1)
    return np.asarray(((ahead * _OWN_ODDS).sum(axis=1) / _OWN_ODDS.sum()).round(12))


@lru_cache(maxsize=256)
def _later_spread(game: str, rules: Any, players: int, round: int) -> float:
    return math.sqrt(sum(_variance(game, rules, players, later + 1) for later in range(round, len(rules.schedule))))


@lru_cache(maxsize=256)
def _variance(game: str, rules: Any, players: int, round: int) -> float:
    """Of one side's score, apart from what all sides gain together."""
    return float(_usual_scores(game, rules, players, round, _DEALS_FOR_SPREAD).var(axis=1, ddof=1).mean())


def _usual_scores(game: str, rules: Any, players: int, round: int, count: int) -> Rows:
    plan = Plan(game=game, rules=rules, policies=("heuristic",) * players, seed=0)
    playouts = engine_for(game).playouts(plan, view_before_looking(plan, round), [None], Assumptions())
    return playouts(round, 0, count, [0])[:, 0, len(playouts.facts) :]


class _Race:
    """Many futures of a race between two teams, each also with the teams' luck swapped."""

    def __init__(self, rounds: Rows, goal: int) -> None:
        pace = max(float(rounds.mean()), 1.0)
        length = min(max(int(3 * goal / pace), _FEWEST_ROUNDS), _MOST_ROUNDS)
        future, step = np.arange(_FUTURES, dtype=np.int64)[:, None], np.arange(1, length + 1, dtype=np.int64)
        gains = np.zeros((_FUTURES, length + 1, 2), np.int64)
        gains[:, 1:] = np.concatenate([rounds, rounds[:, ::-1]])[(future * step + step**3) % _FUTURES].cumsum(axis=1)
        gains = np.concatenate([gains, gains[:, :, ::-1]])
        self._goal, self._length, self._leads = goal, length, gains[:, :, 0] - gains[:, :, 1]
        self._peaks = np.maximum.accumulate(gains[:, :, 0], axis=1)
        self._futures = np.arange(2 * _FUTURES, dtype=np.int64)
        self._arrivals = lru_cache(maxsize=512)(self._rounds_to_goal)
        self.chance = lru_cache(maxsize=1 << 16)(self._chance)

    def _rounds_to_goal(self, total: int) -> Rows:
        return np.asarray((self._peaks[:, : self._length] < self._goal - total).sum(axis=1))

    def _chance(self, ours: int, theirs: int) -> float:
        """Teams that are level at the goal draw, or play on with an even chance."""
        end = np.minimum(self._arrivals(ours), np.roll(self._arrivals(theirs), _FUTURES))
        return float(np.sign(self._leads[self._futures, end] + ours - theirs).mean() + 1) / 2


@lru_cache(maxsize=4)
def _race(game: str, rules: Any, players: int) -> _Race:
    goal = rules.target + (not race_to_target((rules.target, rules.target - 1), rules)[0])
    return _Race(_usual_scores(game, rules, players, 1, (_FUTURES + 1) // 2), goal)
