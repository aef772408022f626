"""The kernel's players by name, and a seat's view turned into the kernel's table and hand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations, islice
from typing import Any

import numpy as np

from skullking_tichu.core.text import Text
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.networks import read_network
from skullking_tichu.engines.skullking.codec import (
    card_names,
    discard_words,
    masks,
    members,
    number_cards,
    step_words,
    table_for,
)
from skullking_tichu.kernel.network import Network
from skullking_tichu.kernel.records import blank, copied
from skullking_tichu.kernel.skullking import cards, state
from skullking_tichu.kernel.skullking.players import features, learned, strength
from skullking_tichu.kernel.skullking.players.choices import choose_alone, list_choices
from skullking_tichu.kernel.skullking.players.weights import Weights
from skullking_tichu.kernel.skullking.session import Ask, Session
from skullking_tichu.kernel.skullking.state import NONE, Hand, HiddenState, PublicState, Setup
from skullking_tichu.kernel.skullking.turns import replay_plays
from skullking_tichu.skullking.actions import Action
from skullking_tichu.skullking.cards import BENDT, HARRY, JUANITA, RASCAL, ROSIE, Card, as_held
from skullking_tichu.skullking.dealing import refuse_impossible_round
from skullking_tichu.skullking.notation.steps import read_action
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase
from skullking_tichu.skullking.views import View


@dataclass(frozen=True)
class KernelPlayer:
    code: int
    """What the loop knows it by."""
    audit_stride: int
    own_code: str
    """A compiled function that it needs and the others do not."""
    asker: Callable[[Setup, Weights, Plan], Ask]
    network: Callable[[], Network] | None = None
    refusal: Callable[[Setup], Text | None] = lambda _: None


def _asking_alone(code: int) -> Callable[[Setup, Weights, Plan], Ask]:
    return lambda setup, weights, _: partial(choose_alone, setup, weights, code)


def stored_network() -> Network:
    return read_network(learned.WEIGHTS_FILE, features.VERSION)


def _ask_learned(setup: Setup, _weights: Weights, _plan: Plan) -> Ask:
    return partial(learned.choose_as_learned, stored_network(), blank(learned.PolicyBuffers), setup)


def _refuse_large_hands(setup: Setup) -> Text | None:
    most, largest = strength.LARGEST_HAND, max(setup.hand_sizes[index] for index in range(setup.rounds))
    if largest <= most:
        return None
    return Text(
        f"'learned' was trained on hands of up to {most} cards, but these rules deal {largest}. Choose 'heuristic'.",
        f"'learned' 플레이어는 손패 {most}장까지만 학습했는데, 이 규칙에서는 {largest}장을 받습니다. "
        "'heuristic'을 고르세요.",
    )


PLAYERS = {
    "random": KernelPlayer(state.RANDOM, 150_000, "pick_at_random", _asking_alone(state.RANDOM)),
    "heuristic": KernelPlayer(state.HEURISTIC, 40_000, "choose_play", _asking_alone(state.HEURISTIC)),
    "learned": KernelPlayer(state.LEARNED, 1500, "count_cards", _ask_learned, stored_network, _refuse_large_hands),
}

_POWERS = {ROSIE: state.LEADER, BENDT: state.DISCARD, RASCAL: state.STAKE, HARRY: state.ADJUST}


def session_for(plan: Plan) -> Session:
    if plan.single_round is not None:
        refuse_impossible_round(plan.single_round, plan.rules)
    policies = [PLAYERS[name].code for name in plan.policies]
    return Session(
        *table_for(plan.rules, plan.players), policies, plan.seed, plan.single_round, network_for(plan.policies)
    )


def network_for(names: Iterable[str]) -> Network | None:
    return next((load() for name in names if (load := PLAYERS[name].network)), None)


def with_add_ons(rules: Rules, seen: Sequence[Card]) -> Rules:
    """The rules with any add-on among these cards shuffled in."""
    names = {card.name for card in seen}
    added: dict[str, Any] = {kind.option: True for kind in cards.SPECIALS if kind.option and kind.name in names}
    return replace(rules, **added)


class Position:
    """The view of a seat that has a decision to make, as the kernel's records."""

    def __init__(self, view: View) -> None:
        history = [*(play for trick in view.tricks for play in trick.plays), *view.plays]
        known = [*(card for _, card in history), *view.hand, *view.discards]
        rules = with_add_ons(view.rules, [*known, *view.seen])
        self.setup, self.weights = table_for(replace(rules, ghost="off") if view.ghost is None else rules, view.players)
        names = [card.name for card in (*known, *_still_unseen(view, history).elements())]
        numbered = number_cards(self.setup, names)
        self.names = list(card_names(self.setup))
        for card, name in zip(numbered, names, strict=True):
            if cards.ROSIE <= card <= cards.HARRY:
                self.names[card] = name
        rest = iter(numbered)
        self.table = _fill_table(self.setup, view, [(seat, next(rest)) for seat, _ in history])
        self.hand = hand = blank(Hand)
        hand.numbers, hand.specials = masks(islice(rest, len(view.hand)))
        hand.discarded_numbers, hand.discarded_specials = masks(islice(rest, len(view.discards)))
        hand.peeked_numbers, hand.peeked_specials = masks(set(rest))
        if view.discards and self.table.drawer != view.seat:
            self._put_out_of_play(len(view.discards))

    def _put_out_of_play(self, count: int) -> None:
        """Discards without Bendt are cards that all have seen go, before a setup."""
        self.setup = setup = copied(self.setup)
        setup.deck_numbers &= ~self.hand.discarded_numbers
        setup.deck_specials &= ~self.hand.discarded_specials
        setup.deck_size -= max(count - setup.seats * self.table.unrecorded, 0)

    def answers(self) -> dict[str, list[int]]:
        """What the kernel is told for each legal action."""
        table, legal = self.table, members(*list_choices(self.setup, self.table, self.hand))
        if table.phase != state.DISCARD:
            # Of a card's copies the first is meant, as it is by `learned`.
            return {step_words(self.names, table.phase, choice): [choice, NONE] for choice in reversed(legal)}
        return {discard_words(self.names, each): [*each, NONE][:2] for each in combinations(legal, table.discards_due)}

    def decide(self, ask: Ask, stream: int) -> Action:
        table, hand = copied(self.table), copied(self.hand)
        if table.phase != state.DISCARD:
            return read_action(step_words(self.names, table.phase, ask(table, hand, stream)))
        discards: list[int] = []
        while table.discards_due:
            discards.append(ask(table, hand, stream ^ table.discards_due))
            hand.numbers, hand.specials = masks(set(members(hand.numbers, hand.specials)) - set(discards))
            hand.discarded_numbers, hand.discarded_specials = masks(discards)
            table.discards_due -= 1
        return read_action(discard_words(self.names, discards))


