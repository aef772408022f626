"""The rules of Skull King and Tichu, executable. Start with the packages `skullking` and `tichu`."""

from skullking_tichu.core.clauses import Basis, Clause
from skullking_tichu.core.errors import AmbiguousError, IllegalError, SktError, UnreadableError
from skullking_tichu.core.game import Deal, Refusal, Step
from skullking_tichu.core.questions import Answer
from skullking_tichu.core.text import Text
from skullking_tichu.core.version import __version__

__all__ = [
    "AmbiguousError",
    "Answer",
    "Basis",
    "Clause",
    "Deal",
    "IllegalError",
    "Refusal",
    "SktError",
    "Step",
    "Text",
    "UnreadableError",
    "__version__",
]
