"""A run's results in the shapes that people, CI and scenario files take."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from skullking_tichu.checking.output import failure_text
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.driver import SEVERAL
from skullking_tichu.conformance.evidence import traits
from skullking_tichu.conformance.known import KnownCause, KnownFailures
from skullking_tichu.conformance.results import FAILING, CaseRun, FailureGroup, Results
from skullking_tichu.conformance.saving import case_of, from_the_last_lead, position_lines
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.results import CaseResult, Failure, Status
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.values import Json
from skullking_tichu.scenarios.document import one_line
from skullking_tichu.scenarios.saving import CaseData

_UNEXPECTED_PASS = Text(
    "This case passes, but is listed as a known failure. Take it off the list.",
    "알려진 실패로 적혀 있지만 통과했습니다. 목록에서 지우세요.",
)
_MOST_IDS_SHOWN = 3
_MOST_LEFT_SHOWN = 4
_MOST_EXAMPLES_SHOWN = 3


def case_results(
    results: Results, game: str, known: KnownFailures, *, whole_lists: bool
) -> Iterator[tuple[CaseResult, bool]]:
    """Each case, and whether one of the groups tells of it."""
    groups = {case_run.suite_case.id: group for group in results.groups for case_run in group.case_runs}
    for case_run in results.case_runs:
        suite_case, status, group = case_run.suite_case, case_run.status, groups.get(case_run.suite_case.id)
        failures = tuple(_failures(case_run, group.clause if group else None, whole_lists))
        if suite_case.id in known.cases and status is Status.PASSED:
            status, failures = Status.FAILED, (Failure(suite_case.place, _UNEXPECTED_PASS),)
        elif case_run.is_known:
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


def outdated_entries(results: Results, game: str, known: KnownFailures) -> Iterator[CaseResult]:
    """A failed case for each known cause that is mended, or whose example gets another wrong answer."""
    for cause, trial in zip(known.causes, results.rechecked, strict=False):
        if trial.status is Status.PASSED:
            message = Text(
                f"{cause.name} is mended. Remove its entry, or run with --write-known-failures.",
                f"{cause.name}: 고쳐졌습니다. 항목을 지우거나 --write-known-failures로 다시 쓰세요.",
            )
        elif cause.has_changed(trial):
            before, now = (each.error or one_line(each.answer) for each in (cause, KnownCause.shown_by(trial, ())))
            message = Text(
                f"{cause.name} has changed. Its example got {before}, and now gets {now}.",
                f"{cause.name}: 실패가 달라졌습니다. 예시에 대한 답이 전에는 {before}, 지금은 {now}입니다.",
            )
        else:
            continue
        yield CaseResult(
            f"known-{cause.name}", game, Status.FAILED, cause.place, failures=(Failure(cause.place, message),)
        )


def known_sentences(results: Results, known: KnownFailures) -> Iterator[Text]:
    """A line for each known cause that is still there."""
    for cause, trial in zip(known.causes, results.rechecked, strict=False):
        reason = f" ({' '.join(cause.reason.split())})" if cause.reason else ""
        if trial.status is Status.UNSUPPORTED:
            yield Text(
                f"Known, but its example can no longer be asked: {cause.name}",
                f"알려진 실패이지만 예시를 더는 물을 수 없습니다: {cause.name}",
            )
        elif trial.status in FAILING and not cause.has_changed(trial):
            yield Text("Known: ", "알려진 실패: ") + as_text((cause.error or cause.name) + reason)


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


def saved_cases(results: Results) -> list[CaseData]:
    cases = {}
    for group in results.groups:
        for trial in group.examples:
            case_id = f"{group.clause.id if group.clause else group.status.value}-{trial.probe.fingerprint()}"
            finding = replace(trial.fault, clauses=(group.clause,) if group.clause else ())
            cases[case_id] = case_of(trial.probe, finding, case_id, _title(finding))
    return list(cases.values())


def group_heading(group: FailureGroup, word: Callable[[Status], Text]) -> Text:
    """Names every clause that fits, where the evidence does not pick one."""
    ids = [clause.id for clause in (group.clause, *group.rivals) if clause]
    names = Text(" " + " or ".join(ids), " " + " 또는 ".join(ids)) if ids else as_text("")
    return word(group.status) + names + Text(": ", ": 사례 ") + counted(len(group.case_runs), "case", "개")


def group_lines(group: FailureGroup, language: Language) -> Iterator[Text]:
    count, (first, *others) = len(group.case_runs), unlike_examples(group)
    if group.rivals:
        yield Text("The evidence does not pick one clause.", "어느 조항이 원인인지 증거만으로는 가릴 수 없습니다.")
    yield as_text(failure_text(failure_of(first, group.clause), language))
    if group.conditions:
        yield Text("  only if:  ", "  조건:     ") + as_text(", ".join(clause.id for clause in group.conditions))
    for other in others:
        yield Text("Also: ", "또한: ") + as_text(failure_text(replace(failure_of(other, None), clauses=()), language))
    if any(each.passed_before for each in group.case_runs):
        yield Text(
            "  new:      some of these passed when the known failures were written",
            "  새 실패:  알려진 실패 파일을 쓸 때는 통과한 사례가 있습니다",
        )
    if group.option:
        yield Text("  option:   ", "  옵션:     ") + as_text(group.option)
    ids = [
        case_run.suite_case.id
        for case_run in sorted(group.case_runs, key=lambda case_run: case_run.suite_case.place is None)
    ]
    listed = ", ".join(ids[:_MOST_IDS_SHOWN]) + (", ..." if count > _MOST_IDS_SHOWN else "")
    yield Text(f"  cases:    {listed}", f"  사례:     {listed}")


def unlike_examples(group: FailureGroup) -> list[ProbeResult]:
    """The best example, and any that go wrong in another way or by other clauses: a group may hold two bugs."""
    shown = group.examples[:1]
    for trial in group.examples[1:] if group.status is Status.FAILED else ():
        is_comparable = bool(group.rivals) or trial.probe.is_question == shown[0].probe.is_question
        if is_comparable and not any(traits(each) <= traits(trial) for each in shown):
            shown.append(trial)
    return shown[:_MOST_EXAMPLES_SHOWN]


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
        counts = {
            "explained": len(results.closest.explained),
            "unasked": len(results.closest.unasked),
            "failures": len(results.failing),
        }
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
        "unsupported_by_reason": [
            {"reason": reason.say(language), "cases": cases, "clauses": ids}
            for reason, cases, ids in _unsupported(results)
        ],
        "notes": [note.say(language) for note in add_on_notes(results, game)],
    }


def _group_as_json(results: Results, group: FailureGroup, language: Language) -> Json:
    examples = [_example_as_json(results, trial, language) for trial in unlike_examples(group)]
    return {
        "status": group.status.value,
        "clause": group.clause.id if group.clause else None,
        "or_else": [clause.id for clause in group.rivals],
        "only_if": [clause.id for clause in group.conditions],
        "option": group.option,
        "cases": [case_run.suite_case.id for case_run in group.case_runs],
        **examples[0],
        "other_examples": examples[1:],
    }


def _example_as_json(results: Results, example: ProbeResult, language: Language) -> dict[str, Json]:
    assert results.capabilities is not None
    return {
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
        said = Text(
            f"The closest rules are {flags}: they explain {explained} of the {failures} failures.",
            f"가장 가까운 규칙은 {flags}입니다. 실패 {failures}개 중 {explained}개가 설명됩니다.",
        )
        if unasked := len(results.closest.unasked):
            said += Text(
                f" In {unasked} more, the position cannot arise under them.",
                f" {unasked}개는 그 규칙에서 나올 수 없는 상황입니다.",
            )
        if left := [f"{name} ({count})" for name, count in unexplained(results).items()]:
            listed = ", ".join(left[:_MOST_LEFT_SHOWN]) + ", ..." * (len(left) > _MOST_LEFT_SHOWN)
            said += Text(f" Left: {listed}", f" 남는 것: {listed}")
        yield said
    hello = {"presets": [settings.pop("preset")], **({"rules": settings} if settings else {})}
    keys = json.dumps(hello)[1:-1]
    yield Text(f"If you mean to play so, say {keys} in 'hello'.", f"의도한 규칙이라면 'hello'에 적으세요: {keys}")


def _flags(game: AnyGame, tested: Any, settings: Mapping[str, str]) -> str:
    options = [f"--set {name}={word}" for name, word in settings.items() if name != "preset"]
    is_plain = options and settings["preset"] == DEFAULT_PRESET and tested == game.catalog.default
    return " ".join(options if is_plain else [f"--rules {settings['preset']}", *options])


def unexplained(results: Results) -> Counter[str]:
    """For each group's clause, or kind of error, the cases that fail under the closest rules too."""
    gone = {*results.closest.explained, *results.closest.unasked} if results.closest else set()
    left = Counter(
        group.clause.id if group.clause else group.status.value
        for group in results.groups
        for case_run in group.case_runs
        if case_run not in gone
    )
    return Counter(dict(left.most_common()))


