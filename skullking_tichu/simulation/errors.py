"""Why a run stopped in the middle of a game."""

from pathlib import Path
from typing import Any, TypeAlias

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.text import Language, Text
from skullking_tichu.core.transcript import Move, Transcript

Refused: TypeAlias = tuple[Move, Clause]


class StoppedGameError(SktError):
    """A game went wrong. `scenario` is the game up to that place, and `saved` the file that holds it."""

    label = "stopped"

    def __init__(self, reason: Text, game_index: int, transcript: Transcript, refused: Refused | None = None) -> None:
        super().__init__(reason)
        self.game_index = game_index
        self.scenario = _as_scenario(transcript, f"{self.label}-game-{game_index}", refused)
        self.saved: Path | None = None

    def save(self, folder: Path) -> None:
        try:
            self.saved = save_beside_others(folder / f"{self.label}-game-{self.game_index}.yaml", self.scenario)
        except SktError as error:
            self.reason += Text(
                f" The position could not be saved: {error.say('en')}",
                f" 이 상황을 저장하지 못했습니다: {error.say('ko')}",
            )

    def cause(self, language: Language = "en") -> str:
        if self.saved is None:
            return self.reason.say(language)
        where = Text(f" The position is saved in {self.saved}", f" 이 상황을 저장한 파일: {self.saved}")
        return (self.reason + where).say(language)


class PlayerError(StoppedGameError):
    """A user's own player raised an exception or made an illegal move."""

    label = "player-error"


class AuditError(StoppedGameError):
    """The kernel and the specification disagree about a game, so the run's figures cannot be trusted."""

    label = "disagreement"


def _as_scenario(transcript: Transcript, case_id: str, refused: Refused | None) -> str:
    """The game so far, then the move that was refused, if any."""
    from skullking_tichu.scenarios.saving import game_case, write_cases  # slow to import, and seldom needed

    case: dict[str, Any] = dict(game_case(transcript, case_id))
    if refused is not None:
        case["steps"].append({"try": str(refused[0]), "refused": refused[1].id})
    return write_cases(transcript.game, [case])


def save_beside_others(path: Path, text: str) -> Path:
    """Write a file without replacing a different one: the name gets a number if it must."""
    free, number = path, 1
    while free.exists() and not _holds(free, text):
        number += 1
        free = path.with_stem(f"{path.stem}-{number}")
    write_atomically(free, text)
    return free


def _holds(path: Path, text: str) -> bool:
    try:
        return path.read_bytes() == text.encode()
    except OSError:
        return False
