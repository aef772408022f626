"""The rules under which a program fails least, found by judging its replies again."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.adapting import is_impossible, why_unsupported
from skullking_tichu.conformance.capabilities import Capabilities, differing, table_sizes, with_settings
from skullking_tichu.conformance.causes import Cause, clauses_tested
from skullking_tichu.conformance.comparison import Mismatch, compare_reply
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import DEAL, INPUT, Probe
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Status

_SCREENED = 3
_TOLERANCE = 0.15
_MOSTLY = 0.7
_CLEARLY = 3

Settings = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class ClosestRules:
    """`explained` are places in the list of failures. `by_option` gives the causes that each option accounts for.

    `moved` are the failures of those causes that go on failing, each with the clause of the cause that then shows.
    `causes` keep their places, but some may be left empty.
    """

    rules: Any
    explained: frozenset[int]
    by_option: Mapping[str, tuple[int, ...]]
    moved: Mapping[int, Clause]
    causes: Sequence[Cause]


@dataclass(frozen=True, slots=True)
class _Fit:
    settings: Settings
    explained: frozenset[int] = frozenset()
    causes: frozenset[int] = frozenset()
    contradicted: int = 0
    objections: int = 0

    @property
    def gain(self) -> int:
        return len(self.explained) - self.contradicted

    def is_clearly_better(self, other: "_Fit") -> bool:
        """A program may keep to an option only mostly. That counts if it accounts for a whole cause of some size."""
        more = len(self.explained) - len(other.explained)
        tolerated = max(_TOLERANCE * more, _MOSTLY * (more - _CLEARLY) * bool(self.causes - other.causes))
        return self.gain > other.gain and self.objections - other.objections < tolerated


@dataclass(frozen=True)
class RulesSearch:
    """`causes` have their members in `failed`."""

    capabilities: Capabilities
    tested: Any
    passed: Sequence[ProbeResult]
    failed: Sequence[ProbeResult]
    causes: Sequence[Cause]

    def closest(self) -> ClosestRules | None:
        best, by_option = _Fit({}), {}
        while better := self._improved(best):
            (option,) = better.settings.keys() - best.settings.keys()
            by_option[option] = tuple(sorted(better.causes - best.causes))
            best = better
        best = max([best, *self._editions(best)], key=lambda fit: (fit.gain, -len(self._written(fit.settings))))
        if not best.explained:
            return None
        rules = with_settings(self.capabilities.game, self.tested, best.settings)
        # A card or a table that these rules lack is not asked about under them, so refusing it is no fault there.
        unasked = {at for at, trial in enumerate(self.failed) if _declines(trial) and _is_void(trial, best.settings)}
        return ClosestRules(
            rules, best.explained | unasked, by_option, dict(self._moved(best)), self._gathered(unasked, best)
        )

    def _gathered(self, unasked: set[int], fit: _Fit) -> list[Cause]:
        """Refusals of what the rules lack are one cause, under the clause that says so most often."""
        members = [at for cause in self.causes if cause.clause for at in cause.members if at in unasked]
        kept = [replace(each, members=tuple(at for at in each.members if at not in members)) for each in self.causes]
        lacking = Counter(_refused_by(self.failed[at], fit.settings) for at in members)
        return [*kept, *(Cause(clause, tuple(members)) for clause, _ in lacking.most_common(1))]

    def _moved(self, fit: _Fit) -> Iterator[tuple[int, Clause]]:
        other_faults = self._other_faults(fit)
        for at in (at for cause in fit.causes for at in self.causes[cause].members if at not in fit.explained):
            found = _rejudge(self.failed[at], fit.settings)
            if clause := next((each for each in found.clauses if each in other_faults), None) if found else None:
                yield at, clause

    def _other_faults(self, fit: _Fit) -> set[Clause | None]:
        return {cause.clause for at, cause in enumerate(self.causes) if at not in fit.causes}

    def _improved(self, best: _Fit) -> _Fit | None:
        """With the one more option that explains most, of those that few right answers contradict."""
        candidates = (
            self._explaining_more(settings, best)
            for name, word in self._alternatives(best.settings)
            if name not in best.settings and self._written(settings := {**best.settings, name: word})
        )
        weighed = (self._weighed(fit, best) for fit in sorted(filter(None, candidates), key=lambda fit: -fit.gain))
        return next((fit for fit in weighed if fit.is_clearly_better(best)), None)

    def _alternatives(self, settings: Settings) -> Iterator[tuple[str, str]]:
        """An option that takes any number is also tried as far off as the scores under its clause most often are."""
        game = self.capabilities.game
        rules = with_settings(game, self.tested, settings)
        for option in (each for each in game.catalog.options if each not in self.capabilities.options):
            value = getattr(rules, option.field)
            yield from ((option.name, choice.word) for choice in option.choices if choice.value != value)
            if option.read_other and isinstance(value, int):
                faults = (trial.fault for trial in self.failed if _bears_on(trial.fault.clauses, [option.name]))
                gaps = Counter(gap for fault in faults for gap in _numeric_errors(fault))
                yield from ((option.name, str(value + gap)) for gap, _ in gaps.most_common(1))

    def _editions(self, best: _Fit) -> Iterator[_Fit]:
        """An edition's name is worth more than its options, if two of them are called for and none is contradicted."""
        game = self.capabilities.game
        for preset in game.catalog.presets:
            own = {each.name: each.word_in(preset.rules) for each in differing(game, self.tested, preset.rules)}
            settings = {**own, **best.settings}
            if not (own and self._written(settings)):
                continue
            if len(own.items() & best.settings.items()) > 1:
                yield self._weighed(self._fit(settings), best)
            elif fit := self._explaining_more(settings, best):
                yield self._weighed(fit, best)

    def _written(self, settings: Settings) -> Settings:
        """Empty for settings that do not go together, or that leave the program no table."""
        game = self.capabilities.game
        try:
            rules = with_settings(game, self.tested, settings)
        except SktError:
            return {}
        return game.catalog.write(rules) if {*table_sizes(game, rules)} & {*self.capabilities.players} else {}

    def _explaining_more(self, settings: Settings, best: _Fit) -> _Fit | None:
        """None unless the settings explain another cause, or a distinct part of one. The cheap signs come first."""
        added, samples = settings.keys() - best.settings.keys(), []
        for cause in self.causes:
            left = [at for at in cause.members if at not in best.explained]
            about = [at for at in left if _bears_on(self.failed[at].fault.clauses, added)]
            samples += [*cause.members[:_SCREENED], *about[: _SCREENED * _CLEARLY]]
        if not any(self._is_right(self.failed[at], settings) for at in samples if at not in best.explained):
            return None
        fit = self._fit(settings)
        return fit if fit.causes - best.causes or self._is_distinct(fit, best) else None

    def _is_distinct(self, fit: _Fit, best: _Fit) -> bool:
        """A bug may share an option's clause. An option that is only a corner of a bug is told from that in two ways.

        It mends few of the failures that it bears on, or the same mistake goes on where it has no bearing.
        """
        gained = [self.failed[at].fault for at in fit.explained - best.explained if not _declines(self.failed[at])]
        symptoms, suspects = {*map(_symptom, gained)}, {clause for fault in gained for clause in fault.clauses}
        added, unmended, alike = fit.settings.keys() - best.settings.keys(), 0, 0
        for fault in (trial.fault for at, trial in enumerate(self.failed) if at not in fit.explained):
            if _bears_on(fault.clauses, added):
                unmended += 1
            elif _symptom(fault) in symptoms and suspects.intersection(fault.clauses[:1]):
                alike += 1
        return len(gained) > 1 and unmended <= _CLEARLY * len(gained) and _CLEARLY * alike <= len(gained)

    def _fit(self, settings: Settings) -> _Fit:
        """A case may fail for two reasons, so a cause's failures need not all pass. They must not stay as they were."""
        explained = frozenset(at for at, trial in enumerate(self.failed) if self._is_right(trial, settings))

        def is_accounted_for(cause: Sequence[int]) -> bool:
            unmoved = (at for at in cause if at not in explained and _is_unchanged(self.failed[at], settings))
            return bool(explained.intersection(cause)) and len([*unmoved]) <= _TOLERANCE * len(cause)

        causes = frozenset(at for at, cause in enumerate(self.causes) if is_accounted_for(cause.members))
        return _Fit(settings, explained, causes)

    def _weighed(self, fit: _Fit, best: _Fit) -> _Fit:
        """Count the right answers that would become wrong, until there are too many for it to beat the best.

        Some were right by luck, and would show one of the program's other faults. Those are no objection.
        """
        touched = (each for each in self.passed if each.probe.is_question or _bears_on(each.clauses, fit.settings))
        against = (trial for trial in touched if not self._is_right(trial, fit.settings))
        wrong = [_rejudge(trial, fit.settings) for trial in islice(against, max(len(fit.explained) - best.gain, 0) + 1)]
        other_faults = self._other_faults(fit)
        objections = sum(found is None or other_faults.isdisjoint(found.clauses) for found in wrong)
        return replace(fit, contradicted=len(wrong), objections=objections)

    def _is_right(self, trial: ProbeResult, settings: Settings) -> bool:
        """A case that would not be asked under the settings speaks for or against them only if it is about them."""
        game, passed = self.capabilities.game, trial.finding is None
        try:
            rules = with_settings(game, trial.probe.rules, settings)
            if rules == trial.probe.rules or trial.reply is None:
                return passed
            if _is_void(trial, settings):
                return _speaks_for(trial, settings)
            its_habits = trial.probe.habits | habits.implied_by(game, rules)
            probe = replace(trial.probe, rules=rules, habits=its_habits)
            if compare_reply(probe, outcome_of(probe), trial.reply) is None:
                return True
            is_unasked = its_habits != trial.probe.habits and why_unsupported(
                replace(self.capabilities, declared_habits=its_habits), probe
            )
        except SktError:
            return passed
        return bool(is_unasked) and (passed or trial.status is Status.FAILED)


