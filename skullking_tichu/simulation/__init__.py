"""Many games, played and tallied: the one place that sees both the kernel and the specification."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skullking_tichu.simulation.comparing import compare
    from skullking_tichu.simulation.comparison import Comparison, Difference
    from skullking_tichu.simulation.errors import AuditError, PlayerError
    from skullking_tichu.simulation.plan import Plan
    from skullking_tichu.simulation.players import Player
    from skullking_tichu.simulation.run import Run, load_run
    from skullking_tichu.simulation.simulating import simulate
    from skullking_tichu.simulation.skullking.advice import BidAdvice, BidValue, advise_bid
    from skullking_tichu.simulation.tichu.advice import CallAdvice, advise_call

__all__ = [
    "AuditError",
    "BidAdvice",
    "BidValue",
    "CallAdvice",
    "Comparison",
    "Difference",
    "Plan",
    "Player",
    "PlayerError",
    "Run",
    "advise_bid",
    "advise_call",
    "compare",
    "load_run",
    "simulate",
]

_HOMES = {
    "comparing": ("compare",),
    "comparison": ("Comparison", "Difference"),
    "errors": ("AuditError", "PlayerError"),
    "plan": ("Plan",),
    "players": ("Player",),
    "run": ("Run", "load_run"),
    "simulating": ("simulate",),
    "skullking.advice": ("BidAdvice", "BidValue", "advise_bid"),
    "tichu.advice": ("CallAdvice", "advise_call"),
}


def __getattr__(name: str) -> object:
    # Each name is imported when first used, so that advice does not wait for joblib.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
