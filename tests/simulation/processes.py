"""Real `skt` processes, for the tests that stop them."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses signals and resource limits")

PATIENCE = 300  # seconds; only a failure waits this long


@contextmanager
def started(*words, module="skullking_tichu", **options):
    """A process in a group of its own, which ends with the test."""
    command = [sys.executable, "-m", module, *map(str, words)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(condition, process):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.02)


def games_saved(folder):
    with suppress(FileNotFoundError):
        return (json.loads((folder / "run.json").read_text())["tally"] or {"games": 0})["games"]
    return 0
