"""Read the rows under a header into games, rounds and players. Whatever is not read goes to `Unread`."""

import re
from collections import Counter
from collections.abc import Iterator

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.names import people_in, side_key
from skullking_tichu.core.scorecard_csv import unescape_formula
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.grid import Cell, Grid, Row
from skullking_tichu.records.sheets.headings import (
    COUNTS,
    DOUBLE_MARK,
    MADE,
    MISSED,
    NO,
    NO_VALUE,
    PAIRS,
    SCORES,
    TICHU_ONLY,
    Heading,
    is_final_label,
    is_total_label,
    pair_in,
    parts_in,
)
from skullking_tichu.records.sheets.layout import Layout
from skullking_tichu.records.sheets.unread import Remark, Unread
from skullking_tichu.records.sheets.written import Figure, WrittenGame

UNSAVED_FORMULA = Text(
    "The formula was saved without its value. Open the file in a spreadsheet, recalculate it and save it again.",
    "수식이 계산된 값 없이 저장되었습니다. 스프레드시트 프로그램에서 열어 다시 계산한 뒤 저장하세요.",
)
_PLAY = COUNTS | TICHU_ONLY | {Heading.CARDS}
_FATES = MADE | MISSED | NO
_MAY_SHARE = SCORES | {Heading.BID_AND_WON}
_MAY_MARK_DOUBLE = frozenset({Heading.CALL, Heading.CARDS, Heading.BONUS, Heading.POINTS})


