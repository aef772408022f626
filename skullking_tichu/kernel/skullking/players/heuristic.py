"""The `heuristic` player. It sees the table and its own cards, and uses no randomness.

Each card in a hand adds to, or takes from, two risks: of falling short of the bid and of going over it. The player
picks whatever leaves the least risk in the rest of its hand.
"""

import numpy as np

from skullking_tichu.kernel.instructions import at, count_bits
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.skullking.cards import (
    BLACK,
    CREATURES,
    KING,
    KING_BIT,
    KRAKEN,
    MERMAIDS,
    NOTHING,
    NUMBERS,
    PLAYS,
    SPECIAL_BIT,
    WHALE,
    pop_card,
)
from skullking_tichu.kernel.skullking.players.weights import GROUP, LANE, Weights
from skullking_tichu.kernel.skullking.scoring import bid_points
from skullking_tichu.kernel.skullking.state import ADJUST, BID, DISCARD, NONE, SHOT, STAKE, PublicState, Setup
from skullking_tichu.kernel.skullking.tricks import (
    OUTRANKS,
    acting_creature,
    capture_points,
    fourteen_points,
    highest_number,
    legal_plays,
)
from skullking_tichu.kernel.skullking.turns import legal_choices

_RISK_PER_POINT = np.float32(0.01)
"""How much more risk a point of bonus is worth."""
_SURE_ENOUGH = 0.5
"""The risk below which it stakes points or fires the cannonball."""
_UPSETS = KING_BIT | MERMAIDS | CREATURES
_ONE_GROUP = (1 << GROUP) - 1
_ONE_LANE, _FOLLOWING_LANES = (1 << LANE) - 1, (1 << 2 * LANE) - 1


@hot
def choose_play(setup: Setup, weights: Weights, table: PublicState, held_numbers: int, held_specials: int) -> int:
    numbers, specials = legal_plays(table, held_numbers, held_specials)
    if count_bits(numbers) + count_bits(specials) == 1:
        return pop_card(numbers, specials)[0]
    left, rest, need = at(table.left), table.left - 1, _need(table)
    if table.top == NOTHING and 0 < need < table.left and setup.seats > 2 and setup.deck_specials & MERMAIDS:
        specials &= ~KING_BIT  # the risks miss how much safer he is later in a trick, when Mermaids have had their turn
    # Whoever wins this trick leads the next, and needs one less.
    odds = (
        weights.needs[at(rest), at(need + 1)] & _FOLLOWING_LANES | weights.needs[at(rest), at(need)] & ~_FOLLOWING_LANES
    )
    odds += _odds(weights, table, rest, held_numbers, held_specials)
    later = table.waiting ^ 1 << table.turn
    eager, shy = at(count_bits(later & table.eager)), at(count_bits(later & ~table.eager))
    fourteens = _RISK_PER_POINT * np.float32(fourteen_points(table.trick_numbers))
    best, least = NONE, np.float32(1e9)
    while numbers | specials:
        play, numbers, specials = pop_card(numbers, specials)
        holds = weights.holds[left, 1, eager, at(play)] * weights.holds[left, 0, shy, at(play)]
        wins, lure = holds * np.float32(OUTRANKS[at(table.top), at(play)]), fourteens
        if table.trick_specials & _UPSETS:
            chance, bonus = _adjust_for_creatures(setup, table, play, float(wins))
            wins, lure = np.float32(chance), _RISK_PER_POINT * np.float32(bonus)
        kept = odds - weights.cards[at(rest), at(play)]
        if_lost, if_won = _risk(weights, kept, False), _risk(weights, kept, True)
        risk = if_lost + wins * (if_won - lure * (np.float32(1) - if_won) - if_lost)
        best, least = (play if risk < least else best), (risk if risk < least else least)
    return best


@hot
def _need(table: PublicState) -> int:
    """The tricks still to win. Once the bid is out of reach, the nearest number that is not."""
    return min(max(table.bids[at(table.turn)] - table.won[at(table.turn)], 0), table.left)


@hot
def _odds(weights: Weights, table: PublicState, size: int, numbers: int, specials: int) -> int:
    """What the opponents and these cards add to the risks of a hand of `size`."""
    total = weights.rivals[at(size)] * count_bits(table.eager & ~(1 << table.turn))
    for suit in range(4):
        for half in range(2):
            held = numbers >> 14 * suit + GROUP * half & _ONE_GROUP
            total += weights.groups[at(size), 2 * int(suit == BLACK) + half, at(held)]
    for third in range(3):
        total += weights.groups[at(size), 4 + third, at(specials >> GROUP * third & _ONE_GROUP)]
    return total


@hot
def _risk(weights: Weights, odds: int, leading: bool) -> float:
    odds >>= 2 * LANE * int(leading)
    return weights.chance[odds & _ONE_LANE] + weights.chance[odds >> LANE & _ONE_LANE]


