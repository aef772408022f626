"""Comparisons, `and`, `or`, `not` and arithmetic on columns. Python parses the words, but never runs them."""

import ast
import re
import warnings
from collections.abc import Iterator
from difflib import get_close_matches
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, fold, quoted, tidy
from skullking_tichu.stats.columns import Chunk, Column
from skullking_tichu.stats.definitions import Definitions
from skullking_tichu.stats.text_tests import TextTest, text_test

_LONGEST = 1000
_LARGEST = 1e30  # its square, summed over any number of rows, is still a float
_ARITHMETIC: dict[type, Any] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.FloorDiv: np.floor_divide,
    ast.Mod: np.mod,
}
_COMPARISONS: dict[type, Any] = {
    ast.Eq: np.equal,
    ast.NotEq: np.not_equal,
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
}
_EQUALITIES = (ast.Eq, ast.NotEq)
_PLAIN_QUOTES = str.maketrans("‘’“”", "''\"\"")
_TOKENS = re.compile(r"""'[^']*'|"[^"]*"|\w+|#""")
_SPELLINGS = {"and": "and", "or": "or", "not": "not", "in": "in", "true": "True", "false": "False", "#": "?"}
"""These words count in any case. Python would drop all that follows a #, so it is made a fault."""
_ALLOWED = Text(
    " Use columns and numbers with == != < <= > >=, and, or, not, in, and + - * / // %, "
    "as in: round == 8 and 'B14' in hand.",
    " 열 이름과 숫자, == != < <= > >=, and, or, not, in, + - * / // %만 쓸 수 있습니다. "
    "예: round == 8 and 'B14' in hand.",
)
_TOO_LONG = Text(
    f"This is too long or too deeply nested. The limit is {_LONGEST:,} characters.",
    f"너무 길거나 너무 깊이 중첩되었습니다. {_LONGEST:,}자까지 쓸 수 있습니다.",
)


class Expression:
    """What is unknown in a row, divided by 0 or far too large is NaN. So is all that depends on it."""

    def __init__(self, words: str, node: ast.expr, game: str, known: Definitions) -> None:
        for name in (part for part in ast.walk(node) if isinstance(part, ast.Name)):
            name.id = fold(name.id)
        self.columns = list(dict.fromkeys(part.id for part in ast.walk(node) if isinstance(part, ast.Name)))
        self.column = node.id if isinstance(node, ast.Name) else None
        self.words = self.column or words
        if call := next((part for part in ast.walk(node) if isinstance(part, ast.Call)), None):
            raise _not_allowed(call)
        if unknown := [name for name in self.columns if name not in known]:
            raise _unknown_column(unknown[0], list(known))
        self._node: ast.expr = _Resolver(game, known).visit(node)
        # A trial on no rows finds every fault before a file is read.
        blank = {name: np.zeros(0, object if known[name].is_text else np.int64) for name in ("game", *self.columns)}
        kind = self.of(blank).dtype.kind
        self.kind = known[self.column].kind if self.column else None
        self.is_text, self.is_rate = kind == "O", kind == "b" or self.kind == "rate"

    def of(self, chunk: Chunk) -> Column:
        if self.column:
            return chunk[self.column]
        with np.errstate(all="ignore"):
            return np.broadcast_to(_value(self._node, chunk), len(chunk["game"]))

    def holds(self, chunk: Chunk) -> Column:
        return _truth(self.of(chunk), self._node)

    def fixes(self, column: str) -> bool:
        """Whether only rows with one value of the column can pass this filter."""
        return any(
            isinstance(part, ast.Compare)
            and [type(op) for op in part.ops] == [ast.Eq]
            and {getattr(side, "id", type(side)) for side in (part.left, *part.comparators)} == {column, ast.Constant}
            for part in _all_of(self._node)
        )


class _Test(ast.Name):
    """A test of a text column against words."""

    test: TextTest


