"""From many failures to their few causes.

A finding names suspects: the clauses that could have made its difference. The one to blame is a suspect in many
failures and took part in few right answers. Shrinking strips a failure of the suspects that only happened to be there.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations

from skullking_tichu.conformance.comparison import Mismatch, clauses_about, keys_behind
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import MOVE, Probe
from skullking_tichu.conformance.reference import OUTCOMES_KEPT, outcome_of
from skullking_tichu.conformance.session import ProbeResult, Session
from skullking_tichu.conformance.shrinking import shrink
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.results import Status

_SHRUNK_ALIKE = 4
_MOST_RIVALS = 2
_NEARLY = 0.6
_ALMOST_ALL = 0.85
_FEW = 2
_PLAUSIBLE = 0.3
_VARYING = re.compile(r"\b[A-Z]?\d+(\.\d+)?\b|\b[GSBR][JQKA]\b|0x\w+|\[.*\]|\{.*\}")
_WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True, slots=True)
class Cause:
    """Some failures, by their places in the list given, best example first. An error has no clause.

    `rivals` are other clauses that would explain them nearly as well.
    """

    clause: Clause | None
    members: tuple[int, ...]
    rivals: tuple[Clause, ...] = ()


@lru_cache(maxsize=OUTCOMES_KEPT)
def clauses_tested(probe: Probe) -> tuple[Clause, ...]:
    return tuple(_tested(probe))


def _tested(probe: Probe, until: int | None = None) -> Iterator[Clause]:
    """Each time that a clause bears on what the probe compares, up to a step."""
    outcome = outcome_of(probe)
    keys = [behind for key in probe.keys for behind in keys_behind(probe.game, key)]
    yield from outcome.clauses if outcome.refusal else ()
    for ruling in outcome.rulings[:until]:
        is_all = ruling.value is False
        yield from (
            ruling.clauses if is_all else clauses_about(probe.game, keys + [MOVE] * bool(probe.steps), ruling.clauses)
        )


class Evidence:
    """For each request, how often a clause took part in a right answer; and how often it was a suspect."""

    def __init__(self) -> None:
        self.right: defaultdict[str, Counter[Clause]] = defaultdict(Counter)
        self.suspected: defaultdict[Clause, Counter[str]] = defaultdict(Counter)

    def add(self, trial: ProbeResult) -> None:
        right, ask = self.right[trial.probe.ask], trial.probe.ask
        if trial.finding is None:
            right.update(clauses_tested(trial.probe))
        elif trial.status is Status.FAILED:
            suspects = trial.finding.clauses
            right.update(each for each in _tested(trial.probe, trial.finding.step or 0) if each not in suspects)
            for clause in suspects:
                self.suspected[clause][ask] += 1

    def guilt(self, clause: Clause, failures: Mapping[str, int]) -> float:
        """In each request: the failures that a clause would explain, times their share of its appearances."""
        return sum(count * count / (count + self.right[ask][clause]) for ask, count in failures.items())

    def prime_suspect(self, finding: Mismatch) -> Clause | None:
        return max(finding.clauses, key=lambda clause: self.guilt(clause, self.suspected[clause]), default=None)


def shrink_failures(
    session: Session, evidence: Evidence, trials: Sequence[ProbeResult], spent: Callable[[], bool]
) -> list[ProbeResult | None]:
    """The smallest few of each kind of failure are shrunk, and the others get None."""
    results: list[ProbeResult | None] = [None] * len(trials)
    done: Counter[object] = Counter()
    for at in sorted(range(len(trials)), key=lambda at: trials[at].probe.size()):
        trial, finding = trials[at], trials[at].fault
        kind = (finding.key, _kind_of(trial, evidence))
        if trial.reply is not None and done[kind] < _SHRUNK_ALIKE and not spent():
            done[kind] += 1
            results[at] = _shrink(session, evidence, trial, spent)
    return results


def _kind_of(trial: ProbeResult, evidence: Evidence) -> object:
    return trial.probe.ask, evidence.prime_suspect(trial.fault) if trial.status is Status.FAILED else _error_of(trial)


def _error_of(trial: ProbeResult) -> tuple[Status, str]:
    """An error's words without the numbers and cards that change from case to case, and without a traceback's body."""
    lines = trial.fault.message.en.splitlines()
    words = _WORD.findall(_VARYING.sub(" ", " ".join([lines[0], *lines[1:][-1:]])))
    return trial.status, " ".join(word for word in words if word not in trial.probe.cards)


def _shrink(session: Session, evidence: Evidence, trial: ProbeResult, spent: Callable[[], bool]) -> ProbeResult:
    seen = {id(trial.finding): trial}

    def test(probe: Probe) -> Mismatch | None:
        keys = tuple(key for key in probe.keys if key in session.capabilities.answers.get(probe.ask, ()))
        tried = session.put(replace(probe, keys=keys or session.capabilities.answers.get(probe.ask, ())))
        if tried.reply is None or tried.finding is None:
            return None
        seen[id(tried.finding)] = tried
        return tried.finding

    def keeps(found: Mismatch, before: Mismatch) -> bool:
        if found.status is not Status.FAILED:
            return _error_of(seen[id(found)]) == _error_of(seen[id(before)])
        return {*found.clauses} <= {*before.clauses} or evidence.prime_suspect(found) in before.clauses

    return seen[id(shrink(trial.probe, trial.fault, test, keeps, spent)[1])]


def group_by_cause(
    evidence: Evidence, trials: Sequence[ProbeResult], smaller: Sequence[ProbeResult | None]
) -> list[Cause]:
    def by_size(members: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(members, key=lambda at: (smaller[at] is None, (smaller[at] or trials[at]).probe.size())))

    errors = defaultdict(list)
    for at, trial in enumerate(trials):
        if trial.status is not Status.FAILED:
            errors[_error_of(trial)].append(at)
    suspects = _suspects(evidence, trials, smaller)
    left, found = suspects, []
    while left:
        blamed, *rivals = _likeliest_clause(evidence, trials, left) or [None]
        members = [at for at, clauses in left.items() if blamed is None or blamed in clauses]
        rivals = [rival for rival in rivals if all(rival in left[at] for at in members)]
        found.append(Cause(blamed, tuple(members), tuple(filter(None, rivals[:_MOST_RIVALS]))))
        left = {at: clauses for at, clauses in left.items() if blamed and blamed not in clauses}
    found = _pool_lone_failures(evidence, _merge_special_cases(found, trials, suspects), trials, suspects)
    found = [_narrow_causes(cause, trials, suspects) for cause in found]
    found += [Cause(None, tuple(members)) for members in errors.values()]
    return [replace(cause, members=by_size(cause.members)) for cause in found]


def _common_suspects(cause: Cause, suspects: Mapping[int, list[Clause]]) -> list[Clause]:
    """The suspects of almost all of a cause's failures."""
    counts = Counter(clause for at in cause.members for clause in suspects[at])
    return [clause for clause, count in counts.most_common() if count >= _ALMOST_ALL * len(cause.members)]


