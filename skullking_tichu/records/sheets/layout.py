"""What each column of a sheet holds, and how a later game's header gives the columns to other players.

A figure has a round, a player and a measure. A column's heading gives some of the three, and its row gives the rest.
"""

from dataclasses import dataclass, field, replace
from statistics import multimode
from typing import NamedTuple

from skullking_tichu.core.names import side_key, team_name
from skullking_tichu.core.scorecard_csv import unescape_formula
from skullking_tichu.core.text import fold
from skullking_tichu.records.sheets.grid import Cell, Row
from skullking_tichu.records.sheets.headings import (
    ALSO_NAMES,
    AWAY,
    Heading,
)

_WHOLE_TABLE = frozenset({"sum of", "all", "table", "총", "전체", "합"})


class Column(NamedTuple):
    """Whose figures a column holds, and which. What it leaves open, each row says for itself."""

    player: str | None
    measure: Heading | None


@dataclass(frozen=True, slots=True)
class Layout:
    """`keys` are the columns that place a row, and `label` is the one in which a row names its measure.

    `misspelt` are the headings that were read as in the header before. Where `Team 1` only stands for a name that each
    row gives, `name_columns` says where. `seats` tells which partner's calls a column holds. In a `final` table the
    figures are the totals of whole games.
    """

    header: tuple[Row, ...]
    columns: dict[int, Column]
    keys: dict[Heading, int]
    label: int | None = None
    misspelt: tuple[Cell, ...] = ()
    name_columns: dict[str, list[int]] = field(default_factory=dict)
    seats: dict[int, int] = field(default_factory=dict)
    final: bool = False

    @property
    def name_column(self) -> int | None:
        """Where each row is of one player or team, the column that names them."""
        return self.keys.get(Heading.PLAYER) or self.keys.get(Heading.TEAM)

    @property
    def by_teams(self) -> bool:
        headings = (self.heading_over(at) for places in self.name_columns.values() for at in places)
        return Heading.TEAM in {*self.keys, *(cell.placeholder for cell in headings if cell)}

    def take_names(self, row: Row) -> dict[str, str]:
        """Remove the cells of `name_columns` from a row, and give the name that they make for each placeholder."""
        people = {
            slot: [unescape_formula(row.pop(at).text) for at in places if at in row]
            for slot, places in self.name_columns.items()
        }
        return {slot: team_name(names) for slot, names in people.items() if names}

    @property
    def players(self) -> set[str]:
        return {fold(column.player) for column in self.columns.values() if column.player}

    def heading_over(self, column: int) -> Cell | None:
        return next((row[column] for row in reversed(self.header) if column in row), None)

    def doubled(self) -> tuple[Cell, Cell] | None:
        """Two headings that mean the same."""
        keys = {at: cell.heading for row in self.header for at, cell in row.items() if cell.heading in self.keys}
        keys = {at: key for at, key in keys.items() if at < max(self.columns) or at - 1 in self.columns}
        seen: dict[object, int] = {}
        meanings = {at: (side_key(who or ""), what, self.seats.get(at)) for at, (who, what) in self.columns.items()}
        for at, meaning in (*(keys.items() if not self.players else ()), *meanings.items()):
            first, second = self.heading_over(seen.setdefault(meaning, at)), self.heading_over(at)
            if first and second and first is not second and first.heading is not Heading.DATE:
                return first, second
        return None


def looks_like_names(row: Row, layout: Layout) -> bool:
    """Whether a row has words where the players' figures belong, and nothing to say that it is part of the game."""
    stub = [cell for at, cell in row.items() if at not in layout.columns]
    if any(cell.label or cell.is_aside or (cell.round is not None and not layout.label) for cell in stub):
        return False
    return not has_figures(row) and sum(at in layout.columns and not cell.is_blank for at, cell in row.items()) > 1


def has_figures(row: Row) -> bool:
    return any(cell.is_figure for cell in row.values())


