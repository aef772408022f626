"""Run a case on the specification, and find what a suite of cases leaves untested."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any

from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import AmbiguousError, IllegalError, SktError, inside
from skullking_tichu.core.game import AnyGame, Deal, Step
from skullking_tichu.core.options import Choice, Option
from skullking_tichu.core.questions import Matcher, answer, same_after
from skullking_tichu.core.results import CaseResult, Failure, Status
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, read_words
from skullking_tichu.scenarios.document import KeyPath, one_line
from skullking_tichu.scenarios.model import (
    Ask,
    Attempt,
    Case,
    Expectation,
    Playthrough,
    Refused,
    ScenarioStep,
    Start,
    placed,
)

Position = Callable[[], tuple[Text, ...]]


def run_case(case: Case) -> CaseResult:
    """Say whether a case holds. Raises `SktError`, with its line, if the case's own cards or position are unusable."""
    trial = _CaseRun(case)
    with placed(case.document, "cases", case.index):
        if isinstance(case.body, Ask):
            trial.ask(case.body)
        else:
            trial.play(case.body)
    if not trial.failures:
        trial.check_citations()
    status = Status.FAILED if trial.failures else Status.PASSED
    fired = distinct(trial.fired)
    return CaseResult(case.id, case.game.name, status, case.place(), case.title, case.source, fired, (*trial.failures,))


def take_step(game: AnyGame, state: Any, step: Move | Deal) -> Step[Any]:
    if isinstance(step, Deal):
        return game.deal(state, step)
    return game.apply(state, step.seat, game.read_action(state, step.seat, step.words))


def steps_in_full(case: Case) -> tuple[ScenarioStep, ...]:
    """A playthrough's steps, with the unwritten ones in their places as far as the game can be followed."""
    body = case.body
    assert isinstance(body, Playthrough)
    if not body.unwritten:
        return body.steps
    full: list[ScenarioStep] = []
    rest = iter(body.steps)
    with suppress(SktError):
        state = case.opening_state()
        for step in chain(rest, [None]):
            for move, taken in _unwritten_before(case.game, state, body.unwritten, step):
                full.append(move)
                state = taken.state
            full += [step] if step else []
            if isinstance(step, Move | Deal):
                state = take_step(case.game, state, step).state
    return (*full, *rest)


def _unwritten_before(
    game: AnyGame, state: Any, unwritten: Sequence[str], step: ScenarioStep | None
) -> list[tuple[Move, Step[Any]]]:
    """The unwritten moves that are due before a step, each with its result.

    A seat passes before its own next move only if that makes the move legal. Else it is judged where it was made.
    """
    written = step.step if isinstance(step, Attempt) else step
    due: list[tuple[Move, Step[Any]]] = []
    before_own_pass = None
    while unwritten and not (isinstance(written, Move | Deal) and _attempted(game, state, written)):
        moves = (Move(seat, word) for seat in game.to_act(state) for word in unwritten)
        move, taken = next(((move, taken) for move in moves if (taken := _attempted(game, state, move))), (None, None))
        if move is None or taken is None:
            return due[:before_own_pass]
        if move.words == "pass" and isinstance(written, Move) and written.seat == move.seat and before_own_pass is None:
            if isinstance(step, Attempt):
                break
            before_own_pass = len(due)
        due.append((move, taken))
        state = taken.state
    return due


def _attempted(game: AnyGame, state: Any, step: Move | Deal) -> Step[Any] | None:
    try:
        return take_step(game, state, step)
    except SktError:
        return None


def _names(value: Json) -> frozenset[str]:
    """Clause ids or option names, given bare or as the entries of `depends_on`."""
    entries = value if isinstance(value, list) else [value]
    return frozenset(read_words([entry.get("option") if isinstance(entry, Mapping) else entry for entry in entries]))


def _in_words(refused: Refused) -> str:
    if isinstance(refused, Clause):
        return f"refused by {refused.id}"
    return {False: "allowed", True: "refused", "ambiguous": "ambiguous"}[refused]


