"""Estimates with 95% intervals, from sums over independent clusters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_Z, _ONE_SIDED_Z = 1.959963984540054, 1.6448536269514722
_SMALL_T = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706)
TOO_FEW_TO_AGREE = 10
"""Fewer clusters than this may all give the same value by chance, which says nothing about the spread."""
_FEW_EVENTS = 4
_NEVER_SEEN = 3
"""What a sample does not hold at all comes up to three times in such a sample, on average, with 95% confidence."""
_X, _N, _SEEN = range(3)
_SIDE = 3


@dataclass(frozen=True, slots=True)
class Estimate:
    """A value with its 95% interval, from `n` observations. A bound that the data cannot give is infinite."""

    value: float
    low: float
    high: float
    n: int

    def as_json(self) -> dict[str, float | int | None]:
        """Strict JSON: an infinite bound becomes null."""
        low, high = (bound if math.isfinite(bound) else None for bound in (self.low, self.high))
        return {"value": self.value, "low": low, "high": high, "n": self.n}


class Sums(NamedTuple):
    """The ratio x / n, summed over clusters together with each cluster's squares and product."""

    clusters: int
    n: int
    x: float
    nn: int
    nx: float
    xx: float


class Surprise(NamedTuple):
    """How far one more unusual case would move a mean, down and up. Student's interval alone misses rare, large values.

    `seen` is for a case like the sample's own extremes, and `possible` for the extremes that are known to occur.
    """

    seen: tuple[float, float] = (0, 0)
    possible: tuple[float, float] = (0, 0)

    @classmethod
    def of(cls, swing: float, n: int) -> "Surprise":
        """Where an unusual case adds `swing` to the sum of `n` values, or takes it away."""
        return cls((swing / max(n, 1),) * 2)

    def less(self, other: "Surprise") -> "Surprise":
        """For this mean less the other."""
        pairs = zip(self, other, strict=True)
        return Surprise(*((max(ours[0], theirs[1]), max(ours[1], theirs[0])) for ours, theirs in pairs))


_NO_SURPRISE = Surprise()


def proportion(successes: float, trials: int) -> Estimate:
    """A rate over independent trials, with Wilson's interval. With no trials it is 0, between 0 and 1."""
    return _wilson(successes / trials, trials, trials) if trials else Estimate(0.0, 0.0, 1.0, 0)


def mean(total: float, squares: float, n: int, swing: float = 0) -> Estimate:
    """The mean of `n` independent values, from their sum and the sum of their squares, with Student's interval.

    For a paired comparison, the values are the differences. `swing` widens it for a rare value that far from the rest.
    """
    return clustered_mean(Sums(n, n, total, n, total, squares), Surprise.of(swing, n))


def clustered_mean(sums: Sums, surprise: Surprise = _NO_SURPRISE, least: float = -math.inf) -> Estimate:
    """Student's interval between the clusters, widened by a surprise. No mean can be under `least`."""
    value = sums.x / sums.n if sums.n else 0.0
    low, high = _bounds(value, _variance(sums), _freedom(sums), surprise)
    return Estimate(value, max(low, least) if math.isfinite(low) else low, high, sums.n)


def without_interval(estimate: Estimate) -> Estimate:
    return replace(estimate, low=-math.inf, high=math.inf)


def clustered_rate(sums: Sums, unit: int = 1) -> Estimate:
    """Wilson's interval on the effective sample size, which lies between the clusters' own and n."""
    if not sums.n:
        return proportion(0, 0)
    value = sums.x / (sums.n * unit)
    effective = _effective_size(sums, value * (1 - value) * unit**2)
    return _wilson(value, min(effective, sums.n), sums.n)


def clustered_difference(
    before: Sums, after: Sums, shared: Sequence[float], rate_unit: int | None, surprise: Surprise
) -> Estimate:
    """One ratio less another from the same clusters, with the delta method's interval. A mean has no `rate_unit`.

    `shared` sums each cluster's products of the two sides: n by n, n by x, x by n, and x by x, with `before` first.
    """
    (_, m, x, *_), (_, n, y, *_) = before, after
    unit, clusters = rate_unit or 1, min(before.clusters, after.clusters)
    nn, nx, xn, xx = shared
    covariance = (xx * m * n - x * n * nx - y * m * xn + x * y * nn) / (m * n) ** 2
    variance = max(0, _residual(before) + _residual(after) - 2 * covariance) * clusters / max(clusters - 1, 1)
    value, freedom = (y * m - x * n) / (m * n * unit), min(_freedom(before), _freedom(after))
    low, high = _bounds(value, variance / unit**2, freedom, surprise)
    return Estimate(value, *((low, high) if rate_unit is None else (max(-1.0, low), min(1.0, high))), after.n)


def differ(first: Estimate, second: Estimate) -> bool:
    """Whether the intervals are clear of each other. It errs towards no, and so holds for dependent estimates too."""
    return first.low > second.high or second.low > first.high


def gap(first: Estimate, second: Estimate) -> Estimate:
    """The second less the first. The margins are added, which holds however the two depend on each other."""
    return Estimate(second.value - first.value, second.low - first.high, second.high - first.low, second.n)


