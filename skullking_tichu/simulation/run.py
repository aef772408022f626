"""A run, as far as it has come or finished, and the file that keeps it."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import RUN_FILE, read_document, write_atomically
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.core.values import read_bool, read_choice, read_count, read_int, read_text
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.simulation.fingerprints import Checksums
from skullking_tichu.simulation.jobs import Job, PlayedOn, as_it_was_played, batches, job_for, play, transcript_of
from skullking_tichu.simulation.rowfiles import (
    ROW_FORMATS,
    columns_of,
    data_frame,
    played_rows,
    rows_path,
    stored_rows,
    stored_table,
)
from skullking_tichu.simulation.settings import (
    USUAL_MOVE_TIME,
    Settings,
    command_for,
    make_plan,
    read_precision,
    settings_of,
)
from skullking_tichu.simulation.tables import ROUNDS_ONLY, Kept, names_in
from skullking_tichu.stats import Tally
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.move_definitions import DECISIONS, TABLES
from skullking_tichu.stats.tallies import summary

if TYPE_CHECKING:
    import pandas as pd

FORMAT = 2
"""Format 2 adds moves and choices. A run without those is still written as format 1, which earlier releases read."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """What a run was asked for. A run can only be resumed with the same."""

    plan: Plan
    games: int | None
    """With a precision, the most to play."""
    precision: float | None
    rows: str | None
    kept: Kept = ROUNDS_ONLY

    def settings(self) -> Settings:
        kept = {"moves": self.kept.moves, "tries": list(self.kept.tries)} if self.kept.tables else {}
        return settings_of(self.plan) | {"count": self.games, "precision": self.precision, "rows": self.rows} | kept


class Written(NamedTuple):
    """How much of a table is on the disk."""

    mark: int = 0
    rows: int = 0


@dataclass(frozen=True, kw_only=True)
class Progress:
    """Games 0 to `played` - 1 are in the tally, and nothing else is."""

    request: Request
    fingerprint: str
    played_on: PlayedOn
    target: int
    """The number of games at which the run next asks whether it is done."""
    tally: Tally | None = None
    audited: int = 0
    checksums: Checksums = field(default_factory=Checksums)
    rows_mark: int = 0
    tables: Mapping[str, Written] = field(default_factory=dict)
    """The moves and the choices."""
    finished: bool = False
    overwrite: bool = False
    """Whether this unfinished run was allowed to replace the files in its folder."""

    @property
    def played(self) -> int:
        return 0 if self.tally is None else self.tally.games


def write_progress(folder: Path, progress: Progress) -> None:
    has_tables = bool(progress.request.kept.tables)
    stored: dict[str, Any] = {"format": FORMAT if has_tables else 1, "settings": progress.request.settings()}
    if progress.finished and progress.tally is not None:  # for people and other programs; never read back
        stored |= {"command": command_for(progress.request.plan, progress.played), "rounds": progress.tally.rounds}
        stored["stats"] = summary(progress.tally)
    stored |= {
        part.name: getattr(progress, part.name) for part in fields(progress) if part.name not in ("request", "tally")
    }
    if not has_tables:
        del stored["tables"]
    stored["tally"] = None if progress.tally is None else progress.tally.to_json()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items())
    write_atomically(folder / RUN_FILE, "{\n" + ",\n".join(lines) + "\n}\n")


def read_progress(folder: Path) -> Progress:
    place = Place(str(folder / RUN_FILE))
    text = read_document(folder / RUN_FILE)
    try:
        stored = json.loads(text)
        if (format := read_int(stored["format"])) <= FORMAT:
            return _progress_from(stored)
    except (SktError, LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        reason = Text(
            f"This is not a run's file, or it is damaged: {cause}.",
            f"손상되었거나 실행 기록이 아닙니다: {cause}.",
        )
        raise UnreadableError(reason, place=place) from None
    reason = Text(
        f"This run has format {format}, and this release reads up to format {FORMAT}. Upgrade skullking-tichu.",
        f"이 실행 기록은 format {format}인데 이 버전은 format {FORMAT}까지 읽습니다. "
        "skullking-tichu를 업그레이드하세요.",
    )
    raise UnreadableError(reason, place=place)


def _progress_from(stored: dict[str, Any]) -> Progress:
    progress = Progress(
        request=_request_from(dict(stored["settings"])),
        fingerprint=read_text(stored["fingerprint"]),
        played_on="kernel" if stored["played_on"] == "kernel" else "specification",
        target=read_count("target", stored["target"]),
        tally=None if stored["tally"] is None else Tally.from_json(stored["tally"]),
        audited=read_count("audited", stored["audited"], least=0),
        checksums=Checksums({int(first): read_int(sum) for first, sum in dict(stored.get("checksums", {})).items()}),
        rows_mark=read_count("rows_mark", stored["rows_mark"], least=0, most=2**63),
        tables={name: Written(*map(read_int, both)) for name, both in dict(stored.get("tables", {})).items()},
        finished=read_bool(stored["finished"]),
        overwrite=read_bool(stored.get("overwrite", False)),
    )
    if progress.played > progress.target or (progress.finished and progress.played != progress.target):
        raise ValueError(f"its tally holds {progress.played} games, which does not fit a target of {progress.target}")
    return progress


def _request_from(settings: Settings) -> Request:
    games, precision, rows = (settings.pop(key) for key in ("count", "precision", "rows"))
    read_int(settings["seed"])  # or a missing seed would be drawn afresh
    moves, tries = read_bool(settings.pop("moves", False)), settings.pop("tries", ())
    return Request(
        plan=(plan := make_plan(**settings)),
        kept=Kept.read(plan, moves, tries),
        games=None if games is None and precision else read_count("count", games),
        precision=None if precision is None else read_precision(precision),
        rows=None if rows is None else read_choice(rows, ROW_FORMATS, Text("format", "형식")),
    )


@dataclass(frozen=True, kw_only=True)
class Run:
    """Games that were played and tallied. A single round counts as one game."""

    plan: Plan
    tally: Tally = field(repr=False)
    audited: int
    """How many of the games the specification checked move by move: all of them, if it played them."""
    played_on: PlayedOn = "kernel"
    precision: float | None = None
    """The half-width that was asked of the headline interval, if any."""
    kept: Kept = field(default=ROUNDS_ONLY, repr=False)
    """Whether it kept its moves, and which kinds of decision it tried."""
    fingerprint: str = field(default="", repr=False)
    """Names the release and the players' code."""
    _checksums: Checksums = field(default_factory=Checksums, repr=False, compare=False)
    _rows: Path | None = field(default=None, repr=False, compare=False)
    _tables: Mapping[str, Written] = field(default_factory=dict, repr=False, compare=False)
    _move_time: float = field(default=USUAL_MOVE_TIME, repr=False, compare=False)
    _given_players: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def rounds(self) -> int:
        return self.tally.rounds

    @property
    def has_rows(self) -> bool:
        """Whether it kept its rows in files."""
        return self._rows is not None

    @property
    def stats(self) -> Mapping[str, Any]:
        """The main estimates, each with `value`, `low`, `high` and `n`."""
        return summary(self.tally)

    @property
    def command(self) -> str:
        """The shell command that plays the same games again."""
        return command_for(self.plan, self.games)

    def transcript(self, index: int) -> Transcript:
        """Play one of the run's games again, keeping every deal and move. Games count from 0."""
        index, job = read_count("game", index, least=0, most=self.games - 1), self._job()
        if not self._checksums:  # a `Run` that a program put together itself
            return transcript_of(job, index)
        if transcript := as_it_was_played(job, index, self.games, self._checksums):
            return transcript
        raise _played_differently(index)

    def rows(self, table: str = "rounds") -> "pd.DataFrame":
        """A row for each seat of each round, or the table `moves` or `choices` if the run kept it."""
        return data_frame(self.row_chunks(table=table))

    def column_names(self, table: str = "rounds") -> list[str]:
        """A table's columns. Raises if the run did not keep it."""
        if (table := read_choice(table, TABLES, Text("table", "표"))) not in ("rounds", *self.kept.tables):
            flag = "--moves" if table == "moves" else f"--try {next(iter(DECISIONS[self.plan.game]))}"
            command = f"{self.command} --out DIR --rows csv {flag}"
            raise SktError(
                Text(
                    f"This run kept no {table}. Play the same games again with them: {command}",
                    f"{table} 표를 저장하지 않은 실행입니다. 같은 게임을 이렇게 다시 돌리세요: {command}",
                )
            )
        return names_in(self.plan.game, table, columns_of(self.plan).names)

    def row_chunks(self, columns: Sequence[str] | None = None, table: str = "rounds") -> Iterator[Chunk]:
        """The rows a few whole games at a time, by column: from the run's file, or else by playing its games again."""
        names = self.column_names(table)
        if self._rows and table in self.kept.tables:
            path, written = self._rows.with_stem(table), self._tables.get(table, Written())
            return stored_table(self.plan.game, table, path, written.rows, columns or names)
        if self._rows:
            return stored_rows(self.plan, self._rows, self.rounds, columns)
        return played_rows(self.plan, self._played_again(self._job()), columns)

    def _played_again(self, job: Job) -> Iterator[Rows]:
        found = Checksums()
        for batch in batches(self.plan, 0, self.games):
            played = play(job, *batch)
            found += played.checksums
            yield played.rows
        if differing := [first for first, kept in self._checksums.items() if found.get(first) != kept]:
            raise _played_differently(differing[0])

    def _job(self) -> Job:
        job = job_for(self.plan, self._given_players, self._move_time)
        if self.fingerprint not in ("", job.fingerprint):
            versions = f"{self.fingerprint} -> {job.fingerprint}"
            raise SktError(
                Text(
                    f"This run was played by another version of skullking-tichu or of a player ({versions}), "
                    "so its games cannot be played again.",
                    f"skullking-tichu나 플레이어의 버전이 실행할 때와 달라서({versions}) "
                    "같은 게임을 다시 둘 수 없습니다.",
                )
            )
        return job

    def as_json(self) -> dict[str, Any]:
        played = {"games": self.games, "rounds": self.rounds, "audited": self.audited, "played_on": self.played_on}
        return settings_of(self.plan) | played | {"command": self.command, "stats": self.stats}


