"""Read a position from the few words that a player types.

The other hands of such a position are filled with any cards, as advice never looks at them. Whatever had to be assumed
is told to `assume`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from skullking_tichu import skullking, tichu
from skullking_tichu.advice.descriptions import TICHU_SEATS
from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.core.values import Json, read_count, read_ints
from skullking_tichu.engines.skullking.players import with_add_ons
from skullking_tichu.skullking import cards as skull_king_cards
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.notation import cards as skull_king_notation
from skullking_tichu.skullking.state import with_entry
from skullking_tichu.skullking.variants.ghost import has_ghost
from skullking_tichu.tichu.cards import DECK, MAHJONG, PHOENIX, RANK, RANKS, Cards, in_order, rank_name, without
from skullking_tichu.tichu.combinations import SHORTEST_STRAIGHT
from skullking_tichu.tichu.notation.cards import Written, read_held, read_played
from skullking_tichu.tichu.notation.display import spelled
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.scenario.setup import read_wish

Assume: TypeAlias = Callable[[Text], object]

_TICHU_SEATS, _TICHU_HAND = 4, 14
_ANY_CARD_MAY_BE_OUT = Text(
    "Any card that you did not name may still be in a hand (--gone).",
    "적지 않은 카드는 무엇이든 아직 누군가의 손에 있을 수 있습니다(--gone).",
)
NOBODY_CALLED = Text("Nobody has called (--calls).", "아무도 선언하지 않았습니다(--calls).")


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
    assume: Assume = id,
) -> skullking.State:
    """`seat` is to play to `table`. `bids` and `won` go by seat, and `gone` was played to earlier tricks."""
    with inside("bids"):
        players = skullking.start(rules, len(read_ints(bids))).players
        if has_ghost(rules, players):
            raise SktError(Text("With Graybeard, use --position.", "유령이 있을 때는 --position을 쓰세요."))
    seat = read_count("seat", seat, 0, players - 1)
    with inside("hand"):
        held = skull_king_notation.read_hand(hand)
        _require(bool(held), "The hand is empty.", "손패가 비어 있습니다.")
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
    _account_for_tricks(state, len(held), known[: len(known) - len(past)], len(past), assume)
    if won is None:
        assume(Text("Nobody has won a trick yet (--won).", "아직 아무도 트릭을 따지 않았습니다(--won)."))
    if round is None:
        assume(Text(f"It is round {state.round} (--round).", f"{state.round}라운드입니다(--round)."))
    if shots:
        assume(Text("Everyone chose grapeshot.", "모두 포도탄을 골랐습니다."))
    for other in state.order[: len(played)]:
        state = replace(state, hands=with_entry(state.hands, other, hands[other][1:]))
    known_to_seat = replace(state.powers, discards=with_entry(state.powers.discards, seat, past))
    return replace(state, table=played, powers=known_to_seat)


def refuse_missing_tricks(
    state: skullking.State, left: int, in_sight: Iterable[skull_king_cards.Card], key: str
) -> None:
    """Each trick so far was won by someone, or destroyed by a Kraken or a Whale. `key` is how tricks are given."""
    tricks, won, names = state.cards - left, sum(state.won), {card.name for card in in_sight}
    creatures = sum(getattr(state.rules, name) and name not in names for name in ("kraken", "whale"))
    _require(
        tricks - won <= creatures,
        f"Round {state.round} deals {state.cards} cards and you hold {left}, so {tricks} tricks are over, but "
        f"only {won} were won. Give each seat's tricks with {key}.",
        f"{state.round}라운드에는 {state.cards}장을 받는데 {left}장이 남았으니 {tricks}트릭이 끝났습니다. 그런데 "
        f"딴 트릭은 {won}개뿐입니다. 자리마다 딴 트릭 수를 {key}으로 주세요.",
    )


def _account_for_tricks(
    state: skullking.State, left: int, in_sight: Sequence[skull_king_cards.Card], gone: int, assume: Assume
) -> None:
    tricks, won = state.cards - left, sum(state.won)
    with inside("won"):
        refuse_missing_tricks(state, left, in_sight, "--won")
    with inside("gone"):
        most = tricks * state.players
        _require(
            gone <= most,
            f"The tricks that are over held {most} cards, not {gone}. Give each seat's tricks with --won.",
            f"끝난 트릭에 나온 카드는 {gone}장이 아니라 {most}장입니다. 자리마다 딴 트릭 수를 --won으로 주세요.",
        )
    if tricks > won:
        assume(Text(f"Tricks that nobody won: {tricks - won}.", f"아무도 따지 못한 트릭이 {tricks - won}개입니다."))
    if gone < most:
        assume(_ANY_CARD_MAY_BE_OUT)


def read_tichu_turn(
    rules: tichu.Rules,
    *,
    hand: str,
    table: str,
    by: int | None,
    sizes: str | None,
    wish: str | None,
    calls: str | None,
    gone: str,
    assume: Assume = id,
) -> tichu.State:
    """Seat 0 is to lead, or to beat the `table` that seat `by` played. `sizes` are the hands of seats 1 to 3."""
    with inside("table"):
        written = read_played(table) if table else read_held(())
        groups = [(("table",), written), (("table",), _under_the_phoenix(written, assume))]
    with inside("hand"):
        groups.append((("hand",), read_held(hand)))
        _require(len(groups[-1][1]) > 0, "The hand is empty.", "패가 비어 있습니다.")
    with inside("gone"):
        groups.append((("gone",), read_held(gone or ())))
    played, under, held, past = give_suits(groups, DECK)
    owner = _read_owner(by, played, assume)
    counts = [len(held), *_read_sizes(sizes, len(held), owner, len(played), assume)]
    plays = [(owner, played)] if played else []
    if under:
        earlier = [(owner - step) % _TICHU_SEATS for step in range(1, _TICHU_SEATS)]
        seat = min(earlier, key=lambda seat: (counts[seat] == _TICHU_HAND, not counts[seat]))
        plays.insert(0, (seat, under))
    unseen = iter(without(DECK, (*held, *played, *under, *past)))
    hands = [held, *(_take(unseen, count) for count in counts[1:])]
    for seat, cards in plays:
        hands[seat] += cards
    _refuse_impossible_hands(hands, played, past)
    out = [seat for seat, cards in enumerate(hands) if not cards]
    begun = [seat for seat, cards in enumerate(hands) if len(cards) < _TICHU_HAND]
    setup: Json = {"hands": hands, "turn": plays[0][0] if plays else 0, "out": out, "played": begun, "calls": calls}
    state: tichu.State = tichu.GAME.set_up(rules, setup)
    with inside("table"):
        for seat, cards in plays:
            declared = int(written.phoenix) if written.phoenix and len(cards) > 1 else None
            state, words = _passed_to(state, seat), " ".join(["play", *spelled(cards, declared, written.plain)])
            state = tichu.apply(state, seat, tichu.GAME.read_action(state, seat, words)).state
    if len(out) > 1:
        assume(Text(f"Seat {out[0]} went out first.", f"{out[0]}번 자리가 먼저 나갔습니다."))
    if calls is None:
        assume(NOBODY_CALLED)
    if sum(map(len, hands)) + len(past) < len(DECK):
        assume(_ANY_CARD_MAY_BE_OUT)
    assume_suits(hand, assume)
    return _passed_to(state, 0).but(wish=_read_open_wish(wish, held, played), taken=_share_evenly(past))


def _under_the_phoenix(played: Written, assume: Assume) -> Written:
    """The single that a lone Phoenix was played on. It counts half a rank more."""
    rank = played.phoenix
    if played.cards != (PHOENIX,) or played.ranks:
        _require(
            rank is None or rank == int(rank),
            "Among other cards the Phoenix takes a whole rank.",
            "다른 카드와 함께 낸 봉황에는 .5를 붙이지 않습니다.",
        )
        return Written()
    if rank is None:
        assume(
            Text(
                "The Phoenix was led, and counts as 1.5. On a King, write phoenix=13.5.",
                "봉황은 선으로 낸 1.5입니다. K 위에 냈다면 phoenix=13.5로 적으세요.",
            )
        )
        return Written()
    _require(
        rank != int(rank) and 1 < rank < max(RANKS) + 1,
        "Alone, the Phoenix counts half a rank above the card under it: from 1.5 to 14.5.",
        "혼자 낸 봉황은 바로 아래 카드보다 0.5 높습니다. 1.5부터 14.5까지로 적으세요.",
    )
    return Written(ranks=(int(rank),)) if int(rank) in RANKS else Written()


def _read_owner(by: int | None, played: Cards, assume: Assume) -> int:
    if not played:
        with inside("by"):
            _require(by is None, "Give the play too, with --table.", "낸 패도 --table로 주세요.")
        return 0
    if by is None:
        assume(Text("The previous player made the play on the table (--by).", "깔린 패는 앞사람이 냈습니다(--by)."))
    owner = read_count("by", _TICHU_SEATS - 1 if by is None else by, 1, _TICHU_SEATS - 1)
    assume(
        Text(
            "The trick holds no other points, and any seat since has passed.",
            "이 트릭에 다른 점수 카드는 없고, 그 뒤의 자리는 패스했습니다.",
        )
    )
    return owner


def _read_sizes(sizes: str | None, held: int, owner: int, played: int, assume: Assume) -> list[int]:
    if sizes is None:
        counts = [max(0, min(held, _TICHU_HAND - played * (seat == owner))) for seat in range(1, _TICHU_SEATS)]
        each = join(name + as_text(f" {count}") for name, count in zip(TICHU_SEATS[1:], counts, strict=True))
        assume(Text("Cards left: ", "남은 장수: ") + each + Text(" (--sizes).", "(--sizes)."))
        return counts
    with inside("sizes"):
        counts = read_ints(sizes)
        _require(
            len(counts) == _TICHU_SEATS - 1 and all(0 <= count <= _TICHU_HAND for count in counts),
            "Give three numbers from 0 to 14: the cards of the next player, your partner and the previous player.",
            "다음 사람, 파트너, 앞사람의 남은 장수를 0부터 14까지의 수 세 개로 적으세요.",
        )
    return counts


def _refuse_impossible_hands(hands: Sequence[Cards], played: Cards, past: Cards) -> None:
    """`hands` are as they were before the plays on the table."""
    for seat, cards in enumerate(hands):
        with inside("sizes" if seat else "hand"):
            name = TICHU_SEATS[seat]
            _require(
                len(cards) <= _TICHU_HAND,
                f"That makes {len(cards)} cards for {name.en}, with any on the table. A hand has at most 14.",
                f"{name.ko}의 패가 깔린 것까지 {len(cards)}장이 됩니다. 패는 많아야 14장입니다.",
            )
    with inside("hand"):
        _require(
            bool(played or past or MAHJONG in hands[0]) or any(len(cards) < _TICHU_HAND for cards in hands),
            "Nobody has played yet, so the lead belongs to whoever holds the Mah Jong.",
            "아직 아무도 내지 않았다면 새를 가진 사람이 선입니다.",
        )


def _read_open_wish(wish: str | None, held: Cards, played: Cards) -> int | None:
    with inside("wish"):
        if (rank := read_wish(wish)) is not None:
            _require(
                MAHJONG not in held,
                "There is no wish while you hold the Mah Jong.",
                "새가 내 손에 있으면 소원은 없습니다.",
            )
            _require(
                MAHJONG in played or rank not in map(RANK.get, played),
                f"The play on the table has met the wish for {rank_name(rank)}.",
                f"깔린 패로 {rank_name(rank)} 소원은 이미 풀렸습니다.",
            )
    return rank


def _passed_to(state: tichu.State, seat: int) -> tichu.State:
    while state.top and state.turn is not None and state.turn != seat:
        state = tichu.apply(state, state.turn, tichu.Pass()).state
    return state


def assume_suits(hand: str, assume: Assume) -> None:
    written = read_held(hand)
    if written.ranks and len(written) >= SHORTEST_STRAIGHT:
        assume(
            Text(
                "Cards without a suit make no straight bomb.",
                "무늬를 적지 않은 카드로는 스트레이트 폭탄이 되지 않습니다.",
            )
        )


def _share_evenly(cards: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Who took them adds the same to every move's value, so they go evenly."""
    return tuple(in_order(cards[seat::_TICHU_SEATS]) for seat in range(_TICHU_SEATS))


def read_tichu_exchange(rules: tichu.Rules, *, hand: str, calls: str | None, assume: Assume = id) -> tichu.State:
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
    if calls is None:
        assume(NOBODY_CALLED)
    assume_suits(hand, assume)
    unseen = iter(without(DECK, held))
    hands = [held, *(_take(unseen, _TICHU_HAND) for _ in range(_TICHU_SEATS - 1))]
    state: tichu.State = tichu.GAME.set_up(rules, {"hands": hands, "phase": "exchange", "calls": calls})
    return state


def _require(holds: bool, english: str, korean: str) -> None:
    if not holds:
        raise SktError(Text(english, korean))


def _take(unseen: Iterator[Any], count: int) -> tuple[Any, ...]:
    if len(taken := tuple(islice(unseen, max(0, count)))) < count:
        raise SktError(
            Text("The deck has too few cards left for these hands.", "남은 카드로는 이 손패들을 채울 수 없습니다.")
        )
    return taken
