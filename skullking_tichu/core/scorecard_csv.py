"""Score cards as a CSV score sheet, which `skt` reads back whole."""

import csv
from collections.abc import Callable, Iterable, Iterator
from io import StringIO

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, TichuCall

SHEET_FORMAT = 2
"""The version of the sheets that we write, which their `rules` cell states."""

_Row = dict[str, str | int | None]
_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads Korean names
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_ONLY_IF_USED = ("bid type", "harry", "stake", "starting total", "left game", "ended early")


def write_csv(cards: Iterable[ScoreCard], game_named: Callable[[str], AnyGame]) -> str:
    """Each game has its own header, and its name and rules on its rows. Empty if no card has a round."""
    sheet = StringIO()
    writer = csv.writer(sheet)
    labels: set[str] = set()
    for card in (card for card in cards if card.rounds):
        label = card.name or str(len(labels) + 1)
        while label in labels:
            label += "+"
        labels.add(label)
        rows = [{"game": label, **row, "rules": None} for row in _rows(card)]
        settings = {"format": SHEET_FORMAT, **game_named(card.game).catalog.write(card.rules)}
        rows[0]["rules"] = " ".join((card.game, *(f"{name}={value}" for name, value in settings.items())))
        columns = [name for name in rows[0] if name not in _ONLY_IF_USED or any(row[name] is not None for row in rows)]
        writer.writerow(columns)
        writer.writerows([_escaped(row[name]) for name in columns] for row in rows)
    return _BYTE_ORDER_MARK + sheet.getvalue() if labels else ""


def _rows(card: ScoreCard) -> Iterator[_Row]:
    sides = {side.name: side for side in card.sides}
    last_round = {entry.player: round for round in card.rounds for entry in round.entries}
    seated = {entry.player for entry in card.rounds[0].entries if not sides[entry.player].start}
    for round in card.rounds:
        for entry in round.entries:
            side = sides[entry.player]
            yield {
                "round": round.number,
                **(_tichu(entry) if card.game == "tichu" else _skull_king(entry, round.cards)),
                "score": entry.score,
                "total": entry.total,
                "starting total": None if side.name in seated else side.start,
                "left game": _tick(side.left and round is last_round[side.name]),
                "ended early": _tick(card.ending is Ending.ENDED_EARLY and round is card.rounds[-1]),
            }
            seated.add(side.name)


def _skull_king(entry: ScoreEntry, cards: int) -> _Row:
    stake_points = entry.stake if entry.bid == entry.won else -entry.stake
    return {
        "player": entry.player,
        "cards": cards,
        "bid": None if entry.bid is None else entry.bid - entry.harry,
        "bid type": None if entry.cannonball is None else "cannonball" if entry.cannonball else "grapeshot",
        "harry": entry.harry or None,
        "won": entry.won,
        "bonus": entry.bonus - stake_points,
        "stake": entry.stake or None,
    }


def _tichu(entry: ScoreEntry) -> _Row:
    return {
        "team": entry.player,
        "cards": entry.card_points,
        "tichu": " + ".join(map(_call, entry.calls or ())),
        "double victory": _tick(bool(entry.double_victory)),
    }


def _call(call: TichuCall) -> str:
    return (f"{call.person}: " if call.person else "") + "grand " * call.grand + ("made" if call.made else "failed")


def _tick(holds: bool) -> str | None:
    return "yes" if holds else None


def _escaped(cell: str | int | None) -> str | int | None:
    """Keep a spreadsheet from taking a name for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell.startswith(_FORMULA_STARTS, 1) else cell
