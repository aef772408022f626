"""The 2025 expansion. We have not seen its booklet, so every source here is second-hand."""

from skullking_tichu.core.clauses import PUBLISHER, READING, Clause, clause
from skullking_tichu.core.text import Text

BOOKLET = "expansion booklet as reported"
FAQ = "expansion FAQ as reported"


def _reported(id: str, english: str, korean: str, *, source: str = BOOKLET, options: str = "") -> Clause:
    return clause(id, PUBLISHER, source, english, korean, options=f"expansion {options}")


def _open(id: str, english: str, korean: str, *, differs: Text | None = None, options: str = "") -> Clause:
    return clause(id, READING, "our reading", english, korean, differs=differs, options=f"expansion {options}")


DECK = _reported(
    "sk.expansion.deck",
    "The 2025 expansion adds 19 cards: an extra 7, an extra 8 and a 0/14 in each suit, the Wild Monkey, Mary Thorne, "
    "First Mate Con, Walk the Plank, the Last Volley, the Spotted Stingray and Davy Jones' Locker. Each of the last "
    "five may be left out.",
    "2025년 확장판은 카드 19장을 더합니다. 색마다 확장 7, 확장 8, 0/14가 한 장씩 있고, 와일드 원숭이, 메리 쏜, "
    "일등항해사 콘, 널빤지 걷기, 마지막 일제사격, 점박이 가오리, 데비 존스의 상자가 있습니다. "
    "뒤의 다섯 장은 각각 뺄 수 있습니다.",
    options="con plank volley stingray locker",
)
PLAYERS = _reported(
    "sk.expansion.players",
    "With the expansion, up to nine may play.",
    "확장판을 넣으면 9명까지 할 수 있습니다.",
)
WITH_THE_GHOST = _reported(
    "sk.expansion.ghost",
    "When Graybeard plays with the expansion, the Wild Monkey, Walk the Plank and the 0/14s stay out.",
    "확장판을 그레이비어드와 함께 할 때는 와일드 원숭이, 널빤지 걷기, 0/14를 뺍니다.",
    options="ghost",
)
SEVENS_AND_EIGHTS = _reported(
    "sk.expansion.sevens-and-eights",
    "An extra 7 or 8 ranks as an ordinary one. On an exact bid only, whoever captures an extra 7 loses 5 points, and "
    "whoever captures an extra 8 earns 5.",
    "확장 7과 확장 8의 강약은 보통의 7, 8과 같습니다. 예측을 정확히 맞힌 경우에만, 확장 7을 가져간 플레이어는 "
    "5점을 잃고 확장 8을 가져간 플레이어는 5점을 얻습니다.",
)
FIRST_OF_EQUALS = _reported(
    "sk.expansion.first-of-equals",
    "With the expansion two cards can have the same suit and number. The first played of them wins.",
    "확장판에서는 색과 숫자가 같은 카드가 두 장 나올 수 있으며, 이때는 먼저 낸 카드가 이깁니다.",
)
ZERO_OR_FOURTEEN = _reported(
    "sk.expansion.zero-or-fourteen",
    "A 0/14 is a card of its suit, declared 0 or 14 as it is played. It never pays a 14's bonus.",
    "0/14는 그 색의 카드이며, 낼 때 0인지 14인지 선언합니다. 14로 내도 14의 보너스는 없습니다.",
)
PASSES_LEAD = _reported(
    "sk.expansion.passes-lead",
    "When the Spotted Stingray, Davy Jones' Locker, Walk the Plank or the Last Volley is led, the next card takes "
    "over as the lead.",
    "점박이 가오리, 데비 존스의 상자, 널빤지 걷기, 마지막 일제사격으로 리드하면 다음 카드가 리드를 이어받습니다.",
    source=FAQ,
)
ESCAPE_WINS = _reported(
    "sk.expansion.escape-wins",
    "Davy Jones' Locker, Walk the Plank and the Last Volley are not escapes. If only escapes are left beside them, "
    "the first escape wins.",
    "데비 존스의 상자, 널빤지 걷기, 마지막 일제사격은 백기가 아닙니다. "
    "이 카드들 말고 백기만 남으면 첫 백기가 이깁니다.",
)
NOTHING_CAN_WIN = _reported(
    "sk.expansion.nothing-can-win",
    "A trick left with only cards that cannot win is destroyed, and the same player leads again.",
    "이길 수 없는 카드만 남은 트릭은 없어지며, 같은 플레이어가 다시 리드합니다.",
)
FIRST_NUMBER_RANKS = _open(
    "sk.expansion.first-number",
    "When the Plank or the Locker removes a lead that left no suit to follow, the first number card's suit decides "
    "the trick.",
    "리드 컬러를 없앤 리드 카드가 널빤지나 데비 존스의 상자로 제거되면, 첫 색상 카드의 색으로 승자를 가립니다.",
)
ONE_OFF = _open(
    "sk.expansion.one-off",
    "Under Rascal scoring the extra 7s and 8s and the Locker count for nothing on a bid that is one off.",
    "라스칼 방식에서 예측이 1승 빗나가면 확장 7, 확장 8, 데비 존스의 상자의 점수는 계산하지 않습니다.",
    differs=Text(
        "One source says so and cites the booklet's pages. Two others pay half.",
        "한 출처가 규칙서의 쪽수를 들어 이렇게 말하고, 다른 두 출처는 절반을 줍니다.",
    ),
    options="expansion-one-off",
)
HALF_WHEN_ONE_OFF = _open(
    "sk.expansion.half-when-one-off",
    "By two sources, grapeshot that is one off takes half of the points of the extra 7s and 8s and the Locker. We "
    "drop half a point, towards zero.",
    "두 출처에 따르면 포도탄이 1승 빗나갔을 때 확장 7, 확장 8, 데비 존스의 상자의 점수도 절반을 계산합니다. "
    "0.5점은 버립니다.",
    options="expansion-one-off",
)
BONUS_ON_MISS = _open(
    "sk.expansion.bonus-on-miss",
    "The house rule that pays bonuses on a missed bid also counts the extra 7s and 8s and the Locker.",
    "예측에 실패해도 보너스를 받는 하우스 룰에서는 확장 7, 확장 8, 데비 존스의 상자의 점수도 계산합니다.",
    options="bonus-on-miss",
)

