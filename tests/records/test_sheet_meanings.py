"""Figures under any heading are checked, or the reader is told that they were not."""

import pytest

from skullking_tichu.records import check_sheet, read_sheet
from skullking_tichu.skullking.rules import Rules
from tests.records.pads import LAYOUTS, LONG, SAMPLE, csv_text, figures_of, saved

KEYS = ["round", "player", "bid", "won", "bonus"]


def with_columns(**columns):
    """The sample, with columns made from each row's bonus, score and running total."""
    rows = [[*row[:5], *(make(*map(int, row[4:])) for make in columns.values())] for row in LONG[1:]]
    return [[*KEYS, *columns], *rows]


def bid_points(bonus, score, total):
    return score - bonus


def round_score(bonus, score, total):
    return score


def running_total(bonus, score, total):
    return total


def checked(folder, rows, rules=None):
    return check_sheet(saved(folder, rows if isinstance(rows, str) else csv_text(rows)), rules)


def faults(result):
    return [(failure.place.line, failure.place.column) for case in result.cases for failure in case.failures]


@pytest.mark.parametrize(
    "headings",
    ["Score (round),Score (total)", "Round total,Game total", "Score this round,Score so far", "스코어,점수(누적)"],
)
def test_a_wrong_score_fails_under_other_headings(tmp_path, headings):
    sheet = SAMPLE.replace("score,total", headings)
    assert figures_of(read_sheet(saved(tmp_path, sheet))[0]) == LONG[1:]
    assert faults(checked(tmp_path, sheet.replace("30,50,60", "30,40,60"))) == [(6, 6)]


@pytest.mark.parametrize("layout", ["long", "name-measure", "names-over-measures", "row-per-measure", "rounds-across"])
@pytest.mark.parametrize(("right", "wrong"), [("score", "scroe"), ("total", "totl"), ("bonus", "bonsu")])
def test_a_misspelt_heading_is_an_error(tmp_path, layout, right, wrong):
    result = checked(tmp_path, csv_text(LAYOUTS[layout]).replace(right, wrong))
    assert result.errors
    assert all(wrong in str(error) and f"{right}=" in str(error) for error in result.errors)
    assert len(result.cases) == 4


def test_one_players_misspelt_column_is_an_error(tmp_path):
    (error,) = checked(tmp_path, csv_text(LAYOUTS["name-measure"]).replace("Bob score", "Bbo score")).errors
    assert ":1:10: The column 'Bbo score'" in str(error)


def test_other_numbers_are_an_error_if_they_could_be_a_missing_column_and_else_a_note(tmp_path):
    (error,) = checked(tmp_path, with_columns(punkte=round_score)).errors
    assert "--column score=punkte" in str(error)
    result = checked(tmp_path, with_columns(score=round_score, total=running_total, team_total=running_total))
    assert ([note.message.en for note in result.notes], result.errors) == (["Not checked: column 'team_total'."], ())


@pytest.mark.parametrize(
    "columns",
    [
        {"score": running_total},
        {"total": round_score},
        {"score": bid_points, "total": running_total},
        {"score": bid_points, "total": round_score},
    ],
    ids=["score-runs-on", "total-of-the-round", "score-without-bonus", "score-plus-bonus"],
)
def test_a_game_is_checked_by_the_meaning_that_it_keeps_to(tmp_path, columns):
    rows = with_columns(**columns)
    result = checked(tmp_path, rows)
    assert (faults(result), len(result.notes), result.errors) == ([], 1, ())
    assert figures_of(read_sheet(saved(tmp_path, csv_text(rows)))[0]) == LONG[1:]
    rows[-1][-1] += 10
    assert (13, len(rows[0])) in faults(checked(tmp_path, rows))


def test_a_forgotten_bonus_is_not_a_habit(tmp_path):
    assert faults(checked(tmp_path, SAMPLE.replace("30,50,60", "30,20,60"))) == [(6, 6)]
    assert faults(checked(tmp_path, with_columns(score=bid_points))) == [(6, 6), (8, 6)]
    never_added = "1,A,1,1,10,20,20\n1,B,0,0,0,10,10\n2,A,2,2,20,40,60\n2,B,0,0,0,20,30\n"
    assert faults(checked(tmp_path, csv_text(LONG[:1]) + never_added)) == [(2, 6), (4, 6)]


