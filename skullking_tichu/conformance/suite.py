"""Scenario cases as probes. What a case expects stays behind: the reference answers each probe afresh."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from skullking_tichu.checking.files import files_under
from skullking_tichu.conformance.adapting import adapt_probe, is_askable, is_impossible
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.dialects import NotComparableError, dialect_of
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.protocol import PROTOCOL, REPORT, Message, Probe, ProbeStep, asks_of
from skullking_tichu.conformance.reference import outcome_of, reply_for
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import IllegalError, Place, SktError
from skullking_tichu.core.files import SCENARIO_SUFFIXES
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.version import __version__
from skullking_tichu.scenarios import bundled_files, load_scenarios, run_case
from skullking_tichu.scenarios.loading import bundled_folder
from skullking_tichu.scenarios.model import Ask, Attempt, Case, Expectation, Playthrough, Start
from skullking_tichu.scenarios.running import steps_in_full, take_step

FORMAT = 1
GENERATED = "generated"


@dataclass(frozen=True, slots=True)
class SuiteCase:
    """A case, which passes if all its probes do. It has none if the protocol cannot say it."""

    id: str
    probes: tuple[Probe, ...]
    title: str = ""
    source: str = ""
    place: Place | None = None
    cites: tuple[Clause, ...] = ()
    is_bundled: bool = False


def bundled_cases(game: AnyGame) -> list[SuiteCase]:
    """The bundled suite, less the cases that are about notation or that no game leads to.

    Their places are given as in the repository, and not as installed.
    """
    cases = [case for path in bundled_files() for case in load_scenarios(path).cases if case.game.name == game.name]
    return [
        replace(each, place=replace(each.place, file=_in_the_repository(each.place.file)), is_bundled=True)
        for each in _with_distinct_ids(map(_suite_case, cases))
        if each.place
        and each.probes
        and all(dialect_of(game).can_arise(one) or is_impossible(one) for one in each.probes)
    ]


def _in_the_repository(file: str) -> str:
    return f"scenarios/{Path(file).relative_to(bundled_folder()).as_posix()}"


def read_suite_cases(game: AnyGame, paths: Sequence[Path]) -> tuple[list[SuiteCase], list[SktError]]:
    """A user's scenarios for this game, and an error for each file or case that cannot be used."""
    suite_cases, errors = [], []
    for path in files_under(paths):
        if path not in paths and path.suffix.lower() not in SCENARIO_SUFFIXES:
            continue
        try:
            loaded = load_scenarios(path)
            if loaded.game.name != game.name and path in paths:
                title = loaded.game.title
                raise SktError(
                    Text(f"This file is for {title}.", f"{title.ko} 사례 파일입니다."), place=Place(str(path))
                )
        except SktError as error:
            errors.append(error)
            continue
        errors += loaded.errors
        for case in loaded.cases if loaded.game.name == game.name else ():
            try:
                _refuse_unless_it_holds(case)
                suite_cases.append(_suite_case(case))
            except SktError as error:
                errors.append(error)
    return list(_with_distinct_ids(suite_cases)), errors


def _refuse_unless_it_holds(case: Case) -> None:
    if failures := run_case(case).failures:
        name = quoted(case.id)
        reason = Text(
            f"The case {name} fails `skt check`, so no program is held to it. ",
            f"{name} 사례는 `skt check`를 통과하지 못하므로 다른 프로그램에 물을 수 없습니다. ",
        )
        raise SktError(reason + failures[0].message, place=failures[0].place)


def _with_distinct_ids(suite_cases: Iterable[SuiteCase]) -> Iterator[SuiteCase]:
    """An id need only be unique in its file, so a repeat is named after that too."""
    taken: set[str] = set()
    for suite_case in suite_cases:
        while suite_case.id in taken:
            suite_case = replace(
                suite_case, id=f"{Path(suite_case.place.file).stem if suite_case.place else ''}/{suite_case.id}"
            )
        taken.add(suite_case.id)
        yield suite_case


def _suite_case(case: Case) -> SuiteCase:
    probes: tuple[Probe, ...] = ()
    try:
        if case.body.refused != "ambiguous":
            probes = (_question(case, case.body),) if isinstance(case.body, Ask) else _rounds(case, case.body)
    except SktError as error:
        if not (case.body.refused or isinstance(error, NotComparableError)):
            raise
    return SuiteCase(case.id, probes, case.title, case.source, case.place(), case.cites)


def _probe(case: Case, ask: str, given: Mapping[str, Any]) -> Probe:
    spelled = dialect_of(case.game).spell_out[ask](given, case.rules)
    return Probe(case.game, case.rules, ask, asks_of(case.game)[ask], spelled)


