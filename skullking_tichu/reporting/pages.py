"""Write a document as HTML or Markdown, replacing an earlier report's files but never a user's."""

import hashlib
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import astuple, fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from skullking_tichu.core.club import Standing
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.formatting import THIN_MARK
from skullking_tichu.core.outputs import check_output
from skullking_tichu.core.text import Language, Text, as_text, printable
from skullking_tichu.core.version import __version__
from skullking_tichu.reporting import charts
from skullking_tichu.reporting.document import Document, as_csv, data, written
from skullking_tichu.stats.tallies import THIN

_WORDS = {
    "guide": Text("What to do at the table", "실전 요령"),
    "about_guide": Text(
        "Each tip was tested by playing the same deals both ways, so it shows what the choice itself gains. "
        "Brackets hold the range in which the true figure very likely lies (95%).",
        "같은 패를 두 가지로 모두 두어 보았으므로, 그 선택 자체로 얻는 이득입니다. 괄호 안은 참값이 있을 법한 "
        "범위(95%)입니다.",
    ),
    "commands": Text("Commands: the games, the size, the chart", "명령: 게임, 이득의 크기, 차트"),
    "findings": Text("Findings", "요약"),
    "appendix": Text("Appendix", "부록"),
    "more_findings": Text("More findings", "그 밖의 요약"),
    "files": Text("More tables, as CSV", "그 밖의 표(CSV)"),
    "sources": Text("What was played", "표본과 재현 방법"),
    "reproduce": Text("To reproduce", "재현 명령"),
    "everyone": Text("The standings' CSV file has everyone.", "전체 순위는 CSV 파일에 있습니다."),
    "table": Text("Table", "표"),
    "reading": Text("Reading the figures", "수치 읽는 법"),
    "made_with": Text(f"Made with skullking-tichu {__version__}.", f"skullking-tichu {__version__}에서 만들었습니다."),
}
_READING = (
    Text(
        "A cell gives a value, its 95% interval and n, the number of observations behind it. "
        "For a club of few games, the intervals are in the charts and the CSV files only.",
        "칸마다 값, 95% 구간, 그리고 관측 수 n을 적었습니다. 게임이 적은 모임의 구간은 차트와 CSV 파일에만 있습니다.",
    ),
    Text(
        "Seats in one deal and rounds in one game are not independent, so the intervals treat a whole game as one "
        "cluster, or a deal where that is stated. They cover chance alone: other players would give other figures.",
        "한 판의 자리들과 한 게임의 라운드들은 서로 독립이 아니므로, "
        "구간은 게임 하나를(따로 밝힌 곳에서는 분배 한 번을) "
        "한 묶음으로 보고 계산했습니다. 구간은 우연에 따른 오차만 나타냅니다. 플레이어가 다르면 수치도 달라집니다.",
    ),
    Text(
        f"{THIN_MARK} marks a thin cell, which rests on fewer than {THIN} clusters. No finding claims a difference "
        "between thin cells, or between cells whose intervals overlap.",
        f"{THIN_MARK} 표시는 묶음이 {THIN}개보다 적어 표본이 부족한 칸입니다. 요약에서는 이런 칸끼리, "
        f"또는 구간이 겹치는 "
        "칸끼리 차이가 있다고 말하지 않습니다.",
    ),
)
_INTERVAL = re.compile(r"\([−\d.,]+(?: to | ?~ ?)[−\d.,]+%?\)")
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|~$#]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
PAGE = "report.html"
MOST_STANDINGS = 30
NO_KOREAN_FONT = Text(
    "No Korean font was found, so the PNG charts are in English; report.html has them in Korean. "
    "Install the project with its `korean` extra to get one.",
    "한글 글꼴이 없어 PNG 차트는 영어로 그렸습니다. report.html의 차트는 한국어입니다. "
    "`korean` 추가 기능과 함께 설치하면 글꼴이 들어옵니다.",
)
_LISTED = re.compile(rb'<meta name="skullking-tichu-report" content="([^"]*)">')
_ENTRY = re.compile(r"(report\.md|tables/[\w-]+\.csv|charts/[\w-]+\.png):(\w+)")


def html(document: Document, language: Language, files: Mapping[str, str]) -> str:
    """`files` names the report's other files with their digests, so that a later report can tell them from a user's."""
    listed = " ".join(f"{name}:{digest}" for name, digest in files.items())
    environment = _environment(language, autoescape=True)
    environment.filters["quiet_intervals"] = lambda words: _INTERVAL.sub(r"<small>\g<0></small>", str(words))
    return _render(
        environment, "report.html.jinja", document, language, files=listed, svg=partial(charts.svg, language=language)
    )


def markdown(document: Document, language: Language) -> str:
    environment = _environment(language, autoescape=False)
    plain = environment.filters["say"]
    environment.filters["say"] = lambda words: _MARKDOWN_MARKS.sub(r"\\\g<0>", plain(words)).translate(_ENTITIES)
    environment.filters["code"] = plain
    return _render(environment, "report.md.jinja", document, language)


def _environment(language: Language, autoescape: bool) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=autoescape,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["say"] = lambda words: printable(as_text(words).say(language)).replace("\n", " ")
    return environment


def _render(environment: Environment, template: str, document: Document, language: Language, **more: Any) -> str:
    return environment.get_template(template).render(
        document=document,
        language=language,
        words=_WORDS,
        most_standings=MOST_STANDINGS,
        reading=_READING,
        written=partial(written, language=language),
        is_charted=charts.is_charted,
        **more,
    )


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
    files = {f"tables/{one.name}.csv": as_csv(*data(one)).encode() for one in document.exhibits}
    for table in document.standings:
        header = [part.name for part in fields(Standing)]
        files[f"tables/{table.name}.csv"] = as_csv(header, map(astuple, table.lines)).encode()
    if markdown:
        no_font = () if charts.drawable(language) == language else (NO_KOREAN_FONT,)
        files |= _markdown_form(replace(document, notices=document.notices + no_font), language)
        for notice in no_font:
            notify(notice)
    page = html(document, language, {name: _digest(content) for name, content in files.items()})
    files = {PAGE: page.encode(), **files}
    earlier = _earlier_report(out)
    for name in files:
        check_output(out / name, name in earlier, inputs=keep, overwrite=overwrite)
    # The old files go before the page that lists them, and the new ones come after, so a crash strands none.
    for name in earlier - {PAGE}:
        with suppress(OSError):
            (out / name).unlink()
    for name, content in files.items():
        write_atomically(out / name, content)
    return [out / name for name in files]


def _markdown_form(document: Document, language: Language) -> dict[str, bytes]:
    shown = (one for section in document.sections if section.place != "files" for one in section.exhibits)
    pictures = {f"charts/{one.name}.png": charts.png(one, language) for one in shown if charts.is_charted(one)}
    return {"report.md": markdown(document, language).encode(), **pictures}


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
