"""Each kind of sheet that people keep, in each layout. Expected figures are worked out from the rule text."""

import random

import pytest

from skullking_tichu.checking import check
from skullking_tichu.records.sheets import reading
from tests.records.pads import LONG, csv_text, laid_out, saved, table

LAYOUTS = list(laid_out(LONG))
TICHU = """round,team,cards,tichu,double victory,score,total
1,Eve & Gus,45,,,45,45
1,Fay & Hal,55,made,,155,155
2,Eve & Gus,,grand made,yes,400,445
2,Fay & Hal,,failed,,-100,55
3,Eve & Gus,115,made + failed,,115,560
3,Fay & Hal,-15,,,-15,40"""

# A right sheet, its settings, its totals, words of its only note, and the last row with a wrong figure.
KINDS = {
    "full": (csv_text(LONG), {}, (70, 90, 20), "", "4,Cy,1,3,0,-10,30"),
    "one-cell": (
        "round,player,bid/won,score\n1,Eve,0/0,10\n1,Fay,1/1,20\n2,Eve,2/1,-10\n2,Fay,1/1,30",
        {},
        (0, 50),
        "",
        "2,Fay,0/1,30",
    ),
    "tricks-before-bid": (
        "round,player,won/bid,score\n1,Eve,0/0,10\n1,Fay,1/1,20\n2,Eve,0/2,-20\n2,Fay,2/1,-10",
        {},
        (-10, 10),
        "",
        "2,Fay,2/0,-10",
    ),
    "cannonball": (
        "round,player,bid,bid type,won,score\n1,Eve,0,grapeshot,0,10\n1,Fay,1,Cannonball,1,15\n"
        "2,Eve,1,grapeshot,0,10\n2,Fay,1,cannonball,2,0",
        {"scoring": "cannonball"},
        (20, 15),
        "",
        "2,Fay,1,cannonball,2,10",
    ),
    "harry": (
        "round,player,bid,harry,won,score\n1,Eve,0,,0,10\n1,Fay,1,,1,20\n2,Eve,1,,1,20\n2,Fay,2,-1,1,20",
        {"pirate-powers": True},
        (30, 40),
        "",
        "2,Fay,2,-1,1,-10",
    ),
    "stake": (
        "round,player,bid,won,bonus,stake,score\n1,Eve,0,0,,,10\n1,Fay,1,1,,,20\n2,Eve,0,0,,,20\n2,Fay,1,2,,20,-30",
        {"pirate-powers": True},
        (30, -10),
        "",
        "2,Fay,1,2,,10,-30",
    ),
    "no-tricks": (
        "round,player,bid,total\n1,Eve,0,10\n1,Fay,0,-10\n1,Gus,1,-10\n2,Eve,1,30\n2,Fay,0,10\n2,Gus,2,-20",
        {},
        (30, 10, -20),
        "no tricks",
        "2,Gus,2,-40",
    ),
    "scores-only": (
        "round,player,score\n1,Eve,10\n1,Fay,-10\n1,Gus,-10\n2,Eve,50\n2,Fay,20\n2,Gus,-10",
        {},
        (60, 10, -20),
        "proves little",
        "2,Gus,-30",
    ),
    "joining-and-leaving": (
        "round,player,bid,won,score,total\n1,Eve,0,0,10,10\n1,Fay,1,1,20,20\n2,Eve,1,1,20,30\n2,Gus,0,1,-20,-20",
        {},
        (30, 20, -20),
        "'Gus' joins, 'Fay' is away",
        "2,Gus,0,1,-20,0",
    ),
    "odd-names": (
        "round,player,bid,won,score\n1,🏴‍☠️,0,0,10\n1,❤️,1,1,20\n1,Harry,0,0,10\n1,Eve🦜,0,0,10\n"
        "2,🏴‍☠️,0,0,20\n2,❤️,1,1,20\n2,Harry,1,1,20\n2,Eve🦜,0,0,20",
        {},
        (30, 40, 30, 30),
        "",
        "2,Eve🦜,0,0,999",
    ),
    "tichu": (TICHU, {}, (560, 40), "", "3,Fay & Hal,-15,,,85,140"),
    "tichu-in-korean": (
        "라운드,팀,카드 점수,티츄,점수\n1,청팀,30,라티 실패,-170\n1,홍팀,70,O,170\n2,청팀,200,,200\n2,홍팀,0,X,-100",
        {},
        (30, 70),
        "",
        "2,홍팀,0,X,100",
    ),
    "tichu-without-calls": (
        "round,team,score,total\n1,Us,165,165\n1,Them,35,35\n2,Us,0,165\n2,Them,200,235",
        {},
        (165, 235),
        "proves little",
        "2,Them,205,240",
    ),
}
FRENCH = {"round": "Manche", "player": "Joueur", "bid": "Annonce", "won": "Plis levés", "total": "Cumul"}


