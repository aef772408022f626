"""A plan with all that a worker needs to play it, and the playing of a range of its games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Literal, TypeAlias

import numpy as np

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.simulation import auditing
from skullking_tichu.simulation.engine import Engine, Rows
from skullking_tichu.simulation.fingerprints import digest_of_player, installation
from skullking_tichu.simulation.plan import BUILT_IN_POLICIES, Plan
from skullking_tichu.simulation.players import import_player
from skullking_tichu.simulation.rows import rows_of

PlayedOn: TypeAlias = Literal["kernel", "specification"]

_BATCH_ROWS = 32_768  # about 6 MB, and enough to hide what each call costs
_USUAL_ROUNDS = 10


@dataclass(frozen=True, kw_only=True)
class Job:
    plan: Plan
    played_on: PlayedOn
    installation: str
    player_digests: tuple[str, ...]
    folder: str
    """Where the modules of `module:name` players are looked for."""
    given_players: Mapping[str, Any] = field(default_factory=dict)
    """Players that came as objects, by the names that the plan has for them."""

    @property
    def fingerprint(self) -> str:
        return " ".join((self.installation, *self.player_digests))


def job_for(plan: Plan, given_players: Mapping[str, Any]) -> Job:
    """Decide what will play a plan. Raises if nothing can, or a player cannot be found."""
    folder = str(Path.cwd())
    own = _own_players(plan, given_players, folder)
    compiled = engine_for(plan.game).supports(plan)
    if not compiled:
        _refuse_what_needs_the_kernel(plan)
    return Job(
        plan=plan,
        played_on="kernel" if compiled and not own else "specification",
        installation=installation(plan.game),
        player_digests=tuple(digest_of_player(player) for player in own.values()),
        folder=folder,
        given_players=given_players,
    )


def engine_for(game: str) -> Engine:
    engine: Engine = import_module(f"skullking_tichu.simulation.{game.replace('-', '')}.engine").ENGINE
    return engine


def _own_players(plan: Plan, given: Mapping[str, Any], folder: str) -> dict[str, Any]:
    names = [name for name in plan.policies if name not in BUILT_IN_POLICIES]
    return {name: given[name] if name in given else import_player(name, folder) for name in names}


def _refuse_what_needs_the_kernel(plan: Plan) -> None:
    playable = ("random", "heuristic") if plan.game == "tichu" else ("random",)
    for name in plan.policies:
        if name in BUILT_IN_POLICIES and name not in playable:
            listed = ", ".join(playable)
            raise SktError(
                Text(
                    f"'{name}' needs the compiled kernel, which does not play these rules with {plan.players} players. "
                    f"Choose from: {listed}, or a player of your own.",
                    f"'{name}' 플레이어는 커널이 필요한데, 이 규칙의 {plan.players}인 게임은 커널에 없습니다. "
                    f"{listed} 또는 직접 만든 플레이어 중에서 고르세요.",
                )
            )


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
    if (here := installation(job.plan.game)) != job.installation:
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


def play(job: Job, first: int, count: int) -> tuple[Rows, int]:
    """The rows of these games, and how many of the games the specification checked."""
    if job.played_on == "specification":
        games = [rows_of(transcript_of(job, index), index) for index in range(first, first + count)]
        return np.concatenate(games), count
    engine = engine_for(job.plan.game)
    rows = engine.play(job.plan, first, count)
    sample = auditing.sample(job.plan, first, first + count)
    for index in sample:
        auditing.audit(engine, job.plan, index, rows)
    return rows, len(sample)


def batches(plan: Plan, first: int, count: int, tables: int = 1) -> Iterator[tuple[int, int]]:
    """Cut a range of games into smaller ones, so that memory does not grow with it, nor with the `tables` at play."""
    size = _BATCH_ROWS // (tables * plan.players * (_USUAL_ROUNDS if plan.single_round is None else 1))
    for start in range(first, first + count, size):
        yield start, min(size, first + count - start)


def transcript_of(job: Job, index: int) -> Transcript:
    engine = engine_for(job.plan.game)
    if job.played_on == "kernel":
        return auditing.audit(engine, job.plan, index, engine.play(job.plan, index, 1))
    from skullking_tichu.simulation.table import play_game  # a run on the kernel starts sooner without it

    own = _own_players(job.plan, job.given_players, job.folder)
    return play_game(job.plan, index, own, engine if engine.supports(job.plan) else None)
