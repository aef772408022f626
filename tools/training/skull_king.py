"""How Skull King's `learned` is trained: whole games at many tables, with each seat playing to win.

A round's reward is the change that it makes in the seat's chance to win the game.
"""

import random
from functools import partial
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.network import (
    LOGIT,
    FeatureRows,
    Features,
    Network,
    add_grid_feature,
    encode_state,
    score_move,
)
from skullking_tichu.kernel.records import Array, blank, blanks
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.kernel.skullking.cards import (
    BLACK,
    CREATURES,
    ESCAPES,
    KING_BIT,
    LOOTS,
    MERMAIDS,
    NUMBERS,
    PIRATES,
    nth_card,
    pop_card,
)
from skullking_tichu.kernel.skullking.games import deal_round, play_round
from skullking_tichu.kernel.skullking.players import features, heuristic, learned
from skullking_tichu.kernel.skullking.players.choices import distinct_choices
from skullking_tichu.kernel.skullking.players.features import (
    KIND,
    STANDINGS,
    move_features,
    standing,
    state_features,
)
from skullking_tichu.kernel.skullking.players.strength import count_cards
from skullking_tichu.kernel.skullking.players.totals import later_spread, round_spread
from skullking_tichu.kernel.skullking.players.weights import Weights, weights_for
from skullking_tichu.kernel.skullking.scoring import score
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.state import (
    ASKED,
    BID,
    GHOST,
    HEURISTIC,
    LEARNED,
    NONE,
    PLAY,
    SEATS,
    BatchProgress,
    HiddenState,
    PublicState,
    Setup,
    Trace,
    set_up,
)
from skullking_tichu.kernel.skullking.tricks import FOLLOWING, OUTRANKS
from skullking_tichu.kernel.skullking.turns import deal_hands, swap
from skullking_tichu.kernel.streams import draw_below, open_stream
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.rules import Rules
from training.batch import DECISIONS, START, Batch, Collect, Floats, Ints, Recipe, jitted, sample

SEED = 2**62 + 2**40
"""Measurements keep to seeds below 2**62, so they meet none of these deals."""
TABLES = {(4, "off"): 50, (3, "off"): 14, (5, "off"): 11, (6, "off"): 7, (7, "off"): 5, (8, "off"): 5}
TABLES |= {(2, "off"): 14, (2, "2021"): 8, (2, "2024"): 6}
"""How many of the tables have each number of people and each ghost."""
USUAL_PERCENT = 45
"""Games for four under the guide's rules, the table that most people ask about."""
SELF_PLAY_PERCENT, SECOND_LEARNER_PERCENT = 30, 15
"""Games with the learner in every seat. In the rest, seats that also go to it, and not to the game's opponent."""
FROZEN = ASKED
"""The seat of the starting weights."""
LONE_ROUND_PERCENT = 15
"""Games whose totals stay at zero, as they do in a round that is played alone."""
STRAY_PERCENT = 2
"""Bids made at random: advice plays a hand towards any bid."""
STRONG_PERCENT, STRONG_STRAY_PERCENT = 7, 30
"""Rounds in which one seat gets a rare, strong hand, and how often its bid is then set near that of `heuristic`.
Without them it never learns to make a high bid, and so never learns to bid one."""
PRIOR, PRIOR_FALL, ZERO_PRIOR = 1.0, 0.3, 0.15
"""The bid of `heuristic` is kept in use with this weight, each next one with this share of it, and zero with that."""
MARGIN = 0.0003
"""What a point of lead is worth as a chance to win, so that a game that is already decided is still played properly."""
UNIT = 0.2
"""The usual size of a reward."""
_STRENGTH = OUTRANKS.sum(axis=0)

HIDDEN = FeatureRows()
_RIVAL_SPECIALS = HIDDEN.grid(2 * STANDINGS, 4, 3)
_RIVAL_TRUMPS = HIDDEN.grid(2 * STANDINGS, 5, 3)
_RIVAL_IN_SUIT = HIDDEN.grid(STANDINGS, 4, 3)
_CARD_AMONG_HELD = HIDDEN.grid(2, 5, 5)
_ROYALS_HELD = HIDDEN.grid(2, 3, 3)
_POLICIES = HIDDEN.grid(SEATS, SEATS)