class TableReader:
    """The rows under one header. A blank game, round or player means the same as above, as merged cells leave them.

    `games` holds the latest game of each label, across tables. `round` is None in the rows of totals.
    """

    def __init__(self, grid: Grid, layout: Layout, games: dict[str, WrittenGame], before: "TableReader | None") -> None:
        self.grid, self.layout, self.games = grid, layout, games
        self.unread = Unread(grid, layout)
        self.begun: list[WrittenGame] = []
        self.remarks: list[Remark] = []
        self.label: str = before.label if before else ""
        self.rules: Cell | None = None
        self.player = self.title = self.date = ""
        self.name_column = layout.name_column
        self.named: dict[str, str] = {}
        self.round: int | None = next((cell.round for cell in layout.header[0].values() if cell.round), 0)
        self.round = 0 if layout.name_columns else self.round
        self.numbered = bool(self.round)
        self.first_measure: Heading | None = None
        self.totals_on_top: list[tuple[Row, Row, list[Figure]]] = []
        self.filled: set[tuple[str, Heading]] = set()
        self.rounds_read: set[int] = set()

    def read(self, row: Row) -> None:
        """Each cell that is used leaves `left`, so that none can be passed over in silence."""
        left = {at: cell for at, cell in row.items() if at == self.name_column or not cell.is_blank}
        try:
            self._read(row, left)
        except SktError as error:
            self.remarks.append(error)
        else:
            if (self.totals_on_top and self.totals_on_top[-1][0] is row) or not self.unread.add_row(row, left):
                return
        if game := self.games.get(fold(self.label)):
            game.unread = game.unread or next(iter(left.values() or row.values()))

    def close(self) -> Iterator[Remark]:
        for row, left, figures in self.totals_on_top:
            if game := self.begun[0] if self.begun else self.games.get(fold(self.label)):
                self._close_with(game, left, figures)
            self.unread.add_row(row, left)
        yield from self.remarks
        yield from self.unread.remarks(self.filled, len(self.rounds_read))
        for game in self.begun:
            game.unread = game.unread or self.unread.lost_column

    def _read(self, row: Row, left: Row) -> None:
        layout, before = self.layout, self.round
        self.named |= layout.take_names(left)
        label, cell = left.get(layout.label or 0), left.get(layout.keys.get(Heading.ROUND, 0))
        numbered = next((each for each in (label, cell) if each and each.round is not None), None)
        title = None if numbered else self._title(left)
        measure = label.label if label else None
        if numbered:
            self.round, self.numbered, self.title = numbered.round, True, ""
        if any(each and each.is_aside for each in (title, label)):
            return
        of_totals = title and _says_total(title) and (layout.label or not is_final_label(title.text))
        figures = list(self._figures(left, measure or (Heading.TOTAL if of_totals else None)))
        filled = [figure for figure in figures if figure.cell]
        _take(left, cell if cell is numbered else None, label if measure else None)
        if not filled:
            self._pass_empty(left, title, numbered is not None)
            return
        self._take_keys(left, title)
        if not numbered and not self._find_round(title, filled):
            return
        _take(left, title)
        if self.round is None or self._sums_the_round(left, filled):
            self._add_totals(row, left, filled)
        else:
            self._add_play(row, left, figures, new_round=self.round != before)

    def _title(self, left: Row) -> Cell | None:
        """The words that head a row in place of a round's number."""
        keys = self.layout.keys
        for at, cell in left.items():
            if at == self.name_column or (at == self.layout.label and cell.label) or at in self.layout.columns:
                continue
            is_the_game = at == keys.get(Heading.GAME) and not is_total_label(cell.text)
            heads_row = at < min(self.layout.columns) and (_says_total(cell) or cell.is_aside) and not is_the_game
            if at == keys.get(Heading.ROUND) or heads_row:
                return cell
        return None

    def _figures(self, left: Row, labelled: Heading | None) -> Iterator[Figure]:
        name = left.get(self.name_column or 0)
        for at, column in self.layout.columns.items():
            measure = column.measure or labelled or (None if self.layout.label else Heading.SCORE)
            player, cell = column.player or (unescape_formula(name.text) if name else ""), left.get(at)
            if measure is None or (column.measure and self.layout.label and not labelled):
                continue
            if self.layout.name_columns and not (player := self.named.get(player, "")):
                continue
            for what, part in _parts(cell, measure, is_headed=bool(column.measure or labelled)):
                seat = self.layout.seats.get(at) if what is Heading.CALL else None
                caller = None if seat is None else [*people_in(player), "#", "#"][seat]
                yield Figure(at, player, what, part, caller)

    def _pass_empty(self, left: Row, title: Cell | None, numbered: bool) -> None:
        """A row that waits for its figures, or the heading of the totals."""
        if title and is_total_label(title.text):
            self.round, self.title = None, fold(title.text)
            _take(left, title)
        name, game = left.get(self.name_column or 0), self.games.get(fold(self.label))
        if numbered or (name and game and side_key(name.text) in game.names):
            self._take_keys(left, None)
            left.pop(self.name_column or 0, None)

    def _take_keys(self, left: Row, title: Cell | None) -> None:
        for key, at in self.layout.keys.items():
            if key in {Heading.GAME, Heading.RULES} and at in left and left[at] is not title:
                cell = left.pop(at)
                if key is Heading.GAME:
                    self.label = unescape_formula(cell.text)
                else:
                    self.rules = cell

    def _find_round(self, title: Cell | None, filled: list[Figure]) -> bool:
        """Place a row that has no number: in the round above, in the next one or among the totals."""
        game, measures = self.games.get(fold(self.label)), {figure.measure for figure in filled}
        sums = [bool(game and len(game.rounds) > 1 and game.is_sum(figure)) for figure in filled]
        adds_up = all(sums) and bool(measures & SCORES)
        following = (game.last.number if game and game.last and self.rounds_read else 0) + 1
        if title is None:
            self.first_measure = self.first_measure or filled[0].measure
            if adds_up and not self.layout.label and not (self.name_column and self.round):
                self.round = None
            elif (
                not self.numbered and not self.name_column and (not self.layout.label or self.first_measure in measures)
            ):
                self.round = (self.round or 0) + 1 if game else 1
            return True
        if fold(title.text) == self.title:
            return True
        if title.text == NO_VALUE:
            raise self.grid.error(title, UNSAVED_FORMULA)
        merged = not self.layout.label and len(filled) == len({figure.player for figure in filled})
        only_scored = not any(measure in _PLAY for _, measure in self.filled)
        is_new = not any(sums) and not (game and all(map(game.repeats_last, filled)))
        is_round = not merged if measures & _PLAY else only_scored and is_final_label(title.text) and is_new
        if is_round and not adds_up and not (_says_total(title) and not is_final_label(title.text)):
            name = quoted(title.text)
            taken = Text(f"{name} is taken as round {following}.", f"{name} 행은 {following}라운드로 봅니다.")
            self.remarks.append(self.grid.note(title, taken))
            self.round = following
        elif _says_total(title):
            self.round = None
        else:
            return False
        self.title = fold(title.text)
        return True

    def _sums_the_round(self, left: Row, filled: list[Figure]) -> bool:
        """Whether a row for the player "Total" adds up the others. If it does not, that is somebody's name."""
        name, game = left.get(self.name_column or 0), self.games.get(fold(self.label))
        if name is None or name.heading is not Heading.TOTAL or game is None or side_key(name.text) in game.names:
            return False
        others = game.rounds[self.round].cells.values() if self.round in game.rounds else ()
        for figure in filled:
            in_round = sum(cells[figure.measure].number or 0 for cells in others if figure.measure in cells)
            if not (figure.cell and figure.cell.number == in_round and others) and not game.is_sum(
                figure._replace(player="")
            ):
                return False
        for at in (self.name_column or 0, *(figure.at for figure in filled)):
            left.pop(at, None)
        filled.clear()
        return True

    def _add_totals(self, row: Row, left: Row, filled: list[Figure]) -> None:
        game = self.games.get(fold(self.label))
        if game is None or not self.rounds_read:
            self.totals_on_top.append((row, left, filled))
        else:
            self._close_with(game, left, filled)

    def _close_with(self, game: WrittenGame, left: Row, filled: list[Figure]) -> None:
        """A figure among the totals is the sum of its column, or a player's final total."""
        counts = Counter(figure.player for figure in filled)
        for figure in filled:
            key = side_key(figure.player)
            # A cell merged across a player's columns is stored under the first of them.
            merged = counts[figure.player] == 1 and bool(self.layout.players) and not self.layout.label
            if not game.is_sum(figure if key in game.names else figure._replace(player="")):
                if not (figure.cell and game.last and key in game.names and (figure.measure in SCORES or merged)):
                    continue
                game.last.finals.append((key, figure.cell))
            for at in (figure.at, self.name_column or 0):
                left.pop(at, None)

    def _add_play(self, row: Row, left: Row, figures: list[Figure], *, new_round: bool) -> None:
        anchor = next(iter(row.values()))
        if not self.round and not self.numbered:
            raise self.grid.error(anchor, Text("The row has no round.", "라운드가 없는 행입니다."))
        for figure in figures:
            left.pop(figure.at, None)
        if self.name_column:
            if left.pop(self.name_column, None):
                self.player = figures[0].player
            elif not (new_round and self.player):
                raise self.grid.error(anchor, Text("The row has no player.", "플레이어가 없는 행입니다."))
        players = [self.player] if self.name_column else dict.fromkeys(each.player for each in figures if each.player)
        figures = [each._replace(player=who) for each in figures for who in ([each.player] if each.player else players)]
        number, date = self.round or 0, left.pop(self.layout.keys.get(Heading.DATE, 0), None)
        self.date = date.text if date else self.date
        game = self.games.get(fold(self.label))
        if game is None or game.is_followed_by(number, figures, opens_table=not self.rounds_read):
            game = WrittenGame(self.grid, self.label, self.date, self.rules, self.layout.by_teams)
            self.games[fold(self.label)] = game
            self.begun.append(game)
        game.rules = game.rules or self.rules
        if self.rules in row.values() and game.rules and self.rules and game.rules.text != self.rules.text:
            raise self.grid.error(self.rules, Text("The rules change within a game.", "게임 도중에 규칙이 바뀝니다."))
        game.add(number, anchor, figures)
        self.rounds_read.add(number)
        for at, player, measure, cell, _ in figures:
            self.filled |= {(fold(self.layout.columns[at].player or player), measure)} if cell else set()