def _merge_special_cases(
    found: list[Cause], trials: Sequence[ProbeResult], suspects: Mapping[int, list[Clause]]
) -> list[Cause]:
    """A special case is no cause of its own if the general rule goes wrong in the same way elsewhere too."""

    def symptoms(cause: Cause) -> set[object]:
        faults = (trials[at].fault for at in cause.members)
        return {(each.key, each.key == MOVE and each.expected, bool(each.missing), bool(each.extra)) for each in faults}

    by_clause = {cause.clause: cause for cause in found}
    for clause in list(by_clause):
        special = by_clause[clause]
        others = (
            by_clause[each] for each in _common_suspects(special, suspects) if each in by_clause and each != clause
        )
        if general := next((each for each in others if symptoms(each) & symptoms(special)), None):
            by_clause[general.clause] = Cause(general.clause, general.members + by_clause.pop(clause).members)
    return list(by_clause.values())


def _pool_lone_failures(
    evidence: Evidence, found: list[Cause], trials: Sequence[ProbeResult], suspects: Mapping[int, list[Clause]]
) -> list[Cause]:
    """A lone failure falls to its rarest suspect, maybe by chance. A suspect that two of them share is likelier."""

    def guilt(clause: Clause | None, members: Sequence[int]) -> float:
        return evidence.guilt(clause, Counter(trials[at].probe.ask for at in members)) if clause else 0

    for pair in combinations([cause for cause in found if len(cause.members) <= _FEW], 2):
        members = pair[0].members + pair[1].members
        shared = (
            _common_suspects(Cause(None, members), suspects)
            if len({trials[at].fault.key for at in members}) == 1
            else []
        )
        clause = max(shared, key=partial(guilt, members=members), default=None)
        if guilt(clause, members) > _PLAUSIBLE * min(guilt(cause.clause, cause.members) for cause in pair):
            same = [cause for cause in found if cause in pair or cause.clause == clause]
            pooled = Cause(clause, tuple(at for cause in same for at in cause.members))
            return _pool_lone_failures(
                evidence, [*(cause for cause in found if cause not in same), pooled], trials, suspects
            )
    return found