def may_play(name: Cell) -> bool:
    return fold(name.text) not in _WHOLE_TABLE and name.heading not in {Heading.TOTAL, Heading.IGNORE}


def may_be_name(cell: Cell) -> bool:
    return cell.heading in (None, *ALSO_NAMES) and cell.round is None and not cell.is_blank and may_play(cell)


def is_absent(cell: Cell) -> bool:
    return cell.is_blank or fold(cell.text) in AWAY


def as_before(before: Layout, row: Row, under: Row) -> Layout | None:
    """A later game's header, in the columns of the last. It may give only names, and a heading may be misspelt."""
    if not looks_like_names(row, before) or before.name_columns or before.seats or _has_names_and_more(before):
        return None
    header = (row, under) if len(before.header) > 1 and looks_like_names(under, before) else (row,)
    ours = {at: key for key, at in before.keys.items()} | {at: column.measure for at, column in before.columns.items()}
    names: dict[int, str] = {}
    misspelt = []
    for cells in header:
        said = {at: cell.heading or cell.measure for at, cell in cells.items() if at in ours and at != before.label}
        over_figures = [said[at] if ours[at] else None for at in said if at in before.columns]
        of_headings = 2 * over_figures.count(None) <= len(over_figures)
        if any(at > min(before.columns) and at not in ours and not before.heading_over(at) for at in cells):
            return None
        for at, heading in said.items():
            if not of_headings:
                names |= {at: cells[at].text} if at in before.columns else {}
            elif heading is None:
                misspelt.append(cells[at])
            elif heading is not ours[at]:
                return None
            elif len(before.header) == 1 and before.players and cells[at].owner:
                names[at] = cells[at].owner
    return _renamed(replace(before, header=header, misspelt=tuple(misspelt)), names)


def _has_names_and_more(layout: Layout) -> bool:
    """Whether names head some of the columns, where a new name could not be told from a misspelt heading."""
    own = [column for column in layout.columns.values() if column.player]
    bare = any(fold(cell.text) in layout.players for cell in layout.header[0].values())
    return len(layout.header) == 1 and bare and len(own) > len(layout.players)


def more_names(before: Layout, row: Row, under: Row) -> Layout | None:
    """Names alone at a larger table. Each has the columns that the first player had."""
    own = {at: column for at, column in before.columns.items() if column.player}
    starts = sorted({column.player: at for at, column in reversed(own.items())}.values())
    names = {at: cell for at, cell in row.items() if starts and at >= starts[0]}
    if len(names) <= len(starts) or not has_figures(under) or not all(map(may_be_name, names.values())):
        return None
    width = starts[1] - starts[0]
    if width < 2 or [(at - starts[0]) // width for at in names] != list(range(len(names))):
        return None
    first = {at: measure for at, (_, measure) in own.items() if at < starts[1]}
    columns = {
        at + seat * width: Column(name.text, measure)
        for seat, name in enumerate(names.values())
        for at, measure in first.items()
    }
    return replace(before, header=(row,), columns=columns, misspelt=())


def _renamed(layout: Layout, names: dict[int, str]) -> Layout | None:
    """Give each player's columns to the name that most often stands over them. Whoever has none has left."""
    if not names or not layout.players:
        return None if names else layout
    seen: dict[str | None, list[str]] = {}
    for at, name in names.items():
        seen.setdefault(layout.columns[at].player, []).append(name)
    new = {old: multimode(found) for old, found in seen.items() if old}
    if len(new) < 2 or any(len(commonest) > 1 for commonest in new.values()):
        return None
    columns = {
        at: Column(old and new[old][0], measure)
        for at, (old, measure) in layout.columns.items()
        if not old or old in new
    }
    strays = [row[at] for row in layout.header for at in row if at in names and names[at] != columns[at].player]
    return replace(layout, columns=columns, misspelt=(*layout.misspelt, *strays))
