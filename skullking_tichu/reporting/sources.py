"""Whose figures a report shows. Runs are pooled only when they differ in nothing but the seed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from itertools import groupby
from operator import add
from typing import Any, Literal

from skullking_tichu.core.formatting import counted
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import game_named
from skullking_tichu.players.registry import has_plain_player
from skullking_tichu.simulation.run import Run
from skullking_tichu.stats import Tally
from skullking_tichu.stats.tallies import Cell

Fact = tuple[Text, Text]

RULES = Text("Rules", "규칙")
PLAYERS = Text("Players", "플레이어")
PLAYED = Text("Played", "표본")

PLAIN_PLAYER = Text(
    "This table runs on the specification, and its heuristic is a plain rule-based player, not the one for four.",
    "이 인원의 게임은 명세에서 돌아가며, heuristic은 4인 게임의 플레이어가 아니라 단순한 규칙 기반 플레이어입니다.",
)
GAMES_WON = "games_won"
_OF_THE_WHOLE_TABLE = (
    "win_share",
    "winning_score",
    "double_victory",
    "bombs_per_round",
    "tricks_per_round",
    "rounds_per_game",
)


@dataclass(frozen=True, kw_only=True)
class Source:
    """One column of the tables and one series of the charts."""

    label: Text
    tally: Tally
    kind: Literal["run", "people", "person"]
    players: int | None
    rules: Any = None
    facts: tuple[Fact, ...] = ()
    commands: tuple[str, ...] = ()
    plan: Plan | None = None
    wins: Cell | None = None
    """A person's share of the whole games that they played."""

    def has(self, table: str) -> bool:
        """A person's own rows cannot tell what the whole table did."""
        return self.kind != "person" or table not in _OF_THE_WHOLE_TABLE

    def figure(self, name: str) -> Cell | None:
        if name == GAMES_WON:
            return self.wins
        return self.tally.cells(name).get(()) if self.has(name) else None

    def cell(self, table: str, *labels: str) -> Cell | None:
        """A cell that is not thin."""
        cell = self.tally.cells(table).get(labels)
        return None if cell is None or cell.thin else cell

    @property
    def is_mixed(self) -> bool:
        return self.plan is not None and len(set(self.plan.policies)) > 1

    @property
    def family(self) -> object:
        """What sources share when they differ only in the size of the table."""
        if self.plan is None or self.is_mixed:
            return self.label
        return replace(self.plan, policies=self.plan.policies[:1], seed=0)


def run_sources(runs: Iterable[Run], simulated: bool = False) -> list[Source]:
    """The sources for one game's runs, by table size. `simulated` sets their labels apart from people's."""
    pools: dict[Plan, list[Run]] = {}
    for run in runs:
        pools.setdefault(replace(run.plan, seed=0), []).append(run)
    plans = sorted(pools, key=lambda plan: plan.players)
    prefix = Text("Simulated: ", "시뮬레이션: ") if simulated else Text("", "")
    return [_pooled(pools[plan], prefix + _label(plan, plans)) for plan in plans]


def main_source(sources: Sequence[Source]) -> Source:
    """The one that the findings and the grids are about: people before simulations, then like players, then four."""
    people = [source for source in sources if source.kind == "people"]
    if people:
        return max(people, key=lambda source: source.tally.rounds)
    return min(sources, key=lambda source: (source.is_mixed, source.players != 4))


def caption(sources: Sequence[Source]) -> Text:
    """Who played, and by which rules."""
    plans = [source.plan for source in sources if source.plan]
    who = " / ".join(dict.fromkeys(map(policies_in_words, plans)))
    words = Text(f"Simulated: {who}.", f"시뮬레이션: {who}.") if plans else Text("", "")
    if len(plans) < len(sources) or not plans:
        return join(
            filter(lambda part: part.en, [Text("People's recorded games.", "사람이 한 게임의 기록."), words]), " "
        )
    rules = " / ".join(dict.fromkeys(rules_in_words(plan.game, plan.rules) for plan in plans))
    words += Text(f" Rules: {rules}.", f" 규칙: {rules}.")
    return words + as_text(" ") + _table(plans[0]) + as_text(".") if len(plans) == 1 else words


def table_size(players: int) -> Text:
    return Text(f"{players} players", f"{players}인")


def _table(plan: Plan) -> Text:
    size, variant = table_size(plan.players), plan.lineup.title
    return size if variant is None else Text(f"{variant.en}, {size.en}", f"{variant.ko} {size.ko}")


def rounds_played(game: str, rounds: int) -> Text:
    word = game_named(game).round_word
    return counted(rounds, word.en, word.ko)


def rules_in_words(game: str, rules: Any) -> str:
    settings = game_named(game).catalog.write(rules)
    return ", ".join(value if name == "preset" else f"{name}={value}" for name, value in settings.items())


