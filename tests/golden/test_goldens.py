"""Any change in what the specifications do or say shows here as a diff."""

import difflib
from itertools import islice

import pytest

from tests.golden.playthroughs import FOLDER, PLAYTHROUGHS, told

LONGEST_DIFF = 60


@pytest.mark.parametrize("playthrough", PLAYTHROUGHS, ids=lambda playthrough: playthrough.path.stem)
def test_a_playthrough_is_as_stored(playthrough):
    stored, now = playthrough.path.read_text(encoding="utf-8").splitlines(), told(playthrough).splitlines()
    if now != stored:
        diff = "\n".join(islice(difflib.unified_diff(stored, now, "stored", "now", lineterm=""), LONGEST_DIFF))
        pytest.fail(f"{playthrough.path.name} changed. If that is meant, run `make goldens`.\n{diff}", pytrace=False)


def test_every_stored_file_is_played():
    assert set(FOLDER.glob("*.txt")) == {playthrough.path for playthrough in PLAYTHROUGHS}
