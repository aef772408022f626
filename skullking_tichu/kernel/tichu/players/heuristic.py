"""The `heuristic` player's moves: the worth of the cards that a play leaves, plus the weights of the situation."""

from skullking_tichu.kernel.instructions import count_bits, highest_bit, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import (
    ACE,
    ALL_RANKS,
    DRAGON,
    KING,
    MAHJONG,
    PHOENIX,
    SUITED,
    SUITED_RANKS,
    above,
    at_least,
    lowest_rank,
    ranks_in_straights,
    straight_bomb_cards,
    tally_of,
)
from skullking_tichu.kernel.tichu.legality import NO_WISH, is_closing
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    DOG_LEAD,
    DRAGON_SINGLE,
    GIVE_TO_NEXT,
    GIVE_TO_PREVIOUS,
    NO_MOVE,
    SINGLE,
    cards_for,
    kind_of,
    length_of,
    rank_of,
    stand_in_of,
    tally_needed,
    uses_phoenix,
)
from skullking_tichu.kernel.tichu.players.strength import (
    hand_value,
    holds_of,
    rate_parts,
    tally_value,
    uncertainty_of,
    worth_of,
)
from skullking_tichu.kernel.tichu.players.weights import SITUATION_ASPECTS, Aspect, Situation
from skullking_tichu.kernel.tichu.state import GRAND_CALL, HEURISTIC, Player, PublicState

UNTHINKABLE = -1e9


@helper
def best_move(table: PublicState, me: Player) -> int:
    """The listed move of most merit, or `NO_MOVE` to hold back out of turn. Leaves each move's merit in `me.merits`."""
    rate_parts(table, me)
    _sum_situation_weights(table, me)
    singles = ALL_RANKS if me.policy != HEURISTIC or table.wish else _likely_singles(table, me)
    staying = worth_of(hand_value(me, me.hand)) if table.top else 0.0
    best, best_merit = NO_MOVE, UNTHINKABLE if me.seat == table.turn else staying
    for index in range(me.options):
        move = me.moves[index]
        if move <= 0:
            merit = staying - _is_worse_gift(table, me, move)
        elif kind_of(move) != SINGLE or (singles >> 4 * rank_of(move) | uses_phoenix(move)) & 1:
            merit = _merit_of_play(table, me, move)
        else:
            merit = UNTHINKABLE
        me.merits[index] = merit
        best, best_merit = move if merit > best_merit else best, max(merit, best_merit)
    return best


@hot
def _is_worse_gift(table: PublicState, me: Player, move: int) -> bool:
    """The Dragon's trick goes to the opponent with more cards, who may yet come last and lose it."""
    next_has_more = table.sizes[me.seat + 1 & 3] >= table.sizes[me.seat + 3 & 3]
    return move == (GIVE_TO_PREVIOUS if next_has_more else GIVE_TO_NEXT)


@hot
def _merit_of_play(table: PublicState, me: Player, play: int) -> float:
    needed, phoenix = tally_needed(play), uses_phoenix(play)
    rest = tally_of(me.hand) - needed
    if straight_bomb_cards(me.hand):
        value = hand_value(me, me.hand ^ cards_for(me.hand, play))
    elif rest & SUITED & 15 << 4 * stand_in_of(play):
        return UNTHINKABLE  # the Phoenix would stand for a card that stays in the hand
    else:
        value = tally_value(me, rest, (me.hand & PHOENIX != 0) & (not phoenix))
    kind, length, holds, situation_weights = (
        kind_of(play),
        length_of(play),
        holds_of(table, me, play),
        me.situation_weights,
    )
    opponent_fits = (table.sizes[me.seat + 1 & 3] == length) | (table.sizes[me.seat + 3 & 3] == length)
    fives = (needed >> 4 * 5 & 7) + 2 * ((needed >> 4 * 10 & 7) + (needed >> 4 * KING & 7)) - 5 * phoenix
    if_beaten = (
        situation_weights[Aspect.WEAK_SINGLE] * (kind == SINGLE)
        + situation_weights[Aspect.LETS_OPPONENT_OUT] * opponent_fits
        + situation_weights[Aspect.LETS_PARTNER_OUT] * (table.sizes[me.seat ^ 2] == length)
    )
    merit = (
        situation_weights[Aspect.ANY]
        + situation_weights[Aspect.HEIGHT] * rank_of(play) * (1.0 / ACE)
        + situation_weights[Aspect.LENGTH] * length * 0.2
    )
    merit += (
        situation_weights[Aspect.HOLDS] * holds
        + if_beaten * (1.0 - holds)
        + situation_weights[Aspect.POINTS] * fives * 0.4 * (holds - 0.5)
    )
    if (kind >= BOMB) | phoenix | (needed & MAHJONG != 0):
        merit += situation_weights[Aspect.BOMB] * (kind == BOMB) + situation_weights[Aspect.DOG] * (kind == DOG_LEAD)
        merit += situation_weights[Aspect.PHOENIX] * phoenix + situation_weights[Aspect.MAHJONG] * (
            needed & MAHJONG != 0
        )
    if table.sizes[me.seat] - length < 5:
        merit += situation_weights[Aspect.GOES_OUT] * (length == table.sizes[me.seat])
        merit += situation_weights[Aspect.LAST_PART_LEFT] * (count_bits(at_least(rest, 1)) == 1)
    doubt = uncertainty_of(value)
    when_ready = situation_weights[Aspect.READY] + situation_weights[Aspect.RUNS_OUT] * holds
    return merit + worth_of(value) + when_ready / (1.0 + doubt * (1.0 + doubt))


