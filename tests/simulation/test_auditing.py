from itertools import pairwise

import pytest

from skullking_tichu.engines.engine import DisagreementError
from skullking_tichu.engines.rows import differences
from skullking_tichu.kernel.rows import SkullKingColumn
from skullking_tichu.simulation import AuditError, auditing, simulate
from skullking_tichu.simulation.jobs import engine_for
from skullking_tichu.simulation.settings import make_plan


@pytest.fixture
def engine(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return type(engine_for("skull-king"))


def miscounted(rows):
    rows = rows.copy()
    rows[rows[:, SkullKingColumn.GAME] == 10, SkullKingColumn.POSITION] ^= 1
    return rows


def test_the_sample_does_not_depend_on_how_a_run_is_cut():
    plan, cuts = make_plan("skull-king", policy=["heuristic"], round=10), [0, 1, 7, 39_999, 40_000, 40_001, 1_000_001]
    pieces = [index for first, end in pairwise(cuts) for index in auditing.sample(plan, first, end)]
    assert pieces == auditing.sample(plan, 0, cuts[-1])
    assert len(pieces) == len(set(pieces))
    assert pieces[0] == 0


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_a_long_run_is_audited_throughout_and_slower_players_more_often(game):
    policies = (["random"], ["heuristic", "random"] * 2, ["heuristic"], ["learned"])
    late = [len(auditing.sample(make_plan(game, policy=policy), 10**6, 2 * 10**6)) for policy in policies]
    assert 7 <= late[0] < late[1] < late[2] < late[3]
    assert late[2] >= 25


def test_tallied_rows_that_differ_from_the_trace_stop_the_run(engine, monkeypatch, skt, tmp_path):
    play = engine.play
    monkeypatch.setattr(engine, "play", lambda *arguments: miscounted(play(*arguments)))
    result = skt("skull-king", "simulate", "--rounds", 50, "--seed", 1)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "game 10 of seed 1" in result.stderr and "position" in result.stderr
    assert skt("replay", tmp_path / "disagreement-game-10.yaml").exit_code == 0


@pytest.mark.parametrize("column", [column for column in SkullKingColumn if column.name != "GAME"])
def test_a_column_that_differs_from_the_specification_is_named(column):
    audit = engine_for("skull-king").audit(make_plan("skull-king", round=3), 0)
    *_, (_, _, last) = audit.transcript.replay()
    assert differences("skull-king", last.state, audit.rows) == ""
    audit.rows[2, column] += 1
    assert differences("skull-king", last.state, audit.rows).startswith(f"seat 2's {column.name.split('_')[0].lower()}")


def test_a_disputed_move_stops_the_run_and_saves_the_game_with_it(engine, monkeypatch, tmp_path):
    audit = engine.audit

    def dispute(*arguments):
        raise DisagreementError("The legal sets differ.", audit(*arguments).transcript)

    monkeypatch.setattr(engine, "audit", dispute)
    with pytest.raises(AuditError, match="legal sets differ") as stop:
        simulate("skull-king", rounds=50, out=tmp_path / "run")
    assert stop.value.saved == tmp_path / "run" / "disagreement-game-0.yaml"
    assert stop.value.saved.is_file()
