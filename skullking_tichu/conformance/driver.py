"""Test a program: the scenarios, then generated cases; find the causes of what fails, and the closest rules."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from skullking_tichu.checking.files import Selection
from skullking_tichu.conformance.adapting import adapt_probe, why_unsupported
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.causes import find_causes
from skullking_tichu.conformance.closest import RulesSearch
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import LEGAL_ONLY
from skullking_tichu.conformance.generator import generate, steered_rounds, variations
from skullking_tichu.conformance.known import KnownFailures
from skullking_tichu.conformance.protocol import PLAYTHROUGH, Probe
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.results import FAILING, CaseRun, Results
from skullking_tichu.conformance.session import ProbeResult, ProgramFailedError, Session
from skullking_tichu.conformance.suite import SuiteCase, adapted_case, generated_case
from skullking_tichu.conformance.suspects import clauses_tested
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json

DEFAULT_COUNT = 1000
DEFAULT_COUNT_OF_WHOLE_ROUNDS = 200
SEVERAL = 5
SECONDS_TO_SHRINK = 60.0

_WORST_FIRST = (Status.TIMEOUT, Status.ERROR, Status.FAILED, Status.PASSED, Status.UNSUPPORTED)
_CANNOT_BE_ASKED = Text("The protocol cannot ask this.", "프로토콜로 물을 수 없는 사례입니다.")


@dataclass(frozen=True, slots=True, kw_only=True)
class RunPlan:
    """`settings` are the preset and options that the user chose. A `count` of None suits the program."""

    suite_cases: Sequence[SuiteCase] = ()
    count: int | None = None
    seed: int = 0
    settings: Mapping[str, Json] = field(default_factory=dict)
    selection: Selection = field(default_factory=Selection)
    known: KnownFailures = field(default_factory=KnownFailures)


def conform(session: Session, plan: RunPlan) -> Results:
    """Raises `SktError` if the program cannot be started."""
    catalog = session.game.catalog
    chosen = catalog.read(plan.settings) if plan.settings else None
    try:
        session.greet(chosen or catalog.default)
    except ProgramFailedError as breakdown:
        return Results(faults={"hello": Mismatch(breakdown.status, breakdown.reason)})
    if chosen and session.capabilities.preset_for(chosen) is None:
        session.capabilities, chosen = session.capabilities.playing_by(plan.settings), None
    results = Results(session.capabilities, chosen or session.capabilities.bases[0][1])
    for suite_case in _all_cases(session.capabilities, plan, chosen, results):
        if session.given_up:
            stopped = Text("The remaining cases were not run. ", "남은 사례는 실행하지 않았습니다. ")
            results.faults["remaining-cases"] = Mismatch(Status.ERROR, stopped + session.given_up)
            break
        if _is_selected(suite_case, plan.selection):
            results.case_runs.append(case_run := _run_case(session, suite_case))
            asked = [trial for trial in case_run.trials if trial.status is not Status.UNSUPPORTED]
            results.reached.update({clause for trial in asked for clause in clauses_tested(trial.probe)})
    results.faults |= _capability_faults(results.case_runs)
    results.rechecked = plan.known.recheck(session)
    plan.known.excuse_cases(results)
    if results.failing:
        _diagnose(session, plan.known, results)
    return results


def _all_cases(capabilities: Capabilities, plan: RunPlan, rules: Any, results: Results) -> Iterator[SuiteCase]:
    """The scenarios, steered rounds, the seed's cases, and last more of any scenario whose clauses are still rare."""
    scenarios = [adapted_case(each, capabilities) for each in plan.suite_cases]
    results.fixed.append([each for each in scenarios if not all(map(capabilities.lacks, each.probes))])
    yield from scenarios
    if plan.count == 0:
        return
    rounds = steered_rounds(capabilities, rules) if any(each.is_bundled for each in scenarios) else ()
    steered = {each.id: each for each in map(generated_case, rounds)}
    results.fixed += [list(steered.values())] * bool(steered)
    yield from steered.values()
    usual = DEFAULT_COUNT_OF_WHOLE_ROUNDS if {*capabilities.answers} <= {"start", PLAYTHROUGH} else DEFAULT_COUNT
    ids, reached = {*steered}, results.reached
    for suite_case in map(generated_case, generate(capabilities, plan.seed, plan.count or usual, rules)):
        if suite_case.id not in ids:
            ids.add(suite_case.id)
            yield suite_case
    for probe in (probe for suite_case in scenarios for probe in suite_case.probes if not plan.selection):
        reached.update(dict.fromkeys(wanted := _answerable(capabilities, probe), 0))
        others = variations(capabilities, plan.seed, probe) if not capabilities.lacks(probe) else iter(())
        while (rare := {each for each in wanted if reached[each] < SEVERAL}) and (other := next(others, None)):
            if rare.intersection(clauses_tested(other)) and (suite_case := generated_case(other)).id not in ids:
                ids.add(suite_case.id)
                yield suite_case


