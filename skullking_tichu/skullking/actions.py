"""What a seat can do. Each action prints as the words of its step."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from skullking_tichu.skullking.cards import Card, Cards
from skullking_tichu.skullking.notation.cards import names, read_card, read_hand


@dataclass(frozen=True, slots=True)
class Bid:
    """Say how many tricks you will win this round."""

    tricks: int

    def __str__(self) -> str:
        return f"bid {self.tricks}"


@dataclass(frozen=True, slots=True, init=False)
class Play:
    """Play a card, given as a `Card` or in notation. The Tigress comes declared: `Play("tigress=escape")`."""

    card: Card

    def __init__(self, card: Card | str) -> None:
        object.__setattr__(self, "card", card if isinstance(card, Card) else read_card(card))

    def __str__(self) -> str:
        return f"play {self.card.name}"


# Only the variants ask for the rest.


@dataclass(frozen=True, slots=True)
class Shot:
    """Choose the cannonball, or else grapeshot."""

    cannonball: bool

    def __str__(self) -> str:
        return "cannonball" if self.cannonball else "grapeshot"


@dataclass(frozen=True, slots=True)
class NameLeader:
    """Rosie's power."""

    seat: int

    def __str__(self) -> str:
        return f"leader {self.seat}"


@dataclass(frozen=True, slots=True, init=False)
class Discard:
    """Bendt's power, after he has drawn. The order of the cards does not matter."""

    cards: Cards

    def __init__(self, cards: Iterable[Card | str] | str) -> None:
        listed = read_hand(cards) if isinstance(cards, str) else cards
        read = (card if isinstance(card, Card) else read_card(card) for card in listed)
        object.__setattr__(self, "cards", tuple(sorted(read)))

    def __str__(self) -> str:
        return " ".join(["discard", *names(self.cards)])


@dataclass(frozen=True, slots=True)
class Stake:
    """Rascal's power."""

    points: int

    def __str__(self) -> str:
        return f"stake {self.points}"


@dataclass(frozen=True, slots=True)
class AdjustBid:
    """Harry's power."""

    change: int

    def __str__(self) -> str:
        return f"adjust {self.change:+d}" if self.change else "adjust 0"


@dataclass(frozen=True, slots=True)
class Draw:
    """Mary Thorne's power: the card at a place, from 0, in a seat's face-down hand."""

    seat: int
    place: int

    def __str__(self) -> str:
        return f"draw {self.seat} {self.place}"


@dataclass(frozen=True, slots=True)
class Decline:
    """First Mate Con leaves Mary Thorne's power unused."""

    def __str__(self) -> str:
        return "decline"


@dataclass(frozen=True, slots=True)
class Remove:
    """The Plank's choice among several pirates, by position in the trick, from 0."""

    position: int

    def __str__(self) -> str:
        return f"remove {self.position}"


PowerAction: TypeAlias = NameLeader | Discard | Stake | AdjustBid | Draw | Decline
VariantAction: TypeAlias = Shot | PowerAction | Remove
Action: TypeAlias = Bid | Play | VariantAction
