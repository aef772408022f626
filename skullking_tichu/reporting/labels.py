"""The names of a report's axes and cells."""

import re

from skullking_tichu.core.formatting import span, true_minus
from skullking_tichu.core.text import Text, as_text

AXES = {
    "round": Text("Round", "라운드"),
    "bid": Text("Bid", "예측 승수"),
    "won": Text("Tricks won", "딴 트릭 수"),
    "seat": Text("Seat", "자리"),
    "position": Text("Turn in the round's first trick", "첫 트릭에서 내는 순서"),
    "players": Text("Players at the table", "인원"),
    "player": Text("Player", "플레이어"),
    "card": Text("Card", "카드"),
    "number": Text("Number on the card", "카드의 숫자"),
    "source": Text("Source of points", "점수의 출처"),
    "score": Text("Score", "점수"),
    "lead": Text("Lead in points", "앞선 점수"),
    "need": Text("Tricks that you still need", "더 따야 하는 트릭 수"),
    "left": Text("Cards in your hand", "손에 남은 카드 수"),
    "rank": Text("Card", "카드"),
    "count": Text("Your count", "센 점수"),
    "caller": Text("Who has called", "선언한 사람"),
    "figure": Text("Figure", "항목"),
    "aces": Text("Aces", "에이스 수"),
    "specials": Text("Dragon and Phoenix", "용과 봉황"),
    "top_cards": Text("Top cards (Aces, Dragon, Phoenix)", "높은 카드 수(에이스, 용, 봉황)"),
    "bomb": Text("Hand", "손패"),
    "kind": Text("Combination", "조합"),
    "call": Text("Call", "선언"),
    "rounds": Text("Rounds in the game", "게임의 판 수"),
    "ours": Text("Our total", "우리 팀 총점"),
    "theirs": Text("Their total", "상대 팀 총점"),
}
LITERAL_AXES = ("player", "given")
"""Their labels are a user's own words."""

_LABELS = {
    "escape": Text("Escape", "백기"),
    "pirate": Text("Pirate", "해적"),
    "tigress": Text("Tigress", "티그리스"),
    "skull-king": Text("Skull King", "스컬킹"),
    "mermaid": Text("Mermaid", "인어"),
    "loot": Text("Loot", "약탈품"),
    "kraken": Text("Kraken", "크라켄"),
    "whale": Text("White Whale", "흰고래"),
    "made-bids": Text("Made bids of 1 or more", "1승 이상 예측 성공"),
    "made-zero-bids": Text("Made zero bids", "0승 예측 성공"),
    "missed-bids": Text("Missed bids", "예측 실패"),
    "fourteens": Text("14s", "14 카드"),
    "captures": Text("Captured characters", "캐릭터 포획"),
    "alliances": Text("Loot alliances", "약탈품 동맹"),
    "stakes": Text("Rascal's stakes", "라스칼의 내기"),
    "neither": Text("Neither", "둘 다 없음"),
    "phoenix": Text("Phoenix", "봉황"),
    "dragon": Text("Dragon", "용"),
    "mahjong": Text("Mah Jong", "참새"),
    "both": Text("Both", "둘 다"),
    "nobody": Text("Neither has called", "둘 다 선언 안 함"),
    "partner": Text("Partner has called", "파트너가 선언함"),
    "you": Text("You have called", "내가 선언함"),
    "no-bomb": Text("No bomb", "폭탄 없음"),
    "bomb": Text("Bomb", "폭탄"),
    "single": Text("Single", "싱글"),
    "pair": Text("Pair", "페어"),
    "triple": Text("Triple", "트리플"),
    "pair-run": Text("Run of pairs", "연속 페어"),
    "full-house": Text("Full house", "풀하우스"),
    "straight": Text("Straight", "스트레이트"),
    "dog": Text("Dog", "개"),
    "no-call": Text("No call", "선언 없음"),
    "tichu": Text("Tichu", "스몰티츄"),
    "grand": Text("Grand Tichu", "라지티츄"),
}
SUIT_KINDS = {"plain": Text("Green, purple or yellow", "초록·보라·노랑"), "black": Text("Black", "검정")}
_BAND = re.compile(r"\[(-?\d+)\.\.(-?\d+)\]")


def label(axis: str, key: str) -> Text:
    """A cell's stored label in words."""
    if axis in LITERAL_AXES:
        return as_text(key)
    if axis == "position":
        place = int(key) + 1
        return Text(f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}", f"{place}번째")
    if band := _BAND.fullmatch(key):
        low, high = (true_minus(end) for end in band.groups())
        return span(low, high)
    kind, _, card = key.partition("-")
    if kind in SUIT_KINDS:
        return SUIT_KINDS[kind] + as_text(f" {card}")
    return _LABELS.get(key) or as_text(true_minus(key))


def band_start(key: str) -> str | None:
    band = _BAND.fullmatch(key)
    return band and true_minus(band[1])