def _played_differently(index: int) -> SktError:
    return SktError(
        Text(
            f"Played again, game {index} differs from the run's. A player has changed, or a file that it reads, "
            "or it draws random numbers from elsewhere than `rng`.",
            f"{index}번 게임을 다시 두어 보니 실행할 때와 다릅니다. 플레이어나 플레이어가 읽는 파일이 바뀌었거나, "
            "플레이어가 `rng` 밖에서 난수를 뽑습니다.",
        )
    )


def finished_run(progress: Progress, folder: Path, given_players: Mapping[str, Any], move_time: float) -> Run:
    assert progress.tally is not None
    return Run(
        plan=progress.request.plan,
        tally=progress.tally,
        audited=progress.audited,
        played_on=progress.played_on,
        precision=progress.request.precision,
        fingerprint=progress.fingerprint,
        _checksums=progress.checksums,
        _rows=rows_path(folder, progress.request.rows).absolute() if progress.request.rows else None,
        kept=progress.request.kept,
        _tables=progress.tables,
        _move_time=move_time,
        _given_players=given_players,
    )


def load_run(folder: str | os.PathLike[str], *, move_time: float = USUAL_MOVE_TIME) -> Run:
    """Read the finished run in a folder. This runs none of its players' code."""
    path = Path(folder)
    progress = read_progress(home := path.parent if path.name == RUN_FILE else path)
    if not progress.finished:
        reason = Text(
            f"This run stopped after {progress.played:,} games. Finish it with `simulate --resume`.",
            f"{progress.played:,}게임에서 멈춘 실행입니다. `simulate --resume`으로 마저 돌리세요.",
        )
        raise UnreadableError(reason, place=Place(str(path)))
    return finished_run(progress, home, {}, move_time)
