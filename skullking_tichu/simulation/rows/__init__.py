"""The rows of `kernel.rows`, worked out from a game on the specification."""

from importlib import import_module

import numpy as np

from skullking_tichu.core.transcript import Transcript
from skullking_tichu.simulation.engine import Rows


def rows_of(transcript: Transcript, game_index: int = 0) -> Rows:
    """One row for each seat of each finished round. Raises if the transcript breaks a rule."""
    game = import_module(f"{__name__}.{transcript.game.name.replace('-', '')}")
    rows = [[(row | {game.Column.GAME: game_index})[column] for column in game.Column] for row in game.rows(transcript)]
    return np.array(rows, dtype=np.int64).reshape(-1, len(game.Column))
