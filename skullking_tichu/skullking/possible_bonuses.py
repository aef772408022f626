"""Which bonuses a deck can pay, found by asking the specification about every trick of bonus cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations, product
from operator import add, le

from skullking_tichu.skullking import cards
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.tricks import resolve
from skullking_tichu.skullking.variants import hands_at_table

Spent = tuple[int, ...]
"""How many cards of each sort of bonus card something takes."""
Bonuses = Mapping[int, frozenset[Spent]]
"""Each possible bonus, with the leanest sets of cards that pay it."""


@dataclass(frozen=True, slots=True)
class BonusCard:
    """A card that pays: in any trick, or only when `captor` wins it."""

    card: cards.Card
    captor: cards.Card | None
    points: int


@dataclass(frozen=True, slots=True)
class Supply:
    """A table's bonus cards, and each bonus that one trick can pay with the cards that it takes.

    In `copies` every pirate counts as a plain one, and so does the Tigress. Tables that pay alike compare equal.
    """

    stock: Spent
    tricks: frozenset[tuple[int, Spent]]
    rules: Rules = field(compare=False)
    hands: int = field(compare=False)
    copies: Counter[cards.Card] = field(compare=False)
    bonus_cards: tuple[BonusCard, ...] = field(compare=False)

    @property
    def nothing(self) -> Spent:
        return (0,) * len(self.stock)

    def together(self, first: Spent, second: Spent) -> Spent | None:
        """Both sets of cards, if the deck has enough."""
        both = tuple(map(add, first, second))
        return both if all(map(le, both, self.stock)) else None


@lru_cache(maxsize=256)
def supply_for(rules: Rules, players: int) -> Supply:
    deck, seats = deck_at_table(rules, players), hands_at_table(rules, players)
    sorts, padding = _sorts_of_bonus_card(deck), deck[:seats]
    paying = []
    for spent in product(*(range(len(sort) + 1) for sort in sorts)):
        if sum(spent) <= seats:
            chosen = [card for sort, count in zip(sorts, spent, strict=True) for card in sort[:count]]
            paying.append((resolve((*chosen, *padding)[:seats], rules).bonus, spent))
    tricks = frozenset((bonus, spent) for bonus, ways in _fewest_cards(paying).items() for spent in ways)
    played = [cards.ways_to_play(card)[0] for card in deck]
    copies = Counter(cards.PIRATE if card.kind is cards.Kind.PIRATE else card for card in played)
    return Supply(tuple(map(len, sorts)), tricks, rules, seats, copies, _cards_that_pay(copies, rules))


def _cards_that_pay(copies: Counter[cards.Card], rules: Rules) -> tuple[BonusCard, ...]:
    """Ask the specification about each number, and each meeting of two characters."""
    found = [BonusCard(card, None, resolve((card,), rules).bonus) for card in copies if card.suit]
    characters = [card for card in (cards.PIRATE, cards.MERMAID, cards.SKULL_KING) if copies[card]]
    for captive, captor in permutations(characters, 2):
        if (outcome := resolve((captive, captor), rules)).winner == 1:
            found.append(BonusCard(captive, captor, outcome.bonus))
    return tuple(card for card in found if card.points)


def _sorts_of_bonus_card(deck: cards.Cards) -> list[list[cards.Card]]:
    """The Skull King comes last, where every edition pays him in full."""
    played = [cards.ways_to_play(card)[0] for card in deck]
    fourteens = [card for card in played if card.number == 14]
    characters = (cards.Kind.PIRATE, cards.Kind.MERMAID, cards.Kind.SKULL_KING)
    return [
        [card for card in fourteens if card.suit is not cards.Suit.BLACK],
        [card for card in fourteens if card.suit is cards.Suit.BLACK],
        *([card for card in played if card.kind is kind] for kind in characters),
    ]


@lru_cache(maxsize=1024)
def possible_bonuses(supply: Supply, tricks: int) -> Bonuses:
    """What this many tricks can pay together."""
    if tricks == 0:
        return {0: frozenset({supply.nothing})}
    fewer = possible_bonuses(supply, tricks - 1)
    if tricks > 1 and fewer == possible_bonuses(supply, tricks - 2):
        return fewer
    return _fewest_cards(
        (earlier + bonus, both)
        for earlier, ways in fewer.items()
        for way, (bonus, spent) in product(ways, supply.tricks)
        if (both := supply.together(way, spent)) is not None
    )


def _fewest_cards(found: Iterable[tuple[int, Spent]]) -> Bonuses:
    kept: dict[int, list[Spent]] = {}
    for bonus, spent in sorted(set(found)):  # in this order, a set of cards comes after all its subsets
        ways = kept.setdefault(bonus, [])
        if not any(all(map(le, way, spent)) for way in ways):
            ways.append(spent)
    return {bonus: frozenset(ways) for bonus, ways in kept.items()}
