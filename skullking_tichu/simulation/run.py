"""A finished run, and how to read one back from its folder."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import RUN_FILE
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.simulation.jobs import PlayedOn, job_for, transcript_of
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.progress import Progress, read_progress
from skullking_tichu.simulation.settings import command_for, read_count, settings_of
from skullking_tichu.stats import Tally
from skullking_tichu.stats.views import summary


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
    fingerprint: str = field(default="", repr=False)
    """Names the release and the players' code."""
    _given_players: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def rounds(self) -> int:
        return self.tally.rounds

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
        index = read_count("game", index, least=0, most=self.games - 1)
        job = job_for(self.plan, self._given_players)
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
        return transcript_of(job, index)

    def as_json(self) -> dict[str, Any]:
        played = {"games": self.games, "rounds": self.rounds, "audited": self.audited, "played_on": self.played_on}
        return settings_of(self.plan) | played | {"command": self.command, "stats": self.stats}


def finished_run(progress: Progress, given_players: Mapping[str, Any]) -> Run:
    assert progress.tally is not None
    return Run(
        plan=progress.request.plan,
        tally=progress.tally,
        audited=progress.audited,
        played_on=progress.played_on,
        precision=progress.request.precision,
        fingerprint=progress.fingerprint,
        _given_players=given_players,
    )


def load_run(folder: str | os.PathLike[str]) -> Run:
    """Read the finished run in a folder. This runs none of its players' code."""
    path = Path(folder)
    progress = read_progress(path.parent if path.name == RUN_FILE else path)
    if not progress.finished:
        reason = Text(
            f"This run stopped after {progress.played:,} games. Finish it with `simulate --resume`.",
            f"{progress.played:,}게임에서 멈춘 실행입니다. `simulate --resume`으로 마저 돌리세요.",
        )
        raise UnreadableError(reason, place=Place(str(path)))
    return finished_run(progress, {})
