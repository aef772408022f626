"""The wire, which is one JSON object a line in UTF-8, and a probe, which is one request as data."""

import hashlib
import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeAlias

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json

PROTOCOL = 1
LONGEST_LINE = 8 * 1024 * 1024
DEEPEST_NESTING = 16

Message = Mapping[str, Json]


PLAYTHROUGH = "playthrough"
OPENINGS = ("setup", "start", PLAYTHROUGH)
ACTIONS = "actions"
"""The one fact that only the protocol has: what each seat may do."""

KINDS_OF_REPLY = ("answer", "refused", "unsupported", "error")

INPUT, DEAL, MOVE = "input", "deal", "move"
"""What a finding is about when it is not an answer key."""

# These rule on one play of the full list, or name clauses and people, which no other program is asked to know.
_OUR_OWN_KEYS = ("allowed", "refused_by", "winner_name", "next_leader_name")

Input: TypeAlias = Mapping[str, Any]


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


def without_nulls(message: Message) -> dict[str, Json]:
    """Go and C# write null for a field that was not set."""
    return {key: value for key, value in message.items() if value is not None}


def kinds_of(reply: Message) -> list[str]:
    """The kinds of reply that it has a value for. A field that was not set comes as null, false or empty text."""
    return [kind for kind in KINDS_OF_REPLY if reply.get(kind) not in (None, "") and reply[kind] is not False]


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


@dataclass(frozen=True, slots=True)
class Report:
    """The step that asks for the facts of the position."""


REPORT = Report()
ProbeStep: TypeAlias = Move | Deal | Report


@dataclass(frozen=True, eq=False)
class Probe:
    """`input` and `steps` are in canonical notation. `keys` are the answer keys, or the facts, that are compared.

    A playthrough's steps are a deal, its moves and a report. The steps that `habits` take by themselves are left out.
    """

    game: AnyGame
    rules: Any
    ask: str
    keys: tuple[str, ...]
    input: Input
    steps: tuple[ProbeStep, ...] = ()
    habits: frozenset[str] = frozenset()

    @property
    def is_question(self) -> bool:
        return self.ask not in OPENINGS

    def with_input(self, **changes: Json) -> "Probe":
        return replace(self, input={**self.input, **changes})

    def request(self, preset: str | None = None) -> Message:
        """The request without its `id`. `preset` is the one to name, if not the nearest."""
        rules = {option.name: _typed(getattr(self.rules, option.field)) for option in self.game.catalog.options}
        request: dict[str, Json] = {
            "protocol": PROTOCOL,
            "game": self.game.name,
            "ask": self.ask,
            "rules": {"preset": preset or self.game.catalog.write(self.rules)["preset"], **rules},
            "input": self.input,
            "keys": list(self.keys),
            **({"habits": sorted(self.habits)} if self.habits else {}),
        }
        steps: list[Any] = [_on_the_wire(step) for step in self.steps]
        if self.ask == PLAYTHROUGH:
            dealt = {"hands": steps[0]["deal"], "undealt": steps[0]["undealt"]}
            return {**request, "input": {**self.input, **dealt}, "steps": steps[1:-1]}
        return request if self.is_question else {**request, "steps": steps}

    @cached_property
    def content(self) -> bytes:
        return encode({self.ask: self.input, "steps": [_on_the_wire(step) for step in self.steps]})

    def fingerprint(self) -> str:
        """A name that stays the same across runs, and when a later release adds an option."""
        settings = encode(self.game.catalog.write(self.rules))
        return hashlib.sha256(settings + self.content).hexdigest()[:10]

    def size(self) -> tuple[int, int]:
        return len(self.steps), len(self.content)

    @cached_property
    def cards(self) -> set[str]:
        """Every word of the position, which includes the name of each card."""
        texts = _texts([self.input, *map(_on_the_wire, self.steps)])
        implied = {"loot"} if self.input.get("alliances") else set()
        return implied | {word.partition("=")[0] for text in texts for word in text.split()}


def asks_of(game: AnyGame) -> dict[str, tuple[str, ...]]:
    """Everything that may be asked about a game, with the keys of its answer."""
    questions = {
        name: tuple(key for key in question.keys if key not in _OUR_OWN_KEYS)
        for name, question in game.questions.items()
    }
    return questions | dict.fromkeys(OPENINGS, (*game.facts, ACTIONS))


def _typed(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value


def _on_the_wire(step: ProbeStep) -> Json:
    match step:
        case Move():
            return {"seat": step.seat, "action": step.words}
        case Deal():
            return {"deal": [list(hand) for hand in step.hands], "undealt": list(step.undealt)}
    return {"report": True}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
