"""Skull King's part of the page."""

from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Pad
from skullking_tichu.pads.skullking.rounds import score
from skullking_tichu.skullking import GAME, Rules
from skullking_tichu.skullking.cards import BY_NAME
from skullking_tichu.skullking.notation.display import spoken

PAD = Pad(
    game=GAME,
    seats=(2, Rules().most_players),
    add_ons={name: spoken(BY_NAME[name]) for name in ("loot", "kraken", "whale")}
    | {"pirate-powers": Text("Pirate powers", "해적 능력"), "expansion": Text("2025 expansion", "2025 확장판")}
    | {name: spoken(BY_NAME[name]) for name in ("con", "plank", "volley", "stingray", "locker")},
    more_seats={"expansion": Rules(expansion=True).most_players},
    main_options={"scoring": Text("Scoring", "점수 방식"), "schedule": Text("Cards each round", "라운드별 카드 수")},
    score=score,
)
