"""Actions in words: `bid 2`, `play G5`."""

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import read_choice, read_int, read_words
from skullking_tichu.skullking.actions import Action, AdjustBid, Bid, Discard, NameLeader, Play, Shot, Stake
from skullking_tichu.skullking.notation.cards import read_hand, read_played

_VERBS = ("bid", "play", "grapeshot", "cannonball", "leader", "discard", "stake", "adjust")
_KOREAN_VERBS = {
    **dict.fromkeys(("예측", "비드", "비딩"), "bid"),
    **dict.fromkeys(("내기", "냄", "플레이"), "play"),
    "포도탄": "grapeshot",
    "대포알": "cannonball",
    "리드": "leader",
    "버리기": "discard",
    "판돈": "stake",
    "조정": "adjust",
}
_WITH_A_NUMBER: dict[str, type[Bid | NameLeader | Stake | AdjustBid]] = {
    "bid": Bid,
    "leader": NameLeader,
    "stake": Stake,
    "adjust": AdjustBid,
}


def read_action(words: str) -> Action:
    """Read a step without its seat, such as `bid 2` or `play G5`. Whether it is allowed is for `check` to say."""
    first, *others = read_words(words) or [""]
    verb, rest = read_choice(_KOREAN_VERBS.get(first, first), _VERBS, Text("action", "행동")), " ".join(others)
    if verb == "play":
        read_played(rest)
        return Play(rest)
    if verb == "discard":
        return Discard(read_hand(rest))
    if verb in _WITH_A_NUMBER:
        return _WITH_A_NUMBER[verb](read_int(rest))
    if rest:
        raise UnreadableError(
            Text(
                f"Nothing follows '{verb}', but found {quoted(rest)}.",
                f"'{verb}' 뒤에 불필요한 말이 있습니다: {quoted(rest)}.",
            )
        )
    return Shot(cannonball=verb == "cannonball")
