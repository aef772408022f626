"""The `learned` players' network. It computes in integers, so that every machine gives the same scores.

What a seat sees and each move that it could make are both lists of features. A feature is a row of a table, so a first
layer only adds rows up. The work on what is seen is done once and shared by all the moves.
"""

import io
from functools import cache
from math import prod
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import numpy as np

from skullking_tichu.kernel.instructions import WEIGHT_BITS, add_rows, at, dense
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array, blank, dtype_of

SEEN_ROWS, MOVE_ROWS = 2560, 1536
FIRST, SECOND, SHARED, LAST = 192, 128, 64, 32
"""The widths of the layers."""
UNIT = 1 << 9
"""What 1.0 is in an activation or a row."""
LOGIT = UNIT << WEIGHT_BITS

Grid: TypeAlias = tuple[int, int, int, int]
"""A block's first row and its three sizes."""


class Features:
    count: int
    rows: Annotated[Array[int], np.int16, 156]  # more than either game can list


class Network:
    """A dense layer's weights are by pair of inputs, output, and which of the pair."""

    seen: Annotated[Array[int], np.int16, SEEN_ROWS, FIRST]
    seen_bias: Annotated[Array[int], np.int16, FIRST]
    second: Annotated[Array[int], np.int16, FIRST // 2, SECOND, 2]
    second_bias: Annotated[Array[int], np.int32, SECOND]
    shared: Annotated[Array[int], np.int16, SECOND // 2, SHARED, 2]
    shared_bias: Annotated[Array[int], np.int32, SHARED]
    move: Annotated[Array[int], np.int16, MOVE_ROWS, SHARED]
    last: Annotated[Array[int], np.int16, SHARED // 2, LAST, 2]
    last_bias: Annotated[Array[int], np.int32, LAST]
    score: Annotated[Array[int], np.int16, LAST]


class Activations:
    """Buffers for the outputs of the layers."""

    first: Annotated[Array[int], np.int16, FIRST]
    second: Annotated[Array[int], np.int16, SECOND]
    shared: Annotated[Array[int], np.int16, SHARED]
    move: Annotated[Array[int], np.int16, SHARED]
    last: Annotated[Array[int], np.int16, LAST]


class FeatureRows:
    """Shares a table's rows out among blocks of features."""

    def __init__(self) -> None:
        self.used = 0

    def block(self, *sizes: int) -> int:
        """The first row of a new block."""
        self.used += prod(sizes)
        return self.used - prod(sizes)

    def grid(self, first: int, second: int = 1, third: int = 1) -> Grid:
        """A new block for `add_grid_feature`."""
        return self.block(first, second, third), first, second, third


@hot
def add(features: Features, row: int) -> None:
    features.rows[at(features.count)] = row
    features.count += 1


@hot
def add_grid_feature(features: Features, grid: Grid, first: int, second: int, third: int) -> None:
    """Add a grid's feature. An index beyond the grid counts as the nearest within it."""
    row = min(max(first, 0), grid[1] - 1) * grid[2] + min(max(second, 0), grid[2] - 1)
    add(features, grid[0] + row * grid[3] + min(max(third, 0), grid[3] - 1))


@helper
def encode_state(network: Network, activations: Activations, seen: Features) -> None:
    """Take in a position, ready to `score_move` its moves."""
    add_rows(activations.first, network.seen_bias, network.seen, seen.rows, seen.count)
    dense(activations.second, network.second_bias, network.second, activations.first, 0)
    dense(activations.shared, network.shared_bias, network.shared, activations.second, -(1 << 15))


@helper
def score_move(network: Network, activations: Activations, move: Features) -> int:
    """The move's logit, times `LOGIT`."""
    add_rows(activations.move, activations.shared, network.move, move.rows, move.count)
    dense(activations.last, network.last_bias, network.last, activations.move, 0)
    score = 0
    for unit in range(LAST):
        score += activations.last[unit] * network.score[unit]
    return score


def save(network: Any, path: Path, version: int) -> None:
    """`version` is that of the game's features, which give the rows their meaning."""
    content = io.BytesIO()
    np.savez_compressed(content, version=version, **{name: network[name] for name in network.dtype.names})
    path.write_bytes(content.getvalue())


@cache
def load(path: Path, version: int) -> Network:
    """Nothing writes to the network, so threads share it."""
    network = blank(Network)
    with np.load(path) as stored:
        if stored["version"] != version:
            raise ValueError(f"{path} holds weights for features of version {stored['version']}, not {version}.")
        for name in dtype_of(Network).names or ():
            setattr(network, name, stored[name])
    return network
