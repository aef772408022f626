"""Put a probe in the form that a program takes, or say why it has none."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.capabilities import Capabilities, differing
from skullking_tichu.conformance.dialects import LEGAL_ONLY, dialect_of
from skullking_tichu.conformance.protocol import PLAYTHROUGH, REPORT, Probe, ProbeStep
from skullking_tichu.conformance.reference import outcome_of, reply_for, seats_of
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text
from skullking_tichu.core.transcript import Move

_IMPOSSIBLE = Text(
    "The input is impossible. Declare 'validates' if the program refuses such input.",
    "있을 수 없는 입력입니다. 프로그램이 이런 입력을 거부한다면 'validates'를 선언하세요.",
)
_UNREAL = Text("No real game leads to this position.", "실제 게임에서는 나올 수 없는 상황입니다.")
_AGAINST_ITS_HABITS = Text("The program's habits rule this out.", "프로그램의 습관상 나올 수 없는 상황입니다.")
_REPLACED = Text("These rules have other names for its cards.", "이 규칙에서는 카드의 이름이 다릅니다.")
_NO_PLAYTHROUGH = Text(
    "This is not one whole round of legal moves. Declare 'start' to test it.",
    "합법적인 수로만 된 한 라운드가 아닙니다. 검사하려면 'start'를 선언하세요.",
)

# The ends of the ids of clauses that refuse what no table would even try: a card not held, a bid of -1.
_NONSENSE = ("from-hand", "bid.range", "tigress-declares", "wish.make", "phoenix.single")


def adapt_probe(probe: Probe, capabilities: Capabilities) -> Probe:
    """A scenario's probe with the program's keys, rules and habits, as far as it can take them."""
    probe = _under_its_rules(probe, capabilities)
    if probe.ask == "start" and "start" not in capabilities.answers and PLAYTHROUGH in capabilities.answers:
        taken = zip(probe.steps, outcome_of(probe).rulings, strict=False)
        probe = replace(
            probe, ask=PLAYTHROUGH, steps=(*(step for step, ruling in taken if ruling.value is True), REPORT)
        )
    if probe.ask not in capabilities.answers:
        return probe
    if probe.keys == capabilities.answers[probe.ask] and not why_unsupported(capabilities, probe):
        return probe
    probe = habits.completed(replace(probe, keys=capabilities.answers[probe.ask], habits=capabilities.habits))
    plain = replace(probe, keys=(), habits=frozenset())
    if probe.is_question or capabilities.is_strict:
        return probe
    steps = _steps_sent(capabilities, probe, plain)
    return plain if steps is None else replace(probe, steps=steps)


def _under_its_rules(probe: Probe, capabilities: Capabilities) -> Probe:
    """A program without a case's rules still gets it if the answer is the same with its own options on top."""
    game = probe.game
    if capabilities.preset_for(probe.rules) is not None:
        return probe
    chosen = {
        each.field: getattr(probe.rules, each.field) for each in differing(game, game.catalog.default, probe.rules)
    }
    for _, base in capabilities.bases:
        with suppress(SktError):
            moved = replace(probe, rules=replace(base, **chosen))
            is_played = capabilities.preset_for(moved.rules) is not None
            if is_played and reply_for(moved, outcome_of(moved)) == reply_for(probe, outcome_of(probe)):
                return moved
    return probe


def _steps_sent(capabilities: Capabilities, probe: Probe, plain: Probe) -> tuple[ProbeStep, ...] | None:
    """Without the moves that the program makes itself, and the refused ones that it is spared.

    None if someone acts at a moment that the program does not wait in.
    """
    steps: list[ProbeStep] = []
    for step, ruling in zip(plain.steps, outcome_of(plain).rulings, strict=False):
        if not isinstance(step, Move):
            steps.append(step)
        elif own := habits.moves_taken(probe, ruling.state):
            if ruling.value and step not in own:
                return None
        elif ruling.value or is_sent(capabilities, probe, ruling.state, step, ruling.clauses[0]):
            steps.append(step)
    return tuple(steps) or (REPORT,)


def is_sent(capabilities: Capabilities, probe: Probe, state: Any, move: Move, refused_by: Clause | None) -> bool:
    if refused_by and (probe.ask == PLAYTHROUGH or LEGAL_ONLY in probe.habits):
        return False
    if refused_by and not capabilities.validates and _is_nonsense(probe, state, move, refused_by):
        return False
    if not capabilities.is_strict and dialect_of(probe.game).is_moot(state, move):
        return False
    if probe.ask == PLAYTHROUGH and not _is_orderly(probe, state, move):
        return False
    return not (probe.habits and habits.spares(probe, state, move))


def _is_nonsense(probe: Probe, state: Any, move: Move, refused_by: Clause) -> bool:
    is_seated = move.seat in seats_of(probe.game, state)
    return not is_seated or refused_by.id.endswith(_NONSENSE) or dialect_of(probe.game).is_malformed(state, move)


def _is_orderly(probe: Probe, state: Any, move: Move) -> bool:
    """An engine that runs its own loop asks one seat at a time, and hears nothing out of turn but a play."""
    is_heard = move.seat == habits.next_seat(probe.game, state) or move.words.startswith("play ")
    return is_heard and not dialect_of(probe.game).is_unusual(state, move)


def is_impossible(probe: Probe) -> bool:
    """Whether its input or one of its deals is to be refused."""
    outcome = outcome_of(probe)
    steps = zip(probe.steps, outcome.rulings, strict=False)
    return bool(outcome.refusal) or any(isinstance(step, Deal) and not ruling.value for step, ruling in steps)


def why_unsupported(capabilities: Capabilities, probe: Probe) -> Text | None:
    """Why a probe that the program does not lack is still not for it. Raises `SktError` if it cannot arise."""
    impossible = is_impossible(probe)
    if probe.ask == PLAYTHROUGH and (impossible or not _is_one_round(probe)):
        return _NO_PLAYTHROUGH
    if impossible and not capabilities.validates:
        return _IMPOSSIBLE
    if not (impossible or dialect_of(probe.game).can_arise(probe)):
        return _UNREAL
    if not impossible and (replaced := dialect_of(probe.game).replaced(probe.rules)) and replaced & probe.cards:
        return _REPLACED
    if probe.habits != capabilities.habits or habits.bars(probe):
        return _AGAINST_ITS_HABITS
    for step, ruling in zip(probe.steps, outcome_of(probe).rulings, strict=False):
        refused_by = None if ruling.value or not ruling.clauses else ruling.clauses[0]
        if isinstance(step, Move) and not is_sent(capabilities, probe, ruling.state, step, refused_by):
            return _AGAINST_ITS_HABITS
    return None


def is_askable(capabilities: Capabilities, probe: Probe) -> bool:
    try:
        return not (capabilities.lacks(probe) or why_unsupported(capabilities, probe))
    except SktError:
        return False


def _is_one_round(probe: Probe) -> bool:
    steps = probe.steps
    is_shaped = len(steps) > 2 and isinstance(steps[0], Deal) and steps[-1] == REPORT
    is_played = is_shaped and all(isinstance(step, Move) for step in steps[1:-1])
    return is_played and not probe.game.to_act(outcome_of(probe).rulings[-1].state)