def _question(case: Case, body: Ask) -> Probe:
    return _probe(case, body.question.name, body.question.read_inputs(body.inputs))


def _opening(case: Case, body: Playthrough) -> Probe:
    start = body.opening
    if not isinstance(start, Start):
        return _probe(case, "setup", start.fields)  # type: ignore[arg-type]
    totals = start.totals or (
        [0] * start.players if body.refused else case.game.facts["totals"].of(case.opening_state())
    )
    given = {"players": start.players, "round": start.round, "totals": list(totals)}  # type: ignore[arg-type]
    return Probe(case.game, case.rules, "start", asks_of(case.game)["start"], given)


def _rounds(case: Case, body: Playthrough) -> tuple[Probe, ...]:
    probes, real_setup = tuple(_plays(case, body)), dialect_of(case.game).real_setup
    if body.refused or isinstance(body.opening, Start) or real_setup is None:
        return probes
    moves = [step for probe in probes for step in probe.steps if isinstance(step, Move)]
    given = real_setup(case.opening_state(), moves)
    return tuple(replace(probe, input=given) for probe in probes)


def _plays(case: Case, body: Playthrough) -> Iterator[Probe]:
    """A refused `try` is sent like any step. An allowed one cannot be taken back, so it ends a probe of its own."""
    opening = _opening(case, body)
    if body.refused:
        yield replace(opening, steps=(REPORT,))
        return
    state = case.opening_state()
    steps: list[ProbeStep] = []
    for step in steps_in_full(case):
        if isinstance(step, Expectation):
            steps.append(REPORT)
        elif not isinstance(step, Attempt):
            steps.append(_canonical(case.game, state, step))
            state = take_step(case.game, state, step).state
        elif step.refused != "ambiguous" and (tried := _tried(case.game, state, step)):
            if step.refused and isinstance(tried, Move):
                steps.append(tried)
            else:
                yield replace(opening, steps=(*(each for each in steps if each != REPORT), tried))
    yield replace(opening, steps=(*steps, REPORT) if steps[-1:] != [REPORT] else tuple(steps))


def _tried(game: AnyGame, state: Any, attempt: Attempt) -> Move | Deal | None:
    try:
        return _canonical(game, state, attempt.step)
    except IllegalError:
        return None  # the words themselves are refused, and have no canonical form


def _canonical(game: AnyGame, state: Any, step: Move | Deal) -> Move | Deal:
    if isinstance(step, Move):
        return Move(step.seat, game.write_action(game.read_action(state, step.seat, step.words)))
    name = dialect_of(game).card_name
    return Deal(tuple(tuple(map(name, hand)) for hand in step.hands), tuple(map(name, step.undealt)))


def adapted_case(suite_case: SuiteCase, capabilities: Capabilities) -> SuiteCase:
    return replace(suite_case, probes=tuple(adapt_probe(each, capabilities) for each in suite_case.probes))


def generated_case(probe: Probe) -> SuiteCase:
    return SuiteCase(f"{GENERATED}-{probe.ask}-{probe.fingerprint()}", (probe,), source=GENERATED)


def cases_to_export(game: AnyGame, rules: Any, seed: int, count: int) -> list[SuiteCase]:
    """Given `rules`, those that an engine would get which plays by them alone, and has only the cards of their deck."""
    capabilities, bundled = Capabilities.complete(game), bundled_cases(game)
    if rules is not None:
        bases = ((game.catalog.write(rules)["preset"], rules),)
        capabilities = replace(capabilities, bases=bases, options=(), add_ons=frozenset())
        adapted = (adapted_case(each, capabilities) for each in bundled)
        bundled = [each for each in adapted if all(is_askable(capabilities, probe) for probe in each.probes)]
    return [*bundled, *map(generated_case, generate(capabilities, seed, count, rules))]


def exported_cases(suite_cases: Iterable[SuiteCase]) -> Iterator[Message]:
    """A case that takes several requests becomes `ID`, `ID#2` and so on."""
    for suite_case in suite_cases:
        for number, probe in enumerate(suite_case.probes, 1):
            outcome = outcome_of(probe)
            yield {
                "id": suite_case.id if number == 1 else f"{suite_case.id}#{number}",
                "title": suite_case.title,
                "source": suite_case.source,
                "clauses": [clause.id for clause in outcome.clauses],
                "request": probe.request(),
                "reply": reply_for(probe, outcome),
            }


def export_text(cases: Iterable[Message]) -> str:
    """One JSON object with a case a line, so that a new release shows as a readable diff."""
    head = json.dumps({"format": FORMAT, "protocol": PROTOCOL, "release": __version__})
    return f'{head[:-1]}, "cases": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]}\n"
