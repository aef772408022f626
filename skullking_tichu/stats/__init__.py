"""Statistics with honest intervals, tallied from the rows of simulated or real games."""

from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.stats.tallies import Tally
from skullking_tichu.stats.views import tables

__all__ = ["Estimate", "Tally", "tables"]
