"""Read and check a score sheet file of either game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import CaseResult, Failure, FileResult, Note, round_case
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.scorecard_csv import SHEET_FORMAT
from skullking_tichu.core.text import Text, as_text, fold, join, quoted
from skullking_tichu.core.values import read_int
from skullking_tichu.games import GAME_NAMES, OTHER_NAMES, game_named
from skullking_tichu.records.sheets import skullking, tichu
from skullking_tichu.records.sheets.audit import Audited, Scoring, audit_by_convention, count_findings
from skullking_tichu.records.sheets.cards import score_card
from skullking_tichu.records.sheets.explanations import other_rules, with_the_expansion
from skullking_tichu.records.sheets.finals import FinalTotals, final_card
from skullking_tichu.records.sheets.grid import Cell, Grid, read_grids
from skullking_tichu.records.sheets.headings import COUNTS, TICHU_ONLY, Columns, Heading, Vocabulary
from skullking_tichu.records.sheets.rounds import Rounds, meanings_of_a_cross
from skullking_tichu.records.sheets.tables import written_games
from skullking_tichu.records.sheets.unread import Remark, why_no_header
from skullking_tichu.records.sheets.written import WrittenGame
from skullking_tichu.skullking import Rules
from skullking_tichu.tichu import Rules as TichuRules

_GAMES_TRIED_UNDER_OTHER_RULES = 20
_SCORINGS = (tichu.SCORING, skullking.SCORING)
_NO_FINISHED_ROUND = Text("The sheet has no finished round.", "점수표에 끝난 라운드가 없습니다.")
_NO_SKULL_KING = Text("The sheet has no game of Skull King.", "점수표에 스컬킹 게임이 없습니다.")
_OWN_RULES = Text(
    "The sheet states its own rules, so those given are not used.",
    "점수표에 규칙이 적혀 있어서 따로 준 규칙은 쓰지 않습니다.",
)
_PARTNERS = Text(
    "The four players score in pairs, so this is read as Tichu.", "네 사람의 점수가 둘씩 같으므로 티츄로 읽습니다."
)
_CROSS_MEANS = {
    "no": Text("The figures show that X means no.", "점수로 보아 X는 '없음'을 뜻합니다."),
    "✗": Text("The figures show that X means failed.", "점수로 보아 X는 '실패'를 뜻합니다."),
}

SheetGame: TypeAlias = ScoreCard
"""The score card of a game on a sheet."""


def check_sheet(
    path: str | PathLike[str],
    rules: Rules | TichuRules | None = None,
    *,
    encoding: str | None = None,
    columns: Columns | None = None,
) -> FileResult:
    """Audit a score sheet. Each finished round is a case, and what cannot be used is in `errors`."""
    return Sheet.read(Path(path), _either(rules), encoding, columns).result(str(path))


def read_sheet(
    path: str | PathLike[str],
    rules: Rules | None = None,
    *,
    encoding: str | None = None,
    columns: Columns | None = None,
) -> tuple[SheetGame, ...]:
    """The score cards of a sheet's Skull King games. Raises if it has none."""
    result = check_sheet(path, rules, encoding=encoding, columns=columns)
    if games := tuple(card for card in result.games if card.game == skullking.SCORING.game.name):
        return games
    raise next(iter(result.errors), UnreadableError(_NO_SKULL_KING, place=Place(str(path))))


def _either(rules: object) -> Callable[[AnyGame], Any]:
    def rules_for(game: AnyGame) -> Any:
        if rules is not None and not isinstance(rules, type(game.catalog.default)):
            raise SktError(Text(f"These are not rules of {game.title.en}.", f"{game.title.ko} 규칙이 아닙니다."))
        return rules or game.catalog.default

    return rules_for


@dataclass(slots=True)
class _Reading:
    """A written game, taken as one of the two games."""

    scoring: Scoring
    rounds: Rounds
    audited: list[Audited]
    habit: Text | None

    def misfits(self) -> tuple[int, int, int]:
        unusable = sum(isinstance(remark, SktError) for remark in self.rounds.remarks)
        failed = sum(bool(round.findings) for round in self.audited)
        return unusable + failed, unusable, count_findings(self.audited)


