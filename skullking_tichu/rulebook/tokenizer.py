"""Read a sentence as the meanings in it, so that a question and a clause meet whatever their words or language."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from skullking_tichu.core.text import fold
from skullking_tichu.rulebook import vocabulary
from skullking_tichu.rulebook.unsettled import SILENT_TERMS

Senses = tuple[str, ...]
"""What a word may mean, the likeliest first."""
Phrase = tuple[str, ...]
"""English stems, numbers and Hangul syllables."""

_UNIT = re.compile(r"[a-z]+|[0-9]+|[^\W_]")
_ENGLISH_ENDING = re.compile(r"(?<=...)(?:ings?|ed|es|e|(?<!s)s)$")
_DOUBLED_LETTER = re.compile(r"(?<=..)([a-z])\1$")
_RANK = "[2-9jqka]"
_SPELT_CARDS = {
    r"(?<=\d)개|\b(?:한|두|세|네) 개": " ",  # a counter, not the Dog
    r"\b(?:play|work)(?: it)? +(?:with|for) (?:only |just )?([2-9]|two|three|five|six|seven|eight)\W*$": r" \1 players",
    r"(?<=\d)라(?!운)": " round ",
    r"(?<![a-z])a(?=[가-힣])|(?<=[가-힣] )a(?! ?2)\b": " ace ",
    r"\b[01]\.5|\b14\.5": " half single ",
    r"(?<![\w.])-(?=\d)": " minus ",
    r"1[ ,-]?2[ ,-]?3[ ,-]?4[ ,-]?5": " mahjong straight ",
    r"(?:k[ ,-]?)?(?<![a-z])a[ ,-]?2[ ,-]?3[ 45,-]*|q?ka2\d*": " ace wrap straight ",
    r"2345\d*|3456\d*|4567\d*|5678\d*|6789\d*|(?:10 ?)?j ?q ?k ?a": " straight ",
    rf"({_RANK})( ?\1){{3}}": " quad ",
    rf"({_RANK})\1\1[ ,+]?({_RANK})\2|({_RANK})\3[ ,+]?({_RANK})\4\4": " full house ",
    rf"({_RANK})\1(?:[ ,]*(?:and )?({_RANK})\2)+": " stairs ",
    rf"({_RANK})\1\1": " triple ",
    rf"(?<![a-z0-9])({_RANK})\1(?![a-z0-9]| ?(?:점|point))": " pair ",
}
_BID_AND_WON = re.compile(
    r"(?:(?:bid|called|said|predicted) (\d+)|(\d+)\D{0,3}(?:예측|예상|불렀|부르|배팅|베팅|비딩))"
    r"\D*?(?:(?:won|win|got|get|took|take|made) (\d+)|(\d+)\D{0,4}(?:먹|따|땄|이기|이겼|했))"
)
_SHORTEST_MISSPELLING = 5


def entries(table: str) -> Iterator[tuple[str, str]]:
    """The `name: text` entries of a word list, each of which may go on over indented lines."""
    for entry in re.split(r"\n+(?=\S)", table.strip()):
        name, _, text = entry.partition(":")
        yield name, text


LIGHT = frozenset(name for name, _ in entries(vocabulary.LIGHT_TERMS + SILENT_TERMS))
WEIGHTY = frozenset(name for name, _ in entries(vocabulary.TERMS)) - LIGHT


def meanings(sentence: str) -> list[str]:
    """The likeliest meaning of each word in one of our own sentences."""
    return [senses[0] for senses in _read(fold(sentence))]


def read_question(question: str) -> list[Senses]:
    """What each word may mean, with cards read as combinations and slips of the pen mended."""
    question = _BID_AND_WON.sub(_made_or_missed, fold(question))
    for cards, name in _SPELT_CARDS.items():
        question = re.sub(cards, name, question)
    words = Counter(_read(re.sub("[a-z]+", _respelt, question)))
    twice = any(count > 1 and senses[0] not in LIGHT for senses, count in words.items())  # "a bomb on a bomb"
    return list({**words, ("both",): 1} if twice else words)


def _made_or_missed(match: re.Match[str]) -> str:
    bid, won = (int(number) for number in match.groups() if number)
    return f" {'' if bid else 'zero'} bid {'made' if bid == won else 'miss'} score "


def _respelt(match: re.Match[str]) -> str:
    word = match[0]
    if len(word) < _SHORTEST_MISSPELLING or (_stem(word),) in _lexicon():
        return word
    names = [name for name, _ in entries(vocabulary.TERMS) if name[0] == word[0] and not word.startswith(name)]
    return next(iter(get_close_matches(word, names, n=1, cutoff=0.83)), word)


def _read(sentence: str) -> Iterator[Senses]:
    """Take the longest known phrase again and again. What follows one within a Korean word is its ending."""
    found = list(_UNIT.finditer(re.sub("['\u2019]", "", sentence)))
    units = [_stem(unit[0]) for unit in found]
    begins = [not (_is_hangul(unit[0]) and _is_hangul(unit.string[unit.start() - 1 : unit.start()])) for unit in found]
    begins.append(True)
    at, after_known = 0, True
    while at < len(units):
        length = _longest(units, begins, at)
        if length == 1 and _is_hangul(units[at]):
            stands_alone = begins[at + 1] or units[at + 1] in vocabulary.ENDINGS or _longest(units, begins, at + 1)
            length = int(bool(stands_alone) and (begins[at] or after_known))
        if length:
            yield from _lexicon()[tuple(units[at : at + length])]
        elif not _is_hangul(units[at]):
            yield (units[at],)
        elif begins[at] and not begins[at + 1]:
            yield (units[at] + units[at + 1],)  # most Korean stems have two syllables
        after_known = bool(length) or (after_known and not begins[at] and units[at] in vocabulary.ENDINGS)
        at += length or 1


def _longest(units: Sequence[str], begins: Sequence[bool], at: int) -> int:
    """The length of the longest phrase here. One that starts inside a word does not reach into the next."""
    longest = 0
    for end in range(at + 1, len(units) + 1):
        phrase = tuple(units[at:end])
        if phrase not in _openings():
            break
        if phrase in _lexicon():
            longest = end - at
        if begins[end] and not begins[at]:
            break
    return longest


def _is_hangul(unit: str) -> bool:
    return "가" <= unit <= "힣"


@cache
def _stem(word: str) -> str:
    return _DOUBLED_LETTER.sub(r"\1", _ENGLISH_ENDING.sub("", word)) if word.isalpha() else word


def _phrase(words: str) -> Phrase:
    return tuple(map(_stem, _UNIT.findall(words)))


@cache
def _lexicon() -> dict[Phrase, tuple[Senses, ...]]:
    """Each phrase with the things that it says: none for a filler, and several for an idiom."""
    terms = list(entries(vocabulary.TERMS + vocabulary.LIGHT_TERMS + SILENT_TERMS))
    senses: dict[Phrase, list[str]] = {_phrase(name): [name] for name, _ in terms}
    for name, words in terms:
        for word in words.split():
            senses.setdefault(_phrase(word), []).append(name)
    lexicon: dict[Phrase, tuple[Senses, ...]] = {_phrase(word): () for word in vocabulary.FILLERS.split()}
    lexicon |= {phrase: (tuple(dict.fromkeys(names)),) for phrase, names in senses.items()}
    for names, words in [*entries(vocabulary.IDIOMS), *_table_sizes()]:
        lexicon |= {_phrase(word): tuple((name,) for name in names.split()) for word in words.split()}
    return lexicon


def _table_sizes() -> Iterator[tuple[str, str]]:
    for size, (english, counted, alone) in vocabulary.TABLE_SIZES.items():
        people = ("player", "people", "ppl", "person", "handed", "of-us", "p")
        words = [f"{number}-{word}" for number in (size, english) for word in people]
        yield f"table-of-{size} players", " ".join([*words, f"{size}명 {size}인 {counted}명 {alone}이서"])


@cache
def _openings() -> frozenset[Phrase]:
    return frozenset(phrase[:end] for phrase in _lexicon() for end in range(1, len(phrase) + 1))
