"""A JSON Schema for the protocol. Requests, keys, options and habits come from the games; only their types are here."""

from collections.abc import Iterable, Mapping
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import KINDS_OF_REPLY, OPENINGS, PLAYTHROUGH, PROTOCOL, asks_of
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option
from skullking_tichu.games import all_games

Schema = dict[str, Any]

_JSON_TYPES = {bool: "boolean", int: "integer", str: "string", tuple: "array"}
# Keys by type. Each [] is a list of what stands before it, and ? allows null there.
_INPUTS = {
    "integer": "round bid won bonus alliances stake extras locker",
    "integer?": "players wish points",
    "boolean": "cannonball out-of-turn",
    "integer[]": "out totals",
    "string[]": "cards hand trick table calls",
    "string[][]": "took plays",
}
_ANSWERS = {
    "integer": "next_leader bonus locker_bonus score length",
    "integer?": "winner refused points",
    "number": "rank",
    "string": "kind",
    "boolean": "valid can_pass gift double_victory game_over",
    "boolean?[]": "made",
    "integer[]": "scores card_scores totals winners",
    "integer[][]": "alliances",
    "string[]": "legal",
    "string[][]": "plays",
    "object[]": "readings",
}
_POSITIONS_AND_FACTS = {
    "integer": "players round opener destroyed deck_size",
    "integer?": "turn wish",
    "number?": "rank",
    "string": "phase",
    "string?": "power",
    "boolean": "over game_over double_victory",
    "integer[]": "to_act won totals winners out played order teams points hand_sizes stakes",
    "integer[]?": "scores card_scores",
    "integer?[]": "bids",
    "integer[][]": "alliances sees",
    "integer?[][]": "seen_bids",
    "string[]": "table legal undealt calls shots",
    "string[][]": "hands taken seen_cards seen_forced actions",
    "string?[][]": "seen_shots",
}


def protocol_schema() -> Schema:
    games = all_games()
    parts = {f"{game.name}.{name}": part for game in games for name, part in _parts(game).items()}
    requests = [_ref(f"{game.name}.{ask}.request") for game in games for ask in ("hello", *asks_of(game))]
    replies = [_ref(f"{game.name}.{ask}.reply") for game in games for ask in ("hello", *asks_of(game))]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"The skullking-tichu conformance protocol, version {PROTOCOL}",
        "description": "One line of either side. To check a reply closely, use the definition GAME.ASK.reply.",
        "anyOf": [_ref("request"), _ref("reply")],
        "definitions": {"request": {"anyOf": requests}, "reply": {"anyOf": replies}, "step": _step(), **parts},
    }


def _parts(game: AnyGame) -> dict[str, Schema]:
    catalog, asks = game.catalog, asks_of(game)
    options = {option.name: _option(option) for option in catalog.options}
    facts = _typed(asks[PLAYTHROUGH], _POSITIONS_AND_FACTS, {key: fact.help for key, fact in game.facts.items()})
    parts = {
        "rules": _object({"preset": {"enum": list(catalog.preset_by_name)}, **options}),
        "facts": _object(facts),
        "hello.request": _request(game, "hello", {}),
        "hello.reply": _hello(game),
    }
    for ask, keys in asks.items():
        fields = {"rules": _ref(f"{game.name}.rules"), "input": _input(game, ask), "keys": _some_of(keys)}
        fields["habits"] = _some_of(habits.names(game))
        fields |= {"steps": {"type": "array", "items": _ref("step")}} if ask in OPENINGS else {}
        fields |= {"candidates": _type("string[][]")} if ask == "legal" else {}
        parts[f"{ask}.request"] = _request(game, ask, fields)
        parts[f"{ask}.reply"] = _reply(_answer(game, ask))
    return parts


def _request(game: AnyGame, ask: str, fields: Mapping[str, Schema]) -> Schema:
    head = {
        "id": _type("integer"),
        "protocol": {"const": PROTOCOL},
        "game": {"const": game.name},
        "ask": {"const": ask},
    }
    return _object({**head, **fields}, ["game", "ask", *(key for key in ("input", "steps") if key in fields)])


