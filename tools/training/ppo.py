"""Proximal policy optimisation (Schulman and others, 2017), on fresh play at every step.

Playing and judging are done in integers, which is several times cheaper than learning. So each epoch learns from a
sample of the decisions, which favours those that have something to teach and is weighted to make up for that.
"""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from skullking_tichu.kernel.network import LOGIT, Activations, Network, encode_state, save, score_move
from skullking_tichu.kernel.records import blank
from training.batch import Batch, Floats, Ints, Recipe, empty_batch, jitted, read_start
from training.model import Minibatch, Model, optimisers_for

_CHECKPOINTS = 20
_EPOCHS, _MINIBATCHES = 2, 2
_CLIP = 0.2
_CRITIC_STEPS, _CRITIC_RATE = 80, 3e-3
"""The critic starts from nothing, so at first it learns alone."""
_RAMP_STEPS = 30
_LONGEST_GRADIENT = 1.0
_LEAST_CHANCE = 1e-4
"""A move that is less likely than this has no slope to speak of."""


class Experience(NamedTuple):
    """What a batch says of each decision."""

    returns: Floats
    advantages: Floats
    """Standardised."""
    chosen_chances: Floats
    move_chances: Floats
    """By move."""


def train(recipe: Recipe, folder: Path, from_scratch: bool = False) -> Iterator[str]:
    """Go on from the checkpoint in `folder`, if any, with a line for each new one. A break changes no weight."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model, network, critic, batch = Model(*recipe.rows), blank(Network), blank(Network), empty_batch()
    start = blank(Network) if from_scratch else read_start(recipe.start)
    if not from_scratch:
        model.start_from(start)
    collect, optimisers, checkpoint = recipe.collector(start), optimisers_for(model), folder / "checkpoint.pt"
    folder.mkdir(parents=True, exist_ok=True)
    done = _restore(checkpoint, model, optimisers) if checkpoint.exists() else 0
    model.quantise(model.policy, network)
    for step in range(done, recipe.steps):
        model.quantise(model.critic, critic)
        experience = _judge(critic, batch, collect(network, step, batch), recipe.lam)
        _learn(recipe, step, model, optimisers, batch, experience)
        model.quantise(model.policy, network)
        if (step + 1) * _CHECKPOINTS % recipe.steps < _CHECKPOINTS:
            state = step + 1, model.state_dict(), [each.state_dict() for each in optimisers]
            torch.save(state, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            save(network, folder / recipe.file.name, recipe.version)
            report = recipe.report(network)
            yield f"step {step + 1:,} of {recipe.steps:,}, {time.process_time():.0f} CPU-s. {report}"
    save(network, recipe.file, recipe.version)


def _restore(checkpoint: Path, model: Model, optimisers: list[torch.optim.Optimizer]) -> int:
    done, weights, moments = torch.load(checkpoint)
    model.load_state_dict(weights)
    for optimiser, state in zip(optimisers, moments, strict=True):
        optimiser.load_state_dict(state)
    return int(done)


def _judge(critic: Network, batch: Batch, decisions: int, lam: float) -> Experience:
    values, advantages = _advantages(critic, blank(Activations), batch, decisions, lam)
    chances = _move_chances(batch, decisions)
    standardised = (advantages - advantages.mean()) / advantages.std()
    chosen = chances[batch.first[:decisions] + batch.chosen[:decisions]]
    return Experience(values + advantages, standardised, chosen, chances)


def _learn(
    recipe: Recipe,
    step: int,
    model: Model,
    optimisers: list[torch.optim.Optimizer],
    batch: Batch,
    experience: Experience,
) -> None:
    shares, *settings = zip(*recipe.schedule, strict=True)
    rate, entropy = (float(np.interp(step / recipe.steps, shares, values)) for values in settings)
    critic_only = step < _CRITIC_STEPS
    for optimiser in optimisers:
        ramp = min(1, (step + 1 - _CRITIC_STEPS) / _RAMP_STEPS)
        optimiser.param_groups[0]["lr"] = _CRITIC_RATE if critic_only else rate * ramp
    model.requires_grad_(not critic_only)
    model.critic.requires_grad_(True)
    # The chance to be sampled follows the size of a decision's gradient.
    rates = (0.12 + 1.5 * (1 - experience.chosen_chances)) * (0.4 + 0.8 * np.abs(experience.advantages))
    rates, rng = np.minimum(rates, 1), np.random.default_rng(step)
    for _ in range(_EPOCHS):
        sampled = np.flatnonzero(rng.random(len(rates)) < rates)
        parts = rng.integers(_MINIBATCHES, size=len(sampled))
        for index in range(_MINIBATCHES):
            part = _minibatch(batch, experience, sampled[parts == index])
            weights = (_MINIBATCHES / len(rates) / rates[part.decisions]).astype(np.float32)
            logits, values = model(batch, part)
            slopes = _policy_slopes(batch, experience, part, logits.detach().numpy(), weights, entropy)
            errors = values - torch.from_numpy(experience.returns[part.decisions])
            model.zero_grad()
            (logits @ torch.from_numpy(slopes) + errors.square() @ torch.from_numpy(weights)).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), _LONGEST_GRADIENT)
            for optimiser in optimisers:
                optimiser.step()


@jitted
def _advantages(critic: Network, room: Activations, batch: Batch, decisions: int, lam: float) -> tuple[Floats, Floats]:
    """The critic's values, and generalised advantage estimates."""
    values, advantages = np.empty(decisions, np.float32), np.empty(decisions, np.float32)
    for index in range(decisions - 1, -1, -1):
        encode_state(critic, room, batch.seen[index])
        values[index] = score_move(critic, room, batch.hidden[index]) / LOGIT
        later, ahead = batch.follows[index], 0.0
        if later >= 0:
            ahead = batch.sign[index] * (values[later] + lam * advantages[later])
        advantages[index] = batch.reward[index] + ahead - values[index]
    return values, advantages


