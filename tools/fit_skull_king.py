"""Fit the figures behind Skull King's `heuristic` player by self-play, and write them to the kernel's `weights.json`.

It starts from a plain guess, not from the stored file, so the same command gives the same figures, rounding aside.
Fitting uses only seeds from FIRST_SEED up; measure on lower ones.
"""

import json
import re
from pathlib import Path

import click
import numpy as np
from numba import njit

from skullking_tichu.core.files import write_atomically
from skullking_tichu.engines.playouts import unused_network
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.skullking.cards import KING, MERMAID, NOTHING, PLAYS
from skullking_tichu.kernel.skullking.games import deal_round
from skullking_tichu.kernel.skullking.players.learned import PolicyBuffers
from skullking_tichu.kernel.skullking.players.playouts import SCORES, Fact, PlayoutBuffers, try_choices
from skullking_tichu.kernel.skullking.players.weights import (
    CIRCUMSTANCES,
    FITTED_FILE,
    FITTED_HANDS,
    KINDS,
    PLACES,
    kind_of,
    need_features,
    weights_for,
)
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.state import HEURISTIC, NONE, PLAY, TRACE_COLUMNS, set_up
from skullking_tichu.kernel.skullking.tricks import OUTRANKS
from skullking_tichu.skullking.rules import Rules

FIRST_SEED = 2**62
KIND = np.array([kind_of(play) for play in range(PLAYS)])
OVERTAKES = OUTRANKS.copy()
OVERTAKES[KING, MERMAID : MERMAID + 2] = True  # the one win that is not by rank
KNOTS = (1, 5, 9, 12, 14)
SOFTNESS = 0.25
"""While fitting, a bid is blurred over about this many tricks, which gives the score a gradient."""


def smooth_basis():
    """One row for each kind of card. A suit's figures are straight lines between the knots."""
    lines = np.stack([np.interp(np.arange(1, 15), KNOTS, knot) for knot in np.eye(len(KNOTS))], axis=1)
    return side_by_side(side_by_side(lines, lines), np.eye(len(KINDS) - 28))


def side_by_side(one, other):
    return np.block([[one, np.zeros((len(one), other.shape[1]))], [np.zeros((len(other), one.shape[1])), other]])


BASIS = smooth_basis()
BIDDING_BASIS = side_by_side(BASIS, np.eye(len(PLACES)))
RISK_BASIS = side_by_side(BASIS, np.eye(len(CIRCUMSTANCES)))


def first_guess(seats):
    strength = np.concatenate([np.linspace(0.1, 0.6, 14), np.linspace(0.62, 0.85, 14), [0.02, 0.92, 0.92, 0.97, 0.88]])
    worth = np.tile(strength ** (seats - 1), (FITTED_HANDS, 1))
    bid = np.pad(worth, ((0, 0), (0, len(PLACES))))
    zero = np.pad(-worth, ((0, 0), (0, len(PLACES))), constant_values=0.5)
    short, over = np.append(-2.5 * worth[0], [-1.5, 2.5, 0, 0, 0]), np.append(2 * worth[0], [-1.5, -2.5, 0, 0, 0])
    figures = {"risks": np.tile([short, over], (FITTED_HANDS, 2, 1)), "holds": np.tile(strength, (FITTED_HANDS, 2, 1))}
    for scoring in ("classic", "rascal"):
        figures |= {f"{scoring} bid": bid.copy(), f"{scoring} zero": zero.copy()}
    return figures


def least_squares(features, targets, start):
    """The coefficients that fit best, held gently to `start` where the data say little."""
    pull = 2 * np.eye(features.shape[1])
    return np.linalg.solve(features.T @ features + pull, features.T @ targets + pull @ start)


def refit(table, features, targets):
    return BASIS @ least_squares(features, targets, np.linalg.lstsq(BASIS, table)[0])


def fit_holds(figures, session, games):
    """How often one opponent, shy or eager, leaves the top card on top."""
    plays = []
    for entries in session.traces(0, games):
        played = entries[entries[:, 0] == PLAY]
        left = (len(played) - 1 - np.arange(len(played))) // session.setup.seats
        plays.append(np.column_stack([played[:, 4:], left]))
    assert TRACE_COLUMNS[4:] == ("choice", "top", "eager")
    choice, top, eager, left = np.concatenate(plays).T
    for row in range(FITTED_HANDS):
        for mood in range(2):
            here = (left == row) & (eager == mood) & (top != NOTHING)
            held = ~OVERTAKES[top[here], choice[here]]
            fitted = refit(figures["holds"][row, mood], BASIS[KIND[top[here]]], held)
            figures["holds"][row, mood] = np.clip(fitted, 0.001, 1)


