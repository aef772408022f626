"""Rank clauses for a question. A clause scores for how much of the question it covers, and for its closest cue."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import log

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text
from skullking_tichu.rulebook import sample_questions
from skullking_tichu.rulebook.tokenizer import LIGHT, Senses, entries, meanings
from skullking_tichu.rulebook.unsettled import SILENCES, SILENT_CUES

_LIGHT_WEIGHT = 0.55
_CUED_WEIGHT = 0.35
_STATED_WEIGHT = 0.55
_LENIENCE = 0.75
"""Below 1, a cue is forgiven some of the words that a long question adds to it."""
_OTHER_SENSE = 0.9
_NAME_AS_GAME = 0.97
_UNASKED = 0.5
_OTHER_GAME = 0.6
_CLOSE_FIT = 1.2
_WORTH_LISTING = 0.38
"""A clause is listed if it has this share of the best score."""
_SURE = 1.1
_SURE_OF_PART = 1.3
"""The score that an answer needs when much of the question was not understood."""
_AS_GOOD = 0.93
"""The other game's best clause is an answer too if it has this share of the best score."""


@dataclass(frozen=True, slots=True)
class Match:
    clause: Clause
    game: str
    score: float
    understood: float
    """The share of the question's words that some clause has."""


@dataclass(frozen=True, slots=True)
class _Entry:
    clause: Clause
    game: str
    sample_questions: tuple[frozenset[str], ...]
    cued: frozenset[str]
    stated: frozenset[str]
    asked_by: frozenset[str]
    """For a variant, the terms that ask for it."""


@dataclass(frozen=True, slots=True)
class _Index:
    entries: tuple[_Entry, ...]
    weights: Mapping[str, float]
    """Rare terms weigh more."""
    owners: Mapping[str, str]
    """The terms that one game alone is asked by, with that game."""


def unsettled_note(question: Sequence[Senses]) -> Text | None:
    """Say so if the question raises something that no clause settles."""
    heard = {senses[0] for senses in question}
    if any("take" in senses for senses in question):
        heard.discard("slip")  # to win a trick by accident breaks no rule
    cued = dict(entries(SILENT_CUES))
    for topic, about in SILENCES.items():
        if topic in heard or any(heard.issuperset(meanings(cue)) for cue in cued.get(topic, topic).split(",")):
            return Text(
                f"The rules are silent on {about.en}: your table has to agree on it.",
                f"{about.ko}에 대해서는 정해진 규칙이 없습니다. 함께하는 사람들끼리 정하세요.",
            )
    return None


def rank(games: tuple[AnyGame, ...], question: Sequence[Senses], *, surely: bool = False) -> list[Match]:
    """The clauses worth reading, best first. `surely` wants several words to go on, and a close fit."""
    index = _index(games)
    known = [senses for word in question if (senses := tuple(term for term in word if term in index.weights))]
    vague = LIGHT.issuperset(senses[0] for senses in known)
    if (vague and len(known) <= 2 * (len(question) - len(known))) or (surely and (vague or len(known) == 1)):
        return []
    scores = _scores(index, known)
    for game in games:
        # "Skull King" and "Tichu" may name a card and a call, or only say which game is meant.
        if (game.name,) in known and (rest := [senses for senses in known if senses != (game.name,)]):
            for clause, score in _scores(index, rest, game.name).items():
                scores[clause] = max(scores[clause], _NAME_AS_GAME * score)
    least = _CLOSE_FIT if surely else _WORTH_LISTING * max(scores.values())
    matches = (
        Match(entry.clause, entry.game, scores[entry.clause], len(known) / len(question)) for entry in index.entries
    )
    return sorted((match for match in matches if match.score >= least), key=lambda match: -match.score)


def is_sure(best: Match) -> bool:
    return best.score >= (_SURE if best.understood > 0.5 else _SURE_OF_PART)


def best_of_each_game(matches: Sequence[Match]) -> list[Match]:
    """The best match, and the other game's if the question fits that as well."""
    best: dict[str, Match] = {}
    for match in matches:
        if match.score >= _AS_GOOD * matches[0].score:
            best.setdefault(match.game, match)
    return list(best.values())


def known_terms(games: tuple[AnyGame, ...]) -> frozenset[str]:
    return LIGHT.union(_index(games).weights)


def _scores(index: _Index, question: Sequence[Senses], game: str | None = None) -> dict[Clause, float]:
    weights = index.weights
    asked = {senses: min(weights[term] for term in senses) for senses in question}
    heard = {term: _OTHER_SENSE * weights[term] for senses in question for term in senses}
    heard |= {senses[0]: weights[senses[0]] for senses in question}
    meant = {game} if game else {index.owners.get(senses[0]) for senses in question if len(senses) == 1} - {None}

    def share(terms: frozenset[str]) -> float:
        return sum(weight for senses, weight in asked.items() if not terms.isdisjoint(senses)) / sum(asked.values())

    def fit(cue: frozenset[str]) -> float:
        part = sum(heard.get(term, 0) for term in cue) / sum(weights[term] for term in cue)
        return part and part * share(cue) ** _LENIENCE

    def score(entry: _Entry) -> float:
        cover = _CUED_WEIGHT * share(entry.cued) + _STATED_WEIGHT * share(entry.cued | entry.stated)
        unasked = entry.asked_by and entry.asked_by.isdisjoint(heard)
        elsewhere = meant and entry.game not in meant
        return (
            (cover + max(map(fit, entry.sample_questions)))
            * (_UNASKED if unasked else 1)
            * (_OTHER_GAME if elsewhere else 1)
        )

    return {entry.clause: score(entry) for entry in index.entries}


@cache
def _index(games: tuple[AnyGame, ...]) -> _Index:
    cued = dict(entries(sample_questions.SKULL_KING + sample_questions.TICHU))
    variants = {
        f"{prefix}.": frozenset(meanings(words)) - {"players"}
        for prefixes, words in entries(sample_questions.VARIANTS)
        for prefix in prefixes.split()
    }
    listed = tuple(
        _entry(game, clause, cued.get(clause.id, ""), variants) for game in games for clause in game.rulebook
    )
    counts = Counter(term for entry in listed for term in entry.cued | entry.stated)
    weights = {
        term: log(1 + len(listed) / (count + 2)) * (_LIGHT_WEIGHT if term in LIGHT else 1)
        for term, count in counts.items()
    }
    users = {term: {entry.game for entry in listed if term in entry.cued} for term in counts.keys() - LIGHT}
    return _Index(listed, weights, {term: names.pop() for term, names in users.items() if len(names) == 1})


def _entry(game: AnyGame, clause: Clause, cued: str, variants: Mapping[str, frozenset[str]]) -> _Entry:
    own = tuple(cue for words in (clause.id.partition(".")[2], *cued.split(",")) if (cue := frozenset(meanings(words))))
    texts = (clause.statement, clause.differs or clause.statement)
    stated = " . ".join([clause.source, *clause.options, *dict.fromkeys(f"{text.en} . {text.ko}" for text in texts)])
    asked_by = next((terms for prefix, terms in variants.items() if f"{clause.id}.".startswith(prefix)), frozenset())
    return _Entry(clause, game.name, own, frozenset().union(*own), frozenset(meanings(stated)), asked_by)
