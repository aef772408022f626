"""What did each move cost? Weigh every decision of a played game by what its player knew."""

import os
import zlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from skullking_tichu.advice.positions import action_text, choices_of, table_with_advisers
from skullking_tichu.advice.views import AS_DEALT, DESCRIBE_VIEW
from skullking_tichu.advice.winning import Samples, estimate_of, usual_scores
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.core.values import read_count
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.stats.estimates import Estimate

_USUAL_DEALS = 40
_CANDIDATES = 5
_STANDARD_ERRORS = 3  # of several hundred sound moves in a game, under one is then called a mistake
_LEAST_COST = 1
_DEALS_FOR_PAR = 2000


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    round: int
    seat: int
    played: str
    best: str
    estimate: Estimate
    """The cost, on deals that had no part in choosing `best`."""
    position: tuple[Text, ...]

    @property
    def cost(self) -> float:
        return self.estimate.value

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        plain = {key: getattr(self, key) for key in ("round", "seat", "played", "best", "cost")}
        return plain | {"estimate": self.estimate.as_json(), "position": [line.say(language) for line in self.position]}


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview:
    name: Text
    decisions: int
    lost: float
    """What the player's mistakes cost together."""
    luck: Estimate
    """What the hands dealt were worth, less what hands usually are."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """Points are a player's own in Skull King, and the team's lead in Tichu."""

    game: str
    rounds: int
    players: tuple[PlayerReview, ...]
    mistakes: tuple[Mistake, ...]
    """Worst first."""
    policy: str
    seed: int
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    def mistakes_of(self, seat: int) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if mistake.seat == seat]

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        players = [
            {
                "name": each.name.say(language),
                "decisions": each.decisions,
                "lost": each.lost,
                "luck": each.luck.as_json(),
            }
            for each in self.players
        ]
        found = {"players": players, "mistakes": [mistake.as_json(language) for mistake in self.mistakes]}
        return found | {key: getattr(self, key) for key in ("game", "rounds", "policy", "seed")}


@dataclass(frozen=True, slots=True)
class _DecisionPoint:
    """A seat had a choice, or first saw its whole hand, or both."""

    view: Any
    choices: tuple[Any, ...]
    played: Any
    new_hand: bool


def review(
    game: Transcript | Sequence[Transcript],
    *,
    policy: str | None = None,
    deals: int | None = None,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Review one game, given whole or round by round. `deals` is the size of the first look at each decision.

    `progress` is told how many decisions are done, and of how many.
    """
    parts = [game] if isinstance(game, Transcript) else list(game)
    moments = [moment for part in parts for moment in _decision_points(part)]
    if not moments:
        raise SktError(Text("Nobody made a decision in this game.", "이 게임에는 복기할 수가 없습니다."))
    plan, names = table_with_advisers(parts[0].game.name, parts[0].rules, parts[0].players, policy), _names(parts)
    judge = _Reviewer(
        plan,
        names,
        read_count("deals", _USUAL_DEALS if deals is None else deals, 10, 10_000),
        read_count("seed", seed, 0, 2**63 - 1),
    )
    found, luck = dict[Hashable, Mistake](), np.zeros((plan.players, judge.deals_for_luck))
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for done, (moment, (mistake, fortune)) in enumerate(zip(moments, pool.map(judge, moments), strict=True), 1):
            if mistake:  # a bomb may be missed several times on one play, but the points are lost once
                found[mistake.round, mistake.seat, moment.view.hand_sizes, mistake.best] = mistake
            luck[moment.view.seat] += fortune
            if progress:
                progress(done, len(moments))
    finally:
        pool.shutdown(cancel_futures=True)
    mistakes = sorted(found.values(), key=lambda mistake: -mistake.cost)
    players = [
        PlayerReview(
            name=name,
            decisions=sum(moment.view.seat == seat and len(moment.choices) > 1 for moment in moments),
            lost=sum((mistake.cost for mistake in mistakes if mistake.seat == seat), 0.0),
            luck=estimate_of(luck[seat]),
        )
        for seat, name in enumerate(names)
    ]
    return Review(
        game=plan.game,
        rounds=len({moment.view.round for moment in moments}),
        players=tuple(players),
        mistakes=tuple(mistakes),
        policy=plan.policies[0],
        seed=seed,
        caveat=plan.caveat,
    )


def _names(parts: Sequence[Transcript]) -> list[Text]:
    """A seat that changed hands has all its names."""
    names = []
    for seat in range(parts[0].players):
        used = dict.fromkeys(name for part in parts for name in part.names[seat : seat + 1] if name)
        names.append(as_text(" / ".join(used)) if used else Text(f"Seat {seat}", f"{seat}번 자리"))
    return names


