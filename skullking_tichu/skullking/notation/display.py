"""Name cards and seats for people."""

from collections.abc import Iterable, Sequence

from skullking_tichu.core.text import Text, join
from skullking_tichu.skullking.cards import (
    STOCK,
    Card,
    Suit,
)

SUIT_NAMES = {
    Suit.GREEN: Text("green", "초록색"),
    Suit.PURPLE: Text("purple", "보라색"),
    Suit.YELLOW: Text("yellow", "노랑색"),
    Suit.BLACK: Text("black", "검정색"),
}
SUIT_NAMES_2013 = {Suit.GREEN: Text("red", "빨간색"), Suit.PURPLE: Text("blue", "파란색")}
"""The 2013 deck has red and blue where later ones have green and purple."""


class Reprint(Card):
    """A card as another printing shows it. It equals ours, and only its `title`, or its colour's, differs."""

    title: Text

    @classmethod
    def of(cls, card: Card, title: Text) -> "Reprint":
        reprint = cls(*card)
        reprint.title = title
        return reprint


def colour_of(card: Card) -> Text:
    assert card.suit is not None
    return card.title if isinstance(card, Reprint) else SUIT_NAMES[card.suit]


def spoken(card: Card) -> Text:
    """A card's name in a sentence: "green 5", "Skull King"."""
    if card.suit is not None:
        colour = colour_of(card)
        if card in STOCK:
            return Text(STOCK[card].title.en.format(colour.en), STOCK[card].title.ko.format(colour.ko))
        return colour + Text(f" {card.number}", f" {card.number}")
    return card.title if isinstance(card, Reprint) else STOCK[card].title


def spoken_list(cards: Iterable[Card]) -> Text:
    return join(spoken(card) for card in cards)


def and_list(parts: Sequence[Text]) -> Text:
    """Name all of several things: "a, b and c"."""
    *others, last = parts
    return join(others) + Text(" and ", ", ") + last if others else last


def seat_name(seat: int) -> Text:
    return Text(f"Seat {seat}", f"{seat}번 자리")
