"""The rulings on which two rule sets differ, found by putting the same generated probes to both."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any

from skullking_tichu.conformance.capabilities import Capabilities, differing, table_sizes
from skullking_tichu.conformance.comparison import Mismatch, compare_reply
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.protocol import MOVE, PLAYTHROUGH, Probe
from skullking_tichu.conformance.reference import outcome_of, reply_for
from skullking_tichu.conformance.shrinking import shrink
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.options import Option

PROBES = 800
PROBES_FOR_ONE_OPTION = 1500
"""An option that shows no difference among the first probes gets a search of its own."""

_STARTS_SHRUNK = 2


@dataclass(frozen=True, slots=True)
class Side:
    """An example under one rule set. The finding's `expected` is this side's answer, and `actual` the other's."""

    probe: Probe
    finding: Mismatch
    clause: Clause | None


@dataclass(frozen=True, slots=True)
class Difference:
    option: Option
    sides: tuple[Side, Side]

    @property
    def names_its_option(self) -> bool:
        return any(side.clause and self.option.name in side.clause.options for side in self.sides)


@dataclass(frozen=True, slots=True)
class Comparison:
    """`idle` are the options that are set differently, but changed no ruling in any probe."""

    differences: tuple[Difference, ...]
    idle: tuple[Option, ...]


def compare_rules(game: AnyGame, first: Any, second: Any) -> Comparison:
    options = differing(game, first, second)
    found = list(_search(game, (first, second), options, PROBES)) if options else []
    differences, idle = [], []
    for option in options:
        examples = [each for each in found if each.option is option] or _on_its_own(game, (first, second), option)
        differences += _best_example(examples)
        idle += [] if examples else [option]
    return Comparison(tuple(differences), tuple(idle))


def _on_its_own(game: AnyGame, pair: tuple[Any, Any], option: Option) -> list[Difference]:
    """Other differences can hide this one, so change nothing else: in the first rule set, or else in the second."""
    near_pairs = []
    for rules in pair:
        with suppress(SktError):
            near_pairs.append(tuple(replace(rules, **{option.field: getattr(each, option.field)}) for each in pair))
    searches = (_search(game, near, [option], PROBES_FOR_ONE_OPTION) for near in dict.fromkeys(near_pairs))
    found = next(chain.from_iterable(searches), None)
    if found is None:
        return []
    with suppress(SktError):  # the example is best shown under the two rule sets as given
        return list(_differences(found.sides[0].probe, pair, [option])) or [found]
    return [found]


