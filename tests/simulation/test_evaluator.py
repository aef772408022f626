"""The evaluator's batches and races, the answers that firm up, and `search`."""

import json
import random
import subprocess
import sys

import numpy as np
import pytest

from skullking_tichu import skullking, tichu
from skullking_tichu.advice import (
    Evaluation,
    advise_bid,
    advise_call,
    advise_position,
    describe_move,
    position_input,
    table_with_advisers,
    weigh_bid,
    weigh_call,
    weigh_position,
)
from skullking_tichu.core.table import Table
from skullking_tichu.players import built_in
from skullking_tichu.simulation import simulate

EXCHANGE_HAND = "dragon A A K K Q J 10 9 8 5 5 3 2"
LAST_CHANCE_TO_BOMB = ["--hand", "7 7 7 7 3 3", "--table", "dragon", "--by", 1, "--sizes", "1 6 6"]


def decision_in_mid_round(game, round):
    table, player = Table(game, game.start(game.catalog.default, 4, round=round)), built_in(game.name)
    deck = game.deck(table.state)
    table.deal(game.cut(table.state, random.Random(1).sample(deck, len(deck))))
    while len(table.entries) < 14 or len(table.pending().choices) < 3:
        table.act(player(game.view(table.state, table.pending().seat), table.pending().choices))
    return game.view(table.state, table.pending().seat), table.pending().choices


GAMES = pytest.mark.parametrize(("game", "round"), [(skullking.GAME, 7), (tichu.GAME, 1)])


@GAMES
def test_a_deal_is_the_same_in_any_batch_and_beside_any_choices(game, round):
    view, choices = decision_in_mid_round(game, round)
    plan = table_with_advisers(game.name, view.rules, 4)
    whole, pieces = Evaluation(plan, view, choices, 3).run(30), Evaluation(plan, view, choices[::-1], 3).run(7, [0])
    assert sum(1 for _ in pieces.batches(30, batch=10)) > 5
    for place in range(len(choices)):
        assert np.array_equal(whole.scores(place), pieces.scores(len(choices) - 1 - place))
    assert len(np.unique(whole.scores(0), axis=0)) > 3


@GAMES
def test_the_last_of_the_hints_is_the_advice(game, round):
    asked = {"totals": [0, 50] * (1 if game is tichu.GAME else 2), "policy": "heuristic"}
    first, *_, last = weigh_position(game.name, *decision_in_mid_round(game, round), **asked, batch=330)
    assert last == advise_position(game.name, *decision_in_mid_round(game, round), **asked)
    assert first.deals <= 110 < last.deals


def test_bids_calls_and_exchanges_firm_up_to_their_advice_too():
    asked = {"deals": 150, "policy": "heuristic"}
    assert list(weigh_bid("G3 B9 pirate", **asked, batch=70))[-1] == advise_bid("G3 B9 pirate", **asked)
    for exchanged in (False, True):
        steps = list(weigh_call(EXCHANGE_HAND, exchanged=exchanged, **asked, batch=70))
        assert steps[-1] == advise_call(EXCHANGE_HAND, exchanged=exchanged, **asked) != steps[0]
    state = position_input.read_tichu_exchange(tichu.Rules(), hand=EXCHANGE_HAND, calls=None)
    position = "tichu", tichu.view(state, 0), tichu.legal_actions(state, 0)
    assert list(weigh_position(*position, **asked, batch=70))[-1] == advise_position(*position, **asked)


def test_a_race_spends_its_playouts_on_the_contenders():
    hands = ["pirate B12 G13 Y2 P3 G1", *(" ".join(f"{suit}{number}" for number in range(4, 10)) for suit in "GPY")]
    state = skullking.GAME.set_up(skullking.Rules(), {"hands": hands})
    plan = table_with_advisers("skull-king", state.rules, 4, "heuristic")
    found = Evaluation(plan, skullking.view(state, 0), skullking.legal_actions(state, 0))
    list(found.race(2000, first=50, most=1000, errors=3, fewest=2))
    assert sum(found.deals) <= 2000
    assert found.deals[6] == 50 < 400 < found.deals[found.rank().order[0]]
    assert found.rank(favourite=6, errors=3).order[0] != 6 == found.rank(favourite=6, errors=1000).order[0]


def test_advice_needs_no_thread_and_no_heavy_library():
    code = "import sys, skullking_tichu.advice; print(*sorted({name.split('.')[0] for name in sys.modules}))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "numpy" in loaded and not {"pandas", "jinja2", "joblib", "rich"} & set(loaded)


def test_a_pass_lets_the_play_go(skt):
    """Seat 1 has called and has one card left: unless the Dragon is bombed, it goes out first."""
    found = json.loads(skt("tichu", "advise", *LAST_CHANCE_TO_BOMB, "--calls", "none tichu none none", "--json").stdout)
    assert [move["move"] for move in found["moves"]] == ["play G7 S7 B7 R7", "pass"] and not found["too_close"]
    assert "the caller is stopped 100% of the time instead of" in found["why"]


def test_another_seats_call_counts_against_ones_own(skt):
    def chance(hand, calls, **asked):
        return advise_call(hand, calls=calls, deals=1500, policy="heuristic", **asked).first_out

    for hand, asked in (("dragon A A K 9 7 4 2", {}), (EXCHANGE_HAND, {}), (EXCHANGE_HAND, {"exchanged": True})):
        assert chance(hand, "none grand none none", **asked).high < chance(hand, None, **asked).low
    for calls, cause in (("grand none none none", "already made it"), ("none none tichu none", "partner has called")):
        refused = skt("tichu", "advise", "--hand", EXCHANGE_HAND, "--calls", calls, "--set", "both-partners-call=no")
        assert (refused.exit_code, cause in refused.stderr) == (2, True), refused.stderr


