"""A plan with all that a worker needs to play it, and the playing of a range of its games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.rows import rows_of
from skullking_tichu.players.custom import files_read_by, import_player
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.simulation import auditing
from skullking_tichu.simulation.fingerprints import Checksums, block_of, digest_of_files, digest_of_player, installation
from skullking_tichu.simulation.games import play_game
from skullking_tichu.simulation.rowfiles import columns_of
from skullking_tichu.simulation.settings import USUAL_MOVE_TIME, read_move_time
from skullking_tichu.simulation.tables import ROUNDS_ONLY, Kept, choices_table, moves_in, moves_made, moves_table
from skullking_tichu.stats.columns import Chunk

PlayedOn: TypeAlias = Literal["kernel", "specification"]

_BATCH_ROWS = 32_768  # about 6 MB, and enough to hide what each call costs
_BATCH_DECISIONS = 8192  # these rows are three times as wide, and each has its round behind it
_USUAL_ROUNDS = 10


@dataclass(frozen=True, kw_only=True)
class Job:
    plan: Plan
    played_on: PlayedOn
    installation: str
    player_digests: tuple[str, ...]
    data_digests: tuple[str, ...]
    """Of the other files that players' modules read as they were imported, such as weights."""
    folder: str
    """Where the modules of `module:name` players are looked for."""
    move_time: float
    given_players: Mapping[str, Any] = field(default_factory=dict)
    """Players that came as objects, by the names that the plan has for them."""

    @property
    def fingerprint(self) -> str:
        return " ".join((self.installation, *self.player_digests, *self.data_digests))


def job_for(plan: Plan, given_players: Mapping[str, Any], move_time: float = USUAL_MOVE_TIME) -> Job:
    """Decide what will play a plan. Raises if nothing can, or a player cannot be found."""
    folder = str(Path.cwd())
    own = _own_players(plan, given_players, folder)
    seated = [REGISTRY[name] for name in dict.fromkeys(plan.policies) if name in REGISTRY]
    for entry in seated:
        if reason := entry.refusal(plan):
            raise SktError(reason)
    return Job(
        plan=plan,
        played_on="kernel" if not own and all(entry.in_kernel(plan) for entry in seated) else "specification",
        installation=installation(),
        player_digests=tuple(digest_of_player(player) for player in own.values()),
        data_digests=tuple(digest_of_files(files) for name in own if (files := files_read_by(name))),
        folder=folder,
        move_time=read_move_time(move_time),
        given_players=given_players,
    )


def _own_players(plan: Plan, given: Mapping[str, Any], folder: str) -> dict[str, Any]:
    names = [name for name in plan.policies if name not in REGISTRY]
    return {name: given[name] if name in given else import_player(name, folder) for name in names}


def other_version(worker: str, theirs: str, ours: str) -> SktError:
    return SktError(
        Text(
            f"A worker ({worker}) has another version of skullking-tichu: {theirs}, against {ours} here. "
            "Install the same version on every worker.",
            f"워커({worker})의 skullking-tichu 버전이 다릅니다. 워커는 {theirs}, 여기는 {ours}입니다. "
            "모든 워커에 같은 버전을 설치하세요.",
        )
    )


def check_worker(job: Job) -> None:
    """Refuse to play here with other code than the run began with."""
    if (here := installation()) != job.installation:
        raise other_version("running a task", here, job.installation)
    for (name, player), digest in zip(
        _own_players(job.plan, job.given_players, job.folder).items(), job.player_digests, strict=True
    ):
        if name not in job.given_players and digest_of_player(player) != digest:
            raise SktError(
                Text(
                    f"A worker has another version of the player {name} than the run began with.",
                    f"워커의 {name} 플레이어가 실행을 시작할 때와 다른 버전입니다.",
                )
            )


class PlayedBatch(NamedTuple):
    rows: Rows
    audited: int
    """How many of the games the specification checked."""
    checksums: Checksums
    tables: Mapping[str, Chunk]


def play(job: Job, first: int, count: int, kept: Kept = ROUNDS_ONLY) -> PlayedBatch:
    plan, tables = job.plan, {}
    if job.played_on == "specification":
        games, checksums, moved = [], Checksums(), []
        for index in range(first, first + count):
            transcript = transcript_of(job, index)
            games.append(rows_of(transcript, index))
            checksums += Checksums.of_transcript(transcript, index)
            moved += [(index, transcript)] * kept.moves
        rows = np.concatenate(games)
        if kept.moves:
            tables["moves"] = moves_table(plan.game, _with_every_column(plan, rows), moves_in(moved))
        return PlayedBatch(rows, count, checksums, tables)
    engine = engine_for(job.plan.game)
    decisions = engine.decisions(plan, first, count, kept.tries) if kept.tables else None
    rows = engine.play(job.plan, first, count) if decisions is None else decisions.rounds
    if decisions and kept.moves:
        tables["moves"] = moves_table(plan.game, _with_every_column(plan, rows), moves_made(decisions))
    if decisions and kept.tries:
        tables["choices"] = choices_table(plan, columns_of(plan), decisions)
    sample = auditing.sample(job.plan, first, first + count)
    for index in sample:
        auditing.audit(engine, job.plan, index, rows)
    return PlayedBatch(rows, len(sample), Checksums.of_rows(job.plan.game, rows), tables)


def _with_every_column(plan: Plan, rows: Rows) -> Chunk:
    columns = columns_of(plan)
    return columns.completed(columns.split(rows), columns.names)


def batches(plan: Plan, first: int, count: int, tables: int = 1, kept: Kept = ROUNDS_ONLY) -> Iterator[tuple[int, int]]:
    """Cut a range of games into smaller ones, so that memory does not grow with it, nor with the `tables` at play."""
    size = _BATCH_ROWS // (tables * plan.players * (_USUAL_ROUNDS if plan.single_round is None else 1))
    if kept.tables:
        size = max(1, _BATCH_DECISIONS // kept.rows_in_a_game(plan))
    for start in range(first, first + count, size):
        yield start, min(size, first + count - start)


def transcript_of(job: Job, index: int) -> Transcript:
    if job.played_on == "kernel":
        engine = engine_for(job.plan.game)
        return auditing.audit(engine, job.plan, index, engine.play(job.plan, index, 1))
    return play_game(job.plan, index, _own_players(job.plan, job.given_players, job.folder), job.move_time)


def as_it_was_played(job: Job, index: int, games: int, kept: Checksums) -> Transcript | None:
    """Play a game again, with the rest of its block. None if they differ from what the run of `games` kept."""
    transcript, block = transcript_of(job, index), block_of(index)
    end = min(block.stop, games)
    if job.played_on == "kernel":
        found, spans = Checksums(), [(block.start, end)]
    else:
        found, spans = Checksums.of_transcript(transcript, index), [(block.start, index), (index + 1, end)]
    for first, stop in spans:
        for batch in batches(job.plan, first, stop - first):
            found += play(job, *batch).checksums
    return transcript if found[block.start] == kept.get(block.start) else None
