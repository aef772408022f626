"""Where a query's rows come from: a run, or files of real games."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import RUN_FILE
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.names import side_key
from skullking_tichu.core.outputs import QUERY_ROWS, is_query_output
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json, read_choice
from skullking_tichu.games import game_named
from skullking_tichu.kernel.rows import UNKNOWN
from skullking_tichu.reporting.sources import caption, rounds_played, run_sources
from skullking_tichu.simulation.rowfiles import ROW_FORMATS, rows_path
from skullking_tichu.simulation.run import Run, load_run
from skullking_tichu.simulation.tables import moves_in, moves_table
from skullking_tichu.stats.columns import MASKS, Chunk, Columns
from skullking_tichu.stats.definitions import Definitions
from skullking_tichu.stats.move_definitions import TABLES, table_columns

if TYPE_CHECKING:
    from skullking_tichu.reporting.recorded import RecordedGame

Given: TypeAlias = Run | str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

_ONE_SOURCE = Text(
    "A query reads one run, or real games of one of the two games. Name that run's folder, or those files, alone.",
    "실행 하나, 또는 한 종류 게임의 실제 기록만 읽을 수 있습니다. 그 실행 폴더나 그 파일들만 지정하세요.",
)
_TABLE_FILES = {rows_path(Path(), format, table).name: table for format, table in product(ROW_FORMATS, TABLES)}
_NOT_IN_RECORDS = {
    "moves": Text(
        "A score sheet has no moves. The table `moves` comes from logs, saved games and `simulate --moves`.",
        "점수표에는 수가 없습니다. moves 표는 기록, 저장한 게임, `simulate --moves`에서 나옵니다.",
    ),
    "choices": Text(
        "The table `choices` comes from `simulate --try`. To weigh the choices in a real game, use `skt review`.",
        "choices 표는 `simulate --try`에서 나옵니다. 실제 게임의 선택을 따져 보려면 `skt review`를 쓰세요.",
    ),
}
_NO_ROUNDS = Text("These files hold no round that can be used. ", "이 파일에는 쓸 수 있는 라운드가 없습니다. ")


@dataclass(frozen=True, kw_only=True)
class RowSource:
    game: str
    table: str = "rounds"
    names: list[str]
    chunks: Callable[[Sequence[str]], Iterable[Chunk]]
    """The rows with some of the columns, in order of game. A chunk holds whole games."""
    about: Text
    one_hand_size: bool
    files: Sequence[Path] = ()
    notes: Sequence[Text] = ()

    @property
    def columns(self) -> Definitions:
        return {name: column for name, column in table_columns(self.game, self.table).items() if name in self.names}


def open_source(
    given: Given,
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Mapping[str, Sequence[str]] | None = None,
    table: str = "rounds",
) -> RowSource:
    """A table's own file stands for that table, whatever `table` is left at."""
    table = read_choice(table, TABLES, Text("table", "표"))
    if isinstance(given, Run):
        return _of_run(given, table)
    paths = [Path(path).expanduser() for path in ([given] if isinstance(given, str | os.PathLike) else given)]
    if len(paths) == 1:
        inside_a_run = paths[0].name in (RUN_FILE, *_TABLE_FILES)
        if os.path.lexists((folder := paths[0].parent if inside_a_run else paths[0]) / RUN_FILE):
            return _of_folder(folder, _TABLE_FILES.get(paths[0].name, table) if table == "rounds" else table)
        if is_query_output(paths[0], [QUERY_ROWS]):
            return _of_export(paths[0], encoding, table)

    from skullking_tichu.checking.files import Reader  # a query on a run does not wait for the readers
    from skullking_tichu.reporting.inputs import Inputs

    inputs = Inputs.find(paths)
    if len(inputs.runs) == 1 and not inputs.files and not inputs.errors:
        return _of_folder(Path(next(iter(inputs.run_files))).parent, table)
    if not inputs.runs:
        list(inputs.read_files(Reader(rules, encoding, columns or {}), jobs=None))
    if inputs.errors:
        raise inputs.errors[0]
    games = [game for game in inputs.games if len(game.rows)]
    if inputs.runs or len({game.game for game in games}) > 1:
        raise SktError(_ONE_SOURCE)
    if not games:
        raise SktError(sum(inputs.notices(), _NO_ROUNDS))
    chunk = _real_rows(games)
    if table != "rounds":
        moves = moves_in((index, one) for index, game in enumerate(games) for one in game.transcripts)
        if table == "choices" or not moves:
            raise SktError(_NOT_IN_RECORDS[table])
        chunk, games = moves_table(games[0].game, chunk, moves), [game for game in games if game.transcripts]
    return RowSource(
        table=table,
        game=games[0].game,
        names=list(chunk),
        chunks=lambda _names: [chunk],
        about=game_named(games[0].game).title + as_text(", ") + _games(len(games)) + caption([]),
        one_hand_size=games[0].game == "tichu",
        files=inputs.files,
        notes=tuple(inputs.notices()),
    )


