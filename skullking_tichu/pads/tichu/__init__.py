"""Tichu's part of the page, for a table of four."""

from skullking_tichu.core.text import Text
from skullking_tichu.pads.model import Pad
from skullking_tichu.pads.tichu.disputes import FACES, lay_out
from skullking_tichu.pads.tichu.rounds import PLAYERS, score
from skullking_tichu.tichu import GAME
from skullking_tichu.tichu.cards import DECK
from skullking_tichu.tichu.notation.display import SUIT_NAMES

PAD = Pad(
    game=GAME,
    seats=(PLAYERS, PLAYERS),
    faces=FACES,
    suits=SUIT_NAMES,
    deck=DECK,
    add_ons={},
    main_options={"target": Text("Points to win", "목표 점수")},
    unused_options=("grand-seigneur", "rounds"),
    lay_out=lay_out,
    score=score,
)
