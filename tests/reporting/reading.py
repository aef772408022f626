"""Runs to report on, and a report's files read back."""

import csv
from functools import cache
from html.parser import HTMLParser

from skullking_tichu.simulation import Run, simulate
from skullking_tichu.simulation.settings import make_plan
from skullking_tichu.stats.tallies import tally


@cache
def played(game, settings="", **options):
    """`settings` are rule options, as in "ghost=2021 loot=yes"."""
    rules = dict(setting.split("=") for setting in settings.split())
    return simulate(game, rules=rules, jobs=1, **({"seed": 1, "policy": "heuristic"} | options))


def run_of(rows, game="skull-king", **settings):
    """A run that holds made-up rows."""
    plan = make_plan(game, **({"seed": 1, "policy": ["heuristic"]} | settings))
    return Run(plan=plan, tally=tally(game, rows, whole_games=False), audited=1)


def table(out, name):
    with (out / "tables" / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def table_names(out):
    return {file.stem for file in (out / "tables").iterdir()}


class Page(HTMLParser):
    """`text` is what a reader sees, the charts' words included."""

    def __init__(self, out):
        super().__init__()
        self.tags, self.links, self.words, self.chart_words = [], [], [], []
        self.feed((out / "report.html").read_text(encoding="utf-8"))
        self.text = " ".join(self.words)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("src", "href", "xlink:href")]

    def handle_data(self, data):
        if data.strip() and self.tags[-1] != "style":
            self.words.append(data)
            if self.tags[-1] == "text":
                self.chart_words.append(data)
