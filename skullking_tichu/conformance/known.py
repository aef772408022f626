"""Known failures: the causes that a program's author has put off, and the file that lists them.

A failure is known if a listed clause is among its suspects, which holds under any seed. Two checks keep that from
hiding more: each cause's example must get the same wrong answer, and a case that no seed changes must go on passing.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from skullking_tichu.conformance.adapting import adapt_probe
from skullking_tichu.conformance.causes import error_words
from skullking_tichu.conformance.protocol import OPENINGS, Probe, asks_of
from skullking_tichu.conformance.reference import outcome_of, read_probe
from skullking_tichu.conformance.results import FAILING, FailureGroup, Results
from skullking_tichu.conformance.session import ProbeResult, Session
from skullking_tichu.conformance.suite import GENERATED, SuiteCase
from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.errors import Place, SktError, UnreadableError, inside
from skullking_tichu.core.files import read_document, write_atomically
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, quoted, suggestion
from skullking_tichu.core.values import Json, mismatch, read_choice, read_fields, read_int, read_list, read_text
from skullking_tichu.games import game_named
from skullking_tichu.scenarios.document import Document, one_line, parse_document
from skullking_tichu.scenarios.model import placed

FORMAT = 2

_HEAD = "# Known failures of `skt conform`, by cause. Fill in each reason, which is kept when this file is rewritten.\n"
_BASELINE = "# Which of the fixed cases passed, so that a cause cannot spread unnoticed. Leave this as it is.\n"
_ENTRY_KEYS = ("clause", "related", "error", "reason", "example", "key", "expected", "answer")
_EXAMPLE_KEYS = ("ask", "rules", "input", "steps", "habits")
_TYPED = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?|true|false")


@dataclass(frozen=True, slots=True)
class KnownCause:
    """A wrong answer has its clause first in `clauses`. An error has `error`, its words, in their place."""

    example: Probe
    key: str
    expected: Json
    answer: Json
    clauses: Clauses = ()
    error: str = ""
    reason: str = ""
    place: Place | None = None

    @classmethod
    def shown_by(cls, trial: ProbeResult, clauses: Clauses, reason: str = "") -> "KnownCause":
        fault = trial.fault
        if fault.status is not Status.FAILED:
            return cls(trial.probe, "", None, None, error=error_words(trial), reason=reason)
        if fault.missing or fault.extra:
            answer = {
                name: list(plays) for name, plays in (("missing", fault.missing), ("extra", fault.extra)) if plays
            }
            return cls(trial.probe, fault.key, None, answer, clauses, reason=reason)
        return cls(trial.probe, fault.key, fault.expected, fault.actual, clauses, reason=reason)

    @property
    def name(self) -> str:
        return self.clauses[0].id if self.clauses else self.key or "error"

    def covers(self, trial: ProbeResult) -> bool:
        if trial.status is not Status.FAILED:
            return self.error == error_words(trial)
        return not {*self.clauses}.isdisjoint(trial.fault.clauses) if self.clauses else self.key == trial.fault.key

    def has_changed(self, trial: ProbeResult) -> bool:
        """Whether its example, asked again, fails in another way."""
        if trial.status not in FAILING:
            return False
        now = KnownCause.shown_by(trial, ())
        return (now.error, now.key, _typed(now.answer)) != (self.error, self.key, _typed(self.answer))


@dataclass(frozen=True, slots=True)
class KnownFailures:
    """`baseline` maps a digest of a list of fixed cases to a bit for each that did not pass.

    A file of format 1 has only `cases`, by id.
    """

    causes: Sequence[KnownCause] = ()
    baseline: Mapping[str, int] = field(default_factory=dict)
    cases: Mapping[str, Status] = field(default_factory=dict)

    def recheck(self, session: Session) -> list[ProbeResult]:
        return [_ask_again(session, cause.example) for cause in self.causes]

    def excuse_cases(self, results: Results) -> None:
        """Mark the failures that a cause covers as they stand."""
        passed = {case_id for cases in results.fixed for case_id in self._passed_before(cases)}
        for each in results.failing:
            each.passed_before = each.suite_case.id in passed
            is_covered = not each.passed_before and self._covers(results, each.example)
            each.is_known = is_covered or self.cases.get(each.suite_case.id) is each.status

    def excuse_group(self, results: Results, group: FailureGroup) -> FailureGroup | None:
        """What is left of a group. A failure may show its cause only once it is shrunk."""
        is_covered = all(self._covers(results, trial) for trial in group.examples)
        # Format 1 lists generated cases of another release, so its scenarios have to stand for them.
        listed = (each for each in results.case_runs if each.is_known and each.suite_case.id in self.cases)
        is_listed = any(group.clause in each.example.fault.clauses for each in listed)
        for each in group.case_runs:
            each.is_known = (is_covered and not each.passed_before) or (
                is_listed and each.suite_case.source == GENERATED
            )
        left = tuple(each for each in group.case_runs if not each.is_known)
        return replace(group, case_runs=left) if left else None

    def lacks_baseline(self, results: Results) -> bool:
        return bool(self.causes) and any(_digest(cases) not in self.baseline for cases in results.fixed)

    def adopt(self, results: Results, *, is_whole: bool) -> "KnownFailures":
        """Drop the mended causes, and add this run's groups, which it then holds as known. Reasons stay."""
        checks = [each for each in zip(self.causes, results.rechecked, strict=True) if each[1].finding]
        causes = [
            KnownCause.shown_by(trial, cause.clauses, cause.reason) if cause.has_changed(trial) else cause
            for cause, trial in checks
        ]
        results.rechecked = [trial for _, trial in checks] + [group.examples[0] for group in results.groups]
        reasons = {cause.name: cause.reason for cause in self.causes}
        for group in results.groups:
            clauses = (group.clause, *group.rivals, *group.related) if group.clause else ()
            cause = KnownCause.shown_by(group.examples[0], clauses)
            causes.append(replace(cause, reason=reasons.get(cause.name, "")))
        for each in results.failing:
            each.is_known = True
        results.groups, results.closest = [], None
        statuses = {each.suite_case.id: each.status for each in results.case_runs}
        baseline = {
            _digest(cases): sum((statuses[each.id] in FAILING) << at for at, each in enumerate(cases))
            for cases in results.fixed
            if all(each.id in statuses for each in cases)
        }
        return KnownFailures(causes, baseline if is_whole else {**self.baseline, **baseline})

    def _covers(self, results: Results, trial: ProbeResult) -> bool:
        checks = zip(self.causes, results.rechecked, strict=True)
        return any(example.status is not Status.PASSED and cause.covers(trial) for cause, example in checks)

    def _passed_before(self, cases: Sequence[SuiteCase]) -> list[str]:
        failed = self.baseline.get(_digest(cases), -1) if self.baseline else -1
        return [each.id for at, each in enumerate(cases) if not failed >> at & 1]


