"""A Tichu pad: each round's entries are put to the `score` question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.standings import GameResult
from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Entries, Problem, Round, Row, ScoredGame
from skullking_tichu.tichu import GAME, Call, Rules
from skullking_tichu.tichu.cards import TEAM_POINTS, TOTAL_POINTS

PLAYERS = 4
TEAMS = GAME.lineup(Rules(), PLAYERS).sides
SPLITS = [(points, TOTAL_POINTS - points) for points in TEAM_POINTS]
CALL_KEYS = {1: Text("Tichu", "스몰"), 2: Text("Grand", "라지")}

_CALLS: dict[int | None, Call] = {1: Call.TICHU, 2: Call.GRAND}


@dataclass(frozen=True, kw_only=True)
class TichuRound(Round):
    needs: Literal["first", "second", "points"] | None
    target: int
    double_victory: bool
    points: Sequence[int] | None


def score(names: Sequence[str], rules: Rules, entries: Entries) -> ScoredGame:
    sides = [" & ".join(names[seat] for seat in team) for team in TEAMS]
    rounds: list[TichuRound] = []
    rows: list[Row] = []
    outcomes: list[Sequence[bool | None]] = []
    winners: Sequence[int] = ()
    while not winners and (not rounds or rounds[-1].counted):
        number = len(rounds) + 1
        round, values = _score_round(entries, number, rounds[-1].totals if rounds else (0, 0), rules)
        rounds.append(round)
        if round.counted:
            rows += _rows(number, round, _calls(entries, number), values, entries.get(number, "first"), sides)
            outcomes.append(values["made"])
            winners = values["winners"]
    team_of = [next(team for team, seats in enumerate(TEAMS) if seat in seats) for seat in range(PLAYERS)]
    result = GameResult(
        game=GAME.name,
        players=tuple(names),
        totals=tuple(rounds[-1].totals[team] for team in team_of),
        winners=tuple(seat for seat, team in enumerate(team_of) if team in winners),
        made=tuple(sum(made[seat] is True for made in outcomes) for seat in range(PLAYERS)),
        tried=tuple(sum(made[seat] is not None for made in outcomes) for seat in range(PLAYERS)),
        rounds=len(outcomes),
    )
    return ScoredGame(sides, rounds, winners, None, result, rows)


def _calls(entries: Entries, number: int) -> list[Call]:
    return [_CALLS.get(entries.get(number, "call", seat), Call.NONE) for seat in range(PLAYERS)]


def _score_round(
    entries: Entries, number: int, totals: Sequence[int], rules: Rules
) -> tuple[TichuRound, Mapping[str, Any]]:
    first, second, points = (entries.get(number, field) for field in ("first", "second", "points"))
    both_out = first is not None and second is not None
    double_victory = any({first, second} == set(team) for team in TEAMS)
    if double_victory:
        points = None
    whole = both_out and (double_victory or points is not None)
    # Stand-ins for what is yet to come let a call that is not allowed be refused as soon as it is tapped.
    ending = {"out": [first, second], "points": points} if whole else {"out": list(TEAMS[0])}
    given = {"calls": [call.value for call in _calls(entries, number)], "totals": list(totals), **ending}
    values: Mapping[str, Any] = {}
    problem = None
    try:
        values = GAME.questions["score"].decide(given, rules).values
    except SktError as error:
        problem = Problem(error.reason)
    scored = whole and not problem
    counted = scored and bool(entries.get(number, "done"))
    round = TichuRound(
        counted=counted,
        problem=problem,
        scores=values["scores"] if scored else (None, None),
        totals=values["totals"] if counted else totals,
        needs=None if whole else "points" if both_out else "first" if first is None else "second",
        target=rules.target,
        double_victory=double_victory,
        points=None if points is None else (points, TOTAL_POINTS - points),
    )
    return round, values


def _rows(
    number: int,
    round: TichuRound,
    calls: Sequence[Call],
    values: Mapping[str, Any],
    first: int | None,
    sides: Sequence[str],
) -> Iterator[Row]:
    for team, seats in enumerate(TEAMS):
        outcomes = [
            ("grand " if calls[seat] is Call.GRAND else "") + ("made" if values["made"][seat] else "failed")
            for seat in seats
            if calls[seat] is not Call.NONE
        ]
        yield {
            "round": number,
            "team": sides[team],
            "cards": round.points[team] if round.points else None,
            "tichu": " + ".join(outcomes),
            "double victory": "yes" if round.double_victory and first in seats else None,
            "score": round.scores[team],
            "total": round.totals[team],
        }