def checked(folder, rows, rules=None, **more):
    (result,) = check(saved(folder, rows if isinstance(rows, str) else csv_text(rows)), rules=rules, **more)
    return result


def failed(result):
    return [case.id for case in result.cases if case.failures]


def remarks(result):
    return [*(note.message.en for note in result.notes), *map(str, result.errors)]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_checked_in_each_layout(tmp_path, kind, layout):
    text, rules, totals, caveat, wrong = KINDS[kind]
    rows = table(text)
    result = checked(tmp_path, laid_out(rows)[layout], rules)
    assert (failed(result), result.errors) == ([], ())
    assert [caveat in note for note in remarks(result)] == [True] * bool(caveat)
    (game,) = result.games
    assert (game.players, game.totals) == (tuple(dict.fromkeys(row[1] for row in rows[1:])), totals)
    result = checked(tmp_path, laid_out([*rows[:-1], wrong.split(",")])[layout], rules)
    assert (failed(result), result.errors) == ([f"game-1-round-{wrong[0]}"], ())


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", ["full", "tichu"])
def test_no_change_to_a_figure_or_a_heading_passes_cleanly(tmp_path, monkeypatch, kind, layout):
    """Every filled cell but the names is changed in turn, in a way that the seed picks."""
    monkeypatch.setattr(reading, "_GAMES_TRIED_UNDER_OTHER_RULES", 0)  # slow, and only a hint after a failure
    text, rules, totals, *_ = KINDS[kind]
    long, chance = table(text), random.Random(f"{kind} {layout}")
    names = list(dict.fromkeys(row[1] for row in long[1:]))
    closing = [
        ["Total", name, *[""] * (len(long[0]) - 3), str(total)] for name, total in zip(names, totals, strict=True)
    ]
    rows = [list(row) for row in laid_out(long + closing * ("label" not in layout))[layout]]
    result = checked(tmp_path, rows, rules)
    assert (failed(result), remarks(result)) == ([], [])
    filled = [(row, at) for row in rows for at, cell in enumerate(row) if cell and cell not in names]
    for row, at in filled:
        old, is_figure = row[at], row[at].lstrip("-").isdigit()
        if is_figure:  # never by 2 or 4, as a miss by as much the other way is another right sheet
            row[at] = str(int(old) + chance.choice([1, -1, 5, 10, -20, 100, 979]))
        else:
            cut = chance.randint(1, len(old))
            row[at] = chance.choice([old[:cut] + "q" + old[cut:], "Spalte"])
        result, change = checked(tmp_path, rows, rules), f"{old!r} became {row[at]!r}:\n{csv_text(rows)}"
        assert failed(result) or remarks(result), change
        if is_figure and abs(int(old)) > 30:  # a score or a total
            assert failed(result) or result.errors, change
        row[at] = old


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_stray_cell_is_named(tmp_path, layout):
    rows = [list(row) for row in laid_out(LONG)[layout]]
    rows[0] += ["", "weather"]
    rows[2] += ["", "stormy"]
    said = " ".join(remarks(result := checked(tmp_path, [["Friday"], *rows, ["see you"]])))
    assert all(word in said for word in ("Friday", "weather", "see you"))
    assert (len(result.cases), failed(result), result.errors) == (4, [], ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_mapped_headings_read_in_each_layout(tmp_path, layout):
    rows = laid_out([[FRENCH.get(word, word) for word in LONG[0]], *LONG[1:]])[layout]
    result = checked(tmp_path, rows, columns=FRENCH)
    assert (failed(result), remarks(result), result.games[0].totals) == ([], [], (70, 90, 20))
    assert "--column" in str(checked(tmp_path, rows).errors[0])


def test_the_error_for_a_missing_header_shows_the_headings_and_the_flag(tmp_path):
    (error,) = checked(tmp_path, "Runde;Spieler;Gebot;Stiche;Bonus\n1;Jo;1;1;0\n1;Ute;0;0;0\n").errors
    assert "--column round=Runde --column player=Spieler --column bid=Gebot --column won=Stiche" in str(error)
    assert "ours are: " in str(checked(tmp_path, LONG, columns={"bet type": "x"}).errors[0])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("names", [("Di", "Ed", "Flo"), ("Cy", "Ann", "Bob"), ("Ann", "Di", "Cy")], ids=" ".join)
@pytest.mark.parametrize("slip", ["", "won", "round"])
def test_a_later_game_takes_its_own_names(tmp_path, layout, names, slip):
    renamed = dict(zip(("Ann", "Bob", "Cy"), names, strict=True))
    later = csv_text(laid_out([[renamed.get(cell, cell) for cell in row] for row in LONG])[layout])
    result = checked(tmp_path, csv_text(laid_out(LONG)[layout]) + later.replace(slip, slip[:-1] + "q" * bool(slip), 1))
    assert (result.games[0].players, result.games[0].totals) == (("Ann", "Bob", "Cy"), (70, 90, 20))
    assert bool(remarks(result)) == bool(slip)
    if not result.errors:
        assert (failed(result), result.games[1].totals) == ([], (70, 90, 20))
    assert all(game.players == names for game in result.games[1:])


@pytest.mark.parametrize("corner", ["round", "", "Game 2"])
def test_names_alone_head_a_later_game(tmp_path, corner):
    first = laid_out(LONG)["names-over-measures"]
    names = [corner, *({"Ann": "Cy", "Bob": "Di", "Cy": "Ann"}.get(cell, "") for cell in first[0][1:])]
    result = checked(tmp_path, [*first, names, *first[2:]])
    assert ([game.players for game in result.games], failed(result)) == (
        [("Ann", "Bob", "Cy"), ("Cy", "Di", "Ann")],
        [],
    )


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "label" not in name])
@pytest.mark.parametrize("label", ["Final", "Last", "최종"])
def test_a_round_may_have_a_name(tmp_path, layout, label):
    # The last round's bids and tricks are also the sums of those before.
    text = "round,player,bid,won,score\n1,A,1,1,20\n1,B,0,0,10\n2,A,0,0,20\n2,B,2,2,40\nX,A,1,1,20\nX,B,2,2,40"
    result = checked(tmp_path, laid_out(table(text.replace("X", label)))[layout])
    assert (len(result.cases), failed(result), result.errors) == (3, [], ())


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if "label" not in name])
@pytest.mark.parametrize("label", ["totl", "Gesamt", "Total", "Final", "5", ""])
def test_a_last_row_of_wrong_scores_never_passes(tmp_path, layout, label):
    rows = [*LONG, *([label, name, "", "", "", "999", ""] for name in ("Ann", "Bob", "Cy"))]
    result = checked(tmp_path, laid_out(rows)[layout])
    assert failed(result) or result.errors