def try_bids(session, position, deals):
    """A seat's hand in each of the session's next deals, and its outcomes and scores by deal and bid."""
    setup, cards = session.setup, session.run.single_round
    seat, size = (cards - 1 + position) % setup.people, setup.hand_sizes[cards - 1]
    hands, outcomes = np.empty((deals, size), np.int64), np.empty((deals, size + 1, SCORES + setup.people), np.int64)
    players = unused_network(), blank(PolicyBuffers), setup, session.weights
    bids = np.array([(bid, NONE) for bid in range(size + 1)])
    run_bids(*players, session.run, session.table, session.dealer, blank(PlayoutBuffers), seat, bids, hands, outcomes)
    return hands, outcomes, outcomes[:, :, SCORES + seat]


@njit
def run_bids(network, buffers, setup, weights, run, table, dealer, room, seat, bids, hands, outcomes):
    for deal in range(len(hands)):
        deal_round(setup, run, table, dealer)
        run.game += 1
        table.turn = seat
        for index in range(table.cards):
            hands[deal, index] = dealer.order[seat * table.cards + index]
        try_choices(network, buffers, setup, weights, table, dealer, room, bids, outcomes[deal])


def fit_hand_size(figures, session, cards, deals):
    """Try every bid with many hands: half of them in the lead, and the rest spread over the other places."""
    seats, row = int(session.setup.seats), cards - 1
    positions = np.repeat(np.arange(seats), [deals // 2] + [deals // 2 // (seats - 1)] * (seats - 1))
    tried = [try_bids(session, position, (positions == position).sum()) for position in range(seats)]
    hands, outcomes, own_scores = (np.concatenate(part) for part in zip(*tried, strict=True))
    held, won, leads = BASIS[KIND[hands]].sum(axis=1), outcomes[:, :, Fact.WON], positions == 0
    for lane, (group, over) in enumerate(((~leads, False), (~leads, True), (leads, False), (leads, True))):
        figures["risks"][row, lane] = fit_risk(held[group], outcomes[group, 0, Fact.RIVALS_BIDDING], won[group], over)
    features = np.column_stack([held, np.eye(len(PLACES))[np.minimum(positions, 1) + (positions == seats - 1)]])
    rascal = 5 * cards * np.maximum(2 - abs(won - np.arange(cards + 1)), 0)
    for scoring, scores in (("classic", own_scores), ("rascal", rascal)):
        bid, zero = best_bidding(features, scores, won)
        figures[f"{scoring} bid"][row], figures[f"{scoring} zero"][row] = BIDDING_BASIS @ bid, BIDDING_BASIS @ zero


def fit_risk(held, rivals, won, over):
    """Logistic regression, by Newton's method, of going over or falling short on the hand and the bid."""
    size = won.shape[1] - 1
    bids = np.arange(size) + (not over)
    missed = won[:, bids] > bids if over else won[:, bids] < bids
    by_deal = np.column_stack([held, np.zeros((len(held), 4)), rivals])
    by_bid = np.column_stack([np.zeros((size, held.shape[1])), need_features(bids, size, over), np.zeros(size)])
    values, pull = np.zeros(by_deal.shape[1]), 0.5 * np.eye(by_deal.shape[1])
    for _ in range(7):
        risk = 0.5 + 0.5 * np.tanh(((by_deal @ values)[:, None] + by_bid @ values) / 2)
        error, doubt = missed - risk, risk * (1 - risk)
        crossed = by_deal.T @ doubt @ by_bid
        curve = by_deal.T * doubt.sum(axis=1) @ by_deal + by_bid.T * doubt.sum(axis=0) @ by_bid + crossed + crossed.T
        values += np.linalg.solve(
            curve + pull, error.sum(axis=1) @ by_deal + error.sum(axis=0) @ by_bid - pull @ values
        )
    return RISK_BASIS @ values


def first_zero_rule(features, scores, holds, bids):
    """Rank the hands by their chance to hold a zero bid, and bid zero down to where that stops paying.

    From a cruder start the search gives up zero bids wherever few hands suit them, and never finds them again.
    """
    values, pull = np.zeros(features.shape[1]), 0.5 * np.eye(features.shape[1])
    for _ in range(7):
        chance = 0.5 + 0.5 * np.tanh(features @ values / 2)
        curve = features.T * (chance * (1 - chance)) @ features
        values += np.linalg.solve(curve + pull, features.T @ (holds - chance) - pull @ values)
    odds = features @ values
    best_first = np.argsort(-odds)
    gains = scores[:, 0] - scores[np.arange(len(scores)), bids]
    values[-len(PLACES) :] -= odds[best_first[np.cumsum(gains[best_first]).argmax()]]
    return values


def best_bidding(features, scores, won):
    """The two sums that score most, found with Adam (Kingma and Ba) from a regression on the tricks won."""
    bid = least_squares(features, (won[:, 0] + won[:, -1]) / 2, np.zeros(features.shape[1]))
    bids = np.clip(np.rint(features @ bid).astype(int), 1, scores.shape[1] - 1)
    values = np.stack([bid, first_zero_rule(features, scores, won[:, 0] == 0, bids)])
    features, scores = features.astype(np.float32), np.ascontiguousarray(scores.T, np.float32)
    speed, spread, steps = np.zeros_like(values), np.zeros_like(values), 60
    for step in range(1, steps + 1):
        slope = score_gradient(values.astype(np.float32), features, scores)
        speed, spread = 0.8 * speed + 0.2 * slope, 0.95 * spread + 0.05 * slope**2
        rate = 0.06 * (1 - step / steps) * np.array([[1.0], [2.0]])
        values += rate * speed / (1 - 0.8**step) / (np.sqrt(spread / (1 - 0.95**step)) + 1e-6)
    return values


def score_gradient(values, features, scores):
    tricks, zero = values @ features.T
    off = np.arange(1, len(scores), dtype=np.float32)[:, None] - tricks
    closeness = np.maximum(((off**2).min(axis=0) - off**2) / (2 * SOFTNESS), -20)
    chances = np.exp(closeness)
    chances /= chances.sum(axis=0)
    if_bidding = (chances * scores[1:]).sum(axis=0)
    passing = 0.5 + 0.5 * np.tanh(2 * zero)
    by_tricks = (1 - passing) * (chances * (scores[1:] - if_bidding) * off).sum(axis=0) / SOFTNESS
    by_zero = 4 * passing * (1 - passing) * (scores[0] - if_bidding)
    return np.stack([by_tricks, by_zero]) @ features / len(features)


def fit_table(seats, deals, passes):
    figures, setup = first_guess(seats), set_up(Rules(), seats)
    for done in range(passes):
        seed = FIRST_SEED + 10_000 * seats + 20 * done
        weights, policies = weights_for(setup, figures), [HEURISTIC] * seats
        fitted = {name: table.copy() for name, table in figures.items()}
        fit_holds(fitted, Session(setup, weights, policies, seed), deals // 10)
        largest = setup.hand_sizes[FITTED_HANDS - 1]
        for cards in range(1, largest + 1):
            fit_hand_size(fitted, Session(setup, weights, policies, seed + cards, cards), cards, deals)
        # The best reply to the last pass overshoots, as all seats change at once. Go only part of the way.
        for name, table in fitted.items():
            table[largest:] = table[largest - 1]
            figures[name] += (table - figures[name]) * 2 / (done + 2)
    return {name: np.round(table, 3).tolist() for name, table in figures.items()}


def as_text(tables):
    text = json.dumps(
        {"format": 1, "kinds": KINDS, "places": PLACES, "circumstances": CIRCUMSTANCES, "seats": tables},
        separators=(",", ":"),
    )
    return re.sub(r"\],", "],\n", text) + "\n"


@click.command(help=__doc__)
@click.option("--deals", default=4000, show_default=True, help="Deals for each table and hand size in each pass.")
@click.option("--passes", default=24, show_default=True, help="Times to play with the figures and fit them again.")
@click.option("--out", type=click.Path(path_type=Path), default=FITTED_FILE, help="Write here instead.")
def main(deals, passes, out):
    tables = {}
    for seats in range(2, 9):
        click.echo(f"Fitting {seats} seats", err=True)
        tables[str(seats)] = fit_table(seats, deals, passes)
    write_atomically(out, as_text(tables))


if __name__ == "__main__":
    main()
