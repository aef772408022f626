"""What a hand is worth to the `heuristic` player: the best sum over the ways to take it apart.

Its *doubt* is the number of its parts that can be expected to lose their tricks, not counting the one played last.
"""

import numpy as np

from skullking_tichu.kernel.bits import count_bits, highest_bit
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
from skullking_tichu.kernel.tichu.jit import lean, pasted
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
from skullking_tichu.kernel.tichu.state import Player, Table
from skullking_tichu.kernel.tichu.weights import Part, Term

_STRAIGHT_DOUBT = 0.25


@pasted
def unseen_by(table: Table, me: Player) -> int:
    return DECK & ~table.played & ~me.hand  # type: ignore[no-any-return]


@pasted
def _chance_to_hold(threats: float) -> float:
    """From the number of better plays that the opponents can be expected to have."""
    return 1.0 / (1.0 + threats * (1.0 + threats))


@pasted
def _reach(table: Table, me: Player, unseen: int, length: int) -> float:
    """The chance that one opponent holds all of so many given cards."""
    one, other = table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3]
    pool, ways, other_ways, all_ways = count_bits(unseen), 1.0, 1.0, 1.0
    for drawn in range(length):
        ways *= one - drawn
        other_ways *= other - drawn
        all_ways *= max(pool - drawn, 1)
    return (ways + other_ways) / all_ways


@pasted
def _better_sets(unseen: int, size: int, rank: int) -> int:
    """In how many ways the unseen cards make a higher single, pair or triple."""
    higher = unseen & above(rank)
    phoenix = unseen >> 61 & (rank < DRAGON_RANK)
    if size == 1:
        return count_bits(higher) + phoenix
    tally = tally_of(higher)
    threes, fours = count_bits(at_least(tally, 3)), count_bits(at_least(tally, 4))
    pairs = count_bits(at_least(tally, 2)) + 2 * threes + 3 * fours
    return pairs + phoenix * count_bits(higher & SUITED) if size == 2 else threes + 3 * fours + phoenix * pairs


@lean
def survey(table: Table, me: Player) -> None:
    """Weigh each single, pair and triple in the hand against the cards that are still out."""
    unseen, tally = unseen_by(table, me), tally_of(me.hand)
    me.weak_pairs = 0
    _survey_sets(table, me, unseen, at_least(tally, 1), 1)
    me.worth[0, 1], me.holds[0, 1] = me.parts[Part.DOG, Term.BASE], 0.0
    me.worth[DRAGON_RANK, 1] = me.parts[Part.DRAGON, Term.BASE]
    _survey_sets(table, me, unseen, at_least(tally, 2), 2)
    _survey_sets(table, me, unseen, at_least(tally, 3), 3)


@pasted
def _survey_sets(table: Table, me: Player, unseen: int, ranks: int, size: int) -> None:
    terms = me.parts[size]
    reach, share = _reach(table, me, unseen, size) * abs(terms[Term.CAUTION]), 1.0 / count_bits(unseen)
    while ranks:
        rank = lowest_rank(ranks)
        ranks &= ranks - 1
        holds = _chance_to_hold(reach * _better_sets(unseen, size, rank))
        height = 1.0 - share * count_bits(unseen & above(rank))
        worth = terms[Term.BASE] + terms[Term.HOLDS] * holds + terms[Term.HEIGHT] * height
        worth += terms[Term.NEAR_TOP] * (height * height) * (height * height)
        if size > 1:
            worth = max(worth, me.worth[rank, size - 1] + me.worth[rank, 1])
        if size == 2:
            me.weak_pairs |= (worth < me.parts[Part.JOINED_PAIR, Term.BASE]) << 4 * rank
        me.worth[rank, size], me.holds[rank, size] = worth, holds


@pasted
def holds_of(table: Table, me: Player, play: int) -> float:
    """The chance that no opponent beats a play, bombs aside."""
    kind, rank = kind_of(play), rank_of(play)
    if kind >= BOMB:
        return 1.0 if kind == BOMB else 0.0
    if kind <= TRIPLE and not uses_phoenix(play):
        return me.holds[rank, kind]  # type: ignore[no-any-return]
    return _holds_of_rare(table, me, play)


