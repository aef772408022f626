"""A sound engine passes whatever its habits, and a planted bug is named. tools/measure_conformance.py plants all."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from skullking_tichu.conformance.comparison import compare_reply
from skullking_tichu.conformance.driver import SEVERAL
from skullking_tichu.conformance.output import add_on_notes, group_lines, saved_cases, unlike_examples
from skullking_tichu.conformance.protocol import Probe
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.saving import save_cases
from skullking_tichu.conformance.suite import SuiteCase, bundled_cases, read_suite_cases
from skullking_tichu.games import game_named
from tests.conformance.engines import BUGS, ENGINES, program
from tests.conformance.programs import declaring, reference, run, statuses

LEGAL = {"legal": ["can_pass", "plays"]}
ROUNDS = dict.fromkeys(("setup", "playthrough"), ["turn", "out", "scores"])  # noqa: RUF024
SCORES = {"playthrough": ["scores"]}


@cache
def suite(game):
    return bundled_cases(game_named(game))


def unsteered(game):
    """The suite as a user's own, which is quicker: steered rounds come only with the bundled one."""
    return [replace(each, is_bundled=False) for each in suite(game)]


def asking(game, ask):
    return SCORES if ask == "playthrough" else {ask: ENGINES[game].HELLO["answers"][ask]}


@pytest.mark.parametrize(
    ("game", "habit", "answers", "count"),
    [
        ("tichu", "highest", LEGAL, 60),
        ("tichu", "bare-phoenix", LEGAL, 60),
        ("tichu", "one-per-pattern", LEGAL, 60),
        ("tichu", "auto-collect", ROUNDS, 8),
        ("tichu", "auto-pass", ROUNDS, 8),
        ("tichu", "auto-end", ROUNDS, 8),
        ("skull-king", "in-turn", {"start": ["won"], "playthrough": ["scores"]}, 10),
        ("skull-king", "auto-end", {"setup": ["won", "scores"]}, 10),
    ],
)
def test_an_engine_with_a_habit_passes_only_if_it_says_so(game, habit, answers, count):
    engine = program(game, habits=[habit], answers=answers)
    assert statuses(run(game, engine, suite_cases=unsteered(game)[::8], count=count)) == {"passed", "unsupported"}
    silent = declaring(engine, answers=answers, validates=False)
    assert "failed" in statuses(run(game, silent, count=count))


@pytest.mark.parametrize(
    ("habit", "is_spared"),
    [
        ("no-calls", lambda request, action: action in ("grand", "no-grand", "tichu")),
        ("legal-only", lambda request, action: False in reference(request)["answer"]),
        ("whole-deck", lambda request, _: sum(map(len, request["input"]["hands"] + request["input"]["taken"])) < 56),
    ],
)
def test_a_habit_spares_an_engine_what_it_cannot_take(habit, is_spared):
    def spared(habits):
        requests = []
        engine = declaring(
            lambda asked: requests.append(asked) or reference(asked), answers={"setup": ["turn"]}, habits=habits
        )
        assert statuses(run("tichu", engine, count=8)) == {"passed"}
        return any(is_spared(request, step.get("action")) for request in requests for step in request["steps"][:20])

    assert (spared([]), spared([habit])) == (True, False)


@pytest.mark.parametrize(("out", "results"), [([1, 0], [True, {"over": True}]), ([0, 1], [True, {"over": False}])])
def test_a_dragon_trick_is_given_by_habit_only_where_the_choice_changes_no_score(out, results):
    given = {"hands": [[], [], ["dragon"], ["G2"]], "turn": 2, "out": out}
    steps = [{"seat": 2, "action": "play dragon"}, {"report": True}]
    request = {
        "game": "tichu",
        "ask": "setup",
        "input": given,
        "keys": ["over"],
        "steps": steps,
        "habits": ["auto-give"],
    }
    assert reference(request)["answer"] == results


@pytest.mark.parametrize("habit", ["checks-plays", "one-per-pattern", "bare-phoenix"])
@pytest.mark.parametrize("bug", ["four-cards-make-a-straight", "the-phoenix-cannot-top-an-ace"])
def test_a_habit_hides_no_bug(habit, bug):
    (group,) = run(
        "tichu", program("tichu", bug, habits=[habit], answers=LEGAL), suite_cases=suite("tichu"), count=60
    ).groups
    assert group.clause.id == BUGS["tichu"][bug]


