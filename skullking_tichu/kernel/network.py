"""The `learned` players' network. It computes in integers, so that every machine gives the same scores.

What a seat sees and each move that it could make are both lists of features. A feature is a row of a table, so a first
layer only adds rows up. The work on what is seen is done once and shared by all the moves.
"""

import io
from functools import cache, partial
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array, at, blank, dtype_of

SEEN_ROWS, MOVE_ROWS = 2048, 1024
FIRST, SECOND, SHARED, LAST = 192, 128, 64, 32
"""The widths of the layers."""
UNIT, WEIGHT_BITS = 1 << 9, 10
"""What 1.0 is in an activation or a row, and the bits after the point in any other weight."""
LOGIT = UNIT << WEIGHT_BITS

Grid: TypeAlias = tuple[int, int, int, int]
"""A block's first row and its three sizes."""


class Features:
    count: int
    rows: Annotated[Array[int], np.int16, 124]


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
    _add_rows(activations.first, network.seen_bias, network.seen, seen.rows, seen.count)
    _dense(activations.second, network.second_bias, network.second, activations.first, 0)
    _dense(activations.shared, network.shared_bias, network.shared, activations.second, -(1 << 15))


@helper
def score_move(network: Network, activations: Activations, move: Features) -> int:
    """The move's logit, times `LOGIT`."""
    _add_rows(activations.move, activations.shared, network.move, move.rows, move.count)
    _dense(activations.last, network.last_bias, network.last, activations.move, 0)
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


if TYPE_CHECKING:

    def _add_rows(out: Array[int], start: Array[int], table: Array[int], rows: Array[int], count: int) -> None: ...
    def _dense(out: Array[int], bias: Array[int], weights: Array[int], inputs: Array[int], least: int) -> None: ...

else:
    # Both are written as LLVM's portable vectors. From loops, Numba would widen every product to 64 bits.
    _SHORT, _INT, _WORD = ir.IntType(16), ir.IntType(32), ir.IntType(64)
    _LANES, _VECTORS = 8, 8  # so many sums fit a register, and so many registers are kept for sums

    class _Vectors:
        def __init__(self, context: Any, builder: Any, signature: Any, args: Any) -> None:
            self.builder = builder
            arrays = zip(signature.args[:4], args, strict=False)
            self.arrays = [context.make_array(kind)(context, builder, value).data for kind, value in arrays]

        def address(self, array: Any, index: Any, kind: Any) -> Any:
            index = _WORD(index) if isinstance(index, int) else index
            return self.builder.bitcast(self.builder.gep(array, [index]), kind.as_pointer())

        def load(self, array: Any, index: Any, kind: Any) -> Any:
            return self.builder.load(self.address(array, index, kind), align=2, typ=kind)

        def pick(self, vector: Any, lanes: Any) -> Any:
            return self.builder.shuffle_vector(vector, vector, ir.VectorType(_INT, len(lanes))(list(lanes)))

        def store_at_least(self, array: Any, index: int, vector: Any, least: Any) -> None:
            least = self.pick(self.builder.insert_element(vector, least, _INT(0)), [0] * vector.type.count)
            kept = self.builder.select(self.builder.icmp_signed(">", vector, least), vector, least)
            self.builder.store(kept, self.address(array, index, vector.type), align=2)

        def sums(self, starts: list[Any], count: Any, terms: Any) -> list[Any]:
            """Each start plus its entry of `terms(index)`, for every index below `count`, which is at least 1."""
            builder, before = self.builder, self.builder.block
            loop, after = builder.append_basic_block(), builder.append_basic_block()
            builder.branch(loop)
            builder.position_at_end(loop)
            index, *sums = running = [builder.phi(start.type) for start in (count, *starts)]
            stepped = [builder.add(*pair) for pair in zip([index, *sums], [_WORD(1), *terms(index)], strict=True)]
            for value, start, step in zip(running, [_WORD(0), *starts], stepped, strict=True):
                value.add_incoming(start, before)
                value.add_incoming(step, loop)
            builder.cbranch(builder.icmp_signed("<", stepped[0], count), loop, after)
            builder.position_at_end(after)
            return stepped[1:]

    @intrinsic
    def _add_rows(_context: Any, out: Any, start: Any, table: Any, rows: Any, count: Any) -> Any:
        """`out` becomes `start` plus the rows of `table` that are listed, at least one, or 0 where that is negative."""
        width = out.shape[0]
        units = range(0, width, 2 * _LANES)

        def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
            code, part = _Vectors(context, builder, signature, args), ir.VectorType(_SHORT, 2 * _LANES)
            out, start, table, rows = code.arrays

            def row(index: Any) -> list[Any]:
                first = builder.mul(builder.zext(code.load(rows, index, _SHORT), _WORD), _WORD(width))
                return [code.load(table, builder.add(first, _WORD(unit)), part) for unit in units]

            totals = code.sums([code.load(start, unit, part) for unit in units], args[4], row)
            for unit, total in zip(units, totals, strict=True):
                code.store_at_least(out, unit, total, _SHORT(0))

        return types.none(out, start, table, rows, types.int64), build

    @intrinsic
    def _dense(_context: Any, out: Any, bias: Any, weights: Any, inputs: Any, least: Any) -> Any:
        """One layer. Multiplying a pair of inputs by pairs of weights and adding each up is one instruction on x86."""
        pairs, width, _ = weights.shape
        narrow, wide = ir.VectorType(_SHORT, 2 * _LANES), ir.VectorType(_INT, 2 * _LANES)
        summed = ir.VectorType(_INT, _LANES)

        def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
            code = _Vectors(context, builder, signature, args)
            out, bias, weights, inputs = code.arrays

            def products(outputs: range, pair: Any) -> Any:
                both = code.load(inputs, builder.shl(pair, _WORD(1)), ir.VectorType(_INT, 1))
                repeated = builder.sext(builder.bitcast(code.pick(both, [0] * _LANES), narrow), wide)
                for output in outputs:
                    place = builder.add(builder.mul(pair, _WORD(2 * width)), _WORD(2 * output))
                    each = builder.mul(repeated, builder.sext(code.load(weights, place, narrow), wide))
                    yield builder.add(*(code.pick(each, range(half, 2 * _LANES, 2)) for half in (0, 1)))

            for first in range(0, width, _LANES * _VECTORS):
                outputs = range(first, min(first + _LANES * _VECTORS, width), _LANES)
                starts = [code.load(bias, output, summed) for output in outputs]
                totals = code.sums(starts, _WORD(pairs), partial(products, outputs))
                for output, total in zip(outputs, totals, strict=True):
                    scaled = builder.trunc(
                        builder.ashr(total, summed([WEIGHT_BITS] * _LANES)), ir.VectorType(_SHORT, _LANES)
                    )
                    code.store_at_least(out, output, scaled, builder.trunc(args[4], _SHORT))

        return types.none(out, bias, weights, inputs, types.int64), build
