"""Fit the weights of Tichu's `heuristic` player by self-play, and write them into the kernel.

An evolution strategy: a team with the weights nudged one way plays a team with them nudged the other way, on the same
deals from both sides, and the weights move towards the winner. Then three weights are tuned, so that the player
calls and bombs about as often as people do.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from skullking_tichu.core.files import write_atomically
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.players import session_for
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.players.weights import (
    FORMAT,
    TABLES,
    WEIGHTS_FILE,
    Aspect,
    Gift,
    Sign,
    Situation,
    place_of,
)
from skullking_tichu.kernel.tichu.state import GRAND_CALL, TICHU_CALL
from skullking_tichu.tichu import Rules

SEED = 900_001
"""Nothing is measured on this seed."""
NUDGES, DEALS = 100, 48  # in a generation; for a nudge
# Each weight that is tuned afterwards, what it steers per seat and round, and the rate to reach.
TUNED = (
    # People play 0.44 bombs a round. Each step towards that costs points, so this stops part of the way.
    (("follow", "always", "bomb"), lambda rows: rows[:, Column.BOMBS_PLAYED], 0.38 / 4),
    (("calls", "grand", "base"), lambda rows: rows[:, Column.CALL] == GRAND_CALL, 0.078),
    (("calls", "tichu", "base"), lambda rows: rows[:, Column.CALL] == TICHU_CALL, 0.139),
)

# A player's rules of thumb, to start from. The unit is about the cost of one more play.
START = {
    "parts": {
        "dog": {"base": -0.8},
        "single": {"base": -1.2, "holds": 1.2, "height": 0.5, "near_top": 0.8, "caution": 0.5},
        "pair": {"base": -1.1, "holds": 1.0, "height": 0.4, "near_top": 0.5, "caution": 0.6},
        "triple": {"base": -0.9, "holds": 0.8, "height": 0.3, "near_top": 0.3, "caution": 0.8},
        "bomb": {"base": 2.5},
        "straight": {"base": -0.7, "height": 0.6, "length": 0.1, "caution": 0.6},
        "joined_pair": {"base": 0.0},
        "phoenix": {"base": 1.8},
        "dragon": {"base": 1.8},
    },
    "lead": {
        "always": {
            "holds": 0.2,
            "height": -0.5,
            "runs_out": 2,
            "goes_out": 5,
            "lets_opponent_out": -1.5,
            "length": 0.3,
            "lets_partner_out": 0.5,
        },
        "i_called": {"dog": -0.5},
        "partner_called": {"dog": 3, "goes_out": -8, "runs_out": -2},
        "partner_out": {"dog": -0.5},
    },
    "follow": {
        "always": {"any": 0.1, "holds": 1.0, "runs_out": 2, "goes_out": 5},
        "partner_called": {"goes_out": -10, "runs_out": -2},
        "partner_winning": {"any": -0.3, "holds": -1.5, "bomb": -2},
        "partner_winning_high": {"any": -0.5},
        "calling_partner_winning": {"any": -2},
        "calling_opponent_winning": {"any": 0.5, "holds": 0.3},
        "short_opponent_winning": {"any": 0.7, "holds": 0.5},
        "rich_trick": {"holds": 0.4},
        "out_of_turn": {"bomb": -0.5},
    },
    "exchange": {
        "opponent": {
            "height": -2,
            "ace": -2,
            "dragon": -6,
            "phoenix": -6,
            "dog": -0.6,
            "mahjong": -1.5,
            "from_pair": -0.7,
            "from_triple": -1.4,
            "from_straight": -0.7,
            "from_bomb": -4,
            "from_near_bomb": -0.2,
        },
        "calling_opponent": {"dog": 1},
        "partner": {
            "height": 2,
            "ace": 0.5,
            "dragon": 3,
            "phoenix": 3,
            "from_pair": -0.5,
            "from_triple": -1,
            "from_straight": -0.5,
            "from_bomb": -4,
            "from_near_bomb": -0.2,
        },
        "calling_partner": {"height": 1, "dragon": 2, "phoenix": 2, "dog": -2},
        "partner_of_caller": {"height": -2, "ace": -2, "dragon": -5, "phoenix": -5, "dog": 1},
        "partner_of_strong_hand": {"height": -2, "ace": -2, "dragon": -5, "phoenix": -5, "dog": 1},
    },
    "calls": {
        "grand": {
            "base": -2.6,
            "aces": 0.9,
            "kings": 0.2,
            "dragon": 1.4,
            "phoenix": 1.4,
            "bomb": 1.5,
            "worth": 0.2,
            "opponent_called": -0.4,
        },
        "tichu": {
            "base": -1.5,
            "aces": 0.3,
            "dragon": 0.3,
            "phoenix": 0.3,
            "worth": 1,
            "doubt": -0.5,
            "holds": 0.5,
            "opponent_called": -0.8,
            "opponents_ahead": -0.4,
        },
    },
}


def free_weights():
    """The table, row and column of each weight that is fitted, with the size of its nudges."""
    free = {("parts", row, column): 0.1 for row, columns in START["parts"].items() for column in columns}
    for table, own in (("lead", Aspect.DOG), ("follow", Aspect.ANY)):
        last = Situation.LONG_HAND if table == "lead" else Situation.ON_DRAGON
        aspects = [own, *(aspect for aspect in Aspect if Aspect.ANY < aspect < Aspect.DOG)]
        free |= {(table, row.name, column.name): 0.25 for row in Situation if row <= last for column in aspects}
        free |= {(table, "always", column.name): 0.25 for column in Aspect if column > Aspect.DOG}
    free |= {("exchange", row, column.name): 0.35 for row in START["exchange"] for column in Gift}
    free |= {("calls", row, column.name): 0.1 for row in START["calls"] for column in Sign}
    del free["calls", "grand", "HOLDS"], free["calls", "grand", "OPPONENTS_AHEAD"]
    return {tuple(name.lower() for name in key): size for key, size in free.items()}


class SelfPlay:
    def __init__(self, names):
        self.session = session_for(
            Plan(game="tichu", rules=Rules(), policies=("heuristic",) * 4, seed=SEED, single_round=1)
        )
        self.places = []
        for table in TABLES:
            indexes = [index for index, name in enumerate(names) if name[0] == table]
            rows, columns = np.array([place_of(*names[index]) for index in indexes]).T
            self.session.players[table] = 0
            self.places.append((self.session.players[table], rows, columns, np.array(indexes)))

    def play(self, weights, other_weights, first, count):
        """Seats 0 and 2 have `weights`."""
        by_seat = np.array([weights, other_weights] * 2)
        for table, rows, columns, indexes in self.places:
            table[:, rows, columns] = by_seat[:, indexes]
        return self.session.play(first, count)

    def advantage(self, weights, other_weights, first, count):
        """In points a round, with the deals played from both sides."""
        scores = self.play(weights, other_weights, first, count)[:, Column.SCORE]
        scores = scores - self.play(other_weights, weights, first, count)[:, Column.SCORE]
        return (scores[0::4] - scores[1::4]).mean() / 2


def evolve(table, start, sizes, generations):
    """The mean of the weights over the last third of the generations."""
    generator, weights, kept, deal = np.random.default_rng(SEED), start.copy(), [], 0
    for generation in range(generations):
        nudges, results = generator.standard_normal((NUDGES, len(start))), np.zeros(NUDGES)
        for index, nudge in enumerate(nudges * sizes):
            results[index] = table.advantage(weights + nudge, weights - nudge, deal, DEALS)
            deal += DEALS
        pace = 1.2 - generation / generations
        weights += pace * sizes * (results @ nudges) / (results.std() * NUDGES)
        weights += pace * 0.001 * (start - weights)  # a weight that does not matter stays near its start
        if 3 * generation >= 2 * (generations - 1):
            kept.append(weights.copy())
        if generation % 100 == 99:
            print(f"generation {generation + 1}: {table.advantage(weights, start, 0, 10_000):+.1f} points a round")
    return np.mean(kept, axis=0)


def tune(table, names, weights):
    for name, events, wanted in TUNED:
        for halving in range(9):
            rate = events(table.play(weights, weights, 0, 20_000)).mean()
            if halving == 0:
                print(f"{'.'.join(name)}: the rate is {rate:.4f} as fitted; tuning to {wanted:.4f}")
            weights[names.index(name)] += np.sign(wanted - rate) * 2 / 2**halving


def as_json(names, weights):
    """One line for each row."""
    tables = {table: {} for table in TABLES}
    for (table, row, column), weight in zip(names, weights.tolist(), strict=True):
        tables[table].setdefault(row, {})[column] = round(weight, 2)
    blocks = (
        f'  "{table}": {{\n' + ",\n".join(f'    "{row}": {json.dumps(line)}' for row, line in rows.items()) + "\n  }"
        for table, rows in tables.items()
    )
    return f'{{"format": {FORMAT}, "weights": {{\n' + ",\n".join(blocks) + "\n}}\n"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=800)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    free = free_weights()
    names = list(free)
    start = np.array([START[table].get(row, {}).get(column, 0.0) for table, row, column in names], float)
    table = SelfPlay(names)
    weights = evolve(table, start, np.array(list(free.values())), given.generations)
    fitted = weights.copy()
    tune(table, names, weights)
    print(f"tuning is worth {table.advantage(weights, fitted, 0, 50_000):+.1f} points a round")
    write_atomically(given.out, as_json(names, weights))


if __name__ == "__main__":
    main()
