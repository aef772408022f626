"""Skull King's cards on the page: which can be tapped, and the question that the tapped ones put."""

from dataclasses import replace

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json
from skullking_tichu.pads.model import CardFace, Declaration, Dispute, Labelled, Layout
from skullking_tichu.skullking import GAME, Card, Rules
from skullking_tichu.skullking.cards import (
    BY_NAME,
    DECLARED_TIGRESS,
    NAMED_PIRATES,
    PIRATE,
    TIGRESS,
    copies_in_box,
)
from skullking_tichu.skullking.notation.display import spoken

FACES = {
    name: CardFace(spoken(card), copies_in_box(card, Rules()), card.suit, str(card.number) if card.suit else None)
    for name, card in BY_NAME.items()
    if card not in DECLARED_TIGRESS
}

_TIGRESS_ASKS = Text("What was the Tigress played as?", "티그리스를 무엇으로 냈나요?")
_ROLES = [Labelled(card.name, spoken(BY_NAME[card.kind])) for card in DECLARED_TIGRESS]


def cards_shown(rules: Rules) -> list[Card]:
    """The whole box, so that a Kraken can be ruled on without first changing the rules."""
    unused = (PIRATE,) if rules.pirate_powers else NAMED_PIRATES
    return [card for card in BY_NAME.values() if card not in unused and copies_in_box(card, rules)]


def lay_out(dispute: Dispute[Rules]) -> Layout:
    declaration = None
    if TIGRESS.name in dispute.zones[0]:
        declaration = Declaration.among(_TIGRESS_ASKS, _ROLES, dispute.declared)
    role = declaration.chosen if declaration else None
    ready = dispute.zones[-1] and (role or not declaration)
    shown = [card.name for card in cards_shown(dispute.rules)]
    still_open = [name for name in shown if _fits(dispute, name, shown)]
    return Layout(shown, still_open, declaration, _input(dispute, role) if ready else None)


def _input(dispute: Dispute[Rules], role: str | None) -> dict[str, Json]:
    played = [role if name == TIGRESS.name else name for name in dispute.zones[0]]
    return {"trick": played, "hand": dispute.zones[-1]} if dispute.question == "legal" else {"cards": played}


def _fits(dispute: Dispute[Rules], name: str, shown: list[str]) -> bool:
    """Whether the question would accept one more card. Any spare card stands in for a hand that is yet to come."""
    zones = [(*cards, name) if zone == dispute.zone else cards for zone, cards in enumerate(dispute.zones)]
    zones[-1] = zones[-1] or (next(spare for spare in shown if spare not in zones[0]),)
    given = _input(replace(dispute, zones=tuple(zones)), DECLARED_TIGRESS[0].name)
    try:
        GAME.questions[dispute.question].decide(given, dispute.rules)
    except SktError:
        return False
    return True