@dataclass(slots=True)
class Sheet:
    """`rules_for` gives the rules of the games that do not state them, and raises for a game that they do not suit.

    `file_notes` bear on all its results: a guessed encoding, or a worksheet that was passed over.
    """

    rules_for: Callable[[AnyGame], Any]
    cases: list[CaseResult] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    file_notes: list[Note] = field(default_factory=list)
    games: list[ScoreCard] = field(default_factory=list)
    failed_games: int = 0

    @classmethod
    def read(
        cls, path: Path, rules_for: Callable[[AnyGame], Any], encoding: str | None, columns: Columns | None
    ) -> "Sheet":
        sheet = cls(rules_for)
        try:
            grids = read_grids(path, Vocabulary(columns), encoding, sheet.file_notes.append)
            sheet._add_grids([grid for grid in grids if grid.rows])
        except SktError as error:
            error.place = error.place or Place(str(path))
            sheet.remarks.append(error)
        return sheet

    def result(self, file: str) -> FileResult:
        notes = (*self.file_notes, *(remark for remark in self.remarks if isinstance(remark, Note)))
        errors = [remark for remark in self.remarks if isinstance(remark, SktError)]
        if not self.games and not errors:
            errors.append(UnreadableError(_NO_FINISHED_ROUND, place=Place(file)))
        return FileResult(file, tuple(self.cases), notes, tuple(errors), tuple(self.games))

    def _add_grids(self, grids: Sequence[Grid]) -> None:
        unused = []
        for grid in grids:
            found = written_games(grid)
            unused += [grid] if found is None else []
            self.remarks += found[1] if found else ()
            for game in found[0] if found else ():
                try:
                    if isinstance(game, FinalTotals):
                        self._add_card(final_card(game, self.rules_for))
                    else:
                        self._add_game(game)
                except SktError as error:
                    error.place = error.place or Place(grid.file)
                    self.remarks.append(error)
        for grid in unused:
            why, is_meant_as_a_game = why_no_header(grid)
            title = quoted(grid.title)
            skipped = Text(f"The worksheet {title} holds no game.", f"{title} 워크시트에는 게임이 없습니다.")
            if is_meant_as_a_game or len(unused) == len(grids):
                self.remarks.append(why)
            else:
                self.file_notes.append(Note(Place(grid.file), skipped))

    def _add_card(self, card: ScoreCard) -> None:
        self.games.append(card)
        self.remarks += [*card.notes, *card.doubts]

    def _add_game(self, game: WrittenGame) -> None:
        """A sheet may leave open which game it is, who are partners and what an X means. The best fit is taken."""
        readings, refusals = [], []
        crosses = meanings_of_a_cross(game)
        for (written, scoring), cross in product(_ways_to_score(game), crosses):
            try:
                rounds = Rounds(written, scoring, self._rules(game, scoring.game), cross)
            except SktError as error:
                refusals.append(error)
                continue
            audited = audit_by_convention(scoring, rounds.rules, rounds.finished) if rounds.finished else ([], None)
            readings.append(_Reading(scoring, rounds, *audited))
        if not readings:
            raise refusals[-1]
        best = min(readings, key=_Reading.misfits)
        self.remarks += best.rounds.remarks
        if not best.audited:
            self.remarks += best.rounds.notes
            return
        notes = [best.habit, _CROSS_MEANS.get(best.rounds.cross) if best.rounds.cross != crosses[0] else None]
        notes += [_PARTNERS if best.rounds.game is not game else None, _OWN_RULES if self._overruled(best) else None]
        self._add_reading(best, list(filter(None, notes)))

    def _rules(self, written: WrittenGame, game: AnyGame) -> Any:
        if written.rules is None:
            return self.rules_for(game)
        try:
            return _stated_rules(written.rules, game)
        except SktError as error:
            raise written.grid.error(written.rules, error.reason) from None

    def _overruled(self, reading: _Reading) -> bool:
        game, cell = reading.scoring.game, reading.rounds.game.rules
        try:
            return cell is not None and self.rules_for(game) not in {_stated_rules(cell, game), game.catalog.default}
        except SktError:
            return False  # the rules given are meant for the other game

    def _add_reading(self, reading: _Reading, notes: list[Text]) -> None:
        scoring, rounds, audited, grid = reading.scoring, reading.rounds, reading.audited, reading.rounds.grid
        for cell, caveat in scoring.caveats(audited):
            if caveat in (skullking.NO_POINTS, tichu.POINTS_ARE_CARDS):  # the others do not change a total
                notes.append(caveat)
            else:
                self.remarks.append(grid.note(cell, caveat))
        if count_findings(audited):
            self.failed_games += 1
            if self.failed_games <= _GAMES_TRIED_UNDER_OTHER_RULES:
                notes += _rules_that_fit(scoring, rounds.rules, audited)
        rounds.notes += [grid.note(audited[0].filled.anchor, note) for note in notes]
        self._add_card(score_card(rounds, audited))
        self.cases += [_case(grid, scoring, len(self.games), round) for round in audited]


