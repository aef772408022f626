"""Play the runs behind reports/ and draw them as Markdown, or with --site draw the kept runs as pages to publish."""

import json
import re
import shutil
import tempfile
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import click

from skullking_tichu.reporting import findings, guide, write_report
from skullking_tichu.reporting.compose import TIPS
from skullking_tichu.simulation import Run, load_run, simulate

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
SEED = 2024
ONE_AGAINST_THREE, TEAM_AGAINST_TEAM = "learned,heuristic,heuristic,heuristic", "learned,heuristic,learned,heuristic"


class Report(NamedTuple):
    title: str
    game: str
    runs: dict[str, dict[str, Any]]
    """By the names of their folders. The findings are about the first, in that order, of four like players."""
    trials: list[dict[str, Any]]
    """The runs of `learned` behind its guide. Their choices are too large to keep, so only the results are stored."""


REPORTS = {
    "skull-king": Report(
        "Skull King",
        "skull-king",
        {
            "1-learned": {"games": 10_000, "policy": "learned"},
            "2-heuristic": {"games": 10_000, "policy": "heuristic"},
            "3-mixed": {"games": 4000, "policy": ONE_AGAINST_THREE},
        },
        [{"games": 1500, "tries": ["bid"]}, {"games": 500, "tries": ["lead", "play"]}],
    ),
    "skull-king-table-sizes": Report(
        "Skull King, 2 to 8 players",
        "skull-king",
        {f"{players}-players": {"games": 1000, "policy": "learned", "players": players} for players in range(2, 9)},
        [{"games": 500 // players, "players": players, "tries": ["bid"]} for players in (2, 3, 5, 6, 7, 8)],
    ),
    "skull-king-advanced": Report(
        "Skull King with Loot, Kraken and White Whale",
        "skull-king",
        {"learned": {"games": 3000, "policy": "learned", "rules": "advanced"}},
        [{"games": 400, "rules": "advanced", "tries": ["bid", "lead", "play"]}],
    ),
    "tichu": Report(
        "Tichu",
        "tichu",
        {
            "1-learned": {"games": 2000, "policy": "learned"},
            "2-heuristic": {"games": 2000, "policy": "heuristic"},
            "3-mixed": {"games": 600, "policy": TEAM_AGAINST_TEAM},
        },
        [{"rounds": 6000, "tries": ["grand", "tichu", "wish"]}, {"rounds": 1200, "tries": ["exchange"]}],
    ),
}

INDEX = """# Reports

`make reports` rebuilds these. Each names its rules, its players and the commands that reproduce its runs.
[Reports](../docs/reports.md) explains the guides and the tables. The players themselves are
measured apart, for [Skull King](skull-king-players.md) and for [Tichu](tichu-players.md).
"""
PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.55 system-ui, sans-serif; max-width: 46rem; margin: 1rem auto; padding: 0 1rem; }}
h1 {{ font-size: 1.6rem; }}
li {{ margin: .8rem 0; }}
img {{ max-width: 100%; }}
pre {{ font-size: .85rem; white-space: pre-wrap; overflow-wrap: anywhere; }}
.highlight pre {{ padding: .5rem; white-space: pre; overflow-x: auto; }}
.output_html {{ overflow-x: auto; }}
table {{ border: 0; border-collapse: collapse; font-size: .9rem; }}
th, td {{ border: 0; border-bottom: 1px solid #ddd; padding: .2rem .4rem; text-align: right; }}
{style}
</style>
{body}
</html>
"""
LINK_TO_MANUAL = re.compile(r"\]\(\.\./docs/([^)]*)\.md\)")


@click.command(help=__doc__)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "reports")
@click.option("--scale", type=click.FloatRange(0, min_open=True), default=1.0, help="Multiplies the games played.")
@click.option("--redraw", is_flag=True, help="Draw the runs kept in --out again, and play nothing.")
@click.option("--site", type=click.Path(file_okay=False, path_type=Path), help="Write pages and notebooks here.")
@click.option("--only", type=click.Choice(list(REPORTS)), multiple=True, help="Rebuild these reports alone.")
@click.option("--notebooks", is_flag=True, help="Run the notebooks and store their results, and build no report.")
def main(out: Path, scale: float, redraw: bool, site: Path | None, only: tuple[str, ...], notebooks: bool) -> None:
    if site:
        publish(out, site)
        return
    if notebooks:
        for path in NOTEBOOKS:
            execute(path)
        return
    for name in () if redraw else only or REPORTS:
        play(REPORTS[name], scale, out / name / "runs")
        if out == ROOT / "reports":  # a trial build elsewhere leaves the package's own guides alone
            measure_guide(REPORTS[name], scale)
    index = INDEX
    for name, report in REPORTS.items():
        runs = kept_runs(out / name)
        if name in (only or REPORTS):
            draw(runs, out / name)
        link, opening = f"[{report.title}]({name}/report.md)", "".join(f"- {line}\n" for line in findings(runs))
        index += f"\n## {link}\n\n{opening}" if name == report.game else f"\nAlso: {link}.\n"
    (out / "README.md").write_text(index, encoding="utf-8")


def play(report: Report, scale: float, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, settings in report.runs.items():
        games = max(1, round(settings["games"] * scale))
        simulate(report.game, **settings | {"games": games}, seed=SEED, out=folder / name, progress=True)
        (folder / name / ".run.lock").unlink(missing_ok=True)


def measure_guide(report: Report, scale: float) -> None:
    stored = json.loads(guide.STORED.read_text(encoding="utf-8"))
    tables: dict[str, dict[str, Any]] = {}
    for settings in report.trials:
        scaled = {name: max(1, round(settings[name] * scale)) for name in ("games", "rounds") if name in settings}
        with tempfile.TemporaryDirectory() as scratch:
            run = simulate(report.game, **settings | scaled, policy="learned", seed=SEED, out=scratch, progress=True)
            key = guide.table_key(report.game, run.plan.rules, run.plan.players)
            tables.setdefault(key, {}).update(guide.measure(TIPS[report.game], run))
    blocks = (
        f"{json.dumps(key)}: {{\n"
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(tip, ensure_ascii=False)}" for name, tip in tips.items())
        + "}"
        for key, tips in sorted((stored | tables).items())
    )
    guide.STORED.write_text("{" + ",\n".join(blocks) + "}\n", encoding="utf-8")


def kept_runs(folder: Path) -> list[Run]:
    return [load_run(run) for run in sorted((folder / "runs").iterdir())]


def draw(runs: list[Run], folder: Path) -> None:
    """The page is left out: a repository shows Markdown, and the page would repeat it all."""
    with tempfile.TemporaryDirectory() as scratch:
        drawn = write_report(runs, scratch, markdown=True).parent
        for name in ("report.md", "charts", "tables"):
            shutil.rmtree(folder / name, ignore_errors=True)
            if (drawn / name).exists():
                shutil.move(drawn / name, folder / name)


def publish(kept: Path, site: Path) -> None:
    body = '<p><a href="../">Skull King · Tichu</a></p>\n<h1>Reports · 보고서</h1>\n<ul>'
    for name, report in REPORTS.items():
        for language in ("en", "ko"):
            write_report(kept_runs(kept / name), site / name / language, language=language)
        body += f'<li><a href="{name}/en/report.html">{report.title}</a> · <a href="{name}/ko/report.html">한국어</a>'
    body += "</ul>\n<h1>Notebooks · 노트북</h1>\n<ul>"
    for path in NOTEBOOKS:
        title, page = as_page(path)
        (site / f"{path.stem}.html").write_text(page, encoding="utf-8")
        body += f'<li><a href="{path.stem}.html">{title}</a>'
    index = PAGE.format(title="Reports and notebooks", style="", body=body + "</ul>")
    (site / "index.html").write_text(index, encoding="utf-8")


def execute(path: Path) -> None:
    import nbformat
    from nbclient import NotebookClient

    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:
        NotebookClient(notebook, timeout=1800, record_timing=False, resources={"metadata": {"path": scratch}}).execute()
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)


def as_page(path: Path) -> tuple[str, str]:
    """A notebook's title, and a page that loads nothing else."""
    import nbformat
    from nbconvert import HTMLExporter
    from pygments.formatters import HtmlFormatter

    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        cell.source = LINK_TO_MANUAL.sub(r"](../manual/\1.html)", cell.source)
    bare = {f"exclude_{part}": True for part in ("input_prompt", "output_prompt", "anchor_links")}
    body, _ = HTMLExporter(template_name="basic", **bare).from_notebook_node(notebook)
    title = escape(notebook.cells[0].source.partition("\n")[0].lstrip("# "))
    return title, PAGE.format(title=title, style=HtmlFormatter().get_style_defs(".highlight"), body=body)


if __name__ == "__main__":
    main()
