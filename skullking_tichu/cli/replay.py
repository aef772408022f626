"""`skt replay`: tell a game in short, or step by step with the rulings."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from skullking_tichu.answers import clause_lines
from skullking_tichu.cli.case_reporter import failure_as_json
from skullking_tichu.cli.file_options import encoding_option, notice_note
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import output_options, read_settings, rules_options
from skullking_tichu.cli.output import error_as_json, language, notice_error, print_json, say, wants_json
from skullking_tichu.core.clauses import distinct
from skullking_tichu.core.errors import Place, SktError
from skullking_tichu.core.text import Text, as_text
from skullking_tichu.core.values import Json

if TYPE_CHECKING:
    from skullking_tichu.checking.replay import Replay


@bilingual_command(
    "replay",
    Text(
        "Tell the replay of a game.\n\n"
        "FILE is a saved game, any other scenario file or a BrettspielWelt log. --rules and --set are for logs.",
        "게임이 어떻게 흘러갔는지 들려줍니다.\n\n"
        "FILE은 저장한 게임, 시나리오 파일 또는 BrettspielWelt 기록입니다. --rules와 --set은 기록에만 쓰입니다.",
    ),
)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@option(
    "--id",
    "ids",
    multiple=True,
    metavar="PATTERN",
    help=Text("Only this case, or this round: '*round-3'.", "이 사례나 판만 봅니다. 예: '*round-3'."),
)
@option(
    "-v",
    "--verbose",
    is_flag=True,
    help=Text("Tell every move, with its clauses.", "모든 플레이를 근거 조항과 함께 보여 줍니다."),
)
@encoding_option
@rules_options()
@output_options
def command(
    file: Path, ids: tuple[str, ...], verbose: bool, encoding: str | None, preset: str | None, settings: tuple[str, ...]
) -> None:
    from skullking_tichu.checking.files import Reader, Selection
    from skullking_tichu.checking.replay import Replay, replays_in

    replays, errors = [], []
    for found in replays_in(file, Reader(read_settings(preset, settings), encoding)):
        if isinstance(found, SktError):
            errors.append(found)
        elif not isinstance(found, Replay):
            notice_note(found)
        elif Selection(ids).admits_label(found.id, ""):
            replays.append(found)
    if not replays and not errors:
        raise SktError(Text("No case or round has that id.", "그런 id의 사례나 판이 없습니다."), place=Place(str(file)))
    if wants_json():
        print_json({"cases": [_as_json(replay) for replay in replays], "errors": [*map(error_as_json, errors)]})
    else:
        say(*_lines(replays, verbose))
    for error in errors:
        notice_error(error)
    raise click.exceptions.Exit(2 if errors else int(any(replay.failures for replay in replays)))


def _as_json(replay: "Replay") -> Json:
    steps: list[Json] = [
        {
            "step": moment.step,
            "told": [line.say(language()) for line in moment.told],
            "clauses": [clause.id for clause in moment.clauses],
        }
        for moment in replay.moments
    ]
    failures = [failure_as_json(failure) for failure in replay.failures]
    return {"id": replay.id, "title": replay.title, "names": list(replay.names), "steps": steps, "failures": failures}


def _lines(replays: Sequence["Replay"], verbose: bool) -> Iterator[Text | str]:
    from skullking_tichu.checking.output import failure_text

    seated: tuple[str, ...] = ()
    for replay in replays:
        yield f"== {replay.id}{replay.title and ': '}{replay.title} =="
        if any(replay.names) and replay.names != seated:
            seated = replay.names
            yield Text("Seats: ", "자리: ") + as_text(", ".join(f"{seat} {name}" for seat, name in enumerate(seated)))
        for paragraph in [[*_every_move(replay)]] if verbose else replay.in_short():
            yield from paragraph
            yield ""
        for failure in replay.failures:
            yield Text("FAILED ", "실패 ") + as_text(failure_text(failure, language()) + "\n")
    clauses = distinct(clause for replay in replays for moment in replay.moments for clause in moment.clauses)
    if clauses and verbose:
        yield Text("Rules:", "근거:")
        yield from clause_lines(clauses)
    elif clauses:
        yield Text("-v tells every move, with its clauses.", "-v를 붙이면 모든 플레이와 근거 조항을 보여 줍니다.")


def _every_move(replay: "Replay") -> Iterator[Text]:
    for moment in replay.moments:
        if moment.step == "deal":
            yield as_text("")
        yield from moment.told
        if moment.clauses:
            yield as_text(f"    [{', '.join(clause.id for clause in moment.clauses)}]")
