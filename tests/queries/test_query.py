"""What a query answers, what it refuses, and how often its intervals cover the truth."""

import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import as_text
from skullking_tichu.queries import query, rows
from skullking_tichu.queries.estimating import ask
from skullking_tichu.queries.sources import RowSource
from skullking_tichu.simulation import simulate
from skullking_tichu.stats.estimates import games_to_show
from skullking_tichu.stats.querying import NoRowsError
from tests.reporting.test_command import LOG, sheet


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    out = tmp_path_factory.mktemp("run")
    simulate("skull-king", games=200, policy="heuristic", seed=1, jobs=1, out=out, rows="csv")
    return out


@pytest.fixture(scope="module")
def long_run():
    return simulate("skull-king", games=2000, policy="heuristic", seed=1, jobs=1).rows()


def source_of(*chunks):
    chunks = [{name: np.ravel(column) for name, column in chunk.items()} for chunk in chunks]
    return RowSource(
        game="tichu" if "call" in chunks[0] or "dragon" in chunks[0] else "skull-king",
        names=list(chunks[0]),
        chunks=lambda _names: chunks,
        about=as_text(""),
        one_hand_size=True,
    )


@pytest.mark.parametrize(
    ("measure", "where", "by"),
    [
        ("made", "round == 8 and pirates == 1", ["bid"]),
        ("score", "not made or 1 < trumps <= 3", ["round", "skull_king"]),
        ("won > bid", "seat != 0 and (bid + 1) * 2 % 4 == 0", ["table_bids - cards"]),
        ("score / cards", "player == 'heuristic' and total > -50", ["total // 100 * 100", "bid / 2"]),
    ],
)
def test_the_figures_are_those_that_pandas_gives(folder, measure, where, by):
    frame = pd.read_csv(folder / "rows.csv").query(where.replace("not made", "made == 0"))
    grouped = frame.eval(measure).groupby([frame.eval(key) for key in by])
    table = query(folder, measure, where=where, by=by).table()
    assert table[by].to_numpy().tolist() == grouped.size().index.to_frame().to_numpy().tolist()
    assert table.n.tolist() == grouped.size().tolist()
    assert table.value.tolist() == pytest.approx(grouped.mean().tolist())


def test_the_intervals_are_the_reports():
    run = simulate("skull-king", games=50, seed=2, jobs=1)
    assert query(run, "made").groups[0].estimate == run.tally.estimate("bid_success")
    queried, reported = query(run, "score").groups[0].estimate, run.tally.estimate("round_score")
    assert astuple(queried) == pytest.approx(astuple(reported), abs=0.1)


@pytest.mark.parametrize("games", [15, 100])
def test_intervals_cover_the_truth_when_a_games_rows_go_together(games):
    """Each game has its own rate from Beta(3, 2), and its own worth of a card. A true 95% is seen as 93% or more."""
    random, covered = np.random.default_rng(games), []
    for _ in range(600):
        made = random.random((games, 40)) < random.beta(3, 2, (games, 1))
        held = random.random(made.shape) < 0.3
        chunk = {"game": np.arange(games).repeat(40), "made": made * 1, "skull_king": held * 1}
        chunk["score"] = np.where(made, 20, -10) + held * random.integers(0, 25, (games, 1))
        chunk["alliances"] = random.poisson(random.gamma(2, 0.05, (games, 1)), made.shape)
        source = source_of(chunk)
        [rate], [count] = (ask(source, measure, "skull_king == 0", ()).groups for measure in ("made", "alliances"))
        _, holding = ask(source, "score", None, "skull_king").groups
        found = (rate.estimate, 0.6), (count.estimate, 0.1), (holding.estimate, 20), (holding.difference, 12)
        covered.append([estimate.low <= truth <= estimate.high for estimate, truth in found])
    assert all(0.93 <= share <= (0.98 if games == 100 else 0.999) for share in np.mean(covered, axis=0)), np.mean(
        covered, axis=0
    )


