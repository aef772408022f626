"""Read a written game's cells as values, find who sat at each round, and keep the rounds that are finished."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import Any

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.names import side_key
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.audit import Entry, FilledRound, Scoring
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import AWAY, COUNTS, SCORES, Heading, number_in
from skullking_tichu.records.sheets.rows import UNSAVED_FORMULA
from skullking_tichu.records.sheets.unread import Remark, UnreadCells, unread_messages
from skullking_tichu.records.sheets.written import WrittenGame, WrittenRound

_MOST_AT_A_TABLE = 20
_CIRCLES = frozenset({"o", "○", "⭕"})
_CROSS = re.compile("(?:^|(?<=: ))[x✗✘❌×](?=$| [+] )")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[A-Z][a-z]{2}|[0-9]{1,2}월 [0-9]{1,2}일")
_BECAME_A_DATE = Text(
    " Spreadsheets turn 2/1 into a date: format the column as text and type it again.",
    " 스프레드시트는 2/1을 날짜로 바꿉니다. 열의 서식을 텍스트로 바꾸고 다시 입력하세요.",
)


def meanings_of_a_cross(game: WrittenGame) -> list[str]:
    """An X may be a tick, a failure or a plain no. The likeliest is first, and "" leaves each mark as it is."""
    marks = [(measure, fold(cell.text)) for _, measure, cell in game.cells() if measure not in SCORES]
    crossed = {measure for measure, mark in marks if _CROSS.search(mark)}
    if not crossed:
        return [""]
    meanings = ["✗", "no"] if any(mark in _CIRCLES for _, mark in marks) else ["", "no", "✗"]
    # Nobody calls in every round, so a scorer who leaves no blank writes X for none.
    no_blanks = sum(measure in crossed for measure, _ in marks) >= len(crossed) * len(game.rounds) * len(game.names)
    return sorted(meanings, key=lambda meaning: meaning != "no") if no_blanks else meanings


class Rounds:
    """The `finished` rounds of a game in order, with a note or an error in `remarks` for each of the others.

    `cross` is the word that an X is read as. `notes` bear on the game's result.
    """

    def __init__(self, game: WrittenGame, scoring: Scoring, rules: Any, cross: str) -> None:
        self.game, self.grid, self.scoring, self.cross = game, game.grid, scoring, cross
        self.notes: list[Note] = []
        self.remarks: list[Remark] = []
        self.meanings = self._meanings()
        self.kept = {self.meanings.get(measure) for _, measure, _ in game.cells()}
        self.finished = self._fill()
        self.rules = scoring.as_played(rules, self.finished, self._note) if self.finished else rules
        self._drop_unfinished()
        self.finished = [filled for filled in self.finished if self._is_whole(filled)]
        self._refuse_totals_after_a_gap()

    def _note(self, cell: Cell, message: Text) -> None:
        self.notes.append(self.grid.note(cell, message))

    def _meanings(self) -> dict[Heading, Heading]:
        """What each measure of the sheet is in this game. One that it has no use for is named."""
        there = {measure for _, measure in self.game.places}
        meanings = {measure: measure for measure in there if measure in self.scoring.labels}
        marks = [cell.number for _, measure, cell in self.game.cells() if measure is Heading.MADE]
        if marks and None not in marks and Heading.WON not in there and not self.scoring.sides:
            meanings[Heading.MADE] = Heading.WON
        for measure, others in self.scoring.stand_ins.items():
            free = [other for other in others if other not in meanings.values()]
            meanings |= {measure: free[0]} if measure in there and free else {}
        unused = {measure: cell for _, measure, cell in self.game.cells() if measure not in meanings}
        left = [
            UnreadCells(cell, Text(f"column '{what}'", f"'{what}' 열"), None, what if what in SCORES else None)
            for what, cell in unused.items()
        ]
        self.remarks += unread_messages(self.grid, left)
        return meanings

    def _fill(self) -> list[FilledRound]:
        written = [self.game.rounds[number] for number in sorted(self.game.rounds)]
        tables = [self._seated(each) for each in written]
        latest: dict[str, Entry | None] = {}
        finished = []
        for each, table in zip(written, tables, strict=True):
            try:
                self._refuse_repeats(each)
                entries = [self._entry(each, key) for key in table]
                latest |= zip(table, entries, strict=True)
                self._attach_totals(each, table, latest)
                if entries and (each.number or any(any(entry.values.values()) for entry in entries)):
                    finished.append(FilledRound(each.number, each.anchor, tuple(entries)))
            except SktError as error:
                latest |= dict.fromkeys(table)
                if not (
                    self.remarks and UNSAVED_FORMULA.en in str(error) and UNSAVED_FORMULA.en in str(self.remarks[-1])
                ):
                    self.remarks.append(error)
        return finished

    def _seated(self, written: WrittenRound) -> list[str]:
        """Those with the most telling kind of figure that the round has. Formulas fill in the rest for anybody."""
        if self.scoring.sides:
            teams = self.game.names if len(self.game.names) <= self.scoring.sides else written.anchors
            return list(teams)[:_MOST_AT_A_TABLE] if written.cells else []
        there = {measure for cells in written.cells.values() for measure in cells}
        telling = there & COUNTS or there & (SCORES - {Heading.TOTAL}) or {Heading.TOTAL}
        return [
            key
            for key in written.anchors
            for cells in [{what: cell for what, cell in written.cells.get(key, {}).items() if not _is_away(what, cell)}]
            if cells.keys() & telling
            or any(cell.number != 0 for what, cell in cells.items() if what not in {Heading.TOTAL, Heading.CARDS})
        ]

    def _refuse_repeats(self, written: WrittenRound) -> None:
        for key, cell in written.repeats:
            name, number = quoted(self.game.names[key]), written.number
            twice = Text(
                f"Round {number} is written twice for {name}.", f"{name}의 {number}라운드가 두 번 적혀 있습니다."
            )
            raise self.grid.error(cell, twice)

    def _entry(self, written: WrittenRound, key: str) -> Entry:
        name, found = self.game.names[key], written.cells.get(key, {})
        cells = {self.meanings[measure]: cell for measure, cell in found.items() if measure in self.meanings}
        values = {
            meaning: self.scoring.blanks[meaning]
            for measure, meaning in self.meanings.items()
            if meaning in self.scoring.blanks and (key, measure) in self.game.places
        }
        values |= {measure: self._value(measure, cell, name) for measure, cell in cells.items()}
        return Entry(name, written.anchors.get(key, written.anchor), cells, values, [])

    def _value(self, measure: Heading, cell: Cell, name: str = "") -> Any:
        if cell.text.startswith("=") and cell.number is None:
            raise self.grid.error(cell, UNSAVED_FORMULA)
        if read := self.scoring.readers.get(measure):
            try:
                return read(_CROSS.sub(self.cross, fold(cell.text)) if self.cross else fold(cell.text), fold(name))
            except SktError as error:
                raise self.grid.error(cell, error.reason) from None
        number = number_in(cell.text, may_be_thousands=measure in SCORES)
        if number is None:
            found = quoted(cell.text)
            no_number = Text(f"Expected a whole number, but found {found}.", f"정수가 아닙니다: {found}.")
            raise self.grid.error(cell, no_number + _BECAME_A_DATE if _DATE.fullmatch(cell.text) else no_number)
        return number

    def _attach_totals(self, written: WrittenRound, table: Collection[str], latest: dict[str, Entry | None]) -> None:
        """A total written apart, or carried through an absence, is that after the player's latest round."""
        away = [(key, cells) for key, cells in written.cells.items() if key not in table]
        for key, cell in (
            *((key, cells[Heading.TOTAL]) for key, cells in away if Heading.TOTAL in cells),
            *written.finals,
        ):
            if _is_away(Heading.TOTAL, cell):
                continue
            total = self._value(Heading.TOTAL, cell)
            if entry := latest.get(key):
                entry.finals.append((total, cell))
            elif total and key not in latest:
                name = quoted(self.game.names[key])
                early = Text(
                    f"{name} has a total, but has not played yet.", f"아직 라운드가 없는데 총점이 있습니다: {name}."
                )
                self.remarks.append(self.grid.error(cell, early))

    def _drop_unfinished(self) -> None:
        """The last rounds may wait for their figures, while formulas score them as they stand."""
        rounds, totals, before = self.finished, Counter[str](), []
        for entry in (entry for filled in rounds for entry in filled.entries):
            before.append(totals[entry.player])
            totals[entry.player] = entry.get(Heading.TOTAL) or before[-1] + (entry.get(Heading.SCORE) or 0)
        waiting = None
        while rounds:
            entries = rounds[-1].entries
            scores = self.scoring.scores_so_far(self.rules, rounds[-2:], self.kept)
            if scores is None or not all(map(_keeps_to, entries, scores, before[-len(entries) :])):
                break
            waiting = rounds.pop()
            del before[-len(entries) :]
            for entry in (entry for entry in entries if entry.finals):
                earlier = (
                    each for filled in reversed(rounds) for each in filled.entries if each.player == entry.player
                )
                next(earlier, entry).finals.extend(entry.finals)
        if waiting:
            number = waiting.number
            unfinished = (
                f"Round {number} is unfinished, and does not count.",
                f"{number}라운드는 끝나지 않아서 세지 않습니다.",
            )
            self._note(waiting.anchor, Text(*unfinished))

    def _is_whole(self, filled: FilledRound) -> bool:
        fault = self.scoring.fault(self.rules, filled)
        self.remarks += [self.grid.error(*fault)] if fault else []
        return fault is None

    def _refuse_totals_after_a_gap(self) -> None:
        totalled = any(entry.finals or Heading.TOTAL in entry.cells for each in self.finished for entry in each.entries)
        if totalled and not any(isinstance(remark, SktError) for remark in self.remarks):
            unchecked = Text(" So the next totals cannot be checked.", " 그래서 다음 총점은 검사할 수 없습니다.")
            self.remarks += [self.grid.error(cell, missing + unchecked) for cell, missing in self.gaps()]

    def gaps(self) -> Iterator[tuple[Cell, Text]]:
        """The rounds that the sheet skips."""
        previous = 0
        for number in sorted(self.game.rounds):
            if self.game.rounds[number].cells and self.finished and number <= self.finished[-1].number:
                first, last, previous = previous + 1, number - 1, number
                several = Text(f"Rounds {first} to {last} are missing.", f"{first}~{last}라운드가 없습니다.")
                one = Text(f"Round {first} is missing.", f"{first}라운드가 없습니다.")
                if first <= last:
                    yield self.game.rounds[number].anchor, several if first < last else one

    def is_marked_away(self, name: str, round: int) -> bool:
        return any(_is_away(*item) for item in self.game.rounds[round].cells.get(side_key(name), {}).items())


def _is_away(measure: Heading, cell: Cell) -> bool:
    return measure in COUNTS | SCORES | {Heading.MADE} and fold(cell.text) in AWAY


def _keeps_to(entry: Entry, scores: Collection[int], before: int) -> bool:
    score, total = entry.get(Heading.SCORE), entry.get(Heading.TOTAL)
    scores = scores if score is None else {score}.intersection(scores)
    return bool(scores) and (not total or total - before in {0, *scores})
