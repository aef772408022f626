import json
import random
from dataclasses import replace

import numpy as np
import pytest

from skullking_tichu.advice import advise_call
from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.playouts import Assumptions, view_before_looking
from skullking_tichu.engines.tichu.codec import BIT_OF, mask_of
from skullking_tichu.engines.tichu.engine import ENGINE
from skullking_tichu.kernel.tichu.cards import DECK
from skullking_tichu.tichu import Phase, Rules
from tests.kernel_tichu.tables import hands_guessed, plan_of

STRONG_EIGHT, WEAK_EIGHT = "dragon phoenix A A A K K Q", "2 3 4 6 7 9 10 dog"
STRONG_HAND, WEAK_HAND = "dragon phoenix A A A K K K Q Q J 10 9 mahjong", "2 2 3 4 4 6 7 7 8 9 9 J Q dog"


@pytest.mark.parametrize(
    ("hand", "exchanged", "question", "call"),
    [
        (STRONG_EIGHT, False, "grand", True),
        (WEAK_EIGHT, False, "grand", False),
        (STRONG_HAND, False, "tichu", True),
        (STRONG_HAND, True, "tichu", True),
        (WEAK_HAND, False, "tichu", False),
        (WEAK_HAND, True, "tichu", False),
    ],
)
def test_plain_cases(hand, exchanged, question, call):
    advice = advise_call(hand, exchanged=exchanged, deals=500)
    assert (advice.question, advice.call, advice.too_close) == (question, call, False)
    assert advice.first_out.low > 0.7 if call else advice.first_out.high < 0.4


def test_a_hand_that_goes_out_with_its_first_lead_gains_the_whole_stake():
    advice = advise_call("mahjong 2 3 4 5 6 7 8 9 10 J Q K A", exchanged=True, deals=500)
    assert advice.first_out.value == 1
    assert advice.gain.value == pytest.approx(100, abs=10)


@pytest.mark.parametrize("words", [STRONG_HAND, WEAK_HAND, "2 2 2 3 3 3 4 4 4 5 5 5 6 6"])
def test_a_guessed_exchange_ends_with_the_hand_and_a_whole_deck(words):
    plan, cards, swapped = plan_of("heuristic"), advise_call(words, deals=100).hand, 0
    view = replace(view_before_looking(plan, 1), hand=cards, phase=Phase.EXCHANGE, hand_sizes=(14,) * 4)
    playouts = ENGINE.playouts(plan, view, [None], Assumptions(exchanged=True))
    hand, players = mask_of(cards), playouts.players
    for hands in hands_guessed(playouts, 100):
        assert (hands[0], sum(hands), {each.bit_count() for each in hands}) == (hand, DECK, {14})
        swapped += players[2].gifts[2] & hand != 0 and players[0].gifts[2] & hands[2] != 0
    assert swapped > 90 or words != STRONG_HAND


def test_part_of_a_hand_is_the_average_over_the_hands_that_hold_it():
    known, generator = ["dragon", "GA"], random.Random(1)
    others = [card for card in BIT_OF if card not in known]
    hands = (known + generator.sample(others, 6) for _ in range(150))
    chances = np.array([advise_call(hand, deals=100, policy="heuristic").first_out.value for hand in hands])
    advice = advise_call(known, partial=True, deals=10_000, policy="heuristic")
    assert (advice.partial, advice.hand) == (True, ("GA", "dragon"))
    assert advice.first_out.value == pytest.approx(chances.mean(), abs=0.04)


@pytest.mark.parametrize("exchanged", [False, True])
def test_top_cards_in_part_of_a_hand_raise_its_chances(exchanged):
    settings = {"partial": True, "question": "tichu", "exchanged": exchanged, "deals": 300, "policy": "heuristic"}
    weak, strong = (advise_call(cards, **settings).first_out for cards in ("dog 2", "dragon phoenix A A"))
    assert weak.high + 0.2 < strong.low


