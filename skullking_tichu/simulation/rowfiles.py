"""Rows in CSV or Parquet, a chunk at a time. A mark says how much is safely written, for a resumed run."""

import csv
import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from skullking_tichu.core.errors import Place, SktError, UnreadableError, inside
from skullking_tichu.core.files import replacing
from skullking_tichu.core.text import Text, printable
from skullking_tichu.core.values import read_choice
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.stats.columns import Chunk, Column, Columns
from skullking_tichu.stats.move_definitions import table_columns

if TYPE_CHECKING:
    import pandas as pd

ROW_FORMATS = ("csv", "parquet")

_PARTS = "part-*.parquet"
_MAKER = {"written_by": "skullking-tichu"}
_CSV_START = b"game,round,seat,players,"
_FORMULA_STARTS = ("=", "+", "-", "@")
_WRITTEN_AT_ONCE, _READ_AT_ONCE = 1 << 15, 1 << 16
_SMALL = 4096
_FEW_WORDS = frozenset({"decision", "card", "taken_by", "kind", "suit", "top_kind", "top_by", "to"})
"""These are read as `pandas.Categorical`, so that a query tests each word once and not once a row."""
_PLAY_AGAIN = Text(
    " Play the run again with --overwrite and --rows: run.json has its command and settings.",
    " --overwrite와 --rows를 붙여 다시 돌리세요. 명령은 run.json에 있습니다.",
)


class RowFile(Protocol):
    def append(self, chunk: Chunk) -> None: ...

    def settle(self) -> int:
        """Put all that was appended on the disk, and give the mark to resume from."""

    def close(self) -> None: ...


def read_row_format(typed: str) -> str:
    with inside("rows"):
        format = read_choice(typed, ROW_FORMATS, Text("format", "형식"))
    if format == "parquet" and find_spec("pyarrow") is None:
        raise SktError(
            Text(
                "Parquet needs pyarrow. Install this project with its `parquet` extra, or ask for CSV.",
                "Parquet을 쓰려면 pyarrow가 필요합니다. `parquet` 엑스트라와 함께 설치하거나 CSV를 쓰세요.",
            )
        )
    return format


def rows_path(folder: Path, format: str, table: str = "rounds") -> Path:
    return folder / f"{'rows' if table == 'rounds' else table}.{format}"


def columns_of(plan: Plan) -> Columns:
    return Columns(plan.game, plan.rules, plan.policies, whole_games=plan.single_round is None)


def open_rows(path: Path, mark: int) -> RowFile:
    """Open the rows at a mark, dropping whatever an interrupted run wrote after it."""
    check_rows(path, mark)
    return (_CsvRows if path.suffix == ".csv" else _ParquetParts)(path, mark)


def check_rows(path: Path, mark: int) -> None:
    """Raise if any of the rows up to a mark are gone."""
    format = path.suffix.removeprefix(".")
    with _reading(path):
        if format == "csv" and mark and path.stat().st_size < mark:
            raise ValueError("the file is cut short")
    for number in range(mark if format == "parquet" else 0):
        import pyarrow.parquet

        with _reading(_part(path, number)):
            pyarrow.parquet.read_metadata(_part(path, number))


def remove_rows(folder: Path, table: str) -> None:
    """Remove a run's rows, known by their own shape: its run.json may be damaged or gone. A user's files stay."""
    file, parts = (rows_path(folder, format, table) for format in ROW_FORMATS)
    with _writing(file):
        if file.is_file():
            with file.open("rb") as opened:
                start = opened.read(2 * len(_CSV_START)).removeprefix("\ufeff".encode())
            if _CSV_START.startswith(start[: len(_CSV_START)]):
                file.unlink()
    with _writing(parts):
        for part in [*parts.glob(_PARTS), *parts.glob(".*.partial")]:
            part.unlink()
    with suppress(OSError):  # there is none, or someone has put files of their own in it
        parts.rmdir()


def save_rows(path: Path, chunks: Iterable[Chunk]) -> None:
    """Write one file, whole or not at all, in the format that its name ends with."""
    format = read_row_format(path.suffix.removeprefix("."))
    with (
        replacing(path) as partial,
        closing(_CsvRows(partial, 0) if format == "csv" else _ParquetFile(partial)) as file,
    ):
        for chunk in chunks:
            file.append(chunk)
        file.settle()


def played_rows(plan: Plan, batches: Iterable[Rows], names: Sequence[str] | None = None) -> Iterator[Chunk]:
    """The rows that an engine gave, with these columns or else all, in chunks of whole games."""
    columns = columns_of(plan)
    for rows in batches:
        starts = np.unique(np.searchsorted(rows[:, 0], rows[::_WRITTEN_AT_ONCE, 0]))
        for some in np.split(rows, starts[1:]):
            yield columns.completed(columns.split(some), names or columns.names)


