"""Graybeard, the ghost who plays a third hand in the game for two. His one legal action is sent like any other."""

from skullking_tichu.core.clauses import Clause, Clauses
from skullking_tichu.core.game import Refusal
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.skullking.cards import ESCAPING_TIGRESS, LOOT, TIGRESS, Card, as_held
from skullking_tichu.skullking.clauses import ghost as rule
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.variants.expansion.dealing import NOT_FOR_THE_GHOST

SEAT = 2
NEVER_BIDS = Refusal(
    rule.NO_BID, Text("Graybeard has no bid and no score.", "그레이비어드에게는 예측승수도 점수도 없습니다.")
)
NO_POWERS = Refusal(rule.NO_POWERS, Text("Graybeard uses no powers.", "그레이비어드는 해적 능력을 쓰지 않습니다."))


def has_ghost(rules: Rules, players: int) -> bool:
    return players == 2 and rules.ghost != "off"


def hands_at_table(rules: Rules, players: int) -> int:
    return players + has_ghost(rules, players)


def barred_cards(rules: Rules, players: int) -> dict[Card, Clause]:
    """The cards that stay out of the deck because he plays."""
    loot = {LOOT: rule.NO_LOOT} if _bars_loot(rules, players) else {}
    return loot | NOT_FOR_THE_GHOST if rules.expansion and has_ghost(rules, players) else loot


def _bars_loot(rules: Rules, players: int) -> bool:
    """The 2024 ghost plays without Loot."""
    return has_ghost(rules, players) and rules.ghost == "2024" and rules.loot


def playing_order(state: State, leader: int) -> tuple[int, ...]:
    """A seat that has run out of cards before the others is passed over."""
    order = _order_of_seats(state, leader)
    return tuple(seat for seat in order if state.hands[seat]) or order


def _order_of_seats(state: State, leader: int) -> tuple[int, ...]:
    """Play goes clockwise from the leader, but the ghost plays second unless he leads."""
    if state.ghost is None:
        return (*range(leader, state.players), *range(leader))
    if leader != SEAT:
        return (leader, SEAT, 1 - leader)
    if state.rules.ghost == "2024" or not state.tricks:
        return (SEAT, state.opener, 1 - state.opener)
    return (SEAT, *(seat for seat in dict.fromkeys(state.tricks[-1].seats) if seat != SEAT))


def top_card(state: State) -> Card:
    """He turns up his cards in the order that they were dealt, and his Tigress is an escape."""
    card = state.hands[SEAT][0]
    return ESCAPING_TIGRESS if card == TIGRESS else card


def check_play(state: State, card: Card) -> Refusal | None:
    top = top_card(state)
    if card == top:
        return None
    if as_held(card) == as_held(top):
        reason = Text("Graybeard's Tigress is always an escape.", "그레이비어드의 티그리스는 언제나 백기입니다.")
        return Refusal(rule.TIGRESS_ESCAPES, reason)
    name = spoken(as_held(top))
    reason = Text(
        f"Graybeard must play his top card, {name.en}.",
        f"그레이비어드는 맨 위 카드인 {with_particle(name.ko, '을/를')} 내야 합니다.",
    )
    return Refusal(rule.TOP_CARD, reason)


def turn_clause(state: State) -> Clause:
    """The clause that sets the order of a trick with the ghost in it."""
    if state.order[0] != SEAT:
        return rule.PLAYS_SECOND
    return rule.OPENER_FOLLOWS if state.rules.ghost == "2024" else rule.PEOPLE_KEEP_ORDER


def grounds_for_deal(state: State) -> Clauses:
    if state.ghost is None:
        return ()
    return (rule.THIRD_HAND, rule.NO_LOOT) if _bars_loot(state.rules, state.players) else (rule.THIRD_HAND,)


def grounds_for_play(state: State, card: Card) -> Clauses:
    tigress = (rule.TIGRESS_ESCAPES,) if card == ESCAPING_TIGRESS else ()
    return (rule.TOP_CARD, *tigress, *(grounds_for_lead(state) or (rule.PLAYS_SECOND,)))


def grounds_for_lead(state: State) -> Clauses:
    if state.ghost is None or state.order[0] != SEAT or not state.hands[SEAT]:
        return ()
    return (rule.LEADS, turn_clause(state))


def grounds_for_scores(state: State, alliances: list[tuple[int, int]]) -> Clauses:
    if state.ghost is None:
        return ()
    return (rule.NO_BID, rule.NO_ALLIANCE) if any(SEAT in pair for pair in alliances) else (rule.NO_BID,)
