"""What people type in a hurry: scores, names that are cards too, and the words of other printings."""

import pytest

from skullking_tichu import skullking, tichu
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.questions import Effect
from skullking_tichu.tichu.cards import TEAM_POINTS
from skullking_tichu.tichu.notation.cards import read_exact_cards


@pytest.mark.parametrize(
    "form", ["{}-{}", "{} - {}", "{}–{}", "{}:{}", "{}/{}", "{}, {}", "{} vs {}", "{} To {}", "{}점 대 {}점", "{}~{}"]
)
def test_every_score_is_read_as_a_score(form):
    for ours in TEAM_POINTS:
        assert tichu.score(out="0 1", points=form.format(ours, 100 - ours))["scores"] == [ours, 100 - ours]


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ({"points": "65-45"}, "make 100, not 110"),
        ({"points": "10-10"}, "make 100, not 20"),
        ({"points": "65 -35"}, "make 100, not 30"),
        ({"points": "65 25 10"}, "one team's points, or both"),
        ({"points": "A 65"}, "65 reads as a score"),
        ({"took": "65"}, "took: 65 reads as a score"),
        ({"took": 55}, "took: 55 reads as a score"),
        ({"took": "65-35"}, "took: 65 reads as a score"),
        ({"took": ["5", "95"]}, "took: 95 reads as a score"),
    ],
)
def test_a_score_is_never_taken_for_cards(inputs, message):
    with pytest.raises(SktError, match=message):
        tichu.score(out="0 1", **inputs)


@pytest.mark.parametrize(("cards", "worth"), [("5 10 10", 25), ("55 KK", 30), ("10", 10), ("R5 B10 dragon", 40)])
def test_cards_are_still_counted(cards, worth):
    for key in ("points", "took"):
        assert tichu.score(out="0 1", **{key: cards})["scores"] == [worth, 100 - worth]


@pytest.mark.parametrize(
    ("typed", "totals"), [("700-400", [900, 400]), ("-50--100", [150, -100]), ("700 -50", [900, -50])]
)
def test_totals_are_parted_as_scores_are(typed, totals):
    assert tichu.score(out="0 2", totals=typed)["totals"] == totals


@pytest.mark.parametrize(
    "name", ["Phoenix", "봉", "Joker", "Mary Phoenix", "Dragon", "용", "Dog", "Ace", "Pass", "Wish"]
)
def test_a_tichu_player_may_be_called_as_a_card_is(name):
    for plays, points in ((["Ann:4", f"{name}:K"], 10), (["Ann:4 4", f"{name}:K K"], 20), (["4", f"{name}: K"], 10)):
        answer = tichu.trick(plays)
        assert (answer["winner_name"], answer["points"]) == (name, points)
    assert tichu.legal("Q A", f"{name}:K")["plays"] == tichu.legal("Q A", "K")["plays"]


def test_a_colon_still_declares_a_rank_or_a_wish():
    assert tichu.trick(["Ann:33322", "Phoenix:5599 phoenix:9"])["points"] == -15
    assert tichu.trick(["33322", "phoenix:9 5599"])["points"] == -15
    assert tichu.legal("G9 G10", "phoenix:9.5")["plays"] == [["G10"]]
    assert tichu.legal("G7 GK", "1 wish:7")["plays"] == [["G7"]]


@pytest.mark.parametrize("name", ["Tigress", "티그리스", "Mary", "Kraken", "King"])
def test_a_skull_king_player_may_be_called_as_a_card_is(name):
    assert skullking.trick(f"Ann:G5 {name}:pirate")["winner_name"] == name
    assert skullking.trick(f"Ann:tigress:escape {name}:G5")["winner_name"] == name
    assert skullking.trick("G5 tigress:pirate")["winner"] == 1


@pytest.mark.parametrize(
    "calls",
    [
        "티츄 패스 패스 패스",
        "스몰 티츄, 패스, 안 함, 없음",
        "Tichu pass pass pass",
        "small tichu, no call, no call, no call",
    ],
)
def test_a_pass_is_no_call(calls):
    assert tichu.score(out="0 2", calls=calls)["scores"] == [300, 0]


def test_a_step_takes_the_same_words_as_a_call():
    deciding = tichu.GAME.set_up(tichu.Rules(), {"hands": ["1 2 3", "4 5 6", "7 8 9", "J Q K"], "phase": "grand"})
    playing = tichu.GAME.set_up(tichu.Rules(), {"hands": ["1", "4", "7", "J"], "turn": 0})
    read = tichu.GAME.read_action
    assert [str(read(deciding, 0, words)) for words in ("패스", "라지 티츄", "Grand Tichu")] == [
        "no-grand",
        "grand",
        "grand",
    ]
    assert [str(read(playing, 0, words)) for words in ("패스", "스몰 티츄")] == ["pass", "tichu"]


def test_cards_are_read_by_the_names_of_other_printings():
    typed = "Phönix Phonix Phénix Hund Drachen Mah-Jongg Stern König, Schwert 5, grün Ass, 봉황 카드, 개카드"
    assert " ".join(read_exact_cards(typed)) == "phoenix phoenix phoenix dog dragon mahjong RK S5 GA phoenix dog"
    assert skullking.trick("Harry le Geant, 인어카드, yellow 14, 스컬킹 카드")["bonus"] == 50


def test_the_reason_that_settles_the_dispute_comes_first():
    pirates = skullking.trick("G5 pirate pirate")
    assert pirates.explanation[1].en == "Among pirates, the first played wins."
    assert "first" in pirates.deciding[0].statement.en
    assert "must bomb" in tichu.legal("7777 3", "K", 7).explanation[0].en
    assert "must bomb" not in str(tichu.legal("7777 3", "5", 7))


def test_what_changes_the_score_is_marked_as_an_effect():
    for answer, words in ((skullking.trick("pirate king mermaid"), "40"), (tichu.trick("K dragon"), "opponent")):
        assert [words in line.en for line in answer.explanation if isinstance(line, Effect)] == [True]