def test_wrong_bid_points_fail_once(tmp_path):
    rows = with_columns(bid_points=bid_points, total=running_total)
    assert faults(checked(tmp_path, rows)) == []
    rows[-1][-2:] = [-10, 30]
    assert faults(checked(tmp_path, rows)) == [(13, 6)]


@pytest.mark.parametrize(("total", "found"), [("90", []), ("80", [(7, 7)])])
def test_a_final_total_merged_across_a_players_columns_is_checked(tmp_path, total, found):
    closing = ["Total", "70", *[""] * 4, total, *[""] * 4, "20"]
    assert faults(checked(tmp_path, [*LAYOUTS["names-over-measures"], closing])) == found


def test_the_tables_own_sums_are_no_player(tmp_path):
    header, *rows = LAYOUTS["name-measure"]
    sheet = [["", "Total bids", "Total tricks", *header[1:]], *([row[0], 2, row[0], *row[1:]] for row in rows)]
    assert figures_of(read_sheet(saved(tmp_path, csv_text(sheet)))[0]) == LONG[1:]


def test_a_header_without_players_is_not_read_sideways(tmp_path):
    (error,) = checked(tmp_path, SAMPLE.replace("player", "sailor").replace("round", "Round no.")).errors
    assert "The header has no column 'player'" in str(error)


@pytest.mark.parametrize(("bid_of_b", "found"), [(1, []), (0, [(4, 1)])], ids=["tied", "decided"])
def test_an_extra_round_needs_a_tie(tmp_path, bid_of_b, found):
    # With one trick each, two bids of one score 20 apiece, and a bid of none loses 10.
    sheet = f"round,player,bid,won,bonus\n1,A,1,1,0\n1,B,{bid_of_b},1,0\n2,A,2,2,0\n2,B,0,0,0\n"
    assert faults(checked(tmp_path, sheet, Rules(schedule=(2,), tie="extra-round"))) == found


@pytest.mark.parametrize("stray", ['3,Cy,0,0,0,30,40,"close', '3,"Cy,0,0,0,30,40'])
@pytest.mark.parametrize("closed", ["", '"'])
def test_a_stray_quotation_mark_hides_no_rows(tmp_path, stray, closed):
    (error,) = checked(tmp_path, SAMPLE.replace("3,Cy,0,0,0,30,40", stray).rstrip() + closed).errors
    assert ":10: A cell runs on" in str(error)


def test_a_remark_may_take_several_lines(tmp_path):
    result = checked(tmp_path, SAMPLE.replace("30,40", '30,40,"close,\nby 10, or 20"'))
    assert (len(result.cases), faults(result), result.errors) == (4, [], ())


def test_a_scored_round_without_its_counts_is_an_error(tmp_path):
    (error,) = checked(tmp_path, SAMPLE.replace("4,Bob,0,0", "4,Bob,0,")).errors
    assert "Round 4 has no tricks won for 'Bob'" in str(error)


def test_a_round_with_nothing_but_scores_is_checked_as_far_as_they_go(tmp_path):
    result = checked(tmp_path, [[*row[:2], "", "", *row[4:]] if row[0] == "2" else row for row in LONG])
    assert (len(result.cases), faults(result), result.errors) == (4, [], ())
    assert result.notes[0].message.en.startswith("Round 2 has no bids or tricks.")


def test_formulas_may_score_a_round_that_has_only_bids(tmp_path):
    result = checked(tmp_path, SAMPLE + "5,Ann,2,,,-20,50\n5,Bob,1,,,-10,80\n5,Cy,0,,,50,70\n")
    assert (len(result.cases), len(result.notes), result.errors) == (4, 1, ())


def test_a_game_may_be_called_final(tmp_path):
    header, *rows = LAYOUTS["long-merged-rounds"]
    (game,) = read_sheet(saved(tmp_path, csv_text([["game", *header], *(["Final", *row] for row in rows)])))
    assert (game.name, figures_of(game)) == ("Final", LONG[1:])


@pytest.mark.slow
def test_a_report_reads_a_sheet_saved_as_text(tmp_path):
    from skullking_tichu.reporting.recorded import read_record

    record = read_record(saved(tmp_path, SAMPLE, "scores.txt"))
    assert (len(record.games), record.errors) == (1, ())
