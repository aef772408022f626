"""The audit catches faults planted in the kernel's own source."""

import numpy as np
import pytest

from skullking_tichu.engines.engine import DisagreementError
from skullking_tichu.kernel.tichu import session
from tests.kernel.interpreted import Interpreted
from tests.kernel_tichu.tables import BOMBS_ALL_ROUND, RUNS, audits, plan_of, sitting

# The module, its right and its wrong text, the deal that shows it soonest, and what the audit should say.
FAULTS = {
    "the Phoenix beats the Dragon": ("legality", " and over != DRAGON_RANK", "", None, "lets seat"),
    "an equal single beats": (
        "legality",
        "_add_singles(me, hand, rank, rank)",
        "_add_singles(me, hand, rank - 1, rank)",
        None,
        "lets seat",
    ),
    "no low reading of the Phoenix": (
        "legality",
        "(gap if gap else ranks) & fillable",
        "gap & fillable",
        RUNS,
        "does not offer",
    ),
    "the Mah Jong is in no straight": (
        "legality",
        "width) & STRAIGHT_RANKS",
        "width) & SUITED_RANKS",
        RUNS,
        "does not offer",
    ),
    "a move is listed twice": (
        "legality",
        "_add_sets(me, hand, TRIPLE, 0)",
        "_add_sets(me, hand, TRIPLE, 0); _add_sets(me, hand, PAIR, 0)",
        RUNS,
        "twice",
    ),
    "a shorter bomb wins": ("legality", "if length >= least:", "if True:", BOMBS_ALL_ROUND, "lets seat"),
    "a bound player may pass": ("legality", "if table.top and not bound:", "if table.top:", None, "lets seat .* pass"),
    "a call after one's first card": ("legality", "if table.played_by[seat] or ", "if ", None, "lets seat .* tichu"),
    "no wish for the Ace": (
        "legality",
        "(1 << 15) - (1 << 2)",
        "(1 << 14) - (1 << 2)",
        None,
        "does not offer .* wish A",
    ),
    "no bomb after the last pass": (
        "legality",
        "        if has_bomb:\n            list_bombs",
        "        if False:\n            list_bombs",
        BOMBS_ALL_ROUND,
        "does not offer",
    ),
    "the seat before cannot bomb": ("turns", "& 0b1110", "& 0b0110", BOMBS_ALL_ROUND, "does not offer"),
    "the Dog goes to the next seat": (
        "tricks",
        "_first_with_cards(table, seat ^ 2)",
        "_first_with_cards(table, seat + 1 & 3)",
        None,
        "seat on turn",
    ),
    "the wish is never met": ("tricks", "        table.wish = 0\n", "        pass\n", None, "open wish"),
    "the Dragon's trick is kept": ("tricks", "table.points[taker]", "table.points[table.owner]", None, "card score"),
    "the last player keeps the tricks": (
        "scoring",
        "seat if table.places[seat] else table.first_out",
        "seat",
        None,
        "card score",
    ),
    "the last hand goes to its own team": (
        "scoring",
        "card_scores[seat + 1 & 1]",
        "card_scores[seat & 1]",
        None,
        "card score",
    ),
    "a failed call costs nothing": ("scoring", "else -stake", "else 0", None, "'s score"),
    "a double victory plays on": (
        "tricks",
        "table.gone == 3 or is_double_victory(table)",
        "table.gone == 3",
        None,
        "double victory is 0 in the kernel",
    ),
    "the Phoenix costs nothing": ("cards", " - count_bits(cards & PHOENIX)", "", None, "card score"),
    "the exchange goes the wrong way": (
        "turns",
        "players[seat + step & 3]",
        "players[seat - step & 3]",
        None,
        "seat on turn|lets seat",
    ),
}


def interpret(monkeypatch, *fault):
    games = Interpreted("tichu", fault).games
    monkeypatch.setattr(session, "play_games", games.play_games)
    monkeypatch.setattr(session, "play_random_games", games.play_random_games)


@pytest.mark.parametrize("policies", ["random", "heuristic"])
def test_the_copy_without_a_fault_plays_as_the_compiled_kernel_does(monkeypatch, policies):
    compiled = sitting(plan_of(policies), BOMBS_ALL_ROUND).play(0, 3)
    interpret(monkeypatch)
    copied = audits(plan_of(policies), range(3), BOMBS_ALL_ROUND)
    assert np.array_equal(np.concatenate([audit.rows for audit in copied]), compiled)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(monkeypatch, fault):
    module, right, wrong, stacked, complaint = FAULTS[fault]
    interpret(monkeypatch, module, right, wrong)
    with pytest.raises(DisagreementError, match=complaint) as caught:
        audits(plan_of(), range(60), stacked)
    assert list(caught.value.transcript.replay())
