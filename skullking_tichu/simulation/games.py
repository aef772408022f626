"""Play a game on the specification: for users' own players, and for tables that the kernel does not play."""

import random
from collections.abc import Mapping
from typing import Any

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.table import Decision, Table
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.engines import engine_for
from skullking_tichu.engines.engine import Plan
from skullking_tichu.games import game_named
from skullking_tichu.players.custom import OutOfTime, describe_exception, last_line, run_user_code
from skullking_tichu.players.registry import REGISTRY
from skullking_tichu.simulation.auditing import PlayerError, Refused

_HOPELESS_TOTAL = -5000


def play_game(plan: Plan, index: int, own_players: Mapping[str, Any], move_time: float = 0) -> Transcript:
    """Where the kernel plays these rules, the deals and the built-in players are the kernel's."""
    return _GameInProgress(plan, index, own_players, move_time).play()


class _GameInProgress:
    def __init__(self, plan: Plan, index: int, own_players: Mapping[str, Any], move_time: float) -> None:
        self.plan, self.index, self.own_players, self.move_time = plan, index, own_players, move_time
        self.game = game_named(plan.game)
        self.round = self.first_round = plan.single_round or 1
        self.table = Table(self.game, self.game.start(plan.rules, plan.players, round=self.round), calls=plan.calls)
        self.seated: dict[int, Any] = {}
        self.generators = [self._generator(f"player {person}") for person in range(plan.players)]

    def play(self) -> Transcript:
        while True:
            self.table.deal(self._deal())
            while decision := self.table.pending():
                self.table.act(self._ask(decision))
            if self.plan.single_round is not None or self.game.is_over(self.table.state):
                return self._transcript()
            self._refuse_endless_game()
            self.round += 1

    def _refuse_endless_game(self) -> None:
        """Two teams that keep calling and losing never reach the target."""
        totals = self.table.state.totals
        if self.game.calls and len(totals) == 2 and max(totals) < _HOPELESS_TOTAL:
            reason = Text(
                f"Game {self.index} of seed {self.plan.seed} will not end: both teams have lost so many calls that "
                f"they are below {_HOPELESS_TOTAL} points. Call less, or use --no-calls or --rounds.",
                f"시드 {self.plan.seed}의 {self.index}번 게임은 끝나지 않습니다. 두 팀 모두 선언에 거듭 실패해 "
                f"{_HOPELESS_TOTAL}점 아래로 내려갔습니다. 선언을 줄이거나 --no-calls 또는 --rounds를 쓰세요.",
            )
            raise PlayerError(reason, self.index, self._transcript())

    def _generator(self, purpose: str) -> random.Random:
        return random.Random(f"{self.plan.seed} {self.index} {purpose}")

    def _deal(self) -> Deal:
        if (engine := engine_for(self.plan.game)).supports(self.plan):
            return engine.deal(self.plan, self.index, self.round)
        deck = list(self.game.deck(self.table.state))
        self._generator(f"deal {self.round}").shuffle(deck)
        return self.game.cut(self.table.state, deck)

    def _ask(self, decision: Decision[Any]) -> Any:
        seat, person, offered = decision.seat, decision.person, decision.choices
        policy, view = self.plan.policies[person], self.game.view(self.table.state, seat)
        if policy in self.own_players:
            return self._accept(seat, policy, self._call(seat, person, view, offered), offered)
        return REGISTRY[policy].choose(self.plan, view, offered, self.generators[person])

    def _call(self, seat: int, person: int, view: Any, offered: tuple[Any, ...]) -> Any:
        policy = self.plan.policies[person]
        try:
            with run_user_code(self.move_time):
                if person not in self.seated:
                    player = self.own_players[policy]
                    self.seated[person] = player() if isinstance(player, type) else player
                answer = self.seated[person](view, offered, self.generators[person])
                if not any(answer is action for action in offered):
                    self._words(answer), str(answer)  # writing it down runs the player's code too
                return answer
        except KeyboardInterrupt:
            raise
        except OutOfTime as error:
            fault = Text(
                f"took over {self.move_time:g} seconds for one move{last_line(error)}. --move-time changes the limit.",
                f"한 수에 {self.move_time:g}초 넘게 썼습니다{last_line(error)}. 제한은 --move-time으로 바꿉니다.",
            )
            raise self._stop(seat, policy, fault) from None
        except BaseException as error:
            cause = describe_exception(error)
            raise self._stop(seat, policy, Text(f"raised {cause}", f"예외를 냈습니다. {cause}")) from error

    def _accept(self, seat: int, policy: str, answer: Any, offered: tuple[Any, ...]) -> Any:
        """The offered action that an answer stands for. Anything else stops the run."""
        if any(answer is action for action in offered):
            return answer
        try:
            action = self.game.read_action(self.table.state, seat, self._words(answer))
        except SktError as error:
            choices = ", ".join(map(self._words, offered[:8])) + (", ..." if offered[8:] else "")
            why = Text(" ", " ") + error.reason if isinstance(answer, str) else Text("", "")
            fault = Text(
                f"returned {quoted(answer)}, which is not one of its actions ({choices}).",
                f"고를 수 있는 행동({choices})이 아닌 값을 돌려주었습니다: {quoted(answer)}.",
            )
            raise self._stop(seat, policy, fault + why) from None
        if refusal := self.game.check(self.table.state, seat, action):
            words, illegal = self.game.write_action(action), refusal.error()
            fault = Text(
                f"made an illegal move, '{words}': {illegal.cause('en')}",
                f"규칙에 어긋난 수('{words}')를 두었습니다. {illegal.cause('ko')}",
            )
            raise self._stop(seat, policy, fault, refused=(Move(seat, words), refusal.clause))
        if not self.plan.calls and isinstance(action, self.game.calls):
            raise self._stop(seat, policy, Text("called, but calls are turned off.", "선언을 껐는데 선언했습니다."))
        return action

    def _words(self, answer: Any) -> str:
        return self.game.write_action(answer) if isinstance(answer, self.game.actions) else str(answer)

    def _stop(self, seat: int, policy: str, fault: Text, refused: Refused | None = None) -> PlayerError:
        where = Text(
            f"In game {self.index} of seed {self.plan.seed}, round {self.round}, the player {policy} in seat {seat} ",
            f"시드 {self.plan.seed}의 {self.index}번 게임 {self.round}라운드에서 {seat}번 자리의 {policy} 플레이어가 ",
        )
        return PlayerError(where + fault, self.index, self._transcript(), refused)

    def _transcript(self) -> Transcript:
        return Transcript(self.game, self.plan.rules, self.plan.players, tuple(self.table.entries), self.first_round)
