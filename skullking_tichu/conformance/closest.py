"""The rules under which a program fails least, found by judging each of its replies again in the same position."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.adapting import is_impossible, why_unsupported
from skullking_tichu.conformance.capabilities import Capabilities, differing, table_sizes, with_settings
from skullking_tichu.conformance.causes import best_first
from skullking_tichu.conformance.comparison import Mismatch, compare_reply
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import DEAL, INPUT
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.results import CaseRun, ClosestRules, FailureGroup
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import as_text

_SCREENED = 8
_HALF, _NEARLY_ALL = 0.5, 0.95
_OBJECTIONS_TOLERATED = 0.2
_UNASKED = Mismatch(Status.UNSUPPORTED, as_text(""))

Settings = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class _Fit:
    """`verdicts` say what is still wrong with each failure. `explained` has the option that made each agree."""

    settings: Settings
    verdicts: Mapping[CaseRun, Mismatch | None]
    explained: dict[CaseRun, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RulesSearch:
    capabilities: Capabilities
    tested: Any
    passed: Sequence[ProbeResult]
    groups: Sequence[FailureGroup]

    def closest(self) -> tuple[ClosestRules | None, list[FailureGroup]]:
        """The rules, and the groups with one for each option's failures."""
        best = _Fit({}, {each: each.finding for group in self.groups for each in group.case_runs})
        while better := self._improved(best):
            best = better
        if not best.explained:
            return None, list(self.groups)
        rules = with_settings(self.capabilities.game, self.tested, best.settings)
        unasked = frozenset(each for each, verdict in best.verdicts.items() if verdict is _UNASKED)
        return ClosestRules(rules, best.explained, unasked), list(self._regrouped(best))

    def _improved(self, best: _Fit) -> _Fit | None:
        """With the option or edition that explains most, of those that the program keeps to."""
        fits = [self._fit(best, name, more) for name, more in self._candidates(best) if self._is_promising(best, more)]
        ranked = sorted(fits, key=lambda fit: (-len(fit.explained), len(fit.settings)))
        return next((fit for fit in ranked if self._is_kept_to(fit, best)), None)

    def _candidates(self, best: _Fit) -> Iterator[tuple[str, Settings]]:
        """An option that takes any number is also tried as far off as the scores under its clause most often are."""
        game = self.capabilities.game
        rules = with_settings(game, self.tested, best.settings)
        options = [each for each in game.catalog.options if each not in self.capabilities.options]
        for option in (each for each in options if each.name not in best.settings):
            value = getattr(rules, option.field)
            words = [choice.word for choice in option.choices if choice.value != value]
            if option.read_other and isinstance(value, int):
                faults = (each for each in best.verdicts.values() if each and _bears_on(each.clauses, [option.name]))
                gaps = Counter(gap for fault in faults for gap in _numeric_errors(fault))
                words += [str(value + gap) for gap, _ in gaps.most_common(1)]
            yield from ((option.name, {option.name: word}) for word in dict.fromkeys(words))
        for preset in game.catalog.presets:
            own = {each.name: each.word_in(preset.rules) for each in differing(game, rules, preset.rules)}
            if len(own) > 1 and own.keys().isdisjoint(best.settings):
                yield f"--rules {preset.name}", own

    def _is_promising(self, best: _Fit, more: Settings) -> bool:
        """A first look: the settings go together, leave the program a table, and explain one of a few failures."""
        game, settings = self.capabilities.game, {**best.settings, **more}
        try:
            if not {*table_sizes(game, with_settings(game, self.tested, settings))} & {*self.capabilities.players}:
                return False
        except SktError:
            return False
        for group in self.groups:
            left = [each for each in group.case_runs if each not in best.explained]
            about = [each for each in left if _bears_on(each.trial.fault.clauses, more)]
            if any(self._verdict(each.trial, settings) is None for each in (*left[:2], *about[:_SCREENED])):
                return True
        return False

    def _fit(self, best: _Fit, name: str, more: Settings) -> _Fit:
        settings = {**best.settings, **more}
        verdicts = {each: self._verdict(each.trial, settings) for each in best.verdicts}
        agreeing = (each for each, verdict in verdicts.items() if verdict is None)
        explained = {each: best.explained.get(each) or _option_behind(each, name, more) for each in agreeing}
        return _Fit(settings, verdicts, explained)

    def _is_kept_to(self, fit: _Fit, best: _Fit) -> bool:
        """Whether the new settings account for much of a group, and few replies speak against them.

        A reply that would then show the fault of another group is no objection.
        """
        added, gained = fit.settings.keys() - best.settings.keys(), len(fit.explained) - len(best.explained)
        accounted = [group for group in self.groups if _accounts_for(fit, best, group)]
        if gained <= 0 or not accounted:
            return False
        touched = (each for each in self.passed if each.probe.is_question or _bears_on(each.clauses, added))
        verdicts = (self._verdict(trial, fit.settings) for trial in touched)
        against = list(islice((each for each in verdicts if each and each is not _UNASKED), gained))
        if len(against) == gained:
            return False
        for verdict in (fit.verdicts[each] for group in accounted for each in group.case_runs):
            if verdict and _bears_on(verdict.clauses, added) and not (verdict.missing or verdict.extra):
                against.append(verdict)
        others = {group.clause for group in self.groups if group not in accounted}
        return sum(others.isdisjoint(each.clauses) for each in against) <= _OBJECTIONS_TOLERATED * gained

    def _verdict(self, trial: ProbeResult, settings: Settings) -> Mismatch | None:
        """What is wrong with the same reply in the same position, under other settings."""
        probe, game = trial.probe, trial.probe.game
        try:
            rules = with_settings(game, probe.rules, settings)
            if rules == probe.rules or trial.reply is None:
                return trial.finding
            probe = replace(probe, rules=rules, habits=probe.habits | habits.implied_by(game, rules))
            if (found := compare_reply(probe, outcome_of(probe), trial.reply)) is None:
                return None
            if is_impossible(probe) and not is_impossible(trial.probe):
                return _where_unasked(trial, settings)
            its = replace(self.capabilities, declared_habits=probe.habits)
            if probe.habits != trial.probe.habits and why_unsupported(its, probe):
                return _where_unasked(trial, settings)
        except SktError:
            return _where_unasked(trial, settings)
        return found

    def _regrouped(self, fit: _Fit) -> Iterator[FailureGroup]:
        """A case that fails for an option and for a bug too goes to the bug's group."""
        by_option: defaultdict[str, list[tuple[FailureGroup, CaseRun]]] = defaultdict(list)
        left: list[list[CaseRun]] = [[] for _ in self.groups]
        options = [Counter(fit.explained.get(each) for each in group.case_runs) for group in self.groups]
        bugs = [at for at, counts in enumerate(options) if counts.keys() == {None}]
        for at, group in enumerate(self.groups):
            usual = next((option for option, _ in options[at].most_common() if option), None)
            for each in group.case_runs:
                verdict = fit.verdicts[each]
                if verdict is None or (usual and verdict is _UNASKED and each.status is Status.FAILED):
                    by_option[fit.explained.get(each) or usual or ""].append((group, each))
                else:
                    others = (bug for bug in bugs if usual and self.groups[bug].clause in verdict.clauses)
                    left[next(others, at)].append(each)
        for option, taken in by_option.items():
            clauses = [clause for clause, _ in Counter(group.clause for group, _ in taken).most_common()]
            main = next((each for each in clauses if each and option in each.options), clauses[0])
            main = (_declines(taken[0][1].trial.fault) and _refused_by(taken[0][1].trial, fit.settings)) or main
            related = distinct(each for each in clauses if each and each != main)
            yield FailureGroup(main, best_first(each for _, each in taken), option=option, related=related)
        yield from (
            replace(group, case_runs=tuple(kept)) for group, kept in zip(self.groups, left, strict=True) if kept
        )


