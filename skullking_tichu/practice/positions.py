"""A game as the page stores it, and the specification's state at any of its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, TypedDict

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.text import Text, as_text, with_particle
from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.games import game_named

GameName = Literal["skull-king", "tichu"]

YOU = Text("You", "나")
_OPPONENTS = tuple(
    map(
        Text,
        ("Ann", "Bob", "Cy", "Di", "Eve", "Finn", "Gus"),
        ("민수", "지영", "하준", "서연", "도윤", "수아", "지호"),
    )
)
_GHOST = Text("Graybeard", "그레이비어드")


class Seating(TypedDict):
    """Who plays what. `seat` is the page's user. `names` is empty in a game against the built-in players."""

    game: GameName
    rules: Mapping[str, str]
    players: int
    seat: int
    names: Sequence[str]


class StoredRound(TypedDict):
    """A round holds its deal and the totals before it, so it can be replayed alone, whoever the opponents are now."""

    number: int
    totals: Sequence[int]
    hands: Sequence[str]
    undealt: str
    moves: Sequence[str]


@dataclass(frozen=True)
class Position:
    """A state, with the move that led to it from `before`. Straight after a deal there is none."""

    game: AnyGame
    seat: int
    names: tuple[Text, ...]
    state: Any
    before: "Position | None" = None
    mover: int | None = None
    action: Any = None
    clauses: Clauses = ()
    _legal: dict[int, tuple[Any, ...]] = field(default_factory=dict)

    def after(self, move: str) -> "Position":
        mover, action = self.read(move)
        step = self.game.apply(self.state, mover, action)
        return Position(self.game, self.seat, self.names, step.state, self, mover, action, step.clauses)

    def read(self, move: str) -> tuple[int, Any]:
        entry = _read_move(move)
        return entry.seat, self.game.read_action(self.state, entry.seat, entry.words)

    def write(self, action: Any, seat: int | None = None) -> str:
        return str(Move(self.seat if seat is None else seat, self.game.write_action(action)))

    def legal(self, seat: int) -> tuple[Any, ...]:
        if seat not in self._legal:
            self._legal[seat] = self.game.legal_actions(self.state, seat)
        return self._legal[seat]

    def choices(self, seat: int) -> tuple[Any, ...]:
        """The legal actions, after None if the seat is out of turn and so may do nothing."""
        return self.legal(seat) if seat in self.waiting else (None, *self.legal(seat))

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.to_act(self.state)

    @property
    def view(self) -> Any:
        return self.game.view(self.state, self.seat)

    @property
    def people(self) -> list[Text]:
        return _in_a_sentence(self.names)

    def does(self, seat: int, english: str, korean: str) -> Text:
        """A sentence about a seat. The English begins with a verb as it follows "you"."""
        name = self.names[seat]
        if name is YOU:
            return Text(f"You {english}", f"내가 {korean}")
        verb, _, rest = english.partition(" ")
        return Text(f"{name.en} {verb}s {rest}", f"{with_particle(name.ko, '이/가')} {korean}")


def rules_of(seating: Seating) -> Any:
    return game_named(seating["game"]).catalog.read(seating["rules"])


def names_of(seating: Seating) -> tuple[Text, ...]:
    """One for each person, and then the ghost's."""
    if not seating["names"]:
        return (*(YOU, *_OPPONENTS)[: seating["players"]], _GHOST)
    return (*map(as_text, seating["names"]), _GHOST)


def people_of(seating: Seating) -> list[Text]:
    return _in_a_sentence(names_of(seating))


def _in_a_sentence(names: tuple[Text, ...]) -> list[Text]:
    """The people's names, as advice takes them."""
    return [Text("you", YOU.ko) if name is YOU else name for name in names[:-1]]


def position_at(seating: Seating, round: StoredRound) -> Position:
    """The position after the round's moves. The page asks about one round many times, so its positions are kept."""
    game, names, totals = game_named(seating["game"]), names_of(seating), tuple(round["totals"])
    known = _positions(game, rules_of(seating), seating["seat"], names, round["number"], totals, _deal_of(round))
    moves: tuple[str, ...] = ()
    for move in round["moves"]:
        before, moves = known[moves], (*moves, move)
        if moves not in known:
            known[moves] = before.after(move)
    return known[moves]


@lru_cache(maxsize=2)
def _positions(
    game: AnyGame, rules: Any, seat: int, names: tuple[Text, ...], number: int, totals: tuple[int, ...], deal: Deal
) -> dict[tuple[str, ...], Position]:
    opening = game.start(rules, len(names) - 1, round=number, totals=totals)
    return {(): Position(game, seat, names, game.deal(opening, deal).state)}


def stored_round(number: int, totals: Sequence[int], deal: Deal, moves: Sequence[str] = ()) -> StoredRound:
    hands, undealt = [" ".join(hand) for hand in deal.hands], " ".join(deal.undealt)
    return StoredRound(number=number, totals=totals, hands=hands, undealt=undealt, moves=moves)


def transcript_of(seating: Seating, rounds: Sequence[StoredRound], names: Sequence[str]) -> Transcript:
    """Rounds that follow one another."""
    entries: list[Deal | Move] = []
    for round in rounds:
        entries += [_deal_of(round), *map(_read_move, round["moves"])]
    totals = tuple(rounds[0]["totals"])
    return Transcript(
        game_named(seating["game"]),
        rules_of(seating),
        seating["players"],
        tuple(entries),
        rounds[0]["number"],
        totals if any(totals) else None,
        tuple(names),
    )


def _deal_of(round: StoredRound) -> Deal:
    return Deal(tuple(tuple(hand.split()) for hand in round["hands"]), tuple(round["undealt"].split()))


def _read_move(move: str) -> Move:
    seat, _, words = move.partition(" ")
    return Move(int(seat), words)
