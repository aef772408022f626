"""Write src/python/contract.ts: each request of `skullking_tichu.page`, with its fields and its reply.

src/play/contract.ts has the same for `skullking_tichu.practice`.

The page's build and `npm run lint` run this in Pyodide. Any other Python that has the package will do too.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from enum import Enum
from inspect import Parameter, signature
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from skullking_tichu import page, practice

PRIMITIVES = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class AnyJson:
    """Stands for `Json` inside its own definition, which would otherwise never end."""


def hints_of(annotated: Any) -> dict[str, Any]:
    return get_type_hints(annotated, localns={"Json": AnyJson, "Sequence": Sequence, "Mapping": Mapping})


class Contract:
    """Collects an interface for each dataclass and TypedDict that it meets."""

    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.interfaces: list[str] = []

    def write(self, hint: Any) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin in (Union, UnionType):
            if Sequence[AnyJson] in arguments:
                return "unknown"
            return " | ".join(dict.fromkeys(map(self.write, arguments)))
        if origin is tuple and ... not in arguments:
            return f"[{', '.join(map(self.write, arguments))}]"
        if origin in (Sequence, list, tuple):
            return f"Array<{self.write(arguments[0])}>"
        if origin in (Mapping, dict):
            return f"Record<{self.write(arguments[0])}, {self.write(arguments[1])}>"
        if hint in PRIMITIVES:
            return PRIMITIVES[hint]
        if isinstance(hint, type) and issubclass(hint, Enum):
            return " | ".join(json.dumps(member.value) for member in hint)
        if isinstance(hint, type) and (is_dataclass(hint) or is_typeddict(hint)):
            return self.declare(hint)
        raise TypeError(f"The page's contract has no TypeScript for {hint!r}.")

    def declare(self, record: Any) -> str:
        name = record.__name__
        if name not in self.classes:
            self.classes[name] = record
            hints = hints_of(record)
            names = [field.name for field in fields(record)] if is_dataclass(record) else hints
            members = self.members({key: hints[key] for key in names}, getattr(record, "__optional_keys__", ()))
            self.interfaces.append(f"export interface {name} {members}")
        elif self.classes[name] is not record:
            raise TypeError(f"The page's contract has two classes called {name}.")
        return name

    def members(self, hints: Mapping[str, Any], optional: Sequence[str]) -> str:
        each = (f"{json.dumps(key)}{'?' * (key in optional)}: {self.write(hint)}" for key, hint in hints.items())
        return f"{{ {'; '.join(each)} }}" if hints else "Record<string, never>"

    def request(self, function: Any) -> str:
        hints, parameters = hints_of(function), signature(function).parameters
        given = {name: hints[name] for name in parameters if name != "language"}
        optional = [name for name, parameter in parameters.items() if parameter.default is not Parameter.empty]
        return f"{{ fields: {self.members(given, optional)}; reply: {self.write(hints['return'])} }}"


def typescript(package: ModuleType) -> str:
    contract = Contract()
    requests = [f"  {json.dumps(name)}: {contract.request(function)};" for name, function in package.REQUESTS.items()]
    heading = f"// Generated from {package.__name__} by build/contract.py. Do not edit."
    return "\n".join([heading, *contract.interfaces, "export interface Requests {", *requests, "}", ""])


if __name__ == "__main__":
    for folder, package in (("python", page), ("play", practice)):
        (Path(__file__).parents[1] / "src" / folder / "contract.ts").write_text(typescript(package), encoding="utf-8")
