"""What the evaluator needs of a game's playouts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from skullking_tichu.games import game_named
from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import blank

if TYPE_CHECKING:
    from skullking_tichu.engines.engine import Plan, Rows


@dataclass(frozen=True, slots=True, kw_only=True)
class Assumptions:
    """What a view cannot say. A hand before play that has too few cards is always filled up at random."""

    exactly: bool = False
    """Skull King: the rest of that hand holds no further copy of a special card in it."""
    exchanged: bool = False
    """Tichu: a view of the exchange shows the hand as it is afterwards."""
    may_bomb_later: bool = False
    """Tichu: a seat that passes may still bomb the same play. Otherwise a pass lets it go."""


class Playouts(Protocol):
    """A seat's choices in one position, ready to be played out."""

    facts: Sequence[str]
    """The names of an outcome's first columns. Each side's score for the round follows them."""

    def __call__(self, seed: int, first: int, count: int, among: Sequence[int]) -> "Rows":
        """The outcomes by deal and choice, for the deals numbered from `first` and the choices at these places."""


def view_before_looking(plan: "Plan", round: int, place: int = 0) -> Any:
    """A round just dealt, as a seat sees it that knows none of its cards. Place 0 is the seat that opens the round."""
    game = game_named(plan.game)
    state = game.start(plan.rules, plan.players, round=round)
    state = game.deal(state, game.cut(state, game.deck(state))).state
    return replace(game.view(state, (getattr(state, "opener", 0) + place) % plan.players), hand=())


@cache
def unused_network() -> Network:
    """For a table without `learned`, so that playouts are compiled only once."""
    return blank(Network)
