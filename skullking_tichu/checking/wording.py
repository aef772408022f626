"""A failure in words: where, the position, expected against actual, and the clause."""

from collections.abc import Iterator

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.results import Failure
from skullking_tichu.core.text import Language, Text, as_text, printable
from skullking_tichu.core.values import Json
from skullking_tichu.scenarios.layout import one_line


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