MONKEY = _reported(
    "sk.monkey.fifteen",
    "The Wild Monkey is a 15 of the led green, yellow or purple. It is never black and loses to black. Under the "
    "White Whale it is the highest number.",
    "와일드 원숭이는 리드 컬러인 초록색, 노랑색, 보라색의 15입니다. 검정색은 될 수 없고 검정색에게 집니다. "
    "흰고래 트릭에서는 가장 큰 숫자입니다.",
)
MONKEY_PICKS = _reported(
    "sk.monkey.picks-a-suit",
    "If no suit is set, and only then, the Wild Monkey's player picks green, yellow or purple for it.",
    "리드 컬러가 없을 때만, 와일드 원숭이를 내는 플레이어가 초록색, 노랑색, 보라색 중 하나를 고릅니다.",
)
MONKEY_FOLLOWS = _open(
    "sk.monkey.following",
    "The Wild Monkey may stand for the led green, yellow or purple, and need not. A player who holds black may not "
    "play it when black is led.",
    "와일드 원숭이는 리드 컬러인 초록색, 노랑색, 보라색 대신 낼 수 있지만 꼭 내야 하는 것은 아닙니다. "
    "리드 컬러가 검정색이고 손패에 검정색이 있으면 낼 수 없습니다.",
)

MARY = _reported(
    "sk.mary.sixth-pirate",
    "Mary Thorne is a sixth pirate, and ranks and pays like the others. She is not the Tigress.",
    "메리 쏜은 여섯 번째 해적이며 강약과 보너스가 다른 해적과 같습니다. 티그리스와는 다른 카드입니다.",
)
MARY_DRAWS = _reported(
    "sk.mary.power",
    "Mary Thorne's player draws a card blind from a chosen hand. Its holder must play it in the next trick, whatever "
    "the suit.",
    "메리 쏜을 낸 플레이어는 한 사람의 손패에서 카드 한 장을 보지 않고 뽑습니다. "
    "그 사람은 다음 트릭에 리드 컬러와 상관없이 그 카드를 내야 합니다.",
    options="pirate-powers",
)
MARY_ANY_HAND = _open(
    "sk.mary.any-hand",
    "Mary Thorne may choose anyone's hand, her own player's too.",
    "메리 쏜은 자기 손패를 포함해 누구의 손패든 고를 수 있습니다.",
    differs=Text(
        "Three sources say so. Three others allow only an opponent's.",
        "세 출처가 이렇게 말하고, 다른 세 출처는 상대의 손패만 허용합니다.",
    ),
    options="mary-chooses",
)
MARY_OPPONENT = _open(
    "sk.mary.opponent",
    "By three sources, Mary Thorne chooses only an opponent's hand.",
    "세 출처에 따르면 메리 쏜은 상대의 손패만 고를 수 있습니다.",
    options="mary-chooses",
)
MARY_CARD_KEPT = _open(
    "sk.mary.card-is-kept",
    "The card that Mary Thorne drew may not be discarded with Bendt's power.",
    "메리 쏜이 뽑은 카드는 벤트의 능력으로 버릴 수 없습니다.",
    options="pirate-powers",
)

