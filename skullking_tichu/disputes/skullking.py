"""Skull King's cards on the page."""

from collections.abc import Iterator
from dataclasses import replace

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import true_minus
from skullking_tichu.core.questions import Answer, Effect
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json, read_words_as_typed
from skullking_tichu.disputes.model import CardFace, Deck, Declaration, Dispute, Labelled, Mark, Marks, Picker
from skullking_tichu.skullking import GAME, Card, Rules
from skullking_tichu.skullking.cards import (
    BY_NAME,
    CON,
    LOCKER,
    MONKEY,
    NAMED_PIRATES,
    PIRATE,
    PLANK,
    STINGRAY,
    TIGRESS,
    VOLLEY,
    ZERO_FOURTEENS,
    Cards,
    as_held,
    copies_in_box,
    ways_to_play,
)
from skullking_tichu.skullking.clauses import powers
from skullking_tichu.skullking.notation.display import SUIT_NAMES, SUIT_NAMES_2013, Reprint, colour_of, spoken
from skullking_tichu.skullking.state import with_entry
from skullking_tichu.skullking.variants.expansion.questions import open_choices, pirate_removed_by
from skullking_tichu.skullking.variants.expansion.tricks import EXTRA_POINTS

_HELD = {name: card for name, card in BY_NAME.items() if as_held(card) == card}
_ASKS = {
    TIGRESS: Text("What was the Tigress played as?", "티그리스를 무엇으로 냈나요?"),
    **{
        card: Text(f"What was the {spoken(card).en} played as?", f"{spoken(card).ko}를 무엇으로 냈나요?")
        for card in ZERO_FOURTEENS
    },
    MONKEY: Text("Which suit did the Monkey pick?", "원숭이를 무슨 색으로 냈나요?"),
    PLANK: Text("Which pirate walked the plank?", "널빤지로 어느 해적을 제거했나요?"),
}
"""In the order of asking, as an earlier answer can make a later question needless."""
_CAPTIONS = {
    **{card: as_text(true_minus(f"{points:+}")) for card, points in EXTRA_POINTS.items()},
    MONKEY: Text("Monkey", "원숭이"),
    CON: Text("Con", "콘"),
    PLANK: Text("Plank", "널빤지"),
    VOLLEY: Text("Volley", "일제사격"),
    STINGRAY: Text("Stingray", "가오리"),
    LOCKER: Text("Locker", "데비 존스"),
}
_WINNER_LEADS = Effect("The winner leads the next trick.", "트릭을 딴 사람이 다음 트릭을 리드합니다.")


def _as_printed(card: Card, rules: Rules) -> Card:
    colour = SUIT_NAMES_2013.get(card.suit) if card.suit and rules.box == "2013" else None
    return Reprint.of(card, colour) if colour else card


def _face(card: Card) -> CardFace:
    suit = colour_of(card).en if isinstance(card, Reprint) else card.suit
    rank = "0/14" if card in ZERO_FOURTEENS else str(card.number) if suit else None
    return CardFace(spoken(card), copies_in_box(card, Rules(expansion=True)), suit, rank, _CAPTIONS.get(card))


def _deck(rules: Rules) -> Deck:
    """The whole box, so that a Kraken can be ruled on without first changing the rules."""
    unused = (PIRATE,) if rules.pirate_powers else NAMED_PIRATES
    cards = [_as_printed(card, rules) for card in _HELD.values() if card not in unused and copies_in_box(card, rules)]
    old = SUIT_NAMES_2013 if rules.box == "2013" else {}
    suits = [
        Labelled(old[suit].en, old[suit]) if suit in old else Labelled(suit, name) for suit, name in SUIT_NAMES.items()
    ]
    return Deck(
        [card.name for card in cards], suits, {card.name: _face(card) for card in cards if isinstance(card, Reprint)}
    )


def _declarations(dispute: Dispute[Rules]) -> Iterator[Declaration]:
    table = tuple(BY_NAME[name] for name in dispute.zones[0])
    for card in filter(table.__contains__, _ASKS):
        at, complete = table.index(card), dispute.question == "trick"
        ways = ways_to_play(card) if card == TIGRESS else open_choices(table, at, dispute.rules, complete=complete)
        if ways:
            choices = [Labelled(way.name, _answer(way, table)) for way in ways]
            asked = Declaration.among(_ASKS[card], choices, dispute.declared)
            yield asked
            table = with_entry(table, at, BY_NAME[asked.chosen] if asked.chosen else ways[0])


def _answer(way: Card, table: Cards) -> Text:
    if as_held(way) == TIGRESS:
        return spoken(BY_NAME[way.kind])
    if as_held(way) == PLANK:
        return pirate_removed_by(way, table)
    return colour_of(way) if as_held(way) == MONKEY else as_text(str(way.number))


def _word(name: str, rules: Rules) -> str:
    """A card in this printing's colour, so that the sentences use it too."""
    card = _as_printed(BY_NAME[name], rules)
    return spoken(card).en if isinstance(card, Reprint) else name


def _input(dispute: Dispute[Rules]) -> Json:
    if not dispute.zones[-1]:
        return None
    roles = {
        (role := asked.chosen or asked.choices[0].value).partition("=")[0]: role for asked in _declarations(dispute)
    }
    played = [roles.get(name) or _word(name, dispute.rules) for name in dispute.zones[0]]
    if dispute.question == "legal":
        return {"trick": played, "hand": [_word(name, dispute.rules) for name in dispute.zones[-1]]}
    return {"cards": played}


def _fits(dispute: Dispute[Rules], zone: int, name: str) -> bool:
    """Whether the question would accept one more card. Any spare card stands in for a hand that is yet to come."""
    zones = [(*cards, name) if at == zone else cards for at, cards in enumerate(dispute.zones)]
    zones[-1] = zones[-1] or (next(spare for spare in _HELD if spare not in zones[0]),)
    question = GAME.questions[dispute.question]
    try:
        question.decide(question.read_inputs(_input(replace(dispute, zones=tuple(zones)))), dispute.rules)
    except SktError:
        return False
    return True


def _marks(dispute: Dispute[Rules], answer: Answer) -> Marks:
    played = dispute.zones[0]
    if dispute.question == "legal":
        legal = {as_held(BY_NAME[name]).name for name in read_words_as_typed(answer["legal"])}
        return [[None] * len(played), ["allowed" if name in legal else "barred" for name in dispute.zones[-1]]]
    marks: dict[Json, Mark] = {answer["next_leader"]: "leads"}
    marks[answer["winner"]] = "wins"
    return [[marks.get(place) for place in range(len(played))]]


def _remarks(dispute: Dispute[Rules], answer: Answer) -> Iterator[Text]:
    is_whole_trick = dispute.question == "trick" and len(dispute.cards) > 1
    if is_whole_trick and answer["winner"] == answer["next_leader"] and powers.ROSIE not in answer.clauses:
        yield _WINNER_LEADS


PICKER = Picker[Rules](
    faces={name: _face(card) for name, card in _HELD.items()},
    deck=_deck,
    copies=lambda name, rules: copies_in_box(BY_NAME[name], rules),
    fits=_fits,
    declarations=_declarations,
    question_input=_input,
    marks=_marks,
    remarks=_remarks,
)
