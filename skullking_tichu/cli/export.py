"""`skt export`: the suite as plain JSON."""

from pathlib import Path

import click

from skullking_tichu.cli.conform import seed_option
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_rules, rules_options
from skullking_tichu.cli.output import print_json, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.text import Text
from skullking_tichu.games import all_games, game_named


@bilingual_command(
    "export",
    Text(
        "Write the suite as plain JSON, for tests in any language.\n\n"
        "Each case is a request of the conformance protocol with the reply that it should get. "
        "With no GAME, both games. With --rules or --set, only the cases for an engine that plays by those rules.",
        "어느 언어에서나 쓸 수 있게 사례를 JSON으로 내보냅니다.\n\n"
        "사례마다 적합성 프로토콜의 요청과 올바른 응답이 들어 있습니다. GAME을 생략하면 두 게임 모두 내보냅니다. "
        "--rules나 --set을 주면 그 규칙만 쓰는 엔진에 맞는 사례만 내보냅니다.",
    ),
    "skt export skull-king --rules 2021 --count 500 --out suite.json",
)
@click.argument("game_name", required=False, metavar="[GAME]")
@option(
    "--out", type=OutputFile(outputs.EXPORTED_SUITE), metavar="FILE",
    help=Text("Where to.  [default: standard output]", "저장할 파일.  [기본: 표준 출력]"),
)  # fmt: skip
@option(
    "--count", type=click.IntRange(0), default=0, metavar="N",
    help=Text("Add N generated cases for each game.", "게임마다 생성한 사례 N개를 더합니다."),
)  # fmt: skip
@seed_option
@rules_options()
@output_options
def command(
    game_name: str | None, out: Path | None, count: int, seed: int, preset: str | None, settings: tuple[str, ...]
) -> None:
    from skullking_tichu.conformance.suite import cases_to_export, export_text, exported_cases

    if (preset or settings) and game_name is None:
        raise SktError(Text("--rules and --set need a GAME.", "--rules와 --set에는 GAME이 필요합니다."))
    suite_cases = []
    for game in all_games() if game_name is None else [game_named(game_name)]:
        rules = read_rules(game, preset, settings) if preset or settings else None
        suite_cases += cases_to_export(game, rules, seed, count)
    cases = list(exported_cases(suite_cases))
    if out is None:
        click.echo(export_text(cases), nl=False)
        return
    write_atomically(out, export_text(cases))
    if wants_json():
        print_json({"cases": len(cases), "file": str(out)})
    else:
        say(Text(f"Wrote {len(cases)} cases to {out}.", f"사례 {len(cases)}개를 저장했습니다: {out}"))
