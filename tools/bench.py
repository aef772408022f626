"""Measure the simulator beside OpenSpiel."""

import argparse
import statistics
import time
from dataclasses import dataclass
from importlib import import_module

from skullking_tichu.games import game_named
from skullking_tichu.simulation.plan import Plan

OH_HELL = "oh_hell(players=4,num_tricks_fixed=10)"


@dataclass(frozen=True)
class Row:
    game: str
    policy: str
    round: int
    peer: str
    at_least: int
    aim: int


ROWS = {
    "skull-king-random": Row("skull-king", "random", 10, OH_HELL, 25, 60),
    "skull-king-heuristic": Row("skull-king", "heuristic", 10, OH_HELL, 8, 20),
    "tichu-random": Row("tichu", "random", 1, "dou_dizhu", 3, 10),
    "tichu-heuristic": Row("tichu", "heuristic", 1, "dou_dizhu", 1, 3),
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
    engine = import_module(f"skullking_tichu.simulation.{row.game.replace('-', '')}.engine").ENGINE
    rules = game_named(row.game).catalog.default
    plan = Plan(game=row.game, rules=rules, policies=(row.policy,) * 4, seed=1, single_round=row.round)

    def play(count):
        for first in range(0, count, 2000):
            engine.play(plan, first, min(2000, count - first))

    return play


def whole_path(row):
    from skullking_tichu.simulation import simulate

    return lambda count: simulate(row.game, rounds=count, policy=row.policy, seed=1, jobs=1)


def cpu_seconds(play, count):
    start = time.process_time()
    play(count)
    return time.process_time() - start


def count_for(play, seconds):
    """How many rounds take about that long, once everything is loaded."""
    play(1)
    count = 16
    while (spent := cpu_seconds(play, count)) < seconds / 4:
        count *= 4
    return max(1, round(count * seconds / spent))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--row", action="append", choices=ROWS)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--kernel-only", action="store_true", help="leave out the tally and the audit")
    parser.add_argument("--peer-only", action="store_true")
    given = parser.parse_args()
    for name in given.row or ROWS:
        row = ROWS[name]
        sides = [open_spiel(row.peer)]
        if not given.peer_only:
            sides.append(kernel_alone(row) if given.kernel_only else whole_path(row))
        counts = [count_for(play, given.seconds) for play in sides]
        turns = [
            [n / cpu_seconds(play, n) for play, n in zip(sides, counts, strict=True)] for _ in range(given.repeats)
        ]
        rates = [statistics.median(side) for side in zip(*turns, strict=True)]
        ours = f", ours {rates[1]:,.0f}: {rates[1] / rates[0]:.1f} times" if rates[1:] else ""
        print(f"{name}: OpenSpiel {rates[0]:,.0f} rounds per CPU-second{ours} (at least {row.at_least}, aim {row.aim})")


if __name__ == "__main__":
    main()
