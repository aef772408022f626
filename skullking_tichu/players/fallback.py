"""Plain players for the tables that the kernel does not play. They are asked as users' own players are."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from skullking_tichu.tichu import Action, Call, Collect, Exchange, Give, Grand, NoGrand, Pass, Phase, Play, Tichu, View
from skullking_tichu.tichu.cards import ACE, PHOENIX, RANK, Cards, points

_WORTH = RANK | {PHOENIX: ACE + 0.5}
_TOP_CARDS_TO_CALL = 3
_POINTS_WORTH_A_BOMB = 15
_NEARLY_OUT = 4

T = TypeVar("T")
_Offer = Sequence[Action | None]


def play_any(_view: object, actions: Sequence[T], rng: random.Random) -> T:
    """Any legal action, each as likely as another."""
    return rng.choice(actions)


def play_at_random(view: View, actions: _Offer, rng: random.Random) -> Action | None:
    """Any legal action but a call, each as likely as another."""
    return rng.choice([action for action in actions if not isinstance(action, Tichu | Grand)])


def play_by_rule(view: View, actions: _Offer, rng: random.Random) -> Action | None:
    """Call on top cards, give away low ones, shed from the bottom, spare partners and keep bombs for a reason."""
    if view.phase is Phase.GRAND:
        return Grand() if Grand() in actions and _may_call(view) else NoGrand() if NoGrand() in actions else None
    if view.phase is Phase.EXCHANGE:
        exchanges = [action for action in actions if isinstance(action, Exchange)]
        copies = _copies(view.hand)
        return min(exchanges, key=lambda gift: _cost_of_giving(gift.cards, copies), default=None)
    if view.turn == view.seat and Tichu() in actions and _may_call(view):
        return Tichu()
    plays = [action for action in actions if isinstance(action, Play)]
    declines = [action for action in actions if action is None or isinstance(action, Pass | Collect | Give)]
    if going_out := [play for play in plays if len(play.cards) == len(view.hand)]:
        return going_out[0]
    if not declines:  # a lead, or a wish that binds
        return _cheapest(view, plays)
    if wanted := _worth_playing(view, plays):
        return _cheapest(view, wanted)
    return max(declines, key=lambda action: view.hand_sizes[action.seat] if isinstance(action, Give) else 0)


def _may_call(view: View) -> bool:
    top_cards = sum(_WORTH[card] >= ACE for card in view.hand)
    unopposed = not view.out and all(call is Call.NONE for call in view.calls)
    return unopposed and top_cards >= max(_TOP_CARDS_TO_CALL, len(view.hand) / 3.5)


def _copies(hand: Cards) -> Counter[float]:
    return Counter(_WORTH[card] for card in hand)


def _cost_of_giving(cards: Cards, copies: Counter[float]) -> float:
    return sum(_WORTH[card] + 3 * copies[_WORTH[card]] for card in cards)


def _worth_playing(view: View, plays: list[Play]) -> list[Play]:
    if not view.trick:
        return []
    owner = view.trick[-1].seat
    if view.teams[owner] == view.teams[view.seat]:
        return []
    at_stake = points(card for event in view.trick if event.combination for card in event.combination.cards)
    urgent = view.calls[owner] is not Call.NONE or view.hand_sizes[owner] <= _NEARLY_OUT
    return plays if urgent or at_stake >= _POINTS_WORTH_A_BOMB else [play for play in plays if not _is_bomb(play)]


def _cheapest(view: View, plays: list[Play]) -> Play:
    """Keep bombs, the Phoenix and sets whole if possible; then shed the lowest cards, as many as can go together."""
    copies = _copies(view.hand)

    def cost(play: Play) -> tuple[bool, bool, float, int, float]:
        used = _copies(play.cards)
        broken = sum(copies[worth] > count for worth, count in used.items())
        lowest = min(used) + 3 * broken
        return _is_bomb(play), PHOENIX in play.cards, lowest, -len(play.cards), max(used)

    return min(plays, key=cost)


def _is_bomb(play: Play) -> bool:
    return play.combination is not None and play.combination.is_bomb
