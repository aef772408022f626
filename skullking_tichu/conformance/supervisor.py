"""Stands between the driver and the program under test, so that nothing of the program outlives either of them.

Run as a script: `supervisor.py DESCRIPTOR COMMAND...`. The descriptor is a socket to the driver. When the driver shuts
it or dies, even by `kill -9`, the program is killed with all that it started. How the program ended is written to it.
"""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
import threading

CANNOT_START = "cannot-start "

_PR_SET_CHILD_SUBREAPER = 36


def main(driver: int, command: list[str]) -> None:
    if sys.platform == "linux":
        # Descendants that leave the process group then fall to us, and not to init, when their parents die.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        program = subprocess.Popen(command, start_new_session=True)
    except OSError as error:
        os.write(driver, f"{CANNOT_START}{error.strerror or error}".encode())
        return
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)  # the pipes are the program's alone
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: _kill(-program.pid))
    threading.Thread(target=_kill_when_driver_ends, args=(driver, program.pid), daemon=True).start()
    status = program.wait()
    _kill(-program.pid)
    while orphans := [pid for pid in _children() if _kill(pid)]:
        for pid in orphans:
            os.waitpid(pid, 0)
    with contextlib.suppress(OSError):
        os.write(driver, str(status).encode())


def _kill_when_driver_ends(driver: int, group: int) -> None:
    with contextlib.suppress(OSError):
        os.read(driver, 1)
    _kill(-group)


def _kill(target: int) -> bool:
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


def _children() -> list[int]:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return []
    return [int(name) for name in os.listdir("/proc") if name.isdigit() and _parent_of(name) == os.getpid()]  # noqa: PTH208


def _parent_of(pid: str) -> int | None:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:  # noqa: PTH123 - pathlib would slow every start
            return int(file.read().rpartition(b")")[2].split()[1])
    except (OSError, IndexError):
        return None


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
