"""Scorers mean different things by "score" and "total". Find the meaning that a game's figures keep to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from skullking_tichu.core.text import Text
from skullking_tichu.records.sheets.audit import Audited, audit
from skullking_tichu.records.sheets.explanations import Table
from skullking_tichu.records.sheets.figures import Figures, FilledRound
from skullking_tichu.records.sheets.words import Heading


class Habit(NamedTuple):
    means: Mapping[Heading, Heading]
    note: Text


_SCORE_RUNS_ON = Habit(
    {Heading.SCORE: Heading.TOTAL},
    Text("The scores are running totals, and are checked as such.", "점수가 누적 점수이므로 그렇게 보고 검사합니다."),
)
_TOTAL_OF_THE_ROUND = Habit(
    {Heading.TOTAL: Heading.SCORE},
    Text(
        "Each total is one round's score, and is checked as such.", "총점이 라운드 점수이므로 그렇게 보고 검사합니다."
    ),
)
_SCORE_WITHOUT_BONUS = Habit(
    {Heading.SCORE: Heading.BID_POINTS},
    Text(
        "The scores leave the bonus out and the totals add it, so they are checked that way.",
        "보너스가 점수에는 빠지고 총점에 더해져 있으므로 그렇게 보고 검사합니다.",
    ),
)
_SCORE_PLUS_BONUS = Habit(
    {Heading.SCORE: Heading.BID_POINTS, Heading.TOTAL: Heading.SCORE},
    Text(
        "Each total is one round's score plus its bonus, and is checked as such.",
        "총점이 그 라운드의 점수와 보너스를 더한 값이므로 그렇게 보고 검사합니다.",
    ),
)


def audit_by_habit(table: Table, rounds: Sequence[FilledRound]) -> tuple[list[Audited], Text | None]:
    """Another meaning is taken, and named, only if it clears most findings, and at least two: one may be a slip."""
    best, note = list(audit(table, rounds)), None
    to_beat = _findings(best) // 2
    for habit in _habits_possible(rounds) if to_beat else ():
        meant = [replace(filled, figures=tuple(_as_meant(one, habit) for one in filled.figures)) for filled in rounds]
        audited = list(audit(table, meant))
        if _findings(audited) < to_beat:
            best, note, to_beat = audited, habit.note, _findings(audited)
    return best, note


def _findings(audited: Sequence[Audited]) -> int:
    return sum(len(round.findings) for round in audited)


def _habits_possible(rounds: Sequence[FilledRound]) -> Iterator[Habit]:
    if rounds[-1].number != len(rounds):
        return  # after a missing round any total passes, which would prove nothing
    everyone = [figures for filled in rounds for figures in filled.figures]
    written = {measure for figures in everyone for measure in figures.cells}
    if Heading.TOTAL not in written:
        yield _SCORE_RUNS_ON
    if Heading.SCORE not in written:
        yield _TOTAL_OF_THE_ROUND
    elif Heading.BONUS in written and Heading.BID_POINTS not in written:
        if Heading.TOTAL in written or any(figures.finals for figures in everyone):
            yield _SCORE_WITHOUT_BONUS
        if Heading.TOTAL in written:
            yield _SCORE_PLUS_BONUS


def _as_meant(figures: Figures, habit: Habit) -> Figures:
    written = {Heading.BID_POINTS: figures.bid_points, Heading.SCORE: figures.score, Heading.TOTAL: figures.total}
    meant = {habit.means.get(measure, measure): number for measure, number in written.items() if number is not None}
    return replace(
        figures,
        bid_points=meant.get(Heading.BID_POINTS),
        score=meant.get(Heading.SCORE),
        total=meant.get(Heading.TOTAL),
        cells={habit.means.get(measure, measure): cell for measure, cell in figures.cells.items()},
    )
