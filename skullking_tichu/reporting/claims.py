"""What the intervals allow a finding to say."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist
from typing import TypeVar

from skullking_tichu.core.formatting import Style, number, sentence, stated
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.reporting.document import Figure
from skullking_tichu.reporting.sources import Source, policies_in_words
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.estimates import differ, gap
from skullking_tichu.stats.key_figures import luck_in_words
from skullking_tichu.stats.tallies import THIN, Cell

K = TypeVar("K")


def well_sampled(cells: Mapping[K, Cell]) -> dict[K, Estimate]:
    return {key: cell.estimate for key, cell in cells.items() if not cell.thin}


def simultaneous_intervals(estimates: Mapping[K, Estimate]) -> dict[K, Estimate]:
    """Widen the intervals so that all hold at once (Bonferroni): among many cells, some stand out by chance."""
    if not estimates:
        return {}
    factor = NormalDist().inv_cdf(0.025 / len(estimates)) / NormalDist().inv_cdf(0.025)
    return {
        key: replace(
            one, low=one.value - factor * (one.value - one.low), high=one.value + factor * (one.high - one.value)
        )
        for key, one in estimates.items()
    }


def extremes(cells: Mapping[K, Cell]) -> tuple[K, K] | None:
    """The highest and the lowest of the well-filled cells, if they clearly differ."""
    wide = simultaneous_intervals(well_sampled(cells))
    if len(wide) < 2:
        return None
    highest, lowest = max(wide, key=lambda key: wide[key].value), min(wide, key=lambda key: wide[key].value)
    return (highest, lowest) if differ(wide[highest], wide[lowest]) else None


def spread(cells: Mapping[K, Cell], subject: Text, where: Callable[[K], Text]) -> Iterator[Text]:
    """Say where a rate is highest and lowest, or that the data show no clear difference."""
    if ends := extremes(cells):
        highest, lowest = ends
        yield sentence(
            "{subject} ranges from {low} {worst} to {high} {best}.",
            "{subject}: {worst} {low}부터 {best} {high}까지 차이가 납니다.",
            subject=subject,
            best=where(highest),
            high=stated(cells[highest].estimate),
            worst=where(lowest),
            low=stated(cells[lowest].estimate),
        )
    elif len(well_sampled(cells)) > 1:
        yield sentence(
            "{subject} shows no clear difference in this sample.",
            "{subject}: 이 표본에서는 뚜렷한 차이가 없습니다.",
            subject=subject,
        )


def finding_sentence(
    source: Source, english: str, korean: str, **cells: tuple[Style, str] | tuple[Style, str, str]
) -> Iterator[Text]:
    """A sentence around estimates, each given as its style, table and labels. Nothing is said if one has no data."""
    parts = {}
    for name, (style, table, *labels) in cells.items():
        cell = source.tally.cells(table).get(tuple(labels))
        if cell is None:
            return
        parts[name] = stated(cell.estimate, style, cell.thin)
    yield sentence(english, korean, **parts)


def cell_difference(source: Source, table: str, without: Sequence[str], holding: Sequence[str]) -> Cell | None:
    """What one cell has over another, if neither is thin. A few games' luck would swamp any card."""
    if source.tally.games < THIN:
        return None
    before, after = source.cell(table, *without), source.cell(table, *holding)
    return before and after and Cell(gap(before.estimate, after.estimate), after.clusters)


def luck(sources: Sequence[Source]) -> Iterator[Text]:
    """For each run that seats one side against another kind of player on all the others."""
    for source in sources:
        plan = source.plan
        sides = {side[0]: {plan.policies[seat] for seat in side} for side in plan.lineup.sides} if plan else {}
        told = []
        for seat, players in sides.items():
            rivals = set().union(*(others for other, others in sides.items() if other != seat))
            if len(players) == len(rivals) == 1 and players != rivals and (won := source.cell("win_share", str(seat))):
                told.append((won.estimate.value, luck_in_words(min(players), min(rivals), won.estimate, len(sides))))
        if told:
            yield Text("Skill and luck: ", "실력과 운: ") + max(told, key=lambda one: one[0])[1]


def peers(sources: Sequence[Source], main: Source) -> list[Source]:
    """The main run, then those that differ from it only in the kind of player. Nothing if there are none."""
    plans = ((source, source.plan) for source in sources if source is not main and not source.is_mixed)
    ours = main.plan
    others = [
        source
        for source, plan in plans
        if ours
        and plan
        and source.players == main.players
        and replace(plan, policies=ours.policies, seed=ours.seed) == ours
    ]
    return [main, *others] if others else []


def changes_with_player(sources: Sequence[Source], main: Source, figures: Sequence[Figure]) -> Iterator[Text]:
    for other in peers(sources, main)[1:]:
        pairs = [(one, ours, theirs) for one in figures if (ours := one.cell(main)) and (theirs := one.cell(other))]
        changes = [
            sentence(
                "{figure}: {theirs} instead of {ours}",
                "{figure}: {ours} 대신 {theirs}",
                figure=figure.label,
                ours=number(ours.estimate.value, figure.style),
                theirs=number(theirs.estimate.value, figure.style),
            )
            for figure, ours, theirs in pairs
            if extremes({"ours": ours, "theirs": theirs})
            and abs(theirs.estimate.value - ours.estimate.value) > abs(ours.estimate.value) / 20
        ]
        if changes and other.plan:
            yield sentence(
                "With {other} players in every seat, some figures change.{changes}",
                "모든 자리를 {other} 플레이어로 바꾸면 달라지는 수치가 있습니다.{changes}",
                other=policies_in_words(other.plan),
                changes=join((as_text(" ") + change + as_text(".") for change in changes), ""),
            )


def between_sources(sources: list[Source], table: str, subject: Text) -> Iterator[Text]:
    cells = {at: cell for at, source in enumerate(sources) for cell in source.tally.cells(table).values()}
    return spread(cells, subject, lambda at: Text(f"for {sources[at].label.en}", sources[at].label.ko))


def comparisons(sources: list[Source], main: Source, table: str, subject: Text) -> Iterator[Text]:
    """One rate across table sizes, across people, and between people and the simulation at their table size."""
    runs = [source for source in sources if source.kind == "run"]
    persons = [source for source in sources if source.kind == "person"]
    if main.kind == "run" and len({run.family for run in runs}) == 1:
        yield from between_sources(runs, table, subject + Text(" across table sizes", "(인원별)"))
    yield from between_sources(persons, table, subject + Text(" across people", "(사람별)"))
    twin = next((run for run in runs if run.players == main.players), None)
    if main.kind != "people" or twin is None:
        return
    real, simulated = main.figure(table), twin.figure(table)
    if real and simulated:
        verdict = Text("That is no clear difference.", "뚜렷한 차이는 없습니다.")
        if real.thin or simulated.thin:
            verdict = Text("That is too little play to compare.", "비교하기에는 표본이 너무 적습니다.")
        elif ends := extremes({"people": real, "simulated": simulated}):
            higher = ends[0] == "people"
            verdict = Text(
                f"People's is clearly {'higher' if higher else 'lower'}.",
                f"사람 쪽이 뚜렷이 {'높' if higher else '낮'}습니다.",
            )
        yield sentence(
            "{subject} is {real} for people and {simulated} for simulated players. {verdict}",
            "{subject}: 사람은 {real}, 시뮬레이션 플레이어는 {simulated}입니다. {verdict}",
            subject=subject,
            real=stated(real.estimate, thin=real.thin),
            simulated=stated(simulated.estimate),
            verdict=verdict,
        )
