"""The expansion: how its cards are typed, what its steps cite, and what is said without it."""

import pytest

from skullking_tichu import skullking as sk
from skullking_tichu.core.errors import AmbiguousError, SktError
from skullking_tichu.skullking.cards import PLANK, as_held
from skullking_tichu.skullking.dealing import tricks_possible
from tests.skullking.playing import GAME, narrate, set_up

ON = {"expansion": True}


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("g7x, green 8x, extra black 7, 초록7x 확장 노랑 8", "G7x G8x B7x G7x Y8x"),
        ("G0x=14 P0x = 0, yellow 0/14 as 14, 검정0/14(0) B0x", "G0x=14 P0x=0 Y0x=14 B0x=0 B0x"),
        (
            "Wild Monkey 15, monkey=green, monkey as yellow, 원숭이(보라)",
            "monkey monkey=green monkey=yellow monkey=purple",
        ),
        ("Mary Thorne, first-mate, First Mate Con, walk the plank, plank=2", "mary-thorne con con plank plank=2"),
        ("The Last Volley, Spotted Stingray, Davy Jones' Locker", "volley stingray locker"),
        (
            "메리 쏜, 콘, 널빤지, 마지막 일제사격, 가오리, 데비 존스의 상자",
            "mary-thorne con plank volley stingray locker",
        ),
    ],
)
def test_cards_as_people_type_them(typed, cards):
    assert " ".join(map(str, sk.read_cards(typed))) == cards


@pytest.mark.parametrize(
    ("cards", "choices"),
    [
        ("G5 G0x", "G0x=0 G0x=14"),
        ("escape monkey G5", "monkey=green monkey=purple monkey=yellow"),
        ("kraken G5 monkey", "monkey=green monkey=purple monkey=yellow"),
        ("G5 pirate plank pirate", "plank=1 plank=3"),
        ("mary G5", "tigress mary-thorne"),
    ],
)
def test_a_choice_that_matters_is_asked_for(cards, choices):
    with pytest.raises(AmbiguousError) as raised:
        sk.trick(cards, rules=ON)
    assert raised.value.choices == tuple(choices.split())


def test_which_pirate_walks_matters_to_con_only_with_powers():
    assert sk.trick("rosie harry con plank", rules=ON)["winner"] == 2
    with pytest.raises(AmbiguousError):
        sk.trick("rosie harry con plank", rules=ON | {"pirate-powers": True})


@pytest.mark.parametrize(
    "card",
    [
        "G7x",
        "G0x",
        "B0x=14",
        "monkey",
        "Mary Thorne",
        "mary",
        "first-mate",
        "plank",
        "volley",
        "가오리",
        "locker",
        "G15",
    ],
)
def test_without_the_option_its_cards_are_named_as_the_expansions(card):
    for ask in (lambda: sk.trick(f"G5 {card}"), lambda: sk.legal(card), lambda: set_up(hands=[card, "G1"])):
        with pytest.raises(SktError, match="2025 expansion") as raised:
            ask()
        assert "Did you mean" not in str(raised.value)
        assert "확장판" in raised.value.say("ko")


def test_without_the_option_a_bonus_in_fives_and_a_ninth_player_name_it():
    assert "expansion=true" in str(sk.score(round=2, bid=2, won=2, bonus=35))
    assert "expansion" not in str(sk.score(round=2, bid=2, won=2, bonus=33))
    for ask in (lambda: sk.score(round=1, bid=1, won=1, bonus=-5), lambda: sk.start(players=9)):
        with pytest.raises(SktError, match="expansion=true"):
            ask()


def test_it_is_made_for_no_older_box():
    with pytest.raises(SktError, match="not made for the 2018 box"):
        sk.read_rules({"preset": "2018"} | ON)


@pytest.mark.parametrize(
    ("players", "left_out", "most"),
    [(2, (), 3), (3, (), 2), (4, (), 2), (5, (), 1), (4, ("volley",), 1), (2, ("plank", "stingray"), 1)],
)
def test_how_many_tricks_can_be_destroyed(players, left_out, most):
    rules = sk.read_rules(ON | dict.fromkeys(left_out, False))
    assert tricks_possible(rules, players, 5) == range(5 - most, 6)


def test_a_replay_tells_the_plank_and_the_locker():
    state = set_up(ON, hands=["pirate", "mary-thorne", "plank", "stingray", "locker"], bids=[0, 1, 0, 0, 0])
    plays = [f"{seat} play {hand[0]}" for seat, hand in enumerate(state.hands)]
    state, told = narrate(state, *plays, "2 remove 0")
    assert PLANK in map(as_held, state.tricks[0].cards)
    for words in (
        "The Plank removes the first card (Pirate).",
        "Locker removes the Spotted Stingray.",
        "player earns 20",
    ):
        assert any(words in line.en for line in told), words


