"""Which bonuses a deck can pay, found by asking the specification about every trick of bonus cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations, product
from operator import add, le
from typing import NamedTuple

from skullking_tichu.skullking import cards
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.variants import hands_at_table, resolve
from skullking_tichu.skullking.variants.expansion.tricks import EXTRA_POINTS, LOCKER_BONUS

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


class Haul(NamedTuple):
    """One player's points for cards: for 14s and captures, for the expansion's 7s and 8s, and for its Locker."""

    captures: int
    extras: int
    locker: int

    @property
    def total(self) -> int:
        return sum(self)


@dataclass(frozen=True, slots=True)
class Supply:
    """A table's bonus cards, and each bonus that one trick can pay with the cards that it takes.

    In `copies` every pirate counts as a plain one, and so does the Tigress; the extra 7s and 8s count as green.
    Tables that pay alike compare equal.
    With the expansion, `stock` ends with the extra 7s, the extra 8s and the Locker, which `tricks` leaves to `hauls`.
    """

    stock: Spent
    tricks: frozenset[tuple[int, Spent]]
    rules: Rules = field(compare=False)
    hands: int
    sinkable: int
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
    loose = (len(cards.EXTRA_SEVENS), len(cards.EXTRA_EIGHTS), 1) if rules.expansion else ()
    paying = []
    for spent in product(*(range(len(sort) + 1) for sort in sorts)):
        if sum(spent) <= seats:
            chosen = [card for sort, count in zip(sorts, spent, strict=True) for card in sort[:count]]
            paying.append((resolve((*chosen, *padding)[:seats], rules).bonus, spent + (0,) * len(loose)))
    tricks = frozenset((bonus, spent) for bonus, ways in _fewest_cards(paying).items() for spent in ways)
    played = [cards.ways_to_play(card)[0] for card in deck]
    copies = Counter(map(_plainest_alike, played))
    sinkable = min(sum(map(deck.count, cards.SEA_CREATURES)), seats - 1) if cards.LOCKER in deck else 0
    return Supply((*map(len, sorts), *loose), tricks, rules, seats, sinkable, copies, _cards_that_pay(copies, rules))


def _plainest_alike(card: cards.Card) -> cards.Card:
    if card.kind is cards.Kind.PIRATE:
        return cards.PIRATE
    return next((alike[0] for alike in (cards.EXTRA_SEVENS, cards.EXTRA_EIGHTS) if card in alike), card)


def _cards_that_pay(copies: Counter[cards.Card], rules: Rules) -> tuple[BonusCard, ...]:
    """Ask the specification about each number, and each meeting of two characters."""
    found = [BonusCard(card, None, resolve((card,), rules).bonus) for card in copies if card.suit]
    characters = [card for card in (cards.PIRATE, cards.MERMAID, cards.SKULL_KING, cards.CON) if copies[card]]
    for captive, captor in permutations(characters, 2):
        if (outcome := resolve((captive, captor), rules)).winner == 1:
            found.append(BonusCard(captive, captor, outcome.bonus))
    return tuple(card for card in found if card.points)


def _sorts_of_bonus_card(deck: cards.Cards) -> list[list[cards.Card]]:
    """The Skull King comes last, where every edition pays him in full."""
    played = [cards.ways_to_play(card)[0] for card in deck]
    fourteens = [card for card in played if card in cards.FOURTEENS]
    characters = (cards.Kind.PIRATE, cards.Kind.MERMAID, cards.Kind.SKULL_KING)
    return [
        [card for card in fourteens if card.suit is not cards.Suit.BLACK],
        [card for card in fourteens if card.suit is cards.Suit.BLACK],
        *([card] for card in played if card == cards.CON),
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


@lru_cache(maxsize=256)
def hauls(supply: Supply, tricks: int) -> Mapping[Haul, frozenset[Spent]]:
    """What a player with this many tricks can be paid, with the leanest sets of cards that pay it."""
    captures = possible_bonuses(supply, tricks)
    if not supply.rules.expansion:
        return {Haul(points, 0, 0): ways for points, ways in captures.items()}
    found = {}
    for (points, ways), (extras, sevens, eights) in product(captures.items(), _extras()):
        fitting = [way[:-3] for way in ways if sum(way) + sevens + eights <= tricks * supply.hands]
        for sunk in range(supply.sinkable + 1 if fitting else 0):
            spent = frozenset((*way, sevens, eights, int(sunk > 0)) for way in fitting)
            found[Haul(points, extras, LOCKER_BONUS * sunk)] = spent
    return found


def _extras() -> Iterator[tuple[int, int, int]]:
    """Each sum of extra 7s and 8s, with how many of each it takes at least."""
    yield 0, 0, 0
    for count in range(1, len(cards.EXTRA_SEVENS) + 1):
        yield count * EXTRA_POINTS[cards.EXTRA_SEVENS[0]], count, 0
        yield count * EXTRA_POINTS[cards.EXTRA_EIGHTS[0]], 0, count


def _fewest_cards(found: Iterable[tuple[int, Spent]]) -> Bonuses:
    ways: dict[int, list[Spent]] = {}
    for bonus, spent in found:
        ways.setdefault(bonus, []).append(spent)
    return {bonus: leanest(ways[bonus]) for bonus in sorted(ways)}


def leanest(ways: Iterable[Spent]) -> frozenset[Spent]:
    """Drop each set of cards that holds another."""
    kept: list[Spent] = []
    for spent in sorted(set(ways)):  # in this order, a set of cards comes after all its subsets
        if not any(all(map(le, way, spent)) for way in kept):
            kept.append(spent)
    return frozenset(kept)
