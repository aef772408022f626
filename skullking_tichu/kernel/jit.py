"""Compile with Numba, into a cache that cannot go stale."""

import atexit
import hashlib
import io
import os
import pickletools
import shutil
import sys
import tempfile
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar, cast

import numba as typed_numba
from llvmlite import binding
from llvmlite import ir as ir
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

numba: Any = typed_numba
"""Its stubs cover neither its settings nor the functions for extending it."""

_KERNEL = Path(__file__).parent


def compiled(function: F) -> F:
    """A cached function that releases the GIL."""
    return cast(F, _cached(function, nogil=True))


def helper(function: F) -> F:
    """A function for compiled code to call. It counts no references, so it may not allocate."""
    return _callable_in_kernel(function, forceinline=False)


def hot(function: F) -> F:
    """A helper that LLVM must inline."""
    return _callable_in_kernel(function, forceinline=True)


def instruction(emit: Callable[..., Any], returns: str = "int64") -> Callable[[F], F]:
    """Leave the function plain for Python, and in compiled code put what `emit(builder, *arguments)` builds.

    `emit` gets a number as a 64-bit value, and an array as its `data` and its `shape`.
    """
    types = numba.types

    def register(function: F) -> F:
        @wraps(function)
        def signature_for(*kinds: Any) -> Any:
            return getattr(types, returns)(*(kind if isinstance(kind, types.Array) else types.int64 for kind in kinds))

        def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            arguments = [
                SimpleNamespace(data=context.make_array(kind)(context, builder, value).data, shape=kind.shape)
                if isinstance(kind, types.Array)
                else value
                for kind, value in zip(signature.args, args, strict=True)
            ]
            return emit(builder, *arguments)

        numba.extending.type_callable(function)(lambda _context: signature_for)
        numba.extending.lower_builtin(function, types.VarArg(types.Any))(lower)
        return function

    return register


def has_cpu_feature(name: str) -> bool:
    """Whether the processor that Numba compiles for has a feature, by LLVM's name for it."""
    features = numba.config.CPU_FEATURES
    return f"+{name}" in (binding.get_host_cpu_features().flatten() if features is None else features).split(",")


def _cached(function: Callable[..., Any], **options: bool) -> Any:
    folder = cache_folder(part_of(function.__module__))
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(folder or usual)
    try:
        return numba.njit(cache=folder is not None, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    finally:
        numba.config.CACHE_DIR = usual


def _callable_in_kernel(function: F, forceinline: bool) -> F:
    """Leave the function plain for Python, and compile it once for all its compiled callers.

    `njit` would compile it again for each constant that is passed, and `register_jitable` for each kind of caller.
    """
    dispatcher = cache(lambda: _cached(function, _nrt=False, no_cpython_wrapper=True, forceinline=forceinline))

    def typer(context: Any) -> Any:
        kind = numba.typeof(dispatcher())
        return wraps(function)(
            lambda *args: context.resolve_function_type(kind, tuple(map(numba.types.unliteral, args)), {})
        )

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return context.get_function(numba.typeof(dispatcher()), signature)(builder, args)

    numba.extending.type_callable(function)(typer)
    numba.extending.lower_builtin(function, numba.types.VarArg(numba.types.Any))(lower)
    return function


def part_of(module: str) -> str:
    """The kernel's sub-package that a module lies in, or "" for the shared modules."""
    name = module.removeprefix(f"{__package__}.").split(".")[0]
    return name if (_KERNEL / name).is_dir() else ""


@cache
def cache_folder(part: str) -> Path | None:
    """A folder named by the sources that `part` may use, since Numba misses an edit in another file.

    A sub-package may import the kernel's shared modules, but no other sub-package.
    """
    sources = [*_KERNEL.glob("*.py"), *((_KERNEL / part).rglob("*") if part else ())]
    digest = hashlib.sha256(f"{numba.__version__} {sys.version} {os.environ.get('NUMBA_BOUNDSCHECK')}".encode())
    for source in sorted(sources):
        if source.suffix in (".py", ".json") and not source.name.startswith("."):
            # Numba's own key has the path, so without it a cache could look warm and be cold.
            digest.update(os.fsencode(source) + source.read_bytes())
    root = os.environ.get("SKT_CACHE_DIR") or user_cache_path("skullking-tichu")
    folder = Path(root) / f"{part or 'shared'}-{digest.hexdigest()[:16]}"
    usable = folder if _is_writable(folder) else _private_copy(folder)
    if usable is not None:
        _remove_damaged(usable)
    return usable


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for place in (folder, *(part for part in folder.iterdir() if part.is_dir())):
            tempfile.TemporaryFile(dir=place).close()
    except OSError:
        return False
    return True


def _private_copy(folder: Path) -> Path | None:
    """Numba reads no cache that it cannot write to, so a read-only one is copied for the life of the process."""
    try:
        files = {file.relative_to(folder): file.read_bytes() for file in folder.glob("*/*.nb[ic]")}
        if not files:
            return None
        copy = Path(tempfile.mkdtemp(prefix="skullking-tichu-"))
        atexit.register(shutil.rmtree, copy, ignore_errors=True)
        for name, content in files.items():
            (copy / name).parent.mkdir(exist_ok=True)
            (copy / name).write_bytes(content)
    except OSError:
        return None
    return copy


def _remove_damaged(folder: Path) -> None:
    """Numba compiles again what is missing, but fails on a file that a crash or a full disk has cut short."""
    for file in folder.glob("*/*.nb[ic]"):
        with suppress(OSError):
            content = io.BytesIO(file.read_bytes())
            try:
                for _ in range(2 if file.suffix == ".nbi" else 1):  # an index starts with Numba's version
                    deque(pickletools.genops(content), maxlen=0)
            except ValueError:
                file.unlink()


def is_cached(part: str, function: str) -> bool:
    """Whether an earlier run has left machine code for the function of this name."""
    folder = cache_folder(part)
    return folder is not None and any(folder.rglob(f"*.{function}-*.nbc"))
