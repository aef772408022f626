"""The standard game's clauses, one module a chapter, in reading order."""

from collections.abc import Mapping

from skullking_tichu.core.clauses import Basis, Chapter, Clause
from skullking_tichu.core.text import Text

GUIDE, PUBLISHER, READING = Basis.GUIDE, Basis.PUBLISHER, Basis.READING


def clause(
    name: str, basis: Basis, source: str, english: str, korean: str, *, differs: Text | None = None, options: str = ""
) -> Clause:
    return Clause(name, basis, source, Text(english, korean), differs, tuple(options.split()))


def chapter(title: Text, module: Mapping[str, object]) -> Chapter:
    """Gather the clauses that a module defines, so that none can be left out of the rulebook."""
    return Chapter(title, tuple(value for value in module.values() if isinstance(value, Clause)))