def _parts(cell: Cell | None, measure: Heading, *, is_headed: bool = True) -> Iterator[tuple[Heading, Cell | None]]:
    """What a cell holds. It may be several measures, as in `2/1` or `T+ 165`."""
    pair = pair_in(cell.text) if cell and (measure in COUNTS or not is_headed) else None
    if cell and pair and measure is not Heading.WON:
        for count, text in zip(PAIRS.get(measure, PAIRS[Heading.BID_AND_WON]), pair, strict=True):
            yield count, cell.saying(text) if text else None
    elif cell and measure in _MAY_SHARE and (parts := parts_in(cell.text)):
        for what, text in parts.items():
            is_total = what is Heading.SCORE and measure is Heading.TOTAL and Heading.TOTAL not in parts
            yield from _parts(cell.saying(text), Heading.TOTAL if is_total else what)
    elif cell and measure is Heading.WON and cell.number is None and fold(cell.text) in _FATES:
        yield Heading.MADE, cell
    elif cell and measure in _MAY_MARK_DOUBLE and (mark := _double_mark(cell)):
        rest = DOUBLE_MARK.sub(" ", fold(cell.text)).strip()
        yield Heading.DOUBLE, cell.saying(mark[0])
        yield measure, cell.saying(rest) if rest else None
    else:
        yield Heading.BID if measure in PAIRS else measure, cell


def _double_mark(cell: Cell) -> re.Match[str] | None:
    """Before a colon it is part of a caller's name."""
    words = fold(cell.text)
    return DOUBLE_MARK.search(words, words.rfind(":") + 1)


def _take(left: Row, *cells: Cell | None) -> None:
    for at in [at for at, cell in left.items() if cell in cells]:
        del left[at]


def _says_total(cell: Cell) -> bool:
    return cell.heading in SCORES or is_total_label(cell.text) or is_final_label(cell.text)
