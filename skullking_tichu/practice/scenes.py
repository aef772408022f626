"""What the page draws of a position. Both games fill in the same shapes, so the page knows no rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text


@dataclass(frozen=True, kw_only=True)
class SeatPlate:
    """A seat at the table. `figure` is the tricks won and bid, or the cards held."""

    name: Text
    figure: str
    meaning: Text
    """The figure in words."""
    tone: Literal["plain", "good", "bad"] = "plain"
    points: int | None
    tags: Sequence[Text] = ()
    says: Text | None = None
    partner: bool = False


@dataclass(frozen=True)
class Laid:
    """Cards that a seat has put down, with what it declared of them."""

    seat: int
    cards: Sequence[str]
    note: Text | None = None
    winning: bool = False


@dataclass(frozen=True)
class HeldCard:
    name: str
    barred: bool = False
    note: Text | None = None


@dataclass(frozen=True)
class Key:
    """A move that is made with a button."""

    label: Text
    move: str


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What the user is asked. A tap on a card plays it, adds it to those picked, or fills the next of `receivers`."""

    prompt: Text
    tap: Literal["plays", "picks", "gives"] | None = None
    keys: Sequence[Key] = ()
    confirm: Text | None = None
    """The label of the button that makes a move of the picked cards."""
    receivers: Sequence[int] = ()


@dataclass(frozen=True)
class ResultRow:
    name: Text
    cells: Sequence[str]
    score: int
    total: int
    ours: bool


@dataclass(frozen=True, kw_only=True)
class RoundResult:
    headings: Sequence[Text]
    rows: Sequence[ResultRow]
    lines: Sequence[Text] = ()
    ending: Text | None
    """Who has won, if the game is over."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A position as one seat sees it."""

    title: Text
    subtitle: Text
    seats: Sequence[SeatPlate]
    waiting: Sequence[int]
    trick: Sequence[Laid]
    taken: bool = False
    """Whether the trick is over. It goes to `taker`, or to nobody."""
    taker: int | None = None
    middle: Text | None = None
    """What binds the whole table, such as the wish."""
    caption: Sequence[Text]
    pause: Literal["none", "move", "trick"]
    """How long the table needs to take this in. It never depends on hidden cards."""
    hand: Sequence[HeldCard]
    turn: Turn | None
    call: Key | None = None
    """Tichu, which can be called in turn or out of it."""
    bombs: Sequence[Sequence[str]] = ()
    """Those that the user could throw before the next move."""
    last_chance: bool = False
    """Whether the next move gives the trick to the other side."""
    peeked: Sequence[str] = ()
    result: RoundResult | None = None


@dataclass(frozen=True)
class PastTrick:
    """A trick of this round, or the exchange."""

    plays: Sequence[Laid]
    lines: Sequence[Text]


@dataclass(frozen=True)
class Way:
    """A move with some cards, and its answer to each of the prompts."""

    move: str
    answers: Sequence[Text] = ()


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """The ways to play some cards, or why there is none."""

    ways: Sequence[Way] = ()
    prompts: Sequence[Text] = ()
    words: Text | None = None
    """What the cards are, or the reason against them."""
    clause: Text | None = None

    @classmethod
    def refused(cls, refusal: Refusal) -> "Attempt":
        statement = refusal.clause.statement
        return cls(words=refusal.reason, clause=None if statement == refusal.reason else statement)


@dataclass(frozen=True)
class Lesson:
    """A line for a first game, with the cards that it speaks of."""

    words: Text
    cards: Sequence[str] = ()
