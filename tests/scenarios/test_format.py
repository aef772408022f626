"""What a scenario file may say, and what comes of a wrong one."""

import textwrap

import pytest

from skullking_tichu import SktError
from skullking_tichu.checking import Status, check
from skullking_tichu.scenarios.document import DEEPEST_NESTING, parse_document
from skullking_tichu.scenarios.moves import read_move

HEAD = "format: 1\ngame: skull-king\ncases:\n"
GOOD = "  - {id: good, trick: B1 mermaid, expect: {winner: 1}}\n"
TABLE = "setup: {hands: [G5 Y1, G9 B2], bids: [0, 2]}"


@pytest.fixture
def checked(tmp_path):
    def write_and_check(text):
        path = tmp_path / "cases.yaml"
        path.write_text(text, encoding="utf-8")
        return next(check(path))

    return write_and_check


def case(body):
    """A file whose case has its id on line 4 and its body from line 5."""
    return HEAD + "  - id: mine\n" + textwrap.indent(body, "    ") + "\n"


@pytest.mark.parametrize(
    "body",
    [
        "trick: [Pirate, SKULLKING, 인어]\nexpect: {winner: 2, Next-Leader: 2, bonus: 040}",
        "trick: G5 kraken\nexpect: {winner: null, alliances: []}",
        "legal: {hand: G9 B2 pirate, trick: G5}\nexpect: {legal: pirate G9}",
        "rules: 2021\nscore: {round: 10, players: 8, bid: 0, won: 0}\nexpect: {score: 80}",
        "trick: pirate skull-king mermaid\nexpect: {depends_on: [mermaid-bonus]}",
        "trick: skull-king skull-king\nrefused: true",
        "trick: tigress G5\nrefused: ambiguous",
        "start: {players: 9}\nrefused: true",
        f"{TABLE}\nsteps:\n  - 0 play G5\n  - {{try: 1 play B2, refused: yes}}",
        f"{TABLE}\nsteps:\n  - 0 PLAY green 5\n  - {{try: 1 play G9, refused: no}}\nexpect: {{turn: 1}}",
        "start: {players: 2}\nsteps:\n  - {try: {deal: [G1, G1]}, refused: true}\n  - deal: [SkullKing, green2]",
    ],
)
def test_a_right_case_passes(checked, body):
    result = checked(case(body))
    assert (result.errors, [each.status for each in result.cases]) == ((), [Status.PASSED])


@pytest.mark.parametrize(
    ("body", "line", "expected", "actual"),
    [
        ("trick: B1 mermaid\nexpect:\n  next_leader: 1\n  winner: 0", 8, "0", 1),
        ("trick: G5 kraken\nexpect: {winner: 0}", 6, "0", None),
        ("trick: B1 mermaid\nexpect: {winner: null}", 6, None, 1),
        ("trick: B1 mermaid\nrefused: true", 6, "refused", "allowed"),
        (f"{TABLE}\nsteps:\n  - 0 play G5\n  - {{try: 1 play G9, refused: true}}", 8, "refused", "allowed"),
        (f"{TABLE}\nsteps:\n  - 0 play G5\n  - expect: {{turn: 0}}", 8, "0", 1),
    ],
)
def test_a_wrong_expectation_fails_at_its_line(checked, body, line, expected, actual):
    (failure,) = checked(case(body)).cases[0].failures
    assert (failure.place.line, failure.expected, failure.actual) == (line, expected, actual)
    assert failure.position
    assert failure.clauses


def test_an_illegal_step_fails_once_with_its_clause(checked):
    (failure,) = (
        checked(case(f"{TABLE}\nsteps:\n  - 0 play G5\n  - 1 play B2\n  - expect: {{turn: 9}}")).cases[0].failures
    )
    assert failure.place.line == 8
    assert failure.actual == f"refused by {failure.clauses[0].id}"


