"""The 2025 expansion is simulated on the specification, and whatever needs the kernel refuses it by name."""

import pytest

from skullking_tichu import skullking as sk
from skullking_tichu.core.transcript import Move
from skullking_tichu.engines.rows import rows_of
from skullking_tichu.engines.skullking.moves import moves
from skullking_tichu.simulation.games import play_game
from skullking_tichu.simulation.settings import make_plan
from skullking_tichu.stats.columns import Columns

ON = ("--set", "expansion=true")


def test_random_plays_it_and_the_rows_hold_its_cards():
    plan = make_plan("skull-king", rules={"preset": "advanced", "expansion": True}, players=9, seed=1, round=10)
    assert set(plan.policies) == {"random"}
    transcript = play_game(plan, 0, {})
    dealt = next(step.state for _, entry, step in transcript.replay() if not isinstance(entry, Move)).dealt
    columns = Columns("skull-king", plan.rules, plan.policies)
    rows = columns.completed(columns.split(rows_of(transcript)), columns.names)
    assert [sorted(sk.read_cards(hand)) for hand in rows["hand"]] == [sorted(hand) for hand in dealt]
    assert rows["pirates"].tolist() == [sum(card.kind == "pirate" for card in hand) for hand in dealt]
    assert rows["trumps"].tolist() == [sum(card.suit == "B" for card in hand) for hand in dealt]
    parts = ("bid", "fourteen", "capture", "alliance", "stake")
    assert sum(rows[f"{part}_points"] for part in parts).tolist() == rows["score"].tolist()
    assert len(moves(transcript, 0)["card"]) == 90


@pytest.mark.parametrize(
    "command", [("simulate", "--games", "1", "--policy", "heuristic"), ("advise", "--hand", "con G5")]
)
def test_what_needs_the_kernel_names_it(skt, command):
    result = skt("skull-king", *command, *ON)
    assert result.exit_code == 2
    assert "with expansion=true" in result.output
