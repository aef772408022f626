"""Plans and stacked deals for the kernel's tests."""

import random

import numpy as np

from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.audit import audit_trace
from skullking_tichu.engines.tichu.codec import BIT_OF, mask_of
from skullking_tichu.engines.tichu.players import session_for
from skullking_tichu.tichu import Rules


def plan_of(policies="random", *, seed=7, single_round=1, calls=True, **rules):
    names = policies.split()
    return Plan(
        game="tichu",
        rules=Rules(**rules),
        policies=tuple(names * (4 // len(names))),
        seed=seed,
        single_round=single_round,
        calls=calls,
    )


def stack(*hands):
    """One deal that leaves each seat with at least its named cards after the exchange."""
    held = [hand.split() for hand in hands] + [[] for _ in range(4 - len(hands))]
    rest = [card for card in BIT_OF if not any(card in hand for hand in held)]
    random.Random(0).shuffle(rest)
    for hand in held:
        hand += [rest.pop() for _ in range(14 - len(hand))]
    return stack_ending_in(held)


def stack_ending_in(held):
    """Each hand's card at position 0, 1 or 2 comes from the seat 1, 2 or 3 places before it."""
    rows = []
    for seat, hand in enumerate(held):
        gifts = [held[(seat + step) % 4][step - 1] for step in (1, 2, 3)]
        dealt = hand[3:] + gifts
        rows.append([mask_of(dealt[:8]), mask_of(dealt), *(BIT_OF[gift] for gift in gifts)])
    return np.array([rows], np.int64)


BOMBS_ALL_ROUND = stack(
    "mahjong G2 G3 G4 G5 G6 G7 GK SK BK RK phoenix",
    "S2 S3 S4 S5 S6 G9 S9 B9 R9 dragon",
    "B3 B4 B5 B6 B7 B8 GJ SJ BJ RJ dog",
    "R4 R5 R6 R7 R8 GQ SQ BQ RQ GA SA BA RA",
)
OUT_AT_ONCE = stack("mahjong G2 S3 B4 R5 G6 S7 B8 R9 G10 SJ BQ RK GA")
RUNS = stack(
    "mahjong G2 S3 B4 R5 G6 S7 B8 R9 G10 SJ BQ",
    "S2 B3 R4 G5 S6 B7 R8 phoenix S10 BJ RQ",
    "B2 R2 G3 R3 G4 S4 S5 B5 dog",
    "G9 S9 B10 R10 GJ RJ GQ SQ GK SK dragon",
)


def sitting(plan, stacked=None):
    session = session_for(plan)
    if stacked is not None:
        session.stacked = stacked
    return session


def audits(plan, games, stacked=None, judged_by=None):
    """Audit these games. With `judged_by`, the specification follows that plan's rules instead."""
    table = sitting(plan, stacked)
    return [audit_trace(judged_by or plan, *table.trace(game)) for game in games]


def games_where(plan, wanted, among, stacked=None):
    """The games that have a wanted row. The kernel finds rare games far faster than the audit would."""
    rows = sitting(plan, stacked).play(0, among)
    return np.unique(rows[wanted(rows), 0]).tolist()


def hands_guessed(playouts, deals):
    """The four hands of each deal that these playouts are played on."""
    for deal in range(deals):
        playouts(1, deal, 1, [0])
        yield playouts.players["hand"].tolist()
