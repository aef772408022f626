"""Measure Skull King's built-in players and its advice, on seeds that fitting and training do not use.

It prints `reports/skull-king-players.md`.
"""

import random
from dataclasses import replace

import click
import numpy as np

from skullking_tichu.advice import Evaluation, advise_bid
from skullking_tichu.core.transcript import Move
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import estimate_of
from skullking_tichu.engines.playouts import view_before_looking
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import PLAYERS, session_for
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.skullking import GAME, Bid
from skullking_tichu.skullking.notation.cards import read_hand

TABLES = (
    *((players, {"preset": preset}) for preset in ("guide", "advanced") for players in range(2, 9)),
    *((2, {"preset": preset}) for preset in ("2021", "2024")),
    *((4, {"preset": preset}) for preset in ("2013", "2018")),
    *((4, {"scoring": scoring}) for scoring in ("rascal", "cannonball")),
    *((4, {option: "true"}) for option in ("pirate-powers", "bonus-on-miss")),
    (4, {"preset": "advanced", "kraken-leader": "left"}),
)
OPPONENTS = ("learned", "heuristic", "random")
AMONG_OPPONENTS = tuple(f"Among `{name}`" for name in OPPONENTS)
ADVICE_DEALS, REAL_DEALS, CARD_DEALS = 200, 50, 50


def show(*cells):
    click.echo("| " + " | ".join(map(str, cells)) + " |")


def section(title, words, *columns):
    click.echo(f"\n## {title}\n\n{words}\n")
    show(*columns)
    show(*["---"] * len(columns))


def spread(samples, form):
    found = estimate_of(np.asarray(samples, float))
    return f"{found.value:{form}} ({found.low:{form}} to {found.high:{form}})"


def plan_at(players, settings, seed):
    return Plan(game=GAME.name, rules=GAME.catalog.read(settings), policies=("heuristic",) * players, seed=seed)


def seated(plan, one, others, seat):
    return replace(plan, policies=tuple(one if each == seat else others for each in range(plan.players)))


def play(plan, deals):
    """Each seat's share of exact bids, final score and share of the win, by deal."""
    rows = session_for(plan).play(0, deals).reshape(-1, plan.players, len(Column))
    starts = np.flatnonzero(rows[:, 0, Column.ROUND] == 1)  # a tie may add rounds
    exact = np.add.reduceat(rows[..., Column.BID] == rows[..., Column.WON], starts, dtype=int)
    totals = np.add.reduceat(rows[..., Column.SCORE], starts)
    best = totals == totals.max(axis=1, keepdims=True)
    return exact / np.diff(starts, append=len(rows))[:, None], totals, best / best.sum(axis=1)[:, None]


def one_among(plan, one, others, deals):
    """Its exact bids, lead and wins on each deal, which it plays once from every seat."""
    turns = []
    for seat in range(plan.players):
        exact, totals, wins = play(seated(plan, one, others, seat), deals)
        turns.append((exact[:, seat], totals[:, seat] - np.delete(totals, seat, axis=1).mean(axis=1), wins[:, seat]))
    return np.mean(turns, axis=0)


def among_themselves(plan, policy, deals):
    exact, totals, _ = play(seated(plan, policy, policy, 0), deals)
    return spread(exact.mean(axis=1), ".1%"), spread(totals.mean(axis=1), ".0f")


def show_pairs(deals, seed):
    words = (
        "The lead in points a game of one player among three of another, at four players by the guide's rules: "
        f"{deals:,} deals."
    )
    section("Every player against every other", words, "One", *(f"Among `{name}`" for name in PLAYERS))
    for one in PLAYERS:
        cells = []
        for others in PLAYERS:
            lead = None if one == others else one_among(plan_at(4, {}, seed), one, others, deals)[1]
            cells.append("" if lead is None else spread(lead, "+.0f"))
        show(f"`{one}`", *cells)


def show_tables(deals, seed):
    words = f"{deals:,} deals at four players by the guide's rules, and {deals // 10:,} at each other table."
    columns = ("One `learned`: lead", "Exact bids", "Wins", "All `learned`: exact bids", "Score")
    section("`learned` and `heuristic`", words, "Players", "Rules", *columns, "All `heuristic`: exact bids", "Score")
    for players, settings in TABLES:
        plan = plan_at(players, settings, seed)
        count = deals if (players, settings) == (4, {"preset": "guide"}) else deals // 10
        exact, lead, wins = one_among(plan, "learned", "heuristic", count)
        named = ", ".join(word if name == "preset" else f"{name}={word}" for name, word in settings.items())
        alone = spread(lead, "+.0f"), spread(exact, ".1%"), spread(wins, ".1%")
        together = (cell for policy in ("learned", "heuristic") for cell in among_themselves(plan, policy, count))
        show(players, named, *alone, *together)


