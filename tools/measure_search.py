"""Measure `search` against `learned`, in both games. Prints Markdown.

Whole games would need hours of CPU time to show a difference, so most of their luck is taken out. Each round is played
twice from the same totals and deal: with `search` in one side's seats, and with `learned` in all. The difference in
the chance to win after the round is summed over the rounds of the game that `search` plays. Its mean is what `search`
adds to an even share, as far as the model of that chance holds.
"""

import random
import time
from dataclasses import replace

import click
import numpy as np

from skullking_tichu.core.table import Table
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import chance_of, estimate_of
from skullking_tichu.engines.winning import win_chances
from skullking_tichu.games import game_named
from skullking_tichu.players.registry import REGISTRY


def play_round(plan, state, deal, rng):
    table = Table(game := game_named(plan.game), state)
    table.deal(deal)
    while decision := table.pending():
        player = REGISTRY[plan.policies[decision.person]]
        table.act(player.choose(plan, game.view(table.state, decision.seat), decision.choices, rng))
    return table.state


def play_game(plan, index):
    """The searching side's share of the win, its summed gain in the chance to win, and its gain in lead a round."""
    game, sides = game_named(plan.game), plan.lineup.sides
    side = index % len(sides)
    searching = replace(plan, policies=tuple("search" if seat in sides[side] else "learned" for seat in range(4)))
    state, rng, round, gain, lead = game.start(plan.rules, 4), random.Random(f"{plan.seed} {index}"), 0, 0.0, 0.0
    while not game.is_over(state):
        round += 1
        deal = engine_for(plan.game).deal(plan, index, round)
        plain, state = (play_round(each, state, deal, rng) for each in (plan, searching))
        totals = np.array([plain.totals, state.totals])
        chances = win_chances(plan, round, [0] * len(sides), totals, side)
        leads = totals[:, side] - np.delete(totals, side, axis=1).mean(axis=1)
        gain, lead = gain + chances[1] - chances[0], lead + leads[1] - leads[0]
    return chances[1], gain, lead / round


def shown(estimate, form):
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


@click.command(help=__doc__)
@click.option("--game", "names", multiple=True, default=["skull-king", "tichu"], show_default=True)
@click.option("--games", default=200, type=click.IntRange(2), show_default=True)
@click.option("--budget", type=click.IntRange(1), help="Playouts for a decision, if not the default.")
@click.option("--seed", default=2025, type=click.IntRange(0, 2**61), show_default=True)
def main(names, games, budget, seed):
    click.echo("| game | games | won | share added | lead added, in points a round | CPU seconds a game |")
    click.echo("| --- " * 6 + "|")
    for name in names:
        rules = game_named(name).catalog.default
        plan = Plan(game=name, rules=rules, policies=("learned",) * 4, seed=seed, budget=budget)
        play_game(replace(plan, budget=1), 0)  # so that compiling is not timed
        start = time.process_time()
        won, gain, lead = np.array([play_game(plan, index) for index in range(games)]).T
        figures = shown(chance_of(won), ".0%"), shown(estimate_of(gain), "+.1%"), shown(estimate_of(lead), "+.1f")
        click.echo(f"| {name} | {games} | {' | '.join(figures)} | {(time.process_time() - start) / games:.1f} |")


if __name__ == "__main__":
    main()
