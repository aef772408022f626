"""Fuzz our own parsers for a bounded time. Only an `SktError` may come out, and nothing may hang or eat memory.

Good input is damaged in its structure, its words or its bytes. It comes from the bundled suite, so a seed gives another
input once that changes: keep a finding as an ordinary test.
"""

import random
import resource
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import click

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.fuzz.targets import TARGETS
from tests.fuzz.test_parsers import fuzz

MOST_MEMORY = 2**30


@click.command(help=__doc__)
@click.argument("targets", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option("--seconds", type=click.FloatRange(min=0, min_open=True), default=60, help="CPU time in all.")
@click.option("--seed", type=int, default=lambda: random.randrange(10**9), help="The first seed; random unless given.")
def main(targets: tuple[str, ...], seconds: float, seed: int) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    names = targets or tuple(TARGETS)
    with tempfile.TemporaryDirectory(prefix="fuzz-") as scratch:
        sound = [_is_sound(name, seed, seconds / len(names), Path(scratch)) for name in names]
    sys.exit(0 if all(sound) else 1)


def _is_sound(name: str, seed: int, seconds: float, folder: Path) -> bool:
    outcomes: Counter[str] = Counter()
    deadline = time.process_time() + seconds
    while not outcomes or time.process_time() < deadline:
        try:
            outcomes += fuzz(TARGETS[name], folder, seed)
        except Exception:
            traceback.print_exc()
            click.echo(f"{name}: FAULT. Again: python tools/fuzz.py {name} --seed {seed}")
            return False
        seed += 1
    click.echo(f"{name}: {outcomes.total():,} inputs, {outcomes['refused'] / outcomes.total():.0%} refused")
    return True


if __name__ == "__main__":
    main()
