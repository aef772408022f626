"""What a hand is worth to the `heuristic` player: the best sum over the ways to take it apart.

Its *doubt* is the number of its parts that can be expected to lose their tricks, not counting the lowest,
which can be played last.
"""

from skullking_tichu.kernel.instructions import count_bits, highest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import (
    ACE,
    DECK,
    DRAGON_RANK,
    PHOENIX,
    STRAIGHT_RANKS,
    SUITED,
    SUITED_RANKS,
    above,
    at_least,
    five_down_from,
    lowest_rank,
    run_of,
    straight_bomb_cards,
    tally_of,
    tops_of_five,
)
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    FULL_HOUSE,
    PAIR_RUN,
    TRIPLE,
    kind_of,
    length_of,
    rank_of,
    uses_phoenix,
)
from skullking_tichu.kernel.tichu.players.weights import Part, Term
from skullking_tichu.kernel.tichu.state import Player, PublicState

# A *value* packs a worth above a doubt, both in fixed point, so that one addition sums the two.
_ONE = 1 << 12
_DOUBT_BITS = 20
_DOUBT = (1 << _DOUBT_BITS) - 1
_STRAIGHT_DOUBT = _ONE // 4


@hot
def _value_of(worth: float) -> int:
    return int(worth * _ONE) << _DOUBT_BITS


@hot
def worth_of(value: int) -> float:
    return (value >> _DOUBT_BITS) * (1.0 / _ONE)


@hot
def uncertainty_of(value: int) -> float:
    return (value & _DOUBT) * (1.0 / _ONE)


@hot
def unseen_by(table: PublicState, me: Player) -> int:
    return DECK & ~table.played & ~me.hand


@hot
def _chance_to_hold(threats: float) -> float:
    """From the number of better plays that the opponents can be expected to have."""
    return 1.0 / (1.0 + threats * (1.0 + threats))


@hot
def _chance_held(table: PublicState, me: Player, unseen: int, length: int) -> float:
    """The chance that one opponent holds all of so many given cards."""
    one, other = table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3]
    pool, ways, other_ways, all_ways = count_bits(unseen), 1.0, 1.0, 1.0
    for drawn in range(length):
        ways *= one - drawn
        other_ways *= other - drawn
        all_ways *= max(pool - drawn, 1)
    return (ways + other_ways) / all_ways


@hot
def better_sets(unseen: int, size: int, rank: int) -> int:
    """In how many ways the unseen cards make a higher single, pair or triple."""
    higher = unseen & above(rank)
    phoenix = unseen >> 61 & (rank < DRAGON_RANK)
    if size == 1:
        return count_bits(higher) + phoenix
    tally = tally_of(higher)
    threes, fours = count_bits(at_least(tally, 3)), count_bits(at_least(tally, 4))
    pairs = count_bits(at_least(tally, 2)) + 2 * threes + 3 * fours
    return pairs + phoenix * count_bits(higher & SUITED) if size == 2 else threes + 3 * fours + phoenix * pairs


@helper
def prepare_parts(me: Player) -> None:
    """Work out the values that do not depend on the position."""
    for part in range(len(me.fixed_values)):
        me.fixed_values[part] = _value_of(me.parts[part][Term.BASE])
    terms = me.parts[Part.STRAIGHT]
    me.fixed_values[Part.STRAIGHT] += _STRAIGHT_DOUBT
    me.straight_step, me.straight_card = _value_of(terms[Term.HEIGHT] / ACE), _value_of(terms[Term.LENGTH])
    me.values[0, 1] = me.fixed_values[Part.DOG] + _ONE
    me.values[DRAGON_RANK, 1] = me.fixed_values[Part.DRAGON]


@helper
def rate_parts(table: PublicState, me: Player) -> None:
    """Weigh each single, pair and triple in the hand against the cards that are still out."""
    unseen, tally = unseen_by(table, me), tally_of(me.hand)
    me.weak_pairs = 0
    _rate_sets(table, me, unseen, at_least(tally, 1) & STRAIGHT_RANKS, 1)
    if at_least(tally, 2):
        _rate_sets(table, me, unseen, at_least(tally, 2), 2)
        if at_least(tally, 3):
            _rate_sets(table, me, unseen, at_least(tally, 3), 3)


