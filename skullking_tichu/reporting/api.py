"""Reports from Python."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from skullking_tichu.core.text import LANGUAGES, Language, Text
from skullking_tichu.core.values import read_choice
from skullking_tichu.reporting.compose import compose
from skullking_tichu.reporting.document import Document, data
from skullking_tichu.simulation.run import Run

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

Runs: TypeAlias = Run | Iterable[Run]


def write_report(
    runs: Runs,
    out: str | os.PathLike[str],
    *,
    language: Language = "en",
    markdown: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write `report.html` and `tables/*.csv` into a folder, and give the page's path.

    `markdown` adds `report.md` and `charts/*.png`. An earlier report is replaced, but any other file only with
    `overwrite`.
    """
    from skullking_tichu.reporting.pages import save

    return save(_document(runs), Path(out), _language(language), markdown, overwrite)[0]


def findings(runs: Runs, *, language: Language = "en") -> list[str]:
    """The sentences with which the report opens. The last says whose games they are about."""
    document = _document(runs)
    return [line.say(_language(language)) for line in document.opening + document.scope]


def report_tables(runs: Runs) -> "dict[str, pd.DataFrame]":
    """The report's tables, under the names of their CSV files and with the same columns."""
    import pandas as pd

    tables = {exhibit.name: data(exhibit) for exhibit in _document(runs).exhibits}
    return {name: pd.DataFrame(rows, columns=header) for name, (header, rows) in tables.items()}


def report_chart(runs: Runs, name: str, *, language: Language = "en") -> "Figure":
    """One of the report's charts, by the name of its table."""
    from skullking_tichu.reporting import charts

    exhibits = _document(runs, focused=False).exhibits
    charted = {exhibit.name: exhibit for exhibit in exhibits if charts.is_charted(exhibit)}
    return charts.figure(charted[read_choice(name, charted, Text("chart", "차트"))], _language(language))


def _document(runs: Runs, focused: bool = True) -> Document:
    return compose([runs] if isinstance(runs, Run) else list(runs), focused=focused)


def _language(language: str) -> Language:
    return "ko" if read_choice(language, LANGUAGES, Text("language", "언어")) == "ko" else "en"