def _ask_again(session: Session, example: Probe) -> ProbeResult:
    """With the keys and habits that the program declares now."""
    capabilities = session.capabilities
    probe = replace(example, keys=capabilities.answers.get(example.ask, example.keys))
    return session.put(probe if probe.habits == capabilities.habits else adapt_probe(probe, capabilities))


def _digest(cases: Sequence[SuiteCase]) -> str:
    asked = [[probe.fingerprint(), probe.keys, sorted(probe.habits)] for each in cases for probe in each.probes]
    return hashlib.sha256(json.dumps(asked).encode()).hexdigest()[:8]


def write_known(path: Path, game: AnyGame, known: KnownFailures) -> None:
    lines = [f"format: {FORMAT}", f"game: {game.name}", "causes:" if known.causes else "causes: []"]
    for cause in known.causes:
        first, *others = _entry_lines(cause)
        lines += [f"  - {first}", *(f"    {line}" for line in others)]
    baseline = one_line({digest: f"{bits:x}" for digest, bits in known.baseline.items()})
    write_atomically(
        path, _HEAD + "\n".join(lines) + (f"\n{_BASELINE}baseline: {baseline}\n" if known.causes else "\n")
    )


def _entry_lines(cause: KnownCause) -> Iterator[str]:
    request: Any = dict(cause.example.request())
    request["rules"] = cause.example.game.catalog.write(cause.example.rules)
    request["steps"] = [f"{s['seat']} {s['action']}" if "seat" in s else s for s in request.get("steps", ())]
    ids = [clause.id for clause in cause.clauses]
    yield f"error: {one_line(cause.error)}" if cause.error else f"clause: {one_line(ids[0] if ids else None)}"
    yield from [f"related: {one_line(ids[1:])}"] * (len(ids) > 1)
    yield f"reason: {one_line(cause.reason)}"
    yield "example:"
    yield from (f"  {key}: {one_line(request[key])}" for key in _EXAMPLE_KEYS if request.get(key))
    if not cause.error:
        yield f"key: {one_line(cause.key)}"
        yield from [f"expected: {one_line(cause.expected)}"] * (cause.expected is not None)
        yield f"answer: {one_line(cause.answer)}"


