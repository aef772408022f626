"""Skull King's moves, from a game on the specification."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.engines.decisions import by_column
from skullking_tichu.skullking.cards import Card, Kind, Suit, as_held
from skullking_tichu.skullking.notation.cards import names, read_card
from skullking_tichu.stats.columns import Chunk


def moves(transcript: Transcript, index: int) -> Chunk:
    columns = by_column({"game": index} | row for row in _rows(transcript))
    return columns and completed(columns)


def _rows(transcript: Transcript) -> Iterator[dict[str, Any]]:
    """A round's rows wait for its end, which tells who won each trick."""
    waiting: list[dict[str, Any]] = []
    for state, entry, step in transcript.replay():
        if isinstance(entry, Move) and entry.seat < state.players and entry.words.startswith("play "):
            seat = entry.seat
            place = {"round": state.round, "seat": seat, "trick": len(state.tricks) + 1, "order": len(state.table)}
            known = {
                "decision": "play" if state.table else "lead",
                "bid": state.bids[seat],
                "won_so_far": state.won[seat],
            }
            cards = {"held": " ".join(names(sorted(state.hands[seat]))), "on_table": " ".join(names(state.table))}
            waiting.append(place | known | cards)
        if step.state.round_over:
            for row in waiting:
                trick = step.state.tricks[row["trick"] - 1]
                taken_by = trick.winning_card.name if trick.winning_card else ""
                ended = {"won_trick": trick.winner == row["seat"], "taken_by": taken_by}
                yield row | {"card": _as_played(trick.cards[row["order"]]).name} | ended
            waiting = []


def _as_played(card: Card) -> Card:
    """The Plank's choice is made later, and is no part of its play."""
    return as_held(card) if card.kind is Kind.PLANK else card


def completed(columns: Chunk) -> Chunk:
    """Add what follows from the other columns."""
    played = {name: place for place, name in enumerate(set(columns["card"]))}
    places = np.fromiter(map(played.__getitem__, columns["card"]), np.int64, len(columns["card"]))
    kinds, suits, ranks = zip(*map(_described, played), strict=True)
    return columns | {
        "need": columns["bid"] - columns["won_so_far"],
        "kind": np.array(kinds, object)[places],
        "suit": np.array(suits, object)[places],
        "rank": np.array(ranks, np.int64)[places],
    }


def _described(name: str) -> tuple[str, str, int]:
    if not name:
        return "", "", 0
    card = read_card(name)
    if card.kind is not Kind.NUMBER:
        return card.kind.value, "", card.number
    return "trump" if card.suit is Suit.BLACK else "plain", card.suit.value if card.suit else "", card.number
