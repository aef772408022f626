"""Many games, played, tallied and compared."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skullking_tichu.engines.engine import Plan
    from skullking_tichu.players.custom import Player
    from skullking_tichu.simulation.auditing import AuditError, PlayerError
    from skullking_tichu.simulation.comparing import Comparison, Difference, compare
    from skullking_tichu.simulation.run import Run, load_run
    from skullking_tichu.simulation.simulating import simulate

__all__ = [
    "AuditError",
    "Comparison",
    "Difference",
    "Plan",
    "Player",
    "PlayerError",
    "Run",
    "compare",
    "load_run",
    "simulate",
]


def __getattr__(name: str) -> object:
    # Names are imported when first used, so that a small job does not wait for joblib.
    if name in __all__:
        from skullking_tichu.players import custom
        from skullking_tichu.simulation import auditing, comparing, run, simulating

        return next(vars(home)[name] for home in (run, simulating, comparing, auditing, custom) if name in vars(home))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
