"""The pirates' powers. A power that needs a decision holds up the game until its player has acted."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.skullking.actions import AdjustBid, Decline, Discard, Draw, NameLeader, PowerAction, Stake
from skullking_tichu.skullking.cards import (
    BENDT,
    CON,
    HARRY,
    JUANITA,
    MARY_THORNE,
    PIRATE_TIGRESS,
    RASCAL,
    ROSIE,
    SEA_CREATURES,
    Card,
    Cards,
    without,
)
from skullking_tichu.skullking.clauses import expansion as expansion_rule
from skullking_tichu.skullking.clauses import ghost as ghost_rule
from skullking_tichu.skullking.clauses import powers as rule
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, Result, Score, State, Trick, with_entry
from skullking_tichu.skullking.tricks import Outcome
from skullking_tichu.skullking.variants import ghost
from skullking_tichu.skullking.variants.expansion import mary

STAKES = (0, 10, 20)
POWER_OF = {
    ROSIE: rule.ROSIE,
    BENDT: rule.BENDT,
    RASCAL: rule.RASCAL,
    JUANITA: rule.JUANITA,
    HARRY: rule.HARRY,
    MARY_THORNE: expansion_rule.MARY_DRAWS,
}
_PIRATE_FOR = {
    NameLeader: ROSIE,
    Discard: BENDT,
    Stake: RASCAL,
    AdjustBid: HARRY,
    Draw: MARY_THORNE,
    Decline: MARY_THORNE,
}

WRONG_STAKE = Refusal(rule.RASCAL, Text("The stake is 0, 10 or 20.", "판돈은 0점, 10점, 20점 중 하나입니다."))
NO_POWERS = Refusal(
    rule.AT_ONCE,
    Text("Pirates have powers only with pirate-powers=true.", "해적 능력은 pirate-powers=true일 때만 씁니다."),
)


def earned(trick: Cards, outcome: Outcome, rules: Rules) -> tuple[Cards, Clauses]:
    """The pirates whose powers this trick calls on: its winner, or those that First Mate Con took."""
    if not rules.pirate_powers:
        return (), ()
    left = [card for position, card in enumerate(trick) if position not in outcome.removed]
    pirates = tuple(card for card in left if card in POWER_OF)
    if outcome.winner is None or any(card in SEA_CREATURES for card in left):
        return (), (rule.NOT_WITH_CREATURES,) if pirates else ()
    best = trick[outcome.winner]
    if best == CON and pirates:
        order = (expansion_rule.CON_ORDER,) if len(pirates) > 1 else ()
        return pirates, (expansion_rule.CON_BORROWS, *order, *map(POWER_OF.__getitem__, pirates))
    if best in POWER_OF:
        return (best,), (rule.AT_ONCE, POWER_OF[best])
    return (), (rule.TIGRESS_HAS_NONE,) if best == PIRATE_TIGRESS else ()


def awaken(state: State, trick: Trick) -> Step[State]:
    """A power fires as soon as its pirate has won a trick. After the last trick only Harry's does."""
    pirates, because = earned(trick.cards, trick.outcome, state.rules)
    if not pirates or trick.winner is None:
        return Step(state, because)
    if trick.winner == state.ghost:
        return Step(state, (ghost_rule.NO_POWERS,))
    if not any(state.hands):
        if HARRY not in pirates:
            return Step(state, (rule.LAST_TRICK,))
        pirates, because = (HARRY,), (because[0], rule.HARRY, rule.LAST_TRICK)
    return _fire(Step(state, because), trick.winner, pirates)


def _fire(step: Step[State], seat: int, pirates: Cards) -> Step[State]:
    """Use these powers in order, up to the first that needs a decision."""
    for done, pirate in enumerate(pirates, 1):
        if pirate == JUANITA:
            step = _look(step.state, seat, step.clauses)
        elif pirate == BENDT:
            step = _draw(step.state, seat, step.clauses)
        if _needs_a_decision(step.state, seat, pirate):
            powers = replace(step.state.powers, pending=pirate, queued=pirates[done:])
            return Step(replace(step.state, phase=Phase.POWER, decider=seat, powers=powers), step.clauses)
    return step


def _needs_a_decision(state: State, seat: int, pirate: Card) -> bool:
    if pirate == BENDT:
        return state.powers.drawn > 0
    return mary.has_a_hand_to_choose(state, seat) if pirate == MARY_THORNE else pirate != JUANITA


def _look(state: State, seat: int, because: Clauses) -> Step[State]:
    seen = with_entry(state.powers.seen, seat, tuple(sorted(state.undealt)))
    if any(state.powers.discards):
        because += (rule.DISCARDS_STAY_HIDDEN,)
    return Step(replace(state, powers=replace(state.powers, seen=seen)), because)


def _draw(state: State, seat: int, because: Clauses) -> Step[State]:
    drawn = state.undealt[:2]
    if len(drawn) < 2:
        because += (rule.BENDT_SHORT,)
    hands = with_entry(state.hands, seat, state.hands[seat] + drawn)
    powers = replace(state.powers, drawn=len(drawn))
    return Step(replace(state, hands=hands, undealt=state.undealt[2:], powers=powers), because)


def choices(state: State, seat: int) -> tuple[PowerAction, ...]:
    """The decisions open to the pirate that has just won."""
    pirate = state.powers.pending
    if pirate == ROSIE:
        return tuple(NameLeader(leader) for leader in range(len(state.hands)))
    if pirate == BENDT:
        picks = combinations(sorted(state.hands[seat]), state.powers.drawn)
        return tuple(Discard(cards) for cards in dict.fromkeys(picks) if not mary.check_discard(state, seat, cards))
    if pirate == MARY_THORNE:
        return mary.choices(state, seat)
    if pirate == RASCAL:
        return tuple(Stake(points) for points in STAKES)
    return tuple(AdjustBid(change) for change in (-1, 0, 1) if 0 <= _bid_of(state, seat) + change <= state.cards)


