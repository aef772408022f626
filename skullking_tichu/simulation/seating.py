"""What a plan's table is: its name, its teams, and the figures that mean nothing at it."""

from skullking_tichu.core.text import Text
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.skullking.variants.ghost import haunts
from skullking_tichu.tichu.tables import table_for

FIRST_THREE_PLACES = Text("First three places to a team", "한 팀이 1, 2, 3등을 한 비율")
"""What Tientsin has in place of a double victory."""

_OF_CALLS = frozenset({"grand_called", "grand_made", "tichu_called", "tichu_made"})
_OF_TEAMS_AND_POINTS = frozenset({"double_victory", "score", "final_score"})


def variant_name(plan: Plan) -> str:
    """Tichu's `standard`, `trichu`, `tientsin` or `grand-seigneur`. Skull King has no such name."""
    return table_for(plan.rules, plan.players).name if plan.game == "tichu" else ""


def variant_title(plan: Plan) -> Text | None:
    """The name of a Tichu table other than that of four."""
    return None if variant_name(plan) in ("", "standard") else table_for(plan.rules, plan.players).title


def extra_hand(plan: Plan) -> Text | None:
    """What a reader must know when more hands are dealt than people play."""
    if variant_name(plan) == "trichu":
        return Text(
            "Seat 3 is the dummy, and rates for a player are per hand, the dummy's included.",
            "3번 자리는 더미이며, 한 사람당 비율은 더미를 포함한 손패마다 센 것입니다.",
        )
    if plan.game == "skull-king" and haunts(plan.rules, plan.players):
        return Text(
            "Graybeard holds a third hand and plays between the two people. The figures and the turn order are theirs.",
            "유령이 세 번째 손패로 두 사람 사이에 냅니다. 수치와 내는 순서는 두 사람만 센 것입니다.",
        )
    return None


def has_plain_player(plan: Plan) -> bool:
    return variant_title(plan) is not None and "heuristic" in plan.policies


def sides_of(plan: Plan) -> list[tuple[int, ...]]:
    """The seats that win together: two teams, or everyone alone."""
    if variant_name(plan) in ("standard", "tientsin"):
        return [tuple(range(team, plan.players, 2)) for team in range(2)]
    return [(seat,) for seat in range(plan.players)]


def absent_figures(plan: Plan) -> frozenset[str]:
    """These are zero by the rules, so an interval for one would mislead."""
    if variant_name(plan) == "grand-seigneur":
        return _OF_CALLS | _OF_TEAMS_AND_POINTS
    return frozenset() if plan.calls else _OF_CALLS
