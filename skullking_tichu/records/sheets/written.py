"""Gather a sheet's rows into games and rounds, as they were written."""

from dataclasses import dataclass, field

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.records.sheets.grid import Cell, Grid, Row
from skullking_tichu.records.sheets.layout import NEEDED, layout_at
from skullking_tichu.records.sheets.rows import SheetRow, sheet_rows
from skullking_tichu.records.sheets.words import Heading, heading_of

_ROWS_SEARCHED = 50


@dataclass(slots=True)
class WrittenRound:
    """`cells` and `anchors` go by folded name. `finals` are the totals in a row of their own after this round."""

    number: int
    anchor: Cell
    cells: dict[str, dict[Heading, Cell]] = field(default_factory=dict)
    anchors: dict[str, Cell] = field(default_factory=dict)
    cards: list[Cell] = field(default_factory=list)
    finals: list[tuple[str, Cell]] = field(default_factory=list)
    repeats: list[tuple[str, Cell]] = field(default_factory=list)

    def players(self) -> list[str]:
        """Those for whom a bid or tricks won are written."""
        return [key for key, cells in self.cells.items() if Heading.BID in cells or Heading.WON in cells]


@dataclass(slots=True)
class WrittenGame:
    """`names` gives each folded name as it was first written."""

    grid: Grid
    label: str
    names: dict[str, str] = field(default_factory=dict)
    rounds: dict[int, WrittenRound] = field(default_factory=dict)
    with_bonus_column: set[str] = field(default_factory=set)
    last: WrittenRound | None = None
    last_played: WrittenRound | None = None
    in_order: bool = True

    def add(self, row: SheetRow) -> None:
        if row.round is None:
            if self.last_played is not None:
                self.last_played.finals += [(fold(player), cell) for player, _, cell in row.figures if cell]
            return
        self.in_order &= self.last is None or self.last.number <= row.round
        written = self.last = self.rounds.setdefault(row.round, WrittenRound(row.round, row.anchor))
        written.cards += [row.cards] if row.cards else []
        for player, measure, cell in row.figures:
            key = fold(player)
            self.names.setdefault(key, player)
            written.anchors.setdefault(key, row.anchor)
            if measure is Heading.BONUS:
                self.with_bonus_column.add(key)
            if cell is not None:
                self._write(written, key, measure, cell)

    def _write(self, written: WrittenRound, key: str, measure: Heading, cell: Cell) -> None:
        cells = written.cells.setdefault(key, {})
        if measure not in cells:
            cells[measure] = cell
        elif measure in {Heading.SCORE, Heading.TOTAL}:  # the pad keeps a running total under the round's score
            written.finals.append((key, cell))
        else:
            written.repeats.append((key, cell))
        if measure is Heading.WON and (self.last_played is None or self.last_played.number < written.number):
            self.last_played = written

    def is_followed_by(self, row: SheetRow) -> bool:
        """Whether a row begins the next game: the rounds start again, and not just for the next player."""
        if self.last is None or row.round != 1 or (self.last.number == 1 and not row.opens_table):
            return False
        first = self.rounds.get(1)
        if first is not None and any(
            cell and measure in first.cells.get(fold(who), ()) for who, measure, cell in row.figures
        ):
            return True
        known = any(fold(figure.player) in self.names for figure in row.figures)
        return self.in_order and len(self.last.cells) > 1 and not known


def written_games(grid: Grid) -> tuple[list[WrittenGame], list[Note | SktError]]:
    """The games in a grid, and what was not read. A grid may also run with its rounds across."""
    games, remarks = _gathered(grid)
    if games or remarks:
        return games, remarks
    games, remarks = _gathered(grid.transposed())
    garbled = any(written.repeats for game in games for written in game.rounds.values())
    one_round = all(len(game.rounds) == 1 for game in games)
    lacks_one_heading = len(_likeliest_header(grid)[1]) == 1
    return ([], []) if (garbled or one_round) and lacks_one_heading else (games, remarks)


def _gathered(grid: Grid) -> tuple[list[WrittenGame], list[Note | SktError]]:
    games: list[WrittenGame] = []
    remarks = []
    by_label: dict[str, WrittenGame] = {}
    above: list[SheetRow] = []  # totals that head a table, and so belong to the game that follows
    closing: list[tuple[WrittenGame, SheetRow]] = []
    for row in sheet_rows(grid):
        if not isinstance(row, SheetRow):
            remarks.append(row)
            continue
        if row.round is None and row.opens_table:
            above.append(row)
            continue
        game = by_label.get(fold(row.game))
        if game is None or game.is_followed_by(row):
            game = by_label[fold(row.game)] = WrittenGame(grid, row.game)
            games.append(game)
        game.add(row)
        closing += [(game, totals) for totals in above]
        above.clear()
    closing += [(game, totals) for totals in above if (game := by_label.get(fold(totals.game)))]
    for game, totals in closing:
        game.add(totals)
    return [game for game in games if any(written.players() for written in game.rounds.values())], remarks


def _likeliest_header(grid: Grid) -> tuple[Row, list[str]]:
    """The row that looks most like a header, and the headings that it lacks."""
    rows = grid.rows[:_ROWS_SEARCHED]
    header = max(rows, key=lambda row: len({heading_of(cell.text) for cell in row.values()} & set(NEEDED)), default={})
    found = {heading_of(cell.text) for cell in header.values()}
    return header, [heading.value for heading in NEEDED if heading not in found]


def is_meant_as_a_game(grid: Grid) -> bool:
    """Whether a grid without a game has a header with a slip. Standings have names and counts too, but no rounds."""
    header, missing = _likeliest_header(grid)
    return Heading.ROUND.value not in missing or _misspelt(header, missing) is not None


def _misspelt(header: Row, missing: list[str]) -> Cell | None:
    unknown = (cell for cell in header.values() if heading_of(cell.text) is None)
    return next((cell for cell in unknown if suggestion(cell.text, missing).en), None)


def why_no_game(grid: Grid) -> UnreadableError:
    header, missing = _likeliest_header(grid)
    if not missing or any(layout_at(grid.rows, index) for index in range(min(len(grid.rows), _ROWS_SEARCHED))):
        return UnreadableError(NO_FINISHED_ROUND, place=Place(grid.file))
    if len(missing) > 2:
        return UnreadableError(_NO_HEADER, place=Place(grid.file))
    listed = ", ".join(map(quoted, missing))
    reason = Text(f"The header has no column {listed}.", f"머리글에 {listed} 열이 없습니다.")
    if cell := _misspelt(header, missing):
        unknown = Text(f" {quoted(cell.text)} is not a known heading.", f" 알 수 없는 머리글: {quoted(cell.text)}.")
        return grid.error(cell, reason + unknown + suggestion(cell.text, missing))
    return grid.error(next(iter(header.values())), reason)


NO_FINISHED_ROUND = Text("The sheet has no finished round.", "점수표에 끝난 라운드가 없습니다.")
_NO_HEADER = Text(
    "Found no score sheet header. It needs the columns round, player, bid and won, "
    "or a bid and a won column for each player.",
    "점수표 머리글을 찾지 못했습니다. 라운드, 플레이어, 예측, 승수 열이 있거나, "
    "플레이어마다 예측 열과 승수 열이 있어야 합니다.",
)
