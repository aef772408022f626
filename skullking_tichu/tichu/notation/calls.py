"""The words for calling Tichu, for not calling, and for passing. Questions, setups and steps all read these."""

import re

from skullking_tichu.tichu.state import Call

PASS_WORDS = ("pass", "passes", "passe", "패스")

_WORDS = {
    # The Tichu guide's players say "pass" when they do not call.
    Call.NONE: "none no nocall nogrand notichu x 0 nein kein 없음 안함 노 노콜 " + " ".join(PASS_WORDS),
    Call.TICHU: "tichu t st small smalltichu littletichu klein kleinestichu 티츄 티추 스티 스몰 스몰티츄 스몰티추",
    Call.GRAND: "grand g gt large big grandtichu largetichu bigtichu gross grossestichu "
    "라티 라지 라지티츄 라지티추 그티 그랜드 그랜드티츄 그랜드티추",
}
_CALLS = {word: call for call, words in _WORDS.items() for word in words.split()} | {"": Call.NONE}
_TWO_WORDS = re.compile(
    r"(?<![^\s:])(?:(grand|large|big|small|little|grosses|kleines|라지|스몰|그랜드) (tichu|티츄|티추)"
    r"|(no) (call)|(안) (함))"
)


def call_named(words: str) -> Call | None:
    return _CALLS.get(re.sub("[-_ ]", "", words))


def join_calls(text: str) -> str:
    """Make one word of each call that is written as two, such as `grand tichu`."""
    return _TWO_WORDS.sub(lambda found: "-".join(filter(None, found.groups())), text)
