"""Spread numbered games over joblib's workers, and hand the results back in order.

Tasks are sized by the clock. That is safe because a game depends only on its index, and results are integer sums.
"""

import math
import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from joblib import Parallel, cpu_count, delayed

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.values import read_count
from skullking_tichu.parallel import results_of
from skullking_tichu.simulation.jobs import Job

_TASK_SECONDS = 0.15
_TASK_BYTES = 2 * 2**20
_MOST_TASKS_EACH = 16
_MOST_GROWTH = 64
_ALL_CORES = -1


class Result(Protocol):
    @property
    def bytes_held(self) -> int: ...


R = TypeVar("R", bound=Result)


@dataclass
class Workers:
    """`run` takes joblib's delayed calls and yields their results in order."""

    run: Callable[[list[Any]], Generator[Any, None, None]]
    count: int
    task_seconds: float = _TASK_SECONDS
    _task_games: int = 1
    _tasks_each: int = 1

    def results(self, work: Callable[[int, int], R], first: int, end: int) -> Generator[R, None, None]:
        """Call `work(first, count)` on consecutive ranges of games.

        The tasks go out in waves, as joblib would otherwise run ahead of a slow reader and fill the memory.
        """
        while first < end:
            tasks = self.count * self._tasks_each
            size = min(self._task_games, math.ceil((end - first) / tasks))
            starts = range(first, min(end, first + size * tasks), size)
            calls = [delayed(_attempt)(work, start, min(size, end - start)) for start in starts]
            fitting = 1.0
            with closing(self.run(calls)) as wave:
                for start, (result, seconds) in zip(starts, wave, strict=True):
                    if isinstance(result, SktError):
                        raise result
                    effort = max(seconds / self.task_seconds, result.bytes_held / _TASK_BYTES, 1 / _MOST_GROWTH)
                    fitting = max(fitting, min(size, end - start) / effort)  # audits and loading slow a few tasks
                    yield result
            self._task_games = int(fitting)
            self._tasks_each = min(2 * self._tasks_each, 4 if result.bytes_held else _MOST_TASKS_EACH)
            first = min(end, starts.stop)


def _attempt(work: Callable[[int, int], R], first: int, count: int) -> tuple[R | SktError, float]:
    """An error comes back as a result, so that the one reported is that of the earliest game."""
    start = time.perf_counter()
    try:
        return work(first, count), time.perf_counter() - start
    except SktError as error:
        return error, 0.0


def read_jobs(jobs: int | None) -> int:
    if jobs is None or jobs == _ALL_CORES:
        return int(cpu_count())
    return min(read_count("jobs", jobs, most=100_000), 4 * int(cpu_count()))


@contextmanager
def open_workers(jobs: Sequence[Job], count: int, scheduler: str | None) -> Iterator[Workers]:
    """Threads for the kernel, which releases the GIL; processes for Python players; or a Dask cluster."""
    if scheduler is not None:
        from skullking_tichu.simulation.cluster import open_cluster

        with open_cluster(scheduler) as cluster:
            yield Workers(cluster.run, cluster.threads, task_seconds=4 * _TASK_SECONDS)
        return
    backend: dict[str, Any] = {"backend": "threading"}
    if any(job.played_on == "specification" for job in jobs):
        # joblib keeps its processes while these arguments stay the same, so an edited player gets new ones.
        code = sorted({(job.folder, job.fingerprint) for job in jobs})
        backend = {"backend": "loky", "initializer": _serve, "initargs": (os.getpid(), code), "max_nbytes": None}
    with Parallel(n_jobs=count, return_as="generator", batch_size=1, **backend) as parallel:
        yield Workers(lambda calls: results_of(parallel, calls), count)


def _serve(parent: int, _code: object) -> None:
    """Set up a worker process: Ctrl-C is its parent's to handle, and it does not outlive that parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_with_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    if os.name == "posix":
        threading.Thread(target=leave_with_parent, daemon=True).start()
