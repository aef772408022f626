"""Everything that Tichu tables disagree on."""

from dataclasses import dataclass
from typing import Literal

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.options import refuse_wrong_values
from skullking_tichu.core.text import Text

_MOST_FOR_A_DOUBLE = 10_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """One table's rules. The defaults are the Tichu guide's; `skt tichu options` says what each field means."""

    target: int = 1000
    exact_target_wins: bool = True
    tie_is_draw: bool = False
    four_phoenix_full_house: bool = False
    flush_as_straight: bool = False
    must_wish: bool = False
    bomb_dodges_wish: bool = True
    both_partners_call: bool = True
    call_after_out: bool = True
    double_victory: int = 200
    dog_returns: bool = False
    phoenix_reading: Literal["declared", "highest"] = "declared"
    # The rest concern other tables than that of four.
    grand_seigneur: bool = False
    rounds: int = 9
    seigneur_order: Literal["against-rank", "by-rank"] = "against-rank"

    def __post_init__(self) -> None:
        refuse_wrong_values(self)
        if self.target < 1:
            raise SktError(Text("The target must be at least 1 point.", "목표 점수는 1점 이상이어야 합니다."))
        if not 0 <= self.double_victory <= _MOST_FOR_A_DOUBLE:
            most = f"{_MOST_FOR_A_DOUBLE:,}"
            raise SktError(Text(f"A double victory pays 0 to {most} points.", f"원투 점수는 0~{most}점이어야 합니다."))
        if self.rounds < 1:
            raise SktError(Text("A game has at least one round.", "게임은 적어도 한 판은 해야 합니다."))
