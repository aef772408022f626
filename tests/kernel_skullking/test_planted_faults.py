"""The audit must notice when the kernel's own code is wrong."""

import numpy as np
import pytest

from skullking_tichu.engines.engine import DisagreementError
from skullking_tichu.engines.skullking.audit import audit_game
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import PLAYERS
from tests.kernel.interpreted import Interpreted
from tests.kernel_skullking.tables import plan_of

PLAIN = plan_of(6, "heuristic", round=6)
CROWDED = plan_of(8, "heuristic", "advanced", round=4)
HOUSE = plan_of(5, "random", "advanced", round=5, kraken_leader="left", bonus_on_miss=True)
POWERS = plan_of(6, "random", round=6, pirate_powers=True)
GHOST = plan_of(2, "random", "2021", round=10)
OLD = plan_of(6, "heuristic", "2018", round=5)
RASCAL = plan_of(4, "random", round=5, scoring="cannonball")
SHORT = plan_of(3, "heuristic", schedule="1", tie="extra-round")
GAME = plan_of(3, "random", schedule="1,1")

# What is wrong, where to look for it, the edit that plants it, and words that the complaint must hold.
FAULTS = {
    "a suit need not be followed": (PLAIN, "tricks", "-int(following == 0)", "-1", "by the kernel alone"),
    "the Tigress cannot flee": (PLAIN, "tricks", "specials & TIGRESS_BIT", "0", "tigress=escape by the spec"),
    "the highest bid is not offered": (PLAIN, "turns", "(2 << table.cards)", "(1 << table.cards)", "bid 6 by the"),
    "black is no trump": (PLAIN, "tricks", "BLACK_RANK if play", "PLAIN_RANK if play", "waits for"),
    "the last pirate wins": (
        PLAIN,
        "tricks",
        "_RANKS[_PLAY] > _RANKS[_TOP]",
        "_RANKS[_PLAY] > _RANKS[_TOP] - (_RANKS[_TOP] == 5)",
        "",
    ),
    "the king beats a Mermaid": (PLAIN, "tricks", "_put_on_top(table, _find(table, start, MERMAIDS))", "pass", ""),
    "an escape leaves no suit": (
        PLAIN,
        "state",
        "cards.special(play).rank == cards.FLEEING_RANK",
        "False",
        "by the kernel alone",
    ),
    "black 14 pays 10": (PLAIN, "tricks", " + (numbers >> NUMBERS - 1)", "", "fourteen points"),
    "a missed bid keeps its bonus": (PLAIN, "scoring", "- loss, 2 * exact", "- loss, 2", "points is"),
    "a missed zero costs by the trick": (
        PLAIN,
        "scoring",
        "loss = zero * table.zero_stake",
        "loss = zero * 10 * off",
        "bid points",
    ),
    "a card is dealt twice": (
        GAME,
        "turns",
        "= setup.deck[place]",
        "= setup.deck[place] - (place == 1)",
        "refuses the kernel's next deal",
    ),
    "an escape is missing": (PLAIN, "cards", "if name == self.name)", "if name == self.name and bit)", "lacks cards"),
    "the earlier creature acts": (CROWDED, "tricks", "KRAKEN + WHALE - table", "table", ""),
    "the last equal number wins under the Whale": (
        CROWDED,
        "tricks",
        "play % 14 > highest",
        "play % 14 >= highest",
        "",
    ),
    "the Kraken's own player leads": (
        HOUSE,
        "tricks",
        "+ 1 - start) % setup.seats",
        "- start) % setup.seats",
        "waits for",
    ),
    "a miss pays half the bonus": (HOUSE, "scoring", "2 * setup.bonus_on_miss", "setup.bonus_on_miss", "points is"),
    "one exact bid pays an alliance": (
        CROWDED,
        "scoring",
        "for side in range(2)",
        "for side in range(1)",
        "alliance points",
    ),
    "later pirates pay in 2018": (OLD, "tricks", "setup.king_paid_for == EARLIER_PIRATES", "False", "capture points"),
    "Bendt draws one card": (POWERS, "turns", "min(2, setup.deck_size - dealt)", "1", "discard"),
    "Rosie's choice is ignored": (
        POWERS,
        "turns",
        "choice if table.phase == LEADER else seat",
        "seat",
        "waits for",
    ),
    "a stake is never lost": (POWERS, "scoring", "(2 * int(off == 0) - 1)", "int(off == 0)", "stake points"),
    "the ghost's Tigress is a pirate": (
        GHOST,
        "games",
        "FLEEING_TIGRESS if play == TIGRESS else play",
        "play",
        "tigress",
    ),
    "the opener always follows the ghost": (GHOST, "tricks", "if setup.opener_follows_ghost", "if True", "waits for"),
    "a cannonball pays 10": (RASCAL, "scoring", "15 * table.cards", "10 * table.cards", "bid points"),
    "a tie ends the game": (SHORT, "games", "    return tied", "    return False", "ends the game"),
    "a row's position is its seat": (GAME, "games", "= _position(setup, table, seat)", "= seat", "position"),
    "the lead never moves": (GAME, "games", "(run.round_number - 1) % setup.people", "0", "waits for"),
    "totals are not added up": (
        GAME,
        "games",
        "run.totals[at(seat)] += score",
        "run.totals[at(seat)] = score",
        "total",
    ),
}


def interpreted_session(plan, fault=None):
    kernel = Interpreted("skullking", fault)
    setup = kernel.state.set_up(plan.rules, plan.players)
    weights, policies = kernel.players.weights.weights_for(setup), [PLAYERS[name].code for name in plan.policies]
    return kernel.session.Session(setup, weights, policies, plan.seed, plan.single_round)


@pytest.mark.parametrize("name", FAULTS)
def test_the_audit_catches_a_planted_fault(name):
    plan, *fault, complaint = FAULTS[name]
    session = interpreted_session(plan, fault)
    with pytest.raises(DisagreementError) as caught:
        for index in range(150):
            audit_game(plan, index, session)
    assert complaint in str(caught.value)
    list(caught.value.transcript.replay())  # the way to the fault is itself legal


@pytest.mark.parametrize("plan", {entry[0]: None for entry in FAULTS.values()})
def test_without_a_fault_the_same_source_passes_and_plays_like_the_compiled_kernel(plan):
    session = interpreted_session(plan)
    for index in range(3):
        assert np.array_equal(audit_game(plan, index, session).rows, ENGINE.play(plan, index, 1))
