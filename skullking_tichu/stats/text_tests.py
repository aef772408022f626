"""What `'B14' in hand`, `kind == 'pirate'` and `player == 'ann'` ask of a text column."""

from collections.abc import Callable
from functools import partial
from itertools import repeat
from operator import contains
from typing import TypeAlias

import numpy as np

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.names import name_key, people_in, side_key
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import mismatch, read_choice
from skullking_tichu.skullking import cards as skullking
from skullking_tichu.skullking.notation.cards import read_cards
from skullking_tichu.stats.columns import Column
from skullking_tichu.stats.definitions import Definition
from skullking_tichu.tichu.cards import RANK
from skullking_tichu.tichu.notation.cards import read_held

TextTest: TypeAlias = Callable[[Column], Column]


def text_test(game: str, name: str, column: Definition, words: str, inside: bool) -> TextTest:
    """Whether the column holds the words or, unless `inside`, is them. Words that it can never hold are refused."""
    if column.kind == "name" and inside:
        return partial(_passing, lambda side: name_key(words) in map(name_key, people_in(side) or [side]))
    if column.kind == "name":
        return partial(_passing, lambda side: side_key(side) == side_key(words))
    if column.kind == "text":
        if inside:
            raise UnreadableError(
                Text(f"{name} holds one word. Write {name} == {words!r}.", f"이렇게 쓰세요: {name} == {words!r}.")
            )
        word = read_choice(words, column.values, Text(name, name)) if words else ""
        return lambda texts: texts == word
    cards = _CARD_READERS[game](words) if words.strip() else []
    if inside and len(cards) != 1:
        raise mismatch(Text("one card before 'in'", "in 앞에 카드 한 장"), words)
    test = partial(_holding, cards[0]) if inside else partial(_passing, partial(_are, cards))
    return partial(_unless_empty, test) if column.kind == "hand" else test


def _skull_king_cards(words: str) -> list[frozenset[str]]:
    """The names under which each card may be listed: `pirate` takes in the named ones, and `tigress` both her roles."""
    others = {
        skullking.PIRATE: (*skullking.NAMED_PIRATES, skullking.MARY_THORNE),
        skullking.PLANK: skullking.DECLARED_PLANK,
    }
    return [
        frozenset(one.name for one in (card, *skullking.ways_to_play(card), *others.get(card, ())))
        for card in read_cards(words)
    ]


def _tichu_cards(words: str) -> list[frozenset[str]]:
    """A rank alone stands for any suit."""
    read = read_held(words)
    ranks = (frozenset(card for card in RANK if RANK[card] == rank) for rank in read.ranks)
    return [*(frozenset([card]) for card in read.cards), *ranks]


_CARD_READERS = {"skull-king": _skull_king_cards, "tichu": _tichu_cards}


def _are(cards: list[frozenset[str]], text: str) -> bool:
    left = text.split()
    for names in cards:
        if not (found := names.intersection(left)):
            return False
        left.remove(min(found))
    return not left


def _passing(test: Callable[[str], bool], texts: Column) -> Column:
    passed = set(filter(test, set(texts)))
    return np.fromiter(map(passed.__contains__, texts), bool, len(texts))


def _holding(names: frozenset[str], texts: Column) -> Column:
    """A search for the letters is quick, and leaves few rows in which to look for the whole word."""
    found = np.zeros(len(texts), bool)
    for name in names:
        likely = np.flatnonzero(np.fromiter(map(contains, texts, repeat(name)), bool, len(texts)))
        found[likely] |= np.fromiter(map(contains, " " + texts[likely] + " ", repeat(f" {name} ")), bool, len(likely))
    return found


def _unless_empty(test: TextTest, texts: Column) -> Column:
    return test(texts) if all(texts) else np.where(texts.astype(bool), test(texts), np.nan)
