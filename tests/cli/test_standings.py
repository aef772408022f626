"""Totals are worked out from the rule text. The games are of one round, or to a low target."""

import json
from pathlib import Path

import openpyxl
import pytest

LOG = Path(__file__).parents[1] / "records" / "sample.tch"
NIGHTS = """game,round,player,bid,won,score,rules
May,1,Eve,1,1,20,schedule=1
May,1,민수,0,0,10,
June,1,EVE,1,0,-10,schedule=1
June,1,민수,1,1,20,
"""


@pytest.fixture
def sheet(tmp_path):
    def written(text, encoding="utf-8"):
        (path := tmp_path / "sheet.csv").write_text(text, encoding=encoding)
        return path

    return written


def test_games_and_the_club_table(skt, sheet):
    found = json.loads(skt("standings", sheet(NIGHTS), "--json").stdout)
    assert [(game["totals"], game["winners"]) for game in found["games"]] == [([20, 10], [0]), ([-10, 20], [1])]
    club = [[line[key] for key in ("name", "games", "wins", "average", "made", "tried")] for line in found["club"]]
    assert club == [["민수", 2, 1, 15, 2, 2], ["Eve", 2, 1, 5, 1, 2]]


def test_a_logs_players_are_its_teams(skt):
    (game,) = json.loads(skt("standings", LOG, LOG, "--set", "target=100", "--json").stdout)["games"]
    assert (game["players"], game["totals"], game["winners"]) == (["ann & cy", "bob & di"], [135, 65], [0])
    assert (game["made"], game["tried"]) == ([1, 0], [1, 0])


def test_a_slip_does_not_decide_a_game(skt, sheet):
    said = skt("standings", sheet(NIGHTS.replace("0,0,10", "0,0,100"))).stdout
    assert "Game 1 (May): Eve won. Eve 20, 민수 10 (rounds that fail the check: 1)" in said


def test_check_ends_with_the_standings(skt, sheet):
    path = sheet(NIGHTS)
    assert skt("check", path).stdout.endswith(skt("standings", path).stdout)


def test_verdicts_and_standings_in_korean(skt, sheet):
    said = skt("check", sheet(NIGHTS.replace("0,0,10", "0,0,100")), "--lang", "ko").stdout
    assert said.startswith("실패 game-1-round-1")
    assert all(words in said for words in ("통과 1개, 실패 1개", "게임 2 (June): 민수 우승"))


def test_an_unusable_file_does_not_hide_the_others(skt, sheet):
    result = skt("standings", "nowhere.csv", sheet(NIGHTS))
    assert (result.exit_code, "Eve won" in result.stdout, "nowhere.csv" in result.stderr) == (2, True, True)


@pytest.mark.parametrize("command", ["check", "standings", "query --measure made --by player"])
def test_the_flags_for_peoples_files(skt, sheet, command):
    path = sheet("round,Игрок,bid,won\n1,Борис,1,1\n1,Вера,0,0\n", "cp1251")
    result = skt(*command.split(), path, "--encoding", "cp1251", "--column", "player=Игрок")
    assert (result.exit_code, "Борис" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", ["check", "standings"])
def test_a_name_on_a_sheet_is_no_workflow_command(skt, sheet, command):
    said = skt(command, sheet(NIGHTS.replace("민수", "::error::x").replace("0,0,10", "0,0,100"))).output
    assert "::error::x" in said
    assert not any(line.lstrip().startswith("::") for line in said.splitlines())


def standings(skt, *paths):
    found = json.loads(skt("standings", *paths, "--json").stdout)
    wins = {line["name"]: (line["games"], line["wins"]) for line in found["people"]}
    return wins, " ".join(note["message"] for note in found["notes"])


def test_a_game_counts_once_and_a_note_says_so(skt, sheet, tmp_path):
    path = sheet(NIGHTS)
    (tmp_path / "sheet (1).csv").write_text(NIGHTS.replace(",", ";"), encoding="utf-16")
    for paths in ([path, path], [tmp_path], [tmp_path, path]):
        wins, notes = standings(skt, *paths)
        assert (wins, "counts once" in notes) == ({"Eve": (2, 1), "민수": (2, 1)}, True)


def test_a_hidden_backup_and_a_summary_add_no_win_but_a_hidden_game_does(skt, tmp_path):
    book = openpyxl.Workbook()
    header, rounds = ["round", "Eve & Gus", "Fay & Hal"], [[1, 400, 0], [2, 400, 0], [3, 265, 35]]
    for title, state, rows in [
        ("Backup", "hidden", [header, *rounds[:2], [3, 255, 45]]),
        ("June", "visible", [header, *rounds]),
        ("May", "hidden", [header, [1, 0, 400], [2, 0, 400], [3, 0, 300]]),
        ("Season", "visible", [["game", *header[1:]], ["June", 1065, 35]]),
    ]:
        page = book.create_sheet(title)
        page.sheet_state = state
        for row in rows:
            page.append(row)
    book.save(tmp_path / "club.xlsx")
    wins, notes = standings(skt, tmp_path / "club.xlsx")
    assert (wins, notes.count("counts once")) == (dict.fromkeys(("Eve", "Gus", "Fay", "Hal"), (2, 1)), 2)


def test_a_saved_game_with_names_counts_in_its_folder(skt, tmp_path):
    saved = (LOG.parents[1] / "release" / "stored" / "tichu-game.yaml").read_text(encoding="utf-8")
    (tmp_path / "nobody.yaml").write_text(saved, encoding="utf-8")
    named = saved.replace("players: 4", "players: 4, names: [Eve, Fay, Gus, Hal]")
    (tmp_path / "ours.yaml").write_text(named, encoding="utf-8")
    assert standings(skt, tmp_path) == ({"Fay": (1, 1), "Hal": (1, 1), "Eve": (1, 0), "Gus": (1, 0)}, "")
    assert "Fay & Hal won" in skt("check", tmp_path).stdout


def test_an_unreadable_line_leaves_a_log_without_a_winner(skt, tmp_path):
    text = LOG.read_text(encoding="utf-8")
    (tmp_path / "game.tch").write_text(text.replace("passt.", "pa$$t", 1), encoding="utf-8")
    (game,) = json.loads(skt("standings", tmp_path, "--set", "target=100", "--json").stdout)["games"]
    assert (game["winners"], game["settled"]) == ([], False)


@pytest.mark.parametrize("command", ["check", "standings", "query --measure score", "report --no-simulation --out OUT"])
def test_every_command_prints_the_notes_that_bear_on_the_result(skt, sheet, tmp_path, command):
    path = sheet("round,Us,Them\n1,400,0\n2,400,0\n4,300,0\n")
    said = skt(*(tmp_path / "out" if word == "OUT" else word for word in command.split()), path).output
    assert (said.count("Round 3 is missing."), "Us won" in said) == (1, False)
