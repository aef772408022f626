"""A run as observations: single rulings, right or wrong, each with its symptom and its suspects."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import ACTIONS, DEAL, INPUT, MOVE, Probe
from skullking_tichu.conformance.reference import Outcome, outcome_of
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.conformance.suspects import (
    in_causal_order,
    suspects_of_input,
    suspects_of_key,
    suspects_of_play,
    suspects_of_step,
)
from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.transcript import Move

T = TypeVar("T")

JUST_NOW = "!"
"""Marks a second copy of a suspect that applied in the last step before a fact was compared."""

_ROUND = "round"
_SAMPLED_MOVES = 3
_SAMPLED_PLAYS = 5


class Symptom(NamedTuple):
    """A kind of ruling. `due` is the right answer where that is yes or no, since a bug mostly errs one way."""

    ask: str
    key: str
    due: bool | None


class Observation(NamedTuple):
    symptom: Symptom
    suspects: frozenset[str]


def wrong_ruling(trial: ProbeResult) -> Observation:
    probe, fault = trial.probe, trial.fault
    if fault.missing or fault.extra:
        symptom = _symptom(probe, MOVE, fault.telling_play in fault.missing)
    elif fault.key in (MOVE, DEAL, INPUT):
        symptom = _symptom(probe, fault.key, fault.expected == "allowed")
    else:
        symptom = _symptom(probe, fault.key, fault.expected)
    return _observed(symptom, fault.clauses, outcome_of(probe), fault.step)


def traits(trial: ProbeResult) -> frozenset[object]:
    """What tells one failure from another: its symptom, its suspects, and where a question has its special cards."""
    probe, suited = trial.probe, dialect_of(trial.probe.game).suited
    piles = ((key, cards) for key, cards in probe.input.items() if probe.is_question and isinstance(cards, list))
    special = {
        (key, card.partition("=")[0])
        for key, cards in piles
        for card in cards
        if isinstance(card, str) and card not in suited
    }
    symptom, suspects = wrong_ruling(trial)
    return frozenset((symptom, *suspects, *special))


def right_rulings(trials: Iterable[ProbeResult], symptoms: Collection[Symptom]) -> Counter[Observation]:
    """Those of these kinds, with how often each came up. Like moves are counted from a sample."""
    found: Counter[Observation] = Counter()
    alike: defaultdict[object, list[Callable[[], Observation]]] = defaultdict(list)
    for trial in (trial for trial in trials if trial.finding is None or trial.finding.step):
        probe, outcome = trial.probe, outcome_of(trial.probe)
        if (symptom := _symptom(probe, INPUT, not outcome.refusal)) in symptoms:
            found[_observed(symptom, suspects_of_input(probe, outcome.clauses), outcome, None)] += 1
        if outcome.refusal:
            continue
        if probe.is_question:
            found.update(_in_a_question(probe, outcome, symptoms))
            continue
        for symptom, index, agreed in _in_steps(probe, outcome, trial.finding.step if trial.finding else None):
            if symptom in symptoms:
                kind = (symptom, outcome.rulings[index].clauses) if symptom.key == MOVE else object()
                alike[kind].append(partial(_at_a_step, probe, outcome, symptom, index, dict(agreed)))
    for observers in alike.values():
        for observe, weight in _sample(observers, _SAMPLED_MOVES):
            found[observe()] += weight
    return found


def _in_a_question(probe: Probe, outcome: Outcome, symptoms: Collection[Symptom]) -> Counter[Observation]:
    dialect, ruling = dialect_of(probe.game), outcome.rulings[0]
    found: Counter[Observation] = Counter()
    for key, value in ruling.value.items():
        if (symptom := _symptom(probe, key, value)) in symptoms:
            found[_observed(symptom, suspects_of_key(probe, ruling, key), outcome, None)] += 1
    for due in (True, False) if dialect.plays_key in ruling.value else ():
        if (symptom := _symptom(probe, MOVE, due)) in symptoms:
            legal = list(map(dialect.as_play, ruling.value[dialect.plays_key]))
            conceivable = () if due else map(dialect.as_play, dialect.conceivable_plays(probe))
            plays = legal if due else dialect.unmatched(probe, legal, list(conceivable))[1]
            for play, weight in _sample(sorted(plays), _SAMPLED_PLAYS):
                found[_observed(symptom, suspects_of_play(probe, play), outcome, None)] += weight
    return found


def _in_steps(probe: Probe, outcome: Outcome, until: int | None) -> Iterator[tuple[Symptom, int, dict[str, int]]]:
    """Each ruling before a step, with the steps at which each key had last agreed."""
    agreed: dict[str, int] = {}
    for index, ruling in enumerate(outcome.rulings[:until]):
        if not isinstance(ruling.value, bool):
            for key in (key for key in in_causal_order(probe.game, ruling.value) if key != ACTIONS):
                yield _symptom(probe, key, ruling.value[key]), index, agreed
                agreed[key] = index
            continue
        is_move = isinstance(probe.steps[index], Move)
        yield _symptom(probe, MOVE if is_move else DEAL, ruling.value), index, agreed
        if is_move and ruling.value:
            agreed["turn"] = index


def _at_a_step(probe: Probe, outcome: Outcome, symptom: Symptom, index: int, agreed: dict[str, int]) -> Observation:
    move = step if isinstance(step := probe.steps[index], Move) else None
    suspects = suspects_of_step(probe, outcome, index, symptom.key, agreed, move)
    return _observed(symptom, outcome.rulings[index].clauses if symptom.key == DEAL else suspects, outcome, index)


def _symptom(probe: Probe, key: str, due: object) -> Symptom:
    return Symptom(probe.ask if probe.is_question else _ROUND, key, due if isinstance(due, bool) else None)


def _observed(symptom: Symptom, clauses: Clauses, outcome: Outcome, step: int | None) -> Observation:
    before = outcome.rulings[:step] if step and symptom.key not in (MOVE, DEAL) else ()
    latest = next((ruling.clauses for ruling in reversed(before) if ruling.value is True), ())
    ids = [clause.id for clause in clauses] + [clause.id + JUST_NOW for clause in latest if clause in clauses]
    return Observation(symptom, frozenset(ids))


def _sample(items: Sequence[T], most: int) -> Iterator[tuple[T, int]]:
    """Evenly spaced items, each with the number that it stands for."""
    stride = -(-len(items) // most)
    return ((items[at], min(stride, len(items) - at)) for at in range(0, len(items), stride or 1))
