"""Tichu's cards on the page. Suits matter only for a bomb, so a rank can be tapped without one."""

from collections.abc import Iterator, Sequence
from typing import cast

from skullking_tichu.core.questions import Answer, Effect, Listing
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json
from skullking_tichu.disputes.model import CardFace, Deck, Declaration, Dispute, Labelled, Mark, Marks, Picker
from skullking_tichu.tichu import Rules
from skullking_tichu.tichu.cards import (
    DECK,
    MAHJONG,
    PHOENIX,
    RANK,
    RANK_NAMES,
    SUIT,
    SUITS,
    Cards,
    in_order,
    rank_name,
)
from skullking_tichu.tichu.combinations import Kind, bombs_in, laid_on, readings, single
from skullking_tichu.tichu.notation.cards import read_held
from skullking_tichu.tichu.notation.display import SUIT_NAMES, spoken
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.questions.inputs import about_suits, read_variant

_ANY_SUIT = Labelled("any", Text("Any suit", "무늬 무관"))
_FACES = {
    **{rank: CardFace(as_text(rank), len(SUITS), _ANY_SUIT.value, rank) for rank in RANK_NAMES.values()},
    **{
        card: CardFace(spoken(card), 1, SUIT.get(card), rank_name(RANK[card]) if card in SUIT else None)
        for card in DECK
    },
}
_DECK = Deck(list(_FACES), [_ANY_SUIT, *(Labelled(suit, name) for suit, name in SUIT_NAMES.items())])

_STANDS_FOR = Text("What does the Phoenix stand for?", "봉황은 어떤 숫자인가요?")
_LIES_ON = Text("What was the Phoenix played on?", "봉황을 어떤 카드 위에 냈나요?")
_WINNER_LEADS = Effect(
    "If all the others pass, its player takes the cards and leads next.",
    "나머지가 모두 패스하면 이 패를 낸 사람이 카드를 가져가고 다음 트릭을 시작합니다.",
)
_COUNTS_AS_MIXED = Listing(
    "Cards tapped without a suit count as mixed. Five in a row of one suit are a bomb: tap those in their suit.",
    "무늬 없이 넣은 카드는 무늬가 섞인 것으로 봅니다. 이어지는 5장이 한 무늬라면 폭탄이니 그 무늬에서 골라 넣으세요.",
)


def _rank_of(name: str) -> str:
    return _FACES[name].rank or name


def _fits(dispute: Dispute[Rules], zone: int, name: str) -> bool:
    cards = dispute.cards
    return (
        len(dispute.zones[zone]) < read_variant({"players": 4}, dispute.rules).largest_hand
        and cards.count(name) < _FACES[name].copies
        and sum(_rank_of(card) == _rank_of(name) for card in cards) < len(SUITS)
    )


def _suits_with_a_run(zone: Cards) -> list[str]:
    bombs = bombs_in(in_order(card for card in zone if card in SUIT))
    return list(dict.fromkeys(SUIT[bomb.cards[0]] for bomb in bombs if bomb.kind is Kind.STRAIGHT_BOMB))


def _run_answers(zone: Cards, suit: str) -> list[Labelled]:
    """Two plays may both be runs of one suit, so an answer is known by the first card tapped."""
    first = next(card for card in zone if SUIT.get(card) == suit)
    return [
        Labelled(f"{first}-run=bomb", Text("One suit: a bomb", "한 무늬: 폭탄")),
        Labelled(f"{first}-run=mixed", Text("Mixed: a straight", "섞임: 스트레이트")),
    ]


def _zones_as_meant(dispute: Dispute[Rules]) -> Iterator[Cards]:
    """A run that was tapped in one suit only for ease loses that suit."""
    for zone in dispute.zones:
        mixed = [suit for suit in _suits_with_a_run(zone) if _run_answers(zone, suit)[1].value in dispute.declared]
        yield tuple(_rank_of(card) if SUIT.get(card) in mixed else card for card in zone)


