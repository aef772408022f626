"""Name every filled cell that was not read. Where a score or a total may stand, that is an error."""

import re
import shlex
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, as_text, fold, join, quoted, suggestion
from skullking_tichu.records.sheets.grid import Cell, Grid, Row
from skullking_tichu.records.sheets.headings import COUNTS, SCORES, TICHU_ONLY, Heading, is_summary_label
from skullking_tichu.records.sheets.layout import Layout, may_play

Remark = Note | SktError

_MOST_NAMED = 40
_MOST_ERRORS = 10
_ROWS_SEARCHED = 50
_LARGEST_COUNT = 12
_NEEDED = (Heading.ROUND, Heading.PLAYER, Heading.BID, Heading.WON)
_USUAL = (Heading.BID, Heading.WON, Heading.BONUS, Heading.SCORE, Heading.TOTAL)
_NO_HEADER = Text("Found no score sheet header.", "점수표 머리글을 찾지 못했습니다.")
_USUAL_HEADER = Text(
    " The usual one is round, player, bid, won, score; or in Tichu round, team, cards, tichu, score."
    " For final totals it is game, player, total.",
    " 보통은 라운드, 플레이어, 예측, 승수, 점수이고, 티츄에서는 라운드, 팀, 카드 점수, 티츄, 점수입니다."
    " 최종 총점만 적는다면 게임, 플레이어, 총점입니다.",
)


class UnreadCells(NamedTuple):
    """Cells that were not read, from `cell` on. `words` head them, and may have `meant` one of our measures."""

    cell: Cell
    name: Text
    words: Cell | None = None
    meant: Heading | None = None


@dataclass(slots=True)
class Unread:
    """The cells of one table that were left over: `rows` within it, and `columns` beside its figures.

    `lost_column` is the top of one that may hold scores, once `remarks` has found it.
    """

    grid: Grid
    layout: Layout
    rows: list[tuple[Row, bool]] = field(default_factory=list)
    columns: dict[int, list[Cell]] = field(default_factory=dict)
    lost_column: Cell | None = None

    def add_row(self, row: Row, left: Row) -> bool:
        """Say whether a score or a total may be among the cells left."""
        layout = self.layout
        known = {*layout.columns, *layout.keys.values(), layout.label}
        if not left.keys() & known and len(left) < len(row):
            for at, cell in left.items():
                self.columns.setdefault(at, []).append(cell)
        elif left:
            aside = any(
                cell.is_aside or is_summary_label(cell.text)
                for at, cell in left.items()
                if at not in layout.keys.values() or at == layout.keys.get(Heading.ROUND)
            )
            places = [
                at for at, column in layout.columns.items() if column.measure not in COUNTS or len(left) == len(row)
            ]
            self.rows.append((left, not aside and any(at in left and left[at].is_figure for at in places)))
            return self.rows[-1][1]
        return False

    def remarks(self, filled: Collection[tuple[str, Heading]], rounds: int) -> Iterator[Remark]:
        """`filled` holds each player's measures that were read, in this many `rounds`."""
        left = [_row_left(row, grave) for row, grave in self.rows]
        first_count = ""
        for at, cells in self.columns.items():
            heading = self.layout.heading_over(at)
            name = quoted(heading.text if heading else " ".join(cell.text for cell in cells[:_MOST_NAMED]))
            numbers, words = [cell.number for cell in cells if cell.number is not None], self._without_name(heading)
            meant = self._meant(heading, numbers, filled, rounds)
            if meant is Heading.BID and words and not _nearest(heading, [meant]):
                first_count = first_count or words.text
                meant = meant if words.text == first_count else Heading.WON
            if numbers and heading and self.layout.players and min(self.layout.columns) < at < max(self.layout.columns):
                meant = heading.heading if heading.heading in SCORES else meant
            meant = (
                Heading.SHOT
                if words and any(cell.heading is Heading.SHOT for cell in cells) and not words.is_aside
                else meant
            )
            if heading and self.layout.players and not heading.heading and not numbers:
                meant = heading.placeholder or meant  # it may say who the players really are
            left.append(UnreadCells(heading or cells[0], Text(f"column {name}", f"{name} 열"), words, meant))
        self.lost_column = next((each.cell for each in left[len(self.rows) :] if each.meant), None)
        seen = {each.cell for each in left}
        left += [
            UnreadCells(cell, as_text(quoted(cell.text))) for cell in self._idle_headings(filled) if cell not in seen
        ]
        yield from unread_messages(self.grid, left)
        for cell in self.layout.misspelt:
            name = quoted(cell.text)
            read = Text(f"{name} is read as in the header before.", f"{name} 열은 앞의 머리글과 같은 뜻으로 읽습니다.")
            yield self.grid.note(cell, read)

    def _without_name(self, heading: Cell | None) -> Cell | None:
        """`--column` maps the `mise` of `Luc mise`."""
        words = (
            [word for word in re.split("[ _]", heading.text) if fold(word) not in self.layout.players]
            if heading
            else []
        )
        return heading.saying(" ".join(words)) if heading and words and self.layout.players else heading

    def _meant(
        self, heading: Cell | None, numbers: Sequence[int], filled: Collection[tuple[str, Heading]], rounds: int
    ) -> Heading | None:
        """The measure that a column of numbers may well be, since the table lacks it."""
        if not numbers or (
            heading and (heading.is_aside or heading.heading or not may_play(heading.saying(heading.owner)))
        ):
            return None
        players, measures = {player for player, _ in filled}, {measure for _, measure in filled}
        kept = {what for what in measures if all((player, what) in filled for player in players)}
        kept |= {Heading.SCORE} if Heading.POINTS in kept else set()
        kept |= {*COUNTS, Heading.BONUS} if measures & TICHU_ONLY or self.layout.by_teams else set()
        lacking = [what for what in _USUAL if what not in kept]
        if near := _nearest(heading, lacking):
            return near
        counts_up = numbers[0] + 1 < numbers[-1] or numbers[0] <= 1 < numbers[-1]
        counts_up &= all(0 <= new - old <= 1 for old, new in pairwise(numbers))
        if counts_up or len(numbers) < (1 if heading else min(rounds, 2)):
            return None
        if max(map(abs, numbers)) <= _LARGEST_COUNT and not (any(numbers) and all(n % 10 == 0 for n in numbers)):
            return next((what for what in lacking if what in COUNTS), None)
        anothers = Heading.SCORE if self.layout.players or not heading else None
        return next((what for what in lacking if what in SCORES), anothers)

    def _idle_headings(self, filled: Collection[tuple[str, Heading]]) -> Iterator[Cell]:
        """The header's cells that placed no figure."""
        layout, players = self.layout, {player for player, _ in filled}
        for at, cell in (item for row in layout.header for item in row.items() if not item[1].is_blank):
            if at in layout.columns:
                player = fold(layout.columns[at].player or "")
                says_it = cell.heading or cell.measure or fold(cell.text) == player or at in layout.seats
                used = bool(filled and says_it and (not player or player in players))
            else:
                is_key = at == layout.label or at in layout.keys.values()
                used = is_key and (cell.heading is not None or cell.round is not None)
                used |= any(at in places for places in layout.name_columns.values())
            if not used and cell not in layout.misspelt:
                yield cell


