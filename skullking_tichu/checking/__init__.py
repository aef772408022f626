"""Check files of any kind that we read: scenarios, saved games, BrettspielWelt logs and score sheets."""

from skullking_tichu.checking.files import check
from skullking_tichu.core.results import CaseResult, Failure, FileResult, Status

__all__ = ["CaseResult", "Failure", "FileResult", "Status", "check"]
