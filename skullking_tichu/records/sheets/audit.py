"""What checking a sheet's game takes, whichever game it is: its `Scoring`, running totals and scorers' habits."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.scorecard import ScoreEntry
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import Json, mismatch
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import MADE, MISSED, NO, YES, Heading

_MOST_STARTS = 2000
CLEAR_STRAIN = 3


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's or team's round. `values` has meaningful blanks too, and `finals` are totals written apart."""

    player: str
    anchor: Cell
    cells: Mapping[Heading, Cell]
    values: Mapping[Heading, Any]
    finals: list[tuple[int, Cell]]

    def get(self, measure: Heading) -> Any:
        return self.values.get(measure)

    def cell(self, *measures: Heading) -> Cell:
        return next((self.cells[measure] for measure in measures if measure in self.cells), self.anchor)


@dataclass(frozen=True, slots=True)
class FilledRound:
    number: int
    anchor: Cell
    entries: tuple[Entry, ...]


class Finding(NamedTuple):
    cell: Cell
    message: Text
    expected: Json
    actual: Json
    clauses: Clauses


@dataclass(frozen=True, slots=True)
class Audited:
    """A round that the rules do not have has no `outcomes`. `cards` is the hand size, if rounds differ in it.

    `assumed_events` counts the unusual events, such as calls, that had to be assumed to explain the figures. A round
    counts `as_written` if it failed and the rules do not tell what its scores should be.
    """

    filled: FilledRound
    findings: tuple[Finding, ...]
    clauses: Clauses = ()
    outcomes: tuple[ScoreEntry, ...] = ()
    cards: int = 0
    assumed_events: int = 0
    as_written: bool = False


class Convention(NamedTuple):
    """What a scorer `means` by some headings. It can only be told from a slip if the sheet has what it `needs`."""

    means: Mapping[Heading, Heading]
    note: Text
    needs: tuple[Heading, ...] = ()


HABITS = (
    Convention(
        {Heading.SCORE: Heading.TOTAL},
        Text(
            "The scores are running totals, and are checked as such.", "점수가 누적 점수이므로 그렇게 보고 검사합니다."
        ),
    ),
    Convention(
        {Heading.TOTAL: Heading.SCORE},
        Text(
            "Each total is one round's score, and is checked as such.",
            "총점이 라운드 점수이므로 그렇게 보고 검사합니다.",
        ),
    ),
    Convention(
        {Heading.SCORE: Heading.TOTAL, Heading.TOTAL: Heading.SCORE},
        Text(
            "The scores and the totals have changed places, and are checked that way.",
            "점수와 총점의 자리가 바뀌어 있으므로 그렇게 보고 검사합니다.",
        ),
    ),
)
IF_RUNNING = Text(
    " If they are running totals, head them as in 'Ann total'.", " 누적 점수라면 머리글을 '민수 누적'처럼 적으세요."
)


@dataclass(frozen=True, kw_only=True)
class Scoring:
    """How one game is kept on a sheet. Each function takes that game's rules first."""

    game: AnyGame
    sides: int | None
    """How many keep a score, if that is fixed. Otherwise people may join and leave."""
    labels: Mapping[Heading, Text]
    """The measures that are read."""
    stand_ins: Mapping[Heading, tuple[Heading, ...]]
    """Other measures, each read as the first of these that the sheet lacks."""
    blanks: Mapping[Heading, object]
    readers: Mapping[Heading, Callable[[str, str], object]]
    """For the measures that are not plain numbers. A reader gets the cell and its owner's name, both folded."""
    habits: tuple[Convention, ...]
    as_played: Callable[[Any, Sequence[FilledRound], Callable[[Cell, Text], None]], Any] = lambda rules, *_: rules
    """The rules with what the sheet itself settles, of which it gives a note."""
    scores_so_far: Callable[[Any, Sequence[FilledRound], Collection[Heading | None]], list[set[int]] | None]
    """If the last round may be unfinished, the scores that each entry may show meanwhile. It gets the measures kept."""
    fault: Callable[[Any, FilledRound], tuple[Cell, Text] | None]
    """Why a round cannot be checked."""
    audit: Callable[[Any, Iterable[FilledRound]], Iterator[Audited]]
    caveats: Callable[[Sequence[Audited]], Iterator[tuple[Cell, Text]]]
    """What passing does not prove."""
    is_over: Callable[[Any, int, tuple[int, ...]], bool]
    """Whether the game ends after this round with these totals."""


