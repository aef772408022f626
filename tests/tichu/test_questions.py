"""`combo` and `legal`: answers, notation, errors and matchers."""

import re

import pytest

from skullking_tichu import tichu
from skullking_tichu.core.errors import AmbiguousError, SktError
from skullking_tichu.tichu.cards import DECK
from skullking_tichu.tichu.notation.cards import read_exact_cards
from skullking_tichu.tichu.notation.display import spoken

LEGAL_KEYS = tichu.GAME.questions["legal"].keys
COMBO_KEYS = tichu.GAME.questions["combo"].keys


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("33,44", [("pair-run", 4, 4)]),
        ("JJ,QQ,KK,AA", [("pair-run", 8, 14)]),
        ("56789", [("straight", 5, 9)]),
        ("8910JQ", [("straight", 5, 12)]),
        ("b8 B9 BT bj BQ", [("straight-bomb", 5, 12)]),
        ("B10 10", [("pair", 2, 10)]),
        ("phoenix 2 3 4 5", [("straight", 5, 6)]),
        ("J Q K A 봉", [("straight", 5, 14)]),
        ("참새 G2 G3 G4 G5", [("straight", 5, 5)]),
        ("5 5 9 9 phoenix", [("full-house", 5, 5), ("full-house", 5, 9)]),
        ("5 5 9 9 봉황 = 9", [("full-house", 5, 9)]),
        ("G5 G6 G7 G8 9", [("straight", 5, 9)]),
        ("7777", [("four-bomb", 4, 7)]),
        ("phoenix", [("single", 1, 1.5)]),
        ("개", [("dog", 1, 0)]),
    ],
)
def test_readings(cards, expected):
    assert [tuple(reading.values()) for reading in tichu.combo(cards)["readings"]] == expected


@pytest.mark.parametrize(
    ("cards", "players", "clause"),
    [
        ("dog phoenix", 4, "dog.lone-lead"),
        ("mahjong phoenix", 4, "mahjong.rank-one"),
        ("dragon phoenix", 4, "dragon.alone"),
        ("777 phoenix", 4, "phoenix.no-bomb"),
        ("7777 phoenix", 4, "phoenix.with-four"),
        ("A 2 3 4 5", 4, "combo.ace-high"),
        ("AA22", 4, "combo.ace-high"),
        ("J Q K A phoenix=15", 4, "phoenix.wild"),
        ("5 phoenix=6", 4, "phoenix.declared"),
        ("G2 G4 G6 G8 GK", 4, "combo.only-these"),
        ("G2 G3 G4 G5 G6 plain", 4, "bomb.never-plain"),
        ("G7 G7 S7 B7", 7, "seigneur.four-suits"),
        ("77777", 7, "seigneur.five-of-a-kind"),
        ("7 phoenix phoenix", 7, "seigneur.one-phoenix"),
    ],
)
def test_no_combination_comes_with_its_clause(cards, players, clause):
    answer = tichu.combo(cards, players=players)
    assert (answer["valid"], answer["clauses"]) == (False, [f"tichu.{clause}"])


@pytest.mark.parametrize(
    ("hand", "table", "wish", "can_pass", "plays"),
    [
        ("3 8 K", None, 8, False, ["8"]),
        ("dog 8", None, 8, False, ["8"]),
        ("5555 8", None, 8, False, ["8"]),
        ("5 6 8 9 phoenix", "mahjong 2 3 4 5", 7, True, ["5 6 phoenix=7 8 9"]),
        ("5 6 7 8 phoenix", "mahjong 2 3 4 5", 7, False, ["phoenix=4 5678", "5678 phoenix=9"]),
        ("7777", "mahjong 2 3 4 5", "7", False, ["7777"]),
        ("phoenix K", "A", None, True, ["phoenix"]),
        ("phoenix", "dragon", None, True, []),
        ("9 10", "phoenix=9.5", None, True, ["10"]),
        ("7777", "dog", None, True, []),
    ],
)
def test_legal_plays(hand, table, wish, can_pass, plays):
    answer = tichu.legal(hand, table, wish)
    assert answer["can_pass"] is can_pass
    assert LEGAL_KEYS["plays"](plays, answer["plays"])
    assert all(line.en != line.ko for line in answer.explanation)


