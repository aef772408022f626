import json

import pandas as pd
import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.simulation import folder, load_run, simulate, simulating
from skullking_tichu.simulation.folder import hold_folder
from skullking_tichu.simulation.jobs import engine_for

SMALL = {"rounds": 400, "seed": 9, "jobs": 1}


@pytest.fixture
def stop_early(monkeypatch):
    """Start a run that saves after every chunk, and interrupt it part of the way."""

    def start(out, **settings):
        def play_chunk(job, keep_rows, kept, first, count, play=simulating.play_chunk):
            if first >= 3:
                raise KeyboardInterrupt
            return play(job, keep_rows, kept, first, count)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(folder, "_SECONDS_BETWEEN_SAVES", 0)
            patch.setattr(simulating, "play_chunk", play_chunk)
            simulate("skull-king", out=out, **settings)

    return start


def test_a_finished_run_is_only_replaced_on_request(tmp_path):
    first = simulate("skull-king", **SMALL, out=tmp_path, rows="csv")
    with pytest.raises(SktError, match="finished run is already here"):
        simulate("skull-king", rounds=5, out=tmp_path)
    assert load_run(tmp_path) == first == simulate("skull-king", out=tmp_path, resume=True)
    (tmp_path / "notes.txt").write_text("mine")
    simulate("skull-king", rounds=5, out=tmp_path, overwrite=True)
    assert load_run(tmp_path).games == 5
    assert (tmp_path / "notes.txt").exists() and not (tmp_path / "rows.csv").exists()


def test_an_interrupted_overwrite_resumes_and_replaces_what_it_was_allowed_to(skt, tmp_path, stop_early):
    simulate("skull-king", rounds=900, out=tmp_path, rows="csv")
    (tmp_path / "report.html").write_text("mine")
    stop_early(tmp_path, **SMALL, rows="csv", overwrite=True)
    resume = ("skull-king", "simulate", "--out", tmp_path, "--resume")
    assert skt(*resume).exit_code == 0
    assert load_run(tmp_path) == simulate("skull-king", **SMALL)
    assert len(pd.read_csv(tmp_path / "rows.csv")) == 4 * 400
    assert "--seed 9" in (tmp_path / "report.html").read_text(encoding="utf-8")

    (tmp_path / "report.html").write_text("mine again")
    assert skt(*resume).exit_code == 2
    assert (tmp_path / "report.html").read_text() == "mine again"


def test_resuming_a_folder_with_no_run_says_so(tmp_path):
    with pytest.raises(SktError, match="no run to resume"):
        simulate("skull-king", out=tmp_path / "misspelt", resume=True)


@pytest.mark.parametrize("name", ["report.html", "run.json", "rows.csv"])
def test_someone_elses_file_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SktError, match=name):
        simulate("skull-king", rounds=5, out=tmp_path, rows="csv")
    assert (tmp_path / name).read_text() == "mine"


def test_an_unwritable_folder_is_found_before_playing(skt, tmp_path):
    (tmp_path / "file").touch()
    for out in (tmp_path / "file", tmp_path / "file" / "below"):
        result = skt("skull-king", "simulate", "--games", 10**12, "--out", out)
        assert result.exit_code == 2
        assert f"{out}: Cannot write to this folder" in result.stderr


def test_two_runs_cannot_share_a_folder(tmp_path):
    with hold_folder(tmp_path), pytest.raises(SktError, match="Another run"):
        simulate("skull-king", rounds=5, out=tmp_path)


@pytest.mark.parametrize(
    "change",
    [{"seed": 1}, {"rounds": 401}, {"policy": "random"}, {"players": 5}, {"rules": "advanced"}, {"rows": "csv"}],
)
def test_other_settings_are_refused(tmp_path, stop_early, change):
    stop_early(tmp_path, **SMALL)
    before = (tmp_path / "run.json").read_bytes()
    with pytest.raises(SktError, match="other settings"):
        simulate("skull-king", **SMALL | change, out=tmp_path, resume=True)
    assert (tmp_path / "run.json").read_bytes() == before


def test_another_version_is_refused(tmp_path, stop_early, monkeypatch):
    stop_early(tmp_path, **SMALL)
    monkeypatch.setattr("skullking_tichu.core.version.__version__", "0.0.1")
    with pytest.raises(SktError, match="another version"):
        simulate("skull-king", out=tmp_path, resume=True)


def test_an_unfinished_run_is_neither_loaded_nor_replaced(tmp_path, stop_early):
    stop_early(tmp_path, **SMALL)
    with pytest.raises(SktError, match="stopped after"):
        load_run(tmp_path)
    with pytest.raises(SktError, match="--resume"):
        simulate("skull-king", **SMALL, out=tmp_path)


def test_a_resumed_run_keeps_the_seed_that_it_drew_and_its_precision(tmp_path, stop_early):
    stop_early(tmp_path, round=3, precision=0.01, jobs=1)
    resumed = simulate("skull-king", round=3, precision=0.01, out=tmp_path, resume=True)
    assert resumed == simulate("skull-king", round=3, precision=0.01, seed=resumed.plan.seed)


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_rows_are_those_played_even_after_a_stop(tmp_path, stop_early, format):
    stop_early(tmp_path, **SMALL, rows=format)
    unsettled = tmp_path / ("rows.csv" if format == "csv" else "rows.parquet/part-00000999.parquet")
    with unsettled.open("a") as file:
        file.write("7,10,0,half a li")
    run = simulate("skull-king", out=tmp_path, resume=True)
    frame = getattr(pd, f"read_{format}")(tmp_path / f"rows.{format}")
    assert list(frame.columns[:3]) == ["game", "round", "seat"]
    assert frame.iloc[:, :22].to_numpy().tolist() == engine_for("skull-king").play(run.plan, 0, 400).tolist()


def test_lost_rows_are_not_papered_over(tmp_path, stop_early):
    stop_early(tmp_path, **SMALL, rows="csv")
    (tmp_path / "rows.csv").write_text("game")
    with pytest.raises(SktError, match="are missing"):
        simulate("skull-king", out=tmp_path, resume=True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "Upgrade"),
        ({"tally": None}, "damaged"),
        ({"settings": []}, "damaged"),
        ({"target": 1}, "damaged"),
    ],
)
def test_a_newer_or_damaged_run_is_refused(tmp_path, change, cause):
    simulate("skull-king", rounds=5, out=tmp_path)
    stored = tmp_path / "run.json"
    stored.write_text(json.dumps(json.loads(stored.read_text()) | change))
    with pytest.raises(SktError, match=cause):
        load_run(tmp_path)
