"""What the driver asks, and what it makes of the replies."""

import json

import pytest

from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.suite import bundled_cases, read_suite_cases
from skullking_tichu.games import GAME_NAMES, game_named
from tests.conformance.programs import declaring, reference, run, statuses

SKULL_KING, TICHU = map(game_named, GAME_NAMES)
TRICK = {"trick": ["winner", "bonus"]}
QUESTIONS = {**TRICK, "legal": ["legal"], "score": ["score"]}


def cases_from(tmp_path, game, cases):
    path = tmp_path / "mine.yaml"
    path.write_text(f"format: 1\ngame: {game.name}\ncases:\n" + "".join(f"  - {case}\n" for case in cases), "utf-8")
    suite_cases, errors = read_suite_cases(game, [path])
    assert errors == []
    return suite_cases


def recorded(game, hello=None, **plan):
    requests = []

    def answer(request):
        requests.append(request)
        return reference(request)

    results = run(game, declaring(answer, **hello) if hello else answer, **plan)
    return results, [request for request in requests if request["ask"] != "hello"]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_generated_cases_reach_every_table_and_every_option_value(game):
    capabilities = Capabilities.complete(game_named(game))
    probes = list(generate(capabilities, 0, 600, brief=True))
    played = [probe for probe in probes if not probe.is_question]
    assert {probe.input["players"] for probe in played} == set(capabilities.players)
    for option in capabilities.options:
        assert {option.word_in(probe.rules) for probe in probes} == {choice.word for choice in option.choices}


def test_a_seed_fixes_the_cases_and_a_larger_count_only_adds_to_them():
    def ids(**plan):
        return [each.suite_case.id for each in run("skull-king", reference, **plan).case_runs]

    assert ids(seed=7, count=50) == ids(seed=7, count=60)[:50]
    assert len(set(ids(seed=7, count=50)) & set(ids(seed=8, count=50))) < 5


def test_a_request_stands_alone_and_gives_nothing_away(tmp_path):
    case = '{id: secret, title: Hidden, legal: {hand: "3 8 봉황", table: "7", wish: "8"}, expect: {can_pass: false}}'
    _, (request,) = recorded(
        "tichu", {"answers": {"legal": ["plays"]}}, suite_cases=cases_from(tmp_path, TICHU, [case]), count=0
    )
    assert set(request) == {"id", "protocol", "game", "ask", "rules", "input", "keys"}
    assert "secret" not in json.dumps(request)
    assert set(request["rules"]) == {"preset", *TICHU.catalog.option_by_name}
    assert (request["rules"]["target"], request["rules"]["must-wish"]) == (1000, False)
    given = request["input"]
    assert (given["wish"], given["players"], given["hand"][2]) == (8, 4, "phoenix")
    assert all(card[0] in "GSBR" for card in [*given["hand"][:2], *given["table"]])


def test_a_try_is_sent_as_a_plain_move(tmp_path):
    steps = "[{try: 1 play G2, refused: true}, {try: 0 play P1, refused: false}, 0 play G1]"
    case = f"{{id: a, setup: {{hands: [G1 P1, G2 P2], bids: [0, 0], turn: 0}}, steps: {steps}}}"
    results, requests = recorded("skull-king", suite_cases=cases_from(tmp_path, SKULL_KING, [case]), count=0)
    moves = [[step.get("action") for step in request["steps"]] for request in requests]
    assert moves == [["play G2", "play P1"], ["play G2", "play G1", None]]
    assert statuses(results) == {"passed"}


def test_a_program_is_asked_only_what_it_declares():
    hello = {
        "answers": {**TRICK, "start": ["scores"]},
        "presets": ["2021"],
        "options": ["loot"],
        "players": [3],
        "without": ["kraken", "white-whale"],
        "validates": False,
    }
    results, requests = recorded("skull-king", hello, suite_cases=bundled_cases(SKULL_KING), count=80)
    assert {request["ask"] for request in requests} == {"trick", "start"}
    assert {(each["rules"]["preset"], each["rules"]["zero-bid"]) for each in requests} == {("2021", "cards")}
    assert {request["rules"]["loot"] for request in requests} == {True, False}
    assert {request["input"].get("players") for request in requests} == {None, 3}
    assert not any({"kraken", "whale"} & set(request["input"].get("cards", ())) for request in requests)
    assert not any("refused" in reference(request) for request in requests)
    assert statuses(results) == {"passed", "unsupported"}


