"""The tree of commands. A command's module is imported only when it is run."""

import atexit
import gc
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import click

from skullking_tichu.cli import output
from skullking_tichu.cli.help import Command, bilingual_command, usage_problem
from skullking_tichu.cli.options import output_options
from skullking_tichu.cli.questions import options_command, question_command, rules_command
from skullking_tichu.core.errors import SktError, UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text, fold, quoted, suggestion
from skullking_tichu.core.version import __version__
from skullking_tichu.games import GAME_NAMES, OTHER_NAMES, all_games, game_named

INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # so that a ruling is over before the first

_AT_THE_TABLE = Text("At the table", "게임할 때")
_FOR_ANALYSIS = Text("For analysis", "분석할 때")
_SECTIONS = {
    _AT_THE_TABLE: (*GAME_NAMES, "rules", "check", "standings", "replay", "review"),
    _FOR_ANALYSIS: ("report", "query"),
    Text("For game builders", "게임을 만들 때"): ("conform", "serve", "export", "schema"),
}
_OTHER_NAMES = OTHER_NAMES | {"규칙": "rules", "트릭": "trick", "점수": "score", "조합": "combo", "순위": "standings"}
_ABOUT = Text(
    """Rulings, scores and statistics for Skull King and Tichu.

\b
skt rules can I bomb now
skt skull-king trick pirate skull-king mermaid
skt tichu legal --hand "3 8 K" --wish 8
skt check scores.csv

한국어: skt --help --lang ko""",
    """스컬킹과 티츄의 판정, 점수 계산, 통계.

\b
skt rules 지금 폭탄 돼
skt 스컬킹 trick 민수:해적 지영:스컬킹 하준:인어
skt 티츄 legal --hand "3 8 K" --wish 8
skt check 점수표.csv""",
)
_EXIT_STATUS = Text(
    "Exit status: 0 answered or all passed, 1 a check failed, 2 the input could not be used.",
    "종료 코드: 0 답했거나 모두 통과, 1 검사 실패, 2 입력을 쓸 수 없음.",
)


class LazyGroup(Command, click.Group):
    """Commands by name, listed in sections."""

    def __init__(
        self, *args: Any, sections: Mapping[Text, Sequence[str]], load: Callable[[str], click.Command], **settings: Any
    ) -> None:
        super().__init__(*args, **settings)
        self.sections, self.load = sections, load

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in self.sections.values() for name in names]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in self.sections.items():
            with formatter.section(title.say(output.language())):
                formatter.write_dl([(name, _summary(self.load(name))) for name in names])
        click.Command.format_options(self, ctx, formatter)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name, known = _OTHER_NAMES.get(fold(cmd_name), fold(cmd_name)), self.list_commands(ctx)
        if name in known:
            return self.load(name)
        if ctx.resilient_parsing or name.startswith("-"):
            return None
        typed, listed = quoted(cmd_name), ", ".join(known)
        near = suggestion(name, [*known, *(other for other, meant in _OTHER_NAMES.items() if meant in known)])
        if whole := " | ".join(f"skt {game.name} {name}" for game in all_games() if name in game.questions):
            near = Text(f" It belongs to a game: {whole}", f" 게임 이름 뒤에 씁니다: {whole}")
        raise UnreadableError(
            Text(f"No such command {typed}.", f"그런 명령이 없습니다: {typed}.")
            + (near if near.en else Text(f" Known: {listed}.", f" 쓸 수 있는 것: {listed}."))
        )


def _summary(command: click.Command) -> str:
    words = command.words.say(output.language()) if isinstance(command, Command) else command.help or ""
    return " ".join(words.split("\n\n")[0].split())