@lean
def _holds_of_rare(table: Table, me: Player, play: int) -> float:
    kind, rank, length, unseen = kind_of(play), rank_of(play), length_of(play), unseen_by(table, me)
    if max(table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3]) < length:
        return 1.0
    if kind <= TRIPLE or kind == FULL_HOUSE:
        size = min(kind, 3)
        caution = abs(me.parts[size, Term.CAUTION])
        return _chance_to_hold(caution * _reach(table, me, unseen, size) * _better_sets(unseen, size, rank))
    width = 2 if kind == PAIR_RUN else 1
    tops = at_least(tally_of(unseen), width) & SUITED_RANKS
    longest = max(table.sizes[me.seat + 1 & 3], table.sizes[me.seat + 3 & 3])
    chance = abs(me.parts[Part.STRAIGHT, Term.CAUTION])
    for _ in range(length // width - 1):
        tops &= tops << 4
        chance *= longest / (20.0 if width == 1 else 70.0)
    return _chance_to_hold(chance * count_bits(tops & above(rank)))


@pasted
def appraise(me: Player, cards: int) -> tuple[float, float]:
    """The worth and the doubt of some of the cards last surveyed."""
    spared = straight_bomb_cards(cards)
    worth, doubt = appraise_tally(me, tally_of(cards ^ spared), cards & PHOENIX != 0)
    return worth + (spared != 0) * me.parts[Part.BOMB, Term.BASE], doubt


@lean
def appraise_tally(me: Player, tally: int, phoenix: bool) -> tuple[float, float]:
    fours = at_least(tally, 4)
    tally -= 4 * fours
    best, doubt = _without_straights(me, tally, phoenix)
    ranks = at_least(tally, 1) & STRAIGHT_RANKS
    fillable = SUITED_RANKS & ~ranks if phoenix else 0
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
            worth, rest_doubt = _after_straight(me, tally - (used & ranks), phoenix and used & ~ranks == 0)
            worth += _straight_worth(me, top, span)
            if worth > best:
                best, doubt = worth, rest_doubt + _STRAIGHT_DOUBT
        natural, filled = natural << 4 & ranks, filled << 4 & ranks | natural << 4 & fillable
        span += 1
    return best + count_bits(fours) * me.parts[Part.BOMB, Term.BASE], doubt


@pasted
def _straight_worth(me: Player, top: int, span: int) -> float:
    terms = me.parts[Part.STRAIGHT]
    return terms[Term.BASE] + terms[Term.HEIGHT] * top * (1.0 / ACE) + terms[Term.LENGTH] * (span - 5)  # type: ignore[no-any-return]


@pasted
def _after_straight(me: Player, tally: int, phoenix: bool) -> tuple[float, float]:
    """A second straight is simply taken whole."""
    tops = tops_of_five(at_least(tally, 1) & STRAIGHT_RANKS)
    second = 0.0
    if tops:
        span = 4 + count_bits(tops)
        tally -= five_down_from(tops)
        second = _straight_worth(me, highest_bit(tops) >> 2, span)
    worth, doubt = _without_straights(me, tally, phoenix)
    return worth + second, doubt


@pasted
def _without_straights(me: Player, tally: int, phoenix: bool) -> tuple[float, float]:
    triples = at_least(tally, 3)
    pairs = at_least(tally, 2) & ~triples
    joined = pairs & pairs >> 4 & me.weak_pairs
    loose = pairs & me.weak_pairs & ~(joined | joined << 4)
    joined |= loose & -loose if triples else 0
    tally -= 2 * joined
    worth = np.float32(count_bits(joined)) * me.parts[Part.JOINED_PAIR, Term.BASE]
    worth += np.float32(phoenix) * me.parts[Part.PHOENIX, Term.BASE]
    ranks = at_least(tally, 1)
    parts, held, weakest = count_bits(ranks), np.float32(0), np.float32(1)
    while ranks:
        rank = lowest_rank(ranks)
        ranks &= ranks - 1
        size = tally >> 4 * rank & 3
        worth += me.worth[rank, size]
        held += me.holds[rank, size]
        weakest = min(weakest, me.holds[rank, size])
    return float(worth), float(parts - 1 - held + weakest)
