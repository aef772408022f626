"""What should I do here? Play each move out on the same deals of the cards that the seat cannot see."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from skullking_tichu import skullking
from skullking_tichu.advice.descriptions import action_text, describe_move
from skullking_tichu.advice.exchange import ExchangeSearch, Gift
from skullking_tichu.advice.position_input import refuse_missing_tricks
from skullking_tichu.advice.reasons import explain
from skullking_tichu.advice.weighing import SMALL_BATCH, Weighing, read_seed, table_with_advisers, with_totals
from skullking_tichu.core.errors import Place, SktError, inside
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.results import Note
from skullking_tichu.core.text import Language, Text
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, read_count
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.evaluator import Evaluation, Ranking, estimate_of
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.tichu import Exchange

_MOST_MOVES = 80
_SHORTLIST = 24
_USUAL_PLAYOUTS = 16_000
_FIRST_DEALS, _USUAL_DEALS, _MOST_DEALS = 200, 4000, 200_000
_ERRORS_TO_DROP = 3.0
_FEWEST_CONTENDERS = 3


@dataclass(frozen=True, slots=True)
class MoveValue:
    """What one move is worth."""

    move: str
    """As in a scenario's step, without the seat."""
    value: Estimate
    """The round's points: the seat's score, or its team's lead."""
    win: Estimate | None = None
    """The chance to win the game, if totals were given."""
    loss: Estimate | None = None
    """The points by which it trails the best move, on the same deals."""
    made: Estimate | None = None
    """In Skull King, the chance to make the bid."""
    action: Any = None
    """The move as it was offered."""

    def as_json(self) -> dict[str, Any]:
        figures = {"value": self.value, "win": self.win, "loss": self.loss, "made": self.made}
        return {"move": self.move} | {key: figure.as_json() for key, figure in figures.items() if figure}


@dataclass(frozen=True, slots=True, kw_only=True)
class PositionAdvice:
    """A seat's moves in one position, ranked."""

    moves: tuple[MoveValue, ...]
    """Best first: by the chance to win if totals were given, and else by points."""
    too_close: tuple[str, ...]
    """The other moves that the deals cannot tell from the best, at 95%."""
    why: Text
    """What the best move does better, in a sentence."""
    gifts: tuple[Gift, ...]
    """In Tichu's exchange, the answer for each receiver."""
    legal: int
    """How many moves there are. Of very many, only the likeliest are weighed."""
    seat: int
    policy: str
    deals: int
    """How many the best move has met. A move that falls far behind meets fewer."""
    seed: int
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    @property
    def best(self) -> str:
        return self.moves[0].move

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        found = {"best": self.best, "moves": [move.as_json() for move in self.moves], "too_close": list(self.too_close)}
        gifts = {"gifts": [gift.as_json() for gift in self.gifts]} if self.gifts else {}
        plain = {key: getattr(self, key) for key in ("legal", "seat", "policy", "deals", "seed")}
        return found | {"why": self.why.say(language)} | gifts | plain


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

    With `totals`, one for each side, the moves are ranked by the chance to win the game. With `deals`, every move
    meets that many. Otherwise, and always in an exchange, the deals go to the moves that may still be best.
    """
    return weigh_position(game, view, actions, totals=totals, policy=policy, deals=deals, seed=seed).finish()


def weigh_position(
    game: str,
    view: Any,
    actions: Sequence[Any],
    *,
    totals: Json = None,
    policy: str | None = None,
    deals: int | None = None,
    seed: int = 0,
    include: Sequence[Any] = (),
    names: Sequence[Text | str] | None = None,
    batch: int = SMALL_BATCH,
) -> Weighing[PositionAdvice]:
    """`advise_position` in steps. The moves to `include` are weighed even if unlikely. `names` go by seat."""
    plan = table_with_advisers(game, view.rules, view.players, policy)
    engine, policy, view = engine_for(plan.game), plan.policies[0], with_totals(plan, view, totals)
    most = _USUAL_DEALS if deals is None else read_count("deals", deals, 100, _MOST_DEALS)
    if not actions:
        raise SktError(Text("There is no move to choose from.", "고를 수 있는 수가 없습니다."))
    is_exchange = any(isinstance(action, Exchange) for action in actions)
    if is_exchange:
        moves = [action for action in actions if not isinstance(action, Exchange)]
    else:
        moves = [
            *(actions if len(actions) <= _MOST_MOVES else engine.shortlist(plan, policy, view, actions, _SHORTLIST))
        ]
    moves += [move for move in include if move not in moves]
    alike: dict[Any, Any] = {}
    stand_ins = [alike.setdefault(engine.likeness(view, move), move) for move in moves]
    found = Evaluation(plan, view, stand_ins, read_seed(seed), by_win=totals is not None)
    exchange = ExchangeSearch(found, actions, most) if is_exchange else None

    def steps(batch: int) -> Iterator[None]:
        if exchange:
            return exchange.steps(batch)
        if deals is not None:
            return found.batches(most, batch=batch)
        return found.race(
            _USUAL_PLAYOUTS,
            first=_FIRST_DEALS,
            most=most,
            errors=_ERRORS_TO_DROP,
            fewest=_FEWEST_CONTENDERS,
            batch=batch,
        )

    def advice() -> PositionAdvice:
        ranking = exchange.rank() if exchange else found.rank()
        twins = {
            place: [move for move, each in zip(moves, stand_ins, strict=True) if each == found.choices[place]]
            or [found.choices[place]]
            for place in ranking.order
        }
        best = ranking.order[0]
        close = [*twins[best][1:], *(move for place in ranking.too_close for move in twins[place])]
        return PositionAdvice(
            moves=tuple(move_value(found, place, best, move) for place in ranking.order for move in twins[place]),
            too_close=tuple(map(action_text, close)),
            why=why_best(found, ranking, names),
            gifts=exchange.gifts() if exchange else (),
            legal=len(actions),
            seat=view.seat,
            policy=policy,
            deals=found.deals[best],
            seed=seed,
            caveat=plan.caveat,
        )

    return Weighing(steps, advice, batch)


def move_value(found: Evaluation, place: int, best: int, action: Any) -> MoveValue:
    return MoveValue(
        action_text(action),
        found.level(place, best),
        found.level(place, best, wins=True) if found.by_win else None,
        estimate_of(found.point_gains(best, place)),
        found.rate(place, "made") if found.plan.game == "skull-king" else None,
        action,
    )


def why_best(found: Evaluation, ranking: Ranking, names: Sequence[Text | str] | None = None) -> Text:
    """Set the best move against the best of those that are clearly worse."""
    best, *others = ranking.order
    rival = next((other for other in others if other not in ranking.too_close), None)
    if rival is None:
        if others:
            return Text("The playouts show no clear difference.", "끝까지 진행해 봐도 뚜렷한 차이가 없습니다.")
        return Text("There is no real choice.", "사실상 다른 선택지가 없습니다.")
    other, reason = describe_move(found.plan.game, found.view, found.choices[rival], names), explain(found, best, rival)
    return Text(f"Compared with '{other.en}', {reason.en}.", f"'{other.ko}'보다 나은 이유: {reason.ko}.")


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
        if isinstance(state, skullking.State) and any(state.hands):
            with inside("setup", "round"):
                refuse_missing_tricks(state, len(state.hands[0]), chain(*state.hands, state.undealt), "'won'")
        for index, step in enumerate(steps_in_full(case)):
            with inside("steps", index):
                state = take_step(game, state, step).state if isinstance(step, Move | Deal) else state
    return state
