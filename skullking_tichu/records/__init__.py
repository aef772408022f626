"""Games that people really played: BrettspielWelt logs of Tichu, and score sheets of both games."""

from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreEntry, ScoreRound, Side, TichuCall
from skullking_tichu.records.logs.lines import looks_like_log
from skullking_tichu.records.logs.reading import LogRound, check_log, read_log
from skullking_tichu.records.sheets.reading import SheetGame, check_sheet, read_sheet

__all__ = [
    "Ending",
    "LogRound",
    "ScoreCard",
    "ScoreEntry",
    "ScoreRound",
    "SheetGame",
    "Side",
    "TichuCall",
    "check_log",
    "check_sheet",
    "looks_like_log",
    "read_log",
    "read_sheet",
]