def outside_tables(grid: Grid, rows: Sequence[Row]) -> Iterator[Remark]:
    """A title may hold a figure, such as a year. Rows of several, with points among them, have lost their header."""
    numbers = ([abs(cell.number or 0) for cell in row.values() if cell.is_figure] for row in rows)
    grave = (len(found) > 1 and any(number > _LARGEST_COUNT or number == 10 for number in found) for found in numbers)
    return unread_messages(grid, list(map(_row_left, rows, grave)))


def _row_left(row: Row, grave: bool) -> UnreadCells:
    name = quoted(" ".join(cell.text for cell in row.values()))
    words = next((cell for cell in row.values() if not cell.is_figure), None)
    meant = _nearest(words, _USUAL) or Heading.TOTAL if grave else None
    return UnreadCells(
        next(iter(row.values())), Text(f"row {name}", f"{name} 행") if grave else as_text(name), words, meant
    )


def _nearest(heading: Cell | None, measures: Sequence[Heading]) -> Heading | None:
    words = fold(heading.text[:_MOST_NAMED]).replace("_", " ").split() if heading else ()
    return next((Heading(near) for word in words for near in get_close_matches(word, measures, n=1, cutoff=0.65)), None)


def unread_messages(grid: Grid, left: Sequence[UnreadCells]) -> Iterator[Remark]:
    """An error for each heading that may be one of ours, and one note for the rest."""
    grave = list(
        {fold(each.words.text) if each.words else each.cell: each for each in left[::-1] if each.meant}.values()
    )
    grave.sort(key=_position)
    for cell, name, words, meant in grave[:_MOST_ERRORS]:
        reason = Text(
            f"The {name.en} is not understood, so its figures are not checked.",
            f"{name.ko}을 알 수 없어서 그 값은 검사하지 못했습니다.",
        )
        if words:
            flags = [_flag(ours, words.text) for ours in (meant, Heading.IGNORE)]
            reason += Text(
                f" Correct it, or say what it is, as with {flags[0]} or {flags[1]}.",
                f" 고치거나, {flags[0]} 또는 {flags[1]}처럼 무엇인지 알려 주세요.",
            )
        yield grid.error(cell, reason)
    if rest := sorted([*grave[_MOST_ERRORS:], *(each for each in left if not each.meant)], key=_position):
        listed, more, last = join(each.name for each in rest[:_MOST_NAMED]), len(rest) - _MOST_NAMED, rest[-1].cell.line
        listed += (
            Text(f", and {more} more down to line {last}", f" 외 {last}행까지 {more}개") if more > 0 else as_text("")
        )
        yield grid.note(rest[0].cell, Text("Not checked: ", "검사하지 않은 부분: ") + listed + as_text("."))


