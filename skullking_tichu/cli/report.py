"""`skt report`: draw a report from finished runs or people's games."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skullking_tichu.cli.file_options import column_option, encoding_option
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import (
    aligned,
    error_as_json,
    language,
    notice,
    notice_error,
    print_json,
    progress_bar,
    say,
    wants_json,
)
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text, as_text

if TYPE_CHECKING:
    from skullking_tichu.checking.files import Reader
    from skullking_tichu.reporting.document import Document
    from skullking_tichu.reporting.inputs import Inputs

_PATH = click.Path(path_type=Path, readable=False)
_HELP = Text(
    "Draw a report from finished runs or real games.\n\n"
    "A PATH is a folder that `simulate --out` wrote, a BrettspielWelt log, a score sheet, or a folder of these. "
    "--rules and --set are for logs and sheets; a run knows its own rules.",
    "끝난 실행이나 실제 게임으로 보고서를 만듭니다.\n\n"
    "PATH는 `simulate --out`으로 만든 폴더, BrettspielWelt 기록, 점수표, 또는 이들이 든 폴더입니다. "
    "--rules와 --set은 기록과 점수표에만 쓰입니다.",
)


@bilingual_command("report", _HELP, "skt report runs --out table-sizes", "skt report club.xlsx --out club")
@click.argument("paths", nargs=-1, required=True, type=_PATH, metavar="PATH...")
@option(
    "--out",
    required=True,
    type=_PATH,
    metavar="DIR",
    help=Text("Write report.html and tables/*.csv here.", "report.html과 tables/*.csv를 쓸 폴더."),
)
@option(
    "--markdown",
    is_flag=True,
    help=Text("Also write report.md and charts/*.png.", "report.md와 charts/*.png도 씁니다."),
)
@option(
    "--overwrite",
    is_flag=True,
    help=Text("Replace files in the way, even if no report wrote them.", "보고서가 쓴 파일이 아니어도 덮어씁니다."),
)
@option(
    "--no-simulation",
    is_flag=True,
    help=Text("Set no simulated players beside people's figures.", "사람의 수치 옆에 시뮬레이션 수치를 싣지 않습니다."),
)
@option(
    "--jobs",
    type=click.IntRange(1, 512),
    metavar="J",
    help=Text("Cores to use.  [default: all]", "쓸 코어 수.  [기본값: 전부]"),
)
@encoding_option
@column_option
@rules_options()
@output_options
def command(
    paths: tuple[Path, ...],
    out: Path,
    markdown: bool,
    overwrite: bool,
    no_simulation: bool,
    jobs: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    encoding: str | None,
    columns: dict[str, list[str]],
) -> None:
    from skullking_tichu.checking.files import Reader
    from skullking_tichu.reporting.pages import save
    from skullking_tichu.simulation.settings import rule_flags

    rules, out = read_settings(preset, settings), out.expanduser()
    inputs = _read(paths, Reader(rules if preset or settings else None, encoding, columns), jobs)
    if not overwrite:
        inputs.refuse_another_runs_folder(out)
    if not inputs.files and (preset or settings):
        notice(Text("Note: runs ignore --rules and --set.", "참고: 실행에는 --rules와 --set이 쓰이지 않습니다."))
    if not no_simulation:
        inputs.simulate_beside(jobs, language())
    again = ["skt", "report", *map(str, paths), *rule_flags(rules), *["--no-simulation"] * no_simulation]
    again += ["--encoding", encoding] if encoding else []
    again += [word for ours, theirs in columns.items() for one in theirs for word in ("--column", f"{ours}={one}")]
    document = inputs.document([*again, "--out", "report"])
    files = save(document, out, language(), markdown, overwrite, keep=inputs.files, notify=notice)
    _print_summary(document, inputs, files)
    raise click.exceptions.Exit(2 if inputs.errors else 0)


def _read(paths: tuple[Path, ...], reader: "Reader", jobs: int | None) -> "Inputs":
    """One bad file does not stop the report on the others, but there must be something to report."""
    from skullking_tichu.reporting.inputs import MANY_FILES, Inputs

    inputs = Inputs.find(paths)
    if len(inputs.files) < MANY_FILES:
        list(inputs.read_files(reader, jobs))
    else:
        with progress_bar(Text("Reading files", "파일 읽는 중"), len(inputs.files)) as advance:
            for _ in inputs.read_files(reader, jobs):
                advance()
    usable = inputs.runs or any(len(game.rows) or not game.card.rounds for game in inputs.games)
    for error in inputs.errors if usable else inputs.errors[:-1]:
        notice_error(error)
    if not usable:
        nothing = Text("There is nothing to report. ", "보고할 것이 없습니다. ")
        raise inputs.errors[-1] if inputs.errors else SktError(sum(inputs.notices(), nothing))
    return inputs


def _print_summary(document: "Document", inputs: "Inputs", files: list[Path]) -> None:
    from skullking_tichu.reporting.pages import MOST_STANDINGS
    from skullking_tichu.stats.tallies import summary

    for line in document.notices:
        notice(line)
    if not wants_json():
        for table in document.standings:
            say(table.title, *aligned(table.rows[: MOST_STANDINGS + 1]), "")
        say(*(as_text("- ") + finding for finding in document.opening), *document.scope)
        say(Text("Report: ", "보고서: ") + as_text(str(files[0])))
        return
    sources = [
        {
            "label": source.label.say(language()),
            "kind": source.kind,
            "game": source.tally.game,
            "players": source.players,
            "games": source.tally.games,
            "rounds": source.tally.rounds,
            "stats": {name: figure for name, figure in summary(source.tally).items() if source.has(name)},
        }
        for source in document.sources
    ]
    print_json(
        {
            "report": str(files[0]),
            "files": [str(file) for file in files],
            "findings": [finding.say(language()) for finding in document.opening + document.scope],
            "more_findings": [finding.say(language()) for finding in document.more_findings],
            "standings": [asdict(line) for table in document.standings for line in table.lines],
            "sources": sources,
            "left_out": inputs.left_out,
            "errors": [error_as_json(error) for error in inputs.errors],
        }
    )
