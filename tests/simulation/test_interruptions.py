"""Runs that are really interrupted."""

import os
import signal

import pandas as pd
import pytest

from skullking_tichu.simulation import load_run, simulate
from tests.simulation.processes import PATIENCE, games_saved, posix_only, started, wait_until

pytestmark = posix_only

PLAYER = """
import os, pathlib, time

def play(view, actions, rng):
    if pathlib.Path("slow").exists():
        pathlib.Path(f"{os.getpid()}.worker").touch()
        time.sleep(0.05)
    return rng.choice(actions)
"""


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_signal_leaves_progress_that_resumes_exactly(tmp_path, stop, status):
    def hear_interrupts():  # a test run in the background inherits an ignored SIGINT
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    flags = ["--rounds", 10**12, "--policy", "heuristic", "--seed", 3, "--out", tmp_path, "--jobs", 2]
    with started("skull-king", "simulate", *flags, preexec_fn=hear_interrupts) as process:
        wait_until(lambda: games_saved(tmp_path), process)
        process.send_signal(stop)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == status
    assert "Traceback" not in errors
    assert ("--resume" in errors) == (stop == signal.SIGINT)
    # Bring the end of the endless run within reach.
    rounds, stored = games_saved(tmp_path) + 20_000, tmp_path / "run.json"
    stored.write_text(stored.read_text().replace(str(10**12), str(rounds)))
    unbroken = simulate("skull-king", rounds=rounds, policy="heuristic", seed=3)
    assert simulate("skull-king", out=tmp_path, resume=True) == unbroken


def test_a_dead_worker_is_reported_and_loses_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dawdler.py").write_text(PLAYER)
    (tmp_path / "slow").touch()
    flags = ["--rounds", 500, "--round", 1, "--policy", "dawdler:play", "--seed", 3, "--jobs", 2]
    with started("skull-king", "simulate", *flags, "--out", "run") as process:
        wait_until(lambda: games_saved(tmp_path / "run"), process)
        os.kill(int(next(tmp_path.glob("*.worker")).stem), signal.SIGKILL)
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 2
    assert "worker process died" in errors and "Traceback" not in errors
    (tmp_path / "slow").unlink()
    unbroken = simulate("skull-king", rounds=500, round=1, policy="dawdler:play", seed=3, jobs=1)
    assert simulate("skull-king", out="run", resume=True, jobs=1) == unbroken


@pytest.mark.parametrize("rows", [None, "csv", "parquet"])
def test_a_full_disk_is_reported_and_loses_nothing(tmp_path, rows):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000) if rows is None else (100_000, 100_000))

    unbroken = simulate("skull-king", rounds=8000, policy="heuristic", seed=3, rows=rows, out=tmp_path / "unbroken")
    flags = ["--rounds", 8000, "--policy", "heuristic", "--seed", 3, "--out", tmp_path / "run"]
    flags += ["--rows", rows] if rows else []
    with started("skull-king", "simulate", *flags, preexec_fn=fill_the_disk) as process:
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 2
    assert "Cannot write" in errors and "Traceback" not in errors
    assert simulate("skull-king", out=tmp_path / "run", resume=True) == unbroken == load_run(tmp_path / "run")
    if rows:
        resumed, whole = (getattr(pd, f"read_{rows}")(tmp_path / name / f"rows.{rows}") for name in ("run", "unbroken"))
        assert resumed.equals(whole)
