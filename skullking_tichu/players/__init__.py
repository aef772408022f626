"""The built-in players. A player gives a move and, if it can, a value for each move."""

from skullking_tichu.players.custom import Player
from skullking_tichu.players.registry import BuiltInPlayer, built_in

__all__ = ["BuiltInPlayer", "Player", "built_in"]