def _narrow_causes(cause: Cause, trials: Sequence[ProbeResult], suspects: Mapping[int, list[Clause]]) -> Cause:
    """A clause that only says that nothing else is allowed gives way to the one whose limits were stretched."""
    if cause.clause is None:
        return cause
    particular = dialect_of(trials[0].probe.game).stretched.get(cause.clause, ())
    stretched = next((clause for clause in _common_suspects(cause, suspects) if clause in particular), None)
    return Cause(stretched, cause.members, (cause.clause,)) if stretched else cause


def _suspects(
    evidence: Evidence, trials: Sequence[ProbeResult], smaller: Sequence[ProbeResult | None]
) -> dict[int, list[Clause]]:
    """Those that outlast shrinking: a failure's own, or else that of others of its kind."""
    failed = {at: _kind_of(trial, evidence) for at, trial in enumerate(trials) if trial.status is Status.FAILED}
    cores = {at: small.fault.clauses for at in failed if (small := smaller[at])}
    lasting: defaultdict[object, dict[Clause, None]] = defaultdict(dict)
    for at, core in cores.items():
        lasting[failed[at]].update(dict.fromkeys(core))

    # A fact that is wrong before any rule has applied is the fault of none.
    wrong_at_once = {small.fault.key for small in smaller if small and not small.fault.clauses}

    def narrowed(at: int) -> list[Clause]:
        own, core = trials[at].fault.clauses, list(cores.get(at, lasting[failed[at]]))
        became_a_question = at in cores and (smaller[at] or trials[at]).probe.is_question > trials[at].probe.is_question
        if became_a_question or (not core and trials[at].fault.key in wrong_at_once):
            return core
        return [clause for clause in own if clause in core] or core or list(own)

    return {at: narrowed(at) for at in failed}


def _likeliest_clause(
    evidence: Evidence, trials: Sequence[ProbeResult], suspects: Mapping[int, list[Clause]]
) -> list[Clause | None]:
    """The clauses that are nearly as guilty as any.

    First comes the one that explains most, and of equals the later in the rulebook, where exceptions follow rules.
    """
    failures: defaultdict[Clause, Counter[str]] = defaultdict(Counter)
    for at, clauses in suspects.items():
        for clause in clauses:
            failures[clause][trials[at].probe.ask] += 1
    guilt = {clause: evidence.guilt(clause, by_ask) for clause, by_ask in failures.items()}
    rulebook = trials[0].probe.game.rulebook
    likely = [clause for clause in rulebook if clause in guilt and guilt[clause] >= _NEARLY * max(guilt.values())]
    return [*sorted(likely, key=lambda clause: failures[clause].total())[::-1]]