class _Resolver(ast.NodeTransformer):
    """Refuses `bid == 1 or 2`, spells out `bid in (1, 2)`, and reads quoted words as their column's kind of thing."""

    def __init__(self, game: str, known: Definitions) -> None:
        self._game, self._known = game, known

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        if any(map(_is_constant, node.values)):
            raise _bare_value(node, node)
        return self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if len(node.ops) > 1:
            return self.generic_visit(node)
        left, op, right = node.left, node.ops[0], node.comparators[0]
        if isinstance(right, ast.BoolOp) and any(map(_is_constant, right.values)):
            raise _bare_value(
                ast.BoolOp(right.op, [ast.Compare(left, [op], right.values[:1]), *right.values[1:]]), node
            )
        inside = isinstance(op, ast.In | ast.NotIn)
        found: ast.expr
        match left, right:
            case _, ast.Tuple(values) | ast.List(values) if inside and values:
                found = ast.BoolOp(ast.Or(), [self.visit(ast.Compare(left, [ast.Eq()], [one])) for one in values])
            case (ast.Constant(str() as words), ast.Name(name)) | (ast.Name(name), ast.Constant(str() as words)) if (
                self._known[name].is_text and (isinstance(right, ast.Name) if inside else type(op) in _EQUALITIES)
            ):
                found = _Test(name)
                found.test = text_test(self._game, name, self._known[name], words, inside)
            case _:
                return self.generic_visit(node)
        return ast.UnaryOp(ast.Not(), found) if isinstance(op, ast.NotEq | ast.NotIn) else found


def _is_constant(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) for part in ast.walk(node))


def _bare_value(node: ast.BoolOp, typed: ast.expr) -> UnreadableError:
    """The right form repeats the nearest comparison for each value that stands alone."""
    parts, last = [], None
    for part in node.values:
        last = part if isinstance(part, ast.Compare) else last
        parts.append(ast.Compare(last.left, last.ops[:1], [part]) if last and _is_constant(part) else part)
    equal = {type(part.ops[0]) for part in parts if isinstance(part, ast.Compare)}
    joined = ast.And() if equal == {ast.NotEq} else ast.Or() if equal == {ast.Eq} else node.op
    right = "bid == 1 or bid == 2" if any(map(_is_constant, parts)) else ast.unparse(ast.BoolOp(joined, parts))
    words = quoted(ast.unparse(typed))
    return UnreadableError(
        Text(
            f"In {words}, a value stands alone beside 'and' or 'or'. Compare a column with each value: {right}",
            f"and나 or 옆에 값만 있습니다: {words}. 값마다 열과 비교해 주세요: {right}",
        )
    )


def read_expressions(typed: str, game: str, known: Definitions, several: bool = False) -> list[Expression]:
    """`several` may be joined by commas."""
    if len(typed) > _LONGEST:
        raise UnreadableError(_TOO_LONG)
    typed = tidy(typed).translate(_PLAIN_QUOTES)
    words = _TOKENS.sub(lambda token: _SPELLINGS.get(token[0].lower(), token[0]), typed)
    try:
        with warnings.catch_warnings(action="ignore"):
            node = ast.parse(words, mode="eval").body
        parts = node.elts if several and isinstance(node, ast.Tuple) and node.elts else [node]
        return [Expression(ast.get_source_segment(words, part) or words, part, game, known) for part in parts]
    except (SyntaxError, ValueError, OverflowError):
        unread = Text(f"Cannot read {quoted(typed)}.", f"읽을 수 없는 식입니다: {quoted(typed)}.")
        raise UnreadableError(unread + _ALLOWED) from None
    except (RecursionError, MemoryError):
        raise UnreadableError(_TOO_LONG) from None


