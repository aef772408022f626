"""The whole position of a game, hidden cards included. Players get a `View` instead."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking.cards import Card, Cards
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.tricks import Outcome


@dataclass(frozen=True, slots=True)
class Score:
    """Points as they were paid: a bonus that a missed bid forfeits is 0 here."""

    bid_points: int
    fourteen_points: int = 0
    capture_points: int = 0
    alliance_points: int = 0
    stake_points: int = 0
    clauses: Clauses = ()
    expansion_points: int = 0

    @property
    def total(self) -> int:
        for_cards = self.fourteen_points + self.capture_points + self.expansion_points
        return self.bid_points + for_cards + self.alliance_points + self.stake_points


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
    extra_points: int = 0
    locker_points: int = 0


T = TypeVar("T")


class Phase(StrEnum):
    FIRST_DEAL = "first-deal"
    BIDDING = "bidding"
    SHOTS = "shots"  # the choice of grapeshot or cannonball
    PLAYING = "playing"
    POWER = "power"  # a pirate's power waits for a decision
    PLANK = "plank"  # a complete trick waits for the Plank's choice of a pirate
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"


@dataclass(frozen=True, slots=True)
class Trick:
    """A finished trick: `seats[i]` played `cards[i]`. The outcome speaks of positions, the properties of seats."""

    seats: tuple[int, ...]
    cards: Cards
    outcome: Outcome

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        return tuple(zip(self.seats, self.cards, strict=True))

    @property
    def winner(self) -> int | None:
        return None if self.outcome.winner is None else self.seats[self.outcome.winner]

    @property
    def winning_card(self) -> Card | None:
        return None if self.outcome.winner is None else self.cards[self.outcome.winner]

    @property
    def alliances(self) -> tuple[tuple[int, int], ...]:
        """Pairs of the Loot's player and the winner."""
        return tuple((self.seats[looter], self.seats[winner]) for looter, winner in self.outcome.alliances)


class Forced(NamedTuple):
    """The card that Mary Thorne drew, and the seat that must play it next."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Powers:
    """What the pirates' powers have done this round, by seat.

    `pending` is the pirate whose decision is due, and `queued` those that follow. `drawn` counts Bendt's new cards.
    """

    stakes: tuple[int, ...]
    bid_changes: tuple[int, ...]
    discards: tuple[Cards, ...]
    seen: tuple[Cards, ...]
    pending: Card | None = None
    queued: Cards = ()
    drawn: int = 0
    forced: Forced | None = None

    @classmethod
    def unused(cls, players: int) -> "Powers":
        return cls((0,) * players, (0,) * players, ((),) * players, ((),) * players)


@dataclass(frozen=True, slots=True, kw_only=True)
class State:
    """A game at one moment. A finished round stays here, with its tricks and scores, until the next deal.

    `hands`, `dealt` and `won` have an entry for the ghost, after the players'; the other tuples by seat do not.
    `order` holds the seats as they play to the current trick, and `table` the cards played to it so far.
    `decider` is the seat whose decision holds up the play, if there is one.
    """

    rules: Rules
    players: int
    round: int
    opener: int
    totals: tuple[int, ...]
    phase: Phase
    cards: int
    dealt: tuple[Cards, ...]
    hands: tuple[Cards, ...]
    undealt: Cards
    bids: tuple[int | None, ...]
    won: tuple[int, ...]
    order: tuple[int, ...]
    table: Cards = ()
    tricks: tuple[Trick, ...] = ()
    scores: tuple[Score, ...] = ()
    cannonballs: tuple[bool | None, ...]
    powers: Powers
    decider: int | None = None

    @property
    def in_round(self) -> bool:
        return self.phase not in _BETWEEN_ROUNDS

    @property
    def round_over(self) -> bool:
        return self.phase in (Phase.ROUND_OVER, Phase.GAME_OVER)

    @property
    def game_over(self) -> bool:
        return self.phase is Phase.GAME_OVER

    @property
    def turn(self) -> int | None:
        """The seat that plays next or decides on a power; during the bids, the one that will lead."""
        if self.decider is not None:
            return self.decider
        return self.order[len(self.table)] if self.in_round else None

    @property
    def ghost(self) -> int | None:
        """Graybeard's seat, if he plays."""
        return self.players if len(self.hands) > self.players else None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the highest total, once the game is over."""
        best = max(self.totals)
        return tuple(seat for seat, total in enumerate(self.totals) if total == best) if self.game_over else ()

    def made_bid(self, seat: int) -> bool:
        return seat < self.players and self.bids[seat] == self.won[seat]


_BETWEEN_ROUNDS = frozenset({Phase.FIRST_DEAL, Phase.ROUND_OVER, Phase.GAME_OVER})


def with_entry(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])
