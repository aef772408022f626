"""Mutation testing: how many small changes to the rule modules do the scenarios and the game's tests notice?"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import click
from mutation import scope, survivors
from mutation.messages import wording_spans
from mutation.mutants import Mutant, mutants_of

ROOT = Path(__file__).resolve().parents[1]
LEAST_KILLED = 0.95


@click.command()
@click.argument("game", type=click.Choice(list(scope.PACKAGES)), required=False)
@click.argument("modules", nargs=-1)
@click.option("--retry", is_flag=True, help="Try only the survivors of earlier runs.")
@click.option("--no-properties", is_flag=True, help="Leave out the property tests, which take most of the time.")
@click.option("--list", "only_list", is_flag=True, help="Show what is mutated and what is left out, and run nothing.")
def main(game: str | None, modules: tuple[str, ...], retry: bool, no_properties: bool, only_list: bool) -> None:
    """Mutate GAME's rules (both games' if none is given), or only some MODULES, such as tricks or variants.trichu.

    Each mutant meets the scenarios, plain tests and property tests that run its lines. A failure, a crash or an endless
    loop kills it. Wording and declarations are not mutated; --list shows what else is left out. This needs `fork`.

    A survivor that changes a ruling needs a scenario. Paste any other into tools/mutation/GAME.yaml with its reason; it
    still counts as a survivor. The run fails on an unlisted survivor, or if a whole run kills under 95%.
    """
    if game is None:
        runs = [subprocess.run([sys.executable, __file__, each, *sys.argv[1:]]) for each in scope.PACKAGES]
        sys.exit(max(abs(run.returncode) for run in runs))
    with tempfile.TemporaryDirectory(prefix="mutation-") as scratch:
        snapshot = _take_snapshot(Path(scratch).resolve())
        mutants = _make_mutants(snapshot, game, modules, only_list)
        if only_list:
            return
        earlier = survivors.of_last_run(ROOT, game)
        tried = [mutant for mutant in mutants if mutant.key in earlier] if retry else mutants
        if not tried:
            raise click.ClickException("There is no mutant to try.")
        alive, sound = _try(snapshot, game, tried, no_properties)
    elsewhere = earlier - {mutant.key for mutant in mutants} if modules else set()
    survivors.remember(ROOT, game, elsewhere | {mutant.key for mutant in alive})
    sys.exit(0 if _report(game, tried, alive, whole=not (modules or retry)) and sound else 1)


def _take_snapshot(snapshot: Path) -> Path:
    """Work on a copy, so that the tree may be edited meanwhile."""
    for folder in ("skullking_tichu", "scenarios", "tests"):
        shutil.copytree(ROOT / folder, snapshot / folder, ignore=shutil.ignore_patterns("__pycache__"))
    sys.path.insert(0, str(snapshot))
    sys.dont_write_bytecode = False
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = str(snapshot / ".hypothesis")
    return snapshot


def _make_mutants(snapshot: Path, game: str, wanted: tuple[str, ...], verbose: bool) -> list[Mutant]:
    paths = scope.modules(snapshot, game)
    rules = [name for name in paths if scope.why_left_out(name) is None]
    if unknown := set(wanted) - set(rules):
        raise click.UsageError(f"Not a rule module: {', '.join(sorted(unknown))}. Known: {', '.join(rules)}.")
    wording = wording_spans({name: path.read_text(encoding="utf-8") for name, path in paths.items()})
    mutants, worded = [], 0
    for name in wanted or rules:
        found, left_out = mutants_of(name, paths[name], wording[name])
        mutants += found
        worded += left_out
        if verbose:
            click.echo(f"{name}: {len(found)} mutants, and {left_out} of wording left out")
    for name in paths if verbose else ():
        if name not in rules:
            click.echo(f"{name}: left out ({scope.why_left_out(name)})")
    click.echo(f"{game}: {len(mutants)} mutants; {worded} more only change wording and are left out")
    return mutants


def _try(snapshot: Path, game: str, mutants: list[Mutant], no_properties: bool) -> tuple[dict[Mutant, bool], bool]:
    """The survivors, each with whether any check reaches it; and whether all checks pass on the unchanged rules."""
    from mutation.probes import example_probes, property_probes, scenario_probes  # these import the snapshot's package
    from mutation.runner import TracedGame

    package = scope.PACKAGES[game]
    bench = TracedGame(snapshot, package)
    stages = {
        "scenarios": scenario_probes(game),
        "plain tests": example_probes(snapshot, package),
        "properties": property_probes(snapshot, package),
    }
    for stage, source in stages.items():
        if not mutants or (no_properties and stage == "properties"):
            break
        probes, before = bench.prepare(source), len(mutants)
        bench.check_controls(probes, mutants)
        with click.progressbar(mutants, label=f"Trying the {stage}", file=sys.stderr) as queue:
            mutants = [mutant for mutant in queue if not bench.kills(probes, mutant)]
        click.echo(f"The {stage} ({len(probes)} checks) kill {before - len(mutants)} of {before}.")
    for problem in bench.broken:
        click.echo(f"Fails without any mutation, so was not used: {problem}")
    return {mutant: bench.is_reached(mutant) for mutant in mutants}, not bench.broken


def _report(game: str, tried: list[Mutant], alive: dict[Mutant, bool], whole: bool) -> bool:
    listed = survivors.listed(game)
    unlisted = [mutant for mutant in alive if mutant.key not in listed]
    for title, group in (("Listed", [each for each in alive if each.key in listed]), ("Unlisted", unlisted)):
        click.echo(f"\n{title} survivors: {len(group)}")
        for mutant in group:
            click.echo(
                f"{survivors.as_entry(mutant.key)}  # line {mutant.line}{'' if alive[mutant] else ', never run'}"
            )
    for key in sorted(listed - {mutant.key for mutant in alive}) if whole else ():
        click.echo(f"Listed, but killed or gone: {key}")
    totals, left = Counter(mutant.module for mutant in tried), Counter(mutant.module for mutant in alive)
    click.echo("\n" + ", ".join(f"{module} {total - left[module]}/{total}" for module, total in totals.items()))
    killed, times = len(tried) - len(alive), os.times()
    click.echo(f"{game}: killed {killed}/{len(tried)} ({killed / len(tried):.1%}) in {sum(times[:4]):.0f} CPU-seconds")
    return not unlisted and (not whole or killed >= LEAST_KILLED * len(tried))


if __name__ == "__main__":
    main()
