"""How far a run has come, and the file that keeps it."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from skullking_tichu.core.errors import Place, SktError, UnreadableError
from skullking_tichu.core.files import RUN_FILE, read_document, write_atomically
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import read_bool, read_choice, read_int, read_text
from skullking_tichu.simulation.jobs import PlayedOn
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.rowfiles import ROW_FORMATS
from skullking_tichu.simulation.settings import (
    Settings,
    command_for,
    make_plan,
    read_count,
    read_precision,
    settings_of,
)
from skullking_tichu.stats import Tally
from skullking_tichu.stats.views import summary

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Request:
    """What a run was asked for. A run can only be resumed with the same."""

    plan: Plan
    games: int | None
    """With a precision, the most to play."""
    precision: float | None
    rows: str | None

    def settings(self) -> Settings:
        return settings_of(self.plan) | {"count": self.games, "precision": self.precision, "rows": self.rows}


@dataclass(frozen=True, kw_only=True)
class Progress:
    """Games 0 to `played` - 1 are in the tally, and nothing else is."""

    request: Request
    fingerprint: str
    played_on: PlayedOn
    target: int
    """The number of games at which the run next asks whether it is done."""
    tally: Tally | None = None
    audited: int = 0
    rows_mark: int = 0
    finished: bool = False
    overwrite: bool = False
    """Whether this unfinished run was allowed to replace the files in its folder."""

    @property
    def played(self) -> int:
        return 0 if self.tally is None else self.tally.games


def write_progress(folder: Path, progress: Progress) -> None:
    stored: dict[str, Any] = {"format": FORMAT, "settings": progress.request.settings()}
    if progress.finished and progress.tally is not None:  # for people and other programs; never read back
        stored |= {"command": command_for(progress.request.plan, progress.played), "rounds": progress.tally.rounds}
        stored["stats"] = summary(progress.tally)
    stored |= {
        part.name: getattr(progress, part.name) for part in fields(progress) if part.name not in ("request", "tally")
    }
    stored["tally"] = None if progress.tally is None else progress.tally.to_json()
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in stored.items())
    write_atomically(folder / RUN_FILE, "{\n" + ",\n".join(lines) + "\n}\n")


def read_progress(folder: Path) -> Progress:
    place = Place(str(folder / RUN_FILE))
    text = read_document(folder / RUN_FILE)
    try:
        stored = json.loads(text)
        if (format := read_int(stored["format"])) <= FORMAT:
            return _progress_from(stored)
    except (SktError, LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error).rstrip(".")
        reason = Text(
            f"This is not a run's file, or it is damaged: {cause}.",
            f"손상되었거나 실행 기록이 아닙니다: {cause}.",
        )
        raise UnreadableError(reason, place=place) from None
    reason = Text(
        f"This run has format {format}, and this release reads up to format {FORMAT}. Upgrade skullking-tichu.",
        f"이 실행 기록은 format {format}인데 이 버전은 format {FORMAT}까지 읽습니다. "
        "skullking-tichu를 업그레이드하세요.",
    )
    raise UnreadableError(reason, place=place)


def _progress_from(stored: dict[str, Any]) -> Progress:
    progress = Progress(
        request=_request_from(dict(stored["settings"])),
        fingerprint=read_text(stored["fingerprint"]),
        played_on="kernel" if stored["played_on"] == "kernel" else "specification",
        target=read_count("target", stored["target"]),
        tally=None if stored["tally"] is None else Tally.from_json(stored["tally"]),
        audited=read_count("audited", stored["audited"], least=0),
        rows_mark=read_count("rows_mark", stored["rows_mark"], least=0, most=2**63),
        finished=read_bool(stored["finished"]),
        overwrite=read_bool(stored.get("overwrite", False)),
    )
    if progress.played > progress.target or (progress.finished and progress.played != progress.target):
        raise ValueError(f"its tally holds {progress.played} games, which does not fit a target of {progress.target}")
    return progress


def _request_from(settings: Settings) -> Request:
    games, precision, rows = (settings.pop(key) for key in ("count", "precision", "rows"))
    read_int(settings["seed"])  # or a missing seed would be drawn afresh
    return Request(
        plan=make_plan(**settings),
        games=None if games is None and precision else read_count("count", games),
        precision=None if precision is None else read_precision(precision),
        rows=None if rows is None else read_choice(rows, ROW_FORMATS, Text("format", "형식")),
    )