@pytest.mark.parametrize(
    ("game", "bug", "ask", "count"),
    [
        ("skull-king", "pirate-lifts-the-suit", "legal", 200),
        ("skull-king", "black-fourteen-pays-ten", "trick", 100),
        ("skull-king", "a-miss-keeps-its-bonus", "score", 60),
        ("skull-king", "the-lead-moves-one-seat", "setup", 20),
        ("skull-king", "last-pirate-wins", "playthrough", 20),
        ("tichu", "any-pairs-make-a-run", "combo", 100),
        ("tichu", "a-wish-does-not-bind-the-leader", "legal", 100),
        ("tichu", "the-dog-goes-left-past-a-partner-who-is-out", "setup", 30),
        ("tichu", "bombs-wait-for-the-turn", "playthrough", 8),
    ],
)
def test_a_planted_bug_is_one_group_under_its_clause_and_is_saved(game, bug, ask, count):
    engine = program(game, bug, answers=asking(game, ask))
    results = run(game, engine, count=count)
    assert [group.clause.id for group in results.groups] == [BUGS[game][bug]]

    saved = saved_cases(results)
    save_cases(Path("saved.yaml"), game_named(game), saved)
    suite_cases, errors = read_suite_cases(game_named(game), [Path("saved.yaml")])  # which also checks each case
    assert (len(suite_cases), errors) == (len(saved), [])
    assert statuses(run(game, engine, suite_cases=suite_cases, count=0)) == {"failed"}


def test_a_playthrough_that_stops_does_not_vouch_for_any_rule_that_refuses_its_move():
    engine = program("skull-king", "the-krakens-player-leads", answers=SCORES, presets=["advanced"], players=[3])
    results = run("skull-king", engine, count=25)
    assert ([group.clause.id for group in results.groups], results.closest) == (["sk.kraken.destroys"], None)


@pytest.mark.parametrize(("game", "blank"), [("tichu", None), ("skull-king", [0, 0])])
def test_scores_that_are_still_to_come_may_be_null_or_zeros(game, blank):
    def giving(scores):
        def answer(request):
            results = reference({**request, "keys": ["over", "scores"]})["answer"]
            early = {"scores": scores}
            return {"answer": [each if isinstance(each, bool) or each["over"] else early for each in results]}

        return statuses(run(game, declaring(answer, answers={"setup": ["scores"]}, validates=False), count=6))

    assert (giving(blank), "failed" in giving([0, 5])) == ({"passed"}, True)


def test_in_a_playthrough_the_caller_of_tichu_moves_next():
    results = run("tichu", program("tichu", answers=SCORES), count=12)
    pairs = [pair for each in results.case_runs for pair in pairwise(each.suite_case.probes[0].steps[1:-1])]
    assert {call.seat == move.seat for call, move in pairs if call.words == "tichu"} == {True}


def test_a_refused_call_is_not_blamed_on_the_wish():
    results = run("tichu", program("tichu", "no-call-once-someone-is-out", answers=SCORES), count=40)
    suspects = {clause.id for each in results.failing for clause in each.finding.clauses}
    assert ("tichu.call.after-out" in suspects, [each for each in suspects if ".wish." in each]) == (True, [])


def test_a_fact_that_is_wrong_before_any_move_is_one_group_under_no_clause():
    def answer(request):
        return {"answer": [each if isinstance(each, bool) else {"turn": 9} for each in reference(request)["answer"]]}

    results = run("tichu", declaring(answer, answers={"setup": ["turn"]}, validates=False), count=12)
    assert [group.clause for group in results.groups] == [None]


def test_a_run_that_is_listed_as_a_bomb_need_not_be_listed_as_a_straight_too():
    def missing(*plays):
        given = {"hand": [*run_of_five, "R9"], "table": ["G2", "S3", "S4", "S5", "S6"], "wish": None, "players": 4}
        tichu, habits = game_named("tichu"), frozenset(["one-per-pattern"])
        probe = Probe(tichu, tichu.catalog.default, "legal", ("plays",), given, habits=habits)
        found = compare_reply(probe, outcome_of(probe), {"answer": {"plays": plays}})
        return found.missing if found else ()

    run_of_five = ["G5", "G6", "G7", "G8", "G9"]
    assert (missing(run_of_five), missing([*run_of_five[:4], "R9"])) == ((), ("play G5 G6 G7 G8 G9",))


def test_an_engine_that_hears_tichu_only_from_a_whole_hand_passes_and_is_still_tested_on_calls():
    def groups(*bugs):
        engine = program("tichu", *bugs, habits=["calls-need-fourteen-cards"], answers={"setup": ["turn"]})
        calls = [each for each in suite("tichu") if "tichu" in each.probes[0].cards]
        return [group.clause.id for group in run("tichu", engine, suite_cases=calls, count=25).groups]

    assert (groups(), groups("no-call-once-someone-is-out")) == ([], ["tichu.call.after-out"])


def test_steered_rounds_find_bugs_in_rare_endings_with_no_help_from_the_seed():
    bugs = ("the-last-dragon-trick-is-kept", "a-bombed-dragon-is-given-away", "a-two-cannot-top-a-led-phoenix")
    results = run("tichu", program("tichu", *bugs, answers=SCORES), suite_cases=suite("tichu")[:1], count=1)
    blamed = {group.clause.id for group in results.groups}
    assert blamed == {"tichu.round.ends", "tichu.dragon.bombed", "tichu.phoenix.single"}