def _search(game: AnyGame, pair: Sequence[Any], options: Sequence[Option], probes: int) -> Iterator[Difference]:
    """Each rule set has cards, tables and endings of its own, so they take turns to suggest a probe."""
    capabilities = Capabilities.complete(game)
    capabilities = replace(
        capabilities, answers={ask: keys for ask, keys in capabilities.answers.items() if ask != PLAYTHROUGH}
    )
    streams = [generate(capabilities, seed, probes // 2, rules, brief=True) for seed, rules in enumerate(pair)]
    for probe in filter(None, chain.from_iterable(zip_longest(*streams))):
        with suppress(SktError):
            yield from _differences(probe, pair, options)


def _differences(probe: Probe, pair: Sequence[Any], options: Sequence[Option]) -> Iterator[Difference]:
    """The first point at which the two rule sets part, once for each option that has a hand in it."""
    one, other = (_under(rules, probe) for rules in pair)
    outcomes = outcome_of(one), outcome_of(other)
    replies = reply_for(one, outcomes[0]), reply_for(other, outcomes[1])
    if replies[0] == replies[1]:
        return
    ours, theirs = compare_reply(one, outcomes[0], replies[1]), compare_reply(other, outcomes[1], replies[0])
    if not (ours and theirs):
        return
    end = 0 if ours.step is None else ours.step + 1
    one, other = (replace(each, steps=probe.steps[:end]) for each in (one, other))
    for option in options:
        if _is_cause(option, (one, other), (ours, theirs)):
            yield Difference(option, (_side(option, one, ours, theirs), _side(option, other, theirs, ours)))


def _under(rules: Any, probe: Probe) -> Probe:
    """The same probe under other rules, which may keep another number of totals."""
    moved = replace(probe, rules=rules)
    if probe.is_question or any(probe.input["totals"]):
        return moved
    with suppress(SktError):
        return moved.with_input(totals=probe.game.facts["totals"].of(probe.game.start(rules, probe.input["players"])))
    return moved


def _is_cause(option: Option, probes: tuple[Probe, Probe], findings: tuple[Mismatch, Mismatch]) -> bool:
    """A refusal is put down to the option that lifts it, since several may each be enough to bring it about."""
    if any(_is_irrelevant(option, *side) for side in zip(probes, findings, strict=True)):
        return False
    ways = [side for side in (0, 1) if findings[1 - side].expected != "refused"]
    return any(_decides(option, probes[side], probes[1 - side], findings[1 - side]) for side in ways)


def _is_irrelevant(option: Option, probe: Probe, finding: Mismatch) -> bool:
    """An option that means nothing at some table is refused there, which says nothing of what it does elsewhere."""
    players = probe.input.get("players")
    if players is None or finding.expected != "refused" or players in table_sizes(probe.game, probe.rules):
        return False
    return finding.clause is None or option.name not in finding.clause.options


def _decides(option: Option, probe: Probe, other: Probe, theirs: Mismatch) -> bool:
    """Whether this one option, set as the other side has it, is enough to give the other side's ruling."""
    try:
        changed = _under(replace(probe.rules, **{option.field: getattr(other.rules, option.field)}), probe)
        found = compare_reply(changed, outcome_of(changed), reply_for(probe, outcome_of(probe)))
    except SktError:
        return False
    return found is not None and (found.step, found.key, found.expected) == (theirs.step, theirs.key, theirs.expected)


def _side(option: Option, probe: Probe, finding: Mismatch, theirs: Mismatch) -> Side:
    """A clause that both sides cite tells least about how they differ."""
    clauses = sorted(finding.clauses or _dealing_clauses(probe), key=theirs.clauses.__contains__)
    clause = next((clause for clause in clauses if option.name in clause.options), finding.clause)
    return Side(probe, replace(finding, clauses=(clause,) if clause else ()), clause)


def _dealing_clauses(probe: Probe) -> tuple[Clause, ...]:
    """What is so before any step was settled when the table was laid."""
    game = probe.game
    state = game.start(probe.rules, probe.input["players"])
    return game.deal(state, game.cut(state, game.deck(state))).clauses


def _ruling(difference: Difference) -> tuple[object, ...]:
    """Examples are of one ruling if they turn on the same clauses of their option."""
    name = difference.option.name
    own = {side.clause for side in difference.sides if side.clause and name in side.clause.options}
    refusing = {side.clause for side in difference.sides if side.finding.expected == "refused"}
    return name, frozenset(refusing or own)


def _size(difference: Difference) -> tuple[int, int]:
    return difference.sides[0].probe.size()


def _shrunk(difference: Difference) -> Difference:
    pair = [side.probe.rules for side in difference.sides]

    def again(probe: Probe) -> Difference | None:
        found = next(_differences(probe, pair, [difference.option]), None) if probe.rules == pair[0] else None
        return found if found and _ruling(found) == _ruling(difference) else None

    def test(probe: Probe) -> Mismatch | None:
        return found.sides[0].finding if (found := again(probe)) else None

    start = difference.sides[0]
    return (
        again(
            shrink(
                start.probe, start.finding, test, lambda found, before: found.key == before.key or found.key == MOVE
            )[0]
        )
        or difference
    )


def _best_example(examples: Sequence[Difference]) -> list[Difference]:
    """The smallest example of each ruling. A mere knock-on effect is shown only if there is nothing better."""
    direct = [example for example in examples if example.names_its_option]
    by_ruling: dict[tuple[object, ...], list[Difference]] = {}
    for example in sorted(direct or examples, key=_size):
        by_ruling.setdefault(_ruling(example), []).append(example)
    smallest = [min(map(_shrunk, alike[:_STARTS_SHRUNK]), key=_size) for alike in by_ruling.values()]
    telling: list[Difference] = []
    shown: set[Clause | None] = set()
    for example in sorted(smallest, key=_size):
        if not (clauses := {side.clause for side in example.sides}) <= shown:
            telling.append(example)
            shown |= clauses
    return telling if direct else telling[:1]
