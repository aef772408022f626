"""A worker process may die at any moment, and that is never a traceback."""

import multiprocessing
import os
import signal
from multiprocessing.connection import wait
from pathlib import Path

import pytest
from joblib import Parallel, delayed

from skullking_tichu.checking.files import read_in_parallel
from skullking_tichu.core.errors import SktError
from skullking_tichu.parallel import results_of
from tests.simulation.processes import PATIENCE


def test_a_worker_that_dies_while_idle_is_reported_with_the_next_calls():
    with Parallel(2, return_as="generator") as parallel:
        (worker,) = results_of(parallel, [delayed(os.getpid)()])
        pool = [each for each in multiprocessing.active_children() if each.name.startswith("Loky")]
        os.kill(worker, signal.SIGTERM)
        assert all(wait([each.sentinel], PATIENCE) for each in pool)  # joblib has noticed once it ends the other
        with pytest.raises(SktError, match="worker process died"):
            list(results_of(parallel, [delayed(os.getpid)()]))


def test_a_worker_that_dies_while_it_checks_a_file_is_reported():
    with pytest.raises(SktError, match="worker process died"):
        list(read_in_parallel([Path("game.csv")], lambda _: os._exit(1), 2))
