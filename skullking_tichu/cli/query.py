"""`skt query`: an analyst's own question about a run or real games."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skullking_tichu.cli.file_options import column_option, encoding_option
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import aligned, language, print_json, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.text import Text, as_text

if TYPE_CHECKING:
    from skullking_tichu.core.formatting import Style
    from skullking_tichu.queries import QueryResult

_PATH = click.Path(path_type=Path, readable=False)
_HELP = Text(
    "Ask your own question of a run or of real games.\n\n"
    "RUN is a folder that `simulate --rows` wrote, or logs and score sheets. An expression takes columns, numbers, "
    "comparisons, and, or, not, arithmetic and 'B14' in hand. With no flag, the columns are listed.",
    "실행 결과나 실제 게임에 직접 질문합니다.\n\n"
    "RUN은 `simulate --rows`로 만든 폴더, 또는 기록과 점수표입니다. 식에는 열 이름, 숫자, 비교, and, or, not, "
    "산술 연산, 'B14' in hand를 쓸 수 있습니다. 옵션 없이 실행하면 열 목록을 보여 줍니다.",
)
_NO_MEASURE = Text("Say what to measure, as in --measure score.", "무엇을 잴지 정하세요. 예: --measure score.")


@bilingual_command(
    "query",
    _HELP,
    'skt query RUN --measure made --where "round == 8 and pirates == 1" --by bid',
    'skt query RUN --measure score --by "dragon, phoenix" --chart worth.png',
    'skt query RUN --table choices --measure gain --where "bid == 0" --by round',
    "skt query club.xlsx --rows club-rows.csv",
)
@click.argument("paths", nargs=-1, required=True, type=_PATH, metavar="RUN...")
@option(
    "--table",
    metavar="rounds|moves|choices",
    default="rounds",
    help=Text(
        "A row for each seat's round (the default), each move, or each choice that `simulate --try` played out.",
        "자리별 라운드(기본값), 둔 수, `simulate --try`로 두어 본 선택 중 어느 표를 읽을지.",
    ),
)
@option("--measure", metavar="EXPR", help=Text("What to average, such as made.", "평균을 낼 값(예: made)."))
@option("--where", metavar="EXPR", multiple=True, help=Text("The rows that count.", "계산에 넣을 행의 조건."))
@option(
    "--by",
    metavar="EXPR",
    multiple=True,
    help=Text("Group by this; may be repeated.", "그룹 기준. 여러 번 쓸 수 있습니다."),
)
@option(
    "--csv",
    type=OutputFile(outputs.QUERY_TABLE),
    metavar="FILE",
    help=Text("Also write the table as CSV.", "표를 CSV로도 저장합니다."),
)
@option(
    "--chart",
    type=OutputFile(outputs.CHART),
    metavar="FILE",
    help=Text("Also draw it, as .png or .svg.", "차트도 그립니다(.png, .svg)."),
)
@option(
    "--rows",
    type=OutputFile(outputs.QUERY_ROWS),
    metavar="FILE",
    help=Text("Write the matching rows, as .csv or .parquet.", "조건에 맞는 행을 저장합니다(.csv, .parquet)."),
)
@rules_options()
@encoding_option
@column_option
@output_options
def command(
    paths: tuple[Path, ...],
    table: str,
    measure: str | None,
    where: tuple[str, ...],
    by: tuple[str, ...],
    preset: str | None,
    settings: tuple[str, ...],
    encoding: str | None,
    columns: dict[str, list[str]],
    **asked: Path | None,
) -> None:
    from skullking_tichu.queries.estimating import ask, matching
    from skullking_tichu.queries.sources import open_source
    from skullking_tichu.simulation.rowfiles import save_rows

    files = {kind: path for kind, path in asked.items() if path}
    if measure is None and (by or files.keys() - {"rows"} or (where and not files)):
        raise SktError(_NO_MEASURE)
    rules = read_settings(preset, settings) if preset or settings else None
    source = open_source(paths, rules, encoding, columns, table)
    for path in files.values():
        outputs.check_output(path, ours=True, inputs=source.files)  # only now is it known what a folder holds
    condition = " and ".join(f"({part})" if where[1:] else part for part in where) or None
    result = None if measure is None else ask(source, measure, condition, by)
    if result:
        _save(result, files)
    if "rows" in files:
        save_rows(files["rows"], matching(source, condition))
    if wants_json():
        answer = result.as_json(language()) if result else {"notes": [note.say(language()) for note in source.notes]}
        print_json(answer | {"columns": source.names, "files": [str(path) for path in files.values()]})
        return
    if result:
        say(*aligned(list(_table(result, source.table == "choices"))), "", *result.notes)
    else:
        say(
            *([] if files else [*aligned([[name, one.about] for name, one in source.columns.items()]), ""]),
            *source.notes,
        )
    say(source.about, *(Text("Wrote ", "저장한 파일: ") + as_text(str(path)) for path in files.values()))


def _save(result: "QueryResult", files: dict[str, Path]) -> None:
    if "chart" in files:
        from skullking_tichu.queries.results import as_exhibit
        from skullking_tichu.reporting.charts import picture

        write_atomically(files["chart"], picture(as_exhibit(result), language(), files["chart"].suffix[1:]))
    if "csv" in files:
        from skullking_tichu.reporting.document import as_csv

        frame = result.table()
        write_atomically(files["csv"], as_csv(list(map(str, frame)), frame.itertuples(index=False)))


def _table(result: "QueryResult", of_choices: bool) -> Iterator[list[Text | str]]:
    from skullking_tichu.core.formatting import THIN_MARK, value_and_interval
    from skullking_tichu.queries.results import shown
    from skullking_tichu.stats.tallies import THIN

    large = max(abs(one.estimate.value) for one in result.groups) > 10
    style: Style = "percent" if result.is_rate else "points" if large else "count"
    interval = Text("95% interval", "95% 구간")
    solid = [group for group in result.groups if group.difference and not group.thin]
    compared = solid and (result.paired or len(result.groups) == 2 or (result.basis == "effect" and not of_choices))
    more: list[Text | str] = [Text("difference", "차이"), interval, Text("from", "비교 대상"), Text("pairs", "짝의 수")]
    shown_more = (4 if result.paired else 2) if compared else 0
    yield [*result.by, result.measure, interval, "n", *more[:shown_more]]
    for group in result.groups:
        value, bounds = value_and_interval(group.estimate, style)
        more = [""] * 4
        if (found := group.difference) and group.baseline and not group.thin:
            gap, gap_bounds = value_and_interval(found, style)
            baseline = ", ".join(map(shown, group.baseline.values()))
            more = [gap + THIN_MARK * (result.paired and found.n < THIN), gap_bounds, baseline, f"{found.n:,}"]
        figures = value + THIN_MARK * group.thin, bounds, f"{group.estimate.n:,}"
        yield [*map(shown, group.by.values()), *figures, *more[:shown_more]]
