"""How games ended, and the club table over many of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text, fold

SHEET_FORMAT = 1
"""The version of the score sheets that we write, which their `rules` cell states."""

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
_HEADINGS = (
    Text("name", "이름"),
    Text("games", "게임"),
    Text("wins", "우승"),
    Text("average", "평균 점수"),
    Text("success", "성공률"),
)


@dataclass(frozen=True, slots=True, kw_only=True)
class GameResult:
    """One game. In Tichu the `players` are the teams. `winners` are places in `players`, and none until it is over.

    `made` and `tried` count each player's bids or calls, where the record shows how they went. Of the `rounds`, those
    that `failed` their check count by the rules where these decide, and otherwise as written.
    """

    game: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]
    made: tuple[int, ...]
    tried: tuple[int, ...]
    rounds: int
    name: str = ""
    failed: int = 0

    def ranking(self) -> list[tuple[int, int]]:
        """Each player's rank from 1 and place in `players`, best first. Equal totals share a rank."""
        return sorted((1 + sum(other > total for other in self.totals), at) for at, total in enumerate(self.totals))


@dataclass(frozen=True, slots=True)
class Standing:
    """A line of the club table. A shared win is a win for each, and `average` is over the finished games."""

    game: str
    name: str
    games: int
    wins: int
    average: float | None
    made: int
    tried: int


def club_table(results: Iterable[GameResult]) -> list[Standing]:
    """Within each game, the most wins come first, then the best average. `Ann & Cy` is the same team as `cy & ann`."""
    played: dict[tuple[str, ...], list[tuple[GameResult, int]]] = {}
    for result in results:
        for place, name in enumerate(result.players):
            members = sorted(member.strip() for member in fold(name).split("&"))
            played.setdefault((result.game, *members), []).append((result, place))
    table = map(_standing, played.values())
    return sorted(table, key=lambda line: (line.game, -line.wins, line.average is None, -(line.average or 0)))


def _standing(played: Sequence[tuple[GameResult, int]]) -> Standing:
    first, first_place = played[0]
    finals = [result.totals[place] for result, place in played if result.winners]
    return Standing(
        game=first.game,
        name=first.players[first_place],
        games=len(played),
        wins=sum(place in result.winners for result, place in played),
        average=fmean(finals) if finals else None,
        made=sum(result.made[place] for result, place in played),
        tried=sum(result.tried[place] for result, place in played),
    )


def club_rows(table: Iterable[Standing]) -> list[list[Text]]:
    """The headings, then the cells of each line."""
    rows = [list(_HEADINGS)]
    for line in table:
        average = "-" if line.average is None else f"{line.average:.1f}"
        success = f"{line.made / line.tried:.0%} ({line.made}/{line.tried})" if line.tried else "-"
        rows.append([as_text(cell) for cell in (line.name, str(line.games), str(line.wins), average, success)])
    return rows


def rules_cell(game: AnyGame, rules: Any) -> str:
    """How a sheet states its game and rules: `tichu format=1 preset=guide target=500`."""
    settings = {"format": SHEET_FORMAT, **game.catalog.write(rules)}
    return " ".join((game.name, *(f"{name}={value}" for name, value in settings.items())))


def escape_formula(name: str) -> str:
    """A name that a spreadsheet will not take for a formula."""
    return f"'{name}" if name.startswith(_FORMULA_STARTS) else name


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell.startswith(_FORMULA_STARTS, 1) else cell
