"""A scored game. Pads, sheets, logs and saved games produce one, and all standings are read from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from skullking_tichu.core.errors import Place
from skullking_tichu.core.names import people_in, team_name
from skullking_tichu.core.results import Note


class Ending(StrEnum):
    """How a game ended: by its rules, early because the table agreed to stop, or not yet."""

    PLAYED_OUT = "played-out"
    ENDED_EARLY = "ended-early"
    UNFINISHED = "unfinished"


@dataclass(frozen=True, slots=True)
class Side:
    """Those who share a total: one person, or a team. `people` is empty for a team whose members are not known.

    `start` is the total that a newcomer was given. A side that `left` before the end cannot win.
    """

    name: str
    people: tuple[str, ...]
    total: int
    start: int = 0
    left: bool = False

    @classmethod
    def of(cls, people: Sequence[str], total: int, *, start: int = 0, left: bool = False) -> "Side":
        """The side of these people."""
        return cls(team_name(people), tuple(people), total, start, left)

    @classmethod
    def team(cls, name: str, total: int) -> "Side":
        """A team of which only the name is known."""
        return cls(name, people_in(name), total)


@dataclass(frozen=True, slots=True)
class TichuCall:
    """A call and how it went. `person` is one of the side's people, or None if the record does not say who called."""

    person: str | None
    grand: bool
    made: bool


@dataclass(frozen=True, slots=True)
class ScoreEntry:
    """One side's round. `player` is the side's name, and what the record does not tell is None.

    In Skull King, `bid` is the bid as scored, after Harry moved it by `harry`. `bonus` is the part of `score` that the
    bid itself did not earn, with Rascal's `stake` won or lost. In Tichu, `card_points` are the team's before calls, or
    what its double victory was worth, and `double_victory` is true for the team that made one.
    """

    player: str
    score: int
    total: int
    bid: int | None = None
    won: int | None = None
    bid_made: bool | None = None
    bonus: int = 0
    harry: int = 0
    stake: int = 0
    cannonball: bool | None = None
    calls: tuple[TichuCall, ...] | None = None
    card_points: int | None = None
    double_victory: bool | None = None

    @property
    def made(self) -> tuple[bool, ...]:
        """How the bid or each call went."""
        return tuple(call.made for call in self.calls or ()) if self.bid_made is None else (self.bid_made,)


@dataclass(frozen=True, slots=True)
class ScoreRound:
    """A finished round, with an entry for each side that played it. `cards` is Skull King's hand size.

    A round that has not `passed` its check counts by the rules where they decide, and otherwise as written.
    """

    number: int
    entries: tuple[ScoreEntry, ...]
    cards: int = 0
    passed: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreCard:
    """One game: who played, each round, and how it ended. A game kept only as final totals has no `rounds`.

    `notes` bear on the result, and `doubts` are the reasons why the record does not settle it. `name` is what people
    call the game. `identity` tells it from another game with the same figures: its label, its time or its first deal.
    A `backup` is a card that its keeper put out of sight, such as one on a hidden worksheet.
    """

    game: str
    rules: Any
    sides: tuple[Side, ...]
    rounds: tuple[ScoreRound, ...]
    ending: Ending
    name: str = ""
    identity: str = ""
    place: Place | None = None
    backup: bool = False
    notes: tuple[Note, ...] = ()
    doubts: tuple[Note, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """The names of the sides."""
        return tuple(side.name for side in self.sides)

    @property
    def totals(self) -> tuple[int, ...]:
        """The total of each side."""
        return tuple(side.total for side in self.sides)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The rank of each side, from 1. Equal totals share a rank, and those who left come last."""
        merits = [(not side.left, side.total) for side in self.sides]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def winners(self) -> tuple[int, ...]:
        """Places in `sides`. There are none if the game is unfinished or the record does not settle it."""
        if self.ending is Ending.UNFINISHED or self.doubts:
            return ()
        return tuple(place for place, rank in enumerate(self.ranks) if rank == 1)

    @property
    def complete(self) -> bool:
        """Whether the game was played to its end and the record settles it."""
        return self.ending is Ending.PLAYED_OUT and not self.doubts

    @property
    def failed(self) -> int:
        """How many rounds failed their check."""
        return sum(not round.passed for round in self.rounds)

    def entries_of(self, side: Side) -> Iterator[ScoreEntry]:
        """A side's entries in the rounds that it played."""
        return (entry for round in self.rounds for entry in round.entries if entry.player == side.name)

    def made_by(self, side: Side, person: str | None = None) -> list[bool]:
        """How each bid or call of a side went, or of one `person` in it."""
        if person is None or len(side.people) == 1:
            return [made for entry in self.entries_of(side) for made in entry.made]
        return [call.made for entry in self.entries_of(side) for call in entry.calls or () if call.person == person]
