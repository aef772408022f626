"""Compare the `BOMBE:` and `Ergebnis:` lines with what the rules give."""

from collections.abc import Sequence

from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.text import Text
from skullking_tichu.records.logs.actions import moves_due
from skullking_tichu.records.logs.fault import LineError, Remark
from skullking_tichu.records.logs.lines import SEATS, Line
from skullking_tichu.tichu import Call, State
from skullking_tichu.tichu.cards import MAHJONG
from skullking_tichu.tichu.clauses import ending, opening
from skullking_tichu.tichu.combinations import single
from skullking_tichu.tichu.moves import bombs_on
from skullking_tichu.tichu.scoring import STAKES

_UNPAID_GRAND = Text(
    " A lost Grand Tichu was left unpaid, as the site can do when both partners called.",
    " 실패한 라지티츄가 감점되지 않았습니다. 파트너 둘이 모두 선언했을 때 이 사이트에서 생기는 오류입니다.",
)


def remark_on_bombs(state: State, announced: Line | None, first_move: int) -> list[Remark]:
    """The `BOMBE:` line only informs, so a wrong one spoils nothing. `state` is that after the exchange."""
    holders = [seat for seat in range(SEATS) if bombs_on(state.hands[seat], single(MAHJONG))]
    named = list(announced.numbers) if announced else []
    if holders == named:
        return []
    right, written = (" ".join(f"({seat})" for seat in seats) or "-" for seats in (holders, named))
    message = Text(
        f"Seats with a bomb after the exchange: {right}. The log's 'BOMBE:' names: {written}.",
        f"교환 뒤 폭탄을 가진 자리: {right}. 기록의 'BOMBE:'에 적힌 자리: {written}.",
    )
    return [(announced.number if announced else first_move, message)]


def check_result(result: Line, state: State, clauses: Sequence[Clause]) -> None:
    """`clauses` are those that fired in the round."""
    if state.result is None:
        message = Text("A result is logged, but the round is not over.", "판이 끝나지 않았는데 결과가 적혀 있습니다.")
        raise LineError(result.number, message, (ending.ROUND_ENDS,), moves_due(state), result.text)
    right = state.result.scores
    if right == result.numbers:
        return
    ours, theirs = (f"{first} - {second}" for first, second in (right, result.numbers))
    message = Text(f"The round scores {ours}, not {theirs}.", f"이 판의 점수는 {ours}인데 기록에는 {theirs}입니다.")
    because = [clause for clause in dict.fromkeys(clauses) if clause.id.startswith("tichu.score.")]
    if _leaves_grand_unpaid(result.numbers, right, state):
        message += _UNPAID_GRAND
        because = [ending.GRAND_SCORE, opening.PARTNERS_CALL]
    raise LineError(result.number, message, tuple(because), list(right), list(result.numbers))


def _leaves_grand_unpaid(logged: Sequence[int], scores: Sequence[int], state: State) -> bool:
    for team, (written, right) in enumerate(zip(logged, scores, strict=True)):
        partners = (team, team + 2)
        lost = sum(state.calls[seat] is Call.GRAND and seat != state.out[0] for seat in partners)
        unpaid = range(lost + 1) if all(state.calls[seat] is not Call.NONE for seat in partners) else (0,)
        if written - right not in [STAKES[Call.GRAND] * count for count in unpaid]:
            return False
    return True
