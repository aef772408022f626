"""What a player tapped as captured, turned into tricks that the specification can pay for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, product

from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Problem
from skullking_tichu.skullking import Card, Trick
from skullking_tichu.skullking.cards import LOCKER, LOOT, NUMBERS, PIRATE, SEA_CREATURES, Cards
from skullking_tichu.skullking.notation.display import spoken
from skullking_tichu.skullking.possible_bonuses import BonusCard, Supply
from skullking_tichu.skullking.variants import resolve
from skullking_tichu.skullking.variants.expansion.tricks import EXTRA_POINTS


@dataclass(frozen=True, slots=True)
class Captures:
    """One player's captures, the seats whose Loot they took, and how many pirates' powers they used.

    `sunk` counts the sea creatures that their Locker removed, which takes no trick.
    """

    taken: Mapping[BonusCard, int]
    looters: tuple[int, ...]
    powers: int
    sunk: int = 0

    def __bool__(self) -> bool:
        return self.need_a_trick or bool(self.sunk)

    @property
    def need_a_trick(self) -> bool:
        return bool(self.taken or self.looters or self.powers)


def _captures(captured: Captures, supply: Supply) -> list[Cards]:
    """The fewest tricks that a player's characters must have won. Each ends with its winner."""
    tricks: list[Cards] = []
    room = supply.hands - 1
    for captor in dict.fromkeys(paying.captor for paying in captured.taken if paying.captor):
        held = [paying.card for paying in Counter(captured.taken).elements() if paying.captor == captor]
        tricks += [(*held[first : first + room], captor) for first in range(0, len(held), room)]
    return tricks + [(PIRATE,)] * (captured.powers - sum(trick[-1] == PIRATE for trick in tricks))


def _loose_cards(captured: Captures) -> list[Card]:
    """The cards that may have lain in any trick."""
    numbers = [paying.card for paying, count in captured.taken.items() if not paying.captor for _ in range(count)]
    return numbers + [LOOT] * len(captured.looters)


def cards_used(everyone: Sequence[Captures], supply: Supply) -> Counter[Card]:
    taken = (card for captured in everyone for card in chain(_loose_cards(captured), *_captures(captured, supply)))
    return Counter(chain(taken, (LOCKER for captured in everyone if captured.sunk)))


def paying_tricks(seat: int, captured: Captures, supply: Supply) -> list[Trick]:
    """Tricks that pay the seat what its captures do."""
    own = [*_captures(captured, supply), *((card,) for card in _loose_cards(captured) if card != LOOT)]
    own += [(LOCKER, *SEA_CREATURES[: captured.sunk])] if captured.sunk else []
    plays: list[tuple[tuple[int, ...], Cards]] = [((seat,) * len(cards), cards) for cards in own]
    plays += [((looter, seat), (LOOT, NUMBERS[0])) for looter in captured.looters]
    return [Trick(seats, cards, resolve(cards, supply.rules)) for seats, cards in plays]


def first_impossible(
    everyone: Sequence[Captures], most_won: Sequence[int], names: Sequence[str], supply: Supply
) -> Problem | None:
    """The first player whose captures need more tricks than they won, or more cards than the deck has."""
    for seat, captured in enumerate(everyone):
        if not captured:
            continue
        name, tricks = names[seat], _captures(captured, supply)
        cards = len(_loose_cards(captured)) + sum(map(len, tricks))
        needed = max(len(tricks), -(-cards // supply.hands), *Counter(captured.looters).values(), captured.need_a_trick)
        if needed > most_won[seat]:
            return Problem(_too_few_tricks(name, needed, most_won[seat]), seat)
        for card, count in cards_used(everyone[: seat + 1], supply).items():
            if count > supply.copies[card]:
                return Problem(_too_few_copies(card, count, supply.copies[card]), seat)
    return None


def with_alliances_placed(
    everyone: Sequence[Captures], most_won: Sequence[int], names: Sequence[str], supply: Supply
) -> Sequence[Captures]:
    """An alliance pays both alike, so the host may enter it for either. Give its Loot to one who can have taken it."""
    pairs = [(seat, looter) for seat, captured in enumerate(everyone) for looter in captured.looters]
    if 0 < len(pairs) <= supply.copies[LOOT]:
        for chosen in product(*((pair, pair[::-1]) for pair in pairs)):
            placed = [
                replace(captured, looters=tuple(looter for taker, looter in chosen if taker == seat))
                for seat, captured in enumerate(everyone)
            ]
            if not first_impossible(placed, most_won, names, supply):
                return placed
    return everyone


def _too_few_tricks(name: str, needed: int, won: int) -> Text:
    if not won:
        return Text(f"{name} won no trick, so captured nothing.", f"{name}: 딴 트릭이 없으면 잡은 카드도 없습니다.")
    return Text(
        f"{name} needs {needed} tricks for these bonuses, not {won}.",
        f"{name}: 이 보너스에는 {won}트릭이 아니라 {needed}트릭이 필요합니다.",
    )


def label_of(card: Card) -> Text:
    """One tap stands for the extra 7s, or the extra 8s, of every suit."""
    return Text(f"extra {card.number}", f"확장 {card.number}") if card in EXTRA_POINTS else spoken(card)


def _too_few_copies(card: Card, count: int, copies: int) -> Text:
    name = label_of(card)
    return Text(
        f"These bonuses need {count} × {name.en}, as captor or captive, and the deck has {copies}.",
        f"잡은 쪽과 잡힌 쪽을 합쳐 {name.ko} {count}장이 필요한데, 덱에는 {copies}장뿐입니다.",
    )
