"""What each column of each table means. Queries read a column's kind and role here, and the manual its description."""

from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from skullking_tichu.core.text import Text

Kind: TypeAlias = Literal["count", "points", "rate", "mask", "text", "name", "hand", "cards"]
"""A count is never below 0, and a rate is 0 or 1. An empty hand is unknown, but empty cards are none."""
Role: TypeAlias = Literal["setting", "deal", "situation", "choice", "outcome"]
"""What settles a column: events before the deal, the shuffle, play before a move, the move, or play after it."""


class Definition(NamedTuple):
    kind: Kind
    role: Role
    about: Text
    values: tuple[str, ...] = ()
    """The words that a text column can hold."""

    @property
    def is_text(self) -> bool:
        return self.kind in ("text", "name", "hand", "cards")


Definitions: TypeAlias = Mapping[str, Definition]


def define(kind: Kind, role: Role, english: str, korean: str, *values: str) -> Definition:
    return Definition(kind, role, Text(english, korean), values)


def _dealt(kind: Kind, english: str, korean: str) -> Definition:
    if kind == "rate":
        return define(kind, "deal", f"1 if the seat was dealt {english}.", f"{korean} 카드를 받았으면 1.")
    return define(kind, "deal", f"How many {english} the seat was dealt.", f"받은 {korean} 카드 수.")


def _mask(role: Role, english: str, korean: str) -> Definition:
    return define(
        "mask",
        role,
        f"{english}, as a bit mask for programs. A spreadsheet rounds it.",
        f"{korean}의 비트 마스크(프로그램용). 스프레드시트에서는 반올림됩니다.",
    )


def _outcome(kind: Kind, english: str, korean: str) -> Definition:
    return define(kind, "outcome", english, korean)


_BOTH_GAMES = {
    "game": define("count", "setting", "The game's number, from 0.", "게임 번호(0부터)."),
    "round": define("count", "setting", "The round's number, from 1.", "라운드 번호(1부터)."),
    "seat": define("count", "setting", "The seat's number, from 0.", "자리 번호(0부터)."),
    "players": define("count", "setting", "How many people play.", "게임 인원."),
    "player": define("name", "setting", "The person's name, or the kind of player.", "사람 이름이나 플레이어 종류."),
    "lead": define(
        "points",
        "setting",
        "The side's total less its best rival's, before the round. It is below 0 when behind.",
        "라운드 시작 전 총점에서 가장 앞선 상대의 총점을 뺀 값. 뒤지고 있으면 음수.",
    ),
    "won_game": _outcome(
        "rate",
        "1 if the side won the game or shared the win. Empty for single rounds and for games with no settled winner.",
        "게임에서 이겼으면(공동 우승 포함) 1. 한 라운드만 돌렸거나 승자가 정해지지 않았으면 빈칸.",
    ),
}

_SKULL_KING = {
    "cards": define("count", "setting", "How many cards each seat was dealt.", "한 사람이 받은 카드 수."),
    "position": define(
        "count", "setting", "The seat's turn in the first trick. 0 leads it.", "첫 트릭에서 내는 순서. 0이 리드."
    ),
    "hand": define("hand", "deal", "The cards that the seat was dealt.", "받은 손패."),
    "pirates": _dealt("count", "pirates, not counting the Tigress,", "해적(티그리스 제외)"),
    "escapes": _dealt("count", "Escapes", "백기"),
    "mermaids": _dealt("count", "Mermaids", "인어"),
    "skull_king": _dealt("rate", "the Skull King", "스컬킹"),
    "tigress": _dealt("rate", "the Tigress", "티그리스"),
    "loot": _dealt("count", "Loot cards", "약탈품"),
    "kraken": _dealt("rate", "the Kraken", "크라켄"),
    "whale": _dealt("rate", "the White Whale", "흰고래"),
    "trumps": _dealt("count", "black cards", "검정"),
    "high_trumps": _dealt("count", "black cards of 10 or more", "10 이상의 검정"),
    "high_plain": _dealt("count", "green, purple or yellow 13s and 14s", "초록·보라·노랑 13과 14"),
    "bid": _outcome("count", "The bid as it was scored, after Harry's change.", "점수에 쓰인 예측(해리의 조정 뒤)."),
    "table_bids": _outcome("count", "All the round's bids added up.", "그 라운드의 예측 합계."),
    "won": _outcome("count", "How many tricks the seat won in the round.", "그 라운드에서 딴 트릭 수."),
    "made": _outcome("rate", "1 if the seat won exactly its bid.", "예측을 정확히 맞혔으면 1."),
    "score": _outcome("points", "The seat's points for the round.", "그 라운드의 점수."),
    "total": _outcome("points", "The seat's total after the round.", "라운드가 끝난 뒤의 총점."),
    "bid_points": _outcome("points", "The part of the score that is for the bid.", "예측으로 얻거나 잃은 점수."),
    "fourteen_points": _outcome("count", "The bonus that was paid for 14s.", "14 카드로 받은 보너스."),
    "capture_points": _outcome(
        "count",
        "The bonus that was paid for captured characters, and for the expansion's 7s, 8s and Locker.",
        "캐릭터 포획 보너스. 확장판의 확장 7, 확장 8, 데비 존스의 상자의 점수도 포함합니다.",
    ),
    "alliance_points": _outcome("count", "The bonus that was paid for Loot alliances.", "약탈품 동맹 보너스."),
    "stake_points": _outcome("points", "What Rascal's stake won or lost.", "라스칼의 내기로 얻거나 잃은 점수."),
    "alliances": _outcome("count", "How many alliances the seat's Loot formed.", "내 약탈품으로 맺은 동맹 수."),
    "alliances_paid": _outcome("count", "How many of those alliances paid.", "그중 보너스를 받은 동맹 수."),
    "destroyed": _outcome("count", "How many of the round's tricks nobody won.", "그 라운드에서 파괴된 트릭 수."),
    "winning_cards": _outcome("cards", "The cards with which the seat won tricks.", "트릭을 딸 때 낸 카드."),
    "dealt_numbers": _mask("deal", "The number cards dealt", "받은 색상 카드"),
    "dealt_specials": _mask("deal", "The special cards dealt", "받은 특수 카드"),
    "winning_numbers": _mask("outcome", "The number cards that won tricks", "트릭을 딴 색상 카드"),
    "winning_specials": _mask("outcome", "The special cards that won tricks", "트릭을 딴 특수 카드"),
}


