"""A document as HTML or Markdown. Every word passes through the template's escaping."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from skullking_tichu.core.text import Language, Text, as_text, printable
from skullking_tichu.core.version import __version__
from skullking_tichu.reporting.document import Document
from skullking_tichu.reporting.drawing import charts
from skullking_tichu.reporting.tabular import written
from skullking_tichu.reporting.words import THIN_MARK
from skullking_tichu.stats.tallies import THIN

_WORDS = {
    "findings": Text("Findings", "요약"),
    "contents": Text("Contents", "차례"),
    "sources": Text("What was played", "표본과 재현 방법"),
    "reproduce": Text("To reproduce", "재현 명령"),
    "table": Text("Table", "표"),
    "reading": Text("Reading the figures", "수치 읽는 법"),
    "made_with": Text(f"Made with skullking-tichu {__version__}.", f"skullking-tichu {__version__}에서 만들었습니다."),
}
_READING = (
    Text(
        "Each cell gives a value, its 95% interval and n, the number of observations behind it.",
        "칸마다 값, 95% 구간, 그리고 관측 수 n을 적었습니다.",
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
_MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]|~$#]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def html(document: Document, language: Language, files: Mapping[str, str]) -> str:
    """`files` names the report's other files with their digests, so that a later report can tell them from a user's."""
    listed = " ".join(f"{name}:{digest}" for name, digest in files.items())
    environment = _environment(language, autoescape=True)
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
        reading=_READING,
        written=partial(written, language=language),
        is_charted=charts.is_charted,
        **more,
    )