def _under(trial: ProbeResult, settings: Settings) -> Probe:
    return replace(trial.probe, rules=with_settings(trial.probe.game, trial.probe.rules, settings))


def _is_void(trial: ProbeResult, settings: Settings) -> bool:
    """Whether the settings make a possible case impossible."""
    try:
        return is_impossible(_under(trial, settings)) and not is_impossible(trial.probe)
    except SktError:
        return True


def _refused_by(trial: ProbeResult, settings: Settings) -> Clause | None:
    with suppress(SktError):
        outcome = outcome_of(_under(trial, settings))
        clauses = outcome.clauses if outcome.refusal else outcome.rulings[trial.fault.step or 0].clauses
        return next(iter(clauses), None)
    return None


def _declines(trial: ProbeResult) -> bool:
    return trial.status is Status.ERROR or (trial.fault.key in (INPUT, DEAL) and trial.fault.actual == "refused")


def _speaks_for(trial: ProbeResult, settings: Settings) -> bool:
    """For a void case: a program that pays for a 14 knows the card, and one that declines it does not."""
    if trial.finding is None:
        return not _bears_on(clauses_tested(trial.probe), settings)
    return _declines(trial) and not trial.probe.cards & dialect_of(trial.probe.game).add_ons(trial.probe.rules)


