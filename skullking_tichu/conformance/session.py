"""A conversation with the program under test, across as many of its lives as the limits allow."""

import contextlib
import os
import selectors
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol, Self

from skullking_tichu.conformance import supervisor
from skullking_tichu.conformance.adapting import why_unsupported
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.comparison import Mismatch, compare_reply
from skullking_tichu.conformance.protocol import LONGEST_LINE, PROTOCOL, TOO_LONG, Message, Probe, decode, encode
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, as_text, quoted

DEFAULT_TIMEOUT = 5.0
START_UP_FACTOR = 3
MOST_TIMEOUTS = 5
MOST_BREAKDOWNS_IN_A_ROW = 25
MOST_BREAKDOWNS = 300


SECONDS_TO_LEAVE = 1.0

_SECONDS_TO_KILL = 10.0
_CHUNK = 1 << 16
_STDERR_KEPT = 1000
_BANNERS = (b"> ", b"yarn run ", b"$ ")
_SILENCE_THE_BANNER = Text(
    " It looks like the banner of npm, pnpm or yarn. Use `npm run --silent`, or start the adapter with `node`.",
    " npm, pnpm, yarn의 머리말로 보입니다. `npm run --silent`를 쓰거나 `node`로 어댑터를 직접 실행하세요.",
)
_LOG_ELSEWHERE = Text(" Print logs on standard error.", " 로그는 표준 오류로 출력하세요.")


class ProgramFailedError(Exception):
    """The program gave no usable reply, and must be started again."""

    def __init__(self, reason: Text, status: Status = Status.ERROR) -> None:
        super().__init__(reason)
        self.reason = reason
        self.status = status


