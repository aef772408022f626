"""`compare`: two players, or two rule sets, on the same deals."""

import shlex
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Language, Text
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import game_named
from skullking_tichu.players.custom import Policy, name_policies
from skullking_tichu.players.registry import USUAL_POLICY, default_policy
from skullking_tichu.simulation.display import Display
from skullking_tichu.simulation.jobs import Job, PlayedOn, batches, check_worker, job_for, play
from skullking_tichu.simulation.measures import MeasuredRows, absent_figures, cards_in_common, measures_for
from skullking_tichu.simulation.settings import (
    USUAL_MOVE_TIME,
    make_plan,
    read_length,
    read_policy,
    rule_flags,
    settings_of,
    table_flags,
)
from skullking_tichu.simulation.simulating import announce_compiling, saving_stopped_games
from skullking_tichu.simulation.workers import open_workers, read_jobs
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.estimates import PairedSums
from skullking_tichu.stats.key_figures import games_needed

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Difference:
    """One measure on each side, and the variant less the baseline. The difference's `n` counts deals."""

    label: Text
    is_rate: bool
    baseline: Estimate
    variant: Estimate
    difference: Estimate

    @property
    def clear(self) -> bool:
        """Whether the 95% interval leaves out zero."""
        return self.difference.low > 0 or self.difference.high < 0


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """Two players or two rule sets on the same deals. Index it by measure: `comparison["zero_bid_success"]`."""

    baseline: Plan
    variant: Plan
    """Each side's first seating. A player under comparison is in seat 0."""
    seatings: int
    """How many times each side played each deal."""
    deals: int
    """Whole games or single rounds."""
    shared_cards: float
    """The share of the cards dealt that went to the same seat on both sides: under 1 if the decks differ."""
    audited: int
    played_on: PlayedOn
    differences: Mapping[str, Difference]
    command: str

    def __getitem__(self, measure: str) -> Difference:
        return self.differences[measure]

    @property
    def stronger(self) -> tuple[str, str, Estimate] | None:
        """Of two players over whole games: the one that won more, its rivals, and its share of the wins."""
        if "win_share" not in self.differences:
            return None
        wins, (first, rivals), second = self["win_share"], self.baseline.policies[:2], self.variant.policies[0]
        if wins.difference.value >= 0:
            return second, rivals, wins.variant
        if first != rivals:
            return first, rivals, wins.baseline
        lost = wins.variant  # the first player met only itself, so its wins are known only between two sides
        if self.seatings == 2:
            return first, second, Estimate(1 - lost.value, 1 - lost.high, 1 - lost.low, lost.n)
        return second, rivals, lost

    def as_json(self) -> dict[str, Any]:
        games = games_needed(self.stronger[2], self.seatings) if self.stronger else None
        plain = ("seatings", "deals", "shared_cards", "audited", "played_on", "command")
        return {
            "game": self.baseline.game,
            "seed": self.baseline.seed,
            "baseline": settings_of(self.baseline),
            "variant": settings_of(self.variant),
            **{key: getattr(self, key) for key in plain},
            "games_to_show": games and games.as_json(),
            "differences": {
                name: {part: getattr(found, part).as_json() for part in ("baseline", "variant", "difference")}
                for name, found in self.differences.items()
            },
        }

    def table(self) -> "pd.DataFrame":
        """A row for each measure: both sides' values, and the difference with its interval."""
        import pandas as pd

        rows = {
            name: {"baseline": found.baseline.value, "variant": found.variant.value} | found.difference.as_json()
            for name, found in self.differences.items()
        }
        return pd.DataFrame.from_dict(rows, orient="index").rename(columns={"value": "difference"})


@dataclass(frozen=True)
class Seating:
    """One table, and the seats at it whose results count."""

    plan: Plan
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Design:
    """Every deal is played in each seating of each side. A table that several seatings share is played once."""

    baseline: tuple[Seating, ...]
    variant: tuple[Seating, ...]
    jobs: Mapping[Plan, Job]
    of_players: bool


