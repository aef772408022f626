"""The publisher's other ways to play, behind one dispatcher.

The standard game asks here at each point where a variant may have a say, and knows none of them by name.
"""

from skullking_tichu.core.clauses import Clause, Clauses, distinct
from skullking_tichu.core.errors import IllegalError
from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.core.text import Text
from skullking_tichu.skullking import refusals
from skullking_tichu.skullking.actions import Action, Bid, Play, Remove, Shot, VariantAction
from skullking_tichu.skullking.cards import Card, Cards
from skullking_tichu.skullking.clauses import dealing as dealing_rule
from skullking_tichu.skullking.clauses import expansion as expansion_rule
from skullking_tichu.skullking.clauses import powers as power_rule
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, Result, Score, State, Trick
from skullking_tichu.skullking.variants import ghost, powers, rascal
from skullking_tichu.skullking.variants.expansion import dealing as expansion_dealing
from skullking_tichu.skullking.variants.expansion import scoring as expansion_scoring
from skullking_tichu.skullking.variants.expansion import turns as expansion_turns
from skullking_tichu.skullking.variants.expansion.dealing import tricks_without_a_contender
from skullking_tichu.skullking.variants.expansion.legality import duty_to_follow, grounds_for_card, playable
from skullking_tichu.skullking.variants.expansion.refusals import PLANK_COMES_FIRST
from skullking_tichu.skullking.variants.expansion.scoring import with_points_taken
from skullking_tichu.skullking.variants.expansion.tricks import resolve
from skullking_tichu.skullking.variants.ghost import grounds_for_scores, hands_at_table, playing_order
from skullking_tichu.skullking.variants.rascal import score_result

__all__ = [
    "duty_to_follow",
    "grounds_for_card",
    "grounds_for_scores",
    "hands_at_table",
    "playable",
    "playing_order",
    "resolve",
    "score_result",
    "tricks_without_a_contender",
    "with_points_taken",
]

_OWN_PHASES = (Phase.SHOTS, Phase.POWER, Phase.PLANK)


def too_many_players(reason: Text, players: int, rules: Rules) -> IllegalError:
    if rules.expansion:
        return IllegalError(reason, expansion_rule.PLAYERS)
    if players == 9:
        reason += Text(
            " The 2025 expansion (expansion=true) seats 9.", " 2025년 확장판(expansion=true)은 9명까지 합니다."
        )
    return IllegalError(reason, dealing_rule.PLAYERS)


def deck_at_table(deck: Cards, rules: Rules, players: int) -> Cards:
    barred = ghost.barred_cards(rules, players)
    return tuple(card for card in deck if card not in barred) if barred else deck


def clause_that_bars(card: Card, state: State) -> Clause | None:
    return ghost.barred_cards(state.rules, state.players).get(card)


def grounds_for_deal(state: State) -> Clauses:
    named = (power_rule.NAMED_PIRATES,) if state.rules.pirate_powers else ()
    return *named, *ghost.grounds_for_deal(state), *expansion_dealing.grounds_for_deal(state)


def phase_after_bids(state: State) -> Phase:
    return Phase.SHOTS if rascal.yet_to_choose(state) else Phase.PLAYING


def to_act(state: State) -> tuple[int, ...]:
    if state.decider is not None:
        return (state.decider,)
    return rascal.yet_to_choose(state) if state.phase is Phase.SHOTS else ()


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    """An awaited seat's actions if a variant sets them; none if the standard game does."""
    if state.phase is Phase.SHOTS:
        return rascal.SHOTS
    if state.phase is Phase.POWER:
        return powers.choices(state, seat)
    if state.phase is Phase.PLANK:
        return expansion_turns.removals(state)
    if seat == state.ghost:
        return (Play(ghost.top_card(state)),)
    return expansion_turns.plays(state, seat) if state.rules.expansion and state.phase is Phase.PLAYING else ()


def has_the_say(state: State, seat: int, action: Action) -> bool:
    """Whether `check` here rules on the action: a variant's own, the ghost's, or a card that a variant bears on."""
    if isinstance(action, Play) and state.phase is not Phase.BIDDING:
        haunted = state.ghost is not None and (seat == state.ghost or seat != state.turn)
        return haunted or state.phase in _OWN_PHASES or (state.rules.expansion and seat == state.turn)
    return isinstance(action, VariantAction) or (isinstance(action, Bid) and seat == state.ghost)


def check(state: State, seat: int, action: Action) -> Refusal | None:
    match action:
        case Bid():
            return ghost.NEVER_BIDS
        case Shot():
            return rascal.check_shot(state, seat)
        case Remove():
            return expansion_turns.check_removal(state, seat, action)
        case Play(card):
            return _check_play(state, seat, card)
    return powers.check(state, seat, action)


def _check_play(state: State, seat: int, card: Card) -> Refusal | None:
    if state.phase is Phase.SHOTS:
        return rascal.SHOTS_COME_FIRST
    if state.phase is Phase.POWER:
        return powers.decision_comes_first(state)
    if state.phase is Phase.PLANK:
        return PLANK_COMES_FIRST
    if seat != state.turn:
        return refusals.out_of_turn(state, seat, ghost.turn_clause(state))
    return ghost.check_play(state, card) if seat == state.ghost else expansion_turns.check_play(state, seat, card)


def apply(state: State, seat: int, action: VariantAction) -> Step[State]:
    if isinstance(action, Remove):
        return expansion_turns.remove(state, action)
    return rascal.choose_shot(state, seat, action) if isinstance(action, Shot) else powers.use(state, seat, action)


def grounds_for_play(state: State, seat: int, card: Card) -> Clauses:
    """What allows a card in the place of the duty to follow suit; nothing if the standard game says."""
    if seat == state.ghost:
        return ghost.grounds_for_play(state, card)
    return expansion_turns.grounds_for_play(state, seat, card) if state.rules.expansion else ()


def after_play(step: Step[State], seat: int) -> Step[State]:
    if not step.state.rules.expansion:
        return step
    after = expansion_turns.after_play(step.state, seat)
    return Step(after.state, distinct((*step.clauses, *after.clauses)))


def after_trick(state: State, trick: Trick) -> Step[State]:
    awake = powers.awaken(state, trick)
    sitting_out = expansion_turns.grounds_for_order(state, trick.seats[trick.outcome.next_leader])
    return Step(awake.state, (*ghost.grounds_for_lead(state), *sitting_out, *awake.clauses))


def settle(score: Score, result: Result, rules: Rules) -> Score:
    """Add the points that only a variant gives."""
    return expansion_scoring.settle(powers.settle_stake(score, result), result, rules)
