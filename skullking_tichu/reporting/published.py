"""People's Tichu on BrettspielWelt, as its analysts published it. They give no intervals."""

import math
from dataclasses import replace

from skullking_tichu.core.text import Text
from skullking_tichu.reporting.document import Cells, Exhibit, Series
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.tallies import Cell

PEOPLE = Text("People, as published", "사람(공개된 통계)")

CREDIT = Text(
    "The published figures are for people's four-player games on BrettspielWelt, and have not been recomputed here. "
    "Calls: github.com/fabianvdW/tichu-essentials. Double victories, bombs held and leads: github.com/ainze/tichu. "
    "Bombs played, tricks and game length: github.com/frohlfing/tichu. Their n counts the rounds studied.",
    "공개된 통계는 BrettspielWelt에서 사람이 한 4인 게임의 수치이며, 여기서 다시 계산하지는 않았습니다. "
    "선언: github.com/fabianvdW/tichu-essentials. 원투, 폭탄 보유, 리드: github.com/ainze/tichu. "
    "낸 폭탄, 트릭 수, 게임 길이: github.com/frohlfing/tichu. 이들의 n은 분석한 판 수입니다.",
)
TUNED = Text(
    " The built-in players' call rates were tuned to match people's, so their agreement is no evidence of realism.",
    " 내장 플레이어의 선언 빈도는 사람의 수치에 맞추어 조정했으므로, "
    "둘이 비슷하다고 해서 사람처럼 둔다는 증거는 아닙니다.",
)

_ESSENTIALS, _AINZE, _FROHLFING = 21_000_000, 12_000, 22_000_000
FIGURES = {
    "grand_called": (0.078, _ESSENTIALS),
    "grand_made": (0.618, _ESSENTIALS),
    "tichu_called": (0.139, _ESSENTIALS),
    "tichu_made": (0.734, _ESSENTIALS),
    "double_victory": (0.235, _AINZE),
    "bomb_after_exchange": (0.116, _AINZE),
    "bombs_per_round": (0.44, _FROHLFING),
    "tricks_per_round": (11.0, _FROHLFING),
    "rounds_per_game": (9.5, _FROHLFING),
}
_LEADS = {"single": 43, "pair": 17, "triple": 5, "pair-run": 7, "full-house": 7, "straight": 14, "dog": 7}
LEADS = {kind: (percent / 100, _AINZE) for kind, percent in _LEADS.items()}


def beside_people(exhibit: Exhibit, figures: dict[str, tuple[float, int]], note: Text) -> Exhibit:
    cells: Cells = {
        (name,): Cell(Estimate(value, -math.inf, math.inf, rounds), rounds)
        for name, (value, rounds) in figures.items()
        if (name,) in exhibit.keys
    }
    return replace(exhibit, series=(*exhibit.series, Series(PEOPLE, cells)), note=note) if cells else exhibit
