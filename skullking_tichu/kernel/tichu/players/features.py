"""What the `learned` player's network is told: some rows for the seat's view, and some for each choice.

A quantity gets a row for each step, and often a second on a coarser scale, so that neighbours learn together.
Changing anything here calls for new weights and a new `VERSION`.
"""

from skullking_tichu.kernel.instructions import count_bits, highest_bit, lowest_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.network import FeatureRows, Features, add
from skullking_tichu.kernel.tichu.cards import (
    ACES,
    DOG,
    DRAGON,
    KING,
    PHOENIX,
    STRAIGHT_RANKS,
    SUITED,
    SUITED_RANKS,
    TOP_CARDS,
    above,
    at_least,
    holds_bomb,
    lowest_rank,
    points_of,
    ranks_in_straights,
    run_of,
    tally_of,
    tops_of_five,
)
from skullking_tichu.kernel.tichu.moves import (
    BOMB,
    FULL_HOUSE,
    GRAND,
    SINGLE,
    TRIPLE,
    cards_for,
    kind_of,
    length_of,
    pair_rank_of,
    rank_of,
    uses_phoenix,
)
from skullking_tichu.kernel.tichu.players.heuristic import situations_of
from skullking_tichu.kernel.tichu.players.opening import near_straight_bomb
from skullking_tichu.kernel.tichu.players.strength import (
    better_sets,
    hand_value,
    holds_of,
    uncertainty_of,
    unseen_by,
    worth_of,
)
from skullking_tichu.kernel.tichu.players.weights import Situation
from skullking_tichu.kernel.tichu.state import SEATS, Player, PublicState

VERSION = 2

# What is being decided. A gift's topic is the number of seats that it goes on.
ON_GRAND, ON_GIFT_TO_NEXT, ON_GIFT_TO_PARTNER, ON_GIFT_TO_PREVIOUS, ON_TICHU, ON_WISH, ON_MOVE = range(7)
ON_EARLY_TICHU = 7  # before the exchange. It shares the rows of `ON_TICHU`.

VALUE_ROWS, SHAPE_ROWS = 64, 80

_CARDS = 17  # the ranks, and the Phoenix
_USUAL_TARGET = 1000
_FEW_UNSEEN = 16  # from here on, the low ones count too

_seen = FeatureRows()
_TOPIC = _seen.block(7)
_HAND = _seen.block(_CARDS, 4)
_HAND_VALUE = _seen.block(VALUE_ROWS)
_UNSEEN = _seen.block(_CARDS, 4)
_UNSEEN_FOURS = _seen.block(4)
_CALL = _seen.block(SEATS, 3)
_GIVEN = _seen.block(SEATS, _CARDS)
_RECEIVED = _seen.block(_CARDS)
_SIZE = _seen.block(SEATS, 15)
_ROUGH_SIZE = _seen.block(SEATS, 4)
_FIRST_OUT = _seen.block(SEATS)
_TAKEN = _seen.block(SEATS, 6)
_TOP_CARDS_PLAYED = _seen.block(SEATS, 3)
_PASSED = _seen.block(SEATS, 2, 8)
_SITUATION = _seen.block(len(Situation))
_TOP = _seen.block(9, 16)
_TOP_LENGTH = _seen.block(7)
_OWNER_AND_TURN = _seen.block(SEATS, SEATS)
_TRICK_POINTS = _seen.block(9)
_WISH = _seen.block(15)
_WISH_HELD = _seen.block(2, 2)
_EARLY = _seen.block(1)
_LEAD = _seen.block(2, 21)
_TO_GO = _seen.block(2, 2, 24)
_BOTH_TO_GO = _seen.block(2, 7, 7)
_ENDING = _seen.block(2, 9, 9)
_PASSED_LONG = _seen.block(SEATS, 10)
_LED = _seen.block(SEATS, 8)
_LOW_PLAYED = _seen.block(SEATS, 8)
_HIGH_PLAYED = _seen.block(SEATS, 5)
_CALLER_SIZE = _seen.block(SEATS, 15)
_LOW_UNSEEN = _seen.block(10, 2)
_SPECIAL_PLAYED = _seen.block(SEATS, 2)
_HAND_SHAPE = _seen.block(SHAPE_ROWS)

