"""Measure how often the 95% intervals of queries, reports and comparisons hold the true value.

One long run stands for the truth. Each sample draws some of its games with replacement, and goes through the code that
a run of that size would.
"""

import argparse
import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.simulation.measures import MeasuredRows, measures_for
from skullking_tichu.simulation.rowfiles import columns_of
from skullking_tichu.simulation.settings import make_plan
from skullking_tichu.stats.columns import run_numbers
from skullking_tichu.stats.estimates import Estimate, PairedSums
from skullking_tichu.stats.grouping import GroupSums
from skullking_tichu.stats.querying import Question, difference, estimate
from skullking_tichu.stats.tallies import LAYOUTS, tally

TABLES = {
    "skull-king": ("skull-king", {}, {"mermaid-bonus": 50}),
    "advanced": ("skull-king", {"loot": True, "kraken": True, "whale": True, "pirate-powers": True}, {"kraken": True}),
    "tichu": ("tichu", {}, {"must-wish": True}),
}
"""A game, its rules, and the rules that those are compared with."""
FILTERS = {
    "skull-king": {
        "round == 3 and pirates == 0 and skull_king == 0": "trumps > 0",
        "round == 2 and bid == 0 and escapes > 0": "seat > 1",
        "round == 10 and skull_king == 1": "pirates > 0",
        "bid >= 4": "made",
        "round > 0": "skull_king",
    },
    "tichu": {
        "call == 2": "first_dragon",
        "round == 1 and aces == 0": "phoenix",
        "bombs > 0": "seat > 1",
        "lead < -300 and call == 1": "dragon",
        "round > 0": "dog",
    },
}
"""Each filter, with a split for a difference."""
AT_ONCE = 25
FEWEST_GIVEN = 100
Figures = Iterator[tuple[tuple[str, ...], Estimate]]


def query_figures(plan: Plan, samples: list[Rows]) -> Figures:
    """Many samples at once, each a group of its own with its own extremes, which is much quicker than a query each."""
    columns, rows = columns_of(plan), np.concatenate(samples)
    sample = np.repeat(np.arange(len(samples)), [len(one) for one in samples])
    rows[:, 0] = run_numbers(sample, rows[:, 0])
    numeric = [name for name in columns.names if not columns.definitions[name].is_text]
    chunk, starts = columns.completed(columns.split(rows), numeric), np.flatnonzero(np.diff(sample, prepend=-1))
    for (where, split), name in product(FILTERS[plan.game].items(), numeric[1:]):
        question = Question(plan.game, columns.definitions, name, where, split)
        values, halves = chunk[name], question.keys[0].of(chunk)
        kept = (question.filters[0].holds(chunk) == 1) & ~np.isnan(values)
        if not kept.any():
            continue
        extremes = list(zip(np.fmin.reduceat(values, starts), np.fmax.reduceat(values, starts), strict=True))
        whole, halved = GroupSums([0]), GroupSums([0])
        whole.add(chunk["game"][kept], [sample[kept]], values[kept])
        halved.add(chunk["game"][kept], [sample[kept], halves[kept]], values[kept])
        for (number,), found, _ in whole:
            yield ("query", name, where), estimate(question.measure, found, extremes[number])
        for ((number, _), before, _), ((same, _), after, _) in pairwise(halved):
            if number == same:
                yield ("query difference", name, where), difference(question.measure, before, after, extremes[number])


def report_figures(plan: Plan, rows: Rows) -> Figures:
    total = tally(plan.game, rows, whole_games=True)
    for table, layout in LAYOUTS[plan.game].tables.items():
        cells = total.cells(table)
        for key, cell in cells.items():
            yield ("report", table, *key), cell.estimate
        if layout.within and len(layout.axes) == 1:  # a distribution's chart has the values that never came too
            for label in set(layout.axes[0].labels) - {label for (label,) in cells}:
                yield ("report", table, label), total.estimate(table, label)


def comparison_figures(plans: list[Plan], sides: list[Rows]) -> Figures:
    measured = [MeasuredRows(plan, rows, tuple(range(plan.players))) for plan, rows in zip(plans, sides, strict=True)]
    for name, measure in measures_for(plans[0], of_players=False).items():
        sums = PairedSums.of(*(rows.by_game(*measure.take(rows)) for rows in measured))
        if sums.observed:
            yield ("comparison", name, "side"), sums.side(False, measure.rate_unit, measure.swing)
            yield ("comparison", name, "difference"), sums.difference(0, measure.rate_unit, measure.swing)


def figures(plans: list[Plan], samples: list[list[Rows]]) -> Figures:
    """Each sample has the rows of both sides of the comparison."""
    yield from query_figures(plans[0], [sides[0] for sides in samples])
    for sides in samples:
        yield from report_figures(plans[0], sides[0])
        yield from comparison_figures(plans, sides)


def drawn(games: list[Rows], picks: list[int]) -> Rows:
    rows = np.concatenate([games[pick] for pick in picks])
    rows[:, 0] = np.repeat(np.arange(len(picks)), [len(games[pick]) for pick in picks])
    return rows


def measure(name: str, policy: str, games: int, samples: int) -> None:
    game, *rule_sets = TABLES[name]
    plans = [make_plan(game, policy=[policy], rules=rules, seed=1) for rules in rule_sets]
    sides = [engine_for(game).play(plan, 0, games) for plan in plans]
    truth = {key: found.value for key, found in figures(plans, [sides])}
    by_game = [np.split(rows, np.flatnonzero(np.diff(rows[:, 0])) + 1) for rows in sides]
    random = np.random.default_rng(1)
    for size in (10, 30, 100):
        covered: dict[tuple[str, ...], list[bool]] = defaultdict(list)
        for _ in range(samples // AT_ONCE):
            picks = random.integers(games, size=(AT_ONCE, size)).tolist()
            for key, found in figures(plans, [[drawn(side, some) for side in by_game] for some in picks]):
                if key in truth and math.isfinite(found.high - found.low):
                    covered[key].append(found.low - 1e-9 <= truth[key] <= found.high + 1e-9)
        shares = {key: float(np.mean(hits)) for key, hits in covered.items() if len(hits) >= FEWEST_GIVEN}
        for kind in ("query", "query difference", "report", "comparison"):
            own = {key: share for key, share in shares.items() if key[0] == kind}
            lowest = sorted(own, key=own.__getitem__)[:3]
            print(
                f"{name}, {size} games, {kind}: {len(own)} figures, median {np.median(list(own.values())):.1%}, "
                f"{sum(share < 0.9 for share in own.values())} under 90%. Lowest:",
                "; ".join(f"{own[key]:.1%} of {len(covered[key])} ({', '.join(key[1:])})" for key in lowest),
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--policy", default="learned")
    parser.add_argument("--games", type=int, default=5000, help="in the run that stands for the truth")
    parser.add_argument("--samples", type=int, default=400, help="of each size")
    arguments = parser.parse_args()
    for table in arguments.tables:
        measure(table, arguments.policy, arguments.games, arguments.samples)
