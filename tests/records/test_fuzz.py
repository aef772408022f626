"""Damaged logs and sheets give results or our own errors, and nothing else."""

import io
from contextlib import suppress
from pathlib import Path

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from skullking_tichu.core.errors import SktError
from skullking_tichu.records import check_log, check_sheet, read_log, read_sheet
from tests.records.pads import LAYOUTS, LONG, csv_text, saved

LOG = [line.split(" ") for line in (Path(__file__).parent / "sample.tch").read_text(encoding="utf-8").splitlines()]
ODD_WORDS = st.sampled_from(["", "0", "-1", "11", "999999999", "=", "Total", "cards", "game", "Ph", '"', ":", "²"])


@st.composite
def damaged(draw, rows):
    """Rows of words with some rows dropped or copied, and some words replaced."""
    rows = [list(row) or [""] for row in rows]
    words = st.sampled_from(sorted({word for row in rows for word in row})) | ODD_WORDS | st.text(max_size=4)
    for _ in range(draw(st.integers(1, 4))):
        at, other = (draw(st.integers(0, len(rows) - 1)) for _ in range(2))
        match draw(st.sampled_from(["drop", "copy", "word", "word"])):
            case "drop":
                del rows[at]
            case "copy":
                rows.insert(at, list(rows[other]))
            case "word":
                rows[at][other % len(rows[at])] = draw(words)
    return rows


def assert_is_an_answer(result):
    assert result.cases or result.errors
    assert all(isinstance(error, SktError) and error.place for error in result.errors)
    assert all(failure.place.line for case in result.cases for failure in case.failures)


@settings(max_examples=200)
@given(damaged(LOG), st.integers(0, 30))
def test_a_damaged_log(rows, lost):
    text = csv_text(rows, " ")
    text = text[: len(text) - lost]
    result = check_log(text, "log")
    assert_is_an_answer(result)
    for played in read_log(text, "log") if result.cases else ():
        assert len(list(played.transcript.replay())) == len(played.transcript.entries)


@settings(max_examples=200)
@given(st.sampled_from(list(LAYOUTS.values())).flatmap(damaged))
def test_a_damaged_sheet(tmp_path_factory, rows):
    path = saved(tmp_path_factory.getbasetemp(), csv_text(rows).encode("utf-8", "replace"))
    assert_is_an_answer(check_sheet(path))
    with suppress(SktError):
        read_sheet(path)


@settings(max_examples=40)
@given(st.integers(0, 4000), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook(tmp_path_factory, from_end, noise):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in LONG:
        book.active.append(row)
    book.save(stream)
    data = stream.getvalue()
    at = len(data) - from_end
    assert_is_an_answer(check_sheet(saved(tmp_path_factory.getbasetemp(), data[:at] + noise + data[at + len(noise) :])))
