"""The requests of a game in progress: the deal, what to draw, and the move that comes next.

Whatever needs NumPy is imported where it is used, since the page's types are written from this module without it.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text
from skullking_tichu.games import game_named
from skullking_tichu.practice import skullking, tichu
from skullking_tichu.practice.positions import Position, Seating, StoredRound, position_at, rules_of, stored_round
from skullking_tichu.practice.scenes import Attempt, Lesson, PastTrick, Scene

if TYPE_CHECKING:
    from skullking_tichu.engines.engine import Plan

Level = Literal["easy", "middle", "hard"]
POLICIES: dict[Level, str] = {"easy": "heuristic", "middle": "learned", "hard": "search"}

_ONLY_EASY = Text(
    "The stronger opponents have not learned these rules, so only the easy ones can play.",
    "더 강한 상대는 이 규칙을 배우지 않아, 쉬움 단계만 고를 수 있습니다.",
)


def presenter(game: str) -> ModuleType:
    return {"skull-king": skullking, "tichu": tichu}[game]


@dataclass(frozen=True)
class Schedule:
    """The cards dealt in each round, where rounds differ."""

    cards: Sequence[int]


def check_seating(seating: Seating, level: Level) -> Schedule:
    """Refuse a table at which this level cannot play."""
    if advisers(seating).policies[0] == POLICIES["easy"] and level != "easy":
        raise SktError(_ONLY_EASY)
    game, rules = game_named(seating["game"]), rules_of(seating)
    rounds = range(1, len(rules.schedule) + 1) if game.usual_round else ()
    return Schedule([game.hand_sizes(game.start(rules, seating["players"], round=round))[0] for round in rounds])


def advisers(seating: Seating) -> "Plan":
    """The table with its strongest adviser in every seat. A rule that the kernel lacks is refused by name."""
    from skullking_tichu.advice import table_with_advisers

    game_named(seating["game"]).start(rules_of(seating), seating["players"])
    return table_with_advisers(seating["game"], rules_of(seating), seating["players"])


def deal(seating: Seating, seed: int, number: int, previous: StoredRound | None) -> StoredRound:
    """The cards that `skt simulate` deals in this round of the seed's first game."""
    from skullking_tichu.engines import engine_for

    plan = replace(advisers(seating), seed=seed)
    totals = position_at(seating, previous).state.totals if previous else (0,) * len(plan.lineup.sides)
    return stored_round(number, totals, engine_for(plan.game).deal(plan, 0, number))


def scene(seating: Seating, round: StoredRound) -> Scene:
    found: Scene = presenter(seating["game"]).scene(position_at(seating, round))
    return found


def attempt(seating: Seating, round: StoredRound, cards: Sequence[str]) -> Attempt:
    found: Attempt = presenter(seating["game"]).attempt(position_at(seating, round), cards)
    return found


def past_tricks(seating: Seating, round: StoredRound) -> Sequence[PastTrick]:
    found: Sequence[PastTrick] = presenter(seating["game"]).past_tricks(position_at(seating, round))
    return found


def open_hands(seating: Seating, round: StoredRound) -> Sequence[Sequence[str]]:
    """Everyone's cards, for a review."""
    found: Sequence[Sequence[str]] = presenter(seating["game"]).open_hands(position_at(seating, round))
    return found


def lessons(seating: Seating) -> Sequence[Lesson]:
    found: Sequence[Lesson] = presenter(seating["game"]).lessons(rules_of(seating))
    return found


def next_move(seating: Seating, round: StoredRound, level: Level, seed: int) -> str | None:
    """An opponent's move, or the user's if they have no choice. None if they must decide, or the round is over.

    The page holds the move back for a pause, in which the user may bomb or call instead.
    """
    position = position_at(seating, round)
    game, user = position.game, position.seat
    if not position.waiting:
        return None

    def choose(seat: int) -> Any:
        from skullking_tichu.players import built_in

        rng = random.Random(f"{seed} {round['number']} {len(round['moves'])} {seat}")
        return built_in(game.name, POLICIES[level])(game.view(position.state, seat), position.choices(seat), rng)

    for seat in game.interrupters(position.state):
        if seat != user and _can_bomb(position, seat) and (bomb := choose(seat)) is not None:
            return position.write(bomb, seat)
    # Where all decide at once, the user hears the others' calls first, but does not wait for their sealed bids.
    seat = min(position.waiting, key=lambda seat: (seat == user) == bool(game.calls))
    if seat == user:
        action = presenter(game.name).forced(position)
    else:
        action = position.legal(seat)[0] if game.person_at(position.state, seat) is None else choose(seat)
    return None if action is None else position.write(action, seat)


def _can_bomb(position: Position, seat: int) -> bool:
    return any(not isinstance(action, position.game.calls) for action in position.legal(seat))