def stored_rows(plan: Plan, path: Path, rounds: int, names: Sequence[str] | None = None) -> Iterator[Chunk]:
    """The same from a run's file of so many rounds. Columns that an earlier release did not write are worked out."""
    columns, count = columns_of(plan), 0
    names = names or columns.names
    with _reading(path):
        for chunk in _read(path, plan.game, "rounds", lambda stored: columns.needed(["game", *names], stored)):
            if inexact := [name for name in chunk if name in columns.kernel and chunk[name].dtype.kind != "i"]:
                raise ValueError(f"not every {inexact[0]} is a whole number")
            count += len(chunk["game"])
            yield columns.completed(chunk, names)
        if count % rounds or count < rounds * plan.players:
            raise ValueError(f"{count:,} rows do not fit {rounds:,} rounds")


def stored_table(game: str, table: str, path: Path, rows: int, names: Sequence[str]) -> Iterator[Chunk]:
    """A run's moves or choices, of which it wrote so many rows."""
    count = 0
    with _reading(path):
        for chunk in _read(path, game, table, lambda _stored: list(dict.fromkeys(["game", *names]))):
            count += len(chunk["game"])
            yield chunk
        if count != rows:
            raise ValueError(f"there are {count:,} rows, and it wrote {rows:,}")


def data_frame(chunks: Iterable[Chunk]) -> "pd.DataFrame":
    import pandas as pd

    frames = (pd.DataFrame({name: np.asarray(column) for name, column in chunk.items()}) for chunk in chunks)
    return pd.concat(frames, ignore_index=True)


def for_spreadsheet(words: str) -> str:
    """Keep text from passing for a formula. Where the list separator is a semicolon, Excel starts a cell after one."""
    parts = " ".join(printable(words).split()).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(_FORMULA_STARTS) else part for part in parts)


def _read(path: Path, game: str, table: str, choose: Callable[[Sequence[str]], list[str]]) -> Iterator[Chunk]:
    """`choose` says which of a file's columns to read."""
    columns = table_columns(game, table).items()
    texts = {name: "category" if name in _FEW_WORDS else "object" for name, column in columns if column.is_text}
    is_csv = read_row_format(path.suffix.removeprefix(".")) == "csv"
    for chunk in _whole_games(_read_csv(path, choose, texts) if is_csv else _read_parquet(path, choose)):
        if wrong := [name for name, column in chunk.items() if name not in texts and column.dtype.kind not in "if"]:
            raise ValueError(f"not every {wrong[0]} is a whole number")
        yield chunk


def _read_csv(path: Path, choose: Callable[[Sequence[str]], list[str]], texts: dict[str, str]) -> Iterator[Chunk]:
    import pandas as pd

    with path.open(encoding="utf-8-sig", newline="") as file:
        needed = choose(next(csv.reader(file), []))
    text, empty = (
        {name: texts[name] for name in needed if name in texts},
        {name: [""] for name in needed - texts.keys()},
    )
    with pd.read_csv(
        path, usecols=needed, dtype=text, na_values=empty, keep_default_na=False, chunksize=_READ_AT_ONCE
    ) as frames:
        while True:
            with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):  # an error follows
                frame = next(frames, None)
            if frame is None:
                return
            yield {name: frame[name].array if name in _FEW_WORDS else frame[name].to_numpy() for name in needed}


def _read_parquet(path: Path, choose: Callable[[Sequence[str]], list[str]]) -> Iterator[Chunk]:
    import pyarrow.parquet

    for part in sorted(path.glob(_PARTS)):
        with _reading(part):
            needed = choose(pyarrow.parquet.read_schema(part).names)
            file = pyarrow.parquet.ParquetFile(part, pre_buffer=False, read_dictionary=_FEW_WORDS.intersection(needed))
        with _reading(part), file:
            for batch in file.iter_batches(_READ_AT_ONCE, columns=needed, use_threads=False):
                yield {
                    name: batch[name].to_pandas().array
                    if name in _FEW_WORDS
                    else batch[name].to_numpy(zero_copy_only=False)
                    for name in needed
                }


def _whole_games(chunks: Iterable[Chunk]) -> Iterator[Chunk]:
    """Hold back each chunk's last game, which may go on in the next."""
    held: Chunk = {}
    for chunk in (chunk for chunk in chunks if len(chunk["game"])):
        games = chunk["game"]
        if games.dtype.kind != "i" or (games[1:] < games[:-1]).any() or (held and games[0] < held["game"][0]):
            raise ValueError("the rows are not in order of game")
        first = np.searchsorted(games, held["game"][0], "right") if held else 0
        held = {name: np.concatenate([column, chunk[name][:first]]) for name, column in held.items()}
        if first == len(games):
            continue
        last = np.searchsorted(games, games[-1])
        yield from filter(None, [held, {name: column[first:last] for name, column in chunk.items() if last > first}])
        held = {name: column[last:] for name, column in chunk.items()}
    if held:
        yield held


