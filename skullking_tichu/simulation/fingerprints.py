"""Digests of what decides a run's games, so that games from different code are never added up or mistaken."""

import hashlib
import inspect
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import numpy as np

from skullking_tichu.core import version
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import is_hidden
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.engines.engine import Rows
from skullking_tichu.engines.rows import LAYOUTS

_PACKAGE = Path(__file__).parent.parent
# A test holds these against the modules that a run really imports.
_PARTS = (
    "games.py",
    "parallel.py",
    "core",
    "skullking",
    "tichu",
    "kernel",
    "engines",
    "players",
    "stats",
    "simulation",
)
_SUFFIXES = (".py", ".json", ".npz")
_BLOCK_BITS = 7


def deciding_files() -> Iterator[Path]:
    """The rules, the built-in players, their weights and the code that runs and tallies them."""
    for part in _PARTS:
        found = [_PACKAGE / part] if (_PACKAGE / part).is_file() else (_PACKAGE / part).rglob("*")
        files = [file for file in found if file.suffix in _SUFFIXES and not is_hidden(file.relative_to(_PACKAGE))]
        if not files:
            reason = Text(
                "A part of skullking-tichu is missing. Install it again.", "설치가 손상되었습니다. 다시 설치하세요."
            )
            raise SktError(reason, place=Place(str(_PACKAGE / part)))
        yield from sorted(files, key=Path.as_posix)


def installation() -> str:
    return f"{version.__version__} ({_sources_digest()})"


@cache
def _sources_digest() -> str:
    return digest_of_files(deciding_files())


def digest_of_files(files: Iterable[Path]) -> str:
    return _digest(file.read_bytes() for file in files)


def digest_of_player(player: object) -> str:
    """The digest of the file that a player is written in, or of its own lines if it has no file."""
    code = player if inspect.isroutine(player) or inspect.isclass(player) else type(player)
    try:
        file = getattr(inspect.getmodule(code), "__file__", None)
        return digest_of_files([Path(file)]) if file else _digest([inspect.getsource(code).encode()])
    except (OSError, TypeError):
        return "unknown"


def _digest(contents: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content.replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


class Checksums(dict[int, int]):
    """A sum over each block of a run's games, by the block's first game, to tell whether a replay is what was played.

    The first 128 games are blocks of their own, and a later block is at most a 64th of the games before it.
    """

    def __add__(self, other: "Checksums") -> "Checksums":
        return Checksums(self | {first: (self.get(first, 0) + sum) % 2**32 for first, sum in other.items()})

    @classmethod
    def of_transcript(cls, transcript: Transcript, index: int) -> "Checksums":
        return cls({block_of(index).start: zlib.crc32(repr(transcript.entries).encode())})

    @classmethod
    def of_rows(cls, game: str, rows: Rows) -> "Checksums":
        """The kernel keeps no moves, so its games are told by their scores."""
        games, seats, scores = (rows[:, LAYOUTS[game].columns[name]] for name in ("GAME", "SEAT", "SCORE"))
        blocks = [block_of(int(games[0]))]
        while blocks[-1].stop <= games[-1]:
            blocks.append(block_of(blocks[-1].stop))
        starts, people = [block.start for block in blocks], int(seats[-1]) + 1
        deals = [bisect_left(games, start) // people for start in starts]
        sums = np.sum([(seat + 1) * np.add.reduceat(scores[seat::people], deals) for seat in range(people)], axis=0)
        return cls(zip(starts, (sums % 2**32).tolist(), strict=True))


def block_of(index: int) -> range:
    size = 1 << max(0, index.bit_length() - _BLOCK_BITS)
    return range(index - index % size, index - index % size + size)
