"""Six players in two teams."""

from skullking_tichu.core.clauses import PUBLISHER, READING, clause
from skullking_tichu.core.text import Text

TEAMS = clause(
    "tichu.tientsin.teams",
    PUBLISHER,
    "rulebook",
    "Six players sit alternately in two teams of three: the even seats against the odd.",
    "여섯 명이 세 명씩 두 팀으로 번갈아 앉습니다. 짝수 자리가 한 팀, 홀수 자리가 한 팀입니다.",
    differs=Text(
        "The guide allows six players but gives rules only for four.",
        "가이드는 여섯 명도 할 수 있다고 하지만 네 명의 규칙만 설명합니다.",
    ),
    options="grand-seigneur",
)
UNEVEN_DEAL = clause(
    "tichu.tientsin.uneven-deal",
    READING,
    "our reading",
    "All 56 cards are dealt in turn, so the first two players, one from each team, get ten and the others nine.",
    "56장을 차례로 모두 나누므로 팀마다 한 명씩, 처음 두 사람이 10장을 받고 나머지는 9장을 받습니다.",
)
GRAND = clause(
    "tichu.tientsin.grand",
    PUBLISHER,
    "rulebook",
    "Grand Tichu is decided on the first six cards.",
    "라지티츄는 처음 6장만 보고 정합니다.",
)
EXCHANGE = clause(
    "tichu.tientsin.exchange",
    PUBLISHER,
    "rulebook",
    "Each player gives one card to each partner and none to the opponents.",
    "두 파트너에게 한 장씩 주고, 상대 팀에게는 주지 않습니다.",
)
DOG = clause(
    "tichu.tientsin.dog",
    PUBLISHER,
    "rulebook",
    "The Dog hands the lead to a partner of its player's choice.",
    "개를 낸 사람은 시작할 권한을 넘겨받을 파트너를 고릅니다.",
)
DOG_PARTNERS_OUT = clause(
    "tichu.tientsin.dog-partners-out",
    READING,
    "our reading",
    "The Dog cannot choose a partner who is out. With both out, the next player with cards after the Dog's player "
    "leads.",
    "패를 다 턴 파트너는 고를 수 없습니다. 두 파트너가 모두 나갔으면 개를 낸 사람 다음으로 카드가 있는 사람이 "
    "시작합니다.",
)
TRIPLE_VICTORY = clause(
    "tichu.tientsin.triple-victory",
    PUBLISHER,
    "rulebook, our reading",
    "There is no double victory. A team that takes the first three places ends the round at once, 300 to 0, and calls "
    "still score.",
    "1등과 2등만으로는 판이 끝나지 않습니다. 한 팀이 1, 2, 3등을 모두 하면 판은 즉시 300 대 0으로 끝나고, 선언 점수는 "
    "따로 계산합니다.",
)
PLAY_ON = clause(
    "tichu.tientsin.play-on",
    READING,
    "our reading",
    "When a whole team is out without the first three places, the others play on until one is left.",
    "한 팀이 1, 2, 3등을 독차지하지 못한 채 모두 나가면, 남은 사람들은 한 명이 남을 때까지 계속합니다.",
)
LAST_TWO = clause(
    "tichu.tientsin.last-two",
    PUBLISHER,
    "rulebook",
    "The last player's hand and tricks go to the other team, and the fifth player's tricks to whoever went out first.",
    "6등의 남은 카드와 트릭은 상대 팀에게 가고, 5등의 트릭은 1등에게 갑니다.",
)