def _position(left: UnreadCells) -> tuple[int, int]:
    return left.cell.line, left.cell.column


def _flag(ours: Heading | None, theirs: str) -> str:
    return f"--column {shlex.quote(f'{ours}={theirs[:_MOST_NAMED]}')}"


def why_no_header(grid: Grid) -> tuple[UnreadableError, bool]:
    """The error for a grid without a header, and whether it was meant to have one. Standings have no rounds."""
    rows = grid.rows[:_ROWS_SEARCHED]
    header = max(rows, key=lambda row: sum(2 if cell.heading else -1 if cell.is_figure else 1 for cell in row.values()))
    found = {Heading.PLAYER if cell.heading is Heading.TEAM else cell.heading for cell in header.values()}
    needed = _NEEDED[:2] if found & (TICHU_ONLY | {Heading.BID_AND_WON}) else _NEEDED
    missing = [heading for heading in needed if heading not in found]
    unknown = [cell for cell in header.values() if cell.heading is None]
    misspelt = next((cell for cell in unknown if suggestion(cell.text, missing).en), None)
    if not missing:
        return UnreadableError(_NO_HEADER + _USUAL_HEADER, place=Place(grid.file)), False
    listed, theirs = (
        ", ".join(map(quoted, missing)),
        ", ".join(quoted(c.text) for c in [*header.values()][:_MOST_NAMED]),
    )
    reason = Text(f"The header has no column {listed}.", f"머리글에 {listed} 열이 없습니다.")
    under = next((row for above, row in pairwise(rows) if above is header), {})
    in_order = len(unknown) >= len(missing) and all(
        cell.column in under and under[cell.column].is_figure != (what is Heading.PLAYER)
        for what, cell in zip(missing, unknown, strict=False)
        if what is not Heading.ROUND
    )
    guesses = [cell.text for cell in unknown] if in_order else ["HEADING"] * len(missing)
    figures_under = [under[cell.column].number or 0 for cell in unknown if cell.column in under]
    has_counts = sum(abs(number) < 10 for number in figures_under) > len(set(missing) - COUNTS) or not figures_under
    of_teams = any(cell.heading is Heading.TEAM for cell in header.values()) and len(unknown) + 1 >= len(missing)
    points = [Heading.CARDS, Heading.SCORE] if of_teams else [Heading.SCORE]
    asked = missing if has_counts else [*(what for what in missing if what not in COUNTS), *points]
    flags = " ".join(map(_flag, asked, guesses))
    reason = (_NO_HEADER + _USUAL_HEADER if len(missing) > 2 else reason) + Text(
        f" This sheet has {theirs}. Say which is which, as in: {flags}",
        f" 이 점수표의 머리글: {theirs}. 어느 것이 어느 열인지 이렇게 알려 주세요: {flags}",
    )
    figures = sum(cell.is_figure for row in grid.rows for cell in row.values())
    ranked = any(cell.is_aside or cell.heading in {Heading.TOTAL, Heading.WON} for cell in header.values())
    unknown_game = len(unknown) > 2 and figures > len(header) and not ranked and _counts_from_one(rows, header)
    meant = Heading.ROUND not in missing or misspelt is not None or unknown_game
    return grid.error(misspelt or next(iter(header.values())), reason), meant


def _counts_from_one(rows: Sequence[Row], header: Row) -> bool:
    at = min(header)
    return [row[at].round for row in rows if at in row and row[at].round is not None][:1] == [1]
