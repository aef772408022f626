import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skullking_tichu.stats import Estimate
from skullking_tichu.stats.estimates import (
    Sums,
    Surprise,
    clustered_mean,
    clustered_rate,
    differ,
    mean,
    proportion,
    student_t,
)


def sums_of(clusters):
    """From each cluster's (x, n)."""
    terms = [(1, n, x, n * n, n * x, x * x) for x, n in clusters]
    return Sums(*map(sum, zip(*terms, strict=True)))


@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0.0, 0.1611), (1, 29, 0.0018, 0.1718)],
)
def test_a_proportion_has_wilsons_interval(successes, trials, low, high):
    """Newcombe's examples (1998). One success takes his low bound with the continuity correction."""
    estimate = proportion(successes, trials)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize(
    ("freedom", "point"), [(1, 12.706), (5, 2.571), (6, 2.447), (10, 2.228), (30, 2.042), (10**6, 1.960)]
)
def test_students_t_matches_the_printed_table(freedom, point):
    assert student_t(freedom) == pytest.approx(point, abs=6e-4)


def test_a_mean_has_students_interval():
    estimate = mean(1 + 2 + 3 + 4 + 5, 1 + 4 + 9 + 16 + 25, 5)
    margin = 2.776 * math.sqrt(2.5 / 5)
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((3, 3 - margin, 3 + margin), abs=1e-3)


def test_no_data_and_one_value_give_strict_json_that_claims_nothing():
    assert proportion(0, 0).as_json() == {"value": 0, "low": 0, "high": 1, "n": 0}
    assert json.dumps(mean(7, 49, 1).as_json(), allow_nan=False) == '{"value": 7.0, "low": null, "high": null, "n": 1}'


def test_a_few_equal_values_do_not_prove_that_there_is_no_spread():
    assert mean(40, 800, 2).high == math.inf
    assert mean(0, 0, 1000) == Estimate(0, 0, 0, 1000)


def test_seats_that_always_agree_count_as_one():
    copies, singles = clustered_rate(sums_of([(4, 4)] * 30 + [(0, 4)] * 70)), proportion(30, 100)
    assert (copies.low, copies.high) == pytest.approx((singles.low, singles.high))
    assert copies.n == 400


def test_one_game_counts_as_one_observation():
    estimate = clustered_rate(sums_of([(20, 40)]))
    assert estimate.low < 0.06 and estimate.high > 0.94


def test_a_count_that_never_happened_still_has_an_upper_bound():
    estimate = clustered_mean(sums_of([(0, 1)] * 100), Surprise.of(1, 100), least=0)
    assert (estimate.low, estimate.high) == (0, pytest.approx(3 / 100, rel=0.01))


def test_one_trial_rules_out_no_rate_under_nine_in_ten():
    assert proportion(0, 1).high > 0.9 and proportion(1, 1).low < 0.1


def test_overlapping_intervals_do_not_differ():
    assert not differ(proportion(50, 100), proportion(60, 100))
    assert differ(proportion(500, 1000), proportion(600, 1000))


@given(st.lists(st.integers(1, 40).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n))), min_size=1))
def test_every_interval_holds_its_value(clusters):
    sums = sums_of(clusters)
    rate, count, average = (
        clustered_rate(sums),
        clustered_mean(sums, Surprise.of(1, sums.n), least=0),
        clustered_mean(sums),
    )
    assert 0 <= rate.low <= rate.value <= rate.high <= 1 and rate.low < rate.high
    assert count.high == math.inf or 0 <= count.low <= count.value <= count.high
    assert average.low <= average.value <= average.high
