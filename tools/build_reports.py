"""Rebuild the reports that are kept in reports/, as Markdown with PNG charts and CSV tables."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from skullking_tichu.reporting import findings, write_report
from skullking_tichu.simulation import Run, simulate

SEED = 2024
SKULL_KING_GAMES, TICHU_GAMES = 20_000, 20_000
KEPT = ("report.md", "charts", "tables")

INDEX = """# Reports

`make reports` rebuilds these. Each names its rules, its players and the commands that reproduce its runs.
[Statistics and reports](../docs/statistics.md) explains the tables and their intervals.
"""


@click.command(help=__doc__)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=Path(__file__).parents[1] / "reports")
@click.option("--scale", type=click.FloatRange(0, min_open=True), default=1.0, help="Multiplies the games played.")
def main(out: Path, scale: float) -> None:
    def play(game: str, games: int, players: int = 4, rules: str = "guide") -> Run:
        return simulate(
            game, games=max(1, round(games * scale)), players=players, rules=rules, seed=SEED, progress=True
        )

    reports = {
        "skull-king": (
            "Skull King, 2 to 8 players",
            [play("skull-king", SKULL_KING_GAMES, players) for players in range(2, 9)],
        ),
        "skull-king-advanced": (
            "Skull King with Loot, Kraken and White Whale",
            [play("skull-king", SKULL_KING_GAMES, rules="advanced")],
        ),
        "tichu": ("Tichu", [play("tichu", TICHU_GAMES)]),
    }
    index = INDEX
    for name, (title, runs) in reports.items():
        keep(runs, out / name)
        index += f"\n## [{title}]({name}/report.md)\n\n" + "".join(f"- {line}\n" for line in findings(runs)[:3])
    (out / "README.md").write_text(index, encoding="utf-8")


def keep(runs: Sequence[Run], folder: Path) -> None:
    """The page is left out: a repository shows Markdown, and the page would repeat it all."""
    with tempfile.TemporaryDirectory() as scratch:
        drawn = write_report(runs, scratch, markdown=True).parent
        folder.mkdir(parents=True, exist_ok=True)
        for name in KEPT:
            if (folder / name).is_dir():
                shutil.rmtree(folder / name)
            shutil.move(drawn / name, folder / name)


if __name__ == "__main__":
    main()