def games_to_show(share: float, rival: float) -> float:
    """After how many games a player who wins this share of them has more wins than a rival, 19 times in 20.

    It is the normal approximation, with half a win added for the ties. A player who is no better never shows it.
    """
    lead = share - rival
    if lead <= 0:
        return math.inf
    spread = _ONE_SIDED_Z * math.sqrt(max(0.0, share + rival - lead**2))
    return math.ceil(((spread + math.sqrt(spread**2 + 2 * lead)) / (2 * lead)) ** 2)


def student_t(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion where that is good to three decimals."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    terms = (2.372271, 2.822499, 2.555850, 1.589534)
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _bounds(value: float, variance: float, freedom: int, surprise: Surprise) -> tuple[float, float]:
    """Each bound is Student's, had the sample held one more extreme case on that side."""
    if freedom < 1 or (variance == 0 and freedom + 1 < TOO_FEW_TO_AGREE):
        return -math.inf, math.inf
    down, up = (
        max(seen + student_t(freedom) * math.sqrt(variance + seen**2), _NEVER_SEEN * possible)
        for seen, possible in zip(*surprise, strict=True)
    )
    return value - down, value + up


def _freedom(sums: Sums) -> int:
    """Clusters of unequal size count as fewer."""
    return max(1, round(sums.n**2 / sums.nn) - 1) if sums.clusters > 1 else 0


def _variance(sums: Sums) -> float:
    """The sandwich variance of x / n, or 0 from a single cluster."""
    return max(0.0, _residual(sums) * sums.clusters / (sums.clusters - 1)) if sums.clusters > 1 else 0.0


def _residual(sums: Sums) -> float:
    """The clusters' squared distances from x / n, as shares of n. Whole-number sums cancel exactly."""
    _, n, x, nn, nx, xx = sums
    return (xx * n * n - 2 * nx * x * n + nn * x * x) / n**4


def _effective_size(sums: Sums, spread: float) -> float:
    """How many independent observations of variance `spread` would tell as much, allowing for few clusters."""
    if_clusters_act_as_one = sums.n**2 / sums.nn
    variance = _variance(sums)
    if variance == 0:
        return if_clusters_act_as_one
    measured = spread / variance * (_Z / student_t(sums.clusters - 1)) ** 2
    return max(measured, if_clusters_act_as_one)


def _wilson(value: float, effective: float, n: int) -> Estimate:
    """The high bound of a rate is the low bound of its opposite."""
    return Estimate(
        value, min(value, _lowest_rate(value, effective)), max(value, 1 - _lowest_rate(1 - value, effective)), n
    )


def _lowest_rate(value: float, trials: float) -> float:
    """Wilson's bound is too bold after a few successes, so it then takes the continuity correction."""
    if value * trials < _FEW_EVENTS:
        value = max(0.0, value - 0.5 / trials)
    pull = _Z**2 / trials
    return max(0.0, (value + pull / 2 - math.sqrt(value * (1 - value) * pull + pull**2 / 4)) / (1 + pull))


@dataclass(frozen=True)
class PairedSums:
    """For the vector (x, n, n > 0) of the baseline and then of the variant: its sum, and the sum of its products."""

    totals: NDArray[Any]
    products: NDArray[Any]

    @classmethod
    def of(cls, baseline: NDArray[np.int64], variant: NDArray[np.int64]) -> "PairedSums":
        """Each side has a row of (x, n) for each deal."""
        deals = np.column_stack([baseline, baseline[:, _N] > 0, variant, variant[:, _N] > 0])
        # Python's integers never overflow, and add up to the same in any order.
        return cls(deals.sum(axis=0).astype(object), (deals.T @ deals).astype(object))

    def __add__(self, other: "PairedSums") -> "PairedSums":
        return PairedSums(self.totals + other.totals, self.products + other.products)

    @property
    def observed(self) -> bool:
        return bool(self.totals[_N] and self.totals[_SIDE + _N])

    def side(self, variant: bool, rate_unit: int | None, swing: float = 1) -> Estimate:
        """One side's own figure. A rate's x counts `rate_unit` for each success; a mean has no unit, but a `swing`."""
        sums = self._sums(variant)
        return (
            clustered_mean(sums, Surprise.of(swing, sums.n)) if rate_unit is None else clustered_rate(sums, rate_unit)
        )

    def difference(self, deals: int, rate_unit: int | None, swing: float = 1) -> Estimate:
        """The variant less the baseline."""
        shared = [self.products[ours, _SIDE + theirs] for ours in (_N, _X) for theirs in (_N, _X)]
        before, after = self._sums(False), self._sums(True)
        surprise = Surprise.of(swing, min(before.n, after.n))
        return replace(clustered_difference(before, after, shared, rate_unit, surprise), n=deals)

    def _sums(self, variant: bool) -> Sums:
        x, n, seen = (part + _SIDE * variant for part in (_X, _N, _SEEN))
        totals, products = self.totals, self.products
        return Sums(totals[seen], totals[n], totals[x], products[n, n], products[n, x], products[x, x])
