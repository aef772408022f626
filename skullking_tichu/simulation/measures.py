"""What a comparison measures, and the figures that mean nothing at a table. A measure is a sum of x over n rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.core.text import Text
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.rows import LAYOUTS

FIRST_THREE_PLACES = Text("First three places to a team", "한 팀이 1, 2, 3등을 한 비율")
"""What Tientsin has in place of a double victory."""

_OF_CALLS = frozenset({"grand_called", "grand_made", "tichu_called", "tichu_made"})
_OF_TEAMS_AND_POINTS = frozenset({"double_victory", "score", "final_score", "final_score_spread", "first_to_last"})


def absent_figures(plan: Plan) -> frozenset[str]:
    """These are zero by the rules, so an interval for one would mislead."""
    if plan.lineup.variant == "grand-seigneur":
        return _OF_CALLS | _OF_TEAMS_AND_POINTS
    return frozenset() if plan.calls else _OF_CALLS


_WHOLE_WIN = math.lcm(*range(1, 13))  # a win can be shared among any table without a remainder
_TICHU, _GRAND = 1, 2


class MeasuredRows:
    """Some games' rows, and the seats whose results count. A column is an attribute: `rows.bid`."""

    def __init__(self, plan: Plan, rows: Rows, seats: tuple[int, ...]) -> None:
        self._plan, self._rows = plan, rows
        self._columns = LAYOUTS[plan.game].columns
        self._starts = np.flatnonzero(np.diff(self.game, prepend=-1))
        self.each = np.isin(self.seat, seats)
        self.once = self.seat == seats[0]

    def __getattr__(self, column: str) -> NDArray[np.int64]:
        return self._rows[:, self._columns[column.upper()]]

    def by_game(self, x: NDArray[Any] | int, counted: NDArray[np.bool_]) -> NDArray[np.int64]:
        """A row of (x, n) for each game."""
        sums = [np.add.reduceat(values, self._starts, dtype=np.int64) for values in (x * counted, counted)]
        return np.column_stack(sums)

    @cached_property
    def final(self) -> NDArray[np.bool_]:
        return np.asarray((self.round == self._over_game(np.maximum, self.round)) & (self.seat < self._plan.players))

    @cached_property
    def win(self) -> NDArray[np.int64]:
        """In the rows of a game's last round, the share of the win that went to the seat, or to its team."""
        totals = np.where(self.final, self.total, np.iinfo(np.int64).min)
        top = (totals == self._over_game(np.maximum, totals)).astype(np.int64)
        return np.asarray(top * _WHOLE_WIN * len(self._plan.lineup.sides[0]) // self._over_game(np.add, top))

    @property
    def spread(self) -> NDArray[np.int64]:
        """The standard deviation of the game's final scores, to the nearest point."""
        totals, people = self.total * self.final, self._plan.players
        squares = self._over_game(np.add, totals**2) - self._over_game(np.add, totals) ** 2 / people
        return np.asarray(np.sqrt(squares.clip(min=0) / (people - 1)).round(), np.int64)

    @property
    def gap(self) -> NDArray[np.int64]:
        """The game's highest final score less its lowest."""
        unused = np.iinfo(np.int64).min
        best, worst = (self._over_game(np.maximum, np.where(self.final, sign * self.total, unused)) for sign in (1, -1))
        return best + worst

    def _over_game(self, combine: np.ufunc, values: NDArray[np.int64]) -> NDArray[np.int64]:
        return np.repeat(combine.reduceat(values, self._starts), np.diff(self._starts, append=len(values)))


@dataclass(frozen=True)
class Measure:
    label: Text
    take: Callable[[MeasuredRows], tuple[NDArray[Any], NDArray[np.bool_]]]
    """The value in each row, and the rows that count."""
    rate_unit: int | None = None
    """What a success adds to x, or None for a mean."""
    swing: float = 1
    """How much one unusual round or game can add to x, which the interval allows for."""


def _rate(english: str, korean: str, take: Callable[[MeasuredRows], Any], unit: int = 1) -> Measure:
    return Measure(Text(english, korean), take, unit)


def _mean(english: str, korean: str, take: Callable[[MeasuredRows], Any], swing: float) -> Measure:
    return Measure(Text(english, korean), take, swing=swing)


_SKULL_KING = {
    "bid_success": _rate("Bids made", "예측 성공률", lambda r: (r.bid == r.won, r.each)),
    "zero_bids": _rate("Bids of zero", "0 예측 비율", lambda r: (r.bid == 0, r.each)),
    "zero_bid_success": _rate("Zero bids made", "0 예측 성공률", lambda r: (r.won == 0, r.each & (r.bid == 0))),
    "bid": _mean("Average bid", "평균 예측", lambda r: (r.bid, r.each), 3),
    "score": _mean("Score a round", "라운드당 점수", lambda r: (r.score, r.each), 150),
    "bonus": _mean(
        "Bonus a round",
        "라운드당 보너스",
        lambda r: (r.fourteen_points + r.capture_points + r.alliance_points, r.each),
        80,
    ),
    "destroyed": _mean("Tricks destroyed a round", "라운드당 무효 트릭", lambda r: (r.destroyed, r.once), 1),
}
_TICHU_CALLS = {
    "grand_called": _rate("Grand Tichu called", "라지티츄 선언율", lambda r: (r.call == _GRAND, r.each)),
    "grand_made": _rate("Grand Tichu made", "라지티츄 성공률", lambda r: (r.place == 1, r.each & (r.call == _GRAND))),
    "tichu_called": _rate("Tichu called", "스몰티츄 선언율", lambda r: (r.call == _TICHU, r.each)),
    "tichu_made": _rate("Tichu made", "스몰티츄 성공률", lambda r: (r.place == 1, r.each & (r.call == _TICHU))),
}
_TICHU_ROUNDS = {
    "score": _mean("Team score a round", "판당 팀 점수", lambda r: (r.score, r.each), 600),
    "bombs_played": _mean("Bombs played a hand", "손패당 낸 폭탄", lambda r: (r.bombs_played, r.each), 2),
    "tricks": _mean("Tricks a round", "판당 트릭", lambda r: (r.tricks, r.once), 6),
}
_DOUBLE_VICTORY = _rate("Double victories", "원투 비율", lambda r: (r.double_victory, r.once))
_OWN_DOUBLE_VICTORY = _rate(
    "Double victories won", "원투를 해낸 비율", lambda r: (r.double_victory * (r.card_score > 0), r.once)
)
# Teams alternate at a table of even size, so each row's neighbour in its pair is an opponent's.
_LEAD = _mean(
    "Lead a round", "판당 점수 차", lambda r: (r.score - r.score.reshape(-1, 2)[:, ::-1].ravel(), r.once), 500
)
_FIRST_OUT = _rate("Out first", "1등 비율", lambda r: (r.place == 1, r.each))
_WINS = _rate("Games won", "승률", lambda r: (r.win, r.once & r.final), _WHOLE_WIN)
_WHOLE_GAMES = {
    "final_score": _mean("Final score", "최종 점수", lambda r: (r.total, r.each & r.final), 300),
    "game_length": _mean("Rounds a game", "게임당 판 수", lambda r: (r.round, r.once & r.final), 2),
}
_SPREADS = {
    "final_score_spread": _mean(
        "Spread of final scores (SD at a table)",
        "최종 점수의 표준편차(게임별)",
        lambda r: (r.spread, r.once & r.final),
        50,
    ),
    "first_to_last": _mean("Gap from first to last", "1등과 꼴찌의 점수 차", lambda r: (r.gap, r.once & r.final), 120),
}


def _tichu_measures(plan: Plan, of_players: bool) -> dict[str, Measure]:
    sweep = _OWN_DOUBLE_VICTORY if of_players else _DOUBLE_VICTORY
    if plan.lineup.variant == "tientsin":
        sweep = replace(sweep, label=FIRST_THREE_PLACES)
    of_a_player = {"first_out": _FIRST_OUT} | ({"lead": _LEAD} if len(plan.lineup.sides) == 2 else {})
    return (of_a_player if of_players else {}) | {"double_victory": sweep} | _TICHU_CALLS | _TICHU_ROUNDS


_BY_GAME: dict[str, Callable[[Plan, bool], dict[str, Measure]]] = {
    "skull-king": lambda _plan, _of_players: _SKULL_KING,
    "tichu": _tichu_measures,
}


def measures_for(plan: Plan, of_players: bool) -> dict[str, Measure]:
    """Wins and places only tell players apart: over a whole table they are the same under any rules."""
    whole_games = plan.single_round is None
    measures = {"win_share": _WINS} if whole_games and of_players else {}
    measures |= _BY_GAME[plan.game](plan, of_players)
    measures |= _WHOLE_GAMES if whole_games else {}
    measures |= _SPREADS if whole_games and not of_players else {}
    return {name: measure for name, measure in measures.items() if name not in absent_figures(plan)}


def cards_in_common(plan: Plan, baseline: Rows, variant: Rows) -> tuple[int, int]:
    """Of the cards dealt in the rounds that both sides played, how many went to the same seat, and how many in all."""
    dealt = list(LAYOUTS[plan.game].dealt)
    _, ours, theirs = np.intersect1d(_keys(baseline), _keys(variant), assume_unique=True, return_indices=True)
    before, after = (rows[:, dealt][at].clip(min=0) for rows, at in ((baseline, ours), (variant, theirs)))
    return _count_bits(before & after), max(_count_bits(before), _count_bits(after))


def _keys(rows: Rows) -> NDArray[np.int64]:
    game, round, seat = rows[:, :3].T
    return np.asarray(((game - game[0]) << 32) + (round << 8) + seat)


def _count_bits(masks: Rows) -> int:
    return int(np.count_nonzero(np.unpackbits(np.ascontiguousarray(masks).view(np.uint8))))
