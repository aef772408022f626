"""Advice on bids, from Python and from the command line."""

import json
from dataclasses import replace
from math import comb
from random import Random

import pytest

from skullking_tichu import skullking
from skullking_tichu.advice import Evaluation, advise_bid
from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.playouts import view_before_looking
from skullking_tichu.players import built_in
from skullking_tichu.skullking import Rules
from skullking_tichu.skullking.cards import BY_NAME
from tests.kernel_skullking.tables import plan_of

HAND = "B13 G14 Y2 pirate escape"


def advise(skt, *words, hand=HAND):
    return skt("skull-king", "advise", "--deals", 300, "--hand", hand, *words)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_lone_skull_king_wins_unless_a_mermaid_is_dealt(players):
    exact = comb(67, players - 1) / comb(69, players - 1)
    zero, one = advise_bid("skull-king", players=players, seat=1, deals=100_000, policy="heuristic").bids
    assert one.made.value == pytest.approx(exact, abs=0.005)
    assert zero.made.value == pytest.approx(1 - exact, abs=0.005)
    assert zero.score.value == pytest.approx(10 * (1 - 2 * exact), abs=0.1)


@pytest.mark.parametrize("round", [1, 2, 3])
def test_seat_zero_leads_in_any_round(round):
    """An escape wins against one opponent only if it leads, and meets another escape or the Tigress."""
    rules = Rules(schedule=(1, 1, 1))
    first, second = (advise_bid("escape", players=2, seat=seat, rules=rules, round=round).bids[1] for seat in (0, 1))
    assert 4 / 69 - 0.01 < first.made.value < 5 / 69 + 0.01
    assert second.made.value == 0


def test_each_bid_is_played_towards():
    advice = advise_bid("tigress", seat=3)
    assert advice.bids[0].made.value == 1
    assert advice.bids[1].made.value > 0.7


def test_the_round_sets_the_stake_of_a_zero_bid():
    hand = "escape escape escape escape escape G1 P1 Y1"
    for round, stake in ((None, 80), (10, 100)):
        zero = advise_bid(hand, players=8, round=round, deals=500).bids[0]
        assert zero.score.value == pytest.approx(stake * (2 * zero.made.value - 1))


def test_the_scoring_is_obeyed():
    for scoring, worth in (("classic", 10), ("rascal", 10), ("cannonball", 15)):
        assert advise_bid("escape", seat=3, rules=Rules(scoring=scoring), deals=200).bids[0].score.value == worth
    assert advise_bid("escape", seat=3, rules=Rules(scoring="rascal"), deals=200).bids[1].score.value == 5


def test_each_bid_gets_the_better_shot(skt):
    hand = "G12 B2 Y2 B8 Y12 G6"
    free, grapeshot = (
        advise_bid(hand, rules=Rules(scoring=name), deals=2000, policy="heuristic") for name in ("cannonball", "rascal")
    )
    assert all(one.score.high >= other.score.value for one, other in zip(free.bids, grapeshot.bids, strict=True))
    assert {each.shot for each in grapeshot.bids} == {None}
    # A last escape cannot win: a zero bid is sure, and a bid of one is sure to be one off.
    sure = advise_bid("escape", seat=3, rules=Rules(scoring="cannonball"), deals=200)
    assert [(each.shot, each.score.value) for each in sure.bids] == [("cannonball", 15), ("grapeshot", 5)]
    printed = skt("skull-king", "advise", "--hand", "escape", "--seat", 3, "--set", "scoring=cannonball").stdout
    assert printed.startswith("Bid 0 and choose cannonball.")


def test_bids_are_too_close_only_while_the_deals_cannot_part_them(skt):
    hands = [f"B{number} G{number} Y7" for number in range(1, 15)]
    rough, fine = ([advise_bid(hand, deals=deals, policy="heuristic") for hand in hands] for deals in (100, 10_000))
    assert sum(bool(each.too_close) for each in rough) > sum(bool(each.too_close) for each in fine)
    assert not advise_bid("pirate pirate", deals=100).too_close
    close = next(each for each in rough if each.too_close)
    assert "too close to call" in advise(skt, "--deals", 100, "--policy", "heuristic", hand=" ".join(close.hand)).stdout


def test_json_has_the_promised_keys(skt):
    answer = json.loads(advise(skt, "--json", "--players", 5, "--seat", 2).stdout)
    assert [each["bid"] for each in answer["bids"]] == [0, 1, 2, 3, 4, 5]
    assert answer["best_bid"] == max(answer["bids"], key=lambda each: each["score"]["value"])["bid"]
    for each in answer["bids"]:
        for estimate in (each["made"], each["score"]):
            assert estimate["low"] <= estimate["value"] <= estimate["high"]
            assert estimate["n"] == 300


def test_the_seed_alone_decides_and_not_the_order_or_spelling_of_the_cards(skt):
    first, same, other = (
        json.loads(advise(skt, "--json", "--seed", seed, hand=hand).stdout)["bids"]
        for seed, hand in ((1, HAND), (1, "백기, 해적 yellow2 초록14 b13"), (2, HAND))
    )
    assert first == same != other


def test_it_answers_in_both_languages(skt):
    assert advise(skt, hand="pirate pirate").stdout.startswith("Bid 2.")
    assert advise(skt, "--lang", "ko", hand="해적 해적").stdout.startswith("2승을 예측하세요.")


