"""However a sheet is laid out and saved, it reads as the same game."""

import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
import xlsxwriter

from skullking_tichu.core.errors import SktError
from skullking_tichu.records import check_sheet, read_sheet
from tests.records.pads import LAYOUTS, LONG, SAMPLE, csv_text, figures_of, saved

KOREAN = csv_text(LAYOUTS["long-korean"])


def assert_is_the_sample(path, *noted):
    result = check_sheet(path)
    assert ([case.failures for case in result.cases], result.errors) == ([()] * 4, ())
    said = " ".join(note.message.en for note in result.notes)
    assert all(words in said for words in noted) if noted else not said
    (game,) = read_sheet(path)
    assert figures_of(game) == LONG[1:]


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([float(cell) if cell.lstrip("-").isdigit() else cell or None for cell in row])
    book.save(data)
    return data.getvalue()


def strict(xml):
    return xml.replace(b"schemas.openxmlformats.org/spreadsheetml/2006", b"purl.oclc.org/ooxml/spreadsheetml")


def rezipped(data, change, part="sheet2.xml"):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return changed.getvalue()


def only_error(path):
    (error,) = check_sheet(path).errors
    return str(error).removeprefix(str(path))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_reads_alike(tmp_path, layout):
    rows = LAYOUTS[layout]
    beside = {"with-a-sum-of-tricks": ["'Sum'"], "long-beside-standings": ["column 'Player'"]}.get(layout, [])
    assert_is_the_sample(saved(tmp_path, csv_text(rows)), *beside)
    titled = csv_text([["Skull King night", "", "2026"], [], *rows, [], ["by Ann"]], ";")
    assert_is_the_sample(saved(tmp_path, titled), "'Skull King night 2026'", "'by Ann'")
    assert_is_the_sample(saved(tmp_path, workbook(game=[["Friday"], [], *rows]), "sheet.xlsx"), "'Friday'")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_points_at_the_wrong_cell(tmp_path, layout):
    rows = [["80" if cell == "60" else cell for cell in row] for row in LAYOUTS[layout]]
    (failure,) = [failure for case in check_sheet(saved(tmp_path, csv_text(rows))).cases for failure in case.failures]
    assert rows[failure.place.line - 1][failure.place.column - 1] == "80"


@pytest.mark.parametrize("layout", ["long", "name-measure", "names-over-measures", "row-per-measure"])
def test_rounds_that_start_again_are_a_new_game(tmp_path, layout):
    result = check_sheet(saved(tmp_path, csv_text(LAYOUTS[layout] * 2)))
    assert [case.id for case in result.cases if not case.failures][3:5] == ["game-1-round-4", "game-2-round-1"]


def test_a_game_column_keeps_mixed_rows_apart(tmp_path):
    rows = [["game", *LONG[0]], *([game, *row] for row in LONG[1:] for game in ("May", "June"))]
    games = read_sheet(saved(tmp_path, csv_text(rows)))
    assert [(game.name, figures_of(game)) for game in games] == [("May", LONG[1:]), ("June", LONG[1:])]


