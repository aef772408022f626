"""A CSV file or a workbook as rows of cells that know where they stand."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from itertools import islice, repeat
from pathlib import Path
from typing import Any

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import Noting, decode, read_bytes
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text
from skullking_tichu.records.sheets.headings import (
    MEASURES,
    NO_VALUE,
    Heading,
    Vocabulary,
    is_blank,
    number_in,
    pair_in,
    parts_in,
)

MOST_CELLS = 1_000_000
MOST_CELLS_WITH_BLANKS = 10_000_000
MOST_COLUMNS = 1_000

_DELIMITERS = ",;\t|"
_DECLARED_DELIMITER = re.compile(r'\s*"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_SAMPLED_ROWS = 200
_SAMPLED_CHARACTERS = 50_000
_CELLS_LOOKED_AT = 20
_OPEN_QUOTE = Text(
    "A cell runs on over the next rows. Is a closing quotation mark missing?",
    "셀 하나가 다음 행까지 이어집니다. 닫는 따옴표가 빠지지 않았는지 확인하세요.",
)
LARGEST_UNPACKED = 32 * 2**20
MOST_PARTS = 2_000
_LAST_ROW = 2**20
_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_CALCULATE_ON_LOAD = re.compile(rb'fullCalcOnLoad="(1|true)"')
_STRICT_NAMESPACE = b"purl.oclc.org/ooxml/spreadsheetml"
_JSON = re.compile(r'\s*(\[\s*[\[{]|\{\s*")')
FOREIGN_JSON = Text(
    "This is JSON, but not one of our scenario files. Of other apps' games we read score sheets, as CSV or xlsx with "
    "columns such as round, player, bid, won and score, and BrettspielWelt logs. Export the game as CSV.",
    "JSON 파일이지만 시나리오 파일이 아닙니다. 다른 앱의 게임은 라운드, 플레이어, 예측, 승수, 점수 같은 열이 있는 "
    "CSV·xlsx 점수표와 BrettspielWelt 기록만 읽습니다. CSV로 내보내세요.",
)
_STRICT = Text(
    "The workbook is saved as Strict Open XML, which is not read. Save it as an ordinary Excel workbook or as CSV.",
    "Strict Open XML 형식의 통합 문서는 읽지 못합니다. 일반 Excel 통합 문서나 CSV로 저장하세요.",
)
_ENCRYPTED = Text(
    "The workbook is encrypted. Save a copy without a password.",
    "암호가 걸린 통합 문서입니다. 암호 없이 사본을 저장하세요.",
)
_OTHER_FORMAT = Text(
    "This is not an xlsx workbook: .xls, .ods and other formats are not read. Save it as .xlsx or CSV.",
    "xlsx 통합 문서가 아닙니다. .xls, .ods 등은 읽지 못하니 .xlsx나 CSV로 저장하세요.",
)
_DAMAGED = Text(
    "The workbook is damaged. Open it in a spreadsheet and save it again.",
    "통합 문서가 손상되었습니다. 스프레드시트 프로그램에서 열어 다시 저장하세요.",
)
_TOO_LARGE = Text(
    f"The workbook unpacks to more than the limit of {LARGEST_UNPACKED // 2**20} MiB or {MOST_PARTS:,} parts.",
    f"통합 문서의 압축을 풀면 제한({LARGEST_UNPACKED // 2**20} MiB, 내부 파일 {MOST_PARTS:,}개)을 넘습니다.",
)


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    line: int
    column: int
    words: Vocabulary = field(repr=False, compare=False)

    def saying(self, text: str) -> "Cell":
        """A part of this cell, as a cell."""
        return Cell(text, self.line, self.column, self.words)

    @property
    def heading(self) -> Heading | None:
        return self.words.meaning(self.text).heading

    @property
    def owner(self) -> str:
        return self.words.meaning(self.text).owner

    @property
    def measure(self) -> Heading | None:
        return self.words.meaning(self.text).measure

    @property
    def round(self) -> int | None:
        return self.words.meaning(self.text).round

    @property
    def placeholder(self) -> Heading | None:
        return self.words.placeholder(self.text)

    @property
    def label(self) -> Heading | None:
        """The measure that `bid` or `Round 3 bid` gives to its row."""
        measure = self.heading if self.round is None else self.measure
        return measure if measure in MEASURES else None

    @property
    def number(self) -> int | None:
        return number_in(self.text, may_be_thousands=True)

    @property
    def is_figure(self) -> bool:
        if self.number is not None or self.text == NO_VALUE or parts_in(self.text):
            return True
        return pair_in(self.text) is not None and self.heading is None

    @property
    def is_blank(self) -> bool:
        return is_blank(self.text)

    @property
    def is_aside(self) -> bool:
        """Whether it heads figures that are no part of the game, such as ranks."""
        return Heading.IGNORE in {self.heading, self.measure, self.words.meaning(self.owner).heading}


Row = dict[int, Cell]
"""The cells that are not blank, by column."""


@dataclass(frozen=True, slots=True)
class Grid:
    """The rows that are not blank. Only a worksheet has a `title`, or is `hidden`."""

    file: str
    title: str
    rows: tuple[Row, ...]
    hidden: bool = False

    def place(self, cell: Cell) -> Place:
        return Place(self.file, cell.line, cell.column)

    def about(self, cell: Cell, message: Text) -> Text:
        """Lead a message with the cell's name, as a spreadsheet shows it."""
        if not self.title:
            return message
        name = f"{self.title}!{_column_letters(cell.column)}{cell.line}: "
        return Text(name, name) + message

    def error(self, cell: Cell, message: Text) -> UnreadableError:
        return UnreadableError(self.about(cell, message), place=self.place(cell))

    def note(self, cell: Cell, message: Text) -> Note:
        return Note(self.place(cell), self.about(cell, message))


