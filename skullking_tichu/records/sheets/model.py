"""The games of a score sheet as plain values."""

from dataclasses import dataclass

from skullking_tichu.skullking.rules import Rules


@dataclass(frozen=True, slots=True)
class SheetEntry:
    """One player's round. The points are by the rules: as written where that is right, and otherwise recomputed.

    `bonus` is the part of `score` that the bid itself did not earn.
    """

    player: str
    bid: int
    won: int
    bonus: int
    score: int
    total: int
    cards: int
    passed: bool


@dataclass(frozen=True, slots=True)
class SheetRound:
    """A finished round, with its entries in the order of the game's players."""

    number: int
    cards: int
    entries: tuple[SheetEntry, ...]
    passed: bool


@dataclass(frozen=True, slots=True)
class SheetGame:
    """`name` is what the sheet calls the game, if anything. A `complete` game has every scheduled round."""

    name: str
    players: tuple[str, ...]
    rules: Rules
    rounds: tuple[SheetRound, ...]
    complete: bool