CON_WINS = _reported(
    "sk.con.beats-pirates",
    "First Mate Con beats pirates and number cards. He earns nothing for the pirates that he takes.",
    "일등항해사 콘은 해적과 색상 카드를 이깁니다. 해적을 잡아도 보너스는 없습니다.",
)
CON_LOSES = _reported(
    "sk.con.captured",
    "First Mate Con loses to the Skull King and to a Mermaid. Either earns 30 for capturing him.",
    "일등항해사 콘은 스컬킹과 인어에게 집니다. 콘을 잡은 스컬킹이나 인어는 30점을 얻습니다.",
)
CON_PIRATE_MERMAID = _reported(
    "sk.con.pirate-and-mermaid",
    "When a pirate, First Mate Con and a Mermaid meet, in any order, the Mermaid wins.",
    "해적, 일등항해사 콘, 인어가 함께 나오면 순서에 상관없이 인어가 이깁니다.",
    source=FAQ,
)
CON_AND_KING = _open(
    "sk.con.with-the-king",
    "A Mermaid that takes both First Mate Con and the Skull King is paid for both: 70.",
    "인어가 일등항해사 콘과 스컬킹을 함께 잡으면 둘의 보너스를 모두 받아 70점입니다.",
)
CON_LEAD = _reported(
    "sk.con.lead",
    "When First Mate Con is led, the trick has no suit to follow.",
    "일등항해사 콘으로 리드하면 그 트릭에는 리드 컬러가 없습니다.",
)
CON_BORROWS = _reported(
    "sk.con.powers",
    "First Mate Con's player may use the powers of the pirates that he takes.",
    "일등항해사 콘을 낸 플레이어는 콘이 잡은 해적들의 능력을 쓸 수 있습니다.",
    options="pirate-powers",
)
CON_ORDER = _open(
    "sk.con.order-of-powers",
    "First Mate Con's borrowed powers are used in the order in which the pirates were played.",
    "일등항해사 콘이 빌린 능력은 해적이 나온 순서대로 씁니다.",
    options="pirate-powers",
)

PLANK = _reported(
    "sk.plank.removes-a-pirate",
    "Walk the Plank cannot win. When the trick is complete it removes one pirate of its player's choice, who neither "
    "wins nor pays a bonus. It never removes First Mate Con.",
    "널빤지 걷기는 이길 수 없습니다. 트릭의 카드가 모두 나오면 낸 플레이어가 고른 해적 한 장을 제거하며, "
    "그 해적은 이기지도 보너스가 되지도 않습니다. 일등항해사 콘은 제거할 수 없습니다.",
)
PLANK_SPARES_TIGRESS = _open(
    "sk.plank.spares-the-tigress",
    "Walk the Plank cannot remove the Tigress, even as a pirate.",
    "널빤지 걷기는 해적으로 선언한 티그리스를 제거할 수 없습니다.",
)

VOLLEY = _reported(
    "sk.volley.second-card",
    "The Last Volley cannot win. Its player adds a second card after everyone has played, and that card can win.",
    "마지막 일제사격은 이길 수 없습니다. 낸 플레이어는 모두가 카드를 낸 뒤에 한 장을 더 내며, "
    "그 카드는 이길 수 있습니다.",
)
VOLLEY_SITS_OUT = _reported(
    "sk.volley.sits-out",
    "Whoever added a second card with the Last Volley sits out the round's last trick.",
    "마지막 일제사격으로 한 장을 더 낸 플레이어는 그 라운드의 마지막 트릭을 쉽니다.",
)
VOLLEY_IN_LAST_TRICK = _reported(
    "sk.volley.last-trick",
    "In a round's last trick the Last Volley adds no card.",
    "라운드의 마지막 트릭에 낸 마지막 일제사격은 카드를 더 내지 않습니다.",
)
VOLLEY_FOLLOWS = _open(
    "sk.volley.follows-suit",
    "The Last Volley's second card must follow suit like any other.",
    "마지막 일제사격으로 더 내는 카드도 리드 컬러를 따라야 합니다.",
)
VOLLEY_NEXT_SEAT = _open(
    "sk.volley.next-seat-leads",
    "If the lead of the last trick falls to the player who sits it out after the Last Volley, the next seat leads.",
    "마지막 일제사격 때문에 마지막 트릭을 쉬는 플레이어가 리드할 차례이면 다음 자리가 리드합니다.",
)

