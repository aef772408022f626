"""Digests of the code that decides what is played, so that games from different code are never added up."""

import hashlib
import inspect
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from skullking_tichu.core import version

_PACKAGE = Path(__file__).parent.parent


def installation(game: str) -> str:
    """This release, and the digest of its rules, built-in players and their weights for one game."""
    return f"{version.__version__} ({_sources_digest(game.replace('-', ''))})"


@cache
def _sources_digest(part: str) -> str:
    folders = (part, f"kernel/{part}", "kernel/tally", f"simulation/{part}")
    files = [*_PACKAGE.glob("kernel/*.py"), *(file for name in folders for file in (_PACKAGE / name).rglob("*"))]
    sources = sorted(file.as_posix() for file in files if file.is_file() and "__pycache__" not in file.parts)
    return _digest(Path(source).read_bytes() for source in sources)


def digest_of_player(player: object) -> str:
    """The digest of the file that a player is written in, or of its own lines if it has no file."""
    code = player if inspect.isroutine(player) or inspect.isclass(player) else type(player)
    try:
        file = getattr(inspect.getmodule(code), "__file__", None)
        return _digest([Path(file).read_bytes() if file else inspect.getsource(code).encode()])
    except (OSError, TypeError):
        return "unknown"


def _digest(contents: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content.replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]
