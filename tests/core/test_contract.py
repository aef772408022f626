"""What every `Game` record promises, so that the shared tools need not know which game they hold."""

import json
import re
import shlex
from dataclasses import fields, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from skullking_tichu import IllegalError, Refusal, SktError
from skullking_tichu.games import GAME_NAMES, game_named

SKELETON = """
    game rules options cards actions state views dealing turns legality tricks scoring refusals narration rulings
    notation/cards notation/steps notation/display scenario/facts scenario/matching scenario/setup
    clauses/dealing clauses/playing clauses/scoring questions/legal questions/score questions/trick variants/__init__
"""
PUBLIC = """
    GAME Action Phase Play Rules State View
    apply check deal is_over legal legal_actions read_rules score start to_act trick view
"""
TABLES = [
    ("skull-king", 4, {"preset": "advanced", "schedule": "3"}),
    ("skull-king", 2, {"preset": "2021", "pirate-powers": True, "scoring": "cannonball", "schedule": "10"}),
    ("skull-king", 9, {"preset": "advanced", "expansion": True, "pirate-powers": True, "schedule": "10"}),
    ("tichu", 4, {}),
    ("tichu", 3, {}),
    ("tichu", 5, {"rounds": 1}),
    ("tichu", 6, {}),
]

every_game = pytest.mark.parametrize("game", [game_named(name) for name in GAME_NAMES], ids=GAME_NAMES)
every_table = pytest.mark.parametrize("table", range(len(TABLES)), ids=[f"{name}-{size}" for name, size, _ in TABLES])


def package_of(game):
    return import_module(type(game.catalog.default).__module__.rpartition(".")[0])


@cache
def one_round(table):
    """The game, its states from before the deal to after the score, and the moves between them."""
    name, players, settings = TABLES[table]
    game, rng = game_named(name), Random(table)
    opening = game.start(game.catalog.read(settings), players)
    deck = game.deck(opening)
    states, moves = [opening, game.deal(opening, game.cut(opening, rng.sample(deck, len(deck)))).state], []
    while waiting := game.to_act(states[-1]):
        action = rng.choice(game.legal_actions(states[-1], waiting[0]))
        step = game.apply(states[-1], waiting[0], action)
        moves.append((states[-1], waiting[0], action, step))
        states.append(step.state)
    return game, states, moves


@every_game
def test_the_folder_has_the_skeleton_and_the_package_the_common_names(game):
    package = package_of(game)
    assert [name for name in SKELETON.split() if not Path(package.__path__[0], f"{name}.py").exists()] == []
    assert set(PUBLIC.split()) <= set(package.__all__)


@every_game
def test_start_needs_no_arguments(game):
    assert game.start() == game.start(game.catalog.default, 4, round=1, totals=None)


@every_game
@pytest.mark.parametrize("wrong", [{"players": 1}, {"players": 13}, {"round": 0}, {"totals": [0] * 7}])
def test_start_refuses_an_impossible_game(game, wrong):
    with pytest.raises(SktError):
        game.start(game.catalog.default, **{"players": 4} | wrong)


@every_game
def test_each_field_of_the_rules_is_an_option_and_is_validated(game):
    rules = game.catalog.default
    assert {field.name for field in fields(rules)} == {option.field for option in game.catalog.options}
    for option in game.catalog.options:
        assert any(option.name in clause.options for clause in game.rulebook)
        for wrong in ("no", None, 2.5):
            with pytest.raises(SktError):
                replace(rules, **{option.field: wrong})
    for _, _, other in game.catalog.alternatives(rules):
        assert game.catalog.read(game.catalog.write(other)) == other


@every_table
def test_an_action_prints_as_its_step_and_reads_back(table):
    game, _, moves = one_round(table)
    for state, seat, action, step in moves:
        assert isinstance(action, game.actions)
        assert game.check(state, seat, action) is None
        assert game.write_action(action) == str(action)
        assert game.read_action(state, seat, str(action)) == action
        assert step.clauses and set(step.clauses) <= set(game.rulebook)
        assert re.search("[가-힣]", game.tell(state, seat, action, step)[0].ko)
    assert set(game.calls) <= set(game.actions)


@every_table
def test_nonsense_is_refused_by_check_and_raised_by_apply(table):
    game, states, moves = one_round(table)
    action = moves[-1][2]
    for state in (*states[::7], states[-1]):
        for seat, wrong in ((0, "pass"), (0, None), (-1, action), (99, action), ("0", action)):
            assert isinstance(game.check(state, seat, wrong), Refusal)
            with pytest.raises(IllegalError):
                game.apply(state, seat, wrong)
        for seat in (-1, 99, "0"):
            assert game.legal_actions(state, seat) == ()
            with pytest.raises(IllegalError):
                game.view(state, seat)


@every_table
def test_a_state_says_the_same_as_the_record_and_the_facts(table):
    game, states, _ = one_round(table)
    for state in (*states[::7], states[-1]):
        facts = json.loads(json.dumps({key: fact.of(state) for key, fact in game.facts.items()}))
        assert state.in_round == bool(game.to_act(state))
        assert state.round_over == facts["over"] == (state is states[-1])
        assert state.game_over == facts["game_over"] == game.is_over(state) == bool(facts["winners"])
        assert {"turn", "scores", "totals", "round", "hands", "won"} <= set(facts)
        assert game.view(state, 0).seat == 0
        assert game.describe(state)


@every_table
def test_a_deal_is_refused_in_mid_round(table):
    game, states, _ = one_round(table)
    with pytest.raises(IllegalError):
        game.deal(states[1], game.cut(states[0], game.deck(states[0])))


@every_table
def test_only_awaited_seats_and_interrupters_have_actions(table):
    game, states, _ = one_round(table)
    for state in states[1:-1:3]:
        waiting, others = set(game.to_act(state)), set(game.interrupters(state))
        acting = {seat for seat in range(len(state.hands)) if game.legal_actions(state, seat)}
        assert waiting <= acting <= waiting | others
        assert not waiting & others


@every_table
def test_the_lineup_names_each_person_once_and_a_side_for_each_total(table):
    game, states, _ = one_round(table)
    state, players = states[1], TABLES[table][1]
    lineup = game.lineup(state.rules, players)
    assert sorted(person for side in lineup.sides for person in side) == list(range(players))
    assert len(lineup.sides) == len(state.totals)
    assert (lineup.extra_hand is not None) == (len(state.hands) > players)
    assert [game.person_at(state, seat) for seat in range(players)] == list(range(players))
    assert {game.person_at(state, seat) for seat in range(len(state.hands))} <= {None, *range(players)}
    assert game.usual_round is None or game.start(state.rules, players, round=game.usual_round(state.rules))


@every_game
def test_every_question_answers_its_example_with_one_or_two_deciding_clauses(game, skt):
    for question in game.questions.values():
        reply = json.loads(skt(game.name, question.name, *shlex.split(question.example), "--json").stdout)
        assert 1 <= len(reply["deciding"]) <= 2
        assert set(reply["deciding"]) <= set(reply["clauses"])
        assert all(re.search("[가-힣]", each.help.ko) for each in (question, *question.inputs))
