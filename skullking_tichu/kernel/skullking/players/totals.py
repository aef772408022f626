"""What the totals mean for the game: how large a lead is beside the points still to come, and who threatens it."""

from math import sqrt

from skullking_tichu.kernel.instructions import at
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.skullking.scoring import bid_points
from skullking_tichu.kernel.skullking.state import BID, CLASSIC, PerSeat, PublicState, Setup

_OPEN_ENDED = 200
"""The spread of the later rounds while nobody has scored. So a round that is played alone is played for its points."""
LOWEST = -(1 << 40)


class Outlook:
    """The game as the seat to act sees it. A spread is the standard deviation of one person's points."""

    spread: int  # of this round and the later ones
    horizon: int  # 0 in the last round, up to 3 where this round matters least
    if_made: PerSeat  # the total if the bid is made, or as near as it still can be
    if_missed: PerSeat
    likely: PerSeat
    best_rival: int  # the highest `likely` of the others
    second_rival: int


@hot
def round_spread(setup: Setup, cards: int) -> int:
    """A straight line through the spreads of `heuristic` at four seats."""
    return 10 + 5 * cards if setup.scoring == CLASSIC else 2 + 4 * cards


@helper
def later_spread(setup: Setup, table: PublicState) -> int:
    """The spread of the rounds after this one."""
    scored = variance = 0
    for seat in range(setup.people):
        scored |= table.totals[at(seat)]
    for index in range(table.round_number, setup.rounds):
        spread = round_spread(setup, setup.hand_sizes[at(index)])
        variance += spread * spread
    return int(sqrt(variance)) if scored else _OPEN_ENDED


@helper
def assess_game(setup: Setup, table: PublicState, outlook: Outlook) -> None:
    now, later = round_spread(setup, table.cards), later_spread(setup, table)
    outlook.spread = int(sqrt(now * now + later * later))
    outlook.horizon = int(later > 0) + int(4 * later > 5 * now) + int(4 * later > 9 * now)
    outlook.best_rival = outlook.second_rival = LOWEST
    for seat in range(setup.people):
        made = missed = table.totals[at(seat)]
        if table.phase != BID:
            bid, need = table.bids[at(seat)], table.bids[at(seat)] - table.won[at(seat)]
            off = max(-need, need - table.left, 0)
            missed += bid_points(setup, table, seat, bid, max(off, 1))[0]
            bonus = table.fourteens[at(seat)] + table.captures[at(seat)] + table.stakes[at(seat)]
            made = missed if off else made + bid_points(setup, table, seat, bid, 0)[0] + bonus
        likely = (2 * made + missed) // 3
        outlook.if_made[at(seat)], outlook.if_missed[at(seat)], outlook.likely[at(seat)] = made, missed, likely
        if seat != table.turn:
            outlook.second_rival = max(outlook.second_rival, min(outlook.best_rival, likely))
            outlook.best_rival = max(outlook.best_rival, likely)


@hot
def fine_lead(outlook: Outlook, lead: int) -> int:
    """A lead in thirds of the spread, where 12 is level."""
    return (6 * lead + outlook.spread) // (2 * outlook.spread) + 12


@hot
def rough_lead(outlook: Outlook, lead: int) -> int:
    """A lead on a scale from 0 to 8, where 4 is level."""
    size, spread = 4 * abs(lead), outlook.spread
    steps = int(size > spread) + int(size > 3 * spread) + int(size > 6 * spread) + int(size > 10 * spread)
    return 4 + steps if lead > 0 else 4 - steps


@hot
def threat(outlook: Outlook, seat: int) -> int:
    """0 for the only rival who matters, 1 for one of the best, and 2 or 3 for those further behind."""
    behind = outlook.best_rival - outlook.likely[at(seat)]
    if behind == 0 and 3 * (outlook.best_rival - outlook.second_rival) > 2 * outlook.spread:
        return 0
    return 1 + int(2 * behind > outlook.spread) + int(2 * behind > 3 * outlook.spread)
