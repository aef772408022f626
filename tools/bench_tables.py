"""Time `simulate --try` beside the playouts that it needs, and measure its memory at ten times the games.

The other side plays the same games and the same choices in the kernel, and keeps no table. The two take turns in one
process, and each figure is the median of the repeats, in CPU time. Memory is the peak of a whole `skt` process.
"""

import statistics
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest.mock import patch

import click
from bench_query import peak, seconds

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.decisions import Collector
from skullking_tichu.simulation import simulate
from skullking_tichu.simulation.settings import make_plan

TRIED = (("skull-king", "bid", 60), ("skull-king", "play", 80), ("tichu", "grand", 30), ("tichu", "exchange", 2))
"""A game, a kind of decision, and about a second's worth of games."""


class PlayedError(Exception):
    """The playouts are over, and making a table of them would begin."""


def playouts_alone(game: str, policy: str, kind: str, games: int) -> None:
    plan = make_plan(game, policy=[policy], seed=1)
    with patch.object(Collector, "keep", lambda *_: None), patch.object(Collector, "gathered", side_effect=PlayedError):
        try:
            engine_for(game).decisions(plan, 0, games, [kind])
        except PlayedError:
            return


def ratio(ours: Callable[[], object], theirs: Callable[[], object], repeats: int) -> str:
    ours(), theirs()  # compile, and load
    ratios = [seconds(ours)[0] / seconds(theirs)[0] for _ in range(repeats)]
    return f"{statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})"


@click.command(help=__doc__)
@click.option("--policy", default="learned")
@click.option("--scale", type=click.IntRange(1), default=3, help="Multiplies the games played.")
@click.option("--repeats", type=click.IntRange(1), default=3)
def main(policy: str, scale: int, repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        settings = {"policy": policy, "seed": 1, "jobs": 1, "out": Path(scratch), "overwrite": True}
        for game, kind, games in TRIED:
            ours = partial(simulate, game, games=games * scale, tries=kind, **settings)
            theirs = partial(playouts_alone, game, policy, kind, games * scale)
            click.echo(f"{game} --try {kind}, to CSV: {ratio(ours, theirs, repeats)} its playouts")
        command = [sys.executable, "-m", "skullking_tichu", "skull-king", "simulate", "--policy", "heuristic"]
        command += ["--moves", "--try", "bid", "--jobs", "1", "--overwrite", "--out", scratch, "--games"]
        small, large = (peak([*command, str(games * scale)]) for games in (200, 2000))
        click.echo(f"--moves --try bid: {large:.0f} MB at {2000 * scale:,} games, and {small:.0f} MB at a tenth")


if __name__ == "__main__":
    main()
