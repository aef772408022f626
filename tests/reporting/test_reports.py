import re
import subprocess
import sys
import warnings
from pathlib import Path

import matplotlib as mpl
import pytest
from PIL import Image

from skullking_tichu.core.errors import SktError
from skullking_tichu.reporting import charts, findings, report_chart, report_tables, write_report
from tests.reporting.reading import Page, played, run_of, table, table_names
from tests.stats.made_up import skull_king_rows

SKULL_KING_TOPICS = {
    "bid_success_by_round", "bid_success_by_bid", "bid_success_by_seat", "bid_success_by_table_size",
    "zero_bid_success_by_round", "tricks_won_by_bid", "number_card_worth", "special_card_worth", "points_by_source",
    "loot_and_destroyed_tricks", "final_scores", "leader_wins_by_lead",
}  # fmt: skip
TICHU_TOPICS = {
    "grand_made_by_hand", "grand_made_by_bomb", "grand_made_by_top_cards", "tichu_made_by_hand", "tichu_made_by_bomb",
    "bombs_held", "overview", "round_scores", "game_lengths", "win_by_score",
}  # fmt: skip


def skull_king_runs():
    return [played("skull-king", "preset=advanced", games=60, players=players) for players in (2, 4, 8)]


def small_run():
    return run_of(skull_king_rows(40, bid=[0, 1, 2, 3] * 40))


def test_a_skull_king_report_stands_alone_and_covers_its_topics(tmp_path):
    runs = skull_king_runs()
    assert write_report(runs, tmp_path) == tmp_path / "report.html"
    page = Page(tmp_path)
    assert table_names(tmp_path) >= SKULL_KING_TOPICS
    assert page.tags.count("svg") >= 12 and all(link.startswith("#") for link in page.links)
    assert page.words.index("Findings") < page.words.index("Overview")
    for run in runs:
        assert run.command in page.words and f"{run.audited} of the 60 games were audited" in page.text
    assert "heuristic in all 8 seats" in page.text and "†" in page.text


def test_every_table_is_a_csv_file_and_a_data_frame_with_n_and_an_interval(tmp_path):
    write_report(skull_king_runs(), tmp_path)
    frames = report_tables(skull_king_runs())
    assert set(frames) == table_names(tmp_path)
    for name, frame in frames.items():
        assert [float(row["value"]) for row in table(tmp_path, name)] == pytest.approx(frame.value.tolist())
        assert ((frame.low <= frame.value) & (frame.value <= frame.high) & (frame.n > 0)).all()
        assert (frame.thin == (frame.clusters < 30)).all()


def test_a_tichu_report_sets_people_beside_self_play(tmp_path):
    write_report(played("tichu", games=60), tmp_path)
    text = Page(tmp_path).text
    assert table_names(tmp_path) >= TICHU_TOPICS
    assert "github.com/fabianvdW/tichu-essentials" in text and "tuned to match" in text
    published = {row["figure"]: row["value"] for row in table(tmp_path, "overview") if "published" in row["series"]}
    assert (published["grand_called"], published["tichu_made"]) == ("0.078", "0.734")


def test_what_is_cut_from_the_page_keeps_its_table_and_its_chart(tmp_path):
    runs = [played("skull-king", games=2000), played("tichu", games=60)]
    write_report(runs, tmp_path)
    page = Page(tmp_path)
    assert "Bid success by seat" not in page.text and "Grand Tichu called, by" not in page.text
    assert {"skull-king_bid_success_by_seat", "tichu_grand_called_by_hand"} <= table_names(tmp_path)
    assert report_chart(runs[0], "bid_success_by_seat").axes


def test_no_chart_has_text_under_12_pixels_on_a_phone(tmp_path):
    """A screen 390 wide leaves a chart 358, between the page's margins."""
    page = write_report([*skull_king_runs(), played("tichu", games=60)], tmp_path).read_text(encoding="utf-8")
    for chart in re.findall("<svg.*?</svg>", page, re.DOTALL):
        width = float(re.search(r'viewBox="0 0 ([\d.]+)', chart)[1])
        assert min(map(float, re.findall(r"font(?:-size)?: ([\d.]+)px", chart))) * 358 / width >= 12


def test_sections_without_data_are_left_out():
    names = set(report_tables(played("skull-king", rounds=50)))
    assert {"bid_success_by_round", "bid_success_by_bid", "bid_success_by_seat"} <= names
    assert not names & {"loot_and_destroyed_tricks", "final_scores", "leader_wins_by_lead", "bid_success_by_table_size"}
    assert not [name for name in report_tables(played("tichu", rounds=50, calls=False)) if "made" in name]


@pytest.mark.parametrize(
    ("game", "settings", "options"),
    [
        ("skull-king", "", {"rounds": 1, "round": 1}),
        ("skull-king", "preset=2024 ghost=2024", {"games": 1, "players": 2}),
        ("skull-king", "scoring=cannonball pirate-powers=yes schedule=30,1,30", {"games": 40, "players": 2}),
        ("skull-king", "tie=extra-round schedule=1", {"games": 40, "policy": "random"}),
        ("tichu", "", {"rounds": 1}),
    ],
)
def test_odd_and_tiny_runs_are_drawn(tmp_path, game, settings, options):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        write_report(played(game, settings, **options), tmp_path)
    assert table(tmp_path, "overview")
    assert not re.search(r"\b(nan|inf|None)\b", Page(tmp_path).text)


