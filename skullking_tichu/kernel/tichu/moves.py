"""A move as one small integer. It names ranks and no suits, so plays that differ only in suits are one move."""

from skullking_tichu.kernel.instructions import lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import (
    MAHJONG,
    PHOENIX,
    SUITED,
    cards_of_rank,
    lowest_rank,
    run_of,
    straight_bomb_cards,
    tally_of,
)

# Plays are positive.
NO_MOVE, PASS, COLLECT, GIVE_TO_NEXT, GIVE_TO_PREVIOUS, TICHU, GRAND, NO_GRAND = range(0, -8, -1)
# In the order of the rows' columns of leads.
SINGLE, PAIR, TRIPLE, PAIR_RUN, FULL_HOUSE, STRAIGHT, BOMB, DOG_LEAD = range(1, 9)

_LENGTH, _KIND, _PAIR_RANK, _STAND_IN = 5, 9, 13, 17
HALF_RANK = 1
"""What the Phoenix adds to the single under it."""
DRAGON_SINGLE = SINGLE << _KIND | 1 << _LENGTH | 30


@hot
def play_of(kind: int, length: int, rank: int) -> int:
    return kind << _KIND | length << _LENGTH | 2 * rank


@hot
def with_pair(full_house: int, rank: int) -> int:
    return full_house | rank << _PAIR_RANK


@hot
def with_phoenix(play: int, stands_for: int) -> int:
    return play | stands_for << _STAND_IN


@hot
def kind_of(play: int) -> int:
    return play >> _KIND & 15


@hot
def length_of(play: int) -> int:
    return play >> _LENGTH & 15


@hot
def rank_of(play: int) -> int:
    """The top rank, or the triple's. The Phoenix alone has the rank under it."""
    return play >> 1 & 15


@hot
def pair_rank_of(full_house: int) -> int:
    return full_house >> _PAIR_RANK & 15


@hot
def stand_in_of(play: int) -> int:
    """The rank that the Phoenix takes in a combination, or 0."""
    return play >> _STAND_IN


@hot
def uses_phoenix(play: int) -> bool:
    return (stand_in_of(play) | play & HALF_RANK) != 0


@hot
def is_bomb(move: int) -> bool:
    return (move > 0) & (kind_of(move) == BOMB)


@hot
def is_straight_bomb(play: int) -> bool:
    return (kind_of(play) == BOMB) & (length_of(play) > 4)


@hot
def tally_needed(play: int) -> int:
    """The cards of each rank that a play takes, the Phoenix aside."""
    kind, length, rank = kind_of(play), length_of(play), rank_of(play)
    if length < 4:
        tally = (length - (play & HALF_RANK)) << 4 * rank
    elif kind == FULL_HOUSE:
        tally = (3 << 4 * rank) + (2 << 4 * pair_rank_of(play))
    elif kind == PAIR_RUN:
        tally = 2 * run_of(rank, length >> 1)
    else:
        tally = run_of(rank, length) if length > 4 else 4 << 4 * rank
    return tally - (1 << 4 * stand_in_of(play) & SUITED)


@hot
def has_rank(play: int, rank: int) -> bool:
    return tally_needed(play) >> 4 * rank & 7 != 0


@hot
def cards_for(hand: int, play: int) -> int:
    """Choose the suits: the lowest, but sparing a straight bomb where that can be done."""
    spared = straight_bomb_cards(hand)
    if kind_of(play) == SINGLE and not spared:
        choice = PHOENIX if play & HALF_RANK else hand & cards_of_rank(rank_of(play))
        return choice & -choice
    return _cards_for_any(hand, play, spared)


@helper
def _cards_for_any(hand: int, play: int, spared: int) -> int:
    tally = tally_needed(play)
    if spared and is_straight_bomb(play):
        return _one_suit(hand, tally)
    cards = 0
    while tally:
        choice = hand & ~cards & cards_of_rank(lowest_rank(tally))
        choice = choice & ~spared if choice & ~spared else choice
        cards |= choice & -choice
        tally -= 1 << 4 * lowest_rank(tally)
    if uses_phoenix(play):
        return cards | PHOENIX
    return _mixed(hand, cards) if spared and kind_of(play) == STRAIGHT else cards


@helper
def _one_suit(hand: int, ranks: int) -> int:
    while hand & ranks != ranks:
        ranks <<= 1
    return ranks


@hot
def is_one_suit(cards: int, ranks: int) -> bool:
    """Whether these are the cards of those ranks in one suit, and no others."""
    return cards & MAHJONG == 0 and cards == ranks << (lowest_bit(cards) & 3)


@helper
def _mixed(hand: int, straight: int) -> int:
    """Swap one card if the straight would otherwise be a bomb."""
    ranks = tally_of(straight)
    others = hand & ~straight & ranks * 15
    if others == 0 or not is_one_suit(straight, ranks):
        return straight
    other = others & -others
    return straight & ~(15 << 4 * lowest_rank(other)) | other
