"""From a sheet's checked rounds to a score card: where the game ended, who was there, and whether that is certain."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise, permutations

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.names import name_key, side_key
from skullking_tichu.core.results import Note
from skullking_tichu.core.scorecard import Ending, ScoreCard, ScoreRound, Side
from skullking_tichu.core.text import Text, as_text, fold, join, quoted
from skullking_tichu.records.sheets.audit import Audited, Entry
from skullking_tichu.records.sheets.grid import Cell
from skullking_tichu.records.sheets.headings import Heading
from skullking_tichu.records.sheets.rounds import Rounds

_MOST_COMPARED = 30
_WORTH_OF_A_ROUND = 200
_UNREAD = Text(
    "Some cells of this game could not be used, so its totals are not certain.",
    "이 게임에 쓸 수 없는 셀이 있어서 총점이 확실하지 않습니다.",
)
_MOSTLY_FAILS = Text(
    "Most rounds of this game fail their check, so it may have other rules or another layout. `skt check` says why.",
    "라운드 대부분이 검사에 실패합니다. 규칙이나 표의 짜임이 다를 수 있습니다. 이유는 `skt check`로 볼 수 있습니다.",
)
_IF_NEW = Text(
    " Add them, or give a newcomer's agreed total in a column 'starting total'.",
    " 채워 넣거나, 새로 온 사람이라면 '시작 점수' 열에 합의한 점수를 적으세요.",
)
_IF_AWAY = Text(
    " Add them, or write 'out' there if they did not play.", " 채워 넣거나, 빠졌다면 그 자리에 '불참'이라고 적으세요."
)
_Turns = dict[str, dict[int, Entry]]
"""Each name's entries, by round."""


def score_card(rounds: Rounds, audited: Sequence[Audited]) -> ScoreCard:
    game, grid, anchor = rounds.game, rounds.grid, audited[0].filled.anchor
    played, ending = _until_the_end(rounds, [round for round in audited if round.outcomes])
    turns: _Turns = {}
    for round in played:
        for entry in round.filled.entries:
            turns.setdefault(entry.player, {})[round.filled.number] = entry
    card = ScoreCard(
        game=rounds.scoring.game.name,
        rules=rounds.rules,
        sides=tuple(_sides(rounds, played, turns)),
        rounds=tuple(ScoreRound(each.filled.number, each.outcomes, each.cards, not each.findings) for each in played),
        ending=ending,
        name=game.label or grid.title or game.date,
        identity=fold(f"{game.label} {game.date}"),
        place=grid.place(anchor),
        backup=grid.hidden,
    )
    notes = list(_comings_and_goings(played))
    if ending is not Ending.UNFINISHED and (later := audited[audited.index(played[-1]) + 1 :]):
        notes.append((later[0].filled.anchor, _played_on(played[-1].filled.number, later[-1].filled.number)))
    doubts = list(rounds.gaps())
    if not _is_our_export(rounds):
        doubts += list(_renamings(card, rounds, turns)) or (
            _lost_rows(card, rounds, turns) if rounds.scoring.sides else _absences(card, rounds, turns)
        )
    if 2 * (failed := sum(bool(round.findings) for round in audited)) > len(audited) and failed > 1:
        doubts.append((anchor, _MOSTLY_FAILS))
    else:
        doubts += _deciding_slips(card, audited)
    unread = [Note(error.place, _UNREAD) for error in rounds.remarks if isinstance(error, SktError) and error.place]
    unread = [grid.note(game.unread, _UNREAD)] if game.unread else unread[:1] * (not any(rounds.gaps()))
    return replace(
        card,
        notes=(*rounds.notes, *(grid.note(*note) for note in notes)),
        doubts=(*unread, *(grid.note(*doubt) for doubt in doubts)),
    )


def _is_our_export(rounds: Rounds) -> bool:
    """The page knows who sat at each round, so nothing in its sheets is an oversight."""
    return rounds.game.rules is not None and "format=" in rounds.game.rules.text