def test_one_play_is_ruled_on_with_the_option_that_would_change_it():
    answer = tichu.legal("5555 K", "9", "K", play="5555")
    assert answer["allowed"] is True
    assert [(other["option"], other["answer"]["refused_by"]) for other in answer["depends_on"]] == [
        ("bomb-dodges-wish", "tichu.wish.bomb-on-turn")
    ]
    assert tichu.legal("5555 K", "9", "K", play="pass")["refused_by"] == "tichu.wish.must-fulfil"
    assert "14.5" in str(tichu.legal("phoenix", "A"))


def test_rules_come_as_an_object_a_preset_or_settings():
    assert not tichu.combo("7777 phoenix", rules="guide")["valid"]
    assert tichu.combo("7777 phoenix", rules={"four-phoenix-full-house": "yes"})["kind"] == "full-house"
    assert len(tichu.combo("G2 G3 G4 G5 G6", rules=tichu.Rules(flush_as_straight=True))["readings"]) == 2


def test_a_phoenix_needs_declaring_only_with_two_legal_readings():
    with pytest.raises(AmbiguousError) as raised:
        tichu.legal("2", "5 5 9 9 phoenix")
    assert raised.value.choices == ("phoenix=5", "phoenix=9")
    with pytest.raises(AmbiguousError):
        tichu.legal("5 5 9 9 phoenix", "33322", play="5599 phoenix")
    assert tichu.legal("5 5 9 9 phoenix", "77722", play="5599 phoenix")["allowed"]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"hand": "pheonix"}, "hand: .*Did you mean 'phoenix'"),
        ({"hand": "G11"}, "Did you mean 'GJ'"),
        ({"hand": "55555"}, "hand: Too many copies of 5"),
        ({"hand": "G5", "table": "G5"}, "table: Too many copies of G5"),
        ({"hand": "2", "table": "3 5"}, "table: .*cannot be on the table"),
        ({"hand": "2", "wish": "dragon"}, "wish: .*2 to Ace"),
        ({"hand": "2", "table": "1 wish 7", "wish": 8}, "wish: The table names another wish"),
        ({"hand": ""}, "empty"),
        ({"hand": "2222 3333 4444 555"}, "at most 14"),
        ({"hand": "dog", "players": 5}, "deck has no dog"),
        ({"hand": "2", "players": 13}, "3 to 12"),
    ],
)
def test_bad_input_names_the_field_and_the_cause(inputs, message):
    with pytest.raises(SktError, match=message):
        tichu.legal(**inputs)


@pytest.mark.parametrize(
    ("name", "missing"), [("combo", "cards"), ("legal", "hand"), ("trick", "plays"), ("score", "out")]
)
def test_a_question_without_its_cards_says_what_is_missing(name, missing):
    with pytest.raises(SktError, match=missing):
        tichu.GAME.questions[name].read_inputs({"players": 4})


def test_matchers_tell_wrong_expectations_from_right_ones():
    plays = [["G5"], ["S5"], ["G5", "S5"]]
    assert LEGAL_KEYS["plays"](["55", "5"], plays) and LEGAL_KEYS["plays"](["s5 g5", ["S5"], "G5"], plays)
    for wrong in (["5"], ["G5", "55"], ["5", "55", "6"], []):
        assert not LEGAL_KEYS["plays"](wrong, plays)
    assert not LEGAL_KEYS["plays"](["5678 phoenix"], tichu.legal("5678 phoenix", "23456")["plays"])
    readings = tichu.combo("KKAA phoenix")["readings"]
    assert COMBO_KEYS["readings"]([{"rank": "A"}, {"kind": "Full House", "rank": "13"}], readings)
    assert not COMBO_KEYS["readings"]([{"rank": "A"}], readings)


