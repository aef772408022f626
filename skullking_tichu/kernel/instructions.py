"""Operations that compile to particular processor instructions. No other module of the kernel writes LLVM code.

Each is a plain Python function, which defines the result and runs when the kernel is interpreted. Its decorator gives
the instructions that replace it in compiled code. Integers are signed and 64 bits wide; masks keep their top bit clear.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from skullking_tichu.kernel.jit import has_cpu_feature, instruction, ir

if TYPE_CHECKING:
    from skullking_tichu.kernel.records import Array

WEIGHT_BITS = 10
"""The bits after the point in a weight of `dense`."""
_LANES, _VECTORS = 8, 8  # so many 32-bit sums fit a register, and so many registers are kept for sums


def _signed(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


@instruction(lambda builder, index: index, returns="uint64")
def at(index: int) -> int:
    """An index that is never negative, which spares Numba's test for counting from the end."""
    return int(index)


@instruction(lambda builder, mask: builder.ctpop(mask))
def count_bits(mask: int) -> int:
    return (int(mask) % 2**64).bit_count()


@instruction(lambda builder, mask: builder.cttz(mask, ir.IntType(1)(0)))
def lowest_bit(mask: int) -> int:
    """The index of the lowest set bit, or 64 if there is none."""
    return (int(mask) & -int(mask)).bit_length() - 1 if mask else 64


@instruction(lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, ir.IntType(1)(0))))
def highest_bit(mask: int) -> int:
    """The index of the highest set bit, or -1 if there is none."""
    return (int(mask) % 2**64).bit_length() - 1


@instruction(lambda builder, value, by: builder.lshr(value, by))
def shift_in_zeros(value: int, by: int) -> int:
    """Shift right as if the value had no sign."""
    return _signed(int(value) % 2**64 >> int(by))


@instruction(lambda builder, left, right: builder.add(left, right))
def wrapping_add(left: int, right: int) -> int:
    """A sum that may overflow. With `+`, Numba lets LLVM assume that it never does."""
    return _signed(int(left) + int(right))


@instruction(lambda builder, left, right: builder.mul(left, right))
def wrapping_multiply(left: int, right: int) -> int:
    return _signed(int(left) * int(right))


def _emit_nth_bit(builder: Any, mask: Any, skipped: Any) -> Any:
    word = mask.type
    if has_cpu_feature("bmi2"):
        pdep = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", (), ir.FunctionType(word, (word, word)))
        return builder.call(pdep, (builder.shl(word(1), skipped), mask))
    # The loop runs at least once, so it carries the mask from before its last step too.
    _, rest = _loop(
        builder,
        builder.add(skipped, word(1)),
        [mask, mask],
        lambda _, last: [_without_lowest(builder, last[0]), last[0]],
    )
    return builder.and_(rest, builder.neg(rest))


def _without_lowest(builder: Any, mask: Any) -> Any:
    return builder.and_(mask, builder.sub(mask, mask.type(1)))


@instruction(_emit_nth_bit)
def nth_bit(mask: int, skipped: int) -> int:
    """The mask of the set bit that follows `skipped` lower ones, or 0. `skipped` is from 0 to 62."""
    for _ in range(skipped):
        mask &= mask - 1
    return mask & -mask


# The network's two operations are written as LLVM's portable vectors. From loops, Numba would widen every product to
# 64 bits. An array arrives as its address and its shape.


def _emit_add_rows(builder: Any, out: Any, start: Any, table: Any, rows: Any, count: Any) -> None:
    (width,), word, part = out.shape, count.type, _vector(16, 2 * _LANES)
    units = range(0, width, 2 * _LANES)

    def add_row(index: Any, sums: list[Any]) -> list[Any]:
        first = builder.mul(builder.zext(_load(builder, rows, index, part.element), word), word(width))
        parts = [_load(builder, table, builder.add(first, word(unit)), part) for unit in units]
        return [builder.add(*pair) for pair in zip(sums, parts, strict=True)]

    totals = _loop(builder, count, [_load(builder, start, word(unit), part) for unit in units], add_row)
    for unit, total in zip(units, totals, strict=True):
        _store_at_least(builder, out, word(unit), total, part.element(0))


