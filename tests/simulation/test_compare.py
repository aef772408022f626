import json
import shlex
from statistics import fmean, stdev

import numpy as np
import pytest

from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.simulation import compare, simulate
from skullking_tichu.simulation.jobs import engine_for
from skullking_tichu.stats.estimates import PairedSums


def test_rule_sets_agree_with_separate_runs_and_with_a_paired_t_interval():
    comparison = compare("skull-king", rounds=3000, vs_rules={"kraken": True}, seed=1, jobs=2)
    assert comparison == compare("skull-king", rounds=3000, vs_rules={"kraken": True}, seed=1, jobs=1)
    alone = simulate("skull-king", rounds=3000, rules={"kraken": True}, seed=1)
    assert comparison["bid_success"].variant == alone.tally.estimate("bid_success")

    before, after = (engine_for("skull-king").play(plan, 0, 3000) for plan in (comparison.baseline, comparison.variant))
    by_deal = (after - before)[:, Column.SCORE].reshape(-1, 4).mean(axis=1).tolist()
    found = comparison["score"].difference
    assert found.value == pytest.approx(fmean(by_deal))
    assert found.high - found.value == pytest.approx(1.9608 * stdev(by_deal) / 3000**0.5, abs=0.02)

    # The Kraken is among the 40 cards dealt from 71, and then it pushes out one other card.
    destroyed = comparison["destroyed"].difference
    assert destroyed.value == pytest.approx(40 / 71, abs=0.04)
    assert comparison.shared_cards == pytest.approx(1 - destroyed.value / 40)


def test_the_spread_of_final_scores_is_measured_at_each_table():
    comparison = compare("skull-king", games=30, policy="heuristic", vs_rules={"kraken": True}, seed=1, jobs=1)
    rows = simulate("skull-king", games=30, policy="heuristic", seed=1, jobs=1).rows()
    finals = rows[rows["round"] == 10].groupby("game").total
    assert comparison["final_score_spread"].baseline.value == pytest.approx(finals.std().mean(), abs=0.5)
    assert comparison["first_to_last"].baseline.value == pytest.approx((finals.max() - finals.min()).mean())


def test_a_player_against_itself_differs_in_nothing():
    comparison = compare("skull-king", games=50, players=5, policy="heuristic", vs_policy="heuristic", seed=1)
    assert {found.difference.value for found in comparison.differences.values()} == {0}
    assert comparison["win_share"].variant.value == pytest.approx(1 / 5)
    assert (comparison.seatings, comparison.shared_cards) == (5, 1)


@pytest.mark.parametrize(
    ("change", "player"),
    [
        ({"vs_rules": {"kraken": True}}, "learned"),
        ({"vs_rules": {"schedule": "12"}}, "heuristic"),
        ({"vs_policy": "random"}, "learned"),
        ({"vs_policy": "learned"}, "heuristic"),
    ],
)
def test_the_default_player_is_learned_if_it_can_sit_on_both_sides(change, player):
    assert set(compare("skull-king", games=1, seed=1, jobs=1, **change).baseline.policies) == {player}


def test_tichu_teams_change_seats():
    comparison = compare("tichu", games=40, policy="random", vs_policy="heuristic", calls=False, seed=1)
    assert comparison.seatings == 2
    assert comparison["win_share"].baseline.value == 0.5
    assert comparison["win_share"].difference.low > 0.3
    assert "tichu_made" not in comparison.differences
    assert comparison.table().loc["score", "low"] > 0


def test_a_few_deals_that_happen_to_agree_prove_no_difference():
    def difference(deals):
        return PairedSums.of(np.array([[0, 1]] * deals), np.array([[10, 1]] * deals)).difference(deals, None)

    assert difference(3).low < 0 < difference(30).low


@pytest.mark.parametrize(("players", "idle"), [(4, True), (2, False)])
def test_text_says_when_a_change_never_came_into_play(skt, players, idle):
    result = skt("skull-king", "compare", "--games", 20, "--seed", 1, "--players", players, "--vs-set", "ghost=2021")
    assert ("No figure moved" in result.stdout) == idle


def test_text_has_no_figure_that_one_side_lacks(skt):
    flags = ["--rounds", 1, "--players", 6, "--vs-set", "grand-seigneur=yes", "--jobs", 1]
    text = skt("tichu", "compare", *flags).stdout
    assert "Tricks a round" in text and "no interval" in text
    assert "called" not in text and "score" not in text


def test_intervals_of_a_difference_of_ratios_cover_the_truth():
    rng, covered = np.random.default_rng(1), 0
    for _ in range(1000):
        luck, tries = rng.uniform(0.2, 0.6, 200), rng.integers(0, 5, (2, 200))
        sides = (np.column_stack([rng.binomial(n, luck + edge), n]) for n, edge in zip(tries, (0, 0.1), strict=True))
        found = PairedSums.of(*sides).difference(200, 1)
        covered += found.low <= 0.1 <= found.high
    assert 930 <= covered <= 970


@pytest.mark.parametrize("change", ["--rules advanced --vs-rules guide", "--vs-policy random --others random"])
def test_the_command_reproduces_the_comparison(skt, change):
    answer = json.loads(skt("skull-king", "compare", "--games", 20, *change.split(), "--json").stdout)
    assert json.loads(skt(*shlex.split(answer["command"])[1:], "--json").stdout) == answer


def test_text_says_what_the_decks_share(skt):
    assert "went to the same seat" in skt("skull-king", "compare", "--rounds", 50, "--vs-set", "whale=true").stdout
    assert "the same deals" in skt("skull-king", "compare", "--rounds", 50, "--vs-set", "scoring=rascal").stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--games 5", "Change one thing"),
        ("--games 5 --vs-policy random --vs-rules 2013", "Change one thing"),
        ("--vs-policy random", "Say how much"),
        ("--games 5 --policy random,search --vs-policy random", "takes no list"),
        ("--games 5 --vs-set krakn=true", "Did you mean 'kraken'"),
        ("--games 5 --players 8 --vs-rules 2013", "variant.players"),
    ],
)
def test_bad_flags(skt, flags, cause):
    result = skt("skull-king", "compare", *flags.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_tichu_players_are_compared_by_their_lead_for_each_round():
    found = compare("tichu", rounds=200, policy="random", vs_policy="heuristic", seed=1)
    tables = [["heuristic", "random"] * 2, ["random", "heuristic"] * 2]
    first, second = (
        simulate("tichu", rounds=200, policy=table, seed=1).rows().groupby("seat").score.mean() for table in tables
    )
    assert found["lead"].baseline.value == 0
    assert found["lead"].variant.value == pytest.approx((first[0] - first[1] + second[1] - second[0]) / 2)


@pytest.mark.parametrize("players", [("random", "heuristic"), ("heuristic", "random")])
def test_a_comparison_of_players_opens_with_the_stronger_one(skt, players):
    flags = ["--games", 30, "--players", 2, "--policy", players[0], "--vs-policy", players[1], "--seed", 1]
    assert skt("skull-king", "compare", *flags).stdout.startswith("heuristic won ")
