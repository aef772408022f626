"""Find the code that only words a message, so that it is not mutated.

That is: whatever goes into a `Text`, an error's reason or field name, an explanation and its choice of clauses, a help
line or an option's description; functions that return `Text`; and, by following names back, the variables and
arguments used for no more.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

Spot = tuple[int, int]
Span = tuple[Spot, Spot]

_ALL_WORDING = {"Text", "inside", "mismatch", "Option", "Choice"}
_WORDED_ARGUMENTS = {
    **{error: {0} for error in ("SktError", "IllegalError", "UnreadableError", "AmbiguousError")},
    "Refusal": {1},
    "Verdict": {2, 3},
    "Input": {1, 2},
    "Preset": {1},
}
_WORDED_KEYWORDS = {"help", "example", "explain", "deciding"}
_WORDED_FUNCTIONS = {"__str__", "__repr__", "_deciding"}


def wording_spans(sources: Mapping[str, str]) -> dict[str, list[Span]]:
    """For each of a game's modules, the stretches of source that are wording."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    search = _Search([node for tree in trees.values() for node in ast.walk(tree)])
    while search.grow():
        pass
    return {name: list(_spans(tree, search.found, sources[name].splitlines())) for name, tree in trees.items()}


class _Search:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self.found: set[ast.AST] = set()
        self.calls = [node for node in nodes if isinstance(node, ast.Call)]
        self.functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        self.named: dict[str, list[ast.FunctionDef]] = defaultdict(list)
        self.uses: dict[ast.FunctionDef, dict[str, list[ast.Name]]] = {}
        for function in self.functions:
            self.named[function.name].append(function)
            self.uses[function] = defaultdict(list)
            for node in ast.walk(function):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                    self.uses[function][node.id].append(node)

    def grow(self) -> bool:
        new = [node for call in self.calls for node in self._in_call(call)]
        new += [node for function in self.functions for node in self._in_function(function)]
        new = [node for node in new if node not in self.found]
        self.found.update(part for node in new for part in ast.walk(node))
        return bool(new)

    def _in_call(self, call: ast.Call) -> Iterator[ast.AST]:
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        targets = self.named.get(name, [])
        if name in _ALL_WORDING or (targets and all(map(_returns_text, targets))):
            yield call
        for index, argument in enumerate(call.args):
            passed_on = targets and all(self._is_worded_parameter(target, index) for target in targets)
            if passed_on or index in _WORDED_ARGUMENTS.get(name, ()):
                yield argument
        yield from (keyword.value for keyword in call.keywords if keyword.arg in _WORDED_KEYWORDS)

    def _is_worded_parameter(self, function: ast.FunctionDef, index: int) -> bool:
        names = [parameter.arg for parameter in function.args.args if parameter.arg not in ("self", "cls")]
        return index < len(names) and self._is_worded_name(function, names[index])

    def _is_worded_name(self, function: ast.FunctionDef, name: str) -> bool:
        uses = self.uses[function].get(name)
        return bool(uses) and self.found.issuperset(uses or ())

    def _in_function(self, function: ast.FunctionDef) -> Iterator[ast.AST]:
        if _returns_text(function) or function.name in _WORDED_FUNCTIONS:
            yield function
            return
        for node in ast.walk(function):
            if isinstance(node, ast.Assign):
                names = [part.id for target in node.targets for part in ast.walk(target) if isinstance(part, ast.Name)]
                if all(self._is_worded_name(function, name) for name in names):
                    yield node


def _returns_text(function: ast.FunctionDef) -> bool:
    returned = ast.unparse(function.returns) if function.returns else ""
    return re.fullmatch(r"Text|Text \| None|\w+\[Text(, \.\.\.)?\]", returned) is not None


def _spans(node: ast.AST, found: set[ast.AST], lines: list[str]) -> Iterator[Span]:
    def spot(line: int, byte: int) -> Spot:
        return line, len(lines[line - 1].encode()[:byte].decode())

    if node in found and isinstance(node, ast.expr | ast.stmt):
        yield spot(node.lineno, node.col_offset), spot(node.end_lineno or 0, node.end_col_offset or 0)
    else:
        for child in ast.iter_child_nodes(node):
            yield from _spans(child, found, lines)
