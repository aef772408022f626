"""Give suits to bare ranks, and see that the deck has enough cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, product

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.tichu.cards import RANK, RANK_NAMES, SUIT, SUITS, Card, Cards, in_order, one_suit, without
from skullking_tichu.tichu.combinations import SHORTEST_STRAIGHT
from skullking_tichu.tichu.notation.cards import Written
from skullking_tichu.tichu.notation.display import cards_text

Field = tuple[str | int, ...]

_MOST_TRIES = 2000


def lack_of_supply(cards: Iterable[Card], deck: Cards) -> Text | None:
    """Why the deck cannot give these cards, or None if it can."""
    supply = Counter(deck)
    for card, count in Counter(cards).items():
        if count > supply[card]:
            return _too_many(cards_text([card]), count, supply[card])
    return None


def _too_many(name: Text, count: int, supply: int) -> Text:
    if not supply:
        return Text(f"This table's deck has no {name.en}.", f"이 게임의 덱에는 {name.ko} 카드가 없습니다.")
    return Text(
        f"Too many copies of {name.en}: {count}, and the deck has {supply}.",
        f"{name.ko} 카드가 너무 많습니다. {count}장이 나왔지만 덱에는 {supply}장뿐입니다.",
    )


def give_suits(groups: Sequence[tuple[Field, Written]], deck: Cards) -> list[Cards]:
    """Turn each group, such as a hand or the table, into cards from one deck. An error names the group's field.

    Bare ranks get suits that make no one-suit run, wherever the named cards leave that possible.
    """
    _refuse_extra_copies(groups, deck)
    hands = [list(written.cards) for _, written in groups]
    bare = sorted((rank, index) for index, (_, written) in enumerate(groups) for rank in written.ranks)
    if bare:
        stock = Counter(deck) - Counter(card for hand in hands for card in hand)
        if not _fill(bare, hands, stock, iter(range(_MOST_TRIES))):
            for rank, index in bare:
                card = min(_candidates(rank, hands[index], stock), key=lambda card: _makes_run(hands[index], card))
                hands[index].append(card)
                stock[card] -= 1
    return [in_order(hand) for hand in hands]


def _refuse_extra_copies(groups: Sequence[tuple[Field, Written]], deck: Cards) -> None:
    named: list[Card] = []
    ranks: Counter[int] = Counter()
    of_each_rank = sum(RANK.get(card) == 2 for card in deck)
    for field, written in groups:
        with inside(*field):
            named += written.cards
            if lack := lack_of_supply(named, deck):
                raise SktError(lack)
            ranks.update([*written.ranks, *(RANK[card] for card in written.cards if card in SUIT)])
            for rank, count in ranks.items():
                if count > of_each_rank:
                    raise SktError(_too_many(cards_text([RANK_NAMES[rank]]), count, of_each_rank))


def _fill(bare: list[tuple[int, int]], hands: list[list[Card]], stock: Counter[Card], tries: Iterator[int]) -> bool:
    """Search for suits that make no run, and leave everything as it was if there are none."""
    if not bare:
        return True
    rank, index = bare[0]
    for card in _candidates(rank, hands[index], stock):
        if not _makes_run(hands[index], card) and next(tries, None) is not None:
            hands[index].append(card)
            stock[card] -= 1
            if _fill(bare[1:], hands, stock, tries):
                return True
            stock[hands[index].pop()] += 1
    return False


def _candidates(rank: int, hand: list[Card], stock: Counter[Card]) -> list[Card]:
    """Neighbouring ranks begin with different suits, and with two decks a second copy comes last."""
    cards = [SUITS[(rank + offset) % len(SUITS)] + RANK_NAMES[rank] for offset in range(len(SUITS))]
    return sorted((card for card in cards if stock[card] > 0), key=lambda card: (card in hand, -stock[card]))


def _makes_run(hand: list[Card], card: Card) -> bool:
    ranks = {RANK[other] for other in (*hand, card) if SUIT.get(other) == SUIT[card]}
    starts = range(RANK[card] - SHORTEST_STRAIGHT + 1, RANK[card] + 1)
    return any(ranks.issuperset(range(low, low + SHORTEST_STRAIGHT)) for low in starts)


def with_suits_of(held: Written, cards: Cards) -> Written:
    """Let a hand's bare ranks be these cards, where they are of such a rank."""
    named, ranks = list(held.cards), list(held.ranks)
    for card in without(cards, held.cards):
        if RANK.get(card) in ranks:
            ranks.remove(RANK[card])
            named.append(card)
    return Written(tuple(named), tuple(ranks))


def pick_from(hand: Cards, written: Written) -> Cards:
    """Take bare ranks from a hand, in more than one suit if it can be done.

    A rank that the hand lacks gets a suit all the same, so that the rules can refuse it.
    """
    left = without(hand, written.cards)
    ways: list[list[Cards]] = []
    for rank, count in Counter(written.ranks).items():
        held = [card for card in left if RANK.get(card) == rank]
        unheld = [suit + RANK_NAMES[rank] for suit in SUITS if suit + RANK_NAMES[rank] not in hand] or [
            SUITS[0] + RANK_NAMES[rank]
        ]
        distinct_first = [*dict.fromkeys(held), *without(tuple(held), set(held))]
        ways.append(list(combinations(distinct_first, count)) or [tuple((held + unheld * count)[:count])])
    picks = [written.cards + sum(parts, ()) for parts in islice(product(*ways), 2)]
    return next((cards for cards in picks if len(cards) < SHORTEST_STRAIGHT or not one_suit(cards)), picks[0])
