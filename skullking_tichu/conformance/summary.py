"""A run's result as Markdown, for the summary page of a CI job."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Language, Text, printable

_COVERAGE = Text("What was tested", "검사한 범위")


def write_summary(
    path: Path,
    game: AnyGame,
    counts: Text,
    problems: Iterable[tuple[str, str]],
    advice: Sequence[Text],
    coverage: Sequence[Text],
    language: Language,
) -> None:
    """Each problem is a heading in our own words, and details that may quote the program."""
    parts = ["<!-- skt conform -->", f"## {game.title.say(language)}: {counts.say(language)}"]
    for heading, details in problems:
        parts += ["### " + re.sub(r"[^\w .:,-]", "?", heading), _verbatim([details])]
    parts += [_verbatim(line.say(language) for line in advice)] * bool(advice)
    if coverage:
        parts += [f"### {_COVERAGE.say(language)}", _verbatim(line.say(language) for line in coverage)]
    write_atomically(path, "\n\n".join(parts) + "\n")


def _verbatim(lines: Iterable[str]) -> str:
    """A code block with a fence that nothing inside can close."""
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"
