"""Actions in words: `bid 2`, `play G5`."""

import re

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.values import read_choice, read_int, read_words
from skullking_tichu.skullking.actions import (
    Action,
    AdjustBid,
    Bid,
    Decline,
    Discard,
    Draw,
    NameLeader,
    Play,
    Remove,
    Shot,
    Stake,
)
from skullking_tichu.skullking.cards import DECLARED_MONKEY, MONKEY, Card, as_held
from skullking_tichu.skullking.notation.cards import read_card, read_hand, read_played
from skullking_tichu.skullking.refusals import no_such_seat, not_held
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.variants import duty_to_follow

_VERBS = ("bid", "play", "grapeshot", "cannonball", "leader", "discard", "stake", "adjust", "draw", "decline", "remove")
_KOREAN_VERBS = {
    **dict.fromkeys(("예측", "비드", "비딩"), "bid"),
    **dict.fromkeys(("내기", "냄", "플레이"), "play"),
    "포도탄": "grapeshot",
    "대포알": "cannonball",
    "리드": "leader",
    "버리기": "discard",
    "판돈": "stake",
    "조정": "adjust",
    "뽑기": "draw",
    "포기": "decline",
    "제거": "remove",
}
_WITH_A_NUMBER: dict[str, type[Bid | NameLeader | Stake | AdjustBid | Remove]] = {
    "bid": Bid,
    "leader": NameLeader,
    "stake": Stake,
    "adjust": AdjustBid,
    "remove": Remove,
}


def read_action(words: str) -> Action:
    """Read a step without its seat, such as `bid 2` or `play G5`. Whether it is allowed is for `check` to say."""
    first, *others = read_words(words) or [""]
    verb, rest = read_choice(_KOREAN_VERBS.get(first, first), _VERBS, Text("action", "행동")), " ".join(others)
    if verb == "play":
        read_played(rest)
        return Play(rest)
    if verb == "draw":
        seat, _, place = rest.partition(" ")
        return Draw(read_int(seat), read_int(place or "0"))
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
    return Decline() if verb == "decline" else Shot(cannonball=verb == "cannonball")


def read_action_at(state: State, _seat: int, words: str) -> Action:
    """Also read what only the position explains: `draw 2 G5`, and a Monkey written with the suit that it has anyway."""
    if named := re.fullmatch(r"(?:draw|뽑기) (\d{1,9}) (.*[^\d\s-].*)", " ".join(read_words(words))):
        return _draw_of(as_held(read_card(named[2])), int(named[1]), state)
    action = read_action(words)
    if isinstance(action, Play) and action.card in DECLARED_MONKEY:
        return Play(MONKEY) if action.card.suit is duty_to_follow(state.table, state.rules).suit else action
    return action


def _draw_of(card: Card, seat: int, state: State) -> Draw:
    if seat not in range(len(state.hands)):
        raise no_such_seat(seat, len(state.hands)).error()
    if card not in state.hands[seat]:
        raise not_held(seat, card).error()
    return Draw(seat, state.hands[seat].index(card))
