"""The games by name. Each is imported when first asked for."""

from importlib import import_module

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, fold
from skullking_tichu.core.values import Json, read_choice, read_text

GAME_NAMES = ("skull-king", "tichu")

OTHER_NAMES = {"skullking": "skull-king", "스컬킹": "skull-king", "티츄": "tichu"}


def game_named(typed: Json) -> AnyGame:
    word = read_text(typed)
    name = read_choice(OTHER_NAMES.get(fold(word), word), GAME_NAMES, Text("game", "게임"))
    game: AnyGame = import_module(f"skullking_tichu.{name.replace('-', '')}").GAME
    return game


def all_games() -> tuple[AnyGame, ...]:
    return tuple(game_named(name) for name in GAME_NAMES)