class _CsvRows:
    """One file. The mark is its length."""

    def __init__(self, path: Path, mark: int) -> None:
        self._path = path
        with _writing(path):
            self._file = path.open("ab")
            self._file.truncate(mark)
            self._file.seek(mark)

    def append(self, chunk: Chunk) -> None:
        first = not self._file.tell()
        lines = map(",".join, zip(*map(_csv_cells, chunk, chunk.values()), strict=True))
        text = "\n".join([*[",".join(chunk)] * first, *lines, ""])
        with _writing(self._path):  # Excel reads UTF-8 only after a byte-order mark
            self._file.write(text.encode("utf-8-sig" if first and not text.isascii() else "utf-8", "backslashreplace"))

    def settle(self) -> int:
        with _writing(self._path):
            self._file.flush()
            os.fsync(self._file.fileno())
            return self._file.tell()

    def close(self) -> None:
        with suppress(OSError):  # what was not settled does not count
            self._file.close()


def _csv_cells(name: str, column: Column) -> Any:
    """Only a name can need quotes. Looking small numbers up makes this three times as fast as `csv.writer`."""
    if name == "player":
        return map({player: _quoted(for_spreadsheet(player)) for player in set(column)}.get, column)
    if column.dtype == object:
        return column.tolist()
    unknown = np.isnan(column)
    whole = np.where(unknown, 0, column).astype(np.int64)
    if np.abs(whole).max(initial=0) < _SMALL:
        return _small_numbers()[np.where(unknown, _SMALL, whole)].tolist()
    return np.where(unknown, "", np.array(list(map(str, whole.tolist())), object)).tolist()


@cache
def _small_numbers() -> Column:
    """A number below 0 counts from the end, and the place between is for an unknown one."""
    return np.array([*map(str, range(_SMALL)), "", *map(str, range(-_SMALL, 0))], object)


def _quoted(words: str) -> str:
    return '"' + words.replace('"', '""') + '"' if {",", '"'} & set(words) else words


class _ParquetFile:
    """Readable once it is settled, and closed from then on."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("wb")
        self._writer: Any = None

    def append(self, chunk: Chunk) -> None:
        import pyarrow.parquet

        kinds = {name: pyarrow.string() if chunk[name].dtype == object else pyarrow.int64() for name in chunk}
        table = pyarrow.table({name: pyarrow.array(chunk[name], kinds[name], from_pandas=True) for name in chunk})
        self._writer = self._writer or pyarrow.parquet.ParquetWriter(self._file, table.schema.with_metadata(_MAKER))
        self._writer.write_table(table)

    def settle(self) -> None:
        self._writer.close()
        self._file.flush()
        os.fsync(self._file.fileno())
        self._file.close()

    def close(self) -> None:
        for closable in filter(None, (self._writer, self._file)):
            with suppress(OSError):
                closable.close()
        if self._writer:
            self._writer.is_open = False  # or it tries again, aloud, when it is collected


class _ParquetParts:
    """A folder of parts, which pandas reads as one table: a Parquet file cannot be added to. The mark counts them."""

    def __init__(self, path: Path, mark: int) -> None:
        self._path, self._parts, self._partial = path, mark, _partial(path / "part")
        self._open: _ParquetFile | None = None
        with _writing(path):
            path.mkdir(exist_ok=True)
            for part in set(path.glob(_PARTS)) - {_part(path, number) for number in range(mark)}:
                part.unlink()

    def append(self, chunk: Chunk) -> None:
        with _writing(self._path):
            self._open = self._open or _ParquetFile(self._partial)
            self._open.append(chunk)

    def settle(self) -> int:
        if self._open is not None:
            with _writing(self._path):
                self._open.settle()
                self._partial.replace(_part(self._path, self._parts))
            self._open = None
            self._parts += 1
        return self._parts

    def close(self) -> None:
        if self._open is not None:
            self._open.close()
            self._partial.unlink(missing_ok=True)


def _part(folder: Path, number: int) -> Path:
    return folder / f"part-{number:08}.parquet"


def _partial(path: Path) -> Path:
    """Readers of a Parquet folder skip hidden files."""
    return path.with_name(f".{path.name}.partial")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        reason = Text(f"Cannot write the rows: {cause}.", f"행을 쓸 수 없습니다: {cause}.")
        raise SktError(reason, place=Place(str(path))) from None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, LookupError, csv.Error) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(". ")[0].strip().rstrip(".")
        reason = Text(
            f"Rows that this run wrote are missing or damaged ({cause}).",
            f"이 실행이 쓴 행이 없어졌거나 손상되었습니다({cause}).",
        )
        raise UnreadableError(reason + _PLAY_AGAIN, place=Place(str(path))) from None
