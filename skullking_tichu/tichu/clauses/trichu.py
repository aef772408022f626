"""Three players and a dummy."""

from skullking_tichu.core.clauses import PUBLISHER, READING, clause
from skullking_tichu.core.text import Text

DUMMY = clause(
    "tichu.trichu.dummy",
    PUBLISHER,
    "rulebook",
    "Three players deal four hands. The dealer partners the fourth, the dummy, and sees both hands once the deal is "
    "complete.",
    "세 명이 할 때도 패는 네 벌을 나눕니다. 딜러가 네 번째 패인 더미와 한 팀이 되고, 카드를 다 나눈 뒤에 두 패를 모두 "
    "봅니다.",
    differs=Text(
        "The guide allows three players but gives rules only for four.",
        "가이드는 세 명도 할 수 있다고 하지만 네 명의 규칙만 설명합니다.",
    ),
)
DEALER = clause(
    "tichu.trichu.dealer",
    PUBLISHER,
    "rulebook, our reading",
    "The dealer changes every round, and the dummy moves to face them. Here the second player deals first, then the "
    "third, then the first.",
    "딜러는 판마다 바뀌고 더미는 딜러의 맞은편으로 옮깁니다. 여기서는 두 번째, 세 번째, 첫 번째 사람 순서로 "
    "딜러를 맡습니다.",
)
GRAND = clause(
    "tichu.trichu.grand",
    PUBLISHER,
    "rulebook",
    "Only the dealer's two opponents may call Grand Tichu.",
    "라지티츄는 딜러의 상대 두 사람만 선언할 수 있습니다.",
)
EXCHANGE = clause(
    "tichu.trichu.exchange",
    PUBLISHER,
    "rulebook",
    "Each hand gives one card to each opponent and none to its partner.",
    "각 패는 두 상대에게 한 장씩 주고, 파트너에게는 주지 않습니다.",
)
OPEN_DUMMY = clause(
    "tichu.trichu.open-dummy",
    PUBLISHER,
    "rulebook",
    "After the exchange the dummy lies face up, and the dealer plays it.",
    "교환이 끝나면 더미의 패를 펼쳐 놓고 딜러가 대신 냅니다.",
)
DUMMY_CALLS = clause(
    "tichu.trichu.dummy-calls",
    PUBLISHER,
    "rulebook",
    "The dummy may call Tichu.",
    "더미도 스몰티츄를 선언할 수 있습니다.",
)
IGNORES_WISH = clause(
    "tichu.trichu.dummy-ignores-wish",
    PUBLISHER,
    "rulebook",
    "No wish binds the dummy.",
    "더미는 요청을 따르지 않아도 됩니다.",
)
CLEARS_WISH = clause(
    "tichu.trichu.dummy-clears-wish",
    READING,
    "our reading",
    "If the dummy does play the wished rank, the wish ends.",
    "더미가 요청된 숫자를 내면 요청은 끝납니다.",
)
SCORE = clause(
    "tichu.trichu.score",
    PUBLISHER,
    "rulebook",
    "Each person keeps a total of their own, and adds their team's whole score to it.",
    "누적 점수는 사람마다 따로 적고, 자기 팀의 점수를 그대로 더합니다.",
)
LENGTH = clause(
    "tichu.trichu.length",
    PUBLISHER,
    "rulebook",
    "The game lasts nine rounds, or another multiple of three, and the highest total wins.",
    "게임은 아홉 판이나 다른 3의 배수만큼 하며, 누적 점수가 가장 높은 사람이 이깁니다.",
    options="rounds",
)
SHARED_WIN = clause(
    "tichu.trichu.shared-win",
    READING,
    "our reading",
    "Players who are level at the top after the last round share the win.",
    "마지막 판이 끝났을 때 최고 점수가 같은 사람들은 공동 우승입니다.",
)
