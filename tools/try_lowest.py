"""Install the lowest version of each dependency in a new environment, and run all but the slow tests."""

import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
PIP = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
EXTRAS = ("parquet", "pettingzoo")
TEST_TOOLS = ("hypothesis", "jsonschema", "pytest", "pytest-xdist", "xlsxwriter")
NEED_OTHER_TOOLS = ("--ignore=tests/mutation", "--ignore=tests/notebooks")
OLDEST_PYTHON = (3, 11)
OLDEST_PYTEST = "pytest==7.0.1"
"""Our own tests need a newer one, so it only runs the plugin."""


def lowest() -> list[str]:
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = [
        *project["dependencies"],
        *(each for extra in EXTRAS for each in project["optional-dependencies"][extra]),
    ]
    return [re.sub(">=", "==", requirement, count=1) for requirement in declared]


if __name__ == "__main__":
    if sys.version_info[:2] != OLDEST_PYTHON:
        print("Skipped: the lowest versions have no builds for a newer Python. Run this on Python 3.11.")
        sys.exit()
    with tempfile.TemporaryDirectory() as scratch:
        venv.create(scratch, with_pip=True)
        python = Path(scratch, "bin/python")
        subprocess.run([python, *PIP, *lowest(), *TEST_TOOLS, "--editable", CHECKOUT], check=True)
        quick = ["-q", "-m", "not slow", "--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadfile"]
        tested = subprocess.run([python, "-m", "pytest", *quick, *NEED_OTHER_TOOLS, *sys.argv[1:]], cwd=CHECKOUT)
        subprocess.run([python, *PIP, OLDEST_PYTEST], check=True)
        plugin = subprocess.run([python, "-m", "pytest", "-q", "scenarios"], cwd=CHECKOUT)
        sys.exit(tested.returncode or plugin.returncode)
