"""Before the first trick: the deal, the calls and the exchange."""

from skullking_tichu.core.clauses import GUIDE, PUBLISHER, READING, clause
from skullking_tichu.core.text import Text

TEAMS = clause(
    "tichu.deal.teams",
    GUIDE,
    "guide",
    "Four players sit in two teams, partners facing each other, so that the teams take turns.",
    "네 명이 두 팀으로 나뉘고, 마주 앉은 사람끼리 같은 팀입니다. 그래서 차례는 두 팀이 번갈아 갖습니다.",
)
EIGHT_THEN_SIX = clause(
    "tichu.deal.eight-then-six",
    GUIDE,
    "guide, rulebook",
    "Each player gets eight of the 56 cards. When all have said whether they call Grand Tichu, each gets six more.",
    "56장 중에서 먼저 8장씩 받습니다. 모두가 라지티츄 여부를 정하고 나면 6장씩 더 받습니다.",
    differs=Text(
        "The guide waits until everyone has decided; the rulebook only asks each player to decide before taking a "
        "ninth card.",
        "가이드는 모두가 정할 때까지 기다리지만, 제작사 규칙서는 각자 아홉 번째 카드를 받기 전에만 정하면 된다고 "
        "합니다.",
    ),
)
GRAND = clause(
    "tichu.call.grand",
    GUIDE,
    "guide, BGA",
    "Grand Tichu is a bet on going out first. It is called or declined once, on the first eight cards.",
    "라지티츄는 1등을 하겠다는 선언입니다. 처음 8장만 보고 선언할지 말지를 한 번 정합니다.",
)
TICHU = clause(
    "tichu.call.tichu",
    GUIDE,
    "guide, rulebook",
    "A player may call Tichu at any moment before playing their own first card: out of turn, before the exchange, or "
    "after passing.",
    "스몰티츄는 자기 카드를 한 장이라도 내기 전이면 언제든 선언할 수 있습니다. 자기 차례가 아니어도, 교환 전이어도, "
    "패스한 뒤여도 됩니다.",
)
ONE_CALL = clause(
    "tichu.call.once",
    READING,
    "BGA",
    "A player makes at most one call in a round, so Grand Tichu rules out a Tichu by the same player.",
    "한 사람은 한 판에 한 번만 선언합니다. 라지티츄를 선언한 사람은 스몰티츄를 선언할 수 없습니다.",
)
PARTNERS_CALL = clause(
    "tichu.call.partners",
    PUBLISHER,
    "FAQ",
    "Partners may both call, and each call is scored by itself. Some tables refuse the second call.",
    "같은 팀이 함께 선언할 수 있고, 선언마다 따로 계산합니다. 두 번째 선언을 막는 모임도 있습니다.",
    options="both-partners-call",
)
CALL_AFTER_OUT = clause(
    "tichu.call.after-out",
    PUBLISHER,
    "rulebook",
    "A call made after someone has gone out stands, and is lost. Some tables refuse it.",
    "누군가 패를 다 턴 뒤에 한 선언도 유효하며, 실패로 계산합니다. 이런 선언을 막는 모임도 있습니다.",
    differs=Text(
        "No source names this case. It follows from a call being open until one's own first card.",
        "이 경우를 따로 다룬 자료는 없습니다. 자기 첫 카드를 내기 전까지 선언할 수 있다는 규칙에서 나온 결론입니다.",
    ),
    options="call-after-out",
)
EXCHANGE = clause(
    "tichu.exchange.one-each",
    PUBLISHER,
    "guide, rulebook",
    "After the deal everyone gives one card, face down, to each other player. Nobody sees what they get before giving "
    "their own, and play begins once all have given.",
    "카드를 다 받으면 다른 사람 모두에게 한 장씩 뒷면으로 줍니다. 받은 카드는 자기 카드를 준 뒤에야 볼 수 있고, 모두 "
    "주고 나면 게임을 시작합니다.",
    differs=Text(
        "The guide says only that each gives a card to each; that it is done in secret is the rulebook's.",
        "가이드는 서로 한 장씩 준다고만 합니다. 보이지 않게 준다는 것은 제작사 규칙서의 내용입니다.",
    ),
)
