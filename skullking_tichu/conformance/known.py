"""The known-failures file: the cases that a project has yet to mend, each with the way in which it fails."""

from collections.abc import Mapping
from pathlib import Path

from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.files import read_document, write_atomically
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, mismatch, read_choice, read_fields, read_int
from skullking_tichu.games import game_named
from skullking_tichu.scenarios.document import parse_document
from skullking_tichu.scenarios.layout import one_line
from skullking_tichu.scenarios.model import placed

FORMAT = 1
FAILING = (Status.FAILED, Status.ERROR, Status.TIMEOUT)


def read_known(path: Path, game: AnyGame) -> dict[str, Status]:
    document = parse_document(read_document(path), str(path))
    with placed(document):
        _refuse_other_format(document.root)
        fields = read_fields(document.root, ("format", "game", "known"), required=("format", "game", "known"))
        with inside("game"):
            if (other := game_named(fields["game"])).name != game.name:
                raise SktError(Text(f"This file is for {other.title}.", f"{other.title.ko}용 파일입니다."))
        with inside("known"):
            return _read_entries(fields["known"] or {})


def write_known(path: Path, game: AnyGame, known: Mapping[str, Status]) -> None:
    entries = "".join(f"\n  {one_line(case_id)}: {status.value}" for case_id, status in sorted(known.items()))
    write_atomically(path, f"format: {FORMAT}\ngame: {game.name}\nknown:{entries or ' {}'}\n")


def _refuse_other_format(root: Json) -> None:
    with inside("format"):
        if isinstance(root, Mapping) and (version := read_int(root.get("format", FORMAT))) != FORMAT:
            raise UnreadableError(
                Text(
                    f"This release reads known failures of format {FORMAT}, not {version}.",
                    f"이 버전은 알려진 실패 파일의 형식 {FORMAT}만 읽습니다. 파일의 형식: {version}.",
                )
            )


def _read_entries(entries: Json) -> dict[str, Status]:
    if not isinstance(entries, Mapping):
        raise mismatch(Text("lines such as 'CASE-ID: failed'", "'사례-id: failed' 형식의 줄"), entries)
    known = {}
    for case_id, word in entries.items():
        with inside(case_id):
            known[case_id] = Status(read_choice(word, [status.value for status in FAILING], Text("status", "상태")))
    return known
