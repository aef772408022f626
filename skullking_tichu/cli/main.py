"""The tree of commands. A command's module is imported only when it is run."""

import os
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

import click

from skullking_tichu.cli.options import output_options
from skullking_tichu.cli.output import prepare_streams, print_error, wants_json
from skullking_tichu.core.errors import SktError, UnreadableError
from skullking_tichu.core.text import Text, fold, printable, quoted, suggestion
from skullking_tichu.core.version import __version__
from skullking_tichu.games import OTHER_NAMES, game_named

UNUSABLE_INPUT = 2
INTERRUPTED = 130
READER_LEFT = 141

Loader = Callable[[], click.Command]


class LazyGroup(click.Group):
    def __init__(self, *args: Any, loaders: Mapping[str, Loader], **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.loaders = loaders

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.loaders)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Wrap each command's first paragraph, where click would cut it short."""
        rows = [(name, " ".join((load().help or "").split("\n\n")[0].split())) for name, load in self.loaders.items()]
        with formatter.section("Commands"):
            formatter.write_dl(rows)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = OTHER_NAMES.get(fold(cmd_name), fold(cmd_name))
        if name in self.loaders:
            return self.loaders[name]()
        if ctx.resilient_parsing or name.startswith("-"):
            return None
        raise click.UsageError(f"No such command {quoted(cmd_name)}.{suggestion(name, self.loaders)}", ctx)


class MainGroup(LazyGroup):
    """Turns whatever a command cannot use into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SktError as error:
            print_error(error)
            ctx.exit(UNUSABLE_INPUT)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            if not wants_json():
                raise click.UsageError(printable(error.format_message()), error.ctx) from None
            print_error(UnreadableError(error.format_message()))
            ctx.exit(UNUSABLE_INPUT)
        except KeyboardInterrupt:
            print_error(SktError(Text("Interrupted.", "중단했습니다.")))
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
            ctx.exit(READER_LEFT)
        except OSError as error:
            print_error(SktError(f"{error.filename or 'The system refused'}: {error.strerror or error}."))
            ctx.exit(UNUSABLE_INPUT)


def _command(module: str) -> Loader:
    return lambda: import_module(f"skullking_tichu.cli.{module}").command


def _game_command(module: str, game: str) -> Loader:
    return lambda: import_module(f"skullking_tichu.cli.{module}").command_for(game_named(game))


def _game_group(name: str, summary: str) -> Loader:
    def load() -> click.Command:
        from skullking_tichu.cli.questions import question_command

        game = game_named(name)
        loaders: dict[str, Loader] = {
            **{asked: question_command(game, question) for asked, question in game.questions.items()},
            "advise": _command(f"advise_{name.replace('-', '')}"),
            "simulate": _game_command("simulate", name),
            "compare": _game_command("compare", name),
            "options": _game_command("rule_options", name),
            "diff": _game_command("diff", name),
        }
        return output_options(LazyGroup(name, loaders=loaders, help=summary))

    return load


@click.group(
    cls=MainGroup,
    loaders={
        "skull-king": _game_group("skull-king", "Skull King: rulings, advice and simulation."),
        "tichu": _game_group("tichu", "Tichu: rulings, advice and simulation."),
        "rules": _command("rules"),
        "check": _command("check"),
        "replay": _command("replay"),
        "report": _command("report"),
        "conform": _command("conform"),
        "serve": _command("serve"),
        "export": _command("export"),
        "schema": _command("schema"),
    },
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, prog_name="skt")
@output_options
def skt() -> None:
    """The rules of Skull King and Tichu, executable.

    \b
    skt skull-king trick pirate skull-king mermaid
    skt tichu legal --hand "3 8 K" --wish 8 --lang ko
    skt skull-king simulate --games 10000 --out my-run

    Exit status: 0 answered or all passed, 1 a check failed, 2 the input could not be used.
    """


def main() -> None:
    prepare_streams()
    skt(prog_name="skt")
