"""What did each move cost? Weigh every decision of a played game by what its player knew."""

import math
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from skullking_tichu.advice.decisions import Decision, decisions_in
from skullking_tichu.advice.mistakes import LARGE_MISTAKE, Judge, Mistake, Verdict, read_deals
from skullking_tichu.advice.views import AS_DEALT
from skullking_tichu.advice.weighing import read_seed, table_with_advisers
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.engines.evaluator import estimate_of
from skullking_tichu.engines.winning import Samples
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.skullking.notation.display import seat_name
from skullking_tichu.stats.estimates import Estimate

_DEALS_FOR_LUCK = 6  # times the deals of the first look
_AS_COSTLY = 0.7
_Z = 1.96


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview:
    """How one seat played."""

    name: Text
    decisions: int
    """Those that had a choice."""
    lost: float
    """The points that the player's mistakes cost together."""
    win_lost: float
    """The same in the chance to win the game."""
    error_rate: Estimate
    """The points lost for each decision."""
    reference: Mapping[str, Estimate]
    """The error rates that the built-in players would have had at the same decisions."""
    luck: Estimate
    """What the hands dealt were worth, less what hands usually are."""

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        plain = {"name": self.name.say(language)} | {
            key: getattr(self, key) for key in ("decisions", "lost", "win_lost")
        }
        reference = {name: rate.as_json() for name, rate in self.reference.items()}
        return plain | {"error_rate": self.error_rate.as_json(), "reference": reference, "luck": self.luck.as_json()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """A game's mistakes. Points are a player's own in Skull King, and the team's lead in Tichu."""

    game: str
    rounds: int
    players: tuple[PlayerReview, ...]
    mistakes: tuple[Mistake, ...]
    """Worst first."""
    policy: str
    seed: int
    unfinished_round: int | None = None
    """The last round, if the record stops before its end."""
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    def mistakes_of(self, seat: int) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if mistake.seat == seat]

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        found = {key: [each.as_json(language) for each in getattr(self, key)] for key in ("players", "mistakes")}
        return found | {key: getattr(self, key) for key in ("game", "rounds", "unfinished_round", "policy", "seed")}


class Reviewer:
    """Reviews one game, given whole or round by round, one decision at a time. Iterating gives each `Verdict` in turn.

    Only the `seats` named are judged, or else all. Decisions may be judged in any order, and in several threads.
    """

    def __init__(
        self,
        game: Transcript | Sequence[Transcript],
        *,
        seats: Collection[int] | None = None,
        policy: str | None = None,
        deals: int | None = None,
        seed: int = 0,
    ) -> None:
        parts = [game] if isinstance(game, Transcript) else list(game)
        found = [decision for index, part in enumerate(parts) for decision in decisions_in(part, index)]
        if not found:
            raise SktError(Text("Nobody made a decision in this game.", "이 게임에는 복기할 수가 없습니다."))
        self.decisions = [decision for decision in found if seats is None or decision.view.seat in seats]
        plan = table_with_advisers(parts[0].game.name, parts[0].rules, parts[0].players, policy)
        references = [name for name, entry in REGISTRY.items() if entry.evaluates and entry.refusal(plan) is None]
        self._judge = Judge(plan, _names(parts), read_deals(deals), read_seed(seed), references)
        self._unfinished = _unfinished_round(parts[-1])

    def __iter__(self) -> Iterator[Verdict]:
        return map(self.judge, self.decisions)

    def judge(self, decision: Decision) -> Verdict:
        verdict = self._judge.weigh(decision).finish() if len(decision.choices) > 1 else Verdict(decision=decision)
        return replace(verdict, luck=self._luck(decision.view)) if decision.new_hand else verdict

    def _luck(self, view: Any) -> Samples:
        """Between teams a random hand is worth nothing, as one's lead is the other's."""
        judge, plan = self._judge, self._judge.plan
        dealt = replace(AS_DEALT[plan.game](view), totals=(0,) * len(view.totals))

        def worth(view: Any) -> Samples:
            return judge.evaluation(view, [None], "luck").run(_DEALS_FOR_LUCK * judge.deals).points(0)

        return worth(dealt) if len(plan.lineup.sides) < plan.players else worth(dealt) - worth(replace(dealt, hand=()))

    def summary(self, verdicts: Iterable[Verdict]) -> Review:
        """The review so far, from any of the verdicts."""
        judge, verdicts = self._judge, list(verdicts)
        mistakes = _each_lapse_once(verdict.mistake for verdict in verdicts)
        return Review(
            game=judge.plan.game,
            rounds=len({verdict.decision.view.round for verdict in verdicts}),
            players=tuple(
                self._player(name, [verdict for verdict in verdicts if verdict.decision.view.seat == seat])
                for seat, name in enumerate(judge.names)
            ),
            mistakes=tuple(mistakes),
            policy=judge.plan.policies[0],
            seed=judge.seed,
            unfinished_round=self._unfinished,
            caveat=judge.plan.caveat,
        )

    def _player(self, name: Text, verdicts: Sequence[Verdict]) -> PlayerReview:
        count, large = sum(len(each.decision.choices) > 1 for each in verdicts), LARGE_MISTAKE[self._judge.plan.game]
        mistakes = _each_lapse_once(verdict.mistake for verdict in verdicts)
        luck = [verdict.luck for verdict in verdicts if verdict.luck is not None]
        return PlayerReview(
            name=name,
            decisions=count,
            lost=math.fsum(mistake.cost for mistake in mistakes),
            win_lost=math.fsum(mistake.win_cost.value for mistake in mistakes),
            error_rate=_error_rate(mistakes, count, large),
            reference={
                player: _error_rate(_each_lapse_once(each.references.get(player) for each in verdicts), count, large)
                for player in self._judge.references
            },
            luck=estimate_of(sum(luck[1:], luck[0])) if luck else Estimate(0.0, 0.0, 0.0, 0),
        )


