"""Whether to call: play a hand with the call and without it, over many deals of the other cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from skullking_tichu.advice.positions import MoveValue, move_value
from skullking_tichu.advice.reasons import explain
from skullking_tichu.advice.weighing import SMALL_BATCH, Weighing, read_seed, table_with_advisers, with_totals
from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Language, Text
from skullking_tichu.core.values import Json, read_choice, read_count
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import Evaluation, estimate_of
from skullking_tichu.engines.playouts import Assumptions, view_before_looking
from skullking_tichu.engines.tichu.playouts import NoTichu
from skullking_tichu.kernel.jit import is_cached
from skullking_tichu.kernel.tichu.state import SEATS
from skullking_tichu.kernel.tichu.turns import FIRST_CARDS, HAND_SIZE
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.tichu import Call, Grand, NoGrand, Phase, Rules, Tichu, View, start
from skullking_tichu.tichu.calls import partner_called
from skullking_tichu.tichu.cards import DECK
from skullking_tichu.tichu.notation.cards import read_held
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.options import CATALOG
from skullking_tichu.tichu.scenario.setup import with_calls

Question: TypeAlias = Literal["grand", "tichu"]

_USUAL_DEALS = {"heuristic": 20_000, "learned": 8000}
_MOST_DEALS = 1_000_000
_CARDS = {"grand": FIRST_CARDS, "tichu": HAND_SIZE}
_DECLINING, _CALLING, _DECIDING_LATER = range(3)
_PARTIAL = Text(" For part of a hand, add --partial.", " 패의 일부라면 --partial을 붙이세요.")


@dataclass(frozen=True, slots=True, kw_only=True)
class CallAdvice:
    """Whether to call Grand Tichu or Tichu with a hand."""

    call: bool
    """Whether calling gains on average: in points, or with totals in the chance to win the game."""
    too_close: bool
    """Whether the deals cannot tell that gain from 0, at 95%."""
    first_out: Estimate
    """The chance to go out first, having called."""
    gain: Estimate
    """What calling adds to the team's score less the other team's. Who declines Grand Tichu may still call Tichu."""
    question: Question
    exchanged: bool
    hand: tuple[str, ...]
    rules: Rules
    deals: int
    seed: int
    policy: str
    why: Text
    """The reason for `call`, in a sentence."""
    calls: tuple[str, ...]
    """What each seat had called before, the caller's own seat first."""
    gain_by_waiting: Estimate | None = None
    """Before the exchange: what deciding at one's first play gains over calling now, in points."""
    partial: bool = False
    """Whether some of the hand was dealt at random."""
    moves: tuple[MoveValue, ...] = ()
    """Calling and not calling, the better first, each with the team's lead and, with totals, its chance to win."""
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    @property
    def win_if_called(self) -> Estimate | None:
        return self.moves[not self.call].win

    @property
    def win_if_declined(self) -> Estimate | None:
        return self.moves[self.call].win

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        return {
            "call": self.call,
            "why": self.why.say(language),
            "too_close": self.too_close,
            "first_out": self.first_out.as_json(),
            "gain": self.gain.as_json(),
            "gain_by_waiting": self.gain_by_waiting and self.gain_by_waiting.as_json(),
            "calls": list(self.calls),
            "moves": [move.as_json() for move in self.moves],
            "question": self.question,
            "exchanged": self.exchanged,
            "hand": list(self.hand),
            "partial": self.partial,
            "rules": CATALOG.write(self.rules),
            "policy": self.policy,
            "deals": self.deals,
            "seed": self.seed,
        }


def advise_call(
    hand: str | Iterable[str],
    *,
    exchanged: bool = False,
    rules: Rules | str | None = None,
    deals: int | None = None,
    seed: int = 0,
    policy: str | None = None,
    partial: bool = False,
    question: Question | None = None,
    totals: Json = None,
    calls: Json = None,
    on_compile: Callable[[], object] | None = None,
) -> CallAdvice:
    """Value Grand Tichu on 8 cards or Tichu on 14, at a table of four.

    `calls` are those made so far, by seat from your own, as in "none grand none none". `exchanged` says that the 14
    cards are those after the exchange. `rules` may name a preset. `policy` plays every seat, and is the strongest that
    these rules allow unless given. With `partial`, the hand is some of the cards for `question`, and the others are
    dealt at random. With `totals`, the caller's team's first, the call is judged by the chance to win the game.
    `on_compile` is called if the input is good and the kernel must be compiled first.
    """
    return weigh_call(**locals()).finish()


