"""The shapes that both games' pads share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.text import Text
from skullking_tichu.pads.stored import Tap


class Entries:
    """What a game's taps have left on the pad: the last for each cell.

    Three fields say who plays. `place` puts a seat at the table from that round on, and seats with none sit out.
    `start`, kept in round 1, marks a newcomer and gives their starting total. `end` stops the game before its round.
    """

    def __init__(self, taps: Iterable[Tap], people: int) -> None:
        self._cells = {(round, field, seat): value for round, field, seat, value in taps}
        self._seats = range(people)
        self._reseated = {round for round, field, _ in self._cells if field == "place"}

    def get(self, round: int, field: str, seat: int = 0) -> int | None:
        return self._cells.get((round, field, seat))

    def start(self, seat: int) -> int:
        return self.get(1, "start", seat) or 0

    def seated(self, round: int) -> list[int]:
        """The seats that play a round, clockwise."""
        since = max((number for number in self._reseated if number <= round), default=None)
        if since is None:
            return [seat for seat in self._seats if self.get(1, "start", seat) is None]
        places = {seat: place for seat in self._seats if (place := self.get(since, "place", seat)) is not None}
        return sorted(places, key=places.__getitem__)


@dataclass(frozen=True, slots=True)
class Problem:
    """Why a round cannot be right, and the seat to look at."""

    reason: Text
    seat: int | None = None


@dataclass(frozen=True, kw_only=True)
class Round:
    """A round counts once it is closed, whole and right. Until then `totals` are those before it."""

    closed: bool
    counted: bool
    problem: Problem | None
    tie_break: bool
    scores: Sequence[int | None]
    totals: Sequence[int]


@dataclass(frozen=True, slots=True)
class ScoredGame:
    """A game up to the first round that does not count. `columns` has each side's place in a round's `scores`."""

    card: ScoreCard
    columns: Sequence[int]
    rounds: Sequence[Round]
    length: int | None


@dataclass(frozen=True, kw_only=True)
class Pad:
    """One game's part of the page."""

    game: AnyGame
    seats: tuple[int, int]
    """The fewest and the most players. `more_seats` has the most with each add-on that seats more."""
    more_seats: Mapping[str, int] = field(default_factory=dict)
    add_ons: Mapping[str, Text]
    main_options: Mapping[str, Text]
    """With `add_ons`, the options that most tables set, by a short title. The rest are house rules."""
    unused_options: Sequence[str] = ()
    score: Callable[[Sequence[str], Any, Entries], ScoredGame]
