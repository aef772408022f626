"""Recognise a header, in each of the ways that people lay a sheet out."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import count, pairwise, takewhile

from skullking_tichu.core.names import name_key, people_in, side_key
from skullking_tichu.core.text import fold
from skullking_tichu.records.sheets.finals import holds_final_totals
from skullking_tichu.records.sheets.grid import Cell, Row
from skullking_tichu.records.sheets.headings import (
    ALSO_NAMES,
    COUNTS,
    KEYS,
    MEASURES,
    PAIRS,
    SCORES,
    Heading,
    is_summary_label,
)
from skullking_tichu.records.sheets.layout import (
    Column,
    Layout,
    as_before,
    has_figures,
    is_absent,
    may_be_name,
    may_play,
    more_names,
)

_ROWS_LOOKED_AHEAD = 12
_COUNTS_ONLY = frozenset({1, 2, 3, 4, 6, 7, 8, 9})
"""Scores come in fives, so these tell of bids and tricks."""
_WHEN = frozenset({Heading.GAME, Heading.DATE, Heading.ROUND})
_ROUND_AT_A_PINCH = frozenset({"hand", "deal", "#", "no", "no."})


def layout_at(rows: Sequence[Row], index: int, before: Layout | None = None) -> Layout | None:
    """The layout that begins at this row, if the row is a header. `before` is the layout in force until here."""
    row = rows[index]
    if has_figures(row) and sum(cell.heading is not None for cell in row.values()) < 3:
        return None
    below = rows[index + 1 : index + 1 + _ROWS_LOOKED_AHEAD]
    under = below[0] if below else {}
    if len(under) > 1 and all(at in row and row[at].placeholder and may_be_name(cell) for at, cell in under.items()):
        named = None if has_figures(under) else _recognised(row | under, below[1:], None)
        if named and len(named.header) == 1:
            return replace(named, header=(row | under, {}))
    return _recognised(row, below, before)


def _recognised(row: Row, below: Sequence[Row], before: Layout | None) -> Layout | None:
    under = below[0] if below else {}
    layout = (
        (before and as_before(before, row, under))
        or _names_in_cells(row, below)
        or _row_per_player(row)
        or _row_per_total(row, below)
        or _calls_by_seat(row, below)
        or _names_across(row, below)
        or (before and more_names(before, row, under))
        or _names_alone(row, below)
    )
    if layout and holds_final_totals(layout, below[len(layout.header) - 1 :]):
        return replace(layout, final=True)
    return layout


def _names_across(row: Row, below: Sequence[Row]) -> Layout | None:
    under = below[0] if below else {}
    return (
        _names_over_measures(row, under, below[1:])
        or _measures_over_names(row, under, below[1:])
        or _named_measures(row, below)
        or _names_beside_measures(row, below)
    )


def _measures(row: Row) -> dict[int, Heading]:
    return {at: cell.heading for at, cell in row.items() if cell.heading in MEASURES}


def _keys(*rows: Row) -> dict[Heading, int]:
    found = [(cell.heading, at) for row in rows for at, cell in row.items() if cell.heading in KEYS]
    return dict(reversed(found))


def _row_per_player(row: Row) -> Layout | None:
    if not _is_whole_header(row):
        return None
    ours = _without_standings(row)
    return Layout((row,), {at: Column(None, measure) for at, measure in _measures(ours).items()}, _row_keys(ours))


def _row_per_total(row: Row, below: Sequence[Row]) -> Layout | None:
    """`game, player, total`. Other figures under a heading that we do not know may be the rounds."""
    keys, measures = _row_keys(row), _measures(row)
    unknown = any(under[at].is_figure for under in below for at in under if at in row and not row[at].heading)
    if unknown or not keys.keys() & _WHEN or not keys.keys() & {Heading.PLAYER, Heading.TEAM}:
        return None
    if not SCORES.intersection(measures.values()) or {Heading.BID, Heading.CARDS, *PAIRS} & {*measures.values()}:
        return None
    return Layout((row,), {at: Column(None, what) for at, what in measures.items() if what in SCORES}, keys, final=True)


def _names_in_cells(row: Row, below: Sequence[Row]) -> Layout | None:
    """`Team 1, Score 1, Team 2, Score 2`: the nth of each measure goes with the nth name, or the nth pair of names."""
    places: dict[Heading, list[int]] = {}
    for at, cell in row.items():
        if (measure := cell.heading or cell.measure) in MEASURES:
            places.setdefault(measure, []).append(at)
    sides = max(map(len, places.values()), default=0)
    if sides < 2 or _without_standings(row) is not row:
        return None
    names = _name_columns(row, [under for under in below if has_figures(under)])
    alike = {measure: ats for measure, ats in places.items() if len(ats) == sides}
    size, spare = divmod(len(names), sides)
    if not size or spare:
        return None
    slots = {str(side): names[side * size : (side + 1) * size] for side in range(sides)}
    columns = {
        at: Column(_slot_tagged(row[at].owner, row, slots) or str(side), measure)
        for measure, ats in alike.items()
        for side, at in enumerate(ats)
    }
    in_one_run = not any(names[0] < at < names[-1] for at in columns)
    if size > 1 and in_one_run and not all(_slot_tagged(row[at].owner, row, slots) for at in columns):
        return None  # `Player 1` to `Player 4` do not say who partners whom
    return replace(_with_keys(dict(sorted(columns.items())), (row,), below), name_columns=slots)


def _name_columns(row: Row, below: Sequence[Row]) -> list[int]:
    """The columns of words under `Player 1` or `Team A`, or else those in which every cell lists a team's people."""
    cells = {at: [under[at] for under in below if at in under and not under[at].is_blank] for at in row}
    worded = [at for at in row if not any(cell.is_figure for cell in cells[at])]
    for kind in (Heading.PLAYER, Heading.TEAM):
        found = [at for at in worded if row[at].placeholder is kind]
        if sum(bool(cells[at]) for at in found) > 1:
            return found
    owners = {fold(cell.owner) for cell in row.values()}
    owners |= {fold(row[at].text) for at in worded if at + 1 in row and row[at + 1].heading in SCORES}
    free = [at for at in worded if not (row[at].heading or row[at].measure) or fold(row[at].text) in owners]
    return [at for at in free if cells[at] and all(people_in(cell.text) for cell in cells[at])]


