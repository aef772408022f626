"""Many score cards together: each game counted once, and the club table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from skullking_tichu.core.errors import Place
from skullking_tichu.core.names import name_key, side_key
from skullking_tichu.core.results import Note
from skullking_tichu.core.scorecard import ScoreCard
from skullking_tichu.core.text import Text, as_text

_ENOUGH_TO_RECOGNISE = 3
"""Two games may well begin with the same scores for fewer rounds than this."""
_NAMED_TWICE = Text(
    "This file is named twice, or has a copy of a worksheet. Each of its games counts once.",
    "파일이 두 번 지정되었거나 워크시트 사본이 들어 있습니다. 각 게임은 한 번만 셉니다.",
)
_HEADINGS = (
    Text("name", "이름"),
    Text("games", "게임"),
    Text("wins", "우승"),
    Text("average", "평균 점수"),
    Text("success", "성공률"),
)


@dataclass(frozen=True, slots=True)
class Standing:
    """A line of the club table. A shared win is a win for each. `average` is over the games with a winner."""

    game: str
    name: str
    games: int
    wins: int
    average: float | None
    made: int
    tried: int


_Part = tuple[ScoreCard, int, str | None]
"""A card, a place in its sides, and the person meant if it is not the whole side."""


def people_table(cards: Iterable[ScoreCard]) -> list[Standing]:
    """A line for each person and kind of game. The most wins come first, then the best average."""
    played: dict[tuple[str, str], list[_Part]] = {}
    for card in cards:
        for place, side in enumerate(card.sides):
            for person in side.people:
                played.setdefault((card.game, name_key(person)), []).append((card, place, person))
    return _table(played.values())


def sides_table(cards: Iterable[ScoreCard]) -> list[Standing]:
    """The same with a line for each side, which in Tichu is a team."""
    played: dict[tuple[str, str], list[_Part]] = {}
    for card in cards:
        for place, side in enumerate(card.sides):
            played.setdefault((card.game, side_key(side.name)), []).append((card, place, None))
    return _table(played.values())


def _table(played: Iterable[Sequence[_Part]]) -> list[Standing]:
    lines = map(_standing, played)
    return sorted(lines, key=lambda line: (line.game, -line.wins, line.average is None, -(line.average or 0)))


def _standing(played: Sequence[_Part]) -> Standing:
    first, first_place, first_person = played[0]
    finals = [card.sides[place].total for card, place, _ in played if card.winners and not card.sides[place].left]
    made = [made for card, place, person in played for made in card.made_by(card.sides[place], person)]
    return Standing(
        game=first.game,
        name=first_person or first.sides[first_place].name,
        games=len(played),
        wins=sum(place in card.winners for card, place, _ in played),
        average=fmean(finals) if finals else None,
        made=sum(made),
        tried=len(made),
    )


def club_rows(table: Iterable[Standing]) -> list[list[Text]]:
    """The headings, then the cells of each line."""
    rows = [list(_HEADINGS)]
    for line in table:
        average = "-" if line.average is None else f"{line.average:.1f}"
        success = f"{line.made / line.tried:.0%} ({line.made}/{line.tried})" if line.tried else "-"
        rows.append([as_text(cell) for cell in (line.name, str(line.games), str(line.wins), average, success)])
    return rows


def find_copies(cards: Sequence[ScoreCard]) -> dict[int, int]:
    """The place of each card that repeats another, with the place of the one that counts.

    A copy has the same identity and scores, though it may stop sooner. A backup need only agree on most rounds.
    Final totals also repeat a game that is kept round by round, if they are its totals.
    """
    scores = list(map(_scores, cards))
    copies: dict[int, int] = {}
    kept: dict[object, list[int]] = {}
    for at in sorted(range(len(cards)), key=lambda at: _preference(cards[at])):
        card, own = cards[at], scores[at]
        opening = card.game, card.identity, *own[:_ENOUGH_TO_RECOGNISE]
        table = card.game, card.identity, frozenset(map(side_key, card.players))
        originals = [other for other in kept.get(opening, ()) if scores[other][: len(own)] == own]
        if card.backup:
            originals += [other for other in kept.get(table, ()) if _mostly_agree(own, scores[other])]
        totals = card.game, _totals(card)
        originals += kept.get(totals, []) if not card.rounds else []
        if originals:
            copies[at] = originals[0]
        else:
            for key in (opening, table, totals) if card.rounds else (opening, table):
                kept.setdefault(key, []).append(at)
    return copies


def _preference(card: ScoreCard) -> tuple[int, ...]:
    return not card.rounds, card.backup, -len(card.rounds), not card.winners, card.failed


def _totals(card: ScoreCard) -> object:
    return frozenset((side_key(side.name), side.total) for side in card.sides)


def _scores(card: ScoreCard) -> list[object]:
    if not card.rounds:
        return [_totals(card)]
    return [frozenset((side_key(entry.player), entry.score) for entry in round.entries) for round in card.rounds]


def _mostly_agree(first: Sequence[object], second: Sequence[object]) -> bool:
    agreed = [one == other for one, other in zip(first, second, strict=False)]
    return 2 * sum(agreed) > len(agreed)


def count_once(cards: Sequence[ScoreCard]) -> tuple[list[int], list[Note]]:
    """The places of the cards that count, and what their reader must know: their notes and doubts, and each copy."""
    copies, notes = find_copies(cards), []
    for at, card in enumerate(cards):
        if at not in copies:
            notes += [*card.notes, *card.doubts]
            continue
        original = cards[copies[at]]
        if card.place and (card.place, card.name) == (original.place, original.name):
            notes.append(Note(Place(card.place.file), _NAMED_TWICE))
            continue
        name, other = (
            f" ({card.name})" * bool(card.name),
            f"{original.place}" + f" ({original.name})" * bool(original.name),
        )
        words = Text(
            f"This game{name} is a copy of the one at {other}, so it counts once.",
            f"이 게임{name}은 {other}에 있는 게임의 사본이므로 한 번만 셉니다.",
        )
        notes.append(Note(card.place or Place(""), words))
    return [at for at in range(len(cards)) if at not in copies], list(dict.fromkeys(notes))
