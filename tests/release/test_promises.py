"""A program that follows a release's docs keeps working. A line leaves promised.txt only with an upgrade step."""

import pytest

from tests.release.promises import KINDS, promised


@pytest.mark.slow
def test_nothing_promised_is_gone():
    assert sorted(promised().difference(*(lines() for lines in KINDS.values()))) == []
