"""Many games, played and tallied: the one place that sees both the kernel and the specification."""

from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.run import Run, load_run

__all__ = ["Plan", "Run", "load_run"]
