"""The columns that the tables `moves` and `choices` have beside those of the seat's round."""

from functools import cache

from skullking_tichu.core.text import Text
from skullking_tichu.skullking.cards import Kind as CardKind
from skullking_tichu.stats.definitions import Definition, Definitions, Kind, define, round_columns

TABLES = {
    "rounds": Text("A row for each seat in each round.", "라운드와 자리마다 한 행."),
    "moves": Text("A row for each move that was made.", "실제로 둔 수마다 한 행."),
    "choices": Text(
        "A row for each legal choice at a decision, played out on the same deal.",
        "결정마다 고를 수 있는 선택을 같은 패에서 끝까지 두어 본 결과가 한 행씩.",
    ),
}
_CARD = frozenset({"card", "kind", "suit", "rank"})
_COMBINATION = frozenset({"cards", "kind", "rank", "size", "wish", "wish_passed"})
DECISIONS = {
    "skull-king": {"bid": frozenset({"bid", "table_bids", "need"}), "lead": _CARD, "play": _CARD},
    "tichu": {
        "grand": frozenset({"call"}),
        "tichu": frozenset({"call"}),
        "exchange": frozenset({"cards", "rank"}),
        "wish": frozenset({"wish", "wish_passed"}),
        "lead": _COMBINATION,
        "play": _COMBINATION,
        "gift": frozenset({"to"}),
    },
}
"""Each kind of decision that a run can try, with the columns that tell its choices apart."""
BEFORE_THE_EXCHANGE = frozenset({"grand", "exchange"})
ONE_GIFT_AT_A_TIME = Text(
    "An exchange has 2,184 choices, so it is sampled one receiver at a time: each card of the hand is tried once for "
    "each receiver, and the other two get the player's own gifts. If the card was one of those, heuristic replaces it.",
    "교환은 2,184가지나 되므로 받는 사람별로 나누어 시험합니다. 손패의 모든 카드를 한 번씩 주어 보고, 나머지 두 "
    "사람에게는 원래 고른 카드를 줍니다. 그 카드가 겹치면 heuristic이 대신할 카드를 고릅니다.",
)
TICHU_KINDS = ("single", "pair", "triple", "pair-run", "full-house", "straight", "bomb", "dog")


def _before(kind: Kind, english: str, korean: str, *values: str) -> Definition:
    return define(kind, "situation", english, korean, *values)


def _move(kind: Kind, english: str, korean: str, *values: str) -> Definition:
    return define(kind, "choice", english, korean, *values)


