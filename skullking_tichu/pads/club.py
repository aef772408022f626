"""Stored games as standings, as a club's table, and as a score sheet that `skt` reads."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import StringIO
from operator import itemgetter
from typing import Any, Literal, TypedDict

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.standings import club_rows, club_table, escape_formula, rules_cell
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json
from skullking_tichu.pads.catalog import PADS
from skullking_tichu.pads.model import Entries, ScoredGame, StoredGame
from skullking_tichu.pads.reading import read_game, read_games, rules_at_table
from skullking_tichu.pads.skullking.rounds import SkullKingRound
from skullking_tichu.pads.tichu.rounds import TichuRound

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads Korean names
_OPTIONAL_COLUMNS = ("bid type", "harry", "stake")


def _scored(game: StoredGame) -> tuple[ScoredGame, Any]:
    pad = PADS[game.game]
    rules = rules_at_table(pad, game.players, game.rules)
    return pad.score(game.players, rules, Entries(game.steps)), rules


class Standings(TypedDict):
    sides: Sequence[str]
    totals: Sequence[int]
    places: Sequence[int]
    winners: Sequence[int]
    played: int
    length: int | None


class SkullKingSheet(Standings):
    game: Literal["skull-king"]
    rounds: Sequence[SkullKingRound]


class TichuSheet(Standings):
    game: Literal["tichu"]
    rounds: Sequence[TichuRound]


class History(TypedDict):
    games: Mapping[str, Standings]
    clubs: Mapping[str, Sequence[Sequence[Text]]]


class Export(TypedDict):
    csv: str


def _standings(scored: ScoredGame) -> Standings:
    totals = tuple(scored.rounds[-1].totals)
    return {
        "sides": scored.sides,
        "totals": totals,
        "places": [rank for rank, _ in sorted(replace(scored.result, totals=totals).ranking(), key=itemgetter(1))],
        "winners": scored.winners,
        "played": scored.result.rounds,
        "length": scored.length,
    }


def sheet(game: Json) -> SkullKingSheet | TichuSheet:
    stored = read_game(game)
    scored, _ = _scored(stored)
    if stored.game == "tichu":
        rounds = [round for round in scored.rounds if isinstance(round, TichuRound)]
        return {**_standings(scored), "game": "tichu", "rounds": rounds}
    return {
        **_standings(scored),
        "game": "skull-king",
        "rounds": [round for round in scored.rounds if isinstance(round, SkullKingRound)],
    }


def history(games: Json) -> History:
    """Each game's standings, and each kind's club table. A game that cannot be scored says why when it is opened."""
    found = {}
    for game in read_games(games):
        try:
            found[game.id], _ = _scored(game)
        except SktError:
            continue
    club = club_table([scored.result for scored in found.values() if scored.result.rounds])
    by_game = {name: [standing for standing in club if standing.game == name] for name in PADS}
    return {
        "games": {name: _standings(scored) for name, scored in found.items()},
        "clubs": {name: club_rows(standings) if standings else [] for name, standings in by_game.items()},
    }


def as_csv(games: Json) -> Export:
    """The rounds that count, oldest game first. Each game has its own header, and its rules on its first row."""
    sheet = StringIO()
    writer = csv.writer(sheet)
    labels: set[str] = set()
    for game in sorted(read_games(games), key=lambda game: game.started):
        label = game.started.replace("T", " ")
        while label in labels:
            label += "+"
        labels.add(label)
        try:
            writer.writerows(_lines(game, label))
        except SktError as error:
            raise SktError(as_text(f"{label}: ") + error.reason) from None
    if not sheet.tell():
        raise SktError(Text("No round has been finished yet.", "아직 마친 라운드가 없습니다."))
    return {"csv": _BYTE_ORDER_MARK + sheet.getvalue()}


def _lines(game: StoredGame, label: str) -> list[list[str | int | None]]:
    scored, rules = _scored(game)
    if not (rows := scored.rows):
        return []
    columns = [name for name in rows[0] if name not in _OPTIONAL_COLUMNS or any(row[name] for row in rows)]
    lines: list[list[str | int | None]] = [["game", *columns, "rules"]]
    for row in rows:
        cells = [escape_formula(cell) if isinstance(cell := row[name], str) else cell for name in columns]
        lines.append([label, *cells, rules_cell(PADS[game.game].game, rules) if row is rows[0] else None])
    return lines