@dataclass(frozen=True)
class Pairs:
    """The sums over some deals."""

    deals: int
    audited: int
    cards_shared: int
    cards_dealt: int
    sums: Mapping[str, PairedSums]

    bytes_held = 0

    def __add__(self, other: "Pairs") -> "Pairs":
        return Pairs(
            self.deals + other.deals,
            self.audited + other.audited,
            self.cards_shared + other.cards_shared,
            self.cards_dealt + other.cards_dealt,
            {name: sums + other.sums[name] for name, sums in self.sums.items()},
        )


def play_pairs(design: Design, first: int, count: int) -> Pairs:
    for job in design.jobs.values():
        check_worker(job)
    played = (_play_batch(design, *batch) for batch in batches(design.baseline[0].plan, first, count, len(design.jobs)))
    return sum(played, start=next(played))


def _play_batch(design: Design, first: int, count: int) -> Pairs:
    played = {plan: play(job, first, count) for plan, job in design.jobs.items()}
    sides = [
        [MeasuredRows(seating.plan, played[seating.plan].rows, seating.seats) for seating in side]
        for side in (design.baseline, design.variant)
    ]
    baseline, variant = design.baseline[0].plan, design.variant[0].plan
    sums = {
        name: PairedSums.of(*(sum(rows.by_game(*measure.take(rows)) for rows in side) for side in sides))  # type: ignore[arg-type]
        for name, measure in measures_for(baseline, design.of_players).items()
    }
    shared, dealt = cards_in_common(baseline, played[baseline].rows, played[variant].rows)
    return Pairs(count, sum(each.audited for each in played.values()), shared, dealt, sums)


def compare(
    game: str,
    *,
    games: int | None = None,
    rounds: int | None = None,
    round: int | None = None,
    players: int | None = None,
    policy: Policy | None = None,
    vs_policy: Policy | None = None,
    others: Policy | None = None,
    rules: Any = None,
    vs_rules: Any = None,
    budget: int | None = None,
    calls: bool = True,
    seed: int | None = None,
    move_time: float = USUAL_MOVE_TIME,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: bool = False,
    language: Language = "en",
) -> Comparison:
    """Measure what changes when `vs_policy` replaces `policy`, or when `vs_rules` replace `rules`.

    Each of two players takes every seat (or team) in turn among the `others`, who are `policy` unless given.
    `vs_rules` is a preset's name, a `Rules`, or a mapping of the options that differ from `rules`.
    Without a `policy`, `learned` plays. `heuristic` does where `learned` cannot play, or is the `vs_policy`.
    The rest is as for `simulate`.
    """
    count, round = read_length(game, rules, games, rounds, round)
    if count is None:
        raise SktError(
            Text("Say how much to play: --games N or --rounds N.", "얼마나 돌릴지 정하세요: --games N 또는 --rounds N.")
        )
    _check_one_change(vs_policy, vs_rules, others)
    given: dict[str, Any] = {}
    named = [] if policy is None else [_one_name(policy, given)]
    plan = make_plan(
        game, policy=named, players=players, rules=rules, seed=seed, round=round, budget=budget, calls=calls
    )
    if not named:  # the same player must sit at both tables, and is not compared with itself
        usual = default_policy([plan] if vs_rules is None else [plan, _with_rules(plan, vs_rules)])
        plan = replace(plan, policies=(USUAL_POLICY if vs_policy == usual else usual,) * plan.players)
    first = plan.policies[0]
    baseline: tuple[Seating, ...]
    variant: tuple[Seating, ...]
    if vs_policy is None:
        everyone = tuple(range(plan.players))
        baseline, variant = (Seating(plan, everyone),), (Seating(_with_rules(plan, vs_rules), everyone),)
    else:
        rest = first if others is None else _one_name(others, given)
        baseline, variant = (_rotate(plan, name, rest) for name in (first, _one_name(vs_policy, given)))
    plans = dict.fromkeys(seating.plan for seating in (*baseline, *variant))
    design = Design(
        baseline, variant, {plan: job_for(plan, given, move_time) for plan in plans}, of_players=vs_policy is not None
    )
    return _comparison(design, _play(design, count, read_jobs(jobs), scheduler, Display(progress, language)))


