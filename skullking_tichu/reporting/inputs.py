"""From the paths that a user names to a document: runs, people's records, and simulations to set beside them."""

import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from skullking_tichu.checking.files import Reader, files_under, read_in_parallel
from skullking_tichu.core.club import count_once, people_table, sides_table
from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import RUN_FILE, is_hidden
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Language, Text
from skullking_tichu.reporting.compose import compose
from skullking_tichu.reporting.document import Document
from skullking_tichu.reporting.recorded import (
    RecordedFile,
    RecordedGame,
    by_table,
    person_sources,
    read_record,
    table_sources,
)
from skullking_tichu.simulation.run import Run, load_run
from skullking_tichu.simulation.simulating import simulate

MANY_FILES = 20
"""With fewer, starting workers takes longer than the work."""

_SIMULATED_GAMES = {"skull-king": 2000, "tichu": 1000}
_MOST_SIMULATED_TABLES = 7
_MOST_NOTES = 20
_ANOTHER_RUN = Text(
    "This folder holds another run, whose report would be replaced. Choose another folder, or add --overwrite.",
    "이 폴더에는 다른 실행이 있어 그 보고서를 덮어쓰게 됩니다. 다른 폴더를 고르거나 --overwrite를 붙이세요.",
)
_NOTHING_HERE = Text("This folder holds no run, log or score sheet.", "이 폴더에는 실행, 기록, 점수표가 없습니다.")


@dataclass(slots=True)
class Inputs:
    runs: list[Run] = field(default_factory=list)
    run_files: set[str] = field(default_factory=set)
    files: list[Path] = field(default_factory=list)
    games: list[RecordedGame] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    """Those that bear on the results."""
    errors: list[SktError] = field(default_factory=list)

    @classmethod
    def find(cls, paths: Sequence[Path]) -> "Inputs":
        """Load the runs and list the other files. A run that is named twice counts once."""
        inputs, seen = cls(), set()
        for path in paths:
            found = list(_search(path)) if os.path.isdir(path) else [path]  # noqa: PTH112 - never raises
            if not found:
                inputs.errors.append(UnreadableError(_NOTHING_HERE, place=Place(str(path))))
            for file in found:
                if (real := os.path.realpath(file)) not in seen or file.name != RUN_FILE:
                    seen.add(real)
                    inputs._take(file)
        return inputs

    def _take(self, file: Path) -> None:
        if file.name != RUN_FILE:
            self.files.append(file)
            return
        self.run_files.add(os.path.realpath(file))
        try:
            self.runs.append(load_run(file))
        except SktError as error:
            self.errors.append(error)

    def refuse_another_runs_folder(self, out: Path) -> None:
        if os.path.lexists(out / RUN_FILE) and os.path.realpath(out / RUN_FILE) not in self.run_files:
            raise SktError(_ANOTHER_RUN, place=Place(str(out)))

    def read_files(self, reader: Reader, jobs: int | None) -> Iterator[RecordedFile]:
        """Give each file as it is read. When all have been, `games` holds each game once."""
        workers = (jobs or -1) if len(self.files) >= MANY_FILES else 1
        for read in read_in_parallel(self.files, partial(read_record, reader=reader), workers):
            self.games += read.games
            self.notes += read.notes
            self.errors += read.errors
            yield read
        counting, notes = count_once([game.card for game in self.games])
        self.games, self.notes = [self.games[at] for at in counting], list(dict.fromkeys(self.notes + notes))

    def simulate_beside(self, jobs: int | None, language: Language) -> None:
        """Play the usual players at each of people's tables, unless a run at that table size was given."""
        given = {(run.plan.game, run.plan.players) for run in self.runs}
        for game, players, rules in list(by_table(self.games))[:_MOST_SIMULATED_TABLES]:
            if (game, players) not in given:
                count = _SIMULATED_GAMES[game]
                self.runs.append(
                    simulate(
                        game,
                        games=count,
                        players=players,
                        rules=rules,
                        seed=1,
                        jobs=jobs,
                        progress=True,
                        language=language,
                    )
                )

    @property
    def left_out(self) -> int:
        return sum(game.card.failed for game in self.games)

    def notices(self) -> Iterator[Text]:
        yield from (note.in_words() for note in self.notes[:_MOST_NOTES])
        if (more := len(self.notes) - _MOST_NOTES) > 0:
            yield Text(
                f"Further notes: {more:,}. `skt standings` lists them all.",
                f"참고 사항이 {more:,}개 더 있습니다. `skt standings`로 모두 볼 수 있습니다.",
            )
        if finals := sum(not game.card.rounds for game in self.games):
            yield Text(
                f"Games kept only as final totals, which give no figures about rounds: {finals:,}.",
                f"최종 총점만 있어서 라운드 수치에는 들어가지 않는 게임: {finals:,}개.",
            )
        if self.left_out:
            yield Text(
                f"Rounds left out because they failed their check: {self.left_out:,}. `skt check` says why.",
                f"검사를 통과하지 못해 뺀 라운드: {self.left_out:,}개. 이유는 `skt check`로 볼 수 있습니다.",
            )
        if places := {error.place and error.place.file for error in self.errors}:
            yield Text(
                f"Files that could not be used, in whole or in part: {len(places):,}.",
                f"전부 또는 일부를 쓸 수 없었던 파일: {len(places):,}개.",
            )

    def document(self, command: Sequence[str]) -> Document:
        """`command` draws this report again."""
        tables = [replace(table, commands=(shlex.join(command),)) for table in table_sources(self.games)]
        cards = [game.card for game in self.games]
        teams = [card for card in cards if any(len(side.people) != 1 for side in card.sides)]
        document = compose(self.runs, tables, person_sources(self.games), people_table(cards), sides_table(teams))
        return replace(document, notices=tuple(self.notices()))


def _search(folder: Path) -> Iterator[Path]:
    """The runs and records in a folder."""
    yield from sorted(run for run in folder.rglob(RUN_FILE) if not is_hidden(run.relative_to(folder)))
    for file in files_under([folder]):
        if file != folder and Reader().holds_records(file):
            yield file