@hot
def _sum_situation_weights(table: PublicState, me: Player) -> None:
    situations, weights = situations_of(table, me), me.follow if table.top else me.lead
    for aspect in range(len(me.situation_weights)):
        me.situation_weights[aspect] = weights[Situation.ALWAYS, aspect]
    while situations:
        for aspect in range(SITUATION_ASPECTS):
            me.situation_weights[aspect] += weights[lowest_bit(situations), aspect]
        situations &= situations - 1


@hot
def has_live_call(table: PublicState, seat: int) -> bool:
    return (table.calls[seat] != 0) & (table.gone == 0)


@hot
def situations_of(table: PublicState, me: Player) -> int:
    """A bit for each `Situation` that holds."""
    seat, partner, after, before = me.seat, me.seat ^ 2, me.seat + 1 & 3, me.seat + 3 & 3
    mine, partners = table.sizes[seat], table.sizes[partner]
    fewest = min(table.sizes[after] - 1 & 15, table.sizes[before] - 1 & 15) + 1  # of those who have any
    return (
        has_live_call(table, seat) << Situation.I_CALLED
        | has_live_call(table, partner) << Situation.PARTNER_CALLED
        | (has_live_call(table, after) | has_live_call(table, before)) << Situation.OPPONENT_CALLED
        | (partners == 0) << Situation.PARTNER_OUT
        | (table.sizes[after] * table.sizes[before] == 0) << Situation.OPPONENT_OUT
        | (table.gone == 2) << Situation.TWO_LEFT
        | (fewest == 1) << Situation.OPPONENT_HAS_ONE
        | (fewest <= 4) << Situation.OPPONENT_NEARLY_OUT
        | ((partners > 0) & (partners <= 3)) << Situation.PARTNER_NEARLY_OUT
        | ((partners > 0) & (partners + 2 < mine)) << Situation.PARTNER_SHORTER
        | (mine <= 5) << Situation.SHORT_HAND
        | (mine >= 11) << Situation.LONG_HAND
        | (_trick_situations(table, me) if table.top else 0)
    )


@hot
def _trick_situations(table: PublicState, me: Player) -> int:
    owner, left = table.owner, table.sizes[table.owner]
    ours, theirs = (owner ^ me.seat) & 1 == 0, (owner ^ me.seat) & 1 == 1
    called = has_live_call(table, owner)
    last_word = is_closing(table) | (me.seat == table.turn) & (me.seat + 1 & 3 == owner)
    return (
        ours << Situation.PARTNER_WINNING
        | (ours & ((rank_of(table.top) >= KING - 1) | (length_of(table.top) > 3))) << Situation.PARTNER_WINNING_HIGH
        | (ours & called) << Situation.CALLING_PARTNER_WINNING
        | (theirs & called) << Situation.CALLING_OPPONENT_WINNING
        | (theirs & (left > 0) & (left <= 5)) << Situation.SHORT_OPPONENT_WINNING
        | (left == 0) << Situation.WINNER_OUT
        | (table.trick_points >= 15) << Situation.RICH_TRICK
        | (table.trick_points < 0) << Situation.POOR_TRICK
        | last_word << Situation.LAST_WORD
        | (me.seat != table.turn) << Situation.OUT_OF_TURN
        | (kind_of(table.top) == SINGLE) << Situation.ON_SINGLE
        | (table.top == DRAGON_SINGLE) << Situation.ON_DRAGON
    )


@helper
def best_wish(table: PublicState, me: Player, play: int, cards: int) -> int:
    """Draw an Ace from a Grand Tichu that plays next; else ask that seat for the card that it was given."""
    if table.calls[me.seat + 1 & 3] == GRAND_CALL and kind_of(play) == SINGLE:
        return ACE
    given = me.gifts[1] & SUITED & ~table.played
    if given and table.sizes[me.seat + 1 & 3] and kind_of(play) == SINGLE:
        return lowest_rank(given)
    if not table.must_wish:
        return NO_WISH
    lacking = SUITED_RANKS & ~at_least(tally_of(me.hand ^ cards), 1)
    return lowest_rank(lacking) if lacking else 2


@hot
def leaves_to_partner(table: PublicState, me: Player) -> bool:
    """A partner's high play stands, unless this seat has called or could nearly go out on it."""
    high = (rank_of(table.top) >= KING) | (length_of(table.top) > 3)
    free = (table.wish == 0) & (table.calls[me.seat] == 0) & (table.sizes[me.seat] > length_of(table.top) + 2)
    return (table.owner == me.seat ^ 2) & high & free


@hot
def _likely_singles(table: PublicState, me: Player) -> int:
    """The ranks of the lowest card that breaks no straight, the lowest odd card, the highest card and the Dragon.

    Other singles are seldom best, and skipping them is faster.
    """
    tally = tally_of(me.hand)
    ranks = at_least(tally, 1) & above(rank_of(table.top))
    odd = ranks & ~at_least(tally, 2)
    free = odd & ~ranks_in_straights(tally)
    lowest = odd if odd & ~DRAGON else ranks
    return free & -free | lowest & -lowest | 1 << highest_bit(ranks & ~DRAGON | 1) | DRAGON