def test_an_option_that_leaves_the_ruling_alone_is_not_named():
    for play in ("pass", "K"):
        assert tichu.legal("8 K", "5", 8, play=play)["depends_on"] == []


def test_a_wish_in_grand_seigneur_is_said_to_be_a_reading():
    for play in ("K", "4444"):
        assert (
            "reading [tichu.seigneur.wish]" in tichu.legal("4444 8 K", wish=8, play=play, players=5).explanation[1].en
        )


@pytest.mark.parametrize(
    ("inputs", "english", "korean"),
    [
        ({"hand": "8 4444", "table": "5", "wish": 8}, "exception is a bomb with no 8", "8 카드가 없는 폭탄은"),
        ({"hand": "8 4444", "wish": 8, "play": "4444"}, "bound like any lead", "폭탄으로 시작할 때도"),
        ({"hand": "8 dog", "wish": 8, "play": "dog"}, "Dog is no way out", "개를 내서"),
        ({"hand": "3", "table": "phoenix"}, "phoenix=9.5", "봉황=9.5"),
        ({"hand": "R3 R4 봉 R6 R7", "table": "A", "play": "3467 봉"}, "Phoenix has no suit", "봉황은 무늬가 없으므로"),
    ],
)
def test_an_explanation_answers_the_likely_objection(inputs, english, korean):
    assert any(english in line.en and korean in line.ko for line in tichu.legal(**inputs).explanation)


@pytest.mark.parametrize(("hand", "table", "wish", "play"), [("phoenix 3", "dragon", None, "봉"), ("8 K", "5", 8, "K")])
def test_an_explanation_gives_each_reason_once(hand, table, wish, play):
    lines = tichu.legal(hand, table, wish, play=play).explanation
    assert len(lines) == len(set(lines))


def test_a_clause_that_only_other_implementations_support_is_a_reading():
    unofficial = [clause for clause in tichu.GAME.rulebook if set(clause.source.split(", ")) <= {"BGA", "BSW"}]
    assert {clause.basis for clause in unofficial} == {"reading"}


def test_no_exception_is_offered_where_the_wish_has_none():
    strict = str(tichu.legal("8 4444", "5", 8, rules=tichu.read_rules({"bomb-dodges-wish": "no"})))
    assert "exception" not in strict and "may not be thrown instead" in strict
    assert "exception" not in str(tichu.legal("7 4444", "5", 8))


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("1 마작 참새 sparrow Mah Jong", "mahjong " * 5),
        ("Hound 강아지 피닉스 불사조 드래곤 용봉개새", "dog dog phoenix phoenix dragon dragon phoenix dog mahjong"),
        ("빨강5 파랑 10 초5 검정 킹 별A", "R5 B10 G5 SK RA"),
        ("5빨강 6-blue R789 빨2파3 the dog", "R5 B6 R7 R8 R9 R2 B3 dog"),
        ("red 5, green K, black-2, king of pagodas", "R5 GK S2 BK"),
    ],
)
def test_cards_are_read_as_people_say_them(typed, cards):
    assert read_exact_cards(typed) == tuple(cards.split())


def test_every_card_reads_back_from_its_name_in_words():
    for card in DECK:
        assert read_exact_cards(spoken(card).en) == read_exact_cards(spoken(card).ko) == (card,)


@pytest.mark.parametrize("typed", ["5599 피닉스(9)", "55 99 phoenix as 9", "5599 봉황:9", "5 5 9 9 phoenix ( 9 )"])
def test_the_phoenix_is_declared_in_several_ways(typed):
    assert tichu.combo(typed)["rank"] == tichu.trick([typed])["winner"] + 9 == 9


@pytest.mark.parametrize(
    ("typed", "choices"), [("d", ("dog", "dragon")), ("13", ("K", "1 3")), ("bl5", ("black5", "blue5"))]
)
def test_a_word_with_two_meanings_lists_both(typed, choices):
    with pytest.raises(AmbiguousError) as raised:
        tichu.combo(typed)
    assert raised.value.choices == choices


