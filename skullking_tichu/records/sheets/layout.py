"""Work out from a header what each column of a sheet holds."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from skullking_tichu.core.text import fold
from skullking_tichu.records.sheets.grid import Cell, Row
from skullking_tichu.records.sheets.words import (
    MEASURES,
    Heading,
    heading_in,
    heading_of,
    number_in,
    owned_measure,
    round_in,
)

NEEDED = (Heading.ROUND, Heading.PLAYER, Heading.BID, Heading.WON)

_ROWS_LOOKED_AHEAD = 12
_NOT_PLAYERS = frozenset({"note", "notes", "comment", "comments", "date", "dealer", "check", "비고", "메모", "날짜"})
_WHOLE_TABLE = frozenset({"sum of", "all", "table", "총", "전체", "합"})


@dataclass(frozen=True, slots=True)
class Column:
    """Whose figure a column holds, and which. What the header leaves open, each row says for itself."""

    player: str | None
    measure: Heading | None


@dataclass(frozen=True, slots=True)
class Layout:
    """`keys` are the columns that place a row. `label` is the column in which a row names its measure."""

    columns: dict[int, Column]
    keys: dict[Heading, int]
    label: int | None = None
    height: int = 1
    doubled: list[Cell] = field(default_factory=list)


def layout_at(rows: Sequence[Row], index: int) -> Layout | None:
    """The layout that begins at this row, if the row is a header."""
    row, below = rows[index], rows[index + 1 : index + 1 + _ROWS_LOOKED_AHEAD]
    if any(map(_is_figure, row.values())) and not _has_headings(row):
        return None
    under = below[0] if below else {}
    tried = (
        _row_per_player(row)
        or _named_measures(row)
        or _names_over_measures(row, under)
        or _measures_over_names(row, under)
    )
    return tried or _row_per_measure(row, below)


def measure_in_label(text: str) -> tuple[str, Heading] | None:
    """Read `bid`, or `Round 3 bid`, as the words for the round and the measure."""
    heading, owned = heading_of(text), owned_measure(text)
    if heading in MEASURES or heading is Heading.CARDS:
        return "", heading
    return owned if owned and round_in(owned[0]) is not None else None


def _is_figure(cell: Cell) -> bool:
    return number_in(cell.text) is not None


def _has_headings(row: Row) -> bool:
    return sum(heading_of(cell.text) is not None for cell in row.values()) > 1


def _headings(row: Row) -> dict[int, Heading]:
    return {column: heading for column, cell in row.items() if (heading := heading_of(cell.text))}


def _measures(row: Row) -> dict[int, Heading]:
    return {column: heading for column, heading in _headings(row).items() if heading in MEASURES}


def _keys(*rows: Row) -> dict[Heading, int]:
    found = [(heading, column) for row in rows for column, heading in _headings(row).items()]
    return {heading: column for heading, column in reversed(found) if heading not in MEASURES}


def _row_per_player(row: Row) -> Layout | None:
    if not _is_whole_header(row):
        return None
    row = _without_standings(row)
    headings = _headings(row)
    commonest, count = Counter(headings.values()).most_common(1)[0]
    doubled = [row[column] for column, heading in headings.items() if heading is commonest and count > 1]
    columns = {column: Column(None, measure) for column, measure in _measures(row).items()}
    return Layout(columns, _keys(row), doubled=doubled)


def _is_whole_header(row: Row) -> bool:
    return set(NEEDED) <= set(_headings(row).values())


def _without_standings(row: Row) -> Row:
    """Leave out a table of its own, beyond a blank column, that names the players again but has no bids."""
    for gap in (column + 1 for column in row if column + 1 not in row):
        left = {column: cell for column, cell in row.items() if column < gap}
        if _is_whole_header(left):
            beside = {heading for column, heading in _headings(row).items() if column > gap}
            return left if Heading.PLAYER in beside and Heading.BID not in beside else row
    return row


def _named_measures(row: Row) -> Layout | None:
    owned = {column: owned_measure(cell.text) for column, cell in row.items()}
    return _across({column: Column(*found) for column, found in owned.items() if found}, row)


def _names_over_measures(names: Row, row: Row) -> Layout | None:
    """A player's columns run until a measure repeats. The name may stand over any of them."""
    measures = _measures(row)
    start = min((column for column in names if measures.get(column) is Heading.BID), default=0)
    if any(column < start and not heading_of(names[column].text) for column in names.keys() & measures.keys()):
        start = 0
    groups: list[dict[Heading, int]] = []
    for column, measure in measures.items():
        if column >= start:
            if not groups or measure in groups[-1]:
                groups.append({})
            groups[-1][measure] = column
    columns: dict[int, Column] = {}
    for group in groups:
        name = next((names[column].text for column in group.values() if column in names), None)
        if name is not None:
            columns |= {column: Column(name, measure) for measure, column in group.items() if measure in groups[0]}
    return _across(columns, names, row)


