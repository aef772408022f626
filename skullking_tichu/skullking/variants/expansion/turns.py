"""Playing a card with the expansion: declarations, Mary's forced card, the Volley's second card, the Plank's choice."""

from dataclasses import replace

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.skullking import refusals as standard
from skullking_tichu.skullking.actions import Play, Remove
from skullking_tichu.skullking.cards import DECLARED_TIGRESS, PLANK, VOLLEY, Card, Cards, as_held
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.clauses import playing
from skullking_tichu.skullking.state import Phase, State
from skullking_tichu.skullking.variants.expansion import refusals
from skullking_tichu.skullking.variants.expansion.legality import (
    declarations,
    duty_to_follow,
    grounds_for_card,
    playable,
)
from skullking_tichu.skullking.variants.expansion.tricks import plank_choices, with_plank_choice


def plays(state: State, seat: int) -> tuple[Play, ...]:
    suit = duty_to_follow(state.table, state.rules).suit
    cards = _forced(state, seat) or playable(state.hands[seat], suit)
    return tuple(Play(way) for card in sorted(set(cards)) for way in declarations(card, suit))


def _forced(state: State, seat: int) -> Cards:
    forced = state.powers.forced
    return (forced.card,) if forced and forced.seat == seat else ()


def check_play(state: State, seat: int, card: Card) -> Refusal | None:
    """Rule on a card from the seat in turn."""
    held, hand, suit = as_held(card), state.hands[seat], duty_to_follow(state.table, state.rules).suit
    forced = _forced(state, seat)
    if held not in hand:
        return standard.not_held(seat, card)
    if forced and held not in forced:
        return refusals.must_play(forced[0])
    if suit is not None and not forced and held not in playable(hand, suit):
        return refusals.must_follow([card], hand, suit)
    return None if card in declarations(held, suit) else refusals.wrongly_declared(held, suit)


def grounds_for_play(state: State, seat: int, card: Card) -> Clauses:
    duty = duty_to_follow(state.table, state.rules)
    because = (rule.MARY_DRAWS,) if _forced(state, seat) else grounds_for_card(card, state.hands[seat], duty)
    if seat in state.order[: len(state.table)]:
        because += (rule.VOLLEY_FOLLOWS,)
    return (*because, playing.TIGRESS_DECLARES) if card in DECLARED_TIGRESS else because


def after_play(state: State, seat: int) -> Step[State]:
    """The Volley puts its player at the end of the order again. A complete trick may wait for the Plank's choice."""
    because: Clauses = ()
    if _forced(state, seat):
        state = replace(state, powers=replace(state.powers, forced=None))
    if state.table[-1] == VOLLEY and state.hands[seat]:
        state, because = replace(state, order=(*state.order, seat)), (rule.VOLLEY,)
    elif state.table[-1] == VOLLEY:
        because = (rule.VOLLEY_IN_LAST_TRICK,)
    if len(state.table) == len(state.order) and len(plank_choices(state.table)) > 1:
        chooser = state.order[state.table.index(PLANK)]
        return Step(replace(state, phase=Phase.PLANK, decider=chooser), (*because, rule.PLANK))
    return Step(state, because)


def grounds_for_order(state: State, leader: int) -> Clauses:
    if len(state.order) == len(state.hands):
        return ()
    return (rule.VOLLEY_SITS_OUT,) if leader in state.order else (rule.VOLLEY_SITS_OUT, rule.VOLLEY_NEXT_SEAT)


def removals(state: State) -> tuple[Remove, ...]:
    return tuple(map(Remove, plank_choices(state.table)))


def check_removal(state: State, seat: int, removal: Remove) -> Refusal | None:
    if state.phase is not Phase.PLANK or seat != state.turn:
        return refusals.NO_PLANK_CHOICE_DUE
    return None if removal in removals(state) else refusals.cannot_remove(state.table, removal.position)


def remove(state: State, removal: Remove) -> Step[State]:
    table = with_plank_choice(state.table, removal.position)
    return Step(replace(state, table=table, phase=Phase.PLAYING, decider=None), (rule.PLANK,))
