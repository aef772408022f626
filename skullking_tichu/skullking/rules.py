"""Every choice on which Skull King tables differ. The defaults follow the guide."""

from dataclasses import dataclass
from typing import Literal

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.options import refuse_wrong_values
from skullking_tichu.core.text import Text, quoted, with_particle
from skullking_tichu.skullking.cards import EXPANSION_CARDS, NAMED_PIRATES, STOCK

TEN_ROUNDS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
LARGEST_HAND = 37  # half of the largest box
MOST_ROUNDS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One table's rules, with a field for each option. `skt skull-king options` says what the values mean."""

    box: Literal["2021", "2018", "2013"] = "2021"
    mermaids: bool = True
    loot: bool = False
    kraken: bool = False
    whale: bool = False
    eight_player_hand: Literal["fit", "eight"] = "fit"

    suit_set_by: Literal["lead", "first-number"] = "lead"
    creature_frees_suit: bool = False
    empty_whale_leader: Literal["whale-player", "would-have-won"] = "whale-player"
    kraken_leader: Literal["would-have-won", "left"] = "would-have-won"
    alliance_under_whale: bool = False
    alliance_with_loot: bool = True

    zero_bid: Literal["round", "cards"] = "round"
    mermaid_bonus: Literal[40, 50] = 40
    pirate_bonus: Literal[20, 0] = 20
    king_paid_for: Literal["pirates", "earlier-pirates", "pirates-and-tigress"] = "pirates"
    bonus_on_miss: bool = False
    tie: Literal["shared", "extra-round"] = "shared"

    ghost: Literal["off", "2021", "2024"] = "off"
    pirate_powers: bool = False
    scoring: Literal["classic", "rascal", "cannonball"] = "classic"
    schedule: tuple[int, ...] = TEN_ROUNDS

    expansion: bool = False
    con: bool = True
    plank: bool = True
    volley: bool = True
    stingray: bool = True
    locker: bool = True
    locker_on_miss: bool = False
    mary_chooses: Literal["anyone", "opponent"] = "anyone"
    expansion_one_off: Literal["nothing", "half"] = "nothing"

    def __post_init__(self) -> None:
        refuse_wrong_values(self)
        _refuse_impossible_schedule(self.schedule)
        _refuse_what_the_box_lacks(self)

    @property
    def most_players(self) -> int:
        return 9 if self.expansion else 8 if self.box == "2021" else 6

    @property
    def top_number(self) -> int:
        return 13 if self.box == "2013" else 14


def _refuse_impossible_schedule(schedule: tuple[int, ...]) -> None:
    if not isinstance(schedule, tuple):
        raise SktError(Text("A schedule is a tuple of hand sizes.", "라운드 구성은 손패 장수의 튜플이어야 합니다."))
    if not 1 <= len(schedule) <= MOST_ROUNDS:
        raise SktError(
            Text(
                f"A schedule has 1 to {MOST_ROUNDS} rounds, not {len(schedule)}.",
                f"라운드 구성은 1~{MOST_ROUNDS}라운드여야 하는데 {len(schedule)}라운드입니다.",
            )
        )
    for size in schedule:
        if not isinstance(size, int) or not 1 <= size <= LARGEST_HAND:
            raise SktError(
                Text(
                    f"A round deals 1 to {LARGEST_HAND} cards to each hand, not {quoted(size)}.",
                    f"한 라운드의 손패는 1~{LARGEST_HAND}장이어야 합니다. 받은 값: {quoted(size)}.",
                )
            )


def _refuse_what_the_box_lacks(rules: Rules) -> None:
    if rules.expansion and rules.box != "2021":
        raise SktError(
            Text(
                f"The option 'expansion' cannot be on: the expansion is not made for the {rules.box} box.",
                f"'expansion' 옵션을 켤 수 없습니다. 확장판은 {rules.box}년판용이 아닙니다.",
            )
        )
    for card, stock in STOCK.items():
        if card not in EXPANSION_CARDS and rules.box < stock.since and stock.option and getattr(rules, stock.option):
            what = Text("pirates with powers", "능력 있는 해적") if card in NAMED_PIRATES else stock.title
            lacking = with_particle(what.ko, "이/가")
            raise SktError(
                Text(
                    f"The {rules.box} box has no {what.en}. Switch that off, or choose a later edition.",
                    f"{rules.box}년판에는 {lacking} 없습니다. 그 옵션을 끄거나 더 새 판본을 고르세요.",
                )
            )
