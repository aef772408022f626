"""A round from the first bid to the last trick: who may act, what they may do, and what follows."""

from dataclasses import replace

from skullking_tichu.core.clauses import Clauses, distinct
from skullking_tichu.core.game import Refusal, Step
from skullking_tichu.skullking import refusals, variants
from skullking_tichu.skullking.actions import Action, Bid, Play
from skullking_tichu.skullking.cards import BY_NAME, DECLARED_TIGRESS, TIGRESS, Card, as_held, ways_to_play, without
from skullking_tichu.skullking.clauses import playing as rule
from skullking_tichu.skullking.legality import duty_to_follow, grounds_for_card, playable
from skullking_tichu.skullking.scoring import score_round
from skullking_tichu.skullking.state import Phase, State, Trick, with_entry

_PLAYS = {card: tuple(Play(way) for way in ways_to_play(card)) for card in BY_NAME.values()}


def to_act(state: State) -> tuple[int, ...]:
    """The seats that the game waits for. All bid at once; cards are played in turn."""
    match state.phase:
        case Phase.PLAYING:
            return (state.order[len(state.table)],)
        case Phase.BIDDING:
            return tuple(seat for seat, bid in enumerate(state.bids) if bid is None)
    return variants.to_act(state)


def is_over(state: State) -> bool:
    """Whether the whole game has ended."""
    return state.game_over


def legal_actions(state: State, seat: int) -> tuple[Action, ...]:
    """Everything that `check` allows this seat now, each once."""
    if seat not in to_act(state):
        return ()
    if actions := variants.legal_actions(state, seat):
        return actions
    if state.phase is Phase.BIDDING:
        return tuple(Bid(tricks) for tricks in range(state.cards + 1))
    cards = playable(state.hands[seat], duty_to_follow(state.table, state.rules).suit)
    return tuple(play for card in sorted(set(cards)) for play in _PLAYS[card])


def check(state: State, seat: int, action: Action) -> Refusal | None:
    """Why this seat may not do this now, or None if it may."""
    if not state.in_round:
        return refusals.no_round(state)
    if seat not in range(len(state.hands)):
        return refusals.no_such_seat(seat, len(state.hands))
    if variants.has_the_say(state, seat, action):
        return variants.check(state, seat, action)
    match action:
        case Play(card):
            return _check_play(state, seat, card)
        case Bid(tricks):
            return _check_bid(state, seat, tricks)
    return refusals.not_an_action(action)


def apply(state: State, seat: int, action: Action) -> Step[State]:
    """Take an action. Raises `IllegalError` for whatever `check` refuses."""
    refusal = check(state, seat, action)
    if refusal is not None:
        raise refusal.error()
    match action:
        case Play(card):
            return _play(state, seat, card)
        case Bid(tricks):
            return _bid(state, seat, tricks)
    return _carry_on(variants.apply(state, seat, action))


def _check_bid(state: State, seat: int, tricks: int) -> Refusal | None:
    if state.bids[seat] is not None:
        return refusals.already_bid(seat)
    if tricks not in range(state.cards + 1):
        return refusals.bid_out_of_range(tricks, state.cards)
    return None


def _bid(state: State, seat: int, tricks: int) -> Step[State]:
    bids = with_entry(state.bids, seat, tricks)
    return Step(open_play_when_ready(replace(state, bids=bids)), (rule.BID_RANGE, rule.BIDS_ARE_SIMULTANEOUS))


def open_play_when_ready(state: State) -> State:
    """Play begins once every bid is in."""
    if None in state.bids:
        return state
    return replace(state, phase=variants.phase_after_bids(state))


def _check_play(state: State, seat: int, card: Card) -> Refusal | None:
    if state.phase is not Phase.PLAYING:
        return refusals.BIDS_COME_FIRST
    if seat != state.turn:
        return refusals.out_of_turn(state, seat)
    hand = state.hands[seat]
    if as_held(card) not in hand:
        return refusals.not_held(seat, card)
    if card == TIGRESS:
        return refusals.UNDECLARED_TIGRESS
    suit = duty_to_follow(state.table, state.rules).suit
    if suit is not None and as_held(card) not in playable(hand, suit):
        return refusals.must_follow([card], hand, suit)
    return None


def _play(state: State, seat: int, card: Card) -> Step[State]:
    hand = state.hands[seat]
    because = variants.grounds_for_play(state, seat, card) or _grounds_for_play(state, seat, card)
    because = distinct((*because, rule.IN_TURN, rule.FROM_HAND))
    hands = with_entry(state.hands, seat, without(hand, as_held(card)))
    return _carry_on(variants.after_play(Step(replace(state, hands=hands, table=(*state.table, card)), because), seat))


def _carry_on(step: Step[State]) -> Step[State]:
    """Collect the trick once it is complete, and score the round after its last."""
    if step.state.phase is Phase.PLAYING and len(step.state.table) == len(step.state.order):
        collected = _collect(step.state)
        step = Step(collected.state, distinct((*step.clauses, *collected.clauses)))
    return _score_if_played_out(step)


def _grounds_for_play(state: State, seat: int, card: Card) -> Clauses:
    because = grounds_for_card(card, state.hands[seat], duty_to_follow(state.table, state.rules))
    return (*because, rule.TIGRESS_DECLARES) if card in DECLARED_TIGRESS else because


def _collect(state: State) -> Step[State]:
    """The winner, if there is one, takes the trick, and the next leader is found."""
    trick = Trick(state.order, state.table, variants.resolve(state.table, state.rules))
    winner = trick.winner
    won = state.won if winner is None else with_entry(state.won, winner, state.won[winner] + 1)
    state = replace(state, table=(), tricks=(*state.tricks, trick), won=won)
    state = replace(state, order=variants.playing_order(state, trick.seats[trick.outcome.next_leader]))
    after = variants.after_trick(state, trick)
    return Step(after.state, (*trick.outcome.clauses, *after.clauses))


def _score_if_played_out(step: Step[State]) -> Step[State]:
    if step.state.phase is not Phase.PLAYING or any(step.state.hands):
        return step
    scored = score_round(step.state)
    return Step(scored.state, distinct((*step.clauses, *scored.clauses)))
