"""Bit counting on signed 64-bit masks. Masks keep their top bit clear, so no value ever changes type."""

from typing import TYPE_CHECKING, Any

from numba import types
from numba.extending import intrinsic

if TYPE_CHECKING:

    def count_bits(mask: int) -> int: ...
    def lowest_bit(mask: int) -> int: ...
    def highest_bit(mask: int) -> int: ...
    def shift_in_zeros(value: int, by: int) -> int: ...

else:

    @intrinsic
    def count_bits(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])

    @intrinsic
    def lowest_bit(_context: Any, mask: Any) -> Any:
        """The index of the lowest set bit, or 64 if there is none."""

        def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            return builder.cttz(args[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), build

    @intrinsic
    def highest_bit(_context: Any, mask: Any) -> Any:
        """The index of the highest set bit, or -1 if there is none."""

        def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
            zeros = builder.ctlz(args[0], context.get_constant(types.boolean, False))
            return builder.sub(context.get_constant(types.int64, 63), zeros)

        return types.int64(types.int64), build

    @intrinsic
    def shift_in_zeros(_context: Any, value: Any, by: Any) -> Any:
        """Shift right as if the value had no sign."""
        return types.int64(types.int64, types.int64), lambda _context, builder, _signature, args: builder.lshr(*args)
