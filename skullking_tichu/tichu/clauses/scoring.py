"""Going out, the score and the end of the game."""

from skullking_tichu.core.clauses import GUIDE, PUBLISHER, clause
from skullking_tichu.core.text import Text

GOING_OUT = clause(
    "tichu.round.going-out",
    GUIDE,
    "guide",
    "A player who plays their last card is out, and takes the next place.",
    "마지막 카드를 낸 사람은 판에서 나가며, 나간 순서대로 등수가 정해집니다.",
)
ROUND_ENDS = clause(
    "tichu.round.ends",
    GUIDE,
    "guide FAQ 4, FAQ",
    "The round ends at once when only one player still has cards. Whoever just went out takes the trick, or gives it "
    "away if the Dragon won it.",
    "카드를 가진 사람이 한 명만 남으면 판은 즉시 끝납니다. 방금 나간 사람이 그 트릭을 가져가고, 용으로 이겼다면 "
    "상대편에게 줍니다.",
)
DOUBLE_VICTORY = clause(
    "tichu.score.double-victory",
    GUIDE,
    "guide, BSW",
    "When partners go out first and second, the round ends at once, 200 to 0 unless the table agrees on another "
    "number. No cards are counted and no Dragon trick is given, but calls still score.",
    "한 팀이 1등과 2등을 하면 판은 즉시 200(따로 정했다면 그 점수) 대 0으로 끝납니다. 카드 점수는 세지 않고 "
    "용 트릭도 넘기지 않지만, 선언 점수는 계산합니다.",
    differs=Text(
        "Every source pays 200; another number is a house rule.", "출처는 모두 200점이며, 다른 점수는 하우스 룰입니다."
    ),
    options="double-victory",
)
CARD_POINTS = clause(
    "tichu.score.cards",
    GUIDE,
    "guide, rulebook",
    "Unless partners went out first and second, each team counts the cards it took: 5 for a five, 10 for a ten or a "
    "King, 25 for the Dragon and -25 for the Phoenix, 100 in all.",
    "1, 2등이 다른 팀이면 팀마다 가져온 카드의 점수를 셉니다. "
    "5는 5점, 10과 K는 10점, 용은 25점, 봉황은 -25점으로 모두 100점입니다.",
)
LAST_TRICKS = clause(
    "tichu.score.last-tricks",
    GUIDE,
    "guide",
    "The last player's tricks go to whoever went out first.",
    "4등이 가져온 트릭은 1등에게 갑니다.",
)
LAST_HAND = clause(
    "tichu.score.last-hand",
    GUIDE,
    "guide",
    "The cards left in the last player's hand go to the other team.",
    "4등의 손에 남은 카드는 상대 팀에게 갑니다.",
)
TICHU_SCORE = clause(
    "tichu.score.tichu",
    GUIDE,
    "guide",
    "Tichu wins 100 if its caller goes out first, and otherwise loses 100, even if the partner was first.",
    "스몰티츄는 선언한 사람이 1등을 하면 100점을 얻고, 아니면 파트너가 1등이어도 100점을 잃습니다.",
)
GRAND_SCORE = clause(
    "tichu.score.grand",
    GUIDE,
    "guide",
    "Grand Tichu wins 200 if its caller goes out first, and otherwise loses 200, even if the partner was first.",
    "라지티츄는 선언한 사람이 1등을 하면 200점을 얻고, 아니면 파트너가 1등이어도 200점을 잃습니다.",
)
TARGET = clause(
    "tichu.game.target",
    GUIDE,
    "guide",
    "Rounds are played until a team's total reaches the target, normally 1000. That team wins.",
    "한 팀의 누적 점수가 목표 점수(보통 1000점)에 이를 때까지 판을 거듭하며, 그 팀이 이깁니다.",
    options="target",
)
EXACT_TARGET = clause(
    "tichu.game.exact-target",
    PUBLISHER,
    "rulebook, guide",
    "A total exactly on the target wins. Some tables demand more than the target.",
    "누적 점수가 목표 점수와 똑같아도 이깁니다. 목표 점수를 넘어야 한다고 보는 모임도 있습니다.",
    differs=Text(
        "The guide speaks both of playing to 1000 and of passing 1000; for the rulebook, reaching it is enough.",
        "가이드에는 1000점 내기라는 말과 1000점을 넘어야 한다는 말이 함께 나옵니다. 제작사 규칙서로는 닿기만 하면 "
        "됩니다.",
    ),
    options="exact-target-wins",
)
BOTH_REACH = clause(
    "tichu.game.both-reach",
    GUIDE,
    "guide",
    "If both teams reach the target in the same round, the higher total wins.",
    "두 팀이 같은 판에 목표 점수에 이르면 점수가 더 높은 팀이 이깁니다.",
)
TIE = clause(
    "tichu.game.tie",
    PUBLISHER,
    "rulebook",
    "Teams that are level at or over the target play on. Some tables call it a draw.",
    "두 팀이 목표 점수 이상에서 동점이면 게임을 계속합니다. 무승부로 치는 모임도 있습니다.",
    differs=Text(
        "The guide says nothing of a tie; playing on is the English rulebook's rule.",
        "가이드에는 동점에 관한 말이 없고, 계속하는 것은 영문 규칙서의 규칙입니다.",
    ),
    options="tie-is-draw",
)
