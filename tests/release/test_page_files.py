"""What the page's first version stored, backed up and exported opens whole. The samples are never rewritten."""

import json
from pathlib import Path

from skullking_tichu.page import respond

STORED = Path(__file__).with_name("stored")
TOTALS = [
    [230, 240, 140, 80, -60, 260, 130, 110],
    [1155, 145],
    [375, 430, 395, 380, 395, 400, 325, 345],
    [-45, 145],
]


def test_stored_games_keep_their_totals():
    records = json.loads((STORED / "page-storage.json").read_text(encoding="utf-8"))
    games = [record for key, record in records.items() if ":game:" in key]
    assert [respond({"request": "sheet", "game": game})["totals"] for game in games] == TOTALS


def test_a_backup_opens_whole():
    backup = (STORED / "page-backup.json").read_text(encoding="utf-8")
    games = respond({"request": "backup", "text": backup})["games"]
    assert games == json.loads(backup)["games"]
    assert respond({"request": "sheet", "game": games[0]})["totals"] == [-45, 145]


def test_an_export_of_the_stored_games_passes_with_the_same_totals(skt):
    export = STORED / "page-export.csv"
    assert "26 passed, 0 failed" in skt("check", export).output
    assert [game["totals"] for game in json.loads(skt("standings", export, "--json").stdout)["games"]] == TOTALS
