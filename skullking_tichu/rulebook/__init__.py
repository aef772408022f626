"""Look up clauses by id, by source, or by a question in a player's own words, in either language."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.rulebook.ranking import rank, unsettled_note
from skullking_tichu.rulebook.tokenizer import read_question

_LONGEST_QUESTION = 500
_MOST_RANKED = 20
_MOST_BESIDE_SILENCE = 2
_ID = re.compile(r"[a-z]+\.[a-z0-9.*-]+")


@dataclass(frozen=True, slots=True)
class Found:
    """Clauses, best first if `ranked`. A `note` says that the rules are silent on what was asked."""

    clauses: tuple[Clause, ...]
    ranked: bool = False
    note: Text | None = None


def search(games: Iterable[AnyGame], query: str) -> Found:
    """The clauses that an id, a prefix, a numbered source or an option names; or else those that answer a question."""
    if len(query) > _LONGEST_QUESTION:
        most = _LONGEST_QUESTION
        raise UnreadableError(Text(f"Ask in at most {most} characters.", f"질문은 {most}자 이내로 써 주세요."))
    games, wanted = tuple(games), fold(query)
    clauses = [clause for game in games for clause in game.rulebook]
    if named := _named(clauses, wanted):
        return Found(tuple(named))
    if _ID.fullmatch(wanted):
        unknown = Text(f"No clause has the id {quoted(query)}.", f"그런 id의 조항이 없습니다: {quoted(query)}.")
        raise UnreadableError(unknown + suggestion(wanted, [clause.id for clause in clauses]))
    found = _answering(games, wanted)
    if not found.clauses and not found.note:
        raise UnreadableError(
            Text(
                f"The rules say nothing about {quoted(query)}. Try naming a card or a move.",
                f"규칙에 {quoted(query)}에 관한 내용은 없습니다. 카드나 행동의 이름을 넣어 물어보세요.",
            )
        )
    return found


def _named(clauses: list[Clause], wanted: str) -> list[Clause]:
    if not wanted:
        return clauses
    return (
        [clause for clause in clauses if clause.id == wanted]
        or [clause for clause in clauses if "." in wanted and is_under(clause.id, wanted)]
        or [clause for clause in clauses if re.search(r"\D \d", wanted) and cites_source(clause.source, wanted)]
        or [clause for clause in clauses if "-" in wanted and wanted in clause.options]
    )


def _answering(games: tuple[AnyGame, ...], question: str) -> Found:
    words = read_question(question)
    note = unsettled_note(words)
    clauses = rank(games, words, surely=note is not None)
    return Found(tuple(clauses[: _MOST_BESIDE_SILENCE if note else _MOST_RANKED]), ranked=True, note=note)


def is_under(clause_id: str, prefix: str) -> bool:
    """`tichu.wish` covers `tichu.wish.must-fulfil`."""
    return f"{clause_id}.".startswith(f"{fold(prefix).rstrip('.*')}.")


def cites_source(source: str, wanted: str) -> bool:
    """Match whole words and numbers, so that "FAQ 1" does not find "FAQ 14", but "FAQ 11" finds "FAQ 5, 11"."""
    cited = re.sub(r"(faq) (\d+(?:(?:,| and) \d{1,2}\b)+)", _each_entry, fold(source))
    return re.search(rf"(?<!\w){re.escape(fold(wanted))}(?!\w)", cited) is not None


def _each_entry(listing: re.Match[str]) -> str:
    return ", guide ".join(f"{listing[1]} {number}" for number in re.findall(r"\d+", listing[2]))