_offered = FeatureRows()
_ABOUT = _offered.block(7, 2)
_GAP = _offered.block(7, 2, 16)
_CALL_WITH = _offered.block(9, 9)
_OTHER_MOVE = _offered.block(5)
_KIND = _offered.block(9, 2)
_KIND_AND_RANK = _offered.block(9, 16)
_ROUGH_RANK = _offered.block(4)
_LENGTH = _offered.block(9)
_WITH_PHOENIX = _offered.block(9)
_HOLDS = _offered.block(9)
_BETTER = _offered.block(7)
_POINTS = _offered.block(9)
_FITS = _offered.block(8)
_STEP = _offered.block(6)
_LOWER_LEFT = _offered.block(5)
_SAME_LEFT = _offered.block(4)
_HIGHER_LEFT = _offered.block(3, 2)
_REST_VALUE = _offered.block(VALUE_ROWS)
_REST_SIZE = _offered.block(14)
_WORTH_CHANGE = _offered.block(20)
_PLAYS_CHANGE = _offered.block(5)
_BREAKS_BOMB = _offered.block(1)
_GIFT = _offered.block(SEATS, _CARDS)
_GIFT_BREAKS = _offered.block(2, 4, 4)
_GIFT_AGAIN = _offered.block(1)
_WISHED = _offered.block(2, 15)
_WISHED_CARDS = _offered.block(5, 5)
_WISHED_GIVEN = _offered.block(SEATS)
_CALL_KIND = _offered.block(3, 3, 2)
_CALL_BY_LEAD = _offered.block(3, 11)
_CALL_BY_TO_GO = _offered.block(2, 7, 7)
_FAR_BEHIND = _offered.block(4)
_REST_SHAPE = _offered.block(SHAPE_ROWS)
_FULL_HOUSE_PAIR = _offered.block(15)
_OVER_OWNER = _offered.block(SEATS, 3, 3)
_GIFT_PARITY = _offered.block(SEATS, 2)

ROWS_USED = _seen.used, _offered.used


@hot
def _bucket(value: float, low: float, width: float, steps: int) -> int:
    """Which of so many steps of this width, counted from `low`, a value lies in. The outer ones are open."""
    return max(0, min(int((value - low) / width), steps - 1))


@hot
def _card_of(card: int) -> int:
    return 16 if card == PHOENIX else lowest_rank(card)


@helper
def add_cards(features: Features, first: int, cards: int) -> None:
    """A row for each rank and its number of cards, in a block of 68."""
    tally = tally_of(cards)
    while tally:
        rank = lowest_rank(tally)
        add(features, first + 4 * rank + (tally >> 4 * rank & 7) - 1)
        tally &= ~(15 << 4 * rank)
    if cards & PHOENIX:
        add(features, first + 4 * 16)


@helper
def add_value(features: Features, first: int, me: Player, cards: int, rivals: int) -> tuple[float, int]:
    """Some of the surveyed cards as a whole, in a block of `VALUE_ROWS`. Gives their worth and the plays needed."""
    value, plays = hand_value(me, cards), _plays_needed(cards)
    worth, best_rival = worth_of(value), highest_bit(rivals & ~PHOENIX | 1) >> 2
    unbeaten = count_bits(cards & (above(max(best_rival - 1, 0)) | PHOENIX))
    add(features, first + _bucket(worth, -7.0, 0.75, 20))
    add(features, first + 20 + _bucket(worth, -7.0, 3.0, 5))
    add(features, first + 25 + _bucket(uncertainty_of(value), -0.3, 0.4, 16))
    add(features, first + 41 + min(plays, 10))
    add(features, first + 52 + min(unbeaten, 4))
    add(features, first + 57 + max(0, min(plays - 2 * unbeaten + 1, 5)))
    if holds_bomb(cards):
        add(features, first + 63)
    return worth, plays


