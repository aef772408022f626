"""The kernel's players by name, seated at a plan's table or asked from a view in a game on the specification."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from skullking_tichu import tichu
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.networks import read_network
from skullking_tichu.engines.tichu.codec import BIT_OF, CALLS, NAME_OF, action_of, mask_of, move_of
from skullking_tichu.kernel.jit import is_cached
from skullking_tichu.kernel.tichu.moves import NO_MOVE
from skullking_tichu.kernel.tichu.players.features import VERSION
from skullking_tichu.kernel.tichu.players.learned import NETWORK_FILE
from skullking_tichu.kernel.tichu.session import Session, choose_alone, replay_moves
from skullking_tichu.kernel.tichu.state import (
    EXCHANGE_PHASE,
    FREELY,
    GRAND_PHASE,
    HEURISTIC,
    LEARNED,
    NEVER,
    NOBODY,
    PLAY_PHASE,
    RANDOM,
    SEATS,
    PublicState,
)
from skullking_tichu.kernel.tichu.turns import FIRST_CARDS, HAND_SIZE
from skullking_tichu.tichu.cards import points


class KernelPlayer(NamedTuple):
    code: int
    audit_stride: int
    entry_points: tuple[str, ...] = ()
    """What is compiled only where it plays."""


PLAYERS = {
    "random": KernelPlayer(RANDOM, 120_000),
    "heuristic": KernelPlayer(HEURISTIC, 15_000, ("best_move",)),
    "learned": KernelPlayer(LEARNED, 3000, ("best_choice",)),
}

_PHASES = {tichu.Phase.GRAND: GRAND_PHASE, tichu.Phase.EXCHANGE: EXCHANGE_PHASE}
_ANNOUNCEMENTS = tichu.Tichu | tichu.Grand | tichu.NoGrand


def is_compiled(entry_point: str, policies: Sequence[str]) -> bool:
    own = (name for policy in policies if policy in PLAYERS for name in PLAYERS[policy].entry_points)
    return all(is_cached("tichu", name) for name in (entry_point, *own))


def session_for(plan: Plan, policy: str | None = None) -> Session:
    """The plan's table, or the same with this player in every seat."""
    codes = [PLAYERS[name].code for name in ((policy,) * SEATS if policy else plan.policies)]
    orders, network = FREELY if plan.calls else NEVER, read_network(NETWORK_FILE, VERSION) if LEARNED in codes else None
    return Session(plan.rules, codes, orders, plan.seed, plan.single_round or 0, network)


def phase_of(view: tichu.View) -> int:
    return _PHASES.get(view.phase, PLAY_PHASE)


def decide(
    plan: Plan, policy: str, view: tichu.View, actions: Sequence[tichu.Action | None], stream: int
) -> tichu.Action | None:
    if view.seat not in view.waiting and not any(isinstance(action, tichu.Play) for action in actions):
        return None  # built-in players call only when the game waits for them
    session = kernel_position(plan, policy, view)
    me = session.players[view.seat]
    me.stream = stream
    if not any(isinstance(action, tichu.Tichu | tichu.Grand) for action in reversed(actions)):
        me.orders = NEVER
    move, cards, wish = choose_alone(session.table, me, session.policy, phase_of(view))
    if move != NO_MOVE:
        return action_of(view.seat, move, cards, wish)
    if view.phase is tichu.Phase.EXCHANGE:
        return tichu.Exchange(tuple(NAME_OF[me.gifts[step]] for step in range(1, SEATS)))
    return None


def kernel_position(plan: Plan, policy: str, view: tichu.View) -> Session:
    """The table and this seat's record, as the production loop would hand them to its player."""
    session = session_for(plan, policy)
    table, me = session.table, session.players[view.seat]
    me.hand = mask_of(view.hand)
    for receiver, card in view.given:
        me.gifts[(receiver - view.seat) % SEATS] = BIT_OF[card]
    me.received = mask_of(card for giver, card in view.received if giver == view.seat ^ 2)
    played = _moves_in(view)
    _undo_moves(table, view, played)
    replay_moves(table, me, np.array(played, np.int64).reshape(-1, 4))
    # A setup may have given these a start.
    table.totals[:] = view.totals
    table.calls[:] = [CALLS.index(call) for call in view.calls]
    table.points[:] = [points(cards) for cards in view.taken]
    table.played |= sum(map(mask_of, view.taken))
    return session


def _moves_in(view: tichu.View) -> list[tuple[int, int, int, int]]:
    """The seat, move, cards and wish of all that was done since the first lead, or since the position was set up."""
    played, top = [], 0
    for event in view.history:
        if not isinstance(event.action, _ANNOUNCEMENTS):
            move, cards, wish = move_of(event.seat, event.action, 0 if event.lead else top)
            played.append((event.seat, move, cards, wish))
            top = move if cards else top
    return played


def _undo_moves(table: PublicState, view: tichu.View, played: list[tuple[int, int, int, int]]) -> None:
    """Lay the table as it was before those moves."""
    sizes = [HAND_SIZE if view.phase is tichu.Phase.GRAND and size == FIRST_CARDS else size for size in view.hand_sizes]
    for seat, _, cards, _ in played:
        sizes[seat] += cards.bit_count()
    out = [seat for seat in view.out if not sizes[seat]]
    table.sizes[:], table.gone = sizes, len(out)
    table.places[out] = range(1, len(out) + 1)
    table.owner, table.first_out = NOBODY, out[0] if out else NOBODY
    table.turn = played[0][0] if played else NOBODY if view.turn is None else view.turn
    table.opener = table.turn if view.given else NOBODY  # only after an exchange must the leader have the Mah Jong
    if not any(wish for *_, wish in played):
        table.wish = table.wished = view.wish or 0
