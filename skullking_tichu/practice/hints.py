"""Hints at the table, and answers about a real hand. `advice` does the weighing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from skullking_tichu.core.text import Text
from skullking_tichu.games import game_named
from skullking_tichu.practice import jobs
from skullking_tichu.practice.playing import advisers, presenter
from skullking_tichu.practice.positions import Position, Seating, StoredRound, position_at, rules_of

if TYPE_CHECKING:
    from skullking_tichu.advice import PositionAdvice
    from skullking_tichu.stats.estimates import Estimate

_BEST_FEW = 3


@dataclass(frozen=True)
class Figure:
    """An estimate with its 95% interval."""

    value: float
    low: float
    high: float
    n: int

    @classmethod
    def of(cls, estimate: "Estimate") -> "Figure":
        return cls(estimate.value, estimate.low, estimate.high, estimate.n)


@dataclass(frozen=True)
class NamedMove:
    """`move` is None for doing nothing. It is `drawn` if its cards say all that the words do."""

    words: Text
    move: str | None = None
    cards: Sequence[str] = ()
    drawn: bool = False


@dataclass(frozen=True, kw_only=True)
class Option:
    move: NamedMove
    rank: Literal["best", "close", "worse"]
    points: Figure
    made: Figure | None = None
    """The chance to make the bid, or the call."""
    win: Figure | None = None


@dataclass(frozen=True)
class Hint:
    options: Sequence[Option]
    why: Text
    deals: int
    caveat: Text | None
    done: bool = False


def name_move(position: Position, action: Any) -> NamedMove:
    from skullking_tichu.advice import describe_move

    words = describe_move(position.game.name, position.view, action, position.people)
    if action is None:
        return NamedMove(words)
    cards = presenter(position.game.name).cards_of(action)
    drawn = sorted(position.game.write_action(action).split()) == sorted(["play", *cards])
    return NamedMove(words, position.write(action), cards, drawn)


def hint(seating: Seating, round: StoredRound, to_win: bool) -> Hint:
    """The best few moves so far, by the round's points or `to_win` the game. It firms up each time that it is asked."""
    from skullking_tichu.advice import weigh_position

    position = position_at(seating, round)
    view, choices = position.view, position.choices(position.seat)
    totals = view.totals if to_win else None
    found, done = jobs.step(
        ["hint", seating, round, to_win],
        lambda: weigh_position(seating["game"], view, choices, totals=totals, names=position.people),
    )
    return replace(_best_few(found, lambda action: name_move(position, action)), done=done)


def _best_few(advice: "PositionAdvice", name: Callable[[Any], NamedMove]) -> Hint:
    """Moves that read the same, as they differ only in suits, are listed once."""
    options: dict[Text, Option] = {}
    for each in advice.moves:
        move = name(each.action)
        rank = _rank(each.move == advice.best, each.move in advice.too_close)
        made, win = (Figure.of(figure) if figure else None for figure in (each.made, each.win))
        options.setdefault(move.words, Option(move=move, rank=rank, points=Figure.of(each.value), made=made, win=win))
        if len(options) == _BEST_FEW:
            break
    return Hint(list(options.values()), advice.why, advice.deals, advice.caveat)


def _rank(best: bool, close: bool) -> Literal["best", "close", "worse"]:
    return "best" if best else "close" if close else "worse"


def deck(seating: Seating) -> Sequence[str]:
    """Every card that this table shuffles."""
    game = game_named(seating["game"])
    advisers(seating)
    return game.deck(game.start(rules_of(seating), seating["players"]))


def real_hand(
    seating: Seating,
    cards: Sequence[str],
    question: Literal["bid", "call", "exchange"],
    exchanged: bool,
    calls: Sequence[str],
) -> Hint:
    """The user sits `seating.seat` places after the leader. Tichu's `calls` go by seat, from the user's own."""
    start = {
        "bid": lambda: _bids(seating, cards),
        "call": lambda: _calls(seating, cards, exchanged, calls),
        "exchange": lambda: _exchanges(seating, cards, calls),
    }
    found, done = jobs.step([question, seating, cards, exchanged, calls], start[question])
    return replace(found, done=done)


def _bids(seating: Seating, cards: Sequence[str]) -> Iterator[Hint]:
    from skullking_tichu.advice import weigh_bid

    shots = {"grapeshot": Text(", grapeshot", ", 포도탄"), "cannonball": Text(", cannonball", ", 대포알")}
    for advice in weigh_bid(cards, players=seating["players"], seat=seating["seat"], rules=rules_of(seating)):
        options = [
            Option(
                move=NamedMove(
                    Text(f"bid {each.bid}", f"{each.bid}승 예측") + shots.get(each.shot or "", Text("", ""))
                ),
                rank=_rank(each.bid == advice.best_bid, each.bid in advice.too_close),
                points=Figure.of(each.score),
                made=Figure.of(each.made),
            )
            for each in advice.bids
        ]
        yield Hint(options, advice.why, advice.deals, advice.caveat)


def _calls(seating: Seating, cards: Sequence[str], exchanged: bool, calls: Sequence[str]) -> Iterator[Hint]:
    from skullking_tichu.advice import weigh_call

    for advice in weigh_call(cards, exchanged=exchanged, rules=rules_of(seating), calls=" ".join(calls)):
        grand = advice.question == "grand"
        call = Text("call Grand Tichu", "라지티츄 선언") if grand else Text("call Tichu", "스몰티츄 선언")
        options = [
            Option(
                move=NamedMove(call if calling else Text("do not call", "선언하지 않기")),
                rank=_rank(calling == advice.call, advice.too_close),
                points=Figure.of(each.value),
                made=Figure.of(advice.first_out) if calling else None,
            )
            for each, calling in zip(advice.moves, (advice.call, not advice.call), strict=True)
        ]
        why = advice.why
        if advice.call and advice.gain_by_waiting and advice.gain_by_waiting.low > 0:
            why += Text(" It is better still to decide after the exchange.", " 교환한 뒤에 정하면 더 좋습니다.")
        yield Hint(options, why, advice.deals, advice.caveat)


def _exchanges(seating: Seating, cards: Sequence[str], calls: Sequence[str]) -> Iterator[Hint]:
    from skullking_tichu.advice import describe_move, weigh_position
    from skullking_tichu.advice.position_input import read_tichu_exchange
    from skullking_tichu.tichu import GAME, Exchange

    state = read_tichu_exchange(rules_of(seating), hand=" ".join(cards), calls=" ".join(calls))
    view, gifts = GAME.view(state, 0), [each for each in GAME.legal_actions(state, 0) if isinstance(each, Exchange)]
    for advice in weigh_position(GAME.name, view, gifts):
        yield _best_few(advice, lambda gift: NamedMove(describe_move(GAME.name, view, gift), cards=gift.cards))
