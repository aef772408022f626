"""Cut a grid into tables, each a header and the rows under it. The rounds may run down or across."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.grid import MOST_COLUMNS, Cell, Grid, Row, transposed
from skullking_tichu.records.sheets.headers import layout_at
from skullking_tichu.records.sheets.headings import MEASURES, Heading
from skullking_tichu.records.sheets.layout import Layout, is_absent, looks_like_names
from skullking_tichu.records.sheets.rows import TableReader, WrittenGame
from skullking_tichu.records.sheets.unread import Remark, outside_tables

Found = tuple[list[WrittenGame], list[Remark]]

_MOST_TITLE_ROWS = 200
_MOST_BESIDE = 30
_LISTED = re.compile(r"(?:^|[:(-] ?)(?:\w+, ?)*(\w+)(?: (?:and|vs?\.?|대) | ?[&,] ?)(\w+)\)?$")
_UNKNOWN_HEADER = Text(
    "This row looks like a header, but is not understood. Give each player's name and headings as in the first.",
    "머리글처럼 보이지만 알 수 없는 행입니다. 첫 머리글처럼 플레이어마다 이름과 항목을 적으세요.",
)


def written_games(grid: Grid) -> Found | None:
    """The games in a grid and what was not read, or None if it has no header."""
    beside = [_read(grid, rows) for rows in _side_by_side(grid.rows)]
    if beside and all(found and found[0] for found in beside):
        parts = list(filter(None, beside))
        return [game for games, _ in parts for game in games], [remark for _, remarks in parts for remark in remarks]
    down = _read(grid, grid.rows) or _read(grid, _with_round_column(grid.rows))
    if down and down[0] and not _errors(down):
        return down
    starts = list(_starts_across(grid.rows))
    games: list[WrittenGame] = []
    remarks = list(outside_tables(grid, grid.rows[: starts[0]])) if starts else []
    for start, end in pairwise([*starts, len(grid.rows)]):
        rows = grid.rows[start:end]
        found = _read(grid, transposed(rows)) if len(rows) <= MOST_COLUMNS else None
        games += found[0] if found else []
        remarks += found[1] if found else outside_tables(grid, rows)
    fits_better = games and not (down and down[0] and _errors(down) <= _errors((games, remarks)))
    return (games, remarks) if fits_better else down


def _side_by_side(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """The rows of each table, if a heading for rounds comes again after an empty column."""
    headed = [at for row in rows[:_MOST_TITLE_ROWS] for at, cell in row.items() if cell.heading is Heading.ROUND]
    cuts = [at for at in sorted(set(headed))[1:_MOST_BESIDE] if not any(at - 1 in row for row in rows)]
    for start, end in pairwise([0, *cuts, MOST_COLUMNS + 1]) if cuts else ():
        yield [part for row in rows if (part := {at: cell for at, cell in row.items() if start <= at < end})]


def _with_round_column(rows: Sequence[Row]) -> list[Row]:
    """Where `Round 3` heads a block of rows, alone or in the corner of their header, it goes beside each of them."""
    shifted: list[Row] = []
    title = None
    for row in rows:
        (at, first), *rest = row.items()
        is_header = sum(cell.heading in MEASURES for cell in row.values()) > 1
        if first.round and not first.is_figure and not first.measure and (is_header or not rest):
            title, row = first, row | {at: first.saying(Heading.PLAYER)} if rest else {}
        lead = first.saying(Heading.ROUND) if is_header else title
        shifted += [({1: lead} if lead else {}) | {at + 1: cell for at, cell in row.items()}] if row else []
    return shifted if title else []


def _errors(found: Found) -> int:
    return sum(isinstance(remark, SktError) for remark in found[1])


def _read(grid: Grid, rows: Sequence[Row]) -> Found | None:
    tables: list[TableReader] = []
    table, index = None, 0
    outside: list[Row] = []
    remarks: list[Remark] = []
    latest: dict[str, WrittenGame] = {}
    while index < len(rows) and (tables or index < _MOST_TITLE_ROWS):
        row, before = rows[index], tables[-1] if tables else None
        layout = layout_at(rows, index, before.layout if before else None)
        if layout and (doubled := layout.doubled()):
            remarks.append(grid.error(doubled[1], _same_columns(*doubled)))
            table = None
        elif layout:
            tables.append(table := TableReader(grid, layout, latest, before))
        elif table and table.layout.players and _may_head_a_game(rows, index, table.layout):
            remarks.append(grid.error(next(iter(row.values())), _UNKNOWN_HEADER))
            table = None  # or the next game would be credited to the last one's players
        elif table:
            table.read(row)
        elif not remarks:
            outside.append(row)
        index += len(layout.header) if layout else 1
    if not tables:
        return ([], remarks) if remarks else None
    remarks = [*outside_tables(grid, outside), *remarks, *(remark for table in tables for remark in table.close())]
    return [game for table in tables for game in table.begun], remarks


def _may_head_a_game(rows: Sequence[Row], index: int, layout: Layout) -> bool:
    """Whether the rounds start again after names: a row of them, a single new one, or a title that lists others."""
    row, firsts = rows[index], [next(iter(row.values())).round for row in rows[index : index + 4]]
    if looks_like_names(row, layout):
        return next((round for round in firsts if round is not None), 1) == 1
    if len(row) == 1 and firsts[1:2] == [1] and (listed := _LISTED.search(fold(next(iter(row.values())).text[:200]))):
        return not layout.players.issuperset(filter(None, listed.groups()))
    own = [cell for at, cell in row.items() if at in layout.columns and not cell.is_blank]
    is_play = any(cell.is_figure for cell in own) or any(cell.label or cell.is_aside for cell in row.values())
    return bool(own) and not is_play and firsts[0] != 1 and firsts[1:2] == [1] and not all(map(is_absent, own))


def _same_columns(first: Cell, second: Cell) -> Text:
    both = quoted(first.text), quoted(second.text)
    return Text(
        f"The columns {both[0]} and {both[1]} mean the same. Rename or remove one.",
        f"{both[0]} 열과 {both[1]} 열의 뜻이 같습니다. 하나는 이름을 바꾸거나 지우세요.",
    )


def _starts_across(rows: Sequence[Row]) -> Iterator[int]:
    """Where each table with its rounds across begins: at the first row that counts them, and at each one like it."""
    opening: set[tuple[int, str]] = set()
    for index, row in enumerate(rows):
        cells = [cell for cell in row.values() if cell.round is not None]
        if not cells or any(
            cell.label or (cell.measure and cells[0].is_figure) for at, cell in row.items() if at < cells[0].column
        ):
            continue
        rounds = {(cell.column, cell.text) for cell in cells}
        if 2 * len(rounds & opening) > len(row) - 1 or (not opening and _count_from_one(cells)):
            opening = opening or rounds
            measures_above = index and sum(cell.heading in MEASURES for cell in rows[index - 1].values()) > 1
            yield index - bool(measures_above)
        elif not opening and index > _MOST_TITLE_ROWS:
            return


def _count_from_one(cells: Sequence[Cell]) -> bool:
    rounds = list(dict.fromkeys(cell.round for cell in cells))
    return cells[0].column > 1 and (rounds[:2] == [1, 2] or (rounds[0] == 1 and not cells[0].is_figure))
