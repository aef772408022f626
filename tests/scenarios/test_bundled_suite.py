"""The cases themselves are collected from scenarios/. These tests are about the suite as a whole."""

import re
from collections import Counter
from dataclasses import replace

import jsonschema
import pytest
import yaml

from skullking_tichu import skullking
from skullking_tichu.games import all_games
from skullking_tichu.rulebook import cites_source
from skullking_tichu.scenarios import bundled_files, load_scenarios
from skullking_tichu.scenarios.loading import read_scenarios
from skullking_tichu.scenarios.running import coverage_gaps
from skullking_tichu.scenarios.schema import scenario_schema

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)


@pytest.fixture(scope="module")
def cases():
    return [case for path in bundled_files() for case in load_scenarios(path).cases]


@pytest.fixture(scope="module")
def validator():
    jsonschema.Draft7Validator.check_schema(scenario_schema())
    return jsonschema.Draft7Validator(scenario_schema())


@each_game
def test_every_clause_option_value_and_preset_has_a_scenario(game, cases):
    assert list(coverage_gaps(game, cases)) == []


def test_a_clause_that_loses_its_scenarios_is_a_gap(cases):
    uncited = [
        replace(case, cites=tuple(c for c in case.cites if c.id != "sk.trick.mermaid-beats-king")) for case in cases
    ]
    assert "clause sk.trick.mermaid-beats-king" in coverage_gaps(skullking.GAME, uncited)


def test_an_option_that_does_not_decide_its_case_is_a_gap():
    text = "{format: 1, game: skull-king, cases: [{id: a, rules: {zero-bid: cards}, score: %s, expect: {score: %d}}]}"
    indifferent = read_scenarios(text % ("{round: 1, bid: 1, won: 1}", 20), "f").cases
    decisive = read_scenarios(text % ("{round: 10, players: 8, bid: 0, won: 0}", 80), "f").cases
    assert "option zero-bid=cards" in coverage_gaps(skullking.GAME, indifferent)
    assert "option zero-bid=cards" not in coverage_gaps(skullking.GAME, decisive)


def test_every_case_has_a_title_a_source_citations_and_its_own_id(cases):
    assert [case.id for case in cases if not (case.title and case.source and case.cites)] == []
    assert [case_id for case_id, uses in Counter(case.id for case in cases).items() if uses > 1] == []


@pytest.mark.parametrize("entry", range(1, 15))
def test_each_tichu_faq_entry_is_found_by_its_number(entry, cases, skt):
    assert any(cites_source(case.source, f"guide FAQ {entry}") for case in cases if case.game.name == "tichu")
    assert skt("rules", "FAQ", entry).exit_code == 0


@each_game
def test_every_clause_is_complete(game):
    prefix = "sk" if game.name == "skull-king" else "tichu"
    assert len(game.rulebook.by_id) == len(list(game.rulebook))
    for clause in game.rulebook:
        assert re.fullmatch(rf"{prefix}(\.[a-z0-9-]+){{2}}", clause.id)
        assert clause.source
        assert re.search("[가-힣]", clause.statement.ko)
        assert not re.search("[가-힣]", clause.statement.en)
        assert set(clause.options) <= set(game.catalog.option_by_name)


@pytest.mark.parametrize("path", bundled_files(), ids=lambda path: f"{path.parent.name}/{path.name}")
def test_the_schema_accepts_the_bundled_files(path, validator):
    validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "question",
    [
        "skull-king score --round 5 --bid 0 --won 1 --players 8 --rules 2021 --set pirate-powers=true --stake 10",
        "skull-king score --round 5 --bid 1 --won 1 --set scoring=cannonball --cannonball",
        "skull-king legal --hand G5 --trick G6",
        "tichu legal --hand 8 --table 5 --wish 8 --set target=500",
        "tichu combo 55 --players 6",
    ],
)
def test_the_schema_accepts_a_saved_question(question, validator, skt, tmp_path):
    assert skt(*question.split(), "--save", tmp_path / "saved.yaml").exit_code == 0
    validator.validate(yaml.safe_load((tmp_path / "saved.yaml").read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "case",
    [
        "{id: a, trick: G1 G2, expect: {winer: 1}}",
        "{id: a, trick: G1 G2, expect: {}}",
        "{id: a, trick: G1 G2}",
        "{id: a, combo: 5 5, expect: {valid: true}}",
        "{id: a, trick: G1 G2, cites: [sk.no.such], expect: {winner: 1}}",
        "{id: a, trick: G1 G2, rules: {zero-bid: never}, expect: {winner: 1}}",
        "{id: a, setup: {hands: [G1, G2]}, steps: [play G1]}",
    ],
)
def test_the_schema_rejects_mistakes(case, validator):
    assert not validator.is_valid(yaml.safe_load(f"{{format: 1, game: skull-king, cases: [{case}]}}"))