class Program(Protocol):
    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Send a line and give the next one that is not blank. Raises `ProgramFailedError`."""

    def close(self, patience: float) -> None:
        """End the program, giving it this many seconds to leave by itself."""


class Process:
    """A command running under a supervisor."""

    def __init__(self, command: Sequence[str]) -> None:
        if os.name != "posix":
            raise SktError(Text("This needs Linux, macOS or WSL.", "Linux, macOS 또는 WSL에서만 쓸 수 있습니다."))
        self.name = command[0]
        self.lifeline, far_end = socket.socketpair()
        with far_end:
            self.supervisor = subprocess.Popen(
                [sys.executable, "-I", "-S", supervisor.__file__, str(far_end.fileno()), *command],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                pass_fds=[far_end.fileno()], start_new_session=True,
            )  # fmt: skip
        self.pipes = [pipe for pipe in (self.supervisor.stdin, self.supervisor.stdout, self.supervisor.stderr) if pipe]
        self.stdin, self.stdout, self.stderr = (pipe.fileno() for pipe in self.pipes)
        os.set_blocking(self.stdin, False)
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.stdout, selectors.EVENT_READ)
        self.selector.register(self.stderr, selectors.EVENT_READ)
        self.unsent = b""
        self.unread = bytearray()
        self.complaints = b""

    def exchange(self, line: bytes, seconds: float) -> bytes:
        deadline, received = time.monotonic() + seconds, 0
        self.unsent += line
        self.complaints = b""
        self._write()
        while (reply := self._next_line()) is None:
            if received > LONGEST_LINE:
                raise ProgramFailedError(Text("The program floods its output. ", "출력이 너무 많습니다. ") + TOO_LONG)
            if self.stdout not in self.selector.get_map():
                raise self._death()
            if time.monotonic() >= deadline:
                raise ProgramFailedError(_timeout_message(seconds) + self._last_words(), Status.TIMEOUT)
            received += self._pump(deadline)
        return reply

    def close(self, patience: float) -> None:
        try:
            self.unsent = b""
            self._write()
            self.pipes[0].close()
            self._drain(patience)
        finally:
            self.lifeline.close()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.supervisor.wait(_SECONDS_TO_KILL)
            self.selector.close()
            for pipe in self.pipes:
                pipe.close()

    def _next_line(self) -> bytes | None:
        if self.unread[:1].isspace():
            self.unread = self.unread.lstrip()
        if b"\n" not in self.unread:
            return None
        line, _, self.unread = self.unread.partition(b"\n")
        return bytes(line)

    def _pump(self, deadline: float) -> int:
        """Move what can be moved, and count the bytes of standard output."""
        before = len(self.unread)
        for key, _ in self.selector.select(max(deadline - time.monotonic(), 0)):
            if key.fd == self.stdin:
                self._write()
            elif not (chunk := os.read(key.fd, _CHUNK)):
                self.selector.unregister(key.fd)
            elif key.fd == self.stdout:
                self.unread += chunk
            else:
                self.complaints = (self.complaints + chunk)[-_STDERR_KEPT:]
        return len(self.unread) - before

    def _write(self) -> None:
        try:
            self.unsent = self.unsent[os.write(self.stdin, self.unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent = b""  # its output will tell whether it died or only stopped listening
        watched = self.stdin in self.selector.get_map()
        if self.unsent and not watched:
            self.selector.register(self.stdin, selectors.EVENT_WRITE)
        elif watched and not self.unsent:
            self.selector.unregister(self.stdin)

    def _drain(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self.selector.get_map() and time.monotonic() < deadline:
            self._pump(deadline)
            self.unread.clear()

    def _death(self) -> Exception:
        unfinished = quoted(self.unread[:400].decode("utf-8", "replace")) if self.unread else ""
        self._drain(SECONDS_TO_LEAVE)
        self.lifeline.settimeout(SECONDS_TO_LEAVE)
        try:
            report = self.lifeline.recv(_CHUNK).decode()
        except OSError:
            report = ""
        if report.startswith(supervisor.CANNOT_START):
            name, cause = quoted(self.name), report.removeprefix(supervisor.CANNOT_START)
            return SktError(Text(f"Cannot start {name}: {cause}.", f"명령을 실행할 수 없습니다: {name} ({cause})."))
        reason = _exit_message(int(report) if report else None)
        if unfinished:
            reason += Text(
                f" Its last line has no end: {unfinished}.", f" 마지막 줄이 끝나지 않았습니다: {unfinished}."
            )
        return ProgramFailedError(reason + self._last_words())

    def _last_words(self) -> Text:
        lines = self.complaints.decode("utf-8", "replace").strip().splitlines()[-12:]
        if not lines:
            return as_text("")
        quote = "".join(f"\n    | {line}" for line in lines)
        return Text(" Its standard error ends with:", " 표준 오류의 마지막 부분:") + as_text(quote)


def _timeout_message(seconds: float) -> Text:
    return Text(
        f"No reply within {seconds:g} s. Does the program end each reply with a newline, and flush it?",
        f"{seconds:g}초 안에 응답이 없습니다. 응답마다 줄을 바꾸고 출력을 flush하는지 확인하세요.",
    )


def _exit_message(status: int | None) -> Text:
    if status is None:
        return Text("The program closed its output without a reply.", "프로그램이 응답 없이 출력을 닫았습니다.")
    if status < 0:
        cause = f"{-status} ({signal.strsignal(-status)})"
        return Text(f"The program died of signal {cause}.", f"프로그램이 시그널을 받고 종료했습니다: {cause}.")
    return Text(
        f"The program exited with status {status} before it replied.",
        f"프로그램이 응답하기 전에 종료했습니다(종료 코드 {status}).",
    )


@dataclass(frozen=True, slots=True)
class ProbeResult:
    """A probe that was put to the program. With no `finding` it passed; with no `reply` none came."""

    probe: Probe
    clauses: tuple[Clause, ...]
    finding: Mismatch | None
    reply: Message | None = None

    @property
    def status(self) -> Status:
        return self.finding.status if self.finding else Status.PASSED

    @property
    def fault(self) -> Mismatch:
        """The finding of a trial that did not pass."""
        assert self.finding is not None
        return self.finding


class Session:
    """Use it in a `with`, and call `greet` first. Once `given_up` is set, nothing more should be asked."""

    capabilities: Capabilities

    def __init__(self, game: AnyGame, launch: Callable[[], Program], timeout: float = DEFAULT_TIMEOUT) -> None:
        self.game = game
        self.launch = launch
        self.timeout = timeout
        self.program: Program | None = None
        self.ids = count()
        self.timeouts = self.breakdowns = self.in_a_row = 0
        self.given_up: Text | None = None

    def greet(self, rules: Any) -> None:
        """Raises `ProgramFailedError` if the program does not say what it can do, and `SktError` if it cannot start."""
        hello = self._start()
        try:
            self.capabilities = Capabilities.read(hello, self.game, rules)
        except SktError as error:
            where = Text("The reply to 'hello' cannot be used. ", "'hello'에 대한 응답을 쓸 수 없습니다. ")
            raise ProgramFailedError(where + Text(error.say("en"), error.say("ko"))) from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self._close(patience=0 if error_type else SECONDS_TO_LEAVE)

    def _close(self, patience: float) -> None:
        program, self.program = self.program, None
        if program:
            program.close(patience)

    def put(self, probe: Probe) -> ProbeResult:
        """Raises `SktError` if the probe is not a position that our own rules can judge."""
        if lack := self.capabilities.lacks(probe) or why_unsupported(self.capabilities, probe):
            return ProbeResult(probe, (), Mismatch(Status.UNSUPPORTED, lack))
        outcome = outcome_of(probe)
        try:
            self._revive()
            reply = self._exchange(self.capabilities.request(probe), self.timeout)
        except ProgramFailedError as breakdown:
            self._recover(breakdown)
            return ProbeResult(probe, outcome.clauses, Mismatch(breakdown.status, breakdown.reason))
        self.in_a_row = 0
        return ProbeResult(probe, outcome.clauses, compare_reply(probe, outcome, reply), reply)

    def _start(self) -> Message:
        self.program = self.launch()
        hello: Message = {"protocol": PROTOCOL, "game": self.game.name, "ask": "hello"}
        return self._exchange(hello, START_UP_FACTOR * self.timeout)

    def _revive(self) -> None:
        if self.program is not None:
            return
        try:
            self._start()
        except (ProgramFailedError, SktError) as error:
            self.given_up = Text("It did not start again.", "프로그램이 다시 시작되지 않았습니다.")
            raise (error if isinstance(error, ProgramFailedError) else ProgramFailedError(error.reason)) from None

    def _exchange(self, request: Message, seconds: float) -> Message:
        assert self.program is not None
        number = next(self.ids)
        line = self.program.exchange(encode({"id": number, **request}), seconds)
        try:
            reply = decode(line)
        except SktError as error:
            advice = _SILENCE_THE_BANNER if line.startswith(_BANNERS) else _LOG_ELSEWHERE
            raise ProgramFailedError(error.reason + advice) from None
        if repr(reply.get("id")) != repr(number):
            shown = quoted(line[:400].decode("utf-8", "replace"))
            raise ProgramFailedError(
                Text(
                    f"The reply does not repeat the request's 'id': {shown}.",
                    f"응답의 'id'가 요청과 다릅니다: {shown}.",
                )
            )
        return reply

    def _recover(self, breakdown: ProgramFailedError) -> None:
        self._close(patience=0)
        self.timeouts += breakdown.status is Status.TIMEOUT
        self.breakdowns += 1
        self.in_a_row += 1
        if self.timeouts >= MOST_TIMEOUTS:
            self.given_up = Text(f"It timed out {self.timeouts} times.", f"시간 초과가 {self.timeouts}번 났습니다.")
        elif self.in_a_row >= MOST_BREAKDOWNS_IN_A_ROW or self.breakdowns >= MOST_BREAKDOWNS:
            self.given_up = Text(f"It broke down {self.breakdowns} times.", f"{self.breakdowns}번 비정상 동작했습니다.")
