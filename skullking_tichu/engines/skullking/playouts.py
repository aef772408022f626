"""A seat's choices in the kernel's terms, ready to be played out."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.playouts import Assumptions, unused_network
from skullking_tichu.engines.skullking.codec import members
from skullking_tichu.engines.skullking.players import PLAYERS, Position, network_for
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.skullking.cards import special
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers
from skullking_tichu.kernel.skullking.players.playouts import CHOICE_WIDTH, SCORES, Fact, PlayoutBuffers, play_out
from skullking_tichu.kernel.skullking.state import GHOST, NONE, HiddenState
from skullking_tichu.skullking.actions import Action, Bid, Shot
from skullking_tichu.skullking.views import View

Choice: TypeAlias = Action | tuple[Bid, Shot] | None
"""A pair is a bid together with the shot that follows it."""


class SkullKingPlayouts:
    facts: Sequence[str] = tuple(fact.name.lower() for fact in Fact)

    def __init__(self, plan: Plan, view: View, choices: Sequence[Choice], assumed: Assumptions) -> None:
        position, seated, room = Position(view), blank(HiddenState), blank(PlayoutBuffers)
        seated.policies[: plan.players + position.setup.ghost] = [
            *(PLAYERS[name].code for name in plan.policies),
            *[GHOST] * position.setup.ghost,
        ]
        if assumed.exactly:
            room.guess.not_drawn = sum({special(card).bits for card in members(0, position.hand.specials)})
        network, answers = network_for(plan.policies), position.answers()
        self._people = plan.players
        self._choices = np.array([_row_of(answers, choice) for choice in choices], np.int64).reshape(-1, CHOICE_WIDTH)
        self._network, self._buffers = unused_network() if network is None else network, blank(PolicyBuffers)
        self._position = position.setup, position.weights, position.table, position.hand, seated, room

    def __call__(self, seed: int, first: int, count: int, among: Sequence[int]) -> Rows:
        outcomes = np.empty((count, len(among), SCORES + self._people), np.int64)
        play_out(self._network, self._buffers, *self._position, seed, first, self._choices[list(among)], outcomes)
        return outcomes


def _row_of(answers: dict[str, list[int]], choice: Choice) -> list[int]:
    if choice is None:
        return [NONE, NONE]
    if isinstance(choice, tuple):
        return [_row_of(answers, choice[0])[0], int(choice[1].cannonball)]
    if str(choice) not in answers:
        raise SktError(Text(f"'{choice}' is not a move here.", f"지금 할 수 없는 행동입니다: '{choice}'."))
    return answers[str(choice)]
