"""Lay a case out as YAML that is easy to read and to diff: a line for each key, step and hand."""

import json
import re
from collections.abc import Mapping, Sequence

from skullking_tichu.core.values import Json

_PLAIN = re.compile(r"\w[\w.=+' -]*(?<! )")
# Words and numbers that other YAML readers would not take for text.
_MISREAD = re.compile(r"true|false|yes|no|on|off|null|[0-9][0-9a-fox_.+-]*", re.IGNORECASE)


def case_text(case: Mapping[str, Json], indent: str) -> str:
    lines = []
    for key, value in case.items():
        if key == "steps" and isinstance(value, list | tuple) and value:
            lines += ["steps:", *(f"  {line}" for step in value for line in _listed(_step_lines(step)))]
        else:
            lines.append(f"{key}: {one_line(value)}")
    return "".join(f"{indent}{line}\n" for line in _listed(lines))


def one_line(value: Json) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{one_line(key)}: {one_line(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(one_line, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN.fullmatch(value) and not _MISREAD.fullmatch(value):
        return value
    return '"' + "".join(map(_in_quotes, value)) + '"'


def _in_quotes(char: str) -> str:
    if char in '"\\':
        return f"\\{char}"
    return char if char.isprintable() else f"\\U{ord(char):08x}"


def _step_lines(step: Json) -> list[str]:
    if not isinstance(step, Mapping):
        return [one_line(step)]
    if isinstance(deal := step.get("deal"), Mapping) and isinstance(hands := deal["hands"], list):
        undealt = [f"  undealt: {one_line(deal['undealt'])}"] if "undealt" in deal else []
        return ["deal:", "  hands:", *(f"    - {one_line(hand)}" for hand in hands), *undealt]
    return [f"{key}: {one_line(value)}" for key, value in step.items()]


def _listed(lines: Sequence[str]) -> list[str]:
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
