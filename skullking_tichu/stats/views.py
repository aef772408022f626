"""A tally as JSON and as pandas tables."""

from typing import TYPE_CHECKING, Any

from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.stats.tallies import LAYOUTS, Tally

if TYPE_CHECKING:
    import pandas as pd

_SUMMARIES = {
    "skull-king": ("bid_success",),
    "tichu": (
        "grand_called",
        "grand_made",
        "tichu_called",
        "tichu_made",
        "double_victory",
        "bombs_per_round",
        "bomb_dealt",
    ),
}
HEADLINES = {"skull-king": "bid_success", "tichu": "double_victory"}
"""The name of the figure that `headline` gives for each game."""


def summary(tally: Tally) -> dict[str, Any]:
    """The main estimates, as `simulate --json` prints them under `stats`."""
    stats: dict[str, Any] = {name: tally.estimate(name).as_json() for name in _SUMMARIES[tally.game]}
    if tally.game == "skull-king" and (shares := tally.cells("win_share")):
        stats["win_share"] = [cell.estimate.as_json() for cell in shares.values()]
    return stats


def headline(tally: Tally) -> Estimate:
    """The rate whose interval decides when a run is precise enough."""
    return tally.estimate(HEADLINES[tally.game])


def tables(tally: Tally) -> "dict[str, pd.DataFrame]":
    """Every table with data. A row is a cell: its labels, then value, low, high, n, clusters and thin."""
    import pandas as pd

    frames = {}
    for name, table in LAYOUTS[tally.game].tables.items():
        records = [
            (*key, *(getattr(cell.estimate, part) for part in ("value", "low", "high", "n")), cell.clusters, cell.thin)
            for key, cell in tally.cells(name).items()
        ]
        if records:
            axes = [axis.name for axis in table.axes]
            frame = pd.DataFrame(records, columns=[*axes, "value", "low", "high", "n", "clusters", "thin"])
            frames[name] = frame.astype({axis: int for axis in axes if frame[axis].str.isdigit().all()})
    return frames
