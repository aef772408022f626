"""The worksheets of an xlsx file as grids."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from itertools import islice, repeat
from typing import Any

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.text import Text
from skullking_tichu.records.sheets.grid import Grid, GridBuilder

LARGEST_UNPACKED = 32 * 2**20
MOST_PARTS = 2_000

_LAST_ROW = 2**20
_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")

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


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_workbook(data: bytes, file: str) -> list[Grid]:
    if data.startswith(_COMPOUND_FILE):
        encrypted = "EncryptedPackage".encode("utf-16-le") in data
        raise UnreadableError(_ENCRYPTED if encrypted else _OTHER_FORMAT, place=Place(file))
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that we never read
            return _grids(data, file)
    except SktError:
        raise
    except Exception as error:  # a damaged archive or its XML can raise nearly anything
        raise UnreadableError(_DAMAGED, place=Place(file)) from error


def _grids(data: bytes, file: str) -> list[Grid]:
    has_formulas = _inspect(data, file)
    sheets = _worksheets(data, saved_values=True)
    formulas = _worksheets(data, saved_values=False) if has_formulas else repeat(None)
    builder = GridBuilder(file)
    return [builder.build(sheet.title, _lines(sheet, twin)) for sheet, twin in zip(sheets, formulas, strict=False)]


def _inspect(data: bytes, file: str) -> bool:
    """Refuse an archive that must not be unpacked, and say whether it holds formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise UnreadableError(_TOO_LARGE, place=Place(file))
        if any(part.flag_bits & 1 for part in parts):
            raise UnreadableError(_ENCRYPTED, place=Place(file))
        deflated = all(part.compress_type in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED} for part in parts)
        if not deflated or not any(re.search(r"workbook\d*\.xml$", part.filename) for part in parts):
            raise UnreadableError(_OTHER_FORMAT, place=Place(file))
        return any([_FORMULA.search(_unpacked(archive, part)) for part in parts])  # noqa: C419 (every part is tested)


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    # Asking for the declared size keeps a part that lies about it from filling the memory; its checksum then fails.
    with archive.open(part) as stream:
        return stream.read(part.file_size + 1)


def _worksheets(data: bytes, *, saved_values: bool) -> list[Any]:
    from openpyxl import load_workbook  # slow to import, and only workbooks need it

    return list(load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values, keep_links=False).worksheets)


def _lines(sheet: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    twins = repeat(()) if formulas is None else _rows(formulas)
    for line, (cells, twin) in enumerate(zip(_rows(sheet), twins, strict=False), 1):
        if cells:
            yield line, [_text(cell, twin[index] if twin else None) for index, cell in enumerate(cells)]


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    return islice(sheet.iter_rows(), _LAST_ROW)


def _text(cell: Any, formula: Any) -> str:
    """A cell's value as text. A formula that was saved without its value is a bare `=`."""
    match cell.value:
        case None:
            return "=" if formula is not None and formula.data_type == "f" and cell.data_type != "str" else ""
        case float(number):
            return f"{number:.12g}"
        case datetime() as moment if moment.time() == time():
            return moment.date().isoformat()
        case other:
            return str(other)
