"""Test a program: the scenarios, then generated cases; find the causes of what fails, and the closest rules."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any

from skullking_tichu.checking.files import Selection
from skullking_tichu.conformance.adapting import adapt_probe, why_unsupported
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.causes import Cause, Evidence, clauses_tested, group_by_cause, shrink_failures
from skullking_tichu.conformance.closest import ClosestRules, RulesSearch
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.generator import generate, variations
from skullking_tichu.conformance.habits import LEGAL_ONLY
from skullking_tichu.conformance.protocol import PLAYTHROUGH, Probe
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.saving import FAILING
from skullking_tichu.conformance.session import ProbeResult, ProgramFailedError, Session
from skullking_tichu.conformance.suite import SuiteCase
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json

DEFAULT_COUNT = 1000
DEFAULT_COUNT_OF_WHOLE_ROUNDS = 300
SEVERAL = 5
SECONDS_TO_SHRINK = 60.0
GENERATED = "generated"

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
    known: Mapping[str, Status] = field(default_factory=dict)


@dataclass(slots=True)
class CaseRun:
    """How the program did on a case. `worst` is the probe that decides its status, and `smallest` that one shrunk."""

    suite_case: SuiteCase
    trials: tuple[ProbeResult, ...]
    finding: Mismatch | None
    worst: ProbeResult | None = None
    smallest: ProbeResult | None = None

    @property
    def status(self) -> Status:
        return self.finding.status if self.finding else Status.PASSED

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return distinct(clause for trial in self.trials for clause in trial.clauses)


@dataclass(frozen=True, slots=True)
class FailureGroup:
    """The failing cases of one cause, best example first. `option` is one under which most of them would pass."""

    clause: Clause | None
    status: Status
    case_runs: tuple[CaseRun, ...]
    rivals: tuple[Clause, ...] = ()
    option: str | None = None


@dataclass(slots=True)
class Results:
    """`faults` are about the program as a whole, and no known-failures file excuses them.

    `reached` counts the cases that tested each clause that the program can answer for. `tested` are its main rules.
    """

    capabilities: Capabilities | None = None
    tested: Any = None
    case_runs: list[CaseRun] = field(default_factory=list)
    faults: dict[str, Mismatch] = field(default_factory=dict)
    failing: list[CaseRun] = field(default_factory=list)
    groups: list[FailureGroup] = field(default_factory=list)
    closest: ClosestRules | None = None
    reached: Counter[Clause] = field(default_factory=Counter)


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
    results, evidence = Results(session.capabilities, chosen or session.capabilities.bases[0][1]), Evidence()
    for suite_case in _all_cases(session.capabilities, plan, chosen, results.reached):
        if session.given_up:
            stopped = Text("The remaining cases were not run. ", "남은 사례는 실행하지 않았습니다. ")
            results.faults["remaining-cases"] = Mismatch(Status.ERROR, stopped + session.given_up)
            break
        if _is_selected(suite_case, plan.selection):
            results.case_runs.append(case_run := _run_case(session, suite_case))
            asked = [trial for trial in case_run.trials if trial.status is not Status.UNSUPPORTED]
            results.reached.update({clause for trial in asked for clause in clauses_tested(trial.probe)})
            for trial in asked:
                evidence.add(trial)
    results.faults |= _capability_faults(results.case_runs)
    results.failing = [
        each
        for each in results.case_runs
        if each.status in FAILING and plan.known.get(each.suite_case.id) != each.status
    ]
    if results.failing:
        _diagnose(session, evidence, results)
    return results


def generated_cases(capabilities: Capabilities, seed: int, count: int, rules: Any = None) -> Iterator[SuiteCase]:
    return map(_generated, generate(capabilities, seed, count, rules))


def _generated(probe: Probe) -> SuiteCase:
    return SuiteCase(f"{GENERATED}-{probe.ask}-{probe.fingerprint()}", (probe,), source=GENERATED)


def _all_cases(capabilities: Capabilities, plan: RunPlan, rules: Any, reached: Counter[Clause]) -> Iterator[SuiteCase]:
    """The scenarios, the generated cases, and last more of any scenario whose clauses `reached` shows to be rare."""
    scenarios = [
        replace(suite_case, probes=tuple(adapt_probe(each, capabilities) for each in suite_case.probes))
        for suite_case in plan.suite_cases
    ]
    yield from scenarios
    whole_rounds_only = {*capabilities.answers} <= {"start", PLAYTHROUGH}
    usual = DEFAULT_COUNT_OF_WHOLE_ROUNDS if whole_rounds_only else DEFAULT_COUNT
    if plan.count == 0:
        return
    ids = set()
    for suite_case in generated_cases(capabilities, plan.seed, plan.count or usual, rules):
        ids.add(suite_case.id)
        yield suite_case
    for probe in (probe for suite_case in scenarios for probe in suite_case.probes if not plan.selection):
        reached.update(dict.fromkeys(wanted := _answerable(capabilities, probe), 0))
        others = variations(capabilities, plan.seed, probe) if not capabilities.lacks(probe) else iter(())
        while (rare := {each for each in wanted if reached[each] < SEVERAL}) and (other := next(others, None)):
            if rare.intersection(clauses_tested(other)) and (suite_case := _generated(other)).id not in ids:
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


def _diagnose(session: Session, evidence: Evidence, results: Results) -> None:
    deadline = time.monotonic() + SECONDS_TO_SHRINK
    failed = [case_run.worst for case_run in results.failing if case_run.worst]
    smaller = shrink_failures(session, evidence, failed, lambda: bool(session.given_up) or time.monotonic() > deadline)
    for case_run, smallest in zip(results.failing, smaller, strict=True):
        case_run.smallest = smallest
    found = group_by_cause(evidence, failed, smaller)
    passed = [trial for case_run in results.case_runs for trial in case_run.trials if trial.finding is None]
    results.closest = closest = RulesSearch(session.capabilities, results.tested, passed, failed, found).closest()
    groups = _grouped(results.failing, closest.causes if closest else found, closest.by_option if closest else {})
    results.groups = sorted(groups, key=lambda group: (FAILING.index(group.status), -len(group.case_runs)))


def _grouped(
    failing: Sequence[CaseRun], found: Sequence[Cause], by_option: Mapping[str, Sequence[int]]
) -> Iterator[FailureGroup]:
    """The wrong answers that one option explains are one group, however many clauses they break."""
    option_of = {at: option for option, places in by_option.items() for at in places}
    joined = defaultdict(list)
    for at, cause in enumerate(found):
        if cause.members:
            joined[option_of.get(at), (cause.clause and option_of.get(at)) or at].append(cause)
    for (option, _), alike in joined.items():
        main, *others = sorted(alike, key=lambda cause: -len(cause.members))
        case_runs = tuple(failing[at] for cause in (main, *others) for at in cause.members)
        yield FailureGroup(main.clause, case_runs[0].status, case_runs, main.rivals, option)
