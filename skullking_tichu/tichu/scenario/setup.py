"""A scenario's `setup`: a position at the start of a trick, checked for being possible."""

import re
from collections.abc import Callable, Mapping
from typing import TypeVar

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import (
    Json,
    is_nothing,
    read_choice,
    read_fields,
    read_int,
    read_ints,
    read_list,
    read_words,
)
from skullking_tichu.tichu.calls import begin_calls, partner_called
from skullking_tichu.tichu.cards import MAHJONG, RANKS
from skullking_tichu.tichu.dealing import start
from skullking_tichu.tichu.exchange import begin_exchange
from skullking_tichu.tichu.notation.calls import call_named, join_calls
from skullking_tichu.tichu.notation.cards import Written, read_held, read_rank
from skullking_tichu.tichu.notation.suits import Field, give_suits
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scoring import race_to_target
from skullking_tichu.tichu.state import Call, Phase, State
from skullking_tichu.tichu.variants.standard import Variant

T = TypeVar("T")

SETUP_KEYS = {
    "hands": "The cards of each seat. Cards that the setup does not name are out of play.",
    "turn": "The seat that leads.",
    "out": "The seats that are out, in order of going out.",
    "taken": "The cards that each seat has taken in tricks.",
    "wish": "The rank of the open wish.",
    "calls": "Each seat's call (tichu, grand or none), as a list or by seat.",
    "played": "The seats that have played a card, and so can no longer call Tichu. Seats that are out always have.",
    "totals": "The totals before this round.",
    "round": "The round's number, from 1.",
    "players": "How many people play, if not one for each hand: 3 for Trichu.",
    "order": "In Grand Seigneur, the seats from the highest rank to the lowest.",
    "phase": "Where to begin: play (the default), exchange or grand. Before play, the Mah Jong decides who leads.",
}
_KEYS_OF_PLAY = ("turn", "out", "taken", "wish", "played")


def set_up(rules: Rules, setup: Json) -> State:
    fields = read_fields(setup, SETUP_KEYS, required=["hands"])
    with inside("hands"):
        hands = read_list(fields["hands"], _read_pile)
    state = _seated(rules, fields, len(hands))
    state = _with_cards(state, fields, hands)
    state = with_calls(state, fields)
    with inside("phase"):
        phase = Phase(read_choice(fields.get("phase", "play"), ("play", "exchange", "grand"), Text("phase", "단계")))
    return _at_a_lead(state, fields) if phase is Phase.PLAY else _before_play(state, fields, phase)


def read_wish(value: Json) -> int | None:
    if is_nothing(value):
        return None
    rank = read_rank(value)
    _require(rank in RANKS, "A wish is for a rank from 2 to Ace.", "요청은 2부터 A까지의 숫자로만 할 수 있습니다.")
    return int(rank)


def read_call(value: Json) -> Call:
    word = "none" if is_nothing(value) else "-".join(read_words(value))
    return call_named(word) or Call(read_choice(word, [call.value for call in Call], Text("call", "선언")))


def read_calls(value: Json, seats: int) -> list[Call]:
    """Read a call for each seat, also from text: `none tichu none none`, or `1:tichu`."""
    if isinstance(value, str) and not is_nothing(value):
        text = " ".join(read_words(value))
        if ":" in text or len(text.split()) != seats:
            text = join_calls(text)
        pairs = [word.split(":", 1) for word in re.sub(" ?: ?", ":", text).split()]
        by_seat = all(len(pair) == 2 for pair in pairs) and len(dict(pairs)) == len(pairs)
        value = dict(pairs) if by_seat else text.split()
    return read_by_seat(value, seats, read_call)


def read_by_seat(value: Json, seats: int, read: Callable[[Json], T]) -> list[T]:
    """Read a list with an item for each seat, or a mapping from some seats to theirs."""
    if isinstance(value, Mapping):
        items = [read(None)] * seats
        for key, item in value.items():
            with inside(key):
                items[_read_seat(key, seats)] = read(item)
        return items
    if is_nothing(value) or value == []:
        return [read(None)] * seats
    items = read_list(value, read)
    _require(
        len(items) == seats,
        f"Expected one entry for each of {seats} seats, but found {len(items)}.",
        f"자리마다 하나씩 {seats}개가 필요한데 {len(items)}개입니다.",
    )
    return items


def refuse_too_large_a_hand(hand: Written, variant: Variant) -> None:
    most = variant.largest_hand
    _require(
        len(hand) <= most,
        f"A hand has at most {most} cards, and this has {len(hand)}.",
        f"패는 많아야 {most}장인데 {len(hand)}장입니다.",
    )


def _require(holds: bool, english: str, korean: str) -> None:
    if not holds:
        raise SktError(Text(english, korean))


def _read_pile(value: Json) -> Written:
    return Written() if is_nothing(value) else read_held(value)


def _read_seat(value: Json, seats: int) -> int:
    seat = read_int(value)
    _require(
        0 <= seat < seats,
        f"There is no seat {seat}: the seats are 0 to {seats - 1}.",
        f"{seat}번 자리는 없습니다. 자리는 0번부터 {seats - 1}번까지입니다.",
    )
    return seat


def read_seats(value: Json, seats: int) -> tuple[int, ...]:
    listed = () if is_nothing(value) else tuple(_read_seat(seat, seats) for seat in read_ints(value))
    _require(len(set(listed)) == len(listed), "A seat is listed twice.", "같은 자리가 두 번 나옵니다.")
    return listed


