"""Skull King's kernel, as runs use it."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from typing import Any

from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.engines.decisions import Decisions
from skullking_tichu.engines.engine import Audit, Engine, Plan, Rows
from skullking_tichu.engines.playouts import Assumptions, Playouts
from skullking_tichu.engines.skullking.audit import audit_game
from skullking_tichu.engines.skullking.codec import as_deal, table_for
from skullking_tichu.engines.skullking.decisions import decisions
from skullking_tichu.engines.skullking.players import PLAYERS, Position, session_for
from skullking_tichu.engines.skullking.playouts import SkullKingPlayouts
from skullking_tichu.engines.skullking.shortlist import shortlist
from skullking_tichu.kernel.jit import is_cached
from skullking_tichu.kernel.skullking.state import UNSUPPORTED
from skullking_tichu.skullking.rules import Rules


class _SkullKingEngine:
    def supports(self, plan: Plan) -> bool:
        return all(getattr(plan.rules, field) == getattr(Rules(), field) for field in (*UNSUPPORTED, "expansion"))

    def refusal(self, plan: Plan, policy: str) -> Text | None:
        return PLAYERS[policy].refusal(table_for(plan.rules, plan.players)[0])

    def caveat(self, plan: Plan) -> Text | None:
        rules = plan.rules
        unmet = ["alliance-with-loot=false"] * (not rules.alliance_with_loot)
        unmet += ["alliance-under-whale=true"] * (rules.whale and rules.alliance_under_whale)
        if not (unmet and rules.loot and "learned" in plan.policies):
            return None
        listed = ", ".join(unmet)
        return Text(
            f"'learned' keeps to these rules, but was not trained with {listed}.",
            f"'learned' 플레이어는 이 규칙을 지키지만, {listed} 규칙은 학습하지 않았습니다.",
        )

    def audit_stride(self, policy: str) -> int:
        return PLAYERS[policy].audit_stride

    def is_compiled(self, plan: Plan) -> bool:
        players = [PLAYERS[name] for name in plan.policies if name in PLAYERS]
        loop = "play_learned_games" if any(player.network for player in players) else "play_games"
        needed = [loop if len(players) == plan.players else "recall", *(player.own_code for player in players)]
        return all(is_cached("skullking", name) for name in needed)

    def play(self, plan: Plan, first: int, count: int) -> Rows:
        return session_for(plan).play(first, count)

    def decisions(self, plan: Plan, first: int, count: int, tries: Collection[str]) -> Decisions:
        return decisions(plan, first, count, tries)

    def audit(self, plan: Plan, index: int) -> Audit:
        return audit_game(plan, index, session_for(plan))

    def deal(self, plan: Plan, index: int, round: int) -> Deal:
        session = session_for(replace(plan, policies=("random",) * plan.players))
        order = session.deal(index, round)
        return as_deal(session.setup, order, session.table.cards)

    def decide(self, plan: Plan, policy: str, view: Any, actions: tuple[Any, ...], stream: int) -> Any | None:
        if len(actions) == 1:
            return actions[0]
        position = Position(view)
        ask = PLAYERS[policy].asker(position.setup, position.weights, plan)
        return actions[actions.index(position.decide(ask, stream))]

    def shortlist(self, plan: Plan, policy: str, view: Any, choices: Sequence[Any], most: int) -> Sequence[Any]:
        favourite: Any = self.decide(plan, policy, view, tuple(choices), 0)
        return shortlist(plan, policy, view, choices, favourite, most)

    def likeness(self, view: Any, choice: Any) -> Hashable:
        return str(choice)

    def playouts(self, plan: Plan, view: Any, choices: Sequence[Any], assumed: Assumptions) -> Playouts:
        return SkullKingPlayouts(plan, view, choices, assumed)


ENGINE: Engine = _SkullKingEngine()
