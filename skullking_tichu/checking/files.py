"""Find the files under some paths, tell their kinds apart and check the chosen cases of each."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from skullking_tichu import records, tichu
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import RUN_FILE, SCENARIO_SUFFIXES, SHEET_SUFFIXES, read_document
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.outputs import is_query_output
from skullking_tichu.core.results import CaseResult, FileResult, Note
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.core.values import Json
from skullking_tichu.games import all_games
from skullking_tichu.records.logs.reading import Log
from skullking_tichu.records.played import saved_card
from skullking_tichu.records.sheets.grid import FOREIGN_JSON, looks_like_json
from skullking_tichu.records.sheets.headings import Columns
from skullking_tichu.records.sheets.reading import Sheet
from skullking_tichu.rulebook import cites_source, is_under
from skullking_tichu.scenarios.loading import bundled_files, read_scenarios
from skullking_tichu.scenarios.model import ScenarioFile
from skullking_tichu.scenarios.running import run_case
from skullking_tichu.scenarios.saving import transcript_of

LOG_SUFFIX = ".tch"
T = TypeVar("T")

_MAYBE_LOG_SUFFIXES = (".txt", ".log")
_NO_RECORD = Text(
    "This is a scenario file, not a score sheet, a BrettspielWelt log or a saved game.",
    "점수표, BrettspielWelt 기록, 저장된 게임이 아니라 시나리오 파일입니다.",
)
_QUERY_OUTPUT = Text(
    "This file was written by `skt query` and is no score sheet, so it is passed over.",
    "`skt query`가 쓴 파일이며 점수표가 아니므로 건너뜁니다.",
)
NO_MOVES = Text(
    "This file holds no saved game and no BrettspielWelt log, so it has no moves.",
    "저장된 게임도 BrettspielWelt 기록도 없어서 살펴볼 수가 없는 파일입니다.",
)
_LEFT_OUT = Text(" Any moves from there on are left out.", " 그 뒤의 수는 제외합니다.")


@dataclass(frozen=True, slots=True)
class Selection:
    """A case must fit one entry of each list that is not empty."""

    ids: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for wanted in self.clauses:
            known = [clause.id for game in all_games() for clause in game.rulebook]
            if not any(is_under(clause_id, wanted) for clause_id in known):
                unknown = Text(f"Unknown clause {quoted(wanted)}.", f"알 수 없는 조항: {quoted(wanted)}.")
                raise UnreadableError(unknown + suggestion(wanted, known))

    def __bool__(self) -> bool:
        return bool(self.ids or self.clauses or self.sources)

    def admits_label(self, case_id: str, source: str) -> bool:
        by_id = any(case_id == wanted or fnmatchcase(fold(case_id), fold(wanted)) for wanted in self.ids)
        by_source = any(cites_source(source, wanted) for wanted in self.sources)
        return (by_id or not self.ids) and (by_source or not self.sources)

    def admits_clauses(self, clauses: Iterable[Clause]) -> bool:
        return not self.clauses or any(is_under(clause.id, wanted) for clause in clauses for wanted in self.clauses)


@dataclass(frozen=True, slots=True)
class Records:
    """All that a sheet, a log or a file of saved games holds.

    `rounds` are a log's, and `saved` has a transcript for each saved game. `file_notes` bear on all its games, as a
    guessed encoding does. `result` has them too.
    """

    result: FileResult
    rounds: tuple[records.LogRound, ...] = ()
    saved: tuple[Transcript, ...] = ()
    file_notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayedGames:
    """The games of a file. A saved game is one transcript, and a log's game has one for each round."""

    games: tuple[tuple[Transcript, ...], ...] = ()
    notes: tuple[Note, ...] = ()
    errors: tuple[SktError, ...] = ()


