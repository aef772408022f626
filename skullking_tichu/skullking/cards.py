"""The cards, and the decks that are made of them."""

from enum import StrEnum
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from skullking_tichu.skullking.rules import Rules


class Suit(StrEnum):
    GREEN = "G"
    PURPLE = "P"
    YELLOW = "Y"
    BLACK = "B"


class Kind(StrEnum):
    """What a card counts as. Once declared, the Tigress is a pirate or an escape."""

    NUMBER = "number"
    ESCAPE = "escape"
    PIRATE = "pirate"
    TIGRESS = "tigress"
    SKULL_KING = "skull-king"
    MERMAID = "mermaid"
    LOOT = "loot"
    KRAKEN = "kraken"
    WHALE = "whale"


class Card(NamedTuple):
    """A card, named in notation. Copies are equal, and cards sort by suit and number with the specials last."""

    order: int
    name: str
    kind: Kind
    suit: Suit | None = None
    number: int = 0

    def __repr__(self) -> str:
        return self.name


Cards = tuple[Card, ...]

_ORDER = count()


def _special(name: str, kind: Kind) -> Card:
    return Card(next(_ORDER), name, kind)


NUMBERS = tuple(
    Card(next(_ORDER), f"{suit}{number}", Kind.NUMBER, suit, number) for suit in Suit for number in range(1, 15)
)
ESCAPE = _special("escape", Kind.ESCAPE)
PIRATE = _special("pirate", Kind.PIRATE)
ROSIE = _special("rosie", Kind.PIRATE)
BENDT = _special("bendt", Kind.PIRATE)
RASCAL = _special("rascal", Kind.PIRATE)
JUANITA = _special("juanita", Kind.PIRATE)
HARRY = _special("harry", Kind.PIRATE)
TIGRESS = _special("tigress", Kind.TIGRESS)
PIRATE_TIGRESS = _special("tigress=pirate", Kind.PIRATE)
ESCAPING_TIGRESS = _special("tigress=escape", Kind.ESCAPE)
SKULL_KING = _special("skull-king", Kind.SKULL_KING)
MERMAID = _special("mermaid", Kind.MERMAID)
LOOT = _special("loot", Kind.LOOT)
KRAKEN = _special("kraken", Kind.KRAKEN)
WHALE = _special("whale", Kind.WHALE)

NAMED_PIRATES = (ROSIE, BENDT, RASCAL, JUANITA, HARRY)
DECLARED_TIGRESS = (PIRATE_TIGRESS, ESCAPING_TIGRESS)
SEA_CREATURES = (KRAKEN, WHALE)
SPECIALS = (ESCAPE, PIRATE, *NAMED_PIRATES, TIGRESS, *DECLARED_TIGRESS, SKULL_KING, MERMAID, LOOT, *SEA_CREATURES)
BY_NAME = {card.name: card for card in (*NUMBERS, *SPECIALS)}

ESCAPING = frozenset({Kind.ESCAPE, Kind.LOOT})


def as_held(card: Card) -> Card:
    """The Tigress's declaration lasts for one trick; in a hand she has none."""
    return TIGRESS if card in DECLARED_TIGRESS else card


def ways_to_play(card: Card) -> Cards:
    return DECLARED_TIGRESS if card == TIGRESS else (card,)


def without(cards: Cards, card: Card) -> Cards:
    """Take one copy away."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]


@lru_cache(maxsize=256)
def deck_for(rules: Rules) -> Cards:
    """The cards that these rules shuffle."""
    return (
        *(card for card in NUMBERS if card.number <= rules.top_number),
        *[ESCAPE] * 5,
        *(NAMED_PIRATES if rules.pirate_powers else [PIRATE] * 5),
        TIGRESS,
        SKULL_KING,
        *[MERMAID] * (2 if rules.mermaids else 0),
        *[LOOT] * (2 if rules.loot else 0),
        *[KRAKEN] * rules.kraken,
        *[WHALE] * rules.whale,
    )


def copies_in_box(card: Card, rules: Rules) -> int:
    """How many of a card the edition has, whether or not the options shuffle them in."""
    if card.number > rules.top_number or (card == WHALE and rules.box != "2021"):
        return 0
    if rules.box == "2013" and card in (LOOT, KRAKEN, *NAMED_PIRATES):
        return 0
    return {ESCAPE: 5, PIRATE: 5, MERMAID: 2, LOOT: 2}.get(card, 1)