@pytest.mark.parametrize(
    ("hand", "settings", "cause"),
    [
        ("dragon A", {"question": "grand"}, "not 2.*--partial"),
        (STRONG_HAND, {"partial": True, "question": "grand"}, "not 14"),
        ("dragon A", {"partial": True, "question": "big"}, "grand"),
        ("dragon A", {"partial": True, "question": "grand", "exchanged": True}, "before the exchange"),
        (STRONG_EIGHT, {"totals": "1000 0"}, "already over"),
        (STRONG_EIGHT, {"policy": "learned", "rules": Rules(double_victory=0)}, "was trained with"),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(hand, settings, cause):
    with pytest.raises(SktError, match=cause):
        advise_call(hand, **settings)


def test_the_totals_change_the_call():
    def advised(hand, totals):
        return advise_call(hand, totals=totals, deals=3000, policy="heuristic")

    fair, good = "A A K 9 7 5 4 2", "dragon phoenix A A 9 7 4 2"
    assert not advised(fair, None).call
    behind = advised(fair, "650 950")
    assert behind.call
    calling, declining = behind.as_json()["moves"]
    assert (calling["move"], declining["move"]) == ("grand", "no-grand")
    assert calling["win"]["value"] > declining["win"]["value"]
    assert calling["value"]["value"] - declining["value"]["value"] == pytest.approx(behind.gain.value)
    assert advised(good, None).call
    assert not advised(good, "980 600").call


def test_the_adviser_is_learned_where_the_rules_allow():
    assert advise_call(STRONG_EIGHT, deals=100).policy == "learned"
    assert advise_call(STRONG_EIGHT, deals=100, rules=Rules(double_victory=0)).policy == "heuristic"


def test_the_seed_fixes_the_advice():
    one, same, other = (advise_call(STRONG_EIGHT.split(), deals=300, seed=seed) for seed in (1, 1, 2))
    assert one == same
    assert one.gain != other.gain


def test_json_has_the_call_and_two_estimates(skt):
    answer = json.loads(skt("tichu", "advise", "--hand", STRONG_EIGHT, "--deals", 300, "--json").stdout)
    assert answer["call"] is True
    for key in ("first_out", "gain"):
        assert answer[key]["low"] < answer[key]["value"] < answer[key]["high"]
        assert answer[key]["n"] == 300


@pytest.mark.parametrize(
    ("words", "opening"),
    [
        (["--hand", STRONG_EIGHT], "Call Grand Tichu."),
        (["--hand", WEAK_HAND, "--exchanged", "--set", "must-wish=yes"], "Do not call Tichu."),
        (["--hand", "용 봉황 A A A K K Q", "--lang", "ko"], "라지티츄를 선언하세요."),
    ],
)
def test_the_verdict_comes_first(skt, words, opening):
    assert skt("tichu", "advise", *words, "--deals", 100).stdout.startswith(opening)


def test_a_gain_that_the_deals_cannot_tell_from_zero_is_too_close_to_call(skt):
    hands = [f"dragon A {third} 3 5 8 9 Q" for third in ("2", "K", "A", "phoenix")]
    advice = [advise_call(hand, deals=100, seed=seed) for hand in hands for seed in range(3)]
    assert all(each.too_close == (each.gain.low <= 0 <= each.gain.high) for each in advice)
    close = next(each for each in advice if each.too_close)
    said = skt("tichu", "advise", "--hand", " ".join(close.hand), "--deals", 100, "--seed", close.seed).stdout
    assert said.startswith("It is too close to call")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--hand", "A K Q"], "hand: Give 8 cards for Grand Tichu or 14 for Tichu, not 3."),
        (["--hand", ""], "not 0"),
        (["--hand", "A A A A A K K K"], "Too many copies of A"),
        (["--hand", "G5 G5 2 3 4 6 7 8"], "Too many copies of G5"),
        (["--hand", "dragn 2 3 4 5 6 7 8"], "Did you mean 'dragon'?"),
        (["--hand", STRONG_EIGHT, "--exchanged"], "after the exchange has 14 cards"),
        (["--hand", STRONG_EIGHT, "--deals", 0], "deals: "),
        (["--hand", STRONG_EIGHT, "--seed", -1], "seed: "),
        (["--hand", STRONG_EIGHT, "--set", "grand-seigneur=yes"], "Grand Seigneur"),
    ],
)
def test_bad_input_is_refused_with_its_cause(skt, words, cause):
    result = skt("tichu", "advise", *words)
    assert result.exit_code == 2
    assert cause in result.stderr
