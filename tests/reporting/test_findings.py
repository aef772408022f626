"""The sentences follow the data, and claim no difference that it does not show."""

from dataclasses import replace

import numpy as np

from skullking_tichu.core.formatting import stated, value_and_interval
from skullking_tichu.core.text import as_text
from skullking_tichu.reporting import findings, report_tables
from skullking_tichu.reporting.claims import comparisons, extremes
from skullking_tichu.reporting.compose import compose
from skullking_tichu.reporting.sources import run_sources
from skullking_tichu.stats import Estimate
from skullking_tichu.stats.estimates import proportion
from skullking_tichu.stats.tallies import Cell
from tests.reporting.reading import played, run_of
from tests.stats.made_up import skull_king_rows, special


def bids_made(*shares, games=1000):
    """In each round, every seat makes its bid in that share of the games."""
    missed = np.arange(games)[:, None, None] >= games * np.array(shares)[None, :, None]
    return skull_king_rows(games, len(shares), won=np.broadcast_to(missed, (games, len(shares), 4)))


def said(runs, beginning):
    document = compose([runs])
    return [line.en for line in document.findings + document.more_findings if line.en.startswith(beginning)]


def test_a_clear_difference_is_stated_with_its_figures():
    assert said(run_of(bids_made(0.8, 0.6, 0.4)), "Bid success by round") == [
        "Bid success by round ranges from 40.0% (37.0 to 43.1%) in round 3 to 80.0% (77.4 to 82.4%) in round 1."
    ]


def test_a_difference_within_the_intervals_is_not_claimed():
    assert said(run_of(bids_made(0.52, 0.48)), "Bid success by round") == [
        "Bid success by round shows no clear difference in this sample."
    ]


def test_thin_cells_support_no_claim():
    run = run_of(bids_made(1, 0, games=29))
    assert said(run, "Bid success by round") == []
    assert "† marks a figure" in findings(run)[-1] and "50.0%† (" in said(run, "Players won")[0]


def test_the_best_of_many_equal_cells_is_seldom_called_better():
    random = np.random.default_rng(3)
    samples = (
        {at: Cell(proportion(int(made), 400), 400) for at, made in enumerate(row)}
        for row in random.binomial(400, 0.5, (400, 30))
    )
    assert sum(extremes(cells) is not None for cells in samples) <= 0.05 * 400


def test_the_skull_kings_worth_is_judged_within_each_round():
    """It adds 10 in either round, but it is dealt more often in the round that pays everyone 100 more."""
    held = np.arange(1000)[:, None, None] < np.array([[100, 0, 0, 0], [900, 0, 0, 0]])
    rows = skull_king_rows(1000, 2, dealt_specials=held * special("skull-king"), score=10 * held + [[0], [100]])
    [line] = said(run_of(rows), "Being dealt the Skull King")
    assert "adds 10.0 (9.0 to 11.0) points" in line


def test_unlike_players_show_how_much_is_luck():
    [line] = said(played("skull-king", games=200, policy="random,random,heuristic,random"), "Skill and luck")
    assert "heuristic won" in line and "against random, where luck alone gives 25%. It takes about" in line


def test_what_changes_with_the_player_is_said():
    runs = [run_of(bids_made(0.8)), run_of(bids_made(0.4), policy=["random"])]
    [line] = [line for line in findings(runs) if line.startswith("With random players")]
    assert line.endswith("some figures change. Bids made: 40.0% instead of 80.0%.")
    assert not [line for line in findings(runs[0]) if line.startswith("With random")]


def test_a_round_played_alone_is_told_by_seat_and_by_turn():
    tables = report_tables(played("skull-king", rounds=200))
    by_seat, by_turn = (tables[f"bid_success_by_{name}"].value.tolist() for name in ("seat", "position"))
    assert by_turn == by_seat[1:] + by_seat[:1]  # seat 1 of four opens round 10


def test_another_tichu_table_is_named_and_has_only_its_own_figures():
    run = played("tichu", "grand-seigneur=yes", rounds=3, players=6)
    assert "The game is Grand Seigneur." in findings(run)[-1]
    assert report_tables(run)["bombs_held"].figure.tolist() == ["bomb_dealt", "bomb_after_exchange"]


def test_a_few_games_are_not_said_to_match_the_simulation():
    [run] = run_sources([run_of(bids_made(0.9))])
    people = replace(run, kind="people", tally=run_of(bids_made(0, games=20)).tally)
    [line] = comparisons([people, run], people, "bid_success", as_text("Bid success"))
    assert line.en.endswith("That is too little play to compare.")


def test_runs_that_differ_only_in_seed_are_pooled():
    runs = [run_of(bids_made(0.5), seed=seed) for seed in (1, 2)]
    assert report_tables(runs)["bid_success_by_round"].n.tolist() == [8000]


def test_the_same_games_are_not_counted_twice():
    runs = [run_of(bids_made(0.5, games=games)) for games in (1000, 10, 1000)]
    assert report_tables(runs)["bid_success_by_round"].n.tolist() == [4000]


def test_other_rules_or_players_get_their_own_series():
    rows = bids_made(0.5)
    runs = [run_of(rows), run_of(rows, rules="advanced", seed=2), run_of(rows, policy=["random"], seed=3)]
    assert report_tables(runs)["bid_success_by_round"].series.tolist() == [
        "4 players / heuristic / guide",
        "4 players / heuristic / advanced",
        "4 players / random / guide",
    ]


def test_a_narrow_interval_is_rounded_outwards_and_gets_one_more_digit_in_a_table():
    narrow = Estimate(0.61234, 0.61214, 0.61254, 10**7)
    assert stated(narrow).en == "61.2% (61.2 to 61.3%)"
    value, interval = value_and_interval(narrow, "percent")
    assert (value, interval.en) == ("61.23%", "61.21 to 61.25%")
    assert stated(Estimate(0.37412, 0.37401, 0.37423, 10**7), "count").en == "0.37 (0.37 to 0.38)"
    assert stated(Estimate(-0.01, -3.0, 2.98, 50), "points").en == "0.0 (−3.0 to 3.0)"
