"""Cards as bits, four to a rank: the card of a rank and suit is bit `4 * rank + suit`.

The Dog has rank 0, the Mah Jong 1 and the Dragon 15. The Phoenix has no rank and lies above them all.
A *tally* holds the number of cards of each rank in that rank's four bits; a set of *ranks* uses the lowest of the four.
"""

from skullking_tichu.kernel.instructions import count_bits, lowest_bit
from skullking_tichu.kernel.jit import hot

KING, ACE, DRAGON_RANK = 13, 14, 15

DOG = 1
MAHJONG = 1 << 4
DRAGON = 1 << 60
PHOENIX = 1 << 61
SUITED = (1 << 60) - (1 << 8)
ACES = 15 << 4 * ACE
TOP_CARDS = ACES | DRAGON | PHOENIX
KINGS = 15 << 4 * KING
DECK = SUITED | DOG | MAHJONG | DRAGON | PHOENIX

ALL_RANKS = 0x1111111111111111
SUITED_RANKS = ALL_RANKS & SUITED
STRAIGHT_RANKS = SUITED_RANKS | MAHJONG

_FIVES = 15 << 4 * 5
_TENS_AND_KINGS = 15 << 4 * 10 | KINGS


@hot
def tally_of(cards: int) -> int:
    cards &= ~PHOENIX
    cards -= (cards >> 1) & 0x5555555555555555
    return (cards & 0x3333333333333333) + ((cards >> 2) & 0x3333333333333333)


@hot
def at_least(tally: int, copies: int) -> int:
    """The ranks held that many times, for 1 to 4 copies."""
    return ((tally + (4 - copies) * ALL_RANKS) >> 2) & ALL_RANKS


@hot
def lowest_rank(ranks: int) -> int:
    return lowest_bit(ranks) >> 2


@hot
def cards_of_rank(rank: int) -> int:
    return ((DECK & ~PHOENIX) >> 4 * rank & 15) << 4 * rank


@hot
def above(rank: int) -> int:
    """Every card of a higher rank."""
    return (DECK & ~PHOENIX) >> 4 * rank >> 4 << 4 * rank << 4


@hot
def run_of(top: int, span: int) -> int:
    """The `span` ranks that end with `top`."""
    return ALL_RANKS >> 4 * (16 - span) << 4 * (top - span + 1)


@hot
def tops_of_five(bits: int) -> int:
    """The tops of five in a row: straights in a set of ranks, straight bombs in suited cards."""
    return (bits & bits >> 4 & bits >> 8 & bits >> 12 & bits >> 16) << 16


@hot
def five_down_from(tops: int) -> int:
    return tops | tops >> 4 | tops >> 8 | tops >> 12 | tops >> 16


@hot
def ranks_in_straights(tally: int) -> int:
    """The ranks that lie in a straight without the Phoenix."""
    return five_down_from(tops_of_five(at_least(tally, 1) & STRAIGHT_RANKS))


@hot
def straight_bomb_cards(cards: int) -> int:
    return five_down_from(tops_of_five(cards & SUITED))


@hot
def holds_bomb(cards: int) -> bool:
    return (tops_of_five(cards & SUITED) | at_least(tally_of(cards), 4)) != 0


@hot
def points_of(cards: int) -> int:
    plain = 5 * count_bits(cards & _FIVES) + 10 * count_bits(cards & _TENS_AND_KINGS)
    return plain + 25 * (count_bits(cards & DRAGON) - count_bits(cards & PHOENIX))


@hot
def as_row_mask(cards: int) -> int:
    """The same cards in the layout of `kernel.rows`."""
    specials = (cards >> 4 & 1) | (cards & DOG) << 1 | (cards >> 61 & 1) << 2 | (cards >> 60 & 1) << 3
    return (cards & SUITED) >> 8 | specials << 52
