"""Random streams (SplitMix64, by Steele, Lea and Flood). A stream is one integer, named by seed, game and purpose.

No result depends on workers or chunk size, and two players can meet the same deals.
"""

from skullking_tichu.kernel.instructions import shift_in_zeros, wrapping_add, wrapping_multiply
from skullking_tichu.kernel.jit import compiled

_STRIDE = 0x9E3779B97F4A7C15 - 2**64
_FIRST_MIX = 0xBF58476D1CE4E5B9 - 2**64
_SECOND_MIX = 0x94D049BB133111EB - 2**64


@compiled
def _mix(value: int) -> int:
    value = wrapping_multiply(value ^ shift_in_zeros(value, 30), _FIRST_MIX)
    value = wrapping_multiply(value ^ shift_in_zeros(value, 27), _SECOND_MIX)
    return value ^ shift_in_zeros(value, 31)


@compiled
def open_stream(seed: int, game: int, purpose: int) -> int:
    stream = _mix(wrapping_add(seed, _STRIDE))
    stream = _mix(wrapping_add(stream, wrapping_multiply(game, _STRIDE)))
    return _mix(wrapping_add(stream, wrapping_multiply(purpose, _STRIDE)))


@compiled
def draw_bits(stream: int) -> tuple[int, int]:
    """The stream after the draw, and 64 random bits."""
    stream = wrapping_add(stream, _STRIDE)
    return stream, _mix(stream)


@compiled
def draw_below(stream: int, bound: int) -> tuple[int, int]:
    """The stream after the draw, and a number from 0 to `bound` - 1. `bound` is under 2**20; the bias under 2**-22."""
    stream, bits = draw_bits(stream)
    return stream, (shift_in_zeros(bits, 22) * bound) >> 42
