"""One stored game as the page shows it, and what a change would do to it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, TypedDict

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import sentence
from skullking_tichu.core.names import name_key
from skullking_tichu.core.scorecard import Ending
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.core.values import Json
from skullking_tichu.pads.catalog import PADS, rules_name
from skullking_tichu.pads.model import Entries, ScoredGame
from skullking_tichu.pads.skullking.rounds import SkullKingRound
from skullking_tichu.pads.stored import GameName, StoredGame, read_game
from skullking_tichu.pads.tichu.rounds import TichuRound


@dataclass(frozen=True, slots=True)
class ShownSide:
    """A player or a team. `column` is its place in each round's `scores` and `totals`."""

    column: int
    people: Sequence[str]
    start: int
    total: int
    rank: int
    left: bool
    won: bool


class Standings(TypedDict):
    sides: Sequence[ShownSide]
    played: int
    ending: Ending
    blocked: Text | None
    """Why a round that was closed does not count, and holds up those after it."""


class GameSheet(Standings):
    rules_name: Text
    length: int | None
    """The rounds on the schedule, if there is one."""


class SkullKingSheet(GameSheet):
    game: Literal["skull-king"]
    rounds: Sequence[SkullKingRound]


class TichuSheet(GameSheet):
    game: Literal["tichu"]
    rounds: Sequence[TichuRound]


@dataclass(frozen=True, slots=True)
class TotalChange:
    name: str
    before: int | None
    after: int


@dataclass(frozen=True, slots=True)
class Effect:
    """The totals that a change would move, what else it would do, and why it cannot be saved."""

    totals: Sequence[TotalChange]
    notes: Sequence[Text]
    refusal: Text | None


def check_table(game: GameName, players: Sequence[str], rules: Mapping[str, str]) -> None:
    """Refuse a new game that these people cannot play by these rules."""
    played = PADS[game].game
    played.start(played.catalog.read(rules), len(players))
    _check_names(players, name_key)


def _check_names(players: Sequence[str], key: Callable[[str], str]) -> None:
    keys = list(map(key, players))
    if "" in keys:
        raise SktError(Text("Every player needs a name.", "모든 플레이어에게 이름이 있어야 합니다."))
    for name in players:
        if keys.count(key(name)) > 1:
            raise SktError(Text(f"Two players are called {quoted(name)}.", f"같은 이름이 둘 있습니다: {quoted(name)}."))


def score(game: StoredGame) -> ScoredGame:
    pad = PADS[game.game]
    _check_names(game.players, fold)  # a game stored by version 1 may have names that differ only in a space
    scored = pad.score(game.players, pad.game.catalog.read(game.rules), Entries(game.taps(), len(game.players)))
    label = game.started.replace("T", " ")
    return replace(scored, card=replace(scored.card, name=label, identity=label))


def standings(scored: ScoredGame) -> Standings:
    card = scored.card
    return {
        "sides": [
            ShownSide(column, side.people, side.start, side.total, rank, side.left, place in card.winners)
            for place, (column, side, rank) in enumerate(zip(scored.columns, card.sides, card.ranks, strict=True))
        ],
        "played": len(card.rounds),
        "ending": card.ending,
        "blocked": _blocked(scored),
    }


def _blocked(scored: ScoredGame) -> Text | None:
    if not scored.rounds or (last := scored.rounds[-1]).counted or not last.closed:
        return None
    reason = last.problem.reason if last.problem else Text("An entry is missing.", "비어 있는 칸이 있습니다.")
    return sentence("Round {number}: {reason}", "{number}라운드: {reason}", number=len(scored.rounds), reason=reason)


def sheet(game: Json) -> SkullKingSheet | TichuSheet:
    """The standings, and the rounds that count followed by the one in play."""
    stored = read_game(game)
    scored = score(stored)
    named = rules_name(PADS[stored.game], scored.card.rules)
    shown: GameSheet = {**standings(scored), "rules_name": named, "length": scored.length}
    rounds: Sequence[Any] = scored.rounds
    if stored.game == "tichu":
        return {**shown, "game": "tichu", "rounds": rounds}
    return {**shown, "game": "skull-king", "rounds": rounds}


def effect(before: Json, after: Json, mending: int | None = None) -> Effect:
    """Compare a game with what it would become. A round that counts must still count, and so must round `mending`."""
    old_game, new_game = read_game(before), read_game(after)
    try:
        old = score(old_game)
    except SktError:
        old = None  # the change may be the one that mends it
    try:
        if new_game.players != old_game.players:
            _check_names(new_game.players, name_key)
        new = score(new_game)
    except SktError as error:
        return Effect([], [], error.reason)
    if old is None:
        return Effect([], [], None)
    refusal = _blocked(new) if len(new.rounds) <= max(len(old.card.rounds), mending or 0) else None
    was = dict(zip(old.columns, old.card.totals, strict=True))
    totals = [
        TotalChange(side.name, was.get(column), side.total)
        for column, side in zip(new.columns, new.card.sides, strict=True)
        if was.get(column) != side.total
    ]
    return Effect(totals, list(_notes(old, new)), refusal)


def _notes(old: ScoredGame, new: ScoredGame) -> Iterator[Text]:
    if (lost := len(old.card.rounds) - len(new.card.rounds)) > 0:
        rounds = Text("round" if lost == 1 else f"{lost} rounds", f"{lost}개 라운드")
        yield sentence(
            "The last {rounds} would no longer count.", "마지막 {rounds}가 계산에서 빠집니다.", rounds=rounds
        )
    were, are = ([scored.columns[place] for place in scored.card.winners] for scored in (old, new))
    if are and are != were:
        names = ", ".join(new.card.players[place] for place in new.card.winners)
        yield Text(f"{names} would win.", f"우승: {names}")
    elif were and not are:
        names = ", ".join(old.card.players[place] for place in old.card.winners)
        yield Text(
            f"The game would go on, and {names} would no longer have won.",
            f"게임이 이어지고, {names}의 우승이 취소됩니다.",
        )
