"""Fit how Tichu's hidden hands are guessed during play, and print the rows of `engines/tichu/leanings.py`.

In positions from rounds of `learned`, the Gauss-Newton method moves the leanings until the hands that are guessed
have, for each role, as much of each trait as the real ones, and until their playouts end in the real leads. Traits
alone would flatter the viewer, whose hand is the only one with the strengths that they miss.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple

import click
import numpy as np

from skullking_tichu import tichu
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.engines.tichu.codec import mask_of
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.engines.tichu.leanings import LEANINGS, roles_of
from skullking_tichu.engines.tichu.playouts import TichuPlayouts
from skullking_tichu.engines.winning import Samples
from skullking_tichu.kernel.tichu.players.playouts import SCORES
from skullking_tichu.kernel.tichu.players.trades import traits_of

PLAN = Plan(game="tichu", rules=tichu.Rules(), policies=("learned",) * 4, seed=2**62, single_round=1)
TAKEN = 0.2  # the share of a round's first positions. It falls as fewer cards are hidden.
DAMPING = 0.0005  # holds still what no position tells, such as an Ace more in every hand
WEIGHT_OF_LEADS = 30  # against the traits


class Position(NamedTuple):
    view: tichu.View
    action: tichu.Action
    played: list[int]
    traits: Samples
    lead: float


def positions(rounds: int) -> Iterator[Position]:
    rng = random.Random(0)
    for deal in range(rounds):
        steps = list(ENGINE.audit(PLAN, deal).transcript.replay())
        plays = [each for each in steps if each[0].phase is tichu.Phase.PLAY]
        began, scores = [*map(mask_of, plays[0][0].hands)], np.array(steps[-1][2].state.result.scores)
        for state, move, step in plays:
            if len(state.out) < 2 and rng.random() < TAKEN * (sum(map(len, state.hands)) / 56) ** 2:
                hands = [*map(mask_of, state.hands)]
                played = [whole ^ hand for whole, hand in zip(began, hands, strict=True)]
                view, action = tichu.view(state, move.seat), step.state.history[-1].action
                yield Position(view, action, played, traits(hands, played), float(PLAN.points(scores, move.seat)))


def traits(hands: list[int], played: list[int]) -> Samples:
    return np.array([*map(traits_of, hands, played)], float)


def shortfalls(real: Position, seed: int) -> tuple[Samples, Samples]:
    """What is real less one guess: the traits by role, and the lead by the viewer's and its opponents' roles."""
    playouts = TichuPlayouts(PLAN, real.view, [real.action], Assumptions())
    seat, roles = real.view.seat, roles_of(real.view)
    lead = real.lead - PLAN.points(playouts(seed, 0, 1, [0])[0, 0, SCORES:], seat)
    by_trait = (real.traits - traits(playouts.players["hand"].tolist(), real.played)).T @ roles
    return by_trait.ravel(), np.append(roles[seat], roles[seat ^ 1] + roles[seat ^ 3]) * lead / 100


def spread(gaps: Samples) -> Samples:
    return gaps.T @ gaps / (2 * len(gaps)) + DAMPING * np.eye(gaps.shape[1])


@click.command(help=__doc__)
@click.option("--rounds", default=16_000)
@click.option("--steps", default=4)
def main(rounds: int, steps: int) -> None:
    found = list(positions(rounds))
    for step in range(steps):
        gaps = [shortfalls(each, step * len(found) + index) for index, each in enumerate(found)]
        by_trait, by_lead = map(np.array, zip(*gaps, strict=True))
        slopes = by_lead.T @ by_trait / (2 * len(gaps))
        pull = WEIGHT_OF_LEADS * np.linalg.solve(spread(by_lead), slopes).T
        move = np.linalg.solve(spread(by_trait) + pull @ slopes, by_trait.mean(axis=0) + pull @ by_lead.mean(axis=0))
        for trait, change in zip(LEANINGS, move.reshape(len(LEANINGS), -1), strict=True):
            LEANINGS[trait] = tuple(LEANINGS[trait] + change)
        click.echo(f"Step {step + 1} moved them by {move @ spread(by_trait) @ move:.4f}.", err=True)
    for trait, row in LEANINGS.items():
        label = f'"{trait}":'
        print(f"    {label:21}({', '.join(f'{each:z5.2f}' for each in row)}),")


if __name__ == "__main__":
    main()
