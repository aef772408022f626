"""The wire: one JSON object a line, in UTF-8."""

import json
import math
from collections.abc import Mapping

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import Json

PROTOCOL = 1
LONGEST_LINE = 8 * 1024 * 1024
DEEPEST_NESTING = 16

Message = Mapping[str, Json]

TOO_LONG = Text(
    f"The line is over the limit of {LONGEST_LINE // 2**20} MiB.",
    f"한 줄의 크기 제한인 {LONGEST_LINE // 2**20} MiB를 넘습니다.",
)


def encode(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def decode(line: bytes) -> Message:
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_constant=_finite, parse_float=_finite)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        shown = quoted(line[:400].decode("utf-8", "replace").strip())
        raise UnreadableError(Text(f"This line is not a JSON object: {shown}.", f"JSON 객체가 아닌 줄입니다: {shown}."))
    _refuse_deep_nesting(message)
    return message


def _finite(word: str) -> float:
    if not math.isfinite(number := float(word)):
        raise ValueError(word)
    return number


def _refuse_deep_nesting(message: Json) -> None:
    level = [message]
    for _ in range(DEEPEST_NESTING):
        holders = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [item for holder in holders for item in holder]
    if level:
        raise UnreadableError(
            Text(f"The line nests deeper than {DEEPEST_NESTING}.", f"중첩이 제한인 {DEEPEST_NESTING}단계를 넘습니다.")
        )


def refuse_other_protocol(message: Message) -> None:
    stated = message.get("protocol")
    if stated != PROTOCOL or isinstance(stated, bool):
        shown = quoted(json.dumps(stated))
        raise UnreadableError(
            Text(
                f"This release speaks protocol {PROTOCOL}, but 'protocol' is {shown}.",
                f"이 버전은 프로토콜 {PROTOCOL}만 씁니다. 받은 'protocol' 값: {shown}.",
            )
        )