@helper
def _adjust_for_creatures(setup: Setup, table: PublicState, play: int, by_rank: float) -> tuple[float, int]:
    """The chance to win and the bonus, when the trick holds a card that upsets the ranks or can be captured."""
    later = count_bits(table.waiting) - 1
    start = table.laid - (setup.seats - 1 - later)
    bonus = fourteen_points(table.trick_numbers)
    creature = acting_creature(table, start)
    if creature == KRAKEN or (creature == WHALE and play >= NUMBERS):
        return 0.0, 0
    if creature == WHALE:
        highest = highest_number(table, start)
        if highest != NONE and table.plays[highest] % 14 >= play % 14:
            return 0.0, 0
        return max(1 - later * (13 - play % 14) / 20, 0.05), bonus
    if table.trick_specials & MERMAIDS:
        if play == KING or table.trick_specials & KING_BIT:
            return 0.0, 0
    elif SPECIAL_BIT[play] & MERMAIDS:
        return 1.0, bonus + setup.mermaid_bonus
    return by_rank, bonus + capture_points(setup, table, start, play)


@hot
def choose(setup: Setup, weights: Weights, table: PublicState, numbers: int, specials: int) -> int:
    """Any decision but a card played to a trick."""
    if table.phase != BID:
        return _choose_in_variant(setup, weights, table, numbers, specials)
    tricks, zero = estimate_tricks(setup, weights, table, table.turn, numbers, specials)
    return min(max(int(tricks + 0.5), 1), table.left) * int(zero <= 0)


@hot
def estimate_tricks(
    setup: Setup, weights: Weights, table: PublicState, seat: int, numbers: int, specials: int
) -> tuple[float, float]:
    """The tricks to bid with these cards, and a figure that is above 0 if a zero bid is better still."""
    is_last = seat + 1 == table.opener or seat + 1 - setup.people == table.opener
    size, place = at(table.cards - table.unrecorded), at(PLAYS + int(seat != table.opener) + int(is_last))
    tricks, zero = weights.tricks[size, place, 0], weights.tricks[size, place, 1]
    while numbers | specials:
        card, numbers, specials = pop_card(numbers, specials)
        tricks += weights.tricks[size, at(card), 0]
        zero += weights.tricks[size, at(card), 1]
    return tricks, zero


@helper
def _choose_in_variant(setup: Setup, weights: Weights, table: PublicState, numbers: int, specials: int) -> int:
    seat = table.turn
    if table.phase == DISCARD:
        return _choose_discard(weights, table, numbers, specials)
    odds = _odds(weights, table, table.left, numbers, specials)
    if table.phase == ADJUST:
        return _choose_adjustment(setup, weights, table, odds)
    leading = _miss_risk(weights, table, table.bids[seat], odds, True)
    following = _miss_risk(weights, table, table.bids[seat], odds, False)
    if table.phase == SHOT:
        return int((leading if seat == table.opener else following) < _SURE_ENOUGH)
    if table.phase == STAKE:
        return 2 * int(leading < _SURE_ENOUGH)
    return seat if leading < following else (seat + 1) % setup.people  # Rosie: to lead, or else to play last


@helper
def _miss_risk(weights: Weights, table: PublicState, bid: int, odds: int, leading: bool) -> float:
    """The risk of missing a bid, between tricks."""
    need = min(max(bid - table.won[table.turn], -1), table.left + 1)
    return _risk(weights, odds + weights.needs[table.left, need + 1], leading)


@helper
def _choose_discard(weights: Weights, table: PublicState, numbers: int, specials: int) -> int:
    size = count_bits(numbers) + count_bits(specials) - 1
    odds = _odds(weights, table, size, numbers, specials) + weights.needs[size, _need(table) + 1]
    best, least = NONE, 1e9
    while numbers | specials:
        card, numbers, specials = pop_card(numbers, specials)
        risk = _risk(weights, odds - weights.cards[size, card], True)
        if risk < least:
            best, least = card, risk
    return best


@helper
def _choose_adjustment(setup: Setup, weights: Weights, table: PublicState, odds: int) -> int:
    seat = table.turn
    legal = legal_choices(setup, table, 0, 0)[0]
    extras = table.fourteens[seat] + table.captures[seat] + 2 * table.stakes[seat]
    best, most = NONE, -1e9
    for choice in (1, 0, 2):  # of equal choices, the bid stays
        if legal >> choice & 1:
            bid = table.bids[seat] + choice - 1
            exact = max(1 - _miss_risk(weights, table, bid, odds, True), 0.0)
            missed = bid_points(setup, table, seat, bid, max(abs(bid - table.won[seat] - table.left // 3), 1))[0]
            value = exact * (bid_points(setup, table, seat, bid, 0)[0] + extras) + (1 - exact) * missed
            if value > most:
                best, most = choice, value
    return best