def read_known(path: Path, game: AnyGame) -> KnownFailures:
    document = parse_document(read_document(path), str(path))
    with placed(document):
        is_by_case = _format_of(document.root) == 1
        keys = ("format", "game", "known") if is_by_case else ("format", "game", "causes", "baseline")
        fields = read_fields(document.root, keys, required=keys[:3])
        with inside("game"):
            if (other := game_named(fields["game"])).name != game.name:
                raise SktError(Text(f"This file is for {other.title}.", f"{other.title.ko}용 파일입니다."))
        if is_by_case:
            with inside("known"):
                return KnownFailures(cases=_read_cases(fields["known"] or {}))
        with inside("causes"):
            causes = read_list(fields["causes"] or [], lambda entry: _read_cause(entry, game))
        with inside("baseline"):
            return KnownFailures(_with_places(causes, document), _read_baseline(fields.get("baseline") or {}))


def _format_of(root: Json) -> int:
    with inside("format"):
        if (version := read_int(root.get("format", FORMAT) if isinstance(root, Mapping) else FORMAT)) not in (
            1,
            FORMAT,
        ):
            raise UnreadableError(
                Text(
                    f"This release reads known failures of formats 1 and {FORMAT}, not {version}.",
                    f"이 버전은 알려진 실패 파일의 형식 1과 {FORMAT}만 읽습니다. 파일의 형식: {version}.",
                )
            )
    return version


def _read_cases(entries: Json) -> dict[str, Status]:
    if not isinstance(entries, Mapping):
        raise mismatch(Text("lines such as 'CASE-ID: failed'", "'사례-id: failed' 형식의 줄"), entries)
    known = {}
    for case_id, word in entries.items():
        with inside(case_id):
            known[case_id] = Status(read_choice(word, [status.value for status in FAILING], Text("status", "상태")))
    return known


def _read_cause(entry: Json, game: AnyGame) -> KnownCause:
    fields = read_fields(entry, _ENTRY_KEYS, required=("example",))
    with inside("example"):
        example = _read_example(fields["example"], game)
    with inside("clause"):
        clauses = [_read_clause(fields["clause"], game)] if fields.get("clause") else []
    with inside("related"):
        clauses += read_list(fields.get("related") or [], lambda word: _read_clause(word, game))
    texts = {}
    for key in ("key", "error", "reason"):
        with inside(key):
            texts[key] = read_text(fields.get(key) or "")
    expected, answer = _typed(fields.get("expected")), _typed(fields.get("answer"))
    return KnownCause(example, texts["key"], expected, answer, tuple(clauses), texts["error"], texts["reason"])


def _read_clause(word: Json, game: AnyGame) -> Clause:
    if (typed := read_text(word)) not in (known := game.rulebook.by_id):
        unknown = Text(f"Unknown clause {quoted(typed)}.", f"알 수 없는 조항: {quoted(typed)}.")
        raise UnreadableError(unknown + suggestion(typed, known))
    return known[typed]


def _read_example(value: Json, game: AnyGame) -> Probe:
    fields = read_fields(value, _EXAMPLE_KEYS, required=("ask", "input"))
    with inside("ask"):
        ask = read_choice(fields["ask"], asks_of(game), Text("request", "요청"))
    with inside("steps"):
        steps = read_list(fields.get("steps") or [], _as_sent) if ask in OPENINGS else []
    probe = read_probe({**fields, "input": _typed(fields["input"]), "steps": steps}, game, ask)
    outcome_of(probe)  # a position that cannot be read is refused here, with its line
    return probe


def _as_sent(step: Json) -> Json:
    if not isinstance(step, str):
        return step
    seat, _, action = step.partition(" ")
    return {"seat": seat, "action": action}


def _with_places(causes: Sequence[KnownCause], document: Document) -> list[KnownCause]:
    return [replace(cause, place=document.locate(("causes", at))) for at, cause in enumerate(causes)]


def _read_baseline(value: Json) -> dict[str, int]:
    if not isinstance(value, Mapping) or not all(re.fullmatch("[0-9a-f]+", str(bits)) for bits in value.values()):
        raise mismatch(Text("what --write-known-failures wrote", "--write-known-failures가 쓴 값"), value)
    return {digest: int(str(bits), 16) for digest, bits in value.items()}


def _typed(value: Json) -> Json:
    """Our reader of YAML leaves numbers and truth values as text."""
    if isinstance(value, Mapping):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_typed(item) for item in value]
    return json.loads(value) if isinstance(value, str) and _TYPED.fullmatch(value) else value
