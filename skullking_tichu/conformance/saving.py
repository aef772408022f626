"""Probes as people read them, and as scenario cases that expect our own answers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import dialect_of
from skullking_tichu.conformance.protocol import MOVE, PLAYTHROUGH, REPORT, Input, Probe, Report
from skullking_tichu.conformance.reference import Ruling, outcome_of, reply_for
from skullking_tichu.core.errors import IllegalError, SktError
from skullking_tichu.core.files import write_atomically
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json
from skullking_tichu.scenarios.document import one_line
from skullking_tichu.scenarios.running import take_step
from skullking_tichu.scenarios.saving import CaseData, rules_field, step_data, write_cases

_MARK = "# Written by skt, which replaces this file. Remove this line to keep it.\n"
_MOST_STEPS_SHOWN = 16


def case_of(probe: Probe, finding: Mismatch, case_id: str, title: str) -> CaseData:
    """A case that `skt check` passes, and that shows what the finding is about."""
    outcome = outcome_of(probe)
    cited = [finding.clause.id] if finding.clause in outcome.clauses and finding.clause else []
    case: dict[str, Json] = {"id": case_id, "title": title, **({"cites": cited} if cited else {})}
    case |= {**rules_field(probe.game, probe.rules), _form(probe): _opening(probe)}
    if outcome.refusal:
        return {**case, "refused": outcome.refusal.clause.id}
    if probe.is_question:
        verdict = probe.game.questions[probe.ask].decide(_without_defaults(probe), probe.rules)
        return {**case, "expect": dict(verdict.values)}
    steps = list(_steps(probe, outcome.rulings, finding))
    return {**case, "steps": steps} if steps else {**case, "expect": {"over": False}}


def from_the_last_lead(probe: Probe, finding: Mismatch) -> Probe:
    """A round from the deal is too long to read, so people get the position of the trick that the finding is in."""
    if probe.ask != PLAYTHROUGH or finding.step is None:
        return probe
    rulings, end = outcome_of(probe).rulings, finding.step + (finding.key == MOVE)
    for at in range(finding.step - 1, 0, -1) if end > _MOST_STEPS_SHOWN else ():
        if position := dialect_of(probe.game).position_of(rulings[at].state):
            cut = replace(probe, ask="setup", input=position, steps=(*probe.steps[at:end], REPORT))
            facts: Any = next((ruling.value for ruling in reversed(outcome_of(cut).rulings)), {})
            if facts.get(finding.key, finding.expected) == finding.expected:  # a position forgets earlier bonuses
                return cut
            break
    return replace(probe, steps=probe.steps[:end])


def position_lines(probe: Probe, *, with_rules: bool = True) -> list[str]:
    lines = [f"{key}: {one_line(value)}" for key, value in rules_field(probe.game, probe.rules).items() if with_rules]
    lines.append(f"{_form(probe)}: {one_line(_opening(probe))}")
    steps = [_step_in_words(step) for step in probe.steps if not isinstance(step, Report)]
    if len(steps) > _MOST_STEPS_SHOWN:
        steps[1 : 1 - _MOST_STEPS_SHOWN] = ["..."]
    return [*lines, "steps: " + ", ".join(steps)] if steps else lines


def save_cases(path: Path, game: AnyGame, cases: Sequence[CaseData]) -> None:
    write_atomically(path, _MARK + write_cases(game, cases))


def _step_in_words(step: Move | Deal) -> str:
    return str(step) if isinstance(step, Move) else "deal " + " / ".join(" ".join(hand) for hand in step.hands)


def _form(probe: Probe) -> str:
    return "start" if probe.ask == PLAYTHROUGH else probe.ask


def _opening(probe: Probe) -> Json:
    """The input as a person would write it: no defaults, and cards as words."""
    given = {key: _as_words(value) for key, value in _without_defaults(probe).items()}
    inputs = probe.game.questions[probe.ask].inputs if probe.is_question else ()
    return next((given[item.name] for item in inputs if item.bare and given.keys() == {item.name}), given)


def _without_defaults(probe: Probe) -> Input:
    if _form(probe) == "start":
        defaults = {"round": 1, "totals": [0] * len(probe.input["totals"])}
        return {key: value for key, value in probe.input.items() if value != defaults.get(key)}
    kept, spell_out = probe.input, dialect_of(probe.game).spell_out[probe.ask]
    try:
        spell_out(kept, probe.rules)
    except SktError:
        return kept  # with less said, it might not be refused
    for key in probe.input:
        fewer = {name: value for name, value in kept.items() if name != key}
        try:
            is_implied = spell_out(fewer, probe.rules) == probe.input
            kept = fewer if is_implied and _reply(replace(probe, input=fewer)) == _reply(probe) else kept
        except (SktError, KeyError):
            continue  # the key is required
    return kept


def _reply(probe: Probe) -> Json:
    return None if probe.is_question else reply_for(probe, outcome_of(probe))


def _as_words(value: Any) -> Any:
    if not isinstance(value, list) or not value:
        return value
    if all(isinstance(item, list) for item in value):
        return [" ".join(cards) for cards in value]
    is_cards = all(isinstance(item, str) for item in value) and not {"none", "tichu", "grand"} & set(value)
    return " ".join(value) if is_cards else value


def _steps(probe: Probe, rulings: Sequence[Ruling], finding: Mismatch) -> Iterator[Json]:
    for step, ruling in zip(probe.steps, rulings, strict=True):
        if not isinstance(step, Report):
            yield step_data(step) if ruling.value else {"try": step_data(step), "refused": ruling.clauses[0].id}
            yield from (step_data(move) for _, move in ruling.alone)
            continue
        key = finding.key if finding.key in probe.game.facts else "turn"
        yield {"expect": {key: probe.game.facts[key].of(ruling.state)}}
    if finding.move:
        yield from _attempt(probe.game, rulings[finding.step or 0].state, finding.move)


def _attempt(game: AnyGame, state: Any, move: Move) -> Iterator[Mapping[str, Json]]:
    try:
        take_step(game, state, move)
    except IllegalError as refusal:
        yield {"try": str(move), "refused": refusal.clause.id}
    except SktError:
        return
    else:
        yield {"try": str(move), "refused": False}
