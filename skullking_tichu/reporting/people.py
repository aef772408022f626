"""People's games as sources: everyone at each kind of table, and each person."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from skullking_tichu.core.text import Text, as_text, fold
from skullking_tichu.kernel.rows import SkullKingColumn, TichuColumn
from skullking_tichu.reporting.recorded import RecordedGame
from skullking_tichu.reporting.sources import (
    PLAYED,
    PLAYERS,
    RULES,
    Source,
    counted,
    rounds_played,
    rules_in_words,
    rules_told,
    table_size,
)
from skullking_tichu.reporting.words import sentence
from skullking_tichu.stats import Tally
from skullking_tichu.stats.estimates import proportion
from skullking_tichu.stats.tallies import THIN, Cell, tally

_BY_DEAL = Text(
    " With so few games, the intervals for single rounds treat each deal as a cluster.",
    " 게임 수가 적어서, 라운드에 관한 구간은 분배 한 번을 한 묶음으로 보았습니다.",
)


def by_table(games: Sequence[RecordedGame]) -> dict[tuple[str, int, Any], list[RecordedGame]]:
    """The games under their game, table size and rules, the most played first."""
    tables: dict[tuple[str, int, Any], list[RecordedGame]] = {}
    for game in games:
        tables.setdefault((game.game, game.players, game.rules), []).append(game)
    played = [table for table in tables.items() if any(len(game.rows) for game in table[1])]
    return dict(sorted(played, key=lambda table: -sum(len(game.rows) for game in table[1])))


def table_sources(games: Sequence[RecordedGame]) -> Iterator[Source]:
    tables = by_table(games)
    for (name, players, rules), played in sorted(tables.items(), key=lambda table: table[0][:2]):
        label = Text("People: ", "사람: ") + table_size(players)
        if len({other for game, _, other in tables if game == name}) > 1:
            label += as_text(f" / {rules_in_words(name, rules)}")
        total = _tally(played)
        people = len({fold(person) for game in played for person in game.names})
        facts = (
            (RULES, rules_told(name, rules)),
            (PLAYERS, Text(f"{people:,} people, told apart by name", f"이름으로 구별한 {people:,}명")),
            (PLAYED, _played(played, total)),
            (Text("Check", "검사"), _checked(name, sum(game.left_out for game in played))),
        )
        yield Source(label=label, tally=total, kind="people", players=players, facts=facts)


def person_sources(games: Sequence[RecordedGame]) -> Iterator[Source]:
    """Each person's own rounds at every table, those who played most first. One at a time, since tallies are large."""
    played: dict[tuple[str, str], list[RecordedGame]] = {}
    for game in games:
        for name in dict.fromkeys(filter(None, map(fold, game.names))):
            played.setdefault((game.game, name), []).append(game)
    rounds = {key: sum(fold(name) == key[1] for game in played[key] for name in game.names) for key in played}
    for key in sorted(played, key=lambda key: -rounds[key]):
        parts = [_part_of(game, key[1]) for game in played[key]]
        shares = [_share_of_win(game, key[1]) for game, part in zip(played[key], parts, strict=True) if part.whole]
        wins = Cell(proportion(sum(shares), len(shares)), len(shares)) if shares else None
        yield Source(label=as_text(parts[0].names[0]), tally=_tally(parts), kind="person", players=None, wins=wins)


def _part_of(game: RecordedGame, person: str) -> RecordedGame:
    """Someone who came or left in mid-game has no share in how it ended."""
    own = [row for row, name in enumerate(game.names) if fold(name) == person]
    whole = game.whole and len(own) * game.players == len(game.rows)
    return replace(game, rows=game.rows[own], names=tuple(game.names[row] for row in own), whole=whole)


def _share_of_win(game: RecordedGame, person: str) -> float:
    teams = game.game == "tichu"
    totals = game.rows[-game.players :, TichuColumn.TOTAL if teams else SkullKingColumn.TOTAL]
    seat = [fold(name) for name in game.names[-game.players :]].index(person)
    winners = totals == totals.max()
    return float(winners[seat] / winners.sum() * (2 if teams else 1))


def _tally(games: Sequence[RecordedGame]) -> Tally:
    name, total = games[0].game, Tally.empty(games[0].game)
    for whole in (True, False):
        if chosen := [game.rows for game in games if game.whole == whole]:
            rows = np.concatenate(chosen)
            rows[:, 0] = np.repeat(np.arange(len(chosen)), [len(one) for one in chosen])
            total += tally(name, rows, whole_games=whole, by_deal=len(games) < THIN)
    return total


def _played(games: Sequence[RecordedGame], total: Tally) -> Text:
    words = sentence(
        "{rounds} of {games}. Figures about how games end come from the {whole} with every round.",
        "{games}의 {rounds}. 게임 결과에 관한 수치는 빠진 라운드 없이 끝난 {whole}게임에서 나왔습니다.",
        rounds=rounds_played(total.game, total.rounds),
        games=counted(total.games, "game", "게임"),
        whole=f"{sum(game.whole for game in games):,}",
    )
    return words + _BY_DEAL if len(games) < THIN else words


def _checked(game: str, left_out: int) -> Text:
    return sentence(
        "Every round was checked against the rules. Left out for failing: {rounds}.",
        "모든 라운드를 규칙에 비추어 검사했습니다. 통과하지 못해 뺀 것: {rounds}.",
        rounds=rounds_played(game, left_out),
    )