def test_a_refusal_by_another_clause_fails(checked):
    body = f"{TABLE}\nsteps:\n  - {{try: 1 play G9, refused: sk.trick.mermaid-beats-king}}"
    assert checked(case(body)).cases[0].status is Status.FAILED


def test_a_cited_clause_that_did_not_fire_fails(checked):
    (failure,) = (
        checked(case("cites: [sk.trick.mermaid-beats-king]\ntrick: G1 G2\nexpect: {winner: 1}")).cases[0].failures
    )
    assert (failure.place.line, failure.expected) == (5, "sk.trick.mermaid-beats-king")


def test_a_key_that_the_answer_lacks_is_a_failure(checked):
    text = (
        "format: 1\ngame: tichu\ncases:\n  - {id: two, combo: 5 5 9 9 phoenix, expect: {kind: full-house, rank: 9}}\n"
    )
    assert [failure.actual for failure in checked(text).cases[0].failures] == [None, None]


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("trick: B1 mermad\nexpect: {winner: 1}", 5, "mermaid"),
        ("trick: B1 mermad\nrefused: true", 5, "mermaid"),
        ("trick: G5 G5\nexpect: {winner: 0}", 5, "G5"),
        ("trick: tigress G5\nexpect: {winner: 0}", 5, "tigress=pirate"),
        ("trick: B1 G2\nexpect:\n  winer: 0", 7, "Did you mean 'winner'"),
        ("trick: B1 G2\nexpct: {winner: 0}", 6, "Did you mean 'expect'"),
        ("trick: B1 G2\nexpect: {winner: first}", 6, "whole number"),
        ("trick: B1 G2\nexpect: {}", 6, "empty"),
        ("trick: B1 G2", 4, "checks nothing"),
        ("expect: {winner: 0}", 4, "exactly one of"),
        ("trick: B1 G2\ncites: [sk.trick.mermaid-beats-kin]\nexpect: {winner: 0}", 6, "mermaid-beats-king"),
        ("rules: {zero-bids: cards}\ntrick: B1 G2\nexpect: {winner: 0}", 5, "Did you mean 'zero-bid'"),
        (f"{TABLE}\nsteps: []", 4, "checks nothing"),
        (f"{TABLE}\nsteps:\n  - play G5", 7, "a seat and an action"),
        (f"{TABLE}\nsteps:\n  - try: 0 play G5", 7, "together with 'refused'"),
        (f"{TABLE}\nsteps:\n  - {{try: 0 play G55, refused: true}}", 7, "g55"),
        ("start: {players: 2}\nsteps:\n  - deal: [G1, G1]", 7, "G1"),
    ],
)
def test_an_unusable_case_is_named_and_does_not_hide_the_next(checked, body, line, cause):
    result = checked(case(body) + GOOD)
    (error,) = result.errors
    assert error.place.line == line
    assert cause.lower() in str(error).lower()
    assert [each.id for each in result.cases] == ["good"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("format: 2\nnew: key\n", 1, "newer"),
        ("game: tichu\ncases: []\n", 1, "'format' is missing"),
        ("format: 1\ngame: tischu\ncases: []\n", 2, "Did you mean 'tichu'"),
        (HEAD, 3, "no case"),
        ("# only a comment\n", 1, "mapping"),
        (HEAD + GOOD + "cases: []\n", 5, "twice"),
        (HEAD + "  - !!python/object:os.system {}\n", 4, "tags"),
        (HEAD + "  - {id: open\n", 5, "not valid YAML"),
        (HEAD + "  - *missing\n", 4, "no anchor"),
        (HEAD + "  - &loop [*loop]\n", 4, "no anchor"),
        (HEAD + "  - {[a]: b}\n", 4, "key must be a word"),
        (HEAD + GOOD + "---\n" + HEAD, 6, "one YAML document"),
        (HEAD + "  - id: 해적 \x7f\n", 4, "control character"),
        pytest.param(HEAD + "  - " + "[" * 100, 4, "Nesting", id="deep"),
    ],
)
def test_an_unusable_file_gives_its_line_and_cause(checked, text, line, cause):
    (error,) = checked(text).errors
    assert error.place.line == line
    assert cause in str(error)


