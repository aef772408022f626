"""`skt conform` and `skt export` as their users run them."""

import json
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from skullking_tichu.games import GAME_NAMES
from tests.conformance.programs import SERVE, reference, script

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
CASES = """format: 1
game: tichu
cases:
  - {id: pair, source: guide FAQ 1, combo: 5 5, expect: {valid: true}}
  - {id: junk, source: rulebook, combo: 5 9, expect: {valid: false}}
"""
SAYS_YES = script('for request in requests(): send(request, answer={"valid": True})')
SAYS_NO = script('for request in requests(): send(request, answer={"valid": False})')


@pytest.fixture
def conform(skt):
    Path("cases.yaml").write_text(CASES)
    return lambda program, *flags: skt("conform", "tichu", "--scenarios", "cases.yaml", *flags, "--", *program)


def verdicts(result):
    return {case["id"]: case["status"] for case in json.loads(result.stdout)["cases"]}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_reference_passes_everything(skt, game):
    result = skt("conform", game, "--count", 60, "--json", "--", *SERVE)
    assert (result.exit_code, set(verdicts(result).values())) == (0, {"passed"})
    assert len(verdicts(result)) > 200
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize(("name", "runner"), [("my adapter.py", sys.executable), ("adapter.mjs", shutil.which("node"))])
def test_a_skeleton_passes_as_it_stands_and_replaces_nothing(skt, game, name, runner):
    assert skt("conform", game, "--skeleton", name).exit_code == 0
    assert skt("conform", game, "--skeleton", name).exit_code == 2
    if runner is None:
        pytest.skip("node is not installed")
    result = skt("conform", game, "--count", 100, "--json", "--", runner, name)
    assert (result.exit_code, json.loads(result.stdout)["passed"] >= 100) == (0, True)


def test_the_suggested_flags_pass_and_the_counts_agree(skt):
    source = (
        (EXAMPLES / "adapter.py")
        .read_text()
        .replace(
            "-10 * (abs(bid - won) if bid else round_number)", "bonus - 10 * (abs(bid - won) if bid else round_number)"
        )
    )
    Path("adapter.py").write_text(source)
    program = ("--count", 100, "--", sys.executable, "adapter.py")
    found = json.loads(skt("conform", "skull-king", "--json", *program).stdout)
    assert (found["closest"]["preset"], found["closest"]["options"]) == ("guide", {"bonus-on-miss": "true"})
    assert [len(group["cases"]) for group in found["groups"]] == [found["failed"]] == [found["closest"]["explained"]]
    assert skt("conform", "skull-king", "--set", "bonus-on-miss=true", *program).exit_code == 0


@pytest.mark.parametrize("path", [".", ""])
def test_a_path_that_is_no_file_is_unusable_input(skt, conform, path):
    results = [conform(SAYS_YES, flag, path) for flag in ("--junit", "--save", "--known-failures")]
    results += [skt("export", "tichu", "--out", path), skt("conform", "tichu", "--skeleton", path)]
    assert [(result.exit_code, bool(result.stderr)) for result in results] == [(2, True)] * 5


def test_no_words_of_a_program_or_a_file_become_a_workflow_command(conform):
    Path("cases.yaml").write_text(CASES.replace("id: pair", 'id: "::error::x"'))
    result = conform(script('for request in requests(): send(request, error="a\\n::error::y ##[error]z")'), "-v")
    lines = [line.strip() for line in result.output.splitlines()]
    assert any("error::y" in line for line in lines)
    assert not any(line.startswith("::") or "##[" in line for line in lines)


def test_the_python_example_passes(skt):
    result = skt("conform", "skull-king", "--json", "--", sys.executable, EXAMPLES / "adapter.py")
    assert (result.exit_code, json.loads(result.stdout)["passed"] > 1000) == (0, True)


@pytest.mark.skipif(not shutil.which("node"), reason="node is not installed")
@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_javascript_example_passes(skt, game):
    result = skt("conform", game, "--count", 200, "--json", "--", "node", EXAMPLES / "adapter.js")
    assert (result.exit_code, json.loads(result.stdout)["passed"] > 250) == (0, True)


