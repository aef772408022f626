"""How Skull King's `learned` is trained: single rounds at many tables, each seat playing for its own score."""

import random
from functools import partial

import numpy as np
from numba import njit

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.network import FeatureRows, add_grid_feature, encode_state, score_move
from skullking_tichu.kernel.records import blank, blanks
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
from skullking_tichu.kernel.skullking.players.weights import Weights, weights_for
from skullking_tichu.kernel.skullking.scoring import score
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.state import (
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
from training.batch import Recipe, sample

SEED = 2**62 + 2**40
"""Measurements keep to seeds below 2**62, so they meet none of these deals."""
DECISIONS = 4096
"""In each step."""
TABLES = {(4, "off"): 50, (3, "off"): 14, (5, "off"): 11, (6, "off"): 7, (7, "off"): 5, (8, "off"): 5}
TABLES |= {(2, "off"): 14, (2, "2021"): 8, (2, "2024"): 6}
"""How many of the tables have each number of people and each ghost."""
MIXED_PERCENT, STRAY_PERCENT = 30, 3
"""Rounds in which `heuristic` takes some seats, and bids made at random: advice plays a hand towards any bid."""
STRONG_PERCENT, STRONG_STRAY_PERCENT = 12, 30
"""Rounds in which one seat gets a rare, strong hand, and how often its bid is then set near that of `heuristic`.
Without them it never learns to make a high bid, and so never learns to bid one."""
PRIOR, PRIOR_FALL = 1.5, 0.3
"""The bid of `heuristic` is kept in use with this weight, and each next one with this share of it."""
STEPS, LATE_STEP, LATE_MIXED_PERCENT = 36_000, 20_000, 15
"""In the late steps half the rounds are for four under the guide's rules, the table that most people ask about."""
EXACT_POINTS = ((0, 10), (3000, 30), (LATE_STEP, 120))
"""From each step on: what an exact bid adds to the reward, so that it learns to score first and then to be sure."""
POINTS_PER_UNIT = 40
_STRENGTH = OUTRANKS.sum(axis=0)

HIDDEN = FeatureRows()
_RIVAL_SPECIALS = HIDDEN.grid(2 * STANDINGS, 4, 3)
_RIVAL_TRUMPS = HIDDEN.grid(2 * STANDINGS, 5, 3)
_RIVAL_IN_SUIT = HIDDEN.grid(STANDINGS, 4, 3)
_CARD_AMONG_HELD = HIDDEN.grid(2, 5, 5)
_ROYALS_HELD = HIDDEN.grid(2, 3, 3)
_POLICIES = HIDDEN.grid(SEATS)


def draw_rules(rng, people, ghost):
    """Nearly half the tables play the guide's rules, and the rest any mixture of the options."""
    if rng.random() < 0.45:
        return CATALOG.read({"ghost": ghost})
    if people <= 6 and rng.random() < 0.15:
        return CATALOG.read({"preset": rng.choice(["2013", "2018"]), "ghost": ghost})
    options = {name: rng.random() < 0.7 for name in ("loot", "kraken", "whale")}
    options |= {"mermaids": rng.random() < 0.9, "pirate-powers": rng.random() < 0.3, "ghost": ghost}
    options |= {"bonus-on-miss": rng.random() < 0.12, "kraken-leader": rng.choice(["would-have-won"] * 3 + ["left"])}
    options["scoring"] = rng.choices(["classic", "rascal", "cannonball"], [7, 2, 2])[0]
    return CATALOG.read({"preset": rng.choice(["guide", "guide", "2021", "2024"])} | options)


def tables():
    """The rules and the number of people at each table that it learns at. The usual table comes last."""
    rng = random.Random(0)
    seatings = [table for table, times in TABLES.items() for _ in range(times)]
    return [*((draw_rules(rng, people, ghost), people) for people, ghost in seatings), (CATALOG.read(None), 4)]


def collector():
    listed = tables()
    setups, weights = blanks(Setup, len(listed)), blanks(Weights, len(listed))
    for index, (rules, people) in enumerate(listed):
        setups[index] = set_up(rules, people)
        weights[index] = weights_for(setups[index])
    return partial(
        collect, setups, weights, *map(blank, (BatchProgress, PublicState, HiddenState, Trace, learned.PolicyBuffers))
    )


@njit
def collect(setups, weights, run, table, dealer, trace, buffers, network, step, batch):
    stream, decisions = open_stream(SEED, step, 0), 0
    latest, scores = np.empty(SEATS, np.int64), np.empty((2, 16), np.int64)
    run.seed, run.game = SEED, step * DECISIONS
    exact_points = max([points for first, points in EXACT_POINTS if step >= first])
    late, usual = step >= LATE_STEP, len(setups) - 1
    while decisions < DECISIONS:
        stream, index = draw_below(stream, 2 * usual if late else usual)
        index = min(index, usual)
        stream, round_index = draw_below(stream, 10)
        setup, run.game, run.round_number = setups[index], run.game + 1, round_index + 1
        deal_round(setup, run, table, dealer)
        stream, strong = _strengthen(setup, table, dealer, stream)
        stream = _seat_players(setup, dealer, LATE_MIXED_PERCENT if late else MIXED_PERCENT, strong, stream)
        latest[:] = -1
        while not play_round(setup, weights[index], table, dealer, trace):
            learned.show_hand(table, dealer, buffers.hand)
            numbers, specials = distinct_choices(setup, table, buffers.hand)
            if table.phase == BID:
                stream, dealer.answer = _set_bid(setup, weights[index], table, dealer, strong, stream)
            elif count_bits(numbers) + count_bits(specials) == 1:
                dealer.answer = pop_card(numbers, specials)[0]
            if dealer.answer == NONE:
                count = _weigh_choices(network, buffers, setup, table, numbers, specials, batch, decisions, scores)
                prior = batch.prior[batch.first[decisions] : batch.first[decisions + 1]]
                prior[:] = 0
                if table.phase == BID:  # a bid's place among the choices is the bid
                    usual_bid = _usual_bid(setup, weights[index], table, dealer)
                    prior[:] = PRIOR * PRIOR_FALL ** np.abs(np.arange(count) - usual_bid)
                stream, batch.chosen[decisions] = sample(scores[0], count, stream)
                dealer.answer = scores[1, batch.chosen[decisions]]
                _describe_hidden(setup, table, dealer, batch.hidden[decisions])
                batch.follows[decisions], batch.reward[decisions] = -1, 0
                if latest[table.turn] >= 0:
                    batch.follows[latest[table.turn]] = decisions
                latest[table.turn] = decisions
                decisions += 1
        for seat in range(setup.people):
            if latest[seat] >= 0:
                exact = exact_points * (table.won[seat] == table.bids[seat])
                batch.reward[latest[seat]] = (score(setup, table, seat) + exact) / POINTS_PER_UNIT
    return decisions


@njit
def _usual_bid(setup, weights, table, dealer):
    return heuristic.choose(setup, weights, table, dealer.numbers[table.turn], dealer.specials[table.turn])


@njit
def _strengthen(setup, table, dealer, stream):
    """The stream, and the seat that has swapped some cards for stronger ones, or NONE if the deal stays as it is."""
    stream, luck = draw_below(stream, 100)
    if luck >= STRONG_PERCENT:
        return stream, NONE
    stream, seat = draw_below(stream, setup.people)
    stream, doublings = draw_below(stream, 4)
    for _ in range(table.cards << doublings):
        stream, own = draw_below(stream, table.cards)
        stream, other = draw_below(stream, setup.deck_size)
        if _STRENGTH[dealer.order[other]] > _STRENGTH[dealer.order[seat * table.cards + own]]:
            swap(dealer, seat * table.cards + own, other)
    deal_hands(setup, table, dealer)
    return stream, seat


@njit
def _set_bid(setup, weights, table, dealer, strong, stream):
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


@njit
def _seat_players(setup, dealer, mixed_percent, strong, stream):
    stream, luck = draw_below(stream, 100)
    stream, learner = draw_below(stream, setup.people)
    learner = learner if strong == NONE else strong
    for seat in range(setup.people):
        stream, thirds = draw_below(stream, 3)
        dealer.policies[seat] = HEURISTIC if luck < mixed_percent and thirds and seat != learner else LEARNED
    if setup.ghost:
        dealer.policies[setup.people] = GHOST
    return stream


@njit
def _weigh_choices(network, buffers, setup, table, numbers, specials, batch, decision, scores):
    """Record the position and its choices. `scores` gets each one's score, and below it the choice."""
    count_cards(setup, table, buffers.hand, buffers.odds)
    state_features(setup, table, buffers.hand, buffers.odds, batch.seen[decision])
    encode_state(network, buffers.activations, batch.seen[decision])
    count = count_bits(numbers) + count_bits(specials)
    for place in range(count):
        move = batch.offered[batch.first[decision] + place]
        scores[1, place], numbers, specials = pop_card(numbers, specials)
        move_features(setup, table, buffers.hand, buffers.odds, scores[1, place], move)
        scores[0, place] = score_move(network, buffers.activations, move)
    batch.first[decision + 1] = batch.first[decision] + count
    return count


@njit
def _describe_hidden(setup, table, dealer, hidden):
    """The critic sees the other hands, which takes the luck of the deal out of the advantages."""
    hidden.count = all_numbers = all_specials = heuristics = 0
    for seat in range(setup.seats):
        if seat != table.turn:
            numbers, specials = dealer.numbers[seat], dealer.specials[seat]
            all_numbers, all_specials = all_numbers | numbers, all_specials | specials
            heuristics += dealer.policies[seat] == HEURISTIC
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
    add_grid_feature(hidden, _POLICIES, heuristics, 0, 0)
    king, mermaids = count_bits(all_specials & KING_BIT), count_bits(all_specials & MERMAIDS)
    add_grid_feature(hidden, _ROYALS_HELD, king, mermaids, count_bits(all_specials & CREATURES))
    numbers = dealer.numbers[table.turn]
    while numbers:
        card, numbers, _ = pop_card(numbers, 0)
        in_suit = all_numbers & FOLLOWING[card // 14]
        add_grid_feature(
            hidden, _CARD_AMONG_HELD, KIND[card], count_bits(in_suit >> card), count_bits(in_suit & (1 << card) - 1)
        )


def report(network, games=500):
    setup = set_up(CATALOG.read(None), 4)
    alone, together = (
        Session(setup, weights_for(setup), [LEARNED, *[others] * 3], SEED + 1, network=network).play(0, count)
        for others, count in ((HEURISTIC, 4 * games), (LEARNED, games))
    )
    scores = alone[:, Column.SCORE].reshape(-1, 4).sum(axis=0) / (4 * games)
    exact = (together[:, Column.BID] == together[:, Column.WON]).mean()
    return f"{scores[0] - scores[1:].mean():+.0f} points a game among three heuristic, {exact:.1%} exact in self-play."


RECIPE = Recipe(
    file=learned.WEIGHTS_FILE,
    version=features.VERSION,
    steps=STEPS,
    collector=collector,
    rate=(2e-3, 2e-5),
    entropy=(0.03, 0.003),
    lam=0.7,
    rows=(features.SEEN.used, features.MOVE.used, HIDDEN.used),
    report=report,
)
