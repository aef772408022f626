"""Invent probes from a seed. Each has a random stream of its own, so asking for more leaves the first ones alone."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from random import Random
from typing import Any

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.adapting import is_askable, is_sent
from skullking_tichu.conformance.capabilities import Capabilities, table_sizes
from skullking_tichu.conformance.dialects import Plan, dialect_of
from skullking_tichu.conformance.protocol import PLAYTHROUGH, REPORT, Probe, ProbeStep
from skullking_tichu.conformance.reference import opening_state, outcome_of
from skullking_tichu.conformance.steering import Steering
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame, Deal
from skullking_tichu.core.transcript import Move

# Of every so many cases, a question gets 12. Whole rounds are fewer, as each is hundreds of rulings.
_SHARES = {"setup": 6, "start": 1, PLAYTHROUGH: 4}
_QUESTION_SHARE = 12
_MOST_DRAWS = 60
_MOST_OTHER_NUMBERS = 40
_STEERED_STEPS = 9000
_ACTIONS_WEIGHED = 8
_MOST_STEPS = 3000
_OPENED_TABLE_CHANCE = 0.25  # of a table size that only an option allows
_WHOLE_GAME_CHANCE = 0.08
_ROUNDS_OF_A_WHOLE_GAME = 12
_FACTS_OF_THE_GAME = {"totals", "game_over", "winners"}


def generate(
    capabilities: Capabilities, seed: int, wanted: int, rules: Any = None, *, brief: bool = False
) -> Iterator[Probe]:
    """Up to `wanted` distinct probes that the program can answer: under `rules`, or across all that it declares.

    `brief` ones stop after a round.
    """
    seen = set()
    for ask, index in islice(_turns(capabilities), wanted):
        rng = Random(f"{seed}/{ask}/{index}")
        for _ in range(_MOST_DRAWS):
            probe = _draw(rng, capabilities, ask, rules, brief)
            if probe and (probe.rules, probe.content) not in seen:
                seen.add((probe.rules, probe.content))
                yield probe
                break


def steered_rounds(capabilities: Capabilities, rules: Any = None) -> Iterator[Probe]:
    """Rounds that seek out rare clauses, and are the same under every seed.

    A program that takes a `setup` needs none, since the scenarios put it in each rare position.
    """
    ask = next((ask for ask in ("setup", "start", PLAYTHROUGH) if ask in capabilities.answers), "setup")
    steering, steps = Steering(), 0
    for index in count() if ask != "setup" else ():
        before = steering.rare_moves
        probe = _draw(Random(f"steered/{index}"), capabilities, ask, rules, brief=True, steering=steering)
        if probe and steering.rare_moves > before:
            yield probe
        if (steps := steps + (len(probe.steps) if probe else _MOST_DRAWS)) > _STEERED_STEPS:
            return


def variations(capabilities: Capabilities, seed: int, probe: Probe) -> Iterator[Probe]:
    """Other cases like this one. They need not be about what it is about."""
    rng = Random(f"{seed}/{probe.fingerprint()}")
    for other in _other_numbers(rng, probe):
        if other.content != probe.content and is_askable(capabilities, other):
            yield other


def _other_numbers(rng: Random, probe: Probe) -> Iterator[Probe]:
    """With two number cards in each other's places; or with one more, if a question has none."""
    suited = dialect_of(probe.game).suited
    held = [card for card in suited if card in probe.cards]
    pile = next((key for key in ("cards", "hand") if key in probe.input), None)
    for card in rng.sample(suited, _MOST_OTHER_NUMBERS):
        if held:
            swap = {(mine := rng.choice(held)): card, card: mine}
            yield replace(probe, input=_swapped(probe.input, swap), steps=_swapped(probe.steps, swap))
        elif pile:
            yield probe.with_input(**{pile: [*probe.input[pile], card]})


def _swapped(value: Any, swap: dict[str, str]) -> Any:
    match value:
        case str():
            return " ".join(swap.get(word, word) for word in value.split())
        case Move():
            return Move(value.seat, _swapped(value.words, swap))
        case Deal():
            return Deal(_swapped(value.hands, swap), _swapped(value.undealt, swap))
        case dict():
            return {key: _swapped(item, swap) for key, item in value.items()}
        case list() | tuple():
            return type(value)(_swapped(item, swap) for item in value)
    return value


def _turns(capabilities: Capabilities) -> Iterator[tuple[str, int]]:
    for lap in count():
        for ask in capabilities.answers:
            share = _SHARES.get(ask, _QUESTION_SHARE)
            yield from ((ask, lap * share + turn) for turn in range(share))


def _draw(
    rng: Random, capabilities: Capabilities, ask: str, fixed: Any, brief: bool, steering: Steering | None = None
) -> Probe | None:
    game = capabilities.game
    rules = rng.choice(capabilities.bases)[1] if fixed is None else fixed
    if not (tables := [size for size in table_sizes(game, rules) if size in capabilities.players]):
        return None
    players = 4 if 4 in tables and rng.random() < 0.5 else rng.choice(tables)
    if fixed is None and rng.random() < 0.6:
        rules = _varied(rng, capabilities, rules, players)
        opened = [size for size in table_sizes(game, rules) if size in capabilities.players and size not in tables]
        if opened and rng.random() < _OPENED_TABLE_CHANCE:
            players = rng.choice(opened)
    try:
        given = dialect_of(game).draw["start" if ask == PLAYTHROUGH else ask](rng, rules, players)
        if steering and rng.random() < 0.9:  # short rounds bring more rare tricks for the same number of steps
            given = {**given, "round": min(given["round"], rng.choice((1, 2, 3)))}
        probe = habits.completed(Probe(game, rules, ask, capabilities.answers[ask], given, habits=capabilities.habits))
        if capabilities.lacks(probe) or habits.bars(probe):
            return None
        probe = probe if probe.is_question else _played_out(rng, capabilities, probe, brief, steering)
    except SktError:
        return None  # the drawing is rough, and the rules sift out what cannot arise
    return probe if is_askable(capabilities, probe) else None


