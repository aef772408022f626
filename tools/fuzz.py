"""Fuzz our own parsers for a bounded time. Only an `SktError` may come out, and nothing may hang or eat memory."""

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
from tests.fuzz.trials import Hang, Trial, attempt

MOST_MEMORY = 2**30
LONGEST_SHOWN = 700


@click.command(help=__doc__)
@click.argument("targets", nargs=-1, type=click.Choice(list(TARGETS)))
@click.option("--seconds", type=click.FloatRange(min=0, min_open=True), default=60, help="CPU time in all.")
@click.option("--seed", type=int, help="The first input's seed; random unless given.")
@click.option("--replay", type=int, metavar="SEED", help="Try only this input, and show it whole with its traceback.")
def main(targets: tuple[str, ...], seconds: float, seed: int | None, replay: int | None) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    names = targets or tuple(TARGETS)
    with tempfile.TemporaryDirectory(prefix="fuzz-") as scratch:
        if replay is not None:
            faults = sum(_replay(name, replay, Path(scratch)) for name in names)
        else:
            first = random.randrange(10**9) if seed is None else seed
            click.echo(f"Seeds from {first}.")
            faults = sum(_fuzz(name, first, seconds / len(names), Path(scratch)) for name in names)
    sys.exit(1 if faults else 0)


def _replay(name: str, seed: int, folder: Path) -> bool:
    trial = attempt(TARGETS[name], seed, folder)
    click.echo(f"{name}: {trial.given!r}")
    if trial.fault:
        traceback.print_exception(trial.fault)
    return trial.fault is not None


def _fuzz(name: str, first: int, seconds: float, folder: Path) -> int:
    """Show the first input for each line of code that fails, and count the rest."""
    faults: Counter[str] = Counter()
    tried = refused = 0
    deadline = None
    while deadline is None or time.process_time() < deadline:
        trial = attempt(TARGETS[name], first + tried, folder)
        deadline = deadline or time.process_time() + seconds  # the first input waits for the corpus
        if trial.fault:
            place = _place(trial.fault)
            if not faults[place]:
                _show(trial, place, f"python tools/fuzz.py {name} --replay {first + tried}")
            faults[place] += 1
        tried, refused = tried + 1, refused + trial.refused
    click.echo(f"{name}: {tried:,} inputs, {refused / tried:.0%} refused, {faults.total()} faults")
    return faults.total()


def _place(fault: BaseException) -> str:
    frames = traceback.extract_tb(fault.__traceback__)
    ours = [frame for frame in frames if "skullking_tichu" in Path(frame.filename).parts] or frames
    frame = ours[0] if isinstance(fault, Hang) else ours[-1]
    return f"{type(fault).__name__} at {frame.filename}:{frame.lineno}"


def _show(trial: Trial, place: str, command: str) -> None:
    click.echo(f"FAULT {place}: {ascii(str(trial.fault))[:LONGEST_SHOWN]}")
    click.echo(f"  input: {repr(trial.given)[:LONGEST_SHOWN]}\n  again: {command}")


if __name__ == "__main__":
    main()
