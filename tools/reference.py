"""The manual's reference pages: the commands from click, and the columns from their definitions."""

import inspect
from collections.abc import Iterator

import click

from skullking_tichu.cli.main import skt
from skullking_tichu.games import all_games
from skullking_tichu.stats.move_definitions import TABLES, table_columns

COMMON_FLAGS = ("--json", "--lang")


def commands_page() -> Iterator[str]:
    yield "# Commands\n"
    yield "This page is what `--help` prints for each command. Add `--lang ko` to any command for Korean,"
    yield "and `--json` for one JSON object in place of text.\n"
    yield "The exit status is 0 if all is well, 1 if a check fails, and 2 if the input cannot be used."
    yield from _command(click.Context(skt, info_name="skt"))


def _command(context: click.Context) -> Iterator[str]:
    command = context.command
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            yield from _command(click.Context(command.get_command(context, name), context, info_name=name))
        return
    about, _, examples = inspect.cleandoc(command.help or "").partition("\b")
    yield f"\n## {context.command_path}\n\n{_escaped(about.strip())}\n"
    yield f"```text\n{' '.join([context.command_path, *command.collect_usage_pieces(context)])}\n```"
    if examples:
        yield f"\nFor example:\n\n```sh\n{examples.strip()}\n```"
    options = [each for each in command.params if isinstance(each, click.Option)]
    flags = [each.get_help_record(context) for each in options if each.opts[0] not in COMMON_FLAGS]
    if described := [record for record in flags if record]:
        yield "\n| flag | meaning |\n| --- | --- |"
        yield from (row(f"`{flag.replace('|', '/')}`", _escaped(meaning)) for flag, meaning in described)


def columns_page() -> Iterator[str]:
    yield "# Columns\n"
    yield "`skt query` takes these names in `--measure`, `--where` and `--by`. `--table` picks the table.\n"
    yield from (f"- `{table}`: {about}" for table, about in TABLES.items())
    for game in all_games():
        rounds = table_columns(game.name, "rounds")
        for table in TABLES:
            yield f"\n## {game.title}: `{table}`\n"
            if table != "rounds":
                yield "This table also has the columns of `rounds`.\n"
            yield "| column | meaning |\n| --- | --- |"
            for name, column in table_columns(game.name, table).items():
                if table == "rounds" or column != rounds.get(name):
                    values = ", ".join(f"`{value}`" for value in column.values if value)
                    yield row(f"`{name}`", column.about.en + (f" One of {values}." if values else ""))


def row(*cells: str) -> str:
    # A Korean range is written with "~", and two of them would strike out what lies between.
    return "| " + " | ".join(cell.replace("|", "\\|").replace("~", "\\~") for cell in cells) + " |"


def _escaped(words: str) -> str:
    return words.replace("*", "\\*").replace("<", "&lt;")
