"""Try each mutant in a forked process, against only the probes that reach its lines."""

import gc
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import _lru_cache_wrapper
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import TypeVar

from coverage import Coverage

from .mutants import Mutant
from .probes import Probe

T = TypeVar("T")

_LOADING = "loading"
_MOST_MEMORY = 2**31


class TracedGame:
    """One game, imported under a tracer that notes which probes run which lines."""

    def __init__(self, root: Path, package: str) -> None:
        self.package = f"skullking_tichu.{package}"
        self.folder = str(root / "skullking_tichu" / package)
        self.tracer = Coverage(data_file=None, include=[f"{self.folder}/*"], config_file=False)
        self.tracer.set_option("run:core", "ctrace")
        self.tracer.set_option("run:disable_warnings", ["no-data-collected"])
        self.seconds: dict[Probe, float] = {}
        self.broken: list[str] = []
        self.reached: dict[str, dict[int, list[str]]] = {}
        self._traced(_LOADING, lambda: import_module(self.package))
        living = gc.get_objects()
        self.caches = [each for each in living if type(each) is _lru_cache_wrapper and self._is_ours(each.__module__)]
        self.functions: dict[tuple[str, str], list[FunctionType]] = defaultdict(list)
        for function in (each for each in living if type(each) is FunctionType):
            self.functions[function.__code__.co_filename, function.__code__.co_qualname].append(function)

    def _is_ours(self, module: str) -> bool:
        return f"{module}.".startswith(f"{self.package}.")

    def _traced(self, context: str, act: Callable[[], T]) -> T:
        self.tracer.start()
        self.tracer.switch_context(context)
        try:
            return act()
        finally:
            self.tracer.stop()

    def _clear_caches(self) -> None:
        for cached in self.caches:
            cached.cache_clear()

    def prepare(self, source: Iterable[Probe]) -> list[Probe]:
        """Run each probe on the unchanged rules. One that fails there is noted in `broken` and kills nothing."""
        self._clear_caches()
        sound = []
        for probe in self._traced(_LOADING, lambda: list(source)):
            self._clear_caches()
            began = time.process_time()
            try:
                self._traced(probe.name, probe.run)
            except Exception as error:
                self.broken.append(f"{probe.name}: {error!r}")
                continue
            self.seconds[probe] = time.process_time() - began
            sound.append(probe)
        lines = self.tracer.get_data()
        self.reached = {file: lines.contexts_by_lineno(file) for file in lines.measured_files()}
        self._clear_caches()
        gc.freeze()
        return sound

    def _reaching(self, mutant: Mutant) -> set[str]:
        by_line = self.reached.get(str(mutant.path), {})
        return {name for line in mutant.lines for name in by_line.get(line, ())}

    def is_reached(self, mutant: Mutant) -> bool:
        return bool(self._reaching(mutant))

    def check_controls(self, probes: Sequence[Probe], mutants: Sequence[Mutant]) -> None:
        """A mutant that changes nothing must survive either way of planting it, or kills would mean nothing."""
        reached = sorted(mutants, key=lambda mutant: len(self._reaching(mutant)))
        for control in {_LOADING in self._reaching(mutant): mutant for mutant in reached}.values():
            if self.kills(probes, control.undone()):
                raise RuntimeError(f"The checks fail on unchanged code, planted in the place of {control.key}")

    def kills(self, probes: Sequence[Probe], mutant: Mutant) -> bool:
        """A failure, a crash or an endless loop kills. Code that runs on import may matter to any probe."""
        reaching = self._reaching(mutant)
        on_import = _LOADING in reaching
        chosen = [probe for probe in probes if probe.name in reaching]
        chosen += [probe for probe in probes if probe.name not in reaching] if on_import else []
        chosen = _one_of_each_family(chosen)
        if not chosen:
            return False
        code = compile(mutant.source, str(mutant.path), "exec")
        if child := os.fork():
            return os.waitpid(child, 0)[1] != 0
        try:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
            signal.setitimer(signal.ITIMER_PROF, 3)
            if on_import or not self._swap(mutant, code):
                self._import_afresh(code)
            for probe in chosen:
                signal.setitimer(signal.ITIMER_PROF, 1 + 5 * self.seconds[probe])
                probe.run()
            os._exit(0)
        finally:
            os._exit(1)

    def _swap(self, mutant: Mutant, code: CodeType) -> bool:
        """Give the living function its mutant's code, wherever a decorator, cache or table holds it."""
        functions = self.functions.get((str(mutant.path), mutant.function), [])
        for name in mutant.function.split("."):
            code = next((each for each in code.co_consts if isinstance(each, CodeType) and each.co_name == name), code)
        if len(functions) != 1 or code.co_qualname != mutant.function:
            return False
        if functions[0].__code__.co_freevars != code.co_freevars:
            return False
        functions[0].__code__ = code
        return True

    def _import_afresh(self, code: CodeType) -> None:
        for name in [name for name in sys.modules if self._is_ours(name) or name.startswith("tests.")]:
            del sys.modules[name]
        delattr(sys.modules["skullking_tichu"], self.package.rpartition(".")[2])
        unchanged = SourceFileLoader.get_code
        SourceFileLoader.get_code = lambda loader, name: (  # type: ignore[method-assign, assignment]
            code if loader.path == code.co_filename else unchanged(loader, name)
        )
        import_module(self.package)


def _one_of_each_family(probes: list[Probe]) -> list[Probe]:
    """A property's batches take seconds in all, so a mutant meets only the first one that reaches it."""
    first: dict[str, Probe] = {}
    for probe in probes:
        first.setdefault(probe.family or probe.name, probe)
    return list(first.values())
