"""The requests of the Rules screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from skullking_tichu.answers import find, source_text
from skullking_tichu.core.clauses import Basis, Clause
from skullking_tichu.core.text import Language, Text
from skullking_tichu.games import all_games, game_named


@dataclass(frozen=True, slots=True)
class ShownClause:
    id: str
    statement: str
    source_text: str
    basis: Basis
    differs: str | None


@dataclass(frozen=True, slots=True)
class Result:
    """One clause, or an overview with the clauses that it sums up."""

    game_title: str
    summary: str | None
    clauses: Sequence[ShownClause]


@dataclass(frozen=True, slots=True)
class Found:
    """With a `note` there are no `answers`, and `others` are only the nearest rules."""

    answers: Sequence[Result]
    others: Sequence[Result]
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


def rules(game: str, words: str, language: Language) -> Found:
    """Search both games. Where each has an answer, that of `game` comes first."""
    found = find(None, words)

    def result(clauses: Sequence[Clause], summary: Text | None = None) -> Result:
        owner = next(each for each in all_games() if clauses[0].id in each.rulebook.by_id)
        return Result(
            owner.title.say(language), summary.say(language) if summary else None, shown_clauses(clauses, language)
        )

    answers = [result([clause]) for clause in found.clauses[: found.answers]]
    for overview in found.overviews:
        by_id = game_named(overview.game).rulebook.by_id
        answers.append(result([by_id[name] for name in overview.clauses], overview.summary))
    answers.sort(key=lambda each: each.game_title != game_named(game).title.say(language))
    return Found(
        answers, [result([clause]) for clause in found.others], found.note.say(language) if found.note else None
    )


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
