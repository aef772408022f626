"""Every run on the kernel replays a sample of its own games on the specification."""

from statistics import harmonic_mean

import numpy as np

from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Transcript
from skullking_tichu.kernel.rows import SkullKingColumn, TichuColumn
from skullking_tichu.simulation.engine import DisagreementError, Engine, Rows
from skullking_tichu.simulation.errors import AuditError
from skullking_tichu.simulation.plan import Plan
from skullking_tichu.simulation.rows import rows_of

# An audit takes as long as the kernel needs for 600 to 8,000 games, so one game in this many costs about a twentieth
# of a run. It is Python that holds the GIL, so a larger share would also hold back the other workers.
_STRIDES = {
    "skull-king": {"random": 150_000, "heuristic": 40_000, "search": 1000},
    "tichu": {"random": 120_000, "heuristic": 15_000, "search": 1000},
}
_EARLY_ROUNDS = (0, 1, 2, 3, 10, 100, 1000, 10_000)
_EARLY_GAMES = {"skull-king": (0, 1, 10, 100, 1000, 10_000), "tichu": (0, 100, 1000)}


def sample(plan: Plan, first: int, end: int) -> list[int]:
    """The games to audit in a range. They depend on the plan and the index alone, so not on how a run was cut up."""
    early = _EARLY_GAMES[plan.game] if plan.single_round is None else _EARLY_ROUNDS
    stride = round(harmonic_mean([_STRIDES[plan.game][policy] for policy in plan.policies]))
    regular = range(-(-first // stride) * stride, end, stride)
    return sorted({*(index for index in early if first <= index < end), *regular})


def audit(engine: Engine, plan: Plan, index: int, played: Rows) -> Transcript:
    """Confirm one game's moves, and its rows among those `played`, which are the ones that get tallied."""
    try:
        confirmed = engine.audit(plan, index)
    except DisagreementError as error:
        raise _stop(plan, index, error.cause(), error.transcript) from None
    traced = confirmed.rows
    others = {
        "the run itself": played[played[:, SkullKingColumn.GAME] == index],
        "the specification": rows_of(confirmed.transcript, index),
    }
    for source, rows in others.items():
        if not np.array_equal(traced, rows):
            raise _stop(plan, index, _difference(plan, traced, rows, source), confirmed.transcript)
    return confirmed.transcript


def _difference(plan: Plan, traced: Rows, other: Rows, source: str) -> str:
    if traced.shape != other.shape:
        return f"The kernel's trace has {len(traced)} rows, but {source} has {len(other)}."
    row, column = np.argwhere(traced != other)[0]
    columns = TichuColumn if plan.game == "tichu" else SkullKingColumn
    return (
        f"In round {traced[row, columns.ROUND]}, the kernel's trace gives seat {traced[row, columns.SEAT]} "
        f"{columns(column).name.lower()} = {traced[row, column]}, but {source} gives {other[row, column]}."
    )


def _stop(plan: Plan, index: int, detail: str, transcript: Transcript) -> AuditError:
    reason = Text(
        f"The kernel and the specification disagree in game {index} of seed {plan.seed}, so the run has stopped. "
        f"{detail} This is a fault in skullking-tichu.",
        f"시드 {plan.seed}의 {index}번 게임에서 커널과 명세가 달라 실행을 멈췄습니다. {detail} "
        "skullking-tichu의 결함입니다.",
    )
    return AuditError(reason, index, transcript)
