"""Make a disagreement as small as it will go: until no one simplification keeps it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.capabilities import differing
from skullking_tichu.conformance.comparison import Mismatch
from skullking_tichu.conformance.dialects import dialect_of, shorter
from skullking_tichu.conformance.protocol import ACTIONS, MOVE, PLAYTHROUGH, REPORT, Probe, asks_of
from skullking_tichu.conformance.reference import Ruling, outcome_of
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.results import Status

MOST_TRIES = 2000

# Dropping a step from a long game only derails the rest of it.
_MOST_STEPS_TO_THIN = 24
_MOST_NEW_OPENINGS = 4
_STEPS_WATCHED = 40

Test = Callable[[Probe], Mismatch | None]


def shrink(
    probe: Probe,
    finding: Mismatch,
    test: Test,
    keeps: Callable[[Mismatch, Mismatch], bool],
    spent: Callable[[], bool] = bool,
) -> tuple[Probe, Mismatch]:
    """`test` gives what is wrong with a probe, and may raise `SktError` for one that cannot arise. `spent` stops it.

    `keeps` says whether what is wrong with a smaller probe has the cause of what was wrong before.
    """
    if finding.step is not None and not spent():
        probe, finding = _first_sign(probe, finding, test)
        probe, finding = _as_a_question(probe, finding, test)
    if finding.key != ACTIONS and probe.keys != (ACTIONS,) and ACTIONS in probe.keys:
        probe = replace(probe, keys=tuple(key for key in probe.keys if key != ACTIONS))  # much quicker
    first, tried = finding, {(probe.rules, probe.content)}
    candidates = _simpler(probe, finding)
    while len(tried) < MOST_TRIES and not spent() and (candidate := next(candidates, None)):
        with suppress(SktError):
            if (candidate.rules, candidate.content) in tried:
                continue
            tried.add((candidate.rules, candidate.content))
            candidate = habits.completed(_canonical(candidate))
            is_new = (candidate.rules, candidate.content) != (probe.rules, probe.content)
            if is_new and (found := test(candidate)) and found.status is first.status and keeps(found, first):
                probe, finding = candidate, found
                candidates = _simpler(probe, finding)
    return probe, finding


def _as_a_question(probe: Probe, finding: Mismatch, test: Test) -> tuple[Probe, Mismatch]:
    """A wrong ruling on a turn may come from a play that the program fails to see, which only `legal` would show."""
    if finding.key not in (MOVE, ACTIONS, "turn") or finding.status is not Status.FAILED:
        return probe, finding
    rulings = outcome_of(probe).rulings[: (finding.step or 0) + 1]
    passed_over = next((ruling.alone for ruling in reversed(rulings[:-1]) if ruling.value is True), ())
    keys = asks_of(probe.game)["legal"]
    for state in (*(state for state, _ in passed_over), rulings[-1].state):
        for seat in probe.game.to_act(state):
            if asked := dialect_of(probe.game).legal_of(state, seat):
                question = replace(probe, ask="legal", keys=keys, input=asked, steps=())
                if (found := test(question)) and found.status is Status.FAILED:
                    return question, found
    return probe, finding


def _first_sign(probe: Probe, finding: Mismatch, test: Test) -> tuple[Probe, Mismatch]:
    """A fault often shows some steps after it happens, so look after each of the last steps."""
    if probe.ask == PLAYTHROUGH:
        return probe, finding
    taken = [step for step in probe.steps[: (finding.step or 0) + 1] if step != REPORT]
    watched = [each for step in taken[-_STEPS_WATCHED:] for each in (REPORT, step)]
    closely = replace(probe, steps=(*taken[:-_STEPS_WATCHED], *watched, REPORT))
    with suppress(SktError):
        if (found := test(closely)) and found.status is finding.status:
            return closely, found
    return probe, finding


def _canonical(probe: Probe) -> Probe:
    spell_out = dialect_of(probe.game).spell_out.get(probe.ask)
    return replace(probe, input=spell_out(probe.input, probe.rules)) if spell_out else probe


def _simpler(probe: Probe, finding: Mismatch) -> Iterator[Probe]:
    if not probe.is_question and probe.ask != PLAYTHROUGH:
        yield from _fewer_steps(probe, finding)
    yield from _plainer_rules(probe)
    yield from dialect_of(probe.game).smaller(probe)
    if totals := probe.input.get("totals"):
        yield probe.with_input(totals=[0] * len(totals))


def _fewer_steps(probe: Probe, finding: Mismatch) -> Iterator[Probe]:
    outcome = outcome_of(probe)
    if finding.step is None or outcome.refusal:
        yield replace(probe, steps=())
        yield from (replace(probe, steps=probe.steps[:end]) for end in _early_ends(len(probe.steps)))
        return
    rulings = outcome.rulings[: finding.step + 1]
    last = probe.steps[finding.step]
    taken = [step for step, ruling in zip(probe.steps, rulings[:-1], strict=False) if ruling.value is True]
    if finding.move:
        yield replace(probe, steps=(*taken, finding.move))
    yield replace(probe, steps=(*taken, last))
    probe = replace(probe, steps=probe.steps[: finding.step + 1])
    yield probe
    yield from _later_openings(probe, rulings)
    if len(probe.steps) <= _MOST_STEPS_TO_THIN:
        yield from (replace(probe, steps=(*steps, last)) for steps in shorter(probe.steps[:-1]))


def _early_ends(steps: int) -> list[int]:
    return [steps - (steps >> halvings) for halvings in range(1, steps.bit_length())]


def _later_openings(probe: Probe, rulings: tuple[Ruling, ...]) -> Iterator[Probe]:
    """Open at one of the last tricks, or else at one of the last deals."""
    game, found = probe.game, 0
    for at in range(len(rulings) - 1, 0, -1):
        if probe.steps[at - 1] != REPORT and (position := dialect_of(game).position_of(rulings[at].state)):
            yield replace(probe, ask="setup", input=position, steps=probe.steps[at:])
            if (found := found + 1) == _MOST_NEW_OPENINGS:
                break
    for at in range(len(rulings) - 1, 0, -1):
        state = rulings[at].state
        if isinstance(probe.steps[at], Deal) and game.facts["over"].of(state):
            round_over: int = game.facts["round"].of(state)  # type: ignore[assignment]
            start = {
                "players": probe.input["players"],
                "round": round_over + 1,
                "totals": game.facts["totals"].of(state),
            }
            yield replace(probe, ask="start", input=start, steps=probe.steps[at:])


def _plainer_rules(probe: Probe) -> Iterator[Probe]:
    """Towards the default rules, or else towards the nearest preset."""
    catalog = probe.game.catalog
    for plain in (catalog.default, catalog.read(catalog.write(probe.rules)["preset"])):
        yield replace(probe, rules=plain)
        for option in differing(probe.game, probe.rules, plain):
            with suppress(SktError):
                rules = replace(probe.rules, **{option.field: getattr(plain, option.field)})
                if len(catalog.write(rules)) < len(catalog.write(probe.rules)):
                    yield replace(probe, rules=rules)