@pytest.mark.parametrize("games", [10, 30, 100])
@pytest.mark.parametrize(
    ("measure", "where"),
    [
        ("capture_points", "round == 3 and pirates == 0 and skull_king == 0"),
        ("score", "round == 2 and bid == 0 and escapes > 0"),
    ],
)
def test_intervals_cover_the_truth_for_rare_and_lopsided_points(long_run, measure, where, games):
    truth, random = long_run.query(where)[measure].mean(), np.random.default_rng(games)
    columns = {name: long_run[name].to_numpy().reshape(-1, 40) for name in long_run if name in f"{measure} {where}"}
    covered = []
    for picks in random.integers(len(long_run) // 40, size=(200, games)):
        chunk = {name: column[picks] for name, column in columns.items()} | {"game": np.arange(games).repeat(40)}
        with suppress(NoRowsError):
            [group] = ask(source_of(chunk), measure, where, ()).groups
            covered += [group.estimate.low <= truth <= group.estimate.high] * (group.estimate.high < np.inf)
    assert len(covered) > 5 and np.mean(covered) >= 0.9


def test_rows_that_all_agree_get_no_interval_and_a_reason():
    result = ask(source_of({"game": np.arange(50), "score": np.full(50, 20)}), "score", None, ())
    assert result.groups[0].estimate.as_json() == {"value": 20, "low": None, "high": None, "n": 50}
    assert "all its rows have one value" in result.notes[1].en


@pytest.mark.parametrize(
    ("where", "passes"),
    [
        ("'B1' in hand", lambda row: "B1" in row.hand.split()),
        ("'black 14' not in hand", lambda row: "B14" not in row.hand.split()),
        ("'스컬킹' IN winning_cards", lambda row: "skull-king" in row.winning_cards),
        ("hand == 'b14' or hand == 'Pirate'", lambda row: row.hand in ("B14", "pirate")),
        ("bid in (1, 3) and won not in [0]", lambda row: row.bid in (1, 3) and row.won != 0),
    ],
)
def test_a_filter_asks_for_cards_and_lists(folder, where, passes):
    assert len(rows(folder, where=where)) == sum(map(passes, rows(folder).itertuples())) > 0


def test_a_baseline_that_first_comes_in_a_later_chunk_is_compared_rightly():
    random = np.random.default_rng(1)
    whole = {"game": np.arange(40).repeat(5), "score": random.integers(0, 50, 200), "bid": random.integers(0, 3, 200)}
    whole["bid"][:100] += 1
    halves = ({name: column[part] for name, column in whole.items()} for part in (slice(100), slice(100, None)))
    assert ask(source_of(*halves), "score", None, "bid") == ask(source_of(whole), "score", None, "bid")


@pytest.mark.parametrize(
    ("where", "by", "basis"),
    [
        ("round == 8", "skull_king", "effect"),
        ("cards == 8 and trumps > 1", "pirates, tigress", "effect"),
        (None, "round, skull_king", "effect"),
        (None, "skull_king", "association"),
        ("round == 8 or round == 2", "skull_king", "association"),
        ("round == 8 and bid == 0", "skull_king", "association"),
        ("round == 8", "'B14' in hand", "effect"),
        ("round == 8", "bid", "association"),
        (None, "round", "association"),
        (None, (), None),
    ],
)
def test_only_what_the_shuffle_decides_is_called_an_effect(folder, where, by, basis):
    assert query(folder, "score", where=where, by=by).basis == basis


def test_a_measure_that_only_callers_have_is_no_effect_of_a_card():
    source = source_of({"game": [0, 1, 2, 3], "made": [1, 0, 1, np.nan], "score": [1, 2, 3, 4], "dragon": [1, 0, 1, 0]})
    assert [ask(source, measure, None, "dragon").basis for measure in ("score", "made")] == ["effect", "association"]


@pytest.mark.filterwarnings("error")
def test_a_filter_is_read_as_people_type_it(folder):
    plain = query(folder, "score", where="round == 8 and not made").groups
    for where in ("Round == 8 AND NOT Made", "round==8and made==false", "made != TRUE and round == 8 or player == ‘#’"):
        assert query(folder, "score", where=where).groups == plain


def test_groups_are_compared_within_a_round(folder):
    *_, without, holding = query(folder, "score", by=["round", "skull_king"]).groups
    assert (without.baseline, holding.baseline) == (None, {"round": 10, "skull_king": 0})
    assert holding.difference.value == pytest.approx(holding.estimate.value - without.estimate.value)


@pytest.mark.parametrize(
    ("where", "cause"),
    [
        ("len(hand) > 1", "not allowed"),
        ("bid.real > 0", "not allowed"),
        ("hand[0] == 'G'", "not allowed"),
        ("bid in won", "not allowed"),
        ("bid == 1 or 2", "stands alone .*: bid == 1 or bid == 2$"),
        ("round > 1 and bid == (1 or 2 or -3)", ": bid == 1 or bid == 2 or bid == -3$"),
        ("bid != 1 and 2", ": bid != 1 and bid != 2$"),
        ("player == 'Ann' or 'Bo'", ": player == 'Ann' or player == 'Bo'$"),
        ("1 or 2 == bid", "stands alone"),
        ("'B15' in hand", "Unknown card"),
        ("'B1 B2' in hand", "one card"),
        ("2 ** bid > 1", "not allowed"),
        ("bid & 1", "not allowed"),
        ("bid if won else 0", "not allowed"),
        ("bid > 1e999", "not allowed"),
        ("bid > " + "9" * 400, "not allowed"),
        ("round == 8 # and bid == 0", "Cannot read 'round == 8 # and"),
        ("(round + 1e20) * 1e20 > 1", "divide by 0 or overflow: 8,000"),
        ("round = 8", "Cannot read 'round = 8'. Use columns and numbers with =="),
        ("", "Cannot read"),
        ("hand * 9", "uses text as a number"),
        ("bid == 'one'", "uses text as a number"),
        ("player", "is text"),
        ("-" * 999 + "1", "too deeply nested|Cannot read"),
        ("bid + " * 200 + "1", "too long"),
        ("pirate == 1", "Unknown column 'pirate'. Near it: pirates"),
        ("king", "Near it: .*skull_king"),
        ("round == 11", "No row matches. Loosen --where"),
        ("bid / 0 > 1", "No row matches. Rows left out, as they divide by 0 or overflow: 8,000"),
    ],
    ids=lambda words: words[:20],
)
def test_a_filter_is_data(folder, where, cause):
    with pytest.raises(SktError, match=cause):
        query(folder, "made", where=where)


def test_an_unknown_value_leaves_a_row_out_only_where_it_matters():
    source = source_of({"game": [0, 1, 2], "made": [1, 0, np.nan], "call": [1, 2, 0], "score": [1, 20, 300]})
    for where, total in [("not made", 20), ("made or call == 0", 301), ("not (made and call > 0)", 320), ("1", 321)]:
        [group] = ask(source, "score", where, ()).groups
        assert group.estimate.value * group.estimate.n == total, where
    assert "Rows left out, with no value for made: 1." in [note.en for note in ask(source, "made", None, ()).notes]


def test_too_many_groups_are_refused(folder):
    with pytest.raises(SktError, match="over 1,000 groups"):
        query(folder, "made", by="hand")


def test_the_command_prints_a_table_and_writes_files(skt, folder, tmp_path):
    words = ("query", folder, "--measure", "made", "--where", "round == 8", "--where", "pirates == 1", "--by", "bid")
    answer = json.loads(skt(*words, "--json").stdout)
    expected = query(folder, "made", where="round == 8 and pirates == 1", by="bid")
    assert answer["groups"] == expected.as_json()["groups"] and answer["groups"][0]["by"] == {"bid": 0}
    files = {kind: tmp_path / name for kind, name in [("csv", "a.csv"), ("chart", "a.png"), ("rows", "b.parquet")]}
    printed = skt(*words, *(f"--{kind}={path}" for kind, path in files.items())).stdout
    assert printed.split()[:5] == ["bid", "made", "95%", "interval", "n"] and "Too few games" in printed
    assert pd.read_csv(files["csv"]).n.tolist() == expected.table().n.tolist()
    assert len(pd.read_parquet(files["rows"])) == expected.table().n.sum()
    assert Image.open(files["chart"]).width > 600
    assert "table_bids" in skt("query", folder).stdout


@pytest.mark.parametrize("by", [(), "player", "bid / 3, made, seat", "total"])
def test_any_answer_can_be_drawn(folder, by):
    assert query(folder, "score", by=by).chart().axes


def test_a_run_without_rows_says_how_to_get_them(skt, tmp_path):
    run = simulate("skull-king", rounds=5, jobs=1, out=tmp_path)
    result = skt("query", tmp_path, "--measure", "made")
    assert result.exit_code == 2 and f"{run.command} --out DIR --rows csv" in result.stderr


def test_the_rows_being_read_are_never_overwritten(skt, folder):
    before = (folder / "rows.csv").read_bytes()
    assert skt("query", folder, "--rows", folder / "rows.csv").exit_code == 2
    assert (folder / "rows.csv").read_bytes() == before


def test_a_sheet_is_queried_as_far_as_it_tells(skt, tmp_path):
    sheets = [sheet(tmp_path, ("=Ann", "철수", name), file=f"{at}.csv") for at, name in enumerate(("Cy", "CY"))]
    result = query(sheets, "made", by="player")
    assert [(one.by["player"], one.estimate.value, one.games) for one in result.groups] == [
        ("=Ann", 1, 2), ("Cy", 0, 2), ("철수", 1, 2),
    ]  # fmt: skip
    assert rows(sheets[0], where="round == 3").table_bids.tolist() == [4, 4, 4]
    with pytest.raises(SktError, match="no value for pirates: 60"):
        query(sheets, "made", where="pirates == 0")
    with pytest.raises(SktError, match="no value for hand: 60"):
        query(sheets, "made", where="'B14' not in hand")
    assert len(rows(sheets, where="player == ' c y'")) == 20
    skt("query", *sheets, "--rows", tmp_path / "out" / "rows.csv")
    written = pd.read_csv(tmp_path / "out" / "rows.csv")
    assert written.player[:2].tolist() == ["'=Ann", "철수"] and written.pirates.isna().all()


def test_a_tichu_sheet_has_a_row_for_each_team(tmp_path):
    lines = ["round,team,cards,tichu,score", "1,Us,70,made,170", "1,Them,30,,30", "2,Us,5,,5", "2,Them,95,failed,-5"]
    (file := tmp_path / "teams.csv").write_text("\n".join([*lines, "3,Us,50,,55", "3,Them,50,,50"]))
    scores, calls = (query(file, measure, by="player") for measure in ("score", "made"))
    assert [(one.by["player"], one.estimate.value) for one in scores.groups] == [("Them", 12.5), ("Us", 87.5)]
    assert [(one.estimate.value, one.estimate.n) for one in calls.groups] == [(0, 1), (1, 1)]
    assert "failed their check: 1" in scores.notes[-1].en and rows(file).aces.isna().all()


def test_a_tichu_sheet_gives_its_calls_and_card_points(tmp_path):
    lines = ["round,team,cards,tichu,1-2", "1,Us,70,GT-,", "1,Them,30,made,", "2,Us,,,", "2,Them,,,yes"]
    (file := tmp_path / "teams.csv").write_text("\n".join(lines))
    found = rows(file)[["call", "double_victory", "card_score", "score"]].to_numpy().tolist()
    assert found == [[2, 0, 70, -130], [1, 0, 30, 130], [0, 1, 0, 0], [0, 1, 200, 200]]


@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_exported_rows_are_queried_again_and_are_no_games_of_their_folder(skt, tmp_path, name):
    source = sheet(tmp_path, ("=Ann", "철수", "NA"))
    before = skt("standings", tmp_path).output
    skt("query", source, "--where", "round > 5", "--rows", tmp_path / name)
    skt("query", source, "--measure", "score", "--csv", tmp_path / "table.csv")
    again = query(tmp_path / name, "score", by="player")
    assert {one.by["player"]: one.estimate.value for one in again.groups} == {"=Ann": 160, "철수": 80, "NA": -10}
    assert skt("standings", tmp_path).output == before
    named = skt("standings", source, tmp_path / name)
    assert (named.exit_code, named.stdout, "passed over" in named.stderr) == (0, before, True)


def test_a_log_has_its_hands(tmp_path):
    (log := Path(tmp_path, "game.tch")).write_text(LOG, encoding="utf-8")
    frame = rows(log)
    assert frame.player.tolist() == ["ann", "bob", "cy", "di"] and frame.aces.sum() == frame.exchanged_aces.sum() == 4
    assert [len(hand.split()) for hand in frame.first_hand] == [8] * 4
    with pytest.raises(SktError, match="one of the two games"):
        query([log, sheet(tmp_path)], "score")


@pytest.mark.parametrize(("share", "rival"), [(0.4, 0.2), (0.31, 0.23), (0.6, 0.4), (0.8, 0.2)])
def test_the_stronger_player_is_ahead_19_times_in_20_after_the_games_said(share, rival):
    games, leads = games_to_show(share, rival), np.ones(1)
    for _ in range(games):
        leads = np.convolve(leads, [rival, 1 - share - rival, share])
    assert leads[games + 1 :].sum() == pytest.approx(0.955, abs=0.015)
