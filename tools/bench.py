"""Measure speed beside OpenSpiel, scaling, memory and start-up times. Run it on a quiet Linux or macOS machine.

Speed is rounds per CPU-second on one core through `simulate`, so with the deal, scoring, tally and audit. The two
sides take turns, and each figure is the median of the repeats. OpenSpiel comes with the `bench` extra.
"""

import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import click

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import GAME_NAMES, game_named

OH_HELL = "oh_hell(players=4,num_tricks_fixed=10)"


@dataclass(frozen=True)
class Row:
    game: str
    policy: str
    round: int
    peer: str


SIMULATE = "simulate", "--policy", "heuristic"
ROWS = {
    "skull-king-random": Row("skull-king", "random", 10, OH_HELL),
    "skull-king-heuristic": Row("skull-king", "heuristic", 10, OH_HELL),
    "skull-king-learned": Row("skull-king", "learned", 10, OH_HELL),
    "tichu-random": Row("tichu", "random", 1, "dou_dizhu"),
    "tichu-heuristic": Row("tichu", "heuristic", 1, "dou_dizhu"),
    "tichu-learned": Row("tichu", "learned", 1, "dou_dizhu"),
}


def open_spiel(name):
    import pyspiel

    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat + 1) for seat in range(game.num_players())]

    def play(count):
        for seed in range(count):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)

    return play


def kernel_alone(row):
    engine = engine_for(row.game)
    rules = game_named(row.game).catalog.default
    plan = Plan(game=row.game, rules=rules, policies=(row.policy,) * 4, seed=1, single_round=row.round)

    def play(count):
        for first in range(0, count, 2000):
            engine.play(plan, first, min(2000, count - first))

    return play


def whole_path(row, jobs=1):
    from skullking_tichu.simulation import simulate

    return lambda count: simulate(row.game, rounds=count, policy=row.policy, seed=1, jobs=jobs)


def timed(play, count, clock=time.process_time):
    start = clock()
    play(count)
    return clock() - start


def count_for(play, seconds):
    """How many rounds take about that long, once everything is loaded. What a run costs at any length is left out."""
    play(1)
    count, fixed = 1000, timed(play, 1000)
    while (spent := timed(play, count := 4 * count) - fixed) < seconds / 8:
        pass
    return round(count * seconds / spent)


def side_by_side(sides, counts, repeats, clock=time.process_time):
    """Each side's median rate, and their ratio in words. A shared machine drifts, so the turns are paired."""
    turns = [[n / timed(play, n, clock) for play, n in zip(sides, counts, strict=True)] for _ in range(repeats)]
    ratios = [second / first for first, second in turns]
    ratio = f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"
    return *(statistics.median(side) for side in zip(*turns, strict=True)), ratio


def skt(*words, env=None):
    """Run a command in a new process, and give its seconds by the wall clock and its peak memory in MB."""
    command, start = [sys.executable, "-m", "skullking_tichu", *map(str, words)], time.perf_counter()
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | (env or {}))
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{log.read().decode()}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def median_seconds(given, *words):
    skt(*words)
    return statistics.median(skt(*words)[0] for _ in range(given.repeats))


def speed(given):
    for name in given.row or ROWS:
        row = ROWS[name]
        sides = [open_spiel(row.peer), kernel_alone(row) if given.kernel_only else whole_path(row)]
        counts = [count_for(play, given.seconds) for play in sides]
        theirs, ours, ratio = side_by_side(sides, counts, given.repeats)
        yield (
            f"{name}: {ours:,.0f} rounds per CPU-second over {counts[1]:,} rounds, against {theirs:,.0f} for "
            f"{row.peer}: {ratio}"
        )


def scaling(given):
    for name in given.row or ("skull-king-heuristic", "tichu-heuristic"):
        sides = [whole_path(ROWS[name], jobs) for jobs in (1, 2)]
        count = count_for(sides[0], 2 * given.seconds)
        *_, ratio = side_by_side(sides, [count, count], given.repeats, time.perf_counter)
        yield f"{name}: two jobs give {ratio} what one does, over {count:,} rounds"


def memory(given):
    for game, games in (("skull-king", 100_000), ("tichu", 10_000)):
        skt(game, *SIMULATE, "--games", 1)
        small, large = (skt(game, *SIMULATE, "--games", count, "--jobs", 2)[1] for count in (games, 10 * games))
        yield f"{game}: peak {small:.0f} MB at {games:,} games, {large:.0f} MB at {10 * games:,}"


def start(given):
    for game in GAME_NAMES:
        seconds = median_seconds(given, game, *SIMULATE, "--games", 1000, "--seed", 1)
        yield f"{game}: 1,000 games with a warm cache take {seconds:.1f} s"


def first_compile(given):
    for game in GAME_NAMES:
        with tempfile.TemporaryDirectory() as cache:
            seconds, peak = skt(game, *SIMULATE, "--games", 1, env={"SKT_CACHE_DIR": cache})
        yield f"{game}: a first run, with an empty cache, takes {seconds:.0f} s and {peak:.0f} MB"


def rulings(given):
    for words in ("skull-king trick pirate skull-king mermaid", "tichu combo 5 5 9 9 phoenix"):
        yield f"skt {words}: {median_seconds(given, *words.split()):.2f} s"


def checking(given):
    rng, lines = random.Random(1), ["format: 1", "game: skull-king", "cases:"]
    for case in range(10_000):
        numbers = rng.sample(range(1, 15), 4)
        trick = " ".join(f"G{number}" for number in numbers)
        lines += [
            f"  - id: case-{case}",
            f"    trick: {trick}",
            f"    expect: {{winner: {numbers.index(max(numbers))}}}",
        ]
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "cases.yaml").write_text("\n".join(lines))
        yield f"10,000 one-trick cases: {median_seconds(given, 'check', file):.1f} s"


# A child's peak memory starts at its parent's, so those parts come before this process loads a kernel.
PARTS = {
    part.__name__.replace("_", "-"): part for part in (rulings, checking, first_compile, start, memory, speed, scaling)
}


@click.command(help=__doc__)
@click.option("--part", multiple=True, type=click.Choice(PARTS), help="All, or speed alone with --row.")
@click.option("--row", multiple=True, type=click.Choice(ROWS), help="All, unless given.")
@click.option("--seconds", default=3.0, show_default=True, help="The length of one measurement.")
@click.option("--repeats", default=7, show_default=True)
@click.option("--kernel-only", is_flag=True, help="Leave the tally and the audit out of speed.")
def main(**options):
    given = SimpleNamespace(**options)
    wanted = given.part or (["speed"] if given.row else PARTS)
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    for name in (name for name in PARTS if name in wanted):
        print(f"\n{name}")
        for line in PARTS[name](given):
            print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
