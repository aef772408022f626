"""Report checked cases as they come: for people, as JSON, as JUnit XML and as GitHub annotations."""

import os
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from skullking_tichu.cli.help import option
from skullking_tichu.cli.output import (
    error_as_json,
    json_text,
    language,
    notice_error,
    say,
    wants_json,
)
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.results import CaseResult, Failure, Status
from skullking_tichu.core.text import Text, join, printable
from skullking_tichu.core.values import Json

F = TypeVar("F", bound=Callable[..., Any])

_FAILING = (Status.FAILED, Status.ERROR, Status.TIMEOUT)
_MOST_ERRORS_KEPT = 1000
_STATUS_WORDS = {
    Status.PASSED: Text("passed", "통과"),
    Status.FAILED: Text("failed", "실패"),
    Status.ERROR: Text("in error", "오류"),
    Status.TIMEOUT: Text("timed out", "시간 초과"),
    Status.UNSUPPORTED: Text("unsupported", "미지원"),
    Status.KNOWN_FAILURE: Text("known to fail", "알려진 실패"),
}


def reporter_options(command: F) -> F:
    """Add the filters (`ids`, `clauses`, `sources`) and the outputs (`junit`, `github`, `verbose`)."""
    options = (
        option(
            "--id",
            "ids",
            multiple=True,
            metavar="PATTERN",
            help=Text("Only cases with this id; * is a wildcard.", "이 id의 사례만 봅니다. *는 아무 글자나 뜻합니다."),
        ),
        option(
            "--clause",
            "clauses",
            multiple=True,
            metavar="ID",
            help=Text("Only cases under this clause or prefix.", "이 조항이나 그 아래 조항의 사례만 봅니다."),
        ),
        option(
            "--source",
            "sources",
            multiple=True,
            metavar="WORDS",
            help=Text('Only this source, such as "FAQ 8".', '이 출처의 사례만 봅니다(예: "FAQ 8").'),
        ),
        option(
            "--junit",
            type=OutputFile(outputs.JUNIT),
            metavar="FILE",
            help=Text("Also write JUnit XML.", "JUnit XML 파일도 씁니다."),
        ),
        option(
            "--github",
            is_flag=True,
            help=Text("Also print GitHub Actions annotations.", "GitHub Actions 주석도 출력합니다."),
        ),
        option(
            "-v", "--verbose", is_flag=True, help=Text("List the cases that pass too.", "통과한 사례도 보여 줍니다.")
        ),
    )
    for add in reversed(options):
        command = add(command)
    return command


def status_word(status: Status) -> Text:
    """The word that heads a case, such as FAILED."""
    return Text(status.value.upper(), _STATUS_WORDS[status].ko)


class CaseReporter:
    """Give it each case, note and error, then call `finish`. It keeps only counts."""

    def __init__(self, suite: str, *, junit: Path | None, github: bool, verbose: bool) -> None:
        from skullking_tichu.checking.output import JUnitFile

        self.junit: JUnitFile | None = JUnitFile(junit, suite) if junit else None
        self.github = github
        self.verbose = verbose
        self.counts: Counter[Status] = Counter()
        self.errors: list[Json] = []
        self.error_count = 0

    def add(self, case: CaseResult, *, quietly: bool = False, annotated: bool = True) -> None:
        """`quietly` leaves the text for people to the caller."""
        from skullking_tichu.checking.output import failure_text

        details = [failure_text(failure, language()) for failure in case.failures]
        if wants_json():
            click.echo((",\n" if self.counts else '{"cases": [\n') + json_text(_case_as_json(case)), nl=False)
        elif not quietly and (self.verbose or case.status in _FAILING):
            heading = f"{status_word(case.status).say(language())} {case.id}" + (
                f": {case.title}" if case.title else ""
            )
            say(heading.replace("\n", " "), *(f"{text}\n" for text in details))
        self.counts[case.status] += 1
        if self.junit:
            summary = case.failures[0].message.say(language()) if case.failures else case.status.value
            self.junit.add(case.id, case.game, case.place, case.status, summary, "\n\n".join(details))
        if annotated and case.status in _FAILING:
            for failure, text in zip(case.failures, details, strict=True):
                self.annotate(failure.place or case.place, case.id, text)

    def add_error(self, error: SktError) -> None:
        notice_error(error)
        self.error_count += 1
        if len(self.errors) < _MOST_ERRORS_KEPT:
            self.errors.append(error_as_json(error))
        message = error.say(language())
        if self.junit:
            self.junit.add(str(error.place or "input"), "input", error.place, Status.ERROR, message, message)
        self.annotate(error.place, Text("Unusable input", "쓸 수 없는 입력").say(language()), message)

    def finish(self, more_json: Mapping[str, object] | None = None) -> int:
        """Close the outputs, print the counts and give the exit status."""
        if not self.error_count and not any(self.counts[status] for status in Status if status != Status.UNSUPPORTED):
            self.add_error(SktError(Text("No case was checked.", "검사한 사례가 없습니다.")))
        if self.junit:
            self.junit.finish()
        if wants_json():
            totals = {status.value.replace("-", "_"): self.counts[status] for status in self._statuses_shown()}
            rest = json_text({**totals, "errors": self.errors, **(more_json or {})})
            click.echo(("\n], " if self.counts else '{"cases": [], ') + rest[1:])
        else:
            say(self.summary())
        return 2 if self.error_count else int(any(self.counts[status] for status in _FAILING))

    def _statuses_shown(self) -> list[Status]:
        return [status for status in _STATUS_WORDS if self.counts[status] or status in (Status.PASSED, Status.FAILED)]

    def summary(self) -> Text:
        counted = [(self.counts[status], _STATUS_WORDS[status]) for status in self._statuses_shown()]
        if self.error_count:
            counted.append((self.error_count, Text("could not be used", "사용 불가")))
        return join(Text(f"{count} {word.en}", f"{word.ko} {count}개") for count, word in counted)

    def annotate(self, place: Place | None, title: str, message: str) -> None:
        if not self.github:
            return
        where = {"file": _from_workspace(place.file), "line": place.line} if place else {}
        properties = ",".join(
            f"{key}={_property(str(value))}" for key, value in {**where, "title": title}.items() if value
        )
        click.echo(f"::error {properties}::{_escaped(message)}", err=wants_json())


def _from_workspace(file: str) -> str:
    """GitHub places an annotation only if its path starts at the repository's root."""
    workspace, path = Path(os.environ.get("GITHUB_WORKSPACE", ".")).absolute(), Path(file).absolute()
    return path.relative_to(workspace).as_posix() if path.is_relative_to(workspace) else file


def _escaped(text: str) -> str:
    """A runner also obeys `##[error]` in the middle of a line."""
    return printable(text).replace("%", "%25").replace("\n", "%0A").replace("##[", "## [")


def _property(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")


def _place_as_json(place: Place | None) -> dict[str, Json]:
    return {"file": place.file if place else None, "line": place.line if place else None}


def _case_as_json(case: CaseResult) -> Json:
    return {
        "id": case.id,
        "game": case.game,
        "status": case.status.value,
        **_place_as_json(case.place),
        "title": case.title,
        "source": case.source,
        "clauses": [clause.id for clause in case.clauses],
        "failures": [failure_as_json(failure) for failure in case.failures],
    }


def failure_as_json(failure: Failure) -> Json:
    return {
        **_place_as_json(failure.place),
        "message": failure.message.say(language()),
        "position": [line.say(language()) for line in failure.position],
        "expected": failure.expected,
        "actual": failure.actual,
        "clauses": [clause.id for clause in failure.clauses],
    }
