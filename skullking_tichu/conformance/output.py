"""A run's results in the shapes that people, CI and scenario files take."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from skullking_tichu.checking.output import failure_text
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.driver import SEVERAL, CaseRun, FailureGroup, Results
from skullking_tichu.conformance.saving import FAILING, case_of, from_the_last_lead, position_lines
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.results import CaseResult, Failure, Status
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.values import Json
from skullking_tichu.scenarios.saving import CaseData

_UNEXPECTED_PASS = Text(
    "This case passes, but is listed as a known failure. Take it off the list.",
    "알려진 실패로 적혀 있지만 통과했습니다. 목록에서 지우세요.",
)
_MOST_IDS_SHOWN = 3
_MOST_LEFT_SHOWN = 4
_MOST_UNSHRUNK_SAVED = 10


def case_results(
    results: Results, game: str, known: Mapping[str, Status], *, whole_lists: bool
) -> Iterator[tuple[CaseResult, bool]]:
    """Each case, and whether one of the groups tells of it."""
    groups = {case_run.suite_case.id: group for group in results.groups for case_run in group.case_runs}
    for case_run in results.case_runs:
        suite_case, status, group = case_run.suite_case, case_run.status, groups.get(case_run.suite_case.id)
        failures = tuple(_failures(case_run, group.clause if group else None, whole_lists))
        if suite_case.id in known and status is Status.PASSED:
            status, failures = Status.FAILED, (Failure(suite_case.place, _UNEXPECTED_PASS),)
        elif known.get(suite_case.id) is status:
            status = Status.KNOWN_FAILURE
        result = CaseResult(
            suite_case.id,
            game,
            status,
            suite_case.place,
            suite_case.title,
            suite_case.source,
            case_run.clauses,
            failures,
        )
        yield result, group is not None
    for name, fault in results.faults.items():
        yield CaseResult(name, game, fault.status, failures=(Failure(None, fault.message),)), False


def _failures(case_run: CaseRun, blamed: Clause | None, whole_lists: bool) -> Iterator[Failure]:
    """A scenario is shown as it stands and then shrunk. Of a generated case, only the shrunk one is of use."""
    place = case_run.suite_case.place
    if case_run.finding and case_run.status not in FAILING:
        yield Failure(place, case_run.finding.message)
    elif case_run.finding and case_run.worst:
        smallest = case_run.smallest or case_run.worst
        if place and smallest is not case_run.worst:
            yield failure_of(case_run.worst, blamed, place, whole_lists=whole_lists)
        yield failure_of(smallest, blamed, place if smallest is case_run.worst else None, whole_lists=whole_lists)


def failure_of(
    trial: ProbeResult, blamed: Clause | None, place: Place | None = None, *, whole_lists: bool = False
) -> Failure:
    """For two lists of plays, the message has the missing and the extra ones."""
    found = trial.fault
    position = tuple(map(as_text, position_lines(from_the_last_lead(trial.probe, found))))
    answers = (found.expected, found.actual) if whole_lists or not (found.missing or found.extra) else (None, None)
    return Failure(place, found.message, position, *answers, (blamed,) if blamed else found.clauses[:1])


def examples(group: FailureGroup) -> list[ProbeResult]:
    """The group's distinct shrunk positions, best first; or its first few as they are, if none was shrunk."""
    trials = [case_run.smallest for case_run in group.case_runs if case_run.smallest]
    trials = trials or [case_run.worst for case_run in group.case_runs[:_MOST_UNSHRUNK_SAVED] if case_run.worst]
    return list({trial.probe.fingerprint(): trial for trial in trials}.values())


def saved_cases(results: Results) -> list[CaseData]:
    cases = {}
    for group in results.groups:
        for trial in examples(group):
            case_id = f"{group.clause.id if group.clause else group.status.value}-{trial.probe.fingerprint()}"
            finding = replace(trial.fault, clauses=(group.clause,) if group.clause else ())
            cases[case_id] = case_of(trial.probe, finding, case_id, _title(finding))
    return list(cases.values())


def group_lines(group: FailureGroup, language: Language, word: Callable[[Status], Text]) -> Iterator[Text]:
    count = len(group.case_runs)
    heading = word(group.status) + as_text(f" {group.clause.id}" if group.clause else "")
    yield heading + Text(f": {count} {'case' if count == 1 else 'cases'}", f": 사례 {count}개")
    yield as_text(failure_text(failure_of(examples(group)[0], group.clause), language))
    if group.rivals:
        yield Text("  or else:  ", "  또는:     ") + as_text(", ".join(clause.id for clause in group.rivals))
    if group.option:
        yield Text("  option:   ", "  옵션:     ") + as_text(group.option)
    ids = [
        case_run.suite_case.id
        for case_run in sorted(group.case_runs, key=lambda case_run: case_run.suite_case.place is None)
    ]
    listed = ", ".join(ids[:_MOST_IDS_SHOWN]) + (", ..." if count > _MOST_IDS_SHOWN else "")
    yield Text(f"  cases:    {listed}\n", f"  사례:     {listed}\n")


