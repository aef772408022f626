"""What all advice shares: its table, its totals, and work that a caller can stop."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_count, read_ints
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import LARGE_BATCH
from skullking_tichu.engines.winning import is_race
from skullking_tichu.games import game_named
from skullking_tichu.players.registry import adviser_for
from skullking_tichu.tichu.scoring import race_to_target

T = TypeVar("T")

SMALL_BATCH = 200
_LARGEST_TOTAL = 100_000


class Weighing(Iterator[T]):
    """An answer that firms up. Each step plays about `batch` playouts and gives the answer so far.

    The last answer is the same for any batch size.
    """

    def __init__(self, steps: Callable[[int], Iterator[None]], answer: Callable[[], T], batch: int) -> None:
        self._start, self._answer, self._batch = steps, answer, read_count("batch", batch, 1)
        self._steps: Iterator[None] | None = None

    def __next__(self) -> T:
        self._steps = self._steps or self._start(self._batch)
        next(self._steps)
        return self._answer()

    def finish(self) -> T:
        """Take all the steps that are left, and give the last answer."""
        self._steps = self._steps or self._start(LARGE_BATCH)
        for _ in self._steps:
            pass
        return self._answer()


def table_with_advisers(game: str, rules: Any, players: int, policy: str | None = None) -> Plan:
    """A table with this player in every seat, or else the strongest that can value moves under these rules."""
    plan = Plan(game=game_named(game).name, rules=rules, policies=("heuristic",) * players, seed=0)
    return replace(plan, policies=(adviser_for(plan, policy),) * players)


def read_seed(seed: int) -> int:
    return read_count("seed", seed, 0, 2**63 - 1)


def with_totals(plan: Plan, view: Any, totals: Json) -> Any:
    """The view with one total for each side. With none given they are all 0, and the players play for points."""
    sides = len(plan.lineup.sides)
    with inside("totals"):
        read = (0,) * sides if totals is None else tuple(read_ints(totals))
        if len(read) != sides:
            raise SktError(
                Text(
                    f"This table keeps {sides} totals, not {len(read)}.",
                    f"누적 점수는 {len(read)}개가 아니라 {sides}개여야 합니다.",
                )
            )
        for place, total in enumerate(read):
            read_count(str(place), total, -_LARGEST_TOTAL, _LARGEST_TOTAL)
        if is_race(plan) and race_to_target(read, plan.rules)[0]:
            raise SktError(
                Text("With these totals the game is already over.", "이 누적 점수라면 게임은 이미 끝났습니다.")
            )
    return replace(view, totals=read)