def _check_one_change(vs_policy: object, vs_rules: object, others: object) -> None:
    if (vs_policy is None) == (vs_rules is None):
        raise SktError(
            Text(
                "Change one thing: the player with --vs-policy, or the rules with --vs-rules and --vs-set.",
                "한 가지만 바꾸세요. 플레이어는 --vs-policy로, 규칙은 --vs-rules와 --vs-set으로 바꿉니다.",
            )
        )
    if others is not None and vs_policy is None:
        raise SktError(Text("--others goes with --vs-policy.", "--others는 --vs-policy와 함께 씁니다."))


def _one_name(policy: Policy, given: dict[str, Any]) -> str:
    names = name_policies(policy, given)
    if len(names) != 1:
        raise SktError(
            Text(
                "A comparison seats its players itself, so it takes no list. Write --policy A --vs-policy B.",
                "비교할 때는 자리를 알아서 돌리므로 목록을 받지 않습니다. --policy A --vs-policy B 꼴로 적으세요.",
            )
        )
    return read_policy(names[0])


def _with_rules(plan: Plan, rules: Any) -> Plan:
    settings = settings_of(plan)
    if isinstance(rules, Mapping) and "preset" not in rules:
        rules = settings["rules"] | dict(rules)
    with inside("variant"):
        return make_plan(**settings | {"rules": rules})


def _rotate(plan: Plan, player: str, others: str) -> tuple[Seating, ...]:
    return tuple(
        Seating(replace(plan, policies=tuple(player if seat in side else others for seat in range(plan.players))), side)
        for side in plan.lineup.sides
    )


def _play(design: Design, count: int, workers_wanted: int, scheduler: str | None, display: Display) -> Pairs:
    jobs, total = list(design.jobs.values()), None
    with saving_stopped_games(Path()), open_workers(jobs, workers_wanted, scheduler) as workers:
        if scheduler is None:
            announce_compiling(jobs, display)
        results = workers.results(partial(play_pairs, design), 0, count)
        with display.bar(whole_games=jobs[0].plan.single_round is None), closing(results):
            for pairs in results:
                total = pairs if total is None else total + pairs
                display.advance(total.deals, count)
    assert total is not None
    return total


def _comparison(design: Design, pairs: Pairs) -> Comparison:
    baseline, variant = design.baseline[0].plan, design.variant[0].plan
    differences = {}
    for name, measure in measures_for(baseline, design.of_players).items():
        sums, unit = pairs.sums[name], measure.rate_unit
        if sums.observed and name not in absent_figures(variant):
            sides = sums.side(False, unit, measure.swing), sums.side(True, unit, measure.swing)
            difference = sums.difference(pairs.deals, unit, measure.swing)
            differences[name] = Difference(measure.label, unit is not None, *sides, difference)
    return Comparison(
        baseline=baseline,
        variant=variant,
        seatings=len(design.baseline),
        deals=pairs.deals,
        shared_cards=pairs.cards_shared / pairs.cards_dealt if pairs.cards_dealt else 1.0,
        audited=pairs.audited,
        played_on="kernel" if all(job.played_on == "kernel" for job in design.jobs.values()) else "specification",
        differences=differences,
        command=_command(baseline, variant, pairs.deals, design.of_players),
    )


def _command(baseline: Plan, variant: Plan, count: int, of_players: bool) -> str:
    catalog = game_named(baseline.game).catalog
    words = ["skt", baseline.game, "compare", *table_flags(baseline, count), "--policy", baseline.policies[0]]
    words += rule_flags(catalog.write(baseline.rules))
    if of_players:
        words += ["--vs-policy", variant.policies[0], "--others", baseline.policies[1]]
    else:
        words += rule_flags(catalog.write(variant.rules), "--vs-")
    return shlex.join([*words, "--seed", str(baseline.seed)])
