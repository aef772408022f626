"""A trick, from the lead to its collection, and how bombs break in."""

from skullking_tichu.core.clauses import GUIDE, PUBLISHER, READING, clause

TURN = clause(
    "tichu.trick.turn",
    GUIDE,
    "guide, rulebook",
    "Turns go counter-clockwise, in the order of the seats, and skip players who are out. Only bombs and calls come "
    "out of turn.",
    "차례는 반시계 방향, 곧 자리 번호 순서로 돌며 패를 다 턴 사람은 건너뜁니다. 자기 차례가 아닐 때는 폭탄과 선언만 할 "
    "수 있습니다.",
)
FROM_HAND = clause(
    "tichu.trick.from-hand",
    GUIDE,
    "guide",
    "Only cards in one's own hand can be played or given.",
    "자기 손에 있는 카드만 내거나 줄 수 있습니다.",
)
LEAD = clause(
    "tichu.trick.lead",
    PUBLISHER,
    "guide, rulebook",
    "The leader opens a trick with any combination, and may not pass.",
    "시작 플레이어는 원하는 조합으로 트릭을 시작하며, 패스할 수 없습니다.",
)
SAME_KIND = clause(
    "tichu.trick.same-kind",
    GUIDE,
    "guide",
    "A play must be the same kind of combination as the one on the table, unless it is a bomb.",
    "폭탄이 아니라면 바닥에 놓인 것과 같은 종류의 조합을 내야 합니다.",
)
SAME_LENGTH = clause(
    "tichu.trick.same-length",
    PUBLISHER,
    "rulebook",
    "A straight or a run of pairs is beaten only by one with just as many cards.",
    "스트레이트와 연속 페어는 장수가 같은 것으로만 이길 수 있습니다.",
)
HIGHER = clause(
    "tichu.trick.higher",
    GUIDE,
    "guide",
    "A play must rank higher than the one on the table. An equal rank is not enough.",
    "바닥에 놓인 것보다 높은 숫자를 내야 합니다. 같은 숫자로는 낼 수 없습니다.",
)
PASS = clause(
    "tichu.trick.pass",
    GUIDE,
    "guide, rulebook",
    "A player may beat the table, even a partner's play, or pass instead. One who passes may still play later in the "
    "same trick.",
    "파트너가 낸 패 위에도 더 높은 패를 낼 수 있고, 내는 대신 패스할 수도 있습니다. 패스한 뒤에도 같은 트릭에서 다시 "
    "낼 수 있습니다.",
)
COLLECT = clause(
    "tichu.trick.collect",
    GUIDE,
    "guide",
    "When all the others have passed, whoever played last collects the trick and leads the next.",
    "다른 사람이 모두 패스하면 마지막으로 낸 사람이 그 트릭을 가져가고 다음 트릭을 시작합니다.",
)
WINNER_OUT = clause(
    "tichu.trick.winner-out",
    PUBLISHER,
    "rulebook",
    "If a trick's winner has no cards left, the next player who has some leads.",
    "트릭을 이긴 사람에게 남은 카드가 없으면, 카드가 있는 다음 사람이 시작합니다.",
)
BOMB_BEATS = clause(
    "tichu.bomb.beats-all",
    GUIDE,
    "guide, guide FAQ 1",
    "A bomb beats every combination that is not a bomb.",
    "폭탄은 폭탄이 아닌 모든 조합을 이깁니다.",
)
BOMB_ORDER = clause(
    "tichu.bomb.order",
    GUIDE,
    "guide",
    "Only a stronger bomb beats a bomb: a longer one, or one as long and higher. Suits never count.",
    "폭탄은 더 강한 폭탄으로만 이깁니다. 장수가 많은 쪽이, 장수가 같으면 숫자가 높은 쪽이 강하며 무늬는 따지지 "
    "않습니다.",
)
BOMB_OUT_OF_TURN = clause(
    "tichu.bomb.out-of-turn",
    GUIDE,
    "guide, guide FAQ 6, FAQ",
    "A bomb may be thrown on a trick at any moment, out of turn too. Of two thrown at once, the one next in turn order "
    "comes first.",
    "폭탄은 자기 차례가 아니어도 언제든 트릭 위에 낼 수 있습니다. 두 사람이 동시에 내면 차례가 빠른 쪽이 먼저입니다.",
)
BOMB_OWN = clause(
    "tichu.bomb.own-play",
    GUIDE,
    "guide FAQ 3",
    "A player may bomb their own play.",
    "자기가 낸 카드 위에도 폭탄을 낼 수 있습니다.",
)
BOMB_AFTER_PASSES = clause(
    "tichu.bomb.after-passes",
    GUIDE,
    "guide FAQ 6",
    "After all have passed, anyone may still bomb until the trick is collected.",
    "모두 패스한 뒤에도 트릭을 가져가기 전까지는 누구든 폭탄을 낼 수 있습니다.",
)
BOMB_EMPTY_TABLE = clause(
    "tichu.bomb.empty-table",
    GUIDE,
    "guide FAQ 1",
    "A bomb cannot take the lead away: on an empty table only the leader may play one.",
    "폭탄으로 시작할 권한을 빼앗을 수는 없습니다. 바닥이 비어 있을 때는 시작 플레이어만 폭탄을 낼 수 있습니다.",
)
BOMB_PLAY_GOES_ON = clause(
    "tichu.bomb.play-goes-on",
    READING,
    "BSW, BGA",
    "After a bomb the turn goes to the player after the bomber, and everyone may answer it.",
    "폭탄이 나오면 폭탄을 낸 사람의 다음 사람부터 차례가 이어지고, 모두에게 다시 기회가 있습니다.",
)