@helper
def add_shape(features: Features, first: int, cards: int) -> None:
    """The odd cards and the pairs that fit no straight, and the best cards, in a block of `SHAPE_ROWS`."""
    tally = tally_of(cards)
    ranks, twos = at_least(tally, 1), at_least(tally, 2)
    in_straight = ranks_in_straights(tally)
    odd = (ranks & ~twos & ~in_straight | twos & ~at_least(tally, 3) & in_straight) & STRAIGHT_RANKS
    pairs = twos & ~at_least(tally, 3) & ~in_straight
    add(features, first + min(count_bits(odd & ~above(KING - 1)), 5) + 6 * (cards & DOG != 0))
    add(features, first + 12 + (lowest_rank(odd) & 15))
    add(features, first + 28 + (lowest_rank(odd & odd - 1) & 15))
    add(features, first + 44 + (lowest_rank(pairs) + 1 >> 1 & 7) + 8 * (pairs & pairs - 1 != 0))
    add(features, first + 60 + 4 * min(count_bits(cards & ACES), 2) + (cards >> 60))
    add(features, first + 72 + (highest_bit(cards & SUITED | 1) >> 3))


@helper
def _plays_needed(cards: int) -> int:
    """The fewest plays that empty a hand with at most one straight. The Phoenix joins some other play."""
    tally = tally_of(cards)
    ranks = at_least(tally, 1) & STRAIGHT_RANKS
    fillable = SUITED_RANKS & ~ranks if cards & PHOENIX else 0
    fewest, natural, filled, span = _plays_without_straights(tally), ranks, fillable, 1
    while natural | filled:
        natural, filled, span = natural << 4 & ranks, filled << 4 & ranks | natural << 4 & fillable, span + 1
        tops = natural | filled if span >= 5 else 0
        while tops:
            fewest = min(fewest, 1 + _plays_without_straights(tally - (run_of(lowest_rank(tops), span) & ranks)))
            tops &= tops - 1
    return max(fewest, int(cards != 0))


@hot
def _plays_without_straights(tally: int) -> int:
    pairs = at_least(tally, 2) & ~at_least(tally, 3)
    joined = pairs & pairs >> 4
    full_houses = min(count_bits(at_least(tally, 3) & ~at_least(tally, 4)), count_bits(pairs & ~(joined | joined << 4)))
    return count_bits(at_least(tally, 1)) - count_bits(joined) - full_houses


@helper
def state_features(seen: Features, table: PublicState, me: Player) -> None:
    """Also notes the hand's worth and the plays that it needs, which the choices are set against."""
    decision, unseen = me.decision, unseen_by(table, me)
    early = decision.topic == ON_EARLY_TICHU
    topic = ON_TICHU if early else decision.topic
    seen.count = 0
    add(seen, _TOPIC + topic)
    add_cards(seen, _HAND, me.hand)
    add_shape(seen, _HAND_SHAPE, me.hand)
    for step in range(SEATS):
        seat = me.seat + step & 3
        if table.calls[seat] and not table.gone:
            add(seen, _CALL + 3 * step)
            add(seen, _CALL + 3 * step + table.calls[seat])
        if topic != ON_GRAND and not early and me.gifts[step] & unseen:
            add(seen, _GIVEN + _CARDS * step + _card_of(me.gifts[step]))
    if topic >= ON_TICHU:
        _describe_unseen(seen, unseen)
        if early:
            add(seen, _EARLY)
        elif me.received:
            add(seen, _RECEIVED + _card_of(me.received))
        _describe_seats(seen, table, me)
        _describe_trick(seen, table, me)
    _describe_game(seen, table, me.seat & 1, int((topic == ON_GRAND) | (topic == ON_TICHU)))
    decision.hand_worth, decision.hand_plays = add_value(seen, _HAND_VALUE, me, me.hand, unseen)


