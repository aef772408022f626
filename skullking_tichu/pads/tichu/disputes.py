"""Tichu's cards on the page: which can be tapped, and the question that the tapped ones put."""

from collections.abc import Sequence

from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json
from skullking_tichu.pads.model import CardFace, Declaration, Dispute, Labelled, Layout
from skullking_tichu.pads.tichu.rounds import PLAYERS
from skullking_tichu.tichu import Rules
from skullking_tichu.tichu.cards import DECK, MAHJONG, PHOENIX, RANK, SUIT, Cards, in_order, rank_name
from skullking_tichu.tichu.combinations import laid_on, readings, single
from skullking_tichu.tichu.notation.display import spoken
from skullking_tichu.tichu.variants import variant_for

FACES = {
    card: CardFace(spoken(card), 1, SUIT.get(card), rank_name(RANK[card]) if card in SUIT else None) for card in DECK
}

_STANDS_FOR = Text("What does the Phoenix stand for?", "봉황은 어떤 숫자인가요?")
_LIES_ON = Text("What was the Phoenix played on?", "봉황을 어떤 카드 위에 냈나요?")


def lay_out(dispute: Dispute[Rules]) -> Layout:
    used = {card for cards in dispute.zones for card in cards}
    full = len(dispute.zones[dispute.zone]) >= variant_for(dispute.rules, PLAYERS).largest_hand
    declaration = _declaration(dispute)
    phoenix = declaration.chosen if declaration else PHOENIX
    return Layout(
        shown=DECK,
        open=[] if full else [card for card in DECK if card not in used],
        declaration=declaration,
        input=_input(dispute, phoenix) if phoenix else None,
    )


def _input(dispute: Dispute[Rules], phoenix: str) -> Json:
    zones = [" ".join(phoenix if card == PHOENIX else card for card in cards) for cards in dispute.zones]
    if dispute.question == "legal":
        given = {"table": zones[0], "hand": zones[-1], "wish": dispute.wish, "out-of-turn": dispute.out_of_turn}
        return {name: value for name, value in given.items() if value} if zones[-1] else None
    if not any(zones):
        return None
    return {"plays": [play for play in zones if play]} if dispute.question == "trick" else {"cards": zones[0]}


def _declaration(dispute: Dispute[Rules]) -> Declaration | None:
    """The Phoenix asks only when it has been played, and the cards leave its rank open."""
    is_turn = dispute.question == "legal"
    played = next((cards for cards in dispute.zones[: 1 if is_turn else None] if PHOENIX in cards), ())
    if played == (PHOENIX,):
        return Declaration.among(_LIES_ON, _lone_ranks(), dispute.declared) if is_turn else None
    choices = _wild_ranks(played, dispute.rules)
    return Declaration.among(_STANDS_FOR, choices, dispute.declared) if len(choices) > 1 else None


def _wild_ranks(cards: Cards, rules: Rules) -> Sequence[Labelled]:
    ranks = [rank_name(reading.phoenix) for reading in readings(in_order(cards), rules) if reading.phoenix]
    return [Labelled(f"{PHOENIX}={rank}", as_text(rank)) for rank in ranks]


def _lone_ranks() -> Sequence[Labelled]:
    labels = {MAHJONG: Text("Led, or on 1", "처음 또는 1 위")} | {card: as_text(rank_name(RANK[card])) for card in SUIT}
    by_rank = {laid_on(single(PHOENIX), single(card)).rank: label for card, label in labels.items()}
    return [Labelled(f"{PHOENIX}={rank:g}", label) for rank, label in by_rank.items()]