class _CaseRun:
    """One case being run: the clauses that have fired, and what has gone wrong."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self.game = case.game
        self.fired: list[Clause] = []
        self.latest: tuple[Clause, ...] = ()
        self.failures: list[Failure] = []
        self.position: Position = tuple
        self.state: Any = None

    def ask(self, body: Ask) -> None:
        question, rules = body.question, self.case.rules
        self.position = lambda: (as_text(f"{question.name}: {one_line(body.inputs)}"),)
        if body.refused:
            with inside(question.name):
                self.attempt(lambda: question.decide(body.inputs, rules).clauses, body.refused, ("refused",))
            return
        with inside(question.name):
            verdict = question.decide(body.inputs, rules)
        self.fire(verdict.clauses)
        values: Mapping[str, Json] = {**verdict.values, "clauses": [clause.id for clause in distinct(verdict.clauses)]}
        if "depends_on" in body.expect:
            values = answer(question, body.inputs, rules, self.game.catalog).as_json()
        self.position = lambda: (as_text(f"{question.name}: {one_line(body.inputs)}"), *verdict.explain())
        for key, expected in body.expect.items():
            self.compare(("expect", key), expected, values.get(key), question.keys.get(key, same_after(_names)))

    def play(self, body: Playthrough) -> None:
        with inside("start" if isinstance(body.opening, Start) else "setup"):
            if body.refused:
                self.attempt(self.open, body.refused, ("refused",))
                return
            self.open()
        self.position = lambda: self.game.describe(self.state)
        for index, step in enumerate(body.steps):
            self.catch_up(body, step)
            if isinstance(step, Expectation):
                self.expect(step.facts, ("steps", index, "expect"))
            elif isinstance(step, Attempt):
                self.try_step(step, ("steps", index))
            elif not self.advance(step, ("steps", index)):
                return  # later steps would only fail because of this one
        self.catch_up(body, None)
        self.expect(body.expect, ("expect",))

    def catch_up(self, body: Playthrough, step: ScenarioStep | None) -> None:
        for _move, taken in _unwritten_before(self.game, self.state, body.unwritten, step):
            self.state = taken.state
            self.fire(taken.clauses)

    def open(self) -> tuple[Clause, ...]:
        self.state = self.case.opening_state()
        return ()

    def advance(self, step: Move | Deal, path: KeyPath) -> bool:
        try:
            with inside(*path):
                taken = take_step(self.game, self.state, step)
        except IllegalError as error:
            if isinstance(step, Deal):
                raise  # an impossible deal is unusable input, as an impossible setup is
            message = Text(f"'{step}' is refused. ", f"'{step}': 허용되지 않습니다. ") + error.reason
            self.fired.append(error.clause)
            self.fail(path, message, "allowed", _in_words(error.clause), (error.clause,))
            return False
        self.state = taken.state
        self.fire(taken.clauses)
        return True

    def try_step(self, attempt: Attempt, path: KeyPath) -> None:
        with inside(*path, "try"):
            if isinstance(move := attempt.step, Move) and move.seat >= (seats := len(self.state.hands)):
                raise SktError(
                    Text(
                        f"There is no seat {move.seat}: the seats are 0 to {seats - 1}.",
                        f"{move.seat}번 자리는 없습니다. 자리는 0번부터 {seats - 1}번까지입니다.",
                    )
                )
            self.attempt(lambda: take_step(self.game, self.state, attempt.step).clauses, attempt.refused, path)

    def attempt(self, act: Callable[[], tuple[Clause, ...]], expected: Refused, path: KeyPath) -> None:
        """Only a rule can refuse: words that cannot be read are an error, so a typo never passes as a refusal."""
        actual: Refused
        try:
            actual, clauses, reason = False, act(), Text("The rules allow this.", "규칙상 허용됩니다.")
        except IllegalError as error:
            actual, clauses, reason = error.clause, (error.clause,), error.reason
        except AmbiguousError as error:
            if expected != "ambiguous":
                raise
            actual, clauses, reason = "ambiguous", (), error.reason
        self.fired += clauses
        if actual != expected and not (expected is True and actual):
            self.fail(path, reason, _in_words(expected), _in_words(actual), clauses)

    def expect(self, facts: Mapping[str, Json], path: KeyPath) -> None:
        for key, expected in facts.items():
            fact = self.game.facts[key]
            self.compare((*path, key), expected, fact.of(self.state), fact.matches)

    def compare(self, path: KeyPath, expected: Json, actual: Json, matches: Matcher) -> None:
        with inside(*path):
            if _agrees(expected, actual, matches):
                return
        message = Text(f"'{path[-1]}' is not as expected.", f"'{path[-1]}' 값이 예상과 다릅니다.")
        self.fail(path, message, expected, actual, self.latest)

    def check_citations(self) -> None:
        fired = distinct(self.fired)
        for clause in self.case.cites:
            if clause not in fired:
                message = Text(
                    f"The cited clause {clause.id} did not fire.", f"인용한 조항이 적용되지 않았습니다: {clause.id}."
                )
                self.fail(("cites",), message, clause.id, [each.id for each in fired], (clause,))

    def fire(self, clauses: tuple[Clause, ...]) -> None:
        self.fired += clauses
        self.latest = distinct(clauses) or self.latest

    def fail(self, path: KeyPath, message: Text, expected: Json, actual: Json, clauses: tuple[Clause, ...]) -> None:
        self.failures.append(Failure(self.case.place(*path), message, self.position(), expected, actual, clauses))


def _agrees(expected: Json, actual: Json, matches: Matcher) -> bool:
    try:
        return matches(expected, actual)
    except SktError:
        if actual is not None:
            raise
        matches(expected, expected)  # raises if the fault is the file's, and not that the answer lacks the value
        return False


def coverage_gaps(game: AnyGame, cases: Sequence[Case]) -> Iterator[str]:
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
