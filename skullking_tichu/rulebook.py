"""Look up clauses by id, source or words, in either language."""

import re
from collections.abc import Iterable

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import fold

# Other names that the guides use, and the one that the clauses use.
_SYNONYMS = {"mahjong": "mah jong", "skullking": "skull king", "참새": "새", "봉": "봉황", "fulfill": "fulfil"}


def search(games: Iterable[AnyGame], query: str) -> list[Clause]:
    """The clause with this id; or those under this id prefix; or from this numbered source; or with all these words."""
    clauses = [clause for game in games for clause in game.rulebook]
    wanted = fold(query)
    if not wanted:
        return clauses
    return (
        [clause for clause in clauses if clause.id == wanted]
        or [clause for clause in clauses if "." in wanted and is_under(clause.id, wanted)]
        or [clause for clause in clauses if re.search(r"\D \d", wanted) and cites_source(clause.source, wanted)]
        or _holding_all_words(clauses, wanted.split())
    )


def is_under(clause_id: str, prefix: str) -> bool:
    """`tichu.wish` covers `tichu.wish.must-fulfil`."""
    return f"{clause_id}.".startswith(f"{fold(prefix).rstrip('.*')}.")


def cites_source(source: str, wanted: str) -> bool:
    """Match whole words and numbers, so that "FAQ 1" does not find "FAQ 14", but "FAQ 11" finds "FAQ 5, 11"."""
    cited = re.sub(r"(faq) (\d+(?:(?:,| and) \d{1,2}\b)+)", _each_entry, fold(source))
    return re.search(rf"(?<!\w){re.escape(fold(wanted))}(?!\w)", cited) is not None


def _each_entry(listing: re.Match[str]) -> str:
    return ", guide ".join(f"{listing[1]} {number}" for number in re.findall(r"\d+", listing[2]))


def _holding_all_words(clauses: list[Clause], words: list[str]) -> list[Clause]:
    found = [clause for clause in clauses if all(_mentions(_searchable(clause), word) for word in words)]
    return sorted(found, key=lambda clause: -sum(word in clause.id for word in words))


def _mentions(text: str, word: str) -> bool:
    return word in text or _SYNONYMS.get(word, word.replace("-", " ")) in text


def _searchable(clause: Clause) -> str:
    texts = [clause.statement, *([clause.differs] if clause.differs else [])]
    return fold(" ".join([clause.id, clause.source, *clause.options, *(f"{text.en} {text.ko}" for text in texts)]))