def draw_rules(rng: random.Random, people: int, ghost: str) -> Rules:
    """Nearly half the tables play the guide's rules, and the rest any mixture of the options."""
    if rng.random() < 0.45:
        return CATALOG.read({"ghost": ghost})
    if people <= 6 and rng.random() < 0.15:
        return CATALOG.read({"preset": rng.choice(["2013", "2018"]), "ghost": ghost})
    options: dict[str, bool | str] = {name: rng.random() < 0.7 for name in ("loot", "kraken", "whale")}
    options |= {"mermaids": rng.random() < 0.9, "pirate-powers": rng.random() < 0.3, "ghost": ghost}
    options |= {"bonus-on-miss": rng.random() < 0.12, "kraken-leader": rng.choice(["would-have-won"] * 3 + ["left"])}
    options["scoring"] = rng.choices(["classic", "rascal", "cannonball"], [7, 2, 2])[0]
    if rng.random() < 0.2:
        options["schedule"] = rng.choice(["2,4,6,8,10", "6,7,8,9,10", "5,5,5,5,5", "9,9,7,7,5,5,3,3,1,1"])
    return CATALOG.read({"preset": rng.choice(["guide", "guide", "2021", "2024"]), **options})


def tables() -> list[tuple[Rules, int]]:
    """The rules and the number of people at each table that it learns at. The usual table comes last."""
    rng = random.Random(0)
    seatings = [table for table, times in TABLES.items() for _ in range(times)]
    return [*((draw_rules(rng, people, ghost), people) for people, ghost in seatings), (CATALOG.read(None), 4)]


class Room(NamedTuple):
    """The kernel's records for one game at a time."""

    run: BatchProgress
    table: PublicState
    dealer: HiddenState
    trace: Trace
    buffers: learned.PolicyBuffers


def collector(frozen: Network) -> Collect:
    listed = tables()
    setups, weights = blanks(Setup, len(listed)), blanks(Weights, len(listed))
    for index, (rules, people) in enumerate(listed):
        setups[index] = set_up(rules, people)
        weights[index] = weights_for(setups[index])
    room = Room(
        blank(BatchProgress), blank(PublicState), blank(HiddenState), blank(Trace), blank(learned.PolicyBuffers)
    )
    return partial(collect, setups, weights, room, frozen)


@jitted
def collect(
    setups: Array[Setup],
    weights: Array[Weights],
    room: Room,
    frozen: Network,
    network: Network,
    step: int,
    batch: Batch,
) -> int:
    stream, decisions, run = open_stream(SEED, step, 0), 0, room.run
    latest, scores = np.empty(SEATS, np.int64), np.empty(SEATS, np.int64)
    run.seed, run.game = SEED, step * DECISIONS
    while decisions < DECISIONS:
        stream, usual = _happens(stream, USUAL_PERCENT)
        stream, index = draw_below(stream, len(setups) - 1)
        stream, lone_rounds = _happens(stream, LONE_ROUND_PERCENT)
        index = len(setups) - 1 if usual else index
        setup, run.game = setups[index], run.game + 1
        stream = _seat_players(setup, room.dealer, stream)
        run.totals[:] = 0
        for number in range(1, setup.rounds + 1):
            run.round_number = number
            deal_round(setup, run, room.table, room.dealer)
            stream, decisions = _play(setup, weights[index], room, frozen, network, batch, decisions, latest, stream)
            for seat in range(setup.people):
                scores[seat] = score(setup, room.table, seat)
                run.totals[seat] += 0 if lone_rounds else scores[seat]
            for seat in range(setup.people):
                if latest[seat] >= 0:
                    batch.reward[latest[seat]] = reward(setup, room.table, scores[: setup.people], seat)
    return decisions


@jitted
def _happens(stream: int, percent: int) -> tuple[int, bool]:
    stream, luck = draw_below(stream, 100)
    return stream, luck < percent


@jitted
def reward(setup: Setup, table: PublicState, scores: Ints, seat: int) -> float:
    """Rounds that matter little to the game are scaled up, which leaves their best play as it is."""
    now, later = round_spread(setup, table.cards), later_spread(setup, table)
    totals, spread = np.asarray(table.totals[: setup.people]), hypot(now, later)
    gain = _win_chance(totals + scores, seat, later) - _win_chance(totals, seat, spread)
    lead = scores[seat] - (scores.sum() - scores[seat]) / (setup.people - 1)
    return float(gain + MARGIN * lead) * sqrt(spread / now) / UNIT