@pytest.mark.parametrize(("players", "has_points"), [(3, True), (6, True), (5, False), (12, False)])
def test_other_tichu_tables_say_how_they_were_played(tmp_path, players, has_points):
    write_report(played("tichu", games=1, players=players), tmp_path)
    text = Page(tmp_path).text
    assert "on the specification" in text and "plain rule-based player" in text and "BrettspielWelt" not in text
    assert ("round_scores" in table_names(tmp_path)) == has_points
    assert len(table(tmp_path, "win_share")) == players
    assert ("dog" in {row["kind"] for row in table(tmp_path, "leads")}) == has_points
    assert ("Seat 3 is the dummy" in text) == (players == 3)


@pytest.mark.parametrize(("settings", "haunted"), [("ghost=2021", True), ("", False)])
def test_a_report_names_the_ghost(settings, haunted):
    (*_, scope) = findings(played("skull-king", settings, games=2, players=2))
    assert ("Graybeard" in scope) == haunted


@pytest.fixture
def no_korean_font(monkeypatch):
    monkeypatch.setattr(charts, "families", lambda: ("DejaVu Sans",))


def test_a_korean_report_of_both_games_is_korean_throughout(tmp_path, no_korean_font):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        write_report([*skull_king_runs(), played("tichu", games=60)], tmp_path, language="ko")
    page = Page(tmp_path)
    assert {"라운드별 예측 성공률", "첫 8장에 따른 라지티츄 선언의 이득"} <= set(page.chart_words)
    prose = re.sub(r"github\.com/\S+", "", " ".join(words for words in page.words if not words.startswith("skt ")))
    assert set(re.findall("[A-Za-z]{2,}", prose)) <= {
        "heuristic", "learned", "advanced", "guide", "BrettspielWelt", "CSV", "skullking", "skt", "tichu", "advise",
    }  # fmt: skip
    assert {"skull-king_overview", "tichu_overview"} <= table_names(tmp_path)


def test_without_a_korean_font_the_pictures_are_english_and_the_report_says_so(tmp_path, no_korean_font):
    with warnings.catch_warnings():
        warnings.simplefilter("error", UserWarning)
        write_report(small_run(), tmp_path, language="ko", markdown=True)
    assert "한글 글꼴이 없어" in (tmp_path / "report.md").read_text(encoding="utf-8")


def test_the_markdown_form_links_only_to_its_own_files(tmp_path):
    write_report(small_run(), tmp_path, markdown=True)
    links = re.findall(r"\]\((.*?)\)", (tmp_path / "report.md").read_text(encoding="utf-8"))
    assert {tmp_path / link for link in links} == set(tmp_path.glob("*/*"))
    assert Image.open(tmp_path / "charts" / "bid_success_by_bid.png").width > 600


def test_a_chart_is_labelled_and_the_users_settings_are_left_alone():
    with mpl.rc_context({"font.size": 30}):
        [axes] = report_chart(skull_king_runs(), "bid_success_by_round").axes
        assert mpl.rcParams["font.size"] == 30
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("Round", "Bids made exactly")
    assert len({sample.get_marker() for sample in axes.get_legend().legend_handles}) == 3


def test_a_notebook_can_show_a_chart():
    assert report_chart(small_run(), "bid_success_by_bid")._repr_png_().startswith(b"\x89PNG")


def test_the_kept_reports_can_be_rebuilt(tmp_path):
    (tmp_path / "tichu" / "charts").mkdir(parents=True)
    (tmp_path / "tichu" / "charts" / "stale.png").touch()
    tool = Path(__file__).parents[2] / "tools" / "build_reports.py"
    subprocess.run([sys.executable, tool, "--out", tmp_path, "--scale", "0.0003"], check=True, capture_output=True)
    for report in ("skull-king", "skull-king-advanced", "tichu"):
        assert f"({report}/report.md)" in (tmp_path / "README.md").read_text(encoding="utf-8")
        links = re.findall(r"\]\((.*?)\)", (tmp_path / report / "report.md").read_text(encoding="utf-8"))
        drawn = {file for file in (tmp_path / report).glob("*/*") if file.parent.name != "runs"}
        assert {tmp_path / report / link for link in links} == drawn


def test_the_same_run_gives_the_same_page(tmp_path):
    first, second = (write_report(small_run(), tmp_path / name).read_bytes() for name in "ab")
    assert first == second


def test_an_earlier_report_is_replaced_whole(tmp_path):
    write_report(small_run(), tmp_path, markdown=True)
    (tmp_path / "tables" / "mine.csv").write_text("mine")
    write_report(played("tichu", rounds=1), tmp_path)
    assert "bid_success_by_bid" not in table_names(tmp_path) and "mine" in table_names(tmp_path)
    assert not (tmp_path / "report.md").exists()


@pytest.mark.parametrize(
    ("name", "after_a_report"), [("report.html", False), ("tables/overview.csv", False), ("tables/overview.csv", True)]
)
def test_a_users_file_is_overwritten_only_when_asked(tmp_path, name, after_a_report):
    if after_a_report:
        write_report(small_run(), tmp_path)
    (tmp_path / "tables").mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    with pytest.raises(SktError, match="not overwritten"):
        write_report(small_run(), tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before
    write_report(small_run(), tmp_path, overwrite=True)
    assert (tmp_path / name).read_bytes() != b"mine"


def test_no_runs_is_an_error(tmp_path):
    with pytest.raises(SktError, match="nothing to report"):
        write_report([], tmp_path)
