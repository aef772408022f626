"""Good input for the fuzzer to start from: the bundled suite, generated requests, and sample records."""

import io
import zipfile
from functools import cache
from pathlib import Path

import openpyxl

from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.core.transcript import Move
from skullking_tichu.games import game_named
from skullking_tichu.scenarios import bundled_files, load_scenarios
from skullking_tichu.scenarios.model import Ask, Setup
from tests.records.pads import LAYOUTS, csv_text, laid_out, table
from tests.records.test_sheet_kinds import KINDS

OTHER_SHEETS = [rows for text, *_ in KINDS.values() for rows in laid_out(table(text)).values()]
SHEETS = [csv_text(rows, delimiter) for rows in (*LAYOUTS.values(), *OTHER_SHEETS) for delimiter in ",;\t"]
LOG = (Path(__file__).parents[1] / "records" / "sample.tch").read_text(encoding="utf-8")


@cache
def _all_cases():
    return [case for path in bundled_files() for case in load_scenarios(path).cases]


@cache
def cases(game):
    return [case for case in _all_cases() if case.game.name == game]


@cache
def questions(game):
    return [case for case in cases(game) if isinstance(case.body, Ask)]


@cache
def setups(game):
    return [case for case in cases(game) if isinstance(getattr(case.body, "opening", None), Setup)]


@cache
def games_with_moves(game):
    return [case for case in cases(game) if any(isinstance(step, Move) for step in getattr(case.body, "steps", ()))]


def as_file(case):
    """What a file would hold that had this case alone."""
    return {**case.document.root, "cases": [case.document.root["cases"][case.index]]}


@cache
def probes(game):
    return list(generate(Capabilities.complete(game_named(game)), seed=0, wanted=60, brief=True))


@cache
def outcome(game, index):
    return outcome_of(probes(game)[index])


@cache
def workbook_parts(layout):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in LAYOUTS[layout]:
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
    book.save(stream)
    with zipfile.ZipFile(stream) as archive:
        # The document's properties hold the time of saving, which would make two runs differ.
        return {name: archive.read(name).decode() for name in archive.namelist() if name != "docProps/core.xml"}
