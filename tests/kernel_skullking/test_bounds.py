"""Compiled code checks no index. One run, compiled apart, checks them all."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
from skullking_tichu.advice import advise_bid
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import session_for
from tests.kernel_skullking.tables import plan_of

for players in range(2, 9):
    for preset, scoring in (("guide", "classic"), ("2024", "cannonball")):
        more = preset == "2024"
        options = dict(scoring=scoring, loot=True, kraken=more, whale=more, pirate_powers=True, schedule="1,2,9,37")
        for policy, games in (("random", 300), ("heuristic", 300), ("learned", 100)):
            plan = plan_of(players, policy, preset, **options | ({"schedule": "1,2,10"} if policy == "learned" else {}))
            ENGINE.play(plan, 0, games)
        list(session_for(plan).traces(0, 1))
        advise_bid("kraken bendt", players=players, seat=players - 1, rules=plan.rules, deals=100)
print("in bounds")

session = session_for(plan_of())
session.stack([100])
try:
    session.play(0, 1)
except IndexError:
    print("and checked")
"""


@pytest.mark.slow
def test_no_index_is_out_of_bounds():
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1"}
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", SCRIPT], env=environment, cwd=root, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["in bounds", "and checked"], done.stderr
