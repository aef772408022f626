"""Apply all of mutmut's operators to a module.

mutmut's own runner passes over decorated functions (properties and cached ones too), constants and anything inside
`len(...)`. Rules live in all of those, so this walks the module itself and skips only declarations and wording.
"""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

import libcst as cst
from libcst.metadata import MetadataWrapper, PositionProvider, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators

from .messages import Span

_TOKEN = re.compile(r" ?(?:\w+|[<>=!+\-*/|&]=|\S)")
_TYPE_OR_EXPORTS = re.compile(r"[A-Z]|(_?[A-Z][a-z]+)+|__\w+__")
_CONTEXT_TOKENS = 4
_LONGEST_CHANGE = 60


@dataclass(frozen=True, slots=True)
class Mutant:
    """`key` holds no line number, so it outlives edits elsewhere. `lines` are those on which its statement runs."""

    key: str
    module: str
    path: Path
    function: str
    line: int
    lines: range
    original: str
    start: int
    end: int
    replacement: str

    @property
    def source(self) -> str:
        return self.original[: self.start] + self.replacement + self.original[self.end :]

    def undone(self) -> "Mutant":
        return replace(self, replacement=self.original[self.start : self.end])


def mutants_of(module: str, path: Path, wording: list[Span]) -> tuple[list[Mutant], int]:
    """A module's mutants, and the number of those left out as wording."""
    source = path.read_text(encoding="utf-8")
    wrapper = MetadataWrapper(cst.parse_module(source), unsafe_skip_copy=True)
    walk = _Walk(module, path, source, wrapper, wording)
    wrapper.module.visit(walk)
    return walk.mutants, walk.left_out


class _Walk(cst.CSTVisitor):
    def __init__(self, module: str, path: Path, source: str, wrapper: MetadataWrapper, wording: list[Span]) -> None:
        self.module, self.path, self.source, self.wording = module, path, source, wording
        self.tree = wrapper.module
        self.places = wrapper.resolve(PositionProvider)
        self.extents = wrapper.resolve(WhitespaceInclusivePositionProvider)
        self.line_starts = [0, 0, *accumulate(map(len, source.splitlines(keepends=True)))]
        self.ancestors: list[cst.CSTNode] = []
        self.keys: Counter[str] = Counter()
        self.mutants: list[Mutant] = []
        self.left_out = 0

    def on_visit(self, node: cst.CSTNode) -> bool:
        self.ancestors.append(node)
        if _only_declares(node):
            return False
        for kind, _name, operator in mutation_operators:
            for mutated in operator(node) if isinstance(node, kind) else ():
                if self._is_wording(_changed_part(node, mutated)):
                    self.left_out += 1
                else:
                    self.mutants.append(self._mutant(node, mutated))
        return True

    def on_leave(self, original_node: cst.CSTNode) -> None:
        self.ancestors.pop()

    def _is_wording(self, node: cst.CSTNode) -> bool:
        place = self.places.get(node) or self.extents[node]
        start, end = (place.start.line, place.start.column), (place.end.line, place.end.column)
        return any(first <= start and end <= last for first, last in self.wording)

    def _mutant(self, node: cst.CSTNode, mutated: cst.CSTNode) -> Mutant:
        extent, replacement = self.extents[node], self.tree.code_for_node(mutated)
        if isinstance(node, cst.Match):
            replacement = textwrap.indent(replacement, " " * self.places[node].start.column)
        start, end = (self.line_starts[spot.line] + spot.column for spot in (extent.start, extent.end))
        before = self.source[self.line_starts[extent.start.line] : start]
        after = self.source[end:].partition("\n")[0].partition("  # ")[0]
        scopes = [scope for scope in self.ancestors if isinstance(scope, cst.ClassDef | cst.FunctionDef)]
        outermost = next((at for at, scope in enumerate(scopes) if isinstance(scope, cst.FunctionDef)), len(scopes))
        function = ".".join(scope.name.value for scope in scopes[: outermost + 1])
        change = _short_diff(before + self.source[start:end] + after, before + replacement + after)
        key = f"{self.module}.{function}".rstrip(".") + f": {change}"
        self.keys[key] += 1
        key += f" ({self.keys[key]})" if self.keys[key] > 1 else ""
        statement = next(
            outer for outer in reversed(self.ancestors) if isinstance(outer, cst.BaseStatement | cst.MatchCase)
        )
        lines = range(self.places[statement].start.line, extent.end.line + 1)
        return Mutant(
            key, self.module, self.path, function, extent.start.line, lines, self.source, start, end, replacement
        )


def _only_declares(node: cst.CSTNode) -> bool:
    """Annotations, decorators, imports, type aliases and `__all__`."""
    if isinstance(node, cst.Assign | cst.AnnAssign):
        target = node.targets[0].target if isinstance(node, cst.Assign) else node.target
        return isinstance(target, cst.Name) and _TYPE_OR_EXPORTS.fullmatch(target.value) is not None
    return isinstance(node, cst.Annotation | cst.Decorator | cst.Import | cst.ImportFrom)


def _changed_part(node: cst.CSTNode, mutated: cst.CSTNode) -> cst.CSTNode:
    if isinstance(node, cst.Call) and isinstance(mutated, cst.Call):
        return next((argument.value for argument in node.args if argument not in mutated.args), node)
    return (node.value or node) if isinstance(node, cst.Assign | cst.AnnAssign) else node


def _short_diff(old_code: str, new_code: str) -> str:
    """`a {< => <=} b`: the tokens that differ, between a few that do not."""
    old, new = (_TOKEN.findall(" ".join(code.split())) for code in (old_code, new_code))
    head = _shared_start(old, new)
    tail = _shared_start(old[head:][::-1], new[head:][::-1])
    removed, added = (_shortened("".join(tokens[head : len(tokens) - tail])) for tokens in (old, new))
    before, after = old[:head][-_CONTEXT_TOKENS:], old[len(old) - tail :][:_CONTEXT_TOKENS]
    return f"{''.join(before)} {{{removed} => {added}}} {''.join(after).strip()}".strip()


def _shared_start(old: list[str], new: list[str]) -> int:
    shortest = min(len(old), len(new))
    return next((at for at in range(shortest) if old[at] != new[at]), shortest)


def _shortened(code: str) -> str:
    code = code.strip()
    return code if len(code) <= _LONGEST_CHANGE else f"{code[:_LONGEST_CHANGE]}..."
