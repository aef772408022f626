"""The survivors that are listed with a reason, and those of the last run."""

from collections.abc import Iterable
from pathlib import Path

import click
import yaml


def listed(game: str) -> set[str]:
    """Read `GAME.yaml` beside this file: a list of groups, each a `reason` and its `mutants`."""
    path = Path(__file__).with_name(f"{game}.yaml")
    groups = yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else None
    for group in groups or []:
        if not isinstance(group, dict) or set(group) != {"reason", "mutants"} or not all(group.values()):
            raise click.ClickException(f"{path}: each entry needs a 'reason' and a list of 'mutants', unlike {group}")
    return {key for group in groups or [] for key in group["mutants"]}


def as_entry(key: str) -> str:
    """A line to paste under `mutants:`."""
    return "    - '" + key.replace("'", "''") + "'"


def _record(root: Path, game: str) -> Path:
    return root / "build" / "mutation" / f"{game}.txt"


def of_last_run(root: Path, game: str) -> set[str]:
    path = _record(root, game)
    return set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()


def remember(root: Path, game: str, keys: Iterable[str]) -> None:
    path = _record(root, game)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{key}\n" for key in sorted(keys)), encoding="utf-8")
