"""Compile a game's kernel for WebAssembly, and print the folder that holds the result: `kernel.py GAME`.

Nothing lists the entry points. rehearsal.py uses the page's Python as a player would, and each compiled function that
it calls is exported in the form in which it was called. This file and `practice/wasm_jit.py` are the only ones that
know how Numba lays out its code. web/tests/play.spec.ts compares the result with native code.
"""

import hashlib
import json
import os
import re
import sys
import tempfile
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

BUILD = Path(__file__).parent
PACKAGE = BUILD.parents[1] / "skullking_tichu"
CACHE = Path(os.environ.get("SKT_CACHE_DIR") or user_cache_path("skullking-tichu")) / "wasm"
CALLERS = ("advice", "engines", "players", "practice")
"""The packages that decide which entry points are called."""

TRIPLE, FEATURES = "wasm32-unknown-emscripten", "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
# Arrays come from NumPy with no reference count of Numba's, so there is nothing to count.
NO_COUNTING = "define void @NRT_incref(ptr %0) { ret void }\ndefine void @NRT_decref(ptr %0) { ret void }"

# LLVM does not find WebAssembly's dot product in the network's layers, which multiply 16-bit vectors and add each
# even product to the odd one beside it. So the even products become those sums, and the odd ones zero.
DOT = """
declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)
define <8 x i32> @dot(<16 x i16> %a, <16 x i16> %b) alwaysinline {{
  %a0 = shufflevector <16 x i16> %a, <16 x i16> poison, <8 x i32> <{0}>
  %b0 = shufflevector <16 x i16> %b, <16 x i16> poison, <8 x i32> <{0}>
  %a1 = shufflevector <16 x i16> %a, <16 x i16> poison, <8 x i32> <{1}>
  %b1 = shufflevector <16 x i16> %b, <16 x i16> poison, <8 x i32> <{1}>
  %low = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a0, <8 x i16> %b0)
  %high = call <4 x i32> @llvm.wasm.dot(<8 x i16> %a1, <8 x i16> %b1)
  %sums = shufflevector <4 x i32> %low, <4 x i32> %high, <8 x i32> <{0}>
  ret <8 x i32> %sums
}}
"""


def digest(files: Iterable[Path], *others: str) -> str:
    """It leaves the checkout's path out, so that clones share the cache."""
    found = hashlib.sha256(" ".join([version("numba"), *others]).encode())
    for file in sorted(files):
        if file.suffix in (".py", ".json"):
            found.update(file.name.encode() + file.read_bytes())
    return found.hexdigest()[:16]


def build(game: str) -> Path:
    kernel = [*(PACKAGE / "kernel").glob("*"), *(PACKAGE / "kernel" / game.replace("-", "")).rglob("*"), Path(__file__)]
    callers = [BUILD / "rehearsal.py", *(file for name in CALLERS for file in (PACKAGE / name).rglob("*"))]
    # A change among the callers costs a rehearsal, and the same entry points are not compiled again.
    pointer = CACHE / f"{game}-{digest(kernel + callers)}.txt"
    if pointer.exists() and (CACHE / pointer.read_text() / "kernel.o").exists():
        return CACHE / pointer.read_text()
    print(f"Compiling the {game} kernel for WebAssembly. The first time takes a few minutes.", file=sys.stderr)
    entries = rehearse(game)
    folder = CACHE / f"{game}-{digest(kernel, *sorted(entries))}"
    if not (folder / "kernel.o").exists():
        listing = {name: [symbol(entry), layout(entry.signature.return_type)] for name, entry in entries.items()}
        write(folder / "entries.json", json.dumps(listing, indent=1, sort_keys=True).encode())
        write(folder / "kernel.o", object_code(entries.values()))
    write(pointer, folder.name.encode())
    return folder


def write(path: Path, content: bytes) -> None:
    """Whole or not at all, since the file's presence says that it is done."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
    Path(file.name).replace(path)


def rehearse(game: str) -> dict[str, Any]:
    """Numba's result for each function that Python calls, compiled with no instruction of a particular processor."""
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_DISABLE_JIT="0", SKT_CACHE_DIR=str(CACHE))
    os.environ.pop("NUMBA_BOUNDSCHECK", None)
    import rehearsal
    from numba import typeof
    from numba.core.registry import CPUDispatcher

    from skullking_tichu.practice.wasm_jit import plain, signature

    entries, call = {}, CPUDispatcher.__call__

    def noting(dispatcher: Any, *given: Any) -> Any:
        arguments = tuple(map(plain, given))
        result = call(dispatcher, *arguments)
        if (name := signature(dispatcher.py_func, arguments)) not in entries:
            entries[name] = dispatcher.overloads[tuple(map(typeof, arguments))]
        return result

    CPUDispatcher.__call__ = noting
    rehearsal.rehearse(game)
    return entries


def symbol(entry: Any) -> str:
    return f"entry_{hashlib.sha256(entry.fndesc.mangled_name.encode()).hexdigest()[:12]}"


def layout(result: Any) -> str:
    """A result's type in the notation of `struct`, in brackets for a tuple."""
    from numba import types

    if isinstance(result, types.BaseTuple):
        return f"({''.join(map(layout, result))})"
    return {types.none: "", types.boolean: "?", types.int64: "q", types.float64: "d"}[types.unliteral(result)]


def lanes(*bounds: int) -> str:
    return ", ".join(f"i32 {lane}" for lane in range(*bounds))


def with_dot_products(function: re.Match[str]) -> str:
    """A function's code, in which each product of two widened vectors that is added up in pairs uses `DOT`."""
    code = function[0]
    narrow = dict(re.findall(r"(%\S+) = sext (<16 x i16> %\S+) to <16 x i32>", code))
    for product, *factors in re.findall(r"(%\S+) = mul (?:nsw )?<16 x i32> (%\S+), (%[^\s,]+)", code):
        even, odd = (
            f"shufflevector <16 x i32> {product}, <16 x i32> poison, <8 x i32> <{lanes(first, 16, 2)}>"
            for first in (0, 1)
        )
        if narrow.keys() >= set(factors) and code.count(even) == code.count(odd) == 1:
            code = code.replace(even, f"call <8 x i32> @dot({', '.join(narrow[factor] for factor in factors)})")
            code = code.replace(odd, "add <8 x i32> zeroinitializer, zeroinitializer")
    return code


def object_code(entries: Iterable[Any]) -> bytes:
    from llvmlite import binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(features=FEATURES, reloc="pic", codemodel="default")
    module, exported = llvm.parse_assembly(NO_COUNTING), {}
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for entry in entries:
        # Unlike the library's own module, this one survives Numba's cache.
        part = llvm.parse_bitcode(entry.library._get_module_for_linking().as_bitcode())
        part.triple, part.data_layout = module.triple, module.data_layout
        part.get_function(entry.fndesc.mangled_name).linkage = "weak_odr"
        module.link_in(part)
        exported[entry.fndesc.mangled_name] = symbol(entry)
    code = re.sub(r"(?ms)^define .*?^}", with_dot_products, str(module))
    module = llvm.parse_assembly(code + DOT.format(lanes(8), lanes(8, 16)))
    for value in (*module.functions, *module.global_variables):
        if value.name in exported:
            value.linkage, value.name = "external", exported[value.name]
        elif not value.is_declaration:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(module, passes)
    if missing := [each.name for each in module.functions if each.is_declaration and "llvm." not in each.name]:
        sys.exit(f"The page's kernel may not allocate or call a library, but it needs {', '.join(missing)}.")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    print(build(sys.argv[1]))
