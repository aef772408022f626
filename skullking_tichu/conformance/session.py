"""A conversation with the program under test, across as many of its lives as the limits allow."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from skullking_tichu.conformance.abilities import Abilities
from skullking_tichu.conformance.judging import Finding, is_impossible, judge
from skullking_tichu.conformance.lines import PROTOCOL, Message, decode, encode
from skullking_tichu.conformance.probes import Probe
from skullking_tichu.conformance.process import SECONDS_TO_LEAVE, BreakdownError, Program
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, quoted

DEFAULT_TIMEOUT = 5.0
START_UP_FACTOR = 3
MOST_TIMEOUTS = 5
MOST_BREAKDOWNS_IN_A_ROW = 25
MOST_BREAKDOWNS = 300


@dataclass(frozen=True, slots=True)
class Trial:
    """A probe that was put to the program. With no `finding` it passed; with no `reply` none came."""

    probe: Probe
    clauses: tuple[Clause, ...]
    finding: Finding | None
    reply: Message | None = None

    @property
    def status(self) -> Status:
        return self.finding.status if self.finding else Status.PASSED


class Session:
    """Use it in a `with`, and call `greet` first. Once `given_up` is set, nothing more should be asked."""

    abilities: Abilities

    def __init__(self, game: AnyGame, launch: Callable[[], Program], timeout: float = DEFAULT_TIMEOUT) -> None:
        self.game = game
        self.launch = launch
        self.timeout = timeout
        self.program: Program | None = None
        self.ids = count()
        self.timeouts = self.breakdowns = self.in_a_row = 0
        self.given_up: Text | None = None

    def greet(self, rules: Any) -> None:
        """Raises `BreakdownError` if the program does not say what it can do, and `SktError` if it cannot start."""
        hello = self._start()
        try:
            self.abilities = Abilities.read(hello, self.game, rules)
        except SktError as error:
            where = Text("The reply to 'hello' cannot be used. ", "'hello'에 대한 응답을 쓸 수 없습니다. ")
            raise BreakdownError(where + Text(error.say("en"), error.say("ko"))) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self._close(patience=0 if error_type else SECONDS_TO_LEAVE)

    def _close(self, patience: float) -> None:
        program, self.program = self.program, None
        if program:
            program.close(patience)

    def put(self, probe: Probe) -> Trial:
        """Raises `SktError` if the probe is not a position that our own rules can judge."""
        outcome = outcome_of(probe)
        if lack := self.abilities.lacks(probe, impossible=is_impossible(probe, outcome)):
            return Trial(probe, outcome.clauses, Finding(Status.UNSUPPORTED, lack))
        try:
            self._revive()
            reply = self._exchange(probe.request(self.abilities.preset_for(probe.rules)), self.timeout)
        except BreakdownError as breakdown:
            self._recover(breakdown)
            return Trial(probe, outcome.clauses, Finding(breakdown.status, breakdown.reason))
        self.in_a_row = 0
        return Trial(probe, outcome.clauses, judge(probe, outcome, reply), reply)

    def _start(self) -> Message:
        self.program = self.launch()
        hello: Message = {"protocol": PROTOCOL, "game": self.game.name, "ask": "hello"}
        return self._exchange(hello, START_UP_FACTOR * self.timeout)

    def _revive(self) -> None:
        if self.program is not None:
            return
        try:
            self._start()
        except (BreakdownError, SktError) as error:
            self.given_up = Text("It did not start again.", "프로그램이 다시 시작되지 않았습니다.")
            raise (error if isinstance(error, BreakdownError) else BreakdownError(error.reason)) from None

    def _exchange(self, request: Message, seconds: float) -> Message:
        assert self.program is not None
        number = next(self.ids)
        line = self.program.exchange(encode({"id": number, **request}), seconds)
        try:
            reply = decode(line)
        except SktError as error:
            advice = Text(" Print logs on standard error.", " 로그는 표준 오류로 출력하세요.")
            raise BreakdownError(error.reason + advice) from None
        if repr(reply.get("id")) != repr(number):
            shown = quoted(line[:400].decode("utf-8", "replace"))
            raise BreakdownError(
                Text(
                    f"The reply does not repeat the request's 'id': {shown}.",
                    f"응답의 'id'가 요청과 다릅니다: {shown}.",
                )
            )
        return reply

    def _recover(self, breakdown: BreakdownError) -> None:
        self._close(patience=0)
        self.timeouts += breakdown.status is Status.TIMEOUT
        self.breakdowns += 1
        self.in_a_row += 1
        if self.timeouts >= MOST_TIMEOUTS:
            self.given_up = Text(f"It timed out {self.timeouts} times.", f"시간 초과가 {self.timeouts}번 났습니다.")
        elif self.in_a_row >= MOST_BREAKDOWNS_IN_A_ROW or self.breakdowns >= MOST_BREAKDOWNS:
            self.given_up = Text(f"It broke down {self.breakdowns} times.", f"{self.breakdowns}번 비정상 동작했습니다.")
