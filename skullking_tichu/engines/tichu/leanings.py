"""What a seat's calls, and its silence, say about its hand during play."""

import numpy as np

from skullking_tichu import tichu
from skullking_tichu.engines.winning import Samples
from skullking_tichu.kernel.tichu.state import SEATS

# fmt: off
LEANINGS = {
    "Aces":              ( 0.00,  0.01,  3.49,  1.58, -0.82, -0.90, -0.48,  0.28,  0.17),
    "Dragon":            ( 0.00, -0.11,  4.57,  2.55, -0.03, -0.77, -3.72,  0.03, -0.05),
    "Phoenix":           ( 0.00, -0.08,  4.66,  2.72, -0.19, -0.93, -3.68, -0.07, -0.08),
    "tops, squared":     ( 0.06, -0.01, -0.40, -0.24,  0.12,  0.30,  0.12, -0.07, -0.07),
    "Kings":             ( 0.00, -0.13,  0.36,  0.39,  0.03, -0.10, -0.16, -0.03,  0.01),
    "Dog":               ( 0.00,  0.05,  0.51, -2.20,  0.18,  0.14,  0.63, -0.02, -0.36),
    "bomb":              (-0.14, -0.52,  0.63,  1.15,  0.99,  0.51,  0.46, -0.13, -0.21),
    "low cards":         ( 0.00,  0.24,  0.00, -0.01,  0.14,  0.01, -0.09, -0.04,  0.01),
    "loose cards":       ( 0.52, -0.03, -0.26, -0.09,  0.05,  0.21,  0.17,  0.05, -0.06),
    "straight":          (-0.17,  0.03,  0.04, -0.05, -0.06, -0.14, -0.06, -0.02,  0.01),
    "weakness":          (-0.42,  0.05,  0.12,  0.09, -0.52, -0.26,  0.30, -0.06,  0.23),
    "weakness, squared": ( 0.01,  0.00, -0.01, -0.05,  0.03, -0.04, -0.01,  0.01, -0.01),
    "sets split":        (-0.84,  0.02, -0.06, -0.18, -0.58, -0.39, -0.40, -0.14, -0.05),
    "tops held long":    ( 0.05, -0.01,  0.03, -0.01,  0.03,  0.00,  0.04,  0.00, -0.01),
    "loose cards left":  (-0.67,  0.08, -0.26, -0.52, -0.63, -0.40, -0.21, -0.19, -0.19),
    "straight left":     ( 0.07, -0.01, -0.05,  0.06,  0.07,  0.13,  0.12,  0.03,  0.00),
}
# fmt: on
"""What each of `trades.traits_of` adds to a hand's log odds, in each of `roles_of`. See `tools/fit_leanings.py`."""


def roles_of(view: tichu.View) -> Samples:
    """By seat and role: 1 if the seat has it."""
    challengers, roles = challengers_of(view), []
    for seat in range(SEATS):
        call, partners = view.calls[seat], view.calls[seat ^ 2]
        challenges, against_grand = bool(challengers >> seat & 1), tichu.Call.GRAND in view.calls[1 - seat % 2 :: 2]
        roles.append(
            (
                True,  # anyone
                seat == view.seat ^ 2,  # the viewer's partner
                call is tichu.Call.GRAND,
                call is tichu.Call.TICHU,
                challenges and not against_grand,
                challenges and against_grand,
                partners is tichu.Call.GRAND,
                partners is tichu.Call.TICHU,
                view.played[seat] and call is partners is tichu.Call.NONE,  # it could have called, and did not
            )
        )
    return np.array(roles, float)


def leanings_of(view: tichu.View) -> Samples:
    """By seat and trait. Summed role by role, since a matrix product rounds differently between machines."""
    return sum(map(np.outer, roles_of(view).T, zip(*LEANINGS.values(), strict=True)), np.zeros(1))


def challengers_of(view: tichu.View) -> int:
    """A bit for each seat that called Tichu against an opponent's call.

    Calls that the history lacks were set up: they came first, in no known order.
    """
    times = {event.seat: time for time, event in enumerate(view.history) if isinstance(event.action, tichu.Tichu)}
    callers = {seat: times.get(seat, -1) for seat, call in enumerate(view.calls) if call is not tichu.Call.NONE}
    return sum(
        any((seat - other) % 2 and earlier <= time for other, earlier in callers.items()) << seat
        for seat, time in callers.items()
        if view.calls[seat] is tichu.Call.TICHU
    )
