"""The `learned` player: a network corrects the merits that `heuristic` gives to its choices."""

from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np

from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.network import LOGIT, Activations, Features, Network, encode_state, score_move
from skullking_tichu.kernel.records import Array, blank, blanks, dtype_of
from skullking_tichu.kernel.tichu.cards import ACE, SUITED, lowest_rank
from skullking_tichu.kernel.tichu.legality import wishes_allowed
from skullking_tichu.kernel.tichu.moves import GRAND, NO_MOVE, TICHU
from skullking_tichu.kernel.tichu.players.features import (
    ON_GRAND,
    ON_MOVE,
    ON_TICHU,
    ON_WISH,
    gift_breaks,
    move_features,
    state_features,
)
from skullking_tichu.kernel.tichu.players.heuristic import UNTHINKABLE, best_move, best_option, best_wish
from skullking_tichu.kernel.tichu.players.opening import GIFT_ORDER, best_gift, grand_merit, tichu_merit
from skullking_tichu.kernel.tichu.players.strength import hand_value, rate_parts, worth_of
from skullking_tichu.kernel.tichu.state import SEATS, Numbers, Player, PublicState, roll

NETWORK_FILE = Path(__file__).with_name("learned.npz")

_MOST_CHOICES = 14
_MOST_MOVES = 10
_LOGITS_A_MERIT = 3
_WIDEST_GAP = 2.5  # in merit. No choice starts further behind, so that training can still bring it forward.
_HOPELESS_CALL = -2.5


class DecisionRecord:
    """The features of one decision and of its choices."""

    seat: int
    topic: int
    played: int
    seen: Features
    count: int
    chosen: int
    choices: Annotated[Numbers, np.int64, _MOST_CHOICES]
    merits: Annotated[Array[float], np.float64, _MOST_CHOICES]
    priors: Annotated[Numbers, np.int64, _MOST_CHOICES]
    scores: Annotated[Numbers, np.int64, _MOST_CHOICES]
    offered: Annotated[Array[Features], dtype_of(Features), _MOST_CHOICES]


class Learner:
    activations: Activations
    kept: int


class Policy(NamedTuple):
    """Training gives it noise, which is added to the scores, and room to keep every decision. Play gives neither."""

    network: Network
    own: Learner
    decisions: Array[DecisionRecord]
    noise: Numbers


def new_policy(network: Network, decisions: int = 1, noise: Numbers | None = None) -> Policy:
    return Policy(
        network, blank(Learner), blanks(DecisionRecord, decisions), np.zeros(0, np.int64) if noise is None else noise
    )


@helper
def learned_grand(table: PublicState, me: Player, policy: Policy) -> bool:
    return _calls(table, me, policy, ON_GRAND, grand_merit(table, me), 0)


@helper
def learned_gifts(table: PublicState, me: Player, policy: Policy) -> None:
    dealt = me.hand
    for step in range(1, SEATS):
        me.gifts[step] = 0
    for step in GIFT_ORDER:
        rate_parts(table, me)
        best_gift(table, me, me.hand, step)
        decision, last = _begin(policy), -1
        for index in range(me.options):
            card = me.moves[index]
            sort = 4 * lowest_rank(card) + gift_breaks(me.hand, card) if card & SUITED else -2 - index
            if sort != last:  # of cards that are alike, one is enough
                _offer(decision, card, me.merits[index])
            last = sort
        me.gifts[step] = best_choice(table, me, policy, step, 0)
        me.hand ^= me.gifts[step]
    me.hand = dealt


@helper
def learned_move(table: PublicState, me: Player, policy: Policy, could_call: bool) -> int:
    """One of the listed moves, `TICHU` to call first, or `NO_MOVE` to hold back out of turn."""
    favourite = best_move(table, me)
    if could_call and _calls_tichu(table, me, policy, favourite):
        return TICHU
    decision = _begin(policy)
    if me.seat != table.turn:
        _offer(decision, NO_MOVE, worth_of(hand_value(me, me.hand)))
    while decision.count < _MOST_MOVES:
        best = best_option(me)
        if me.merits[best] <= UNTHINKABLE:
            break
        _offer(decision, me.moves[best], me.merits[best])
        me.merits[best] = UNTHINKABLE
    return best_choice(table, me, policy, ON_MOVE, 0)


@helper
def learned_wish(table: PublicState, me: Player, policy: Policy, play: int, cards: int) -> int:
    rate_parts(table, me)
    decision, favourite = _begin(policy), best_wish(table, me, play, cards)
    for wish in range(ACE + 1):
        if wishes_allowed(table) >> wish & 1:
            _offer(decision, wish, 1.0 if wish == favourite else 0.0)
    return best_choice(table, me, policy, ON_WISH, play)


@hot
def _calls_tichu(table: PublicState, me: Player, policy: Policy, favourite: int) -> bool:
    """The call is judged with the heuristic's best play, and can wait if the heuristic would pass."""
    play, merit = NO_MOVE, UNTHINKABLE
    for index in range(me.options):
        if me.moves[index] > 0 and me.merits[index] > merit:
            play, merit = me.moves[index], me.merits[index]
    if play == NO_MOVE:
        return False
    return _calls(table, me, policy, ON_TICHU, tichu_merit(table, me, play) - (favourite != play), play)


@hot
def _calls(table: PublicState, me: Player, policy: Policy, topic: int, merit: float, play: int) -> bool:
    if merit < _HOPELESS_CALL:
        return False
    decision = _begin(policy)
    _offer(decision, NO_MOVE, 0.0)
    _offer(decision, GRAND if topic == ON_GRAND else TICHU, merit)
    return best_choice(table, me, policy, topic, play) != NO_MOVE


@hot
def _begin(policy: Policy) -> DecisionRecord:
    decision = policy.decisions[policy.own.kept]
    decision.count = 0
    return decision


@hot
def _offer(decision: DecisionRecord, choice: int, merit: float) -> None:
    decision.choices[decision.count], decision.merits[decision.count] = choice, merit
    decision.scores[decision.count] = 0
    decision.count += 1


@compiled
def best_choice(table: PublicState, me: Player, policy: Policy, topic: int, play: int) -> int:
    """The best of the choices on offer. The hand has been surveyed."""
    decision, activations = policy.decisions[policy.own.kept], policy.own.activations
    if decision.count == 1:
        return decision.choices[0]
    hand = state_features(decision.seen, table, me, topic)
    encode_state(policy.network, activations, decision.seen)
    most, best = UNTHINKABLE, 0
    for index in range(decision.count):
        most = max(most, decision.merits[index])
    for index in range(decision.count):
        offered, gap = decision.offered[index], most - decision.merits[index]
        move_features(offered, table, me, topic, decision.choices[index], gap, hand, play)
        decision.priors[index] = -int(min(gap, _WIDEST_GAP) * (_LOGITS_A_MERIT * LOGIT))
        decision.scores[index] = decision.priors[index] + score_move(policy.network, activations, offered)
        if len(policy.noise):
            decision.scores[index] += policy.noise[roll(me, len(policy.noise))]
        best = index if decision.scores[index] > decision.scores[best] else best
    if policy.own.kept + 1 < len(policy.decisions):
        decision.seat, decision.topic, decision.played, decision.chosen = me.seat, topic, table.played, best
        policy.own.kept += 1
    return decision.choices[best]
