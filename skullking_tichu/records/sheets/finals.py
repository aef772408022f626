"""Tables that keep only the final totals of each game."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from skullking_tichu import skullking, tichu
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.names import people_in, side_key
from skullking_tichu.core.scorecard import Ending, ScoreCard, Side
from skullking_tichu.core.scorecard_csv import unescape_formula
from skullking_tichu.core.text import Text, fold, quoted
from skullking_tichu.records.sheets.grid import Cell, Grid, Row
from skullking_tichu.records.sheets.headings import SCORES, Heading, is_summary_label, is_total_label
from skullking_tichu.records.sheets.layout import Layout, has_figures, is_absent
from skullking_tichu.records.sheets.unread import Remark, UnreadCells, unread_messages
from skullking_tichu.records.sheets.written import partners
from skullking_tichu.tichu.scoring import race_to_target

_MOST_IN_A_TICHU_ROUND = 400
_MOST_IN_A_FIRST_ROUND = 100
_PREFERRED = (Heading.SCORE, Heading.TOTAL, Heading.POINTS, None)
"""Beside a game's score, a total is the season's and points are the league's."""
_UNREAD = Text("A total of this game is missing or could not be read.", "이 게임에 없거나 읽지 못한 총점이 있습니다.")
_UNNAMED = Text(
    "A column of names could not be matched to the totals. Put each team's or player's names beside its total.",
    "이름 열을 총점과 짝지을 수 없습니다. 팀이나 플레이어의 이름을 그 총점 옆에 적으세요.",
)
_STRAY = Text(
    "A lone total next to this game may belong to it. Check that row's game and date.",
    "이 게임 옆에 홀로 있는 총점이 이 게임의 것일 수 있습니다. 그 행의 게임과 날짜를 확인하세요.",
)
_UNCUT = Text(
    "These rows hold several games, and do not say where each begins. Give each game a label of its own.",
    "여러 게임이 들어 있는데 어디서 나뉘는지 알 수 없습니다. 게임마다 다른 번호를 붙이세요.",
)


@dataclass(slots=True)
class FinalTotals:
    """One game: each side's name and total, by `side_key`."""

    grid: Grid
    anchor: Cell
    label: str
    date: str
    by_teams: bool
    sides: dict[str, tuple[str, int]] = field(default_factory=dict)
    doubt: Text | None = None


def holds_final_totals(layout: Layout, below: Sequence[Row]) -> bool:
    """Whether a table's figures are the totals of whole games, which are too large for a first round.

    Smaller ones are too if each row has its own date, or its own label and the columns say `total`. A tournament calls
    its games rounds, so under that heading they are if all are too large.
    """
    measures = {column.measure for column in layout.columns.values()}
    rows = [row for row in below if has_figures(row) and not _is_summary(layout, row)]
    if not rows or not measures <= {*SCORES, None} or layout.label:
        return False
    round_at = layout.keys.get(Heading.ROUND, 0)
    games: dict[object, list[int]] = {}
    game: object = None
    for number, row in enumerate(rows):
        game = (row[round_at].text if round_at in row else game) if layout.name_column else number
        games.setdefault(game, []).extend(row[at].number or 0 for at in _total_columns(layout) if at in row)
    large = [_is_too_large(totals) for totals in games.values()]
    if (heading := layout.heading_over(round_at)) and heading.heading is Heading.ROUND:
        from_one = round_at in rows[0] and rows[0][round_at].round == 1
        return from_one and len(large) > 1 and all(large[: max(2, len(large) - 1)])  # the last may be cut short
    most = 2 * sum(large) > len(large)
    places = [layout.keys[key] for key in (Heading.GAME, Heading.DATE) if key in layout.keys]
    labels = {tuple(row[at].text for at in places if at in row) for row in rows} - {()}
    says_so = Heading.DATE in layout.keys or Heading.TOTAL in measures or most
    return (large[0] and most) or (len(labels) == len(rows) and says_so and not round_at)


def _is_too_large(totals: Sequence[int]) -> bool:
    distinct = set(totals)
    may_be_tichu = len(totals) < 2 or (len(distinct) <= 2 and (min(distinct) + max(distinct)) % 100 == 0)
    return max(totals, default=0) > (_MOST_IN_A_TICHU_ROUND if may_be_tichu else _MOST_IN_A_FIRST_ROUND)


def _total_columns(layout: Layout) -> list[int]:
    best: dict[str | None, int] = {}
    for measure in _PREFERRED:
        for at, column in layout.columns.items():
            if column.measure is measure:
                best.setdefault(column.player, at)
    return sorted(best.values())


def _is_summary(layout: Layout, row: Row) -> bool:
    named = {at for places in layout.name_columns.values() for at in places}
    first = min(layout.columns)
    heads = [cell for at, cell in row.items() if at < first and at not in named]
    heads = [cell for cell in heads if cell is not row.get(layout.name_column or 0) or cell.heading is Heading.TOTAL]
    return any(
        cell.heading is Heading.WON or is_total_label(cell.text) or is_summary_label(cell.text) for cell in heads
    )