def _input(game: AnyGame, ask: str) -> Schema:
    if ask in game.questions:
        typed = {key for keys in _INPUTS.values() for key in keys.split()}
        inputs = [item for item in game.questions[ask].inputs if item.name in typed]
        return _object(_typed([item.name for item in inputs], _INPUTS), [item.name for item in inputs if item.required])
    if ask == "setup":
        return _object(_typed(game.setup_keys, _POSITIONS_AND_FACTS), ["hands"])
    keys = ["players", "round", "totals", *["hands", "undealt"] * (ask == PLAYTHROUGH)]
    return _object(_typed(keys, _POSITIONS_AND_FACTS), ["players"])


def _answer(game: AnyGame, ask: str) -> Schema:
    facts = _ref(f"{game.name}.facts")
    if ask in game.questions:
        return _object(_typed(asks_of(game)[ask], _ANSWERS, nullable=True))
    if ask != PLAYTHROUGH:
        return {"type": "array", "items": {"anyOf": [_type("boolean"), facts]}}
    after = {"type": ["array", "null"], "items": {"anyOf": [{"type": "null"}, facts]}}
    return {"allOf": [facts, _object({"stopped_at": _type("integer?"), "after": after})]}


def _reply(answer: Schema) -> Schema:
    """Exactly one kind of reply has a value."""
    given = {
        "answer": answer,
        "refused": {"const": True},
        "unsupported": {"const": True},
        "error": {"type": "string", "minLength": 1},
    }
    unset = {"enum": [None, False, ""]}
    kinds = [_object({**dict.fromkeys(KINDS_OF_REPLY, unset), kind: given[kind]}, [kind]) for kind in KINDS_OF_REPLY]
    return {**_object({"id": _type("integer")}), "anyOf": kinds}


def _hello(game: AnyGame) -> Schema:
    catalog = game.catalog
    answers = _object({ask: _or_null(_some_of(keys)) for ask, keys in asks_of(game).items()})
    optional = {
        "name": _type("string"),
        "presets": _some_of(catalog.preset_by_name),
        "rules": {"type": "object", "propertyNames": {"enum": list(catalog.option_by_name)}},
        "options": _some_of(catalog.option_by_name),
        "players": _type("integer[]"),
        "add_ons": _type("string[]"),
        "without": _type("string[]"),
        "inputs": _some_of(dialect_of(game).extra_inputs),
        "habits": _some_of(habits.names(game)),
        "validates": _type("boolean"),
    }
    fields = {"id": _type("integer"), "protocol": {"const": PROTOCOL}}
    fields["answers"] = {**answers, "minProperties": 1, "additionalProperties": {"type": "null"}}
    fields |= {key: _or_null(schema) for key, schema in optional.items()}
    return {**_object(fields, ["protocol", "answers"]), "additionalProperties": {"enum": [None, False, ""]}}


def _step() -> Schema:
    move = _object({"seat": _type("integer"), "action": _type("string")}, ["seat", "action"])
    deal = _object({"deal": _type("string[][]"), "undealt": _type("string[]")}, ["deal"])
    return {"anyOf": [move, deal, _object({"report": {"const": True}}, ["report"])]}


def _option(option: Option) -> Schema:
    values = [choice.value for choice in option.choices]
    kind = {"type": _JSON_TYPES[type(values[0])]} if option.read_other else {"enum": values}
    return {"description": option.question.en, **kind}


def _typed(
    keys: Iterable[str], types: Mapping[str, str], meanings: Mapping[str, str] | None = None, nullable: bool = False
) -> dict[str, Schema]:
    """A key that has no type here takes any value."""
    known = {key: _type(name + "?" * nullable) for name, listed in types.items() for key in listed.split()}
    described = {key: {"description": meaning} for key, meaning in (meanings or {}).items()}
    return {key: known.get(key, {}) | described.get(key, {}) for key in keys}


def _type(name: str) -> Schema:
    if name.endswith("?"):
        return _or_null(_type(name.rstrip("?")))
    return {"type": "array", "items": _type(name[:-2])} if name.endswith("[]") else {"type": name}


def _or_null(schema: Schema) -> Schema:
    return {**schema, "type": [schema["type"], "null"]}


def _some_of(words: Iterable[str]) -> Schema:
    return {"type": "array", "items": {"enum": list(words)}}


def _object(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(required)}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