def test_chosen_rules_are_those_of_the_generated_cases_and_of_a_program_that_names_none():
    _, requests = recorded("skull-king", {"answers": TRICK}, count=30, settings={"preset": "2013"})
    assert {request["rules"]["preset"] for request in requests} == {"2013"}


@pytest.mark.parametrize(
    ("settings", "presets"), [({"mermaid-bonus": "50"}, {"guide", "advanced"}), ({"preset": "2013"}, {"2013"})]
)
def test_chosen_rules_that_the_program_does_not_declare_go_on_top_of_its_own(settings, presets):
    hello = {"answers": TRICK, "presets": ["guide", "advanced"]}
    _, requests = recorded("skull-king", hello, count=20, settings=settings)
    assert {(each["rules"]["preset"], each["rules"]["mermaid-bonus"]) for each in requests} == {
        (name, 50) for name in presets
    }


@pytest.mark.parametrize(
    ("game", "ask", "key", "extra"),
    [("skull-king", "score", "score", "took"), ("tichu", "legal", "plays", "out-of-turn")],
)
def test_a_newer_input_goes_only_to_a_program_that_asks_for_it(game, ask, key, extra):
    for inputs in ([], [extra]):
        results, requests = recorded(game, {"answers": {ask: [key]}, "inputs": inputs}, count=60)
        assert any(extra in request["input"] for request in requests) == bool(inputs)
        assert statuses(results) == {"passed"}


@pytest.mark.parametrize(
    ("hello", "asked"),
    [({}, {"loot", "kraken", "whale"}), ({"add_ons": ["kraken"]}, {"kraken"}), ({"add_ons": []}, set())],
)
def test_add_on_cards_are_asked_about_unless_the_program_lists_others(hello, asked):
    _, requests = recorded("skull-king", {"answers": TRICK, **hello}, count=60)
    assert {card for request in requests for card in request["input"]["cards"]} & {"loot", "kraken", "whale"} == asked


def test_a_program_that_does_not_validate_gets_nothing_that_no_table_would_see():
    hello = {"answers": {**QUESTIONS, "setup": ["won"]}, "players": [4], "validates": False}
    _, requests = recorded("skull-king", hello, suite_cases=bundled_cases(SKULL_KING), count=150)
    given = [request["input"] for request in requests]
    assert {len(each["cards"]) for each in given if "cards" in each} == {4}
    assert not any(each.get("bonus") and not each["won"] for each in given)
    for request in requests:
        for step in (step for step in request.get("steps", ()) if "action" in step):
            verb, what = step["action"].split()
            assert what.partition("=")[0] in request["input"]["hands"][step["seat"]] or (
                verb == "bid" and int(what) >= 0
            )


@pytest.mark.parametrize(
    ("game", "setup", "move"),
    [
        (SKULL_KING, "{hands: [G1, G2]}", "0 bid 1"),
        (TICHU, "{phase: exchange, hands: [mahjong G2 G3, S2 S3 S4, B2 B3 B4, R2 R3 R4]}", "1 exchange S2 S3 S4"),
    ],
)
def test_only_a_program_that_models_the_game_as_we_do_must_refuse_a_change_of_mind(tmp_path, game, setup, move):
    suite_cases = cases_from(
        tmp_path, game, [f"{{id: a, setup: {setup}, steps: [{move}, {{try: {move}, refused: true}}]}}"]
    )
    for validates, moves in ((True, 2), (False, 1)):
        _, (request,) = recorded(
            game.name, {"answers": {"setup": ["over"]}, "validates": validates}, suite_cases=suite_cases, count=0
        )
        assert sum("action" in step for step in request["steps"]) == moves


def test_a_setup_has_every_key_in_every_phase(tmp_path):
    hands = "[mahjong G2 G3, S2 S3 S4, B2 B3 B4, R2 R3 R4]"
    case = f"{{id: a, setup: {{phase: exchange, hands: {hands}}}, expect: {{over: false}}}}"
    _, (request,) = recorded("tichu", suite_cases=cases_from(tmp_path, TICHU, [case]), count=0)
    assert {"out": [], "turn": None, "wish": None, "played": []}.items() <= request["input"].items()