def as_json(results: Results, game: AnyGame, others: Iterable[CaseResult], language: Language) -> dict[str, Json]:
    """Each failing case is in one group. Of `others`, which have no cause to share, each makes its own."""
    groups = [_group_as_json(results, group, language) for group in results.groups]
    groups += [
        {**dict.fromkeys(("clause", "request", "expected", "actual")), "status": case.status.value, "cases": [case.id],
         "message": case.failures[0].message.say(language)}
        for case in others if case.status in FAILING
    ]  # fmt: skip
    closest: Json = None
    explanations: list[Json] = []
    if results.closest:
        settings = game.catalog.write(results.closest.rules)
        counts = {"explained": len(results.closest.explained), "failures": len(results.failing)}
        options = {name: word for name, word in settings.items() if name != "preset"}
        closest = {"preset": settings["preset"], "options": options, **counts, "left": unexplained(results)}
        rules = options if options and settings["preset"] == DEFAULT_PRESET else settings
        explanations = [{"rules": rules, **counts, "message": next(closest_sentences(results, game)).say(language)}]
    reached = {clause.id: results.reached[clause] for clause in game.rulebook if clause in results.reached}
    return {
        "program": results.capabilities.name if results.capabilities else "",
        "groups": groups,
        "closest": closest,
        "explanations": explanations,
        "reached": reached,
        "not_reached": [clause for clause, cases in reached.items() if not cases],
        "notes": [note.say(language) for note in add_on_notes(results, game)],
    }


def _group_as_json(results: Results, group: FailureGroup, language: Language) -> Json:
    assert results.capabilities is not None
    example = examples(group)[0]
    return {
        "status": group.status.value,
        "clause": group.clause.id if group.clause else None,
        "or_else": [clause.id for clause in group.rivals],
        "option": group.option,
        "cases": [case_run.suite_case.id for case_run in group.case_runs],
        "request": results.capabilities.request(example.probe),
        "message": example.fault.message.say(language),
        "expected": example.fault.expected,
        "actual": example.fault.actual,
        "missing": list(example.fault.missing),
        "extra": list(example.fault.extra),
    }


def closest_sentences(results: Results, game: AnyGame) -> Iterator[Text]:
    if results.closest is None:
        return
    settings, explained = game.catalog.write(results.closest.rules), len(results.closest.explained)
    flags, failures = _flags(game, results.tested, settings), len(results.failing)
    if explained == failures:
        yield Text(
            f"The program agrees with {flags}: that explains every failure.",
            f"이 프로그램은 {flags} 설정과 일치합니다. 모든 실패가 이것으로 설명됩니다.",
        )
    else:
        left = [f"{name} ({count})" for name, count in unexplained(results).items()]
        listed = ", ".join(left[:_MOST_LEFT_SHOWN]) + ", ..." * (len(left) > _MOST_LEFT_SHOWN)
        yield Text(
            f"The closest rules are {flags}: they explain {explained} of the {failures} failures. Left: {listed}",
            f"가장 가까운 규칙은 {flags}입니다. 실패 {failures}개 중 {explained}개가 설명됩니다. 남는 것: {listed}",
        )
    hello = {"presets": [settings.pop("preset")], **({"rules": settings} if settings else {})}
    said = json.dumps(hello)[1:-1]
    yield Text(f"If you mean to play so, say {said} in 'hello'.", f"의도한 규칙이라면 'hello'에 적으세요: {said}")


def _flags(game: AnyGame, tested: Any, settings: Mapping[str, str]) -> str:
    options = [f"--set {name}={word}" for name, word in settings.items() if name != "preset"]
    is_plain = options and settings["preset"] == DEFAULT_PRESET and tested == game.catalog.default
    return " ".join(options if is_plain else [f"--rules {settings['preset']}", *options])


def unexplained(results: Results) -> Counter[str]:
    """For each group's clause, or kind of error, the cases that fail under the closest rules too."""
    explained, moved = (results.closest.explained, results.closest.moved) if results.closest else ((), {})
    blamed = {case_run.suite_case.id: group.clause for group in results.groups for case_run in group.case_runs}
    left = Counter(
        clause.id if (clause := moved.get(at, blamed[case_run.suite_case.id])) else case_run.status.value
        for at, case_run in enumerate(results.failing)
        if at not in explained
    )
    return Counter(dict(left.most_common()))


def add_on_notes(results: Results, game: AnyGame) -> Iterator[Text]:
    """For a program that is silent on add-on cards, if a group's best example holds one."""
    if results.capabilities is None or results.capabilities.add_ons is not None:
        return
    probes = (examples(group)[0].probe for group in results.groups)
    if not (
        cards := ", ".join(
            sorted({card for each in probes for card in each.cards & dialect_of(game).add_ons(each.rules)})
        )
    ):
        return
    yield Text(
        f"Some failures hold add-on cards ({cards}). To be asked only about those that the program has, "
        "list them in 'hello', or say \"add_ons\": [].",
        f"확장 카드({cards})가 든 실패가 있습니다. 프로그램에 있는 확장 카드만 검사하려면 "
        '\'hello\'의 "add_ons"에 그 카드를 적으세요. 없다면 "add_ons": []입니다.',
    )


def coverage_sentences(results: Results, game: AnyGame) -> Iterator[Text]:
    reached = results.reached
    often, clauses = sum(cases >= SEVERAL for cases in reached.values()), len(game.rulebook.by_id)
    yield Text(
        f"Of {clauses} clauses the program can answer for {len(reached)}; {often} were reached {SEVERAL}+ times.",
        f"조항 {clauses}개 중 답할 수 있는 것은 {len(reached)}개이고, {often}개를 {SEVERAL}번 이상 검사했습니다.",
    )
    for label, wanted in (
        (Text("Reached less often: ", "그보다 적게 검사한 조항: "), True),
        (Text("Not reached: ", "검사하지 못한 조항: "), False),
    ):
        if ids := sorted(clause.id for clause, cases in reached.items() if cases < SEVERAL and bool(cases) is wanted):
            yield label + as_text(", ".join(ids))


def _title(finding: Mismatch) -> str:
    said = f" The program said: {finding.actual}" if finding.status is Status.FAILED else ""
    return " ".join(f"{finding.message.en}{said}".split())[:200]
