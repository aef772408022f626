"""`kernel.network` in floating point, with a critic beside it, and the way back to integers."""

import numpy as np
import torch
from numba import njit
from torch import nn

from skullking_tichu.kernel.instructions import WEIGHT_BITS
from skullking_tichu.kernel.network import FIRST, LAST, LOGIT, SECOND, SHARED, UNIT, Network
from training.batch import Batch

_DECAY = 0.02


class Model(nn.Module):
    def __init__(self, seen_rows: int, move_rows: int, hidden_rows: int) -> None:
        super().__init__()
        self.seen, self.seen_bias = _table(seen_rows, FIRST, 0.05), _table(1, FIRST, 0)
        self.move, self.hidden = _table(move_rows, SHARED, 0.1), _table(hidden_rows, SHARED, 0.02)
        self.second, self.shared = nn.Linear(FIRST, SECOND), nn.Linear(SECOND, SHARED)
        self.last, self.score = nn.Linear(SHARED, LAST), nn.Linear(LAST, 1, bias=False)
        self.critic, self.value = nn.Linear(SECOND, SHARED), nn.Linear(SHARED, 1)
        for layer in (self.second, self.shared, self.last, self.critic):
            nn.init.orthogonal_(layer.weight, 2**0.5)
        nn.init.zeros_(self.score.weight)

    def forward(self, batch: Batch, decisions: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Each move's logit, and each decision's value."""
        each = np.arange(decisions)
        owners = np.repeat(each, np.diff(batch.first[: decisions + 1]))
        first = _AddRows.apply(self.seen_bias, self.seen, batch.seen, np.zeros_like(each))
        second = self.second(first).relu_()
        moves = _AddRows.apply(self.shared(second), self.move, batch.offered, owners)
        judged = _AddRows.apply(self.critic(second), self.hidden, batch.hidden, each)
        return self.score(self.last(moves).relu_())[:, 0], self.value(judged)[:, 0]

    def quantise(self, network: Network) -> None:
        _round_into(network.seen, self.seen, UNIT)
        _round_into(network.seen_bias, self.seen_bias, UNIT)
        _round_into(network.move, self.move, UNIT)
        _round_into(network.score, self.score.weight, 1 << WEIGHT_BITS)
        for name in ("second", "shared", "last"):
            layer = getattr(self, name)
            _round_into(network[name], layer.weight.unflatten(1, (-1, 2)).transpose(0, 1), 1 << WEIGHT_BITS)
            _round_into(network[f"{name}_bias"], layer.bias, LOGIT)


def optimisers_for(model: Model) -> list[torch.optim.Optimizer]:
    """Muon for the dense layers, where it learns from far less play than Adam does, and Adam for the rest."""
    dense = [layer.weight for layer in (model.second, model.shared, model.last, model.critic)]
    rest = [weights for weights in model.parameters() if not any(weights is each for each in dense)]
    return [_Muon(dense, {}), torch.optim.AdamW(rest, betas=(0.9, 0.998), eps=1e-6, weight_decay=_DECAY, fused=True)]


class _Muon(torch.optim.Optimizer):
    """Momentum, made orthogonal (Jordan and others, 2024). Torch's own needs bfloat16, which is slow on most CPUs."""

    @torch.no_grad()
    def step(self) -> None:
        (group,) = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights)).lerp_(weights.grad, 0.05)
            step = weights.grad.lerp(momentum, 0.95)
            step /= step.norm() + 1e-12
            for _ in range(5):  # Newton-Schulz, with the paper's coefficients
                square = step @ step.T
                step = step.addmm(square.addmm(square, square, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            weights.mul_(1 - group["lr"] * _DECAY).add_(step, alpha=-0.2 * group["lr"] * weights.shape[1] ** 0.5)


def _table(rows: int, width: int, spread: float) -> nn.Parameter:
    return nn.Parameter(spread * torch.randn(rows, width))


def _round_into(integers: np.ndarray, weights: torch.Tensor, scale: int) -> None:
    integers.reshape(-1)[: weights.numel()] = (weights.detach().reshape(-1) * scale).round_().numpy()


class _AddRows(torch.autograd.Function):
    """For each list of features: its owner's start plus its rows, rectified. Torch's own bags are many times slower."""

    @staticmethod
    def forward(context, starts, table, features, owners):
        out = torch.empty(len(owners), table.shape[1])
        _forward(starts.detach().numpy(), table.detach().numpy(), features, owners, out.numpy())
        context.save_for_backward(starts, table, out)
        context.lists = features, owners
        return out

    @staticmethod
    def backward(context, slope):
        starts, table, out = context.saved_tensors
        starts, table = torch.zeros_like(starts), torch.zeros_like(table)
        _backward(starts.numpy(), table.numpy(), *context.lists, out.detach().numpy(), slope.contiguous().numpy())
        return starts, table, None, None


@njit(fastmath=True)
def _forward(starts, table, features, owners, out):
    for index, owner in enumerate(owners):
        total, listed = out[index], features[index]
        for unit in range(len(total)):
            total[unit] = starts[owner, unit]
        for place in range(listed.count):
            row = np.uint64(listed.rows[place])
            for unit in range(len(total)):
                total[unit] += table[row, unit]
        for unit in range(len(total)):
            total[unit] = max(total[unit], np.float32(0))


@njit(fastmath=True)
def _backward(starts, table, features, owners, out, slope):
    passed = np.empty(out.shape[1], np.float32)
    for index, owner in enumerate(owners):
        listed = features[index]
        for unit in range(len(passed)):
            passed[unit] = slope[index, unit] * np.float32(out[index, unit] > 0)
            starts[owner, unit] += passed[unit]
        for place in range(listed.count):
            row = np.uint64(listed.rows[place])
            for unit in range(len(passed)):
                table[row, unit] += passed[unit]
