"""The requests of the Rules screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from skullking_tichu.answers import find, source_text
from skullking_tichu.core.clauses import Basis, Clause
from skullking_tichu.core.text import Language
from skullking_tichu.games import game_named


@dataclass(frozen=True, slots=True)
class ShownClause:
    id: str
    statement: str
    source_text: str
    basis: Basis
    differs: str | None


@dataclass(frozen=True, slots=True)
class Found:
    clauses: Sequence[ShownClause]
    note: str | None


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str
    clauses: Sequence[ShownClause]


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Rulebook:
    chapters: Sequence[Chapter]
    sources: Sequence[Source]


def rules(game: str | None, words: str, language: Language) -> Found:
    found = find(game, words)
    return Found(shown_clauses(found.clauses, language), found.note.say(language) if found.note else None)


def rulebook(game: str, language: Language) -> Rulebook:
    book = game_named(game).rulebook
    return Rulebook(
        [Chapter(chapter.title.say(language), shown_clauses(chapter.clauses, language)) for chapter in book.chapters],
        [Source(source_text(name).say(language), meaning.say(language)) for name, meaning in book.sources],
    )


def shown_clauses(clauses: Sequence[Clause], language: Language) -> list[ShownClause]:
    return [
        ShownClause(
            clause.id,
            clause.statement.say(language),
            source_text(clause.source).say(language),
            clause.basis,
            clause.differs.say(language) if clause.differs else None,
        )
        for clause in clauses
    ]
