"""The flags and notes of every command that reads people's files."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from skullking_tichu.cli.help import option
from skullking_tichu.cli.output import notice
from skullking_tichu.core.errors import inside
from skullking_tichu.core.files import known_encoding
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import mismatch

F = TypeVar("F", bound=Callable[..., Any])


def encoding_option(command: F) -> F:
    """Add --encoding, which arrives as `encoding`."""
    return option(
        "--encoding",
        metavar="NAME",
        callback=lambda _context, _parameter, name: None if name is None else known_encoding(name),
        help=Text(
            "Read text in this encoding, such as cp949, and guess nothing.",
            "인코딩을 추측하지 않고 이것으로 읽습니다(예: cp949).",
        ),
    )(command)


def column_option(command: F) -> F:
    """Add --column, which arrives as `columns`."""
    return option(
        "--column",
        "columns",
        multiple=True,
        metavar="OURS=THEIRS",
        callback=_read_columns,
        help=Text(
            "A sheet's heading for one of our columns, such as bid=Mise; may be repeated.",
            "점수표의 머리글이 어느 열인지 알려 줍니다(예: bid=예상치). 여러 번 쓸 수 있습니다.",
        ),
    )(command)


def _read_columns(_context: click.Context, _parameter: click.Parameter, typed: Sequence[str]) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    with inside("--column"):
        for pair in typed:
            ours, _, theirs = pair.partition("=")
            if not theirs.strip():
                raise mismatch(Text("OURS=THEIRS, such as bid=Mise", "bid=예상치 같은 열=머리글"), pair)
            columns.setdefault(ours, []).append(theirs)
    return columns


def notice_note(note: Note) -> None:
    notice(Text("Note: ", "참고: ") + note.in_words())