def _decision_points(transcript: Transcript) -> Iterator[_DecisionPoint]:
    game, unseen = transcript.game, dict[int, int]()
    for state, entry, _ in transcript.replay():
        if isinstance(entry, Deal):
            unseen = dict(enumerate(map(len, entry.hands)))
            continue
        for other in game.interrupters(state) if entry.seat in game.to_act(state) else ():
            # A call can still be made in turn, but the moment for a bomb passes.
            if bombs := [action for action in game.legal_actions(state, other) if not isinstance(action, game.calls)]:
                yield _DecisionPoint(game.view(state, other), (None, *bombs), None, new_hand=False)
        if game.person_at(state, entry.seat) is None:
            continue
        view, choices = game.view(state, entry.seat), choices_of(game, state, entry.seat)
        if new_hand := unseen.get(entry.seat) == len(view.hand):
            del unseen[entry.seat]
        if new_hand or len(choices) > 1:
            yield _DecisionPoint(view, choices, game.read_action(state, entry.seat, entry.words), new_hand)


@dataclass(frozen=True)
class _Reviewer:
    plan: Plan
    names: Sequence[Text]
    deals: int
    seed: int

    @property
    def deals_for_luck(self) -> int:
        return 5 * self.deals

    def __call__(self, moment: _DecisionPoint) -> tuple[Mistake | None, Samples | float]:
        rivals = [choice for choice in self._liked(moment, _CANDIDATES) if choice != moment.played]
        mistake = self._mistake(moment, rivals) if rivals else None
        if not moment.new_hand:
            return mistake, 0.0
        dealt = replace(moment, view=AS_DEALT[self.plan.game](moment.view))
        worth = self._points(dealt, self._liked(dealt, 1), "luck", self.deals_for_luck)[:, 0]
        return mistake, worth - self._par(dealt.view)

    def _liked(self, moment: _DecisionPoint, most: int) -> Sequence[Any]:
        plan = self.plan
        return engine_for(plan.game).shortlist(plan, plan.policies[0], moment.view, moment.choices, most)

    def _mistake(self, moment: _DecisionPoint, rivals: list[Any]) -> Mistake | None:
        """Narrow the rivals down to one, then measure that one on new deals, so that choosing it cannot flatter it."""
        for look, (kept, deals, least) in enumerate(((2, self.deals, -0.5), (1, 3 * self.deals, 1))):
            gains = self._gains(moment, rivals, f"look {look}", deals)
            order = np.argsort(-gains.mean(axis=0), kind="stable")[:kept]
            if _standard_errors(gains[:, order[0]]) < least:
                return None
            rivals = [rivals[place] for place in order]
        gain = self._gains(moment, rivals, "measure", 8 * self.deals)[:, 0]
        if 1.5 < _standard_errors(gain) < _STANDARD_ERRORS:
            gain = np.append(gain, self._gains(moment, rivals, "measure again", 16 * self.deals)[:, 0])
        if _standard_errors(gain) < _STANDARD_ERRORS or gain.mean() < _LEAST_COST:
            return None
        return Mistake(
            round=moment.view.round,
            seat=moment.view.seat,
            played=action_text(moment.played),
            best=action_text(rivals[0]),
            estimate=estimate_of(gain),
            position=tuple(DESCRIBE_VIEW[self.plan.game](moment.view, self.names)),
        )

    def _gains(self, moment: _DecisionPoint, rivals: Sequence[Any], purpose: str, deals: int) -> Samples:
        points = self._points(moment, [moment.played, *rivals], purpose, deals)
        return points[:, 1:] - points[:, :1]

    def _points(self, moment: _DecisionPoint, choices: Sequence[Any], purpose: str, deals: int) -> Samples:
        plan, view = self.plan, moment.view
        stream = zlib.crc32(f"{self.seed} {purpose} {view.round} {view.seat} {view.hand} {view.hand_sizes}".encode())
        return plan.points(
            engine_for(plan.game).playouts(plan, plan.policies[0], view, choices, stream, deals), view.seat
        )

    def _par(self, view: Any) -> float:
        """What a hand of this round is usually worth. Between teams that is nothing, as one's lead is the other's."""
        plan = self.plan
        if len(plan.lineup.sides) < plan.players:
            return 0.0
        return float(
            usual_scores(plan.game, plan.rules, plan.players, view.round, plan.policies[0], _DEALS_FOR_PAR).mean()
        )


def _standard_errors(gains: Samples) -> float:
    """How far the mean lies above zero."""
    if not gains.any():
        return -np.inf
    return float(gains.mean() / max(gains.std(ddof=1) / np.sqrt(len(gains)), 1e-9))