def _answerable(capabilities: Capabilities, probe: Probe) -> set[Clause]:
    """The clauses of a scenario that the program could be tested on, by this request or by a round from the deal."""
    from_a_deal = next((ask for ask in ("start", PLAYTHROUGH) if ask in capabilities.answers), None)
    if from_a_deal and not probe.is_question and probe.ask not in capabilities.answers:
        habits = capabilities.declared_habits | ({LEGAL_ONLY} if from_a_deal == PLAYTHROUGH else set())
        capabilities = replace(
            capabilities, answers={probe.ask: capabilities.answers[from_a_deal]}, declared_habits=habits
        )
        probe = adapt_probe(probe, capabilities)
    is_asked = not (capabilities.lacks(probe, at_any_table=True) or why_unsupported(capabilities, probe))
    return {*clauses_tested(probe)} if is_asked else set()


def _is_selected(suite_case: SuiteCase, selection: Selection) -> bool:
    fired = (clause for probe in suite_case.probes for clause in outcome_of(probe).clauses)
    return selection.admits_label(suite_case.id, suite_case.source) and selection.admits_clauses(
        chain(suite_case.cites, fired)
    )


def _run_case(session: Session, suite_case: SuiteCase) -> CaseRun:
    trials: list[ProbeResult] = []
    for probe in suite_case.probes:
        trials.append(session.put(probe))
        if trials[-1].status in (Status.ERROR, Status.TIMEOUT):
            break
    if not trials:
        return CaseRun(suite_case, (), Mismatch(Status.UNSUPPORTED, _CANNOT_BE_ASKED))
    worst = min(trials, key=lambda trial: _WORST_FIRST.index(trial.status))
    if worst.status is Status.PASSED:
        worst = next((trial for trial in trials if trial.finding), worst)  # a case asked in part has not passed
    return CaseRun(suite_case, tuple(trials), worst.finding, worst)


def _capability_faults(case_runs: Iterable[CaseRun]) -> dict[str, Mismatch]:
    """A program may decline odd cases, but not every case of a request that it declared."""
    statuses = defaultdict(list)
    for trial in (trial for case_run in case_runs for trial in case_run.trials):
        if trial.reply is not None:
            statuses[trial.probe.ask].append(trial.status)
    return {
        f"declared-{ask}": Mismatch(
            Status.ERROR,
            Text(
                f"The program declares '{ask}', but answers none of it.",
                f"'{ask}' 요청을 선언하고도 하나도 답하지 않았습니다.",
            ),
        )
        for ask, seen in statuses.items()
        if set(seen) == {Status.UNSUPPORTED}
    }


def _diagnose(session: Session, known: KnownFailures, results: Results) -> None:
    deadline = time.monotonic() + SECONDS_TO_SHRINK
    trials = [trial for case_run in results.case_runs for trial in case_run.trials]
    found = find_causes(session, trials, results.failing, lambda: bool(session.given_up) or time.monotonic() > deadline)
    groups = [left for group in found if (left := known.excuse_group(results, group))]
    passed = [trial for trial in trials if trial.finding is None]
    results.closest, groups = RulesSearch(session.capabilities, results.tested, passed, groups).closest()
    results.groups = sorted(groups, key=lambda group: (FAILING.index(group.status), -len(group.case_runs)))