def _bid_of(state: State, seat: int) -> int:
    return state.bids[seat] or 0


def check(state: State, seat: int, action: PowerAction) -> Refusal | None:
    pirate = _PIRATE_FOR[type(action)]
    if state.powers.pending != pirate or seat != state.turn:
        return _not_due(state, seat, pirate)
    match action:
        case NameLeader(leader) if leader not in range(len(state.hands)):
            return Refusal(rule.ROSIE, Text(f"There is no seat {leader}.", f"{leader}번 자리는 없습니다."))
        case Discard(cards):
            return _check_discard(state, seat, cards) or mary.check_discard(state, seat, cards)
        case Draw() | Decline():
            return mary.check(state, seat, action)
        case Stake(points) if points not in STAKES:
            return WRONG_STAKE
        case AdjustBid(change) if change not in (-1, 0, 1):
            return Refusal(
                rule.HARRY, Text("Harry moves a bid by one at most.", "해리는 예측승수를 1까지만 바꿀 수 있습니다.")
            )
        case AdjustBid(change) if not 0 <= _bid_of(state, seat) + change <= state.cards:
            reason = Text(
                f"The bid must stay between 0 and {state.cards}.", f"예측승수는 0~{state.cards} 사이여야 합니다."
            )
            return Refusal(rule.HARRY_BOUNDS, reason)
    return None


def _not_due(state: State, seat: int, pirate: Card) -> Refusal:
    if not state.rules.pirate_powers:
        return NO_POWERS
    name = spoken(pirate)
    reason = Text(
        f"Seat {seat} may use {name.en}'s power only straight after winning a trick with that pirate.",
        f"{seat}번 자리는 {with_particle(name.ko, '으로/로')} 트릭을 딴 직후에만 그 능력을 쓸 수 있습니다.",
    )
    return ghost.NO_POWERS if seat == state.ghost else Refusal(rule.AT_ONCE, reason)


def decision_comes_first(state: State) -> Refusal:
    assert state.powers.pending is not None
    name = spoken(state.powers.pending)
    reason = Text(
        f"Seat {state.turn} must first decide on {name.en}'s power.",
        f"{state.turn}번 자리가 먼저 {name.ko}의 능력을 어떻게 쓸지 정해야 합니다.",
    )
    return Refusal(rule.AT_ONCE, reason)


def _check_discard(state: State, seat: int, cards: Cards) -> Refusal | None:
    drawn = state.powers.drawn
    if len(cards) != drawn:
        reason = Text(
            f"Bendt drew {drawn} and must discard {drawn}.", f"벤트는 {drawn}장을 뽑았으므로 {drawn}장을 버려야 합니다."
        )
        return Refusal(rule.BENDT if drawn == 2 else rule.BENDT_SHORT, reason)
    if Counter(cards) - Counter(state.hands[seat]):
        return Refusal(
            rule.BENDT, Text("Only cards in the hand can be discarded.", "손패에 있는 카드만 버릴 수 있습니다.")
        )
    return None


def use(state: State, seat: int, action: PowerAction) -> Step[State]:
    """Carry out a decision that `check` allows, and let play go on."""
    powers = replace(state.powers, pending=None, queued=())
    resumed = replace(state, phase=Phase.PLAYING, decider=None, powers=powers)
    return _fire(_carry_out(resumed, seat, action), seat, state.powers.queued)


def _carry_out(state: State, seat: int, action: PowerAction) -> Step[State]:
    powers = state.powers
    match action:
        case Draw() | Decline():
            return mary.use(state, seat, action)
        case NameLeader(leader):
            state = replace(state, order=ghost.playing_order(state, leader))
            haunted = (ghost_rule.NAMED_BY_ROSIE,) if leader == state.ghost else ()
            return Step(state, (rule.ROSIE, *haunted, *ghost.grounds_for_lead(state)))
        case Discard(cards):
            return _discard(state, seat, cards)
        case Stake(points):
            stakes = with_entry(powers.stakes, seat, points)
            return Step(replace(state, powers=replace(powers, stakes=stakes)), (rule.RASCAL,))
        case AdjustBid(change):
            return _adjust_bid(state, seat, change)


def _discard(state: State, seat: int, cards: Cards) -> Step[State]:
    hand = state.hands[seat]
    for card in cards:
        hand = without(hand, card)
    powers = replace(state.powers, discards=with_entry(state.powers.discards, seat, cards))
    because = (rule.BENDT,) if len(cards) == 2 else (rule.BENDT, rule.BENDT_SHORT)
    return Step(replace(state, hands=with_entry(state.hands, seat, hand), powers=powers), because)


def _adjust_bid(state: State, seat: int, change: int) -> Step[State]:
    before = _bid_of(state, seat)
    powers = replace(state.powers, bid_changes=with_entry(state.powers.bid_changes, seat, change))
    # The reading matters where it took a choice away, or where it makes a zero bid.
    rests_on_reading = before in (0, state.cards) or before + change == 0
    because = (rule.HARRY, rule.HARRY_BOUNDS) if rests_on_reading else (rule.HARRY,)
    return Step(replace(state, bids=with_entry(state.bids, seat, before + change), powers=powers), because)


def settle_stake(score: Score, result: Result) -> Score:
    """Rascal's stake is won on an exact bid and lost otherwise, under any scoring."""
    if not result.stake:
        return score
    points = result.stake if result.bid == result.won else -result.stake
    return replace(score, stake_points=points, clauses=(*score.clauses, rule.STAKE_SETTLED))
