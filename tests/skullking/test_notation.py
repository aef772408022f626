"""Cards, steps and options as people type them."""

import unicodedata

import pytest

from skullking_tichu import skullking as sk
from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError
from skullking_tichu.core.game import Deal
from skullking_tichu.skullking.cards import BY_NAME, DECLARED_PLANK
from skullking_tichu.skullking.notation.display import spoken
from tests.skullking.playing import GAME


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("green14 black-1 초록14 검정색1", "G14 B1 G14 B1"),
        ("g1,P2 ,  y3\tb4", "G1 P2 Y3 B4"),
        ("Green 14, purple - 2, 노란색 3, 보라 4", "G14 P2 Y3 P4"),
        ("skullking Skull King SKULL_KING white-whale White Whale", "skull-king skull-king skull-king whale whale"),
        (
            "백기 해적 인어 스컬킹 티그리스 약탈품 크라켄 흰고래",
            "escape pirate mermaid skull-king tigress loot kraken whale",
        ),
        ("티그리스=해적 Tigress = Escape scary mary=pirate", "tigress=pirate tigress=escape tigress=pirate"),
        ("로지 벤트 라스칼 후아니타 해리", "rosie bendt rascal juanita harry"),
        (unicodedata.normalize("NFD", "스컬 킹 초록색 5"), "skull-king G5"),
        ("\uff27\uff15\u00a0black\u20131", "G5 B1"),
        (["G5", "skull king", "green 2"], "G5 skull-king G2"),
        (["G5", "mermaid"], "G5 mermaid"),
        ("초5 보5 노5 검5 jolly roger 1, treasure chest 2, 14 black, 3 of maps", "G5 P5 Y5 B5 B1 Y2 B14 P3"),
        ("the Skull King, a mermaid, 스킹 흰 깃발 문어", "skull-king mermaid skull-king escape kraken"),
        ("red5 R6 빨강7 blue 5 파랑6", "G5 G6 G7 P5 P6"),
        ("탈출 white flag king 고래 전리품 Alyra", "escape escape skull-king whale loot mermaid"),
        ("Will, Bahij the Bandit, Harry the Giant, Rosie D'Laney, Tortuga Jack", "bendt bendt harry rosie juanita"),
        ("티그리스(해적) 티그리스 (백기) tigress:pirate tigress as an escape", "tigress=pirate tigress=escape " * 2),
        ("pirate-tigress 백기로 낸 티그리스 티그리스해적", "tigress=pirate tigress=escape tigress=pirate"),
        ("tigress pirate scary mary escape pirate map 5", "tigress pirate tigress escape pirate P5"),
    ],
)
def test_cards_are_read(typed, cards):
    assert [card.name for card in sk.read_cards(typed)] == cards.split()


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("mermade", "Did you mean 'mermaid'?"),
        ("크라캔", "Did you mean '크라켄'?"),
        ("tigress=mermaid", "Did you mean 'tigress="),
        *((typed, "a number from 1 to 14") for typed in ("G15", "G0", "X5", "7", "green", "G1 4")),
        *((typed, "a number from 1 to 14") for typed in ("Y15", "grey14", "pink5", "주황14", "남색5", "분홍5")),
        ("yelow5", "Did you mean 'yellow5'?"),
    ],
)
def test_an_unknown_card_gets_a_hint(typed, hint):
    with pytest.raises(UnreadableError) as caught:
        sk.read_cards(typed)
    assert hint in str(caught.value)


@pytest.mark.parametrize("ask", [lambda: sk.trick("tigress G1"), lambda: sk.legal("G2", "tigress")])
def test_an_undeclared_tigress_lists_the_choices(ask):
    with pytest.raises(AmbiguousError) as caught:
        ask()
    assert caught.value.choices == ("tigress=pirate", "tigress=escape")


def test_a_deal_reads_names_that_were_split_at_their_spaces():
    state = sk.deal(sk.start(sk.Rules(), 2), Deal((("Skull", "King"), ("green", "2")))).state
    assert state.hands == (sk.read_cards("skull-king"), sk.read_cards("G2"))


@pytest.mark.parametrize(
    ("words", "action"),
    [
        ("BID  2", sk.Bid(2)),
        ("play skull king", sk.Play("skull-king")),
        ("play 티그리스=백기", sk.Play("tigress=escape")),
        ("discard mermaid, green 2", sk.Discard("G2 mermaid")),
        ("adjust +1", sk.AdjustBid(1)),
        ("grapeshot", sk.Shot(cannonball=False)),
    ],
)
def test_steps_are_read(words, action):
    assert GAME.read_action(None, 0, words) == action


@pytest.mark.parametrize("words", ["", "pley G1", "play", "play G1 G2", "bid", "bid two", "bid 1 2", "cannonball now"])
def test_a_garbled_step_is_unreadable(words):
    with pytest.raises(UnreadableError):
        GAME.read_action(None, 0, words)


@pytest.mark.parametrize(
    ("typed", "sizes"),
    [
        ("3,5,7", (3, 5, 7)),
        ([3, 5], (3, 5)),
        ("[3, 5]", (3, 5)),
        ("Skip to the Brawl", (6, 7, 8, 9, 10)),
        ("Swift-n-Salty Skirmish", (5, 5, 5, 5, 5)),
    ],
)
def test_schedules_are_read(typed, sizes):
    assert sk.read_rules({"schedule": typed}).schedule == sizes


def test_a_misspelt_schedule_gets_a_hint():
    with pytest.raises(UnreadableError, match=r"Did you mean 'whirlpool'\?.*list the hand sizes"):
        sk.read_rules({"schedule": "whirpool"})


@pytest.mark.parametrize(
    ("typed", "choices"), [("bl5", ("black5", "blue5")), ("white", ("escape", "whale")), ("K", ("king", "kraken"))]
)
def test_a_word_for_two_cards_lists_both(typed, choices):
    with pytest.raises(AmbiguousError) as caught:
        sk.read_cards(typed)
    assert caught.value.choices == choices


def test_every_card_reads_back_from_its_name_in_a_sentence():
    for card in (card for card in BY_NAME.values() if card not in DECLARED_PLANK):
        assert sk.read_cards(spoken(card).en) == sk.read_cards(spoken(card).ko) == (card,)


def test_another_printing_keeps_its_names_in_the_answer():
    assert "(red 9)" in str(sk.trick("red5 blue13 red9")) and "green" not in str(sk.trick("red5 blue13 red9"))
    assert "follow is blue" in str(sk.legal("red5 blue2", "blue9"))
    assert "(Will)" in str(sk.trick("G1 will"))
    with pytest.raises(SktError, match="both red and green"):
        sk.trick("red5 green9")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Ann:G5 Bob:Skull King", "Bob"),
        ("민수 : 초록 5, 영희:티그리스:해적", "영희"),
        ("G5 Harry:mermaid Y2", "Harry"),
        ("Rosemary:escape Mary:pirate", "Mary"),
        (["Ann:G5", "Will Smith:G9"], "Will Smith"),
        (["Ann:", "G5", "Bob:", "green", "9"], "Bob"),
    ],
)
def test_plays_carry_names(typed, name):
    answer = sk.trick(typed)
    assert (answer["winner"], answer["winner_name"]) == (1, name)
    assert answer.explanation[0].en.startswith(name) and answer.explanation[0].ko.startswith(name)


@pytest.mark.parametrize("typed", ["Ann:G5 Ann:G9", "Ann: Bob:G9"])
def test_a_name_has_exactly_one_card(typed):
    with pytest.raises(SktError, match="'Ann' must play exactly one card"):
        sk.trick(typed)
