import json
import shlex
import subprocess
import sys

import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.rows import rows_of
from skullking_tichu.scenarios import load_game
from skullking_tichu.simulation import load_run, simulate
from skullking_tichu.simulation.jobs import engine_for
from skullking_tichu.simulation.settings import make_plan
from skullking_tichu.stats.tallies import headline, tally

TICHU_STATS = {
    "grand_called",
    "grand_made",
    "tichu_called",
    "tichu_made",
    "double_victory",
    "bombs_per_round",
    "bomb_dealt",
}


@pytest.mark.parametrize(("game", "length"), [("skull-king", {"games": 1500}), ("tichu", {"rounds": 3000})])
def test_a_run_is_the_tally_of_its_games_whatever_the_jobs(game, length):
    one, three = (simulate(game, **length, policy="heuristic", seed=5, jobs=jobs) for jobs in (1, 3))
    assert one == three
    assert one.audited > 0
    rows = engine_for(game).play(one.plan, 0, one.games)
    assert one.tally == tally(game, rows, whole_games="games" in length)
    assert one.tally != simulate(game, **length, policy="heuristic", seed=6).tally


def test_json_has_the_promised_keys_and_a_command_that_reproduces_it(skt):
    flags = ["--games", 40, "--policy", "random,heuristic,random", "--rules", "advanced", "--set", "schedule=3,1,4"]
    result = skt("skull-king", "simulate", *flags, "--json")
    answer = json.loads(result.stdout)
    assert (answer["rounds"], answer["players"]) == (120, 3)
    assert answer["stats"]["bid_success"]["n"] == 360
    assert sum(share["value"] for share in answer["stats"]["win_share"]) == pytest.approx(1)
    assert "40/40" in result.stderr
    assert json.loads(skt(*shlex.split(answer["command"])[1:], "--json").stdout) == answer


def test_tichu_without_calls(skt):
    stats = json.loads(skt("tichu", "simulate", "--rounds", 300, "--no-calls", "--json").stdout)["stats"]
    assert stats.keys() >= TICHU_STATS
    assert stats["grand_called"]["value"] == stats["tichu_called"]["value"] == 0


@pytest.mark.parametrize(("rules", "round"), [("guide", 10), ({"schedule": "5,6,7"}, 3)])
def test_single_rounds_are_the_tenth_or_the_last(rules, round):
    assert simulate("skull-king", rounds=1, rules=rules).plan.single_round == round


def test_text_names_the_seed_in_either_language(skt):
    assert "seed 12" in skt("skull-king", "simulate", "--games", 1, "--seed", 12).stdout
    assert "시드 12" in skt("skull-king", "simulate", "--games", 1, "--seed", 12, "--lang", "ko").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("skull-king", "Say how much"),
        ("skull-king --games 0", "games: Expected a number from 1"),
        ("skull-king --rounds -3", "rounds: Expected a number from 1"),
        ("skull-king --games 1 --rounds 1", "not both"),
        ("skull-king --games 1 --round 3", "--round goes with --rounds"),
        ("skull-king --rounds 1 --round 11", "round:"),
        ("skull-king --games 1 --players 9", "players:"),
        ("skull-king --games 1 --players 7 --rules 2013", "players:"),
        ("skull-king --games 1 --players 4 --policy random,random", "2 names for 4 players"),
        ("skull-king --games 1 --policy heuristik", "Did you mean 'heuristic'?"),
        ("skull-king --games 1 --seed -1", "seed:"),
        ("skull-king --games 1 --jobs 0", "jobs:"),
        ("skull-king --games 1 --budget 0", "budget:"),
        ("skull-king --games 1 --no-calls", "Only Tichu"),
        ("skull-king --precision 0", "half-width"),
        ("skull-king --precision nan", "half-width"),
        ("skull-king --games 1 --resume", "give --out"),
        ("skull-king --games 1 --rows csv", "give --out"),
        ("skull-king --games 5 --save-game 5", "from 0 to 4"),
        ("tichu --games 1 --players 2", "players:"),
        ("tichu --rounds 1 --round 2", "always the first"),
        ("tichu --games 1 --players 6 --policy search", "needs the compiled kernel"),
    ],
)
def test_bad_flags(skt, flags, cause):
    game, *words = flags.split()
    result = skt(game, "simulate", *words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_precision_stops_at_the_same_game_for_any_jobs():
    one, two = (simulate("skull-king", round=4, precision=0.004, seed=3, jobs=jobs) for jobs in (1, 2))
    assert one == two
    estimate = headline(one.tally)
    assert 0.003 < (estimate.high - estimate.low) / 2 <= 0.004
    assert one.tally == simulate("skull-king", rounds=one.games, round=4, seed=3).tally


def test_a_count_caps_a_precision_and_says_so(skt):
    result = skt("skull-king", "simulate", "--rounds", 500, "--precision", 0.0001, "--json")
    assert json.loads(result.stdout)["rounds"] == 500
    assert "before the precision" in result.stderr


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_any_game_of_a_finished_run_can_be_saved_and_replayed(skt, tmp_path, game):
    run = simulate(game, games=30, seed=2, out=tmp_path)
    assert skt(game, "simulate", "--out", tmp_path, "--save-game", 17).exit_code == 0
    saved = tmp_path / "game-17.yaml"
    assert (rows_of(load_game(saved), 17) == engine_for(game).play(run.plan, 17, 1)).all()
    assert skt("check", saved).exit_code == skt("replay", saved).exit_code == 0
    with pytest.raises(SktError, match="from 0 to 29"):
        run.transcript(30)


def test_out_writes_the_run_its_tables_and_its_report(skt, tmp_path):
    answer = json.loads(skt("skull-king", "simulate", "--games", 20, "--out", tmp_path, "--json").stdout)
    assert load_run(tmp_path).stats == answer["stats"]
    assert answer["command"] in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert list(tmp_path.glob("tables/*.csv"))


def test_a_run_without_a_report_loads_neither_pandas_nor_matplotlib():
    program = (
        "import sys; from skullking_tichu.cli.main import skt;"
        "skt(['skull-king', 'simulate', '--games', '3'], standalone_mode=False);"
        "sys.exit(' '.join({'pandas', 'matplotlib'} & set(sys.modules)) or None)"
    )
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_first_compile_is_announced(skt, monkeypatch):
    monkeypatch.setattr(type(engine_for("skull-king")), "is_compiled", lambda self, plan: False)
    assert "Compiling" in skt("skull-king", "simulate", "--games", 1).stderr


@pytest.mark.parametrize(
    ("game", "table", "player"),
    [
        ("skull-king", {"players": 7}, "learned"),
        ("skull-king", {"rules": {"schedule": "5,11"}}, "heuristic"),
        ("tichu", {}, "learned"),
        ("tichu", {"players": 3}, "heuristic"),
        ("tichu", {"rules": {"double-victory": 1000}}, "heuristic"),
    ],
)
def test_the_default_player_is_learned_wherever_it_can_play(game, table, player):
    assert set(make_plan(game, **table).policies) == {player}
