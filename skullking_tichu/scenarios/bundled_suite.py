"""Where the project's own scenarios lie."""

from pathlib import Path


def bundled_folder() -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    installed = Path(__file__).with_name("bundled")
    return installed if installed.is_dir() else Path(__file__).parents[2] / "scenarios"


def bundled_files() -> list[Path]:
    """The files of the bundled suite, in a fixed order."""
    return sorted(bundled_folder().rglob("*.yaml"))