class MainGroup(LazyGroup):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        output.remember_output_flags(ctx, args)
        self.epilog = _EXIT_STATUS.say(output.language())
        with _report_errors(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _report_errors(ctx):
            try:
                return super().invoke(ctx)
            except ImportError:
                from skullking_tichu.engines import require_numba

                require_numba()
                raise


@contextmanager
def _report_errors(ctx: click.Context) -> Iterator[None]:
    """Turn whatever a command cannot use into a message and an exit status."""
    try:
        yield
    except SktError as error:
        output.print_error(error)
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        output.print_error(UnreadableError(usage_problem(error)))
        asking = f"{(error.ctx or ctx).command_path} --help"
        output.notice(Text(f"Try '{asking}'.", f"도움말: {asking} --lang ko"))
    except KeyboardInterrupt:
        output.print_error(SktError(Text("Interrupted.", "중단했습니다.")))
        ctx.exit(INTERRUPTED)
    except OSError as error:
        where = as_text(str(error.filename)) if error.filename else Text("The system refused", "시스템 오류")
        output.print_error(SktError(where + as_text(": ") + output.system_reason(error)))
    else:
        return
    finally:
        sys.stdout.flush()  # so that losing the last of the answer still decides the status
    ctx.exit(output.UNUSABLE_INPUT)


def _load(name: str) -> click.Command:
    match name:
        case "rules":
            return rules_command()
        case "schema":
            return _schema
        case "check":
            from skullking_tichu.cli.check import command
        case "standings":
            from skullking_tichu.cli.standings import command
        case "review":
            from skullking_tichu.cli.review import command
        case "replay":
            from skullking_tichu.cli.replay import command
        case "query":
            from skullking_tichu.cli.query import command
        case "report":
            from skullking_tichu.cli.report import command
        case "conform":
            from skullking_tichu.cli.conform import command
        case "serve":
            from skullking_tichu.cli.serve import command
        case "export":
            from skullking_tichu.cli.export import command
        case _:
            return _game_group(game_named(name))
    return command


def _load_for(game: AnyGame, name: str) -> click.Command:
    match name:
        case "rules":
            return rules_command(game.name)
        case "options":
            return options_command(game)
        case "advise":
            from skullking_tichu.cli import advise_skullking, advise_tichu

            return {"skull-king": advise_skullking.command, "tichu": advise_tichu.command}[game.name]
        case "simulate":
            from skullking_tichu.cli.simulate import command_for
        case "compare":
            from skullking_tichu.cli.compare import command_for
        case "diff":
            from skullking_tichu.cli.diff import command_for
        case _:
            return question_command(game, game.questions[name])
    return command_for(game)


def _game_group(game: AnyGame) -> click.Command:
    sections = {
        _AT_THE_TABLE: (*game.questions, "rules", "advise", "options"),
        _FOR_ANALYSIS: ("simulate", "compare", "diff"),
    }
    asked = ", ".join(game.questions)
    summary = game.title + Text(f": rulings ({asked}), advice and simulation.", f": 판정({asked}), 조언, 시뮬레이션.")
    return output_options(LazyGroup(game.name, words=summary, sections=sections, load=partial(_load_for, game)))


@bilingual_command(
    "schema",
    Text(
        "Print the JSON Schema of scenario files, or of the conformance protocol.",
        "시나리오 파일이나 적합성 프로토콜의 JSON 스키마를 출력합니다.",
    ),
    "skt schema",
    "skt schema protocol",
)
@click.argument(
    "subject",
    type=click.Choice(["scenarios", "protocol"], case_sensitive=False),
    default="scenarios",
    metavar="[scenarios|protocol]",
)
@output_options
def _schema(subject: str) -> None:
    from skullking_tichu.conformance.schema import protocol_schema
    from skullking_tichu.scenarios.schema import scenario_schema

    click.echo(json.dumps(protocol_schema() if subject == "protocol" else scenario_schema(), indent=1))


@click.group(
    cls=MainGroup,
    words=_ABOUT,
    sections=_SECTIONS,
    load=_load,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, prog_name="skt")
@output_options
def skt() -> None:
    pass


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares a last collection, which takes longer than a ruling
    output.prepare_streams()
    skt(prog_name="skt")
