"""Read a position from the few words that a player types.

The other hands of such a position are filled with any cards, as advice never looks at them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from skullking_tichu import skullking, tichu
from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_count, read_ints
from skullking_tichu.engines.skullking.players import with_add_ons
from skullking_tichu.skullking import cards as skull_king_cards
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.notation import cards as skull_king_notation
from skullking_tichu.skullking.state import with_entry
from skullking_tichu.skullking.variants.ghost import has_ghost
from skullking_tichu.tichu.cards import DECK, in_order, without
from skullking_tichu.tichu.notation.cards import read_held, read_played
from skullking_tichu.tichu.notation.display import spelled
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.scenario.setup import read_wish

_TICHU_SEATS, _TICHU_HAND = 4, 14


def read_skull_king_turn(
    rules: skullking.Rules,
    *,
    hand: str,
    bids: str,
    seat: int,
    won: str | None,
    table: str,
    gone: str,
    round: int | None,
) -> skullking.State:
    """`seat` is to play to `table`. `bids` and `won` go by seat, and `gone` was played to earlier tricks."""
    with inside("bids"):
        players = skullking.start(rules, len(read_ints(bids))).players
        if has_ghost(rules, players):
            raise SktError(Text("With Graybeard, use --position.", "유령이 있을 때는 --position을 쓰세요."))
    seat = read_count("seat", seat, 0, players - 1)
    with inside("hand"):
        held = skull_king_notation.read_hand(hand)
    with inside("gone"):
        past = skull_king_notation.read_hand(gone)
    with inside("table"):
        played = skull_king_notation.read_played(table)
        if len(played) >= players:
            raise SktError(Text("This trick is already complete.", "이미 모두 낸 트릭입니다."))
    known = (*held, *map(skull_king_cards.as_held, played), *past)
    skull_king_notation.refuse_extra_copies(known, rules)
    rules = with_add_ons(rules, known)
    unseen = (Counter(deck_at_table(rules, players)) - Counter(known)).elements()
    leader, hands = (seat - len(played)) % players, {seat: held}
    for place in range(players):
        own = [*map(skull_king_cards.as_held, played[place : place + 1])]
        hands.setdefault((leader + place) % players, (*own, *_take(unseen, len(held) - len(own))))
    setup = {"hands": [skull_king_notation.names(hands[each]) for each in range(players)], "bids": bids, "won": won}
    shots = {"shots": ["grapeshot"] * players} if rules.scoring == "cannonball" else {}
    state: skullking.State = skullking.GAME.set_up(rules, {**setup, "turn": leader, "round": round, **shots})
    for other in state.order[: len(played)]:
        state = replace(state, hands=with_entry(state.hands, other, hands[other][1:]))
    known_to_seat = replace(state.powers, discards=with_entry(state.powers.discards, seat, past))
    return replace(state, table=played, powers=known_to_seat)


def read_tichu_turn(
    rules: tichu.Rules,
    *,
    hand: str,
    table: str,
    by: int,
    sizes: str | None,
    wish: str | None,
    calls: str | None,
    gone: str,
) -> tichu.State:
    """Seat 0 is to lead, or to beat the `table` that seat `by` played. `sizes` are the hands of seats 1 to 3."""
    with inside("table"):
        written = read_played(table) if table else read_held(())
    with inside("hand"):
        groups = [(("hand",), read_held(hand)), (("table",), written)]
    with inside("gone"):
        groups.append((("gone",), read_held(gone or ())))
    held, played, past = give_suits(groups, DECK)
    with inside("sizes"):
        counts = [len(held)] * (_TICHU_SEATS - 1) if sizes is None else read_ints(sizes)
        if len(counts) != _TICHU_SEATS - 1 or not all(0 <= count <= _TICHU_HAND for count in counts):
            raise SktError(
                Text(
                    "Give three numbers from 0 to 14: the cards of the next player, your partner and the last player.",
                    "다음 사람, 파트너, 앞사람의 남은 장수를 0부터 14까지의 수 세 개로 적으세요.",
                )
            )
    leader = read_count("by", by, 1, _TICHU_SEATS - 1) if played else 0
    if played and sizes is None:
        counts[leader - 1] = max(0, min(len(held), _TICHU_HAND - len(played)))
    unseen = iter(without(DECK, (*held, *played, *past)))
    hands = [held, *((*played * (seat == leader), *_take(unseen, count)) for seat, count in enumerate(counts, 1))]
    out = [seat for seat, cards in enumerate(hands) if not cards]
    begun = [seat for seat, cards in enumerate(hands) if len(cards) < _TICHU_HAND]
    setup: Json = {"hands": hands, "turn": leader, "out": out, "played": begun, "calls": calls}
    state: tichu.State = tichu.GAME.set_up(rules, setup)
    if played:
        with inside("table"):
            words = " ".join(
                ["play", *spelled(played, int(written.phoenix) if written.phoenix else None, written.plain)]
            )
            state = tichu.apply(state, leader, tichu.GAME.read_action(state, leader, words)).state
        while state.turn and state.top:
            state = tichu.apply(state, state.turn, tichu.Pass()).state
    with inside("wish"):
        return state.but(wish=read_wish(wish), taken=_share_evenly(past))


def _share_evenly(cards: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Who took them adds the same to every move's value, so they go evenly."""
    return tuple(in_order(cards[seat::_TICHU_SEATS]) for seat in range(_TICHU_SEATS))


def read_tichu_exchange(rules: tichu.Rules, *, hand: str, calls: str | None) -> tichu.State:
    """Seat 0 is to give three of its 14 cards away."""
    with inside("hand"):
        held = give_suits([((), read_held(hand))], DECK)[0]
        if len(held) != _TICHU_HAND:
            raise SktError(
                Text(
                    f"The exchange is from 14 cards, not {len(held)}.",
                    f"교환은 14장에서 합니다. 받은 장수: {len(held)}장.",
                )
            )
    unseen = iter(without(DECK, held))
    hands = [held, *(_take(unseen, _TICHU_HAND) for _ in range(_TICHU_SEATS - 1))]
    state: tichu.State = tichu.GAME.set_up(rules, {"hands": hands, "phase": "exchange", "calls": calls})
    return state


def _take(unseen: Iterator[Any], count: int) -> tuple[Any, ...]:
    if len(taken := tuple(islice(unseen, max(0, count)))) < count:
        raise SktError(
            Text("The deck has too few cards left for these hands.", "남은 카드로는 이 손패들을 채울 수 없습니다.")
        )
    return taken
