"""The requests that the web page sends to Python. Standard library only.

A request is a function in `REQUESTS`. Its parameters are the request's fields, and what it returns is the reply.
web/build/contract.py turns the annotations into the page's TypeScript types.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from inspect import signature
from typing import Any

from skullking_tichu import answers
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Language
from skullking_tichu.pads import club, sheets, stored
from skullking_tichu.pads.catalog import catalog
from skullking_tichu.page import rules, rulings

REQUESTS: Mapping[str, Callable[..., object]] = {
    "catalog": catalog,
    # Keeping score
    "table": sheets.check_table,
    "sheet": sheets.sheet,
    "effect": sheets.effect,
    "history": club.history,
    "csv": club.as_csv,
    "backup": stored.read_backup,
    # Rulings and rules
    "dispute": rulings.dispute,
    "rules": rules.rules,
    "rulebook": rules.rulebook,
}


def respond(request: Mapping[str, Any], requests: Mapping[str, Callable[..., object]] = REQUESTS) -> Any:
    """Answer `{"request": NAME, "lang", ...fields}` with JSON values, or with `{"error": ...}`.

    A function with a parameter called `language` is given the page's. A request with no name goes to `answers`.
    """
    if "request" not in request:
        return answers.respond(request)
    given = dict(request)
    function = requests[given.pop("request")]
    language: Language = given.pop("lang", "en")
    if "language" in signature(function).parameters:
        given["language"] = language
    try:
        return _plain(function(**given))
    except SktError as error:
        return {"error": answers.error_json(error, language)}


def respond_to_text(request: str) -> str:
    """`respond` for the page's worker, which passes JSON as text."""
    return json.dumps(respond(json.loads(request)))


def _plain(value: Any) -> Any:
    """Dataclasses, a `Text` among them, become mappings."""
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value]