def transposed(rows: Sequence[Row]) -> list[Row]:
    columns: dict[int, Row] = {}
    for index, row in enumerate(rows, 1):
        for column, cell in row.items():
            columns.setdefault(column, {})[index] = cell
    return [columns[column] for column in sorted(columns)]


def _column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (_column_letters(before) if before else "") + chr(ord("A") + last)


class GridBuilder:
    """Builds the grids of one file, and stops at the limits."""

    def __init__(self, file: str, words: Vocabulary) -> None:
        self._file = file
        self._words = words
        self._cells = 0
        self._with_blanks = 0

    def build(self, title: str, lines: Iterable[tuple[int, list[str]]], *, hidden: bool = False) -> Grid:
        rows = []
        for line, texts in lines:
            blanks = texts.count("")
            self._cells += len(texts) - blanks
            self._with_blanks += len(texts)
            if self._with_blanks > MOST_CELLS_WITH_BLANKS:
                limit = f"{MOST_CELLS_WITH_BLANKS:,}"
                raise self._too_many(Text(f"{limit} cells, blank ones included", f"빈 셀 포함 {limit}개"), line)
            if self._cells > MOST_CELLS:
                raise self._too_many(Text(f"{MOST_CELLS:,} cells", f"셀 {MOST_CELLS:,}개"), line)
            if blanks == len(texts):
                continue
            row = {at: Cell(text, line, at, self._words) for at, text in enumerate(map(_tidy, texts), 1) if text}
            if row and max(row) > MOST_COLUMNS:
                raise self._too_many(Text(f"{MOST_COLUMNS:,} columns", f"열 {MOST_COLUMNS:,}개"), line)
            if row:
                rows.append(row)
        return Grid(self._file, title, tuple(rows), hidden)

    def _too_many(self, limit: Text, line: int) -> UnreadableError:
        reason = Text(f"The sheet is over the limit of {limit.en}.", f"점수표가 제한({limit.ko})을 넘습니다.")
        return UnreadableError(reason, place=Place(self._file, line))


def _tidy(text: str) -> str:
    return " ".join(text.replace("\ufeff", "").replace("\u200b", "").split())


def read_grids(path: Path, words: Vocabulary, encoding: str | None, note: Noting) -> list[Grid]:
    data, file = read_bytes(path), str(path)
    if data.startswith((_ZIP, _COMPOUND_FILE)):
        return _read_workbook(data, file, words)
    text = decode(data, file, encoding, note)
    if looks_like_json(text):
        raise UnreadableError(FOREIGN_JSON, place=Place(file))
    return [_read_csv(text, file, words)]


def looks_like_json(text: str) -> bool:
    return _JSON.match(text) is not None


def _read_csv(text: str, file: str, words: Vocabulary) -> Grid:
    declared = _DECLARED_DELIMITER.match(text[:_SAMPLED_CHARACTERS])
    if declared and declared[1] not in '" ':
        delimiter, text = declared[1], "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda tried: _delimiter_score(text[:_SAMPLED_CHARACTERS], tried, file, words))
    return GridBuilder(file, words).build("", _whole_records(text, delimiter, file))


