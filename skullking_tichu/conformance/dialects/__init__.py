"""What testing needs to know of each game beyond its rules: how to write, invent and simplify its positions."""

from importlib import import_module

from skullking_tichu.conformance.dialects.dialect import Dialect
from skullking_tichu.core.game import AnyGame


def dialect_of(game: AnyGame) -> Dialect:
    dialect: Dialect = import_module(f"{__name__}.{game.name.replace('-', '')}").DIALECT
    return dialect
