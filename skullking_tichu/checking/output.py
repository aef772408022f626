"""Results for others to read: a failure in words, and JUnit XML."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.results import Failure, Status
from skullking_tichu.core.text import Language, Text, as_text, printable
from skullking_tichu.core.values import Json
from skullking_tichu.scenarios.document import one_line

_ELEMENTS = {
    Status.FAILED: "failure",
    Status.ERROR: "error",
    Status.TIMEOUT: "error",
    Status.UNSUPPORTED: "skipped",
    Status.KNOWN_FAILURE: "skipped",
}
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF), "?")


def failure_text(failure: Failure, language: Language) -> str:
    return printable("\n".join(line.say(language) for line in _failure_lines(failure)))


def _failure_lines(failure: Failure) -> Iterator[Text]:
    yield as_text(f"{failure.place}: " if failure.place else "") + failure.message
    for index, line in enumerate(failure.position):
        yield (as_text(" " * 12) if index else Text("  position: ", "  상황:     ")) + line
    if failure.expected is not None or failure.actual is not None:
        yield Text("  expected: ", "  예상:     ") + as_text(_shown(failure.expected))
        yield Text("  actual:   ", "  실제:     ") + as_text(_shown(failure.actual))
    yield from map(_clause_line, failure.clauses)


def _shown(value: Json) -> str:
    """Without quotes: a file's numbers arrive as text, and should look like ours."""
    return value if isinstance(value, str) else one_line(value).replace('""', "''").replace('"', "")


def _clause_line(clause: Clause) -> Text:
    cited = as_text(f"[{clause.id}] ") + clause.statement + as_text(f" ({clause.source})")
    return Text("  clause:   ", "  조항:     ") + cited


class JUnitFile:
    """Cases are spooled to disk, so memory does not grow with their number."""

    def __init__(self, path: Path, suite: str) -> None:
        self.path = path
        self.suite = suite
        self.counts: Counter[str] = Counter()
        write_atomically(path, b"")  # a bad path is found before the work, and no stale result survives a crash
        self.spool = tempfile.TemporaryFile()  # noqa: SIM115 - closed by `finish`

    def add(self, name: str, group: str, place: Place | None, status: Status, summary: str, details: str) -> None:
        case = ElementTree.Element("testcase", name=_clean(name), classname=_clean(place.file if place else group))
        if place:
            case.set("file", _clean(place.file))
        if place and place.line:
            case.set("line", str(place.line))
        self.counts["testcase"] += 1
        if element := _ELEMENTS.get(status):
            self.counts[element] += 1
            ElementTree.SubElement(case, element, type=status.value, message=_clean(summary)).text = _clean(details)
        self.spool.write(ElementTree.tostring(case, encoding="unicode").encode() + b"\n")

    def finish(self) -> None:
        count = self.counts
        totals = (
            f'tests="{count["testcase"]}" failures="{count["failure"]}" errors="{count["error"]}" '
            f'skipped="{count["skipped"]}"'
        )
        head = (
            f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n<testsuite name="{self.suite}" {totals}>\n'
        )
        write_atomically(self.path, head)
        with self.spool, self.path.open("ab") as file:
            self.spool.seek(0)
            shutil.copyfileobj(self.spool, file)
            file.write(b"</testsuite>\n</testsuites>\n")


def _clean(text: str) -> str:
    return printable(text).translate(_NOT_XML)
