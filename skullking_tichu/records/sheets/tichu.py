"""Check a Tichu game on a sheet: of all the ways in which a round can end, one must fit everything that is written."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from skullking_tichu.core.clauses import Clauses, distinct
from skullking_tichu.core.names import people_in
from skullking_tichu.core.scorecard import ScoreEntry, TichuCall
from skullking_tichu.core.text import Text, as_text, quoted
from skullking_tichu.core.values import mismatch
from skullking_tichu.records.sheets.audit import (
    CLEAR_STRAIN,
    HABITS,
    IF_RUNNING,
    Audited,
    Convention,
    Entry,
    FilledRound,
    Finding,
    RunningTotal,
    Scoring,
    read_made,
    read_tick,
    with_totals,
)
from skullking_tichu.records.sheets.calls import GRAND, NO_CALLS, SMALL, Calls, calls_written, read_calls
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import DOUBLE_MARK, NO, YES, Heading
from skullking_tichu.tichu import GAME, Call, Rules
from skullking_tichu.tichu.cards import TEAM_POINTS, TOTAL_POINTS
from skullking_tichu.tichu.clauses import dealing, scoring
from skullking_tichu.tichu.scoring import STAKES, Result, race_to_target, score_result

_TEAMS = (0, 1)
_SCORES_ALONE = Text(
    "This Tichu game has only scores. They pass if they are possible, which proves little: 100 too many looks like a "
    "call.",
    "점수만 적힌 티츄 게임입니다. 나올 수 있는 점수인지만 검사했습니다. 100점을 잘못 적으면 선언과 구별되지 않습니다.",
)
POINTS_ARE_CARDS = Text(
    "The points are card points, without the calls, and are checked as such.",
    "점수가 선언을 뺀 카드 점수이므로 그렇게 보고 검사합니다.",
)
_CALLS_UNKNOWN = Text(
    "The sheet has no column for calls, so any call may explain a score, and none is assumed.",
    "티츄 선언 열이 없어서, 어떤 선언으로든 설명되는 점수는 통과합니다. 점수에 드러나지 않는 선언은 없었다고 봅니다.",
)


class _Ending(NamedTuple):
    """One way for a round to end. `double` is the team that went out first and second; the tuples go by team."""

    double: int | None
    calls: tuple[Calls, ...]
    cards: tuple[int, ...]
    scores: tuple[int, ...]
    clauses: Clauses


@lru_cache(maxsize=32)
def _endings(rules: Rules) -> list[_Ending]:
    """The plainest come first. Card points only shift a score, so the rules are asked about one count of them."""
    found = {}
    for out, seats in product(((0, 1), (1, 0), (0, 2), (1, 3)), product(Call, repeat=4)):
        stakes = [STAKES[call] if seat == out[0] else -STAKES[call] for seat, call in enumerate(seats)]
        calls = tuple(tuple(sorted(filter(None, stakes[team::2]))) for team in _TEAMS)
        if rules.both_partners_call or all(len(own) < 2 for own in calls):
            double = out[0] if out[1] == out[0] + 2 else None
            found[double, calls] = score_result(Result(out=out, calls=seats, points=0), rules)
    endings = [
        _Ending(double, calls, _shifted(score.card_scores, points), _shifted(score.scores, points), clauses)
        for (double, calls), (score, clauses) in found.items()
        for points in (TEAM_POINTS if double is None else (0,))
    ]
    return sorted(endings, key=lambda ending: (sum(map(len, ending.calls)), ending.double is not None))


def _shifted(scores: Sequence[int], points: int) -> tuple[int, int]:
    return scores[0] + points, scores[1] - points


def _read_double(words: str, _team: str) -> bool:
    if words not in YES | NO and not DOUBLE_MARK.fullmatch(words) and not re.fullmatch(r"\+?[12]00", words):
        raise mismatch(Text("yes or no", "예 또는 아니오"), words)
    return words not in NO


class _Round:
    """Narrows the `endings` down by each thing that is written. One that leaves none is a finding."""

    def __init__(self, rules: Rules, filled: FilledRound, totals: Sequence[RunningTotal]) -> None:
        self.rules, self.number, self.entries = rules, filled.number, filled.entries
        self.endings = _endings(rules)
        self.findings: list[Finding] = []
        for check, team in product((self.check_double, self.check_calls, self.check_cards), _TEAMS):
            check(team, self.entries[team])
        if self.findings:  # it is not known which figure slipped, so the scores are only held to be possible
            self.endings = _endings(rules)
        shown = [total.scores_shown(entry) for total, entry in zip(totals, self.entries, strict=True)]
        agreed = [self.check_score(team, self.entries[team], shown[team]) for team in _TEAMS]
        self.as_written = not all(agreed) and len({ending.scores for ending in self.endings}) > 1
        self.outcomes = tuple(self.add_up(team, totals[team], shown[team], agreed[team]) for team in _TEAMS)

    def assumed_events(self) -> int:
        """Running totals add up to hundreds as scores do, so alone they pass for scores with many calls.

        Scores pass for running totals with many failed calls, which are rarer, so those count twice.
        """
        if any(len(entry.values) > 1 for entry in self.entries):
            return 0
        double, calls, *_ = self.endings[0]
        assumed = sum(max(points, -2 * points) for own in calls for points in own) // SMALL + (double is not None)
        return CLEAR_STRAIN if self.findings else assumed

    def narrow(self, fits: Callable[[_Ending], bool]) -> bool:
        fitting = list(filter(fits, self.endings))
        self.endings = fitting or self.endings
        return bool(fitting)

    def check_double(self, team: int, entry: Entry) -> None:
        written = entry.get(Heading.DOUBLE)
        if written is not None and not self.narrow(lambda ending: (ending.double == team) == written):
            message = Text("Both teams cannot have a double victory.", "두 팀이 모두 원투를 할 수는 없습니다.")
            self.findings.append(Finding(entry.cell(Heading.DOUBLE), message, 1, 2, (scoring.DOUBLE_VICTORY,)))

    def check_calls(self, team: int, entry: Entry) -> None:
        """Where a double victory has no place of its own, its points may stand with those of the calls."""
        written, is_placed = calls_written(entry), entry.get(Heading.CARDS) or Heading.DOUBLE in entry.values
        extra = None if is_placed or Heading.CALL not in entry.cells else entry.cells[Heading.CALL].number or None
        if written is None or self.narrow(
            lambda ending: ending.calls[team] in written or (ending.double, ending.scores[team]) == (team, extra)
        ):
            return
        name, cell = quoted(entry.player), entry.cell(Heading.CALL, Heading.GRAND)
        message = Text(
            f"The calls of {name} do not fit this round: each player calls once, and only the first out makes it.",
            f"{name}의 선언이 이 판과 맞지 않습니다. 선언은 한 사람이 한 번만 하고, 1등을 한 사람만 성공합니다.",
        )
        clauses = (scoring.TICHU_SCORE, *([dealing.PARTNERS_CALL] if any(len(way) > 1 for way in written) else []))
        self.findings.append(Finding(cell, message, None, cell.text, clauses))

    def check_cards(self, team: int, entry: Entry) -> None:
        """On a double victory, the cards are 0 or its worth, or were counted for nothing."""
        cards, name = entry.get(Heading.CARDS), quoted(entry.player)
        both = sum(each.get(Heading.CARDS) or 0 for each in self.entries)
        double = any(each.get(Heading.DOUBLE) for each in self.entries)
        if double and both == TOTAL_POINTS and cards in TEAM_POINTS:
            return
        if cards is None or self.narrow(lambda ending: cards in {ending.cards[team], *[0] * (ending.double == team)}):
            return
        due, clause = sorted({ending.cards[team] for ending in self.endings}), scoring.CARD_POINTS
        if double:
            clause = scoring.DOUBLE_VICTORY
            message = Text(
                "No cards are counted after a double victory.", "원투로 끝난 판은 카드 점수를 세지 않습니다."
            )
        elif cards not in TEAM_POINTS:
            least, most = TEAM_POINTS[0], TEAM_POINTS[-1]
            message = Text(
                f"{name} cannot have {cards} card points: they run in fives from {least} to {most}.",
                f"{name}의 카드 점수가 {cards}점일 수는 없습니다. {least}점부터 {most}점까지 5점 단위입니다.",
            )
        else:
            message = Text(
                f"The card points add up to {both}, not {TOTAL_POINTS}.",
                f"두 팀의 카드 점수를 더하면 {TOTAL_POINTS}점이어야 하는데 {both}점입니다.",
            )
        self.findings.append(Finding(entry.cell(Heading.CARDS), message, _span(due), cards, (clause,)))

    def check_score(self, team: int, entry: Entry, shown: Sequence[int] | None) -> bool:
        possible = {ending.scores[team] for ending in self.endings}
        fitting = [score for score in shown or () if score in possible]
        if shown is None or (fitting and self.narrow(lambda ending: ending.scores[team] == fitting[0])):
            return True
        due = list(dict.fromkeys(ending.scores[team] for ending in self.endings))
        if self.findings or (len(due) == 1 and Heading.SCORE not in entry.cells):
            return False  # the round has failed, or its total will
        name, score = quoted(entry.player), shown[0]
        message = Text(f"{name} scores {due[0]}, not {score}.", f"{name}의 점수는 {score}점이 아니라 {due[0]}점입니다.")
        if len(due) > 1:
            message = Text(
                f"{name} cannot have scored {score}: no card points and calls give that, with the rest of the round.",
                f"{name}의 점수가 {score}점일 수는 없습니다. 이 판의 다른 값과 맞는 카드 점수와 선언이 없습니다.",
            )
        cell, expected = entry.cell(Heading.SCORE, Heading.TOTAL), due[0] if len(due) == 1 else None
        self.findings.append(Finding(cell, message, expected, score, self.endings[0].clauses))
        return False

    def add_up(self, team: int, total: RunningTotal, shown: Sequence[int] | None, agreed: bool) -> ScoreEntry:
        entry, due = self.entries[team], {ending.scores[team] for ending in self.endings}
        right = self.endings[0].scores[team] if agreed or len(due) == 1 or not shown else shown[0]
        total.add(entry.values.get(Heading.SCORE, right), right, due if agreed else ())
        self.findings += total.check(entry, self.number, scoring.TARGET)
        cards = {ending.cards[team] for ending in self.endings}
        doubles = {ending.double == team for ending in self.endings}
        return ScoreEntry(
            player=entry.player,
            score=right,
            total=total.right,
            calls=self.calls(team),
            card_points=cards.pop() if len(cards) == 1 else None,
            double_victory=doubles.pop() if len(doubles) == 1 else None,
        )

    def calls(self, team: int) -> tuple[TichuCall, ...] | None:
        """The fewest calls that fit what is written, if only one set of them does."""
        written, ways = calls_written(self.entries[team]), {ending.calls[team] for ending in self.endings}
        fewest = min(ways, key=len)
        if written is None or self.findings or sum(len(way) == len(fewest) for way in ways) > 1:
            return None
        people = people_in(self.entries[team].player)
        return tuple(
            TichuCall(people[seat] if 0 <= seat < len(people) else None, abs(points) == GRAND, points > 0)
            for seat, points in written.get(fewest, ())
        )


def _span(due: Sequence[int]) -> int | str:
    return due[0] if len(due) == 1 else f"{due[0]}..{due[-1]}"


def _audit(rules: Rules, rounds: Iterable[FilledRound]) -> Iterator[Audited]:
    ended = reported = False
    for filled, totals in with_totals(rounds):
        round = _Round(rules, filled, totals)
        if ended and not reported:
            round.findings.insert(0, _played_on(filled, rules))
            reported = True
        views = (tuple(total.written for total in totals), tuple(total.right for total in totals))
        (by_sheet, _), (by_rules, clauses) = (race_to_target(view, rules) for view in views)
        ended = bool(by_sheet and by_rules)
        fired = distinct((*round.endings[0].clauses, *(clauses if by_rules else ())))
        yield Audited(filled, tuple(round.findings), fired, round.outcomes, 0, round.assumed_events(), round.as_written)


def _played_on(filled: FilledRound, rules: Rules) -> Finding:
    number, target = filled.number, rules.target
    message = Text(
        f"There is no round {number}: a team had reached {target}. For a longer game, give --set target=N.",
        f"{number}라운드는 없습니다. 이미 한 팀이 {target}점에 이르렀습니다. 더 긴 게임이라면 --set target=N을 주세요.",
    )
    return Finding(filled.anchor, message, number - 1, number, (scoring.TARGET,))


def _scores_so_far(
    _rules: Rules, rounds: Sequence[FilledRound], _kept: Collection[Heading | None]
) -> list[set[int]] | None:
    entries = rounds[-1].entries
    counted = any(entry.get(Heading.CARDS) or entry.get(Heading.DOUBLE) for entry in entries)
    return None if counted else [{0}] * len(entries)


def _fault(_rules: Rules, filled: FilledRound) -> tuple[Cell, Text] | None:
    entries, number = filled.entries, filled.number
    if len(entries) != len(_TEAMS):
        names = as_text(", ".join(quoted(entry.player) for entry in entries) + ".")
        return entries[-1].anchor, Text(
            "A Tichu sheet needs two teams, but has: ", "티츄 점수표에는 두 팀이 있어야 합니다. 적힌 팀: "
        ) + names
    if not any(entry.cells.keys() - {Heading.CALL, Heading.GRAND, Heading.MADE} for entry in entries):
        return filled.anchor, Text(f"Round {number} has no points.", f"{number}라운드에 점수가 없습니다.")
    return None


def _caveats(audited: Sequence[Audited]) -> Iterator[tuple[Cell, Text]]:
    entries = [entry for round in audited for entry in round.filled.entries]
    if all(calls_written(entry) is None for entry in entries):
        kept = {measure for entry in entries for measure in entry.cells}
        caveat = _CALLS_UNKNOWN if Heading.CARDS in kept else _SCORES_ALONE
        yield entries[0].anchor, caveat + IF_RUNNING if kept == {Heading.SCORE} else caveat


SCORING = Scoring(
    game=GAME,
    sides=len(_TEAMS),
    labels={
        Heading.CARDS: Text("cards", "카드 점수"),
        Heading.CALL: Text("tichu", "티츄"),
        Heading.GRAND: Text("grand tichu", "라지티츄"),
        Heading.MADE: Text("made", "성공 여부"),
        Heading.DOUBLE: Text("double victory", "원투"),
        Heading.SCORE: Text("score", "점수"),
        Heading.TOTAL: Text("total", "총점"),
        Heading.ENDED: Text("ended early", "조기 종료"),
    },
    stand_ins={
        Heading.POINTS: (Heading.SCORE, Heading.CARDS),
        Heading.BID: (Heading.CALL,),
        Heading.BONUS: (Heading.CALL,),
        Heading.WON: (Heading.CARDS,),
        Heading.BID_POINTS: (Heading.CARDS,),
    },
    blanks={Heading.CALL: NO_CALLS, Heading.GRAND: NO_CALLS, Heading.DOUBLE: False},
    readers={
        Heading.CALL: read_calls,
        Heading.GRAND: lambda words, team: read_calls(words, team, GRAND),
        Heading.MADE: read_made,
        Heading.DOUBLE: _read_double,
        Heading.ENDED: read_tick,
    },
    habits=(
        *HABITS,
        Convention(
            {Heading.SCORE: Heading.CARDS},
            Text(
                "The scores are card points and the totals add the calls, so they are checked that way.",
                "점수는 카드 점수이고 선언은 총점에 더해져 있으므로 그렇게 보고 검사합니다.",
            ),
            needs=(Heading.CALL, Heading.TOTAL),
        ),
    ),
    scores_so_far=_scores_so_far,
    fault=_fault,
    audit=_audit,
    caveats=_caveats,
    is_over=lambda rules, _round, totals: bool(race_to_target(totals, rules)[0]),
)

POINTS_AS_CARDS = replace(
    SCORING,
    stand_ins={**SCORING.stand_ins, Heading.POINTS: (Heading.CARDS,)},
    caveats=lambda audited: iter([(audited[0].filled.anchor, POINTS_ARE_CARDS)]),
)
"""`points` may be a round's score or its card points. This reading is taken only if it fits better."""
