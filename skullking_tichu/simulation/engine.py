"""What a run needs from a game's kernel. `simulation.skullking.engine` and `simulation.tichu.engine` provide it."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.simulation.plan import Plan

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

    def is_compiled(self, plan: Plan) -> bool:
        """False if playing this plan must compile first."""

    def play(self, plan: Plan, first: int, count: int) -> Rows:
        """Play the games numbered from `first` with built-in players, without holding the GIL."""

    def audit(self, plan: Plan, index: int) -> Audit:
        """Trace one game in the loop that `play` uses and replay it. Raises `DisagreementError`."""

    def deal(self, plan: Plan, index: int, round: int) -> Deal:
        """The cards that `play` deals in that round of that game."""

    def decide(self, plan: Plan, policy: str, view: Any, actions: tuple[Any, ...], stream: int) -> Any | None:
        """A built-in player's choice among `actions`, from a view alone. None declines to act out of turn."""
