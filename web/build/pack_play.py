"""Runs inside Pyodide while the page is built, and packs what play needs beyond the page's own Python."""

import json
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from pack import PROJECT, add, modules_under

# No part of play imports these. Leaving them out saves three fifths of NumPy's download.
NUMPY_LEFT_OUT = (
    "/tests/",
    "_tests.",
    "/_simd.",
    "/lapack_lite.",
    "numpy/conftest.",
    *(f"numpy/{name}/" for name in ("_pyinstaller", "core", "f2py", "fft", "ma", "polynomial", "random", "testing")),
)
PLAIN_LIBRARIES = {"pyyaml": "yaml", "charset-normalizer": "charset_normalizer"}
KERNEL = "skullking_tichu/kernel"


def libraries(wheel: str, site_packages: str) -> bytes:
    packed = BytesIO()
    with ZipFile(wheel) as numpy, ZipFile(packed, "w") as archive:
        for name in numpy.namelist():
            if name.endswith((".py", ".so")) and not any(part in name for part in NUMPY_LEFT_OUT):
                add(archive, name, numpy.read(name), compiled=name.endswith(".py"), docstrings=False)
        for library in PLAIN_LIBRARIES.values():
            for path in sorted(Path(site_packages, library).glob("*.py")):
                add(archive, f"{library}/{path.name}", path.read_bytes(), compiled=True, docstrings=False)
    return packed.getvalue()


def notices(wheel: str, site_packages: str) -> bytes:
    """Each library's name and licence files, as JSON."""
    wanted = [("numpy", wheel), *((name, site_packages) for name in PLAIN_LIBRARIES)]
    found = []
    for library in (next(iter(distributions(name=name, path=[place]))) for name, place in wanted):
        texts = [file.read_text(encoding="utf-8") for file in library.files if ".dist-info/licenses/" in str(file)]
        found.append({"name": f"{library.name} {library.version}", "text": "\n\n".join(texts)})
    return json.dumps(found).encode()


def package() -> bytes:
    """Our modules that the page lacks, with the stand-in for Numba in the place of `kernel/jit.py`."""
    pages, all_needed = (set(modules_under(f"skullking_tichu.{root}").values()) for root in ("page", "practice"))
    sources = {str(path.relative_to(PROJECT)): path for path in all_needed - pages}
    sources[f"{KERNEL}/jit.py"] = PROJECT / "skullking_tichu/practice/wasm_jit.py"
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, path in sorted(sources.items()):
            add(archive, name, path.read_bytes(), compiled=True, docstrings=False)
        for path in sorted((PROJECT / KERNEL).rglob("*.json")):
            add(archive, str(path.relative_to(PROJECT)), path.read_bytes(), compiled=False)
    return packed.getvalue()


def weights(game: str, entries: str) -> bytes:
    """What only one game needs, but for its WebAssembly module."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        add(archive, f"{KERNEL}/{game}.entries.json", entries.encode(), compiled=False)
        for path in sorted((PROJECT / KERNEL / game.replace("-", "")).rglob("*.npz")):
            add(archive, str(path.relative_to(PROJECT)), path.read_bytes(), compiled=False)
    return packed.getvalue()
