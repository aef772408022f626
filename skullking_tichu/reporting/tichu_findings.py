"""What a Tichu report says in words, and the figures behind that."""

from collections.abc import Iterator
from functools import partial

from skullking_tichu.core.formatting import sentence, stated
from skullking_tichu.core.text import Text
from skullking_tichu.players.registry import has_plain_player
from skullking_tichu.reporting.claims import (
    cell_difference,
    comparisons,
    finding_sentence,
)
from skullking_tichu.reporting.document import Figure, having
from skullking_tichu.reporting.labels import label
from skullking_tichu.reporting.sources import PLAIN_PLAYER, Source
from skullking_tichu.stats.tallies import Cell

TUNED = Text(
    " The call rates of heuristic were tuned to match people's, so their agreement is no evidence of realism.",
    " heuristic의 선언 빈도는 사람의 수치에 맞추어 조정했으므로, 둘이 비슷하다고 해서 사람처럼 둔다는 증거는 아닙니다.",
)
# People's Tichu on BrettspielWelt, as its analysts published it. They give no intervals.
_ESSENTIALS, _AINZE, _FROHLFING = 21_000_000, 12_000, 22_000_000
PUBLISHED = {
    "grand_called": (0.078, _ESSENTIALS),
    "grand_made": (0.618, _ESSENTIALS),
    "tichu_called": (0.139, _ESSENTIALS),
    "tichu_made": (0.734, _ESSENTIALS),
    "double_victory": (0.235, _AINZE),
    "bomb_after_exchange": (0.116, _AINZE),
    "bombs_per_round": (0.44, _FROHLFING),
    "tricks_per_round": (11.0, _FROHLFING),
    "rounds_per_game": (9.5, _FROHLFING),
}
_LEADS = {"single": 43, "pair": 17, "triple": 5, "pair-run": 7, "full-house": 7, "straight": 14, "dog": 7}
PUBLISHED_LEADS = {kind: (percent / 100, _AINZE) for kind, percent in _LEADS.items()}


def is_tuned(source: Source) -> bool:
    plan = source.plan
    return plan is not None and plan.players == 4 and plan.calls and bool({"heuristic", "search"} & set(plan.policies))


def findings(sources: list[Source], main: Source) -> Iterator[Text]:
    if main.plan and has_plain_player(main.plan):
        yield PLAIN_PLAYER
    yield from _call_rates(main)
    yield from comparisons(sources, main, "tichu_made", Text("Tichu success", "스몰티츄 성공률"))
    yield from _specials_tip(main)
    yield from _lead_tip(main)


def _call_rates(main: Source) -> Iterator[Text]:
    for call in ("grand", "tichu"):
        name = label("call", call)
        yield from finding_sentence(
            main,
            f"A player called {name.en} in {{called}} of rounds, and made {{made}} of those calls.",
            f"한 사람이 {name.ko}를 선언한 판은 {{called}}이고, 그중 {{made}}가 성공했습니다.",
            called=("percent", f"{call}_called"),
            made=("percent", f"{call}_made"),
        )


def card_worth(card: str, source: Source) -> Cell | None:
    return (
        cell_difference(source, "round_score_by_card", (card, "0"), (card, "1"))
        if having([source], "round_score")
        else None
    )


def _specials_tip(main: Source) -> Iterator[Text]:
    if (phoenix := card_worth("phoenix", main)) and (dragon := card_worth("dragon", main)):
        yield sentence(
            "Being dealt the Phoenix adds {phoenix} points to the team's round, and the Dragon {dragon}.",
            "봉황을 받으면 그 판의 팀 점수가 {phoenix}점, 용을 받으면 {dragon}점 오릅니다.",
            phoenix=stated(phoenix.estimate, "points"),
            dragon=stated(dragon.estimate, "points"),
        )


def _lead_tip(main: Source) -> Iterator[Text]:
    if wins := _lead_holds(main):
        yield sentence(
            "A team that led by 201 to 300 points went on to win {wins} of the time.",
            "201~300점 앞선 팀이 끝내 이긴 비율은 {wins}입니다.",
            wins=stated(wins.estimate),
        )


def _lead_holds(source: Source) -> Cell | None:
    return source.cell("win_by_lead", "[201..300]")


COMPARED = (
    Figure(
        "phoenix_worth",
        Text("Points that the Phoenix adds", "봉황이 더해 주는 점수"),
        "points",
        of=partial(card_worth, "phoenix"),
    ),
    Figure(
        "dragon_worth",
        Text("Points that the Dragon adds", "용이 더해 주는 점수"),
        "points",
        of=partial(card_worth, "dragon"),
    ),
    Figure("lead_holds", Text("Wins from a lead of 201 to 300", "201~300점 앞섰을 때의 승률"), of=_lead_holds),
)