def _whole_records(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """A stray quotation mark makes one cell of the rows after it, which would then go unchecked."""
    for line, texts in _records(text, delimiter, file):
        swallowed = (row for cell in texts if "\n" in cell for row in cell.split("\n")[1:])
        if any(_holds_figures(row.split(delimiter, _CELLS_LOOKED_AT)) for row in swallowed):
            raise UnreadableError(_OPEN_QUOTE, place=Place(file, line))
        yield line, texts


def _holds_figures(texts: list[str]) -> bool:
    return sum(number_in(text) is not None for text in texts) > 2


def _delimiter_score(sample: str, delimiter: str, file: str, words: Vocabulary) -> tuple[int, int]:
    """How many headings and numbers a delimiter brings out."""
    cells = [text for _, texts in islice(_records(sample, delimiter, file), _SAMPLED_ROWS) for text in texts]
    # Each counts once: a name that holds another delimiter may look like the same heading in every row.
    headings = {meaning.heading or meaning.measure for meaning in map(words.meaning, cells)} - {None}
    figures = sum(number_in(text) is not None or pair_in(text) is not None for text in cells)
    return len(headings) if figures or len(headings) > 1 else 0, figures


def _records(text: str, delimiter: str, file: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for texts in reader:
            if texts:
                yield line, texts
            line = reader.line_num + 1
    except csv.Error:
        reason = Text(
            "A cell is too long. Is a closing quotation mark missing?",
            "셀이 너무 깁니다. 닫는 따옴표가 빠지지 않았는지 확인하세요.",
        )
        raise UnreadableError(reason, place=Place(file, line)) from None


def _read_workbook(data: bytes, file: str, words: Vocabulary) -> list[Grid]:
    if data.startswith(_COMPOUND_FILE):
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise UnreadableError(_ENCRYPTED if encrypted else _OTHER_FORMAT, place=Place(file))
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that we never read
            return _grids(data, file, words)
    except SktError:
        raise
    except Exception as error:  # a damaged archive or its XML can raise nearly anything
        raise UnreadableError(_DAMAGED, place=Place(file)) from error


def _grids(data: bytes, file: str, words: Vocabulary) -> list[Grid]:
    builder = GridBuilder(file, words)
    has_formulas, never_calculated = _inspect(data, file)
    sheets = _worksheets(data, saved_values=True)
    twins = _worksheets(data, saved_values=False) if has_formulas else repeat(None)
    return [
        builder.build(sheet.title, _lines(sheet, twin, never_calculated), hidden=sheet.sheet_state != "visible")
        for sheet, twin in zip(sheets, twins, strict=False)
    ]


def _inspect(data: bytes, file: str) -> tuple[bool, bool]:
    """Refuse an archive that we cannot use. Say if it has formulas, and if its writer left them to be worked out."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise UnreadableError(_TOO_LARGE, place=Place(file))
        if any(part.flag_bits & 1 for part in parts):
            raise UnreadableError(_ENCRYPTED, place=Place(file))
        deflated = all(part.compress_type in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} for part in parts)
        book = next((part for part in parts if re.search(r"workbook\d*\.xml$", part.filename)), None)
        if not deflated or book is None:
            raise UnreadableError(_OTHER_FORMAT, place=Place(file))
        settings = _unpacked(archive, book)
        if _STRICT_NAMESPACE in settings:
            raise UnreadableError(_STRICT, place=Place(file))
        formulas = [_FORMULA.search(_unpacked(archive, part)) for part in parts]  # every part's size is tested
        return any(formulas), _CALCULATE_ON_LOAD.search(settings) is not None


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # Asking for the declared size keeps a part that lies about it from filling the memory; its checksum then fails.
    with archive.open(part) as stream:
        return stream.read(part.file_size + 1)


def _worksheets(data: bytes, *, saved_values: bool) -> list[Any]:
    from openpyxl import load_workbook  # slow to import, and only workbooks need it

    return list(load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values, keep_links=False).worksheets)


def _lines(sheet: Any, formulas: Any, never_calculated: bool) -> Iterator[tuple[int, list[str]]]:
    """A writer that cannot calculate saves a formula without a value, or every formula with the value 0."""
    sampled = islice(_cells(sheet, formulas), _SAMPLED_ROWS) if never_calculated else ()
    all_zero = never_calculated and not any(cell.value for row in sampled for cell, computed in row if computed)
    for line, row in enumerate(_cells(sheet, formulas), 1):
        lacks = [
            computed and (cell.data_type != "str" if cell.value is None else all_zero and cell.value == 0)
            for cell, computed in row
        ]
        yield line, [NO_VALUE if lacking else _text(cell.value) for (cell, _), lacking in zip(row, lacks, strict=True)]


def _cells(sheet: Any, formulas: Any) -> Iterator[list[tuple[Any, bool]]]:
    """Each row's cells, and whether a formula gave them."""
    for cells, twins in zip(_rows(sheet), repeat(()) if formulas is None else _rows(formulas), strict=False):
        yield [(cell, bool(twins) and twins[at].data_type == "f") for at, cell in enumerate(cells)]


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    return islice(sheet.iter_rows(), _LAST_ROW)


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float(number):
            return f"{number:.12g}"
        case datetime() as moment if moment.time() == time():
            return moment.date().isoformat()
        case other:
            return str(other)
