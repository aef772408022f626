"""A short seeded run of the fuzzer. `tools/fuzz.py` runs it for as long as asked."""

import pytest

from tests.fuzz.targets import TARGETS
from tests.fuzz.trials import Hang, attempt

SEEDS = range(150)


@pytest.mark.parametrize("name", TARGETS)
def test_only_our_own_errors_come_out(name, tmp_path):
    refusals = set()
    for seed in SEEDS:
        trial = attempt(TARGETS[name], seed, tmp_path)
        if trial.fault:
            raise AssertionError(f"See it with: python tools/fuzz.py {name} --replay {seed}") from trial.fault
        refusals.add(trial.refused)
    assert refusals == {True, False}, "the damage must be bad enough to be refused, and mild enough to get through"


def _spin():
    while True:
        pass


@pytest.mark.parametrize(("read", "fault"), [(lambda: int("x"), ValueError), (_spin, Hang)])
def test_a_crash_and_a_hang_are_faults(read, fault, tmp_path):
    assert isinstance(attempt(lambda *_: ("input", read), 0, tmp_path, seconds=0.2).fault, fault)