def read_final_totals(grid: Grid, layout: Layout, rows: Sequence[Row], remarks: list[Remark]) -> list[FinalTotals]:
    """A blank game or date means the same as above. What is not read is added to `remarks`."""
    games: dict[tuple[str, str], list[FinalTotals]] = {}
    places, sums, label, date, named = _total_columns(layout), Counter[int](), "", "", dict[str, str]()
    unread: dict[object, UnreadCells] = {}
    for number, row in enumerate(rows, 1):
        left, anchor = {at: cell for at, cell in row.items() if not cell.is_blank}, next(iter(row.values()))
        adds_up = number > 2 and all(at in sums and cell.number == sums[at] for at, cell in left.items())
        if adds_up or _is_summary(layout, row) or not left.keys() & {*places, layout.name_column}:
            unread[anchor] = UnreadCells(anchor, Text(f"row {quoted(anchor.text)}", f"{quoted(anchor.text)} 행"))
            continue
        keys = {key: unescape_formula(left.pop(at).text) for key, at in layout.keys.items() if at in left}
        label, date = keys.get(Heading.GAME) or keys.get(Heading.ROUND, label), keys.get(Heading.DATE, date)
        named |= layout.take_names(left)
        own = keys.get(Heading.PLAYER) or keys.get(Heading.TEAM) or ""
        group = games.setdefault((fold(label), fold(date)) if layout.name_column else (str(number), ""), [])
        if not group or side_key(own) in group[-1].sides or (layout.by_teams and len(group[-1].sides) == 2):
            group.append(FinalTotals(grid, anchor, label, date, layout.by_teams))
        for at in places:
            player, cell = layout.columns[at].player, left.pop(at, None)
            name = own if player is None else named.get(player, "") if layout.name_columns else player
            is_listed = player is None or any(place in row for place in layout.name_columns.get(player, ()))
            if cell and cell.number is not None and name and side_key(name) not in group[-1].sides:
                group[-1].sides[side_key(name)] = name, cell.number
                sums[at] += cell.number
            elif not is_absent(cell) if cell else is_listed:
                group[-1].doubt = _UNREAD
                remarks.append(grid.error(cell or anchor, _no_total(name, cell)))
        for at, cell in left.items():
            over = layout.heading_over(at) or cell
            heading = quoted(over.text)
            if layout.players and over.placeholder and not over.heading:
                group[-1].doubt = _UNNAMED
            unread.setdefault(at, UnreadCells(cell, Text(f"column {heading}", f"{heading} 열")))
    remarks += unread_messages(grid, list(unread.values()))
    by_label = Heading.DATE not in layout.keys or Heading.GAME in layout.keys
    found = [game for group in games.values() for game in _doubted(group, by_label=by_label)]
    for one, other in pairwise(found) if layout.name_column else ():
        for stray, game in ((one, other), (other, one)):
            if len(stray.sides) == 1 and not stray.doubt and not (game.by_teams and len(game.sides) == 2):
                game.doubt = game.doubt or _STRAY
    return found


def _no_total(name: str, cell: Cell | None) -> Text:
    found = quoted(cell.text if cell else "")
    if not name or (cell and cell.number is not None):
        return Text(f"The total {found} has no player of its own.", f"총점 {found}의 주인을 알 수 없습니다.")
    return Text(
        f"Expected the total of {quoted(name)}, but found {found}.",
        f"{quoted(name)}의 총점이 정수가 아닙니다: {found}.",
    )


def _doubted(group: Sequence[FinalTotals], *, by_label: bool) -> Iterator[FinalTotals]:
    """Games of one date are cut where a name comes again, which is only sure if the same people play on."""
    tables = {frozenset(game.sides) for game in group}
    in_pairs = all(game.by_teams and len(game.sides) == 2 for game in group)
    is_sure = len(group) == 1 or (not by_label and (len(tables) == 1 or in_pairs))
    for game in group:
        game.doubt = game.doubt if is_sure else _UNCUT
        if game.sides:
            yield game


def final_card(game: FinalTotals, rules_for: Callable[[AnyGame], Any]) -> ScoreCard:
    """Teams play Tichu, and so do two sides with totals that only Tichu gives. Others play Skull King."""
    grid, totals = game.grid, dict(game.sides.values())
    fits_tichu = sum(totals.values()) % 100 == 0 and max(totals.values()) >= tichu.Rules().target
    is_tichu = len(totals) <= 2 and (game.by_teams or fits_tichu or all(map(people_in, totals)))
    sides = [Side.team(name, total) if is_tichu else Side.of([name], total) for name, total in totals.items()]
    if pairs := partners({name: [total] for name, total in totals.items()}):
        is_tichu, sides = True, [Side.of(team, totals[team[0]]) for team in pairs]
    kind: AnyGame = tichu.GAME if is_tichu else skullking.GAME
    rules, doubt, notes, ending = rules_for(kind), game.doubt, [], Ending.PLAYED_OUT
    if len(sides) < 2 or (not is_tichu and len(sides) > rules.most_players):
        doubt = doubt or (_UNREAD if len(sides) < 2 else _UNCUT)
    if is_tichu and not doubt and not race_to_target(tuple(side.total for side in sides), rules)[0]:
        ending = Ending.ENDED_EARLY
        notes.append(
            Text(
                f"No team has won by reaching {rules.target}, so the game is taken as ended early.",
                f"{rules.target}점에 이르러 이긴 팀이 없으므로 일찍 끝낸 게임으로 봅니다.",
            )
        )
    return ScoreCard(
        game=kind.name,
        rules=rules,
        sides=tuple(sides),
        rounds=(),
        ending=ending,
        name=game.label or game.date,
        identity=fold(f"{game.label} {game.date}"),
        place=grid.place(game.anchor),
        backup=grid.hidden,
        notes=tuple(grid.note(game.anchor, note) for note in notes),
        doubts=(grid.note(game.anchor, doubt),) if doubt else (),
    )
