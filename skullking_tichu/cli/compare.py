"""`skt GAME compare`: two players, or two rule sets, on the same deals."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from skullking_tichu.cli import simulation_options
from skullking_tichu.cli.help import bilingual_command, option
from skullking_tichu.cli.options import read_settings
from skullking_tichu.cli.output import aligned, language, print_json, say, wants_json
from skullking_tichu.core.formatting import number_writer, write_interval
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.text import Text, as_text

if TYPE_CHECKING:
    from skullking_tichu.simulation import Comparison

_HELP = Text(
    "Compare two players, or two rule sets, on the same deals.\n\n"
    "The usual flags describe the baseline, and the --vs flags say what the variant changes.",
    "두 플레이어나 두 규칙을 같은 패로 비교합니다.\n\n보통 옵션은 기준을, --vs 옵션은 바꿀 것을 정합니다.",
)
_EXAMPLE_CHANGES = {"skull-king": "kraken=true", "tichu": "target=500"}


def command_for(game: AnyGame) -> click.Command:
    @bilingual_command(
        "compare",
        _HELP,
        f"skt {game.name} compare --games 1000 --policy random --vs-policy heuristic",
        f"skt {game.name} compare --games 1000 --vs-set {_EXAMPLE_CHANGES[game.name]}",
    )
    @option(
        "--policy",
        metavar="NAME",
        help=simulation_options.policy_names() + simulation_options.DEFAULT_POLICY,
    )
    @option(
        "--vs-policy",
        metavar="NAME",
        help=Text(
            "The other player. Each of the two takes every seat in turn.",
            "비교할 플레이어. 둘 다 모든 자리에 한 번씩 앉습니다.",
        ),
    )
    @option(
        "--others",
        metavar="NAME",
        help=Text(
            "Who fills the other seats meanwhile.  [default: --policy]",
            "나머지 자리에 앉을 플레이어.  [기본값: --policy]",
        ),
    )
    @option(
        "--vs-rules",
        "vs_preset",
        metavar="PRESET",
        help=Text("The other edition. --set does not apply to it.", "비교할 판본. --set은 여기에 적용되지 않습니다."),
    )
    @option(
        "--vs-set",
        "vs_settings",
        multiple=True,
        metavar="OPTION=VALUE",
        help=Text("A rule that differs.", "다르게 할 규칙."),
    )
    @simulation_options.play_options(game)
    def compare(
        preset: str | None, settings: Sequence[str], vs_preset: str | None, vs_settings: Sequence[str], **arguments: Any
    ) -> None:
        from skullking_tichu import simulation

        rules, vs_rules = read_settings(preset, settings), read_settings(vs_preset, vs_settings)
        if vs_preset is None:
            del vs_rules["preset"]
        with simulation_options.exit_on_disagreement(), simulation_options.redirect_player_output():
            comparison = simulation.compare(
                game.name, rules=rules, vs_rules=vs_rules or None, **arguments, progress=True, language=language()
            )
        simulation_options.notice_caveats(comparison.baseline.caveat, comparison.variant.caveat)
        if wants_json():
            print_json(comparison.as_json())
        else:
            say(*_describe(game, comparison))

    return compare


def _describe(game: AnyGame, comparison: "Comparison") -> Iterator[Text | str]:
    from skullking_tichu.stats.key_figures import luck_in_words

    if comparison.stronger:
        yield from (luck_in_words(*comparison.stronger, comparison.seatings), "")
    plan = comparison.baseline
    length, title = simulation_options.describe_length(plan, comparison.deals), simulation_options.describe_game(plan)
    if title != simulation_options.describe_game(comparison.variant):
        title = game.title
    yield Text(
        f"{title.en}: {length.en}, {plan.players} players, seed {plan.seed}",
        f"{title.ko}: {length.ko}, {plan.players}명, 시드 {plan.seed}",
    )
    yield from _describe_sides(game, comparison)
    yield ""
    table: list[list[Text | str]] = [["", "A", "B", "B - A", Text("95% interval", "95% 구간"), ""]]
    for name, found in comparison.differences.items():
        value = found.baseline.value
        if name in ("game_length", "destroyed") and value == found.variant.value == round(value):
            continue  # a constant of these rules, such as Skull King's ten rounds
        plain, signed = (number_writer(found.difference, found.is_rate, sign) for sign in ("", "+"))
        values = plain(found.baseline.value), plain(found.variant.value), signed(found.difference.value)
        table.append([found.label, *values, write_interval(found.difference, signed), "*" * found.clear])
    yield from aligned(table)
    yield ""
    yield Text(
        "* The interval leaves out zero. Rates differ by percentage points.",
        "* 구간에 0이 들어가지 않는 항목입니다. 비율의 차이는 퍼센트포인트입니다.",
    )
    if all(found.baseline == found.variant for found in comparison.differences.values()):
        yield Text(
            "No figure moved at all: the change may not apply at this table, or never came up in these deals.",
            "달라진 수치가 하나도 없습니다. 이 인원에는 적용되지 않는 변경이거나, 이번 패에서는 쓰일 일이 없었습니다.",
        )
    checked = simulation_options.describe_checking([plan, comparison.variant], comparison.played_on, comparison.audited)
    yield from (checked, Text("To reproduce: ", "재현 명령: ") + as_text(comparison.command))


def _describe_sides(game: AnyGame, comparison: "Comparison") -> Iterator[Text]:
    for letter, plan in (("A", comparison.baseline), ("B", comparison.variant)):
        player, rules = plan.policies[0], simulation_options.describe_rules(game, plan.rules)
        if comparison.seatings > 1:
            seatings, others = comparison.seatings, plan.policies[1]
            who = Text(
                f"{player} against {others}, in each of {seatings} seatings",
                f"{player}(상대는 {others}, 자리 배치 {seatings}가지)",
            )
        else:
            who = Text(f"all {player}", f"모두 {player}")
        yield Text(f"{letter}: {who.en}; rules: {rules}", f"{letter}: {who.ko}, 규칙: {rules}")
    if comparison.shared_cards == 1:
        yield Text("Both sides had the same deals.", "양쪽 모두 같은 패를 받았습니다.")
    else:
        share = f"{comparison.shared_cards:.1%}"
        yield Text(
            f"The deals differ between the sides, but come from the same shuffles: {share} of the cards dealt went to "
            "the same seat in the same round.",
            f"양쪽의 패가 다르지만 같은 순서로 섞었습니다. "
            f"나눠 준 카드의 {share}가 같은 라운드에 같은 자리로 갔습니다.",
        )
