"""Read the results of joblib's workers, for `skt check` and for simulations."""

import warnings
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor
from typing import Any

from joblib import Parallel

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text

_WORKER_DIED = Text(
    "A worker process died. It was killed, ran out of memory, or was ended by the code that it ran.",
    "작업 프로세스가 죽었습니다. 강제로 종료되었거나, 메모리가 모자랐거나, 실행하던 코드가 종료시켰습니다.",
)


def results_of(parallel: Parallel, calls: Iterable[Any]) -> Generator[Any, None, None]:
    """In the order of the calls. A worker that died while idle shows as they are handed out, and not in a result."""
    try:
        results = parallel(calls)
        try:
            for result in results:  # noqa: UP028 - `yield from` would close it before the warning is muted
                yield result
        finally:
            with warnings.catch_warnings(action="ignore"):  # joblib warns of the tasks that an error leaves unread
                results.close()
    except BrokenExecutor as error:
        raise SktError(_WORKER_DIED) from error
