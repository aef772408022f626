"""`skt check`: check scenarios, saved games, logs and score sheets."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skullking_tichu.cli.case_reporter import CaseReporter, reporter_options
from skullking_tichu.cli.file_options import column_option, encoding_option, notice_note
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import notice, progress_bar, say, wants_json
from skullking_tichu.cli.standings import club_lines, game_lines, standings_json
from skullking_tichu.core.club import count_once
from skullking_tichu.core.files import SCENARIO_SUFFIXES
from skullking_tichu.core.results import FileResult, Note
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.text import Text

if TYPE_CHECKING:
    from skullking_tichu.checking.files import Checker

# With fewer files, starting workers takes longer than the work.
_MANY_FILES = 20
_MOST_GAMES_LISTED = 20


@bilingual_command(
    "check",
    Text(
        "Check score sheets, BrettspielWelt logs, saved games and scenarios.\n\n"
        "A folder is searched for them. With no PATH, the bundled suite is checked. --rules and --set are for the logs "
        "and sheets that do not state their own rules.",
        "점수표, BrettspielWelt 기록, 저장된 게임, 시나리오를 검사합니다.\n\n"
        "폴더를 주면 그 안에서 찾고, PATH가 없으면 내장 시나리오를 검사합니다. --rules와 --set은 규칙이 적혀 있지 않은 "
        "기록과 점수표에 쓰입니다.",
    ),
    "skt check scores.xlsx --rules advanced",
    "skt check soiree.csv --column round=Manche --column player=Joueur",
)
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False), metavar="[PATH]...")
@rules_options()
@column_option
@encoding_option
@reporter_options
@option(
    "--jobs",
    type=click.IntRange(1, 512),
    metavar="J",
    help=Text("Processes for many files.  [default: all cores]", "파일이 많을 때 쓸 프로세스 수.  [기본값: 모든 코어]"),
)
@output_options
def command(
    paths: tuple[Path, ...],
    ids: tuple[str, ...],
    clauses: tuple[str, ...],
    sources: tuple[str, ...],
    junit: Path | None,
    github: bool,
    verbose: bool,
    jobs: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    columns: dict[str, list[str]],
    encoding: str | None,
) -> None:
    from skullking_tichu.checking.files import Checker, Reader, Selection
    from skullking_tichu.scenarios import bundled_files

    checker = Checker(Selection(ids, clauses, sources), Reader(read_settings(preset, settings), encoding, columns))
    if (preset or settings) and all(path.suffix.lower() in SCENARIO_SUFFIXES for path in paths):
        notice(
            Text("Note: scenarios ignore --rules and --set.", "참고: 시나리오에는 --rules와 --set이 쓰이지 않습니다.")
        )
    reporter = CaseReporter("skt check", junit=junit, github=github, verbose=verbose)
    cards: list[ScoreCard] = []
    said: set[Note] = set()
    for result in _check_paths(paths, checker, jobs) if paths else map(checker, bundled_files()):
        for case in result.cases:
            reporter.add(case)
        for note in result.notes:
            notice_note(note)
        for error in result.errors:
            reporter.add_error(error)
        cards += result.games if paths else ()
        said.update(result.notes)
    counting, notes = count_once(cards)
    games = [cards[at] for at in counting]
    for note in (note for note in notes if note not in said):
        notice_note(note)
    status = reporter.finish(standings_json(games, notes) if games else None)
    if games and not wants_json():
        say("", *game_lines(games if len(games) <= _MOST_GAMES_LISTED else ()), *club_lines(games))
    raise click.exceptions.Exit(status)


def _check_paths(paths: Sequence[Path], checker: "Checker", jobs: int | None) -> Iterator[FileResult]:
    from skullking_tichu.checking.files import files_under, read_in_parallel

    total = sum(1 for _ in files_under(paths))
    if total < _MANY_FILES:
        yield from map(checker, files_under(paths))
        return
    with progress_bar(Text("Checking files", "파일 검사 중"), total) as advance:
        for result in read_in_parallel(files_under(paths), checker, jobs or -1):
            yield result
            advance()
