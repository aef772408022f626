"""Takes the place of `kernel/jit.py` in the browser, where the compiled functions come from WebAssembly modules.

web/build/kernel.py builds them. They are loaded as shared libraries, so they work on NumPy's own memory.
"""

import ctypes
import json
import struct
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pathlib import Path
from typing import Any

import numpy as np

ir = None
"""Only Numba has a use for it."""

_LONGEST_RESULT = 256


def helper(function: Any) -> Any:
    return function


hot = helper


def instruction(*_emit: object, **_options: object) -> Callable[[Any], Any]:
    return helper


def has_cpu_feature(_name: str) -> bool:
    return False


def is_cached(_part: str, _function: str) -> bool:
    return True


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: Any) -> Any:
        entry, layout = _entry_point(signature(function, arguments))
        result, fault = ctypes.create_string_buffer(_LONGEST_RESULT), ctypes.c_void_p()
        if entry(result, ctypes.byref(fault), *_flattened(arguments)) > 0:
            raise RuntimeError(f"{function.__name__} failed in the kernel.")
        values = struct.unpack_from(layout.strip("()"), result)
        return values if layout.startswith("(") else values[0] if values else None

    return call


def signature(function: Callable[..., Any], arguments: tuple[Any, ...]) -> str:
    """Names one compiled form of a function, alike on every platform."""
    return f"{function.__module__}.{function.__name__}{_kind(arguments)}"


def _kind(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_kind, value))})"
    if isinstance(value, np.ndarray):
        item = value.dtype.type.__name__ if value.dtype.names else value.dtype.str
        return f"{item}[{value.ndim}{'' if value.flags.c_contiguous else ' strided'}]"
    return type(plain(value)).__name__


def plain(value: Any) -> Any:
    """NumPy's numbers differ in width between platforms, so they are passed as Python's."""
    return value.item() if isinstance(value, np.number | np.bool_) else int(value) if _is_named_int(value) else value


def _is_named_int(value: Any) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def _flattened(arguments: tuple[Any, ...]) -> Iterator[Any]:
    """The arguments as Numba's calling convention spreads them out."""
    for value in map(plain, arguments):
        if isinstance(value, tuple):
            yield from _flattened(value)
        elif isinstance(value, np.ndarray):
            yield from (None, None, ctypes.c_int64(value.size), ctypes.c_int64(value.itemsize), _address(value))
            yield from map(ctypes.c_int64, (*value.shape, *value.strides))
        elif isinstance(value, np.void):
            yield _address(value)
        elif value is None or isinstance(value, bool):
            yield value
        else:
            yield ctypes.c_int64(value) if isinstance(value, int) else ctypes.c_double(value)


def _address(value: Any) -> ctypes.c_void_p:
    return ctypes.c_void_p(np.asarray(value).ctypes.data)


@cache
def _entry_point(wanted: str) -> tuple[Any, str]:
    """The function, and its result in the notation of `struct`. Each module has a list of these beside it."""
    for listing in Path(__file__).parent.glob("*.entries.json"):
        if found := json.loads(listing.read_text()).get(wanted):
            symbol, layout = found
            return _library(str(listing).replace(".entries.json", ".wasm"))[symbol], layout
    raise RuntimeError(f"The page was built without {wanted}.")


_library = cache(ctypes.CDLL)
