"""A report's strategy guide: things to do at the table, each measured by a query on the table `choices`."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from skullking_tichu.core.formatting import sentence, stated
from skullking_tichu.core.text import Text
from skullking_tichu.reporting.document import Chart, Exhibit, Section, Series, as_lines
from skullking_tichu.reporting.labels import label
from skullking_tichu.reporting.sources import (
    Source,
    caption,
    policies_in_words,
    rules_in_words,
    run_sources,
    table_size,
)
from skullking_tichu.simulation.run import Run
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.move_definitions import table_columns
from skullking_tichu.stats.querying import Question
from skullking_tichu.stats.tallies import THIN, Cell

STORED = Path(__file__).with_name("guides.json")
"""The tips as tools/build_reports.py measured them with `learned`, for the reports of runs that tried nothing."""
_MOST_TIPS = 8


class Trial(NamedTuple):
    """Where `when` holds, the choice `do` against the choice `instead`, or else against the player's own."""

    when: str
    do: str
    instead: str = ""

    def query(self, decision: str, *by: str) -> tuple[str, tuple[str, ...]]:
        choices = f"({self.do} or {self.instead})" if self.instead else self.do
        where = " and ".join(filter(None, (f"decision == '{decision}'", self.when, choices)))
        return where, (*by, self.do) if self.instead else by


class Axis(NamedTuple):
    name: str
    """Among `labels.AXES`."""
    expression: str
    key: Callable[[Any], str] = str


@dataclass(frozen=True, kw_only=True)
class Tip:
    name: str
    decision: str
    headline: Text
    words: Text
    """{size} is the trial's result. A rule of thumb has no `instead`: it {loses} that much against {player}."""
    trial: Trial
    title: Text
    by: tuple[Axis, ...]
    """What runs along the chart, and what tells any series apart."""
    charted: Trial | None = None
    """Where the chart shows more than the trial."""
    chart: Chart = "lines"
    measure: str = "gain"
    players: Sequence[int] = range(2, 9)

    @property
    def queries(self) -> list[tuple[str, tuple[str, ...]]]:
        charted = (self.charted or self.trial).query(self.decision, *(axis.expression for axis in self.by))
        return [self.trial.query(self.decision), charted]


def table_key(game: str, rules: Any, players: int) -> str:
    return f"{game} / {rules_in_words(game, rules)} / {players}"


def measure(tips: Sequence[Tip], run: Run) -> dict[str, Any]:
    """The tips that a run has tried, as JSON, in one pass over its choices."""
    plan, columns = run.plan, table_columns(run.plan.game, "choices")
    asked = {
        tip: [Question(plan.game, columns, tip.measure, *query) for query in tip.queries]
        for tip in tips
        if tip.decision in run.kept.tries and plan.players in tip.players
    }
    questions = [question for both in asked.values() for question in both]
    needed = list(dict.fromkeys(name for question in questions for name in question.needed))
    for chunk in run.row_chunks(needed, "choices") if questions else ():
        for question in questions:
            question.add(chunk)
    about, command = caption(run_sources([run])), f"{run.command} --out RUN{run.kept.flags}"
    return {
        tip.name: {"size": size[0][1:], "cells": _cells(tip.by, charted), "rounds": run.rounds}
        | {"player": policies_in_words(plan), "command": command, "caption": [about.en, about.ko]}
        for tip, (whole, charted) in asked.items()
        if whole.matched and charted.matched and (size := _cells((), whole))
    }


def _cells(axes: Sequence[Axis], question: Question) -> list[list[Any]]:
    """Each group's labels, then its value, bounds, n and games. A group with no interval is left out."""
    cells = []
    for group in question.groups():
        if (found := group.difference if question.paired else group.estimate) and math.isfinite(found.low):
            labels = [axis.key(value) for axis, value in zip(axes, group.by.values(), strict=False)]
            figures = (round(figure, 4) for figure in (found.value, found.low, found.high))
            cells.append([labels, *figures, found.n, min(found.n, group.games)])
    return cells


def _stored() -> dict[str, dict[str, Any]]:
    return dict(json.loads(STORED.read_text(encoding="utf-8")))


def guide(tips: Sequence[Tip], sources: Sequence[Source], main: Source, runs: Sequence[Run]) -> list[Section]:
    """The rules of thumb for each table size, then the main table's tips that clearly gain, those worth most first."""
    sizes = sorted({one.players for one in sources if one.players and one.rules == main.rules})
    found = {players: _results(tips, table_key(main.tally.game, main.rules, players), runs) for players in sizes}
    rules = [(tip, results[tip.name]) for results in found.values() for tip in tips if tip.name in results]
    own = found.get(main.players or 0, {})
    gains = [
        (tip, own[tip.name]) for tip in tips if tip.trial.instead and tip.name in own and own[tip.name]["size"][1] > 0
    ]
    gains.sort(key=lambda gain: -gain[1]["size"][0] * gain[1]["size"][3] / gain[1]["rounds"])
    if sizes[1:]:
        table = table_size(main.players or 0) + Text(": ", ": ")
        gains = [(replace(tip, headline=table + tip.headline), result) for tip, result in gains]
    return [_section(*one) for one in [*(rule for rule in rules if not rule[0].trial.instead), *gains][:_MOST_TIPS]]


def _results(tips: Sequence[Tip], key: str, runs: Sequence[Run]) -> dict[str, Any]:
    """A run's own choices come before the stored ones, wherever they are enough to tell."""
    found = dict(_stored().get(key, {}))
    own = (run for run in runs if run.kept.tries and table_key(run.plan.game, run.plan.rules, run.plan.players) == key)
    for run in sorted(own, key=lambda run: run.rounds):
        for name, result in measure(tips, run).items():
            _, low, high, _, games = result["size"]
            if games >= THIN and (low > 0 or high < 0):
                found[name] = result
    return found


def _section(tip: Tip, result: dict[str, Any]) -> Section:
    size, is_rate = Estimate(*result["size"][:4]), tip.measure != "gain"
    verb = Text("gains", "더 얻습니다")
    if size.value < 0:
        size, verb = Estimate(-size.value, -size.high, -size.low, size.n), Text("loses", "잃습니다")
    words = sentence(
        tip.words.en,
        tip.words.ko,
        size=stated(size, "percent" if is_rate else "points"),
        loses=verb,
        player=result["player"],
    )
    cells = {tuple(labels): Cell(Estimate(*figures), games) for labels, *figures, games in result["cells"]}
    cells = {key: cell for key, cell in cells.items() if not cell.thin} or cells
    axes = tuple(axis.name for axis in tip.by)
    measure = Text("Added chance to win", "우승 확률의 증가") if is_rate else Text("Points gained", "얻는 점수")
    exhibit = Exhibit(
        name=tip.name,
        title=tip.title,
        axes=axes,
        keys=tuple(cells),
        order=tuple(tuple(dict.fromkeys(labels)) for labels in zip(*cells, strict=True)),
        series=(Series(measure, cells),),
        measure=measure,
        style="percent" if is_rate else "points",
        caption=Text(*result["caption"]),
        chart=tip.chart,
    )
    exhibit = as_lines(exhibit, partial(label, axes[1])) if axes[1:] else exhibit
    return Section(tip.headline, "guide", (exhibit,), words, (result["command"], *_commands(tip)))


def _commands(tip: Tip) -> Iterator[str]:
    for where, by in tip.queries:
        grouping = f' --by "{", ".join(by)}"' if by else ""
        yield f'skt query RUN --table choices --measure {tip.measure} --where "{where}"{grouping}'
