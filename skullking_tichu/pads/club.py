"""Many stored games: the club's history, and a score sheet that `skt` reads."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from skullking_tichu.core.club import club_rows, people_table
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import sentence
from skullking_tichu.core.scorecard_csv import write_csv
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json
from skullking_tichu.games import game_named
from skullking_tichu.pads.catalog import PADS
from skullking_tichu.pads.model import ScoredGame
from skullking_tichu.pads.sheets import Standings, score, standings
from skullking_tichu.pads.stored import read_game

_COPY = "-copy"
"""A restore adds this to the id of a game that conflicts with the one it finds."""


@dataclass(frozen=True, slots=True)
class History:
    """All but `clubs` go by a game's id. `copies` says of each copy of a game whether it is the one that counts."""

    games: Mapping[str, Standings]
    errors: Mapping[str, Text]
    copies: Mapping[str, bool]
    clubs: Mapping[str, Sequence[Sequence[Text]]]


@dataclass(frozen=True, slots=True)
class Export:
    """`csv` is empty if no round has been finished. `notes` say what was left out."""

    csv: str
    notes: Sequence[Text]


def history(games: Sequence[Json]) -> History:
    """Each game's standings, and each kind's club table."""
    scored, errors = _score_all(games)
    copies = _copies(scored)
    club = people_table(game.card for name, game in scored.items() if game.card.rounds and copies.get(name, True))
    tables = {name: [standing for standing in club if standing.game == name] for name in PADS}
    return History(
        games={name: standings(game) for name, game in scored.items()},
        errors=errors,
        copies=copies,
        clubs={name: club_rows(table) if table else [] for name, table in tables.items()},
    )


def as_csv(games: Sequence[Json]) -> Export:
    """The rounds that count, oldest game first."""
    scored, errors = _score_all(games)
    copies, cards, notes = _copies(scored), [], []
    for record in games:
        if reason := errors.get(_field(record, "id")):
            started = _field(record, "started").replace("T", " ")
            notes.append(
                sentence("{game} is left out. {why}", "{game} 게임은 뺐습니다. {why}", game=started, why=reason)
            )
    for name, game in sorted(scored.items(), key=lambda item: item[1].card.name):
        label = game.card.name
        if not copies.get(name, True):
            notes.append(Text(f"A second copy of {label} is left out.", f"{label} 게임의 사본은 뺐습니다."))
            continue
        cards.append(game.card)
        if reason := standings(game)["blocked"]:
            notes.append(
                sentence(
                    "{game} stops short. {why}", "{game} 게임은 중간까지만 담았습니다. {why}", game=label, why=reason
                )
            )
    return Export(write_csv(cards, game_named), notes)


def _field(record: Json, key: str) -> str:
    return str(record.get(key, "")) if isinstance(record, Mapping) else ""


def _score_all(games: Sequence[Json]) -> tuple[dict[str, ScoredGame], dict[str, Text]]:
    scored, errors = {}, {}
    for record in games:
        try:
            scored[_field(record, "id")] = _score_once(json.dumps(record))
        except SktError as error:
            errors[_field(record, "id")] = error.reason
    return scored, errors


@lru_cache(maxsize=1024)
def _score_once(record: str) -> ScoredGame:
    """Old games seldom change, and History asks for them all on each visit."""
    return score(read_game(json.loads(record)))


def _copies(scored: Mapping[str, ScoredGame]) -> dict[str, bool]:
    """Of one game's copies, a finished one counts, then the one with most rounds, then the one that was here first."""
    families: dict[str, list[str]] = {}
    for name in scored:
        families.setdefault(name.partition(_COPY)[0], []).append(name)

    def merit(name: str) -> tuple[bool, int, int]:
        return bool(scored[name].card.winners), len(scored[name].card.rounds), -len(name)

    return {name: name == max(family, key=merit) for family in families.values() if len(family) > 1 for name in family}
