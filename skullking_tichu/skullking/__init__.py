"""Skull King, as an executable specification.

>>> trick("pirate skull-king mermaid")["winner"]
2

To read it beside the rules, follow a round: `dealing`, `turns`, `legality`, `tricks`, `bonuses`, `scoring`.
The rules' own words are in `clauses`, and the publisher's other ways to play in `variants`.
"""

from skullking_tichu.skullking.actions import (
    Action,
    AdjustBid,
    Bid,
    Decline,
    Discard,
    Draw,
    NameLeader,
    Play,
    Remove,
    Shot,
    Stake,
)
from skullking_tichu.skullking.cards import Card, Kind, Suit
from skullking_tichu.skullking.dealing import deal, start
from skullking_tichu.skullking.game import GAME
from skullking_tichu.skullking.notation.cards import read_cards
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.rulings import legal, read_rules, score, trick
from skullking_tichu.skullking.state import Phase, Score, State, Trick
from skullking_tichu.skullking.turns import apply, check, is_over, legal_actions, to_act
from skullking_tichu.skullking.views import View, view

__all__ = [
    "GAME",
    "Action",
    "AdjustBid",
    "Bid",
    "Card",
    "Decline",
    "Discard",
    "Draw",
    "Kind",
    "NameLeader",
    "Phase",
    "Play",
    "Remove",
    "Rules",
    "Score",
    "Shot",
    "Stake",
    "State",
    "Suit",
    "Trick",
    "View",
    "apply",
    "check",
    "deal",
    "is_over",
    "legal",
    "legal_actions",
    "read_cards",
    "read_rules",
    "score",
    "start",
    "to_act",
    "trick",
    "view",
]
