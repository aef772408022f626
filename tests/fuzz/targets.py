"""Each parser as a target: given Hypothesis's `draw`, a game and a folder, it gives an input and what reads it.

What was read is also used, and put into words, since a value that slips through may only fail later.
"""

import io
import json
import zipfile
from itertools import chain

import yaml
from hypothesis import strategies as st

from skullking_tichu.checking import check
from skullking_tichu.checking.files import Reader
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.comparison import compare_reply
from skullking_tichu.conformance.known import read_known
from skullking_tichu.conformance.protocol import PROTOCOL, decode, encode
from skullking_tichu.conformance.reference import reply_for, respond
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.questions import answer
from skullking_tichu.core.transcript import Move
from skullking_tichu.scenarios.running import take_step
from tests.fuzz import corpus
from tests.fuzz.damage import (
    ODD_NUMBERS,
    a_few_times,
    damaged_bytes,
    damaged_lines,
    damaged_text,
    damaged_value,
    one_of,
)

_MOST_STEPS = 40


def question(draw, game, _folder):
    case = draw(one_of(corpus.questions(game.name)))
    donor = draw(one_of([other for other in corpus.questions(game.name) if other.body.question is case.body.question]))
    rules = draw(one_of([case.rules, donor.rules]))
    given = draw(a_few_times(damaged_value, case.body.inputs, donor.body.inputs))
    return given, lambda: json.dumps(answer(case.body.question, given, rules, game.catalog).as_json())


def action(draw, game, _folder):
    case, donor = (draw(one_of(corpus.games_with_moves(game.name))) for _ in range(2))
    steps = [step for step in case.body.steps if isinstance(step, Move | Deal)]
    at = draw(one_of([at for at, step in enumerate(steps) if isinstance(step, Move)]))
    spare = " ".join(step.words for step in donor.body.steps if isinstance(step, Move))
    seat = draw(st.just(steps[at].seat) | one_of([steps[at].seat] * 30 + [*ODD_NUMBERS]))
    words = draw(a_few_times(damaged_text, steps[at].words, spare) | st.just(steps[at].words))

    def read():
        state = case.opening_state()
        for step in steps[:at]:
            state = take_step(game, state, step).state
        chosen = game.read_action(state, seat, words)
        game.tell(state, seat, chosen, game.apply(state, seat, chosen))

    return (case.id, at, seat, words), read


def setup(draw, game, _folder):
    case, donor = (draw(one_of(corpus.setups(game.name))) for _ in range(2))
    rules = draw(one_of([case.rules] * 4 + [donor.rules]))
    given = draw(a_few_times(damaged_value, case.body.opening.fields, donor.body.opening.fields))
    return (game.catalog.write(rules), given), lambda: _play_on(draw, game, game.set_up(rules, given))


def settings(draw, game, _folder):
    options = draw(st.lists(one_of(game.catalog.options), min_size=1, max_size=4))
    given = {"preset": draw(one_of(game.catalog.presets)).name}
    given |= {option.name: draw(one_of(option.choices)).word for option in options}
    donor = {option.name: draw(one_of([choice.word for choice in option.choices] + ["3,1"])) for option in options}
    given = draw(a_few_times(damaged_value, given, donor) | st.just(given))
    players, round = (draw(st.just(usual) | one_of(ODD_NUMBERS)) for usual in (4, 1))

    def read():
        rules = game.catalog.read(given)
        assert game.catalog.read(game.catalog.write(rules)) == rules
        _play_on(draw, game, game.start(rules, players, round=round))

    return (given, players, round), read


def _play_on(draw, game, state):
    """A position that was accepted must be playable. So here even one of our own errors is a fault."""
    rng = draw(st.randoms(use_true_random=True))
    try:
        for number in range(_MOST_STEPS):
            if game.is_over(state):
                break
            if game.to_act(state):
                seat = rng.choice(game.to_act(state))
                chosen = rng.choice(game.legal_actions(state, seat))
                step = game.apply(state, seat, chosen)
                game.tell(state, seat, chosen, step)
            elif number < 2:
                step = game.deal(state, game.cut(state, rng.sample(game.deck(state), len(game.deck(state)))))
            else:
                break
            state = step.state
        game.describe(state)
        json.dumps([fact.of(state) for fact in game.facts.values()])
    except SktError as error:
        raise AssertionError(f"An accepted position cannot be played: {error}") from error


