"""A round of a real game as a checked case."""

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import Place
from skullking_tichu.core.results import CaseResult, Failure, Status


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
