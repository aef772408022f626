"""What the mutation tool changes, and what it leaves alone."""

import re
from pathlib import Path

import pytest

from tools.mutation import scope, survivors
from tools.mutation.messages import wording_spans
from tools.mutation.mutants import mutants_of

RULES = """
BONUS = 40

@dataclass
class Trick:
    @property
    def last(self):
        return len(self.cards[1:])

@lru_cache(maxsize=8)
def worth(cards):
    return cards * 10

def refusal(clause, english):
    return Refusal(clause, Text(english, "한국어"))

def check(bid, cards):
    over = bid - cards
    if bid > cards:
        return refusal(RANGE, f"{over + 2} too many")
"""


def keys_of(source, folder):
    path = folder / "rules.py"
    path.write_text(source, encoding="utf-8")
    mutants, _ = mutants_of("rules", path, wording_spans({"rules": source})["rules"])
    return {mutant.key: mutant for mutant in mutants}


@pytest.mark.parametrize("changed", ["BONUS = 41", "self.cards[2:]", "cards * 11", "bid >= cards", "refusal(None, "])
def test_constants_properties_and_cached_functions_are_mutated(changed, tmp_path):
    assert any(changed in mutant.source for mutant in keys_of(RULES, tmp_path).values())


@pytest.mark.parametrize("kept", ["over = bid - cards", 'f"{over + 2} too many"', 'Text(english, "한국어")', "size=8"])
def test_wording_and_decorators_are_not(kept, tmp_path):
    assert all(kept in mutant.source for mutant in keys_of(RULES, tmp_path).values())


def test_a_key_shows_its_change_and_outlives_edits_elsewhere(tmp_path):
    keys = keys_of(RULES, tmp_path).keys()
    assert "rules.check: if bid {> => >=} cards:" in keys
    assert keys <= keys_of(f"def new(cards):\n    return cards * 10\n{RULES}", tmp_path).keys()


@pytest.mark.parametrize("game", scope.PACKAGES)
def test_every_listed_survivor_names_code_that_is_mutated(game):
    modules = scope.modules(Path(__file__).parents[2], game)
    for key in survivors.listed(game):
        place = key.partition(":")[0]
        module = max((name for name in modules if f"{place}.".startswith(f"{name}.")), key=len)
        assert scope.why_left_out(module) is None, key
        for name in place.removeprefix(module).split(".")[1:]:
            assert re.search(rf"(def|class) {name}\b", modules[module].read_text(encoding="utf-8")), key
