"""The review of a game, and the tutor, who judges one move in the same way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from time import monotonic
from typing import TYPE_CHECKING

from skullking_tichu.core.text import Text
from skullking_tichu.practice import jobs
from skullking_tichu.practice.hints import Figure, NamedMove, name_move
from skullking_tichu.practice.playing import POLICIES, Level, advisers
from skullking_tichu.practice.positions import Position, Seating, StoredRound, people_of, position_at, transcript_of

if TYPE_CHECKING:
    from skullking_tichu.advice import Decision, Mistake, Verdict

_SECONDS_A_STEP = 0.25


@dataclass(frozen=True, kw_only=True)
class Slip:
    """A mistake. It is `costly` if the tutor would query it."""

    played: NamedMove
    best: NamedMove
    why: Text
    cost: Figure
    win_cost: Figure
    costly: bool


@dataclass(frozen=True)
class Moment:
    """A decision of the user's: its round among those sent, the moves before it, and their chance to win after it."""

    round: int
    moves: int
    win: float
    slip: Slip | None


@dataclass(frozen=True)
class Yardstick:
    """The error rate of a built-in player at the same decisions."""

    level: Level
    error_rate: Figure


@dataclass(frozen=True, kw_only=True)
class Reviewed:
    """The review so far."""

    share: float
    moments: Sequence[Moment]
    error_rate: Figure | None
    yardsticks: Sequence[Yardstick]
    caveat: Text | None
    done: bool = False


@dataclass(frozen=True)
class Judged:
    slip: Slip | None
    done: bool


def judge(seating: Seating, round: StoredRound, move: str | None) -> Judged:
    """Whether a move, or with None doing nothing, would be a mistake. That is known once it is `done`."""
    from skullking_tichu.advice import weigh_move

    position = position_at(seating, round)
    action, choices = None if move is None else position.read(move)[1], position.choices(position.seat)
    if action is None and None not in choices:
        return Judged(None, done=True)
    verdict, done = jobs.step(
        ["judge", seating, round, move],
        lambda: weigh_move(seating["game"], position.view, choices, action, names=position.people),
    )
    return Judged(_slip(position, verdict.mistake) if verdict.mistake else None, done)


def _slip(position: Position, mistake: "Mistake") -> Slip:
    from skullking_tichu.advice.mistakes import LARGE_MISTAKE

    korean = mistake.why.ko
    for name in position.people:  # a transcript's names are in one language
        korean = korean.replace(name.en, name.ko)
    return Slip(
        played=name_move(position, mistake.decision.played),
        best=name_move(position, mistake.best_action),
        why=Text(mistake.why.en, korean),
        cost=Figure.of(mistake.estimate),
        win_cost=Figure.of(mistake.win_cost),
        costly=mistake.cost >= LARGE_MISTAKE[position.game.name] / 2,
    )


def review(seating: Seating, rounds: Sequence[StoredRound]) -> Reviewed:
    """The user's own moves. Each time that it is asked, a few more are judged."""
    found, done = jobs.step(["review", seating, rounds], lambda: _review(seating, rounds))
    return replace(found, done=done)


def _review(seating: Seating, rounds: Sequence[StoredRound]) -> Iterator[Reviewed]:
    from skullking_tichu.advice import Reviewer

    advisers(seating)
    names = [name.en for name in people_of(seating)]
    reviewer = Reviewer([transcript_of(seating, [round], names) for round in rounds], seats=[seating["seat"]])
    verdicts: list[Verdict] = []
    slips = dict[int, Slip]()

    def position_of(decision: "Decision") -> Position:
        round = rounds[decision.part]
        return position_at(seating, {**round, "moves": round["moves"][: decision.entry - 1]})

    def so_far() -> Reviewed:
        summary = reviewer.summary(verdicts)
        player, counted = summary.players[seating["seat"]], set(map(id, summary.mistakes))
        moments = [
            Moment(
                each.decision.part,
                each.decision.entry - 1,
                each.win,
                slips[id(each.mistake)] if id(each.mistake) in counted else None,
            )
            for each in verdicts
            if each.win is not None
        ]
        rates = player.reference if player.decisions else {}
        return Reviewed(
            share=len(verdicts) / len(reviewer.decisions) if reviewer.decisions else 1,
            moments=moments,
            error_rate=Figure.of(player.error_rate) if player.decisions else None,
            yardsticks=[Yardstick(level, Figure.of(rates[name])) for level, name in POLICIES.items() if name in rates],
            caveat=summary.caveat,
        )

    began = monotonic()
    for verdict in reviewer:
        verdicts.append(verdict)
        if verdict.mistake:
            slips[id(verdict.mistake)] = _slip(position_of(verdict.decision), verdict.mistake)
        if monotonic() - began > _SECONDS_A_STEP:
            yield so_far()
            began = monotonic()
    yield so_far()