def scenario(draw, game, folder):
    """A real case with its structure damaged."""
    given, donor = (corpus.as_file(draw(one_of(corpus.cases(game.name)))) for _ in range(2))
    if draw(st.integers(0, 9)) == 5:
        given = draw(damaged_value(given, donor))
    else:
        given["cases"] = [draw(a_few_times(damaged_value, given["cases"][0], donor["cases"][0]))]
    return _file_check(folder / "case.yaml", json.dumps(given, ensure_ascii=False).encode(errors="replace"))


def scenario_text(draw, game, folder):
    given = json.loads(json.dumps(corpus.as_file(draw(one_of(corpus.cases(game.name))))))
    text = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, default_flow_style=draw(one_of([None, False])))
    return _file_check(folder / "case.yaml", _saved_badly(draw, text))


def log(draw, _game, folder):
    return _file_check(folder / "game.tch", _saved_badly(draw, corpus.LOG))


def sheet(draw, _game, folder):
    return _file_check(folder / "sheet.csv", _saved_badly(draw, draw(one_of(corpus.SHEETS))))


def workbook(draw, _game, folder):
    """Mostly the XML inside is damaged, since a damaged archive is refused before any of it is read."""
    parts = dict(corpus.workbook_parts(draw(one_of(["long", "names-over-measures"]))))
    name = draw(one_of([*parts, *["xl/worksheets/sheet1.xml"] * 10]))
    parts[name] = draw(damaged_text(parts[name]))
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text.encode(errors="replace"), zipfile.ZIP_DEFLATED)
    content = stream.getvalue()
    return _file_check(folder / "sheet.xlsx", draw(damaged_bytes(content)))


def _saved_badly(draw, text):
    encoding = draw(one_of(["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "cp949"]))
    content = draw(a_few_times(damaged_lines, text)).encode(encoding, "replace")
    return draw(damaged_bytes(content))


def _file_check(path, content):
    def read():
        path.write_bytes(content)
        (result,) = check(path)
        assert result.cases or result.errors, "The file gave neither a result nor an error."
        assert all(error.place for error in result.errors), "An error names no place."
        assert all(failure.place.line for case in result.cases for failure in case.failures), "A failure has no line."
        for transcript in chain(*Reader().transcripts(path).games) if path.suffix == ".tch" else ():
            assert _is_playable(transcript), "A log's transcript goes on past its fault."
        if result.errors:
            raise result.errors[0]

    return content, read


def _is_playable(transcript):
    try:
        return len(list(transcript.replay())) == len(transcript.entries)
    except SktError:
        return False


def request(draw, game, _folder):
    probe, donor = (draw(one_of(corpus.probes(game.name))) for _ in range(2))
    given = {"id": 1, **probe.request()}
    if "steps" in given:
        given["steps"] = given["steps"][:_MOST_STEPS]
    part = draw(one_of(["input", "steps", None]))
    if part in given:
        given[part] = draw(a_few_times(damaged_value, given[part], donor.request()))
    else:
        given = draw(damaged_value(given, donor.request()))
    line = _sent_badly(draw, given)

    def read():
        if error := json.loads(respond(line)).get("error"):
            raise SktError(error)

    return line, read


def reply(draw, game, _folder):
    index, probe = draw(one_of(list(enumerate(corpus.probes(game.name)))))
    outcome = corpus.outcome(game.name, index)
    good = reply_for(probe, outcome)
    line = _sent_badly(draw, draw(a_few_times(damaged_value, good, good)))
    return line, lambda: compare_reply(probe, outcome, decode(line))


def hello(draw, game, _folder):
    good = {"protocol": PROTOCOL, "name": "engine", **Capabilities.complete(game).declaration()}
    line, probes = _sent_badly(draw, draw(a_few_times(damaged_value, good, good))), corpus.probes(game.name)

    def read():
        capabilities = Capabilities.read(decode(line), game, game.catalog.default)
        capabilities.lacks(draw(one_of(probes)))

    return line, read


def _sent_badly(draw, message):
    return draw(damaged_bytes(encode(message)))


def known_failures(draw, game, folder):
    content = _saved_badly(draw, f"format: 1\ngame: {game.name}\nknown:\n  one-case: failed\n  another: timeout\n")

    def read():
        (folder / "known.yaml").write_bytes(content)
        read_known(folder / "known.yaml", game)

    return content, read


_NOTATION = (question, action, setup, settings)
_FILES = (scenario, scenario_text, log, sheet, workbook, known_failures)
TARGETS = {target.__name__.replace("_", "-"): target for target in (*_NOTATION, *_FILES, request, reply, hello)}