def add_on_notes(results: Results, game: AnyGame) -> Iterator[Text]:
    """For a program that is silent on add-on cards, if a group's best example holds one."""
    if results.capabilities is None or results.capabilities.add_ons is not None:
        return
    probes = (group.examples[0].probe for group in results.groups)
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


def unsupported_sentences(results: Results) -> Iterator[Text]:
    reasons = _unsupported(results)
    yield from [Text("Unsupported cases, by reason:", "지원하지 않는 사례와 그 이유:")] * bool(reasons)
    for reason, cases, ids in reasons:
        line = as_text(f"{cases:6}  ") + reason
        if ids:
            more, listed = counted(len(ids), "more clause", "개"), ", ".join(ids[:2]) + ", ..." * (len(ids) > 2)
            line += Text(f" These would test {more.en}: {listed}", f" 조항 {more.ko}를 더 검사할 수 있습니다: {listed}")
        yield line


def _unsupported(results: Results) -> list[tuple[Text, int, list[str]]]:
    """Each reason, with its number of cases and the clauses that they cite and that no other case reached."""
    by_reason = defaultdict(list)
    for case_run in results.case_runs:
        if case_run.finding and case_run.status is Status.UNSUPPORTED:
            by_reason[case_run.finding.message].append(case_run.suite_case)
    return [
        (
            reason,
            len(cases),
            list({clause.id: 0 for each in cases for clause in each.cites if not results.reached[clause]}),
        )
        for reason, cases in sorted(by_reason.items(), key=lambda item: -len(item[1]))
    ]


def _title(finding: Mismatch) -> str:
    said = f" The program said: {finding.actual}" if finding.status is Status.FAILED else ""
    return " ".join(f"{finding.message.en}{said}".split())[:200]
