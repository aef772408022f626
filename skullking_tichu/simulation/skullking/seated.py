"""A built-in player in a game on the specification: its view becomes the kernel's table and hand."""

from functools import partial

import numpy as np

from skullking_tichu.kernel.skullking import state
from skullking_tichu.kernel.skullking.machine import blank
from skullking_tichu.kernel.skullking.session import IN_LOOP, Ask
from skullking_tichu.kernel.skullking.state import NONE, Dealer, Hand, Setup, Table
from skullking_tichu.kernel.skullking.visiting import choose_alone, recall
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.skullking.naming import Copies, card_names, masks, members, step_words
from skullking_tichu.simulation.skullking.sessions import searcher_for, table_for
from skullking_tichu.skullking.actions import Action, read_action
from skullking_tichu.skullking.state import Phase
from skullking_tichu.skullking.views import View


def decide(plan: Plan, policy: str, view: View, stream: int) -> Action:
    setup, weights = table_for(plan.rules, plan.players)
    ask: Ask = searcher_for(plan) if policy == "search" else partial(choose_alone, setup, weights, IN_LOOP[policy])
    table, hand = as_records(setup, view)
    if table.phase != state.DISCARD:
        return read_action(step_words(setup, table.phase, ask(table, hand, stream)))
    discards: list[int] = []
    while table.discards_due:
        discards.append(ask(table, hand, stream ^ table.discards_due))
        hand.numbers, hand.specials = masks(set(members(hand.numbers, hand.specials)) - set(discards))
        hand.discarded_numbers, hand.discarded_specials = masks(discards)
        table.discards_due -= 1
    return read_action(" ".join(["discard", *(card_names(setup)[card] for card in discards)]))


def as_records(setup: Setup, view: View) -> tuple[Table, Hand]:
    """For a seat that has a decision to make."""
    copies, table, hand = Copies(setup), blank(Table), blank(Hand)
    history = [*(play for trick in view.tricks for play in trick.plays), *view.plays]
    plays = np.array([(seat, copies.take(card.name)) for seat, card in history], np.int64).reshape(-1, 2)
    leader = view.seat if view.phase is Phase.PLAYING and not view.table else NONE
    recall(setup, table, blank(Dealer), view.round, view.opener, plays, leader)
    table.turn = view.seat
    if view.phase is not Phase.BIDDING:
        _hear_bids(table, view)
    hand.numbers, hand.specials = masks(copies.take(card.name) for card in view.hand)
    hand.discarded_numbers, hand.discarded_specials = masks(copies.take(card.name) for card in view.discards)
    hand.peeked_numbers, hand.peeked_specials = _peeked(setup, table, hand, view)
    return table, hand


def _hear_bids(table: Table, view: View) -> None:
    if view.phase is Phase.SHOTS:
        table.phase = state.SHOT
    else:
        table.cannonballs = sum(bool(fired) << seat for seat, fired in enumerate(view.cannonballs))
    for seat, bid in enumerate(view.bids):
        assert bid is not None
        table.bids[seat], table.first_bids[seat] = bid, bid - view.bid_changes[seat]
        table.stakes[seat] = view.stakes[seat]
        table.eager |= (view.won[seat] < bid) << seat


def _peeked(setup: Setup, table: Table, hand: Hand, view: View) -> tuple[int, int]:
    """What Juanita showed. Where it may be either, a copy counts as one still unseen, not one that Bendt drew since."""
    names, wanted = card_names(setup), [card.name for card in view.seen]
    placed = set(members(hand.numbers | hand.discarded_numbers, hand.specials | hand.discarded_specials))
    placed.update(table.plays[: table.laid])
    found = []
    for card in sorted(range(len(names)), key=placed.__contains__):
        if names[card] in wanted:
            wanted.remove(names[card])
            found.append(card)
    return masks(found)
