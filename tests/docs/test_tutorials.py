"""Follow each tutorial as a reader would, in an empty folder. Python sessions are run with the other pages'."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

TUTORIALS = sorted((Path(__file__).parents[2] / "docs" / "start").glob("*.md"))
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
PATH = os.pathsep.join((str(Path(sys.executable).parent), os.environ["PATH"]))


@pytest.mark.slow
@pytest.mark.parametrize("page", TUTORIALS, ids=lambda page: page.name)
def test_each_command_prints_what_is_shown(page, tmp_path):
    """A block with a title is a file to save, and a `console` block has commands with their output."""
    commands = 0
    for language, title, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(block, encoding="utf-8")
        for session in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:] if language == "console" else ():
            command, _, shown = session.partition("\n")
            ran = subprocess.run(
                command, shell=True, cwd=tmp_path, env=os.environ | {"PATH": PATH}, capture_output=True, text=True
            )
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert ran.returncode in (0, 1) and "Traceback" not in ran.stderr, ran.stderr
            assert doctest.OutputChecker().check_output(shown, ran.stdout, flags), f"{command}\n{ran.stdout}"
            commands += 1
    assert commands
