"""Stored games, backups and the club's history. The samples are what the page's first version wrote."""

import json
from pathlib import Path

import pytest

from skullking_tichu.page import respond

SAMPLES = Path(__file__).parents[1] / "release" / "stored"
BACKUP = (SAMPLES / "page-backup.json").read_text(encoding="utf-8")
STORED = json.loads((SAMPLES / "page-storage.json").read_text(encoding="utf-8"))
GAMES = [record for key, record in STORED.items() if ":game:" in key]


def test_history_counts_each_tichu_player_alone():
    history = respond({"request": "history", "games": GAMES})
    assert {name: game["played"] for name, game in history["games"].items()} == {
        "skull1": 10,
        "skull2": 9,
        "tichu1": 5,
        "tichu2": 2,
    }
    rows = {name["en"]: [cell["en"] for cell in cells] for name, *cells in history["clubs"]["tichu"]}
    assert rows["Maximiliana Featherstonehaugh"] == ["2", "1", "1155.0", "60% (3/5)"]
    assert rows["Bob"] == ["2", "0", "145.0", "-"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("]}]}", "", "not a backup"),
        ('"backup"', '"other"', "not a backup"),
        ('"version":1,"games"', '"version":2,"games"', "newer version"),
        ('"version":1,"id"', '"version":2,"id"', "newer version"),
        ('"tichu3"', '"../x"', "damaged"),
        ('"game":"tichu"', '"game":"chess"', "damaged"),
        ("2026-12-12", "2026-13-12", "damaged"),
        ('"Ann",', "", "damaged"),
        ('{"target":"500"}', "[]", "damaged"),
        ('[1,"call",0,1]', '[1,"call",0]', "damaged. games[0].steps[0]"),
        ('[1,"call",0,1]', '[1,"call",0,NaN]', "damaged"),
        ('[1,"call",0,1]', '{"players":["Ann"],"rules":{}}', "damaged. games[0].steps[0]"),
        ('[1,"call",0,1]', '{"rules":{}}', "damaged. games[0].steps[0]"),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause(right, wrong, cause):
    assert right in BACKUP
    assert cause in respond({"request": "backup", "text": BACKUP.replace(right, wrong)})["error"]["cause"]


@pytest.mark.parametrize(
    ("players", "rules", "cause"),
    [
        (["Ann", "ann "], {}, "Two players are called"),
        (["Ann", "\u200b"], {}, "needs a name"),
        (list("abcdefg"), {"preset": "2013"}, "2 to 6 players"),
        (["Ann", "Bob"], {"preset": "2013", "kraken": "true"}, "Kraken"),
    ],
)
def test_a_table_that_cannot_play_says_why(players, rules, cause):
    table = {"game": "skull-king", "players": players, "rules": rules}
    assert cause in respond({"request": "table", **table})["error"]["cause"]
    assert respond({"request": "history", "games": [GAMES[0] | table]})["games"] == {}


def test_a_replaced_table_is_kept_for_undoing_and_is_not_scored():
    backup = (SAMPLES / "page-backup-changed.json").read_text(encoding="utf-8")
    [game] = respond({"request": "backup", "text": backup})["games"]
    assert [game] == json.loads(backup)["games"]
    sheet = respond({"request": "sheet", "game": game})
    assert (sheet["sides"][0], sheet["totals"], sheet["rounds"][0]["target"]) == ("Anne & Cy", [-45, 145], 1000)


def test_an_export_keeps_games_apart_and_names_as_text():
    game = json.loads(BACKUP)["games"][0] | {"players": ["=Ann", "@Bob", "Cy", 'Di, "D"']}
    lines = respond({"request": "csv", "games": [game, game]})["csv"].splitlines()
    assert lines[1] == "2026-12-12 20:00:00,1,'=Ann & Cy,65,failed,,-35,-35,tichu format=1 preset=guide target=500"
    assert lines[7] == '2026-12-12 20:00:00+,1,"\'@Bob & Di, ""D""",35,,,35,35,'
    assert "No round" in respond({"request": "csv", "games": [game | {"steps": []}]})["error"]["cause"]


@pytest.mark.parametrize(
    "names",
    [
        ["=1+1", "+82", "-", "@Di"],
        ["'Ann", "'=Bob", 'Cy "C", Jr', "Di; D"],
        ["1", "2.0", "007", "TRUE"],
        ["player", "round", "game", "team"],
        ["Total", "합계", "Sum", "# Di"],
        ["Ann & Bob", "Graybeard", "Player 1", "플레이어 2"],
    ],
)
def test_any_name_comes_back_from_an_export(names, skt, tmp_path):
    skull_king = [[1, field, seat, int(seat == 0)] for field in ("bid", "won") for seat in range(4)]
    games = [GAMES[0] | {"steps": [*skull_king, [1, "done", 0, 1]]}, GAMES[1]]
    export = tmp_path / "games.csv"
    export.write_bytes(
        respond({"request": "csv", "games": [game | {"players": names} for game in games]})["csv"].encode()
    )
    assert "6 passed, 0 failed" in skt("check", export).output
    read = json.loads(skt("standings", export, "--json").stdout)["games"]
    assert [game["players"] for game in read] == [names, [" & ".join(names[::2]), " & ".join(names[1::2])]]
