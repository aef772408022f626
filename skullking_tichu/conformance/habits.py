"""Where a program may differ from us though the rules do not: what it does by itself, and what it is never asked."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from skullking_tichu.conformance.dialects import AUTO_END, IN_TURN, LEGAL_ONLY, Habit, dialect_of
from skullking_tichu.conformance.protocol import Message, Probe
from skullking_tichu.core.errors import inside
from skullking_tichu.core.game import AnyGame, Step
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import read_choice, read_list
from skullking_tichu.scenarios.running import take_step

_KEPT_AFTER_A_ROUND = ("scores", "card_scores", "double_victory", "over", "totals", "game_over", "winners")


def names(game: AnyGame) -> tuple[str, ...]:
    return tuple(dict.fromkeys((IN_TURN, LEGAL_ONLY, AUTO_END, *dialect_of(game).habits)))


def read(fields: Message, game: AnyGame) -> frozenset[str]:
    with inside("habits"):
        word = Text("habit", "습관")
        return frozenset(read_list(fields.get("habits", []), lambda name: read_choice(name, names(game), word)))


def implied_by(game: AnyGame, rules: Any) -> frozenset[str]:
    return frozenset(name for name, habit in dialect_of(game).habits.items() if habit.implied(rules))


def moves_taken(probe: Probe, state: Any) -> list[Move]:
    return [move for habit in _of_the_game(probe) for move in habit.takes(state)]


def carry_on(probe: Probe, step: Step[Any]) -> tuple[Step[Any], tuple[tuple[Any, Move], ...]]:
    """A step with all that the program then does by itself, and those moves, each with the state before it."""
    alone = []
    while probe.habits and (moves := moves_taken(probe, step.state)):
        alone.append((step.state, moves[0]))
        taken = take_step(probe.game, step.state, moves[0])
        step = Step(taken.state, step.clauses + taken.clauses)
    return step, tuple(alone)


def spares(probe: Probe, state: Any, move: Move) -> bool:
    if AUTO_END in probe.habits and not probe.game.to_act(state):
        return True
    if IN_TURN in probe.habits and move.seat != next_seat(probe.game, state):
        return True
    return any(habit.spares(state, move) for habit in _of_the_game(probe))


def unspared(probe: Probe, state: Any, seat: int, actions: Iterable[str]) -> list[str]:
    return [words for words in actions if not (probe.habits and spares(probe, state, Move(seat, words)))]


def completed(probe: Probe) -> Probe:
    for habit in _of_the_game(probe):
        if (given := habit.completes(probe)) is not probe.input:
            probe = replace(probe, input=given)
    return probe


def bars(probe: Probe) -> bool:
    return any(habit.bars(probe) for habit in _of_the_game(probe))


def hides(probe: Probe, state: Any, key: str) -> bool:
    """Whether a fact goes uncompared in this state."""
    game = probe.game
    if AUTO_END in probe.habits and key not in _KEPT_AFTER_A_ROUND and not game.to_act(state):
        return True
    return IN_TURN in probe.habits and key in ("turn", "to_act") and is_simultaneous(game, state)


def is_simultaneous(game: AnyGame, state: Any) -> bool:
    """Whether the game waits for a decision that is not a turn in a trick."""
    return game.to_act(state) not in ((), (game.facts["turn"].of(state),))


def next_seat(game: AnyGame, state: Any) -> int | None:
    """Of the seats that decide at once, the first from the one that will lead, or else from seat 0."""
    first: Any = game.facts["turn"].of(state) or 0
    return min(game.to_act(state), key=lambda seat: (seat < first, seat), default=None)


def _of_the_game(probe: Probe) -> Iterator[Habit]:
    return (habit for name, habit in dialect_of(probe.game).habits.items() if name in probe.habits)