@pytest.mark.parametrize(
    "content",
    [
        KOREAN.encode("utf-8-sig"),
        KOREAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        "sep=;\n" + SAMPLE.replace(",", ";").replace("20", "20,0"),
        SAMPLE.replace("-", "\u2212").replace(",50", ",+50").replace(",20", ",20.0").replace("40", "4E+01"),
        SAMPLE.replace("-20", "(20)").replace(",30", ",30점").replace(",0,0,0,", ",0,0,,"),
        SAMPLE.replace(",", " , ").replace("3 , Ann", "3 , ANN").replace("round", "ROUND"),
        "".join('"' + line.replace(",", '","') + '"\n' for line in SAMPLE.splitlines()),
    ],
    ids=["mark", "unicode-text", "sep", "signs", "units", "spacing", "quotes"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, content):
    assert_is_the_sample(saved(tmp_path, content))


def test_a_guessed_encoding_is_named_and_a_given_one_is_used(tmp_path):
    assert_is_the_sample(saved(tmp_path, KOREAN.encode("cp949")), "read as cp949")
    path = saved(tmp_path, SAMPLE.replace("Bob", "Борис").encode("cp1251"))
    result = check_sheet(path, encoding="cp1251")
    assert (result.games[0].players[1], result.notes) == ("Борис", ())
    assert "not in the encoding 'utf-8'" in str(check_sheet(path, encoding="utf-8").errors[0])


def test_each_worksheet_is_read_and_a_failure_names_its_cell(tmp_path):
    wrong = [*LONG[:-1], [*LONG[-1][:-1], "25"]]
    result = check_sheet(saved(tmp_path, workbook(May=LONG, Notes=[["bring snacks"]], June=wrong), "sheet.xlsx"))
    (failure,) = [failure for case in result.cases for failure in case.failures]
    assert (len(result.cases), len(result.notes), result.errors) == (8, 1, ())
    assert failure.message.en.startswith("June!G13: ")


@pytest.mark.parametrize("header", ["Player Won Total", "순위 이름 승수", "Player Bid Won", "Bid Won Score"])
def test_a_worksheet_of_standings_is_no_game(tmp_path, header):
    standings = [header.split(), ["Ann", "12", "11"], ["Bob", "9", "9"]]
    result = check_sheet(saved(tmp_path, workbook(May=LONG, Standings=standings), "sheet.xlsx"))
    assert (len(result.cases), result.errors) == (4, ())
    assert [note.message.en for note in result.notes] == ["The worksheet 'Standings' holds no game."]


@pytest.mark.parametrize(("right", "wrong"), [("round", "ruond"), ("won", "captured")])
def test_a_worksheet_with_a_slip_in_its_header_is_an_error(tmp_path, right, wrong):
    june = [[wrong if cell == right else cell for cell in LONG[0]], *LONG[1:]]
    assert f"--column {right}={wrong}" in only_error(saved(tmp_path, workbook(May=LONG, June=june), "sheet.xlsx"))


def test_totals_on_top_are_checked_against_their_own_game(tmp_path):
    right = LAYOUTS["with-totals-on-top"]
    wrong = [*right[:2], ["170" if cell == "70" else cell for cell in right[2]], *right[3:]]
    result = check_sheet(saved(tmp_path, csv_text([*right, *wrong])))
    assert [(case.id, failure.actual) for case in result.cases for failure in case.failures] == [
        ("game-2-round-4", 170)
    ]


@pytest.mark.parametrize("date", ["2026-02-01", "01-Feb", "02월 01일"])
def test_a_bid_and_tricks_that_became_a_date_are_named(tmp_path, date):
    rows = [list(row) for row in LAYOUTS["bid/won"]]
    rows[2][5] = date
    error = only_error(saved(tmp_path, csv_text(rows)))
    assert error.startswith(":3:6: ")
    assert "into a date" in error


def test_a_formula_counts_by_its_saved_value(tmp_path):
    data = workbook(game=[*LONG[:-1], [*LONG[-1][:-1], "=G10+F13"]])
    assert "game!G13: The formula was saved without its value" in only_error(saved(tmp_path, data, "bare.xlsx"))
    valued = rezipped(
        data, lambda xml: xml.replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>").replace(b"<v/>", b"<v>20</v>")
    )
    assert_is_the_sample(saved(tmp_path, valued, "valued.xlsx"))


@pytest.mark.parametrize("layout", ["long", "name-measure", "row-per-measure", "players-down"])
@pytest.mark.parametrize("with_values", [False, True])
def test_formulas_that_were_never_calculated_are_not_taken_for_zero(tmp_path, layout, with_values):
    with xlsxwriter.Workbook(tmp_path / "sheet.xlsx") as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(LAYOUTS[layout]):
            for at, cell in enumerate(row):
                if cell.lstrip("-").isdigit() and int(cell) % 10 == 0 and cell != "0":
                    sheet.write_formula(line, at, f"={cell}*1", None, int(cell) if with_values else 0)
                else:
                    sheet.write(line, at, cell)
    if with_values:
        assert_is_the_sample(tmp_path / "sheet.xlsx")
    else:
        assert "saved without its value" in only_error(tmp_path / "sheet.xlsx")
        assert not any(case.failures for case in check_sheet(tmp_path / "sheet.xlsx").cases)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: workbook(game=LONG)[:900], "damaged"),
        (lambda: rezipped(workbook(game=LONG), lambda xml: xml[:-40]), "damaged"),
        (lambda: rezipped(workbook(game=LONG), lambda xml: xml + b" " * 2**25), "limit of 32 MiB"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "Save it as .xlsx or CSV"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: b"", "empty"),
        (lambda: bytes(range(256)), "not a text file"),
        (lambda: SAMPLE + "1," * 1_000_001, "1,000,000 cells"),
        (lambda: SAMPLE + ("," * 10_000 + "\n") * 1_001, "blank ones included"),
        (lambda: SAMPLE + "," * 1_000 + "x", "1,000 columns"),
        (lambda: SAMPLE + '"' + "x" * 200_000, "quotation mark"),
        (lambda: "a,b\n1,2\n", "no score sheet header"),
        (lambda: csv_text(LONG[:1]), "no finished round"),
        (lambda: SAMPLE.replace("player", "plaeyr"), ":1:2: The header has no column 'player'"),
        (lambda: rezipped(workbook(game=LONG), strict, "workbook.xml"), "Strict Open XML"),
        (lambda: SAMPLE.replace("bonus", "tricks"), "mean the same"),
    ],
)
def test_an_unusable_file_gets_one_clear_error(tmp_path, make, words):
    path = saved(tmp_path, make())
    assert words in only_error(path)
    with pytest.raises(SktError):
        read_sheet(path)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("2,Bob,1,1", "2,Bob,one,1", ":6:3: Expected a whole number, but found 'one'."),
        ("2,Bob,1,1", "2,Bob,1.5,1", ":6:3: Expected a whole number"),
        ("2,Bob,1,1", "2,Bob,1,", ":6:1: Round 2 has no tricks won for 'Bob'."),
        ("2,Cy", "2,Bob", ":7:3: Round 2 is written twice for 'Bob'."),
    ],
)
def test_an_unreadable_round_leaves_the_others_checked(tmp_path, old, new, words):
    path = saved(tmp_path, SAMPLE.replace(old, new))
    assert only_error(path).startswith(words)
    assert [case.failures for case in check_sheet(path).cases] == [()] * 3


