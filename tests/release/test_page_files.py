"""What each version of the page stored, backed up and exported opens whole. The samples are never rewritten."""

import json
from pathlib import Path

from skullking_tichu.page import respond
from tests.pads.games import sheet_of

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
    assert [sheet_of(game)["totals"] for game in games] == TOTALS


def test_a_backup_opens_whole():
    backup = (STORED / "page-backup.json").read_text(encoding="utf-8")
    games = respond({"request": "backup", "text": backup})["games"]
    assert games == [game | {"version": 2, "undone": []} for game in json.loads(backup)["games"]]
    assert sheet_of(games[0])["totals"] == [-45, 145]


def test_a_change_of_names_and_rules_is_kept_for_undoing():
    backup = (STORED / "page-backup-changed.json").read_text(encoding="utf-8")
    [game], [old] = respond({"request": "backup", "text": backup})["games"], json.loads(backup)["games"]
    assert game["steps"] == [*old["steps"][:-1], old["steps"][-1] | {"kind": "table", "taps": []}]
    sheet = sheet_of(game)
    assert (sheet["names"][0], sheet["totals"], sheet["rounds"][0]["target"]) == ("Anne & Cy", [-45, 145], 1000)


def test_a_backup_of_version_2_keeps_who_came_and_went_and_what_was_undone():
    backup = (STORED / "page-backup-2.json").read_text(encoding="utf-8")
    games = respond({"request": "backup", "text": backup})["games"]
    assert games == json.loads(backup)["games"]
    tichu, skull_king = map(sheet_of, games)
    assert (tichu["names"][1], tichu["totals"]) == ("Christopher Alexander & 서연", [270, 330])
    assert (skull_king["totals"], skull_king["places"]) == ([120, 80, 20, 55, 40, 50], [1, 2, 6, 3, 5, 4])
    assert skull_king["ending"] == "ended-early"


def test_an_export_of_the_stored_games_passes_with_the_same_totals(skt):
    export = STORED / "page-export.csv"
    assert "26 passed, 0 failed" in skt("check", export).output
    assert [game["totals"] for game in json.loads(skt("standings", export, "--json").stdout)["games"]] == TOTALS


def test_an_export_of_format_2_keeps_callers_leavers_and_early_endings(skt):
    found = json.loads(skt("standings", STORED / "page-export-2.csv", "--json").stdout)
    assert [
        (game["totals"], game["winners"], game["left"], game["ending"], game["failed"]) for game in found["games"]
    ] == [
        ([60, 30, 0, 45], [3], [0], "ended-early", 0),
        ([800, -200], [0], [], "ended-early", 0),
    ]
    callers = {line["name"]: (line["made"], line["tried"]) for line in found["people"] if line["game"] == "tichu"}
    assert callers == {"Eve": (0, 0), "민수": (2, 2), "=Fay": (0, 2), "Hal": (0, 0)}