@pytest.mark.parametrize(
    ("text", "game", "totals"),
    [
        ("Runde,Eve,Fay,Gus\n1,20,10,10\n2,-20,20,20\nTotal,0,30,30", "skull-king", (0, 30, 30)),
        ("Eve;Fay\n20;10\n40;20\n-30;40", "skull-king", (30, 70)),
        ("round,Eve,Fay\n1,1/1,0/0\n,30,10\n2,1/0,2/2\n,-10,40", "skull-king", (20, 50)),
        ("player,R1,R2\nEve,20,-20\nFay,10,20\nGus,10,20", "skull-king", (0, 30, 30)),
        ("We,They\n65,35\n-110,110\n300,0", "tichu", (255, 145)),
        ("hand,We,They\n1,65,35\n2,265,35\n3,440,60\n4,500,200\n5,620,280", "tichu", (620, 280)),
    ],
)
def test_names_alone_head_scores(tmp_path, text, game, totals):
    result = checked(tmp_path, text)
    assert (failed(result), result.errors, [(each.game, each.totals) for each in result.games]) == (
        [],
        (),
        [(game, totals)],
    )


def test_scores_that_are_each_possible_must_fit_one_round(tmp_path):
    (case,) = checked(tmp_path, "round,Eve,Fay,Gus\n1,20,20,10\n").cases
    assert "together they take 2 tricks" in case.failures[0].message.en


