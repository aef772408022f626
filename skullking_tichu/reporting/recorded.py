"""People's games as rows, and those as sources. A round that failed its check gives no row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np

from skullking_tichu import tichu
from skullking_tichu.checking.files import Reader
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import counted, sentence
from skullking_tichu.core.names import side_key
from skullking_tichu.core.results import Note
from skullking_tichu.core.scorecard import ScoreCard, ScoreEntry, ScoreRound
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.engines.engine import Rows
from skullking_tichu.engines.rows import LAYOUTS, rows_of
from skullking_tichu.kernel.rows import UNKNOWN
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

_TICHU_SEATS = 4
_BY_DEAL = Text(
    " With so few games, the intervals for single rounds treat each deal as a cluster.",
    " 게임 수가 적어서, 라운드에 관한 구간은 분배 한 번을 한 묶음으로 보았습니다.",
)


@dataclass(frozen=True, slots=True)
class RecordedGame:
    """A score card with the rows of its rounds that passed. `names` has one for each row.

    A `whole` game was played to its end by everyone, and has no round left out. `transcripts` hold the moves, if known.
    """

    card: ScoreCard
    rows: Rows
    names: tuple[str, ...]
    whole: bool
    transcripts: tuple[Transcript, ...] = ()
    made: tuple[float, ...] = ()
    """On a Tichu sheet each row is a team's, and this says whether a call of theirs was made. No tally takes those."""

    @property
    def game(self) -> str:
        return self.card.game

    @property
    def rules(self) -> Any:
        return self.card.rules

    @property
    def players(self) -> int:
        if self.transcripts:
            return self.transcripts[0].players
        return _TICHU_SEATS if self.game == tichu.GAME.name else len(self.card.sides)


@dataclass(frozen=True, slots=True)
class RecordedFile:
    games: tuple[RecordedGame, ...]
    notes: tuple[Note, ...]
    errors: tuple[SktError, ...]


def read_record(path: Path, reader: Reader | None = None) -> RecordedFile:
    """What cannot be used is in `errors`."""
    read = (reader or Reader()).records(path)
    by_game = groupby(read.rounds, lambda round: round.game)
    moves = [[round.transcript for round in rounds if round.passed] for _, rounds in by_game]
    moves += [[transcript] for transcript in read.saved]
    games = map(_played_game, read.result.games, moves) if moves else map(_sheet_game, read.result.games)
    return RecordedFile(tuple(games), read.file_notes, read.result.errors)


def _sheet_game(card: ScoreCard) -> RecordedGame:
    entries = [(round, entry) for round in card.rounds if round.passed for entry in round.entries]
    names, by_teams = tuple(entry.player for _, entry in entries), card.game == tichu.GAME.name
    columns = LAYOUTS[card.game].columns
    rows = np.full((len(entries), len(columns)), UNKNOWN, dtype=np.int64)
    for row, (round, entry) in zip(rows, entries, strict=True):
        known = {"GAME": 0, "ROUND": round.number, "SCORE": entry.score, "TOTAL": entry.total}
        for name, value in (known | (_team_row if by_teams else _player_row)(round, entry)).items():
            row[columns[name]] = UNKNOWN if value is None else value
    if by_teams:
        made = tuple(float(any(entry.made)) if entry.made else np.nan for _, entry in entries)
        return RecordedGame(card, rows, names, whole=False, made=made)
    return RecordedGame(card, rows, names, card.complete and len(rows) == len(card.rounds) * len(card.sides))


def _player_row(round: ScoreRound, entry: ScoreEntry) -> dict[str, int | None]:
    counted = all(one.bid is not None and one.won is not None for one in round.entries)
    return {
        "SEAT": round.entries.index(entry),
        "PLAYERS": len(round.entries),
        "CARDS": round.cards,
        "BID": entry.bid,
        "WON": entry.won,
        "BID_POINTS": entry.score - entry.bonus if counted else None,
    }


def _team_row(round: ScoreRound, entry: ScoreEntry) -> dict[str, int | None]:
    doubles = [one.double_victory for one in round.entries]
    return {
        "PLAYERS": _TICHU_SEATS,
        "TEAM": round.entries.index(entry),
        "CALL": None if entry.calls is None else max((1 + call.grand for call in entry.calls), default=0),
        "DOUBLE_VICTORY": True if any(doubles) else None if None in doubles else False,
        "CARD_SCORE": entry.card_points,
    }


def _played_game(card: ScoreCard, transcripts: Sequence[Transcript]) -> RecordedGame:
    columns, parts = LAYOUTS[card.game].columns, list(map(rows_of, transcripts))
    names = tuple(
        transcript.names[seat] if seat < len(transcript.names) else ""
        for transcript, rows in zip(transcripts, parts, strict=True)
        for seat in rows[:, columns["SEAT"]]
    )
    rows = np.concatenate([np.empty((0, len(columns)), dtype=np.int64), *parts])
    whole = card.complete and not card.failed and card.rounds[0].number == 1
    return RecordedGame(card, rows, names, whole, tuple(transcripts))


def by_table(games: Sequence[RecordedGame]) -> dict[tuple[str, int, Any], list[RecordedGame]]:
    """The games under their game, table size and rules, the most played first."""
    tables: dict[tuple[str, int, Any], list[RecordedGame]] = {}
    for game in (game for game in games if not game.made):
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
        people = len({side_key(person) for game in played for person in game.names})
        facts = (
            (RULES, describe_rules(name, rules)),
            (PLAYERS, Text(f"{people:,} people, told apart by name", f"이름으로 구별한 {people:,}명")),
            (PLAYED, _played(played, total)),
            (Text("Check", "검사"), _checked(name, sum(game.card.failed for game in played))),
        )
        yield Source(label=label, tally=total, kind="people", players=players, rules=rules, facts=facts)


def person_sources(games: Sequence[RecordedGame]) -> Iterator[Source]:
    """Each person's own rounds at every table, those who played most first. One at a time, since tallies are large."""
    played: dict[tuple[str, str], list[RecordedGame]] = {}
    for game in (game for game in games if not game.made):
        for name in dict.fromkeys(filter(None, map(side_key, game.names))):
            played.setdefault((game.game, name), []).append(game)
    rounds = {key: sum(side_key(name) == key[1] for game in played[key] for name in game.names) for key in played}
    for key in sorted(played, key=lambda key: -rounds[key]):
        parts = [_part_of(game, key[1]) for game in played[key]]
        shares = [_share_of_win(game, key[1]) for game, part in zip(played[key], parts, strict=True) if part.whole]
        wins = Cell(proportion(sum(shares), len(shares)), len(shares)) if shares else None
        yield Source(label=as_text(parts[0].names[0]), tally=_tally(parts), kind="person", players=None, wins=wins)


def _part_of(game: RecordedGame, person: str) -> RecordedGame:
    """Someone who came or left in mid-game has no share in how it ended."""
    own = [row for row, name in enumerate(game.names) if side_key(name) == person]
    whole = game.whole and len(own) == len(game.card.rounds)
    return replace(game, rows=game.rows[own], names=tuple(game.names[row] for row in own), whole=whole)


def _share_of_win(game: RecordedGame, person: str) -> float:
    card = game.card
    sides = [set(map(side_key, card.sides[place].people)) for place in card.winners]
    return sum(person in people for people in sides) / len(sides)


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
