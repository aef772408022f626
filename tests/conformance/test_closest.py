"""The rules under which a program fails least are named, and no others."""

import pytest

from skullking_tichu.conformance.output import unexplained
from skullking_tichu.games import GAME_NAMES, game_named
from tests.conformance.engines import program
from tests.conformance.programs import declaring, reference, run

SKULL_KING, TICHU = map(game_named, GAME_NAMES)
QUESTIONS = {"trick": ["winner", "bonus"], "legal": ["legal"], "score": ["score"]}
LEGAL = {"legal": ["can_pass", "plays"]}
TEAM_SCORES = {"score": ["scores"]}


def playing_by(answers=QUESTIONS, **settings):
    """Questions, answered by other rules than those that are asked for."""

    def answer(request):
        return reference({**request, "rules": settings if "preset" in settings else request["rules"] | settings})

    return declaring(answer, answers=answers)


@pytest.mark.parametrize(
    "settings",
    [{"preset": "2013"}, {"pirate-bonus": "0"}, {"suit-set-by": "first-number", "mermaid-bonus": "50"}],
)
def test_the_rules_that_explain_the_failures_are_named(settings):
    results = run("skull-king", playing_by(**settings), count=400)
    assert results.closest.rules == SKULL_KING.catalog.read(settings)


@pytest.mark.parametrize(
    ("bug", "clause"), [("last-pirate-wins", "sk.trick.first-pirate"), ("black-is-always-allowed", "sk.follow.suit")]
)
def test_the_closest_rules_are_named_though_a_bug_is_left(bug, clause):
    results = run("skull-king", program("skull-king", "first-number-sets-the-suit", bug, answers=QUESTIONS), count=300)
    assert SKULL_KING.catalog.write(results.closest.rules) == {"preset": "guide", "suit-set-by": "first-number"}
    assert list(unexplained(results)) == [clause]


def test_an_option_that_explains_only_a_corner_of_a_bug_is_not_suggested():
    def answer(request):
        steps = [{**step, "seat": 9} if step.get("action") == "tichu" else step for step in request["steps"]]
        return reference({**request, "steps": steps})

    results = run("tichu", declaring(answer, answers={"setup": ["turn"]}), count=60)
    assert (results.groups[0].clause.id, results.closest) == ("tichu.call.tichu", None)


def test_a_plain_fault_is_not_explained_away():
    def answer(request):
        reply = reference(request)
        return {"answer": {"score": reply["answer"]["score"] + 1}} if "answer" in reply else reply

    assert run("skull-king", declaring(answer, answers={"score": ["score"]}), count=20).closest is None


def test_one_fault_does_not_hide_behind_a_simpler_one():
    results = run("skull-king", playing_by(**{"pirate-bonus": "0", "mermaid-bonus": "50"}), count=200)
    blamed = {group.clause.id for group in results.groups}
    assert blamed == {"sk.bonus.pirate-takes-mermaid", "sk.bonus.mermaid-takes-king"}


def test_what_an_edition_lacks_is_one_group_and_is_not_left():
    results = run("skull-king", playing_by({"trick": ["winner", "bonus"]}, preset="2013"), count=200)
    blamed = {group.clause.id for group in results.groups}
    assert {clause for clause in blamed if not clause.startswith("sk.bonus.")} == {"sk.deal.deck-2013"}
    assert not unexplained(results)


def test_an_option_is_named_beside_a_bug_in_its_own_clause():
    engine = playing_by({"legal": ["legal"]}, **{"suit-set-by": "first-number"})

    def answer(request):
        reply = engine(request)
        if "answer" in reply and request["input"]["trick"][:1] in (["pirate"], ["mermaid"], ["skull-king"]):
            reply["answer"]["legal"] = [card for card in reply["answer"]["legal"] if card != "escape"]
        return reply

    results = run("skull-king", answer, count=300)
    assert (results.closest.rules.suit_set_by, bool(unexplained(results))) == ("first-number", True)


@pytest.mark.parametrize(("option", "number"), [("double-victory", "300"), ("target", "500")])
def test_a_number_is_found_whether_or_not_it_is_listed(option, number):
    results = run("tichu", playing_by({"score": ["scores", "game_over"]}, **{option: number}), count=100)
    assert results.closest.rules == TICHU.catalog.read({option: number})


def test_errors_are_not_explained_by_rules_that_leave_the_program_no_table():
    results = run("tichu", declaring(lambda _: {"error": "broken"}, answers=TEAM_SCORES), count=20)
    assert (len(results.groups), results.closest) == (1, None)


def test_an_option_explains_only_failures_whose_own_position_agrees_under_it():
    engine = program(
        "tichu",
        "no-gift-to-a-player-who-is-out",
        habits=["highest"],
        answers={"playthrough": ["scores"], **LEGAL},
        rules={},
    )
    results = run("tichu", engine, count=80)
    assert TICHU.catalog.write(results.closest.rules) == {"preset": "guide", "phoenix-reading": "highest"}
    assert list(unexplained(results)) == ["tichu.dragon.gift-to-out"]


def test_an_option_is_named_beside_an_unrelated_bug():
    engine = program("tichu", "a-wish-does-not-bind-the-leader", habits=["highest"], answers=LEGAL, rules={})
    results = run("tichu", engine, count=150)
    assert (results.closest.rules.phoenix_reading, list(unexplained(results))) == (
        "highest",
        ["tichu.wish.must-fulfil"],
    )
