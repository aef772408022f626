"""`skt standings`: who won each game, and the club table."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from operator import itemgetter
from pathlib import Path

import click

from skullking_tichu.cli.file_options import column_option, encoding_option, notice_note
from skullking_tichu.cli.help import bilingual_command
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import aligned, error_as_json, language, notice_error, print_json, say, wants_json
from skullking_tichu.core.club import club_rows, count_once, people_table, sides_table
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.results import Note
from skullking_tichu.core.scorecard import Ending, ScoreCard
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.games import game_named

_NO_WINNER = Text("A game without a winner is in no average.", "우승자가 없는 게임은 평균 점수에 넣지 않습니다.")
_NO_GAME = Text("These files hold no game.", "이 파일에는 게임이 없습니다.")
_LEFT = Text(" (left)", " (중도 퇴장)")
_TEAMS = Text("Teams", "팀")


@bilingual_command(
    "standings",
    Text(
        "Totals, winners and the club table, from score sheets, logs and saved games.\n\n"
        "Totals are by the rules, so a slip on a sheet does not decide a game. Success is that of bids or calls.",
        "점수표, 기록, 저장된 게임에서 총점, 우승자, 모임 순위표를 구합니다.\n\n"
        "총점은 규칙대로 계산하므로 잘못 적은 점수가 승부를 바꾸지 않습니다. "
        "성공률은 예측이나 티츄 선언의 성공률입니다.",
    ),
    "skt standings friday.csv",
    "skt standings club-nights/",
)
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False), metavar="PATH...")
@rules_options()
@column_option
@encoding_option
@output_options
def command(
    paths: tuple[Path, ...],
    preset: str | None,
    settings: tuple[str, ...],
    columns: dict[str, list[str]],
    encoding: str | None,
) -> None:
    from skullking_tichu.checking.files import Reader, records_under

    reader = Reader(read_settings(preset, settings), encoding, columns)
    cards: list[ScoreCard] = []
    notes: list[Note] = []
    errors: list[SktError] = []
    for path in records_under(paths, reader):
        read = reader.records(path)
        cards += read.result.games
        errors += read.result.errors
        notes += read.file_notes
    if not cards and not errors:
        errors.append(SktError(_NO_GAME))
    counting, about_games = count_once(cards)
    games, notes = [cards[at] for at in counting], list(dict.fromkeys(notes + about_games))
    for note in notes:
        notice_note(note)
    for error in errors:
        notice_error(error)
    if wants_json():
        print_json({**standings_json(games, notes), "errors": list(map(error_as_json, errors))})
    else:
        say(*game_lines(games), *club_lines(games))
    raise click.exceptions.Exit(2 if errors else 0)


def standings_json(games: Sequence[ScoreCard], notes: Sequence[Note]) -> dict[str, object]:
    return {
        "games": list(map(_game_json, games)),
        "club": list(map(asdict, sides_table(games))),
        "people": list(map(asdict, people_table(games))),
        "notes": [{**asdict(note.place), "message": note.message.say(language())} for note in notes],
    }


def _game_json(card: ScoreCard) -> dict[str, object]:
    made = [card.made_by(side) for side in card.sides]
    return {
        "game": card.game,
        "players": card.players,
        "totals": card.totals,
        "winners": card.winners,
        "made": list(map(sum, made)),
        "tried": list(map(len, made)),
        "rounds": len(card.rounds),
        "name": card.name,
        "failed": card.failed,
        "people": [side.people for side in card.sides],
        "left": [place for place, side in enumerate(card.sides) if side.left],
        "ending": card.ending.value,
        "settled": not card.doubts,
    }


def game_lines(games: Sequence[ScoreCard]) -> Iterator[Text]:
    """A line for each game: who won, then everyone's total, the highest first."""
    for number, card in enumerate(games, 1):
        ranked = [side for _, side in sorted(zip(card.ranks, card.sides, strict=True), key=itemgetter(0))]
        totals = join(as_text(f"{side.name} {side.total}") + (_LEFT if side.left else as_text("")) for side in ranked)
        failed = Text(f" (rounds that fail the check: {card.failed})", f" (검사에 실패한 라운드 {card.failed}개)")
        name = f" ({card.name})" if card.name and card.name != str(number) else ""
        line = Text(f"Game {number}{name}: ", f"게임 {number}{name}: ") + _outcome(card) + as_text(". ") + totals
        yield line + failed if card.failed else line


def _outcome(card: ScoreCard) -> Text:
    winners, rounds = (
        ", ".join(card.players[place] for place in card.winners),
        counted(len(card.rounds), "round", "라운드"),
    )
    if card.doubts:
        return Text("no winner, as the record does not settle it", "기록으로는 우승자를 정할 수 없음")
    if not winners:
        return Text(f"unfinished after {rounds.en}", f"{rounds.ko}까지 진행")
    won = (
        Text(f"{winners} share the win", f"{winners} 공동 우승")
        if card.winners[1:]
        else Text(f"{winners} won", f"{winners} 우승")
    )
    return won + Text(" (ended early)", " (조기 종료)") if card.ending is Ending.ENDED_EARLY else won


def club_lines(games: Sequence[ScoreCard]) -> Iterator[Text | str]:
    """If there is more than one result, the table of people in each kind of game, and then that of its teams."""
    if len(games) < 2:
        return
    for game in sorted({card.game for card in games}):
        cards = [card for card in games if card.game == game]
        yield from ("", game_named(game).title)
        if people := people_table(cards):
            yield from aligned(club_rows(people))
        if any(len(side.people) != 1 for card in cards for side in card.sides):
            yield from ("", _TEAMS) if people else ()
            yield from aligned(club_rows(sides_table(cards)))
    if not all(card.winners for card in games):
        yield _NO_WINNER
