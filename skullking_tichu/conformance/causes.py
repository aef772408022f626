"""From many failures to their few causes.

A cause is described by a pattern: one or two clauses that are suspects in all its failures. A good pattern matches many
wrong rulings and few right ones, and the groups are those whose patterns give the shortest description of the run
(minimum description length). Shrinking tests a group: it strips a failure of suspects that only happened to be there.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.evidence import JUST_NOW, Observation, Symptom, right_rulings, traits, wrong_ruling
from skullking_tichu.conformance.protocol import MOVE, Probe
from skullking_tichu.conformance.results import CaseRun, FailureGroup
from skullking_tichu.conformance.session import ProbeResult, Session
from skullking_tichu.conformance.shrinking import shrink
from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status

# Costs are in nats, as are the log-likelihoods that they are added to.
_COST_OF_A_CLAUSE = 4.0
_COST_OF_A_SYMPTOM = 1.0
_COST_OF_A_GROUP = 2.0
_TOO_CLOSE_TO_CALL = 2.0
_MOST_RIVALS = 3
_LEAST_SHRUNK, _MOST_SHRUNK = 2, 4
_VARYING = re.compile(r"\b[A-Z]?\d+(\.\d+)?\b|\b[GSBR][JQKA]\b|0x\w+|\[.*\]|\{.*\}")
_WORD = re.compile(r"[\w-]+")

Pattern = tuple[str, ...]


def find_causes(
    session: Session, trials: Sequence[ProbeResult], failing: Sequence[CaseRun], spent: Callable[[], bool]
) -> list[FailureGroup]:
    """Group the failures, shrink a few of each group, and go on until every group has kept some shrunk members."""
    grouping = _Grouping(session.game, trials)
    while True:
        groups = [*grouping.groups([each for each in failing if each.status is Status.FAILED]), *_errors(failing)]
        untested = 0
        for case_run in (each for group in groups for each in _to_shrink(group) if not spent()):
            case_run.smallest = _shrunk(session, case_run.example, spent)
            untested += 1
        if not untested:
            return groups


def error_words(trial: ProbeResult) -> str:
    """An error's words without the numbers and cards that change from case to case, and without a traceback's body."""
    lines = trial.fault.message.en.splitlines()
    words = _WORD.findall(_VARYING.sub(" ", " ".join([lines[0], *lines[1:][-1:]])))
    return " ".join(word for word in words if word not in trial.probe.cards)


def best_first(case_runs: Iterable[CaseRun]) -> tuple[CaseRun, ...]:
    return tuple(sorted(case_runs, key=lambda each: (each.smallest is None, each.example.probe.size())))


def _errors(failing: Iterable[CaseRun]) -> list[FailureGroup]:
    alike = defaultdict(list)
    for case_run in (each for each in failing if each.status is not Status.FAILED):
        alike[case_run.status, error_words(case_run.example)].append(case_run)
    return [FailureGroup(None, best_first(members)) for members in alike.values()]


def _to_shrink(group: FailureGroup) -> Iterator[CaseRun]:
    """One at a time: the smallest member that is unlike all those already shrunk, or else just the smallest."""
    left = [each for each in group.case_runs if each.smallest is None and each.example.reply is not None]
    while left and len(done := [traits(each.smallest) for each in group.case_runs if each.smallest]) < _MOST_SHRUNK:
        unlike = next((each for each in left if not any(map(traits(each.example).issuperset, done))), None)
        if unlike is None and len(done) >= _LEAST_SHRUNK:
            return
        yield left.pop(left.index(unlike or left[0]))


def _shrunk(session: Session, trial: ProbeResult, spent: Callable[[], bool]) -> ProbeResult:
    seen = {id(trial.finding): trial}

    def test(probe: Probe) -> Mismatch | None:
        keys = tuple(key for key in probe.keys if key in session.capabilities.answers.get(probe.ask, ()))
        tried = session.put(replace(probe, keys=keys or session.capabilities.answers.get(probe.ask, ())))
        if tried.reply is None or tried.finding is None:
            return None
        seen[id(tried.finding)] = tried
        return tried.finding

    def keeps(found: Mismatch, before: Mismatch) -> bool:
        """A failure with other suspects may be one of another bug."""
        now, then = seen[id(found)], seen[id(before)]
        if found.status is not Status.FAILED:
            return error_words(now) == error_words(then)
        new = {*found.clauses} - {*before.clauses}
        is_alike = wrong_ruling(now).symptom == wrong_ruling(then).symptom and len(found.clauses) <= len(before.clauses)
        return not new or (is_alike and 2 * len(new) <= len(found.clauses))

    return seen[id(shrink(trial.probe, trial.fault, test, keeps, spent)[1])]


class _Grouping:
    def __init__(self, game: AnyGame, trials: Sequence[ProbeResult]) -> None:
        self.game, self.trials = game, trials
        self.right: dict[Symptom, list[tuple[frozenset[str], int]]] = {}
        self.matches: dict[tuple[Symptom, Pattern], int] = {}
        self.wrong: dict[CaseRun, Observation] = {}

    def groups(self, failed: Sequence[CaseRun]) -> list[FailureGroup]:
        self.wrong = {each: _lasting(each) for each in failed}
        if symptoms := {each.symptom for each in self.wrong.values()} - self.right.keys():
            self.right |= {symptom: [] for symptom in symptoms}
            for observation, count in right_rulings(self.trials, symptoms).items():
                self.right[observation.symptom].append((observation.suspects, count))
        # A fact that is wrong before any rule has applied is the fault of none.
        at_once = {each.symptom for each in self.wrong.values() if not each.suspects}
        blameless = [each for each in failed if self.wrong[each].symptom in at_once]
        by_clause = self._by_clause(
            self._merged(list(self._covered([each for each in failed if each not in blameless])))
        )
        groups = [self._group(clause, members) for clause, members in by_clause.items()]
        return groups + [FailureGroup(None, best_first(blameless))] * bool(blameless)

    def _covered(self, left: list[CaseRun]) -> Iterator[list[CaseRun]]:
        """Greedy set cover: next comes the pattern that costs least for each failure that it matches."""
        while left:
            matched: defaultdict[Pattern, Counter[Symptom]] = defaultdict(Counter)
            for observation, count in Counter(self.wrong[each] for each in left).items():
                for pattern in _patterns(observation.suspects):
                    matched[pattern][observation.symptom] += count
            best = min(matched, key=lambda each: (self._cost(each, matched[each]) / matched[each].total(), each))
            yield [each for each in left if self.wrong[each].suspects.issuperset(best)]
            left = [each for each in left if not self.wrong[each].suspects.issuperset(best)]

    def _merged(self, groups: list[list[CaseRun]]) -> list[list[CaseRun]]:
        """Two groups are one if a single pattern describes them more briefly."""
        costs = [self._best(members)[0] for members in groups]
        savings = {
            (one, other): costs[one] + costs[other] + _COST_OF_A_GROUP - self._best(groups[one] + groups[other])[0]
            for one, other in combinations(range(len(groups)), 2)
        }
        if max(savings.values(), default=0) <= 0:
            return groups
        one, other = max(savings, key=savings.__getitem__)
        return self._merged(
            [groups[one] + groups[other], *(g for at, g in enumerate(groups) if at not in (one, other))]
        )

    def _by_clause(self, groups: list[list[CaseRun]]) -> dict[Clause, list[CaseRun]]:
        """A group that two clauses describe joins one that is blamed on either already. Clear cases go first."""
        described = [(distinct((*self._blamed(each), *self._clauses(self._best(each)[1]))), each) for each in groups]
        by_clause: dict[Clause, list[CaseRun]] = {}
        for clauses, members in sorted(described, key=lambda each: (len(each[0]) > 1, -len(each[1]))):
            by_clause.setdefault(next((each for each in clauses if each in by_clause), clauses[0]), []).extend(members)
        return by_clause

    def _shared(self, members: Sequence[CaseRun]) -> frozenset[str]:
        return frozenset.intersection(*(self.wrong[each].suspects for each in members))

    def _best(self, members: Sequence[CaseRun]) -> tuple[float, Pattern]:
        failures = Counter(self.wrong[each].symptom for each in members)
        costs = ((self._cost(pattern, failures), pattern) for pattern in _patterns(self._shared(members)))
        return min(costs, default=(math.inf, ()))

    def _cost(self, pattern: Pattern, failures: Counter[Symptom]) -> float:
        """Of stating the pattern, and then which of the rulings that it matches were wrong."""
        cost = _COST_OF_A_CLAUSE * len(pattern)
        for symptom, wrong in failures.items():
            if (right := self.matches.get((symptom, pattern))) is None:
                right = sum(count for suspects, count in self.right[symptom] if suspects.issuperset(pattern))
                self.matches[symptom, pattern] = right
            cost += _COST_OF_A_SYMPTOM + sum(n * math.log((wrong + right) / n) for n in (wrong, right) if n)
        return cost

    def _blamed(self, members: Sequence[CaseRun]) -> Clauses:
        """The clause that describes them best by itself, and any that are too close to call."""
        shared, failures = self._shared(members), Counter(self.wrong[each].symptom for each in members)
        if (broken := self._broken(members)) and broken.id in shared:
            return (broken,)
        costs = {suspect: self._cost((suspect,), failures) for suspect in shared}
        order = [clause.id for clause in self.game.rulebook]  # of equals the later, since exceptions follow rules
        ranked = sorted(shared, key=lambda each: (round(costs[each], 6), -order.index(each.rstrip(JUST_NOW))))
        least, (together, pattern) = costs[ranked[0]], self._best(members)
        margin = _TOO_CLOSE_TO_CALL + math.log(len(shared))  # the more suspects, the likelier that one fits by chance
        # Where it takes two clauses to describe them well, the fault may lie with either.
        margins = {each: margin + (least - together) * (each in pattern) for each in ranked}
        return self._clauses(each for each in ranked if costs[each] <= least + margins[each])

    def _broken(self, members: Sequence[CaseRun]) -> Clause | None:
        """A program that only ever allows too much breaks the clause by which we refuse most of that."""
        symptoms = {self.wrong[each].symptom for each in members}
        if all(due is False and (key == MOVE or ask == "legal") for ask, key, due in symptoms):
            ((clause, count),) = Counter(each.example.fault.clause for each in members).most_common(1)
            if 2 * count > len(members) and clause not in dialect_of(self.game).general_refusals:
                return clause
        return None

    def _group(self, clause: Clause, members: list[CaseRun]) -> FailureGroup:
        rivals = [each for each in self._blamed(members) if each != clause][:_MOST_RIVALS]
        conditions = [each for each in self._clauses(self._best(members)[1]) if each not in (clause, *rivals)]
        return FailureGroup(clause, best_first(members), tuple(rivals), tuple(conditions))

    def _clauses(self, suspects: Iterable[str]) -> Clauses:
        return distinct(self.game.rulebook.by_id[each.rstrip(JUST_NOW)] for each in suspects)


def _lasting(case_run: CaseRun) -> Observation:
    """With the suspects that outlast shrinking, and without those that shrinking brought in."""
    first, last = wrong_ruling(case_run.trial), wrong_ruling(case_run.example)
    return last._replace(suspects=(first.symptom == last.symptom and first.suspects & last.suspects) or last.suspects)


def _patterns(suspects: Collection[str]) -> list[Pattern]:
    return [*combinations(sorted(suspects), 1), *combinations(sorted(suspects), 2)]