def _seated(rules: Rules, fields: Mapping[str, Json], hands: int) -> State:
    with inside("players" if "players" in fields else "hands"):
        players = read_int(fields.get("players", hands))
        seats = start(rules, players).variant.seats
    with inside("hands"):
        _require(
            hands == seats,
            f"{players} players hold {seats} hands, not {hands}.",
            f"{players}명이 할 때 패는 {hands}벌이 아니라 {seats}벌입니다.",
        )
    with inside("round"):
        state = start(rules, players, round=read_int(fields.get("round", 1)))
    if "totals" in fields:
        with inside("totals"):
            state = with_totals(state, fields["totals"])
    if "order" in fields:
        with inside("order"):
            order = read_seats(fields["order"], seats)
            possible = len(order) == seats and state.variant.seating(state.round, order) == order
            _require(
                possible,
                "The seats cannot be in this order at this table.",
                "이 게임에서는 이런 순서로 앉을 수 없습니다.",
            )
            state = state.but(seating=order, order=state.variant.turn_order(rules, state.round, order))
    return state


def with_totals(state: State, totals: Json) -> State:
    state = start(state.rules, state.variant.players, round=state.round, totals=read_ints(totals))
    over = "target" not in state.variant.unused_options and bool(race_to_target(state.totals, state.rules)[0])
    _require(not over, "With these totals the game is already over.", "이 누적 점수라면 게임은 이미 끝났습니다.")
    return state


def _with_cards(state: State, fields: Mapping[str, Json], hands: list[Written]) -> State:
    seats = len(hands)
    with inside("taken"):
        taken = read_by_seat(fields.get("taken"), seats, _read_pile)
    groups: list[tuple[Field, Written]] = [(("hands", seat), hand) for seat, hand in enumerate(hands)]
    groups += [(("taken", seat), pile) for seat, pile in enumerate(taken)]
    cards = tuple(give_suits(groups, state.variant.deck))
    for seat, hand in enumerate(hands):
        with inside("hands", seat):
            refuse_too_large_a_hand(hand, state.variant)
    # As written, since the first cards are those on which Grand Tichu is decided.
    dealt = tuple(cards[seat] if hand.ranks else hand.cards for seat, hand in enumerate(hands))
    return state.but(dealt=dealt, hands=cards[:seats], taken=cards[seats:])


def with_calls(state: State, fields: Mapping[str, Json]) -> State:
    with inside("calls"):
        state = state.but(calls=tuple(read_calls(fields.get("calls"), len(state.hands))))
        for seat, call in enumerate(state.calls):
            if call is Call.NONE:
                continue
            if barred := state.variant.check_call(state, seat, call):
                raise barred.error()
            _require(
                state.rules.both_partners_call or not partner_called(state, seat),
                "Under these rules partners cannot both call.",
                "이 규칙에서는 같은 팀이 함께 선언할 수 없습니다.",
            )
    return state


def _at_a_lead(state: State, fields: Mapping[str, Json]) -> State:
    seats = len(state.hands)
    with inside("out"):
        state = state.but(out=read_seats(fields.get("out"), seats))
    for seat, hand in enumerate(state.hands):
        with inside("hands", seat):
            if seat in state.out:
                _require(
                    not hand, f"Seat {seat} is out, but holds cards.", f"{seat}번은 나갔는데 카드를 들고 있습니다."
                )
            else:
                _require(
                    bool(hand),
                    f"Seat {seat} has no cards, but is not listed in 'out'.",
                    f"{seat}번은 카드가 없는데 'out'에 없습니다.",
                )
    with inside("out"):
        _require(
            len(state.holders) > 1 and not state.variant.is_sweep(state),
            "With these seats out the round is already over.",
            "이 자리들이 나갔다면 판은 이미 끝났습니다.",
        )
    _require("turn" in fields, "The key 'turn' is missing.", "'turn' 키가 없습니다.")
    with inside("turn"):
        turn = _read_seat(fields["turn"], seats)
        _require(
            turn not in state.out,
            f"Seat {turn} is out, and cannot lead.",
            f"{turn}번은 이미 나가서 시작할 수 없습니다.",
        )
    with inside("played"):
        played = read_seats(fields.get("played"), seats) + state.out
    with inside("wish"):
        wish = read_wish(fields.get("wish"))
    has_played = tuple(seat in played for seat in range(seats))
    return state.but(phase=Phase.PLAY, exchanged=state.hands, waiting=(turn,), wish=wish, played=has_played)


def _is_empty(value: Json) -> bool:
    return all(map(_is_empty, value)) if isinstance(value, list | tuple) else is_nothing(value)


def _before_play(state: State, fields: Mapping[str, Json], phase: Phase) -> State:
    for key in (*_KEYS_OF_PLAY, "calls") if phase is Phase.GRAND else _KEYS_OF_PLAY:
        with inside(key):
            _require(
                _is_empty(fields.get(key)),
                f"The phase '{phase}' comes too early for '{key}'.",
                f"'{phase}' 단계에서는 '{key}' 키를 쓸 수 없습니다.",
            )
    with inside("hands"):
        _require(
            any(MAHJONG in hand for hand in state.hands),
            "Someone must hold the Mah Jong, to lead.",
            "첫 트릭을 시작하려면 누군가 새를 가지고 있어야 합니다.",
        )
    for seat, hand in enumerate(state.hands):
        with inside("hands", seat):
            enough = len(hand) >= max(1, len(state.variant.receivers(state, seat)))
            _require(
                enough, f"Seat {seat} has too few cards for the exchange.", f"{seat}번은 교환할 카드가 모자랍니다."
            )
    return (begin_calls if phase is Phase.GRAND else begin_exchange)(state).state