@hot
def _describe_unseen(seen: Features, unseen: int) -> None:
    few, fours = count_bits(unseen) <= _FEW_UNSEEN, at_least(tally_of(unseen), 4)
    add_cards(seen, _UNSEEN, unseen if few else unseen & ~(SUITED & ~above(9)))
    add(seen, _UNSEEN_FOURS + min(count_bits(fours), 3))
    if not few:
        straights = tops_of_five(at_least(tally_of(unseen), 1) & STRAIGHT_RANKS)
        add(seen, _LOW_UNSEEN + 2 * count_bits(straights & straights - 1) + (tops_of_five(unseen & SUITED) != 0))


@hot
def _to_go(table: PublicState, team: int) -> int:
    """The points that a team lacks. While nobody has scored, the round is played as the first of a usual game."""
    return table.target - table.totals[team] if table.totals[0] | table.totals[1] else _USUAL_TARGET


@hot
def _stage(to_go: int) -> int:
    """From 0, where the cards alone can end the game, to 6, where the end is far off."""
    return min(max(to_go - 1, 0) // 100, 4) + (to_go > 550) + (to_go > 750)


@hot
def _lead_step(table: PublicState, team: int) -> int:
    """From 0 to 20, in steps of 75 points."""
    return max(0, min((table.totals[team] - table.totals[team ^ 1] + 37) // 75 + 10, 20))


@hot
def _describe_game(seen: Features, table: PublicState, team: int, calling: int) -> None:
    ours, theirs = _to_go(table, team), _to_go(table, team ^ 1)
    add(seen, _LEAD + 21 * calling + _lead_step(table, team))
    add(seen, _BOTH_TO_GO + 49 * calling + 7 * _stage(ours) + _stage(theirs))
    for side, to_go in enumerate((ours, theirs)):
        if to_go <= 480:
            add(seen, _TO_GO + 48 * calling + 24 * side + max(to_go - 1, 0) // 20)
    if min(ours, theirs) <= 300:
        lead = max(0, min((theirs - ours + 25) // 50 + 4, 8))
        add(seen, _ENDING + 81 * calling + 9 * lead + max(min(ours, theirs) - 1, 0) // 35)


@hot
def _describe_seats(seen: Features, table: PublicState, me: Player) -> None:
    for step in range(SEATS):
        seat = me.seat + step & 3
        if table.calls[seat] and not table.gone:
            add(seen, _CALLER_SIZE + 15 * step + table.sizes[seat])
        add(seen, _SIZE + 15 * step + table.sizes[seat])
        if table.points[seat]:
            add(seen, _TAKEN + 6 * step + _bucket(table.points[seat], -15.0, 15.0, 6))
        if seat == table.first_out:
            add(seen, _FIRST_OUT + step)
        if step == 0 or table.sizes[seat] == 0:
            continue
        add(seen, _ROUGH_SIZE + 4 * step + (table.sizes[seat] >> 2))
        if table.played_by[seat] & TOP_CARDS:
            add(seen, _TOP_CARDS_PLAYED + 3 * step + min(count_bits(table.played_by[seat] & TOP_CARDS), 3) - 1)
        for pairs in range(2):
            passed = table.passed[seat] >> 16 * pairs & 0x7FFF
            if passed:
                add(seen, _PASSED + 16 * step + 8 * pairs + (lowest_bit(passed) + 1 >> 1))
        if table.played_by[seat]:
            _describe_history(seen, table, seat, step)


@hot
def _describe_history(seen: Features, table: PublicState, seat: int, step: int) -> None:
    """What a seat has played and passed on tells what it has left."""
    played, passed = table.played_by[seat], table.passed[seat] >> 32 + 2 * TRIPLE & 0xFF
    add(seen, _LOW_PLAYED + 8 * step + min(count_bits(played & ~above(8) & ~PHOENIX), 7))
    add(seen, _HIGH_PLAYED + 5 * step + min(count_bits(played & SUITED & above(10) & ~ACES), 4))
    led = 0
    for kind in range(SINGLE, BOMB):
        led |= (table.leads[seat, kind - 1] > 0) << min(kind - SINGLE, 2)
    if led:
        add(seen, _LED + 8 * step + led)
    if played & (DRAGON | PHOENIX):
        add(seen, _SPECIAL_PLAYED + 2 * step + (played & DRAGON != 0))
    while passed:
        add(seen, _PASSED_LONG + 10 * step + lowest_bit(passed))
        passed &= ~(3 << (lowest_bit(passed) & ~1))  # the lowest of each kind tells the most


@hot
def _describe_trick(seen: Features, table: PublicState, me: Player) -> None:
    situations = situations_of(table, me)
    while situations:
        add(seen, _SITUATION + lowest_bit(situations))
        situations &= situations - 1
    add(seen, _TOP + 16 * kind_of(table.top) + rank_of(table.top))
    if table.top:
        add(seen, _TOP_LENGTH + min(length_of(table.top), 6))
        add(seen, _OWNER_AND_TURN + SEATS * (table.owner - me.seat & 3) + (table.turn - me.seat & 3))
        add(seen, _TRICK_POINTS + _bucket(table.trick_points, -20.0, 8.0, 9))
    if table.wish:
        wished = 15 << 4 * table.wish
        add(seen, _WISH + table.wish)
        add(seen, _WISH_HELD + 2 * (me.hand & wished != 0) + (unseen_by(table, me) & wished != 0))


@helper
def move_features(offered: Features, table: PublicState, me: Player, choice: int, gap: float) -> None:
    """After `state_features`. `gap` is how far the heuristic rates the choice under its favourite."""
    decision = me.decision
    topic, play = ON_TICHU if decision.topic == ON_EARLY_TICHU else decision.topic, decision.play
    offered.count = 0
    add(offered, _ABOUT + 2 * topic + (choice == 0))
    add(offered, _GAP + 16 * (2 * topic + (choice == 0)) + (1 + _bucket(gap, 0.0, 0.2, 15) if gap else 0))
    if gap > 3.5:
        add(offered, _FAR_BEHIND + (gap > 5) + (gap > 8) + (gap > 1000))
    if (topic == ON_GRAND) | (topic == ON_TICHU):
        if choice:
            _describe_call(offered, table, me, choice, play)
        return
    if topic == ON_WISH:
        _describe_wish(offered, table, me, choice, play)
        return
    if topic != ON_MOVE:
        cards = choice
        _describe_gift(offered, me, topic, cards)
    elif choice > 0:
        cards = cards_for(me.hand, choice)
        _describe_play(offered, table, me, choice, cards)
    else:
        cards = 0
        add(offered, _OTHER_MOVE - choice)
    rest = me.hand ^ cards
    rest_worth, rest_plays = add_value(offered, _REST_VALUE, me, rest, unseen_by(table, me))
    add_shape(offered, _REST_SHAPE, rest)
    if cards:
        add(offered, _REST_SIZE + count_bits(rest))
        add(offered, _WORTH_CHANGE + _bucket(rest_worth - decision.hand_worth, -4.0, 0.3, 20))
        add(offered, _PLAYS_CHANGE + max(0, min(rest_plays - decision.hand_plays + 2, 4)))
        if holds_bomb(me.hand) and not holds_bomb(rest):
            add(offered, _BREAKS_BOMB)


@hot
def _describe_call(offered: Features, table: PublicState, me: Player, call: int, play: int) -> None:
    sort, team = 0 if call == GRAND else 1 + (play == 0), me.seat & 1
    rival_called = table.calls[me.seat + 1 & 3] | table.calls[me.seat + 3 & 3] != 0
    add(offered, _CALL_KIND + 6 * sort + 2 * table.calls[me.seat ^ 2] + rival_called)
    add(offered, _CALL_BY_LEAD + 11 * sort + (_lead_step(table, team) + 1 >> 1))
    stages = 7 * _stage(_to_go(table, team)) + _stage(_to_go(table, team ^ 1))
    add(offered, _CALL_BY_TO_GO + 49 * (call == GRAND) + stages)
    if play:
        add(offered, _CALL_WITH + 9 * kind_of(play) + _bucket(holds_of(table, me, play), 0.0, 0.1249, 9))


@hot
def _describe_play(offered: Features, table: PublicState, me: Player, play: int, cards: int) -> None:
    kind, rank, length, holds = kind_of(play), rank_of(play), length_of(play), holds_of(table, me, play)
    rest = tally_of(me.hand ^ cards)
    add(offered, _KIND + 2 * kind + (table.top == 0))
    add(offered, _KIND_AND_RANK + 16 * kind + rank)
    add(offered, _ROUGH_RANK + (rank > 5) + (rank > 9) + (rank > KING - 1))
    add(offered, _HOLDS + _bucket(holds, 0.0, 0.1249, 9))
    add(offered, _SAME_LEFT + min(rest >> 4 * rank & 7, 3))
    add(offered, _LOWER_LEFT + min(count_bits(at_least(rest, 1) & ~above(rank)), 4))
    if kind == FULL_HOUSE:
        add(offered, _FULL_HOUSE_PAIR + pair_rank_of(play))
    if table.top:
        sort = 2 if kind == BOMB else int(holds > 0.8)
        stake = table.calls[table.owner] != 0 and not table.gone
        danger = 2 if stake else int(0 < table.sizes[table.owner] <= 4)
        add(offered, _OVER_OWNER + 9 * (table.owner - me.seat & 3) + 3 * sort + danger)
    if length > 3:
        add(offered, _LENGTH + min(length - 4, 8))
    if uses_phoenix(play):
        add(offered, _WITH_PHOENIX + kind)
    if points_of(cards):
        add(offered, _POINTS + _bucket(points_of(cards), -20.0, 7.0, 9))
    if table.top and kind != BOMB:
        add(offered, _STEP + min(rank - rank_of(table.top), 5))
    if kind <= TRIPLE or kind == FULL_HOUSE:
        size = min(kind, 3)
        add(offered, _BETTER + min(highest_bit(better_sets(unseen_by(table, me), size, rank)) + 1, 6))
        add(offered, _HIGHER_LEFT + 2 * min(count_bits(at_least(rest, size) & above(rank)), 2) + (kind == SINGLE))
    fits = 0
    for step in range(1, SEATS):
        fits = 2 * fits + (table.sizes[me.seat + step & 3] == length)
    if fits:
        add(offered, _FITS + fits)


@hot
def gift_breaks(hand: int, card: int) -> int:
    """Bit 0 if the card is in a straight, and bit 1 if it is in a straight bomb or nearly one."""
    in_straights = ranks_in_straights(tally_of(hand)) * 15
    return (card & in_straights != 0) + 2 * (card & near_straight_bomb(hand & SUITED) != 0)


@hot
def _describe_gift(offered: Features, me: Player, step: int, card: int) -> None:
    same = 15 << 4 * lowest_rank(card) if card & SUITED else card
    add(offered, _GIFT + _CARDS * step + _card_of(card))
    add(offered, _GIFT + _card_of(card))
    add(offered, _GIFT_BREAKS + 16 * (step & 1) + 4 * (count_bits(me.hand & same) - 1) + gift_breaks(me.hand, card))
    if card & SUITED:  # partners who split their gifts by parity give fewer pairs away
        add(offered, _GIFT_PARITY + 2 * step + (lowest_rank(card) & 1))
    if me.gifts[1] & same:
        add(offered, _GIFT_AGAIN)


@hot
def _describe_wish(offered: Features, table: PublicState, me: Player, wish: int, play: int) -> None:
    wished, unseen = SUITED & 15 << 4 * wish, unseen_by(table, me)
    add(offered, _WISHED + 15 * (kind_of(play) == SINGLE) + wish)
    if wish:
        add(offered, _WISHED_CARDS + 5 * count_bits(me.hand & wished) + count_bits(unseen & wished))
    for step in range(1, SEATS):
        if me.gifts[step] & wished & unseen:
            add(offered, _WISHED_GIVEN + step)