def _value(node: ast.expr, chunk: Chunk) -> Column:
    match node:
        case _Test(name):
            return _tested(node.test, chunk[name])
        case ast.Name(name):
            return np.asarray(chunk[name])
        case ast.Constant(str() as text):
            return np.array(text, dtype=object)
        case ast.Constant(int() | float() as number) if abs(number) < _LARGEST:
            return np.array(number if abs(number) < 2**63 else float(number))
        case ast.UnaryOp(ast.Not(), operand):
            truth = _truth(_value(operand, chunk), operand)
            return ~truth if truth.dtype == bool else 1 - truth
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return np.asarray(_numbers(_value(operand, chunk), operand) * (-1.0 if isinstance(sign, ast.USub) else 1.0))
        case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
            sides = _numbers(_value(left, chunk), left), _numbers(_value(right, chunk), right)
            result = np.asarray(_ARITHMETIC[type(op)](*sides, dtype=float))
            result[np.abs(result) >= _LARGEST] = np.nan
            return result
        case ast.BoolOp(op, parts):
            return _joined(isinstance(op, ast.Or), [_truth(_value(part, chunk), part) for part in parts])
        case ast.Compare(left, ops, others) if all(type(op) in _COMPARISONS for op in ops):
            pairs = pairwise([_value(side, chunk) for side in (left, *others)])
            return _joined(False, [_compared(op, *pair, node) for op, pair in zip(ops, pairs, strict=True)])
    raise _not_allowed(node)


def _tested(test: TextTest, texts: Any) -> Column:
    return test(texts) if isinstance(texts, np.ndarray) else test(texts.categories.to_numpy(object))[texts.codes]


def _not_allowed(node: ast.expr) -> UnreadableError:
    words = quoted(ast.unparse(node))
    return UnreadableError(Text(f"{words} is not allowed.", f"쓸 수 없는 식입니다: {words}.") + _ALLOWED)


def _numbers(values: Column, node: ast.expr) -> Column:
    if values.dtype == object:
        raise _text_as_number(node)
    return values


def _compared(op: ast.cmpop, left: Column, right: Column, node: ast.expr) -> Column:
    texts = (left.dtype == object) + (right.dtype == object)
    if texts and not (texts == 2 and isinstance(op, ast.Eq | ast.NotEq)):
        raise _text_as_number(node)
    result = np.asarray(_COMPARISONS[type(op)](left, right))
    for side in (left, right):
        if side.dtype == float and (unknown := np.isnan(side)).any():
            result = np.where(unknown, np.nan, result)
    return result


def _truth(values: Column, node: ast.expr) -> Column:
    return values if values.dtype == bool else _compared(ast.NotEq(), values, np.array(0), node)


def _joined(any_will_do: bool, truths: list[Column]) -> Column:
    """One true part settles `or`, and one false part `and`, whatever else is unknown."""
    result: Column = np.asarray(reduce(np.maximum if any_will_do else np.minimum, truths))
    for truth in truths if result.dtype != bool else ():
        result = np.where(truth == any_will_do, any_will_do, result)
    return result


def _all_of(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.BoolOp) and isinstance(node.op, ast.And):
        for part in node.values:
            yield from _all_of(part)
    else:
        yield node


def _text_as_number(node: ast.expr) -> UnreadableError:
    words = quoted(ast.unparse(node))
    return UnreadableError(
        Text(
            f"{words} uses text as a number. Text takes only == and != with other text, as in: player == 'Ann'.",
            f"글자를 숫자처럼 썼습니다: {words}. 글자는 다른 글자와 ==, !=로만 비교합니다. 예: player == '민수'.",
        )
    )


def _unknown_column(name: str, known: list[str]) -> UnreadableError:
    near = dict.fromkeys([*get_close_matches(name, known), *(column for column in known if name in column.split("_"))])
    listed = ", ".join(near or known)
    offer = (
        Text(f" Near it: {listed}.", f" 비슷한 열: {listed}.")
        if near
        else Text(f" Known: {listed}.", f" 열: {listed}.")
    )
    return UnreadableError(Text(f"Unknown column {quoted(name)}.", f"알 수 없는 열: {quoted(name)}.") + offer)
