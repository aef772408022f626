"""How much of a game is luck, worded once for reports and comparisons."""

import math

from skullking_tichu.core.text import Text
from skullking_tichu.stats.estimates import Estimate, games_to_show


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
    if share.high < 1 / sides:
        return words + Text(" It is the weaker player.", " 더 약한 플레이어입니다.")
    if games is None:
        return words + Text(" These games do not show it to be stronger.", " 이 게임들로는 더 강하다고 할 수 없습니다.")
    usual, fewest, most = (f"{math.ceil(count):,}" for count in (games.value, games.low, games.high))
    return words + Text(
        f" It takes about {usual} ({fewest} to {most}) games to be ahead of any one rival on wins, 19 times in 20.",
        f" 상대 하나보다 우승 횟수가 많을 확률이 95%가 되려면 약 {usual}({fewest}~{most})게임이 필요합니다.",
    )
