"""Users' own players: how one is named, found and asked."""

import os
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stdout
from functools import partial
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from skullking_tichu.core.errors import SktError, UnreadableError
from skullking_tichu.core.text import Text, quoted, suggestion

Player: TypeAlias = Callable[[Any, tuple[Any, ...], random.Random], Any]
"""Given a seat's view, its legal actions and a seeded generator, return one of those actions or its notation.

Out of turn the first of the actions is None, which declines. A class is made anew for each seat of each game.
"""

Policy: TypeAlias = str | Player | type
"""A built-in player's name, `module:name`, or the player itself."""

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = {"site-packages", "dist-packages", "__pycache__"}
_WRITING = os.O_WRONLY | os.O_RDWR
_FILES_READ: dict[str, set[Path]] = {}


def name_policies(policy: Policy | Sequence[Policy] | None, known: dict[str, Any]) -> list[str]:
    """Turn a policy or a list of them into names. Players that were given as objects are added to `known`."""
    if policy is None:
        return []
    if isinstance(policy, str):
        return [name.strip() for name in policy.split(",")]
    listed = list(policy) if isinstance(policy, Sequence) else [policy]
    return [_name_object(item, known) if callable(item) else item for item in listed]


def _name_object(player: Any, known: dict[str, Any]) -> str:
    named = player if hasattr(player, "__qualname__") else type(player)
    name = plain = f"{named.__module__}:{named.__qualname__}"
    number = 1
    while known.setdefault(name, player) is not player:  # two lambdas, or two instances of one class
        number += 1
        name = f"{plain}-{number}"
    return name


def files_read_by(name: str) -> list[Path]:
    """The other files in its folder that the module of a `module:name` player read as we imported it."""
    return sorted(file for file in _FILES_READ.get(_module_of(name), ()) if file.is_file())


def _module_of(name: str) -> str:
    return name.rpartition(":")[0].removesuffix(".py").removeprefix("./").replace("/", ".")


def import_player(name: str, folder: str) -> Any:
    """Find `module:name`, looking in `folder` before the installed packages."""
    module_name, attribute = _module_of(name), name.rpartition(":")[2]
    if not (module_name and attribute) or module_name.startswith("."):
        raise UnreadableError(
            Text(
                f"Name a player as module:name, with the module in the current folder, not as {quoted(name)}.",
                f"플레이어는 현재 폴더의 모듈을 써서 module:name 꼴로 적습니다. 받은 값: {quoted(name)}.",
            )
        )
    found = _import_module(module_name, folder)
    for part in attribute.split("."):
        if not hasattr(found, part):
            missing = Text(
                f"The module {quoted(module_name)} has no {quoted(attribute)}.",
                f"{quoted(module_name)} 모듈에 없는 이름입니다: {quoted(attribute)}.",
            )
            raise UnreadableError(missing + suggestion(part, [word for word in dir(found) if word[0] != "_"]))
        found = getattr(found, part)
    if not callable(found):
        raise UnreadableError(
            Text(
                f"{quoted(name)} is not a player. A player is a function of (view, actions, rng).",
                f"플레이어가 아닙니다: {quoted(name)}. 플레이어는 (view, actions, rng)를 받는 함수입니다.",
            )
        )
    return found


def _import_module(name: str, folder: str) -> Any:
    if name in sys.modules:
        return import_module(name)  # waits if another thread is still importing it
    if folder not in sys.path:
        sys.path.insert(0, folder)
    invalidate_caches()
    try:
        with run_user_code(), _noting_files(name, folder):
            return import_module(name)
    except (Exception, SystemExit) as error:
        cause = describe_exception(error)
        raise SktError(
            Text(
                f"Cannot import the player's module {quoted(name)} from {folder} or the installed packages: {cause}",
                f"{folder} 폴더와 설치된 패키지에서 플레이어 모듈 {quoted(name)}을(를) 불러올 수 없습니다: {cause}",
            )
        ) from error


@contextmanager
def _noting_files(module: str, folder: str) -> Iterator[None]:
    opened: list[str] | None = []

    def hear(event: str, details: tuple[Any, ...]) -> None:
        if opened is not None and event == "open" and not isinstance(details[0], int) and not details[2] & _WRITING:
            opened.append(os.fsdecode(details[0]))

    known = set(sys.modules)
    sys.addaudithook(hear)
    try:
        yield
    finally:
        names, opened = opened or [], None  # a hook cannot be taken out again
    # A module that comes from its bytecode is never opened itself.
    names += [getattr(sys.modules[name], "__file__", None) or "" for name in sys.modules.keys() - known]
    own_file = Path(getattr(sys.modules[module], "__file__", None) or "").resolve()
    _FILES_READ[module] = {
        file
        for file in {Path(name).resolve() for name in names} - {own_file}
        if file.is_relative_to(folder) and not _LIBRARIES & set(file.parts) and not file.is_relative_to(_PACKAGE)
    }


class OutOfTime(BaseException):
    """Not an `Exception`, so that a player's own handlers let it through."""


@contextmanager
def run_user_code(seconds: float = 0) -> Iterator[None]:
    """Run a user's code: what it prints is not the result, and it may neither end the process nor take too long.

    The limit is an alarm signal, so it needs a POSIX system and the main thread. 0 sets none.
    """
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))
        if threading.current_thread() is threading.main_thread():
            stack.callback(setattr, os, "_exit", os._exit)
            os._exit = partial(_refuse_exit, os.getpid(), os._exit)
            if seconds and hasattr(signal, "setitimer"):
                stack.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, _raise_timeout))
                stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
                signal.setitimer(signal.ITIMER_REAL, seconds, 1)  # and again each second, if it is ignored
        yield


def _refuse_exit(process: int, leave: Callable[[int], NoReturn], status: int) -> NoReturn:
    if os.getpid() == process and threading.current_thread() is threading.main_thread():
        raise SystemExit(f"it called os._exit({status})")
    leave(status)  # a process that the player forked, or a worker that has lost its parent


def _raise_timeout(_signal: int, _frame: object) -> None:
    raise OutOfTime


def last_line(error: BaseException) -> str:
    """The last line of a user's own code that an exception passed, in brackets."""
    ours = str(_PACKAGE)
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours) and "importlib" not in frame.filename]
    return f" ({theirs[-1].filename}:{theirs[-1].lineno})" if theirs else ""


def describe_exception(error: BaseException) -> str:
    message = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}{': ' if message else ''}{message}{last_line(error)}."