STINGRAY = _reported(
    "sk.stingray.lowest-number",
    "The Spotted Stingray is a third sea creature. It acts like the White Whale, but the lowest number wins, and the "
    "first played of equals.",
    "점박이 가오리는 세 번째 바다 괴물입니다. 흰고래와 같지만 숫자가 가장 작은 카드가 이기고, "
    "숫자가 같으면 먼저 낸 카드가 이깁니다.",
)
LAST_CREATURE = _reported(
    "sk.stingray.last-creature",
    "Of the Kraken, the White Whale and the Spotted Stingray, the last one played acts.",
    "크라켄, 흰고래, 점박이 가오리 중에서는 마지막에 나온 카드의 효과를 적용합니다.",
)
STINGRAY_NO_NUMBER = _open(
    "sk.stingray.no-number",
    "A Spotted Stingray trick with no number card is destroyed, and the next leader is found as after the White Whale.",
    "색상 카드가 없는 점박이 가오리 트릭은 없어지며, 다음 리드는 흰고래 때와 같은 방법으로 정합니다.",
    differs=Text(
        "One source, citing the booklet, lets the first escape win if no character is in the trick.",
        "한 출처는 규칙서를 들어, 캐릭터 카드가 없는 트릭이면 첫 백기가 이긴다고 합니다.",
    ),
    options="empty-whale-leader",
)
STINGRAY_AND_SUIT = _open(
    "sk.stingray.set-suit",
    "A suit that is already set binds after the Spotted Stingray exactly when it would after the White Whale.",
    "이미 정해진 리드 컬러를 점박이 가오리 뒤에도 따라야 하는지는 흰고래 때와 같습니다.",
    options="creature-frees-suit",
)
STINGRAY_BONUSES = _open(
    "sk.stingray.bonuses",
    "Under the Spotted Stingray, 14s, captures, Loot and powers are treated as under the White Whale. Under either, "
    "the extra 7s and 8s count like 14s.",
    "점박이 가오리 트릭의 14, 캐릭터 카드 보너스, 약탈품, 해적 능력은 흰고래 트릭과 같이 다룹니다. "
    "두 경우 모두 확장 7과 확장 8은 14처럼 계산합니다.",
    options="alliance-under-whale",
)

LOCKER = _reported(
    "sk.locker.removes-creatures",
    "Davy Jones' Locker cannot win. It removes every sea creature in the trick, played before or after it, and the "
    "rest is ranked as usual.",
    "데비 존스의 상자는 이길 수 없습니다. 먼저 나왔든 나중에 나왔든 트릭의 바다 괴물을 모두 제거하며, "
    "남은 카드는 평소처럼 비교합니다.",
)
LOCKER_PAYS = _reported(
    "sk.locker.bonus",
    "The player of Davy Jones' Locker earns 20 for each sea creature that it removes, whoever takes the trick.",
    "데비 존스의 상자를 낸 플레이어는 트릭의 승자와 상관없이, 제거한 바다 괴물 한 장마다 20점을 얻습니다.",
)
LOCKER_NEEDS_BID = _open(
    "sk.locker.needs-the-bid",
    "The 20s of Davy Jones' Locker are not paid on a missed bid.",
    "예측에 실패하면 데비 존스의 상자의 20점은 받지 못합니다.",
    differs=Text("Four sources say so. One pays them.", "네 출처가 이렇게 말하고, 한 출처는 점수를 줍니다."),
    options="locker-on-miss",
)
LOCKER_ON_MISS = _open(
    "sk.locker.on-a-miss",
    "By one source, the 20s of Davy Jones' Locker are paid even on a missed bid.",
    "한 출처에 따르면 예측에 실패해도 데비 존스의 상자의 20점을 받습니다.",
    options="locker-on-miss",
)
