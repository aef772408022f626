"""The suite as plain JSON: each request with the reply that it should get."""

import json
from collections.abc import Iterable, Iterator

from skullking_tichu.conformance.lines import PROTOCOL, Message
from skullking_tichu.conformance.reference import outcome_of, reply_for
from skullking_tichu.conformance.suite import Exam
from skullking_tichu.core.version import __version__

FORMAT = 1


def exported_cases(exams: Iterable[Exam]) -> Iterator[Message]:
    """A case that takes several requests becomes `ID`, `ID#2` and so on."""
    for exam in exams:
        for number, probe in enumerate(exam.probes, 1):
            outcome = outcome_of(probe)
            yield {
                "id": exam.id if number == 1 else f"{exam.id}#{number}",
                "title": exam.title,
                "source": exam.source,
                "clauses": [clause.id for clause in outcome.clauses],
                "request": probe.request(),
                "reply": reply_for(probe, outcome),
            }


def export_text(cases: Iterable[Message]) -> str:
    """One JSON object with a case a line, so that a new release shows as a readable diff."""
    head = json.dumps({"format": FORMAT, "protocol": PROTOCOL, "release": __version__})
    return f'{head[:-1]}, "cases": [\n' + ",\n".join(map(json.dumps, cases)) + "\n]}\n"
