"""Cut a grid into tables, each a header and the rows under it. The rounds may run down or across."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.names import side_key
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.finals import FinalTotals, read_final_totals
from skullking_tichu.records.sheets.grid import MOST_COLUMNS, Cell, Grid, Row, transposed
from skullking_tichu.records.sheets.headers import layout_at
from skullking_tichu.records.sheets.headings import MEASURES, Heading
from skullking_tichu.records.sheets.layout import Layout, is_absent, looks_like_names
from skullking_tichu.records.sheets.rows import TableReader
from skullking_tichu.records.sheets.unread import Remark, outside_tables
from skullking_tichu.records.sheets.written import WrittenGame

Found = tuple[list[WrittenGame | FinalTotals], list[Remark]]

_MOST_TITLE_ROWS = 200
_MOST_BESIDE = 30
_LISTED = re.compile(r"(?:^|[:(-] ?)(?:\w+, ?)*(\w+)(?: (?:and|vs?\.?|대) | ?[&,] ?)(\w+)\)?$")
_UNKNOWN_HEADER = Text(
    "This row looks like a header, but is not understood. Give each player's name and headings as in the first.",
    "머리글처럼 보이지만 알 수 없는 행입니다. 첫 머리글처럼 플레이어마다 이름과 항목을 적으세요.",
)


class _RowKey(NamedTuple):
    game: tuple[str, ...]
    round: int
    name: str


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
    games: list[WrittenGame | FinalTotals] = []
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
    tables: list[tuple[Layout, list[Row]]] = []
    table: tuple[Layout, list[Row]] | None = None
    index = 0
    outside: list[Row] = []
    remarks: list[Remark] = []
    while index < len(rows) and (tables or index < _MOST_TITLE_ROWS):
        row, before = rows[index], tables[-1][0] if tables else None
        layout = layout_at(rows, index, before)
        if layout and (doubled := layout.doubled()):
            remarks.append(grid.error(doubled[1], _same_columns(*doubled)))
            table = None
        elif layout:
            tables.append(table := (layout, []))
        elif table and table[0].players and _may_head_a_game(rows, index, table[0]):
            remarks.append(grid.error(next(iter(row.values())), _UNKNOWN_HEADER))
            table = None  # or the next game would be credited to the last one's players
        elif table:
            table[1].append(row)
        elif not remarks:
            outside.append(row)
        index += len(layout.header) if layout else 1
    if not tables:
        return ([], remarks) if remarks else None
    games, more = _read_tables(grid, tables)
    return games, [*outside_tables(grid, outside), *remarks, *more]


def _read_tables(grid: Grid, tables: Sequence[tuple[Layout, list[Row]]]) -> Found:
    games: list[WrittenGame | FinalTotals] = []
    remarks: list[Remark] = []
    readers: list[TableReader] = []
    latest: dict[str, WrittenGame] = {}
    for layout, rows in tables:
        if layout.final:
            games += read_final_totals(grid, layout, rows, remarks)
            continue
        readers.append(reader := TableReader(grid, layout, latest, readers[-1] if readers else None))
        for row in _in_order_of_play(layout, rows):
            reader.read(row)
        games += reader.begun
    return games, [*remarks, *(remark for reader in readers for remark in reader.close())]


def _in_order_of_play(layout: Layout, rows: list[Row]) -> list[Row]:
    """Undo a spreadsheet's sorting, where each row says its game or date, its round and its player.

    If those do not tell two games apart, a player's second row for a round belongs to the second game.
    """
    places = [at for key in (Heading.GAME, Heading.DATE) if (at := layout.keys.get(key))]
    round_at, name_at = layout.keys.get(Heading.ROUND, 0), layout.name_column
    needed = {round_at, *places, *filter(None, [name_at])}
    body = list(takewhile(lambda row: needed <= row.keys() and row[round_at].round, rows))
    if layout.label or any(round_at in row and row[round_at].round for row in rows[len(body) :]):
        return rows
    keys = [
        _RowKey(
            tuple(fold(row[at].text) for at in places),
            row[round_at].round or 0,
            side_key(row[name_at].text) if name_at else "",
        )
        for row in body
    ]
    if not _is_out_of_order(keys):
        return rows
    order = {game: place for place, game in enumerate(dict.fromkeys(key.game for key in keys))}
    seen: Counter[_RowKey] = Counter()
    ranks = []
    for row, key in zip(body, keys, strict=True):
        seen[key] += 1
        ranks.append((order[key.game], seen[key], key.round, layout.keys.get(Heading.RULES) not in row))
    return [body[at] for at in sorted(range(len(body)), key=ranks.__getitem__)] + rows[len(body) :]


def _is_out_of_order(keys: Sequence[_RowKey]) -> bool:
    """In order of play, a game's rows are together, so are a round's, and the rounds only go back for a new game."""
    games = [key.game for key in keys]
    steps = [later.round - earlier.round for earlier, later in pairwise(keys)]
    games_mix = len(list(groupby(games))) > len(set(games))
    rounds_mix = any(key.name for key in keys) and 3 * steps.count(0) < len(steps)
    back = next((at for at, step in enumerate(steps, 1) if step < 0 and games[at] == games[at - 1]), 0)
    goes_on = (
        back
        and len(set(keys)) == len(keys)
        and (games[back], keys[back].name) in {(key.game, key.name) for key in keys[:back]}
    )
    return bool(games_mix or rounds_mix or goes_on or steps.count(-1) > steps.count(1))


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
        if sum(bool(cell.placeholder) for cell in row.values() if not cell.heading) > 1:
            continue  # beside `Team 1`, `Score 1` is not of round 1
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
