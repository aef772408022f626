"""Was a move a mistake? Find the best alternative, and measure it on new deals so that choosing cannot flatter it."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from skullking_tichu import tichu
from skullking_tichu.advice.decisions import Decision, open_choices
from skullking_tichu.advice.descriptions import action_text, describe_move, is_bomb
from skullking_tichu.advice.reasons import explain
from skullking_tichu.advice.views import DESCRIBE_VIEW
from skullking_tichu.advice.weighing import SMALL_BATCH, Weighing, read_seed, table_with_advisers
from skullking_tichu.core.text import Language, Text, as_text
from skullking_tichu.core.values import read_count
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import Evaluation, Gap, estimate_of
from skullking_tichu.engines.playouts import Assumptions
from skullking_tichu.engines.winning import Samples
from skullking_tichu.skullking.notation.display import seat_name
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.tichu.cards import RANK

LARGE_MISTAKE = {"skull-king": 15, "tichu": 60}
"""In points, by game. A move is tried on more deals for as long as it might cost this much."""

_USUAL_DEALS = 24
_CANDIDATES = 4
_LOOKS = ((1, 2), (2, 2), (4, 1), (8, 0))  # times the deals of the first look, and the rivals kept after it
_MEASURES = (2, 4, 8, 16, 32)
_ERRORS_TO_SUSPECT, _ERRORS_TO_PURSUE = 1.5, 2.0
_ERRORS_TO_FEAR = 2.5  # so that a run of unlucky deals seldom hides a large mistake
_ERRORS_TO_CONVICT = 3.0  # of several hundred sound moves in a game, under one is then called a mistake
_SMALLEST_SHARE = 1 / 5  # of a large mistake: smaller losses are not counted
_PRECISION = 1 / 8  # the standard error to aim for, as a share of the cost, unless it is under the smallest loss
_FREE_TO_BOMB = Assumptions(may_bomb_later=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """A move that clearly cost points, given what its player knew."""

    round: int
    seat: int
    played: str
    """In notation, as is `best`."""
    best: str
    played_words: Text
    """In players' words, as is `best_words`."""
    best_words: Text
    why: Text
    estimate: Estimate
    """The cost in points, on deals that had no part in choosing `best`."""
    win_cost: Estimate
    """The cost in the chance to win the game."""
    position: tuple[Text, ...]
    """What the player could see."""
    decision: Decision = field(compare=False, repr=False)
    best_action: Any = field(compare=False, repr=False)

    @property
    def cost(self) -> float:
        return self.estimate.value

    @property
    def entry(self) -> int:
        return self.decision.entry

    def repeats(self, other: "Mistake") -> bool:
        """Whether the two are one lapse: in Tichu, sitting on a hand, on a play or on a bomb, turn after turn."""
        if (self.decision.part, self.round, self.seat) != (other.decision.part, other.round, other.seat):
            return False
        held_back = all(
            isinstance(each.decision.played, tichu.Pass | None) and isinstance(each.best_action, tichu.Play)
            for each in (self, other)
        )
        same_hand = self.decision.view.hand == other.decision.view.hand
        ranks, others = _ranks(self.best_action), _ranks(other.best_action)
        bombs = is_bomb(self.best_action) and is_bomb(other.best_action)
        return (held_back and same_hand) or (ranks == others and (held_back or len(ranks) > 1)) or bombs

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        plain = {key: getattr(self, key) for key in ("round", "seat", "played", "best", "cost")}
        words = {key: getattr(self, key).say(language) for key in ("why", "played_words", "best_words")}
        figures = {"estimate": self.estimate.as_json(), "win_cost": self.win_cost.as_json()}
        return plain | words | figures | {"position": [line.say(language) for line in self.position]}


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """What the playouts say of one decision."""

    decision: Decision
    mistake: Mistake | None = None
    win: float | None = None
    """Roughly, the seat's chance to win the game after its move. None if there was nothing to weigh."""
    references: Mapping[str, Mistake] = field(default_factory=dict)
    """By built-in player: the mistake that it would have made here."""
    luck: Samples | None = None
    """For a new hand, by deal: its worth less that of a random one."""


