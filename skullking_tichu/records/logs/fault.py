"""What ends the checking of a round."""

from dataclasses import dataclass

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json


@dataclass(eq=False)
class LineError(Exception):
    """A line that the rules do not allow."""

    line: int
    message: Text
    clauses: tuple[Clause, ...] = ()
    expected: Json = None
    actual: Json = None


Remark = tuple[int, Text]
"""A harmless quirk and its line."""