def test_a_repeated_id_is_an_error(checked):
    assert "already used on line 4" in str(checked(HEAD + GOOD + GOOD).errors[0])


def test_anchors_merges_and_rules_for_the_whole_file(checked):
    text = (
        "format: 1\ngame: skull-king\nrules: {preset: '2021'}\ncases:\n"
        "  - &first {id: a, score: {round: 10, players: 8, bid: 0, won: 0}, expect: {score: 80}}\n"
        "  - {<<: *first, id: b, rules: {zero-bid: round}, expect: {score: 100}}\n"
    )
    assert [each.status for each in checked(text).cases] == [Status.PASSED] * 2


def test_tabs_and_odd_spaces_read_like_plain_ones(checked):
    text = "Format: 1\nGAME:\u00a0Skull King\ncases:\n\t- id: a\n\t\ttrick:\u3000해적,  인어\n\t\texpect: {bonus: 20}\n"
    assert checked(text).cases[0].status is Status.PASSED


def test_a_block_pasted_from_markdown_keeps_its_lines(checked):
    assert checked(f"```yaml\n{HEAD}{GOOD}```\n").cases[0].place.line == 5


@pytest.mark.parametrize("leaf", ["x", "x" * 100_000], ids=["many values", "long values"])
def test_aliases_cannot_expand_without_bound(leaf):
    levels = 9 if leaf == "x" else 3
    text = f"a0: &a0 {leaf}\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(levels))
    with pytest.raises(SktError, match="Aliases expand beyond"):
        parse_document(text, "f")


def test_nesting_up_to_the_limit_is_read():
    assert parse_document("[" * DEEPEST_NESTING + "]" * DEEPEST_NESTING, "f").root


@pytest.mark.parametrize("hand", ["G9, B2, pirate", "G9, escape, escape"])
def test_commas_between_cards_within_braces_are_explained(checked, hand):
    (error,) = checked(case(f"legal: {{hand: {hand}, trick: G5}}\nexpect: {{legal: G9}}")).errors
    assert ":5:23: Within braces a comma ends a value" in str(error)


def test_a_key_with_a_colon_and_no_value_is_null():
    assert parse_document("a: {b: 1, c: }\nd:\n", "file").root == {"a": {"b": "1", "c": None}, "d": None}


def named_game(*steps, names="[Ann, Ann Lee, 민수]"):
    opening = f"start: {{players: 3, names: {names}}}\nsteps:\n  - deal: [G5, G9, B2]\n"
    return case(opening + "".join(f"  - {step}\n" for step in steps))


def test_steps_may_use_the_players_names(checked):
    steps = ["ann  lee bid 0", "Ann: bid 0", "{try: 민수 bid 2, refused: true}", "민수 예측 1", "0 play G5"]
    result = checked(named_game(*steps, "expect: {bids: [0, 0, 1], turn: 1}"))
    assert (result.errors, [each.status for each in result.cases]) == ((), [Status.PASSED])


@pytest.mark.parametrize(
    ("step", "names", "message"),
    [
        ("Anne bid 0", "Ann Bo Cy", "No player is called 'Anne'. Did you mean 'Ann'"),
        ("Bo bid 0", "Bo bo Cy", "Several"),
    ],
)
def test_a_name_that_is_no_one_player_is_an_error_on_its_line(checked, step, names, message):
    (error,) = checked(named_game(step, names=names)).errors
    assert (error.place.line, message in str(error)) == (8, True)


def test_a_name_may_follow_an_action_and_a_number_is_always_a_seat():
    names = ("2", "Bo", "Cy Lee", "Dee")
    steps = ("Bo give cy lee", "Dee play dog to Bo", "2 leader Dee", "Bo give 2")
    assert [str(read_move(step, names)) for step in steps] == ["1 give 2", "3 play dog to 1", "2 leader 3", "1 give 2"]
