"""Train a game's `learned` player to win, on one thread, and write its weights into the kernel.

Stop it at any time: the same command goes on from the last checkpoint. Delete the folder to start afresh.
"""

from dataclasses import replace
from pathlib import Path

import click
from training import skull_king, tichu
from training.ppo import train

RECIPES = {"skull-king": skull_king.RECIPE, "tichu": tichu.RECIPE}


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(RECIPES)))
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="For checkpoints.  [default: build/training/GAME]",
)
@click.option("--steps", type=click.IntRange(1), help="Train for this many steps, in place of the recipe's number.")
@click.option("--from-scratch", is_flag=True, help="Start from random weights, not from tools/training/start.")
def main(game: str, folder: Path | None, steps: int | None, from_scratch: bool) -> None:
    recipe = replace(RECIPES[game], steps=steps or RECIPES[game].steps)
    for line in train(recipe, folder or Path("build/training") / game, from_scratch):
        click.echo(line)


if __name__ == "__main__":
    main()
