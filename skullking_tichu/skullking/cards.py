"""The cards, and the decks that are made of them."""

from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from skullking_tichu.core.text import Text

if TYPE_CHECKING:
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
    CON = "con"
    PLANK = "plank"
    VOLLEY = "volley"
    STINGRAY = "stingray"
    LOCKER = "locker"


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


class Stock(NamedTuple):
    """A card's name in a sentence, its copies, the first box with it, and the field that shuffles it in."""

    title: Text
    copies: int
    since: str
    option: str | None


NUMBERS = tuple(
    Card(order, f"{suit}{number}", Kind.NUMBER, suit, number)
    for order, (suit, number) in enumerate(product(Suit, range(1, 15)))
)
FOURTEENS = frozenset(card for card in NUMBERS if card.number == 14)
STOCK: dict[Card, Stock] = {}
EXPANSION = "2025"
"""The `since` of a card that comes with the expansion, and in no box."""


def _special(
    name: str, kind: Kind, title: Text, copies: int, since: str = "2013", option: str | None = None, number: int = 0
) -> Card:
    card = Card(len(NUMBERS) + len(STOCK), name, kind, number=number)
    STOCK[card] = Stock(title, copies, since, option)
    return card


# The one table of the special cards. Decks, boxes, names and the checks on options are all read from it.
# Harry, and Juanita as Tortuga Jack, were pirates in 2013 already, without powers.
ESCAPE = _special("escape", Kind.ESCAPE, Text("Escape", "백기"), 5)
PIRATE = _special("pirate", Kind.PIRATE, Text("Pirate", "해적"), 5)
ROSIE = _special("rosie", Kind.PIRATE, Text("Rosie", "로지"), 1, "2018", "pirate_powers")
BENDT = _special("bendt", Kind.PIRATE, Text("Bendt", "벤트"), 1, "2018", "pirate_powers")
RASCAL = _special("rascal", Kind.PIRATE, Text("Rascal", "라스칼"), 1, "2018", "pirate_powers")
JUANITA = _special("juanita", Kind.PIRATE, Text("Juanita", "후아니타"), 1, "2013", "pirate_powers")
HARRY = _special("harry", Kind.PIRATE, Text("Harry", "해리"), 1, "2013", "pirate_powers")
TIGRESS = _special("tigress", Kind.TIGRESS, Text("Tigress", "티그리스"), 1)
PIRATE_TIGRESS = _special("tigress=pirate", Kind.PIRATE, Text("Tigress as a pirate", "해적으로 낸 티그리스"), 0)
ESCAPING_TIGRESS = _special("tigress=escape", Kind.ESCAPE, Text("Tigress as an escape", "백기로 낸 티그리스"), 0)
SKULL_KING = _special("skull-king", Kind.SKULL_KING, Text("Skull King", "스컬킹"), 1)
MERMAID = _special("mermaid", Kind.MERMAID, Text("Mermaid", "인어"), 2, "2013", "mermaids")
LOOT = _special("loot", Kind.LOOT, Text("Loot", "약탈품"), 2, "2018", "loot")
KRAKEN = _special("kraken", Kind.KRAKEN, Text("Kraken", "크라켄"), 1, "2018", "kraken")
WHALE = _special("whale", Kind.WHALE, Text("White Whale", "흰고래"), 1, "2021", "whale")


def _extra(suit: Suit, rank: str, number: int, title: Text, copies: int = 1) -> Card:
    """A number card of the expansion. It sorts beside its twin, and its title has a place for the colour."""
    card = Card(14 * list(Suit).index(suit) + max(int(rank[0]) - 1, 0), f"{suit}{rank}", Kind.NUMBER, suit, number)
    STOCK[card] = Stock(title, copies, EXPANSION, None)
    return card


def _declared(held: Card, word: str, title: Text, suit: Suit | None = None, number: int = 0) -> Card:
    card = held._replace(name=f"{held.name}={word}", suit=suit or held.suit, number=number or held.number)
    STOCK[card] = Stock(title, 0, EXPANSION, None)
    return card


