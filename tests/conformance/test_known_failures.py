"""Known failures hold under any seed, and hide no other bug."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from skullking_tichu.conformance import session, suite
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.known import KnownCause, KnownFailures, read_known, write_known
from skullking_tichu.games import all_games
from tests.conformance.engines import program
from tests.conformance.programs import InProcess, declaring, reference

KNOWN = ("--known-failures", "known.yaml")
WRITE = "--write-known-failures"
QUESTIONS = {"trick": ["winner", "bonus"], "legal": ["legal"]}
BUGS = ("black-is-always-allowed", "last-pirate-wins", "black-fourteen-pays-ten")
STORED = Path(__file__).parents[1] / "release" / "stored"


@pytest.fixture
def conform(skt, monkeypatch):
    """Run the command on a program in this process."""

    def run(engine, *flags, game="skull-king", count=60):
        monkeypatch.setattr(session, "Process", lambda _: InProcess(engine))
        return skt("conform", game, *KNOWN, "--count", count, *flags, "--", sys.executable)

    return run


def engine(*bugs):
    return program("skull-king", *bugs, answers=QUESTIONS)


def text():
    return Path("known.yaml").read_text()


def test_each_cause_is_one_entry_that_holds_under_other_seeds_and_a_new_bug_fails(conform):
    assert conform(engine(*BUGS), WRITE).exit_code == 0
    clauses = {line.split()[-1] for line in text().splitlines() if "clause:" in line}
    assert clauses == {"sk.follow.suit", "sk.trick.first-pirate", "sk.bonus.fourteen"}
    assert [conform(engine(*BUGS), "--seed", seed, count=200).exit_code for seed in (1, 2)] == [0, 0]
    found = json.loads(conform(engine(*BUGS, "last-mermaid-wins"), "--json").stdout)
    assert [group["clause"] for group in found["groups"]] == ["sk.trick.first-mermaid"]


def test_a_mended_cause_is_one_line_and_rewriting_keeps_the_reasons(conform):
    conform(engine(*BUGS), WRITE)
    Path("known.yaml").write_text(text().replace('reason: ""', "reason: 나중에, see 12"))
    result = conform(engine(*BUGS[1:]))
    (line,) = [line for line in result.stdout.splitlines() if "sk.follow.suit" in line]
    assert (result.exit_code, line.startswith("known.yaml:"), "is mended" in line) == (1, True, True)
    assert conform(engine(*BUGS[1:]), WRITE).exit_code == 0
    assert (text().count("나중에, see 12"), "sk.follow.suit" in text()) == (2, False)


def test_a_second_bug_under_a_known_clause_fails(conform):
    conform(engine("black-fourteen-pays-ten"), WRITE)
    result = conform(engine("black-fourteen-pays-ten", "purple-fourteen-is-unpaid"))
    assert (result.exit_code, "passed when the known failures were written" in result.stdout) == (1, True)


def test_another_wrong_answer_or_a_crash_is_not_excused(conform):
    def paying(points):
        def answer(request):
            is_king = request["input"]["cards"] == ["pirate", "skull-king"]
            return ({"answer": {"bonus": points}} if points else {"error": "crash"}) if is_king else reference(request)

        return declaring(answer, answers={"trick": ["bonus"]})

    conform(paying(20), WRITE)
    assert [conform(paying(points), count=0).exit_code for points in (20, None)] == [0, 1]
    assert "Its example got 20, and now gets 10" in conform(paying(10), count=0).stdout


def test_the_file_holds_when_a_release_has_other_cases(conform, monkeypatch):
    bundled_cases = suite.bundled_cases
    monkeypatch.setattr(suite, "bundled_cases", lambda game: bundled_cases(game)[::2])
    conform(engine(*BUGS), WRITE)
    monkeypatch.setattr(suite, "bundled_cases", bundled_cases)
    result = conform(engine(*BUGS), "--seed", 3)
    assert (result.exit_code, "another release" in result.stderr) == (0, True)
    assert conform(engine(*BUGS, "last-mermaid-wins")).exit_code == 1


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_an_example_of_any_request_is_sent_again_just_as_it_was(game):
    capabilities = replace(Capabilities.complete(game), declared_habits=frozenset(["auto-end"]))
    probes = list(generate(capabilities, 0, 60, brief=True))
    write_known(Path("known.yaml"), game, KnownFailures([KnownCause(probe, "turn", 0, 1) for probe in probes]))
    read_back = [cause.example for cause in read_known(Path("known.yaml"), game).causes]
    assert {probe.ask for probe in probes} == capabilities.answers.keys()
    assert [json.dumps(each.request()) for each in read_back] == [json.dumps(each.request()) for each in probes]


def test_errors_are_known_by_their_words(conform):
    def crashing(*cards):
        def answer(request):
            held = [card for card in cards if card in request["input"]["cards"]]
            return {"error": "KeyError at 7" if "kraken" in held else "IndexError"} if held else reference(request)

        return declaring(answer, answers={"trick": ["winner"]})

    conform(crashing("kraken"), WRITE)
    assert [conform(crashing(*cards), "--seed", 1).exit_code for cards in (["kraken"], ["kraken", "whale"])] == [0, 1]


def test_a_file_of_format_1_still_excuses_and_is_rewritten_by_cause(conform):
    faulty = engine("last-pirate-wins")
    Path("known.yaml").write_text("format: 1\ngame: skull-king\nknown: {}\n")
    cases = json.loads(conform(faulty, "--json", count=0).stdout)["cases"]
    listed = "".join(f"\n  {case['id']}: failed" for case in cases if case["status"] == "failed")
    Path("known.yaml").write_text(
        f"format: 1\ngame: skull-king\nknown:{listed}\n  generated-trick-0123456789: failed\n"
    )
    assert [conform(each).exit_code for each in (faulty, engine())] == [0, 1]
    assert conform(faulty, WRITE, "--source", "generated").exit_code == 2
    assert (conform(faulty, WRITE).exit_code, "clause: sk.trick.first-pirate" in text()) == (0, True)


def test_the_stored_file_of_format_2_still_excuses_its_causes(conform):
    Path("known.yaml").write_bytes((STORED / "known-failures-2.yaml").read_bytes())
    result = conform(program("skull-king", *BUGS, "seat-zero-always-opens"))
    assert (result.exit_code, result.stdout.count("Known: ")) == (0, 4)


ENTRY = "format: 2\ngame: tichu\ncauses:\n  - example: {ask: combo, input: {cards: [G5], players: 4}}\n"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("format: 3\nfuture: true", "known.yaml:1"),
        ("format: 1\ngame: skull-king\nknown: {}", "for Skull King"),
        ("format: 1\ngame: tichu\nknown:\n  junk: broken", "known.yaml:4"),
        ("format: 1\ngame: tichu\nknown: [junk]", "CASE-ID: failed"),
        ("format: 1\ngame: tichu\ncases: []", "Unknown key 'cases'"),
        (ENTRY + "    clause: tichu.wish.dgo", "Did you mean 'tichu.wish.dog'"),
        (ENTRY.replace("G5", "Z5"), "known.yaml:4"),
        (ENTRY + "baseline: [1]", "known.yaml:5"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_kept(conform, content, words):
    Path("known.yaml").write_text(content)
    result = conform(reference, WRITE, game="tichu")
    assert (result.exit_code, words in result.stderr, text()) == (2, True, content)
