"""`kernel.network` in floating point, with a critic beside it, and the ways from integers and back."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn

from skullking_tichu.kernel.instructions import WEIGHT_BITS
from skullking_tichu.kernel.network import FIRST, LAST, LOGIT, SECOND, SHARED, UNIT, Features, Network
from skullking_tichu.kernel.records import Array
from training.batch import Batch, Floats, Ints, jitted

_DECAY = 0.02


class Minibatch(NamedTuple):
    """Places in a batch."""

    decisions: Ints
    moves: Ints
    owners: Ints
    """For each move, its decision's place in `decisions`."""


class Head(nn.Module):
    """Scores a list of features in a position: a move, or for the critic the hidden cards."""

    def __init__(self, rows: int, spread: float) -> None:
        super().__init__()
        self.table = nn.Parameter(spread * torch.randn(rows, SHARED))
        self.shared, self.last = _dense(SECOND, SHARED), _dense(SHARED, LAST)
        self.score = nn.Parameter(torch.zeros(LAST))

    def forward(self, positions: Tensor, features: Array[Features], places: Ints, owners: Ints) -> Tensor:
        summed = _add_rows(self.shared(positions), self.table, features, places, owners)
        return cast(Tensor, self.last(summed).relu_() @ self.score)


class Model(nn.Module):
    """The policy and the critic share the first two layers."""

    def __init__(self, seen_rows: int, move_rows: int, hidden_rows: int) -> None:
        super().__init__()
        self.seen = nn.Parameter(0.05 * torch.randn(seen_rows, FIRST))
        self.seen_bias, self.second = nn.Parameter(torch.zeros(1, FIRST)), _dense(FIRST, SECOND)
        self.policy, self.critic = Head(move_rows, 0.1), Head(hidden_rows, 0.02)

    def forward(self, batch: Batch, part: Minibatch) -> tuple[Tensor, Tensor]:
        """Each move's logit, and each decision's value."""
        each = np.arange(len(part.decisions))
        first = _add_rows(self.seen_bias, self.seen, batch.seen, part.decisions, np.zeros_like(each))
        positions = self.second(first).relu_()
        logits = self.policy(positions, batch.offered, part.moves, part.owners)
        return logits, self.critic(positions, batch.hidden, part.decisions, each)

    def quantise(self, head: Head, network: Network) -> None:
        for integers, weights, scale in self._counterparts(head, network):
            integers[...] = (weights * scale).round_().numpy()

    def start_from(self, network: Network) -> None:
        for integers, weights, scale in self._counterparts(self.policy, network):
            weights.copy_(torch.from_numpy(integers / scale))

    def _counterparts(self, head: Head, network: Any) -> Iterator[tuple[Any, Tensor, int]]:
        """Each of the network's arrays, a view of the same weights here, and what 1.0 is as an integer."""
        yield network.seen[: len(self.seen)], self.seen.detach(), UNIT
        yield network.seen_bias, self.seen_bias.detach()[0], UNIT
        yield network.move[: len(head.table)], head.table.detach(), UNIT
        yield network.score, head.score.detach(), 1 << WEIGHT_BITS
        for name, layer in (("second", self.second), ("shared", head.shared), ("last", head.last)):
            paired = layer.weight.detach().view(layer.out_features, -1, 2).transpose(0, 1)
            yield network[name], paired, 1 << WEIGHT_BITS
            yield network[f"{name}_bias"], layer.bias.detach(), LOGIT


def _dense(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.orthogonal_(layer.weight, 2**0.5)
    return layer


def optimisers_for(model: Model) -> list[torch.optim.Optimizer]:
    """Muon for the dense layers, where it learns from far less play than Adam does, and Adam for the rest."""
    dense = [layer.weight for layer in model.modules() if isinstance(layer, nn.Linear)]
    rest = [weights for weights in model.parameters() if not any(weights is each for each in dense)]
    return [_Muon(dense, {}), torch.optim.AdamW(rest, betas=(0.9, 0.998), eps=1e-6, weight_decay=_DECAY, fused=True)]


class _Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal (Jordan and others, 2024). Torch's own needs bfloat16, which is slow on most CPUs."""

    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        for weights in (each for each in group["params"] if each.grad is not None):
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights)).lerp_(weights.grad, 0.05)
            step = weights.grad.lerp(momentum, 0.95)
            step /= step.norm() + 1e-12
            for _ in range(5):  # Newton-Schulz, with the paper's coefficients
                square = step @ step.T
                step = step.addmm(square.addmm(square, square, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            rate = group["lr"]
            weights.detach().mul_(1 - rate * _DECAY).add_(step, alpha=-0.2 * rate * weights.shape[1] ** 0.5)


class _AddRows(torch.autograd.Function):
    """For each list of features: its owner's start plus its rows, rectified. Torch's own bags are many times slower."""

    @staticmethod
    def forward(context: Any, starts: Tensor, table: Tensor, lists: tuple[Array[Features], Ints, Ints]) -> Tensor:
        out = torch.empty(len(lists[1]), table.shape[1])
        _forward(starts.detach().numpy(), table.detach().numpy(), *lists, out.numpy())
        context.save_for_backward(starts, table, out)
        context.lists = lists
        return out

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, Tensor, None]:
        starts, table, out = context.saved_tensors
        starts, table, (features, places, owners) = torch.zeros_like(starts), torch.zeros_like(table), context.lists
        slope = slopes[0].contiguous().numpy()
        _backward(starts.numpy(), table.numpy(), features, places, owners, out.detach().numpy(), slope)
        return starts, table, None


def _add_rows(starts: Tensor, table: Tensor, features: Array[Features], places: Ints, owners: Ints) -> Tensor:
    return cast(Tensor, cast(Any, _AddRows).apply(starts, table, (features, places, owners)))


@jitted
def _forward(starts: Floats, table: Floats, features: Array[Features], places: Ints, owners: Ints, out: Floats) -> None:
    for index, owner in enumerate(owners):
        total, listed = out[index], features[places[index]]
        for unit in range(len(total)):
            total[unit] = starts[owner, unit]
        rest = listed.count % 4
        for place in range(rest):
            row = np.uint64(listed.rows[place])
            for unit in range(len(total)):
                total[unit] += table[row, unit]
        for place in range(rest, listed.count, 4):  # four rows to each load and store of the total
            a, b = np.uint64(listed.rows[place]), np.uint64(listed.rows[place + 1])
            c, d = np.uint64(listed.rows[place + 2]), np.uint64(listed.rows[place + 3])
            for unit in range(len(total)):
                total[unit] += table[a, unit] + table[b, unit] + table[c, unit] + table[d, unit]
        for unit in range(len(total)):
            total[unit] = max(total[unit], np.float32(0))


@jitted
def _backward(
    starts: Floats, table: Floats, features: Array[Features], places: Ints, owners: Ints, out: Floats, slope: Floats
) -> None:
    passed = np.empty(out.shape[1], np.float32)
    for index, owner in enumerate(owners):
        listed = features[places[index]]
        for unit in range(len(passed)):
            passed[unit] = slope[index, unit] * np.float32(out[index, unit] > 0)
            starts[owner, unit] += passed[unit]
        for place in range(listed.count):
            row = np.uint64(listed.rows[place])
            for unit in range(len(passed)):
                table[row, unit] += passed[unit]
