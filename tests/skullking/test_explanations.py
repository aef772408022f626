"""A ruling gives the answer first, and then the reason that a doubter would ask for."""

import re
from itertools import permutations

import pytest

from skullking_tichu import skullking as sk
from tests.skullking.playing import GAME

PLAIN_STYLE = re.compile(r"(?<!니)다(\.|$)|[는인]가\?")
CARDS = ("G14", "Y3", "B1", "escape", "loot", "kraken", "whale", "pirate", "tigress=escape", "mermaid", "skull-king")


@pytest.mark.parametrize(
    ("cards", "rules", "sentences"),
    [
        ("G5 Y9", "guide", ["The first card (green 5) wins", "Another suit loses, however high: yellow 9."]),
        ("Y12 B3 kraken", "guide", ["Nobody wins", "Without the Kraken, the second card (black 3) would", "is trump"]),
        ("Y12 B3 whale kraken", "guide", ["Nobody wins", "no effect", "Without the White Whale and the Kraken"]),
        ("G14 loot kraken", "guide", ["Nobody wins", "Nobody is paid for green 14 and Loot."]),
        ("whale kraken", "guide", ["Nobody wins", "the lead stays where it was"]),
        ("pirate whale", "guide", ["Nobody wins", "its player leads"]),
        ("pirate whale", "2024", ["Nobody wins", "Without the White Whale, the first card (Pirate) would"]),
        (
            "pirate skull-king mermaid",
            "guide",
            ["The third card", "pirates neither", "40 for capturing the Skull King"],
        ),
        (
            "G14 B14 pirate pirate skull-king",
            "guide",
            ["The fifth", "30 for green 14 and black 14, 60 for capturing 2"],
        ),
        ("mermaid pirate mermaid", "guide", ["The second", "40 for capturing both Mermaids"]),
        ("mermaid pirate", "2013", ["The second", "Capturing a Mermaid earns nothing."]),
        ("G5 loot", "guide", ["The first", "second card (Loot) allies with the winner"]),
        ("G5", "guide", ["The first", "how it stands after one card"]),
        ("G5 rosie", {"pirate-powers": True}, ["The second card (Rosie)", "names who leads"]),
    ],
)
def test_a_trick(cards, rules, sentences):
    told = str(sk.trick(cards, rules=rules))
    assert told.startswith(sentences[0])
    assert re.search(".*".join(map(re.escape, sentences)), told, re.DOTALL)


def test_a_trick_in_korean():
    assert [line.ko for line in sk.trick("kraken G3 Y9").explanation] == [
        "아무도 트릭을 따지 못합니다. 두 번째 카드(초록색 3)를 낸 플레이어가 다음 트릭을 리드합니다.",
        "크라켄이 트릭을 없앱니다.",
        "크라켄이 없었다면 두 번째 카드(초록색 3)가 이겼을 것입니다.",
        "처음 나온 색인 초록색 중에서 숫자가 가장 큽니다.",
        "노랑색 9는 색이 다르므로 숫자에 상관없이 집니다.",
    ]


@pytest.mark.parametrize("preset", ["guide", "2024"])
def test_every_trick_of_three_has_a_reason_in_polite_korean(preset):
    rules = sk.read_rules(preset)
    for cards in permutations(CARDS, 3):
        lines = GAME.questions["trick"].decide({"cards": cards}, rules).explain()
        assert len(set(lines)) == len(lines) >= 2, cards
        assert not any(re.search("[A-Za-z]", line.ko) or PLAIN_STYLE.search(line.ko) for line in lines), cards


def test_the_rulebook_and_the_options_are_in_polite_korean():
    options = GAME.catalog.options
    texts = [text for clause in GAME.rulebook for text in (clause.statement, clause.differs) if text]
    texts += [option.question for option in options] + [each.meaning for option in options for each in option.choices]
    assert [text.ko for text in texts if PLAIN_STYLE.search(text.ko)] == []


@pytest.mark.parametrize("cards", ["mermaid pirate", "loot escape loot", "loot G5 whale", "skull-king pirate"])
def test_each_other_answer_comes_with_a_sentence_of_its_own(cards):
    ruling = sk.trick(cards)
    assert ruling.depends_on
    assert all(set(other.verdict.explain()) - set(ruling.explanation) for other in ruling.depends_on)


@pytest.mark.parametrize(
    ("hand", "table", "sentence"),
    [
        ("G9 B2 Y3", "G5", "Black 2 and yellow 3 may not be played: the suit to follow is green"),
        ("Y3", "G5", "The suit to follow is green, and the hand has none."),
        ("G9 pirate", "G5", "Each card is green, the suit to follow, or special."),
        ("G9 Y3", "pirate G5", "the whole trick has no suit to follow"),
    ],
)
def test_what_may_be_played(hand, table, sentence):
    assert sentence in str(sk.legal(hand, table))


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({"bid": 0, "won": 1}, "The score is -50.\nBid 0, won 1: a missed zero bid loses 10 × round 5."),
        ({"bid": 0, "won": 0, "rules": "2021"}, "a zero bid earns 10 × 5 cards dealt."),
        ({"won": 4, "bonus": 20}, "loses 10 × 2 off.\nThe bonus of 20 is lost with the bid."),
        ({"bonus": 20, "alliances": 1}, "earns 20 × 2.\nThe bonus adds 20.\nAlliances add 20."),
        ({"won": 1, "alliances": 1}, "An alliance pays nothing on a missed bid."),
        ({"won": 1, "stake": 10, "rules": {"pirate-powers": True}}, "The stake of 10 is lost."),
        ({"won": 1, "bonus": 30, "rules": {"scoring": "rascal"}}, "The bonus of 30 is halved to 15."),
        ({"cannonball": True, "rules": {"scoring": "cannonball"}}, "a cannonball earns 15 × 5 cards dealt."),
        ({"bonus": 23}, "none add up to 23."),
        ({"bid": 0, "won": 0, "bonus": 30}, "can earn only the 20 of each Loot alliance."),
        ({"round": 10, "bid": 0, "won": 0, "rules": "2021"}, "8 players get 8 cards each, and the score is then 80."),
    ],
)
def test_a_score(given, sentence):
    assert str(sk.score(**{"round": 5, "bid": 2, "won": 2} | given)).endswith(sentence)


@pytest.mark.parametrize("given", [{"bonus": 20}, {"rules": "2021", "players": 7}, {"rules": "guide"}])
def test_a_sound_score_raises_no_doubt(given):
    assert not re.search("Check|full deal", str(sk.score(round=10, bid=0, won=0, **given)))


@pytest.mark.parametrize(
    ("bonus", "players", "doubted"), [(500, None, True), (200, None, False), (200, 3, True), (60, 3, False)]
)
def test_a_bonus_that_no_cards_pay_is_doubted(bonus, players, doubted):
    answer = sk.score(round=3, bid=1, won=1, bonus=bonus, players=players)
    assert (f"no cards pay {bonus}" in str(answer)) == doubted


def test_tricks_taken_say_what_was_left_out():
    told = str(sk.score(round=3, bid=3, won=3, took=["G1 loot", "G2 G3 G4"]))
    assert all(words in told for words in ("Loot is not counted", "not listed", "differ in length"))