@dataclass(slots=True)
class RunningTotal:
    """Follows one total, so that a slip is found once and not again in every later round.

    A scorer may carry a slip on or mend it at any time, so `starts` has both the written and the right total. It is
    empty when the rounds so far are not all known. `lawful` are the right totals that the sheet leaves open.
    """

    written: int
    right: int
    starts: set[int]
    lawful: set[int]

    def lose_track(self) -> None:
        self.starts = set()

    def scores_shown(self, entry: Entry) -> list[int] | None:
        """The round scores that an entry shows, the likeliest first, by its score or else by its total."""
        if entry.get(Heading.SCORE) is not None:
            return [entry.get(Heading.SCORE)]
        if entry.get(Heading.TOTAL) is None or not self.starts:
            return None
        starts = sorted(self.starts, key=lambda start: (start != self.written, start))
        return [entry.get(Heading.TOTAL) - start for start in starts]

    def add(self, written: int, right: int, possible: Collection[int]) -> None:
        """Add a round's score: as the scorer had it, as it should be, and whatever else it may have been."""
        self.written += written
        self.right += right
        self.starts = {start + score for start in self.starts for score in {written, right, *possible}}
        self.lawful = {start + score for start in self.lawful for score in {right, *possible}}
        if len(self.starts) > _MOST_STARTS or len(self.lawful) > _MOST_STARTS:
            self.starts, self.lawful = {self.written, self.right}, {self.right}

    def check(self, entry: Entry, round: int, clause: Clause) -> Iterator[Finding]:
        running = [(entry.get(Heading.TOTAL), entry.cells[Heading.TOTAL])] if Heading.TOTAL in entry.cells else []
        for total, cell in (*running, *entry.finals):
            allowed = not self.starts or total in self.starts
            if not allowed:
                name, due = quoted(entry.player), self.written
                message = Text(
                    f"The total of {name} after round {round} is {due}, not {total}.",
                    f"{round}라운드까지 {name}의 총점은 {total}점이 아니라 {due}점입니다.",
                )
                yield Finding(cell, message, due, total, (clause,))
            if not self.starts or total in self.lawful:
                self.right, self.lawful = total, {total}
            self.starts = {total, self.right} | (set() if allowed else self.starts)
            self.written = total


def with_totals(rounds: Iterable[FilledRound]) -> Iterator[tuple[FilledRound, list[RunningTotal]]]:
    """Each round with the totals of those who play it."""
    totals: dict[str, RunningTotal] = {}
    previous, gaps = 0, 0
    gaps_met: dict[str, int] = {}
    for filled in rounds:
        gaps, previous = gaps + (filled.number != previous + 1), filled.number
        for entry in filled.entries:
            start = entry.get(Heading.START) or 0
            total = totals.setdefault(entry.player, RunningTotal(start, start, {start}, {start}))
            if gaps_met.get(entry.player, 0) < gaps:
                total.lose_track()
            gaps_met[entry.player] = gaps
        yield filled, [totals[entry.player] for entry in filled.entries]


def audit_by_convention(
    scoring: Scoring, rules: Any, rounds: Sequence[FilledRound]
) -> tuple[list[Audited], Text | None]:
    """Another meaning is taken, and named, only if it clears most findings, and at least two: one may be a slip.

    It is also taken if it has no finding and needs clearly less to be assumed.
    """
    best, note = list(scoring.audit(rules, rounds)), None
    to_beat = count_findings(best) // 2
    for habit in _possible_conventions(scoring, rounds) if to_beat or _assumed_events(best) >= CLEAR_STRAIN else ():
        meant = [replace(filled, entries=tuple(_as_meant(one, habit) for one in filled.entries)) for filled in rounds]
        audited = list(scoring.audit(rules, meant))
        is_plainer = not count_findings(audited) and _assumed_events(best) - _assumed_events(audited) >= CLEAR_STRAIN
        if count_findings(audited) < to_beat or is_plainer:
            best, note, to_beat = audited, habit.note, count_findings(audited)
    return best, note


def count_findings(audited: Iterable[Audited]) -> int:
    return sum(len(round.findings) for round in audited)


def _assumed_events(audited: Iterable[Audited]) -> int:
    return sum(round.assumed_events for round in audited)


def read_made(words: str, _owner: str) -> bool:
    if words not in MADE | MISSED | NO:
        raise mismatch(Text("yes or no", "성공 또는 실패"), words)
    return words in MADE


def read_tick(words: str, _owner: str) -> bool:
    if words not in YES | NO:
        raise mismatch(Text("yes or no", "예 또는 아니오"), words)
    return words in YES


def _possible_conventions(scoring: Scoring, rounds: Sequence[FilledRound]) -> Iterator[Convention]:
    if rounds[-1].number != len(rounds):
        return  # after a missing round any total passes, which would prove nothing
    entries = [entry for filled in rounds for entry in filled.entries]
    written = {measure for entry in entries for measure in entry.cells}
    with_finals = written | ({Heading.TOTAL} if any(entry.finals for entry in entries) else set())
    for habit in scoring.habits:
        is_free = not (written - habit.means.keys()).intersection(habit.means.values())
        if is_free and written.issuperset(habit.means) and with_finals.issuperset(habit.needs):
            yield habit


def _as_meant(entry: Entry, habit: Convention) -> Entry:
    return replace(
        entry,
        cells={habit.means.get(measure, measure): cell for measure, cell in entry.cells.items()},
        values={habit.means.get(measure, measure): value for measure, value in entry.values.items()},
    )