def _slot_tagged(owner: str, row: Row, slots: dict[str, list[int]]) -> str | None:
    """The one slot whose headings all have this tag, as `team B` has that of `score B`."""
    tag = re.compile(rf"(?<![a-z]){re.escape(fold(owner))}(?![a-z0-9])")
    found = [slot for slot, places in slots.items() if all(tag.search(fold(row[at].text)) for at in places)]
    return found[0] if owner and len(found) == 1 else None


def _calls_by_seat(row: Row, below: Sequence[Row]) -> Layout | None:
    """Each of the four players has a column for calls. The rest of the header is read without those columns."""
    header = [row, *(under for under in below[:1] if not has_figures(under))]
    teams = [people_in(cell.owner if cell.measure else cell.text) for cell in row.values()]
    people = {name_key(person) for team in teams for person in team}
    for depth, cells in enumerate(header):
        calls = {
            at: cell
            for at, cell in cells.items()
            if Heading.CALL in {cell.heading, cell.measure} or name_key(cell.text) in {*people, "t", "gt"}
        }
        by_name = all(name_key(cell.owner if cell.measure else cell.text) in people for cell in calls.values())
        if len(calls) != 4 and not (by_name and 0 < len(calls) < 4):
            continue
        rest = [{at: cell for at, cell in each.items() if at not in calls} for each in (row, *below)]
        for at in (at for at in calls if depth and at in row):  # a name that is merged over its columns
            rest[0].setdefault(next(later for later in count(at) if later not in calls), row[at])
        rest[0] = dict(sorted(rest[0].items()))
        layout = _names_across(rest[0], rest[1:]) or _names_alone(rest[0], rest[1:])
        if layout and len(layout.players) == 2 and len(layout.header) > depth:
            return _with_seats(replace(layout, header=(row, *below)[: len(layout.header)]), calls)
    return None


