"""What holds over whole games with the expansion."""

from collections import Counter
from dataclasses import replace

from hypothesis import assume, given, settings

from skullking_tichu import skullking as sk
from skullking_tichu.skullking.cards import MARY_THORNE, VOLLEY, as_held
from skullking_tichu.skullking.dealing import tricks_possible
from skullking_tichu.skullking.possible_bonuses import Haul, hauls, supply_for
from tests.skullking.playing import GAME, expansion_games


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
