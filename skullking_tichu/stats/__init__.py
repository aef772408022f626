"""Statistics with honest intervals, tallied from the rows of simulated or real games."""

from skullking_tichu.stats.estimates import Estimate, mean, proportion
from skullking_tichu.stats.tallies import Tally, tally
from skullking_tichu.stats.views import headline, summary, tables

__all__ = ["Estimate", "Tally", "headline", "mean", "proportion", "summary", "tables", "tally"]