def _declarations(dispute: Dispute[Rules]) -> Iterator[Declaration]:
    for zone in dispute.zones:
        for suit in _suits_with_a_run(zone):
            name = SUIT_NAMES[suit]
            prompt = Text(
                f"Is the whole run really of the {name.en} suit?", f"이어지는 카드가 정말 모두 {name.ko}인가요?"
            )
            yield Declaration.among(prompt, _run_answers(zone, suit), dispute.declared)
    if asked := _about_the_phoenix(dispute):
        yield asked


def _about_the_phoenix(dispute: Dispute[Rules]) -> Declaration | None:
    """The Phoenix asks only when it has been played, and the cards leave its rank open."""
    is_turn = dispute.question == "legal"
    played = next((cards for cards in dispute.zones[: 1 if is_turn else None] if PHOENIX in cards), ())
    if played == (PHOENIX,):
        return Declaration.among(_LIES_ON, _lone_ranks(), dispute.declared) if is_turn else None
    choices = _wild_ranks(played, dispute.rules) if played else ()
    return Declaration.among(_STANDS_FOR, choices, dispute.declared) if len(choices) > 1 else None


def _wild_ranks(played: Cards, rules: Rules) -> Sequence[Labelled]:
    (cards,) = give_suits([((), read_held(played))], DECK)
    ranks = [rank_name(reading.phoenix) for reading in readings(cards, rules) if reading.phoenix]
    return [Labelled(f"{PHOENIX}={rank}", as_text(rank)) for rank in ranks]


def _lone_ranks() -> Sequence[Labelled]:
    labels = {MAHJONG: Text("Led, or on 1", "처음 또는 1 위")} | {card: as_text(rank_name(RANK[card])) for card in SUIT}
    by_rank = {laid_on(single(PHOENIX), single(card)).rank: label for card, label in labels.items()}
    return [Labelled(f"{PHOENIX}={rank:g}", label) for rank, label in by_rank.items()]


def _input(dispute: Dispute[Rules]) -> Json:
    asked = _about_the_phoenix(dispute)
    phoenix = (asked and asked.chosen) or PHOENIX
    zones = [" ".join(phoenix if card == PHOENIX else card for card in cards) for cards in _zones_as_meant(dispute)]
    if dispute.question == "legal":
        given = {"table": zones[0], "hand": zones[-1], "wish": dispute.wish, "out-of-turn": dispute.out_of_turn}
        return {name: value for name, value in given.items() if value} if zones[-1] else None
    if not any(zones):
        return None
    return {"plays": [play for play in zones if play]} if dispute.question == "trick" else {"cards": zones[0]}


def _marks(dispute: Dispute[Rules], answer: Answer) -> Marks:
    if dispute.question == "legal":
        *_, hand = _zones_as_meant(dispute)
        playable = {word.partition("=")[0] for play in cast("list[list[str]]", answer["plays"]) for word in play}
        # The answer has given suits to the bare ranks.
        playable |= {_rank_of(card) for card in playable if card in SUIT and card not in hand}
        return [[None] * len(dispute.zones[0]), ["allowed" if card in playable else "barred" for card in hand]]
    by_place: dict[Json, Mark] = {answer.values.get("winner"): "wins", answer.values.get("refused"): "barred"}
    places = [sum(map(bool, dispute.zones[:zone])) for zone in range(len(dispute.zones))]
    return [[by_place.get(place)] * len(cards) for place, cards in zip(places, dispute.zones, strict=True)]


def _remarks(dispute: Dispute[Rules], answer: Answer) -> Iterator[Text]:
    if answer.values.get("winner") is not None and not answer["gift"]:
        yield _WINNER_LEADS
    if any(any(about_suits(read_held(zone))) for zone in dispute.zones):
        yield _COUNTS_AS_MIXED


PICKER = Picker[Rules](
    faces=_FACES,
    deck=lambda _rules: _DECK,
    copies=lambda name, _rules: _FACES[name].copies,
    fits=_fits,
    declarations=_declarations,
    question_input=_input,
    marks=_marks,
    remarks=_remarks,
)
