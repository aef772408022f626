"""Time queries beside pandas reading the columns that they use, and measure their memory at ten times the rows.

The two take turns in one process, and each figure is the median of the repeats, in CPU time and on the clock.
Memory is the peak of a whole `skt query` process, on Linux or macOS.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import click
import pandas as pd

from skullking_tichu.queries import query
from skullking_tichu.simulation import simulate

QUERIES = (
    ("made", "round == 8 and pirates == 1", "bid", ["made", "round", "pirates", "bid"]),
    ("score", None, "round, skull_king", ["score", "round", "skull_king"]),
    ("made", None, "table_bids - cards", ["made", "table_bids", "cards"]),
    ("score", None, None, ["score"]),
)
"""A measure, a filter, the groups, and the columns in them. Every query reads `game` too."""
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""
"""A small process starts the query, since a child's peak begins at its parent's."""


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(10), default=20_000, help="Skull King games in the larger run.")
@click.option("--repeats", type=click.IntRange(1), default=3)
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="Keep the runs here, or use them again.")
def main(games: int, repeats: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for format in ("csv", "parquet"):
            small, large = (played(keep or Path(scratch), count, format) for count in (games // 10, games))
            click.echo(f"{format}, {40 * games:,} rows: {peak(large):.0f} MB, and {peak(small):.0f} MB at a tenth")
            for measure, where, by, columns in QUERIES:
                ours = partial(query, large, measure, where=where, by=by or ())
                theirs = partial(read, large / f"rows.{format}", ["game", *columns])
                turns = [(*seconds(ours), *seconds(theirs)) for _ in range(repeats)]
                cpu, clock, pandas_cpu, pandas_clock = map(statistics.median, zip(*turns, strict=True))
                click.echo(
                    f"  {', '.join(columns):28} {cpu:.3f} s against {pandas_cpu:.3f} s: "
                    f"{cpu / pandas_cpu:.2f} times, and {clock / pandas_clock:.2f} on the clock"
                )


def played(folder: Path, games: int, format: str) -> Path:
    out = folder / f"{games}-{format}"
    simulate("skull-king", games=games, policy="heuristic", seed=1, out=out, rows=format, resume=True)
    return out


def read(path: Path, columns: list[str]) -> pd.DataFrame:
    return pd.read_csv(path, usecols=columns) if path.is_file() else pd.read_parquet(path, columns=columns)


def seconds(work) -> tuple[float, float]:
    cpu, clock = time.process_time(), time.perf_counter()
    work()
    return time.process_time() - cpu, time.perf_counter() - clock


def peak(folder: Path) -> float:
    command = [sys.executable, "-m", "skullking_tichu", "query", folder, "--measure", "score", "--by", "round, made"]
    return float(subprocess.check_output([sys.executable, "-c", PEAK, *command]))


if __name__ == "__main__":
    main()
