"""The `learned` player: a network, trained by `tools/train.py`, scores every legal choice, and the best is taken.

A decision has two steps. An `offer_` function lists the choices in `me.decision`, each with the merit that `heuristic`
gives it, which is a hint to the network. Then `best_choice` scores them. Training samples in place of that second step.
"""

from pathlib import Path
from typing import TypeAlias

from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.network import LOGIT, Features, Network, encode_state, score_move
from skullking_tichu.kernel.tichu.cards import ACE, SUITED, lowest_rank
from skullking_tichu.kernel.tichu.legality import wishes_allowed
from skullking_tichu.kernel.tichu.moves import GRAND, NO_MOVE, TICHU
from skullking_tichu.kernel.tichu.players.features import (
    ON_EARLY_TICHU,
    ON_GRAND,
    ON_MOVE,
    ON_TICHU,
    ON_WISH,
    gift_breaks,
    move_features,
    state_features,
)
from skullking_tichu.kernel.tichu.players.heuristic import UNTHINKABLE, best_move, best_wish
from skullking_tichu.kernel.tichu.players.opening import GIFT_ORDER, best_gift, call_merit, grand_merit, tichu_merit
from skullking_tichu.kernel.tichu.players.strength import hand_value, rate_parts, worth_of
from skullking_tichu.kernel.tichu.players.weights import Call
from skullking_tichu.kernel.tichu.state import SEATS, Decision, Player, PublicState

NETWORK_FILE = Path(__file__).with_name("learned.npz")

Policy: TypeAlias = Network

_LOGITS_A_MERIT = 3
_WIDEST_GAP = 2.5  # in merit. No choice starts further behind, so that training can still bring it forward.
_EARLY_CALL_MERIT = -1.5  # a call before the exchange gives up the chance to wait


@helper
def learned_grand(table: PublicState, me: Player, policy: Policy) -> bool:
    offer_grand(table, me)
    return best_choice(table, me, policy) == GRAND


@helper
def learned_early_tichu(table: PublicState, me: Player, policy: Policy) -> bool:
    offer_early_tichu(table, me)
    return best_choice(table, me, policy) == TICHU


@helper
def learned_gifts(table: PublicState, me: Player, policy: Policy) -> None:
    dealt = me.hand
    for step in range(1, SEATS):
        me.gifts[step] = 0
    for step in GIFT_ORDER:
        offer_gifts(table, me, step)
        me.gifts[step] = best_choice(table, me, policy)
        me.hand ^= me.gifts[step]
    me.hand = dealt


@helper
def learned_move(table: PublicState, me: Player, policy: Policy, could_call: bool) -> int:
    """One of the listed moves for the seat on turn, or `TICHU` to call first."""
    favourite = best_move(table, me)
    if could_call:
        offer_tichu(table, me, favourite)
        if best_choice(table, me, policy) == TICHU:
            return TICHU
    offer_moves(table, me)
    return best_choice(table, me, policy)


@helper
def learned_bomb(table: PublicState, me: Player, policy: Policy, could_call: bool) -> int:
    """Out of turn: one of the listed bombs, `TICHU` to call before it, or `NO_MOVE` to hold back."""
    best_move(table, me)
    offer_moves(table, me)
    bomb = best_choice(table, me, policy)
    if could_call and bomb != NO_MOVE:
        offer_tichu(table, me, bomb)
        if best_choice(table, me, policy) == TICHU:
            return TICHU
    return bomb


@helper
def learned_wish(table: PublicState, me: Player, policy: Policy, play: int, cards: int) -> int:
    offer_wishes(table, me, play, cards)
    return best_choice(table, me, policy)


@helper
def offer_grand(table: PublicState, me: Player) -> None:
    rate_parts(table, me)
    _offer_call(me.decision, ON_GRAND, NO_MOVE, grand_merit(table, me))


@helper
def offer_early_tichu(table: PublicState, me: Player) -> None:
    rate_parts(table, me)
    merit = call_merit(table, me, Call.TICHU.value, me.hand, 0.5) + _EARLY_CALL_MERIT
    _offer_call(me.decision, ON_EARLY_TICHU, NO_MOVE, UNTHINKABLE if table.calls[me.seat ^ 2] else merit)


