"""The trainer's arithmetic. Training itself takes too long for a test."""

from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import blank


@pytest.fixture
def training(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    return lambda name: import_module(f"training.{name}")


def test_tichus_chance_to_win_is_that_of_the_race(training):
    """A team takes 500 points or none, by the toss of a coin. From 500 to 0, the leader loses only by losing twice."""
    module = training("tichu_reward")
    chances, _ = module.win_table(np.array([[500, 0]]))
    none, half = ((total - module.LOWEST) // module.STEP for total in (0, 500))
    assert (chances[none, none], chances[half, none], chances[none, half]) == pytest.approx((0.5, 0.75, 0.25))


def test_the_starting_weights_pass_through_floating_point_unchanged(training):
    pytest.importorskip("torch")
    recipe, network = training("skull_king").RECIPE, blank(Network)
    start, model = training("batch").read_start(recipe.start), training("model").Model(*recipe.rows)
    model.start_from(start)
    model.quantise(model.policy, network)
    assert network.score.any()
    assert network.tobytes() == start.tobytes()


@pytest.mark.parametrize(("chance_before", "slope"), [(0.5, -0.5), (0.4, 0.0)])
def test_a_good_choice_is_pushed_up_until_the_clip_stops_it(training, chance_before, slope):
    pytest.importorskip("torch")
    ppo, batch, one = training("ppo"), training("batch").empty_batch(), np.ones(1, np.float32)
    part = training("model").Minibatch(np.array([0]), np.array([0, 1]), np.array([0, 0]))
    experience = ppo.Experience(one, one, chance_before * one, one)
    slopes = ppo._policy_slopes(batch, experience, part, np.zeros(2, np.float32), one, 0.0)
    assert list(slopes) == pytest.approx([slope, -slope])
