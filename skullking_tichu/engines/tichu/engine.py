"""Tichu's `Engine`."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import fields
from typing import Any

from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.engines.decisions import Decisions
from skullking_tichu.engines.engine import Audit, Engine, Plan, Rows
from skullking_tichu.engines.playouts import Assumptions, Playouts
from skullking_tichu.engines.tichu.audit import audit_trace
from skullking_tichu.engines.tichu.codec import deal_of
from skullking_tichu.engines.tichu.decisions import decisions
from skullking_tichu.engines.tichu.players import PLAYERS, decide, is_compiled, session_for
from skullking_tichu.engines.tichu.playouts import TichuPlayouts
from skullking_tichu.engines.tichu.shortlist import Choice, likeness, shortlist
from skullking_tichu.kernel.tichu.state import RULE_FIELDS, SEATS
from skullking_tichu.tichu import Action, Rules, View

__all__ = ["ENGINE"]

SUPPORTED_FIELDS = frozenset(RULE_FIELDS)
UNSUPPORTED_FIELDS = frozenset({"grand_seigneur", "rounds", "seigneur_order"})
"""These belong to other tables than that of four, which run on the specification."""
_LEARNED_DOUBLE_VICTORY = 100, 300
"""No other option changes much about how a round is best played."""
_GAME_FIELDS = frozenset({"target", "exact_target_wins", "tie_is_draw"})


class TichuEngine:
    def supports(self, plan: Plan) -> bool:
        others = (field for field in fields(Rules) if field.name not in SUPPORTED_FIELDS)
        return plan.players == SEATS and all(getattr(plan.rules, field.name) == field.default for field in others)

    def refusal(self, plan: Plan, policy: str) -> Text | None:
        least, most = _LEARNED_DOUBLE_VICTORY
        if policy != "learned" or least <= plan.rules.double_victory <= most:
            return None
        return Text(
            f"'learned' was trained with a double victory of 200 points, and plays where it pays {least} to {most}, "
            f"not {plan.rules.double_victory}. Choose 'heuristic' or 'search'.",
            f"'learned' 플레이어는 원투 200점으로 학습해서 원투가 {least}~{most}점일 때만 쓸 수 있습니다. "
            f"지금은 {plan.rules.double_victory}점이니 'heuristic'이나 'search'를 고르세요.",
        )

    def caveat(self, plan: Plan) -> Text | None:
        usual = Rules()
        changed = any(getattr(plan.rules, field) != getattr(usual, field) for field in SUPPORTED_FIELDS - _GAME_FIELDS)
        if not changed or "learned" not in plan.policies:
            return None
        return Text(
            "'learned' was trained under the default rules: it keeps to these, but has not learned to use them.",
            "'learned' 플레이어는 기본 규칙으로만 학습했습니다. 이 규칙을 지키지만 활용하는 법은 배우지 않았습니다.",
        )

    def audit_stride(self, policy: str) -> int:
        return PLAYERS[policy].audit_stride

    def is_compiled(self, plan: Plan) -> bool:
        names = set(plan.policies)
        loop = "play_random_games" if names == {"random"} else "play_games"
        return is_compiled(loop if names <= set(PLAYERS) else "choose_alone", plan.policies)

    def play(self, plan: Plan, first: int, count: int) -> Rows:
        return session_for(plan).play(first, count)

    def decisions(self, plan: Plan, first: int, count: int, tries: Collection[str]) -> Decisions:
        return decisions(plan, first, count, tries)

    def audit(self, plan: Plan, index: int) -> Audit:
        return audit_trace(plan, *session_for(plan).trace(index))

    def decide(self, plan: Plan, policy: str, view: View, actions: tuple[Action, ...], stream: int) -> Action | None:
        return decide(plan, policy, view, actions, stream)

    def playouts(self, plan: Plan, view: View, choices: Sequence[Any], assumed: Assumptions) -> Playouts:
        return TichuPlayouts(plan, view, choices, assumed)

    def likeness(self, view: View, choice: Choice) -> Hashable:
        return likeness(view, choice)

    def shortlist(self, plan: Plan, policy: str, view: View, choices: Sequence[Choice], most: int) -> list[Choice]:
        return shortlist(plan, policy, view, choices, most)

    def deal(self, plan: Plan, index: int, round: int) -> Deal:
        return deal_of(session_for(plan, "random").deal(index, round))


ENGINE: Engine = TichuEngine()
