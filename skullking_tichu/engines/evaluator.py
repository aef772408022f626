"""The one evaluator: a seat's view and its choices in, paired outcomes out. Advice, review and `search` all use it.

Deal number k is the same for every choice, and depends on the seed alone. So no result depends on the batch size.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.engines.winning import Samples, win_chances
from skullking_tichu.stats.estimates import Estimate, mean, proportion

LARGE_BATCH = 10_000
"""Playouts in one call of the kernel, where nobody watches. Ctrl-C is heard between calls."""
_WIN_FOR_A_POINT = 1e-7  # points decide where the chances are equal


class Ranking(NamedTuple):
    """Choices by their places in `Evaluation.choices`."""

    order: tuple[int, ...]
    """Best first."""
    too_close: tuple[int, ...]
    """The others that the deals cannot tell from the best, at 95%."""


class Gap(NamedTuple):
    """How far one choice leads another on the deals that both have met."""

    mean: float
    error: float
    """The standard error."""

    def exceeds(self, errors: float) -> bool:
        return errors < math.inf and self.mean > errors * self.error


class Evaluation:
    """The playouts so far of a seat's choices, with the plan's players in their seats.

    Choices are judged by the round's points, or with `by_win` by the chance to win the game from the view's totals.
    None is the choice to do nothing out of turn. In turn, it leaves the decision to the seat's player.
    """

    def __init__(
        self,
        plan: Plan,
        view: Any,
        choices: Sequence[Any],
        seed: int = 0,
        *,
        by_win: bool = False,
        assumed: Assumptions | None = None,
    ) -> None:
        if plan.players != view.players:  # the kernel checks no bounds
            raise ValueError(f"The plan seats {plan.players} players, and the view has {view.players}.")
        self.plan, self.view, self.seed, self.by_win = plan, view, seed, by_win
        self.choices: list[Any] = []
        self.deals: list[int] = []
        """How many deals each choice has met."""
        self.dropped: set[int] = set()
        """The choices that have fallen out of a race."""
        self._assumed = assumed or Assumptions()
        self._batches, self._points, self._wins = list[list[Rows]](), list[Samples](), list[Samples]()
        self.add(choices)

    def add(self, choices: Sequence[Any]) -> list[int]:
        """Take in those of these choices that are new, and give the place of each."""
        for choice in choices:
            if choice not in self.choices:
                self.choices.append(choice)
                self.deals.append(0)
                self._batches.append([])
                self._points.append(np.zeros(0))
                self._wins.append(np.zeros(0))
        self._playouts = engine_for(self.plan.game).playouts(self.plan, self.view, self.choices, self._assumed)
        return [self.choices.index(choice) for choice in choices]

    def run(self, deals: int, among: Sequence[int] | None = None) -> "Evaluation":
        """Bring these choices, or all, up to so many deals."""
        for _ in self.batches(deals, among):
            pass
        return self

    def batches(self, deals: int, among: Sequence[int] | None = None, batch: int = LARGE_BATCH) -> Iterator[None]:
        """The same, pausing after about `batch` playouts. Every choice has met two deals by the first pause."""
        among = range(len(self.choices)) if among is None else among
        while (first := min(self.deals[choice] for choice in among)) < deals:
            behind = [choice for choice in among if self.deals[choice] == first]
            ahead = [self.deals[choice] for choice in among if self.deals[choice] > first]
            end = min(first + max(batch // len(behind), 2), deals, *ahead)
            outcomes = self._playouts(self.seed, first, end - first, behind)
            for column, choice in enumerate(behind):
                self._batches[choice].append(outcomes[:, column])
                self.deals[choice] = end
            yield

    def race(
        self,
        playouts: int,
        among: Sequence[int] | None = None,
        *,
        first: int,
        most: int,
        errors: float,
        keep: Collection[int] = (),
        fewest: int = 1,
        batch: int = LARGE_BATCH,
    ) -> Iterator[None]:
        """Spend about so many playouts on the contenders, pausing as `batches` does.

        All meet the `first` deals. Each time the deals double, up to `most`, a choice is dropped if it trails by so
        many standard `errors`, unless it is one to `keep` or among the `fewest` best.
        """
        live, deals = list(range(len(self.choices)) if among is None else among), min(first, most)
        playouts -= deals * len(live)
        self.dropped -= set(live)
        while True:
            yield from self.batches(deals, live, batch)
            order = self.rank(live).order
            live = [
                choice
                for place, choice in enumerate(order)
                if place < fewest or choice in keep or self._contends(order[0], choice, errors)
            ]
            self.dropped |= set(order) - set(live)
            more = min(deals, playouts // len(live), most - deals)
            if len(live) == 1 or more < first // 2 + 1:
                return
            deals, playouts = deals + more, playouts - more * len(live)

    def _contends(self, best: int, choice: int, errors: float) -> bool:
        gap = self.gap(best, choice)
        return gap.mean < errors * gap.error

    def rank(self, among: Sequence[int] | None = None, *, favourite: int | None = None, errors: float = 0) -> Ranking:
        """Order choices by their gaps. A `favourite` stays best unless it trails by so many standard `errors`."""
        among = [choice for choice in (range(len(self.choices)) if among is None else among) if self.deals[choice]]
        best = max(among, key=lambda choice: (choice not in self.dropped, self.deals[choice]))
        best = max(among, key=lambda choice: (choice not in self.dropped, self.gap(choice, best).mean))
        if favourite is not None and not self.gap(best, favourite).exceeds(errors):
            best = favourite
        gaps = {other: estimate_of(_paired(self.merits(best), self.merits(other))) for other in among if other != best}
        others = sorted(gaps, key=lambda other: gaps[other].value)
        return Ranking((best, *others), tuple(other for other in others if gaps[other].low <= 0))

    def gap(self, better: int, worse: int) -> Gap:
        """In what the choices are judged by."""
        gains = _paired(self.merits(better), self.merits(worse))
        centre = float(gains.sum()) / len(gains)
        gains -= centre
        return Gap(centre, math.sqrt(float((gains * gains).sum()) / max(len(gains) - 1, 1) / len(gains)))

    def level(self, choice: int, best: int, wins: bool = False) -> Estimate:
        """A choice's points or chance to win. If it met fewer deals than `best`, their luck is taken out of it."""
        own, full = (self.wins(each) if wins else self.points(each) for each in (choice, best))
        found, luck = chance_of(own) if wins else estimate_of(own), float(full[: len(own)].mean() - full.mean())
        figures = np.array([found.value, found.low, found.high]) - luck
        value, low, high = (figures.clip(0, 1) if wins else figures).tolist()
        return Estimate(value, low, high, found.n)

    def point_gains(self, better: int, worse: int) -> Samples:
        """By deal, the points that one choice gains over another."""
        return _paired(self.points(better), self.points(worse))

    def win_gains(self, better: int, worse: int) -> Samples:
        return _paired(self.wins(better), self.wins(worse))

    def merits(self, choice: int) -> Samples:
        return self.wins(choice) + _WIN_FOR_A_POINT * self.points(choice) if self.by_win else self.points(choice)

    def points(self, choice: int) -> Samples:
        """By deal: the seat's score for the round, or its team's lead."""
        if len(self._points[choice]) < self.deals[choice]:
            self._points[choice] = self.plan.points(self.scores(choice), self.view.seat)
        return self._points[choice]

    def wins(self, choice: int) -> Samples:
        """By deal: the chance to win the game."""
        if (known := len(self._wins[choice])) < self.deals[choice]:
            view, side = self.view, self.plan.side_of(self.view.seat)
            new = win_chances(self.plan, view.round, view.totals, self.scores(choice)[known:], side)
            self._wins[choice] = np.concatenate([self._wins[choice], new])
        return self._wins[choice]

    def scores(self, choice: int) -> Rows:
        """By deal and side."""
        return self._outcomes(choice)[:, len(self._playouts.facts) :]

    def fact(self, choice: int, name: str) -> Rows:
        """By deal: one of the kernel's `playouts.Fact`, named in lower case."""
        return self._outcomes(choice)[:, self._playouts.facts.index(name)]

    def rate(self, choice: int, name: str) -> Estimate:
        """How often a fact holds."""
        return proportion(int(self.fact(choice, name).sum()), self.deals[choice])

    def _outcomes(self, choice: int) -> Rows:
        if len(self._batches[choice]) > 1:
            self._batches[choice] = [np.concatenate(self._batches[choice])]
        return self._batches[choice][0]


def _paired(one: Samples, other: Samples) -> Samples:
    return one[: len(other)] - other[: len(one)]


def estimate_of(samples: Samples) -> Estimate:
    """The mean of one value for each deal."""
    return mean(float(samples.sum()), float((samples * samples).sum()), len(samples))


def chance_of(samples: Samples) -> Estimate:
    """The same for chances. Where every deal agrees, the interval still allows for those not seen."""
    if samples.min() == samples.max():
        return proportion(float(samples[0]) * len(samples), len(samples))
    found = estimate_of(samples)
    return replace(found, low=max(0.0, found.low), high=min(1.0, found.high))