def _measures_over_names(row: Row, names: Row) -> Layout | None:
    columns: dict[int, Column] = {}
    measures, measure = _measures(row), None
    for column in sorted(row.keys() | names.keys()):
        measure = measures.get(column) if column in row else measure
        if measure and column in names and not _is_figure(names[column]):
            columns[column] = Column(names[column].text, measure)
    return _across(columns, row, names)


def _across(columns: dict[int, Column], *header: Row) -> Layout | None:
    """Keep the players who have a bid column. Two of them need a column for their tricks too."""
    columns = {index: column for index, column in columns.items() if not _is_whole_table(column.player or "")}
    owners = {
        measure: {
            fold(column.player or "") for column in columns.values() if column.measure in (measure, Heading.BID_AND_WON)
        }
        for measure in (Heading.BID, Heading.WON)
    }
    if len(owners[Heading.BID] & owners[Heading.WON]) < 2 or _are_rounds(owners[Heading.BID], *header):
        return None
    players = owners[Heading.BID] | owners[Heading.WON]
    columns = {index: column for index, column in columns.items() if fold(column.player or "") in players}
    keys: dict[Heading, int] = {
        key: index for key, index in _keys(*header).items() if index not in columns and key is not Heading.PLAYER
    }
    counts = {index for row in header for index, cell in row.items() if heading_in(cell.text) in owners}
    spare = [index for index in range(1, min(columns)) if index not in keys.values() and index not in counts]
    if spare:
        keys.setdefault(Heading.ROUND, spare[-1])
    return Layout(columns, keys, height=len(header))


def _is_whole_table(owner: str) -> bool:
    return fold(owner) in _WHOLE_TABLE or heading_of(owner) is Heading.TOTAL


def _are_rounds(owners: Collection[str], *header: Row) -> bool:
    """Whether the rounds run across and the players down. Without such a sign, players may go by numbers."""
    if Heading.ROUND in _keys(*header) or any(round_in(owner) is None for owner in owners):
        return False
    return Heading.PLAYER in _keys(*header) or all(number_in(owner) is None for owner in owners)


def _row_per_measure(row: Row, below: Sequence[Row]) -> Layout | None:
    label = _label_column(below)
    if label is None or (label in row and heading_of(row[label].text) in MEASURES):
        return None
    names = {column: cell.text for column, cell in row.items() if column > label and _may_be_name(cell.text)}
    next_is_header = sum(column > label and _may_be_name(cell.text) for column, cell in below[0].items()) > 1
    if len(names) < 2 or next_is_header:
        return None
    keys: dict[Heading, int] = {key: column for key, column in _keys(row).items() if key is not Heading.PLAYER}
    spare = [column for column in range(1, label) if column not in keys.values()]
    keys.setdefault(Heading.ROUND, spare[-1] if spare else label)
    return Layout({column: Column(name, None) for column, name in names.items()}, keys, label)


def _label_column(rows: Sequence[Row]) -> int | None:
    """The first column in which both a bid and tricks won are named."""
    labels = {
        (column, found[1]) for row in rows for column, cell in row.items() if (found := measure_in_label(cell.text))
    }
    columns = [column for column, measure in labels if measure is Heading.BID and (column, Heading.WON) in labels]
    return min(columns, default=None)


def _may_be_name(text: str) -> bool:
    """Won is a name too."""
    return any(map(str.isalpha, text)) and not (
        heading_of(text) not in (None, Heading.WON) or number_in(text) is not None or fold(text) in _NOT_PLAYERS
    )