@dataclass(frozen=True, slots=True)
class Reader:
    """How to read people's files. `settings` are the rules of the logs and sheets that do not state their own."""

    settings: Mapping[str, Json] | None = None
    encoding: str | None = None
    columns: Columns = field(default_factory=dict)

    def open(self, path: Path) -> Records | ScenarioFile:
        """Read a file of any kind. If none of it can be used, the result has that error."""
        try:
            return self._open(path)
        except SktError as error:
            error.place = error.place or Place(str(path))
            return Records(FileResult(str(path), errors=(error,)))

    def records(self, path: Path) -> Records:
        opened = self.open(path)
        if isinstance(opened, Records):
            return opened
        saved = _saved_games(opened, named_only=False)
        errors = opened.errors or (() if saved else (UnreadableError(_NO_RECORD, place=Place(str(path))),))
        result = FileResult(str(path), notes=opened.notes, errors=errors, games=tuple(card for card, _ in saved))
        return Records(result, saved=tuple(transcript for _, transcript in saved), file_notes=opened.notes)

    def holds_records(self, path: Path) -> bool:
        """Whether a file that was found in a folder is of people's games. A saved game is, if it has names."""
        if path.suffix.lower() not in SCENARIO_SUFFIXES:
            return True
        opened = self.open(path)
        return isinstance(opened, ScenarioFile) and bool(_saved_games(opened, named_only=True))

    def transcripts(self, path: Path) -> PlayedGames:
        """A transcript stops before a step that breaks a rule, and a note says so."""
        opened = self.open(path)
        if isinstance(opened, Records):
            by_game = groupby(opened.rounds, lambda round: round.game)
            games = [tuple(round.transcript for round in rounds) for _, rounds in by_game]
            faults = [(round.failure.place, round.failure.message) for round in opened.rounds if round.failure]
            notes, errors = opened.file_notes, opened.result.errors
        else:
            saved = [(case, *_legal_part(whole)) for case in opened.cases if (whole := transcript_of(case))]
            games = [(part,) for _, part, _ in saved if part]
            faults = [(case.place(), fault.reason) for case, _, fault in saved if fault]
            notes, errors = opened.notes, opened.errors
        notes += tuple(Note(place or Place(str(path)), reason + _LEFT_OUT) for place, reason in faults)
        if not games and not errors:
            errors = (UnreadableError(NO_MOVES, place=Place(str(path))),)
        return PlayedGames(tuple(games), notes, errors)

    def _open(self, path: Path) -> Records | ScenarioFile:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a long name
            raise UnreadableError(Text("This folder holds nothing to check.", "이 폴더에는 검사할 파일이 없습니다."))
        if is_query_output(path):
            passed_over = (Note(Place(str(path)), _QUERY_OUTPUT),)
            return Records(FileResult(str(path), notes=passed_over), file_notes=passed_over)
        if path.suffix.lower() in SHEET_SUFFIXES:
            return self._sheet(path)
        notes: list[Note] = []
        text = read_document(path, self.encoding, notes.append)
        if is_log(path, text):
            log = Log.read(text, str(path), self._rules(tichu.GAME))
            log.notes[:0] = notes
            return Records(log.result(), rounds=tuple(log.rounds), file_notes=tuple(notes))
        if is_sheet_as_text(path, text):
            return self._sheet(path)
        if looks_like_json(text) and not re.search(r"\bcases\b", text, re.IGNORECASE):
            raise UnreadableError(FOREIGN_JSON)
        loaded = read_scenarios(text, str(path))
        return replace(loaded, notes=(*notes, *loaded.notes))

    def _sheet(self, path: Path) -> Records:
        sheet = Sheet.read(path, self._rules, self.encoding, self.columns)
        return Records(sheet.result(str(path)), file_notes=tuple(sheet.file_notes))

    def _rules(self, game: AnyGame) -> Any:
        try:
            return game.catalog.read(self.settings)
        except SktError as error:  # among mixed files, the settings may be the other game's
            error.reason += Text(f" This file is a game of {game.name}.", f" 이 파일은 {game.name} 게임입니다.")
            raise


def _saved_games(loaded: ScenarioFile, *, named_only: bool) -> list[tuple[ScoreCard, Transcript]]:
    """The cases that play a round or more from a deal."""
    found = [
        (case, whole) for case in loaded.cases if (whole := transcript_of(case)) and (whole.names or not named_only)
    ]
    cards = ((saved_card(whole, case.id, case.place()), whole) for case, whole in found)
    return [(card, _legal_part(whole)[0] or whole if card.doubts else whole) for card, whole in cards if card.rounds]


def _legal_part(transcript: Transcript) -> tuple[Transcript | None, SktError | None]:
    legal = []
    try:
        for _before, entry, _step in transcript.replay():
            legal.append(entry)
    except SktError as error:
        return replace(transcript, entries=tuple(legal)) if legal else None, error
    return transcript, None


