"""`skt conform`: test another program's rules."""

import shlex
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from skullking_tichu.cli.case_reporter import CaseReporter, reporter_options, status_word
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import language, notice, print_json, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import DEFAULT_PRESET
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text
from skullking_tichu.games import game_named

if TYPE_CHECKING:
    from skullking_tichu.conformance.driver import Results, RunPlan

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
        "Generated cases.  [default: 1000; 300 if all are whole rounds; 0 with --scenarios]",
        "생성할 사례 수.  [기본: 1000, 모두 라운드 전체이면 300, --scenarios를 쓰면 0]",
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
    help=Text("Cases that must fail, for now.", "당분간은 실패해야 하는 사례의 목록."),
)  # fmt: skip
@option(
    "--write-known-failures", "rewrite", is_flag=True,
    help=Text("Write that file from this run.", "그 목록을 이번 실행 결과로 씁니다."),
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
        known={} if rewrite else known,
    )
    reporter = CaseReporter("skt conform", junit=junit, github=github, verbose=verbose)
    results = _run(game, program, timeout, plan)
    for error in errors:
        reporter.add_error(error)
    is_whole = not (selection or scenarios)
    if known_file:
        known = _apply_known_failures(known_file, rewrite, game, known, results, whole=is_whole)
    raise click.exceptions.Exit(_report(reporter, game, results, known, save, is_whole and count != 0))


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


def _read_known(path: Path | None, rewrite: bool, game: AnyGame) -> dict[str, Status]:
    """A file that is to be rewritten is read too, so that no other kind of file is lost."""
    from skullking_tichu.conformance.saving import read_known

    if path is None and rewrite:
        raise SktError(
            Text(
                "--write-known-failures needs --known-failures FILE.",
                "--write-known-failures에는 --known-failures FILE이 필요합니다.",
            )
        )
    if path is None or (rewrite and not (path.exists() and path.stat().st_size)):
        return {}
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


def _apply_known_failures(
    path: Path, rewrite: bool, game: AnyGame, known: dict[str, Status], results: "Results", *, whole: bool
) -> dict[str, Status]:
    """The known failures to judge by. A run of only some cases leaves the entries for the others alone."""
    from skullking_tichu.conformance.saving import FAILING, write_known

    asked = {each.suite_case.id: each.status for each in results.case_runs if each.status is not Status.UNSUPPORTED}
    unasked = {case_id: status for case_id, status in known.items() if case_id not in asked}
    if results.faults or not asked:
        if rewrite:
            notice(
                Text(
                    f"The run is incomplete, so {path} is not written.", f"검사를 끝내지 못해 저장하지 않습니다: {path}"
                )
            )
        return {} if rewrite else known
    if rewrite:
        known = {case_id: status for case_id, status in asked.items() if status in FAILING} | ({} if whole else unasked)
        write_known(path, game, known)
        notice(
            Text(f"Wrote {len(known)} known failures to {path}.", f"알려진 실패 {len(known)}개를 저장했습니다: {path}")
        )
    elif unasked and whole:
        notice(
            Text(
                f"Note: {len(unasked)} cases in {path} were not run.",
                f"참고: {path}의 사례 {len(unasked)}개는 실행되지 않았습니다.",
            )
        )
    return known


def _report(
    reporter: CaseReporter,
    game: AnyGame,
    results: "Results",
    known: Mapping[str, Status],
    save: Path | None,
    covers: bool,
) -> int:
    from skullking_tichu.conformance import output

    cases = list(output.case_results(results, game.name, known, whole_lists=wants_json()))
    if not wants_json():
        say(*(line for group in results.groups for line in output.group_lines(group, language(), status_word)))
    for case, is_in_a_group in cases:
        reporter.add(case, quietly=is_in_a_group and not reporter.verbose)
    saved = _save(save, game, results) if save else None
    if wants_json():
        alone = [case for case, is_in_a_group in cases if not is_in_a_group]
        return reporter.finish({**output.as_json(results, game, alone, language()), "saved": saved})
    say(*output.closest_sentences(results, game), *output.add_on_notes(results, game))
    say(*output.coverage_sentences(results, game) if covers and results.reached else ())
    return reporter.finish()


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
