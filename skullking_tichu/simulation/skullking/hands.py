"""Read the hand that advice is asked for, and find the deck and the round that can have dealt it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError
from skullking_tichu.core.text import Text
from skullking_tichu.skullking.cards import KRAKEN, LOOT, MERMAID, NAMED_PIRATES, PIRATE, WHALE, Cards
from skullking_tichu.skullking.dealing import cards_dealt, deck_at_table, refuse_impossible_round
from skullking_tichu.skullking.notation import names, read_hand, refuse_extra_copies, too_many
from skullking_tichu.skullking.rules import Rules


def read_dealt_hand(typed: str | Iterable[object], rules: Rules, players: int) -> tuple[Cards, Rules]:
    """The cards, and the rules with any add-on in the hand shuffled in."""
    hand = read_hand(typed if isinstance(typed, str) else [str(card) for card in typed])
    if not hand:
        raise UnreadableError(Text("The hand is empty.", "손패가 비어 있습니다."))
    refuse_extra_copies(hand, rules)
    if not rules.pirate_powers:
        hand = tuple(PIRATE if card in NAMED_PIRATES else card for card in hand)
    elif PIRATE in hand:
        reason = Text("With pirate powers, each pirate has a name.", "해적 능력을 쓸 때는 해적마다 이름이 있습니다.")
        raise AmbiguousError(reason, names(card for card in NAMED_PIRATES if card not in hand))
    rules = replace(
        rules,
        mermaids=rules.mermaids or MERMAID in hand,
        loot=rules.loot or LOOT in hand,
        kraken=rules.kraken or KRAKEN in hand,
        whale=rules.whale or WHALE in hand,
    )
    deck = Counter(deck_at_table(rules, players))
    for card, count in Counter(hand).items():
        if count > deck[card]:
            raise SktError(too_many(card, count, deck[card]))
    return hand, rules


def round_of(size: int, rules: Rules, players: int, given: int | None) -> int:
    """The given round if it deals hands of this size, or else the first round that does."""
    if given is not None:
        refuse_impossible_round(given, rules)
        dealt = cards_dealt(rules, players, given)
        if dealt != size:
            raise SktError(
                Text(
                    f"The hand's size is {size}, but in round {given} each of {players} players gets {dealt}.",
                    f"손패는 {size}장인데, {players}명일 때 {given}라운드에서는 {dealt}장씩 받습니다.",
                )
            )
        return given
    sizes = [cards_dealt(rules, players, round) for round in range(1, len(rules.schedule) + 1)]
    if size not in sizes:
        listed = ", ".join(map(str, sorted(set(sizes))))
        raise SktError(
            Text(
                f"No round deals a hand of {size} to {players} players. The hand sizes are {listed}.",
                f"{players}명에게 {size}장씩 나누어 주는 라운드는 없습니다. 가능한 장수: {listed}.",
            )
        )
    return sizes.index(size) + 1