@pytest.mark.parametrize("typed", ["노랑5", "yellow5", "purpleK", "grey10", "보라 5", "X5", "Y5"])
def test_no_other_suit_is_suggested(typed):
    with pytest.raises(SktError, match="A card is a suit") as raised:
        tichu.combo(typed)
    assert "Did you mean" not in str(raised.value)


def test_bare_ranks_are_echoed_bare_and_named_suits_stay():
    answers = (tichu.combo("K"), tichu.legal("5 5 K", "4", play="A"), tichu.trick(["RJ:9", "SK:K"]))
    assert [re.findall(r"\b[GSBR](?:10|[2-9JQKA])\b", str(answer)) for answer in answers] == [[], [], ["SK"]]
    assert "As a single: 5; K" in str(answers[1])
    assert "RK" in str(tichu.combo("K RK")) and "빨강K" in tichu.combo("K RK").explanation[0].ko


def test_a_name_may_stand_apart_from_its_play():
    assert tichu.trick(["Mary Ann:", "K", "Bob:", "A"]).explanation[0].en.startswith("Bob wins the trick with A")


@pytest.mark.parametrize(
    "calls",
    [
        "none grand none none",
        "없음 라티 없음 없음",
        "- gt - -",
        "1: grand tichu",
        "none grand tichu none none",
        {"1": "grand"},
    ],
)
def test_calls_are_read_as_people_note_them(calls):
    assert tichu.score(out="1 3", calls=calls)["scores"] == [0, 400]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"out": "0 0"}, "out: A seat is listed twice"),
        ({"out": "0 4"}, "out: There is no seat 4"),
        ({"out": ""}, "out: Expected the seats"),
        ({"out": "0 1"}, "give 'points' or 'took'"),
        ({"out": "0 1", "points": "65 25"}, "points: .*make 100, not 90"),
        ({"out": "Ann Cy"}, "out: 'Ann' is no seat number.*'names'"),
        ({"names": "Ann Bob Cy Dee", "calls": "Bobb:tichu"}, "calls: No player is called 'Bobb'. Did you mean 'Bob'"),
        ({"out": "0 1", "took": "dragon dragon"}, "took: Too many copies"),
        ({"calls": "tichu none"}, "calls: .*each of 4 seats"),
        ({"calls": "tichu none tichu none", "rules": {"both-partners-call": "no"}}, "calls: .*cannot both call"),
        ({"totals": [1000, 0]}, "totals: .*already over"),
        ({"names": "Ann Bob ann Dee"}, "names: Expected 4 different names"),
        ({"totals": [0]}, "totals: .*keeps 2 totals"),
        ({"rules": {"double-victory": -5}}, "pays 0 to"),
    ],
)
def test_an_impossible_round_is_refused_with_the_reason(inputs, message):
    with pytest.raises(SktError, match=message):
        tichu.score(**{"out": "0 2"} | inputs)


@pytest.mark.parametrize(
    ("typed", "worth"), [("55", 55), ("5 5", 10), ("KK봉", -5), (["dragon", "G5"], 30), ("95 5", 95), ("65점", 65)]
)
def test_card_points_are_a_number_two_numbers_or_the_cards(typed, worth):
    assert tichu.score(out="0 1", points=typed)["scores"] == [worth, 100 - worth]


def test_totals_that_no_cards_give_are_pointed_out():
    assert "Check the totals" in str(tichu.score(out="0 2", totals="953:400"))
    assert "Check the totals" not in str(tichu.score(out="0 2", totals="950:400"))


def test_a_trick_asks_for_the_phoenix_only_if_its_rank_matters():
    assert tichu.trick(["3456 phoenix", "45678"])["winner"] == tichu.trick(["55599", "6677봉"])["winner"] == 1
    assert "phoenix=7" in str(tichu.trick(["55599", "6677봉"]))
    with pytest.raises(AmbiguousError) as raised:
        tichu.trick(["3456 phoenix", "34567"])
    assert raised.value.choices == ("phoenix=2", "phoenix=7")
    assert "봉황=2, 봉황=7" in raised.value.say("ko")