@helper
def offer_tichu(table: PublicState, me: Player, favourite: int) -> None:
    """After `best_move`. The call is judged with the heuristic's best play, and can wait if `favourite` is to pass."""
    play, merit = NO_MOVE, UNTHINKABLE
    for index in range(me.options):
        if me.moves[index] > 0 and me.merits[index] > merit:
            play, merit = me.moves[index], me.merits[index]
    if play == NO_MOVE or table.gone:  # it will be asked again, or the call cannot be made good
        _begin(me.decision, ON_TICHU, play)
        _offer(me.decision, NO_MOVE, 0.0)
    else:
        _offer_call(me.decision, ON_TICHU, play, tichu_merit(table, me, play) - (favourite <= 0))


@helper
def offer_gifts(table: PublicState, me: Player, step: int) -> None:
    """For the seat `step` places on. The cards already chosen have left `me.hand`."""
    rate_parts(table, me)
    best_gift(table, me, me.hand, step)
    _begin(me.decision, step, NO_MOVE)
    last = -1
    for index in range(me.options):
        card = me.moves[index]
        sort = 4 * lowest_rank(card) + gift_breaks(me.hand, card) if card & SUITED else -2 - index
        if sort != last:  # of cards that are alike, one is enough
            _offer(me.decision, card, me.merits[index])
        last = sort


@helper
def offer_moves(table: PublicState, me: Player) -> None:
    """After `best_move`: every listed move, and out of turn `NO_MOVE` to hold back."""
    _begin(me.decision, ON_MOVE, NO_MOVE)
    if me.seat != table.turn:
        _offer(me.decision, NO_MOVE, worth_of(hand_value(me, me.hand)))
    for index in range(me.options):
        _offer(me.decision, me.moves[index], me.merits[index])


@helper
def offer_wishes(table: PublicState, me: Player, play: int, cards: int) -> None:
    rate_parts(table, me)
    _begin(me.decision, ON_WISH, play)
    favourite = best_wish(table, me, play, cards)
    for wish in range(ACE + 1):
        if wishes_allowed(table) >> wish & 1:
            _offer(me.decision, wish, 1.0 if wish == favourite else 0.0)


@hot
def _offer_call(decision: Decision, topic: int, play: int, merit: float) -> None:
    _begin(decision, topic, play)
    _offer(decision, NO_MOVE, 0.0)
    _offer(decision, GRAND if topic == ON_GRAND else TICHU, merit)


@hot
def _begin(decision: Decision, topic: int, play: int) -> None:
    decision.topic, decision.play, decision.count, decision.best_merit = topic, play, 0, UNTHINKABLE


@hot
def _offer(decision: Decision, choice: int, merit: float) -> None:
    index = decision.count
    decision.choices[index], decision.merits[index], decision.scores[index] = choice, merit, 0
    decision.count, decision.best_merit = index + 1, max(decision.best_merit, merit)


@compiled
def best_choice(table: PublicState, me: Player, policy: Policy) -> int:
    """The best of the choices on offer. Leaves the score of each in `me.decision`."""
    decision, best = me.decision, 0
    if decision.count > 1:
        take_in_position(table, me, policy, decision.features)
        for index in range(decision.count):
            decision.scores[index] = score_choice(table, me, policy, index, decision.features)
            best = index if decision.scores[index] > decision.scores[best] else best
    return decision.choices[best]


@helper
def take_in_position(table: PublicState, me: Player, policy: Policy, seen: Features) -> None:
    state_features(seen, table, me)
    encode_state(policy, me.decision.activations, seen)


@helper
def score_choice(table: PublicState, me: Player, policy: Policy, index: int, offered: Features) -> int:
    """After `take_in_position`: the choice's logit, times `LOGIT`."""
    decision = me.decision
    move_features(offered, table, me, decision.choices[index], decision.best_merit - decision.merits[index])
    return head_start(decision, index) + score_move(policy, decision.activations, offered)


@hot
def head_start(decision: Decision, index: int) -> int:
    """The part of a choice's score that comes from its merit, and that the network adds to."""
    return -int(min(decision.best_merit - decision.merits[index], _WIDEST_GAP) * (_LOGITS_A_MERIT * LOGIT))
