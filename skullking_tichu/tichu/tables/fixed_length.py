"""What the tables share that play a set number of rounds, with a total for each person."""

from skullking_tichu.core.errors import IllegalError
from skullking_tichu.core.text import Text
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.variant import Variant

TARGET_OPTIONS = ("target", "exact-target-wins", "tie-is-draw")


class FixedLength(Variant):
    @property
    def sides(self) -> int:
        return self.players

    def check_game(self, rules: Rules, round: int) -> None:
        super().check_game(rules, round)
        if round > rules.rounds:
            reason = Text(
                f"The game has {rules.rounds} rounds, so there is no round {round}.",
                f"게임이 {rules.rounds}판까지이므로 {round}번째 판은 없습니다.",
            )
            raise IllegalError(reason, self.end_clause)