def _symptom(fault: Mismatch) -> object:
    """What a failure has in common with others that come of the same mistake."""
    if fault.missing or fault.extra:
        return bool(fault.missing), bool(fault.extra)
    return fault.key, _numeric_errors(fault) or repr(fault.actual)


def _numeric_errors(fault: Mismatch) -> tuple[int, ...]:
    """By how much the program's numbers are off."""
    ours, theirs = (each if isinstance(each, list | tuple) else [each] for each in (fault.expected, fault.actual))
    pairs = zip(ours, theirs, strict=False)
    return tuple(given - due for due, given in pairs if type(due) is type(given) is int and given != due)


def _rejudge(trial: ProbeResult, settings: Settings) -> Mismatch | None:
    """What is wrong with the same reply under other settings, if the case can be judged there."""
    with suppress(SktError):
        probe = _under(trial, settings)
        return trial.finding if trial.reply is None else compare_reply(probe, outcome_of(probe), trial.reply)
    return None


def _is_unchanged(trial: ProbeResult, settings: Settings) -> bool:
    """Whether it fails as before, or sooner."""
    before, now = trial.fault, _rejudge(trial, settings)
    if now is None or (now.step or 0) > (before.step or 0):
        return False
    return now.step != before.step or now.expected == before.expected


def _bears_on(clauses: Iterable[Clause], options: Container[str]) -> bool:
    return any(option in options for clause in clauses for option in clause.options)
