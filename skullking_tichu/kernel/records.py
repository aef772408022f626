"""Typed records: a class annotates the fields, and compiled code gets one flat block of memory by reference."""

from functools import cache
from operator import itemgetter
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np

T = TypeVar("T")
Item_co = TypeVar("Item_co", covariant=True)

_CACHE_LINE = 64


class Array(Protocol[Item_co]):
    """An array inside a record. Declare it as `Annotated[Array[int], dtype, *shape]`."""

    def __len__(self) -> int: ...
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
    """A record of zeros, which starts a cache line. Compiled functions take it by reference."""
    dtype = dtype_of(cast(type, layout))
    room = np.zeros(dtype.itemsize + _CACHE_LINE, np.uint8)
    return cast(T, np.ndarray(1, dtype, room, -room.ctypes.data % _CACHE_LINE)[0])


def copied(record: T) -> T:
    return cast(T, np.array([record], cast(Any, record).dtype)[0])


def blanks(layout: type[T], count: int) -> Array[T]:
    return cast(Array[T], np.zeros(count, dtype_of(cast(type, layout))))
