"""The one list of built-in players, and how each is asked at a table that the specification runs."""

from __future__ import annotations

import random
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import read_choice, read_count
from skullking_tichu.engines import engine_for
from skullking_tichu.games import game_named
from skullking_tichu.players import fallback
from skullking_tichu.players.custom import Player

if TYPE_CHECKING:
    from skullking_tichu.engines.engine import Plan


@dataclass(frozen=True)
class Entry:
    """A built-in player. It is written in the kernel, or in Python, or in both for different tables."""

    name: str
    compiled: bool = True
    """Whether each game's engine has a player of this name."""
    in_python: Mapping[str, Player] = field(default_factory=dict)
    """By game: what plays where the kernel does not."""
    evaluates: bool = False
    """Whether it can value each move, by playing on from it. Advice takes the last such player that is allowed."""
    searches: bool = False
    """Whether it plays by the evaluator, and so wherever there is advice."""

    def in_kernel(self, plan: Plan) -> bool:
        return self.compiled and engine_for(plan.game).supports(plan)

    def refusal(self, plan: Plan) -> Text | None:
        """Why it cannot sit at this table, if it cannot."""
        if self.in_kernel(plan):
            return engine_for(plan.game).refusal(plan, self.name)
        if plan.game in self.in_python or (self.searches and engine_for(plan.game).supports(plan)):
            return None
        if not self.compiled and not self.searches:
            title = game_named(plan.game).title
            return Text(f"'{self.name}' does not play {title.en}.", f"'{self.name}' 플레이어는 {title.ko}에 없습니다.")
        listed = ", ".join(name for name, entry in REGISTRY.items() if plan.game in entry.in_python)
        what = _beyond_the_kernel(plan)
        return Text(
            f"'{self.name}' needs the compiled kernel, which does not play with {what.en}. "
            f"Choose from: {listed}, or a player of your own.",
            f"'{self.name}' 플레이어는 커널이 필요한데, {what.ko} 게임은 커널에 없습니다. "
            f"{listed} 또는 직접 만든 플레이어 중에서 고르세요.",
        )

    def choose(self, plan: Plan, view: Any, choices: Sequence[Any], rng: random.Random) -> Any:
        if len(choices) == 1:
            return choices[0]
        if self.searches:
            from skullking_tichu.players.search import search  # help lists the players, and must not wait for numpy

            advised = replace(plan, policies=(adviser_for(plan),) * plan.players)
            return search(advised, view, choices, rng.getrandbits(63))
        if not self.in_kernel(plan):
            return self.in_python[plan.game](view, tuple(choices), rng)
        actions = tuple(choice for choice in choices if choice is not None)
        return engine_for(plan.game).decide(plan, self.name, view, actions, rng.getrandbits(63))


REGISTRY = {
    entry.name: entry
    for entry in (
        Entry("random", in_python={"skull-king": fallback.play_any, "tichu": fallback.play_at_random}),
        Entry("heuristic", in_python={"tichu": fallback.play_by_rule}, evaluates=True),
        Entry("search", compiled=False, searches=True),
        Entry("learned", evaluates=True),
    )
}
USUAL_POLICY = "heuristic"
"""It can sit at every table, except with the Skull King expansion."""


def default_policy(plans: Iterable[Plan]) -> str:
    """Who plays in a simulation that names nobody: the strongest that can sit at all these tables."""
    tables = list(plans)
    able = (name for name in ("learned", USUAL_POLICY) if not any(map(REGISTRY[name].refusal, tables)))
    return next(able, "random")


def adviser_for(plan: Plan, wanted: str | None = None) -> str:
    """The player that values moves at this table: the one wanted, or the strongest that is allowed."""
    able = [name for name, entry in REGISTRY.items() if entry.evaluates]
    if not engine_for(plan.game).supports(plan):
        raise SktError(_why_no_advice(plan))
    if wanted is None:
        return next(name for name in reversed(able) if REGISTRY[name].refusal(plan) is None)
    with inside("policy"):
        name = read_choice(wanted, able, Text("adviser", "조언 플레이어"))
        if reason := REGISTRY[name].refusal(plan):
            raise SktError(reason)
    return name


def _why_no_advice(plan: Plan) -> Text:
    what = _beyond_the_kernel(plan)
    return Text(
        f"Advice, review and the trained players are not available with {what.en}.",
        f"{what.ko} 게임에서는 조언, 복기, 학습된 플레이어를 쓸 수 없습니다.",
    )


def _beyond_the_kernel(plan: Plan) -> Text:
    """Name the options that the kernel does not play, or else the number of players."""
    catalog, engine, unplayed = game_named(plan.game).catalog, engine_for(plan.game), []
    if engine.supports(replace(plan, rules=catalog.default)):
        for name, word in catalog.write(plan.rules).items():
            with suppress(SktError):  # an option that is not allowed alone
                unplayed += (
                    [] if engine.supports(replace(plan, rules=catalog.read({name: word}))) else [f"{name}={word}"]
                )
    return as_text(", ".join(unplayed)) if unplayed else Text(f"{plan.players} players", f"{plan.players}인")


def has_plain_player(plan: Plan) -> bool:
    """Whether the usual player's seat is taken by its plain stand-in, which is much weaker."""
    return plan.lineup.title is not None and USUAL_POLICY in plan.policies


@dataclass(frozen=True)
class BuiltInPlayer:
    """A built-in player of one game, which is asked as a player of your own is."""

    game: str
    name: str
    budget: int | None = None

    def __call__(self, view: Any, actions: Sequence[Any], rng: random.Random | None = None) -> Any:
        """Its choice among `actions`, from the view alone."""
        return REGISTRY[self.name].choose(self._plan(view), view, actions, rng or random.Random(0))

    def evaluate(self, view: Any, actions: Sequence[Any], deals: int = 200, seed: int = 0) -> list[float]:
        """Each action's mean points, when it plays on at every seat over so many deals of the hidden cards."""
        from skullking_tichu.engines.evaluator import Evaluation

        plan = self._plan(view)
        adviser_for(plan, self.name)  # refuses a player that cannot
        found = Evaluation(plan, view, actions, read_count("seed", seed, 0, 2**63 - 1))
        found.run(read_count("deals", deals, 1, 100_000))
        return [float(found.points(found.choices.index(action)).mean()) for action in actions]

    def _plan(self, view: Any) -> Plan:
        from skullking_tichu.engines.engine import Plan  # help lists the players, and must not wait for numpy

        plan = Plan(game=self.game, rules=view.rules, policies=(self.name,) * view.players, seed=0, budget=self.budget)
        if reason := REGISTRY[self.name].refusal(plan):
            raise SktError(reason)
        return plan


def built_in(game: str, name: str = USUAL_POLICY, *, budget: int | None = None) -> BuiltInPlayer:
    """The built-in player of this name: `built_in("tichu", "search")(view, actions, rng)` gives its move."""
    return BuiltInPlayer(game_named(game).name, read_choice(name, REGISTRY, Text("policy", "플레이어")), budget)
