"""Plant the bugs of tests/conformance/engines, and see what a default run of `skt conform` makes of them.

A bug is named if a group is headed by its clause alone, and offered if its clause is one of several in a heading.
A stray group is one whose heading has the clause of no planted bug.
"""

import gc
import multiprocessing
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

from skullking_tichu.conformance.driver import RunPlan, conform
from skullking_tichu.conformance.session import Session
from skullking_tichu.conformance.suite import bundled_cases
from skullking_tichu.games import GAME_NAMES, game_named
from tests.conformance.engines import BUGS, ENGINES, HELD_OUT_BUGS, program
from tests.conformance.programs import InProcess

# A bug changes no case of a run. So each forked run inherits the sound engine's cases, and for each probe its trial
# and the bugs that the engine asked about on the way: no other bug can change that reply.
_exams, _sound = [], {}


class Recording(Session):
    def put(self, probe):
        asked = set()
        with patch.object(ENGINES[self.game.name].Engine, "bug", lambda _, name: bool(asked.add(name))):
            _sound[probe] = super().put(probe), asked
        return _sound[probe][0]


class Planted(Session):
    bugs = ()

    def put(self, probe):
        trial, asked = _sound.get(probe, (None, {*self.bugs}))
        return trial if asked.isdisjoint(self.bugs) else super().put(probe)


def headings(game, hello, bugs):
    with Planted(game_named(game), lambda: InProcess(program(game, *bugs, **hello))) as session:
        session.bugs = bugs
        groups = conform(session, RunPlan(suite_cases=_exams, count=0)).groups
    return [([each.id for each in (group.clause, *group.rivals) if each], len(group.case_runs)) for group in groups]


def mixed(bugs, shuffles):
    """Each shuffle deals the bugs out to engines with two and three in turn."""
    for shuffle in range(shuffles):
        left, size = Random(shuffle).sample(bugs, len(bugs)), 2
        while len(left) >= size:
            yield left[:size]
            left, size = left[size:], 5 - size


def verdict(clauses, groups):
    matching = [ids for ids, _ in groups if {*ids} & {*clauses.split()}]
    return "not named" if not matching else "named" if any(len(ids) == 1 for ids in matching) else "offered"


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--game", "games", multiple=True, type=click.Choice(GAME_NAMES), default=GAME_NAMES)
@click.option("--seed", default=0)
@click.option("--playthrough", is_flag=True, help="An engine that only plays from a deal, and tells only the scores.")
@click.option("--held-out", is_flag=True, help="The bugs that the grouping was not developed on.")
@click.option("--mix", default=0, metavar="N", help="Plant two or three bugs at once, using each bug N times.")
def main(names, games, seed, playthrough, held_out, mix):
    hello, counts = {"answers": {"playthrough": ["scores"]}} if playthrough else {}, Counter()
    for game in games:
        with Recording(game_named(game), partial(InProcess, program(game, **hello))) as session:
            sound = conform(session, RunPlan(suite_cases=bundled_cases(game_named(game)), seed=seed))
        if sound.groups:
            raise click.ClickException(f"With no bug, the {game} engine fails: {sound.groups[0].case_runs[0].finding}")
        _exams[:] = [case_run.suite_case for case_run in sound.case_runs]
        gc.freeze()  # or each fork would copy all that it inherits
        clauses = (HELD_OUT_BUGS if held_out else BUGS)[game]
        chosen = [bug for bug in clauses if bug in names or not names]
        engines = list(mixed(chosen, mix)) if mix else [[bug] for bug in chosen]
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            for bugs, groups in zip(engines, pool.imap(partial(headings, game, hello), engines), strict=True):
                verdicts = [verdict(clauses[bug], groups) for bug in bugs]
                strays = sum({*ids}.isdisjoint(" ".join(map(clauses.get, bugs)).split()) for ids, _ in groups)
                counts.update(verdicts, engines=1, bugs=len(bugs), groups=len(groups), strays=strays)
                counts.update(exact=int("not named" not in verdicts and not strays), passed=int(not groups))
                click.echo(", ".join(f"{bug}: {word}" for bug, word in zip(bugs, verdicts, strict=True)))
                click.echo("    " + ", ".join(f"{' or '.join(ids) or 'no clause'} ({cases})" for ids, cases in groups))
    click.echo(
        f"{counts['bugs']} bugs: {counts['named']} named, {counts['offered']} offered, {counts['not named']} neither. "
        f"{counts['groups']} groups: {counts['strays']} stray. "
        f"{counts['engines']} engines: {counts['exact']} with every bug and no stray group, {counts['passed']} passed."
    )


if __name__ == "__main__":
    main()