# The expansion's cards. What they do is in variants/expansion.
EXTRA_SEVENS = tuple(_extra(suit, "7x", 7, Text("extra {} 7", "확장 {} 7")) for suit in Suit)
EXTRA_EIGHTS = tuple(_extra(suit, "8x", 8, Text("extra {} 8", "확장 {} 8")) for suit in Suit)
ZERO_FOURTEENS = tuple(_extra(suit, "0x", 0, Text("{} 0/14", "{} 0/14")) for suit in Suit)
MONKEY = _special("monkey", Kind.NUMBER, Text("Wild Monkey", "와일드 원숭이"), 1, EXPANSION, number=15)
MARY_THORNE = _special("mary-thorne", Kind.PIRATE, Text("Mary Thorne", "메리 쏜"), 1, EXPANSION)
CON = _special("con", Kind.CON, Text("First Mate Con", "일등항해사 콘"), 1, EXPANSION, "con")
PLANK = _special("plank", Kind.PLANK, Text("Walk the Plank", "널빤지 걷기"), 1, EXPANSION, "plank")
VOLLEY = _special("volley", Kind.VOLLEY, Text("Last Volley", "마지막 일제사격"), 1, EXPANSION, "volley")
STINGRAY = _special("stingray", Kind.STINGRAY, Text("Spotted Stingray", "점박이 가오리"), 1, EXPANSION, "stingray")
LOCKER = _special("locker", Kind.LOCKER, Text("Davy Jones' Locker", "데비 존스의 상자"), 1, EXPANSION, "locker")
DECLARED_MONKEY = tuple(
    _declared(MONKEY, suit.name.lower(), Text("Wild Monkey as {}", "와일드 원숭이({})"), suit)
    for suit in (Suit.GREEN, Suit.PURPLE, Suit.YELLOW)
)
DECLARED_PLANK = tuple(_declared(PLANK, str(position), STOCK[PLANK].title) for position in range(10))
"""The Plank in a finished trick, with the position of the pirate that it removed."""

NAMED_PIRATES = (ROSIE, BENDT, RASCAL, JUANITA, HARRY)
DECLARED_TIGRESS = (PIRATE_TIGRESS, ESCAPING_TIGRESS)
SEA_CREATURES = (KRAKEN, WHALE, STINGRAY)
ADD_ON_CARDS = (LOOT, KRAKEN, WHALE)
_WAYS = {TIGRESS: DECLARED_TIGRESS, MONKEY: DECLARED_MONKEY} | {
    card: (
        _declared(card, "0", Text("{} 0/14 as 0", "{} 0/14(0)")),
        _declared(card, "14", Text("{} 0/14 as 14", "{} 0/14(14)"), number=14),
    )
    for card in ZERO_FOURTEENS
}
_HELD = {way: held for held, ways in (*_WAYS.items(), (PLANK, DECLARED_PLANK)) for way in ways}
EXPANSION_CARDS = frozenset(card for card, stock in STOCK.items() if stock.since == EXPANSION)
BY_NAME = {card.name: card for card in (*NUMBERS, *STOCK)}

ESCAPING = frozenset({Kind.ESCAPE, Kind.LOOT})


def as_held(card: Card) -> Card:
    """A declaration, such as the Tigress's, lasts for one trick; in a hand a card has none."""
    return _HELD.get(card, card)


def ways_to_play(card: Card) -> Cards:
    return _WAYS.get(card, (card,))


def without(cards: Cards, card: Card) -> Cards:
    """Take one copy away."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]


@lru_cache(maxsize=256)
def deck_for(rules: "Rules") -> Cards:
    """The cards that these rules shuffle. Pirates with powers take the place of the plain ones."""
    specials = [card for card, stock in STOCK.items() if stock.option is None or getattr(rules, stock.option)]
    if rules.pirate_powers:
        specials.remove(PIRATE)
    return tuple(card for card in (*NUMBERS, *specials) for _ in range(copies_in_box(card, rules)))


def copies_in_box(card: Card, rules: "Rules") -> int:
    """How many of a card the edition has, whether or not the options shuffle them in."""
    if card not in STOCK:
        return int(card.number <= rules.top_number)
    if card in EXPANSION_CARDS:
        return STOCK[card].copies if rules.expansion else 0
    return STOCK[card].copies if rules.box >= STOCK[card].since else 0
