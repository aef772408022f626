"""People's logs and score sheets as rows, and those as sources. A round that failed its check gives no row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from skullking_tichu import records, skullking, tichu
from skullking_tichu.checking.files import Reader
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import counted, sentence
from skullking_tichu.core.results import Note
from skullking_tichu.core.standings import GameResult
from skullking_tichu.core.text import Text, as_text, fold
from skullking_tichu.engines.engine import Rows
from skullking_tichu.engines.rows import LAYOUTS, rows_of
from skullking_tichu.games import game_named
from skullking_tichu.kernel.rows import UNKNOWN, TichuColumn
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.reporting.sources import (
    PLAYED,
    PLAYERS,
    RULES,
    Source,
    describe_rules,
    rounds_played,
    rules_in_words,
    table_size,
)
from skullking_tichu.stats import Tally
from skullking_tichu.stats.estimates import proportion
from skullking_tichu.stats.tallies import THIN, Cell, tally

_BY_DEAL = Text(
    " With so few games, the intervals for single rounds treat each deal as a cluster.",
    " 게임 수가 적어서, 라운드에 관한 구간은 분배 한 번을 한 묶음으로 보았습니다.",
)


@dataclass(frozen=True, slots=True)
class RecordedGame:
    """`names` has one for each row. A whole game was played to its end and has no round left out."""

    game: str
    rules: Any
    players: int
    rows: Rows
    names: tuple[str, ...]
    whole: bool
    left_out: int
    made: tuple[float, ...] = ()
    """For each team's row, whether a call of theirs was made."""


@dataclass(frozen=True, slots=True)
class RecordedFile:
    games: tuple[RecordedGame, ...]
    team_games: tuple[RecordedGame, ...]
    """Those of Tichu sheets, with a row for each team. A query can use them, and a tally cannot."""
    results: tuple[GameResult, ...]
    guesses: tuple[Note, ...]
    errors: tuple[SktError, ...]


def read_record(path: Path, reader: Reader | None = None) -> RecordedFile:
    """What cannot be used is in `errors`."""
    read = (reader or Reader()).records(path)
    logged = (_log_game(list(rounds)) for _, rounds in groupby(read.rounds, lambda round: round.game))
    games = (*map(_sheet_game, read.sheets), *logged)
    return RecordedFile(
        games, tuple(map(_team_game, read.team_sheets)), read.result.games, read.guessed, read.result.errors
    )


def _sheet_game(game: records.SheetGame) -> RecordedGame:
    passed = [round for round in game.rounds if round.passed]
    entries = [(round, entry) for round in passed for entry in round.entries]
    rows = np.full((len(entries), len(Column)), UNKNOWN, dtype=np.int64)
    for row, (round, entry) in zip(rows, entries, strict=True):
        row[: Column.POSITION] = 0, round.number, round.entries.index(entry), len(round.entries), entry.cards
        row[[Column.BID, Column.WON]] = [UNKNOWN if count is None else count for count in (entry.bid, entry.won)]
        row[[Column.SCORE, Column.TOTAL]] = entry.score, entry.total
        if all(one.bid is not None and one.won is not None for one in round.entries):
            row[Column.BID_POINTS] = entry.score - entry.bonus
    names, left_out = tuple(entry.player for _, entry in entries), len(game.rounds) - len(passed)
    whole = game.complete and not left_out and all(len(round.entries) == len(game.players) for round in passed)
    return RecordedGame(skullking.GAME.name, game.rules, len(game.players), rows, names, whole, left_out)


def _team_game(game: records.SheetGame) -> RecordedGame:
    passed = [round for round in game.rounds if round.passed]
    entries = [(round.number, team, entry) for round in passed for team, entry in enumerate(round.entries)]
    rows, players = np.full((len(entries), len(TichuColumn)), UNKNOWN, dtype=np.int64), 2 * len(game.players)
    known = [TichuColumn.ROUND, TichuColumn.PLAYERS, TichuColumn.TEAM, TichuColumn.SCORE, TichuColumn.TOTAL]
    for row, (number, team, entry) in zip(rows, entries, strict=True):
        row[known] = number, players, team, entry.score, entry.total
    names, left_out = tuple(entry.player for *_, entry in entries), len(game.rounds) - len(passed)
    made = tuple(float(any(entry.made)) if entry.made else np.nan for *_, entry in entries)
    return RecordedGame(tichu.GAME.name, game.rules, players, rows, names, False, left_out, made)


def _log_game(rounds: Sequence[records.LogRound]) -> RecordedGame:
    passed = [(round, rows) for round in rounds if round.passed and len(rows := rows_of(round.transcript))]
    last = rounds[-1]
    left_out = max(last.number, len(rounds)) - len(passed)
    return RecordedGame(
        game=last.transcript.game.name,
        rules=last.transcript.rules,
        players=last.transcript.players,
        rows=np.concatenate([np.empty((0, len(TichuColumn)), dtype=np.int64), *(rows for _, rows in passed)]),
        names=tuple(name for round, _ in passed for name in round.names),
        whole=last.ends_game and not left_out,
        left_out=left_out,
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
            (RULES, describe_rules(name, rules)),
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
    teammates = len(game_named(game.game).lineup(game.rules, game.players).sides[0])
    totals = game.rows[-game.players :, LAYOUTS[game.game].columns["TOTAL"]]
    seat = [fold(name) for name in game.names[-game.players :]].index(person)
    winners = totals == totals.max()
    return float(winners[seat] / winners.sum() * teammates)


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
