"""What to play, and what runs and advice need from a game's kernel."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal, Lineup
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.decisions import Decisions
from skullking_tichu.games import game_named

if TYPE_CHECKING:  # it needs Numba, which a query does not wait for
    from skullking_tichu.engines.playouts import Assumptions, Playouts


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """A plan and a game's index fix everything that happens in that game."""

    game: str
    rules: Any
    policies: tuple[str, ...]
    """One for each person at the table."""
    seed: int
    """From 0 to 2**63 - 1."""
    single_round: int | None = None
    """Play only this round in each game, from zero totals."""
    budget: int | None = None
    """The most playouts that `search` spends on a decision, or None for its default."""
    calls: bool = True
    """Whether Tichu players may call."""

    @property
    def players(self) -> int:
        return len(self.policies)

    @property
    def lineup(self) -> Lineup:
        return game_named(self.game).lineup(self.rules, self.players)

    @property
    def caveat(self) -> Text | None:
        """What to say if one of the players keeps to these rules without having been trained for them."""
        return engine_for(self.game).caveat(self)

    def side_of(self, person: int) -> int:
        return next(side for side, people in enumerate(self.lineup.sides) if person in people)

    def points(self, scores: NDArray[np.int64], person: int) -> NDArray[np.float64]:
        """What scores by side are worth to a person: their own score, or their team's lead over the other."""
        side, own = self.side_of(person), scores.astype(np.float64)
        return own[..., side] - own[..., 1 - side] if len(self.lineup.sides[side]) > 1 else own[..., side]


Rows: TypeAlias = NDArray[np.int64]
"""A C-ordered table with the columns of `kernel.rows`."""


class DisagreementError(SktError):
    """The kernel and the specification differ. `transcript` leads up to the place."""

    def __init__(self, reason: str, transcript: Transcript) -> None:
        super().__init__(reason)
        self.transcript = transcript


@dataclass(frozen=True, slots=True)
class Audit:
    """A kernel game that the specification has confirmed, legal set by legal set and score by score."""

    transcript: Transcript
    rows: Rows
    rounds: int
    tricks: int
    clauses: frozenset[Clause]


class Engine(Protocol):
    def supports(self, plan: Plan) -> bool:
        """Whether the kernel plays these rules at this table."""

    def refusal(self, plan: Plan, policy: str) -> Text | None:
        """Why one of the kernel's players cannot sit at a table that the kernel supports, if it cannot."""

    def caveat(self, plan: Plan) -> Text | None:
        """See `Plan.caveat`."""

    def audit_stride(self, policy: str) -> int:
        """A run audits one of so many games of this player, which costs about a twentieth of the run.

        An audit is Python that holds the GIL, so a larger share would also hold back the other workers.
        """

    def is_compiled(self, plan: Plan) -> bool:
        """False if playing this plan must compile first."""

    def play(self, plan: Plan, first: int, count: int) -> Rows:
        """Play the games numbered from `first` with built-in players, without holding the GIL."""

    def decisions(self, plan: Plan, first: int, count: int, tries: Collection[str]) -> Decisions:
        """Play those games, keeping each move, and play out every choice at the kinds of decision in `tries`."""

    def audit(self, plan: Plan, index: int) -> Audit:
        """Trace one game in the loop that `play` uses and replay it. Raises `DisagreementError`."""

    def deal(self, plan: Plan, index: int, round: int) -> Deal:
        """The cards that `play` deals in that round of that game."""

    def decide(self, plan: Plan, policy: str, view: Any, actions: tuple[Any, ...], stream: int) -> Any | None:
        """A built-in player's choice among `actions`, from a view alone. None declines to act out of turn."""

    def shortlist(self, plan: Plan, policy: str, view: Any, choices: Sequence[Any], most: int) -> Sequence[Any]:
        """At most `most` choices that really differ, the player's favourite first."""

    def likeness(self, view: Any, choice: Any) -> Hashable:
        """The same for choices that do not really differ."""

    def playouts(self, plan: Plan, view: Any, choices: Sequence[Any], assumed: "Assumptions") -> "Playouts":
        """The plan's players play on after each choice, with the cards that the view hides drawn to fit it."""
