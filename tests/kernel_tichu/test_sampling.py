"""Deals and random choices are fair, and a game depends on nothing but its plan and its index."""

import os
import subprocess
import sys
from collections import Counter, defaultdict
from itertools import product
from math import comb, sqrt

import numpy as np
import pytest

from skullking_tichu.core.game import Deal
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu import trace
from tests.kernel_tichu.tables import BOMBS_ALL_ROUND, plan_of, sitting

SUITED = 2**52 - 1


def hands_with_a_bomb(size):
    """Count the hands without one, rank by rank, by each suit's current run and the cards so far."""
    ways = Counter({((0, 0, 0, 0), 0): 1})
    for _rank in range(13):
        ways, before = Counter(), ways
        for ((runs, cards), count), taken in product(before.items(), product((0, 1), repeat=4)):
            longer = tuple(sorted((run + 1) * take for run, take in zip(runs, taken, strict=True)))
            if sum(taken) < 4 and longer[-1] < 5 and cards + sum(taken) <= size:
                ways[longer, cards + sum(taken)] += count
    return comb(56, size) - sum(count * comb(4, size - cards) for (_, cards), count in ways.items())


def holds_bomb(masks):
    cards = masks & SUITED
    fours = cards & cards >> 1 & cards >> 2 & cards >> 3 & 0x1111111111111
    return (fours | cards & cards >> 4 & cards >> 8 & cards >> 12 & cards >> 16) != 0


def assert_near(count, trials, chance, sigmas=4):
    assert abs(count - trials * chance) <= sigmas * sqrt(trials * chance * (1 - chance))


@pytest.fixture(scope="module")
def rows():
    return ENGINE.play(plan_of(), 0, 100_000)


@pytest.mark.parametrize(
    ("column", "size", "hands", "of"),
    [(Column.FIRST_CARDS, 8, 4_229_667, 1_420_494_075), (Column.DEALT_CARDS, 14, 294_663_199_638, 5_804_731_963_800)],
)
def test_bombs_are_dealt_as_often_as_the_exact_count_says(rows, column, size, hands, of):
    assert (hands_with_a_bomb(size), comb(56, size)) == (hands, of)
    assert_near(holds_bomb(rows[:, column]).sum(), len(rows), hands / of)


def test_every_card_is_as_likely_for_every_seat(rows):
    for seat, bit in product(range(4), range(56)):
        assert_near((rows[seat::4, Column.FIRST_CARDS] >> bit & 1).sum(), len(rows) // 4, 8 / 56)
    for column in (Column.DEALT_CARDS, Column.EXCHANGED_CARDS):
        assert (rows[:, column].reshape(-1, 4).sum(axis=1) == 2**56 - 1).all()


def test_random_calls_grand_tichu_once_in_64(rows):
    assert_near((rows[:, Column.CALL] == 2).sum(), len(rows), 1 / 64)


def test_random_picks_each_distinct_move_and_passing_alike():
    table, picks = sitting(plan_of(calls=False)), defaultdict(Counter)
    for game in range(600):
        for event, seat, move, *_ in table.trace(game)[1]:
            if event == trace.WAITING:
                offers = defaultdict(list)
            elif event == trace.OFFERED:
                offers[seat].append(move)
            elif event == trace.MOVED and list(offers) == [seat]:
                picks[len(offers[seat])][offers[seat].index(move)] += 1
    for count in range(2, 12):
        for index in range(count):
            assert_near(picks[count][index], picks[count].total(), 1 / count)


def test_games_between_random_players_end_at_the_target():
    rows = ENGINE.play(plan_of(single_round=None), 0, 300)
    best = rows[:, Column.TOTAL].reshape(-1, 4).max(axis=1)
    is_last = np.diff(rows[::4, Column.GAME], append=300) == 1
    assert is_last.sum() == 300
    assert (best[is_last] >= 1000).all()


@pytest.mark.parametrize("target", [1000, 20_000])
def test_games_do_not_depend_on_how_they_are_cut_up(target):
    plan = plan_of("random heuristic", single_round=None, target=target)
    parts = [ENGINE.play(plan, 0, 1), ENGINE.play(plan, 1, 0), ENGINE.play(plan, 1, 9)]
    assert np.array_equal(ENGINE.play(plan, 0, 10), np.concatenate(parts))


def test_all_players_meet_the_same_deals_and_other_seeds_do_not():
    dealt = [
        ENGINE.play(plan, 5, 20)[:, Column.DEALT_CARDS] for plan in (plan_of(), plan_of("heuristic"), plan_of(seed=8))
    ]
    assert (dealt[0] == dealt[1]).all()
    assert not np.isin(dealt[0], dealt[2]).any()


def test_deal_gives_the_cards_that_are_played():
    plan = plan_of("heuristic", single_round=None)
    deals = [entry for entry in ENGINE.audit(plan, 4).transcript.entries if isinstance(entry, Deal)]
    assert len(deals) > 1
    assert deals == [ENGINE.deal(plan, 4, round) for round in range(1, len(deals) + 1)]


def test_nobody_calls_when_calls_are_off():
    assert not ENGINE.play(plan_of("random heuristic", calls=False), 0, 2000)[:, Column.CALL].any()


def play_everything():
    """Run in a process of its own, with bounds checking on."""
    from skullking_tichu.advice import advise_call
    from tests.kernel_tichu.tables import OUT_AT_ONCE, RUNS, stack

    most_moves = stack("phoenix G2 S3 B4 R5 G6 S7 B8 R9 G10 SJ BQ RK GA")
    options = {"flush_as_straight": True, "four_phoenix_full_house": True, "must_wish": True}
    for stacked in (None, BOMBS_ALL_ROUND, OUT_AT_ONCE, RUNS, most_moves):
        for policies, rounds in (
            ("random", 5000),
            ("heuristic random", 2000),
            ("learned random", 500),
        ):
            table = sitting(plan_of(policies, **options), stacked)
            table.play(0, rounds), table.trace(0)
    for hand, exchanged in (("2 3 4 5 6 7 8 9", False), ("22 33 44 55 66 77 88", False), ("2345 6789 TJQK AA", True)):
        advise_call(hand, exchanged=exchanged, deals=200)


@pytest.mark.slow
def test_no_index_is_out_of_bounds():
    code = "from tests.kernel_tichu.test_sampling import play_everything; play_everything()"
    run = subprocess.run([sys.executable, "-c", code], env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
