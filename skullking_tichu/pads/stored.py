"""Games and backups as the page stores them. web/src/store/games.ts writes this format.

Version 1 had no `undone` steps, and a change held only names and rules. It is read with those parts empty.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final, Literal, TypeVar, get_args

from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, mismatch, read_choice, read_count, read_fields, read_list, read_text

VERSION: Final = 2
"""Of a stored game and of a backup."""
MOST_PEOPLE = 40
"""In one game, those who left included."""

GameName = Literal["skull-king", "tichu"]
ChangeKind = Literal["table", "seating", "correction"]
Tap = tuple[int, str, int, int | None]
"""The round, the field, the seat and the value."""
_Word = TypeVar("_Word", bound=str)

_GAME_KEYS = ("version", "id", "game", "started", "players", "rules", "steps")
_ID = re.compile(r"[a-z0-9-]{1,200}")
_MOST_ROUNDS = 1000
_LARGEST_VALUE = 99_999


@dataclass(frozen=True, slots=True)
class Change:
    """Several taps made as one step. `players` and `rules` are those that it replaced, which Undo puts back."""

    kind: ChangeKind
    players: Sequence[str]
    rules: Mapping[str, str]
    taps: Sequence[Tap]


@dataclass(frozen=True, slots=True)
class StoredGame:
    """`players` has everyone who ever sat down, and a seat is a place in it. `undone` is for Redo alone."""

    version: Literal[2]
    id: str
    game: GameName
    started: str
    players: Sequence[str]
    rules: Mapping[str, str]
    steps: Sequence[Tap | Change]
    undone: Sequence[Tap | Change]

    def taps(self) -> Iterator[Tap]:
        for step in self.steps:
            yield from step.taps if isinstance(step, Change) else [step]


@dataclass(frozen=True, slots=True)
class Backup:
    """`skipped` says why each game that could not be read was left out. Only play's screens read `practice`."""

    games: Sequence[StoredGame]
    practice: Mapping[str, Json]
    skipped: Sequence[Text]


def read_backup(text: str) -> Backup:
    """Every game of a backup that can be read. One bad game does not cost the others."""
    try:
        backup = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        backup = None
    if not isinstance(backup, dict) or backup.get("backup") != "skullking-tichu":
        raise UnreadableError(
            Text(
                "This is not a backup made by this page, or it was cut short.",
                "이 페이지에서 만든 백업이 아니거나, 중간에 잘렸습니다.",
            )
        )
    _refuse_newer_version(backup)
    records, practice = backup.get("games"), backup.get("practice", {})
    if not isinstance(records, list) or not isinstance(practice, dict):
        raise UnreadableError(Text("This backup is damaged.", "손상된 백업입니다."))
    games, skipped = [], []
    for number, record in enumerate(records, 1):
        try:
            games.append(read_game(record))
        except SktError as error:
            skipped.append(
                Text(
                    f"Game {number} was left out. {error.say('en')}",
                    f"{number}번째 게임은 건너뛰었습니다. {error.say('ko')}",
                )
            )
    return Backup(games, practice, skipped)


def read_game(record: Json) -> StoredGame:
    """A game of the right shape. Its names and rules may yet be wrong, as the host can mend those on the page."""
    if isinstance(record, Mapping):
        _refuse_newer_version(record)
    stored = read_fields(record, (*_GAME_KEYS, "undone"), _GAME_KEYS)
    if not _ID.fullmatch(name := read_text(stored["id"])):
        raise mismatch(Text("an id of small letters and digits", "소문자와 숫자로 된 id"), name)
    game: GameName = _read_word(stored["game"], get_args(GameName), Text("game", "게임"))
    with inside("steps"):
        steps = read_list(stored["steps"], _read_step)
    with inside("undone"):
        undone = read_list(stored.get("undone", []), _read_step)
    return StoredGame(VERSION, name, game, _read_time(stored["started"]), *_read_table(stored), steps, undone)


def _read_word(value: Json, words: Sequence[_Word], what: Text) -> _Word:
    return words[words.index(read_choice(value, words, what))]


def _read_table(stored: Mapping[str, Json]) -> tuple[Sequence[str], Mapping[str, str]]:
    with inside("players"):
        players = read_list(stored["players"], read_text)
    read_count("players", len(players), 2, MOST_PEOPLE)
    if not isinstance(settings := stored["rules"], Mapping):
        raise mismatch(Text("a mapping of rules", "규칙 매핑"), settings)
    return players, {option: read_text(value) for option, value in settings.items()}


def _refuse_newer_version(record: Mapping[str, Json]) -> None:
    if read_count("version", record.get("version")) > VERSION:
        raise UnreadableError(
            Text(
                "This was saved by a newer version of the page. Update the page first.",
                "더 새 버전의 페이지에서 저장한 것입니다. 페이지를 먼저 업데이트하세요.",
            )
        )


def _read_time(value: Json) -> str:
    try:
        return datetime.fromisoformat(read_text(value)).replace(tzinfo=None).isoformat(timespec="seconds")
    except ValueError:
        raise mismatch(Text("a date and time", "날짜와 시각"), value) from None


def _read_step(step: Json) -> Tap | Change:
    if not isinstance(step, Mapping):
        return _read_tap(step)
    change = read_fields(step, ("kind", "players", "rules", "taps"), ("players", "rules"))
    kind: ChangeKind = _read_word(change.get("kind", "table"), get_args(ChangeKind), Text("kind", "종류"))
    return Change(kind, *_read_table(change), read_list(change.get("taps", []), _read_tap))


def _read_tap(tap: Json) -> Tap:
    match tap:
        case [round, str(field), seat, value]:
            return (
                read_count("round", round, 1, _MOST_ROUNDS),
                field,
                read_count("seat", seat, 0, MOST_PEOPLE),
                None if value is None else read_count("value", value, -_LARGEST_VALUE, _LARGEST_VALUE),
            )
    raise mismatch(Text("a round, a field, a seat and a value", "라운드, 항목, 자리, 값"), tap)
