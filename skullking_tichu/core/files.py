"""Read files as people save them, and write files whole or not at all."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.text import Text

LARGEST_FILE = 16 * 1024 * 1024
RUN_FILE = "run.json"
SCENARIO_SUFFIXES = (".yaml", ".yml")

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_TEXT = Text("This is not a text file.", "텍스트 파일이 아닙니다.")


def is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)


def read_bytes(path: Path) -> bytes:
    place = Place(str(path))
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise UnreadableError(Text("This is a folder, not a file.", "파일이 아니라 폴더입니다."), place=place)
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


def read_document(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(data: bytes, file: str) -> str:
    """Give a file's text with composed Hangul and plain line ends. An empty or binary file is an error."""
    text = _decoded(data)
    # A download that broke off may leave zeros after the text.
    if text is None or _BINARY.search(text := text.rstrip("\0") or text):
        raise UnreadableError(_NOT_TEXT, place=Place(file))
    text = text.lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise UnreadableError(Text("The file is empty.", "파일이 비어 있습니다."), place=Place(file))
    return unicodedata.normalize("NFC", re.sub("\r*\n|\r", "\n", text))


def _decoded(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            # Not final: a file that was cut off may end inside a character.
            text = codecs.getincrementaldecoder(encoding)().decode(data, final=False)
        except UnicodeError:
            continue
        if encoding != "cp949" or _looks_korean(text):
            return text
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return (encoding,)
    head = data.rstrip(b"\0")[:4096]
    even_zeros, odd_zeros = head[0::2].count(0), head[1::2].count(0)
    if max(even_zeros, odd_zeros) > len(head) // 8:
        return ("utf-16-le",) if odd_zeros > even_zeros else ("utf-16-be",)
    return ("utf-8", "cp949", "cp1252", "latin-1")


def _looks_korean(text: str) -> bool:
    """An accented Latin letter and the plain one after it also decode as Hangul, but only as a rare syllable."""
    wide = [char for char in text if not char.isascii()]
    common = sum(char.encode("cp949")[-1] >= 0xA1 for char in wide)
    return 2 * common >= len(wide)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe is written to, never replaced
            return
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        cause = error.strerror or error
        reason = Text(f"Cannot write the file: {cause}.", f"파일을 쓸 수 없습니다: {cause}.")
        raise SktError(reason, place=Place(str(path))) from None
