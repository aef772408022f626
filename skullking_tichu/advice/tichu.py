"""Whether to call: play a hand with the call and without it, over many deals of the other cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

import numpy as np

from skullking_tichu.advice.positions import WAIT, MoveValue, table_with_advisers
from skullking_tichu.advice.winning import Samples, chance_of, estimate_of, read_totals, win_chances
from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_choice, read_count
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.codec import mask_of
from skullking_tichu.engines.tichu.players import is_compiled, session_for
from skullking_tichu.kernel.tichu.players.trials import MOST_SWAPS, try_call
from skullking_tichu.kernel.tichu.state import GRAND_ORDER, SEATS, TICHU_AFTER_EXCHANGE, TICHU_BEFORE_EXCHANGE
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.kernel.tichu.turns import FIRST_CARDS, HAND_SIZE
from skullking_tichu.players.registry import USUAL_POLICY
from skullking_tichu.stats.estimates import Estimate, proportion
from skullking_tichu.tichu import Rules, start
from skullking_tichu.tichu.cards import DECK
from skullking_tichu.tichu.notation.cards import read_held
from skullking_tichu.tichu.notation.suits import give_suits
from skullking_tichu.tichu.options import CATALOG

__all__ = ["CallAdvice", "advise_call"]

USUAL_DEALS = {"heuristic": 20_000, "learned": 10_000}
MOST_DEALS = 10_000_000
Question: TypeAlias = Literal["grand", "tichu"]

_CARDS = {"grand": FIRST_CARDS, "tichu": HAND_SIZE}
_MOVES = {"grand": ("no-grand", "grand"), "tichu": (WAIT, "tichu")}
_PARTIAL = Text(" For part of a hand, add --partial.", " 패의 일부라면 --partial을 붙이세요.")
_BATCH = 10_000  # so that Ctrl-C is heard


@dataclass(frozen=True, slots=True, kw_only=True)
class CallAdvice:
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
    policy: str = USUAL_POLICY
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

    def as_json(self) -> dict[str, Any]:
        return {
            "call": self.call,
            "too_close": self.too_close,
            "first_out": self.first_out.as_json(),
            "gain": self.gain.as_json(),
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
    on_compile: Callable[[], object] | None = None,
) -> CallAdvice:
    """Value Grand Tichu on 8 cards or Tichu on 14, at a table of four where nobody has called.

    `exchanged` says that the 14 cards are those after the exchange. `rules` may name a preset. `policy` plays every
    seat, and is the strongest that these rules allow unless given. With `partial`, the hand is some of the cards for
    `question`, and the others are dealt at random. With `totals`, the caller's team's first, the call is judged by
    the chance to win the game. `on_compile` is called if the input is good and the kernel must be compiled first.
    """
    rules = rules if isinstance(rules, Rules) else CATALOG.read(rules)
    start(rules, SEATS)  # refuses the options of other tables
    plan = table_with_advisers("tichu", rules, SEATS, policy)
    with inside("hand"):
        written = read_held(hand if isinstance(hand, str) else list(hand))
    question = _question_on(len(written), question, partial, exchanged)
    with inside("hand"):
        cards = give_suits([((), written)], DECK)[0]
    standing = None if totals is None else read_totals(plan, totals)
    deals = read_count("deals", USUAL_DEALS[plan.policies[0]] if deals is None else deals, 100, MOST_DEALS)
    plan = replace(plan, seed=read_count("seed", seed, 0, 2**63 - 1))
    if on_compile and not is_compiled("try_call", plan.policies):
        on_compile()
    order = GRAND_ORDER if question == "grand" else TICHU_AFTER_EXCHANGE if exchanged else TICHU_BEFORE_EXCHANGE
    made, leads, wins = _try_call(plan, mask_of(cards), order, deals, standing)
    gain = estimate_of(leads[:, 1] - leads[:, 0])
    judged = gain if wins is None else estimate_of(wins[:, 1] - wins[:, 0])
    call = (judged.value or gain.value) > 0
    declining, calling = (
        MoveValue(words, estimate_of(leads[:, index]), None if wins is None else chance_of(wins[:, index]))
        for index, words in enumerate(_MOVES[question])
    )
    return CallAdvice(
        call=call,
        too_close=judged.low <= 0 <= judged.high,
        first_out=proportion(made, deals),
        gain=gain,
        question=question,
        exchanged=exchanged,
        hand=cards,
        rules=rules,
        deals=deals,
        seed=seed,
        policy=plan.policies[0],
        partial=len(cards) < _CARDS[question],
        moves=(calling, declining) if call else (declining, calling),
        caveat=plan.caveat,
    )


def _try_call(
    plan: Plan, hand: int, order: int, deals: int, totals: tuple[int, ...] | None
) -> tuple[int, Samples, Samples | None]:
    """How often the call was made, and each deal's lead and chance to win: without the call, and with it."""
    session, swaps = session_for(plan), np.zeros(MOST_SWAPS, np.int64)
    table, room = (session.table, session.players, session.policy), (session.pile, swaps, no_trace())
    made, leads, wins = 0, [], []
    for first in range(0, deals, _BATCH):
        scores = np.empty((min(_BATCH, deals - first), 2, 2), np.int64)
        made += try_call(*table, hand, order, plan.seed, first, *room, scores)
        leads.append(plan.points(scores, 0))
        if totals is not None:
            wins.append(win_chances(plan, 1, totals, scores, 0, plan.seed + first))
    return made, np.concatenate(leads), np.concatenate(wins) if wins else None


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
