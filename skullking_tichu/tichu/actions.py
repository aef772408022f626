"""What a seat can do. Each action prints as the words of its step."""

from dataclasses import dataclass
from typing import TypeAlias

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.tichu.cards import PHOENIX, Cards, in_order, rank_name
from skullking_tichu.tichu.combinations import Combination, readings_at_any_table
from skullking_tichu.tichu.notation.display import spelled


@dataclass(frozen=True, slots=True)
class Play:
    """Put cards on the table, with whatever their player declares.

    `phoenix` is the rank that the Phoenix stands for among other cards, `plain` makes a one-suit run a straight and
    not a bomb, `wish` goes with the Mah Jong, and `to` is the partner chosen for the Dog where there are two.
    Cards that leave the Phoenix only one rank need no declaration: the play takes that rank as it is made.
    """

    cards: Cards
    phoenix: int | None = None
    plain: bool = False
    wish: int | None = None
    to: int | None = None

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "cards", in_order(self.cards))
        except KeyError as error:
            name = quoted(error.args[0])
            raise UnreadableError(
                Text(f"{name} is not a card's name, such as 'G5'.", f"카드 이름이 아닙니다: {name}. 예: 'G5'.")
            ) from None
        if self.phoenix is None and PHOENIX in self.cards and len(possible := readings_at_any_table(self.cards)) == 1:
            object.__setattr__(self, "phoenix", possible[0].phoenix)

    def __str__(self) -> str:
        wish = [] if self.wish is None else ["wish", rank_name(self.wish)]
        partner = [] if self.to is None else ["to", str(self.to)]
        return " ".join(["play", *spelled(self.cards, self.phoenix, self.plain), *wish, *partner])

    @property
    def combination(self) -> Combination | None:
        """What the cards are as declared. A legal play always has one; the lone Phoenix is given as if led."""
        for reading in readings_at_any_table(self.cards):
            if reading.phoenix == self.phoenix and reading.plain == self.plain:
                return reading
        return None


@dataclass(frozen=True, slots=True)
class Pass:
    """Leave the table unbeaten."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Collect:
    """Take the trick that everyone else has passed."""

    def __str__(self) -> str:
        return "collect"


@dataclass(frozen=True, slots=True)
class Give:
    """Hand the trick that the Dragon won to an opponent."""

    seat: int

    def __str__(self) -> str:
        return f"give {self.seat}"


@dataclass(frozen=True, slots=True)
class Tichu:
    """Call Tichu. From a seat that has yet to decide on Grand Tichu, it declines that."""

    def __str__(self) -> str:
        return "tichu"


@dataclass(frozen=True, slots=True)
class Grand:
    """Call Grand Tichu."""

    def __str__(self) -> str:
        return "grand"


@dataclass(frozen=True, slots=True)
class NoGrand:
    """Decline Grand Tichu."""

    def __str__(self) -> str:
        return "no-grand"


@dataclass(frozen=True, slots=True)
class Exchange:
    """Give cards away before play: one to each receiver, in turn order from the giver."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))

    def __str__(self) -> str:
        return " ".join(["exchange", *self.cards])


Action: TypeAlias = Play | Pass | Collect | Give | Tichu | Grand | NoGrand | Exchange


def play_of(combination: Combination) -> Play:
    return Play(combination.cards, combination.phoenix, combination.plain)
