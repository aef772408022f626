"""Read a written game's cells as numbers, and keep the rounds that are finished."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text, quoted, suggestion
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.words import Heading, number_in
from skullking_tichu.records.sheets.written import WrittenGame, WrittenRound

_COUNTS = {Heading.BID: Text("bid", "예측승수"), Heading.WON: Text("tricks won", "승수")}
_UNSAVED_FORMULA = Text(
    "The formula was saved without its value. Open the file in a spreadsheet and save it again.",
    "수식이 계산된 값 없이 저장되었습니다. 스프레드시트 프로그램에서 열어 다시 저장하세요.",
)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}-[A-Z][a-z]{2}|[0-9]{1,2}월 [0-9]{1,2}일")
_BECAME_A_DATE = Text(
    " Spreadsheets turn 2/1 into a date: format the column as text and type it again.",
    " 스프레드시트는 2/1을 날짜로 바꿉니다. 열의 서식을 텍스트로 바꾸고 다시 입력하세요.",
)


@dataclass(frozen=True, slots=True)
class Figures:
    """One player's round. `bonus` is None only without a bonus column; `finals` are totals written apart."""

    player: str
    bid: int
    won: int
    bonus: int | None
    bid_points: int | None
    score: int | None
    total: int | None
    cells: Mapping[Heading, Cell]
    finals: tuple[tuple[int, Cell], ...]


@dataclass(frozen=True, slots=True)
class FilledRound:
    number: int
    anchor: Cell
    figures: tuple[Figures, ...]
    cards: tuple[tuple[int, Cell], ...]


def filled_rounds(game: WrittenGame) -> Iterator[FilledRound | Note | SktError]:
    """Give each finished round in order, and a note or an error for each of the others."""
    played = [game.rounds[number] for number in sorted(game.rounds) if game.rounds[number].players()]
    players, previous = _players(game, played), 0
    only_scored = [
        written
        for written in game.rounds.values()
        if 0 < written.number < played[-1].number and not written.players() and _is_scored(written, players)
    ]
    for written in sorted(played + only_scored, key=lambda written: written.number):
        if written.number > previous + 1:
            yield _note(game, written.anchor, _missing_rounds(previous + 1, written.number - 1))
        previous = written.number
        try:
            _refuse_strays(game, written, players)
            blank = _first_blank(game, written, players)
            if blank is None:
                yield _filled(game, written, players)
            elif written is played[-1] and not _has_a_hole(written, players):
                unfinished = f"Round {written.number} is unfinished. ", f"{written.number}라운드는 끝나지 않았습니다. "
                yield _note(game, blank[0], Text(*unfinished) + blank[1])
            else:
                raise game.grid.error(*blank)
        except SktError as error:
            yield error


def _players(game: WrittenGame, played: list[WrittenRound]) -> list[str]:
    """Those who are in at least half of the rounds, so that a misspelt name spoils only its own round."""
    rounds = Counter(key for written in played for key in written.players())
    return [key for key in game.names if 2 * rounds[key] >= len(played)]


def _is_scored(written: WrittenRound, players: list[str]) -> bool:
    return any(written.cells.get(key, {}).keys() & {Heading.SCORE, Heading.TOTAL} for key in players)


def _has_a_hole(written: WrittenRound, players: list[str]) -> bool:
    """Whether a round was played and scored, though a count is blank. Formulas also score a round with bids alone."""
    blank = [key for key in players if _COUNTS.keys() - written.cells.get(key, {}).keys()]
    return _is_scored(written, blank) and any(Heading.WON in cells for cells in written.cells.values())


def _note(game: WrittenGame, cell: Cell, message: Text) -> Note:
    return Note(game.grid.place(cell), game.grid.about(cell, message))


def _missing_rounds(first: int, last: int) -> Text:
    if first == last:
        missing = Text(f"Round {first} is missing", f"{first}라운드가 없어서")
    else:
        missing = Text(f"Rounds {first} to {last} are missing", f"{first}~{last}라운드가 없어서")
    return missing + Text(", so the next totals are taken as written.", " 다음 총점은 적힌 그대로 받아들입니다.")


def _refuse_strays(game: WrittenGame, written: WrittenRound, players: list[str]) -> None:
    number = written.number
    for key, cell in written.repeats:
        name = quoted(game.names[key])
        twice = Text(f"Round {number} is written twice for {name}.", f"{name}의 {number}라운드가 두 번 적혀 있습니다.")
        raise game.grid.error(cell, twice)
    for key in sorted(set(written.players()).difference(players)):
        name = quoted(game.names[key])
        stranger = Text(
            f"{name} is in round {number}, but not in most of the game.",
            f"{number}라운드에는 있지만 다른 대부분의 라운드에는 없는 이름입니다: {name}.",
        )
        absent = [game.names[other] for other in players[:20] if other not in written.cells]
        raise game.grid.error(written.anchors[key], stranger + suggestion(game.names[key], absent))


def _first_blank(game: WrittenGame, written: WrittenRound, players: list[str]) -> tuple[Cell, Text] | None:
    for key in players:
        for measure, what in _COUNTS.items():
            if measure not in written.cells.get(key, ()):
                name, number = quoted(game.names[key]), written.number
                blank = Text(
                    f"Round {number} has no {what.en} for {name}.", f"{number}라운드에 {name}의 {what.ko}가 없습니다."
                )
                return written.anchors.get(key, written.anchor), blank
    return None


def _filled(game: WrittenGame, written: WrittenRound, players: list[str]) -> FilledRound:
    figures = tuple(_figures(game, written, key) for key in players)
    cards = tuple((_number(game, cell), cell) for cell in written.cards)
    return FilledRound(written.number, written.anchor, figures, cards)


def _figures(game: WrittenGame, written: WrittenRound, key: str) -> Figures:
    cells = written.cells[key]
    numbers = {measure: _number(game, cell, is_total=measure is Heading.TOTAL) for measure, cell in cells.items()}
    return Figures(
        player=game.names[key],
        bid=numbers[Heading.BID],
        won=numbers[Heading.WON],
        bonus=numbers.get(Heading.BONUS, 0 if key in game.with_bonus_column else None),
        bid_points=numbers.get(Heading.BID_POINTS),
        score=numbers.get(Heading.SCORE),
        total=numbers.get(Heading.TOTAL),
        cells=cells,
        finals=tuple((_number(game, cell, is_total=True), cell) for owner, cell in written.finals if owner == key),
    )


def _number(game: WrittenGame, cell: Cell, *, is_total: bool = False) -> int:
    number = number_in(cell.text, may_be_thousands=is_total)
    if number is None:
        found = quoted(cell.text)
        no_number = Text(f"Expected a whole number, but found {found}.", f"정수가 아닙니다: {found}.")
        no_number += _BECAME_A_DATE if _DATE.fullmatch(cell.text) else Text("", "")
        raise game.grid.error(cell, _UNSAVED_FORMULA if cell.text.startswith("=") else no_number)
    return number