def review(
    game: Transcript | Sequence[Transcript],
    *,
    policy: str | None = None,
    deals: int | None = None,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Review one game on every core, given whole or round by round. `deals` is the size of the first look at a move.

    `progress` is told how many decisions are done, and of how many.
    """
    from concurrent.futures import ThreadPoolExecutor  # a browser imports this module, and has no threads

    reviewer, verdicts = Reviewer(game, policy=policy, deals=deals, seed=seed), []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for verdict in pool.map(reviewer.judge, reviewer.decisions):
            verdicts.append(verdict)
            if progress:
                progress(len(verdicts), len(reviewer.decisions))
    finally:
        pool.shutdown(cancel_futures=True)
    return reviewer.summary(verdicts)


def _each_lapse_once(mistakes: Iterable[Mistake | None]) -> list[Mistake]:
    """Worst first. A lapse that was repeated is charged where it first cost about as much as at its worst."""
    lapses: list[list[Mistake]] = []
    for mistake in sorted(filter(None, mistakes), key=lambda mistake: (mistake.decision.part, mistake.entry)):
        if lapse := next((lapse for lapse in lapses if any(map(mistake.repeats, lapse))), None):
            lapse.append(mistake)
        else:
            lapses.append([mistake])
    charged = (
        next(each for each in lapse if all(each.cost >= _AS_COSTLY * other.cost for other in lapse)) for lapse in lapses
    )
    return sorted(charged, key=lambda mistake: -mistake.cost)


def _error_rate(mistakes: Sequence[Mistake], decisions: int, large: float) -> Estimate:
    """Mistakes are rare events of unequal size, so the interval is Fay and Feuer's for a weighted Poisson sum.

    Its upper end allows for one more mistake than was seen, which gives it width even where there was none.
    """
    if not decisions:
        return Estimate(0.0, 0.0, math.inf, 0)
    costs = [mistake.cost for mistake in mistakes]
    total, variance, unseen = math.fsum(costs), math.fsum(cost * cost for cost in costs), max([large, *costs])
    low = _gamma_point(total, variance, -_Z) if costs else 0.0
    high = _gamma_point(total + unseen, variance + unseen**2, _Z)
    return Estimate(total / decisions, low / decisions, high / decisions, decisions)


def _gamma_point(mean: float, variance: float, z: float) -> float:
    """A quantile of the gamma distribution, by Wilson and Hilferty's approximation."""
    spread = math.sqrt(variance) / (3 * mean)
    return mean * max(1 - spread**2 + z * spread, 0) ** 3


def _names(parts: Sequence[Transcript]) -> list[Text]:
    """A seat that changed hands has all its names."""
    names = []
    for seat in range(parts[0].players):
        used = dict.fromkeys(name for part in parts for name in part.names[seat : seat + 1] if name)
        names.append(as_text(" / ".join(used)) if used else seat_name(seat))
    return names


def _unfinished_round(last: Transcript) -> int | None:
    state = last.opening()
    for _, _, step in last.replay():
        state = step.state
    return int(state.round) if last.game.to_act(state) else None