def test_each_step_cites_the_expansions_clauses_that_bear_on_it():
    hands = ["mary-thorne G5 P1 P2", "volley tigress B2 monkey", "Y1 G9 P3 P4"]
    state = set_up(ON | {"pirate-powers": True}, hands=hands, bids=[1, 1, 1])
    for move, expected in [
        ("0 play mary-thorne", ""),
        ("1 play volley", "follow.character-lead volley.second-card"),
        ("2 play Y1", "follow.character-lead"),
        (
            "1 play tigress=escape",
            "follow.character-lead volley.follows-suit play.tigress-declares volley.second-card mary.power",
        ),
        ("0 draw 2 P3", "mary.power"),
        ("0 play G5", ""),
        ("1 play B2", ""),
        ("2 play P3", "mary.power"),
        ("1 play monkey=purple", "monkey.picks-a-suit"),
        ("2 play P4", ""),
        ("0 play P1", "volley.sits-out volley.next-seat-leads"),
    ]:
        seat, words = move.split(maxsplit=1)
        step = sk.apply(state, int(seat), GAME.read_action(state, int(seat), words))
        watched = (
            "sk.volley.",
            "sk.mary.power",
            "sk.mary.any",
            "sk.monkey.picks",
            "sk.play.tigress",
            "sk.follow.character",
        )
        assert {clause.id[3:] for clause in step.clauses if clause.id.startswith(watched)} == set(expected.split()), (
            move
        )
        state = step.state


def test_a_following_monkey_is_listed_and_refused_by_the_suit_that_is_set():
    state, _ = narrate(set_up(ON, hands=["G5", "monkey"], bids=[0, 1]), "0 play G5")
    assert sk.legal_actions(state, 1) == (sk.Play("monkey"),)
    assert "suit to follow is green" in sk.check(state, 1, sk.Play("monkey=yellow")).reason.en


def test_the_next_seat_is_cited_only_when_the_lead_moves_on():
    state, _ = narrate(set_up(ON, hands=["G9 P1", "volley G1"], bids=[1, 1]), "0 play G9", "1 play volley")
    cited = {clause.id for clause in sk.apply(state, 1, sk.Play("G1")).clauses}
    assert ("sk.volley.sits-out" in cited, "sk.volley.next-seat-leads" in cited) == (True, False)


def test_a_deal_cites_the_ghosts_deck_only_when_he_plays():
    for ghost, clause in (("2021", "sk.expansion.ghost"), ("off", "sk.expansion.players")):
        state = sk.start(sk.read_rules(ON | {"ghost": ghost}), 2)
        cited = {each.id for each in sk.deal(state, GAME.cut(state, GAME.deck(state))).clauses}
        assert cited & {"sk.expansion.ghost", "sk.expansion.players"} == {clause}


def test_its_cards_sort_beside_their_twins_and_have_their_own_kinds():
    ordered = (
        "G0x G1 G7 G7x G8 G8x G9 G14 P0x P1 B7 B7x B8 escape whale monkey mary-thorne con plank volley stingray locker"
    )
    cards = sk.read_cards(ordered)
    assert sorted(cards) == list(cards)
    assert [card.kind for card in cards[-5:]] == ordered.split()[-5:]
    assert [card.number for card in sk.read_cards("G7x G8x G0x=0 G0x=14 monkey")] == [7, 8, 0, 14, 15]


def test_a_negative_bonus_is_all_sevens_and_comes_in_fives():
    assert sk.score(round=4, bid=2, won=1, bonus=-10, rules=ON | {"scoring": "rascal"})["score"] == 20
    with pytest.raises(SktError, match="in fives"):
        sk.score(round=4, bid=1, won=1, bonus=-3, rules=ON)


def test_the_order_of_cons_powers_is_cited_only_for_two_or_more():
    for cards, cited in (("rosie con", False), ("rosie harry con", True)):
        assert ("sk.con.order-of-powers" in sk.trick(cards, rules=ON | {"pirate-powers": True})["clauses"]) == cited


def test_a_black_monkey_is_refused_by_its_clause():
    with pytest.raises(SktError, match=r"never black.*sk\.monkey\.fifteen"):
        sk.trick("monkey=black G3", rules=ON)


def test_a_ninth_player_is_told_of_the_expansion():
    eight = "G1 G2 G3 G4 G5 G6 G7 G8"
    for ask in (lambda: sk.legal("G9", eight), lambda: sk.trick(f"{eight} G9")):
        with pytest.raises(SktError, match="expansion=true"):
            ask()


def test_a_monkey_on_the_table_sets_the_suit_only_if_none_is_set():
    assert sk.legal("Y2 G3", "monkey=yellow", rules=ON)["legal"] == ["Y2"]
    assert sk.legal("Y2 G3", "pirate monkey=yellow", rules=ON)["legal"] == ["Y2", "G3"]
    with pytest.raises(SktError, match="suit to follow is green"):
        sk.legal("Y2 G3", "G1 monkey=yellow", rules=ON)


def test_the_plank_chooses_only_once_the_trick_is_complete():
    assert sk.legal("G3", "pirate mary-thorne plank", rules=ON)["legal"] == ["G3"]


def test_bendt_is_not_offered_the_card_that_mary_drew():
    hands = ["mary-thorne P1", "bendt P2", "con P3"]
    state = set_up(ON | {"pirate-powers": True}, hands=hands, bids=[0, 0, 1], undealt="Y1 Y2")
    state, _ = narrate(state, "0 play mary-thorne", "1 play bendt", "2 play con", "2 draw 2 0")
    assert sk.legal_actions(state, 2) == (sk.Discard("Y1 Y2"),)