def test_the_exchange_is_answered_for_each_receiver(skt):
    words = ["tichu", "advise", "--hand", EXCHANGE_HAND, "--give", "--calls", "none none grand none", "--deals", 1000]
    found = json.loads(skt(*words, "--policy", "heuristic", "--json").stdout)
    assert [gift["seat"] for gift in found["gifts"]] == [1, 2, 3]
    assert [gift["card"] for gift in found["gifts"]] == found["best"].split()[1:]
    partner = found["gifts"][1]
    assert partner["card"] in ("dragon", "GA", "SA", "BA", "RA") and not {card[1:] for card in partner["as_good"]} & {
        "2",
        "3",
    }
    assert " to your partner and " in skt(*words, "--policy", "heuristic").stdout.splitlines()[0]


@pytest.mark.parametrize(
    ("table", "beating"), [("phoenix", {"3", "K", "A"}), ("phoenix=13.5", {"A"}), ("phoenix=14.5", set())]
)
def test_a_lone_phoenix_has_the_rank_that_is_given_or_said(skt, table, beating):
    found = json.loads(skt("tichu", "advise", "--hand", "3 K A", "--table", table, "--deals", 100, "--json").stdout)
    assert {move["move"].removeprefix("play ")[1:] for move in found["moves"] if move["move"] != "pass"} == beating
    assumed = " ".join(found["assumptions"])
    assert ("counts as 1.5" in assumed) == (table == "phoenix") and "your partner 3" in assumed


@pytest.mark.parametrize(
    ("game", "words", "cause"),
    [
        ("skull-king", "G3,G9 --bids 1,2,1,0 --round 9", "7 tricks are over, but only 0 were won"),
        ("skull-king", "G3,G9 --bids 1,2,1,0 --round 9 --won 1,2,1,2", "only 6 were won"),
        ("skull-king", "G3,G9 --bids 1,2,1,0 --gone pirate", "held 0 cards, not 1"),
        ("skull-king", "G3,G9 --bids 1,2,1,0 --players 5", "--bids has 4"),
        ("tichu", "3,K --table phoenix=13", "half a rank"),
        ("tichu", "3,K --table 8,phoenix=8.5", "whole rank"),
        ("tichu", "3,K --table 8,8 --sizes 5,5,13", "15 cards for the previous player"),
        ("tichu", "3,K --table 8 --wish 8", "has met the wish"),
        ("tichu", "mahjong,K --table 8 --wish 9", "while you hold the Mah Jong"),
        ("tichu", "3,K --sizes 0,5,0", "already over"),
        ("tichu", "3,K --sizes 5,5,5 --by 2", "--table"),
    ],
)
def test_a_position_that_cannot_be_is_refused(skt, game, words, cause):
    result = skt(game, "advise", "--hand", *words.split())
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_kraken_can_account_for_a_trick_that_nobody_won(skt):
    words = ["--hand", "G3 G9", "--bids", "1 2 1 0", "--round", 4, "--won", "0 1 0 0", "--gone", "kraken"]
    assert "Tricks that nobody won: 1." in skt("skull-king", "advise", *words, "--deals", 100).stdout


@pytest.mark.parametrize(
    "words", ["skull-king advise --hand pirate --round 8", "tichu advise --hand dragon,A --call grand"]
)
def test_part_of_a_hand_gets_odds_and_no_order(skt, words):
    assert skt(*words.split(), "--partial", "--deals", 100).stdout.startswith("Over all hands")


def test_moves_are_told_in_players_words():
    state = position_input.read_tichu_exchange(tichu.Rules(), hand="dog G6 B10 2 2 3 3 4 4 7 7 8 K A", calls=None)
    gifts, view = tichu.Exchange(("G6", "dog", "B10")), tichu.view(state, 0)
    told = describe_move("tichu", view, gifts, ["Ann", "Bob", "Cy", "Di"], past=True)
    assert (told.en, told.ko) == ("gave 6 to Bob, the Dog to Cy and 10 to Di", "Bob에게 6, Cy에게 개, Di에게 10 주기")
    assert describe_move("tichu", view, tichu.NoGrand(), past=True).en == "did not call Grand Tichu"


def test_search_bids_to_win_the_game():
    """Only a zero bid, worth 100, is likely to close a gap of 90 in the last round, though it is the worse bet."""
    others = [" ".join(f"{suit}{number}" for number in (1, 3, 5, 6, 8, 10, 11, 12, 13, 14)) for suit in "BPY"]
    hands = ["pirate B9 G3 G6 G8 Y2 Y7 P4 P9 escape", *others]
    ahead, behind = (
        skullking.GAME.set_up(skullking.Rules(), {"hands": hands, "totals": totals})
        for totals in ("200 150 0 0", "100 190 0 0")
    )
    player = built_in("skull-king", "search", budget=4000)
    bids = [player(skullking.view(state, 0), skullking.legal_actions(state, 0)).tricks for state in (ahead, behind)]
    assert bids[0] > 0 == bids[1]


@pytest.mark.parametrize(("game", "others"), [("skull-king", 2), ("tichu", 3)])
def test_search_plays_in_a_run(game, others):
    run = simulate(game, rounds=1, policy=["search", *["heuristic"] * others], budget=20, jobs=1)
    *_, (_, _, last) = (transcript := run.transcript(0)).replay()
    assert not transcript.game.to_act(last.state)