@hot
def _rate_sets(table: PublicState, me: Player, unseen: int, ranks: int, size: int) -> None:
    terms = me.parts[size]
    base, by_holds, by_height, by_top = terms[Term.BASE], terms[Term.HOLDS], terms[Term.HEIGHT], terms[Term.NEAR_TOP]
    reach, share = _chance_held(table, me, unseen, size) * abs(terms[Term.CAUTION]), 1.0 / count_bits(unseen)
    while ranks:
        rank = lowest_rank(ranks)
        ranks &= ranks - 1
        holds = _chance_to_hold(reach * better_sets(unseen, size, rank))
        height = 1.0 - share * count_bits(unseen & above(rank))
        value = _value_of(base + by_height * height + by_top * (height * height) * (height * height) + by_holds * holds)
        if size > 1:
            value = max(value, me.values[rank, size - 1] + me.values[rank, 1] & ~_DOUBT)
        if size == 2:
            me.weak_pairs |= (value < me.fixed_values[Part.JOINED_PAIR]) << 4 * rank
        me.values[rank, size] = value + int(_ONE - _ONE * holds)


@hot
def holds_of(table: PublicState, me: Player, play: int) -> float:
    """The chance that no opponent beats a play, bombs aside."""
    kind, rank = kind_of(play), rank_of(play)
    if kind >= BOMB:
        return 1.0 if kind == BOMB else 0.0
    if (kind <= TRIPLE) & (not uses_phoenix(play)):
        return 1.0 - uncertainty_of(me.values[rank, kind])
    return _holds_of_rare(table, me, play)


@helper
def _holds_of_rare(table: PublicState, me: Player, play: int) -> float:
    kind, rank, length, unseen = kind_of(play), rank_of(play), length_of(play), unseen_by(table, me)
    if max(table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3]) < length:
        return 1.0
    if kind <= TRIPLE or kind == FULL_HOUSE:
        size = min(kind, 3)
        caution = abs(me.parts[size][Term.CAUTION])
        return _chance_to_hold(caution * _chance_held(table, me, unseen, size) * better_sets(unseen, size, rank))
    width = 2 if kind == PAIR_RUN else 1
    tops = at_least(tally_of(unseen), width) & SUITED_RANKS
    longest = max(table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3])
    chance = abs(me.parts[Part.STRAIGHT][Term.CAUTION])
    for _ in range(length // width - 1):
        tops &= tops << 4
        chance *= longest / (20.0 if width == 1 else 70.0)
    return _chance_to_hold(chance * count_bits(tops & above(rank)))


@hot
def hand_value(me: Player, cards: int) -> int:
    """The value of some of the cards last surveyed."""
    spared = straight_bomb_cards(cards)
    value = tally_value(me, tally_of(cards ^ spared), cards & PHOENIX != 0)
    return value + (spared != 0) * me.fixed_values[Part.BOMB]


@helper
def tally_value(me: Player, tally: int, phoenix: bool) -> int:
    fours = at_least(tally, 4)
    tally -= 4 * fours
    best = _without_straights(me, tally, phoenix)
    ranks = at_least(tally, 1) & STRAIGHT_RANKS
    fillable = (SUITED_RANKS & ~ranks) * phoenix
    natural, filled = ranks, fillable
    for _ in range(4):
        natural, filled = natural << 4 & ranks, filled << 4 & ranks | natural << 4 & fillable
    span = 5
    while natural | filled:
        tops = natural | filled
        while tops:
            top = lowest_rank(tops)
            tops &= tops - 1
            used = run_of(top, span)
            rest = _after_straight(me, tally - (used & ranks), phoenix & (used & ~ranks == 0))
            best = max(best, rest + _straight_value(me, top, span))
        natural, filled = natural << 4 & ranks, filled << 4 & ranks | natural << 4 & fillable
        span += 1
    return best + count_bits(fours) * me.fixed_values[Part.BOMB]


@hot
def _straight_value(me: Player, top: int, span: int) -> int:
    return me.fixed_values[Part.STRAIGHT] + me.straight_step * top + me.straight_card * (span - 5)


@hot
def _after_straight(me: Player, tally: int, phoenix: bool) -> int:
    """A second straight is simply taken whole."""
    tops = tops_of_five(at_least(tally, 1) & STRAIGHT_RANKS)
    second = _straight_value(me, highest_bit(tops) >> 2, 4 + count_bits(tops)) if tops else 0
    return second + _without_straights(me, tally - five_down_from(tops), phoenix)


@hot
def _without_straights(me: Player, tally: int, phoenix: bool) -> int:
    triples = at_least(tally, 3)
    pairs = at_least(tally, 2) & ~triples
    joined = pairs & pairs >> 4 & me.weak_pairs
    loose = pairs & me.weak_pairs & ~(joined | joined << 4)
    joined |= (loose & -loose) * (triples != 0)
    tally -= 2 * joined
    value = count_bits(joined) * me.fixed_values[Part.JOINED_PAIR] + phoenix * me.fixed_values[Part.PHOENIX]
    for rank in range(16):
        value += me.values[rank, tally >> 4 * rank & 3]
    lowest = lowest_rank(tally) & 15
    return value - (me.values[lowest, tally >> 4 * lowest & 3] & _DOUBT)
