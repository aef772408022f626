"""A JSON Schema for scenario files, made from the games' own questions, options, facts and clauses.

It is for editors, so it knows only the canonical spelling of keys. `skt check` has the last word.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option
from skullking_tichu.core.questions import Input, Question
from skullking_tichu.games import all_games
from skullking_tichu.scenarios.loading import GROUNDS, UNWRITTEN
from skullking_tichu.scenarios.model import FORMAT

Schema = dict[str, Any]

_WORD: Schema = {"type": ["string", "number"]}
_CARDS: Schema = {"type": ["string", "number", "array", "null"], "items": _WORD}
_INPUT_KINDS: Mapping[str, Schema] = {
    "cards": _CARDS,
    "number": {"type": "integer"},
    "word": {"type": ["string", "number", "array", "object", "null"]},
    "flag": {"type": "boolean"},
}
_MOVE: Schema = {"type": "string", "pattern": "^[^ ]+ .+", "description": "A seat or a name, and its action: 0 play G5"}


def scenario_schema() -> Schema:
    games = all_games()
    head: dict[str, Schema] = {
        "$schema": {"type": "string"},
        "format": {"const": FORMAT},
        "game": {"enum": [game.name for game in games]},
        "rules": {"description": "The rules of every case, unless it changes them."},
        "cases": {"type": "array", "minItems": 1},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"skullking-tichu scenarios, format {FORMAT}",
        **_mapping(head, required=("format", "game", "cases")),
        "allOf": [
            {
                "if": {"properties": {"game": {"const": game.name}}},
                "then": {"properties": {"rules": _part(game, "rules"), "cases": {"items": _part(game, "case")}}},
            }
            for game in games
        ],
        "definitions": {f"{game.name}.{name}": part for game in games for name, part in _parts(game).items()},
    }


def _mapping(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    schema: Schema = {"type": "object", "properties": dict(properties), "additionalProperties": False}
    return schema | ({"required": needed} if (needed := list(required)) else {})


def _part(game: AnyGame, name: str) -> Schema:
    return {"$ref": f"#/definitions/{game.name}.{name}"}


def _parts(game: AnyGame) -> dict[str, Schema]:
    return {
        "case": _case(game),
        "rules": _rules(game),
        "step": _step(game),
        "facts": _mapping({key: {"description": fact.help} for key, fact in game.facts.items()}) | {"minProperties": 1},
        "refused": {"anyOf": [{"type": "boolean"}, {"const": "ambiguous"}, _part(game, "clause")]},
        "clause": {"enum": list(game.rulebook.by_id)},
    }


def _case(game: AnyGame) -> Schema:
    start: dict[str, Schema] = {
        "players": {"type": "integer"},
        "round": {"type": "integer"},
        "totals": {},
        "names": {"type": ["array", "string"]},
    }
    fields: dict[str, Schema] = {
        "id": _WORD,
        "title": _WORD,
        "source": _WORD,
        "cites": {
            "type": ["array", "string"],
            "items": _part(game, "clause"),
            "description": "Clauses that must fire.",
        },
        "rules": _part(game, "rules"),
        **{name: _inputs(question) for name, question in game.questions.items()},
        "setup": _mapping({key: {"description": meaning} for key, meaning in game.setup_keys.items()}, ("hands",)),
        "start": _mapping(start, ("players",)),
        "steps": {"type": "array", "items": _part(game, "step")},
        "unwritten": {"type": ["array", "string"], "items": {"enum": list(UNWRITTEN)}},
        "expect": {"type": "object", "minProperties": 1},
        "refused": _part(game, "refused"),
    }
    expects = {name: _mapping({key: {} for key in (*asked.keys, *GROUNDS)}) for name, asked in game.questions.items()}
    expects |= dict.fromkeys(("setup", "start"), _part(game, "facts"))
    keys: dict[str, Schema] = {kind: {"expect": expected} for kind, expected in expects.items()}
    keys["setup"]["steps"] = {"items": {"pattern": "^[0-9]+ "}}  # a setup has no names
    return {
        **_mapping(fields, ("id",)),
        "oneOf": [{"required": [kind]} for kind in expects],
        "anyOf": [{"required": [key]} for key in ("expect", "steps", "refused")],
        "dependencies": {kind: {"properties": properties} for kind, properties in keys.items()},
    }


def _inputs(question: Question[Any]) -> Schema:
    required = [item.name for item in question.inputs if item.required]
    named = _mapping({item.name: _input(item) for item in question.inputs}, required)
    bare = [_input(item) for item in question.inputs if item.bare]
    return {"description": str(question.help), "anyOf": [*bare, named]}


def _input(item: Input) -> Schema:
    one = _INPUT_KINDS[item.kind]
    return {**({"anyOf": [one, {"type": "array", "items": one}]} if item.many else one), "description": str(item.help)}


def _rules(game: AnyGame) -> Schema:
    names = list(game.catalog.preset_by_name)
    preset = {"enum": [*names, *(int(name) for name in names if name.isdigit())]}
    options = {option.name: _option(option) for option in game.catalog.options}
    return {"anyOf": [preset, _mapping({"preset": preset, **options})]}


def _option(option: Option) -> Schema:
    words = [choice.word for choice in option.choices]
    values: list[object] = [*words, *(int(word) for word in words if word.isdigit())]
    if all(isinstance(choice.value, bool) for choice in option.choices):
        values += [True, False, *(word for word in ("yes", "no") if word not in words)]
    return {"description": option.question.en, "examples" if option.read_other else "enum": values}


def _step(game: AnyGame) -> Schema:
    hands = {"type": "array", "items": _CARDS}
    deal = _mapping({"deal": {"anyOf": [hands, _mapping({"hands": hands, "undealt": _CARDS}, ("hands",))]}}, ("deal",))
    attempt = _mapping({"try": {"anyOf": [_MOVE, deal]}, "refused": _part(game, "refused")}, ("try", "refused"))
    return {"anyOf": [_MOVE, deal, attempt, _mapping({"expect": _part(game, "facts")}, ("expect",))]}
