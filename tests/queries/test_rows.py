"""The readable columns, and rows on their way to a file and back."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from skullking_tichu import queries
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.games import game_named
from skullking_tichu.simulation import load_run, rowfiles, simulate
from skullking_tichu.stats.columns import Columns
from tests.stats.made_up import numbers, skull_king_rows, special, tichu_hand, tichu_rows

STORED = Path(__file__).parent / "stored"
"""Runs with rows, as the last release without the readable columns wrote them."""


def readable(game, rows, whole_games=False, **rules):
    columns = Columns(game, game_named(game).catalog.read(rules), whole_games=whole_games)
    return pd.DataFrame(columns.completed(columns.split(rows), columns.names))


def test_a_skull_king_hand_is_spelt_out_and_counted():
    specials = special("pirate") | special("pirate", 1) | special("tigress") | special("escape") | special("mermaid")
    rows = skull_king_rows(
        players=2,
        dealt_numbers=[numbers("G1 Y14 B1 B14"), 0],
        dealt_specials=[specials, special("skull-king") | special("whale")],
        bid=[3, 1],
        won=[3, 2],
    )
    frame = readable("skull-king", rows)
    assert frame.hand.tolist() == ["G1 Y14 B1 B14 escape pirate pirate tigress mermaid", "skull-king whale"]
    counts = ["made", "pirates", "tigress", "escapes", "mermaids", "skull_king", "whale", "trumps", "table_bids"]
    assert frame[counts].to_numpy().tolist() == [[1, 2, 1, 1, 1, 0, 0, 2, 4], [0, 0, 0, 0, 0, 1, 1, 0, 4]]
    assert "escape rosie bendt tigress" in readable("skull-king", rows, pirate_powers=True).hand[0]


def test_a_tichu_hand_is_spelt_out_and_counted_at_each_stage():
    hands = [
        "GA SA BA RA dragon",
        "G2 G3 G4 G5 G6 G7 dog",
        "G2 G3 G4 G5 S6 phoenix",
        "G9 S9 B9 R9 R10 RJ RQ RK mahjong",
    ]
    masks = [tichu_hand(hand) for hand in hands]
    frame = readable(
        "tichu", tichu_rows(dealt_cards=masks, first_cards=masks[::-1], call=[2, 1, 0, 0], place=[1, 2, 3, 0])
    )
    assert frame.hand.tolist() == hands == frame.first_hand.tolist()[::-1]
    assert frame[["aces", "dragon", "phoenix", "dog", "mahjong", "bombs"]].to_numpy().tolist() == [
        [4, 1, 0, 0, 0, 1], [0, 0, 0, 1, 0, 1], [0, 0, 1, 0, 0, 0], [0, 0, 0, 0, 1, 2],
    ]  # fmt: skip
    np.testing.assert_array_equal(frame.made, [1, 0, np.nan, np.nan])
    assert set(frame.exchanged_hand) == {""} and frame.exchanged_aces.isna().all()


@pytest.mark.parametrize("format", ["csv", "parquet"])
@pytest.mark.parametrize(("game", "rules"), [("skull-king", {"pirate-powers": True, "kraken": True}), ("tichu", None)])
def test_a_runs_file_has_the_hands_that_were_dealt(tmp_path, game, rules, format):
    run = simulate(game, games=2, rules=rules, seed=3, jobs=1, out=tmp_path, rows=format)
    frame = getattr(pd, f"read_{format}")(tmp_path / f"rows.{format}")
    deals = [entry for index in (0, 1) for entry in run.transcript(index).entries if isinstance(entry, Deal)]
    assert [sorted(hand.split()) for hand in frame.hand] == [sorted(hand) for deal in deals for hand in deal.hands]
    for read in (
        queries.rows(tmp_path),
        load_run(tmp_path).rows(),
        simulate(game, games=2, rules=rules, seed=3).rows(),
    ):
        pd.testing.assert_frame_equal(read.fillna({"winning_cards": ""}), frame.fillna({"winning_cards": ""}))


def test_rows_of_the_last_release_gain_the_columns():
    for game, size in (("skull-king", 8), ("tichu", 14)):
        frame = queries.rows(STORED / game)
        assert len(frame) == 12 and {len(hand.split()) for hand in frame.hand} == {size}
    old = pd.read_csv(STORED / "skull-king" / "rows.csv")
    frame = load_run(STORED / "skull-king").rows()
    pd.testing.assert_frame_equal(frame[old.columns], old)
    assert frame.table_bids.tolist() == old.groupby("game").bid.transform("sum").tolist()
    assert frame.pirates.tolist() == [hand.split().count("pirate") for hand in frame.hand]


def test_masks_that_a_spreadsheet_has_rounded_are_not_needed_or_else_refused(tmp_path):
    simulate("skull-king", rounds=3, seed=1, jobs=1, out=tmp_path / "new", rows="csv")
    shutil.copytree(STORED / "skull-king", tmp_path / "old")
    before = queries.query(tmp_path / "new", "trumps")
    for file in tmp_path.glob("*/rows.csv"):
        pd.read_csv(file, dtype={"dealt_numbers": float}).to_csv(file, index=False, encoding="utf-8-sig")
    assert queries.query(tmp_path / "new", "trumps") == before
    with pytest.raises(SktError, match="not every dealt_numbers is a whole number"):
        queries.query(tmp_path / "old", "trumps")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda lines: lines[:-4], "8 rows do not fit 3 rounds"),
        (lambda lines: [*lines[:-1], lines[-1][:5]], "not every score"),
        (lambda lines: [lines[0], *lines[:0:-1]], "not in order of game"),
        (lambda lines: lines[:1], "damaged"),
        (lambda lines: [], "damaged"),
    ],
)
def test_damaged_rows_are_never_summed(tmp_path, damage, cause):
    file = shutil.copytree(STORED / "skull-king", tmp_path / "run") / "rows.csv"
    file.write_text("".join(damage(file.read_text().splitlines(keepends=True))))
    with pytest.raises(SktError, match=cause):
        queries.query(file, "score")


@pytest.mark.parametrize("finished", [True, False])
def test_a_truncated_parquet_part_is_noticed(tmp_path, finished):
    simulate("skull-king", rounds=9, seed=1, jobs=1, out=tmp_path, rows="parquet")
    stored, part = tmp_path / "run.json", tmp_path / "rows.parquet" / "part-00000000.parquet"
    part.write_bytes(part.read_bytes()[:-20])
    with pytest.raises(SktError, match=r"part-00000000\.parquet: Rows that this run wrote are missing or damaged"):
        queries.query(tmp_path, "score")
    stored.write_text(stored.read_text().replace('"finished": true', f'"finished": {str(finished).lower()}'))
    with pytest.raises(SktError, match=r"part-00000000\.parquet: .*--overwrite"):
        simulate("skull-king", out=tmp_path, resume=True)


@pytest.mark.parametrize("record", [None, "{", "kept"])
def test_overwriting_leaves_no_old_rows_in_either_format(tmp_path, record):
    for game in ("tichu", "skull-king"):
        shutil.copytree(STORED / game, tmp_path, dirs_exist_ok=True)
    if record != "kept":
        (tmp_path / "run.json").write_text(record) if record else (tmp_path / "run.json").unlink()
    simulate("skull-king", rounds=1, jobs=1, out=tmp_path, overwrite=True)
    assert not list(tmp_path.glob("rows.*"))
    (tmp_path / "rows.csv").write_text("my own rows")
    simulate("skull-king", rounds=1, jobs=1, out=tmp_path, overwrite=True)
    assert (tmp_path / "rows.csv").read_text() == "my own rows"


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_the_size_of_a_chunk_changes_nothing(monkeypatch, game):
    whole = queries.rows(STORED / game), queries.query(STORED / game, "score", by="seat")
    monkeypatch.setattr(rowfiles, "_READ_AT_ONCE", 3)
    pd.testing.assert_frame_equal(queries.rows(STORED / game), whole[0])
    assert queries.query(STORED / game, "score", by="seat") == whole[1]


@pytest.mark.parametrize("game", ["skull-king", "tichu"])
def test_every_column_has_a_definition(game):
    columns = Columns(game, game_named(game).catalog.read(None))
    assert set(columns.names) == set(columns.definitions)


def test_the_lead_is_over_the_best_rival_before_the_round_and_a_shared_win_counts():
    scores = [20, -10, 20, 10, 10, 60, -20, 40]
    rows = skull_king_rows(rounds=2, score=scores, total=[20, -10, 20, 10, 30, 50, 0, 50])
    frame = readable("skull-king", rows, whole_games=True)
    assert frame.lead.tolist() == [0, 0, 0, 0, 0, -30, 0, -10]
    assert frame.won_game.tolist() == [0, 1, 0, 1] * 2
    assert readable("skull-king", rows).won_game.isna().all()


def test_a_tichu_seat_knows_the_other_calls_and_the_margin():
    rows = tichu_rows(call=[2, 1, 0, 0], place=[2, 1, 3, 0], score=[-170, 170] * 2, total=[30, 220] * 2)
    frame = readable("tichu", rows, whole_games=True)
    assert frame[["partner_call", "opponent_call", "margin", "lead", "won_game"]].to_numpy().tolist() == [
        [0, 1, -340, 150, 0], [0, 2, 340, -150, 1], [2, 1, -340, 150, 0], [1, 2, 340, -150, 1],
    ]  # fmt: skip
    assert frame.opponent_made.tolist() == [1, 0, 1, 0]