def _with_seats(layout: Layout, calls: Row) -> Layout | None:
    """A call column goes to the person who heads it. Otherwise the first two go to the first team."""
    teams = list(dict.fromkeys(player for player, _ in layout.columns.values() if player))
    by_name = {name_key(person): (team, seat) for team in teams for seat, person in enumerate(people_in(team))}
    stand_apart = min(calls) > max(layout.columns) or max(calls) < min(layout.columns)
    columns, seats = dict(layout.columns), {}
    for index, (at, cell) in enumerate(calls.items()):
        named = by_name.get(name_key(cell.owner if cell.measure else cell.text))
        if not named and stand_apart:
            return None
        team, seats[at] = named or (teams[index // 2], index % 2)
        columns[at] = Column(team, Heading.CALL)
    return replace(layout, columns=dict(sorted(columns.items())), seats=seats)


def _row_keys(row: Row) -> dict[Heading, int]:
    keys = _keys(row)
    for at in (at for at, cell in row.items() if fold(cell.text) in _ROUND_AT_A_PINCH):
        keys.setdefault(Heading.ROUND, at)
    return {key: at for key, at in keys.items() if key is not Heading.TEAM or Heading.PLAYER not in keys}


def _is_whole_header(row: Row) -> bool:
    keys, measures = _row_keys(row), set(_measures(row).values())
    counted = (Heading.BID in measures and measures & {Heading.WON, Heading.MADE}) or measures & {*SCORES, *PAIRS}
    played = counted or (Heading.TEAM in keys and Heading.CARDS in measures)
    return bool(played and Heading.ROUND in keys and keys.keys() & {Heading.PLAYER, Heading.TEAM})


def _without_standings(row: Row) -> Row:
    """Leave out a table of its own, beyond a blank column, that names the players again but has no bids."""
    for gap in (at + 1 for at in row if at + 1 not in row):
        left = {at: cell for at, cell in row.items() if at < gap}
        if _is_whole_header(left):
            beside = {cell.heading for at, cell in row.items() if at > gap}
            return left if beside & {Heading.PLAYER, Heading.TEAM} and Heading.BID not in beside else row
    return row


def _named_measures(row: Row, below: Sequence[Row]) -> Layout | None:
    """`Ann bid, Ann total`. A column may have the name alone."""
    columns = {at: Column(cell.owner, cell.measure) for at, cell in row.items() if cell.measure in MEASURES}
    owners = {side_key(player or "") for player, _ in columns.values()}
    bare = {at: Column(cell.text, None) for at, cell in row.items() if side_key(cell.text) in owners}
    return _across(_with_counts(columns | bare, below), (row,), below)


def _names_beside_measures(row: Row, below: Sequence[Row]) -> Layout | None:
    """`Ann, total, Bob, total`: measures that repeat go with the name before them, or after if they come first."""
    repeats = Counter(_measures(row).values())
    measures = {at: measure for at, measure in _measures(row).items() if repeats[measure] > 1}
    names = [at for at, cell in row.items() if at not in measures and may_be_name(cell)]
    players = max(repeats.values(), default=0)
    names = names[len(names) > players and Heading.ROUND not in _keys(row) :]  # the first may head the rounds
    leading = [at for at in names if at + 1 in measures]
    names = leading if len(leading) == players else [at for at in names if at - 1 in measures]
    if not measures or len(names) != players:
        return None
    seats = {at: bisect(names, at) - (names[0] < min(measures)) for at in measures}
    columns = {at: Column(row[names[seat]].text, measures[at]) for at, seat in seats.items() if seat < players}
    return _across(_with_counts(columns | {at: Column(row[at].text, None) for at in names}, below), (row,), below)


def _with_counts(columns: dict[int, Column], below: Sequence[Row]) -> dict[int, Column]:
    """Where each player has several columns, those of small numbers that have no heading are the bids and tricks."""
    columns = dict(sorted(columns.items()))
    players = dict.fromkeys(player for player, _ in columns.values())
    unheaded = [[at for at, column in columns.items() if column == (player, None)] for player in players]
    lacking = [what for what in (Heading.BID, Heading.WON) if all(what is not each for _, each in columns.values())]
    for alike in zip(*unheaded, strict=False) if len(columns) > len(players) else ():
        numbers = [row[at].number for row in below for at in alike if at in row]
        if (
            lacking
            and _COUNTS_ONLY.intersection(numbers)
            and 2 * sum(0 <= (n or 0) < 10 for n in numbers) > len(numbers)
        ):
            measure = lacking.pop(0)
            columns |= {at: columns[at]._replace(measure=measure) for at in alike}
    return columns


def _names_over_measures(names: Row, row: Row, below: Sequence[Row]) -> Layout | None:
    """A player's columns run until a measure repeats. The name may stand over any of them."""
    measures = {} if has_figures(row) else _measures(row)
    named = [at for at in measures if at in names and names[at].heading in (None, *ALSO_NAMES)]
    starts_at_name = named and measures[named[0]] in COUNTS - {Heading.WON}
    groups: list[dict[Heading, int]] = []
    for at, measure in measures.items():
        if at >= named[0] if starts_at_name else True:
            if not groups or measure in groups[-1]:
                groups.append({})
            groups[-1][measure] = at
    columns: dict[int, Column] = {}
    for group in groups:
        if name := next((names[at].text for at in group.values() if at in named), None):
            columns |= {
                at: Column(name, what) for what, at in group.items() if what in groups[0] or group is not groups[-1]
            }
    return _across(columns, (names, row), below)


def _measures_over_names(row: Row, names: Row, below: Sequence[Row]) -> Layout | None:
    columns: dict[int, Column] = {}
    measures, measure = _measures(row), None
    for at in sorted(row.keys() | names.keys()):
        measure = measures.get(at) if at in row else measure
        if measure and at in names and not has_figures(names):
            columns[at] = Column(names[at].text, measure)
    return _across(columns, (row, names), below)


def _across(columns: dict[int, Column], header: tuple[Row, ...], below: Sequence[Row]) -> Layout | None:
    """The players are those with bids or tricks or, if the sheet has none, those with points."""
    cell = next(iter(header[0].values()))
    people = {at: column for at, column in columns.items() if may_play(cell.saying(column.player or ""))}
    for telling in (COUNTS, {*SCORES, Heading.CARDS, None}):
        players = {side_key(player): player for player, measure in people.values() if player and measure in telling}
        if len(players) > 1:
            break
    else:
        return None
    columns = {at: column for at, column in people.items() if side_key(column.player or "") in players}
    if _are_rounds([cell.saying(player) for player in players.values()], _keys(*header)):
        return None
    return _with_keys(columns, header, below)


def _are_rounds(owners: Sequence[Cell], keys: dict[Heading, int]) -> bool:
    """Whether the rounds run across and the players down. Without such a sign, players may go by numbers."""
    if Heading.ROUND in keys or any(owner.round is None for owner in owners):
        return False
    return Heading.PLAYER in keys or Heading.TEAM in keys or not any(owner.is_figure for owner in owners)


def _with_keys(
    columns: dict[int, Column], header: tuple[Row, ...], below: Sequence[Row], label: int | None = None
) -> Layout:
    """Add the columns that belong to all players. That of the rounds needs no heading if it counts them."""
    shared = {at: cell.heading for row in header for at, cell in row.items() if at not in columns and at != label}
    keys: dict[Heading, int] = {
        key: at for key, at in _keys(*header).items() if at in shared and key not in {Heading.PLAYER, Heading.TEAM}
    }
    first = min(columns)
    spare = [at for at in range(1, first) if shared.get(at) in {None, Heading.PLAYER, Heading.TEAM}]
    counting = next((at for at in spare if _counts_rounds(row.get(at) for row in below)), label)
    if counting is not None:
        keys.setdefault(Heading.ROUND, counting)
    hand_sizes = {at: Column(None, Heading.CARDS) for at, heading in shared.items() if heading is Heading.CARDS}
    return Layout(header, columns | hand_sizes, keys, label)


def _counts_rounds(cells: Iterable[Cell | None]) -> bool:
    numbers = list(dict.fromkeys(cell.round for cell in cells if cell and cell.round is not None))
    return numbers[:1] == [1] or (len(numbers) > 1 and numbers[1] == numbers[0] + 1)


def _names_alone(row: Row, below: Sequence[Row]) -> Layout | None:
    """Each row says in a label what it holds. Without labels, the figures are scores or bids with their tricks."""
    if has_figures(row):
        return None
    below = [under for under in below if not all(cell.is_blank for cell in under.values())]
    below = list(takewhile(lambda row: has_figures(row) or len(row) < 2 or any(c.label for c in row.values()), below))
    asides = {at for at, cell in row.items() if cell.is_aside}
    labels = [(at, cell.label) for under in below if has_figures(under) for at, cell in under.items() if cell.label]
    labels = [(at, measure) for at, measure in labels if at not in asides]
    label = min((at for at, measure in labels if measure not in {Heading.TOTAL, *ALSO_NAMES}), default=None)
    if sum(at == label for at, _ in labels) == 1 and any(_is_unlabelled_round(under, label) for under in below):
        label = None  # a closing row such as `Score`
    words = {at for under in below for at, cell in under.items() if not cell.is_blank}
    words -= {at for under in below for at, cell in under.items() if _has_digit(cell)}
    names = {at: cell for at, cell in row.items() if at > (label or 0) and at not in words and may_be_name(cell)}
    unknown = (words & row.keys()) - asides - {label, *(at for at, cell in row.items() if cell.heading in _WHEN)}
    if len(words & row.keys()) > len(names) or _has_row_per_name(unknown, below):
        return None  # a title, or headings that we do not know
    if any(
        cell.label and cell.heading is not Heading.CARDS
        for at, cell in row.items()
        if at <= min(names, default=0) and at not in names
    ):
        return None
    if label is None and names and Heading.ROUND not in _keys(row) and _counts_rounds(r.get(min(names)) for r in below):
        del names[min(names)]
    if len(names) < 2:
        return None
    columns = {at: Column(cell.text, None) for at, cell in names.items()}
    distinct = len(set(columns.values())) == len(columns)
    if label is None and distinct and below and has_figures(below[0]):  # a name may be merged over several columns
        width = min(later - at for at, later in pairwise(names))
        more = {at + step: column for at, column in columns.items() for step in range(1, width)}
        more = {at: column for at, column in more.items() if at not in row and any(at in under for under in below)}
        columns = _with_counts(columns | more, below)
    scores = [at for at, column in columns.items() if column.measure is None]
    layout = _with_keys(columns, (row,), below, label)
    if label or not scores:
        return layout
    in_doubt = _keys(row).keys() & _WHEN and Heading.ROUND not in _keys(row) and not holds_final_totals(layout, below)
    return layout if not in_doubt and _are_scores(scores, below) else None


def _has_row_per_name(places: Collection[int], below: Sequence[Row]) -> bool:
    """Whether the first two rows are of one round and have other words in one of these columns."""
    first, second = [*below, {}, {}][:2]
    goes_on = any(cell.round == 2 and at in first and first[at].round == 1 for at, cell in list(second.items())[:2])
    return not goes_on and any(at in first and at in second and first[at].text != second[at].text for at in places)


def _is_unlabelled_round(row: Row, label: int | None) -> bool:
    return label is not None and label in row and row[label].round is not None and not row[label].label


def _has_digit(cell: Cell) -> bool:
    """A figure, or what was meant as one and gets an error of its own."""
    return cell.is_figure or (cell.text.lstrip("+-")[:1].isdigit() and cell.heading is None)


def _are_scores(places: Sequence[int], below: Sequence[Row]) -> bool:
    """Small numbers tell of bids and tricks under headings that we do not know."""
    rows = [row for row in below if has_figures(row) and not any(is_summary_label(c.text) for c in row.values())]
    columns = [[row[at] for row in rows if at in row and not is_absent(row[at])] for at in places]
    figures = [[cell for cell in column if _has_digit(cell)] for column in columns]
    small = sum(cell.number in _COUNTS_ONLY for column in figures for cell in column)
    mostly_figures = all(2 * len(found) >= len(column) for found, column in zip(figures, columns, strict=True))
    return mostly_figures and sum(map(bool, figures)) > 1 and 5 * small <= sum(map(len, figures))
