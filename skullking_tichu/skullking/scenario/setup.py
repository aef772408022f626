"""Read a scenario's `setup`: a position at the start of a trick. Cards that it does not name are out of play."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from skullking_tichu.core.errors import IllegalError, SktError, inside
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
from skullking_tichu.skullking import dealing, refusals
from skullking_tichu.skullking.cards import Cards
from skullking_tichu.skullking.clauses import dealing as dealing_rule
from skullking_tichu.skullking.notation.cards import read_hand, refuse_extra_copies
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scenario.matching import read_optional_ints
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.turns import open_play_when_ready
from skullking_tichu.skullking.variants import ghost, rascal

T = TypeVar("T")
Fields = Mapping[str, Json]

SETUP_KEYS = {
    "hands": "Each seat's cards, all hands equally long. The ghost's comes third, top card first.",
    "bids": "Each player's bid. Left out, or with null entries, the bidding is still open.",
    "turn": "The seat that leads; 0 unless given.",
    "round": "The round's number; unless given, the first that deals enough cards.",
    "won": "Tricks that each seat has already won this round.",
    "totals": "Each player's total before this round.",
    "undealt": "The undealt cards from the top, for Bendt and Juanita.",
    "players": "2 makes the third hand the ghost's, when the bids do not show it.",
    "opener": "The seat that opened the round; unless given, the one in `turn`.",
    "shots": "Each player's grapeshot or cannonball. Left out, they are still to be chosen.",
}


def set_up(rules: Rules, setup: Json) -> State:
    given = {key: value for key, value in read_fields(setup, SETUP_KEYS, ["hands"]).items() if _is_given(key, value)}
    hands, undealt = _read_cards(given, rules)
    players = _read_players(given, rules, len(hands))
    won = _by_seat(given, "won", read_ints, len(hands), 0)
    round = _read_round(given, rules, players, len(hands[0]), won)
    turn = _read_seat(given, "turn", len(hands), 0)
    opener = _read_seat(given, "opener", players, turn if turn < players else (round - 1) % players)
    state = dealing.new_round(rules, round, opener, _by_seat(given, "totals", read_ints, players, 0), hands, undealt)
    state = replace(state, won=won, order=ghost.playing_order(state, turn), bids=_read_bids(given, state))
    if any(won) and None in state.bids:
        with inside("bids"):
            raise refusals.BIDS_COME_FIRST.error()
    return open_play_when_ready(_with_shots(given, state))


def _is_given(key: str, value: Json) -> bool:
    return key == "hands" or not is_nothing(value)


def _read_cards(given: Fields, rules: Rules) -> tuple[tuple[Cards, ...], Cards]:
    with inside("hands"):
        hands = tuple(read_list(given["hands"], read_hand))
        dealing.refuse_impossible_players(len(hands), rules)
        if not hands[0] or any(len(hand) != len(hands[0]) for hand in hands):
            sizes = ", ".join(str(len(hand)) for hand in hands)
            reason = Text(
                f"A trick starts with equal hands of at least one card, but these hold {sizes}.",
                f"트릭을 시작할 때 손패는 모두 같은 장수(1장 이상)여야 하는데 {sizes}장입니다.",
            )
            raise IllegalError(reason, dealing_rule.HAND_SIZE)
        refuse_extra_copies(sum(hands, ()), rules)
    with inside("undealt"):
        undealt = read_hand(given.get("undealt"))
        refuse_extra_copies(sum(hands, undealt), rules)
    return hands, undealt


def _read_players(given: Fields, rules: Rules, hands: int) -> int:
    """Three hands are two players and the ghost if the rules have him, and `players` or the bids say two."""
    may_be_haunted = hands == 3 and ghost.has_ghost(rules, 2)
    if "players" not in given:
        with inside("bids"):
            return 2 if may_be_haunted and len(read_optional_ints(given.get("bids"))) == 2 else hands
    with inside("players"):
        players = read_int(given["players"])
        if players != hands and not (may_be_haunted and players == 2):
            raise SktError(
                Text(f"{hands} hands do not fit {players} players.", f"손패 {hands}개는 {players}명과 맞지 않습니다.")
            )
    return players


def _by_seat(given: Fields, key: str, read: Callable[[Json], list[T]], seats: int, default: T) -> tuple[T, ...]:
    if key not in given:
        return (default,) * seats
    with inside(key):
        values = read(given[key])
        if len(values) != seats:
            count = len(values)
            raise SktError(
                Text(
                    f"Expected {seats} entries, one a seat, but found {count}.",
                    f"자리마다 하나씩 {seats}개가 필요한데 {count}개입니다.",
                )
            )
    return tuple(values)


def _read_seat(given: Fields, key: str, seats: int, default: int) -> int:
    with inside(key):
        seat = read_int(given.get(key, default))
        if seat not in range(seats):
            raise refusals.no_such_seat(seat, seats).error()
    return seat


def _read_round(given: Fields, rules: Rules, players: int, held: int, won: tuple[int, ...]) -> int:
    """The round must deal the cards in hand and those of the tricks already won."""
    if min(won) < 0:
        with inside("won"):
            raise SktError(Text("Tricks won cannot be negative.", "딴 트릭 수는 음수일 수 없습니다."))
    needed = held + sum(won)
    with inside("round" if "round" in given else "hands"):
        rounds = [read_int(given["round"])] if "round" in given else range(1, len(rules.schedule) + 1)
        dealing.refuse_impossible_round(rounds[0], rules)
        deals = [(dealing.cards_dealt(rules, players, round), round) for round in rounds]
        most, round = max(deals)
        if most < needed:
            reason = Text(
                f"The hands and the tricks won need a deal of {needed}, but round {round} deals {most}.",
                f"손패와 딴 트릭을 합치면 {needed}장씩 받았어야 하는데, {round}라운드에는 {most}장씩 나눕니다.",
            )
            raise IllegalError(reason, dealing.grounds_for_hand_size(rules, players, round)[-1])
    return min(deal for deal in deals if deal[0] >= needed)[1]


def _read_bids(given: Fields, state: State) -> tuple[int | None, ...]:
    bids = _by_seat(given, "bids", read_optional_ints, state.players, None)
    for seat, bid in enumerate(bids):
        if bid is not None and not 0 <= bid <= state.cards:
            with inside("bids", seat):
                raise refusals.bid_out_of_range(bid, state.cards).error()
    return bids


def _with_shots(given: Fields, state: State) -> State:
    if "shots" not in given:
        return state
    shots = _by_seat(given, "shots", _read_shots, state.players, False)
    with inside("shots"):
        if state.rules.scoring != "cannonball":
            raise rascal.NO_SHOTS.error()
        if None in state.bids:
            raise rascal.BIDS_COME_FIRST.error()
    return replace(state, cannonballs=shots)


def _read_shots(value: Json) -> list[bool]:
    words = read_words(value)
    return [read_choice(word, ("grapeshot", "cannonball"), Text("shot", "탄")) == "cannonball" for word in words]
