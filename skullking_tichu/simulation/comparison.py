"""What a comparison found."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from skullking_tichu.core.text import Text
from skullking_tichu.simulation.jobs import PlayedOn
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.settings import settings_of
from skullking_tichu.stats import Estimate

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Difference:
    """One measure on each side, and the variant less the baseline. The difference's `n` counts deals."""

    label: Text
    is_rate: bool
    baseline: Estimate
    variant: Estimate
    difference: Estimate

    @property
    def clear(self) -> bool:
        """Whether the 95% interval leaves out zero."""
        return self.difference.low > 0 or self.difference.high < 0


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Two players or two rule sets on the same deals. Index it by measure: `comparison["zero_bid_success"]`."""

    baseline: Plan
    variant: Plan
    """Each side's first seating. A player under comparison is in seat 0."""
    seatings: int
    """How many times each side played each deal."""
    deals: int
    """Whole games or single rounds."""
    shared_cards: float
    """The share of the cards dealt that went to the same seat on both sides: under 1 if the decks differ."""
    audited: int
    played_on: PlayedOn
    differences: Mapping[str, Difference]
    command: str

    def __getitem__(self, measure: str) -> Difference:
        return self.differences[measure]

    def as_json(self) -> dict[str, Any]:
        plain = ("seatings", "deals", "shared_cards", "audited", "played_on", "command")
        return {
            "game": self.baseline.game,
            "seed": self.baseline.seed,
            "baseline": settings_of(self.baseline),
            "variant": settings_of(self.variant),
            **{key: getattr(self, key) for key in plain},
            "differences": {
                name: {part: getattr(found, part).as_json() for part in ("baseline", "variant", "difference")}
                for name, found in self.differences.items()
            },
        }

    def table(self) -> "pd.DataFrame":
        """A row for each measure: both sides' values, and the difference with its interval."""
        import pandas as pd

        rows = {
            name: {"baseline": found.baseline.value, "variant": found.variant.value} | found.difference.as_json()
            for name, found in self.differences.items()
        }
        return pd.DataFrame.from_dict(rows, orient="index").rename(columns={"value": "difference"})