def test_an_unfinished_last_round_is_a_note_and_empty_rounds_are_nothing(tmp_path):
    result = check_sheet(saved(tmp_path, SAMPLE + "5,Ann,2\n5,Bob,1\n5,Cy,0\n6,Ann,,,,,70\n6,Bob\n"))
    assert (len(result.cases), [note.place.line for note in result.notes], result.errors) == (4, [14], ())


def test_openpyxl_is_loaded_only_for_a_workbook(tmp_path):
    code = "import sys, skullking_tichu.records as r; r.check_sheet(sys.argv[1]); sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code, saved(tmp_path, SAMPLE)], check=False).returncode == 0


@pytest.mark.parametrize("layout", ["long", "name-measure", "names-over-measures", "row-per-measure"])
@pytest.mark.parametrize("name", ["Won", "Max", "Sum Lee", "Mary-Ann 2", "민수"])
def test_a_name_may_look_like_a_heading(tmp_path, layout, name):
    (game,) = read_sheet(saved(tmp_path, csv_text(LAYOUTS[layout]).replace("Bob", name)))
    assert (game.players, [round.passed for round in game.rounds]) == (("Ann", name, "Cy"), [True] * 4)


def test_a_name_holding_another_delimiter_and_a_heading_is_only_a_name(tmp_path):
    path = tmp_path / "names.csv"
    rows = "".join(f"{number},x;sum,{number},{number}\n{number},y;total,0,0\n" for number in range(1, 6))
    path.write_text("round,player,bid,won\n" + rows)
    assert read_sheet(path)[0].players == ("x;sum", "y;total")
