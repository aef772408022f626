"""Read files as people save them, and write files whole or not at all."""

import codecs
import os
import re
import shutil
import stat
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, quoted

LARGEST_FILE = 16 * 1024 * 1024
RUN_FILE = "run.json"
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
SCENARIO_SUFFIXES = (".yaml", ".yml")

Noting = Callable[[Note], object]

_LEGACY = ("cp949", "cp1252")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", *_LEGACY]
_CLEARLY_MESSIER = 0.01
"""The least difference in the library's measure of mess that tells two encodings apart."""
_WIDE_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,20}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_NOT_ASCII = bytes(range(128, 256))
_SAMPLED = 4096
_PARTIAL = ".skt-*.partial"
_ABANDONED_AFTER = 600  # seconds; until then, another process may still be writing it
_NOT_TEXT = Text(
    "This is not a text file in an encoding that we know. If it is text, name its encoding with --encoding.",
    "알려진 인코딩의 텍스트 파일이 아닙니다. 텍스트가 맞다면 --encoding으로 인코딩을 알려 주세요.",
)
FOLDER = Text("This is a folder, not a file.", "파일이 아니라 폴더입니다.")


def is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise UnreadableError(FOLDER, place=place)
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise UnreadableError(Text("No such file or folder.", "그런 파일이나 폴더가 없습니다."), place=place) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        reason = Text(f"Cannot read the file: {cause}.", f"파일을 읽을 수 없습니다: {cause}.")
        raise UnreadableError(reason, place=place) from None
    if len(data) > LARGEST_FILE:
        limit = f"{LARGEST_FILE // 2**20} MiB"
        reason = Text(f"The file is over the size limit of {limit}.", f"파일이 크기 제한 {limit}를 넘습니다.")
        raise UnreadableError(reason, place=place)
    return data


def read_document(path: Path, encoding: str | None = None, note: Noting | None = None) -> str:
    return decode(read_bytes(path), str(path), encoding, note)


def known_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        reason = Text(
            f"Unknown encoding {quoted(name)}. Usual ones are utf-8, utf-16, cp949 and cp1252.",
            f"알 수 없는 인코딩: {quoted(name)}. 흔히 쓰는 것은 utf-8, utf-16, cp949, cp1252입니다.",
        )
        raise UnreadableError(reason) from None
    return name


def guess_encoding(data: bytes, file: str) -> str:
    from charset_normalizer import from_bytes  # slow to import, and no ruling needs it

    # Notation and nicknames look like noise to the library, so we bear much of it, and valid UTF-8 is no accident.
    whole = data.rstrip(_NOT_ASCII).ljust(len(data))  # a file that was cut off may end inside a character
    found = from_bytes(whole, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    if not found:
        raise UnreadableError(_NOT_TEXT, place=Place(file))
    best = min(found, key=lambda match: match.encoding != "utf_8")
    legacy = [match for match in found if match.encoding in _LEGACY and match.chaos - best.chaos < _CLEARLY_MESSIER]
    if best.encoding in _LEGACY and len(legacy) > 1:
        readings = {match.encoding: str(match) for match in legacy}
        raise UnreadableError(_either_encoding(readings), place=Place(file))
    return best.encoding


def _either_encoding(readings: dict[str, str]) -> Text:
    """Show the first word that is not ASCII as each encoding has it."""
    shown = [(name, quoted(found[0])) for name in _LEGACY if (found := _WIDE_WORD.search(readings[name]))]
    return Text(
        "The file's encoding is not certain. Give the one that spells this right: "
        + " or ".join(f"--encoding {name} for {word}" for name, word in shown)
        + ".",
        "파일의 인코딩이 확실하지 않습니다. 맞게 보이는 쪽을 지정하세요: "
        + " 또는 ".join(f"--encoding {name}({word})" for name, word in shown)
        + ".",
    )


def decode(data: bytes, file: str, encoding: str | None = None, note: Noting | None = None) -> str:
    """Give a file's text with composed Hangul and plain line ends. An empty or binary file is an error.

    `note` is told if the encoding was guessed and is not Unicode.
    """
    used = known_encoding(encoding) if encoding else guess_encoding(data, file)
    try:
        text = codecs.getincrementaldecoder(used)().decode(data, final=False)
    except UnicodeError:
        reason = Text(f"The file is not in the encoding {quoted(used)}.", f"파일의 인코딩이 다릅니다: {quoted(used)}.")
        raise UnreadableError(reason if encoding else _NOT_TEXT, place=Place(file)) from None
    text = (text.rstrip("\0") or text).lstrip("\ufeff").rstrip("\x1a")  # a download that broke off may leave zeros
    if 5 * len(_CONTROL.findall(text[:_SAMPLED])) > len(text[:_SAMPLED]):
        raise UnreadableError(_NOT_TEXT, place=Place(file))
    if not text.strip():
        raise UnreadableError(Text("The file is empty.", "파일이 비어 있습니다."), place=Place(file))
    if note and not encoding and not used.startswith("utf"):
        guessed = Text(
            f"The file is not Unicode, and is read as {used}. If names look wrong, give --encoding.",
            f"유니코드 파일이 아니어서 {used} 인코딩으로 읽습니다. 이름이 깨져 보이면 --encoding을 지정하세요.",
        )
        note(Note(Place(file), guessed))
    lines = text.split("\n")
    text = "\n".join([*(line.rstrip("\r") for line in lines[:-1]), lines[-1]]).replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    with replacing(path) as partial:
        partial.write_bytes(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give an empty file to fill, which takes the place of `path` if all goes well. Links and modes stay."""
    with _writing(path) as target:
        if path.exists() and not path.is_file():
            yield path  # a device or a pipe is written to, never replaced
            return
        remove_leftovers(target.parent, _ABANDONED_AFTER)
        partial = target.with_name(_PARTIAL.replace("*", os.urandom(6).hex()))
        try:
            partial.touch(exist_ok=False)
            with suppress(FileNotFoundError):
                target.open("r+b").close()  # a read-only file is not replaced either
                shutil.copymode(target, partial)
            yield partial
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def remove_leftovers(folder: Path, seconds_idle: float = 0) -> None:
    """Remove the half-written files that a killed process left behind."""
    for partial in folder.glob(_PARTIAL):
        with suppress(OSError):
            if not seconds_idle or time.time() - partial.stat().st_mtime > seconds_idle:
                partial.unlink()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes of ours from changing a file meanwhile. Its folder is locked, as the file gets replaced."""
    with _writing(path) as target:
        if sys.platform == "win32":  # which cannot lock a folder
            yield
            return
        import fcntl

        folder = os.open(target.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)


@contextmanager
def _writing(path: Path) -> Iterator[Path]:
    """Give the file that a path leads to, in a folder that exists, and put the system's refusals into words."""
    try:
        if path.is_dir():
            raise SktError(FOLDER, place=Place(str(path)))
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        yield target
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        reason = Text(f"Cannot write the file: {cause}.", f"파일을 쓸 수 없습니다: {cause}.")
        raise SktError(reason, place=Place(str(path))) from None
