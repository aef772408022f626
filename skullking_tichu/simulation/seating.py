"""What a plan's table is: its name, its teams, and the figures that mean nothing at it."""

from skullking_tichu.core.text import Text
from skullking_tichu.simulation.plan import Plan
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
