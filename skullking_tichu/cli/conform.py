"""`skt conform`: test another program's rules."""

import shlex
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from skullking_tichu.cli.case_reporter import CaseReporter, reporter_options, status_word
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import language, notice, print_json, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.games import game_named

if TYPE_CHECKING:
    from skullking_tichu.conformance.driver import RunPlan
    from skullking_tichu.conformance.known import KnownFailures
    from skullking_tichu.conformance.results import Results

_FILE = click.Path(path_type=Path, readable=False)

seed_option = option(
    "--seed", type=int, default=0, metavar="S",
    help=Text("The seed of the generated cases.  [default: 0]", "사례를 생성할 시드.  [기본: 0]"),
)  # fmt: skip


def _seconds(_context: click.Context, _parameter: click.Parameter, value: float) -> float:
    if not 0 < value <= 86_400:
        raise SktError(
            Text(
                "--timeout is more than 0 seconds and at most a day.", "--timeout은 0초보다 길고 하루 이하여야 합니다."
            )
        )
    return value


@bilingual_command(
    "conform",
    Text(
        "Test another program's rules.\n\nCOMMAND is started, and asked over JSON lines: first the bundled suite, then "
        "generated cases. Failures are grouped by cause, shrunk and saved as scenarios. --skeleton writes an adapter "
        "to begin with.",
        "다른 프로그램의 규칙을 검사합니다.\n\nCOMMAND를 실행하고 JSON 줄로 묻습니다. 내장 사례를 먼저, 생성한 사례를 "
        "그다음에 묻습니다. 실패는 원인별로 묶고 작게 줄여 시나리오로 저장합니다. "
        "--skeleton은 어댑터의 뼈대를 만듭니다.",
    ),
    "skt conform tichu --skeleton adapter.py",
    "skt conform tichu -- python3 adapter.py",
    "skt conform skull-king --known-failures known.yaml -- node adapter.js",
)
@click.argument("game_name", metavar="GAME")
@click.argument("program", nargs=-1, metavar="-- COMMAND...")
@option(
    "--skeleton", type=OutputFile(ours=False), metavar="FILE",
    help=Text("Write a working adapter to FILE.py or FILE.js.", "동작하는 어댑터를 FILE.py나 FILE.js에 씁니다."),
)  # fmt: skip
@rules_options()
@option(
    "--scenarios", multiple=True, type=_FILE, metavar="PATH",
    help=Text("Run this file or folder, not the bundled suite.", "내장 사례 대신 이 파일이나 폴더를 실행합니다."),
)  # fmt: skip
@option(
    "--count", type=click.IntRange(0), metavar="N",
    help=Text(
        "Generated cases.  [default: 1000; 200 if all are whole rounds; 0 with --scenarios]",
        "생성할 사례 수.  [기본: 1000, 모두 라운드 전체이면 200, --scenarios를 쓰면 0]",
    ),
)  # fmt: skip
@seed_option
@option(
    "--timeout", default=5.0, callback=_seconds, metavar="SECONDS",
    help=Text(
        "The wait for each reply; three times as long for the first.  [default: 5]",
        "응답을 기다리는 시간. 첫 응답은 세 배입니다.  [기본: 5]",
    ),
)  # fmt: skip
@option(
    "--save", type=OutputFile(outputs.SAVED_CASES), metavar="FILE",
    help=Text(
        "Where disagreements go.  [default: GAME-disagreements.yaml]",
        "어긋난 사례를 저장할 파일.  [기본: GAME-disagreements.yaml]",
    ),
)  # fmt: skip
@option(
    "--known-failures", "known_file", type=_FILE, metavar="FILE",
    help=Text("Causes of failure that are put off, and do not fail the run.", "당분간 실패로 치지 않을 원인의 목록."),
)  # fmt: skip
@option(
    "--write-known-failures", "rewrite", is_flag=True,
    help=Text("Write that file from this run.", "그 목록을 이번 실행 결과로 씁니다."),
)  # fmt: skip
@option(
    "--summary", type=OutputFile(outputs.CONFORMANCE_SUMMARY), metavar="FILE",
    help=Text("Also write the result as Markdown, for a CI job.", "CI 작업 요약에 쓸 Markdown 파일도 씁니다."),
)  # fmt: skip
@reporter_options
@output_options
def command(
    game_name: str,
    program: tuple[str, ...],
    skeleton: Path | None,
    preset: str | None,
    settings: tuple[str, ...],
    scenarios: tuple[Path, ...],
    count: int | None,
    seed: int,
    timeout: float,
    save: Path | None,
    known_file: Path | None,
    rewrite: bool,
    summary: Path | None,
    ids: tuple[str, ...],
    clauses: tuple[str, ...],
    sources: tuple[str, ...],
    junit: Path | None,
    github: bool,
    verbose: bool,
) -> None:
    from skullking_tichu.checking.files import Selection
    from skullking_tichu.conformance.driver import RunPlan
    from skullking_tichu.conformance.suite import bundled_cases, read_suite_cases

    game = game_named(game_name)
    if bool(program) == (skeleton is not None):
        raise SktError(
            Text(
                "Give either the program to test, as in -- python3 adapter.py, or --skeleton adapter.py to write one.",
                "검사할 프로그램(-- python3 adapter.py)과 새로 만들 파일(--skeleton adapter.py) 중 하나를 적으세요.",
            )
        )
    if skeleton is not None:
        _write_skeleton(skeleton, game)
        return
    chosen = read_settings(preset, settings)
    if preset is None and chosen["preset"] == DEFAULT_PRESET:
        del chosen["preset"]  # options alone go on top of the program's own presets
    selection = Selection(ids, clauses, sources)
    known = _read_known(known_file, rewrite, game)
    if not save and not scenarios:  # a run on saved disagreements must not replace them
        save = _default_save(game)
    suite_cases, errors = read_suite_cases(game, scenarios) if scenarios else (bundled_cases(game), [])
    plan = RunPlan(
        suite_cases=suite_cases,
        count=0 if scenarios and count is None else count,
        seed=seed,
        settings=chosen,
        selection=selection,
        known=replace(known, cases={}) if rewrite else known,
    )
    reporter = CaseReporter("skt conform", junit=junit, github=github, verbose=verbose)
    results = _run(game, program, timeout, plan)
    for error in errors:
        reporter.add_error(error)
    is_whole = not (selection or scenarios)
    if known_file and rewrite:
        known = _write_known(known_file, game, known, results, is_whole=is_whole and count != 0)
    elif known_file and is_whole and (known.cases or known.lacks_baseline(results)):
        notice(
            Text(
                f"Note: {known_file} was written for another release or 'hello', so a listed cause could spread "
                "unnoticed. Renew it with --write-known-failures.",
                f"참고: {known_file} 파일은 다른 버전이나 다른 'hello'로 쓴 것이어서, 알려진 실패가 번져도 놓칠 수 "
                "있습니다. --write-known-failures로 다시 쓰세요.",
            )
        )
    raise click.exceptions.Exit(_report(reporter, game, results, known, save, summary, is_whole and count != 0))


