"""The shapes that both games' pads share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.standings import GameResult
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json

R = TypeVar("R")
GameName = Literal["skull-king", "tichu"]
Step = tuple[int, str, int, int | None]
"""One tap: the round, the field, the seat and the value."""
Row = dict[str, str | int | None]


@dataclass(frozen=True, slots=True)
class ReplacedSettings:
    """Among a game's steps, the names and rules that a change replaced. Only the page's Undo has a use for it."""

    players: tuple[str, ...]
    rules: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game as the page keeps it."""

    version: Literal[1]
    id: str
    game: GameName
    started: str
    players: tuple[str, ...]
    rules: Mapping[str, str]
    steps: tuple[Step | ReplacedSettings, ...]


@dataclass(frozen=True, slots=True)
class Backup:
    games: Sequence[StoredGame]


class Entries:
    """What a game's taps have left on the pad: the last for each cell."""

    def __init__(self, steps: Iterable[Step | ReplacedSettings]) -> None:
        taps = (step for step in steps if not isinstance(step, ReplacedSettings))
        self._cells = {(round, field, seat): value for round, field, seat, value in taps}

    def get(self, round: int, field: str, seat: int = 0) -> int | None:
        return self._cells.get((round, field, seat))


@dataclass(frozen=True, slots=True)
class Problem:
    """Why a round cannot be right, and the seat to look at."""

    reason: Text
    seat: int | None = None


@dataclass(frozen=True, kw_only=True)
class Round:
    """A round counts once it is closed, whole and right. Until then `totals` are those before it."""

    counted: bool
    problem: Problem | None
    scores: Sequence[int | None]
    totals: Sequence[int]


@dataclass(frozen=True, slots=True)
class ScoredGame:
    """A game up to the first round that does not count. `result` speaks of people, and the rest of sides."""

    sides: Sequence[str]
    rounds: Sequence[Round]
    winners: Sequence[int]
    length: int | None
    result: GameResult
    rows: Sequence[Row]
    """The rounds that count, as a score sheet has them."""


@dataclass(frozen=True, slots=True)
class Dispute(Generic[R]):
    """Tapped cards, zone by zone. The next goes to `zone`."""

    question: str
    rules: R
    zones: tuple[tuple[str, ...], ...]
    zone: int
    declared: str | None
    wish: str | None
    out_of_turn: bool


@dataclass(frozen=True, slots=True)
class Labelled:
    value: str
    label: Text


@dataclass(frozen=True, slots=True)
class Declaration:
    """A card's question about what it is."""

    prompt: Text
    choices: Sequence[Labelled]
    chosen: str | None

    @classmethod
    def among(cls, prompt: Text, choices: Sequence[Labelled], declared: str | None) -> "Declaration":
        """An answer that the cards no longer allow is forgotten."""
        return cls(prompt, choices, declared if any(choice.value == declared for choice in choices) else None)


@dataclass(frozen=True, slots=True)
class Layout:
    """The cards to show, those that can be tapped, and the question's input once there is enough to ask it."""

    shown: Sequence[str]
    open: Sequence[str]
    declaration: Declaration | None
    input: Json


@dataclass(frozen=True, slots=True)
class CardFace:
    label: Text
    copies: int
    suit: str | None = None
    rank: str | None = None


@dataclass(frozen=True, kw_only=True)
class Pad:
    """One game's part of the page."""

    game: AnyGame
    seats: tuple[int, int]
    """The fewest and the most players under any rules."""
    faces: Mapping[str, CardFace]
    suits: Mapping[str, Text]
    deck: Sequence[str]
    add_ons: Mapping[str, Text]
    main_options: Mapping[str, Text]
    """With `add_ons`, the options that most tables set, by a short title. The rest are house rules."""
    unused_options: Sequence[str] = ()
    lay_out: Callable[[Dispute[Any]], Layout]
    score: Callable[[Sequence[str], Any, Entries], ScoredGame]
