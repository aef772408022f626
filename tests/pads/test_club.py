"""Stored games, backups and the club's history. The samples are what the page's first version wrote."""

import json
from pathlib import Path

import pytest

from skullking_tichu.core.names import team_name
from skullking_tichu.page import respond
from tests.pads.games import exported, sheet_of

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
        ('"version":1,"games"', '"version":3,"games"', "newer version"),
        ('"games":', '"other":', "damaged"),
    ],
)
def test_a_bad_backup_is_refused_with_its_cause(right, wrong, cause):
    assert right in BACKUP
    assert cause in respond({"request": "backup", "text": BACKUP.replace(right, wrong)})["error"]["cause"]


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"version":1,"id"', '"version":3,"id"', "newer version"),
        ('"tichu3"', '"../x"', "an id"),
        ('"game":"tichu"', '"game":"chess"', "chess"),
        ("2026-12-12", "2026-13-12", "a date"),
        ('{"target":"500"}', "[]", "rules"),
        ('[1,"call",0,1]', '[1,"call",0]', "steps[0]"),
        ('[1,"call",0,1]', '[1,"call",0,NaN]', "steps[0]"),
        ('[1,"call",0,1]', '{"players":["Ann"],"rules":{}}', "steps[0]"),
        ('[1,"call",0,1]', '{"rules":{}}', "steps[0]"),
    ],
)
def test_a_bad_game_is_left_out_of_a_restore_with_its_cause(right, wrong, cause):
    assert right in BACKUP
    text = BACKUP.replace(right, wrong).replace('"games":[', f'"games":[{json.dumps(GAMES[0])},')
    backup = respond({"request": "backup", "text": text})
    assert [game["id"] for game in backup["games"]] == ["skull1"]
    [reason] = backup["skipped"]
    assert reason["en"].startswith("Game 2 was left out")
    assert cause in reason["en"]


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


def test_names_that_differ_in_a_space_are_refused_only_in_a_new_game():
    players = ["Ann Lee", "AnnLee", "Cy", "Di"]
    assert (
        "Two players"
        in respond({"request": "table", "game": "tichu", "players": players, "rules": {}})["error"]["cause"]
    )
    assert sheet_of(GAMES[1] | {"players": players})["totals"] == [1155, 145]


def test_an_export_keeps_games_apart_and_names_as_text():
    game = json.loads(BACKUP)["games"][0] | {"players": ["=Ann", "@Bob", "Cy", 'Di, "D"']}
    lines = respond({"request": "csv", "games": [game, game | {"id": "other"}]})["csv"].splitlines()
    assert lines[1].startswith("2026-12-12 20:00:00,1,'=Ann & Cy,65,'=Ann: failed,,-35,-35,tichu format=2")
    assert lines[7] == '2026-12-12 20:00:00+,1,"\'@Bob & Di, ""D""",35,,,35,35,'
    assert respond({"request": "csv", "games": [game | {"steps": []}]})["csv"] == ""


@pytest.mark.parametrize("fault", [{"rules": {"target": "many"}}, {"players": ["Ann"] * 4}, {"steps": [7]}])
def test_one_bad_game_blocks_neither_the_export_nor_the_history(fault):
    games = [GAMES[1], GAMES[3] | fault]
    export = respond({"request": "csv", "games": games})
    assert export["csv"] == respond({"request": "csv", "games": games[:1]})["csv"]
    assert [note["en"][:31] for note in export["notes"]] == ["2026-12-26 20:40:00 is left out"]
    history = respond({"request": "history", "games": games})
    assert (list(history["games"]), list(history["errors"])) == (["tichu1"], ["tichu2"])


def test_of_two_copies_of_a_game_the_further_one_counts():
    games = [GAMES[1] | {"steps": GAMES[1]["steps"][:9]}, GAMES[1] | {"id": "tichu1-copy"}]
    history = respond({"request": "history", "games": games})
    assert history["copies"] == {"tichu1": False, "tichu1-copy": True}
    assert history["clubs"] == respond({"request": "history", "games": [GAMES[1]]})["clubs"]
    export = respond({"request": "csv", "games": games})
    assert export["csv"] == respond({"request": "csv", "games": [GAMES[1]]})["csv"]
    assert "copy" in export["notes"][0]["en"]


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
    export = exported([game | {"players": names} for game in games], tmp_path)
    assert "6 passed, 0 failed" in skt("check", export).output
    read = json.loads(skt("standings", export, "--json").stdout)["games"]
    assert [game["players"] for game in read] == [names, [team_name(names[::2]), team_name(names[1::2])]]
