"""What to play. A plan and a game's index fix everything that happens in that game."""

from dataclasses import dataclass
from typing import Any

BUILT_IN_POLICIES = ("random", "heuristic", "search")


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    game: str
    rules: Any
    policies: tuple[str, ...]
    """One for each person at the table."""
    seed: int
    """From 0 to 2**63 - 1."""
    single_round: int | None = None
    """Play only this round in each game, from zero totals."""
    budget: int | None = None
    """How hard `search` thinks, or None for the game's default."""
    calls: bool = True
    """Whether Tichu players may call."""

    @property
    def players(self) -> int:
        return len(self.policies)
