"""Printing. Answers go to standard output, notices to standard error, and users' text never drives the terminal."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

import click

from skullking_tichu.core.clauses import OUR_READING, Basis, Clause
from skullking_tichu.core.errors import AmbiguousError, IllegalError, SktError, UnreadableError
from skullking_tichu.core.text import Language, Text, as_text, printable
from skullking_tichu.core.values import Json

JSON_KEY = "skt.json"
LANGUAGE_KEY = "skt.language"

_ERROR_KINDS = {UnreadableError: "unreadable", AmbiguousError: "ambiguous", IllegalError: "illegal"}


def prepare_streams() -> None:
    """Let a terminal that cannot show Korean print escapes instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _asked(key: str) -> Any:
    context = click.get_current_context(silent=True)
    return context.meta.get(key) if context else None


def wants_json() -> bool:
    return bool(_asked(JSON_KEY))


def language() -> Language:
    return "ko" if (_asked(LANGUAGE_KEY) or os.environ.get("SKT_LANG", "")).lower().startswith("ko") else "en"


def say(*lines: Text | str) -> None:
    """Print lines for people, in the language asked for."""
    for line in lines:
        click.echo(printable(as_text(line).say(language())))


def notice(line: Text | str) -> None:
    click.echo(printable(as_text(line).say(language())), err=True)


def json_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    shows_as_is = text.isprintable() and (sys.stdout.encoding or "").lower() == "utf-8"
    return text if shows_as_is else json.dumps(value, allow_nan=False)


def print_json(value: Mapping[str, object]) -> None:
    click.echo(json_text(value))


def error_as_json(error: SktError) -> dict[str, Json]:
    kind = next((name for sort, name in _ERROR_KINDS.items() if isinstance(error, sort)), "unusable")
    described: dict[str, Json] = {"kind": kind, "message": error.say(language())}
    if error.place:
        described |= {"file": error.place.file, "line": error.place.line}
    if isinstance(error, IllegalError):
        described["clause"] = error.clause.id
    if isinstance(error, AmbiguousError):
        described["choices"] = list(error.choices)
    return described


def notice_error(error: SktError) -> None:
    notice(Text("Error: ", "오류: ") + as_text(error.say(language())))


def print_error(error: SktError) -> None:
    """Report the error that ends a command."""
    notice_error(error)
    if wants_json():
        print_json({"error": error_as_json(error)})


def clause_lines(clauses: Iterable[Clause], indent: str = "  ") -> Iterator[Text]:
    for clause in clauses:
        yield (
            as_text(f"{indent}[{clause.id}] ")
            + clause.statement
            + Text(" (Source: ", " (출처: ")
            + as_text(f"{clause.source})")
        )
        if clause.basis is Basis.READING:
            yield as_text(f"{indent}  ") + OUR_READING


class Advance(Protocol):
    def __call__(self, steps: int = 1, /) -> None: ...


@contextmanager
def progress_bar(label: Text | str, total: int | None) -> Iterator[Advance]:
    """Show progress on standard error, and give the function that moves it on."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    # Standard output is drawn above the bar only if it is the same terminal; a pipe must get it untouched.
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=sys.stdout.isatty()) as progress:
        task = progress.add_task(printable(as_text(label).say(language())), total=total)
        yield lambda steps=1: progress.advance(task, steps)
