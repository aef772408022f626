"""Read a step that is a move: who makes it, by seat or by name, and the words of the action."""

import re
from collections.abc import Mapping, Sequence

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, fold, quoted, suggestion, tidy
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json, mismatch

_SEAT = re.compile(r"[0-9]{1,6}")
_TOWARDS_A_PLAYER = re.compile(r"(?i)(give|leader|주기|리드|.+? to) (.+)")


def is_move(step: Json, names: Sequence[str]) -> bool:
    """Whether a step is text, or `Ann: bid 1`, which YAML reads as a mapping."""
    if not isinstance(step, Mapping):
        return True
    return len(step) == 1 and all(
        isinstance(words, str) and (_SEAT.fullmatch(who) or _seats_called(who, names)) for who, words in step.items()
    )


def read_move(step: Json, names: Sequence[str]) -> Move:
    """Read `0 bid 1` or `Ann bid 1`. A number is always a seat, and of two names that fit, the longer is meant."""
    if isinstance(step, Mapping):
        ((who, action),) = step.items()
        step = f"{who} {action}"
    words = tidy(step).split() if isinstance(step, str) else []
    if len(words) > 1 and _SEAT.fullmatch(seat := words[0].removesuffix(":")):
        return Move(int(seat), _with_seats(" ".join(words[1:]), names))
    longest = max((len(name.split()) for name in names), default=0)
    for length in range(min(longest, len(words) - 1), 0, -1):
        if (named := _seat_called(" ".join(words[:length]).removesuffix(":"), names)) is not None:
            return Move(named, _with_seats(" ".join(words[length:]), names))
    if len(words) > 1 and any(names):
        shown = quoted(words[0])
        unknown = Text(f"No player is called {shown}.", f"그런 이름이 없습니다: {shown}.")
        raise UnreadableError(unknown + suggestion(words[0], names))
    wanted = Text(
        "a seat and an action, such as '0 play G5' (a name needs 'names' in 'start')",
        "'0 play G5' 같은 자리와 행동(이름을 쓰려면 'start'에 'names'가 있어야 합니다)",
    )
    raise mismatch(wanted, step)


def _with_seats(action: str, names: Sequence[str]) -> str:
    """Put a seat for the name in `give Bob`, `leader Bob` and `play dog to Bob`."""
    found = _TOWARDS_A_PLAYER.fullmatch(action)
    seat = _seat_called(found[2], names) if found and not _SEAT.fullmatch(found[2]) else None
    return action if found is None or seat is None else f"{found[1]} {seat}"


def _seats_called(name: str, names: Sequence[str]) -> list[int]:
    return [seat for seat, other in enumerate(names) if fold(other) == fold(name)]


def _seat_called(name: str, names: Sequence[str]) -> int | None:
    seats = _seats_called(name, names)
    if len(seats) > 1:
        shown = quoted(name)
        raise UnreadableError(
            Text(
                f"Several players are called {shown}. Give the seat's number instead.",
                f"같은 이름이 여럿입니다: {shown}. 이름 대신 자리 번호를 쓰세요.",
            )
        )
    return seats[0] if seats else None
