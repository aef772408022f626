"""Feed one damaged input to one parser, within a limit of processor time."""

import signal
from contextlib import contextmanager
from dataclasses import dataclass
from random import Random

from skullking_tichu.core.errors import SktError
from skullking_tichu.games import GAME_NAMES, game_named

MOST_CPU_SECONDS = 3.0
"""Hundreds of times what any of these small inputs needs."""


class Hang(BaseException):
    """Not an `Exception`, so that no parser takes it for a broken file."""


@dataclass(frozen=True)
class Trial:
    given: object
    refused: bool = False
    fault: BaseException | None = None


def attempt(target, seed, folder, seconds=MOST_CPU_SECONDS):
    """The same target and seed give the same input, as long as the bundled suite is the same."""
    rng = Random(f"{target.__name__} {seed}")
    given, read = target(rng, game_named(rng.choice(GAME_NAMES)), folder)
    try:
        with _cpu_limit(seconds):
            return Trial(given, _is_refused(read))
    except (Exception, Hang) as fault:
        return Trial(given, fault=fault)


def _is_refused(read):
    try:
        read()
    except SktError as error:
        assert error.cause("en") and error.cause("ko"), "The error gives no cause."
        return True
    return False


@contextmanager
def _cpu_limit(seconds):
    def stop(*_):
        raise Hang(f"No answer within {seconds} CPU-seconds.")

    earlier = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, earlier)
