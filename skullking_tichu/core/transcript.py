"""A game as it was played, whether by people, the kernel or the specification."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from skullking_tichu.core.game import AnyGame, Deal, Step


@dataclass(frozen=True, slots=True)
class Move:
    """A seat's action in notation, such as `play G5`."""

    seat: int
    words: str

    def __str__(self) -> str:
        return f"{self.seat} {self.words}"


@dataclass(frozen=True, slots=True)
class Transcript:
    """Deals and moves in order, from the deal of `round`. It may stop anywhere."""

    game: AnyGame
    rules: Any
    players: int
    entries: tuple[Deal | Move, ...]
    round: int = 1
    totals: tuple[int, ...] | None = None
    names: tuple[str, ...] = ()

    def opening(self) -> Any:
        return self.game.start(self.rules, self.players, round=self.round, totals=self.totals)

    def replay(self) -> Iterator[tuple[Any, Deal | Move, Step[Any]]]:
        """Play it on the specification, giving the state before each entry, the entry and its result."""
        state = self.opening()
        for entry in self.entries:
            if isinstance(entry, Deal):
                step = self.game.deal(state, entry)
            else:
                step = self.game.apply(state, entry.seat, self.game.read_action(state, entry.seat, entry.words))
            yield state, entry, step
            state = step.state
