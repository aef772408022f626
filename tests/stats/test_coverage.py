"""The 95% intervals cover a known value about 95% of the time, from rows through the production tally.

Each game draws its own rate, so its seats and rounds go together. Over 1,000 samples a true 95% is seen as 93 to 97%.
"""

import numpy as np
import pytest

from skullking_tichu.stats.estimates import mean, proportion
from skullking_tichu.stats.tallies import tally
from tests.stats.made_up import skull_king_rows, tichu_rows

SAMPLES, ROUNDS, PLAYERS = 1000, 10, 4


def coverage(estimates, truth):
    return np.mean([estimate.low <= truth <= estimate.high for estimate in estimates])


def samples(games):
    """Bids hold at a rate from Beta(3, 2), whose mean is 0.6. A miss is one or two over, equally often."""
    random = np.random.default_rng(games)
    for _ in range(SAMPLES):
        made = random.random((games, ROUNDS * PLAYERS)) < random.beta(3, 2, (games, 1))
        bid = random.integers(0, 3, made.shape)
        won = bid + ~made * random.integers(1, 3, made.shape)
        rows = skull_king_rows(games, ROUNDS, PLAYERS, bid=bid, won=won, score=np.where(made, 20, -10))
        yield made, tally("skull-king", rows, whole_games=False)


@pytest.mark.parametrize("games", [10, 100])
def test_clustered_intervals_cover_and_naive_ones_do_not(games):
    drawn = list(samples(games))
    for cell, truth in [
        (("bid_success",), 0.6),
        (("bid_success_by_bid", 1), 0.6),
        (("bid_success_by_round", 3), 0.6),
        (("tricks_won_by_bid", 0, 2), 0.2),
        (("round_score",), 0.6 * 20 - 0.4 * 10),
    ]:
        # With ten games, the allowance for few clusters errs on the wide side.
        most = 0.97 if games == 100 else 0.985
        assert 0.93 <= coverage([total.estimate(*cell) for _, total in drawn], truth) <= most, cell
    assert coverage([proportion(int(made.sum()), made.size) for made, _ in drawn], 0.6) < 0.6
    scores = [np.where(made, 20, -10) for made, _ in drawn]
    assert coverage([mean(int(one.sum()), int((one**2).sum()), one.size) for one in scores], 8) < 0.6


def test_counts_and_rare_events_are_covered():
    """Each seat's bombs are Poisson at a rate from Gamma(2, 0.05), and its calls come at a rate from Beta(1, 99)."""
    random, games, tallies = np.random.default_rng(5), 60, []
    for _ in range(SAMPLES):
        shape = (games, ROUNDS * PLAYERS)
        bombs = random.poisson(random.gamma(2, 0.05, (games, 1)), shape)
        calls = 2 * (random.random(shape) < random.beta(1, 99, (games, 1)))
        tallies.append(tally("tichu", tichu_rows(games, ROUNDS, bombs_played=bombs, call=calls), whole_games=False))
    assert 0.93 <= coverage([total.estimate("bombs_per_round") for total in tallies], 0.4) <= 0.97
    assert 0.93 <= coverage([total.estimate("grand_called") for total in tallies], 0.01) <= 0.97
