"""Which of a seat's choices are worth playing out."""

from collections.abc import Hashable, Iterable, Sequence
from operator import getitem
from typing import TypeAlias

from skullking_tichu import tichu
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.codec import NAME_OF, mask_of, move_of, shape_of
from skullking_tichu.engines.tichu.players import decide, kernel_position
from skullking_tichu.kernel.tichu.cards import SUITED, straight_bomb_cards
from skullking_tichu.kernel.tichu.players.opening import near_straight_bomb
from skullking_tichu.kernel.tichu.session import Session, rate_gifts, rate_moves
from skullking_tichu.kernel.tichu.state import (
    LEARNED,
    SEATS,
)
from skullking_tichu.tichu.cards import RANK

Choice: TypeAlias = tichu.Action | None


def likeness(view: tichu.View, choice: Choice) -> Hashable:
    """Suits matter only where they break a straight bomb."""
    spent = mask_of(choice.cards) if isinstance(choice, tichu.Play | tichu.Exchange) else 0
    return shape_of(choice), spent & straight_bomb_cards(mask_of(view.hand))


def shortlist(plan: Plan, policy: str, view: tichu.View, choices: Sequence[Choice], most: int) -> list[Choice]:
    """The favourite, then calls and declining, then the rest by merit. Moves that differ only in suits count once."""
    favourite, session = decide(plan, policy, view, choices, 0), kernel_position(plan, policy, view)
    if isinstance(favourite, tichu.Exchange):
        costs = _costs_of_exchanges(session, view, choices, favourite)
    elif any(isinstance(choice, tichu.Play) for choice in choices):
        costs = _costs_of_moves(session, view, choices, favourite)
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


def _costs_of_moves(
    session: Session, view: tichu.View, choices: Iterable[Choice], favourite: Choice
) -> dict[Choice, float]:
    """Each move's place in the player's own order. A second wish with a play comes after every other move."""
    table, me = session.table, session.players[view.seat]
    me.policy = LEARNED  # with no network, that is `heuristic` weighing every single
    rate_moves(table, me, session.policy)
    ranked = [me.moves[index] for index in sorted(range(me.options), key=lambda index: -me.merits[index])]
    given = next((RANK.get(card) for seat, card in view.given if seat == (view.seat + 1) % SEATS), None)
    liked = favourite.wish if isinstance(favourite, tichu.Play) and "mahjong" in favourite.cards else given
    costs: dict[Choice, float] = {}
    seen = set()
    for choice in sorted(choices, key=lambda choice: getattr(choice, "wish", None) != liked):
        if choice is not None and not isinstance(choice, tichu.Tichu):
            move, cards, _ = move_of(view.seat, choice, table.top)
            costs[choice] = ranked.index(move) + len(ranked) * ((move, cards) in seen)
            seen.add((move, cards))
    return costs
