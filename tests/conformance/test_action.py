"""The GitHub action: its steps are run here as a runner would run them."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
WORKFLOW = (ROOT / "docs" / "examples" / "conformance.yml").read_text()
INSTALL, TEST = (step for step in ACTION["runs"]["steps"] if "run" in step)


def run_step(step, **inputs):
    values = {f"inputs.{name}": inputs.get(name, spec.get("default")) for name, spec in ACTION["inputs"].items()}
    values["steps.python.outputs.python-path"] = sys.executable

    def filled(text):
        return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: values[found[1]], text)

    Path("summary").write_text("")
    runner = {"GITHUB_ACTION_PATH": ROOT, "RUNNER_TEMP": Path.cwd(), "GITHUB_STEP_SUMMARY": Path("summary").absolute()}
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= {key: str(value) for key, value in runner.items()}
    environment |= {key: filled(value) for key, value in step["env"].items()}
    command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
    folder = filled(step.get("working-directory", "."))
    return subprocess.run(command, env=environment, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.slow
def test_the_action_installs_little_and_goes_from_red_to_green():
    installed = run_step(INSTALL)
    assert installed.returncode == 0, installed.stderr
    assert sum(path.stat().st_size for path in Path("skt").rglob("*") if not path.is_symlink()) < 60 * 2**20

    Path("my game").mkdir()
    source = (ROOT / "docs" / "examples" / "adapter.py").read_text()
    Path("my game/adapter.py").write_text(source.replace("20 * bid", "10 * bid"))
    inputs = {
        "game": "skull-king",
        "command": f"{shlex.quote(sys.executable)} adapter.py",
        "working-directory": "my game",
    }
    red = run_step(TEST, **inputs, args="--count\n20", junit="rules.xml")
    assert (red.returncode, red.stdout.count("::error")) == (1, 1), red.stderr
    assert "### FAILED sk.score.exact" in Path("summary").read_text()
    assert str(Path.cwd()) not in Path("my game/rules.xml").read_text()

    inputs["known-failures"] = "known failures.yaml"
    assert run_step(TEST, **inputs, args="--count 20 --write-known-failures").returncode == 0
    green = run_step(TEST, **inputs, args="--count 20 --seed 1")
    assert (green.returncode, "Known: sk.score.exact" in Path("summary").read_text()) == (0, True)


def test_the_example_workflow_gives_the_action_what_it_takes():
    given = yaml.safe_load(WORKFLOW)["jobs"]["conform"]["steps"][-1]["with"].keys()
    required = {name for name, spec in ACTION["inputs"].items() if spec.get("required")}
    assert required | {"known-failures"} <= given <= ACTION["inputs"].keys()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_the_action_and_the_example_workflow():
    """It reads an action only where a workflow uses it, and checks scripts only in a workflow."""
    Path(".git").mkdir()
    Path(".github/workflows").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", ".")
    Path(".github/workflows/example.yml").write_text(WORKFLOW.replace("OWNER/skullking-tichu@COMMIT", "./"))
    called = {"workflow_call": {"inputs": {name: {"type": "string"} for name in ACTION["inputs"]}}}
    steps = {"on": called, "jobs": {"steps": {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}}}
    Path(".github/workflows/steps.yml").write_text(yaml.safe_dump(steps))
    result = subprocess.run(["actionlint"], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
