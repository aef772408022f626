"""Measure what calling Grand Tichu gains by the first eight cards, and the chance at which it breaks even.

Random hands of each kind are put to `advise_call`, which plays the same deals with the call and without it. A parabola
through the kinds' mean gains against their mean chances gives the break-even, and resampling the hands its interval.
"""

import json
import random
from itertools import product

import click
import numpy as np

from skullking_tichu.advice import advise_call
from skullking_tichu.players.registry import USUAL_POLICY
from skullking_tichu.stats.estimates import Estimate, mean
from skullking_tichu.stats.key_figures import GRAND_TICHU_FILE

SEED, DEALS_A_HAND, RESAMPLES = 1, 100, 2000
SPECIALS = {"neither": [], "phoenix": ["phoenix"], "dragon": ["dragon"], "both": ["phoenix", "dragon"]}
ACES = [f"{suit}A" for suit in "GSBR"]
OTHERS = [f"{suit}{rank}" for suit in "GSBR" for rank in (*range(2, 11), *"JQK")] + ["mahjong", "dog"]


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(10), default=80, help="Hands of each kind.")
def main(hands: int) -> None:
    adviser = advise_call("dragon", partial=True, deals=DEALS_A_HAND).policy
    played = {policy: tried(policy, hands) for policy in dict.fromkeys([adviser, USUAL_POLICY])}
    gains = {name: mean(kind[:, 1].sum(), (kind[:, 1] ** 2).sum(), hands) for name, kind in played[adviser].items()}
    stored = {
        "policy": adviser,
        "deals": len(gains) * hands * DEALS_A_HAND,
        "break_evens": {policy: rounded(break_even(np.array([*kinds.values()]))) for policy, kinds in played.items()},
        "gains": {name: rounded(gain) for name, gain in gains.items()},
    }
    for policy, chance in stored["break_evens"].items():
        click.echo("{} breaks even at {value:.1%} ({low:.1%} to {high:.1%})".format(policy, **chance))
    GRAND_TICHU_FILE.write_text(json.dumps(stored).replace("}, ", "},\n") + "\n", encoding="utf-8")


def tried(policy: str, hands: int) -> dict[str, np.ndarray]:
    """By kind, each hand's chance to go out first and its gain. Every policy gets the same hands and deals."""
    rng, kinds = random.Random(SEED), {}
    for aces, (name, specials) in product(range(4), SPECIALS.items()):
        held = (specials + rng.sample(ACES, aces) + rng.sample(OTHERS, 8 - aces - len(specials)) for _ in range(hands))
        advice = [advise_call(hand, deals=DEALS_A_HAND, seed=rng.getrandbits(32), policy=policy) for hand in held]
        kind = kinds[f"{aces}/{name}"] = np.array([(each.first_out.value, each.gain.value) for each in advice])
        click.echo("{} {}/{:8} first out {:.1%}, gain {:+.1f}".format(policy, aces, name, *kind.mean(axis=0)))
    return kinds


def break_even(kinds: np.ndarray) -> Estimate:
    """`kinds` holds a chance and a gain for each hand of each kind."""

    def crossing(sample: np.ndarray) -> float:
        return min(np.roots(np.polyfit(*sample.mean(axis=1).T, 2)), key=lambda root: abs(root - 0.5))

    rng, (count, hands, _) = np.random.default_rng(SEED), kinds.shape
    again = [
        crossing(kinds[np.arange(count)[:, None], rng.integers(0, hands, (count, hands))]) for _ in range(RESAMPLES)
    ]
    return Estimate(crossing(kinds), *np.quantile(again, [0.025, 0.975]), count * hands)


def rounded(estimate: Estimate) -> dict[str, float]:
    return {part: round(number, 4) for part, number in estimate.as_json().items()}


if __name__ == "__main__":
    main()
