"""The kernel and the specification agree, on every option and every clause."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.rows import rows_of
from skullking_tichu.engines.skullking.codec import number_cards, table_for
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.kernel.skullking.state import BID, SUPPORTED, UNSUPPORTED
from skullking_tichu.skullking import GAME
from tests.kernel_skullking.tables import audit_stacked, plan_of

REFUSAL_ONLY = {"sk.bid.once", "sk.bid.before-play"}
"""Only an illegal move fires these, and the kernel makes none."""

OF_THE_EXPANSION = [option for option in GAME.catalog.options if "expansion" in (option.name, option.needs)]
OPTIONS = [option for option in GAME.catalog.options if option not in OF_THE_EXPANSION]
SETTINGS = [(option.name, choice.word) for option in OPTIONS for choice in option.choices]
MIXED = ("heuristic", "random", "heuristic", "heuristic", "random", "heuristic", "random", "heuristic")

WOULD_HAVE_WON, POWERS = {"empty-whale-leader": "would-have-won"}, {"pirate-powers": True}
STACKED = {
    "sk.trick.all-escapes": ({}, ["escape", "escape"]),
    "sk.trick.first-mermaid": ({}, ["mermaid", "mermaid"]),
    "sk.loot.own-trick": ({}, ["loot", "escape"]),
    "sk.loot.with-loot": ({}, ["loot", "escape", "loot"]),
    "sk.loot.two-alliances": ({}, ["loot", "loot", "G1"]),
    "sk.loot.under-whale": ({}, ["loot", "whale", "G1"]),
    "sk.kraken.nothing-left": ({}, ["whale", "kraken"]),
    "sk.whale.after-kraken": ({}, ["kraken", "whale", "G1"]),
    "sk.whale.no-number": ({}, ["pirate", "whale"]),
    "sk.whale.would-have-won": (WOULD_HAVE_WON, ["pirate", "whale"]),
    "sk.whale.kraken-set-aside": (WOULD_HAVE_WON, ["kraken", "escape", "whale"]),
    "sk.bonus.earlier-pirates": ({"king-paid-for": "earlier-pirates"}, ["pirate", "skull-king", "pirate"]),
    "sk.bonus.scary-mary": ({"king-paid-for": "pirates-and-tigress"}, ["tigress", "skull-king"]),
    "sk.loot.none-with-loot": ({"alliance-with-loot": False}, ["loot", "escape", "loot"]),
    "sk.loot.allies-under-whale": ({"alliance-under-whale": True}, ["loot", "whale", "G1"]),
    "sk.bonus.escaping-tigress": ({}, ["tigress", "skull-king"]),
    "sk.bonus.pirate-unpaid": ({"pirate-bonus": "0"}, ["pirate", "mermaid"]),
    "sk.bonus.mermaid-fifty": ({"mermaid-bonus": "50"}, ["mermaid", "skull-king"]),
    "sk.game.shared-win": ({}, ["kraken", "G1"]),
    "sk.game.extra-round": ({"tie": "extra-round"}, ["kraken", "G1"]),
    "sk.game.extra-round-repeats-last": ({"tie": "extra-round"}, ["kraken", "G1"]),
    "sk.ghost.tigress-escapes": ({"ghost": "2021"}, ["G1", "G2", "tigress"]),
    "sk.ghost.no-alliance": ({"ghost": "2021"}, ["loot", "G1", "G2"]),
    "sk.ghost.no-powers": ({"ghost": "2021", **POWERS}, ["G1 G2", "G3 G4", "harry G5"]),
    "sk.ghost.named-by-rosie": ({"ghost": "2021", **POWERS}, ["rosie escape", "G1 G2", "G3 G4"]),
    "sk.power.not-with-creatures": (POWERS, ["harry", "whale", "G1"]),
    "sk.power.bendt-short": (POWERS | {"schedule": "37"}, ["bendt", "G1"]),
}
"""Clauses that a shuffle seldom fires, with options and hands that do."""


def confirmed(plan, index):
    """The audit, once its rows are known to be those of `play` and, in every column, those of the specification."""
    audit = ENGINE.audit(plan, index)
    assert np.array_equal(audit.rows, ENGINE.play(plan, index, 1))
    assert np.array_equal(audit.rows, rows_of(audit.transcript, index))
    return audit


def test_every_field_of_the_rules_is_listed_once():
    assert sorted(SUPPORTED + UNSUPPORTED) == sorted(option.field for option in OPTIONS)
    assert not ENGINE.supports(plan_of(4, MIXED[:4], "guide", expansion=True))


@cache
def clauses_with(option, word):
    players = {"ghost": 2, "eight-player-hand": 8}.get(option, 5)
    preset = "guide" if option == "box" else "advanced"
    plan = plan_of(players, MIXED[:players], preset, **{option: word})
    assert ENGINE.supports(plan)
    return confirmed(plan, SETTINGS.index((option, word))).clauses


@pytest.mark.parametrize(("option", "word"), SETTINGS)
def test_every_value_of_every_option(option, word):
    assert clauses_with(option, word)


@cache
def clauses_at(preset, players):
    plan = plan_of(players, MIXED[:players], preset, pirate_powers=preset != "2013" and players != 4)
    return confirmed(plan, 0).clauses


TABLES = [(preset.name, n) for preset in GAME.catalog.presets for n in range(2, preset.rules.most_players + 1)]


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_every_edition_at_every_table(preset, players):
    assert clauses_at(preset, players)


@cache
def clauses_when_stacked(clause):
    options, hands = STACKED[clause]
    plan = plan_of(
        len(hands) - ("ghost" in options), preset="advanced", **{"schedule": len(hands[0].split())} | options
    )
    return frozenset().union(*(audit_stacked(plan, hands, index).clauses for index in range(20)))


@pytest.mark.parametrize("clause", STACKED)
def test_a_rare_clause_on_a_stacked_deal(clause):
    assert GAME.rulebook.by_id[clause] in clauses_when_stacked(clause)


def test_these_audits_fire_every_clause_that_a_legal_game_can():
    fired = frozenset().union(
        *(clauses_with(*setting) for setting in SETTINGS),
        *(clauses_at(*table) for table in TABLES),
        *map(clauses_when_stacked, STACKED),
    )
    basic = (clause for clause in GAME.rulebook if "expansion" not in clause.options)
    assert {clause.id for clause in basic if clause not in fired} == REFUSAL_ONLY


KINDS = ("G14", "Y14", "B1", "escape", "loot", "loot", "kraken", "whale")
KINDS += ("pirate", "tigress=pirate", "tigress=escape", "mermaid", "skull-king")
OTHER_TRICK_RULES = WOULD_HAVE_WON | {
    "suit-set-by": "first-number",
    "kraken-leader": "left",
    "creature-frees-suit": True,
    "alliance-under-whale": True,
    "alliance-with-loot": False,
    "king-paid-for": "earlier-pirates",
}


@pytest.mark.parametrize("options", [{}, OTHER_TRICK_RULES])
def test_every_trick_of_three_kinds_of_card(options):
    """A second trick shows who leads next. Under Rascal scoring a bid of 1 is never two off, so every bonus shows."""
    plan, tricks = plan_of(3, preset="advanced", schedule="2", scoring="rascal", **options), 0
    for trick in dict.fromkeys(permutations(KINDS, 3)):
        if not {"tigress=pirate", "tigress=escape"} <= set(trick):
            held = [name for seat, card in enumerate(trick) for name in (card.partition("=")[0], f"P{seat + 1}")]
            audit = audit_stacked(plan, held, policies=[opening_with(plan, trick)] * 3)
            assert np.array_equal(audit.rows, rows_of(audit.transcript))
            tricks += 1
    assert tricks == 12 * 11 * 10 + 3 * 11 - 6 * 10


def opening_with(plan, trick):
    plays = number_cards(table_for(plan.rules, plan.players)[0], trick)
    return lambda table, hand, _: 1 if table.phase == BID else plays[table.turn] if table.left == 2 else 14 + table.turn


@pytest.mark.parametrize("players", [2, 3, 8])
def test_the_largest_hands(players):
    plan = plan_of(players, MIXED[:players], "advanced", schedule="37", pirate_powers=True)
    assert confirmed(plan, 0).tricks == 74 // players


@pytest.mark.parametrize(("players", "round"), [(1, 1), (9, 1), (4, 0), (4, 11)])
def test_an_impossible_plan_never_reaches_the_compiled_code(players, round):
    with pytest.raises(SktError):
        ENGINE.play(plan_of(players, round=round), 0, 1)
