"""What checking found, in one shape for scenarios, logs, sheets and other programs."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json

if TYPE_CHECKING:
    from skullking_tichu.core.scorecard import ScoreCard


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    # The rest only come from testing another program.
    UNSUPPORTED = "unsupported"
    ERROR = "error"
    TIMEOUT = "timeout"
    KNOWN_FAILURE = "known-failure"


@dataclass(frozen=True, slots=True)
class Failure:
    """One thing that is wrong: where, in which position, and by which clauses."""

    place: Place | None
    message: Text
    position: tuple[Text, ...] = ()
    expected: Json = None
    actual: Json = None
    clauses: tuple[Clause, ...] = ()


@dataclass(frozen=True, slots=True)
class CaseResult:
    """One checked case. `clauses` are those that fired in it."""

    id: str
    game: str
    status: Status
    place: Place | None = None
    title: str = ""
    source: str = ""
    clauses: tuple[Clause, ...] = ()
    failures: tuple[Failure, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A harmless quirk that a reader may want to know of."""

    place: Place
    message: Text

    def in_words(self) -> Text:
        """The place, then the message."""
        return as_text(f"{self.place}: ") + self.message


@dataclass(frozen=True, slots=True)
class FileResult:
    """All that one file gave. `errors` are the parts, or the whole, that could not be used.

    `games` are the score cards of a sheet, a log or a saved game.
    """

    file: str
    cases: tuple[CaseResult, ...] = ()
    notes: tuple[Note, ...] = ()
    errors: tuple[SktError, ...] = ()
    games: tuple["ScoreCard", ...] = ()


def round_case(
    game_name: str, game: int, round: int, place: Place, clauses: tuple[Clause, ...], failures: tuple[Failure, ...]
) -> CaseResult:
    """`game` counts the games of the file from 1."""
    return CaseResult(
        id=f"game-{game}-round-{round}",
        game=game_name,
        status=Status.FAILED if failures else Status.PASSED,
        place=place,
        clauses=clauses,
        failures=failures,
    )
