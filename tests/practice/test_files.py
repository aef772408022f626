"""Games that come to the page in a file, and that leave it."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from tests.practice.games import ask

TESTS = Path(__file__).parents[1]
STORED = TESTS / "release/stored"


def opened(name, content):
    return ask("open", name=name, content=b64encode(content).decode())


@pytest.mark.parametrize("name", ["skull-king-game.yaml", "tichu-game.yaml"])
def test_a_saved_game_comes_and_goes_with_its_scores(name, skt, tmp_path):
    (game,) = opened(name, (STORED / name).read_bytes())["games"]
    (saved := tmp_path / "saved.yaml").write_text(ask("save", **game), encoding="utf-8")
    assert "1 passed, 0 failed" in skt("check", saved).output

    def totals(path):
        return [line.split("totals:")[1].strip() for line in path.read_text("utf-8").splitlines() if "totals:" in line]

    assert totals(saved) == totals(STORED / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_log_opens_with_its_names(encoding):
    text = (TESTS / "records/sample.tch").read_text(encoding="utf-8")
    (game,) = opened("evening.tch", text.encode(encoding))["games"]
    assert all(f"){name}" in text for name in game["seating"]["names"])
    assert ask("scene", seating=game["seating"], round=game["rounds"][0])["result"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.tch", b"", "empty.tch: The file is empty."),
        ("photo.png", bytes(range(256)) * 9, "not a text file"),
        ("scores.xlsx", b"PK", "no saved game"),
        ("sheet.csv", (TESTS / "records/sample.csv").read_bytes(), "no saved game"),
        ("seigneur.yaml", (STORED / "seigneur-game.yaml").read_bytes(), "not available with 5 players"),
    ],
)
def test_a_file_that_cannot_be_reviewed_says_why(name, content, cause):
    assert cause in opened(name, content)["error"]["message"]


def test_the_first_stored_practice_games_keep_their_results():
    records = json.loads((STORED / "page-practice.json").read_text(encoding="utf-8"))
    games = [record for key, record in records.items() if ":practice:" in key]
    assert {game["seating"]["game"] for game in games} == {"skull-king", "tichu"}
    for game in games:
        rows = ask("scene", seating=game["seating"], round=game["rounds"][-1])["result"]["rows"]
        assert [row["total"] for row in rows if row["ours"]] == [game["result"]["ours"]]
