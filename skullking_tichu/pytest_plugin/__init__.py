"""Lets pytest run scenario files, each case as a test. It collects nothing until a project opts in."""

from fnmatch import fnmatchcase
from pathlib import Path

import pytest

_SUFFIXES = (".yaml", ".yml")
_HELP = "scenario files to collect: folders, files or patterns, from the root directory"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("skt_scenarios", _HELP, type="args")
    parser.getgroup("skullking-tichu").addoption("--skt-scenarios", action="append", metavar="PATH", help=_HELP)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() not in _SUFFIXES or not _opted_in(file_path, parent.config):
        return None
    from skullking_tichu.pytest_plugin.items import ScenarioCollector

    return ScenarioCollector.from_parent(parent, path=file_path)


def _opted_in(file: Path, config: pytest.Config) -> bool:
    wanted = [(config.rootpath, pattern) for pattern in config.getini("skt_scenarios")]
    wanted += [(config.invocation_params.dir, pattern) for pattern in config.getoption("skt_scenarios") or ()]
    return any(_fits(file.resolve(), base.resolve(), pattern) for base, pattern in wanted)


def _fits(file: Path, base: Path, pattern: str) -> bool:
    if file.is_relative_to((base / pattern).resolve()):
        return True
    return file.is_relative_to(base) and fnmatchcase(file.relative_to(base).as_posix(), pattern)
