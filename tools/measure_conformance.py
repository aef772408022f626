"""Plant each bug of tests/conformance/engines alone, and see what a default run of `skt conform` makes of it.

A bug is caught if a case fails, and named if the run then gives exactly one group, under the clause that was broken.
"""

import gc
import multiprocessing
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

from skullking_tichu.conformance.driver import RunPlan, conform
from skullking_tichu.conformance.session import Session
from skullking_tichu.conformance.suite import bundled_cases
from skullking_tichu.games import GAME_NAMES, game_named
from tests.conformance.engines import BUGS, ENGINES, program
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
    bug = None

    def put(self, probe):
        trial, asked = _sound.get(probe, (None, {self.bug}))
        return super().put(probe) if self.bug in asked else trial


def blamed(game, hello, bug):
    with Planted(game_named(game), lambda: InProcess(program(game, bug, **hello))) as session:
        session.bug = bug
        groups = conform(session, RunPlan(suite_cases=_exams, count=0)).groups
    return [(group.clause.id if group.clause else group.status.value, len(group.case_runs)) for group in groups]


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--game", "games", multiple=True, type=click.Choice(GAME_NAMES), default=GAME_NAMES)
@click.option("--seed", default=0)
@click.option("--playthrough", is_flag=True, help="An engine that only plays from a deal, and tells only the scores.")
def main(names, games, seed, playthrough):
    hello = {"answers": {"playthrough": ["scores"]}} if playthrough else {}
    planted = caught = named = 0
    for game in games:
        with Recording(game_named(game), partial(InProcess, program(game, **hello))) as session:
            sound = conform(session, RunPlan(suite_cases=bundled_cases(game_named(game)), seed=seed))
        if sound.groups:
            raise click.ClickException(f"With no bug, the {game} engine fails: {sound.groups[0].case_runs[0].finding}")
        _exams[:] = [case_run.suite_case for case_run in sound.case_runs]
        gc.freeze()  # or each fork would copy all that it inherits
        bugs = [bug for bug in BUGS[game] if bug in names or not names]
        with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
            for bug, groups in zip(bugs, pool.imap(partial(blamed, game, hello), bugs), strict=True):
                is_named = len(groups) == 1 and groups[0][0] in BUGS[game][bug].split()
                planted, caught, named = planted + 1, caught + bool(groups), named + is_named
                verdict = "named" if is_named else "caught" if groups else "MISSED"
                click.echo(f"{verdict:7}{bug}: " + ", ".join(f"{clause} ({cases})" for clause, cases in groups))
    click.echo(f"{planted} bugs: {caught} caught, {named} in one group with the right clause.")


if __name__ == "__main__":
    main()
