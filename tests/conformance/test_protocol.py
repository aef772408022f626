"""Both sides of the protocol take any line without a traceback."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.comparison import compare_reply
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.protocol import LONGEST_LINE, decode
from skullking_tichu.conformance.reference import outcome_of, reply_for, respond
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Status
from skullking_tichu.games import GAME_NAMES, all_games, game_named

WORDS = ["G5", "phoenix", "phoenix=9", "tigress", "dog", "pass", "play", "play G5 wish", "bid 1", "discard", "2013", ""]
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-3, 15)
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.sampled_from(WORDS)
    | st.text(max_size=6)
)
VALUES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["0", "kind", "seat", "x"]), inner, max_size=2)
    ),
    max_leaves=5,
)


@cache
def samples():
    """Small probes of every request, for both games."""
    probes = [probe for game in all_games() for probe in generate(Capabilities.complete(game), 0, 130, brief=True)]
    by_ask = {}
    for probe in probes:
        by_ask.setdefault((probe.game.name, probe.ask), []).append(probe)
    return [probe for alike in by_ask.values() for probe in sorted(alike, key=lambda each: len(each.steps))[:3]]


def damaged(data, value):
    """The value with one part, at any depth, dropped or replaced."""
    if not isinstance(value, dict | list) or not value or data.draw(st.integers(0, 7)) == 7:
        return data.draw(VALUES)
    copy = value.copy()
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if data.draw(st.integers(0, 7)) == 7:
        del copy[key]
    else:
        copy[key] = damaged(data, value[key])
    return copy


def is_a_reply(line):
    return line.count(b"\n") == 1 and bool({"answer", "answers", "refused", "error"} & set(json.loads(line)))


def test_serve_answers_each_line_and_survives_bad_ones(skt):
    good = b'{"id": 7, "game": "skull-king", "ask": "trick", "input": {"cards": ["pirate", "mermaid"]}}'
    bad = [
        b"\xff",
        b"[]",
        b"{",
        b"[" * 99_999,
        b'{"id": NaN}',
        b'{"id": 1e999}',
        b'{"protocol": 2}',
        b"x" * (2 * LONGEST_LINE),
    ]
    result = skt("serve", input=b"\n".join([*bad, b"", b"\xef\xbb\xbf" + good + b"\r", good]))
    *errors, first, second = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, [set(reply) for reply in errors]) == (0, [{"id", "error"}] * len(bad))
    assert first == second == {"id": 7, "answer": {"winner": 0, "next_leader": 0, "bonus": 20, "alliances": []}}


def test_serve_tells_a_refusal_from_an_error():
    def reply(*cards):
        return json.loads(
            respond(json.dumps({"game": "skull-king", "ask": "trick", "input": {"cards": cards}}).encode())
        )

    assert reply("skull-king", "skull-king")["refused"] is True
    assert "Unknown card" in reply("G5", "prate")["error"]


@given(st.binary(max_size=40))
def test_any_bytes_are_a_message_or_our_own_error(line):
    try:
        assert isinstance(decode(line), dict)
    except SktError:
        assert "error" in json.loads(respond(line))


@settings(max_examples=250)
@given(st.data())
def test_serve_replies_to_any_damaged_request(data):
    request = samples()[data.draw(st.integers(0, len(samples()) - 1))].request()
    part = data.draw(st.sampled_from(["input", "input", "steps", "rules", None]))
    request = {**request, part: damaged(data, request[part])} if part in request else damaged(data, request)
    assert is_a_reply(respond(json.dumps(request).encode()))


@settings(max_examples=250)
@given(st.data())
def test_the_driver_judges_any_damaged_reply(data):
    probe = samples()[data.draw(st.integers(0, len(samples()) - 1))]
    outcome = outcome_of(probe)
    reply = damaged(data, reply_for(probe, outcome))
    finding = compare_reply(probe, outcome, reply if isinstance(reply, dict) else {"answer": reply})
    assert finding is None or finding.status in (Status.FAILED, Status.ERROR)


@pytest.mark.parametrize("name", GAME_NAMES)
@given(data=st.data())
def test_a_damaged_hello_is_read_or_is_our_own_error(name, data):
    game = game_named(name)
    hello = damaged(data, {"protocol": 1, **Capabilities.complete(game).declaration(), "without": ["G5"]})
    try:
        capabilities = Capabilities.read(hello if isinstance(hello, dict) else {}, game, game.catalog.default)
    except SktError as error:
        assert error.say("ko")
    else:
        assert capabilities.answers


@pytest.fixture
def schema(skt):
    """Whether a message fits one of the schema's definitions."""
    whole = json.loads(skt("schema", "protocol").stdout)
    Draft7Validator.check_schema(whole)
    return lambda name, message: Draft7Validator({**whole, "anyOf": [{"$ref": f"#/definitions/{name}"}]}).is_valid(
        message
    )


def test_the_schema_fits_our_own_messages_and_no_wrong_ones(schema):
    for probe in samples():
        name, request, reply = f"{probe.game.name}.{probe.ask}", probe.request(), reply_for(probe, outcome_of(probe))
        assert schema(f"{name}.request", request), request
        assert schema(f"{name}.reply", {"id": 1, "error": None, **reply}), reply
    for game in all_games():
        assert schema("reply", {"protocol": 1, "rules": None, **Capabilities.complete(game).declaration()})
    wrong = [{}, {"answer": {"winner": "first"}}, {"answer": {"winner": 0}, "refused": True}]
    assert [schema("skull-king.trick.reply", reply) for reply in wrong] == [False] * 3
    assert not schema("request", {"game": "tichu", "ask": "combo", "input": {"cards": "G5"}})
    assert not schema("tichu.hello.reply", {"protocol": 1, "answers": {"combo": ["winner"]}})