def _tichu_hand(stage: str, mask: str, role: Role, english: str, korean: str) -> dict[str, Definition]:
    columns = {
        stage + "hand": define("hand", role, f"The seat's {english}.", f"{korean}."),
        stage + "aces": define("count", role, f"How many Aces are in the {english}.", f"{korean} 중 에이스 수."),
    }
    specials = {"dragon": ("Dragon", "용"), "phoenix": ("Phoenix", "봉황"), "dog": ("Dog", "개")}
    for card, (name, word) in (specials | {"mahjong": ("Mah Jong", "참새")}).items():
        columns[stage + card] = define(
            "rate", role, f"1 if the {name} is in the {english}.", f"{korean} 중 {word} 유무."
        )
    columns[stage + "bombs"] = define("count", role, f"How many bombs are in the {english}.", f"{korean} 중 폭탄 수.")
    return columns | {mask: _mask(role, f"The {english}", korean)}


_LEADS = {
    "single": ("a single card", "싱글을"),
    "pair": ("a pair", "페어를"),
    "triple": ("a triple", "트리플을"),
    "pair_run": ("a run of pairs", "연속 페어를"),
    "full_house": ("a full house", "풀하우스를"),
    "straight": ("a straight", "스트레이트를"),
    "bomb": ("a bomb", "폭탄을"),
    "dog": ("the Dog", "개를"),
}
_TICHU = {
    "team": define("count", "setting", "The team's number, from 0.", "팀 번호(0부터)."),
    **_tichu_hand("first_", "first_cards", "deal", "first eight cards", "처음 받은 8장"),
    **_tichu_hand("", "dealt_cards", "deal", "hand as dealt", "받은 그대로의 손패"),
    **_tichu_hand("exchanged_", "exchanged_cards", "outcome", "hand after the exchange", "교환한 뒤의 손패"),
    "call": _outcome(
        "count", "0 for no call, 1 for Tichu and 2 for Grand Tichu.", "선언 없음은 0, 스몰티츄는 1, 라지티츄는 2."
    ),
    "partner_call": _outcome("count", "The partner's call, from 0 to 2.", "파트너의 선언(0~2)."),
    "opponent_call": _outcome("count", "The opponents' highest call, from 0 to 2.", "상대의 가장 높은 선언(0~2)."),
    "made": _outcome("rate", "1 if the seat's call was made. Empty with no call.", "선언에 성공했으면 1. 없으면 빈칸."),
    "opponent_made": _outcome(
        "rate",
        "1 if an opponent made a call. Empty if no opponent called.",
        "상대가 선언에 성공했으면 1. 상대의 선언이 없으면 빈칸.",
    ),
    "place": _outcome(
        "count", "1 for going out first, and so on. 0 for never going out.", "나간 순서. 끝까지 못 나갔으면 0."
    ),
    "double_victory": _outcome("rate", "1 if either team made a double victory.", "어느 팀이든 원투를 했으면 1."),
    "card_score": _outcome("points", "The team's points for the round, before calls.", "선언을 뺀 그 판의 팀 점수."),
    "score": _outcome("points", "The team's points for the round.", "그 판의 팀 점수."),
    "margin": _outcome("points", "The team's score less the other team's.", "우리 팀 점수에서 상대 팀 점수를 뺀 값."),
    "total": _outcome("points", "The team's total after the round.", "판이 끝난 뒤의 팀 총점."),
    "tricks": _outcome("count", "How many tricks the round had, with the Dog's.", "그 판의 트릭 수(개 포함)."),
    "bombs_played": _outcome("count", "How many bombs the seat played.", "낸 폭탄 수."),
    **{
        f"led_{kind}": _outcome("count", f"How often the seat led {english}.", f"{korean} 리드한 횟수.")
        for kind, (english, korean) in _LEADS.items()
    },
}


@cache
def round_columns(game: str) -> Definitions:
    """The columns of the table `rounds`, which has a row for each seat in each round."""
    return _BOTH_GAMES | {"skull-king": _SKULL_KING, "tichu": _TICHU}[game]