def _until_the_end(rounds: Rounds, played: list[Audited]) -> tuple[list[Audited], Ending]:
    for count, round in enumerate(played, 1):
        entries = round.filled.entries
        staying = [
            each.total for each, entry in zip(round.outcomes, entries, strict=True) if not entry.get(Heading.LEFT)
        ]
        if staying and rounds.scoring.is_over(rounds.rules, round.filled.number, tuple(staying)):
            return played[:count], Ending.PLAYED_OUT
        if any(entry.get(Heading.ENDED) for entry in entries) and count == len(played):
            return played, Ending.ENDED_EARLY
    return played, Ending.UNFINISHED


def _sides(rounds: Rounds, played: Sequence[Audited], turns: _Turns) -> Iterator[Side]:
    totals = {outcome.player: outcome.total for round in played for outcome in round.outcomes}
    for name in (name for name in rounds.game.names.values() if name in totals):
        first, last = turns[name][min(turns[name])], turns[name][max(turns[name])]
        is_gone = played[-1].filled.number not in turns[name] and not _is_our_export(rounds)
        if rounds.scoring.sides:
            yield Side.team(name, totals[name])
        else:
            left = is_gone or bool(last.get(Heading.LEFT))
            yield Side.of([name], totals[name], start=first.get(Heading.START) or 0, left=left)


def _played_on(last: int, written: int) -> Text:
    later = f"rounds {last + 1} to {written} do" if written > last + 1 else f"round {written} does"
    return Text(
        f"The game ended after round {last}, so {later} not count.",
        f"게임이 {last}라운드에 끝났으므로 그 뒤의 {written}라운드까지는 세지 않습니다.",
    )


def _comings_and_goings(played: Sequence[Audited]) -> Iterator[tuple[Cell, Text]]:
    for before, filled in pairwise(round.filled for round in played):
        old, new = ([quoted(entry.player) for entry in each.entries] for each in (before, filled))
        changes = [Text(f"{name} joins", f"{name} 합류") for name in new if name not in old]
        changes += [Text(f"{name} is away", f"{name} 불참") for name in old if name not in new]
        if changes:
            since = Text(f"From round {filled.number}: ", f"{filled.number}라운드부터: ")
            yield filled.anchor, since + join(changes) + as_text(".")


def _renamings(card: ScoreCard, rounds: Rounds, turns: _Turns) -> Iterator[tuple[Cell, Text]]:
    """Two names that are never listed together may be one person's, unless the sheet marks a leaving or a joining.

    That matters if the names are alike, if they are teams, or if one person with both scores would change the result.
    """
    listed = {
        name: {number for number, written in rounds.game.rounds.items() if key in written.anchors}
        for key, name in list(rounds.game.names.items())[:_MOST_COMPARED]
        if name in turns
    }
    totals = dict(zip(card.players, card.totals, strict=True))
    winners = {card.players[place] for place in card.winners}
    for old, new in permutations(listed, 2):
        since = min(turns[new])
        entry, before = turns[new][since], turns[old][max(turns[old])]
        if (
            since < min(turns[old])
            or listed[old] & listed[new]
            or before.get(Heading.LEFT)
            or Heading.START in entry.cells
        ):
            continue
        together = totals[old] + totals[new]
        decides = bool(winners) and (bool(winners & {old, new}) or together >= min(totals[name] for name in winners))
        takes_the_seat = since - 1 in turns[old] and (decides or bool(rounds.scoring.sides))
        if takes_the_seat or _are_alike(old, new):
            yield entry.anchor, _one_or_two(quoted(old), quoted(new), since, are_teams=bool(rounds.scoring.sides))


