"""Find all the combinations in a hand, or only those that beat the table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, groupby
from typing import TypeAlias

from skullking_tichu.tichu.cards import ACE, PHOENIX, RANK, RANKS, SUIT, SUITS, Cards, one_suit
from skullking_tichu.tichu.combinations import SHORTEST_STRAIGHT, Combination, Kind, beats, is_allowed, single
from skullking_tichu.tichu.rules import Rules

_Part: TypeAlias = tuple[Cards, int | None]
"""Real cards, and the rank that the Phoenix stands for beside them, if it is used."""

_PLAIN_KINDS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.PAIR_RUN, Kind.FULL_HOUSE, Kind.STRAIGHT)


def combinations_on(hand: Cards, top: Combination | None, rules: Rules) -> list[Combination]:
    """All that the hand can lead, or can play on `top`, bombs last. No wish is considered."""
    if top is None:
        leads = [found for kind in _PLAIN_KINDS for found in _of_kind(hand, kind, None) if is_allowed(found, rules)]
        return [*leads, *bombs_in(hand)]
    same_kind = _of_kind(hand, top.kind, top.length)
    return [found for found in same_kind if beats(found, top) and is_allowed(found, rules)] + bombs_on(hand, top)


def bombs_on(hand: Cards, top: Combination) -> list[Combination]:
    return [bomb for bomb in bombs_in(hand) if beats(bomb, top)]


def _of_kind(hand: Cards, kind: Kind, length: int | None) -> Iterator[Combination]:
    match kind:
        case Kind.SINGLE:
            yield from map(_single, dict.fromkeys(hand))
        case Kind.PAIR | Kind.TRIPLE:
            for rank, parts in _sets(hand, 2 if kind is Kind.PAIR else 3).items():
                yield from (_made(kind, cards, rank, phoenix) for cards, phoenix in parts)
        case Kind.FULL_HOUSE:
            yield from _full_houses(hand)
        case Kind.PAIR_RUN:
            yield from _runs(hand, kind, width=2, ranks=range(2, ACE) if length is None else _only(length // 2))
        case Kind.STRAIGHT:
            yield from _runs(
                hand, kind, width=1, ranks=range(SHORTEST_STRAIGHT, ACE + 1) if length is None else _only(length)
            )


_single = lru_cache(maxsize=None)(single)


def _only(count: int) -> range:
    return range(count, count + 1)


def _made(kind: Kind, real: Cards, rank: int, phoenix: int | None) -> Combination:
    if phoenix:
        return Combination(kind, (*real, PHOENIX), rank, phoenix)
    return Combination(kind, real, rank, plain=kind is Kind.STRAIGHT and one_suit(real))


@lru_cache(maxsize=64)
def _by_rank(hand: Cards) -> dict[int, Cards]:
    """The cards that can join others: the Mah Jong up to the Aces."""
    return {rank: tuple(cards) for rank, cards in groupby(hand, RANK.get) if rank and rank <= ACE}


@lru_cache(maxsize=64)
def _sets(hand: Cards, size: int) -> dict[int, list[_Part]]:
    """For each rank, the ways to show `size` cards of it, with the Phoenix's help or without."""
    sets: dict[int, list[_Part]] = {}
    held = _by_rank(hand)
    for rank, cards in held.items():
        if len(cards) >= size:
            sets[rank] = [(chosen, None) for chosen in dict.fromkeys(combinations(cards, size))]
    if PHOENIX in hand:
        for rank in RANKS:
            for chosen in dict.fromkeys(combinations(held.get(rank, ()), size - 1)):
                sets.setdefault(rank, []).append((chosen, rank))
    return dict(sorted(sets.items()))


def _joined(lower: list[_Part], higher: list[_Part]) -> list[_Part]:
    """Every way to put two parts together that uses the Phoenix once at most."""
    return [(low + high, first or second) for low, first in lower for high, second in higher if not (first and second)]


def _full_houses(hand: Cards) -> Iterator[Combination]:
    for rank, triples in _sets(hand, 3).items():
        for pair_rank, pairs in _sets(hand, 2).items():
            if pair_rank != rank:
                both = _joined(triples, pairs) if rank < pair_rank else _joined(pairs, triples)
                yield from (_made(Kind.FULL_HOUSE, cards, rank, phoenix) for cards, phoenix in both)
    for rank, fives in _sets(hand, 5).items():
        yield from (_made(Kind.FULL_HOUSE, cards, rank, phoenix) for cards, phoenix in fives if phoenix)


def _runs(hand: Cards, kind: Kind, *, width: int, ranks: range) -> Iterator[Combination]:
    """Runs with `width` cards of each rank, over any number of consecutive ranks in `ranks`."""
    sets = _sets(hand, width)
    for low, run in sets.items():
        if any(rank not in sets for rank in range(low, low + ranks.start)):
            continue
        for high in range(low + 1, low + ranks[-1]):
            if not (run := _joined(run, sets.get(high, []))):
                break
            if high - low + 1 in ranks:
                yield from (_made(kind, cards, high, phoenix) for cards, phoenix in run)


@lru_cache(maxsize=64)
def bombs_in(hand: Cards) -> tuple[Combination, ...]:
    """The bombs in a hand, weakest first."""
    suited = tuple(card for card in dict.fromkeys(hand) if card in SUIT)
    fours = [suited[at : at + 4] for at in range(len(suited) - 3) if RANK[suited[at]] == RANK[suited[at + 3]]]
    bombs = [Combination(Kind.FOUR_BOMB, four, RANK[four[0]]) for four in fours]
    for suit in SUITS:
        cards = tuple(card for card in suited if SUIT[card] == suit)
        for length in range(SHORTEST_STRAIGHT, len(cards) + 1):
            for at in range(len(cards) - length + 1):
                run = cards[at : at + length]
                if RANK[run[-1]] - RANK[run[0]] == length - 1:
                    bombs.append(Combination(Kind.STRAIGHT_BOMB, run, RANK[run[-1]]))
    return tuple(sorted(bombs, key=lambda bomb: (bomb.length, bomb.rank)))
