"""Look up clauses by id, by source, or by a question in a player's own words, in either language."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, zip_longest

from skullking_tichu.core.clauses import Clause, distinct
from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, fold, quoted, suggestion
from skullking_tichu.rulebook.doubts import NOT_SURE, OTHER_LANGUAGE, doubt_about, is_in_another_language
from skullking_tichu.rulebook.overviews import OVERVIEWS, Overview
from skullking_tichu.rulebook.ranking import best_of_each_game, is_sure, known_terms, rank, unsettled_note
from skullking_tichu.rulebook.tokenizer import read_question
from skullking_tichu.rulebook.topics import broad_topics, game_named_in, is_a_bare_name

_LONGEST_QUESTION = 500
_MOST_RANKED = 20
_MOST_BESIDE_SILENCE = 2
_MOST_BESIDE_OVERVIEW = 3
_ID = re.compile(r"[a-z]+\.[a-z0-9.*-]+")


@dataclass(frozen=True, slots=True)
class Found:
    """Clauses, best first if `ranked`.

    A `note` says why they may be no answer: the rules are silent, or the search is unsure. Without one, the answer is
    the `overviews`, or else the first `answers` clauses: one, or one from each game if the question fits both.
    """

    clauses: tuple[Clause, ...]
    ranked: bool = False
    note: Text | None = None
    overviews: tuple[Overview, ...] = ()
    answers: int = 0

    @property
    def others(self) -> tuple[Clause, ...]:
        """The clauses that are no part of the answer."""
        summed_up = {name for overview in self.overviews for name in overview.clauses}
        return tuple(clause for clause in self.clauses[self.answers :] if clause.id not in summed_up)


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
    if is_in_another_language(wanted):
        raise UnreadableError(OTHER_LANGUAGE)
    found = _answering(games, wanted)
    if not found.clauses and not found.note:
        raise UnreadableError(
            Text(
                f"No rule was found for {quoted(query)}. Try naming a card or a move, in English or Korean.",
                f"{quoted(query)}에 관한 규칙을 찾지 못했습니다. 카드나 행동의 이름을 넣어 한국어나 영어로 물어보세요.",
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


def _answering(all_games: tuple[AnyGame, ...], question: str) -> Found:
    named, rest = game_named_in(question)
    words = read_question(rest)
    games = tuple(game for game in all_games if game.name == named) or all_games
    known = known_terms(all_games)
    if silence := unsettled_note(words):
        nearest = [match.clause for match in rank(games, words, surely=True)]
        return Found(tuple(nearest[:_MOST_BESIDE_SILENCE]), ranked=True, note=silence)
    doubt = doubt_about(rest, lambda word: all(senses[0] in known for senses in read_question(word)))
    if not doubt and (overviews := _overviews(games, *broad_topics(rest, words))):
        return Found(_summed_up(games, overviews), ranked=True, overviews=overviews)
    matches = rank(games, words)
    if doubt or (matches and not is_sure(matches[0])):
        return Found(tuple(match.clause for match in matches[:_MOST_RANKED]), ranked=True, note=doubt or NOT_SURE)
    if is_a_bare_name(rest) and (overviews := _overviews(games, ["play"], {words[0][0]})):  # the game, or its namesake
        namesake = tuple(match.clause for match in matches[:_MOST_BESIDE_OVERVIEW])
        return Found(distinct((*namesake, *_summed_up(games, overviews))), ranked=True, overviews=overviews)
    best = best_of_each_game(matches)
    clauses = distinct(match.clause for match in (*best, *matches))
    return Found(clauses[:_MOST_RANKED], ranked=True, answers=len(best))


def _overviews(games: tuple[AnyGame, ...], topics: list[str], mentioned: set[str]) -> tuple[Overview, ...]:
    """The overviews of the first topic that the games meant have."""
    names = {game.name for game in games}
    meant = (names & mentioned) or names
    for topic in topics:
        if found := tuple(each for each in OVERVIEWS if each.topic == topic and each.game in meant):
            return found
    return ()


def _summed_up(games: tuple[AnyGame, ...], overviews: tuple[Overview, ...]) -> tuple[Clause, ...]:
    """The overviews' clauses, taking one from each in turn."""
    by_id = {clause.id: clause for game in games for clause in game.rulebook}
    in_turn = chain.from_iterable(zip_longest(*(overview.clauses for overview in overviews)))
    return tuple(by_id[name] for name in in_turn if name)


def is_under(clause_id: str, prefix: str) -> bool:
    """`tichu.wish` covers `tichu.wish.must-fulfil`."""
    return f"{clause_id}.".startswith(f"{fold(prefix).rstrip('.*')}.")


def cites_source(source: str, wanted: str) -> bool:
    """Match whole words and numbers, so that "FAQ 1" does not find "FAQ 14", but "FAQ 11" finds "FAQ 5, 11"."""
    cited = re.sub(r"(faq) (\d+(?:(?:,| and) \d{1,2}\b)+)", _each_entry, fold(source))
    return re.search(rf"(?<!\w){re.escape(fold(wanted))}(?!\w)", cited) is not None


def _each_entry(listing: re.Match[str]) -> str:
    return ", guide ".join(f"{listing[1]} {number}" for number in re.findall(r"\d+", listing[2]))
