"""What became of a player's bonuses, so that their row adds up."""

from collections.abc import Iterator
from dataclasses import dataclass

from skullking_tichu.core.formatting import sentence, true_minus
from skullking_tichu.core.text import Text, join
from skullking_tichu.skullking import State
from skullking_tichu.skullking.bonuses import ALLIANCE_BONUS
from skullking_tichu.skullking.cards import LOCKER


@dataclass(frozen=True, slots=True)
class ShownBonus:
    """`claimed` is what the bonuses are worth if all goes well. `paid` and `note` come once the row is filled."""

    claimed: int
    paid: int | None
    note: Text | None


def shown_bonus(state: State, seat: int, names: list[str], filled: bool) -> ShownBonus:
    """`state` is a scored round."""
    captured = sum(trick.outcome.bonus for trick in state.tricks if trick.winner == seat)
    captured += sum(trick.outcome.locker_points for trick in state.tricks if (seat, LOCKER) in trick.plays)
    allies = [sum(pair) - seat for trick in state.tricks for pair in trick.alliances if seat in pair]
    claimed = captured + ALLIANCE_BONUS * len(allies) + state.powers.stakes[seat]
    if not filled:
        return ShownBonus(claimed, None, None)
    score = state.scores[seat]
    shortfalls = list(_shortfalls(state, seat, captured, allies, names))
    for_the_bid = sentence("Bid {points}.", "예측 {points}.", points=_signed(score.bid_points))
    note = join([for_the_bid, *shortfalls], " ") if shortfalls else None
    return ShownBonus(claimed, score.total - score.bid_points, note)


def _shortfalls(state: State, seat: int, captured: int, allies: list[int], names: list[str]) -> Iterator[Text]:
    score = state.scores[seat]
    paid = score.total - score.bid_points - score.alliance_points - score.stake_points
    if paid and paid != captured:
        yield sentence(
            "Bonus {whole} cut to {part}: bid missed.",
            "예측이 빗나가 보너스 {whole} 중 {part}만 받습니다.",
            whole=_signed(captured),
            part=_signed(paid),
        )
    elif paid != captured:
        yield sentence(
            "Bonus {points} unpaid: bid missed.", "예측 실패로 보너스 {points} 무효.", points=_signed(captured)
        )
    if unpaid := ALLIANCE_BONUS * len(allies) - score.alliance_points:
        missed = [each for each in dict.fromkeys([seat, *allies]) if not state.made_bid(each)]
        yield sentence(
            "Alliance {points} unpaid: {who} missed the bid.",
            "{who}의 예측 실패로 동맹 {points} 무효.",
            points=_signed(unpaid),
            who=", ".join(names[each] for each in missed),
        )
    if score.stake_points < 0:
        yield sentence("Stake lost: {points}.", "판돈을 잃어 {points}.", points=_signed(score.stake_points))


def _signed(points: int) -> str:
    return true_minus(f"{points:+}") if points else "0"
