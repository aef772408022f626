"""How Tichu's `learned` player is trained: self-play, with every third round against a `heuristic` team.

It starts as `heuristic`, whose merits are its logits until the network adds to them. The critic sees all four hands.
"""

import numpy as np
from numba import njit

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.network import LOGIT, FeatureRows, Network, add
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.kernel.tichu.games import play_games
from skullking_tichu.kernel.tichu.players import features
from skullking_tichu.kernel.tichu.players.features import ON_GRAND, ON_TICHU, VALUE_ROWS, add_cards, add_value
from skullking_tichu.kernel.tichu.players.learned import NETWORK_FILE, new_policy
from skullking_tichu.kernel.tichu.players.opening import GIFT_ORDER
from skullking_tichu.kernel.tichu.players.strength import rate_parts
from skullking_tichu.kernel.tichu.session import Session
from skullking_tichu.kernel.tichu.state import FREELY, GRAND_ORDER, HEURISTIC, LEARNED, SEATS, PublicState
from skullking_tichu.kernel.tichu.trace import no_trace
from skullking_tichu.tichu import Rules
from training.batch import Recipe

SEED = 900_002
"""Nothing is measured on this seed, nor on the next, which the checkpoints' reports use."""
ROUNDS = 72  # in a step
POINTS = 200  # in a unit of reward
MOST_DECISIONS = 400  # in a round

_hidden = FeatureRows()
HANDS = _hidden.block(SEATS, 68)
VALUES = _hidden.block(SEATS, VALUE_ROWS)
AGAINST_HEURISTIC = _hidden.block(2)
EARLIER_SEATS = _hidden.block(2, SEATS)


def session_of(policies, seed, policy):
    session = Session(Rules(), [HEURISTIC] * SEATS, FREELY, 0, seed, 1)
    session.players["policy"], session.policy = policies, policy
    return session


def collector():
    gumbel = -np.log(-np.log((np.arange(4096) + 0.5) / 4096))
    policy = new_policy(blank(Network), MOST_DECISIONS, np.round(gumbel * LOGIT).astype(np.int64))
    session, spare_table = session_of(LEARNED, SEED, policy), blank(PublicState)
    room = session.stacked, session.pile, np.zeros((SEATS, len(Column)), np.int64), no_trace()

    def collect(network, step, batch):
        return play(session.table, session.players, policy._replace(network=network), room, spare_table, step, batch)

    return collect


@njit
def play(table, players, policy, room, spare_table, step, batch):
    decisions, batch.first[0] = 0, 0
    for game in range(step * ROUNDS, (step + 1) * ROUNDS):
        mixed = game % 3 == 0
        for seat in range(SEATS):
            players[seat].policy = HEURISTIC if mixed and seat & 1 else LEARNED
            players[seat].orders = FREELY
        if game % 13 == 0:  # advice asks how any hand fares after each of the three calls
            players[0].orders = GRAND_ORDER + game // 39 % 3
        policy.own.kept = 0
        play_games(table, players, True, None, policy, np.int64(SEED), game, np.int64(1), np.int64(1), *room)
        for index in range(policy.own.kept):
            decision, place = policy.decisions[index], decisions + index
            copy_decision(decision, batch, place)
            describe_hands(batch.hidden[place], spare_table, players, decision, (game + 1) & 3)
            add(batch.hidden[place], AGAINST_HEURISTIC + mixed)
            gain = -settled_calls(table, players, decision.played)
            if index + 1 < policy.own.kept:
                later = policy.decisions[index + 1]
                batch.follows[place], batch.sign[place] = place + 1, side_of(decision.seat) * side_of(later.seat)
                gain += settled_calls(table, players, later.played)
            else:
                batch.follows[place] = -1
                gain += table.scores[0] - table.scores[1]
            batch.reward[place] = side_of(decision.seat) * gain / POINTS
        decisions += policy.own.kept
    return decisions


@njit
def side_of(seat):
    return 1 - 2 * (seat & 1)


@njit
def settled_calls(table, players, played):
    """What the calls have added to the first team's lead once these cards are played. The critic need not learn it."""
    lead = 0
    if players[table.first_out].exchanged & ~played == 0:
        for seat in range(SEATS):
            lead += side_of(seat) * table.calls[seat] * (100 if seat == table.first_out else -100)
    return lead


@njit
def copy_decision(decision, batch, place):
    first = batch.first[place]
    batch.seen[place], batch.chosen[place], batch.first[place + 1] = (
        decision.seen,
        decision.chosen,
        first + decision.count,
    )
    for index in range(decision.count):
        batch.offered[first + index], batch.offset[first + index] = (
            decision.offered[index],
            decision.priors[index] / LOGIT,
        )


@njit
def hand_during(decision, players, seat):
    """In the exchange, a card counts as handed over once it is chosen."""
    if decision.topic >= ON_TICHU:
        return players[seat].exchanged & ~decision.played
    hand = players[seat].dealt
    for giver in range(0 if decision.topic == ON_GRAND else decision.seat + 1):
        for step in GIFT_ORDER:
            if giver == decision.seat and step == decision.topic:
                break
            if seat in (giver, giver + step & 3):
                hand ^= players[giver].gifts[step]
    return hand


@njit
def describe_hands(hidden, table, players, decision, speaker):
    """Each hand, valued against the cards that its opponents really hold."""
    hidden.count = 0
    for seat in range(SEATS):
        players[seat].hand = hand_during(decision, players, seat)
        table.sizes[seat] = count_bits(players[seat].hand)
    for step in range(SEATS):
        me = players[decision.seat + step & 3]
        rivals = players[me.seat + 1 & 3].hand | players[me.seat + 3 & 3].hand
        if step or decision.topic < ON_TICHU:
            add_cards(hidden, HANDS + 68 * step, me.hand)
        if me.hand and rivals:
            table.played = DECK ^ rivals
            rate_parts(table, me)
            add_value(hidden, VALUES + VALUE_ROWS * step, me, me.hand, rivals)
    if decision.topic == ON_GRAND:
        add(hidden, EARLIER_SEATS + (decision.seat - speaker & 3))
    elif decision.topic < ON_TICHU:
        add(hidden, EARLIER_SEATS + SEATS + decision.seat)


def report(network, deals=5000):
    seatings = [LEARNED, HEURISTIC] * 2, [HEURISTIC, LEARNED] * 2
    first, second = (session_of(seats, SEED + 1, new_policy(network)).play(0, deals) for seats in seatings)
    scores = first[:, Column.SCORE] - second[:, Column.SCORE]
    leads = (scores[0::4] - scores[1::4]) / 2
    return f"Ahead of heuristic by {leads.mean():.1f} ± {1.96 * leads.std() / deals**0.5:.1f} points a round."


RECIPE = Recipe(
    file=NETWORK_FILE,
    version=features.VERSION,
    steps=20_000,
    collector=collector,
    rate=(1.2e-3, 2e-5),
    entropy=(0.02, 0.004),
    lam=0.88,
    rows=(*features.ROWS_USED, _hidden.used),
    report=report,
)