def _fill_table(setup: Setup, view: View, plays: list[tuple[int, int]]) -> PublicState:
    table = blank(PublicState)
    table.opener, table.unrecorded = view.opener, view.cards - len(view.dealt)
    table.first_person = next(
        seat for seat in (view.tricks[0].seats if view.tricks else view.order) if seat != view.ghost
    )
    leader = view.seat if view.phase is Phase.PLAYING and not view.table else NONE
    replay_plays(
        setup, table, blank(HiddenState), view.round, view.cards, np.array(plays, np.int64).reshape(-1, 2), leader
    )
    table.turn = view.seat
    table.totals[: len(view.totals)] = view.totals
    if view.phase in (Phase.BIDDING, Phase.SHOTS):
        table.leader = view.order[0]
    if view.pending_power:
        table.phase = _POWERS[view.pending_power]
    if table.drawer == view.seat or table.phase == state.DISCARD:
        table.drawer, table.discards_due = view.seat, len(view.hand) - table.left
        table.drawn = table.discards_due + len(view.discards)
    if view.phase is not Phase.BIDDING:
        _copy_bids(table, view)
    return table


def _copy_bids(table: PublicState, view: View) -> None:
    if view.phase is Phase.SHOTS:
        table.phase = state.SHOT
    else:
        table.cannonballs = sum(bool(fired) << seat for seat, fired in enumerate(view.cannonballs))
    for seat, bid in enumerate(view.bids):
        assert bid is not None
        # What a seat still needed at a setup tells as much about its cards as a bid does after a deal.
        won_before = view.won[seat] - table.won[seat]
        table.first_bids[seat] = max(bid - view.bid_changes[seat] - won_before, 0)
        table.bids[seat], table.won[seat], table.stakes[seat] = bid, view.won[seat], view.stakes[seat]
        table.eager |= (view.won[seat] < bid) << seat


def _still_unseen(view: View, history: list[tuple[int, Card]]) -> Counter[Card]:
    """What Juanita showed, less what the seat has drawn since."""
    own = [*view.hand, *view.discards, *(as_held(card) for seat, card in history if seat == view.seat)]
    winning = [trick.winning_card for trick in view.tricks]
    drew_since = BENDT in winning and JUANITA in winning[: winning.index(BENDT)]
    return Counter(view.seen) - (Counter(own) - Counter(view.dealt) if drew_since else Counter())