def _one_or_two(old: str, new: str, round: int, *, are_teams: bool) -> Text:
    kind = Text("team", "팀") if are_teams else Text("person", "사람")
    question = Text(
        f"Are {old} and {new} one {kind.en}? {new} first plays in round {round}. If so, write the name one way.",
        f"{old}, {new}: 같은 {kind.ko}인가요? {round}라운드에 이름이 바뀝니다. 맞다면 이름을 하나로 적으세요.",
    )
    if_not = Text(
        " If not, give the newcomer a figure in a column 'starting total'.",
        " 아니라면 '시작 점수' 열에 새로 온 사람의 시작 점수를 적으세요.",
    )
    return question if are_teams else question + if_not


def _are_alike(first: str, second: str) -> bool:
    """Hangul is compared by its letters. `Player 3` and `Player 4` are two people."""
    one, other = (unicodedata.normalize("NFD", name_key(name)[:_MOST_COMPARED]) for name in (first, second))
    is_near = one in other or other in one or SequenceMatcher(None, one, other).ratio() >= 0.65
    return is_near and re.findall(r"\d", one) == re.findall(r"\d", other)


def _deciding_slips(card: ScoreCard, audited: Sequence[Audited]) -> Iterator[tuple[Cell, Text]]:
    """An impossible score may stand for any other. It is harmless only if the winner is far ahead without it."""
    unsure = [round for round in audited if round.as_written and card.winners]
    if not unsure or unsure[0].filled.number > card.rounds[-1].number:
        return
    totals = Counter(dict(zip(card.players, card.totals, strict=True)))
    for outcome in (outcome for round in unsure for outcome in round.outcomes):
        totals[outcome.player] -= outcome.score
    lead = totals.pop(card.players[card.winners[0]]) - max(totals.values())
    if lead <= _WORTH_OF_A_ROUND * len(unsure) or audited[-1].filled.number > card.rounds[-1].number:
        number = unsure[0].filled.number
        deciding = Text(
            f"Round {number} has an impossible score, and the right one may change the result.",
            f"{number}라운드에 나올 수 없는 점수가 있고, 맞는 점수에 따라 결과가 달라질 수 있습니다.",
        )
        yield unsure[0].findings[0].cell if unsure[0].findings else unsure[0].filled.anchor, deciding


def _lost_rows(card: ScoreCard, rounds: Rounds, turns: _Turns) -> Iterator[tuple[Cell, Text]]:
    """A team's usual row is missing, and no later total makes up for it."""
    for name, own in turns.items() if card.winners else ():
        lost = [number for number in own if side_key(name) not in rounds.game.rounds[number].anchors]
        if 0 < 2 * len(lost) < len(own) and (card.failed or Heading.TOTAL not in own[max(own)].cells):
            yield rounds.game.rounds[lost[0]].anchor, _no_figures(name, lost[0])


def _absences(card: ScoreCard, rounds: Rounds, turns: _Turns) -> Iterator[tuple[Cell, Text]]:
    """Where the sheet does not say that somebody was away, a hole in their rounds may be a lost row."""
    passed = {round.number: round.passed for round in card.rounds}
    for name, own in turns.items() if card.winners else ():
        first, last = min(own), max(own)
        for number in (number for number in passed if number not in own):
            if rounds.is_marked_away(name, number) or (number > last and own[last].get(Heading.LEFT)):
                break
            if number < first:  # a newcomer
                is_hole = number == first - 1 and not (passed[number] and passed[first])
            elif number > last:  # a leaver
                is_hole = number == last + 1 and (number == max(passed) or not passed[number])
            else:
                back = min(later for later in own if later > number)
                is_hole = not (Heading.TOTAL in own[back].cells and passed[number] and passed[back])
            if is_hole and (number > first or Heading.START not in own[first].cells):
                yield (
                    rounds.game.rounds[number].anchor,
                    _no_figures(name, number) + (_IF_NEW if number < first else _IF_AWAY),
                )
                break


def _no_figures(name: str, round: int) -> Text:
    name = quoted(name)
    return Text(f"Round {round} has no figures for {name}.", f"{round}라운드에 {name}의 기록이 없습니다.")