def test_a_trick_has_no_more_names_than_hands():
    assert tichu.trick("A:2 B:3 C:4 D:5")["winner_name"] == "D"
    with pytest.raises(SktError, match="5 players are named"):
        tichu.trick("A:2 B:3 C:4 D:5 E:6")


def test_a_trick_and_a_score_hold_every_key():
    nothing = {"winner": None, "gift": False}
    refused = {"valid": False, "points": None, "refused": 1, "refused_by": "tichu.trick.higher"}
    dog = {"valid": True, "points": 0, "refused": None, "refused_by": None, "winner_name": None}
    assert tichu.trick("5 4").values == nothing | refused
    assert tichu.trick("Ann:dog").values == nothing | dog
    assert tichu.score(out="0 2", totals="0 0").values.keys() == tichu.GAME.questions["score"].keys.keys()


def test_a_trick_without_teams_counts_no_cards():
    assert "tichu.score.cards" not in tichu.trick("5 K", players=5)["clauses"]


def test_an_impossible_trick_is_refused_with_the_reason():
    with pytest.raises(SktError, match=r"^plays\[1\]: Too many copies"):
        tichu.trick("KKK KK")
    assert tichu.trick("2" + " pass" * 299)["valid"]
    with pytest.raises(SktError, match="at most 300"):
        tichu.trick("2" + " pass" * 300)


def test_a_run_without_suits_is_said_to_be_no_bomb():
    for answer in (tichu.trick("7777 23456"), tichu.legal("2-3-4-5-6", "K", out_of_turn=True)):
        assert "write it as R23456" in str(answer)
    assert tichu.trick("7777 R23456")["winner"] == 1


@pytest.mark.parametrize("play", ["1 wish 8", "mahjong wish for an 8", "1 wish=8", "새 소원8"])
def test_a_wish_is_read_with_its_play(play):
    assert str(tichu.legal("1 K", play=play)) == "mahjong is allowed, with a wish for 8."


def test_a_wish_that_is_not_written_is_not_judged():
    assert tichu.legal("mahjong 5", play="mahjong", rules={"must-wish": "yes"})["allowed"]


def test_a_score_is_told_by_name():
    told = str(tichu.score(names="Ann Bob Cy Dee", out="Cy Ann", calls="Bob:tichu", totals=[900, 0]))
    assert told.startswith("Ann and Cy score 200. Bob and Dee score -100. Ann and Cy win the game.")
    assert "Bob's Tichu is lost" in told


@pytest.mark.parametrize(
    ("answer", "deciding"),
    [
        (lambda: tichu.trick("K dragon"), "dragon.highest dragon.gift"),
        (lambda: tichu.trick("dragon 7777"), "bomb.beats-all dragon.bombed"),
        (lambda: tichu.trick("33 44; 55 66"), "trick.higher"),
        (lambda: tichu.legal("8 K", "5", 8, play="K"), "wish.must-fulfil"),
        (lambda: tichu.legal("8 K", "5", play="pass"), "trick.pass"),
        (lambda: tichu.legal("5555 K", "A", play="5555", out_of_turn=True), "bomb.out-of-turn bomb.beats-all"),
        (lambda: tichu.legal("5555 K", "A", play="5 K", out_of_turn=True), "combo.only-these"),
        (lambda: tichu.legal("55 99 phoenix", "A", play="55 99 phoenix=9"), "trick.same-kind"),
        (lambda: tichu.score(out="0 1", points=50, totals=[950, 950]), "score.cards game.tie"),
    ],
)
def test_the_deciding_clauses_are_the_particular_ones(answer, deciding):
    assert [clause.id.removeprefix("tichu.") for clause in answer().deciding] == deciding.split()
