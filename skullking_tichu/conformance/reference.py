"""Our own answer to a probe, with the clauses behind each part of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.lines import Message
from skullking_tichu.conformance.probes import ACTIONS, Input, Probe, Report
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import IllegalError, inside
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.values import Json, read_fields, read_int, read_ints
from skullking_tichu.scenarios.running import take_step


class Ruling(NamedTuple):
    """The answer to a question, or the result of one step from `state`."""

    value: Any
    clauses: tuple[Clause, ...]
    state: Any = None


@dataclass(frozen=True, slots=True)
class Outcome:
    """One ruling for a question and one for each step, or else the refusal of the input itself."""

    rulings: tuple[Ruling, ...] = ()
    refusal: IllegalError | None = None

    @property
    def clauses(self) -> tuple[Clause, ...]:
        if self.refusal:
            return (self.refusal.clause,)
        return distinct(clause for ruling in self.rulings for clause in ruling.clauses)


def outcome_of(probe: Probe) -> Outcome:
    """Raises `SktError` for a position that no clause refuses, but that cannot be read or cannot arise."""
    try:
        with inside("input"):
            if probe.is_question:
                question = probe.game.questions[probe.ask]
                verdict = question.decide(question.read_inputs(probe.input), probe.rules)
                values = {key: verdict.values[key] for key in probe.keys if key in verdict.values}
                return Outcome((Ruling(values, verdict.clauses),))
            state = opening_state(probe.game, probe.rules, probe.ask, probe.input)
    except IllegalError as refusal:
        return Outcome(refusal=refusal)
    return Outcome(tuple(_play(probe, state)))


def reply_for(probe: Probe, outcome: Outcome) -> Message:
    if outcome.refusal:
        return {"refused": True}
    values = [ruling.value for ruling in outcome.rulings]
    return {"answer": values[0] if probe.is_question else values}


def opening_state(game: AnyGame, rules: Any, ask: str, given: Input) -> Any:
    if ask == "setup":
        return game.set_up(rules, given)
    fields = read_fields(given, ("players", "round", "totals"), required=("players",))
    totals = None if fields.get("totals") is None else read_ints(fields["totals"])
    return game.start(rules, read_int(fields["players"]), round=read_int(fields.get("round", 1)), totals=totals)


def seats_of(game: AnyGame, state: Any) -> range:
    return range(len(game.hand_sizes(state)))


def _play(probe: Probe, state: Any) -> Iterator[Ruling]:
    """A refused step changes nothing, and the next one goes on from the same state."""
    latest: tuple[Clause, ...] = ()
    for index, step in enumerate(probe.steps):
        if isinstance(step, Report):
            yield Ruling({key: _fact(probe.game, state, key) for key in probe.keys}, latest, state)
            continue
        try:
            with inside("steps", index):
                taken = take_step(probe.game, state, step)
        except IllegalError as refusal:
            yield Ruling(False, (refusal.clause,), state)
        else:
            yield Ruling(True, taken.clauses, state)
            state, latest = taken.state, taken.clauses or latest


def _fact(game: AnyGame, state: Any, key: str) -> Json:
    if key == ACTIONS:
        actions = dialect_of(game).actions
        return [actions(state, seat) for seat in seats_of(game, state)]
    return game.facts[key].of(state)
