"""What both games' `advise` commands share: their common flags, and advice in any position."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.cli.file_options import encoding_option, notice_note
from skullking_tichu.cli.help import option
from skullking_tichu.cli.options import F, output_options, rules_options
from skullking_tichu.cli.output import aligned, language, notice, print_json, say, wants_json
from skullking_tichu.cli.simulation_options import notice_caveats
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.formatting import write_chance, write_points
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text, join
from skullking_tichu.progress import COMPILING, on_compiling

if TYPE_CHECKING:
    from skullking_tichu.advice import MoveValue, PositionAdvice

JUDGING = ("totals", "policy", "deals", "seed")
"""The flags that go on to the library under their own names."""
WIN_HEADING = Text("Chance to win the game", "게임을 이길 확률")

_FOR_POINTS = Text(
    "Only this round's points count, not the game's totals (--totals).",
    "누적 점수는 따지지 않고 이번 라운드의 점수만 봅니다(--totals).",
)
_MOST_SHOWN = 5
_ALWAYS = {*JUDGING, "all_moves"}

policy_option = option(
    "--policy",
    metavar="NAME",
    help=Text(
        "The player that plays the deals out.  [default: the strongest for these rules]",
        "판을 끝까지 진행할 플레이어.  [기본값: 이 규칙에서 가장 강한 플레이어]",
    ),
)
seed_option = option(
    "--seed",
    type=int,
    default=0,
    metavar="S",
    help=Text("The same seed gives the same answer.", "시드가 같으면 답도 같습니다."),
)


def advice_options(game: AnyGame) -> Callable[[F], F]:
    options = [
        option(
            "--position",
            metavar="FILE",
            help=Text("Any position: a scenario file of one case.", "아무 상황이나: 사례가 하나인 시나리오 파일."),
        ),
        option(
            "--totals",
            metavar="TOTALS",
            help=Text(
                "The totals so far, by seat or team. Choices are then judged by the chance to win the game.",
                "자리나 팀별 누적 점수. 주면 게임을 이길 확률로 판단합니다.",
            ),
        ),
        option("--all", "all_moves", is_flag=True, help=Text("Show every choice.", "모든 선택지를 보여 줍니다.")),
        policy_option,
        option(
            "--deals",
            type=int,
            metavar="N",
            help=Text("Deals of the hidden cards to play.", "보이지 않는 카드를 나눠 볼 횟수."),
        ),
        seed_option,
        encoding_option,
        rules_options(game),
        output_options,
    ]

    def add(command: F) -> F:
        for decorate in reversed(options):
            command = decorate(command)
        return command

    return add


def only_with(question: str, *allowed: str) -> None:
    """Refuse a flag that this kind of question would not read."""
    context = click.get_current_context()
    for parameter in context.command.params:
        typed = context.get_parameter_source(parameter.name or "") is click.ParameterSource.COMMANDLINE
        if typed and parameter.expose_value and parameter.name not in {*_ALWAYS, *allowed}:
            flag = parameter.opts[0]
            raise SktError(
                Text(f"{flag} does not go with {question}.", f"{flag} 옵션은 {question} 질문에 쓸 수 없습니다.")
            )


def hand_in(flags: Mapping[str, Any]) -> str:
    if flags["hand"] is None:
        raise SktError(Text("Give --hand CARDS or --position FILE.", "--hand 카드 또는 --position 파일을 주세요."))
    return str(flags["hand"])


def read_adviser(flags: Mapping[str, Any]) -> dict[str, Any]:
    return {name: flags[name] for name in JUDGING}


def announce_compiling() -> AbstractContextManager[None]:
    return on_compiling(lambda: notice(COMPILING))


def position_in_file(game: AnyGame, flags: Mapping[str, Any]) -> Any:
    from skullking_tichu.advice.positions import read_position

    only_with("--position", "position", "seat", "encoding")
    return read_position(game, flags["position"], flags["encoding"], notice_note)


def advise_on_state(
    game: AnyGame,
    state: Any,
    seat: int | None,
    flags: Mapping[str, Any],
    assumptions: Sequence[Text] = (),
    *,
    only: type = object,
    shorten: Callable[["PositionAdvice"], "PositionAdvice"] = lambda advice: advice,
    verdict: Callable[["PositionAdvice"], Iterable[Text | str]] | None = None,
) -> None:
    """`only` moves of that class are weighed. `verdict` words the answer where the best move's notation will not do."""
    from skullking_tichu.advice.positions import advise_position, pending_decision

    with announce_compiling():
        view, choices = pending_decision(game, state, seat)
        advice = advise_position(
            game.name, view, [each for each in choices if isinstance(each, only)], **read_adviser(flags)
        )
    notice_caveats(advice.caveat)
    assumptions = [*assumptions, *[_FOR_POINTS] * (flags["totals"] is None)]
    if wants_json():
        print_advice(advice.as_json(language()), assumptions)
        return
    advice = advice if flags["all_moves"] else shorten(advice)
    shown = advice.moves if flags["all_moves"] else advice.moves[:_MOST_SHOWN]
    say(*(verdict if verdict and advice.gifts else _headline)(advice), "", *move_table(game, shown), "")
    say(*assumed(assumptions), *_grounds(advice, len(shown)))


