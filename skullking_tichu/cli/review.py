"""`skt review`: what each player's mistakes cost in a played game."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skullking_tichu.cli.advise import announce_compiling, policy_option, seed_option
from skullking_tichu.cli.file_options import encoding_option, notice_note
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import aligned, language, notice, print_json, progress_bar, say, wants_json
from skullking_tichu.cli.output_files import OutputFile
from skullking_tichu.cli.simulation_options import notice_caveats
from skullking_tichu.core import outputs
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.core.values import read_count

if TYPE_CHECKING:
    from skullking_tichu.advice import Review


@bilingual_command(
    "review",
    Text(
        "Find each player's costliest moves in a saved game or a BrettspielWelt log.",
        "저장한 게임이나 BrettspielWelt 기록에서 각자 손해가 컸던 수를 찾습니다.",
    ),
    "skt review game-17.yaml",
    "skt review evening.tch --out review.html",
)
@click.argument("file", type=click.Path(path_type=Path))
@option(
    "--out",
    "page",
    type=OutputFile(outputs.REVIEW_PAGE, "review.html"),
    metavar="FILE",
    help=Text("Also write a page with every mistake.", "모든 실수를 담은 HTML 페이지도 씁니다."),
)
@option(
    "--worst",
    type=click.IntRange(min=0),
    default=3,
    metavar="N",
    help=Text("Mistakes to show for each player.  [default: 3]", "한 사람당 보여 줄 실수의 수.  [기본값: 3]"),
)
@option(
    "--game",
    "number",
    type=int,
    metavar="N",
    help=Text("Which of the file's games, from 1.", "파일 속 몇 번째 게임인지(1부터)."),
)
@option(
    "--deals",
    type=int,
    metavar="N",
    help=Text(
        "Deals for a first look at each move; more find smaller mistakes.",
        "수마다 처음에 살펴볼 판 수. 많을수록 작은 실수까지 찾습니다.",
    ),
)
@policy_option
@seed_option
@encoding_option
@rules_options()
@output_options
def command(
    file: Path,
    page: Path | None,
    worst: int,
    number: int | None,
    deals: int | None,
    policy: str | None,
    seed: int,
    encoding: str | None,
    preset: str | None,
    settings: Sequence[str],
) -> None:
    from skullking_tichu.advice import review

    game = _read_game(file, number, encoding, read_settings(preset, settings) if preset or settings else None)
    with announce_compiling(), progress_bar(Text("Decisions", "복기한 수"), None) as advance:
        found = review(
            game, policy=policy, deals=deals, seed=seed, progress=lambda done, of: advance(done=done, total=of)
        )
    notice_caveats(found.caveat)
    if wants_json():
        print_json(found.as_json(language()) | ({"page": str(page)} if page else {}))
    else:
        say(*_describe(found, worst))
    if page is not None:
        from skullking_tichu.advice.output import review_html

        write_atomically(page, review_html(found, language()))
        notice(Text("Page: ", "페이지: ") + as_text(str(page)))


def _read_game(
    file: Path, number: int | None, encoding: str | None, settings: dict[str, str] | None
) -> Sequence[Transcript]:
    from skullking_tichu.checking.files import Reader

    played = Reader(settings, encoding).transcripts(file)
    if played.errors:
        raise played.errors[0]
    for note in played.notes:
        notice_note(note)
    if number is None and (count := len(played.games)) > 1:
        notice(
            Text(
                f"This file holds {count} games. This is the first; --game picks another.",
                f"게임이 {count}개 들어 있어 첫 게임을 복기합니다. 다른 게임은 --game으로 고릅니다.",
            )
        )
    parts = played.games[read_count("game", 1 if number is None else number, 1, len(played.games)) - 1]
    if settings is not None and parts[0].game.catalog.read(settings) != parts[0].rules:
        reason = Text(
            "A saved game is reviewed under the rules that it states. Leave out --rules and --set, which are for logs.",
            "저장한 게임은 파일에 적힌 규칙으로 복기합니다. --rules와 --set은 BrettspielWelt 기록용이니 빼 주세요.",
        )
        raise SktError(reason, place=Place(str(file)))
    return parts


def _describe(found: "Review", worst: int) -> Iterator[Text | str]:
    from skullking_tichu.advice import output

    yield from (output.headline(found), *output.unfinished(found))
    for rows in output.tables(found):
        yield from ("", *aligned(rows))
    for seat, player in enumerate(found.players):
        if mistakes := found.mistakes_of(seat)[:worst]:
            yield from ("", player.name)
        for mistake in mistakes:
            yield as_text("  ") + output.mistake_cost(found, mistake)
            yield from (as_text("    ") + line for line in (mistake.why, *mistake.position))
    yield ""
    yield from output.method_notes(found)