def _of_export(path: Path, encoding: str | None, table: str) -> RowSource:
    from skullking_tichu.queries.exported import ExportedRows

    rows = ExportedRows(path, encoding)
    if table not in ("rounds", rows.table):
        reason = Text(f"These rows are from the table {rows.table}.", f"{rows.table} 표에서 내보낸 행입니다.")
        raise SktError(reason, place=Place(str(path)))
    game = rows.game
    (sizes,) = rows.chunks(["cards"] if game == "skull-king" else [])
    games = _games(len(np.unique(sizes["game"])))
    return RowSource(
        game=game,
        table=rows.table,
        names=rows.names,
        chunks=rows.chunks,
        about=game_named(game).title + as_text(", ") + games + Text("Exported rows.", "내보낸 행입니다."),
        one_hand_size=len(np.unique(sizes.get("cards", [0]))) == 1,
        files=[path],
    )


def _of_folder(folder: Path, table: str) -> RowSource:
    run = load_run(folder)
    if not run.has_rows and table == "rounds":
        command = f"{run.command} --out DIR --rows csv"
        reason = Text(
            f"This run kept no rows. Play the same games again with them: {command}",
            f"행을 저장하지 않은 실행입니다. 같은 게임을 행과 함께 다시 돌리세요: {command}",
        )
        raise SktError(reason, place=Place(str(folder)))
    paths = [folder / name for name in (RUN_FILE, *_TABLE_FILES)]
    return _of_run(run, table, [*paths, *(part for path in paths for part in path.glob("*"))])


def _of_run(run: Run, table: str, files: Sequence[Path] = ()) -> RowSource:
    alone = run.plan.single_round is not None
    played = rounds_played(run.plan.game, run.rounds) + as_text(". ") if alone else _games(run.games)
    return RowSource(
        game=run.plan.game,
        table=table,
        names=run.column_names(table),
        chunks=partial(run.row_chunks, table=table),
        about=game_named(run.plan.game).title + as_text(", ") + played + caption(run_sources([run])),
        one_hand_size=run.plan.game == "tichu" or alone,
        files=files,
    )


def _games(count: int) -> Text:
    return counted(count, "game", "게임") + as_text(". ")


def _won(card: ScoreCard, name: str) -> float:
    winners = (card.sides[place] for place in card.winners)
    won = any(side_key(name) in map(side_key, (side.name, *side.people)) for side in winners)
    return float(won) if card.winners and name else np.nan


def _real_rows(games: Sequence["RecordedGame"]) -> Chunk:
    """Each person goes by the first spelling of their name, and what a record does not tell is empty."""
    columns = Columns(games[0].game, games[0].rules)
    chunk = columns.split(np.concatenate([game.rows for game in games]))
    chunk["game"] = np.repeat(np.arange(len(games)), [len(game.rows) for game in games])
    spelt: dict[str, str] = {}
    chunk["player"] = np.array(
        [spelt.setdefault(side_key(name), name) for game in games for name in game.names], object
    )
    chunk = columns.completed(chunk, columns.names)
    chunk["won_game"] = np.array([_won(game.card, name) for game in games for name in game.names])
    for number, game in enumerate(games):
        if game.made:
            chunk["made"][chunk["game"] == number] = game.made
    for name in set(columns.kernel) - MASKS - {"score", "total"}:
        if (unknown := chunk[name] == UNKNOWN).any():
            chunk[name] = np.where(unknown, np.nan, chunk[name])
    return chunk
