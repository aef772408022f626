"""`skt standings`: who won each game, and the club table."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import click

from skullking_tichu.cli.file_options import column_option, encoding_option, notice_note
from skullking_tichu.cli.help import bilingual_command
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import aligned, error_as_json, notice_error, print_json, say, wants_json
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.standings import GameResult, club_rows, club_table
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.games import game_named

_UNFINISHED = Text(
    "An unfinished game has no winner and is in no average.", "끝나지 않은 게임은 우승과 평균 점수에 넣지 않습니다."
)


@bilingual_command(
    "standings",
    Text(
        "Totals, winners and the club table, from score sheets and logs.\n\n"
        "Totals are by the rules, so a slip on a sheet does not decide a game. Success is that of bids or calls.",
        "점수표와 기록에서 총점, 우승자, 모임 순위표를 구합니다.\n\n"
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
    games: list[GameResult] = []
    errors: list[SktError] = []
    for path in records_under(paths):
        read = reader.records(path)
        games += read.result.games
        errors += read.result.errors
        for note in read.guessed:
            notice_note(note)
    for error in errors:
        notice_error(error)
    if wants_json():
        print_json({**standings_json(games), "errors": list(map(error_as_json, errors))})
    else:
        say(*game_lines(games), *club_lines(games))
    raise click.exceptions.Exit(2 if errors else 0)


def standings_json(games: Sequence[GameResult]) -> dict[str, object]:
    return {"games": list(map(asdict, games)), "club": list(map(asdict, club_table(games)))}


def game_lines(games: Sequence[GameResult]) -> Iterator[Text]:
    """A line for each game: who won, then everyone's total, the highest first."""
    for number, game in enumerate(games, 1):
        winners = ", ".join(game.players[place] for place in game.winners)
        if not game.winners:
            rounds = counted(game.rounds, "round", "라운드")
            outcome = Text(f"unfinished after {rounds.en}", f"{rounds.ko}까지 진행")
        elif len(game.winners) > 1:
            outcome = Text(f"{winners} share the win", f"{winners} 공동 우승")
        else:
            outcome = Text(f"{winners} won", f"{winners} 우승")
        totals = ", ".join(f"{game.players[place]} {game.totals[place]}" for _, place in game.ranking())
        doubt = Text(f" (rounds that fail the check: {game.failed})", f" (검사에 실패한 라운드 {game.failed}개)")
        doubt = doubt if game.failed else as_text("")
        name = f" ({game.name})" if game.name and game.name != str(number) else ""
        yield Text(f"Game {number}{name}: ", f"게임 {number}{name}: ") + outcome + as_text(f". {totals}") + doubt


def club_lines(games: Sequence[GameResult]) -> Iterator[Text | str]:
    """The club table of each game, if there is more than one result."""
    if len(games) < 2:
        return
    for game, table in groupby(club_table(games), lambda line: line.game):
        yield from ("", game_named(game).title)
        yield from aligned(club_rows(table))
    if not all(game.winners for game in games):
        yield _UNFINISHED
