"""What `simulate` and `compare` share: their flags, and how they word a table and an estimate."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.cli.help import option
from skullking_tichu.cli.options import F, output_options, rules_options
from skullking_tichu.cli.output import notice, print_error
from skullking_tichu.core.formatting import counted
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text
from skullking_tichu.games import game_named

if TYPE_CHECKING:
    from skullking_tichu.simulation import Plan

CHECK_FAILED = 1
_STDOUT, _STDERR = 1, 2


DEFAULT_POLICY = Text(
    "  [default: learned, or heuristic where it cannot play]", "  [기본값: learned. 둘 수 없는 규칙에서는 heuristic]"
)


def policy_names() -> Text:
    from skullking_tichu.players.registry import REGISTRY

    listed = ", ".join(REGISTRY)
    return Text(f"{listed}, or module:name for your own.", f"{listed} 또는 직접 만든 module:name.")


def play_options(game: AnyGame) -> Callable[[F], F]:
    """The flags that say what to play and where. But for the rules, they arrive named as the library's arguments."""
    options = [
        option("--games", type=int, metavar="N", help=Text("Play N whole games.", "온전한 게임을 N번 돌립니다.")),
        option(
            "--rounds", type=int, metavar="N", help=Text("Play N independent rounds.", "라운드만 따로 N번 돌립니다.")
        ),
        option(
            "--round",
            type=int,
            metavar="K",
            hidden=not game.usual_round,
            help=Text("Which round --rounds plays.  [default: 10]", "--rounds로 돌릴 라운드.  [기본값: 10]"),
        ),
        option(
            "--players", type=int, metavar="N", help=Text("People at the table.  [default: 4]", "인원.  [기본값: 4]")
        ),
        rules_options(game),
        option(
            "--budget",
            type=int,
            metavar="N",
            help=Text(
                "The most playouts that the search player spends on a decision.",
                "search 플레이어가 결정 하나에 쓰는 최대 모의 진행 횟수.",
            ),
        ),
        option(
            "--no-calls",
            "calls",
            flag_value=False,
            default=True,
            hidden=not game.calls,
            help=Text("Nobody calls.", "아무도 선언하지 않습니다."),
        ),
        option(
            "--seed",
            type=int,
            metavar="S",
            help=Text(
                "The same seed gives the same result.  [default: a new one]",
                "시드가 같으면 결과도 같습니다.  [기본값: 새 시드]",
            ),
        ),
        option(
            "--move-time",
            type=float,
            default=30,
            metavar="SECONDS",
            help=Text(
                "The most that a player of your own may take for a move; 0 for no limit.  [default: 30]",
                "직접 만든 플레이어가 한 수에 쓸 수 있는 시간(초). 0이면 제한이 없습니다.  [기본값: 30]",
            ),
        ),
        option(
            "--jobs",
            type=int,
            metavar="J",
            help=Text(
                "Workers on this machine.  [default: one for each core]", "이 컴퓨터에서 쓸 워커 수.  [기본값: 코어 수]"
            ),
        ),
        option(
            "--scheduler",
            metavar="ADDRESS",
            help=Text("Play on this Dask scheduler's workers instead.", "이 Dask 스케줄러의 워커에서 돌립니다."),
        ),
        output_options,
    ]

    def add(command: F) -> F:
        for decorate in reversed(options):
            command = decorate(command)
        return command

    return add


@contextmanager
def exit_on_disagreement() -> Iterator[None]:
    """A failed audit is a failed check, not bad input."""
    from skullking_tichu.simulation import AuditError

    try:
        yield
    except AuditError as error:
        print_error(error)
        raise click.exceptions.Exit(CHECK_FAILED) from None


@contextmanager
def redirect_player_output() -> Iterator[None]:
    """Send to standard error what a player writes past `sys.stdout`, as a C library or a subprocess does."""
    kept = os.dup(_STDOUT)
    os.dup2(_STDERR, _STDOUT)
    try:
        # On Windows a console's stream fails once its descriptor leads to a file, so nothing may use it meanwhile.
        with redirect_stdout(sys.stderr):
            yield
    finally:
        if sys.__stdout__ is not None:
            with suppress(OSError):
                sys.__stdout__.flush()
        os.dup2(kept, _STDOUT)
        os.close(kept)


def describe_game(plan: "Plan") -> Text:

    title, variant = game_named(plan.game).title, plan.lineup.title
    return title if variant is None else Text(f"{title.en} ({variant.en})", f"{title.ko}({variant.ko})")


def describe_length(plan: "Plan", count: int) -> Text:
    if plan.single_round is None:
        return counted(count, "game", "게임")
    if game_named(plan.game).usual_round is None:
        return counted(count, "round", "판")
    return Text(f"round {plan.single_round}, {counted(count, 'time')}", f"{plan.single_round}라운드 {count:,}번")


def describe_rules(game: AnyGame, rules: Any) -> str:
    settings = game.catalog.write(rules)
    return ", ".join([settings.pop("preset"), *(f"{option}={value}" for option, value in settings.items())])


def notice_caveats(*caveats: Text | None) -> None:
    for caveat in dict.fromkeys(filter(None, caveats)):
        notice(caveat)


def describe_checking(plans: Sequence["Plan"], played_on: str, audited: int) -> Text:
    from skullking_tichu.players.registry import has_plain_player

    if played_on == "kernel":
        unit = Text("game", "게임") if plans[0].single_round is None else Text("round", "판")
        return Text(
            f"Played on the compiled kernel. Audited {counted(audited, unit.en)} on the specification, "
            "with no disagreement.",
            f"컴파일된 커널로 돌렸습니다. "
            f"그중 {audited:,}{unit.ko}을 명세로 다시 두어 검증했고, 어긋난 곳은 없었습니다.",
        )
    how = Text(
        "Played on the specification, which checked every move.", "명세에서 돌렸고, 모든 수를 명세가 검사했습니다."
    )
    if any(map(has_plain_player, plans)):
        how += Text(
            " The kernel plays only with four: at this table 'heuristic' is a plain rule-based player.",
            " 커널은 4인 게임만 둡니다. 이 인원에서 'heuristic'은 단순한 규칙 기반 플레이어입니다.",
        )
    return how
