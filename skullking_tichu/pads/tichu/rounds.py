"""A Tichu pad: each round's entries are put to the `score` question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side, TichuCall
from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Entries, Problem, Round, ScoredGame
from skullking_tichu.tichu import GAME, Call, Rules
from skullking_tichu.tichu.cards import TEAM_POINTS, TOTAL_POINTS
from skullking_tichu.tichu.clauses.scoring import TIE
from skullking_tichu.tichu.scoring import race_to_target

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
    """A round's taps go by position at the table, so a team keeps its total when someone takes over a chair."""
    rounds: list[TichuRound] = []
    counted: list[Mapping[str, Any]] = []
    ending = Ending.UNFINISHED
    while ending is Ending.UNFINISHED and len(rounds) == len(counted):
        number = len(rounds) + 1
        if len(entries.seated(number)) != PLAYERS:
            raise SktError(Text("The Tichu pad needs four players.", "티츄 점수판에는 네 명이 필요합니다."))
        if counted and entries.get(number, "end"):
            ending = Ending.ENDED_EARLY
            break
        round, values = _score_round(entries, number, rounds[-1].totals if rounds else (0, 0), rules)
        rounds.append(round)
        if round.counted:
            counted.append(values)
            ending = Ending.PLAYED_OUT if values["winners"] else ending
    seated = entries.seated(len(rounds))
    sides = tuple(
        Side.of([names[seated[position]] for position in team], total)
        for team, total in zip(TEAMS, rounds[-1].totals, strict=True)
    )
    scored = tuple(_for_the_card(number, values, entries, names, sides) for number, values in enumerate(counted, 1))
    card = ScoreCard(game=GAME.name, rules=rules, sides=sides, rounds=scored, ending=ending)
    return ScoredGame(card, range(len(TEAMS)), rounds, None)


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
    closed = bool(entries.get(number, "done"))
    counted = scored and closed
    round = TichuRound(
        closed=closed,
        counted=counted,
        problem=problem,
        tie_break=TIE in race_to_target(tuple(totals), rules)[1],
        scores=values["scores"] if scored else (None, None),
        totals=values["totals"] if counted else totals,
        needs=None if whole else "points" if both_out else "first" if first is None else "second",
        target=rules.target,
        double_victory=double_victory,
        points=None if points is None else (points, TOTAL_POINTS - points),
    )
    return round, values


def _for_the_card(
    number: int, values: Mapping[str, Any], entries: Entries, names: Sequence[str], sides: Sequence[Side]
) -> ScoreRound:
    """A call by someone who has since left the team stays the team's, under no name."""
    playing, calls = [names[seat] for seat in entries.seated(number)], _calls(entries, number)
    scored = (
        ScoreEntry(
            player=side.name,
            score=values["scores"][team],
            total=values["totals"][team],
            calls=tuple(
                TichuCall(
                    playing[at] if playing[at] in side.people else None, calls[at] is Call.GRAND, values["made"][at]
                )
                for at in positions
                if calls[at] is not Call.NONE
            ),
            card_points=values["card_scores"][team],
            double_victory=bool(values["double_victory"]) and entries.get(number, "first") in positions,
        )
        for team, (side, positions) in enumerate(zip(sides, TEAMS, strict=True))
    )
    return ScoreRound(number, tuple(scored))
