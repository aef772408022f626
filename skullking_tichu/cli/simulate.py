"""`skt GAME simulate`: play many games and tally them."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.cli import simulation_options
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import read_settings
from skullking_tichu.cli.output import aligned, language, notice, print_json, say, wants_json
from skullking_tichu.core.files import RUN_FILE
from skullking_tichu.core.formatting import number_writer, write_interval
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text

if TYPE_CHECKING:
    from skullking_tichu.simulation import Run

_LABELS = {
    "bid_success": Text("Bids made", "예측 성공률"),
    "grand_called": Text("Grand Tichu called", "라지티츄 선언율"),
    "grand_made": Text("Grand Tichu made", "라지티츄 성공률"),
    "tichu_called": Text("Tichu called", "스몰티츄 선언율"),
    "tichu_made": Text("Tichu made", "스몰티츄 성공률"),
    "double_victory": Text("Double victories", "원투 비율"),
    "bombs_per_round": Text("Bombs played a round", "판당 낸 폭탄"),
    "bomb_dealt": Text("Hands dealt a bomb", "폭탄을 받은 손패"),
}
_BY_SEAT = {
    "skull-king": (_LABELS["bid_success"], "bid_success_by_seat"),
    "tichu": (Text("Out first", "1등 비율"), "first_out_by_seat"),
}
_HEADLINES = {"skull-king": Text("bid success", "예측 성공률"), "tichu": Text("double victories", "원투 비율")}
_TRIES = {"skull-king": "bid, lead, play", "tichu": "grand, tichu, exchange, wish, lead, play, gift"}
_WINS = (Text("Wins", "승률"), "win_share")


def command_for(game: AnyGame) -> click.Command:
    headline, kinds = _HEADLINES[game.name], _TRIES[game.name]

    @bilingual_command(
        "simulate",
        Text(
            f"Play many games of {game.title.en} and tally them, with 95% intervals.",
            f"{game.title.ko} 게임을 여러 번 돌려 95% 구간과 함께 집계합니다.",
        ),
    )
    @option(
        "--policy", metavar="NAME[,NAME...]",
        help=simulation_options.policy_names() + Text(
            " One name fills the table; a list gives one for each seat.",
            " 하나만 적으면 모든 자리에, 여럿을 적으면 자리마다 앉힙니다.",
        ) + simulation_options.DEFAULT_POLICY,
    )  # fmt: skip
    @simulation_options.play_options(game)
    @option(
        "--precision", type=float, metavar="HALF_WIDTH",
        help=Text(
            f"Play until the interval for {headline.en} is within plus or minus this, such as 0.002. "
            "--games or --rounds is then the most to play.",
            f"{headline.ko}의 오차 범위가 이 값(예: 0.002) 이하가 될 때까지 돌립니다. "
            "--games나 --rounds는 최대 횟수가 됩니다.",
        ),
    )  # fmt: skip
    @option(
        "--out", metavar="DIR",
        help=Text(
            "Keep the run here as it goes, then write its tables and report.html.",
            "진행 상황을 이 폴더에 저장하고, 끝나면 표와 report.html을 씁니다.",
        ),
    )  # fmt: skip
    @option(
        "--rows", metavar="csv|parquet",
        help=Text(
            "Also write a row for each seat of each round into --out, for `skt query`.",
            "`skt query`에 쓸 수 있게 라운드와 자리마다 한 행씩 --out에 씁니다.",
        ),
    )  # fmt: skip
    @option(
        "--moves", is_flag=True,
        help=Text("Also keep the table `moves`: a row for each move.", "수마다 한 행인 `moves` 표도 저장합니다."),
    )  # fmt: skip
    @option(
        "--try", "tries", multiple=True, metavar="KIND",
        help=Text(
            "Also keep the table `choices`: play out every legal choice at each decision of this kind, on the same "
            f"deal. May be repeated. Kinds: {kinds}.",
            "이 종류의 결정마다 가능한 선택을 같은 패에서 모두 두어 보고 `choices` 표에 저장합니다. "
            f"여러 번 쓸 수 있습니다. 종류: {kinds}.",
        ),
    )  # fmt: skip
    @option(
        "--resume", is_flag=True,
        help=Text(
            "Go on with the run in --out. Its settings may be left out.",
            "--out에 있는 실행을 이어서 돌립니다. 설정은 생략해도 됩니다.",
        ),
    )  # fmt: skip
    @option("--overwrite", is_flag=True, help=Text("Replace the run in --out.", "--out에 있는 실행을 덮어씁니다."))
    @option(
        "--save-game", "indexes", type=click.IntRange(min=0), multiple=True, metavar="INDEX",
        help=Text(
            "Save this game, counted from 0, for `skt replay`; may be repeated. "
            "With --out alone, take it from the finished run there.",
            "`skt replay`로 볼 수 있게 이 번호(0부터)의 게임을 저장합니다. 여러 번 쓸 수 있습니다. "
            "--out만 함께 주면 그 폴더의 끝난 실행에서 꺼냅니다.",
        ),
    )  # fmt: skip
    def simulate(preset: str | None, settings: Sequence[str], indexes: Sequence[int], **arguments: Any) -> None:
        rules = read_settings(preset, settings) if preset or settings else None
        with simulation_options.exit_on_disagreement():
            _simulate(game, indexes, arguments | {"rules": rules})

    return simulate


def _simulate(game: AnyGame, indexes: Sequence[int], arguments: dict[str, Any]) -> None:
    from skullking_tichu.core.values import read_count
    from skullking_tichu.simulation import load_run

    out = None if arguments["out"] is None else Path(arguments["out"]).expanduser()
    count = arguments["games"] or arguments["rounds"]
    for index in indexes if count and count > 0 else ():
        read_count("save-game", index, least=0, most=count - 1)
    source = click.get_current_context().get_parameter_source
    typed = {name for name in (*arguments, "preset", "settings") if source(name) is click.ParameterSource.COMMANDLINE}
    files: dict[str, Any] = {}
    if indexes and out is not None and typed <= {"out", "jobs", "move_time"}:
        run = load_run(out, move_time=arguments["move_time"])
    else:
        overwrite = arguments["overwrite"] or (arguments["resume"] and _began_by_overwriting(out))
        run = _play(game, arguments, out)
        if out is not None:
            from skullking_tichu.reporting import write_report

            files["report"] = str(write_report([run], out, language=language(), overwrite=overwrite))
    if indexes:
        files["saved_games"] = [str(_save_game(run, index, out)) for index in indexes]
    simulation_options.notice_caveats(run.plan.caveat)
    if wants_json():
        print_json(run.as_json() | files)
    else:
        say(*_describe(run), *_describe_files(files))


def _began_by_overwriting(out: Path | None) -> bool:
    from skullking_tichu.simulation.run import read_progress

    return out is not None and (out / RUN_FILE).is_file() and read_progress(out).overwrite


def _play(game: AnyGame, arguments: dict[str, Any], out: Path | None) -> "Run":
    from skullking_tichu.simulation import simulate

    try:
        with simulation_options.redirect_player_output():
            return simulate(game.name, **arguments, progress=True, language=language())
    except KeyboardInterrupt:
        if out is not None and (out / RUN_FILE).exists():
            command = shlex.join(["skt", game.name, "simulate", "--out", str(out), "--resume"])
            command += " --lang ko" if language() == "ko" else ""
            notice(
                Text("The progress is saved. Go on with: ", "진행 상황을 저장했습니다. 이어서 돌리려면: ")
                + as_text(command)
            )
        raise


def _save_game(run: "Run", index: int, out: Path | None) -> Path:
    from skullking_tichu.scenarios import write_game
    from skullking_tichu.simulation.auditing import save_beside_others

    with simulation_options.redirect_player_output():
        transcript = run.transcript(index)
    text = write_game(transcript, f"game-{index}", f"Game {index} of: {run.command}")
    return save_beside_others((out or Path()) / f"game-{index}.yaml", text)


def _describe(run: "Run") -> Iterator[Text | str]:
    from skullking_tichu.games import game_named

    plan, game, title = run.plan, game_named(run.plan.game), simulation_options.describe_game(run.plan)
    length, rules = (
        simulation_options.describe_length(plan, run.games),
        simulation_options.describe_rules(game, plan.rules),
    )
    if plan.single_round is None:
        length += Text(f" ({run.rounds:,} rounds)", f"({run.rounds:,}라운드)")
    seated = ", ".join(plan.policies if len(set(plan.policies)) > 1 else plan.policies[:1])
    yield Text(
        f"{title.en}: {length.en}, {plan.players} players ({seated}), rules: {rules}, seed {plan.seed}",
        f"{title.ko}: {length.ko}, {plan.players}명({seated}), 규칙: {rules}, 시드 {plan.seed}",
    )
    yield ""
    yield from aligned([["", Text("value", "값"), Text("95% interval", "95% 구간"), "n"], *_estimates(run)])
    yield ""
    if extra := plan.lineup.extra_hand:
        yield extra
    yield simulation_options.describe_checking([plan], run.played_on, run.audited)
    yield Text("To reproduce: ", "재현 명령: ") + as_text(run.command)
    if "exchange" in run.kept.tries:
        from skullking_tichu.stats.move_definitions import ONE_GIFT_AT_A_TIME

        yield ONE_GIFT_AT_A_TIME


def _estimates(run: "Run") -> Iterator[list[Text | str]]:
    for label, table, *seat in _figures(run):
        estimate = run.tally.estimate(table, *seat)
        if estimate.n:
            write = number_writer(estimate, is_rate=table != "bombs_per_round")
            yield [label, write(estimate.value), write_interval(estimate, write), f"{estimate.n:,}"]


def _figures(run: "Run") -> Iterator[tuple[Text, str] | tuple[Text, str, int]]:
    """A label, and the tally's table and seat. Unlike players get a line each, as their average describes nobody."""
    from skullking_tichu.simulation.measures import FIRST_THREE_PLACES, absent_figures

    plan = run.plan
    labels = _LABELS | ({"double_victory": FIRST_THREE_PLACES} if plan.lineup.variant == "tientsin" else {})
    yield from ((labels[name], name) for name in labels if name in run.stats and name not in absent_figures(plan))
    by_seat = [_BY_SEAT[plan.game]] if len(set(plan.policies)) > 1 else []
    for label, table in [*by_seat, *([_WINS] if plan.single_round is None else [])]:
        dummy = ("dummy",) if plan.lineup.variant == "trichu" and table != _WINS[1] else ()
        for seat, policy in enumerate((*plan.policies, *dummy)):
            yield Text(f"{label.en}, seat {seat} ({policy})", f"{seat}번 자리({policy}) {label.ko}"), table, seat


def _describe_files(files: dict[str, Any]) -> Iterator[Text]:
    if "report" in files:
        yield Text("Report: ", "보고서: ") + as_text(files["report"])
    for path in files.get("saved_games", ()):
        yield Text("Saved a game: ", "저장한 게임: ") + as_text(shlex.join(["skt", "replay", path]))
