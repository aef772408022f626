"""What both games' disputes are made of."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from skullking_tichu.core.questions import Answer
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json

R = TypeVar("R")
Mark = Literal["wins", "leads", "allowed", "barred"]
Marks = Sequence[Sequence[Mark | None]]
"""What a ruling says of each tapped card, zone by zone."""


@dataclass(frozen=True, slots=True)
class CardFace:
    label: Text
    copies: int
    suit: str | None = None
    rank: str | None = None
    caption: Text | None = None
    """Small print on a number card, or a name that fits on a special one."""


@dataclass(frozen=True, slots=True)
class Labelled:
    value: str
    label: Text


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards to tap under some rules. `reprints` are the faces that this edition prints in its own way."""

    cards: Sequence[str]
    suits: Sequence[Labelled]
    reprints: Mapping[str, CardFace] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Dispute(Generic[R]):
    """Tapped cards, in zones: a trick, a play or a hand. A hand is the last zone."""

    question: str
    rules: R
    zones: tuple[tuple[str, ...], ...]
    declared: Sequence[str]
    """The answers given to declarations."""
    wish: str | None
    out_of_turn: bool

    @property
    def cards(self) -> list[str]:
        return [card for zone in self.zones for card in zone]


@dataclass(frozen=True, slots=True)
class Declaration:
    """What must be asked about the tapped cards before a ruling, such as what the Tigress was played as."""

    prompt: Text
    choices: Sequence[Labelled]
    chosen: str | None

    @classmethod
    def among(cls, prompt: Text, choices: Sequence[Labelled], declared: Sequence[str]) -> "Declaration":
        """An answer that the cards no longer allow is forgotten."""
        return cls(prompt, choices, next((choice.value for choice in choices if choice.value in declared), None))


@dataclass(frozen=True, kw_only=True)
class Picker(Generic[R]):
    """One game's cards on the page."""

    faces: Mapping[str, CardFace]
    deck: Callable[[R], Deck]
    copies: Callable[[str, R], int]
    fits: Callable[[Dispute[R], int, str], bool]
    """Whether a zone has room for one more card."""
    declarations: Callable[[Dispute[R]], Iterable[Declaration]]
    question_input: Callable[[Dispute[R]], Json]
    """None until there are enough cards to ask. Every declaration has been answered."""
    marks: Callable[[Dispute[R], Answer], Marks]
    remarks: Callable[[Dispute[R], Answer], Iterable[Text]]
    """Sentences to add to the answer's own."""
