"""The kernel's deals and results against values worked out exactly."""

from collections import Counter
from itertools import product
from math import prod

import numpy as np
import pytest

from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import session_for
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.skullking.cards import deck_for, ways_to_play
from skullking_tichu.skullking.tricks import resolve
from tests.kernel_skullking.tables import plan_of

ROUNDS = 400_000


def one_card_tricks(rules, players):
    """Every outcome of a one-card round with its weight, when the Tigress is declared by a coin."""
    deck = Counter(deck_for(rules))
    # The three plain suits are alike, so green stands for all of them in the lead.
    leads = {card: 3 if card.suit == "G" else 1 for card in deck if card.suit not in ("P", "Y")}
    for cards in product(leads, *[deck] * (players - 1)):
        deals = leads[cards[0]] * prod(deck[card] - cards[:place].count(card) for place, card in enumerate(cards))
        if deals > 0:
            tricks = list(product(*map(ways_to_play, cards)))
            for trick in tricks:
                yield deals / len(tricks), resolve(trick, rules)


@pytest.mark.parametrize(("players", "preset"), [(2, "guide"), (2, "2013"), (3, "advanced")])
def test_one_card_rounds_agree_with_enumeration(players, preset):
    plan = plan_of(players, "random", preset, round=1)
    total, won, bonus = 0, Counter(), Counter()
    for weight, outcome in one_card_tricks(plan.rules, players):
        total += weight
        won[outcome.winner] += weight
        bonus[outcome.winner] += weight * outcome.bonus
    assert total == prod(len(deck_for(plan.rules)) - taken for taken in range(players))

    rows = ENGINE.play(plan, 0, ROUNDS).reshape(ROUNDS, players, -1)
    assert_mean(rows[:, 0, Column.DESTROYED], won[None] / total)
    for seat in range(players):
        wins, mine = won[seat] / total, rows[:, seat]
        assert_mean(mine[:, Column.WON], wins)
        # Half of the bids are 1, for +20 or -10, and half are 0, for -10 or +10. Only a made 1 earns a bonus.
        assert_mean(mine[:, Column.BID_POINTS], (20 * wins - 10 * (1 - wins) - 10 * wins + 10 * (1 - wins)) / 2)
        assert_mean(mine[:, Column.FOURTEEN_POINTS] + mine[:, Column.CAPTURE_POINTS], bonus[seat] / total / 2)


def assert_mean(values, exact):
    assert abs(values.mean() - exact) <= 4 * values.std() / len(values) ** 0.5


def test_every_card_is_as_likely_in_every_place():
    session, deals = session_for(plan_of(4, preset="advanced", round=10, pirate_powers=True)), 15_000
    counts = np.zeros((74, 74))
    for game in range(deals):
        counts[np.arange(74), session.deal(game, 10)] += 1
    chi_square, freedom = ((counts - deals / 74) ** 2 / (deals / 74)).sum() * 73 / 74, 73 * 73
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5


def test_adding_the_kraken_changes_at_most_one_dealt_card():
    changes = Counter()
    for game in range(100):
        plain, other = (sum(ENGINE.deal(plan_of(kraken=kraken), game, 10).hands, ()) for kraken in (False, True))
        changes[tuple(new for old, new in zip(plain, other, strict=True) if old != new)] += 1
    assert set(changes) == {(), ("kraken",)}


@pytest.mark.parametrize("policy", ["random", ("learned", "heuristic", "random", "random")])
def test_a_game_does_not_depend_on_its_batch(policy):
    plan = plan_of(4, policy, schedule="1,2", tie="extra-round")
    whole = ENGINE.play(plan, 0, 60)
    assert len(whole) > 60 * 2 * 4, "some games must need more room for an extra round"
    assert np.array_equal(whole, np.concatenate([ENGINE.play(plan, 0, 7), ENGINE.play(plan, 7, 53)]))


def test_deals_depend_on_the_seed_the_game_and_the_round_but_not_on_the_players():
    def dealt(policy, seed):
        return ENGINE.play(plan_of(4, policy, seed=seed, schedule="10,10"), 0, 5)[:, Column.DEALT_NUMBERS].tolist()

    assert dealt("random", 1) == dealt("heuristic", 1)
    assert len({*dealt("random", 1), *dealt("random", 2**63 - 1)}) == 2 * 5 * 2 * 4
