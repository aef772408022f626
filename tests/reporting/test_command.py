"""`skt report` on runs, score sheets and logs."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from skullking_tichu.simulation import simulate
from tests.reporting.reading import Page, table, table_names

LOG = (Path(__file__).parents[1] / "records" / "sample.tch").read_text(encoding="utf-8")


def sheet(folder, names=("Ann", "Bob", "Cy"), wrong_round=None, file="sheet.csv"):
    """The first player bids and wins every trick, the second bids 0, and the third bids 1 and gets none."""
    rows = [["round", "player", "bid", "won", "score"]]
    for round in range(1, 11):
        rows.append([round, names[0], round, round, 0 if round == wrong_round else 20 * round])
        rows += [[round, names[1], 0, 0, 10 * round], [round, names[2], 1, 0, -10]]
    with (folder / file).open("w", encoding="utf-8", newline="") as opened:
        csv.writer(opened).writerows([file if at else "game", *row] for at, row in enumerate(rows))
    return folder / file


def overview(out, name="overview"):
    return {(row["series"], row["figure"]): (float(row["value"]), int(row["n"])) for row in table(out, name)}


@pytest.fixture
def report(skt, tmp_path):
    def run(*words, status=0):
        result = skt("report", *words, "--out", tmp_path / "out", "--json")
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    return run


def test_a_folder_of_runs_is_combined_across_table_sizes(report, tmp_path):
    for players in (3, 4):
        simulate("skull-king", rounds=40, players=players, seed=1, jobs=1, out=tmp_path / str(players), rows="csv")
    for _ in range(2):  # the first report's own CSV files are not taken for score sheets
        answer = report(tmp_path, tmp_path / "3")
    assert [(source["players"], source["rounds"]) for source in answer["sources"]] == [(3, 40), (4, 40)]
    assert [row["players"] for row in table(tmp_path / "out", "bid_success_by_table_size")] == ["3", "4"]
    assert answer["report"] == str(tmp_path / "out" / "report.html") and answer["errors"] == []


def test_another_runs_report_is_replaced_only_when_asked(report, tmp_path):
    for name in ("out", "other"):
        simulate("skull-king", rounds=5, seed=1, jobs=1, out=tmp_path / name)
    assert "holds another run" in report(tmp_path / "other", status=2)["error"]["message"]
    assert report(tmp_path / "out")["errors"] == report(tmp_path / "other", "--overwrite")["errors"] == []


def test_a_sheet_gives_each_players_figures_beside_simulated_ones(report, tmp_path):
    answer = report(sheet(tmp_path))
    assert [source["label"] for source in answer["sources"]] == [
        "People: 3 players", "Simulated: 3 players / learned", "Ann", "Bob", "Cy",
    ]  # fmt: skip
    figures = overview(tmp_path / "out") | overview(tmp_path / "out", "players")
    assert figures["People: 3 players", "bid_success"] == (pytest.approx(2 / 3), 30)
    assert [figures[name, "bid_success"] for name in ("Ann", "Cy")] == [(1, 10), (0, 10)]
    assert [figures[name, "final_score"][0] for name in ("Ann", "Bob", "Cy")] == [1100, 550, -100]
    assert [figures[name, "games_won"] for name in ("Ann", "Bob")] == [(1, 1), (0, 1)]
    assert not {"special_card_worth", "bid_success_by_position"} & table_names(tmp_path / "out")
    assert ("Ann", "winning_score") not in figures and "win_share" not in answer["sources"][2]["stats"]


def test_a_small_clubs_report_opens_with_the_standings_and_draws_no_noise(report, tmp_path):
    answer = report(*(sheet(tmp_path, file=f"{game}.csv") for game in range(4)), "--no-simulation")
    assert [(line["name"], line["wins"]) for line in answer["standings"]] == [("Ann", 4), ("Bob", 0), ("Cy", 0)]
    page = Page(tmp_path / "out")
    assert page.words.index("Standings") < page.words.index("Ann") < page.words.index("Findings")
    assert "bid_success_by_round_and_bid" in table_names(tmp_path / "out") and "round and bid" not in page.text
    assert page.words[page.words.index("66.7%") + 1] == "n=120"


def test_a_failed_round_is_left_out_and_counted(report, tmp_path):
    answer = report(sheet(tmp_path, wrong_round=4), "--no-simulation")
    assert (answer["left_out"], answer["sources"][0]["rounds"]) == (1, 9)
    assert "final_scores" not in table_names(tmp_path / "out")
    assert "failed their check: 1." in Page(tmp_path / "out").text


def test_a_person_is_followed_across_sheets_and_everyone_is_in_the_players_table(report, tmp_path):
    for game in range(7):
        sheet(tmp_path, (f"a{game}", f"b{game}", "ZOE" if game else "Zoe"), file=f"{game}.csv")
    answer = report(tmp_path, "--no-simulation")
    assert [source["label"] for source in answer["sources"]][:2] == ["People: 3 players", "Zoe"]
    everyone = overview(tmp_path / "out", "players")
    assert everyone["Zoe", "bid_success"] == (0, 70) and len({name for name, _ in everyone}) == 15
    assert "all 15" in Page(tmp_path / "out").text


def test_logs_are_reported_and_a_wrong_score_is_left_out(report, tmp_path):
    (tmp_path / "good.tch").write_text(LOG)
    (tmp_path / "wrong.tch").write_text(LOG.replace("135 - 65", "140 - 60").replace("bob", "eve"))
    answer = report(tmp_path, "--no-simulation")
    assert (answer["left_out"], answer["sources"][0]["rounds"]) == (1, 1)
    figures = overview(tmp_path / "out", "players")
    assert [figures[name, "round_score"][0] for name in ("ann", "bob", "cy", "di")] == [135, 65, 135, 65]


@pytest.mark.filterwarnings("error::UserWarning")
def test_names_stay_text_everywhere(report, tmp_path, monkeypatch):
    monkeypatch.setattr("skullking_tichu.reporting.charts.families", lambda: ("DejaVu Sans",))
    names = ("=1+1;@A1", "<script>$\\x$", "_철수|[a](b){c}")
    report(sheet(tmp_path, names, file="<b>&.csv"), "--markdown", "--no-simulation")
    page = Page(tmp_path / "out")
    assert "script" not in page.tags and "<b>&.csv" in page.text
    assert {words.strip() for words in page.chart_words} >= set(names)
    assert "'=1+1;'@A1" in {row["series"] for row in table(tmp_path / "out", "players")}
    markdown = (tmp_path / "out" / "report.md").read_text(encoding="utf-8")
    assert "<script>" not in markdown and r"\_철수\|\[a\](b){c}" in markdown


def test_one_bad_file_does_not_hide_the_others(report, tmp_path):
    (tmp_path / "empty.csv").touch()
    answer = report(sheet(tmp_path), tmp_path / "empty.csv", "--no-simulation", status=2)
    assert answer["sources"][0]["rounds"] == 10
    assert [error["file"] for error in answer["errors"]] == [str(tmp_path / "empty.csv")]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing", None, "No such file"),
        ("notes.yaml", "cases: []", "notes.yaml"),
        ("run.json", "{", "run.json"),
        ("wrong.tch", LOG.replace("135 - 65", "140 - 60"), "failed their check: 1"),
        (".", None, "holds no run"),
    ],
)
def test_nothing_usable_is_an_error_and_writes_nothing(report, tmp_path, name, content, cause):
    if content:
        (tmp_path / name).write_text(content)
    assert cause in report(tmp_path / name, status=2)["error"]["message"]
    assert not (tmp_path / "out").exists()


def test_an_input_is_never_overwritten(report, tmp_path):
    (tmp_path / "out" / "tables").mkdir(parents=True)
    mine = shutil.copy(sheet(tmp_path), tmp_path / "out" / "tables" / "players.csv")
    assert "reads this file" in report(mine, "--overwrite", "--no-simulation", status=2)["error"]["message"]
    assert mine.read_bytes() == (tmp_path / "sheet.csv").read_bytes()


def test_the_findings_are_printed_in_korean(skt, tmp_path):
    result = skt("report", sheet(tmp_path), "--out", tmp_path / "out", "--lang", "ko", "--no-simulation")
    assert "정확히 맞힌 비율은 66.7%" in result.stdout and "보고서: " in result.stdout
