"""Runs inside Pyodide while the page is built, with the repository mounted at /project."""

import importlib
import json
import marshal
import runpy
import sys
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PROJECT = Path("/project")
STANDARD_LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
# Large parts of the standard library that rules have no use for. Leaving them out pays for the bytecode.
LEFT_OUT = tuple(
    """_pydatetime. _pyio. _pyrepl/ bdb. cProfile. compileall. configparser. dbm/ doctest. email/ ftplib. http/ imaplib.
    mailbox. multiprocessing/ optparse. pdb. pickletools. plistlib. poplib. profile. pstats. pyclbr. pydoc shelve.
    smtplib. socketserver. sqlite3/ tabnanny. tarfile. trace. unittest/ wave. wsgiref/ xml zipapp.""".split()  # noqa: SIM905
)
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header that tells Python not to look for the source

sys.dont_write_bytecode = True
sys.path.append(str(PROJECT))


def catalog_json() -> str:
    from skullking_tichu.page import respond

    return json.dumps(respond({"request": "catalog"}), ensure_ascii=False)


def write_contract() -> None:
    runpy.run_path(str(PROJECT / "web/build/contract.py"), run_name="__main__")


def library() -> bytes:
    """Pyodide's standard library with our modules added. What a start imports is compiled, to save that time."""
    ours = modules_under("skullking_tichu.page")
    for name in ours:
        importlib.import_module(name)
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}

    packed = BytesIO()
    with ZipFile(STANDARD_LIBRARY) as standard, ZipFile(packed, "w") as archive:
        for name in standard.namelist():
            needed = f"{STANDARD_LIBRARY}/{name}" in imported
            if needed or not name.startswith(LEFT_OUT):
                add(archive, name, standard.read(name), compiled=needed)
        for path in sorted(ours.values()):
            add(archive, str(path.relative_to(PROJECT)), path.read_bytes(), compiled=True)
    return packed.getvalue()


def modules_under(root: str) -> dict[str, Path]:
    """Each of our modules that this one may import."""
    from modulefinder import ModuleFinder

    finder = ModuleFinder([str(PROJECT)])
    finder.import_hook(root)
    return {name: Path(module.__file__) for name, module in finder.modules.items() if module.__file__}


def add(archive: ZipFile, name: str, content: bytes, *, compiled: bool, docstrings: bool = True) -> None:
    if compiled:
        code = compile(content, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
        name, content = f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
