"""The expansion: what holds over whole games, how its cards are typed, and what is said without it."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings

from skullking_tichu import skullking as sk
from skullking_tichu.core.errors import AmbiguousError, SktError
from skullking_tichu.skullking.cards import MARY_THORNE, PLANK, VOLLEY, as_held
from skullking_tichu.skullking.dealing import tricks_possible
from skullking_tichu.skullking.possible_bonuses import Haul, hauls, supply_for
from tests.skullking.playing import GAME, expansion_games, narrate, set_up

ON = {"expansion": True}


def rounds_of(events):
    return [event.after for event in events if event.after.round_over]


@settings(max_examples=40)
@given(expansion_games())
def test_the_count_of_cards_and_tricks(events):
    """As many tricks as cards dealt. The Volley moves one card of its player from the last trick to its own."""
    for state in rounds_of(events):
        assert len(state.tricks) == state.cards
        assert sum(state.won[: state.players]) in tricks_possible(state.rules, state.players, state.round)
        assert sum(state.won) + sum(trick.winner is None for trick in state.tricks) == state.cards
        expected = [Counter(range(len(state.hands))) for _ in state.tricks]
        for number, trick in enumerate(state.tricks[:-1]):
            if VOLLEY in trick.cards:
                gunner = trick.seats[trick.cards.index(VOLLEY)]
                assert trick.seats[-1] == gunner
                expected[number][gunner], expected[-1][gunner] = 2, 0
        assert [Counter(trick.seats) for trick in state.tricks] == expected


@settings(max_examples=40)
@given(expansion_games())
def test_a_trick_has_at_most_one_winner_and_always_a_next_leader(events):
    for event in events:
        state = event.after
        assert not state.in_round or (
            all(sk.legal_actions(state, seat) for seat in sk.to_act(state)) and sk.to_act(state)
        )
        assert event.cited and event.cited <= set(GAME.rulebook.by_id)
    for trick in (trick for state in rounds_of(events) for trick in state.tricks):
        outcome = trick.outcome
        assert outcome.next_leader in range(len(trick.cards))
        assert outcome.winner in (None, outcome.next_leader)
        assert outcome.winner not in outcome.removed
        assert trick.winner is None or trick.winning_card.kind in (
            "number",
            "escape",
            "loot",
            "pirate",
            "con",
            "mermaid",
            "skull-king",
        )


@settings(max_examples=15)
@given(expansion_games())
def test_the_questions_agree_with_the_game(events):
    """A played trick gets the same ruling when asked about, and every bonus is one that a sheet may hold."""
    for state in rounds_of(events):
        for trick in state.tricks:
            verdict = GAME.questions["trick"].decide({"cards": [card.name for card in trick.cards]}, state.rules)
            assert (verdict.values["winner"], verdict.values["bonus"]) == (trick.outcome.winner, trick.outcome.bonus)
            assert all(line.en and line.ko for line in verdict.explain())
        for seat in range(state.players):
            taken = [trick.outcome for trick in state.tricks if trick.winner == seat]
            locker = sum(
                t.outcome.locker_points
                for t in state.tricks
                if (seat, "locker") in zip(t.seats, map(str, t.cards), strict=True)
            )
            extras = sum(outcome.extra_points for outcome in taken)
            haul = Haul(sum(outcome.bonus for outcome in taken) - extras, extras, locker)
            assert haul in hauls(supply_for(replace(state.rules, schedule=(1,)), state.players), len(taken))


@settings(max_examples=25)
@given(expansion_games())
def test_the_card_that_mary_drew_is_its_holders_next(events):
    draws = [at for at, event in enumerate(events) if isinstance(event.action, sk.Draw)]
    assume(draws)
    for at in draws:
        draw = events[at].action
        played = next(
            each.action for each in events[at:] if each.seat == draw.seat and isinstance(each.action, sk.Play)
        )
        assert as_held(played.card) == events[at].before.hands[draw.seat][draw.place]
        assert MARY_THORNE in events[at].before.tricks[-1].cards


@settings(max_examples=10)
@given(expansion_games())
def test_every_step_is_told_in_both_languages(events):
    for event in (event for event in events if event.action):
        step = sk.apply(event.before, event.seat, event.action)
        assert all(line.en != line.ko for line in GAME.tell(event.before, event.seat, event.action, step))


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