def random_rounds(count, seed):
    """A plan for one round at each of so many tables, and a seat there."""
    rng = random.Random(seed)
    for index in range(count):
        plan = plan_at(rng.randint(2, 6), rng.choice(("guide", "advanced")), seed + 2 * index)
        yield replace(plan, single_round=rng.randint(1, 10)), rng.randrange(plan.players)


def bid_predictions(hands, seed):
    """For each bid with each hand: whether it was advised, then its chance and its points, given and real."""
    for plan, place in random_rounds(hands, seed):
        players, round = plan.players, plan.single_round
        hand = ENGINE.deal(plan, 0, round).hands[0]
        asked = {"players": players, "seat": place, "rules": plan.rules, "round": round, "seed": plan.seed + 1}
        advice = advise_bid(hand, policy="learned", deals=ADVICE_DEALS, **asked)
        found = [[(each.made.value, each.score.value) for each in advice.bids]]
        view = replace(view_before_looking(plan, round, place), hand=read_hand(hand))
        for others in OPPONENTS:
            table, bids = seated(plan, "learned", others, view.seat), range(len(hand) + 1)
            real = Evaluation(table, view, [Bid(bid) for bid in bids], plan.seed).run(REAL_DEALS)
            found.append([(real.rate(bid, "made").value, real.points(bid).mean()) for bid in bids])
        for bid, figures in enumerate(np.stack(found, axis=2)):
            yield bid == advice.best_bid, *figures


def show_bid_calibration(hands, seed):
    advised, chances, points = map(np.array, zip(*bid_predictions(hands, seed), strict=True))
    words = (
        f"`learned` advised on {hands:,} hands, from {ADVICE_DEALS} deals each. Players (2 to 6), round, seat and the "
        f"`guide` or `advanced` deck were drawn at random. It then played each bid on {REAL_DEALS} other deals, among "
        "each kind of opponent. The intervals treat bids as independent, though some share a hand."
    )
    section("Calibration of advice on a bid", words, "Bids", "Count", "Given", *AMONG_OPPONENTS)
    fifths = np.minimum(chances[:, 0] * 5, 4).astype(int)
    lines = [(f"given {20 * fifth} to {20 * fifth + 20}%", chances[fifths == fifth], ".1%") for fifth in range(5)]
    lines += [("advised: made", chances[advised], ".1%"), ("advised: points", points[advised], ".1f")]
    for name, figures, form in lines:
        show(name, f"{len(figures):,}", f"{figures[:, 0].mean():{form}}", *(spread(r, form) for r in figures.T[1:]))


def card_predictions(rounds, others, seed):
    """The points that advice gave for one card of each round, and those that the round then brought."""
    rng = random.Random(seed)
    for plan, seat in random_rounds(rounds, seed):
        steps = list(ENGINE.audit(seated(plan, "learned", others, seat), 0).transcript.replay())
        own = [(state, move) for state, move, _ in steps if isinstance(move, Move) and move.seat == seat]
        state, move = rng.choice(own[1:])  # the first is the bid
        action, view = GAME.read_action(state, seat, move.words), GAME.view(state, seat)
        given = (
            Evaluation(seated(plan, "learned", "learned", 0), view, [action], plan.seed + 1)
            .run(CARD_DEALS)
            .points(0)
            .mean()
        )
        yield given, steps[-1][2].state.scores[seat].total


def show_card_calibration(rounds, seed):
    words = (
        f"`learned` played {rounds:,} such rounds among each kind of opponent, and one of its cards in each was valued "
        f"from {CARD_DEALS} guesses of the hidden cards. A cell is the round's real points less those given."
    )
    section("Calibration of advice on a card", words, "Points given", *AMONG_OPPONENTS)
    found = [np.array(list(card_predictions(rounds, others, seed))).T for others in OPPONENTS]
    bands = {"under 10": (-np.inf, 10), "10 to 40": (10, 40), "40 or more": (40, np.inf), "any": (-np.inf, np.inf)}
    for name, (low, high) in bands.items():
        show(name, *(spread((real - given)[(low <= given) & (given < high)], "+.1f") for given, real in found))


@click.command(help=__doc__)
@click.option("--deals", default=4000, type=click.IntRange(20), show_default=True, help="Of whole games.")
@click.option("--hands", default=200, type=click.IntRange(30), show_default=True, help="To check the advice on.")
@click.option("--seed", default=2025, type=click.IntRange(0, 2**61), show_default=True)
def main(deals, hands, seed):
    click.echo(
        "# Skull King: how strong the players are\n\n"
        f"Printed by `python tools/measure_skull_king.py`, with seed {seed}; fitting and training use seeds from 2^62 "
        "up. A deal is the cards of a whole game, and the lone player plays it once from every seat. Its lead is its "
        "total less the others' mean. Brackets hold 95% intervals, with the deal as the unit. Shared wins are split."
    )
    show_tables(deals, seed)
    show_bid_calibration(hands, seed)
    show_card_calibration(2 * hands, seed)
    show_pairs(deals // 8, seed)


if __name__ == "__main__":
    main()