def _default_save(game: AnyGame) -> Path | None:
    path = Path(f"{game.name}-disagreements.yaml")
    try:
        outputs.check_output(path, outputs.SAVED_CASES)
    except SktError:
        kept = Text(
            f"Disagreements will not be saved, since {path} is not ours to replace. Name a file with --save.",
            f"{path} 파일을 덮어쓸 수 없어 어긋난 사례를 저장하지 않습니다. --save로 파일을 정하세요.",
        )
        notice(kept)
        return None
    return path


def _write_skeleton(path: Path, game: AnyGame) -> None:
    from skullking_tichu.conformance.skeletons import write_skeleton

    run = f"skt conform {game.name} -- {shlex.join(write_skeleton(path, game))}"
    if wants_json():
        print_json({"file": str(path), "command": run})
    else:
        say(Text(f"Wrote {path}. Try it: {run}", f"저장했습니다: {path}. 실행해 보세요: {run}"))


def _read_known(path: Path | None, rewrite: bool, game: AnyGame) -> "KnownFailures":
    """A file that is to be rewritten is read too, so that no other kind of file is lost."""
    from skullking_tichu.conformance.known import KnownFailures, read_known

    if path is None and rewrite:
        raise SktError(
            Text(
                "--write-known-failures needs --known-failures FILE.",
                "--write-known-failures에는 --known-failures FILE이 필요합니다.",
            )
        )
    if path is None or (rewrite and not (path.exists() and path.stat().st_size)):
        return KnownFailures()
    return read_known(path, game)


