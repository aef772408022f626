"""The tables `moves` and `choices`: each row of a decision, joined to the seat's round."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from skullking_tichu.core.errors import SktError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.core.values import read_choice, read_text
from skullking_tichu.engines.decisions import Decisions
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.skullking import moves as skullking
from skullking_tichu.engines.tichu import moves as tichu
from skullking_tichu.stats.columns import Chunk, Columns, run_numbers
from skullking_tichu.stats.move_definitions import DECISIONS, table_columns

_READERS = {"skull-king": skullking.moves, "tichu": tichu.moves}
_MOVES = ("lead", "play", "exchange", "gift")
_TICHU_ROWS = {"moves": 75, "grand": 8, "tichu": 7, "exchange": 168, "wish": 14, "lead": 100, "play": 110, "gift": 2}
"""About how many a round gives."""
_TICHU_ROUNDS = 10


@dataclass(frozen=True)
class Kept:
    """What a run keeps beside its rounds."""

    moves: bool = False
    tries: tuple[str, ...] = ()

    @classmethod
    def read(cls, plan: Plan, moves: bool, tries: str | Iterable[str]) -> "Kept":
        kinds = DECISIONS[plan.game]
        with inside("try"):
            typed = [tries] if isinstance(tries, str) else tries
            words = (word for one in typed for word in read_text(one).split(","))
            asked = {read_choice(word, kinds, Text("kind of decision", "결정의 종류")) for word in words}
            if not plan.calls and asked & {"grand", "tichu"}:
                raise SktError(
                    Text("With --no-calls there is no call to try.", "--no-calls에서는 시험할 선언이 없습니다.")
                )
        return cls(bool(moves), tuple(kind for kind in kinds if kind in asked))

    @property
    def tables(self) -> tuple[str, ...]:
        return ("moves",) * self.moves + ("choices",) * bool(self.tries)

    @property
    def flags(self) -> str:
        return " --moves" * self.moves + "".join(f" --try {kind}" for kind in self.tries)

    def rows_in_a_game(self, plan: Plan) -> int:
        """Roughly, in both tables."""
        kinds = ("moves",) * self.moves + self.tries
        if plan.game == "tichu":
            return sum(_TICHU_ROWS[kind] for kind in kinds) * (1 if plan.single_round else _TICHU_ROUNDS)
        schedule, people = plan.rules.schedule, plan.players
        hands = np.array([schedule[min(plan.single_round, len(schedule)) - 1]] if plan.single_round else schedule)
        leads = hands * (hands + 1) // 2
        rows = {"moves": people * hands, "bid": people * (hands + 1), "lead": leads, "play": (people - 1) * leads / 2}
        return math.ceil(sum(rows[kind].sum() for kind in kinds))


ROUNDS_ONLY = Kept()


def moves_in(games: Iterable[tuple[int, Transcript]]) -> Chunk:
    """The moves' own columns, for transcripts of one kind of game, each with its game's number."""
    parts = [part for index, transcript in games if (part := _READERS[transcript.game.name](transcript, index))]
    return {name: np.concatenate([part[name] for part in parts]) for name in (parts[0] if parts else ())}


def moves_made(decisions: Decisions) -> Chunk:
    columns = decisions.columns
    is_move = np.any([columns["decision"] == kind for kind in _MOVES], axis=0)
    return _taken(columns, np.flatnonzero(is_move & (columns["chosen"] == 1)))


def moves_table(game: str, rounds: Chunk, moves: Chunk) -> Chunk:
    """The moves of a round that is not among `rounds` are left out."""
    moves = tichu.won_tricks(moves) if game == "tichu" else moves
    keys, wanted = (_seat_rounds(chunk, rounds["game"][0]) for chunk in (rounds, moves))
    places = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
    found = keys[places] == wanted
    return _ordered(game, "moves", _taken(rounds, places[found]), moves if found.all() else _taken(moves, found))


def choices_table(plan: Plan, columns: Columns, decisions: Decisions) -> Chunk:
    own = _taken(decisions.columns, np.flatnonzero(decisions.columns["options"]))
    outcomes = columns.split(decisions.outcomes)
    outcomes["game"] = np.arange(len(decisions.outcomes)) // plan.players  # each is a game of its own
    rounds = columns.completed_for(outcomes, own["outcome"])
    ends_game = plan.game == "skull-king" and own["round"] >= len(plan.rules.schedule)
    own["won_game"] = np.where(ends_game, rounds["won_game"], np.nan)
    points = rounds.get("margin", rounds["score"])
    own["gain"] = points - points[own["chosen"] == 1][run_numbers(own["game"], own["round"], own["decision_id"])]
    return _ordered(plan.game, "choices", rounds, own)


def names_in(game: str, table: str, round_names: Sequence[str]) -> list[str]:
    """In the order of a file, which starts as that of the rounds does."""
    return list(dict.fromkeys([*round_names, *table_columns(game, table)]))


def _ordered(game: str, table: str, rounds: Chunk, own: Chunk) -> Chunk:
    both = rounds | own
    return {name: both[name] for name in names_in(game, table, list(rounds))}


def _taken(chunk: Chunk, rows: Any) -> Chunk:
    return {name: column[rows] for name, column in chunk.items()}


def _seat_rounds(chunk: Chunk, first_game: int) -> Any:
    return (
        ((chunk["game"] - first_game) << 32) + (chunk["round"].astype(np.int64) << 8) + chunk["seat"].astype(np.int64)
    )
