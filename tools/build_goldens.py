"""Rewrite the golden playthroughs in tests/golden/. Read the diff before you commit it."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.golden.playthroughs import PLAYTHROUGHS, told


def main() -> None:
    for playthrough in PLAYTHROUGHS:
        path, text = playthrough.path, told(playthrough)
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8", newline="\n")
            print(f"Rewrote {path.name}")


if __name__ == "__main__":
    main()