@dataclass(frozen=True, slots=True)
class Checker:
    selection: Selection
    reader: Reader

    def __call__(self, path: Path) -> FileResult:
        opened = self.reader.open(path)
        if isinstance(opened, ScenarioFile):
            return self._check_scenarios(opened)
        return replace(opened.result, cases=tuple(filter(self._admits, opened.result.cases)))

    def _check_scenarios(self, loaded: ScenarioFile) -> FileResult:
        results, errors = [], list(loaded.errors)
        for case in loaded.cases:
            if not self.selection.admits_label(case.id, case.source):
                continue
            try:
                result = run_case(case)
            except SktError as error:
                errors.append(error)
                continue
            if self.selection.admits_clauses((*case.cites, *result.clauses)):
                results.append(result)
        errors.sort(key=lambda error: (error.place and error.place.line) or 0)
        games = tuple(card for card, _ in _saved_games(loaded, named_only=True))
        return FileResult(loaded.file, tuple(results), loaded.notes, tuple(errors), games)

    def _admits(self, case: CaseResult) -> bool:
        broken = [clause for failure in case.failures for clause in failure.clauses]
        by_clause = self.selection.admits_clauses((*case.clauses, *broken))
        return by_clause and self.selection.admits_label(case.id, case.source)


def is_log(path: Path, text: str) -> bool:
    suffix = path.suffix.lower()
    return suffix == LOG_SUFFIX or (suffix not in SCENARIO_SUFFIXES and records.looks_like_log(text))


def is_sheet_as_text(path: Path, text: str) -> bool:
    """Spreadsheets save plain and "Unicode" text under this name. Ask `is_log` first."""
    return path.suffix.lower() == ".txt" and "cases" not in text.lower()


def check(
    *paths: str | PathLike[str],
    rules: Mapping[str, Json] | None = None,
    encoding: str | None = None,
    columns: Columns | None = None,
) -> Iterator[FileResult]:
    """Check files and folders, or with no path the bundled suite. `rules` are the settings for logs and sheets."""
    checker = Checker(Selection(), Reader(rules, encoding, columns or {}))
    return map(checker, files_under([Path(path) for path in paths] or bundled_files()))


def read_in_parallel(files: Iterable[Path], read: Callable[[Path], T], jobs: int) -> Iterator[T]:
    """Results come in the files' order, and only a few are held at a time."""
    from joblib import Parallel, delayed

    from skullking_tichu.parallel import results_of

    # joblib keeps its workers for the next call, by which time relative paths may start from another folder.
    workers = Parallel(jobs, return_as="generator", batch_size=4, initializer=os.chdir, initargs=(Path.cwd(),))
    return results_of(workers, map(delayed(read), files))


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    """A named file is always given, and so is a folder with nothing to check, so that each gets its own error."""
    for path in paths:
        found = False
        for file in _walk(path) if os.path.isdir(path) else ():  # noqa: PTH112 - Path.is_dir raises on a long name
            found = True
            yield file
        if not found:
            yield path


def records_under(paths: Iterable[Path], reader: Reader) -> Iterator[Path]:
    """The sheets, logs and saved games. Other scenario files in a folder are passed over."""
    for path in paths:
        yield from [file for file in files_under([path]) if file == path or reader.holds_records(file)] or [path]


def _walk(folder: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        names.sort()
        for name in names:
            # Hidden files and Excel's lock files are nobody's games.
            if not name.startswith((".", "~$")) and _is_checkable(file := Path(parent, name)):
                yield file
    yield from (Path(error.filename) for error in unreadable)


def _is_our_output(file: Path) -> bool:
    """The CSV files that a run or a report wrote are nobody's score sheets."""
    if file.parent.name == "tables":
        return any((file.parent.parent / page).exists() for page in ("report.html", "report.md"))
    return file.stem in ("rows", "moves", "choices") and file.with_name(RUN_FILE).exists()


def _is_checkable(file: Path) -> bool:
    suffix = file.suffix.lower()
    if file.is_fifo() or suffix not in (*SCENARIO_SUFFIXES, LOG_SUFFIX, *SHEET_SUFFIXES, *_MAYBE_LOG_SUFFIXES):
        return False
    if suffix == ".csv" and (_is_our_output(file) or is_query_output(file)):
        return False
    try:
        return suffix not in _MAYBE_LOG_SUFFIXES or records.looks_like_log(read_document(file))
    except SktError:
        return False
