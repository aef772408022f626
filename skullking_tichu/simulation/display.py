"""The progress bar and notices, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from skullking_tichu.core.text import Language, Text, printable


class Display:
    """Shows nothing unless `shown`."""

    def __init__(self, shown: bool, language: Language) -> None:
        self._shown, self._language = shown, language
        self._bar: Any = None
        self._told_of_compiling = False

    def notice(self, words: Text) -> None:
        if self._shown:
            print(printable(words.say(self._language)), file=sys.stderr, flush=True)

    def compiling(self) -> None:
        if not self._told_of_compiling:
            self._told_of_compiling = True
            self.notice(
                Text(
                    "Compiling the kernel for its first use. This can take a minute; later runs start at once.",
                    "처음 쓰는 커널을 컴파일합니다. 1분쯤 걸릴 수 있고, 다음부터는 바로 시작합니다.",
                )
            )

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
        # Numba may reject a cache that looks warm, such as one that another installation has filled.
        with self._bar, _on_compiling(self.compiling):
            yield

    def advance(self, played: int, of: int) -> None:
        if self._bar is not None:
            self._bar.update(self._task, completed=played, total=of)


@contextmanager
def _on_compiling(tell: Callable[[], None]) -> Iterator[None]:
    from numba.core import event

    class Listener(event.Listener):
        def on_start(self, _: object) -> None:
            tell()

        def on_end(self, _: object) -> None:
            pass

    with event.install_listener("numba:compile", Listener()):
        yield
