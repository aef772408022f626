"""Stored games as standings, as a club's table, and as a score sheet that `skt` reads."""

import csv
from collections.abc import Sequence
from dataclasses import replace
from io import StringIO
from operator import itemgetter
from typing import Any

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.standings import club_rows, club_table, escape_formula, rules_cell
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.pads.catalog import PADS
from skullking_tichu.pads.model import Entries, ScoredGame, StoredGame
from skullking_tichu.pads.reading import rules_at_table

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads Korean names
_OPTIONAL_COLUMNS = ("bid type", "harry", "stake")


def _scored(game: StoredGame) -> tuple[ScoredGame, Any]:
    pad = PADS[game.game]
    rules = rules_at_table(pad, game.players, game.rules)
    return pad.score(game.players, rules, Entries(game.steps)), rules


def _standings(scored: ScoredGame) -> dict[str, object]:
    totals = tuple(scored.rounds[-1].totals)
    return {
        "sides": scored.sides,
        "totals": totals,
        "places": [rank for rank, _ in sorted(replace(scored.result, totals=totals).ranking(), key=itemgetter(1))],
        "winners": scored.winners,
        "played": scored.result.rounds,
        "length": scored.length,
    }


def sheet_of(game: StoredGame) -> dict[str, object]:
    scored, _ = _scored(game)
    return _standings(scored) | {"rounds": scored.rounds}


def history(games: Sequence[StoredGame]) -> dict[str, object]:
    """Each game's standings, and each kind's club table. A game that cannot be scored says why when it is opened."""
    found = {}
    for game in games:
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


def as_csv(games: Sequence[StoredGame]) -> str:
    """The rounds that count, oldest game first. Each game has its own header, and its rules on its first row."""
    sheet = StringIO()
    writer = csv.writer(sheet)
    labels: set[str] = set()
    for game in sorted(games, key=lambda game: game.started):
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
    return _BYTE_ORDER_MARK + sheet.getvalue()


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