def test_a_failure_is_told_in_text_junit_and_annotations(conform):
    result = conform(SAYS_YES, "--junit", "out.xml", "--github")
    assert result.exit_code == 1
    assert "FAILED tichu.combo.only-these: 1 case" in result.stdout
    assert "::error file=cases.yaml,line=5,title=FAILED tichu.combo.only-these%3A 1 case::" in result.stdout
    suite = ElementTree.parse("out.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "실패 tichu.combo.only-these: 사례 1개\n'valid' 값이 틀렸습니다" in conform(SAYS_YES, "--lang", "ko").stdout


def test_ci_gets_one_annotation_for_a_cause_a_summary_and_no_install_path(skt):
    flags = ("--count", 20, "--github", "--junit", "out.xml", "--summary", "summary.md")
    result = skt("conform", "tichu", *flags, "--", *script('for request in requests(): send(request, error="```<b>")'))
    summary, junit = Path("summary.md").read_text(), Path("out.xml").read_text()
    assert (result.exit_code, result.stdout.count("::error"), summary.count("### ERROR")) == (1, 1, 1)
    assert "````text\nThe program reports an error: ```<b>" in summary
    assert 'classname="scenarios/tichu/' in junit
    assert str(EXAMPLES.parents[1]) not in junit + summary + result.stdout
    assert "'legal' is not declared in 'answers'. These would test " in result.stdout


def test_the_banner_of_npm_gets_a_hint(conform):
    result = conform(script('print("\\n> engine@1.0.0 adapter\\n> node adapter.js\\n", flush=True); input()'))
    assert (result.exit_code, "npm run --silent" in result.stdout) == (1, True)


def test_an_export_for_one_rule_set_has_only_its_rules_and_cards(skt):
    cases = json.loads(skt("export", "skull-king", "--set", "mermaid-bonus=50", "--count", 30).stdout)["cases"]
    (rules,) = {json.dumps(case["request"]["rules"]) for case in cases}
    assert (json.loads(rules)["mermaid-bonus"], len(cases) > 100) == (50, True)
    assert not any("kraken" in json.dumps(case["request"]["input"]) for case in cases)
    assert skt("export", "--rules", "2021").exit_code == 2


@pytest.mark.parametrize("flags", [("--id", "p*"), ("--source", "FAQ 1"), ("--clause", "tichu.combo.pair")])
def test_filters_choose_the_cases(conform, flags):
    assert verdicts(conform(SAYS_YES, "--json", *flags)) == {"pair": "passed"}


def test_checking_nothing_is_unusable_input(conform):
    assert conform(SAYS_YES, "--id", "nothing").exit_code == 2


def test_saving_replaces_its_own_file_and_no_other(conform):
    assert conform(SAYS_YES, "--save", "cases.yaml").exit_code == 2
    assert Path("cases.yaml").read_text() == CASES
    conform(SAYS_YES, "--save", "found.yaml")
    conform(SAYS_NO, "--save", "found.yaml")
    assert "valid: true" in Path("found.yaml").read_text()


def test_a_users_case_that_our_own_rules_contradict_is_unusable_and_hides_no_other(conform):
    Path("cases.yaml").write_text(CASES.replace("valid: false", "valid: true"))
    result = conform(SAYS_YES, "--json")
    assert (result.exit_code, verdicts(result)) == (2, {"pair": "passed"})
    assert "cases.yaml:5" in result.stderr


def test_the_export_holds_requests_with_their_replies(skt):
    assert skt("export", "--out", "suite.json", "--count", 5).exit_code == 0
    suite = json.loads(Path("suite.json").read_text())
    cases = suite["cases"]
    assert (suite["format"], suite["protocol"]) == (1, 1)
    assert len({(case["request"]["game"], case["id"]) for case in cases}) == len(cases) > 200
    for case in cases[::10]:
        assert case["reply"].items() <= reference(case["request"]).items()
    three_characters = {"cards": ["pirate", "skull-king", "mermaid"]}
    by_the_guide = [case for case in cases if case["request"]["rules"].get("mermaid-bonus") == 40]
    reply = next(case["reply"] for case in by_the_guide if case["request"]["input"] == three_characters)
    assert reply == {"answer": {"winner": 2, "next_leader": 2, "bonus": 40, "alliances": []}}
