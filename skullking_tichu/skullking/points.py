"""A player's score for one round, in its parts."""

from dataclasses import dataclass

from skullking_tichu.core.clauses import Clause


@dataclass(frozen=True, slots=True)
class Score:
    """Points as they were paid: a bonus that a missed bid forfeits is 0 here."""

    bid_points: int
    fourteen_points: int = 0
    capture_points: int = 0
    alliance_points: int = 0
    stake_points: int = 0
    clauses: tuple[Clause, ...] = ()

    @property
    def total(self) -> int:
        return self.bid_points + self.fourteen_points + self.capture_points + self.alliance_points + self.stake_points


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """What a player did in a round. `alliances` counts those in which the partner's bid was exact."""

    round: int
    cards: int
    bid: int
    won: int
    fourteen_points: int = 0
    capture_points: int = 0
    alliances: int = 0
    stake: int = 0
    cannonball: bool = False