def print_advice(advice: Mapping[str, Any], assumptions: Sequence[Text]) -> None:
    print_json({**advice, "assumptions": [each.say(language()) for each in assumptions]})


def assumed(assumptions: Sequence[Text]) -> Iterator[Text]:
    if assumptions:
        yield Text("Assumed:", "가정:")
        yield from (as_text("  ") + each for each in assumptions)


def _headline(advice: "PositionAdvice") -> Iterator[Text]:
    best, close = advice.moves[0], advice.too_close
    if advice.legal == 1:
        yield Text(f"The only move: {best.move}.", f"둘 수 있는 수는 하나입니다: {best.move}.")
        return
    yield Text(f"Best: {best.move}.", f"최선: {best.move}.")
    if close:
        listed = join(map(as_text, close[:3]), "; ") + as_text(" ..." if close[3:] else ".")
        yield Text("About as good: ", "비슷하게 좋은 수: ") + listed
    yield advice.why


def move_table(game: AnyGame, moves: Sequence["MoveValue"]) -> list[str]:
    teams = len(game.lineup(game.catalog.default, 4).sides[0]) > 1
    points = Text("Team's lead (95%)", "팀의 점수 차 (95%)") if teams else Text("Points (95%)", "기대 점수 (95%)")
    wins = [WIN_HEADING] if moves[0].win else []
    rows: list[list[Text | str]] = [
        [move.move, write_points(move.value), *([write_chance(move.win)] if move.win else [])] for move in moves
    ]
    return aligned([[Text("Move", "수"), points, *wins], *rows])


def hint_about_all(hidden: int) -> Iterator[Text]:
    if hidden:
        yield Text(f"--all shows {hidden} more.", f"--all을 붙이면 {hidden}개를 더 보여 줍니다.")


def _grounds(advice: "PositionAdvice", shown: int) -> Iterator[Text]:
    if advice.gifts:
        yield Text("Every card was tried for each receiver.", "받는 사람마다 모든 카드를 따져 봤습니다.")
    elif len(advice.moves) < advice.legal:
        weighed, legal = len(advice.moves), advice.legal
        yield Text(
            f"The likeliest {weighed} of {legal:,} moves were weighed.",
            f"{legal:,}가지 수 중 유력한 {weighed}가지를 따졌습니다.",
        )
    yield from hint_about_all(len(advice.moves) - shown)
    yield Text(
        f"The {advice.policy} player played the moves out on the same {advice.deals:,} deals of the hidden cards.",
        f"보이지 않는 카드를 {advice.deals:,}번 나눠, 수마다 {advice.policy} 플레이어가 끝까지 진행한 결과입니다.",
    )
    if any(move.value.n < advice.deals for move in advice.moves):
        yield Text("Moves that fell behind were stopped early.", "뒤처진 수는 일찍 멈췄습니다.")