def _varied(rng: Random, capabilities: Capabilities, rules: Any, players: int) -> Any:
    for option in rng.sample(capabilities.options, (len(capabilities.options) + 1) // 2):
        with suppress(SktError):
            changed = replace(rules, **{option.field: rng.choice(option.choices).value})
            capabilities.game.start(changed, players)
            rules = changed
    return rules


def _played_out(
    rng: Random, capabilities: Capabilities, opening: Probe, brief: bool, steering: Steering | None
) -> Probe:
    """Play a round, or now and then a whole game. Many single rounds are made to end in a close finish."""
    game = opening.game
    state = opening_state(game, opening.rules, opening.ask, opening.input)
    rounds = 1
    if opening.ask == "start" and not brief:
        rounds = _ROUNDS_OF_A_WHOLE_GAME if rng.random() < _WHOLE_GAME_CHANCE else rng.choice((1, 1, 2))
    steps: list[ProbeStep] = []
    attention = {"setup": 0.4, "start": 0.15 / rounds}.get(opening.ask, 0)
    for _ in range(rounds):
        if not game.is_over(state) and len(steps) < _MOST_STEPS:
            state = _play_round(rng, capabilities, opening, state, steps, attention, steering)
    probe = replace(opening, steps=tuple(steps))
    if rounds == 1 and (wiser := dialect_of(game).in_hindsight(rng, probe, state)) is not probe:
        probe, state = wiser, outcome_of(wiser).rulings[-1].state
    if rounds == 1 and _FACTS_OF_THE_GAME & {*probe.keys} and rng.random() < 0.6:
        totals = dialect_of(game).close_finish(rng, state)
        return probe.with_input(totals=totals) if totals else probe
    return probe


def _play_round(
    rng: Random,
    capabilities: Capabilities,
    opening: Probe,
    state: Any,
    steps: list[ProbeStep],
    attention: float,
    steering: Steering | None,
) -> Any:
    """Add a round's steps, with a report and a tempting move before a share of them, and give the final state."""
    game, dialect = opening.game, dialect_of(opening.game)
    if not game.to_act(state):
        deal = dialect.deal(rng, state)
        state = habits.carry_on(opening, game.deal(state, deal))[0].state
        steps += (deal, REPORT) if attention else (deal,)
    plan = dialect.plan(rng, state)
    while game.to_act(state):
        if rng.random() < attention and steps[-1:] != [REPORT]:
            steps.append(REPORT)
        choices = partial(_choices, rng, capabilities, opening, state, plan)
        chosen = dialect.stray(rng, state) if rng.random() < attention else None
        if steering and not chosen and not habits.is_simultaneous(game, state):
            chosen = steering.choose(game, state, list(map(choices, (*game.to_act(state), *game.interrupters(state)))))
        if not chosen:
            seats = (game.interrupters(state) if rng.random() < 0.25 else ()) or game.to_act(state)
            chosen = _of_any_length(rng, game, choices(rng.choice(seats)))
        if not chosen:
            continue
        seat, action = chosen
        move, refusal = Move(seat, game.write_action(action)), game.check(state, seat, action)
        if is_sent(capabilities, opening, state, move, refusal.clause if refusal else None):
            steps.append(move)
            if not refusal:
                taken = habits.carry_on(opening, game.apply(state, seat, action))[0]
                state = taken.state
                if steering:
                    steering.record(taken.clauses)
    steps.append(REPORT)
    return state


def _choices(
    rng: Random, capabilities: Capabilities, opening: Probe, state: Any, plan: Plan, seat: int
) -> list[tuple[int, Any]]:
    """Some of a seat's legal moves, in the rules' own order. A seat that is waited for may have to break the plan."""
    game = opening.game
    actions = dialect_of(game).some_actions(rng, state, seat)
    sampled = {0, 1, *rng.sample(range(len(actions)), min(len(actions), _ACTIONS_WEIGHED))}
    sent = [
        (seat, action)
        for at, action in enumerate(actions)
        if at in sampled and is_sent(capabilities, opening, state, Move(seat, game.write_action(action)), None)
    ]
    return [choice for choice in sent if not plan(state, *choice)] or (sent if seat in game.to_act(state) else [])


def _of_any_length(rng: Random, game: AnyGame, choices: list[tuple[int, Any]]) -> tuple[int, Any] | None:
    """Long moves are as likely as short ones, however few they are."""
    by_length: dict[int, list[tuple[int, Any]]] = {}
    for choice in choices:
        by_length.setdefault(game.write_action(choice[1]).count(" "), []).append(choice)
    return rng.choice(rng.choice(list(by_length.values()))) if choices else None
