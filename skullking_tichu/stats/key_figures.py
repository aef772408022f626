"""Figures that a report and a command both tell, worded once: where Grand Tichu pays, and how much is luck."""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from skullking_tichu.core.text import Text
from skullking_tichu.stats.estimates import Estimate, games_to_show

GRAND_TICHU_FILE = Path(__file__).with_name("grand_tichu.json")


class GrandTichu(NamedTuple):
    """What tools/measure_break_even.py found by playing the same deals with and without the call."""

    policy: str
    """The player that advice uses unless told."""
    deals: int
    gains: dict[tuple[str, ...], Estimate]
    """Points of lead that the call adds, by the first cards' Aces and special cards."""
    break_evens: dict[str, Estimate]
    """For each kind of player, the chance to go out first, having called, at which the call gains nothing."""

    @property
    def break_even(self) -> Estimate:
        return self.break_evens[self.policy]

    @property
    def rule(self) -> Text:
        chance = f"{self.break_even.value:.0%}"
        others = "".join(f"; {name}: {it.value:.0%}" for name, it in self.break_evens.items() if name != self.policy)
        return Text(
            f"Grand Tichu pays from about a {chance} chance to go out first ({self.policy} players{others}). "
            "That is over half, as one who declines may still call Tichu.",
            f"라지티츄는 1등 확률이 약 {chance}일 때부터 이득입니다({self.policy} 플레이어 기준{others}). "
            "부르지 않아도 스몰티츄는 부를 수 있어서 절반으로는 모자랍니다.",
        )


@cache
def grand_tichu() -> GrandTichu:
    stored = json.loads(GRAND_TICHU_FILE.read_text(encoding="utf-8"))
    gains = {tuple(hand.split("/")): Estimate(**gain) for hand, gain in stored["gains"].items()}
    break_evens = {policy: Estimate(**chance) for policy, chance in stored["break_evens"].items()}
    return GrandTichu(stored["policy"], stored["deals"], gains, break_evens)


def games_needed(share: Estimate, sides: int) -> Estimate | None:
    """`games_to_show` for one who wins this share among equal rivals. None unless it is clearly the stronger."""
    if share.low <= 1 / sides:
        return None
    usual, fewest, most = (games_to_show(won, (1 - won) / (sides - 1)) for won in (share.value, share.high, share.low))
    return Estimate(usual, fewest, most, share.n)


def luck_in_words(player: str, rivals: str, share: Estimate, sides: int) -> Text:
    """How often a player, or a team of them, won against `rivals` on all the other sides, and when that shows."""
    won, ends = f"{share.value:.1%}", (f"{100 * share.low:.1f}", f"{share.high:.1%}")
    words = Text(
        f"{player} won {won} ({' to '.join(ends)}) of games against {rivals}, where luck alone gives {1 / sides:.0%}.",
        f"{rivals} 상대로 {player}의 승률은 {won}({'~'.join(ends)})이고, 운만으로는 {1 / sides:.0%}입니다.",
    )
    games = games_needed(share, sides)
    if games is None:
        return words + Text(" These games do not show it to be stronger.", " 이 게임들로는 더 강하다고 할 수 없습니다.")
    usual, fewest, most = (f"{math.ceil(count):,}" for count in (games.value, games.low, games.high))
    return words + Text(
        f" It takes about {usual} ({fewest} to {most}) games to be ahead of any one rival on wins, 19 times in 20.",
        f" 상대 하나보다 우승 횟수가 많을 확률이 95%가 되려면 약 {usual}({fewest}~{most})게임이 필요합니다.",
    )
