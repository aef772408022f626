"""What keeps the loops quick: state in flat records, and one bit trick."""

from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING, Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba import types
from numba.extending import intrinsic

T = TypeVar("T")
Item_co = TypeVar("Item_co", covariant=True)


class Array(Protocol[Item_co]):
    """An array inside a record. Declare it as `Annotated[Array[int], dtype, *shape]`."""

    def __getitem__(self, index: Any) -> Item_co: ...
    def __setitem__(self, index: Any, value: Any) -> None: ...


@cache
def dtype_of(layout: type) -> np.dtype[np.void]:
    """The record whose fields a class annotates. Plain numbers take 64 bits, so that no sum changes type."""
    fields: list[Any] = []
    for name, hint in get_type_hints(layout, include_extras=True).items():
        if get_origin(hint) is Annotated:
            _, kind, *shape = get_args(hint)
            fields.append((name, kind, tuple(shape)))
        else:
            fields.append((name, {int: np.int64, bool: np.int64, float: np.float64}.get(hint) or dtype_of(hint)))
    # np.record gives attributes too, but many times more slowly.
    scalar = type(layout.__name__, (np.void,), {name: _attribute(name) for name, *_ in fields})
    return np.dtype((scalar, np.dtype(fields, align=True)))


def _attribute(name: str) -> property:
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))


def blank(layout: type[T]) -> T:
    """A record of zeros. Compiled functions take it by reference."""
    return cast(T, np.zeros(1, dtype_of(cast(type, layout)))[0])


if TYPE_CHECKING:

    def nth_bit(mask: int, skipped: int) -> int: ...
    def at(index: int) -> int: ...

else:

    def _nth_bit_by_loop(mask: int, skipped: int) -> int:
        for _ in range(skipped):
            mask &= mask - 1
        return mask & -mask

    @intrinsic
    def nth_bit(_context: Any, mask: Any, skipped: Any) -> Any:
        """The mask of the set bit that follows `skipped` lower ones, or 0. `skipped` is from 0 to 62."""

        def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            if "+bmi2" not in context.codegen().magic_tuple()[2].split(","):
                return context.compile_internal(builder, _nth_bit_by_loop, signature, args)
            from llvmlite.ir import FunctionType

            word = args[0].type
            deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", (), FunctionType(word, (word, word)))
            return builder.call(deposit, (builder.shl(word(1), args[1]), args[0]))

        return types.int64(types.int64, types.int64), build

    @intrinsic
    def at(_context: Any, index: Any) -> Any:
        """An index that is never negative, which spares Numba's test for counting from the end."""
        return types.uint64(types.int64), lambda _context, _builder, _signature, args: args[0]
