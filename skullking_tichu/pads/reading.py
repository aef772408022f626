"""Read a dispute that the page sends."""

from collections.abc import Mapping
from typing import Any

from skullking_tichu.core.text import Text
from skullking_tichu.core.values import (
    Json,
    read_bool,
    read_choice,
    read_count,
    read_list,
    read_text,
)
from skullking_tichu.pads.catalog import PADS
from skullking_tichu.pads.model import Dispute, Pad


def pad_of(record: Mapping[str, Json]) -> Pad:
    return PADS[read_choice(record.get("game"), PADS, Text("game", "게임"))]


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
