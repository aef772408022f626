"""What a suite of scenarios leaves untested."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Choice, Option
from skullking_tichu.core.results import Status
from skullking_tichu.scenarios.model import Case
from skullking_tichu.scenarios.running import run_case


def gaps(game: AnyGame, cases: Sequence[Case]) -> Iterator[str]:
    """Each clause that no case cites, each option value that no case depends on, and each preset never used."""
    cases = [case for case in cases if case.game is game]
    cited = {clause for case in cases for clause in case.cites}
    yield from (f"clause {clause.id}" for clause in game.rulebook if clause not in cited)
    for option in game.catalog.options:
        for choice in option.choices:
            if not any(_depends_on(case, option, choice) for case in cases):
                yield f"option {option.name}={choice.word}"
    used = {case.rules for case in cases}
    yield from (f"preset {preset.name}" for preset in game.catalog.presets if preset.rules not in used)


def _depends_on(case: Case, option: Option, choice: Choice) -> bool:
    """Running under a value proves nothing unless the case would stop holding under another."""
    if getattr(case.rules, option.field) != choice.value:
        return False
    alternatives = replace(case.game.catalog, options=(option,)).alternatives(case.rules)
    return any(not _holds(replace(case, rules=rules, cites=())) for _option, _choice, rules in alternatives)


def _holds(case: Case) -> bool:
    try:
        return run_case(case).status is Status.PASSED
    except SktError:
        return False