@pytest.mark.parametrize(
    ("rounds", "clause"),
    [
        ("63,,,63,37,,,37", "tichu.score.cards"),
        ("60,,,60,35,,,35", "tichu.score.cards"),
        ("130,,,130,-30,,,-30", "tichu.score.cards"),
        ("50,made,,150,50,made,,150", "tichu.score.tichu"),
        (",,yes,200,,made,,100", "tichu.score.tichu"),
        (",failed + failed,yes,0,,,,0", "tichu.score.tichu"),
        (",,yes,200,,,yes,200", "tichu.score.double-victory"),
        ("60,,yes,260,40,,,40", "tichu.score.double-victory"),
        ("50,GT-,,-50,50,,,50", "tichu.score.grand"),
        ("50,T,,250,50,,,50", "tichu.score.tichu"),
        ("50,T,,-50,50,+200,,250", None),
        ("50,Eve: grand made; Gus failed,,150,50,✗,,-50", None),
        ("0,,x,200,0,,,0", None),
    ],
)
def test_a_tichu_round_must_be_possible(tmp_path, rounds, clause):
    header = ",".join(f"{team} {what}" for team in ("Eve & Gus", "B") for what in ("cards", "tichu", "1-2", "score"))
    (case,) = checked(tmp_path, f"round,{header}\n1,{rounds}\n").cases
    broken = [each.id for failure in case.failures for each in failure.clauses]
    assert clause in broken if clause else not broken


def test_a_tichu_game_ends_at_its_target(tmp_path):
    result = checked(tmp_path, TICHU, {"target": 400})
    assert failed(result) == ["game-1-round-3"]
    (game,) = checked(tmp_path, TICHU, {"target": 500}).games
    assert game.winners == (0,)
    assert [game.made_by(side) for side in game.sides] == [[True, True, False], [True, False]]


def test_each_game_may_state_its_rules(tmp_path):
    rascal = "game,round,player,bid,won,score,rules\na,1,'=A,1,1,10,skull-king format=1 scoring=rascal schedule=1\n"
    tichu = "game,round,team,cards,score,tichu,rules\nb,1,7,60,60,,tichu format=1 target=50\nb,1,Total,40,40,,\n"
    result = checked(tmp_path, rascal + "a,1,-,1,0,5,\n" + tichu)
    assert (failed(result), remarks(result)) == ([], [])
    assert [(game.players, game.winners) for game in result.games] == [(("=A", "-"), (0,)), (("7", "Total"), (0,))]
    assert "format 2, not 3" in str(checked(tmp_path, tichu.replace("format=1", "format=3")).errors[0])


def test_a_total_after_a_missing_round_is_not_passed(tmp_path):
    (error,) = checked(tmp_path, [row for row in LONG if row[0] != "3"]).errors
    assert "Round 3 is missing" in str(error)


@pytest.mark.parametrize("name", ["export.json", "export.csv", "export.txt"])
def test_another_apps_json_is_told_what_we_read(tmp_path, name):
    (result,) = check(saved(tmp_path, '{"players": ["Eve"], "rounds": [[1, 1]]}', name))
    assert "Export the game as CSV" in str(result.errors[0])