@instruction(_emit_add_rows, returns="none")
def add_rows(out: "Array[int]", start: "Array[int]", table: "Array[int]", rows: "Array[int]", count: int) -> None:
    """`out` becomes `start` plus the first `count` listed rows of `table`, or 0 where that is negative.

    All are 16-bit arrays inside records. `count` is at least 1, and the width a multiple of 16.
    """
    out[:] = np.maximum(np.asarray(table)[rows[:count]].sum(axis=0, dtype=np.int16) + np.asarray(start), 0)


def _emit_dense(builder: Any, out: Any, bias: Any, weights: Any, inputs: Any, least: Any) -> None:
    """Multiplying a pair of inputs by pairs of weights and adding each up is one instruction on x86."""
    (pairs, width, _), word = weights.shape, least.type
    narrow, wide, summed = _vector(16, 2 * _LANES), _vector(32, 2 * _LANES), _vector(32, _LANES)

    def add_pair(outputs: range, pair: Any, sums: list[Any]) -> Iterator[Any]:
        both = _load(builder, inputs, builder.shl(pair, word(1)), _vector(32, 1))
        repeated = builder.sext(builder.bitcast(_pick(builder, both, [0] * _LANES), narrow), wide)
        for output, total in zip(outputs, sums, strict=True):
            place = builder.add(builder.mul(pair, word(2 * width)), word(2 * output))
            each = builder.mul(repeated, builder.sext(_load(builder, weights, place, narrow), wide))
            yield builder.add(total, builder.add(*(_pick(builder, each, range(i, 2 * _LANES, 2)) for i in (0, 1))))

    for first in range(0, width, _LANES * _VECTORS):
        outputs = range(first, min(first + _LANES * _VECTORS, width), _LANES)
        starts = [_load(builder, bias, word(output), summed) for output in outputs]
        for output, total in zip(outputs, _loop(builder, word(pairs), starts, partial(add_pair, outputs)), strict=True):
            scaled = builder.trunc(builder.ashr(total, summed([WEIGHT_BITS] * _LANES)), _vector(16, _LANES))
            _store_at_least(builder, out, word(output), scaled, builder.trunc(least, narrow.element))


@instruction(_emit_dense, returns="none")
def dense(out: "Array[int]", bias: "Array[int]", weights: "Array[int]", inputs: "Array[int]", least: int) -> None:
    """One layer: `out` becomes `bias` plus the weighted `inputs`, less `WEIGHT_BITS` bits, and at least `least`.

    All are arrays inside records, of 16 bits but for the 32 of `bias`. `weights` is by pair of inputs, output, and
    which of the pair. The number of outputs is a multiple of 8.
    """
    sums = np.einsum("pow,pw->o", np.asarray(weights), np.asarray(inputs).reshape(-1, 2), dtype=np.int32)
    out[:] = np.maximum(((sums + np.asarray(bias)) >> WEIGHT_BITS).astype(np.int16), least)


def _vector(bits: int, lanes: int) -> Any:
    return ir.VectorType(ir.IntType(bits), lanes)


def _address(builder: Any, array: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(array.data, [index]), kind.as_pointer())


def _load(builder: Any, array: Any, index: Any, kind: Any) -> Any:
    return builder.load(_address(builder, array, index, kind), align=2, typ=kind)


def _pick(builder: Any, vector: Any, lanes: Sequence[int]) -> Any:
    return builder.shuffle_vector(vector, vector, _vector(32, len(lanes))(list(lanes)))


def _store_at_least(builder: Any, array: Any, index: Any, vector: Any, least: Any) -> None:
    least = _pick(builder, builder.insert_element(vector, least, ir.IntType(32)(0)), [0] * vector.type.count)
    kept = builder.select(builder.icmp_signed(">", vector, least), vector, least)
    builder.store(kept, _address(builder, array, index, vector.type), align=2)


def _loop(builder: Any, count: Any, starts: list[Any], step: Callable[[Any, list[Any]], Iterable[Any]]) -> list[Any]:
    """The values after `step(index, values)` has replaced them for each index below `count`, which is at least 1."""
    before, loop, after = builder.block, builder.append_basic_block(), builder.append_basic_block()
    builder.branch(loop)
    builder.position_at_end(loop)
    index, *values = running = [builder.phi(start.type) for start in (count, *starts)]
    stepped = [builder.add(index, count.type(1)), *step(index, values)]
    for value, start, following in zip(running, [count.type(0), *starts], stepped, strict=True):
        value.add_incoming(start, before)
        value.add_incoming(following, loop)
    builder.cbranch(builder.icmp_signed("<", stepped[0], count), loop, after)
    builder.position_at_end(after)
    return stepped[1:]
