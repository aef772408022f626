from functools import cache

import pytest

from skullking_tichu.conformance import driver, suite

bundled_cases = cache(suite.bundled_cases)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """`skt conform` saves its findings in the working folder."""
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def shrinking_is_not_hurried(monkeypatch):
    """A busy machine must not change what is found."""
    monkeypatch.setattr(driver, "SECONDS_TO_SHRINK", 3600)


@pytest.fixture(autouse=True)
def the_suite_is_read_once(monkeypatch):
    monkeypatch.setattr(suite, "bundled_cases", bundled_cases)
