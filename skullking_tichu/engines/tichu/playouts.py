"""For advice: which of a seat's choices are worth trying, and how each turns out."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from operator import getitem
from typing import TypeAlias

import numpy as np

from skullking_tichu import tichu
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.tichu.codec import BIT_OF, NAME_OF, mask_of, move_of, shape_of
from skullking_tichu.engines.tichu.players import decide, kernel_position, phase_of
from skullking_tichu.kernel.tichu.cards import MAHJONG, SUITED, straight_bomb_cards
from skullking_tichu.kernel.tichu.moves import NO_MOVE
from skullking_tichu.kernel.tichu.players.opening import near_straight_bomb
from skullking_tichu.kernel.tichu.players.playouts import CHOICE_WIDTH, try_choices
from skullking_tichu.kernel.tichu.players.search import new_rollout_buffers
from skullking_tichu.kernel.tichu.session import Session, choose_alone, rate_gifts, rate_moves
from skullking_tichu.kernel.tichu.state import (
    FREELY,
    GRAND_PHASE,
    HEURISTIC,
    LEARNED,
    NEVER,
    NO_GRAND_ORDER,
    PLAY_PHASE,
    SEARCH,
    SEATS,
)
from skullking_tichu.tichu.cards import RANK

Choice: TypeAlias = tichu.Action | None


def playouts(plan: Plan, policy: str, view: tichu.View, choices: Sequence[Choice], stream: int, count: int) -> Rows:
    """`search` is played out by `heuristic`, as in its own playouts."""
    session, phase = kernel_position(plan, policy, view), phase_of(view)
    me = session.players[view.seat]
    me.stream = stream
    room = new_rollout_buffers(me.orders, HEURISTIC if me.policy == SEARCH else me.policy)
    for seat in range(SEATS):
        if view.played[seat]:
            room.players[seat].orders = NEVER
        elif me.orders == FREELY and not (phase == GRAND_PHASE and seat in view.waiting):
            room.players[seat].orders = NO_GRAND_ORDER
    mine = room.players[view.seat]
    mine.gifts[:], mine.received, room.players[view.seat ^ 2].received = me.gifts, me.received, me.gifts[2]
    for giver, card in view.received:
        room.players[giver].gifts[(view.seat - giver) % SEATS] = BIT_OF[card]
    rows = np.array([_row_of(view, session, choice) for choice in choices], np.int64).reshape(-1, CHOICE_WIDTH)
    scores, waiting = np.empty((count, len(choices), 2), np.int64), sum(1 << seat for seat in view.waiting)
    try_choices(session.table, me, room, session.policy, phase, waiting, rows, scores)
    return scores


def _row_of(view: tichu.View, session: Session, choice: Choice) -> tuple[int, ...]:
    if isinstance(choice, tichu.Exchange):
        return NO_MOVE, *map(BIT_OF.__getitem__, choice.cards)
    move, cards, wish = (NO_MOVE, 0, 0) if choice is None else move_of(view.seat, choice, session.table.top)
    if phase_of(view) == PLAY_PHASE:
        return move, cards, wish, 0
    return move, *(session.players[view.seat].gifts[step] for step in range(1, SEATS))


def shortlist(plan: Plan, policy: str, view: tichu.View, choices: Sequence[Choice], most: int) -> list[Choice]:
    """The favourite, then calls and declining, then the rest by merit. Moves that differ only in suits count once."""
    favourite, session = decide(plan, policy, view, choices, 0), kernel_position(plan, policy, view)
    if isinstance(favourite, tichu.Exchange):
        costs = _costs_of_exchanges(session, view, choices, favourite)
    elif any(isinstance(choice, tichu.Play) for choice in choices):
        costs = _costs_of_moves(session, view, choices)
    else:
        costs = {}
    hand = mask_of(view.hand)
    precious = straight_bomb_cards(hand) or near_straight_bomb(hand & SUITED)

    def place(choice: Choice) -> tuple[bool, float, int]:
        spent = mask_of(choice.cards) & precious if isinstance(choice, tichu.Play | tichu.Exchange) else 0
        return choice != favourite, costs.get(choice, -1), spent.bit_count()

    listed: dict[Hashable, Choice] = {}
    for choice in sorted(choices, key=place):
        if len(listed) == most:
            break
        listed.setdefault(shape_of(choice), choice)
    return list(listed.values())


def _costs_of_exchanges(
    session: Session, view: tichu.View, choices: Iterable[Choice], favourite: tichu.Exchange
) -> dict[Choice, float]:
    """The heuristic's merit that each gives up. One that stays nearer the favourite costs less."""
    me, by_step = session.players[view.seat], []
    for step, liked in enumerate(favourite.cards, start=1):
        rate_gifts(session.table, me, step)
        merits = {NAME_OF[me.moves[index]]: float(me.merits[index]) for index in range(me.options)}
        changes = {card: RANK.get(card, card) != RANK.get(liked, liked) for card in merits}
        by_step.append({card: changes[card] * (1 + max(merits.values()) - merits[card]) for card in merits})
    exchanges = (choice for choice in choices if isinstance(choice, tichu.Exchange))
    return {choice: sum(map(getitem, by_step, choice.cards)) for choice in exchanges}


def _costs_of_moves(session: Session, view: tichu.View, choices: Iterable[Choice]) -> dict[Choice, float]:
    """Each move's place in the player's own order. A wish that it would not make comes after every other move."""
    table, me = session.table, session.players[view.seat]
    policy = session.policy
    me.orders, me.policy = (
        NEVER,
        LEARNED if policy is not None else SEARCH,
    )  # which is `heuristic` weighing every single
    rate_moves(table, me, policy)
    ranked = [me.moves[index] for index in sorted(range(me.options), key=lambda index: -me.merits[index])]

    @cache
    def wish_with(move: int) -> int:
        me.resolve = move
        return choose_alone(table, me, None, policy, PLAY_PHASE)[2]

    costs: dict[Choice, float] = {}
    for choice in choices:
        if choice is not None and not isinstance(choice, tichu.Tichu):
            move, cards, wish = move_of(view.seat, choice, table.top)
            costs[choice] = ranked.index(move) + len(ranked) * bool(cards & MAHJONG and wish != wish_with(move))
    return costs
