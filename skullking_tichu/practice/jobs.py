"""Long work in short steps. The page asks again for each, so it can show progress, or stop by not asking."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, cast

T = TypeVar("T")

_JOBS_KEPT = 6
_jobs: dict[str, tuple[Iterator[Any], Any]] = {}


def step(request: object, start: Callable[[], Iterator[T]]) -> tuple[T, bool]:
    """The next answer of the job that this request began, and whether there was none left and it is the last again."""
    key = json.dumps(request)
    steps, last = _jobs.pop(key, None) or (start(), None)
    answer = next(steps, None)
    _jobs[key] = steps, (last := last if answer is None else answer)
    if len(_jobs) > _JOBS_KEPT:
        del _jobs[next(iter(_jobs))]
    return cast(T, last), answer is None
