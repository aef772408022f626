"""Name cards, combinations and seats for people."""

import re
from collections.abc import Collection, Iterable
from typing import Literal

from skullking_tichu.core.formatting import plural
from skullking_tichu.core.text import Text, as_text, with_particle
from skullking_tichu.tichu.cards import DOG, DRAGON, MAHJONG, PHOENIX, RANK, SUIT, Card, Cards, rank_name
from skullking_tichu.tichu.combinations import Combination, Kind

KOREAN_NAMES = {MAHJONG: "새", DOG: "개", PHOENIX: "봉황", DRAGON: "용"}
SUIT_NAMES = {
    "G": Text("jade", "초록"),
    "S": Text("sword", "검정"),
    "B": Text("pagoda", "파랑"),
    "R": Text("star", "빨강"),
}
PLAIN = "plain"
"""The word that declares a one-suit run a straight and not a bomb."""

KIND_NAMES = {
    Kind.SINGLE: Text("a single", "싱글"),
    Kind.PAIR: Text("a pair", "페어"),
    Kind.TRIPLE: Text("a triple", "트리플"),
    Kind.PAIR_RUN: Text("a run of pairs", "연속 페어"),
    Kind.FULL_HOUSE: Text("a full house", "풀하우스"),
    Kind.STRAIGHT: Text("a straight", "스트레이트"),
    Kind.FOUR_BOMB: Text("a four-card bomb", "포카드 폭탄"),
    Kind.STRAIGHT_BOMB: Text("a straight bomb", "스트레이트 플러시 폭탄"),
    Kind.DOG: Text("the Dog", "개"),
}
_LONE_NAMES = {MAHJONG: "the Mah Jong", DOG: "the Dog", DRAGON: "the Dragon", PHOENIX: "the Phoenix"}
_SUITED = re.compile(r"\b[GSBR](10|[2-9JQKA])\b", re.ASCII)


def spelled(cards: Cards, phoenix: int | None = None, plain: bool = False) -> list[str]:
    """A play in notation, with a declared Phoenix in the place of its rank."""
    words = list(cards)
    if phoenix is not None and PHOENIX in words:
        words.remove(PHOENIX)
        words.insert(sum(RANK.get(card, 0) <= phoenix for card in words), f"{PHOENIX}={rank_name(phoenix)}")
    return [*words, PLAIN] if plain else words


def cards_text(words: Iterable[Card]) -> Text:
    """Cards in notation, with the special cards' Korean names in Korean."""
    english = " ".join(words)
    korean = english
    for card, name in KOREAN_NAMES.items():
        korean = korean.replace(card, name)
    return Text(english or "nothing", korean or "없음")


def spoken(card: Card) -> Text:
    """A card's name in words: "jade 5", "Phoenix"."""
    if card in SUIT:
        return SUIT_NAMES[SUIT[card]] + as_text(f" {rank_name(RANK[card])}")
    return Text(_LONE_NAMES[card].removeprefix("the "), KOREAN_NAMES[card])


def as_typed(line: Text, typed: Collection[Card]) -> Text:
    """Take off the suits that we gave to bare ranks, which are all but those of the `typed` cards.

    Korean names the suits that stay by their colours.
    """
    return type(line)(
        _SUITED.sub(lambda card: card[0] if card[0] in typed else card[1], line.en),
        _SUITED.sub(lambda card: SUIT_NAMES[card[0][0]].ko + card[1] if card[0] in typed else card[1], line.ko),
    )


def shown(combination: Combination) -> Text:
    return cards_text(spelled(combination.cards, combination.phoenix, combination.plain))


def named(combination: Combination) -> Text:
    """Say what a combination is: "a straight of 5 cards up to 9"."""
    kind, rank, card = KIND_NAMES[combination.kind], rank_name(combination.rank), combination.cards[0]
    if card == PHOENIX:
        return Text(f"the Phoenix at {rank}", f"{rank}짜리 봉황")
    if combination.length == 1 and card in _LONE_NAMES:
        return Text(_LONE_NAMES[card], KOREAN_NAMES[card])
    if combination.kind in (Kind.PAIR_RUN, Kind.STRAIGHT, Kind.STRAIGHT_BOMB):
        length = combination.length
        return Text(f"{kind.en} of {length} cards up to {rank}", f"{rank}까지 이어지는 {length}장 {kind.ko}")
    if combination.kind is Kind.SINGLE:
        return Text(f"a single {rank}", f"{rank} 싱글")
    return Text(f"{kind.en} of {rank}s", f"{rank} {kind.ko}")


def seats_text(seats: Iterable[int]) -> Text:
    numbers = [str(seat) for seat in seats]
    english = f"{plural(len(numbers), 'seat')} {', '.join(numbers)}"
    return Text(english, ", ".join(f"{number}번" for number in numbers)) if numbers else Text("nobody", "없음")


def ko(text: Text, particle: Literal["이/가", "을/를", "은/는", "과/와", "으로/로"]) -> str:
    return with_particle(text.ko, particle)


def capital(text: Text) -> str:
    return text.en[:1].upper() + text.en[1:]
