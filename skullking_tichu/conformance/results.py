"""What a run found."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.session import ProbeResult
from skullking_tichu.conformance.suite import SuiteCase
from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.results import Status

FAILING = (Status.FAILED, Status.ERROR, Status.TIMEOUT)

_MOST_UNSHRUNK_EXAMPLES = 10


@dataclass(slots=True, eq=False)
class CaseRun:
    """How the program did on a case. `worst` is the probe that decides its status, and `smallest` that one shrunk."""

    suite_case: SuiteCase
    trials: tuple[ProbeResult, ...]
    finding: Mismatch | None
    worst: ProbeResult | None = None
    smallest: ProbeResult | None = None
    is_known: bool = False
    passed_before: bool = False
    """Whether it passed when the known failures were written."""

    @property
    def status(self) -> Status:
        return self.finding.status if self.finding else Status.PASSED

    @property
    def clauses(self) -> Clauses:
        return distinct(clause for trial in self.trials for clause in trial.clauses)

    @property
    def trial(self) -> ProbeResult:
        """The failure as it was found."""
        assert self.worst is not None
        return self.worst

    @property
    def example(self) -> ProbeResult:
        """The failure at its smallest."""
        return self.smallest or self.trial


@dataclass(frozen=True, slots=True)
class FailureGroup:
    """The failing cases of one cause, best example first. An error has no clause.

    `rivals` fit the evidence about as well as `clause`. `conditions` also apply in every case, and narrow it down.
    Under `option` the cases would pass, and `related` are the other clauses that it changes for them.
    """

    clause: Clause | None
    case_runs: tuple[CaseRun, ...]
    rivals: Clauses = ()
    conditions: Clauses = ()
    option: str | None = None
    related: Clauses = ()

    @property
    def status(self) -> Status:
        return self.case_runs[0].status

    @property
    def examples(self) -> list[ProbeResult]:
        """Its distinct shrunk positions, best first; or its first few as they are, if none was shrunk."""
        own = [each for each in self.case_runs if self.clause in each.example.fault.clauses] or self.case_runs
        chosen = [each for each in own if each.smallest] or own[:_MOST_UNSHRUNK_EXAMPLES]
        return list({each.example.probe.fingerprint(): each.example for each in chosen}.values())


@dataclass(frozen=True, slots=True)
class ClosestRules:
    """`explained` failures agree under these rules, each under the option given. `unasked` ones cannot arise."""

    rules: Any
    explained: dict[CaseRun, str]
    unasked: frozenset[CaseRun]


@dataclass(slots=True)
class Results:
    """`faults` are about the program as a whole, and no known-failures file excuses them.

    `reached` counts the cases that tested each clause that the program can answer for. `tested` are its main rules.
    `fixed` are the lists of cases that no seed changes. `rechecked` has a trial for each known cause's example.
    """

    capabilities: Capabilities | None = None
    tested: Any = None
    case_runs: list[CaseRun] = field(default_factory=list)
    fixed: list[list[SuiteCase]] = field(default_factory=list)
    faults: dict[str, Mismatch] = field(default_factory=dict)
    rechecked: list[ProbeResult] = field(default_factory=list)
    groups: list[FailureGroup] = field(default_factory=list)
    closest: ClosestRules | None = None
    reached: Counter[Clause] = field(default_factory=Counter)

    @property
    def failing(self) -> list[CaseRun]:
        return [each for each in self.case_runs if each.status in FAILING and not each.is_known]