def _run(game: AnyGame, program: Sequence[str], timeout: float, plan: "RunPlan") -> "Results":
    from skullking_tichu.conformance.driver import conform
    from skullking_tichu.conformance.session import Process, Session

    with _exit_on_signals(), Session(game, lambda: Process(program), timeout) as session:
        return conform(session, plan)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Let SIGTERM unwind as Ctrl-C does, so that the program is gone by the time that we are."""

    def leave(number: int, _frame: object) -> NoReturn:
        raise SystemExit(128 + number)

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def _write_known(
    path: Path, game: AnyGame, known: "KnownFailures", results: "Results", *, is_whole: bool
) -> "KnownFailures":
    """Gives the known failures to report by. Those of this run are then among them."""
    from skullking_tichu.conformance.known import write_known

    if results.faults or all(each.status is Status.UNSUPPORTED for each in results.case_runs):
        notice(
            Text(f"The run is incomplete, so {path} is not written.", f"검사를 끝내지 못해 저장하지 않습니다: {path}")
        )
        return known
    if known.cases and not is_whole and not {each.suite_case.id for each in results.case_runs} >= known.cases.keys():
        reason = Text(
            "This file of format 1 lists cases that were not run. Write it again from a whole run.",
            "형식 1인 이 파일에 실행하지 않은 사례가 있습니다. 전체를 실행해서 다시 쓰세요.",
        )
        raise SktError(reason, place=Place(str(path)))
    known = known.adopt(results, is_whole=is_whole)
    write_known(path, game, known)
    causes = counted(len(known.causes), "cause", "개")
    notice(Text(f"Wrote {causes.en} to {path}.", f"실패 원인 {causes.ko}를 저장했습니다: {path}"))
    return known


def _report(
    reporter: CaseReporter,
    game: AnyGame,
    results: "Results",
    known: "KnownFailures",
    save: Path | None,
    summary: Path | None,
    covers: bool,
) -> int:
    from skullking_tichu.conformance import output
    from skullking_tichu.conformance.summary import write_summary

    problems = []  # each a heading and its details
    for group in results.groups:
        heading = output.group_heading(group, status_word).say(language())
        details = "\n".join(line.say(language()) for line in output.group_lines(group, language()))
        problems.append((heading, details))
        say(*() if wants_json() else (heading, details, ""))
        own = (each.suite_case.place for each in group.case_runs if not each.suite_case.is_bundled)
        reporter.annotate(next(filter(None, own), None), heading, details)
    alone = []
    for case, is_in_a_group in output.case_results(results, game.name, known, whole_lists=wants_json()):
        reporter.add(case, quietly=is_in_a_group and not reporter.verbose, annotated=not is_in_a_group)
        alone += (
            [] if is_in_a_group or case.status in (Status.PASSED, Status.UNSUPPORTED, Status.KNOWN_FAILURE) else [case]
        )
    for case in output.outdated_entries(results, game.name, known):
        reporter.add(case, quietly=True)
        say(*() if wants_json() else (as_text(f"{case.place}: ") + case.failures[0].message,))
        alone.append(case)
    problems += [
        (f"{status_word(each.status).say(language())} {each.id}", each.failures[0].message.say(language()))
        for each in alone
    ]
    saved = _save(save, game, results) if save else None
    advice = [
        *output.known_sentences(results, known),
        *output.closest_sentences(results, game),
        *output.add_on_notes(results, game),
    ]
    coverage = [
        *(output.coverage_sentences(results, game) if covers and results.reached else ()),
        *output.unsupported_sentences(results),
    ]
    say(*() if wants_json() else (*coverage, *advice))
    status = reporter.finish(
        {**output.as_json(results, game, alone, language()), "saved": saved} if wants_json() else None
    )
    if summary:
        write_summary(summary, game, reporter.summary(), problems, advice, coverage, language())
    return status


def _save(path: Path, game: AnyGame, results: "Results") -> str | None:
    from skullking_tichu.conformance.output import saved_cases
    from skullking_tichu.conformance.saving import save_cases

    if not (cases := saved_cases(results)):
        return None
    try:
        save_cases(path, game, cases)
    except SktError as error:  # the verdict matters more than the file
        notice(Text(f"Nothing was saved. {error.say('en')}", f"저장하지 못했습니다. {error.say('ko')}"))
        return None
    notice(
        Text(
            f"Saved the disagreements ({len(cases)}) to {path}. Run them again with --scenarios.",
            f"어긋난 사례 {len(cases)}개를 저장했습니다: {path}. --scenarios로 다시 실행할 수 있습니다.",
        )
    )
    return str(path)
