"""What the README and the pages show must be what the toolkit does."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from skullking_tichu.checking import Status, check

ROOT = Path(__file__).parents[2]
PAGES = [
    *sorted(ROOT.glob("README*.md")),
    *sorted((ROOT / "docs").rglob("*.md")),
    *sorted((ROOT / "reports").rglob("*.md")),
]
QUICK_COMMAND = re.compile(r"`(skt (?:rules |(?:skull-king|tichu|스컬킹|티츄) (?:trick|legal|score|combo) )[^`]+)`")


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(language, start, pages=PAGES):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in pages
        for number, block in enumerate(
            re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)
        )
        if block.startswith(start)
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("block", [each for each in blocks("yaml", "format: 1") if "cases:" in each.values[0]])
def test_scenarios_pass(block, tmp_path):
    (tmp_path / "page.yaml").write_text(block, encoding="utf-8")
    (result,) = check(tmp_path / "page.yaml")
    assert (result.errors, {case.status for case in result.cases}) == ((), {Status.PASSED})


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in text_of(page)], ids=lambda page: page.name)
def test_python_sessions_print_what_is_shown(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("command", sorted({each for page in PAGES for each in QUICK_COMMAND.findall(text_of(page))}))
def test_quoted_rulings_run(command, skt, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert skt(*shlex.split(command)[1:]).exit_code == 0


@pytest.mark.parametrize("block", blocks("console", "$ skt", sorted(ROOT.glob("README*.md"))))
def test_the_readme_prints_what_is_shown(block, skt):
    for session in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = session.partition("\n")
        printed = skt(*shlex.split(command)[1:]).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE), (
            printed
        )