@pytest.mark.parametrize(
    ("hello", "words"),
    [
        ({"answers": {}}, "at least one"),
        ({"answers": {"trick": []}}, "at least one"),
        ({"answers": {"trick": ["clauses"]}}, "Unknown key 'clauses'"),
        ({"answers": {"tricks": ["winner"]}}, "Did you mean 'trick'"),
        ({"answers": TRICK, "presets": ["1999"]}, "Unknown preset"),
        ({"answers": TRICK, "protocol": 2}, "speaks protocol 1"),
    ],
)
def test_a_hello_that_cannot_be_used_is_named(hello, words):
    assert words in run("skull-king", declaring(**hello)).faults["hello"].message.en


@pytest.mark.parametrize(
    "reply",
    [
        {},
        {"answer": {}},
        {"answer": []},
        {"answer": {"valid": True}},
        {"answer": {"valid": True, "readings": [{}]}},
        {"answer": {"valid": 1, "readings": [{"kind": "pair", "length": 2, "rank": 5}]}},
        {"answer": {"valid": True, "readings": []}, "refused": True},
        {"refused": "maybe"},
        {"error": "cannot"},
    ],
)
def test_an_empty_or_partial_answer_is_an_error(tmp_path, reply):
    suite_cases = cases_from(tmp_path, TICHU, ["{id: a, combo: 5 5, expect: {valid: true}}"])
    program = declaring(lambda _: reply, answers={"combo": ["valid", "readings"]})
    assert statuses(run("tichu", program, suite_cases=suite_cases, count=0)) == {"error"}


@pytest.mark.parametrize(
    ("reply", "status"),
    [({"refused": True}, "passed"), ({"error": "crash"}, "error"), ({"answer": {"winner": 0}}, "failed")],
)
def test_only_a_refusal_counts_as_one(tmp_path, reply, status):
    suite_cases = cases_from(tmp_path, SKULL_KING, ["{id: a, trick: skull-king skull-king, refused: true}"])
    assert statuses(run("skull-king", declaring(lambda _: reply, answers=TRICK), suite_cases=suite_cases, count=0)) == {
        status
    }


def test_fields_that_go_leaves_unset_count_as_left_out():
    unset = {"answer": None, "error": None, "refused": False, "unsupported": None}

    def answer(request):
        if request["ask"] == "hello":
            answers = {"trick": ["winner", "alliances"], "legal": None}
            return {
                **unset,
                "protocol": 1,
                "answers": answers,
                **dict.fromkeys(("rules", "add_ons", "name", "validates")),
            }
        reply = reference(request)
        nil_lists = {key: None if value == [] else value for key, value in reply.get("answer", {}).items()}
        return {**unset, **reply, "error": "", "answer": nil_lists or None}

    assert statuses(run("skull-king", answer, count=30)) == {"passed"}


def test_too_few_results_for_the_steps_are_an_error():
    program = declaring(lambda _: {"answer": []}, answers={"setup": ["turn"]})
    assert statuses(run("skull-king", program, count=2)) == {"error"}


def test_declining_every_case_of_a_declared_request_is_an_error():
    program = declaring(
        lambda asked: {"unsupported": True} if asked["ask"] == "score" else reference(asked), answers=QUESTIONS
    )
    assert list(run("skull-king", program, count=40).faults) == ["declared-score"]


def test_an_error_is_shrunk_too():
    def answer(request):
        return {"error": "KeyError"} if "kraken" in request["input"]["cards"] else reference(request)

    (group,) = run("skull-king", declaring(answer, answers=TRICK), count=40).groups
    assert {tuple(sorted(each.probe.input["cards"])) for each in group.examples} == {("G1", "kraken")}


def test_different_errors_are_different_groups():
    def answer(request):
        cards = request["input"]["cards"]
        if "kraken" in cards:
            return {"error": f"KeyError in {cards}"}
        return {"error": f"IndexError at {len(cards)}"} if "whale" in cards else reference(request)

    groups = run("skull-king", declaring(answer, answers=TRICK), count=80).groups
    assert sorted(group.examples[0].reply["error"].split()[0] for group in groups) == ["IndexError", "KeyError"]
