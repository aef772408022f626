import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

HEAD = "format: 1\ngame: skull-king\ncases:\n"
GOOD = "  - {id: good, source: guide FAQ 14, trick: pirate skull-king mermaid, expect: {winner: 2}}\n"
WRONG = "  - {id: wrong, source: guide FAQ 1, trick: B1 mermaid, expect: {winner: 0}}\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    (tmp_path / "good.yaml").write_text(HEAD + GOOD)
    (tmp_path / "mixed.yaml").write_text(HEAD + GOOD + WRONG)
    (tmp_path / "binary.yaml").write_bytes(bytes(range(256)))


def test_the_bundled_suite_passes(skt):
    result = skt("check", "--json")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["failed"]) == (0, 0)
    assert summary["passed"] == len(summary["cases"]) > 200


def test_a_failure_shows_place_position_values_and_clause(skt):
    result = skt("check", "mixed.yaml")
    assert result.exit_code == 1
    for part in ("mixed.yaml:5:", "B1 mermaid", "expected: 0", "actual:   1", "clause:   [sk.", "1 passed, 1 failed"):
        assert part in result.stdout


def test_bad_files_do_not_hide_the_others(skt):
    result = skt("check", "binary.yaml", "missing.yaml", "mixed.yaml", "--json")
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["passed"], summary["failed"]) == (2, 1, 1)
    assert [error["file"] for error in summary["errors"]] == ["binary.yaml", "missing.yaml"]
    assert "missing.yaml: No such file" in result.stderr


def test_checking_nothing_is_unusable_input(skt, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "empty/notes.txt").write_text("not a game")
    assert skt("check", "empty").exit_code == 2
    assert skt("check", "good.yaml", "--id", "absent").exit_code == 2
    assert "Did you mean" in skt("check", "good.yaml", "--clause", "sk.trick.mermaid-beats-kin").stderr


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        (["--id", "w*"], ["wrong"]),
        (["--id", "good", "--id", "wrong"], ["good", "wrong"]),
        (["--source", "faq 1"], ["wrong"]),
        (["--clause", "sk.trick.mermaid-beats-king"], ["good"]),
        (["--clause", "sk.trick", "--source", "FAQ 14"], ["good"]),
    ],
)
def test_filters(skt, flags, ids):
    assert [case["id"] for case in json.loads(skt("check", "mixed.yaml", "--json", *flags).stdout)["cases"]] == ids


def test_junit_counts_failures_and_unusable_files(skt):
    skt("check", "mixed.yaml", "binary.yaml", "--junit", "out/junit.xml")
    suite = ElementTree.parse("out/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "expected: 0" in suite.find("testcase[@name='wrong'][@line='5']/failure").text


def test_junit_never_overwrites_a_scenario(skt, tmp_path):
    assert skt("check", "--junit", "good.yaml").exit_code == 2
    assert (tmp_path / "good.yaml").read_text() == HEAD + GOOD


def test_users_text_stays_text(skt, tmp_path):
    (tmp_path / "odd.yaml").write_text(HEAD + WRONG.replace("id: wrong", r'id: "[b]<i>\e[2J\n::stop-commands::x,%"'))
    result = skt("check", "odd.yaml", "--github", "--junit", "junit.xml")
    assert "\x1b" not in result.stdout
    (annotation,) = [line for line in result.stdout.splitlines() if line.startswith("::")]
    assert annotation.startswith(
        r"::error file=odd.yaml,line=4,title=[b]<i>\x1b[2J%0A%3A%3Astop-commands%3A%3Ax%2C%25::"
    )
    assert ElementTree.parse("junit.xml").find(".//testcase").get("name").startswith("[b]<i>")


def test_many_files_give_the_same_results_in_parallel(skt, tmp_path):
    for number in range(24):
        (tmp_path / f"{number:02}.yaml").write_text(HEAD + (WRONG if number % 5 else GOOD))
    alone, shared = (skt("check", ".", "--json", "--jobs", jobs) for jobs in (1, 2))
    assert alone.stdout == shared.stdout
    assert json.loads(shared.stdout)["failed"] == 20
    assert "27/27" in shared.stderr


def run_pytest(*flags):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_pytest_collects_scenarios_only_when_asked(tmp_path):
    assert run_pytest().returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    assert "1 passed" in run_pytest("--skt-scenarios=good.yaml").stdout
    (tmp_path / "pytest.ini").write_text("[pytest]\nskt_scenarios = *.yaml\n")
    output = run_pytest().stdout
    assert "2 failed, 2 passed" in output
    assert "mixed.yaml::wrong" in output
    assert "not a text file" in output


def test_pytest_runs_named_scenarios_outside_testpaths_and_refuses_a_misspelt_path(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_own.py").write_text("def test_own(): assert 1")
    (tmp_path / "pytest.ini").write_text("[pytest]\ntestpaths = tests\nskt_scenarios = good.yaml g*.yaml\n")
    assert "2 passed" in run_pytest().stdout
    assert "1 passed" in run_pytest("tests").stdout
    assert "2 passed" in run_pytest("tests", "--skt-scenarios=good.yaml").stdout
    misspelt = run_pytest("--skt-scenarios=goood.yaml")
    assert (misspelt.returncode, "goood.yaml" in misspelt.stderr) == (pytest.ExitCode.USAGE_ERROR, True)


@pytest.mark.slow
def test_the_tables_of_a_run_are_not_taken_for_score_sheets(skt):
    skt("skull-king", "simulate", "--games", 2, "--out", "run", "--rows", "csv", "--save-game", 1)
    assert skt("check", "run").stdout == "1 passed, 0 failed\n"


def test_the_other_games_rules_name_the_files_game(skt, tmp_path):
    (tmp_path / "game.tch").write_text("---------------Gr.Tichukarten------------------\n")
    assert "This file is a game of tichu." in skt("check", "game.tch", "--rules", "advanced").stderr


def test_a_sheet_saved_as_text_is_a_sheet(skt, tmp_path):
    (tmp_path / "scores.txt").write_text("round,player,bid,won,score\n1,A,1,1,20\n1,B,0,0,10\n")
    assert skt("check", "scores.txt").stdout.startswith("1 passed, 0 failed\n")
