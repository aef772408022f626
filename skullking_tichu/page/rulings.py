"""The requests of the Ruling and Rules screens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from skullking_tichu.answers import changes_under, find, source_text
from skullking_tichu.core.clauses import Basis, Clause
from skullking_tichu.core.questions import answer
from skullking_tichu.core.text import Language, Text, join
from skullking_tichu.core.values import Json, read_choice
from skullking_tichu.games import game_named
from skullking_tichu.pads import reading
from skullking_tichu.pads.model import Layout


@dataclass(frozen=True, slots=True)
class ShownClause:
    id: str
    statement: str
    source_text: str
    basis: Basis
    differs: str | None


@dataclass(frozen=True, slots=True)
class OtherRuling:
    """What another value of one option would change."""

    option: str
    value: str
    meaning: str
    source_text: str
    change: str


@dataclass(frozen=True, slots=True)
class Ruling:
    explanation: Sequence[str]
    deciding: Sequence[str]
    cited: Sequence[ShownClause]
    elsewhere: Sequence[OtherRuling]
    valid: bool | None
    winner: int | None
    legal: Sequence[str] | None
    plays: Sequence[Sequence[str]] | None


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


def dispute(
    game: str,
    question: str,
    zones: Sequence[Sequence[str]],
    zone: int = 0,
    rules: Mapping[str, str] | None = None,
    declared: str | None = None,
    wish: str | None = None,
    out_of_turn: bool = False,
) -> Layout:
    request: dict[str, Json] = {"game": game, "question": question, "zones": zones, "zone": zone, "rules": rules}
    request |= {"declared": declared, "wish": wish, "out_of_turn": out_of_turn}
    return reading.pad_of(request).lay_out(reading.read_dispute(request))


def ruling(game: str, question: str, rules: Mapping[str, str], input: Json, language: Language) -> Ruling:
    played = game_named(game)
    asked = played.questions[read_choice(question, played.questions, Text("question", "질문"))]
    given = answer(asked, input, played.catalog.read(rules), played.catalog)
    values: Mapping[str, Any] = given.values
    return Ruling(
        explanation=[line.say(language) for line in given.explanation],
        deciding=[clause.id for clause in given.deciding],
        cited=_shown(given.clauses, language),
        elsewhere=[
            OtherRuling(
                other.option.name,
                other.choice.word,
                other.choice.meaning.say(language),
                source_text(other.choice.source).say(language),
                join(changes_under(given, other), " ").say(language),
            )
            for other in given.depends_on
        ],
        valid=values.get("valid"),
        winner=values.get("winner"),
        legal=values.get("legal"),
        plays=values.get("plays"),
    )


def rules(game: str | None, words: str, language: Language) -> Found:
    found = find(game, words)
    return Found(_shown(found.clauses, language), found.note.say(language) if found.note else None)


def rulebook(game: str, language: Language) -> Rulebook:
    book = game_named(game).rulebook
    return Rulebook(
        [Chapter(chapter.title.say(language), _shown(chapter.clauses, language)) for chapter in book.chapters],
        [Source(name, meaning.say(language)) for name, meaning in book.sources],
    )


def _shown(clauses: Sequence[Clause], language: Language) -> list[ShownClause]:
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