_PLACE = {
    "trick": _before("count", "The trick's number, from 1. It is 0 before play.", "트릭 번호(1부터). 플레이 전에는 0."),
    "order": _before("count", "How many moves came before in this trick.", "이 트릭에서 앞서 나온 수의 개수."),
    "held": _before("hand", "The cards in the seat's hand just before the move.", "수를 두기 직전의 손패."),
}
_WON_TRICK = define("rate", "outcome", "1 if the seat won this trick.", "이 트릭을 땄으면 1.")
_OTHER_KINDS = [kind.value for kind in CardKind if kind not in (CardKind.NUMBER, CardKind.TIGRESS)]
_SKULL_KING = {
    "decision": _before(
        "text",
        "A lead opens a trick, and a play follows. Only `choices` has bids.",
        "트릭의 첫 카드는 lead, 그 뒤는 play. 예측(bid)은 choices에만 있습니다.",
        *DECISIONS["skull-king"],
    ),
    **_PLACE,
    "bid": _before("count", "The seat's bid as it stands, or the bid that is tried.", "지금의 예측, 또는 시험한 예측."),
    "won_so_far": _before("count", "How many tricks the seat has won so far.", "지금까지 딴 트릭 수."),
    "need": _before("points", "The bid less the tricks won so far.", "예측에서 지금까지 딴 트릭 수를 뺀 값."),
    "on_table": _before("cards", "The cards already in this trick, in order.", "이 트릭에 이미 나온 카드(순서대로)."),
    "card": _move("cards", "The card played.", "낸 카드."),
    "kind": _move(
        "text",
        "What the card counts as. A number card is a trump if it is black, and plain if not.",
        "카드의 종류. 색상 카드는 검정이면 trump, 아니면 plain.",
        *("plain", "trump", *_OTHER_KINDS),
    ),
    "suit": _move("text", "A number card's suit.", "색상 카드의 색.", *"GPYB"),
    "rank": _move("count", "A number card's number, or 0.", "색상 카드의 숫자. 특수 카드는 0."),
    "won_trick": _WON_TRICK,
    "taken_by": define(
        "cards", "outcome", "The card that won this trick, if one did.", "이 트릭을 딴 카드. 파괴되었으면 빈칸."
    ),
}
_TICHU = {
    "decision": _before(
        "text",
        "A lead opens a trick, and a play or a pass follows. An exchange gives one card away, and a gift the Dragon's "
        "trick. Only `choices` has calls and wishes as rows of their own.",
        "트릭의 첫 수는 lead, 그 뒤의 수와 패스는 play, 교환하는 카드 한 장은 exchange, 용 트릭 주기는 gift. "
        "선언과 소원은 choices에서만 따로 한 행이 됩니다.",
        *DECISIONS["tichu"],
    ),
    **_PLACE,
    "cards_left": _before("count", "How many cards the seat holds.", "손에 남은 카드 수."),
    "top_cards": _before(
        "count", "How many of the Aces, the Dragon and the Phoenix it holds.", "손에 든 에이스, 용, 봉황의 수."
    ),
    "loose_cards": _before(
        "count",
        "How many cards from 2 to Queen it holds that are in no pair and no straight, without the Phoenix's help.",
        "손에 든 2부터 Q까지의 카드 중 페어에도 스트레이트에도 들지 않는 카드 수(봉황은 쓰지 않고).",
    ),
    "held_bombs": _before("count", "How many bombs it holds.", "손에 든 폭탄 수."),
    "call": _before(
        "count",
        "The seat's call so far, or the call that is tried: 0, 1 or 2.",
        "지금까지의 선언, 또는 시험한 선언(0~2).",
    ),
    "partner_call": _before("count", "The partner's call so far.", "지금까지 파트너가 한 선언."),
    "opponent_call": _before("count", "The opponents' highest call so far.", "지금까지 상대가 한 가장 높은 선언."),
    "partner_left": _before("count", "How many cards the partner has left.", "파트너에게 남은 카드 수."),
    "opponent_left": _before(
        "count", "The fewest cards of an opponent who is still in.", "아직 나가지 않은 상대 중 가장 적은 카드 수."
    ),
    "in_turn": _before("rate", "0 for a move out of turn, such as a bomb.", "폭탄처럼 차례가 아닐 때 둔 수이면 0."),
    "top_kind": _before("text", "The kind of the play to beat.", "이겨야 할 조합의 종류.", *TICHU_KINDS),
    "top_rank": _before("count", "The rank of the play to beat, or 0.", "이겨야 할 조합의 높이. 없으면 0."),
    "top_by": _before("text", "Who made the play to beat.", "그 조합을 낸 사람.", "self", "partner", "opponent"),
    "top_call": _before("count", "That player's call.", "그 사람의 선언."),
    "trick_points": _before("points", "The points in the trick so far.", "지금까지 이 트릭에 쌓인 점수."),
    "cards": _move("cards", "The cards played, or the card given in the exchange.", "낸 카드, 또는 교환에서 준 카드."),
    "kind": _move("text", "The kind of combination, or a pass.", "조합의 종류, 또는 패스.", *TICHU_KINDS, "pass"),
    "size": _move("count", "How many cards were played or given.", "내거나 준 카드 수."),
    "rank": _move(
        "count",
        "The top rank, or a full house's triple: the Dog is 0, the Mah Jong 1, the Ace 14 and the Dragon 15. "
        "The Phoenix alone has the rank under it, and 16 in the exchange.",
        "가장 높은 숫자(풀하우스는 트리플의 숫자). 개는 0, 참새는 1, 에이스는 14, 용은 15. "
        "봉황 한 장은 바로 아래 카드의 숫자이고, 교환에서는 16.",
    ),
    "to": _move(
        "text",
        "Who gets the card or the Dragon's trick. The next and the previous player in turn are opponents.",
        "카드나 용 트릭을 받는 사람. next와 previous는 차례가 바로 뒤와 바로 앞인 상대.",
        *("partner", "next", "previous", "opponent"),
    ),
    "wish": _move("count", "The rank wished for with the Mah Jong, or 0.", "참새로 빈 소원의 숫자. 없으면 0."),
    "wish_passed": _move(
        "rate",
        "1 if the wish is for the rank that the seat gave to the next player.",
        "교환에서 다음 차례의 상대에게 준 숫자를 소원으로 빌었으면 1.",
    ),
}
_CHOICES = {
    "decision_id": _before(
        "count",
        "A number that the rows of one decision share, within a round.",
        "한 라운드에서 같은 결정의 행에 붙는 번호.",
    ),
    "options": _before("count", "How many choices the decision has.", "그 결정에서 고를 수 있는 선택의 수."),
    "chosen": _move("rate", "1 for the player's own choice.", "플레이어가 실제로 고른 선택이면 1."),
    "gain": define(
        "points",
        "outcome",
        "The round's points after this choice, less those after the player's own. In Tichu it counts the margin.",
        "이 선택으로 얻은 라운드 점수에서 실제 선택의 점수를 뺀 값. 티츄에서는 상대 팀과의 점수 차로 셉니다.",
    ),
    "won_game": define(
        "rate",
        "outcome",
        "1 if this choice wins or shares the game. It is known only in the last round of a game of Skull King.",
        "이 선택으로 게임에서 이기면(공동 우승 포함) 1. 스컬킹의 마지막 라운드에서만 알 수 있습니다.",
    ),
}


@cache
def table_columns(game: str, table: str = "rounds") -> Definitions:
    """A table's columns. In `choices`, the round's outcomes are those that follow from the choice."""
    columns = dict(round_columns(game))
    if table == "rounds":
        return columns
    for name in ("table_bids", *(name for name in columns if name.startswith("exchanged_"))):
        if name in columns:
            columns[name] = columns[name]._replace(role="situation")
    if game == "skull-king":
        return columns | _SKULL_KING | (_CHOICES if table == "choices" else {})
    return columns | _TICHU | (_CHOICES if table == "choices" else {"won_trick": _WON_TRICK})
