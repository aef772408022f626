"""Play a run to its end: in stages, on workers, saving as it goes."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from skullking_tichu.simulation.display import Display
from skullking_tichu.simulation.engine import Rows
from skullking_tichu.simulation.errors import StoppedGameError
from skullking_tichu.simulation.folder import RunFolder
from skullking_tichu.simulation.jobs import Job, batches, check_worker, engine_for, play
from skullking_tichu.simulation.plan import BUILT_IN_POLICIES
from skullking_tichu.simulation.progress import Progress, Request
from skullking_tichu.simulation.settings import MOST_GAMES
from skullking_tichu.simulation.workers import Workers
from skullking_tichu.stats.tallies import Tally, tally
from skullking_tichu.stats.views import headline

_FIRST_STAGE = 200
_LEAST_GROWTH, _MOST_GROWTH = 1.05, 8


@dataclass(frozen=True)
class Chunk:
    """What a worker hands back for a range of games."""

    tally: Tally
    audited: int
    rows: Rows | None

    @property
    def bytes_held(self) -> int:
        return 0 if self.rows is None else self.rows.nbytes


def play_chunk(job: Job, keep_rows: bool, first: int, count: int) -> Chunk:
    check_worker(job)
    total, audited, kept = None, 0, []
    for start, size in batches(job.plan, first, count):
        rows, checked = play(job, start, size)
        batch = tally(job.plan.game, rows, whole_games=job.plan.single_round is None)
        total = batch if total is None else total + batch
        audited += checked
        if keep_rows:
            kept.append(rows)
        del rows  # so that the next batch gets the same memory, with no page faults
    assert total is not None
    return Chunk(total, audited, np.concatenate(kept) if keep_rows else None)


def unplayed(request: Request, job: Job) -> Progress:
    most = request.games or MOST_GAMES
    target = most if request.precision is None else min(most, _FIRST_STAGE)
    return Progress(request=request, fingerprint=job.fingerprint, played_on=job.played_on, target=target)


def finish(progress: Progress, job: Job, workers: Workers, folder: RunFolder | None, display: Display) -> Progress:
    work = partial(play_chunk, job, progress.request.rows is not None)
    while not progress.finished:
        display.advance(progress.played, progress.target)
        with closing(workers.results(work, progress.played, progress.target)) as chunks:
            for chunk in chunks:
                total = chunk.tally if progress.tally is None else progress.tally + chunk.tally
                progress = replace(progress, tally=total, audited=progress.audited + chunk.audited)
                if folder is not None:
                    folder.record(progress, chunk.rows)
                display.advance(progress.played, progress.target)
        progress = _next_stage(progress)
    if folder is not None:
        folder.record(progress)
    return progress


def _next_stage(progress: Progress) -> Progress:
    """Finish, or aim at the number of games that the precision seems to need.

    This looks only at the tally of exactly `target` games, so a run stops at the same game whatever its workers did.
    """
    precision, most = progress.request.precision, progress.request.games or MOST_GAMES
    if precision is None or progress.tally is None or progress.played == most:
        return replace(progress, finished=True, overwrite=False)
    excess = half_width(progress.tally) / precision
    if excess <= 1:
        return replace(progress, finished=True, overwrite=False)
    growth = min(max(excess**2, _LEAST_GROWTH), _MOST_GROWTH)
    return replace(progress, target=min(most, math.ceil(progress.played * growth)))


def half_width(total: Tally) -> float:
    estimate = headline(total)
    return (estimate.high - estimate.low) / 2


def announce_compiling(jobs: Sequence[Job], display: Display) -> None:
    """Foresee it from the cache, since the compiling may happen in another process."""
    for job in jobs:
        engine = engine_for(job.plan.game)
        built_in = any(name in BUILT_IN_POLICIES for name in job.plan.policies)
        if built_in and engine.supports(job.plan) and not engine.is_compiled(job.plan):
            display.compiling()


@contextmanager
def saving_stopped_games(folder: Path) -> Iterator[None]:
    try:
        yield
    except StoppedGameError as error:
        error.save(folder)
        raise
