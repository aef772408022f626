"""The points of the extra 7s and 8s and of the Locker, which need an exact bid under any scoring."""

from dataclasses import replace

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking.cards import LOCKER
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Result, Score, State


def with_points_taken(result: Result, state: State, seat: int) -> Result:
    """The 7s and 8s go with the trick, and the Locker's points to its own player."""
    extras = sum(trick.outcome.extra_points for trick in state.tricks if trick.winner == seat)
    locker = sum(trick.outcome.locker_points for trick in state.tricks if (seat, LOCKER) in trick.plays)
    return replace(result, extra_points=extras, locker_points=locker)


def settle(score: Score, result: Result, rules: Rules) -> Score:
    if not (result.extra_points or result.locker_points):
        return score
    halves, for_share = _halves_paid(result, rules)
    because: Clauses = (rule.SEVENS_AND_EIGHTS,) if result.extra_points else ()
    locker = result.locker_points * halves // 2
    if result.locker_points:
        because += (rule.LOCKER_PAYS,)
        if halves < 2 and rules.locker_on_miss:
            locker, because = result.locker_points, (*because, rule.LOCKER_ON_MISS)
        elif not halves:
            because += (rule.LOCKER_NEEDS_BID,)
    points = int(result.extra_points * halves / 2) + locker
    return replace(score, expansion_points=points, clauses=(*score.clauses, *because, *for_share))


def _halves_paid(result: Result, rules: Rules) -> tuple[int, Clauses]:
    off_by = abs(result.bid - result.won)
    if not off_by:
        return 2, ()
    if rules.bonus_on_miss:
        return 2, (rule.BONUS_ON_MISS,)
    if rules.scoring == "classic" or result.cannonball or off_by > 1:
        return 0, ()
    return (1, (rule.HALF_WHEN_ONE_OFF,)) if rules.expansion_one_off == "half" else (0, (rule.ONE_OFF,))
