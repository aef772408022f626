"""A pytest plugin for `make test-quick`: a test that would compile a kernel fails at once. Mark such a test slow."""

import sys


def pytest_configure():
    sys.modules["numba"] = None
