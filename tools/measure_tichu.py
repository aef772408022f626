"""Measure Tichu's built-in players and its advice, on seeds that fitting and training never saw. Prints Markdown."""

import random
import time
from functools import cache

import click
import numpy as np

from skullking_tichu import tichu
from skullking_tichu.advice import Evaluation, advise_call, table_with_advisers
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.engines.tichu.players import session_for
from skullking_tichu.kernel.rows import TICHU_SPECIALS
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu import state
from skullking_tichu.stats.estimates import Sums, clustered_mean, clustered_rate, proportion
from skullking_tichu.tichu import Rules
from skullking_tichu.tichu.cards import SUIT

ROW_CARDS = (*SUIT, *TICHU_SPECIALS)
PEOPLES_LEADS = {"single": 43, "pair": 17, "straight": 14, "full_house": 7, "dog": 7, "pair_run": 7, "triple": 5}
MATCHES = (
    ("learned", "heuristic", 15_000),
    ("learned", "random", 500),
    ("heuristic", "random", 2500),
)
OPTIONS = (
    ("calls", False),
    ("double_victory", 100),
    ("double_victory", 300),
    ("must_wish", True),
    ("phoenix_reading", "highest"),
)
TEAMS = "learned", "heuristic"  # that take the advice, against `heuristic`
USUAL_TURNS = 16
MOMENTS = {
    "Grand Tichu": (state.GRAND_ORDER, Column.FIRST_CARDS),
    "Tichu before the exchange": (state.TICHU_BEFORE_EXCHANGE, Column.DEALT_CARDS),
    "Tichu after the exchange": (state.TICHU_AFTER_EXCHANGE, Column.EXCHANGED_CARDS),
}


def sitting(seed, team, other, **settings):
    return session_for(Plan(game="tichu", policies=(team, other) * 2, seed=seed, **{"rules": Rules(), **settings}))


def sums_of(x, n):
    """One cluster for each item."""
    x, n = np.asarray(x, float), np.broadcast_to(n, len(x))
    return Sums(len(x), int(n.sum()), x.sum(), int(n @ n), n @ x, x @ x)


def shown(estimate, form=".1%"):
    return f"{estimate.value:{form}} ({estimate.low:{form}} to {estimate.high:{form}})"


