"""Which of a seat's choices are worth playing out."""

from collections.abc import Sequence
from dataclasses import replace

from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.engines.skullking.players import Position, stored_network
from skullking_tichu.engines.skullking.playouts import SkullKingPlayouts
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers, choose_as_learned
from skullking_tichu.kernel.skullking.players.playouts import SCORES
from skullking_tichu.skullking.actions import Action, Discard
from skullking_tichu.skullking.views import View

_SCREENING_DEALS = 60
_UNSCORED = -(2**62)


def shortlist(
    plan: Plan, policy: str, view: View, choices: Sequence[Action], favourite: Action, most: int
) -> list[Action]:
    """The favourite, then the rest by the network's scores, or else by a few playouts."""
    others = [choice for choice in choices if choice != favourite]
    if len(choices) > most > 1:
        by_network = policy == "learned" and not isinstance(favourite, Discard)
        merits = _scores(view, others) if by_network else _points(plan, view, others)
        others = [others[place] for place in sorted(range(len(others)), key=lambda place: -merits[place])]
    return [favourite, *others][:most]


def _scores(view: View, choices: Sequence[Action]) -> list[int]:
    position, buffers = Position(view), blank(PolicyBuffers)
    buffers.scores[:] = _UNSCORED
    choose_as_learned(stored_network(), buffers, position.setup, position.table, position.hand, 0)
    answers = position.answers()
    return [int(buffers.scores[answers[str(choice)][0]]) for choice in choices]


def _points(plan: Plan, view: View, choices: Sequence[Action]) -> list[int]:
    playouts = SkullKingPlayouts(replace(plan, policies=("heuristic",) * view.players), view, choices, Assumptions())
    points: list[int] = (
        playouts(0, 0, _SCREENING_DEALS, range(len(choices)))[:, :, SCORES + view.seat].sum(axis=0).tolist()
    )
    return points
