"""A rule as data: what it says, where it comes from and how firm it is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from skullking_tichu.core.text import Text

OUR_READING = Text(
    "The guide and the publisher leave this open; it is the reading that this project takes.",
    "가이드와 출판사 모두 정하지 않은 부분으로, 이 프로젝트가 택한 해석입니다.",
)


class Basis(StrEnum):
    """Whose word a clause rests on."""

    GUIDE = "guide"
    PUBLISHER = "publisher"
    READING = "reading"


@dataclass(frozen=True, slots=True, eq=False)
class Clause:
    """One rule. Its id is permanent; `differs` tells where the guide, the publishers or the editions disagree."""

    id: str
    basis: Basis
    source: str
    statement: Text
    differs: Text | None = None
    options: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clause) and self.id == other.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Clause {self.id}>"


@dataclass(frozen=True, slots=True)
class Chapter:
    title: Text
    clauses: tuple[Clause, ...]


@dataclass(frozen=True)
class Rulebook:
    """A game's clauses in reading order. `sources` explains the short names that clauses cite."""

    chapters: tuple[Chapter, ...]
    sources: tuple[tuple[str, Text], ...] = ()

    def __iter__(self) -> Iterator[Clause]:
        return (clause for chapter in self.chapters for clause in chapter.clauses)

    @cached_property
    def by_id(self) -> dict[str, Clause]:
        return {clause.id: clause for clause in self}


def distinct(clauses: Iterable[Clause]) -> tuple[Clause, ...]:
    """Drop repeats and keep the order."""
    return tuple(dict.fromkeys(clauses))
