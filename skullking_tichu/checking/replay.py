"""Tell a saved game, a scenario or a log step by step, with the clauses behind each step."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from skullking_tichu import records
from skullking_tichu.checking.files import Reader, Records
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import SHEET_SUFFIXES
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.results import Failure, Note
from skullking_tichu.core.text import Headline, Particle, Text, as_text, headline, with_particle
from skullking_tichu.core.transcript import Move
from skullking_tichu.scenarios.document import one_line
from skullking_tichu.scenarios.model import Ask, Attempt, Case, Expectation, ScenarioStep, Setup, Start
from skullking_tichu.scenarios.running import run_case, steps_in_full, take_step

_LONGEST_TOLD_WHOLE = 30
_PARTICLES: dict[str, Particle] = {form: pair for pair in get_args(Particle) for form in pair.split("/")}
_ENGLISH_SEATS = re.compile(r"\b(?:[Ss]eats (\d+(?:\+\d+)+|\d+(?:(?:, | and )\d+)*)|[Ss]eat (\d+))")
_KOREAN_SEATS = re.compile(rf"(\d+(?:\+\d+)*)번(?!째)(?: 자리)?(?:({'|'.join(_PARTICLES)})(?![가-힣]))?")


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """One step in notation, the same in sentences, and its clauses."""

    step: str
    told: tuple[Text, ...]
    clauses: tuple[Clause, ...] = ()


@dataclass(frozen=True, slots=True)
class Replay:
    """A scenario's case, or one round of a log."""

    id: str
    title: str
    names: tuple[str, ...]
    moments: tuple[ReplayStep, ...]
    failures: tuple[Failure, ...]

    def in_short(self) -> list[list[Text]]:
        """A paragraph for each deal: the headlines of a game, or all of a dispute of a few moves."""
        is_brief = len(self.moments) <= _LONGEST_TOLD_WHOLE
        paragraphs: list[list[Text]] = [[]]
        for moment in self.moments:
            if moment.step == "deal":
                paragraphs.append([])
            paragraphs[-1] += (line for line in moment.told if is_brief or isinstance(line, Headline))
        return [paragraph for paragraph in paragraphs if paragraph]


def replays_in(path: Path, reader: Reader) -> Iterator[Replay | Note | SktError]:
    """Each replay in a file, the notes on reading it, and an error for each part that cannot be told."""
    if path.suffix.lower() in SHEET_SUFFIXES:
        reason = Text(
            "A score sheet has no moves to tell; `skt check` audits it.",
            "점수표에는 재생할 플레이 기록이 없습니다. `skt check`로 검사하세요.",
        )
        raise UnreadableError(reason, place=Place(str(path)))
    opened = reader.open(path)
    if isinstance(opened, Records):
        if opened.result.errors and not opened.rounds:
            raise opened.result.errors[0]
        yield from opened.file_notes
        yield from opened.result.errors
        yield from map(_round_replay, opened.rounds)
        return
    yield from opened.notes
    yield from opened.errors
    for case in opened.cases:
        try:
            yield _case_replay(case)
        except SktError as error:
            yield error


def _round_replay(logged: records.LogRound) -> Replay:
    transcript = logged.transcript
    moments = _by_name(_describe_steps(transcript.game, transcript.opening(), transcript.entries), logged.names)
    failures = (logged.failure,) if logged.failure else ()
    return Replay(f"game-{logged.game}-round-{logged.number}", "", logged.names, moments, failures)


def _case_replay(case: Case) -> Replay:
    result = run_case(case)
    opening = None if isinstance(case.body, Ask) else case.body.opening
    names = opening.names if isinstance(opening, Start) else ()
    return Replay(case.id, case.title, names, _by_name(_case_steps(case), names), result.failures)


def _by_name(moments: Iterable[ReplayStep], names: Sequence[str]) -> tuple[ReplayStep, ...]:
    """The games know seats only. Put in the names, unless one of the seats spoken of has none."""
    known = {str(seat): " ".join(name.split()) for seat, name in enumerate(names) if name.strip()}

    def named(match: re.Match[str], seats: str, particle: str | None = None) -> str:
        if not known.keys() >= set(re.findall(r"\d+", seats)):
            return match[0]
        people = re.sub(r"\d+", lambda seat: known[seat[0]], seats.replace("+", " & "))
        return with_particle(people, _PARTICLES[particle]) if particle else people

    def retold(line: Text) -> Text:
        english = _ENGLISH_SEATS.sub(lambda match: named(match, match[1] or match[2]), line.en)
        return replace(line, en=english, ko=_KOREAN_SEATS.sub(lambda match: named(match, *match.groups()), line.ko))

    return tuple(replace(moment, told=tuple(map(retold, moment.told))) for moment in moments)


def _case_steps(case: Case) -> Iterator[ReplayStep]:
    body = case.body
    asked = f"{body.question.name}: {one_line(body.inputs)}" if isinstance(body, Ask) else "setup"
    try:
        if isinstance(body, Ask):
            verdict = body.question.decide(body.inputs, case.rules)
            yield ReplayStep(asked, (as_text(asked), *verdict.explain()), distinct(verdict.clauses))
            return
        state = case.opening_state()
    except SktError as error:
        yield _refused(asked, error)
        return
    if isinstance(body.opening, Setup):
        yield ReplayStep("setup", case.game.describe(state))
    yield from _describe_steps(case.game, state, steps_in_full(case))


def _describe_steps(game: AnyGame, state: Any, steps: Iterable[ScenarioStep]) -> Iterator[ReplayStep]:
    for step in steps:
        if isinstance(step, Attempt):
            yield _describe_attempt(game, state, step.step)
        elif not isinstance(step, Expectation):
            try:
                taken = take_step(game, state, step)
            except SktError:
                return  # the replay's failure says why
            if isinstance(step, Deal):
                told: Sequence[Text] = game.describe(taken.state)
            else:
                told = game.tell(state, step.seat, game.read_action(state, step.seat, step.words), taken)
            yield ReplayStep(_notation(step), tuple(told), distinct(taken.clauses))
            state = taken.state


def _describe_attempt(game: AnyGame, state: Any, step: Move | Deal) -> ReplayStep:
    words = _notation(step)
    try:
        taken = take_step(game, state, step)
    except SktError as error:
        return _refused(words, error)
    allowed = Headline(f"'{words}' would be allowed.", f"'{words}': 허용되는 행동입니다.")
    return ReplayStep(f"try {words}", (allowed,), distinct(taken.clauses))


def _refused(words: str, error: SktError) -> ReplayStep:
    told = Text(f"'{words}' would be refused. ", f"'{words}': 허용되지 않습니다. ") + error.reason
    clause: Clause | None = getattr(error, "clause", None)
    return ReplayStep(f"try {words}", (headline(told),), (clause,) if clause else ())


def _notation(step: Move | Deal) -> str:
    return "deal" if isinstance(step, Deal) else str(step)
