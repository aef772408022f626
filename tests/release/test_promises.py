"""A program written against a release keeps working. Lines are only ever added to promised.txt."""

import pytest

from tests.release.promises import KINDS, promised


@pytest.fixture(scope="module")
def offered():
    return set().union(*(lines() for lines in KINDS.values()))


def test_nothing_promised_is_gone(offered):
    assert sorted(promised() - offered) == []


def test_nothing_becomes_public_by_accident(offered):
    assert sorted(offered - promised()) == [], "to promise these for good, run `python -m tests.release.promises`"
