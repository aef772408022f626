"""The suspects of a ruling: the clauses that could make a program get it wrong.

They are worked out alike for right and wrong rulings, so that the two can be compared.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from skullking_tichu.conformance.dialects import Topic, dialect_of
from skullking_tichu.conformance.protocol import ACTIONS, DEAL, MOVE, Probe
from skullking_tichu.conformance.reference import OUTCOMES_KEPT, Outcome, Ruling, outcome_of, seats_of
from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.errors import IllegalError, SktError
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.transcript import Move
from skullking_tichu.scenarios.running import take_step

_KNOWN_ONLY_AT_THE_END = ("scores", "card_scores", "totals")


def suspects_of_input(probe: Probe, clauses: Clauses) -> Clauses:
    """These clauses, and any more that a question rests on."""
    more = dialect_of(probe.game).grounds(probe, probe.input, None) if probe.is_question else ()
    return distinct((*clauses, *more))


def suspects_of_key(probe: Probe, ruling: Ruling, key: str) -> Clauses:
    """For a question. A key that the program gives has agreed by now, so the clauses behind it are cleared."""
    keys = [each for each in _keys_behind(probe.game, key) if each == key or each not in ruling.value]
    return suspects_of_input(probe, _clauses_about(probe.game, keys, ruling.clauses) or ruling.clauses)


def suspects_of_play(probe: Probe, play: str) -> Clauses:
    """For one play of a `legal` question. If it is refused, the clause that refuses it comes first."""
    return distinct(dialect_of(probe.game).grounds(probe, probe.input, play))


def suspects_of_step(
    probe: Probe, outcome: Outcome, index: int, key: str, agreed: Mapping[str, int], move: Move | None
) -> Clauses:
    """The grounds of the move, and the clauses behind the key that applied since the step at which it last `agreed`."""
    game, rulings = probe.game, outcome.rulings
    taken = [at for at in range(index) if rulings[at].value is True]
    dealt = max((at for at in taken if isinstance(probe.steps[at], Deal)), default=0)
    suspects = [*_grounds_of_move(probe, rulings[index].state, move)] if move else []
    for each in _keys_behind(game, key):
        if each not in (MOVE, DEAL, ACTIONS):
            since = dealt if each in _KNOWN_ONLY_AT_THE_END and agreed.get(each) != index else agreed.get(each, dealt)
            applied = distinct(clause for at in taken if at >= since for clause in rulings[at].clauses)
            suspects += _clauses_about(game, [each], applied)
    suspects = dialect_of(game).sift(probe, rulings[index].state, key, suspects)
    return distinct(suspects) or (rulings[taken[-1]].clauses if taken and key != DEAL else ())


def _grounds_of_move(probe: Probe, state: Any, move: Move) -> Iterator[Clause]:
    dialect = dialect_of(probe.game)
    try:
        yield from _clauses_about(probe.game, [MOVE], take_step(probe.game, state, move).clauses)
    except IllegalError as refusal:
        yield refusal.clause
    except SktError:
        pass
    if move.seat in seats_of(probe.game, state) and (asked := dialect.legal_of(state, move.seat)):
        yield from dialect.grounds(probe, asked, move.words)


@lru_cache(maxsize=OUTCOMES_KEPT)
def clauses_tested(probe: Probe) -> frozenset[Clause]:
    """The clauses that bear on anything that the probe compares."""
    outcome = outcome_of(probe)
    if outcome.refusal:
        return frozenset(outcome.clauses)
    keys = [behind for key in probe.keys for behind in _keys_behind(probe.game, key)] + [MOVE] * bool(probe.steps)
    refusing = (clause for ruling in outcome.rulings if ruling.value is False for clause in ruling.clauses)
    return frozenset((*refusing, *_clauses_about(probe.game, keys, outcome.clauses)))


def in_causal_order(game: AnyGame, keys: Iterable[str]) -> list[str]:
    known = dialect_of(game).topics
    return [key for key in known if key in keys] + [key for key in keys if key not in known]


def _keys_behind(game: AnyGame, key: str) -> tuple[str, ...]:
    topic = dialect_of(game).topics.get(key)
    return (key, *topic.after) if topic else (key,)


def _clauses_about(game: AnyGame, keys: Iterable[str], clauses: Iterable[Clause]) -> Clauses:
    return tuple(filter(_on_topic(game, tuple(keys)).__contains__, clauses))


@cache
def _on_topic(game: AnyGame, keys: tuple[str, ...]) -> frozenset[Clause]:
    patterns = [dialect_of(game).topics.get(key, Topic("")).clauses for key in keys]
    return frozenset(each for each in game.rulebook if any(re.search(pattern, each.id) for pattern in patterns))
