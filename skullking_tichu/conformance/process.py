"""One life of the program under test: a line in, a line out, and never a wait without an end."""

import contextlib
import os
import selectors
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import Protocol

from skullking_tichu.conformance import warden
from skullking_tichu.conformance.lines import LONGEST_LINE, TOO_LONG
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text, as_text, quoted

SECONDS_TO_LEAVE = 1.0

_SECONDS_TO_KILL = 10.0
_CHUNK = 1 << 16
_STDERR_KEPT = 1000


class BreakdownError(Exception):
    """The program gave no usable reply, and must be started again."""

    def __init__(self, reason: Text, status: Status = Status.ERROR) -> None:
        super().__init__(reason)
        self.reason = reason
        self.status = status


class Program(Protocol):
    def exchange(self, line: bytes, seconds: float) -> bytes:
        """Send a line and give the next one that is not blank. Raises `BreakdownError`."""

    def close(self, patience: float) -> None:
        """End the program, giving it this many seconds to leave by itself."""


class Process:
    """A command running under a warden."""

    def __init__(self, command: Sequence[str]) -> None:
        if os.name != "posix":
            raise SktError(Text("This needs Linux, macOS or WSL.", "Linux, macOS 또는 WSL에서만 쓸 수 있습니다."))
        self.name = command[0]
        self.lifeline, far_end = socket.socketpair()
        with far_end:
            self.warden = subprocess.Popen(
                [sys.executable, "-I", "-S", warden.__file__, str(far_end.fileno()), *command],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0,
                pass_fds=[far_end.fileno()], start_new_session=True,
            )  # fmt: skip
        self.pipes = [pipe for pipe in (self.warden.stdin, self.warden.stdout, self.warden.stderr) if pipe]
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
                raise BreakdownError(Text("The program floods its output. ", "출력이 너무 많습니다. ") + TOO_LONG)
            if self.stdout not in self.selector.get_map():
                raise self._death()
            if time.monotonic() >= deadline:
                raise BreakdownError(_silence(seconds) + self._last_words(), Status.TIMEOUT)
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
                self.warden.wait(_SECONDS_TO_KILL)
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
        if report.startswith(warden.CANNOT_START):
            name, cause = quoted(self.name), report.removeprefix(warden.CANNOT_START)
            return SktError(Text(f"Cannot start {name}: {cause}.", f"명령을 실행할 수 없습니다: {name} ({cause})."))
        reason = _ending(int(report) if report else None)
        if unfinished:
            reason += Text(
                f" Its last line has no end: {unfinished}.", f" 마지막 줄이 끝나지 않았습니다: {unfinished}."
            )
        return BreakdownError(reason + self._last_words())

    def _last_words(self) -> Text:
        lines = self.complaints.decode("utf-8", "replace").strip().splitlines()[-12:]
        if not lines:
            return as_text("")
        quote = "".join(f"\n    | {line}" for line in lines)
        return Text(" Its standard error ends with:", " 표준 오류의 마지막 부분:") + as_text(quote)


def _silence(seconds: float) -> Text:
    return Text(
        f"No reply within {seconds:g} s. Does the program end each reply with a newline, and flush it?",
        f"{seconds:g}초 안에 응답이 없습니다. 응답마다 줄을 바꾸고 출력을 flush하는지 확인하세요.",
    )


def _ending(status: int | None) -> Text:
    if status is None:
        return Text("The program closed its output without a reply.", "프로그램이 응답 없이 출력을 닫았습니다.")
    if status < 0:
        cause = f"{-status} ({signal.strsignal(-status)})"
        return Text(f"The program died of signal {cause}.", f"프로그램이 시그널을 받고 종료했습니다: {cause}.")
    return Text(
        f"The program exited with status {status} before it replied.",
        f"프로그램이 응답하기 전에 종료했습니다(종료 코드 {status}).",
    )