def _option_behind(case_run: CaseRun, edition: str, settings: Settings) -> str:
    """Of an edition's options, the one that a failure is about. A card that it lacks is put down to the edition."""
    fault = case_run.trial.fault
    return next((name for name in settings if not _declines(fault) and _bears_on(fault.clauses, [name])), edition)


def _refused_by(trial: ProbeResult, settings: Settings) -> Clause | None:
    with suppress(SktError):
        rules = with_settings(trial.probe.game, trial.probe.rules, settings)
        if refusal := outcome_of(replace(trial.probe, rules=rules)).refusal:
            return refusal.clause
    return None


def _declines(fault: Mismatch) -> bool:
    return fault.status is Status.ERROR or (fault.key in (INPUT, DEAL) and fault.actual == "refused")


def _accounts_for(fit: _Fit, best: _Fit, group: FailureGroup) -> bool:
    """An option that explains only part of a group may fit a wider bug by chance, above all under another clause."""
    is_about_it = _bears_on(filter(None, (group.clause, *group.rivals)), fit.settings.keys() - best.settings.keys())
    left = [each for each in group.case_runs if each not in best.explained]
    changed = sum(fit.verdicts[each] != best.verdicts[each] for each in left)
    return any(each in fit.explained for each in left) and changed >= (_HALF if is_about_it else _NEARLY_ALL) * len(
        left
    )


def _where_unasked(trial: ProbeResult, settings: Settings) -> Mismatch | None:
    """The position cannot arise under the settings. A failure stays, unless it is about them or refuses it."""
    fault, probe = trial.finding, trial.probe
    if fault is None or _bears_on(fault.clauses, settings):
        return _UNASKED
    return _UNASKED if _declines(fault) and not probe.cards & dialect_of(probe.game).add_ons(probe.rules) else fault


def _numeric_errors(fault: Mismatch) -> tuple[int, ...]:
    """By how much the program's numbers are off."""
    ours, theirs = (each if isinstance(each, list | tuple) else [each] for each in (fault.expected, fault.actual))
    pairs = zip(ours, theirs, strict=False)
    return tuple(given - due for due, given in pairs if type(due) is type(given) is int and given != due)


def _bears_on(clauses: Iterable[Clause], options: Container[str]) -> bool:
    return any(option in options for clause in clauses for option in clause.options)
