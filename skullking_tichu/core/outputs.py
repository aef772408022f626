"""Decide whether a command may write to a path. Every output goes through `check_output`, so that no file is lost."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import FOLDER, RUN_FILE, SCENARIO_SUFFIXES, SHEET_SUFFIXES
from skullking_tichu.core.text import Text

# We know a file of our own by how it starts. Each kind replaces only its own kind.
CHART = rb"(?s)\x89PNG.{0,2000}Software\x00skullking-tichu|<!-- skullking-tichu -->"
CONFORMANCE_SUMMARY = rb"<!-- skt conform -->"
EXPORTED_SUITE = rb'\{"format": \d+, "protocol": \d+, "release": '
JUNIT = rb'<\?xml [^>]*>\s*<testsuites [^>]*>\s*<testsuite name="skt '
QUERY_ROWS = rb"(?s)game,round,seat,players,|PAR1.*skullking-tichu"
QUERY_TABLE = rb"[^\n]*\bvalue,low,high,n,games,thin\b"
REVIEW_PAGE = rb'(?s).{0,500}<meta name="generator" content="skt review">'
SAVED_CASES = rb"# Written by skt, which replaces this file\."

_SAMPLED = 1 << 16
_RECORD_SUFFIXES = (*SHEET_SUFFIXES, *SCENARIO_SUFFIXES, ".tch", ".txt", ".log")
_AN_INPUT = Text(
    "This command reads this file, or writes something else to it. Choose another name.",
    "이 명령이 읽거나 다른 결과를 쓰는 파일입니다. 다른 이름을 고르세요.",
)
_NOT_OURS = Text(
    "This file is not an earlier output of this kind, so it is not overwritten. "
    "Choose another name, or replace it with --overwrite.",
    "같은 종류의 이전 결과 파일이 아니어서 덮어쓰지 않습니다. 다른 이름을 고르거나 --overwrite로 덮어쓰세요.",
)


def check_output(path: Path, ours: bytes | bool, *, inputs: Iterable[Path] = (), overwrite: bool = False) -> None:
    """Raise unless `path` may be written.

    An input is never replaced, nor a record in a folder among `inputs`. Another file is replaced only with `overwrite`,
    or if we wrote it. `ours` says whether we did, or is a pattern for the start of such a file.
    """
    place, inputs = Place(str(path)), list(inputs)
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a long name
        raise SktError(FOLDER, place=place)
    if any(_is_same(path, other) for other in inputs):
        raise SktError(_AN_INPUT, place=place)
    if not (sample := _sample_of(path)):
        return
    real = path.resolve()
    of_a_run = _belongs_to_a_run(real)
    if isinstance(ours, bytes):
        ours = not of_a_run and re.match(ours, sample.removeprefix("\ufeff".encode())) is not None
    may_be_read = of_a_run or real.suffix.lower() in _RECORD_SUFFIXES
    if not ours and may_be_read and any(_is_same(folder, other) for folder in real.parents for other in inputs):
        raise SktError(_AN_INPUT, place=place)
    if not ours and not overwrite:
        raise SktError(_NOT_OURS, place=place)


def is_query_output(path: Path, kinds: Iterable[bytes] = (QUERY_ROWS, QUERY_TABLE)) -> bool:
    """Whether `skt query` wrote this file. A spreadsheet may since have saved it with semicolons or quotation marks."""
    sample = _sample_of(path).removeprefix("\ufeff".encode()).replace(b";", b",").replace(b'"', b"")
    return any(re.match(kind, sample) for kind in kinds)


def _is_same(path: Path, other: Path) -> bool:
    """Also through links, and in another case where the file system ignores case."""
    with suppress(OSError, ValueError):
        return os.path.realpath(path) == os.path.realpath(other) or path.samefile(other)
    return False


def _sample_of(path: Path) -> bytes:
    """Nothing for a missing file, a device or a pipe: writing there loses nothing."""
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a long name
        return b""
    try:
        with path.open("rb") as file:
            start = file.read(_SAMPLED)
            file.seek(max(len(start), file.seek(0, os.SEEK_END) - _SAMPLED))
            return start + file.read()  # Parquet names its maker at the end
    except OSError:
        return b"unreadable"


def _belongs_to_a_run(path: Path) -> bool:
    """A run's rows look like exported ones, but cannot be had again without playing."""
    entry = path.parent if path.parent.suffix == ".parquet" else path
    return entry.stem in ("run", "rows", "moves", "choices") and entry.with_name(RUN_FILE).exists()