@dataclass(frozen=True)
class Judge:
    plan: Plan
    names: Sequence[Text]
    deals: int
    seed: int
    references: Sequence[str] = ()
    """The built-in players whose own choices are judged too."""

    def evaluation(self, view: Any, choices: Sequence[Any], purpose: str) -> Evaluation:
        """Its deals depend on what the seat sees, and not on where the decision stands in the game."""
        seed = zlib.crc32(f"{self.seed} {purpose} {view.round} {view.seat} {view.hand} {view.hand_sizes}".encode())
        return Evaluation(self.plan, view, choices, seed, assumed=_FREE_TO_BOMB)

    def weigh(self, decision: Decision, batch: int = SMALL_BATCH) -> Weighing[Verdict]:
        trial = _Trial(self, decision)
        return Weighing(trial.steps, trial.verdict, batch)


class _Trial:
    """The *subjects* are the move played and the reference players' choices. All are judged alike."""

    def __init__(self, judge: Judge, decision: Decision) -> None:
        self.judge, self.decision, self.large = judge, decision, LARGE_MISTAKE[judge.plan.game]
        plan, view, engine = judge.plan, decision.view, engine_for(judge.plan.game)
        liked = engine.shortlist(plan, plan.policies[0], view, decision.choices, _CANDIDATES)
        actions = tuple(choice for choice in decision.choices if choice is not None)
        theirs = {name: engine.decide(plan, name, view, actions, 0) for name in judge.references}
        allowed = {engine.likeness(view, choice): choice for choice in (*liked, decision.played)}
        for name, choice in theirs.items():
            is_open = engine.likeness(view, choice) in allowed or choice in decision.choices
            theirs[name] = allowed.setdefault(engine.likeness(view, choice), choice) if is_open else decision.played
        self.choices, self.theirs = list(allowed.values()), theirs
        self.subjects = list(dict.fromkeys(map(self.choices.index, (decision.played, *theirs.values()))))
        self.mistakes: dict[int, Mistake] = {}
        self.win: float | None = None

    def steps(self, batch: int) -> Iterator[None]:
        if len(self.choices) > 1:
            look = self.judge.evaluation(self.decision.view, self.choices, "look")
            yield from self._look(look, batch)
            self.win = float(look.wins(self.subjects[0]).mean())
            if suspects := dict(self._suspects(look)):
                measure = self.judge.evaluation(self.decision.view, self.choices, "measure")
                for subject, rival in suspects.items():
                    yield from self._measure(measure, subject, rival, batch)
        yield

    def _look(self, look: Evaluation, batch: int) -> Iterator[None]:
        rivals = {subject: [each for each in range(len(self.choices)) if each != subject] for subject in self.subjects}
        for times, kept in _LOOKS:
            among = {*rivals, *(rival for listed in rivals.values() for rival in listed)}
            yield from look.batches(times * self.judge.deals, sorted(among), batch)
            rivals = {
                subject: left
                for subject, listed in rivals.items()
                if (left := self._open(look, subject, listed)[:kept])
            }
            if not rivals:
                return

    def _open(self, look: Evaluation, subject: int, rivals: Sequence[int]) -> list[int]:
        """The rivals that may yet show a large mistake, likeliest first. None once one of them has."""
        gaps = {rival: look.gap(rival, subject) for rival in rivals}
        if any(gap.exceeds(_ERRORS_TO_CONVICT) and gap.mean > self.large for gap in gaps.values()):
            return []
        return sorted((rival for rival in rivals if self._may_be_large(gaps[rival])), key=lambda each: -gaps[each].mean)

    def _may_be_large(self, gap: Gap) -> bool:
        return gap.mean + _ERRORS_TO_FEAR * gap.error > self.large

    def _suspects(self, look: Evaluation) -> Iterator[tuple[int, int]]:
        """Each subject that seems to lose points, with the rival that it most surely loses to."""
        for subject in self.subjects:
            gaps = {rival: look.gap(rival, subject) for rival in range(len(self.choices)) if rival != subject}
            rival = max(gaps, key=lambda each: gaps[each].mean - gaps[each].error)
            if gaps[rival].exceeds(_ERRORS_TO_SUSPECT) and gaps[rival].mean >= _SMALLEST_SHARE * self.large:
                yield subject, rival

    def _measure(self, found: Evaluation, subject: int, rival: int, batch: int) -> Iterator[None]:
        for times in _MEASURES:
            yield from found.batches(times * self.judge.deals, [subject, rival], batch)
            gap = found.gap(rival, subject)
            if gap.exceeds(_ERRORS_TO_CONVICT):
                if gap.error <= max(_PRECISION * gap.mean, _SMALLEST_SHARE * self.large):
                    break
            elif not (self._may_be_large(gap) or (gap.exceeds(_ERRORS_TO_PURSUE) and times < _MEASURES[-2])):
                break
        clear = gap.exceeds(_ERRORS_TO_CONVICT) and gap.mean >= _SMALLEST_SHARE * self.large
        if clear and _costs_the_game(found.win_gains(rival, subject)):
            self.mistakes[subject] = self._mistake(found, subject, rival)

    def _mistake(self, found: Evaluation, subject: int, rival: int) -> Mistake:
        game, view, names = self.judge.plan.game, self.decision.view, self.judge.names
        played, best = self.choices[subject], self.choices[rival]
        did, better = describe_move(game, view, played, names, past=True), describe_move(game, view, best, names)
        reason = explain(found, rival, subject)
        advised = better.en.replace("do not", "not to", 1) if better.en.startswith("do not") else f"to {better.en}"
        return Mistake(
            round=view.round,
            seat=view.seat,
            played=action_text(played),
            best=action_text(best),
            played_words=did,
            best_words=better,
            why=Text(
                f"{did.en[0].upper()}{did.en[1:]}, but it was better {advised}: then {reason.en}.",
                f"'{did.ko}' 대신 '{better.ko}' 쪽을 고르면 {reason.ko}.",
            ),
            estimate=estimate_of(found.point_gains(rival, subject)),
            win_cost=estimate_of(found.win_gains(rival, subject)),
            position=tuple(DESCRIBE_VIEW[game](view, names)),
            decision=replace(self.decision, played=played),
            best_action=best,
        )

    def verdict(self) -> Verdict:
        theirs = {name: self.mistakes.get(self.choices.index(choice)) for name, choice in self.theirs.items()}
        return Verdict(
            decision=self.decision,
            mistake=self.mistakes.get(self.subjects[0]),
            win=self.win,
            references={name: mistake for name, mistake in theirs.items() if mistake},
        )