def line(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    line(*cells)
    line(*["---"] * len(cells))


def strength(seed, scale):
    heading("team", "against", "games", "won", "lead in points a round", "CPU seconds a game")
    for team, other, pairs in MATCHES:
        match(seed, team, other, round(pairs * scale))


def options(seed, scale):
    heading("`learned` against `heuristic`, with", "rounds", "lead in points a round")
    for field, value in OPTIONS:
        settings = {"calls": value} if field == "calls" else {"rules": Rules(**{field: value})}
        deals, sides = round(4000 * scale), (("learned", "heuristic"), ("heuristic", "learned"))
        first, second = (sitting(seed, *side, single_round=1, **settings).play(0, deals) for side in sides)
        scores = first[:, Column.SCORE] - second[:, Column.SCORE]
        lead = clustered_mean(sums_of(scores[0::4] - scores[1::4], 2))
        line(f"`{field}={value}`", f"{2 * deals:,}", shown(lead, "+.1f"))


def match(seed, team, other, pairs):
    """Each game's deals are played from both sides, and the two games are one cluster."""
    tables = sitting(seed, team, other), sitting(seed, other, team)
    tables[0].play(0, 1)
    wins, leads, rounds, start = np.zeros(pairs), np.zeros(pairs), np.zeros(pairs, int), time.process_time()
    for side, table in enumerate(tables):
        rows = table.play(0, pairs)
        last = rows.reshape(-1, 4, len(Column))[np.diff(rows[::4, Column.GAME], append=pairs) == 1]
        lead = last[:, side, Column.TOTAL] - last[:, 1 - side, Column.TOTAL]
        wins, leads, rounds = wins + (lead > 0), leads + lead, rounds + last[:, 0, Column.ROUND]
    seconds = (time.process_time() - start) / (2 * pairs)
    won, lead = clustered_rate(sums_of(wins, 2)), clustered_mean(sums_of(leads, rounds))
    line(f"`{team}`", f"`{other}`", f"{2 * pairs:,}", shown(won), shown(lead, "+.1f"), f"{seconds:.2g}")


def realism(seed, scale):
    games = round(3000 * scale)
    heading("measure", "people", *(f"`{policy}`, {games:,} games" for policy in ("heuristic", "learned")))
    columns = (habits(sitting(seed, policy, policy).play(0, games)) for policy in ("heuristic", "learned"))
    for by_heuristic, (*_, by_learned) in zip(*columns, strict=True):
        line(*by_heuristic, by_learned)


def habits(rows):
    """Each measure's name, its figure among people, and its estimate from these rows."""

    def by_game(values):
        return np.bincount(rows[:, Column.GAME], values).astype(np.int64)

    def rate(events, among):
        return shown(clustered_rate(sums_of(by_game(events & among), by_game(among))))

    def each(counts, among, form):
        return shown(clustered_mean(sums_of(by_game(counts), by_game(among))), form)

    seats, rounds, first = np.ones(len(rows), bool), rows[:, Column.SEAT] == 0, rows[:, Column.PLACE] == 1
    grand, small = rows[:, Column.CALL] == state.GRAND_CALL, rows[:, Column.CALL] == state.TICHU_CALL
    yield "Grand Tichu called, per player and round", "7.8%", rate(grand, seats)
    yield "Tichu called", "13.9%", rate(small, seats)
    yield "Grand Tichu made", "61.8%", rate(first, grand)
    yield "Tichu made", "73.4%", rate(first, small)
    yield "Double victories", "23.5%", rate(rows[:, Column.DOUBLE_VICTORY] == 1, rounds)
    yield "Bombs played per round", "0.44", each(rows[:, Column.BOMBS_PLAYED], rounds, ".3f")
    yield "Tricks per round", "11.0", each(rows[:, Column.TRICKS] * rounds, rounds, ".2f")
    yield "Rounds per game", "9.5", each(rounds, rounds & (rows[:, Column.ROUND] == 1), ".2f")
    for kind, share in PEOPLES_LEADS.items():
        leads = each(rows[:, Column[f"LED_{kind.upper()}"]], rows[:, Column.TRICKS] * rounds, ".1%")
        yield f"Leads: {kind.replace('_', ' ')}", f"{share}%", leads


def calibration(seed, scale, bands=5):
    """Seat 0 calls in real rounds, and the advice, which sees only its hand, is set beside the outcome."""
    columns = []
    for team in TEAMS:
        by_moment = [given_and_made(seed, team, *moment, round(50 * scale)) for moment in MOMENTS.values()]
        calls = np.concatenate(by_moment)
        places = np.minimum((calls[:, 0] * bands + 1e-9).astype(int), bands - 1)
        groups = *(calls[places == band] for band in range(bands)), *by_moment
        columns.append([cell(*group.T) for group in groups])
    heading("calls", *(f"a `{team}` team: given, made, hands" for team in TEAMS))
    names = *(f"given {100 * band // bands} to {100 * (band + 1) // bands}%" for band in range(bands)), *MOMENTS
    for cells in zip(names, *columns, strict=True):
        line(*cells)


def given_and_made(seed, team, order, column, most):
    table = sitting(seed, team, "heuristic", single_round=1)
    table.players[0].orders = order
    rows = spread_by_strength(unopposed(table.play(0, 160 * most), order), column, most)
    exchanged = column == Column.EXCHANGED_CARDS
    return np.array([(chance_given(seed, row[column], exchanged), row[Column.PLACE] == 1) for row in rows])


@cache
def chance_given(seed, mask, exchanged):
    hand = [card for bit, card in enumerate(ROW_CARDS) if mask >> bit & 1]
    return advise_call(hand, exchanged=exchanged, policy="learned", deals=100, seed=seed + mask).first_out.value


def positions(seed, scale):
    """One decision of seat 0 in each round. The value given to its move is set beside the lead that followed."""
    plan = Plan(game="tichu", rules=Rules(), policies=("learned", "heuristic") * 2, seed=seed, single_round=1)
    rng, found = random.Random(seed), []
    for deal in range(round(600 * scale)):
        steps = list(ENGINE.audit(plan, deal).transcript.replay())
        turns = [(now, step) for now, move, step in steps if now.phase is tichu.Phase.PLAY and move.seat == 0]
        if (turn := rng.randrange(USUAL_TURNS)) < len(turns):  # chosen blind to the round's length
            now, step = turns[turn]
            found.append(
                (
                    value_given("learned", now, 0, step, deal, 100),
                    plan.points(np.array(steps[-1][2].state.result.scores), 0),
                )
            )
    given, came = np.array(found).T
    heading("value given", "positions", "mean given", "the lead that followed")
    for band, name in enumerate(("under -100", "-100 to 0", "0 to 100", "100 and over")):
        among = np.digitize(given, (-100, 0, 100)) == band
        line(name, among.sum(), f"{given[among].mean():+.0f}", shown(clustered_mean(sums_of(came[among], 1)), "+.0f"))


def callers(seed, scale):
    """Whether hidden hands fit a call: each seat's first playouts after seat 0 has called, beside real rounds."""
    heading("every seat", "call", "the caller's team leads by", "as the caller has it", "its partner", "an opponent")
    for policy in TEAMS:
        plan = Plan(game="tichu", rules=Rules(), policies=(policy,) * 4, seed=seed, single_round=1)
        rounds = ENGINE.play(plan, 0, round(100_000 * scale)).reshape(-1, 4, len(Column))
        for name, call in ("Grand Tichu", state.GRAND_CALL), ("Tichu", state.TICHU_CALL):
            called = rounds[rounds[:, 0, Column.CALL] == call]
            given = [leads_foreseen(plan, deal) for deal in called[: round(2000 * scale), 0, Column.GAME].tolist()]
            leads = called[:, 0, Column.SCORE] - called[:, 1, Column.SCORE], *np.array(given).T
            line(f"`{policy}`", name, *(shown(clustered_mean(sums_of(each, 1)), "+.0f") for each in leads))


def leads_foreseen(plan, deal):
    """By seat 0, its partner and an opponent. One that never moves after the call is given the real lead."""
    steps, given = list(ENGINE.audit(plan, deal).transcript.replay()), {}
    for now, move, step in steps:
        if now.phase is tichu.Phase.PLAY and now.calls[0] is not tichu.Call.NONE and move.seat not in given:
            lead = value_given(plan.policies[0], now, move.seat, step, deal, 10)
            given[move.seat] = -lead if move.seat % 2 else lead
    scores = steps[-1][2].state.result.scores
    return [given.get(seat, scores[0] - scores[1]) for seat in (0, 2, 1)]


def contests(seed, scale):
    """As `callers`, in rounds where seat 0 has called and an opponent has called Tichu against it."""
    heading("every seat", "first call", "its team leads by", "as that team has it", "as the other team has it")
    for policy in TEAMS:
        plan = Plan(game="tichu", rules=Rules(), policies=(policy,) * 4, seed=seed, single_round=1)
        rounds = ENGINE.play(plan, 0, round(100_000 * scale)).reshape(-1, 4, len(Column))
        calls = rounds[:, :, Column.CALL]
        rounds = rounds[(calls[:, 0] > 0) & (calls[:, 1::2] == state.TICHU_CALL).any(axis=1)]
        found = {tichu.Call.GRAND: [], tichu.Call.TICHU: []}
        for deal in rounds[:, 0, Column.GAME].tolist():
            if contest := contest_foreseen(plan, deal):
                found[contest[0]].append(contest[1:])
        for name, leads in zip(("Grand Tichu", "Tichu"), found.values(), strict=True):
            line(f"`{policy}`", name, *(shown(clustered_mean(sums_of(each, 1)), "+.0f") for each in np.array(leads).T))


def contest_foreseen(plan, deal):
    """Seat 0's call if it came first, its team's real lead, and that lead as each team sees it after both calls."""
    steps, given = list(ENGINE.audit(plan, deal).transcript.replay()), {}
    for now, move, step in steps:
        if now.phase is tichu.Phase.PLAY and tichu.Call.TICHU in now.calls[1::2] and move.seat % 2 not in given:
            if now.calls[0] is tichu.Call.NONE:
                return None
            given[move.seat % 2] = value_given(plan.policies[0], now, move.seat, step, deal, 20)
    end = steps[-1][2].state
    first = next(event.seat for event in end.history if isinstance(event.action, tichu.Tichu))
    if len(given) < 2 or (end.calls[0] is tichu.Call.TICHU and first != 0):
        return None
    return end.calls[0], end.result.scores[0] - end.result.scores[1], given[0], -given[1]


def value_given(policy, now, seat, step, seed, deals):
    """The lead that advice expects for a seat's team after the move that it made."""
    plan, move = table_with_advisers("tichu", Rules(), 4, policy), step.state.history[-1].action
    return Evaluation(plan, tichu.view(now, seat), [move], seed).run(deals).points(0).mean()


def unopposed(rows, order):
    """Seat 0's rows where nobody had called before it, as the advice assumes."""
    rounds = rows.reshape(-1, 4, len(Column))
    if order == state.GRAND_ORDER:
        return rounds[(rounds[:, 0, Column.GAME] + rounds[:, 0, Column.ROUND]) % 4 == 0, 0]  # it spoke first
    return rounds[(rounds[:, :, Column.CALL] != state.GRAND_CALL).all(axis=1), 0]


def spread_by_strength(rows, column, most):
    """As many hands for each count of Aces, Dragon and Phoenix, so that high bands fill. Outcomes play no part."""
    tops = sum(rows[:, column] >> ROW_CARDS.index(card) & 1 for card in ("GA", "SA", "BA", "RA", "phoenix", "dragon"))
    return np.concatenate([rows[tops == count][:most] for count in range(7)]).tolist()


def cell(given, made):
    return (
        f"{given.mean():.1%}, {shown(proportion(int(made.sum()), len(made)))}, {len(made):,}" if len(made) else "none"
    )


TABLES = {
    "strength": strength,
    "options": options,
    "realism": realism,
    "calibration": calibration,
    "positions": positions,
    "callers": callers,
    "contests": contests,
}


@click.command(help=__doc__)
@click.option("--table", multiple=True, type=click.Choice(list(TABLES)), help="All of them unless given.")
@click.option("--seed", default=1)
@click.option("--scale", default=1.0, help="Of the usual number of games.")
def main(table, seed, scale):
    for name in table or TABLES:
        TABLES[name](seed, scale)


if __name__ == "__main__":
    main()
