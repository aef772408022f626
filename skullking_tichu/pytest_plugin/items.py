"""A scenario file's cases as pytest items."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from skullking_tichu.checking.output import failure_text
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import printable
from skullking_tichu.scenarios.loading import load_scenarios
from skullking_tichu.scenarios.model import Case
from skullking_tichu.scenarios.running import run_case


class ScenarioCollector(pytest.File):
    """What cannot be read becomes a failing test, as a collection error would stop all the other tests."""

    def collect(self) -> Iterator[pytest.Item]:
        try:
            loaded = load_scenarios(self.path)
            cases, errors = loaded.cases, loaded.errors
        except SktError as error:
            cases, errors = (), (error,)
        for case in cases:
            yield CaseItem.from_parent(self, name=printable(case.id), case=case)
        for number, unusable in enumerate(errors, start=1):
            yield UnusableItem.from_parent(self, name=f"unusable-{number}", error=unusable)


class CaseItem(pytest.Item):
    def __init__(self, *, case: Case, **node: Any) -> None:
        super().__init__(**node)
        self.case = case

    def runtest(self) -> None:
        try:
            problems = [failure_text(failure, "en") for failure in run_case(self.case).failures]
        except SktError as error:
            problems = [printable(str(error))]
        if problems:
            pytest.fail("\n\n".join(problems), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.case.place().line or 1) - 1, self.name


class UnusableItem(pytest.Item):
    def __init__(self, *, error: SktError, **node: Any) -> None:
        super().__init__(**node)
        self.error = error

    def runtest(self) -> None:
        pytest.fail(printable(str(self.error)), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, ((self.error.place and self.error.place.line) or 1) - 1, self.name
