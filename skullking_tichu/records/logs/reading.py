"""Read and check a whole log, which may hold several games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import sub
from statistics import mode

from skullking_tichu.core.clauses import distinct
from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.results import CaseResult, Failure, FileResult, Note, round_case
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.records.logs.lines import SEATS, RoundLines, split_rounds
from skullking_tichu.records.logs.rounds import CheckedRound, check_round
from skullking_tichu.records.played import first_deal, tichu_entries
from skullking_tichu.tichu import GAME, Rules, State
from skullking_tichu.tichu.scoring import race_to_target

_NO_ROUND = Text("The log has no finished round.", "기록에 끝난 판이 없습니다.")
_UNREAD = Text(
    "A line of this game could not be read, so its totals are not certain.",
    "이 게임에 읽지 못한 줄이 있어서 총점이 확실하지 않습니다.",
)
_STRAY = Text("This line belongs to no round, and is left out.", "어느 판에도 속하지 않는 줄이라 무시합니다.")
_UNFINISHED = Text("The round that starts here is unfinished.", "여기서 시작하는 판은 끝나지 않았습니다.")
_AFTER_THE_GAME = Text(
    "The game has ended, so this round begins a new one.", "게임이 이미 끝났으므로 이 판부터 새 게임으로 봅니다."
)
_AFTER_A_BREAK = Text(
    "The last game broke off, so this round begins a new one.", "앞 게임이 중단되었으므로 이 판부터 새 게임으로 봅니다."
)


@dataclass(frozen=True, slots=True)
class LogRound:
    """A finished or failed round. `game` counts the games of the file from 1, and `number` the rounds of that game.

    The transcript of a failed round stops before the fault. `names` go by seat.
    """

    game: int
    number: int
    names: tuple[str, ...]
    transcript: Transcript
    passed: bool
    ends_game: bool
    place: Place
    failure: Failure | None


def check_log(text: str, file: str = "<log>", rules: Rules | None = None) -> FileResult:
    """Check every move and score of a BrettspielWelt log. Each finished round is a case."""
    return Log.read(text, file, rules or Rules()).result()


def read_log(text: str, file: str = "<log>", rules: Rules | None = None) -> tuple[LogRound, ...]:
    """The finished and the failed rounds of a BrettspielWelt log. Raises if it has none."""
    log = Log.read(text, file, rules or Rules())
    if not log.rounds:
        raise log.errors[0]
    return tuple(log.rounds)


@dataclass(slots=True)
class Log:
    """`ends` are the totals and the state after each round. `next_game` is why the next will begin a game.

    `name_changes` and `doubts` go by game.
    """

    file: str
    rules: Rules
    rounds: list[LogRound] = field(default_factory=list)
    cases: list[CaseResult] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    errors: list[SktError] = field(default_factory=list)
    ends: list[tuple[tuple[int, ...], State]] = field(default_factory=list)
    name_changes: dict[int, list[Note]] = field(default_factory=dict)
    doubts: dict[int, list[Note]] = field(default_factory=dict)
    game: int = 1
    number: int = 1
    totals: tuple[int, ...] = (0, 0)
    names: tuple[str, ...] = ()
    next_game: Text | None = None

    @classmethod
    def read(cls, text: str, file: str, rules: Rules) -> "Log":
        log = cls(file, rules)
        try:
            GAME.start(rules, SEATS)
        except SktError as error:  # rules for another table
            error.place = Place(file)
            log.errors.append(error)
            return log
        for passage in split_rounds(text):
            if isinstance(passage, int):
                log._note(passage, _STRAY)
            else:
                log._add(passage)
        if not log.rounds:
            log.errors.append(UnreadableError(_NO_ROUND, place=Place(file)))
        return log

    def result(self) -> FileResult:
        by_game = groupby(zip(self.rounds, self.ends, strict=True), lambda pair: pair[0].game)
        games = tuple(self._card(*zip(*pairs, strict=True)) for _, pairs in by_game)
        return FileResult(self.file, tuple(self.cases), tuple(self.notes), tuple(self.errors), games)

    def _card(self, rounds: Sequence[LogRound], ends: Sequence[tuple[tuple[int, ...], State]]) -> ScoreCard:
        """A seat goes by the name of whoever played most of its rounds."""
        names = [mode(round.names[seat] for round in rounds) or f"({seat})" for seat in range(SEATS)]
        sides = [Side.of(names[team::2], total) for team, total in enumerate(ends[-1][0])]
        scored, before = [], tuple[int, ...]((0, 0))
        for round, (totals, state) in zip(rounds, ends, strict=True):
            as_logged = map(ScoreEntry, (side.name for side in sides), map(sub, totals, before), totals)
            entries = tichu_entries(state, sides, ((0, 2), (1, 3))) if state.result else as_logged
            scored.append(ScoreRound(round.number, tuple(entries), passed=round.passed))
            before = totals
        return ScoreCard(
            game=GAME.name,
            rules=self.rules,
            sides=tuple(sides),
            rounds=tuple(scored),
            ending=Ending.PLAYED_OUT if rounds[-1].ends_game else Ending.UNFINISHED,
            identity=first_deal(rounds[0].transcript),
            place=rounds[0].place,
            notes=tuple(self.name_changes.get(rounds[0].game, ())),
            doubts=tuple(self.doubts.get(rounds[0].game, ())[:1]),
        )

    def _note(self, line: int, message: Text) -> None:
        self.notes.append(Note(Place(self.file, line), message))

    def _add(self, passage: RoundLines) -> None:
        self._seat_players(passage)
        verdict = check_round(passage, GAME.start(self.rules, SEATS, round=self.number, totals=self.totals))
        for remark in verdict.remarks:
            self._note(*remark)
        if verdict.unreadable:
            place = Place(self.file, verdict.unreadable.number)
            self.errors.append(UnreadableError(verdict.unreadable.problem, place=place))
            self.doubts.setdefault(self.game, []).append(Note(place, _UNREAD))
        state = verdict.referee.state
        scores = state.result.scores if state.result else verdict.result.numbers if verdict.result else None
        totals = tuple(map(sum, zip(self.totals, scores or (0, 0), strict=True)))
        over = bool(race_to_target(totals, self.rules)[0])
        if verdict.result or verdict.fault:
            self._record(passage, verdict, over)
            self.ends.append((totals, state))
        if verdict.result is None and not verdict.unreadable:
            self._note(passage.start, _UNFINISHED)
        self.totals, self.number = totals, self.number + bool(scores or verdict.fault)
        self.next_game = _AFTER_THE_GAME if over else None if scores else _AFTER_A_BREAK

    def _seat_players(self, passage: RoundLines) -> None:
        """Take the round's names, and begin a new game if one is due or everybody is new."""
        seen = passage.names_by_seat()
        all_new = all(seen) and not set(passage.players()) & set(self.names)
        if self.number > 1 and (self.next_game or all_new):
            self._note(passage.start, self.next_game or _AFTER_A_BREAK)
            self.game, self.number, self.totals, self.names = self.game + 1, 1, (0, 0), ()
        for seat, counts in enumerate(seen):
            self._note_new_name(passage, seat, counts)
        if all(seen):  # a round cut off within its first lines says nothing of the others' names
            self.names = tuple(next(reversed(counts)) for counts in seen)

    def _note_new_name(self, passage: RoundLines, seat: int, counts: Counter[str]) -> None:
        names = list(dict.fromkeys((*self.names[seat : seat + 1], *counts)))
        if len(names) > 1:
            old, new = quoted(names[0]), quoted(names[1])
            line = next(line for line in passage.lines if line.seat == seat and line.name == names[1])
            message = Text(
                f"The name at seat {seat} changes from {old} to {new}.",
                f"{seat}번 자리의 이름이 바뀝니다: {old} → {new}.",
            )
            self._note(line.number, message)
            self.name_changes.setdefault(self.game, []).append(self.notes[-1])

    def _record(self, passage: RoundLines, verdict: CheckedRound, over: bool) -> None:
        reading, fault, place = verdict.referee.best, verdict.fault, Place(self.file, passage.start)
        failure = None
        if fault is not None:
            position = GAME.describe(verdict.referee.readings[-1].state) if reading.entries else ()
            at = Place(self.file, fault.line)
            failure = Failure(at, fault.message, position, fault.expected, fault.actual, fault.clauses)
        names = passage.players()
        transcript = Transcript(GAME, self.rules, SEATS, reading.entries, self.number, self.totals, names)
        self.rounds.append(LogRound(self.game, self.number, names, transcript, not fault, over, place, failure))
        failures = (failure,) if failure else ()
        self.cases.append(round_case(GAME.name, self.game, self.number, place, distinct(reading.clauses), failures))
