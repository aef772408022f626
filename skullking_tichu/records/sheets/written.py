"""A game as a sheet has it: the cells of each round, player and measure, before they are read as values."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from skullking_tichu.core.names import side_key, team_name
from skullking_tichu.records.sheets.grid import Cell, Grid
from skullking_tichu.records.sheets.headings import SCORES, Heading


class Figure(NamedTuple):
    """`at` is its column. A blank figure has no cell, and one that all players share has no player.

    `caller` is the partner whose own column holds this call.
    """

    at: int
    player: str
    measure: Heading
    cell: Cell | None
    caller: str | None = None


@dataclass(slots=True)
class WrittenRound:
    """`cells` and `anchors` go by `side_key`. `finals` are the totals in a row of their own after this round."""

    number: int
    anchor: Cell
    cells: dict[str, dict[Heading, Cell]] = field(default_factory=dict)
    anchors: dict[str, Cell] = field(default_factory=dict)
    finals: list[tuple[str, Cell]] = field(default_factory=list)
    repeats: list[tuple[str, Cell]] = field(default_factory=list)


@dataclass(slots=True)
class WrittenGame:
    """`names` gives each key's name as it was first written, and `places` the measures that it has a cell for.

    `unread` is the first cell that may belong to its scores and was not read.
    """

    grid: Grid
    label: str
    date: str
    rules: Cell | None
    by_teams: bool
    names: dict[str, str] = field(default_factory=dict)
    places: set[tuple[str, Heading]] = field(default_factory=set)
    rounds: dict[int, WrittenRound] = field(default_factory=dict)
    sums: Counter[tuple[str, Heading]] = field(default_factory=Counter)
    last: WrittenRound | None = None
    in_order: bool = True
    unread: Cell | None = None

    def cells(self) -> Iterator[tuple[str, Heading, Cell]]:
        for written in self.rounds.values():
            for key, cells in written.cells.items():
                yield from ((key, measure, cell) for measure, cell in cells.items())

    def add(self, number: int, anchor: Cell, figures: Sequence[Figure]) -> None:
        self.in_order &= self.last is None or self.last.number <= number
        written = self.last = self.rounds.setdefault(number, WrittenRound(number, anchor))
        for _, player, measure, cell, caller in figures:
            key = side_key(player)
            self.names.setdefault(key, player)
            self.places.add((key, measure))
            written.anchors.setdefault(key, anchor)
            if cell is None:
                continue
            own = written.cells.setdefault(key, {})
            if caller:
                so_far = f"{own[measure].text} + " if measure in own else ""
                own[measure] = cell.saying(f"{so_far}{caller}: {cell.text}")
                continue
            first = own.setdefault(measure, cell)
            if first is cell:
                self.sums.update({(key, measure): cell.number or 0, ("", measure): cell.number or 0})
            elif measure in SCORES:  # the pad keeps a running total under the round's score
                written.finals.append((key, cell))
            elif measure is not Heading.CARDS or first.text != cell.text:
                written.repeats.append((key, cell))

    def is_followed_by(self, number: int, figures: Sequence[Figure], *, opens_table: bool) -> bool:
        """Whether a row begins the next game: the rounds start again, and not just for the next player or measure."""
        if self.last is None or number != 1 or (self.last.number == 1 and not opens_table):
            return False
        first = self.rounds[1].cells if 1 in self.rounds else {}
        filled = [(side_key(player), measure) for _, player, measure, cell, _ in figures if cell]
        repeated = any(measure in first.get(key, ()) for key, measure in filled)
        newcomer = any(key not in first for key, _ in filled)
        return repeated or (newcomer and self.in_order and len(self.last.cells) > 1)

    def repeats_last(self, figure: Figure) -> bool:
        above = self.last.cells.get(side_key(figure.player), {}).get(figure.measure) if self.last else None
        return above is not None and figure.cell is not None and above.number == figure.cell.number

    def is_sum(self, figure: Figure) -> bool:
        """Whether a figure adds up its column, or under a running total the scores."""
        summed = SCORES if figure.measure is Heading.TOTAL else {figure.measure}
        sums = [self.sums[key] for what in summed if (key := (side_key(figure.player), what)) in self.sums]
        return figure.cell is not None and figure.cell.number in sums

    def as_partners(self) -> "WrittenGame | None":
        """The same game between two teams, if its four players have their scores in pairs."""
        shown = {
            key: [
                next((cell.number for what, cell in each.cells.get(key, {}).items() if what in SCORES), None)
                for each in self.rounds.values()
            ]
            for key in (self.names if len(self.names) == 4 else ())
        }
        if not (teams := partners(shown)):
            return None
        game = WrittenGame(self.grid, self.label, self.date, self.rules, by_teams=True, unread=self.unread)
        for team in teams:
            name = team_name([self.names[key] for key in team])
            for number, written in self.rounds.items():
                figures, differing = self._shared(team, name, written)
                game.add(number, written.anchor, figures)
                game.rounds[number].finals += [(side_key(name), cell) for key, cell in written.finals if key in team]
                game.rounds[number].repeats += [(side_key(name), cell) for cell in differing]
        return game

    def _shared(self, team: Sequence[str], name: str, written: WrittenRound) -> tuple[list[Figure], list[Cell]]:
        """A team's figures, where what both partners have counts once, and the cells in which they differ."""
        figures, differing = [], [cell for key, cell in written.repeats if key in team]
        seen: dict[Heading, Cell] = {}
        for key, measure in sorted(place for place in self.places if place[0] in team):
            cell, is_call = written.cells.get(key, {}).get(measure), measure in {Heading.CALL, Heading.GRAND}
            if cell is None or is_call or seen.setdefault(measure, cell) is cell:
                figures.append(Figure(0, name, measure, cell, self.names[key] if is_call else None))
            elif seen[measure].number != cell.number:
                differing.append(cell)
        return figures, differing


def partners(figures: Mapping[str, Sequence[int | None]]) -> list[tuple[str, str]]:
    """Two teams among four players, if only one way to pair them gives partners the same figures most of the time."""
    if len(figures) != 4:
        return []
    first, second, third, fourth = figures
    pairings = [
        [(first, second), (third, fourth)],
        [(first, third), (second, fourth)],
        [(first, fourth), (second, third)],
    ]
    agreed = [
        sum(all(figures[one][at] == figures[other][at] for one, other in teams) for at in range(len(figures[first])))
        for teams in pairings
    ]
    best = max(agreed)
    return pairings[agreed.index(best)] if agreed.count(best) == 1 and 2 * best > len(figures[first]) else []
