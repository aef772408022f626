"""The points of a finished round."""

from skullking_tichu.kernel.instructions import at
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.skullking.state import CLASSIC, PublicState, Setup

ALLIANCE = 20


@hot
def points(setup: Setup, table: PublicState, seat: int) -> tuple[int, int, int, int, int]:
    """A person's points for the bid, for 14s, for captures, for alliances and for the stake."""
    off = abs(table.won[at(seat)] - table.bids[at(seat)])
    for_bid, halves = bid_points(setup, table, seat, table.bids[at(seat)], off)
    halves = max(halves, 2 * setup.bonus_on_miss)
    return (
        for_bid,
        table.fourteens[at(seat)] * halves >> 1,
        table.captures[at(seat)] * halves >> 1,
        _alliance_points(setup, table, seat) if table.alliances else 0,
        table.stakes[at(seat)] * (2 * int(off == 0) - 1),
    )


@hot
def score(setup: Setup, table: PublicState, seat: int) -> int:
    for_bid, fourteens, captures, alliances, stake = points(setup, table, seat)
    return for_bid + fourteens + captures + alliances + stake


@hot
def bid_points(setup: Setup, table: PublicState, seat: int, bid: int, off: int) -> tuple[int, int]:
    """The points for a bid that is `off` tricks wrong, and how many halves of the bonuses go with them."""
    exact = int(off == 0)
    if setup.scoring == CLASSIC:
        zero = int(bid == 0)
        gain = 20 * bid + zero * table.zero_stake
        loss = zero * table.zero_stake + (1 - zero) * 10 * off
        return exact * (gain + loss) - loss, 2 * exact
    if table.cannonballs >> seat & 1:
        return 15 * table.cards * exact, 2 * exact
    halves = max(2 - off, 0)
    return 5 * table.cards * halves, halves


@helper
def alliance_pays(setup: Setup, table: PublicState, alliance: int) -> bool:
    for side in range(2):
        seat = table.allies[alliance, side]
        if seat >= setup.people or table.won[seat] != table.bids[seat]:
            return False
    return True


@helper
def _alliance_points(setup: Setup, table: PublicState, seat: int) -> int:
    total = 0
    for alliance in range(table.alliances):
        is_party = table.allies[alliance, 0] == seat or table.allies[alliance, 1] == seat
        if is_party and alliance_pays(setup, table, alliance):
            total += ALLIANCE
    return total