@jitted
def _win_chance(totals: Ints, seat: int, spread: float) -> float:
    """A softmax is close to the chance of ending highest when every total is still to move by that spread."""
    odds = np.exp((totals - totals.max()) / (0.8 * hypot(spread, 12)))
    return float(odds[seat] / odds.sum())


@jitted
def _play(
    setup: Setup,
    weights: Weights,
    room: Room,
    frozen: Network,
    network: Network,
    batch: Batch,
    decisions: int,
    latest: Ints,
    stream: int,
) -> tuple[int, int]:
    """Play the round that is dealt. `latest` gets each seat's last decision. Gives the stream and the new count."""
    _, table, dealer, trace, buffers = room
    stream, strong = _strengthen(setup, table, dealer, stream)
    latest[:] = -1
    while not play_round(setup, weights, table, dealer, trace):
        learned.show_hand(table, dealer, buffers.hand)
        numbers, specials = distinct_choices(setup, table, buffers.hand)
        if dealer.policies[table.turn] == FROZEN:
            dealer.answer = learned.choose_as_learned(frozen, buffers, setup, table, buffers.hand, stream)
        elif table.phase == BID:
            stream, dealer.answer = _set_bid(setup, weights, table, dealer, strong, stream)
        elif count_bits(numbers) + count_bits(specials) == 1:
            dealer.answer = pop_card(numbers, specials)[0]
        if dealer.answer != NONE:
            continue
        first = batch.first[decisions]
        end = batch.first[decisions + 1] = first + count_bits(numbers) + count_bits(specials)
        _score_choices(network, buffers, setup, table, numbers, specials, batch, decisions)
        batch.prior[first:end] = 0
        if table.phase == BID:
            _hold_up_bids(batch.prior[first:end], _usual_bid(setup, weights, table, dealer))
        stream, batch.chosen[decisions] = sample(batch.logit[first:end], stream)
        dealer.answer = nth_card(numbers, specials, batch.chosen[decisions])
        _describe_hidden(setup, table, dealer, batch.hidden[decisions])
        batch.follows[decisions], batch.reward[decisions] = -1, 0
        if latest[table.turn] >= 0:
            batch.follows[latest[table.turn]] = decisions
        latest[table.turn] = decisions
        decisions += 1
    return stream, decisions


@jitted
def _hold_up_bids(prior: Floats, usual_bid: int) -> None:
    for bid in range(len(prior)):
        prior[bid] = PRIOR * PRIOR_FALL ** abs(bid - usual_bid) + ZERO_PRIOR * (bid == 0)


@jitted
def _usual_bid(setup: Setup, weights: Weights, table: PublicState, dealer: HiddenState) -> int:
    return heuristic.choose(setup, weights, table, dealer.numbers[table.turn], dealer.specials[table.turn])


@jitted
def _strengthen(setup: Setup, table: PublicState, dealer: HiddenState, stream: int) -> tuple[int, int]:
    """The stream, and the seat that has swapped some cards for stronger ones, or NONE if the deal stays as it is."""
    stream, luck = draw_below(stream, 100)
    if luck >= STRONG_PERCENT:
        return stream, NONE
    stream, seat = draw_below(stream, setup.people)
    stream, doublings = draw_below(stream, 5)
    for _ in range(table.cards << doublings):
        stream, own = draw_below(stream, table.cards)
        stream, other = draw_below(stream, setup.deck_size)
        if _STRENGTH[dealer.order[other]] > _STRENGTH[dealer.order[seat * table.cards + own]]:
            swap(dealer, seat * table.cards + own, other)
    deal_hands(setup, table, dealer)
    return stream, seat


