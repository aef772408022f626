"""Flags that name a file to write. A command with one gets --overwrite, and its paths are checked before it starts."""

import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from skullking_tichu.core.outputs import check_output
from skullking_tichu.core.text import Text

OVERWRITE_HELP = Text(
    "Replace a file that skt did not write. An input is never replaced.",
    "skt가 쓰지 않은 파일도 덮어씁니다. 입력 파일은 덮어쓰지 않습니다.",
)


class OutputFile(click.Path):
    """`ours` is one of the patterns in `core.outputs`. With `default_name`, the flag may name a folder."""

    def __init__(self, ours: bytes | bool, default_name: str | None = None) -> None:
        super().__init__(path_type=Path, readable=False)
        self.ours, self.default_name = ours, default_name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(os.path.expanduser(value))  # noqa: PTH111 - Path.expanduser raises on an unknown user
        is_folder = os.path.isdir(path) or not (path.suffix or os.path.exists(path))  # noqa: PTH110, PTH112
        return path / self.default_name if self.default_name and is_folder else path


def check_outputs(parameters: Sequence[click.Parameter], values: Mapping[str, Any], overwrite: bool) -> None:
    """Whatever else the command line names counts as an input, and so do the outputs before each one."""
    given = [(each.type, values[each.name]) for each in parameters if each.name and values.get(each.name)]
    inputs = [path for kind, value in given if not isinstance(kind, OutputFile) for path in _paths_in(value)]
    for kind, path in given:
        if isinstance(kind, OutputFile):
            check_output(path, kind.ours, inputs=inputs, overwrite=overwrite)
            inputs.append(path)


def _paths_in(value: object) -> Iterator[Path]:
    for item in value if isinstance(value, tuple) else (value,):
        if isinstance(item, Path) or (isinstance(item, str) and os.path.isfile(item)):  # noqa: PTH113
            yield Path(os.path.expanduser(item))  # noqa: PTH111