def test_a_clause_that_is_only_a_condition_of_a_bug_is_not_blamed():
    engine = program("tichu", "a-wish-does-not-bind-the-leader", "the-phoenix-tops-the-dragon", answers=LEGAL)
    wish, phoenix = run("tichu", engine, suite_cases=suite("tichu"), count=150).groups
    assert (wish.clause.id, phoenix.clause.id) == ("tichu.wish.must-fulfil", "tichu.phoenix.under-dragon")


def test_where_the_evidence_picks_no_clause_the_group_says_so():
    def answer(request):
        return {"answer": {"plays": []}}

    tichu, given = game_named("tichu"), {"hand": ["G5"], "table": [], "wish": None, "players": 4}
    case = SuiteCase("lead", (Probe(tichu, tichu.catalog.default, "legal", ("plays",), given),))
    results = run("tichu", declaring(answer, answers={"legal": ["plays"]}), suite_cases=[case], count=0)
    assert next(group_lines(results.groups[0], "en")).en == "The evidence does not pick one clause."


def test_two_bugs_under_one_clause_each_get_an_example():
    engine = program("tichu", "the-phoenix-cannot-top-an-ace", "a-two-cannot-top-a-led-phoenix", answers=LEGAL)
    (group,) = run("tichu", engine, suite_cases=suite("tichu"), count=100).groups
    assert {"phoenix" in each.probe.input["hand"] for each in unlike_examples(group)} == {True, False}


def test_two_bugs_are_two_groups_each_shrunk_to_its_own_cards():
    engine = program(
        "skull-king", "black-is-always-allowed", "first-number-sets-the-suit", answers={"legal": ["legal"]}
    )
    groups = {group.clause.id: group for group in run("skull-king", engine, count=200).groups}
    assert groups.keys() == {"sk.follow.suit", "sk.follow.character-lead"}
    assert len(groups["sk.follow.character-lead"].examples[0].probe.input["trick"]) == 2
    text = "\n".join(line.en for line in group_lines(groups["sk.follow.suit"], "en"))
    assert ("extra:    B1\n" in text, "expected" in text) == (True, False)


def test_what_a_playthrough_reports_after_a_move_is_judged_at_that_move():
    def answer(request):
        return {"answer": {**reference(request)["answer"], "after": [None, {"round": 99}]}}

    (case_run,) = run("skull-king", declaring(answer, answers=SCORES), count=1).case_runs
    assert (case_run.finding.key, case_run.finding.actual, case_run.finding.step) == ("round", 99, 3)


def test_a_run_reaches_rare_clauses_and_tells_of_those_that_it_did_not():
    engine = program("skull-king", answers={"legal": ["legal"]})
    reached = {
        clause.id: cases
        for clause, cases in run("skull-king", engine, suite_cases=suite("skull-king"), count=1).reached.items()
    }
    assert reached["sk.follow.character-after-escape"] >= SEVERAL
    engine = program("skull-king", answers=SCORES)
    assert 0 in run("skull-king", engine, suite_cases=unsteered("skull-king"), count=1).reached.values()


def test_a_program_that_stumbles_on_an_add_on_is_told_how_to_opt_out():
    def answer(request):
        return {"error": "no such card"} if "whale" in request["input"]["cards"] else reference(request)

    results = run("skull-king", declaring(answer, answers={"trick": ["winner"]}), count=30)
    (note,) = add_on_notes(results, game_named("skull-king"))
    assert ('"add_ons": []' in note.en, results.closest) == (True, None)


def test_a_program_with_powers_hears_of_no_pirate_without_a_name():
    def answer(request):
        return {"error": "which pirate?"} if '"pirate"' in json.dumps(request["input"]) else reference(request)

    answers = {"trick": ["winner"], "legal": ["legal"], "setup": ["won"]}
    engine = declaring(answer, answers=answers, rules={"pirate-powers": True}, validates=False)
    assert statuses(run("skull-king", engine, suite_cases=suite("skull-king"), count=20)) == {"passed", "unsupported"}


def test_a_round_that_waits_for_a_last_stake_is_not_blamed_on_the_scoring():
    def answer(request):
        last = [step["action"].removeprefix("play ") for step in request["steps"][-2:]]
        trick = {"game": "skull-king", "ask": "trick", "rules": request["rules"], "input": {"cards": last}}
        waits = "rascal" in last and reference(trick).get("answer", {}).get("winner") == last.index("rascal")
        return {"answer": {"scores": None}} if waits else reference(request)

    engine = declaring(answer, answers=SCORES, rules={"pirate-powers": True}, players=[2])
    assert [group.clause.id for group in run("skull-king", engine, count=100).groups] == ["sk.power.last-trick"]


def test_the_logs_on_the_page_are_checked(skt):
    page = (Path(__file__).parents[2] / "docs" / "conformance.md").read_text("utf-8")
    log = json.loads(page.partition("```json\n")[2].partition("```")[0])
    Path("log.yaml").write_text(json.dumps(log))
    assert skt("check", "log.yaml").exit_code == 0
    log["cases"][0]["expect"]["scores"][0] += 5
    Path("log.yaml").write_text(json.dumps(log))
    assert skt("check", "log.yaml").exit_code == 1
