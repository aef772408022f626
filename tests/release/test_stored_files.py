"""Files that a release stored open whole in every later one. The samples are never rewritten."""

import json
import sys
from pathlib import Path

import pandas as pd
import pytest

from skullking_tichu.games import game_named
from skullking_tichu.scenarios import load_game
from skullking_tichu.simulation import load_run

STORED = Path(__file__).with_name("stored")
SERVE = ("--", sys.executable, "-m", "skullking_tichu", "serve")


def stored_json(name):
    return json.loads((STORED / name).read_text(encoding="utf-8"))


def holds(now, then):
    """Objects may have gained keys since."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    ("name", "cases"), [("scenarios.yaml", 4), ("skull-king-game.yaml", 1), ("tichu-game.yaml", 1)]
)
def test_scenarios_and_saved_games_pass(name, cases, skt):
    result = skt("check", STORED / name, "--json")
    assert (result.exit_code, json.loads(result.stdout)["passed"]) == (0, cases)


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_a_saved_game_plays_to_its_end(game):
    *_, (_before, _entry, last) = load_game(STORED / f"{game}-game.yaml").replay()
    assert game_named(game).is_over(last.state)


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_a_run_keeps_every_sum_and_is_drawn(game, skt, tmp_path):
    run, tables = load_run(STORED / f"{game}-run"), stored_json(f"{game}-run/run.json")["tally"]["tables"]
    assert (run.games, run.plan.seed) == (20, 1)
    assert tables
    assert {name: run.tally.to_json()["tables"][name] for name in tables} == tables
    assert skt("report", STORED / f"{game}-run", "--out", tmp_path).exit_code == 0


@pytest.mark.parametrize(
    ("folder", "read"),
    [
        ("skull-king-rows", lambda folder: pd.read_csv(folder / "rows.csv", keep_default_na=False)),
        ("tichu-rows", lambda folder: pd.read_parquet(folder / "rows.parquet")),
    ],
)
def test_a_runs_rows_keep_every_column_and_value(folder, read):
    then, now = read(STORED / folder), load_run(STORED / folder).rows()
    assert (len(then), "hand" in then) == (20, True)
    pd.testing.assert_frame_equal(now[then.columns], then, check_dtype=False)


@pytest.mark.parametrize("table", ["moves", "choices"])
def test_a_runs_moves_and_choices_keep_every_column_and_value(table):
    now = load_run(STORED / "skull-king-choices").rows(table).drop(columns="won_game")
    then = pd.read_csv(STORED / "skull-king-choices" / f"{table}.csv", keep_default_na=False).drop(columns="won_game")
    assert len(then) > 10
    pd.testing.assert_frame_equal(now[then.columns], then, check_dtype=False)


def test_known_failures_are_read(skt):
    listed = ("--known-failures", STORED / "known-failures.yaml", "--scenarios", STORED / "scenarios.yaml")
    result = skt("conform", "skull-king", *listed, "--json", *SERVE)
    # Our own side passes the listed case, and an unexpected pass fails.
    assert [case["id"] for case in json.loads(result.stdout)["cases"] if case["status"] == "failed"] == ["mermaid"]


def test_exported_requests_still_get_their_replies(skt):
    cases = stored_json("export.json")["cases"]
    served = skt("serve", input="".join(json.dumps(case["request"]) + "\n" for case in cases))
    assert len(cases) > 5
    for line, case in zip(served.stdout.splitlines(), cases, strict=True):
        assert holds(json.loads(line), case["reply"]), case["id"]


def test_a_grand_seigneur_game_keeps_the_turn_order_that_it_was_played_in(skt, tmp_path):
    path = STORED / "seigneur-game.yaml"
    result = skt("check", path)
    assert (result.exit_code, "seigneur-order=by-rank" in result.stderr) == (0, True)
    played = load_game(path)
    assert (played.rules.seigneur_order, len(list(played.replay()))) == ("by-rank", len(played.entries))
    told = path.read_text(encoding="utf-8").replace("preset: guide", "seigneur-order: against-rank")
    (tmp_path / "told.yaml").write_text(told, encoding="utf-8")
    assert skt("check", tmp_path / "told.yaml").exit_code == 1
