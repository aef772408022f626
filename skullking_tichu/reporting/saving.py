"""Write a report's files, replacing an earlier report's but never a user's."""

import hashlib
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.text import Language, Text
from skullking_tichu.reporting import pages
from skullking_tichu.reporting.document import Document
from skullking_tichu.reporting.drawing import charts
from skullking_tichu.reporting.tabular import as_csv

PAGE = "report.html"

NO_KOREAN_FONT = Text(
    "No Korean font was found, so the PNG charts are in English; report.html has them in Korean. "
    "Install the project with its `korean` extra to get one.",
    "한글 글꼴이 없어 PNG 차트는 영어로 그렸습니다. report.html의 차트는 한국어입니다. "
    "`korean` 추가 기능과 함께 설치하면 글꼴이 들어옵니다.",
)
_AN_INPUT = Text(
    "The report would overwrite this file, which it is drawn from. Choose another folder.",
    "보고서의 자료인 이 파일을 덮어쓰게 됩니다. 다른 폴더를 고르세요.",
)
_LISTED = re.compile(rb'<meta name="skullking-tichu-report" content="([^"]*)">')
_ENTRY = re.compile(r"(report\.md|tables/[\w-]+\.csv|charts/[\w-]+\.png):(\w+)")


def save(
    document: Document,
    out: Path,
    language: Language,
    markdown: bool,
    overwrite: bool,
    keep: Collection[Path] = (),
    notify: Callable[[Text], None] = lambda _: None,
) -> list[Path]:
    """Give the files written, the page first. If one is in the way, nothing is written. `keep` is never replaced."""
    files = {f"tables/{one.name}.csv": as_csv(one).encode() for one in document.exhibits}
    if markdown:
        no_font = () if charts.drawable(language) == language else (NO_KOREAN_FONT,)
        files |= _markdown_form(replace(document, notices=document.notices + no_font), language)
        for notice in no_font:
            notify(notice)
    page = pages.html(document, language, {name: _digest(content) for name, content in files.items()})
    files = {PAGE: page.encode(), **files}
    earlier = _earlier_report(out)
    inputs = {os.path.realpath(file) for file in keep}
    for name in files:
        if os.path.realpath(out / name) in inputs:
            raise SktError(_AN_INPUT, place=Place(str(out / name)))
        if not overwrite and name not in earlier and os.path.lexists(out / name):
            raise _in_the_way(out / name)
    # The old files go before the page that lists them, and the new ones come after, so a crash strands none.
    for name in earlier - {PAGE}:
        with suppress(OSError):
            (out / name).unlink()
    for name, content in files.items():
        write_atomically(out / name, content)
    return [out / name for name in files]


def _markdown_form(document: Document, language: Language) -> dict[str, bytes]:
    pictures = {
        f"charts/{one.name}.png": charts.png(one, language) for one in document.exhibits if charts.is_charted(one)
    }
    return {"report.md": pages.markdown(document, language).encode(), **pictures}


def _earlier_report(out: Path) -> set[str]:
    """The files of the report that lies in this folder, apart from those that someone has changed since."""
    listed = _LISTED.search(_content(out / PAGE))
    if listed is None:
        return set()
    entries = (_ENTRY.fullmatch(word) for word in listed[1].decode(errors="replace").split())
    return {PAGE} | {entry[1] for entry in entries if entry and _digest(_content(out / entry[1])) == entry[2]}


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes() if path.is_file() else b""
    except OSError:
        return b""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _in_the_way(path: Path) -> SktError:
    reason = Text(
        "The report would overwrite this file, which is not an earlier report's or has been changed since. "
        "Move it, choose another folder, or draw the report with `skt report --overwrite`.",
        "이전 보고서의 파일이 아니거나 그 뒤에 고친 파일이어서 덮어쓰지 않았습니다. "
        "파일을 옮기거나, 다른 폴더를 고르거나, `skt report --overwrite`로 보고서를 만드세요.",
    )
    return SktError(reason, place=Place(str(path)))
