"""A real Dask scheduler and worker processes, all on loopback."""

import json
import logging
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.simulation import cluster, compare, simulate
from tests.simulation.processes import PATIENCE, games_saved, posix_only, started, wait_until

distributed = pytest.importorskip("distributed")
pytestmark = posix_only

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
PLAYER = """
import pathlib, time

def play(view, actions, rng):
    if pathlib.Path("slow").exists():
        time.sleep(0.05)
    return rng.choice(actions)
"""


class Dask:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        file = folder / "scheduler.json"
        self.scheduler = self.start("scheduler", "--port", 0, "--scheduler-file", file)
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"), self.scheduler)
        self.address = json.loads(file.read_text())["address"]

    def start(self, role, *flags):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "cwd": self.folder}
        return self.stack.enter_context(started(*LOOPBACK, *flags, module=f"distributed.cli.dask_{role}", **quiet))

    def add_workers(self, count, *flags):
        workers = [self.start("worker", self.address, "--nthreads", 1, "--no-nanny", *flags) for _ in range(count)]
        with distributed.Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=PATIENCE)
        return workers


@pytest.fixture
def dask(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        yield Dask(stack, tmp_path)


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(dask, tmp_path):
    workers = dask.add_workers(2)
    settings = {"games": 3000, "policy": "heuristic", "seed": 2}
    assert simulate("skull-king", **settings, scheduler=dask.address) == simulate("skull-king", **settings)
    tried = {"rounds": 40, "seed": 2, "moves": True, "tries": "lead"}
    simulate("skull-king", **tried, out="far", scheduler=dask.address)
    simulate("skull-king", **tried, out="near")
    for name in ("moves.csv", "choices.csv"):
        assert (tmp_path / "far" / name).read_bytes() == (tmp_path / "near" / name).read_bytes()
    settings["vs_rules"] = "advanced"
    assert compare("skull-king", **settings, scheduler=dask.address) == compare("skull-king", **settings)

    # A player that dawdles until the kill makes sure that it comes in mid-run.
    (tmp_path / "loiterer.py").write_text(PLAYER)
    (tmp_path / "slow").touch()
    flags = ["skull-king", "simulate", "--rounds", 400, "--round", 1, "--policy", "loiterer:play", "--seed", 2]
    with started(*flags, "--scheduler", dask.address, "--out", "run", "--json") as process:
        wait_until(lambda: games_saved(tmp_path / "run"), process)
        workers[0].kill()
        assert games_saved(tmp_path / "run") < 400
        (tmp_path / "slow").unlink()
        output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    local = simulate("skull-king", rounds=400, round=1, policy="loiterer:play", seed=2, jobs=1)
    assert json.loads(output)["stats"] == local.stats

    with started("skull-king", "simulate", "--games", 10**12, "--scheduler", dask.address, "--out", "lost") as process:
        wait_until(lambda: games_saved(tmp_path / "lost"), process)
        dask.scheduler.kill()
        _, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 2
    assert "cluster" in errors and "Traceback" not in errors


def test_dask_logs_nothing_while_it_gives_up_on_a_dead_scheduler(dask, caplog, monkeypatch):
    dask.add_workers(1)
    for name in ("distributed", "distributed.client"):
        monkeypatch.setattr(logging.getLogger(name), "handlers", [caplog.handler])
    with cluster.open_cluster(dask.address) as opened:
        dask.scheduler.kill()
        while opened._client.status == "running":
            time.sleep(0.02)
    assert caplog.messages == []
    assert logging.getLogger("distributed.client").isEnabledFor(logging.ERROR)


def test_no_worker_or_one_with_another_version(dask, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SktError, match="no worker"):
        patch.setattr(cluster, "_SECONDS_WITHOUT_WORKERS", 0.3)
        simulate("skull-king", games=1, scheduler=dask.address)
    (tmp_path / "older.py").write_text("from skullking_tichu.core import version\nversion.__version__ = '0.9.0'")
    dask.add_workers(1, "--preload", tmp_path / "older.py")
    with pytest.raises(SktError, match=r"another version of skullking-tichu: 0\.9\.0"):
        simulate("skull-king", games=1, scheduler=dask.address)


def test_an_unreachable_scheduler(skt, tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        result = skt("skull-king", "simulate", "--games", 1, "--scheduler", address, "--out", tmp_path / "run")
    assert result.exit_code == 2
    assert f"Cannot reach a Dask scheduler at '{address}'" in result.stderr
    assert not (tmp_path / "run").exists()
