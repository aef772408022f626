"""Shorthand for writing clauses down."""

from collections.abc import Mapping

from skullking_tichu.core.clauses import Basis, Chapter, Clause
from skullking_tichu.core.text import Text

GUIDE, PUBLISHER, READING = Basis.GUIDE, Basis.PUBLISHER, Basis.READING


def clause(
    name: str,
    basis: Basis,
    source: str,
    english: str,
    korean: str,
    *,
    differs: Text | None = None,
    options: tuple[str, ...] = (),
) -> Clause:
    return Clause(f"tichu.{name}", basis, source, Text(english, korean), differs, options)


def chapter(english: str, korean: str, module: Mapping[str, object]) -> Chapter:
    """Gather all of a module's clauses, in the order written."""
    return Chapter(Text(english, korean), tuple(item for item in module.values() if isinstance(item, Clause)))