def weigh_call(
    hand: str | Iterable[str],
    *,
    exchanged: bool = False,
    rules: Rules | str | None = None,
    deals: int | None = None,
    seed: int = 0,
    policy: str | None = None,
    partial: bool = False,
    question: Question | None = None,
    totals: Json = None,
    calls: Json = None,
    on_compile: Callable[[], object] | None = None,
    batch: int = SMALL_BATCH,
) -> Weighing[CallAdvice]:
    """`advise_call` in steps."""
    rules = rules if isinstance(rules, Rules) else CATALOG.read(rules)
    start(rules, SEATS)  # refuses the options of other tables
    plan = table_with_advisers("tichu", rules, SEATS, policy)
    with inside("hand"):
        written = read_held(hand if isinstance(hand, str) else list(hand))
    asked = _question_on(len(written), question, partial, exchanged)
    with inside("hand"):
        cards = give_suits([((), written)], DECK)[0]
    view = with_totals(plan, replace(_view_for(plan, asked, calls), hand=cards), totals)
    count = read_count("deals", _USUAL_DEALS[plan.policies[0]] if deals is None else deals, 100, _MOST_DEALS)
    seed = read_seed(seed)
    if on_compile and not is_cached("tichu", "play_out"):
        on_compile()
    choices = [NoGrand(), Grand()] if asked == "grand" else [NoTichu(), Tichu(), *[None] * (not exchanged)]
    found = Evaluation(plan, view, choices, seed, by_win=totals is not None, assumed=Assumptions(exchanged=exchanged))

    def advice() -> CallAdvice:
        (best, other), too_close = found.rank([_DECLINING, _CALLING])
        reason = explain(found, best, other)
        return CallAdvice(
            call=best == _CALLING,
            too_close=bool(too_close),
            first_out=found.rate(_CALLING, "first_out"),
            gain=estimate_of(found.point_gains(_CALLING, _DECLINING)),
            question=asked,
            exchanged=exchanged,
            hand=cards,
            rules=plan.rules,
            deals=found.deals[best],
            seed=seed,
            policy=plan.policies[0],
            why=Text(f"{reason.en[0].upper()}{reason.en[1:]}.", f"{reason.ko}."),
            calls=tuple(call.value for call in view.calls),
            gain_by_waiting=estimate_of(found.point_gains(_DECIDING_LATER, _CALLING)) if None in choices else None,
            partial=len(cards) < _CARDS[asked],
            moves=tuple(move_value(found, place, best, choices[place]) for place in (best, other)),
            caveat=plan.caveat,
        )

    return Weighing(lambda batch: found.batches(count, batch=batch), advice, batch)


def _view_for(plan: Plan, question: Question, calls: Json) -> View:
    """Seat 0's view when it decides, without its cards."""
    called = with_calls(start(plan.rules, SEATS), {"calls": calls})
    with inside("calls"):
        if called.calls[0] is not Call.NONE:
            raise SktError(
                Text(
                    "The first call is your own, and you have already made it. Put 'none' first to weigh a call.",
                    "맨 앞은 내 선언인데, 이미 선언한 것으로 적었습니다. "
                    "선언할지 물으려면 맨 앞을 'none'으로 적으세요.",
                )
            )
        if partner_called(called, 0) and not plan.rules.both_partners_call:
            raise SktError(
                Text(
                    "Your partner has called, and under these rules partners cannot both call.",
                    "파트너가 이미 선언했고, 이 규칙에서는 같은 팀이 함께 선언할 수 없습니다.",
                )
            )
    view: View = replace(view_before_looking(plan, 1), calls=called.calls)
    if question == "grand":
        return replace(view, waiting=tuple(seat for seat in view.waiting if called.calls[seat] is Call.NONE))
    return replace(view, phase=Phase.EXCHANGE, hand_sizes=(HAND_SIZE,) * SEATS)


def _question_on(held: int, asked: str | None, partial: bool, exchanged: bool) -> Question:
    """A whole hand tells by its size which call is meant."""
    if asked is None:
        question: Question = "grand" if held <= FIRST_CARDS and not (partial and exchanged) else "tichu"
    else:
        with inside("question"):
            question = "grand" if read_choice(asked, _CARDS, Text("call", "선언")) == "grand" else "tichu"
    with inside("hand"):
        if held > _CARDS[question] or (held < _CARDS[question] and not partial):
            hint = _PARTIAL if held < _CARDS[question] else Text("", "")
            raise SktError(
                Text(
                    f"Give 8 cards for Grand Tichu or 14 for Tichu, not {held}." + hint.en,
                    f"라지티츄는 8장, 스몰티츄는 14장을 입력하세요. 받은 장수: {held}장." + hint.ko,
                )
            )
        if exchanged and question == "grand":
            raise SktError(
                Text(
                    "A hand after the exchange has 14 cards. Grand Tichu, on 8, is decided before the exchange.",
                    "교환한 뒤의 패는 14장입니다. 8장으로 하는 라지티츄는 교환하기 전에 정합니다.",
                )
            )
    return question
