"""A run's folder: held by one run at a time, never overwritten by accident, and safe to stop at any moment."""

import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from filelock import FileLock, Timeout

from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import RUN_FILE, remove_leftovers
from skullking_tichu.core.text import Text
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.simulation.rowfiles import RowFile, check_rows, open_rows, played_rows, remove_rows, rows_path
from skullking_tichu.simulation.run import Progress, Request, Written, read_progress, write_progress
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.move_definitions import TABLES

_SECONDS_BETWEEN_SAVES = 1.0
_REPORT_FILES = ("report.html", "tables")


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._files: dict[str, RowFile] = {}
        self._counts: dict[str, int] = {}
        self._saved_at = time.monotonic()

    def stored(self) -> Progress | None:
        return read_progress(self.path) if (self.path / RUN_FILE).exists() else None

    def begin(self, fresh: Progress, *, overwrite: bool) -> Progress:
        """Start a new run here."""
        if overwrite:
            for table in TABLES:
                remove_rows(self.path, table)  # they would pass for the new run's
        else:
            self._refuse_to_overwrite(fresh)
        fresh = replace(fresh, overwrite=overwrite)
        write_progress(self.path, fresh)
        return self._with_rows(fresh)

    def resume(self, stored: Progress, wanted: Progress) -> Progress:
        """Go on with the run that is here, if it is the one wanted."""
        before, now = stored.request.settings(), wanted.request.settings()
        changed = [key for key in before | now if before.get(key) != now.get(key)]
        if changes := "; ".join(f"{key}: {before.get(key)} -> {now.get(key)}" for key in changed):
            raise self._error(
                f"This run was started with other settings, so it cannot be resumed with these ({changes}).",
                f"다른 설정으로 시작한 실행이어서 이 설정으로는 이어서 돌릴 수 없습니다({changes}).",
            )
        if stored.finished:
            for table, path in self._paths(stored.request).items():
                if path.exists():
                    check_rows(path, _mark(stored, table))
            return stored
        if stored.fingerprint != wanted.fingerprint:
            versions = f"{stored.fingerprint} -> {wanted.fingerprint}"
            raise self._error(
                f"This run was started with another version of skullking-tichu or of a player ({versions}), "
                "so it cannot be resumed. Go back to that version, or start again with --overwrite.",
                f"skullking-tichu나 플레이어의 버전이 시작할 때와 달라서({versions}) 이어서 돌릴 수 없습니다. "
                "그 버전으로 돌아가거나 --overwrite로 처음부터 다시 돌리세요.",
            )
        return self._with_rows(stored)

    def append(self, plan: Plan, rows: Rows, tables: Sequence[Mapping[str, Chunk]]) -> None:
        for chunk in played_rows(plan, [rows]):
            self._files["rounds"].append(chunk)
        for table, chunk in (part for batch in tables for part in batch.items()):
            self._files[table].append(chunk)
            self._counts[table] += len(chunk["game"])

    def record(self, progress: Progress) -> Progress:
        """Save the run, whose rows have all been appended, if it is time."""
        if progress.finished or time.monotonic() - self._saved_at >= _SECONDS_BETWEEN_SAVES:
            # The rows go first: a stop between the two leaves rows past the mark, which a resume drops.
            marks = {table: file.settle() for table, file in self._files.items()}
            tables = {table: Written(marks[table], rows) for table, rows in self._counts.items()}
            progress = replace(progress, rows_mark=marks.get("rounds", 0), tables=tables)
            write_progress(self.path, progress)
            self._saved_at = time.monotonic()
        return progress

    def close(self) -> None:
        for file in self._files.values():
            file.close()

    def _paths(self, request: Request) -> dict[str, Path]:
        tables = ("rounds", *request.kept.tables)
        return {table: rows_path(self.path, request.rows, table) for table in tables} if request.rows else {}

    def _with_rows(self, progress: Progress) -> Progress:
        for table, path in self._paths(progress.request).items():
            self._files[table] = open_rows(path, _mark(progress, table))
        self._counts = {table: progress.tables.get(table, Written()).rows for table in progress.request.kept.tables}
        return progress

    def _refuse_to_overwrite(self, fresh: Progress) -> None:
        stored = self.stored()
        if stored is not None and stored.finished:
            raise self._error(
                "A finished run is already here. Choose another folder, or replace it with --overwrite.",
                "이미 끝난 실행이 들어 있습니다. 다른 폴더를 고르거나 --overwrite로 덮어쓰세요.",
            )
        if stored is not None:
            raise self._error(
                "An unfinished run is already here. Go on with --resume, or replace it with --overwrite.",
                "끝나지 않은 실행이 들어 있습니다. --resume으로 이어서 돌리거나 --overwrite로 덮어쓰세요.",
            )
        paths = [*(self.path / name for name in _REPORT_FILES), *self._paths(fresh.request).values()]
        if taken := ", ".join(path.name for path in paths if path.exists()):
            raise self._error(
                f"This folder already holds {taken}, which the run would replace. "
                "Choose another folder, or allow it with --overwrite.",
                f"이 폴더에 이미 있는 파일({taken})을 덮어쓰게 됩니다. 다른 폴더를 고르거나 --overwrite로 허락하세요.",
            )

    def _error(self, english: str, korean: str) -> SktError:
        return SktError(Text(english, korean), place=Place(str(self.path)))


def _mark(progress: Progress, table: str) -> int:
    return progress.rows_mark if table == "rounds" else progress.tables.get(table, Written()).mark


@contextmanager
def hold_folder(path: Path) -> Iterator[RunFolder]:
    """Make the folder, try writing to it, and lock it. The system drops the lock if this process is killed."""
    place = Place(str(path))
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
        lock = FileLock(path / ".run.lock").acquire(blocking=False)
    except Timeout:
        busy = Text("Another run is using this folder.", "다른 실행이 이 폴더를 쓰고 있습니다.")
        raise SktError(busy, place=place) from None
    except (OSError, ValueError) as error:
        cause = "It is a file" if isinstance(error, FileExistsError) else getattr(error, "strerror", None) or error
        reason = Text(f"Cannot write to this folder: {cause}.", f"이 폴더에 쓸 수 없습니다: {cause}.")
        raise SktError(reason, place=place) from None
    with lock:
        for place_written in (path, path / "tables", path / "charts"):
            remove_leftovers(place_written)
        folder = RunFolder(path)
        try:
            yield folder
        finally:
            folder.close()