@jitted
def _set_bid(
    setup: Setup, weights: Weights, table: PublicState, dealer: HiddenState, strong: int, stream: int
) -> tuple[int, int]:
    """The stream, and a bid that is not the network's, or NONE. It must not learn to expect a strong rival."""
    stream, luck = draw_below(stream, 100)
    if strong == NONE:
        stream, bid = draw_below(stream, min(table.cards, 2 * table.cards // setup.seats + 1) + 1)
        return stream, bid if luck < STRAY_PERCENT else NONE
    bid = _usual_bid(setup, weights, table, dealer)
    if table.turn != strong:
        return stream, bid
    stream, step = draw_below(stream, 3)
    return stream, min(max(bid + step - 1, 0), table.cards) if luck < STRONG_STRAY_PERCENT else NONE


@jitted
def _seat_players(setup: Setup, dealer: HiddenState, stream: int) -> int:
    stream, self_play = _happens(stream, SELF_PLAY_PERCENT)
    stream, against_heuristic = _happens(stream, 50)
    stream, learner = draw_below(stream, setup.people)
    opponent = HEURISTIC if against_heuristic else FROZEN
    for seat in range(setup.people):
        stream, learns = _happens(stream, SECOND_LEARNER_PERCENT)
        dealer.policies[seat] = LEARNED if self_play or learns or seat == learner else opponent
    if setup.ghost:
        dealer.policies[setup.people] = GHOST
    return stream


@jitted
def _score_choices(
    network: Network,
    buffers: learned.PolicyBuffers,
    setup: Setup,
    table: PublicState,
    numbers: int,
    specials: int,
    batch: Batch,
    decision: int,
) -> None:
    """Record the position, and its choices with their logits."""
    count_cards(setup, table, buffers.hand, buffers.odds)
    state_features(setup, table, buffers.hand, buffers.odds, batch.seen[decision])
    encode_state(network, buffers.activations, batch.seen[decision])
    for move in range(batch.first[decision], batch.first[decision + 1]):
        choice, numbers, specials = pop_card(numbers, specials)
        move_features(setup, table, buffers.hand, buffers.odds, choice, batch.offered[move])
        batch.logit[move] = score_move(network, buffers.activations, batch.offered[move]) / LOGIT


@jitted
def _describe_hidden(setup: Setup, table: PublicState, dealer: HiddenState, hidden: Features) -> None:
    """The critic sees the other hands, which takes the luck of the deal out of the advantages."""
    hidden.count = all_numbers = all_specials = heuristics = frozen = 0
    for seat in range(setup.seats):
        if seat != table.turn:
            numbers, specials = dealer.numbers[seat], dealer.specials[seat]
            all_numbers, all_specials = all_numbers | numbers, all_specials | specials
            heuristics += dealer.policies[seat] == HEURISTIC
            frozen += dealer.policies[seat] == FROZEN
            later, aim = int(table.phase == PLAY) * (table.waiting >> seat & 1), standing(table, seat)
            characters, escapes = specials & (PIRATES | KING_BIT | MERMAIDS), specials & (ESCAPES | LOOTS)
            add_grid_feature(hidden, _RIVAL_SPECIALS, 2 * aim + later, count_bits(characters), count_bits(escapes))
            trumps = numbers & FOLLOWING[BLACK]
            add_grid_feature(
                hidden, _RIVAL_TRUMPS, 2 * aim + later, count_bits(trumps), count_bits(trumps >> NUMBERS - 5)
            )
            if later and FOLLOWING[table.lead]:
                in_suit = numbers & FOLLOWING[table.lead]
                add_grid_feature(
                    hidden, _RIVAL_IN_SUIT, aim, count_bits(in_suit), count_bits(in_suit >> 14 * table.lead + 9)
                )
    add_grid_feature(hidden, _POLICIES, heuristics, frozen, 0)
    king, mermaids = count_bits(all_specials & KING_BIT), count_bits(all_specials & MERMAIDS)
    add_grid_feature(hidden, _ROYALS_HELD, king, mermaids, count_bits(all_specials & CREATURES))
    numbers = dealer.numbers[table.turn]
    while numbers:
        card, numbers, _ = pop_card(numbers, 0)
        in_suit = all_numbers & FOLLOWING[card // 14]
        add_grid_feature(
            hidden, _CARD_AMONG_HELD, KIND[card], count_bits(in_suit >> card), count_bits(in_suit & (1 << card) - 1)
        )


def report(network: Network, games: int = 3000) -> str:
    setup = set_up(CATALOG.read(None), 4)
    session = Session(setup, weights_for(setup), [LEARNED, *[HEURISTIC] * 3], SEED + 1, network=network)
    totals = session.play(0, games)[:, Column.SCORE].reshape(games, -1, 4).sum(axis=1)
    best = totals == totals.max(axis=1, keepdims=True)
    return f"Wins {(best[:, 0] / best.sum(axis=1)).mean():.1%} of games among three heuristic."


RECIPE = Recipe(
    file=learned.WEIGHTS_FILE,
    version=features.VERSION,
    start=START / "skull-king.npz",
    steps=7000,
    collector=collector,
    schedule=((0, 9e-4, 0.02), (0.67, 3e-4, 0.009), (1, 1e-5, 0.002)),
    lam=0.7,
    rows=(features.SEEN.used, features.MOVE.used, HIDDEN.used),
    report=report,
)
