"""Tichu's part of the page, for a table of four."""

from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Pad
from skullking_tichu.pads.tichu.rounds import PLAYERS, score
from skullking_tichu.tichu import GAME

PAD = Pad(
    game=GAME,
    seats=(PLAYERS, PLAYERS),
    add_ons={},
    main_options={"target": Text("Points to win", "목표 점수")},
    unused_options=("grand-seigneur", "rounds"),
    score=score,
)
