"""Printing. Answers go to standard output, notices to standard error, and users' text never drives the terminal."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, Any, TextIO

import click

from skullking_tichu.answers import error_json
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import LANGUAGES, Language, Text, as_text, language_of, printable
from skullking_tichu.core.values import Json
from skullking_tichu.progress import Advance, bar

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

UNUSABLE_INPUT = 2
READER_LEFT = 141

_NEVER_WRAPS = 10_000
_JSON_KEY = "skt.json"
_LANGUAGE_KEY = "skt.language"
_FILE_NAME = r"\.[A-Za-z]{2}|^[.~]*[/\\]|[/\\]$"
_SYSTEM_REASONS: dict[int | None, Text] = {
    errno.EBADF: Text("it is closed.", "닫혀 있습니다."),
    errno.ENOSPC: Text("No space left on device.", "저장 공간이 부족합니다."),
    errno.EACCES: Text("Permission denied.", "권한이 없습니다."),
    errno.ENOENT: Text("No such file or directory.", "그런 파일이나 폴더가 없습니다."),
}


class _SafeStream(io.FileIO):
    """A standard stream that drops whatever follows a failed write. Only losing the answer ends the command."""

    failed = False

    def write(self, data: "ReadableBuffer", /) -> int:
        try:
            return len(bytes(data)) if self.failed else super().write(data)
        except OSError as error:
            self.failed = True
            if self.fileno() != 1:
                return self.write(data)
            if isinstance(error, BrokenPipeError):
                raise SystemExit(READER_LEFT) from None
            lost = Text("Cannot write to standard output", "표준 출력에 쓸 수 없습니다")
            notice_error(SktError(lost + as_text(": ") + system_reason(error)))
            raise SystemExit(UNUSABLE_INPUT) from None


def prepare_streams() -> None:
    sys.stdout, sys.stderr = _prepared(sys.stdout, 1), _prepared(sys.stderr, 2)


def _prepared(stream: TextIO | None, number: int) -> TextIO:
    """Watch a stream that is no terminal, and let one that cannot show Korean print escapes."""
    if stream is None:
        # It was closed. Hold its number, lest a file that we open take it; writing to standard output must fail.
        os.dup2(os.open(os.devnull, os.O_RDONLY if number == 1 else os.O_WRONLY), number)
        os.set_inheritable(number, True)
    elif isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(errors="backslashreplace")
        return stream
    outlet = io.BufferedWriter(_SafeStream(number, "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding if stream else None, "backslashreplace", line_buffering=True)


def system_reason(error: OSError) -> Text:
    return _SYSTEM_REASONS.get(error.errno) or as_text(f"{error.strerror or error}.")


def remember_output_flags(context: click.Context, arguments: Sequence[str]) -> None:
    """Find --json and the language before anything is parsed, so that help and every error obey them."""
    ours = list(takewhile(lambda word: word != "--", arguments))
    words = [part for word in ours for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    chosen = [value.lower() for flag, value in pairwise(words) if flag == "--lang" and value.lower() in LANGUAGES]
    typed = "".join(word for word in arguments if not word.isascii() and not re.search(_FILE_NAME, word))
    context.meta[_LANGUAGE_KEY] = chosen[-1] if chosen else os.environ.get("SKT_LANG") or language_of(typed)
    context.meta[_JSON_KEY] = "--json" in ours


def _asked(key: str) -> Any:
    context = click.get_current_context(silent=True)
    return context.meta.get(key) if context else None


def wants_json() -> bool:
    return bool(_asked(_JSON_KEY))


def language() -> Language:
    return "ko" if (_asked(_LANGUAGE_KEY) or os.environ.get("SKT_LANG", "")).lower().startswith("ko") else "en"


def say(*lines: Text | str) -> None:
    """Print lines for people, in the language asked for."""
    for line in lines:
        click.echo(_escape_ci_commands(line))


def notice(line: Text | str) -> None:
    click.echo(_escape_ci_commands(line), err=True)


def _escape_ci_commands(words: Text | str) -> str:
    """CI runners obey a line that starts with `::` or holds `##[`, so a backslash breaks those."""
    lines = printable(as_text(words).say(language())).replace("##[", "##\\[").split("\n")
    return "\n".join(line.replace("::", "\\::", 1) if line.lstrip().startswith("::") else line for line in lines)


def aligned(rows: Iterable[Sequence[Text | str]]) -> list[str]:
    """A table's lines, with the first column to the left and the rest to the right."""
    from rich.console import Console  # a ruling prints no table, and should start quickly
    from rich.table import Table
    from rich.text import Text as PlainCell

    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    for row in rows:
        table.add_row(*(PlainCell(printable(as_text(cell).say(language()))) for cell in row))
    for column in table.columns[1:]:
        column.justify = "right"
    lines = Console(width=_NEVER_WRAPS).render_lines(table, pad=False)
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


def json_text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False)
    shows_as_is = text.isprintable() and (sys.stdout.encoding or "").lower() == "utf-8"
    return (text if shows_as_is else json.dumps(value, allow_nan=False)).replace("##[", "##\\u005b")


def print_json(value: Mapping[str, object]) -> None:
    click.echo(json_text(value))


def error_as_json(error: SktError) -> dict[str, Json]:
    return error_json(error, language())


def notice_error(error: SktError) -> None:
    notice(Text("Error: ", "오류: ") + as_text(error.say(language())))


def print_error(error: SktError) -> None:
    """Report the error that ends a command."""
    notice_error(error)
    if wants_json():
        print_json({"error": error_as_json(error)})


def progress_bar(label: Text | str, total: int | None) -> AbstractContextManager[Advance]:
    """Show progress on standard error, and give the function that moves it on."""
    return bar(as_text(label).say(language()), total)
