"""What should I do here? Play each move out on the same deals of the cards that the seat cannot see."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from skullking_tichu.advice.winning import Samples, chance_of, estimate_of, read_totals, win_chances
from skullking_tichu.core.errors import Place, SktError, inside
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, read_count
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import game_named
from skullking_tichu.players.registry import USUAL_POLICY, adviser_for
from skullking_tichu.stats.estimates import Estimate

WAIT = "wait"
"""The move of a seat that does nothing out of turn."""

_MOST_MOVES = 80
_SHORTLIST = 24
_USUAL_PLAYOUTS = 16_000
_FEWEST_DEALS, _USUAL_DEALS, _MOST_DEALS = 400, 4000, 200_000


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: str
    """As in a scenario's step, without the seat."""
    value: Estimate
    """The round's points: the seat's score, or its team's lead."""
    win: Estimate | None = None

    def as_json(self) -> dict[str, Any]:
        return {"move": self.move, "value": self.value.as_json()} | ({"win": self.win.as_json()} if self.win else {})


@dataclass(frozen=True, slots=True, kw_only=True)
class PositionAdvice:
    moves: tuple[MoveValue, ...]
    """Best first: by the chance to win if totals were given, and else by points."""
    too_close: tuple[str, ...]
    """The other moves that the deals cannot tell from the best, at 95%."""
    legal: int
    """How many moves there are. Of very many, only the likeliest are weighed."""
    seat: int
    policy: str
    deals: int
    seed: int
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    @property
    def best(self) -> str:
        return self.moves[0].move

    def as_json(self) -> dict[str, Any]:
        found = {"best": self.best, "moves": [move.as_json() for move in self.moves], "too_close": list(self.too_close)}
        return found | {key: getattr(self, key) for key in ("legal", "seat", "policy", "deals", "seed")}


def advise_position(
    game: str,
    view: Any,
    actions: Sequence[Any],
    *,
    totals: Json = None,
    policy: str | None = None,
    deals: int | None = None,
    seed: int = 0,
) -> PositionAdvice:
    """Value each of a seat's `actions` from its view alone, as a player of your own is given them.

    With `totals`, one for each side, the moves are ranked by the chance to win the game.
    """
    plan = table_with_advisers(game, view.rules, view.players, policy)
    engine, policy, seed = engine_for(plan.game), plan.policies[0], read_count("seed", seed, 0, 2**63 - 1)
    standing = None if totals is None else read_totals(plan, totals)
    moves = actions if len(actions) <= _MOST_MOVES else engine.shortlist(plan, policy, view, actions, _SHORTLIST)
    if deals is None:
        deals = min(_USUAL_DEALS, max(_FEWEST_DEALS, _USUAL_PLAYOUTS // len(moves)))
    scores = engine.playouts(plan, policy, view, moves, seed, read_count("deals", deals, 100, _MOST_DEALS))
    merit = points = plan.points(scores, view.seat)
    if standing is not None:
        merit = win_chances(plan, view.round, standing, scores, plan.side_of(view.seat), seed)
    ranked = sorted(range(len(moves)), key=lambda move: (-merit[:, move].mean(), -points[:, move].mean()))
    values = [
        MoveValue(
            action_text(moves[move]), estimate_of(points[:, move]), chance_of(merit[:, move]) if standing else None
        )
        for move in ranked
    ]
    return PositionAdvice(
        moves=tuple(values),
        too_close=tuple(action_text(moves[move]) for move in ranked[1:] if _too_close(merit, ranked[0], move)),
        legal=len(actions),
        seat=view.seat,
        policy=policy,
        deals=deals,
        seed=seed,
        caveat=plan.caveat,
    )


def _too_close(merit: Samples, best: int, other: int) -> bool:
    return estimate_of(merit[:, best] - merit[:, other]).low <= 0


def table_with_advisers(game: str, rules: Any, players: int, policy: str | None) -> Plan:
    """A table with the adviser in every seat."""
    plan = Plan(game=game_named(game).name, rules=rules, policies=(USUAL_POLICY,) * players, seed=0)
    return replace(plan, policies=(adviser_for(plan, policy),) * players)


def action_text(choice: object) -> str:
    return WAIT if choice is None else str(choice)


def choices_of(game: AnyGame, state: Any, seat: int) -> tuple[Any, ...]:
    """A seat's legal actions, after None if it is out of turn and so may wait."""
    actions = game.legal_actions(state, seat)
    return actions if seat in game.to_act(state) or not actions else (None, *actions)


def pending_decision(game: AnyGame, state: Any, seat: int | None) -> tuple[Any, tuple[Any, ...]]:
    """The view and the choices of a seat, or of the one that the game waits for."""
    waiting = game.to_act(state)
    if not waiting:
        raise SktError(Text("No round is being played in this position.", "이 상황에서는 진행 중인 라운드가 없습니다."))
    listed = ", ".join(map(str, waiting))
    with inside("seat"):
        if seat is None and len(waiting) > 1:
            raise SktError(
                Text(
                    f"Seats {listed} decide at once here. Choose one with --seat.",
                    f"{listed}번 자리가 동시에 정하는 상황입니다. --seat으로 하나를 고르세요.",
                )
            )
        seat = waiting[0] if seat is None else seat
        view, choices = game.view(state, seat), choices_of(game, state, seat)
        if not choices or game.person_at(state, seat) is None:
            raise SktError(
                Text(
                    f"Seat {seat} has nothing to decide here. The game waits for seat {listed}.",
                    f"{seat}번 자리는 지금 정할 것이 없습니다. {listed}번 자리의 차례입니다.",
                )
            )
    return view, choices


def read_position(
    game: AnyGame, path: str | os.PathLike[str], encoding: str | None = None, note: Callable[[Note], object] = id
) -> Any:
    """The state after the steps of a scenario file's one case."""
    from skullking_tichu.scenarios.loading import load_position  # YAML is slow to import
    from skullking_tichu.scenarios.model import placed
    from skullking_tichu.scenarios.running import steps_in_full, take_step

    case = load_position(Path(path), encoding, note)
    if case.game is not game:
        title = case.game.title
        reason = Text(f"This is a position of {title.en}.", f"{title.ko}의 상황을 적은 파일입니다.")
        raise SktError(reason, place=Place(str(path)))
    with placed(case.document, "cases", case.index):
        state = case.opening_state()
        for index, step in enumerate(steps_in_full(case)):
            with inside("steps", index):
                state = take_step(game, state, step).state if isinstance(step, Move | Deal) else state
    return state