@jitted
def _softmax(logits: Floats, chances: Floats) -> float:
    """Fill in the chances, and give the logarithm of the sum of the exponentials."""
    best, total = logits.max(), 0.0
    for place in range(len(logits)):
        chances[place] = np.exp(logits[place] - best)
        total += chances[place]
    for place in range(len(logits)):
        chances[place] /= total
    return float(best + np.log(total))


@jitted
def _move_chances(batch: Batch, decisions: int) -> Floats:
    chances = np.empty(batch.first[decisions], np.float32)
    for index in range(decisions):
        first, end = batch.first[index], batch.first[index + 1]
        _softmax(batch.logit[first:end], chances[first:end])
    return chances


@jitted
def _minibatch(batch: Batch, experience: Experience, decisions: Ints) -> Minibatch:
    moves, owners = np.empty((2, len(experience.move_chances)), np.int64)
    count = 0
    for owner, index in enumerate(decisions):
        for move in range(batch.first[index], batch.first[index + 1]):
            was_chosen = move == batch.first[index] + batch.chosen[index]
            if was_chosen or experience.move_chances[move] > _LEAST_CHANCE or batch.prior[move] > 0:
                moves[count], owners[count] = move, owner
                count += 1
    return Minibatch(decisions, moves[:count], owners[:count])


@jitted
def _policy_slopes(
    batch: Batch, experience: Experience, part: Minibatch, logits: Floats, weights: Floats, entropy_weight: float
) -> Floats:
    """The slope of the clipped loss, with entropy and prior, by each logit."""
    slopes, logs, end = np.empty_like(logits), logits + batch.offset[part.moves], 0
    for owner, index in enumerate(part.decisions):
        first = chosen = end
        while end < len(logs) and part.owners[end] == owner:
            chosen = end if part.moves[end] == batch.first[index] + batch.chosen[index] else chosen
            end += 1
        shift, entropy, held = _softmax(logs[first:end], slopes[first:end]), 0.0, 0.0
        for place in range(first, end):
            entropy -= slopes[place] * (logs[place] - shift)
            held += batch.prior[part.moves[place]]
        advantage, ratio = experience.advantages[index], slopes[chosen] / (experience.chosen_chances[index] + 1e-20)
        push = advantage * min(ratio, 3.0) * ((ratio - 1) * np.sign(advantage) < _CLIP)
        for place in range(first, end):
            chance, prior = slopes[place], batch.prior[part.moves[place]]
            exploring = chance * (logs[place] - shift + entropy + held) - prior
            slopes[place] = weights[owner] * (push * (chance - (place == chosen)) + entropy_weight * exploring)
    return slopes