def test_an_add_on_in_the_hand_is_shuffled_in_and_the_answer_says_so(skt):
    assert "kraken=true" in advise(skt, hand="kraken G1").stdout
    assert "shuffled in" in advise(skt, hand="kraken G1").stdout
    assert "shuffled in" not in advise(skt, "--rules", "advanced", hand="kraken G1").stdout


@pytest.mark.parametrize(
    ("hand", "words", "complaint"),
    [
        ("", "", "empty"),
        ("pirat", "", "Did you mean 'pirate'"),
        ("G1 G1", "", "Too many copies of 'G1'"),
        ("G14", "--rules 2013", "no 'G14'"),
        ("whale", "--rules 2018", "no 'whale'"),
        ("loot", "--rules 2024 --players 2", "no 'loot'"),
        ("pirate rosie", "--set pirate-powers=true", "bendt, rascal, juanita, harry"),
        ("G1 G2 G3 G4 G5 G6 G7 G8 G9", "--players 8", "No round deals a hand of 9"),
        ("G1", "--round 2", "in round 2"),
        ("G1", "--round 0", "no round 0"),
        ("G1", "--players 9", "2 to 8 players"),
        ("G1", "--players 0", "2 to 8 players"),
        ("G1", "--players 7 --rules 2013", "2 to 6 players"),
        ("G1", "--seat 4", "seat: Expected a number from 0 to 3"),
        ("G1", "--seat -1", "seat: Expected a number from 0 to 3"),
        ("G1", "--rules 2024 --set schedule=1 --round 99999999999999999999", "round: Expected"),
        ("G1", "--deals 0", "deals: Expected"),
        ("G1", "--seed 99999999999999999999", "seed: Expected"),
    ],
)
def test_an_impossible_question_gets_its_cause(skt, hand, words, complaint):
    result = advise(skt, *words.split(), hand=hand)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_part_of_a_hand_is_filled_up_at_random():
    """Two escapes that follow cannot win, so the zero bid is as safe as the second card."""
    whole, part = (advise_bid(hand, seat=3, round=2, partial=True, deals=3000) for hand in ("escape escape", "escape"))
    assert (whole.partial, part.partial, len(part.bids)) == (False, True, 3)
    assert whole.bids[0].made.low > part.bids[0].made.high > 0.5
    assert part.bids[2].made.value < 0.01, "the escape would have to lead, and meet only escapes"


def test_exactly_keeps_further_copies_out_of_the_hand():
    loose, strict = (
        advise_bid("pirate", round=8, partial=True, exactly=word, deals=3000, policy="heuristic")
        for word in (False, True)
    )
    assert strict.bids[0].made.low > loose.bids[0].made.high
    # The second card is another pirate in 4 of 69 hands, which is all that `exactly` takes away.
    two = [
        advise_bid("pirate", players=2, seat=1, round=2, partial=True, exactly=word, deals=40_000, policy="heuristic")
        .bids[2]
        .made.value
        for word in (False, True)
    ]
    assert 0.01 < two[0] - two[1] < 4 / 69


@pytest.mark.parametrize(("hand", "round", "complaint"), [("G1", None, "needs its --round"), ("G1 G2", 1, "size is 2")])
def test_part_of_a_hand_must_fit_a_round(hand, round, complaint):
    with pytest.raises(SktError, match=complaint):
        advise_bid(hand, round=round, partial=True)


@pytest.mark.parametrize("seat", [0, 2])
def test_far_behind_in_the_last_round_the_best_bid_is_bolder(seat):
    hand, rules = "pirate B12 G13 Y2 P3", Rules(schedule=(1, 5))
    asked = {"seat": seat, "rules": rules, "deals": 1500, "policy": "heuristic"}
    level, behind, ahead = (
        advise_bid(hand, **asked, totals=[own * (each == seat) for each in range(4)]) for own in (0, -60, 1000)
    )
    assert behind.best_bid > ahead.best_bid == advise_bid(hand, **asked).best_bid
    assert 0 < behind.bids[behind.best_bid].win.value < level.bids[level.best_bid].win.value
    assert {each.win.value for each in ahead.bids} == {1}
    assert not ahead.too_close, "where the game is won anyway, the points part the bids"


def test_each_total_meets_its_own_seats_score():
    """A last escape scores 10 for sure, so seat 3 stays ahead of seat 0 only if that seat, who leads, scores less."""
    rules, hand = Rules(schedule=(1, 1, 1)), "escape"
    advice = advise_bid(hand, seat=3, rules=rules, round=3, deals=4000, policy="heuristic", totals="-5 -500 -500 0")
    plan = plan_of(4, "heuristic")
    view = replace(view_before_looking(plan, 1, 3), hand=(BY_NAME[hand],))
    scores = Evaluation(plan, view, [skullking.Bid(0)]).run(4000).scores(0)
    assert advice.bids[0].win.value == pytest.approx((scores[:, 0] < 15).mean(), abs=0.03)


def test_learned_makes_the_high_bid_of_a_rare_hand():
    """Only a Mermaid over the Skull King can take a trick from the first seven of these cards."""
    hand = "pirate pirate pirate pirate pirate skull-king tigress B14 G2 Y3"
    advice = advise_bid(hand, deals=200)
    assert (advice.policy, advice.best_bid) in [("learned", 7), ("learned", 8)]
    assert advice.bids[7].made.value > 0.8
    others = [" ".join(f"{suit}{number}" for number in range(4, 14)) for suit in "GPY"]
    view = skullking.view(skullking.GAME.set_up(Rules(), {"hands": [hand, *others]}), 0)
    assert built_in("skull-king", "learned")(view, [skullking.Bid(bid) for bid in range(11)], Random(0)).tricks >= 7
