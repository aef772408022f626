"""What the protocol's page promises for each habit holds for every kind of request."""

from dataclasses import replace
from functools import cache

import pytest

from skullking_tichu.conformance import habits
from skullking_tichu.conformance.adapting import adapt_probe, is_askable
from skullking_tichu.conformance.capabilities import Capabilities
from skullking_tichu.conformance.generator import generate
from skullking_tichu.conformance.protocol import asks_of
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.suite import bundled_cases
from skullking_tichu.core.transcript import Move
from skullking_tichu.games import all_games, game_named


def moves(probe):
    """Each move, with the state before it and whether it is allowed."""
    steps = zip(probe.steps, outcome_of(probe).rulings, strict=False)
    return [(step, ruling.state, ruling.value) for step, ruling in steps if isinstance(step, Move)]


def out_of_turn(probe):
    bids, opener = probe.input.get("bids", []), probe.input.get("opener", 0)
    has_early_bid = any(bid is not None for bid in bids) and bids[opener % len(bids)] is None
    is_unasked = any(move.seat not in probe.game.to_act(state) for move, state, _ in moves(probe))
    return probe.input.get("out-of-turn") or has_early_bid or is_unasked


def illegal(probe):
    answers = (
        [ruling.value for ruling in outcome_of(replace(probe, keys=("valid",))).rulings if probe.ask == "trick"]
        if probe.is_question
        else []
    )
    return {"valid": False} in answers or not all(allowed for _, _, allowed in moves(probe))


def after_the_last_pass(probe):
    plays = "".join("-" if play == ["pass"] else "x" for play in probe.input.get("plays", ()))
    return "---" in plays[:-1] or any(
        state.all_passed and state.phase == "play" and "give" not in move.words for move, state, _ in moves(probe)
    )


def misdeclared(probe):
    plays = [probe.input.get("cards", []), probe.input.get("table", []), *probe.input.get("plays", ())]
    plays += [move.words.partition(" wish ")[0].split()[1:] for move, _, _ in moves(probe) if move.words[:4] == "play"]

    def is_valid(cards):
        return probe.game.questions["combo"].decide({"cards": cards}, probe.rules).values["valid"]

    declared = [play for play in plays if len(play) > 1 and "phoenix=" in " ".join(play)]
    return any(not is_valid(play) and len({*play}) == len(play) and has_a_reading(probe, play) for play in declared)


def has_a_reading(probe, play):
    bare = [card.partition("=")[0] for card in play]
    return probe.game.questions["combo"].decide({"cards": bare}, probe.rules).values["valid"]


def forced_pass(probe):
    passes = [(move, state) for move, state, allowed in moves(probe) if allowed and move.words == "pass"]
    return any(
        {str(each) for each in probe.game.legal_actions(state, move.seat)} <= {"pass", "tichu"}
        for move, state in passes
    )


def idle_gift(probe):
    gifts = [(move, state) for move, state, _ in moves(probe) if move.words[:4] == "give" and state.all_passed]
    return any(state.out and (state.out[0] - state.turn) % 2 for _, state in gifts)


def call(probe):
    said = {*probe.input.get("calls", ()), *(move.words for move, _, _ in moves(probe))}
    return said & {"tichu", "grand", "no-grand"}


def short_deck(probe):
    return probe.ask == "setup" and sum(map(len, probe.input["hands"] + probe.input["taken"])) < 56


NEVER_SENT = {
    "in-turn": out_of_turn,
    "legal-only": illegal,
    "auto-end": lambda probe: any(not probe.game.to_act(state) for _, state, _ in moves(probe)),
    "bare-phoenix": misdeclared,
    "auto-collect": after_the_last_pass,
    "auto-give": idle_gift,
    "auto-pass": forced_pass,
    "no-calls": call,
    "whole-deck": short_deck,
}
ONLY_CHANGE_THE_ANSWER = {"one-per-pattern", "checks-plays"}


@cache
def scenarios(game):
    return [probe for each in bundled_cases(game_named(game)) for probe in each.probes]


@cache
def sent(name, *declared):
    game = game_named(name)
    answers = {ask: list(keys[:1]) for ask, keys in asks_of(game).items()}
    inputs = list(Capabilities.complete(game).inputs)
    hello = {"protocol": 1, "answers": answers, "inputs": inputs, "habits": list(declared)}
    capabilities = Capabilities.read(hello, game, game.catalog.default)
    adapted = (adapt_probe(probe, capabilities) for probe in scenarios(name) if not capabilities.lacks(probe))
    lap = 12 * len(game.questions) + 8
    return [
        *(probe for probe in adapted if is_askable(capabilities, probe)),
        *generate(capabilities, 0, lap, brief=True),
    ]


@pytest.mark.parametrize(
    ("game", "habit"),
    [(game.name, habit) for game in all_games() for habit in habits.names(game) if habit not in ONLY_CHANGE_THE_ANSWER],
)
def test_a_habit_holds_for_every_request(game, habit):
    assert {probe.ask for probe in sent(game, habit)} == asks_of(game_named(game)).keys()
    assert [probe.request() for probe in sent(game, habit) if NEVER_SENT[habit](probe)][:1] == []
    assert any(map(NEVER_SENT[habit], sent(game)))
