"""The progress bar and notices, on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from skullking_tichu.core.text import Language, Text, printable


class Display:
    """Shows nothing unless `shown`."""

    def __init__(self, shown: bool, language: Language) -> None:
        self._shown, self._language = shown, language
        self._bar: Any = None

    def notice(self, words: Text) -> None:
        if self._shown:
            print(printable(words.say(self._language)), file=sys.stderr, flush=True)

    @contextmanager
    def bar(self, whole_games: bool) -> Iterator[None]:
        if not self._shown:
            yield
            return
        from rich import progress
        from rich.console import Console

        columns = (
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(elapsed_when_finished=True),
        )
        console = Console(stderr=True, force_jupyter=False)
        self._bar = progress.Progress(*columns, console=console, refresh_per_second=4, redirect_stdout=False)
        unit = Text("Games", "게임") if whole_games else Text("Rounds", "판")
        self._task = self._bar.add_task(unit.say(self._language), total=None)
        with self._bar:
            yield

    def advance(self, played: int, of: int) -> None:
        if self._bar is not None:
            self._bar.update(self._task, completed=played, total=of)
