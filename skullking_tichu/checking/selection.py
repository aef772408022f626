"""Pick cases by id, clause or source."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.games import all_games
from skullking_tichu.rulebook import cites_source, is_under


@dataclass(frozen=True, slots=True)
class Selection:
    """A case must fit one entry of each list that is not empty."""

    ids: tuple[str, ...] = ()
    clauses: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for wanted in self.clauses:
            known = [clause.id for game in all_games() for clause in game.rulebook]
            if not any(is_under(clause_id, wanted) for clause_id in known):
                unknown = Text(f"Unknown clause {quoted(wanted)}.", f"알 수 없는 조항: {quoted(wanted)}.")
                raise UnreadableError(unknown + suggestion(wanted, known))

    def __bool__(self) -> bool:
        return bool(self.ids or self.clauses or self.sources)

    def admits_label(self, case_id: str, source: str) -> bool:
        by_id = any(case_id == wanted or fnmatchcase(fold(case_id), fold(wanted)) for wanted in self.ids)
        by_source = any(cites_source(source, wanted) for wanted in self.sources)
        return (by_id or not self.ids) and (by_source or not self.sources)

    def admits_clauses(self, clauses: Iterable[Clause]) -> bool:
        return not self.clauses or any(is_under(clause.id, wanted) for clause in clauses for wanted in self.clauses)
