"""What a set of cards is, and what it beats."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from skullking_tichu.tichu.cards import DOG, DRAGON, PHOENIX, RANK, RANKS, Card, Cards, one_suit
from skullking_tichu.tichu.rules import Rules

SHORTEST_STRAIGHT = 5
PHOENIX_LED = 1.5


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    PAIR_RUN = "pair-run"
    FULL_HOUSE = "full-house"
    STRAIGHT = "straight"
    FOUR_BOMB = "four-bomb"
    STRAIGHT_BOMB = "straight-bomb"
    DOG = "dog"


_BOMBS = frozenset({Kind.FOUR_BOMB, Kind.STRAIGHT_BOMB})
_SETS = {2: Kind.PAIR, 3: Kind.TRIPLE}


@dataclass(frozen=True, slots=True)
class Combination:
    """One reading of some cards.

    `rank` is the top rank, or a full house's triple. `phoenix` is the rank that the Phoenix stands for among other
    cards. `plain` marks a one-suit run that is played as a straight and not as a bomb.
    """

    kind: Kind
    cards: Cards
    rank: float
    phoenix: int | None = None
    plain: bool = False

    @property
    def length(self) -> int:
        return len(self.cards)

    @property
    def is_bomb(self) -> bool:
        return self.kind in _BOMBS

    @property
    def is_four_and_phoenix(self) -> bool:
        return self.kind is Kind.FULL_HOUSE and self.phoenix is not None and RANK[self.cards[0]] == RANK[self.cards[3]]


def readings(cards: Cards, rules: Rules) -> tuple[Combination, ...]:
    """Every combination that these sorted cards can be, with the Phoenix's lowest rank first."""
    return tuple(reading for reading in readings_at_any_table(cards) if is_allowed(reading, rules))


def is_allowed(combination: Combination, rules: Rules) -> bool:
    if combination.plain:
        return rules.flush_as_straight
    return rules.four_phoenix_full_house or not combination.is_four_and_phoenix


@lru_cache(maxsize=4096)
def readings_at_any_table(cards: Cards) -> tuple[Combination, ...]:
    """The readings, with those that only an option allows."""
    if len(cards) == 1:
        return (single(cards[0]),)
    if not cards or DOG in cards or DRAGON in cards or cards.count(PHOENIX) > 1:
        return ()
    return tuple(_with_phoenix(cards) if PHOENIX in cards else _without_phoenix(cards))


def single(card: Card) -> Combination:
    return Combination(Kind.DOG if card == DOG else Kind.SINGLE, (card,), RANK.get(card, PHOENIX_LED))


def _with_phoenix(cards: Cards) -> Iterator[Combination]:
    """The Phoenix stands for any rank from 2 to Ace, in anything but a bomb."""
    real = [RANK[card] for card in cards if card != PHOENIX]
    for stands_for in RANKS:
        if shape := _shape(sorted([*real, stands_for])):
            yield Combination(shape[0], cards, shape[1], stands_for)
    if len(real) == 4 and len(set(real)) == 1:
        yield Combination(Kind.FULL_HOUSE, cards, real[0], real[0])


def _without_phoenix(cards: Cards) -> Iterator[Combination]:
    ranks = [RANK[card] for card in cards]
    if len(cards) == len(set(cards)) == 4 and len(set(ranks)) == 1:
        yield Combination(Kind.FOUR_BOMB, cards, ranks[0])
    elif shape := _shape(ranks):
        kind, rank = shape
        flush = kind is Kind.STRAIGHT and one_suit(cards)
        if flush:
            yield Combination(Kind.STRAIGHT_BOMB, cards, rank)
        yield Combination(kind, cards, rank, plain=flush)


def _shape(ranks: list[int]) -> tuple[Kind, int] | None:
    """The kind and rank that two or more sorted ranks make, bombs aside."""
    low, high = ranks[0], ranks[-1]
    run = list(range(low, high + 1))
    if low == high:
        return (_SETS[len(ranks)], high) if len(ranks) in _SETS else None
    if ranks == run and len(ranks) >= SHORTEST_STRAIGHT:
        return Kind.STRAIGHT, high
    if ranks == sorted(run * 2):
        return Kind.PAIR_RUN, high
    if sorted((ranks.count(low), ranks.count(high))) == [2, 3] and len(ranks) == 5:
        return Kind.FULL_HOUSE, ranks[2]
    return None


def beats(combination: Combination, top: Combination) -> bool:
    """Whether a combination may be played on the one that tops the trick."""
    if combination.is_bomb:
        return not top.is_bomb or (combination.length, combination.rank) > (top.length, top.rank)
    if combination.kind is not top.kind or combination.length != top.length:
        return False
    if combination.cards == (PHOENIX,):
        return top.cards != (DRAGON,)
    # With one deck the Dragon never meets itself, and with two the later one wins.
    return combination.cards == (DRAGON,) or combination.rank > top.rank


def laid_on(combination: Combination, top: Combination | None) -> Combination:
    """The combination as it lies on the trick: the lone Phoenix is half a rank above the card under it."""
    if top is None or combination.cards != (PHOENIX,):
        return combination
    return replace(combination, rank=int(top.rank) + 0.5)
