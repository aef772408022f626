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
from skullking_tichu.simulation.rowfiles import rows_path
from skullking_tichu.stats.move_definitions import table_columns
from skullking_tichu.stats.querying import Question

QUERIES = {
    "rounds": (
        ("made", "round == 8 and pirates == 1", "bid"),
        ("score", None, "round, skull_king"),
        ("made", "'B14' in hand", "table_bids - cards"),
        ("score", None, ()),
    ),
    "moves": (("taken_by == 'mermaid'", "card == 'skull-king'", "order"), ("won_trick", None, "kind")),
    "choices": (("gain", "bid == 0 and high_trumps > 0", "round"), ("gain", None, "round, bid")),
}
"""For each table: a measure, a filter and the groups."""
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
            for table, queries in QUERIES.items():
                count = games if table == "rounds" else games // 6  # about as many rows
                small, large = (played(keep or Path(scratch), each, format, table) for each in (count // 10, count))
                asking = [sys.executable, "-m", "skullking_tichu", "query", "--table", table, "--measure", "score"]
                peaks = [peak([*asking, "--by", "round, made", str(folder)]) for folder in (large, small)]
                click.echo(f"{table} in {format}, {count:,} games: {peaks[0]:.0f} MB, and {peaks[1]:.0f} MB at a tenth")
                for measure, where, by in queries:
                    columns = Question("skull-king", table_columns("skull-king", table), measure, where, by).needed
                    ours = partial(query, large, measure, where=where, by=by, table=table)
                    theirs = partial(read, rows_path(large, format, table), columns)
                    turns = [(*seconds(ours), *seconds(theirs)) for _ in range(repeats)]
                    cpu, clock, pandas_cpu, pandas_clock = map(statistics.median, zip(*turns, strict=True))
                    click.echo(
                        f"  {', '.join(columns):60} {cpu:.3f} s against {pandas_cpu:.3f} s: "
                        f"{cpu / pandas_cpu:.2f} times, and {clock / pandas_clock:.2f} on the clock"
                    )


def played(folder: Path, games: int, format: str, table: str) -> Path:
    out, kept = (
        folder / f"{table}-{games}-{format}",
        {"moves": table == "moves", "tries": ["bid"] * (table == "choices")},
    )
    simulate("skull-king", games=games, policy="heuristic", seed=1, out=out, rows=format, resume=True, **kept)
    return out


def read(path: Path, columns: list[str]) -> pd.DataFrame:
    return pd.read_csv(path, usecols=columns) if path.is_file() else pd.read_parquet(path, columns=columns)


def seconds(work) -> tuple[float, float]:
    cpu, clock = time.process_time(), time.perf_counter()
    work()
    return time.process_time() - cpu, time.perf_counter() - clock


def peak(command: list[str]) -> float:
    return float(subprocess.check_output([sys.executable, "-c", PEAK, *command]))


if __name__ == "__main__":
    main()