def _ranks(action: Any) -> list[int]:
    return sorted(RANK.get(card, 0) for card in action.cards) if isinstance(action, tichu.Play) else []


def _costs_the_game(win_gains: Samples) -> bool:
    """Giving up points to win the game is no mistake. Once the game is decided, points are all that is left."""
    return not win_gains.any() or bool(win_gains.mean() > win_gains.std() / len(win_gains) ** 0.5)


def read_deals(deals: int | None) -> int:
    return read_count("deals", _USUAL_DEALS if deals is None else deals, 10, 10_000)


def weigh_move(
    game: str,
    view: Any,
    choices: Sequence[Any],
    action: Any,
    *,
    names: Sequence[Text | str] | None = None,
    policy: str | None = None,
    deals: int | None = None,
    seed: int = 0,
    batch: int = SMALL_BATCH,
) -> Weighing[Verdict]:
    """Judge one of a seat's `choices` as a review would, in steps. Only the last verdict can hold a mistake."""
    plan = table_with_advisers(game, view.rules, view.players, policy)
    named = [*map(as_text, names or map(seat_name, range(view.players)))]
    decision = Decision(view=view, choices=open_choices(tuple(choices), action), played=action)
    return Judge(plan, named, read_deals(deals), read_seed(seed)).weigh(decision, batch)


def judge_move(game: str, view: Any, choices: Sequence[Any], action: Any, **settings: Any) -> Mistake | None:
    """The mistake that a move would be, if any. The `settings` are those of `weigh_move`."""
    return weigh_move(game, view, choices, action, **settings).finish().mistake
