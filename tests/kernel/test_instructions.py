"""Each processor instruction gives the same answers as its plain Python twin."""

import os
import random
import subprocess
import sys

import numba
import numpy as np
import pytest

from skullking_tichu.kernel import instructions
from skullking_tichu.kernel.instructions import add_rows, dense
from skullking_tichu.kernel.network import Activations, Features, Network
from skullking_tichu.kernel.records import blank

_RANDOM = random.Random(0)
WORDS = [0, 1, -1, 2**63 - 1, -(2**63), *(_RANDOM.randrange(-(2**63), 2**63) for _ in range(20))]
MASKS = [word >> 1 & 2**62 - 1 for word in WORDS]
CASES = {
    "at": [(mask,) for mask in MASKS],
    **{name: [(word,) for word in WORDS] for name in ("count_bits", "lowest_bit", "highest_bit")},
    **{name: [(left, right) for left in WORDS for right in WORDS] for name in ("wrapping_add", "wrapping_multiply")},
    "shift_in_zeros": [(word, by) for word in WORDS for by in (0, 1, 31, 63)],
    "nth_bit": [(mask, skipped) for mask in MASKS for skipped in range(63)],
}


@pytest.mark.parametrize("name", CASES)
def test_an_instruction_on_integers_agrees_with_its_twin(name):
    twin, cases = getattr(instructions, name), CASES[name]
    compiled = numba.njit((lambda a: twin(a)) if len(cases[0]) == 1 else (lambda a, b: twin(a, b)))
    assert [compiled(*case) for case in cases] == [twin(*case) for case in cases]


def two_layers(network, activations, seen, least):
    add_rows(activations.first, network.seen_bias, network.seen, seen.rows, seen.count)
    dense(activations.second, network.second_bias, network.second, activations.first, least)


def test_the_layers_agree_with_their_twins():
    rng, network, seen, compiled = np.random.default_rng(0), blank(Network), blank(Features), numba.njit(two_layers)
    for name in ("seen", "seen_bias", "second", "second_bias"):
        network[name] = rng.integers(-300, 300, network[name].shape)
    seen.rows[:] = rng.integers(0, len(network.seen), len(seen.rows))
    for count, least in ((1, 0), (40, 0), (len(seen.rows), -(2**15))):
        seen.count = count
        fast, plain = blank(Activations), blank(Activations)
        compiled(network, fast, seen, least)
        two_layers(network, plain, seen, least)
        assert fast.second.any()
        assert fast.tobytes() == plain.tobytes()


@pytest.mark.slow
def test_they_agree_on_a_processor_without_extensions():
    plain = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    done = subprocess.run([sys.executable, "-m", "pytest", __file__, "-m", "not slow"], env=plain, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()