def _ways_to_score(game: WrittenGame) -> Iterator[tuple[WrittenGame, Scoring]]:
    scorings, measures = _scorings_for(game), {measure for _, measure in game.places}
    yield from ((game, scoring) for scoring in scorings)
    if tichu.SCORING in scorings and {Heading.POINTS, Heading.CALL} <= measures:
        yield game, tichu.POINTS_AS_CARDS
    if not measures & COUNTS and (teams := game.as_partners()):
        yield teams, tichu.SCORING


def _scorings_for(game: WrittenGame) -> Sequence[Scoring]:
    """The game that a sheet names, or that its columns belong to."""
    word = fold(game.rules.text).partition(" ")[0] if game.rules else ""
    if word in {*GAME_NAMES, *OTHER_NAMES}:
        return [scoring for scoring in _SCORINGS if scoring.game is game_named(word)]
    measures = {measure for _, measure in game.places}
    if measures & TICHU_ONLY - {Heading.CALL} or (
        Heading.WON not in measures and (game.by_teams or Heading.CALL in measures)
    ):
        return _SCORINGS if measures & COUNTS and not measures & TICHU_ONLY else [tichu.SCORING]
    return _SCORINGS if len(game.names) == 2 and Heading.BID not in measures else [skullking.SCORING]


def _stated_rules(cell: Cell, game: AnyGame) -> Any:
    """Read `skull-king format=1 preset=advanced loot=no`, or any part of it. A preset may stand alone."""
    words = [word.rstrip(",;") for word in fold(cell.text).split() if word not in {*GAME_NAMES, *OTHER_NAMES}]
    settings = {name or "preset": value for name, _, value in (word.rpartition("=") for word in words)}
    if not 1 <= (version := read_int(settings.pop("format", SHEET_FORMAT))) <= SHEET_FORMAT:
        raise UnreadableError(
            Text(
                f"This release reads sheets up to format {SHEET_FORMAT}, not {version}. Upgrade skullking-tichu.",
                f"이 버전은 형식 {SHEET_FORMAT}까지만 읽습니다. 파일의 형식: {version}. 새 버전이 필요합니다.",
            )
        )
    return game.catalog.read(settings)


def _rules_that_fit(scoring: Scoring, rules: Any, audited: Sequence[Audited]) -> Iterator[Text]:
    rounds = [round.filled for round in audited]

    def fitting(others: Iterable[tuple[str, Any]]) -> Iterator[str]:
        return (flag for flag, other in others if not any(round.findings for round in scoring.audit(other, rounds)))

    hinted = scoring is skullking.SCORING and skullking.hints_at_the_expansion(rounds)
    last_resort = islice(fitting(with_the_expansion(rules) if hinted else ()), 1)
    if flags := list(fitting(other_rules(scoring.game, rules))) or list(last_resort):
        flags = [flag for flag in flags if flag.startswith("--set")] or flags
        yield Text(
            f"Every round of this game passes with {' or '.join(flags)}.",
            f"다음 설정에서는 이 게임의 모든 라운드가 통과합니다: {' 또는 '.join(flags)}.",
        )


def _case(grid: Grid, scoring: Scoring, game: int, audited: Audited) -> CaseResult:
    filled = audited.filled
    shown = tuple(_position(scoring, audited)) if audited.outcomes and audited.findings else ()
    failures = tuple(
        Failure(grid.place(cell), grid.about(cell, message), shown, expected, actual, clauses)
        for cell, message, expected, actual, clauses in audited.findings
    )
    return round_case(scoring.game.name, game, filled.number, grid.place(filled.anchor), audited.clauses, failures)


def _position(scoring: Scoring, audited: Audited) -> Iterator[Text]:
    """The round as it was written."""
    number, cards = audited.filled.number, audited.cards
    hands = Text(f", hands of {cards}", f", 손패 {cards}장") if cards else as_text("")
    yield Text(f"Round {number}", f"{number}라운드") + hands
    for entry in audited.filled.entries:
        cells = ((label, entry.cells[measure]) for measure, label in scoring.labels.items() if measure in entry.cells)
        yield as_text(f"{entry.player}: ") + join(label + as_text(f" {cell.text}") for label, cell in cells)
