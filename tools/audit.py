"""Replay the kernels' games on the specification, over every option, table size and player."""

import gc
import random
from collections import Counter
from contextlib import suppress

import click
from joblib import Parallel, delayed

from skullking_tichu.core.errors import SktError
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import DisagreementError, Plan
from skullking_tichu.games import GAME_NAMES, game_named
from skullking_tichu.players.registry import REGISTRY

USUAL_TRICKS = {"skull-king": 1_000_000, "tichu": 550_000}
BATCH = 10_000  # tricks


def some_rules(game, rng):
    """A preset, as it is or with each option changed at random."""
    catalog = game.catalog
    settings = {"preset": rng.choice(catalog.presets).name}
    boldness = rng.choice((0, 0.3, 1, 1))
    for option in (each for each in catalog.options if each.name != "expansion"):  # the kernel does not play it
        changed = settings | {option.name: rng.choice(option.choices).word}
        with suppress(SktError):  # the box lacks that card
            if rng.random() < boldness and catalog.read(changed):
                settings = changed
    if "schedule" in catalog.option_by_name and rng.random() < 0.1:
        settings["schedule"] = [rng.randint(1, 37) for _ in range(3)]
    return catalog.read(settings)


def some_plan(game, rng):
    """Any table that the kernel plays. Slow players come seldom, as they do in a run's own audit."""
    engine, names = engine_for(game.name), [name for name, entry in REGISTRY.items() if entry.compiled]
    while True:
        policies = rng.choices(names, [engine.audit_stride(name) ** 0.5 for name in names], k=rng.randint(2, 8))
        plan = Plan(game=game.name, rules=some_rules(game, rng), policies=tuple(policies), seed=rng.getrandbits(62))
        with suppress(SktError):
            game.start(plan.rules, plan.players)
            if engine.supports(plan) and not any(engine.refusal(plan, name) for name in policies):
                return plan


def audit_batch(name, seed, tricks):
    """Counts of what was confirmed, and the clauses and option values that were met."""
    gc.freeze()  # or each collection walks through all of Numba's objects
    game, rng, counts, met = game_named(name), random.Random(seed), Counter(), set()
    while counts["tricks"] < tricks:
        plan = some_plan(game, rng)
        try:
            audit = engine_for(name).audit(plan, 0)
        except DisagreementError as error:
            raise click.ClickException(f"Game 0 of {plan}: {error}") from None
        counts.update(games=1, rounds=audit.rounds, tricks=audit.tricks, steps=len(audit.transcript.entries))
        met |= {clause.id for clause in audit.clauses}
        met |= {f"{option.name}={option.word_in(plan.rules)}" for option in game.catalog.options}
    return counts, met


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(GAME_NAMES))
@click.option("--tricks", type=int, help="Stop after at least this many.")
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", default=-1, help="Worker processes.  [default: one for each core]")
def main(games, tricks, seed, jobs):
    for game in map(game_named, games or GAME_NAMES):
        wanted, total, met = tricks or USUAL_TRICKS[game.name], Counter(), set()
        batches = (
            delayed(audit_batch)(game.name, f"{seed} {done}", min(BATCH, wanted - done))
            for done in range(0, wanted, BATCH)
        )
        for counts, more in Parallel(jobs, return_as="generator")(batches):
            total, met = total + counts, met | more
        values = [f"{option.name}={choice.word}" for option in game.catalog.options for choice in option.choices]
        click.echo(f"{game.title}: no disagreement in " + ", ".join(f"{n:,} {what}" for what, n in total.items()))
        click.echo("  Option values not played: " + " ".join(value for value in values if value not in met))
        click.echo("  Clauses not fired: " + " ".join(clause.id for clause in game.rulebook if clause.id not in met))


if __name__ == "__main__":
    main()
