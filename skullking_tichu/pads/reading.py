"""Read what the page sends and stores: a table, a dispute, a game and a backup."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any, Final, cast

from skullking_tichu.core.errors import SktError, UnreadableError, inside
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.core.values import (
    Json,
    mismatch,
    read_bool,
    read_choice,
    read_count,
    read_fields,
    read_list,
    read_text,
)
from skullking_tichu.pads.catalog import PADS
from skullking_tichu.pads.model import Backup, Dispute, GameName, Pad, ReplacedSettings, Step, StoredGame

VERSION: Final = 1
"""Of a stored game and of a backup."""

_GAME_KEYS = [field.name for field in fields(StoredGame)]
_TABLE_KEYS = [field.name for field in fields(ReplacedSettings)]
_ID = re.compile(r"[a-z0-9-]{1,200}")
_LARGEST_ENTRY = 1000


def pad_of(record: Mapping[str, Json]) -> Pad:
    return PADS[read_choice(record.get("game"), PADS, Text("game", "게임"))]


def check_table(game: str, players: Sequence[str], rules: Mapping[str, str]) -> Mapping[str, str]:
    """The rules as given, if these people can play by them."""
    rules_at_table(pad_of({"game": game}), players, rules)
    return rules


def rules_at_table(pad: Pad, players: Sequence[str], settings: Json) -> Any:
    """The rules, if these people can play by them and be told apart."""
    rules = pad.game.catalog.read(settings)
    pad.game.start(rules, len(players))
    folded = [fold(name) for name in players]
    if "" in folded:
        raise SktError(Text("Every player needs a name.", "모든 플레이어에게 이름이 있어야 합니다."))
    for name in players:
        if folded.count(fold(name)) > 1:
            raise SktError(Text(f"Two players are called {quoted(name)}.", f"같은 이름이 둘 있습니다: {quoted(name)}."))
    return rules


def read_dispute(request: Mapping[str, Json]) -> Dispute[Any]:
    pad = pad_of(request)

    def read_zone(cards: Json) -> tuple[str, ...]:
        return tuple(read_list(cards, lambda card: read_choice(card, pad.faces, Text("card", "카드"))))

    zones = tuple(read_list(request.get("zones"), read_zone))
    declared, wish = (read_text(request[key]) if request.get(key) else None for key in ("declared", "wish"))
    return Dispute(
        question=read_choice(request.get("question"), pad.game.questions, Text("question", "질문")),
        rules=pad.game.catalog.read(request.get("rules")),
        zones=zones,
        zone=read_count("zone", request.get("zone", 0), 0, len(zones) - 1),
        declared=declared,
        wish=wish,
        out_of_turn=read_bool(request.get("out_of_turn", False)),
    )


def read_backup(text: str) -> Backup:
    """All of a backup's games, or an error: nothing is restored from a file that is partly wrong."""
    try:
        backup = json.loads(read_text(text))
    except (ValueError, RecursionError):
        backup = None
    if not isinstance(backup, dict) or backup.get("backup") != "skullking-tichu":
        raise UnreadableError(
            Text(
                "This file is not a backup made by this page, or it was cut short.",
                "이 페이지에서 만든 백업이 아니거나, 중간에 잘린 파일입니다.",
            )
        )
    _refuse_other_version(backup)
    try:
        return Backup(read_games(backup.get("games")))
    except SktError as error:
        where = Text(error.say("en"), error.say("ko"))
        raise UnreadableError(Text("This backup is damaged. ", "손상된 백업입니다. ") + where) from None


def read_games(games: Json) -> list[StoredGame]:
    with inside("games"):
        return read_list(games, read_game)


def read_game(record: Json) -> StoredGame:
    """A game of the right shape. Its names and rules may yet be wrong, as the host can mend those on the page."""
    stored = read_fields(record, _GAME_KEYS, _GAME_KEYS)
    _refuse_other_version(stored)
    pad = pad_of(stored)
    table = _read_stored_table(pad, stored)
    if not _ID.fullmatch(name := read_text(stored["id"])):
        raise mismatch(Text("an id of small letters and digits", "소문자와 숫자로 된 id"), name)
    with inside("steps"):
        steps = tuple(read_list(stored["steps"], lambda step: _read_step(pad, step)))
    game = cast(GameName, pad.game.name)
    return StoredGame(VERSION, name, game, _read_time(stored["started"]), table.players, table.rules, steps)


def _read_stored_table(pad: Pad, stored: Mapping[str, Json]) -> ReplacedSettings:
    with inside("players"):
        players = tuple(read_list(stored["players"], read_text))
    read_count("players", len(players), *pad.seats)
    if not isinstance(settings := stored["rules"], Mapping):
        raise mismatch(Text("a mapping of rules", "규칙 매핑"), settings)
    return ReplacedSettings(players, {option: read_text(value) for option, value in settings.items()})


def _refuse_other_version(record: Mapping[str, Json]) -> None:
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


def _read_step(pad: Pad, step: Json) -> Step | ReplacedSettings:
    match step:
        case dict():
            return _read_stored_table(pad, read_fields(step, _TABLE_KEYS, _TABLE_KEYS))
        case [round, str(field), seat, value]:
            return (
                read_count("round", round, 1, _LARGEST_ENTRY),
                field,
                read_count("seat", seat, 0, _LARGEST_ENTRY),
                None if value is None else read_count("value", value, -_LARGEST_ENTRY, _LARGEST_ENTRY),
            )
    raise mismatch(Text("a round, a field, a seat and a value", "라운드, 항목, 자리, 값"), step)