def policies_in_words(plan: Plan) -> str:
    """From seat 0, with neighbours of one kind counted."""
    runs = [(policy, len(list(seats))) for policy, seats in groupby(plan.policies)]
    return ", ".join(f"{seats} {policy}" if 1 < seats < plan.players else policy for policy, seats in runs)


def _label(plan: Plan, plans: Sequence[Plan]) -> Text:
    """The table size, and whatever else tells this plan from the others."""
    traits = [_traits(other) for other in plans]
    telling = [trait for at, trait in enumerate(_traits(plan)) if len({other[at] for other in traits}) > 1]
    if len(plans) == 1:
        telling = [as_text(policies_in_words(plan))]
    return join([_table(plan), *(trait for trait in telling if trait.en)], " / ")


def _traits(plan: Plan) -> tuple[Text, ...]:
    alone = Text(f"round {plan.single_round} alone", f"{plan.single_round}라운드만")
    return (
        as_text(policies_in_words(plan)),
        as_text(rules_in_words(plan.game, plan.rules)),
        alone if plan.single_round else Text("whole games", "전체 게임"),
        Text(f"budget {plan.budget}", f"탐색량 {plan.budget}") if plan.budget else Text("", ""),
        Text("", "") if plan.calls else Text("no calls", "선언 없음"),
    )


def _pooled(pool: Sequence[Run], label: Text) -> Source:
    """Two runs from one seed begin with the same games, so only the longer one counts."""
    runs = list({run.plan.seed: run for run in sorted(pool, key=lambda run: run.games)}.values())
    plan, tally = runs[0].plan, reduce(add, (run.tally for run in runs))
    facts = (
        (RULES, describe_rules(plan.game, plan.rules)),
        (PLAYERS, _players(runs[0])),
        (PLAYED, _played(plan, tally) + _pooling(len(runs), len(pool) - len(runs))),
        (Text("Audit", "검증"), _audit(runs, tally)),
    )
    commands = tuple(run.command for run in runs)
    return Source(
        label=label,
        tally=tally,
        kind="run",
        players=plan.players,
        rules=plan.rules,
        facts=facts,
        commands=commands,
        plan=plan,
    )


def describe_rules(game: str, rules: Any) -> Text:
    catalog = game_named(game).catalog
    preset, *changes = rules_in_words(game, rules).split(", ")
    told = as_text(f"{preset}: ") + catalog.preset_by_name[preset].summary
    return told + Text(" Changed: ", " 바꾼 옵션: ") + as_text(", ".join(changes)) if changes else told


def _players(run: Run) -> Text:
    plan, names = run.plan, policies_in_words(run.plan)
    if len(set(plan.policies)) > 1:
        seats = Text(f"From seat 0: {names}", f"0번 자리부터 {names}")
    else:
        seats = Text(f"{names} in all {plan.players} seats", f"{plan.players}자리 모두 {names}")
    return join([seats, *(trait for trait in _traits(plan)[3:] if trait.en)])


def _played(plan: Plan, tally: Tally) -> Text:
    rounds = rounds_played(plan.game, tally.rounds)
    if plan.single_round is None:
        return counted(tally.games, "whole game", "게임") + as_text(", ") + rounds + as_text(".")
    return rounds + Text(
        f", each a separate round {plan.single_round}.", f"(모두 따로 돌린 {plan.single_round}라운드)."
    )


def _pooling(runs: int, repeats: int) -> Text:
    words = Text("", "")
    if runs > 1:
        words += Text(
            f" Pooled from {runs} runs that differ only in seed.", f" 시드만 다른 실행 {runs}개를 합쳤습니다."
        )
    if repeats:
        words += Text(
            f" Left out: {counted(repeats, 'run', '')} whose games another run with the same seed already holds.",
            f" 같은 시드의 다른 실행과 게임이 겹치는 실행 {repeats}개는 뺐습니다.",
        )
    return words


def _audit(runs: Sequence[Run], tally: Tally) -> Text:
    plan, audited = runs[0].plan, sum(run.audited for run in runs)
    if all(run.played_on == "specification" for run in runs):
        words = Text(
            f"Played on the specification itself, which checked every move ({audited:,} of {tally.games:,}).",
            f"명세에서 직접 돌렸으므로 모든 수를 검사했습니다({tally.games:,}개 중 {audited:,}개).",
        )
        return words + as_text(" ") + PLAIN_PLAYER if has_plain_player(plan) else words
    unit = Text("games", "게임") if plan.single_round is None else Text("rounds", "라운드")
    verb = "was" if audited == 1 else "were"
    return Text(
        f"{audited:,} of the {tally.games:,} {unit.en} {verb} audited on the specification, with no disagreement.",
        f"{tally.games:,}{unit.ko} 중 {audited:,}개를 명세에서 다시 돌려 보았고, 어긋난 곳이 없었습니다.",
    )
