"""What holds at every step of any game, under any options and at any table."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skullking_tichu import tichu
from skullking_tichu.core.errors import IllegalError
from skullking_tichu.tichu import GAME, Call, Phase
from skullking_tichu.tichu.cards import in_order
from skullking_tichu.tichu.combinations import readings_at_any_table
from tests.tichu.brute_force import value

RANDOMS = st.randoms(use_true_random=True)
TABLES = pytest.mark.parametrize("table", [3, 4, "tientsin", 5, 6, 7, 9, 12])


def opening(table, rng):
    """A short game with every option that the table has set at random."""
    switches = ["four_phoenix_full_house", "flush_as_straight", "must_wish", "bomb_dodges_wish"]
    if table in (3, 4, "tientsin"):
        switches += ["both_partners_call", "call_after_out"]
    if table in (4, "tientsin"):
        switches += ["exact_target_wins", "tie_is_draw"]
        fixed = {"target": rng.choice([50, 100, 200])}
    else:
        fixed = {"rounds": 3 if table == 3 else 2, "grand_seigneur": table == 6}
    if table in (3, 4):
        fixed |= {"double_victory": rng.choice([200, 150]), "dog_returns": rng.random() < 0.5}
    elif table != "tientsin":
        fixed["seigneur_order"] = rng.choice(["against-rank", "by-rank"])
    fixed["phoenix_reading"] = rng.choice(["declared", "highest"])
    rules = tichu.Rules(**fixed, **{name: rng.random() < 0.5 for name in switches})
    return tichu.start(rules, 6 if table == "tientsin" else table)


def choose(state, rng, boldness):
    """Mostly the awaited seat, sometimes another. Calls are rare, since random callers drive the totals down."""
    for seat in (rng.choice(state.order), rng.choice(state.waiting)):
        bold = rng.random() < boldness
        actions = [
            action
            for action in tichu.legal_actions(state, seat)
            if bold or not isinstance(action, tichu.Tichu | tichu.Grand)
        ]
        if actions:
            return seat, rng.choice(actions)
    raise AssertionError("an awaited seat has no action")


def played(state, rng, boldness=0.03, rounds=3):
    """Each state with the seat and action chosen in it, and the step that follows."""
    for _ in range(rounds):
        if tichu.is_over(state):
            return
        deck = GAME.deck(state)
        state = tichu.deal(state, GAME.cut(state, rng.sample(deck, len(deck)))).state
        while tichu.to_act(state):
            seat, action = choose(state, rng, boldness)
            step = tichu.apply(state, seat, action)
            yield state, seat, action, step
            state = step.state


def card_points(card):
    return {"dragon": 25, "phoenix": -25}.get(card) or {5: 5, 10: 10, 13: 10}.get(value(card), 0)


@TABLES
@settings(max_examples=6)
@given(rng=RANDOMS)
def test_cards_and_points_are_kept_and_every_step_reads_back(table, rng):
    for before, seat, action, step in played(opening(table, rng), rng):
        state = step.state
        cards = [card for pile in (*state.hands, *state.taken, state.trick_cards) for card in pile]
        assert Counter(cards) == Counter(GAME.deck(state))
        assert sum(map(card_points, cards)) == (200 if len(state.hands) >= 7 else 100)
        assert set(state.out) == {seat for seat, hand in enumerate(state.hands) if not hand}
        assert step.clauses and all(clause.id in GAME.rulebook.by_id for clause in step.clauses)
        assert GAME.read_action(before, seat, GAME.write_action(action)) == action
        assert all(line.en and line.ko for line in GAME.tell(before, seat, action, step))
        if state.result:
            check_result(table, before, state)
        if state.result or rng.random() < 0.03:
            assert all(line.en != line.ko for line in GAME.describe(state))
            assert all(fact.matches(fact.of(state), fact.of(state)) for fact in GAME.facts.values())


def check_result(table, before, state):
    result = state.result
    assert state.totals == tuple(map(sum, zip(before.totals, result.scores, strict=True)))
    if table not in (3, 4, "tientsin"):
        assert not any(result.scores) and len(state.out) == table - 1
        return
    team_size = 3 if table == "tientsin" else 2
    assert result.double_victory == (len({state.teams[seat] for seat in state.out[:team_size]}) == 1)
    if result.double_victory:
        worth = 300 if table == "tientsin" else state.rules.double_victory
        assert sorted(result.card_scores) == [0, worth] and len(state.out) == team_size
    else:
        assert sum(result.card_scores) == 100 and len(state.holders) == 1
    stakes = {Call.NONE: 0, Call.TICHU: 100, Call.GRAND: 200}
    bets = sum(stakes[call] * (1 if seat == state.out[0] else -1) for seat, call in enumerate(state.calls))
    assert sum(result.team_scores) == sum(result.card_scores) + bets
    if table != 3:
        points = None if result.double_victory else result.card_scores[0]
        noted = {"out": state.out, "calls": state.calls, "points": points, "totals": before.totals}
        asked = GAME.questions["score"].decide(noted | {"players": len(state.hands)}, state.rules).values
        assert (asked["totals"], asked["winners"]) == (list(state.totals), list(state.winners))


@TABLES
@settings(max_examples=4)
@given(rng=RANDOMS)
def test_games_end_and_then_refuse_everything(table, rng):
    *_, (_, _, _, last) = played(opening(table, rng), rng, boldness=0, rounds=40)
    state = last.state
    assert tichu.is_over(state) and not tichu.to_act(state)
    assert all(state.totals[winner] == max(state.totals) for winner in state.winners)
    assert not any(tichu.legal_actions(state, seat) for seat in state.order)
    with pytest.raises(IllegalError, match="game is over"):
        tichu.deal(state, GAME.cut(state, GAME.deck(state)))


@TABLES
@settings(max_examples=2)
@given(rng=RANDOMS)
def test_a_new_game_waits_for_its_first_deal(table, rng):
    for state in (opening(table, rng), tichu.start()):
        seat = rng.choice(state.order)
        view = tichu.view(state, seat)
        assert (view.round, view.hand, view.wish, view.waiting) == (1, (), None, ())
        assert not any((*view.totals, *state.dealt, *state.exchanged, *tichu.legal_actions(state, seat)))
    assert (view.players, view.variant, view.rules) == (4, "standard", GAME.catalog.default)


def candidates(state, seat, rng):
    """Actions near the legal ones: any few cards, whatever the hand could lead, and those with a wrong declaration."""
    hand = state.hands[seat] or state.hands[state.holders[0]]
    actions = [
        tichu.Pass(),
        tichu.Collect(),
        tichu.Tichu(),
        tichu.Grand(),
        tichu.NoGrand(),
        *map(tichu.Give, state.order),
    ]
    as_leader = state.but(phase=Phase.PLAY, trick=(), wish=None, waiting=(seat,))
    leads = [action for action in tichu.legal_actions(as_leader, seat) if isinstance(action, tichu.Play)]
    for play in rng.sample(leads, min(8, len(leads))):
        twists = {
            "wish": rng.choice([None, 1, 8]),
            "phoenix": rng.choice([None, 1, 8]),
            "plain": True,
            "to": rng.choice(state.order),
        }
        name = rng.choice(list(twists))
        actions += [play, replace(play, **{name: twists[name]})]
    for size in range(min(5, len(hand) + 1)):
        cards = tuple(rng.sample(rng.choice([hand, hand, GAME.deck(state)]), size))
        actions += [tichu.Exchange(cards), tichu.Play(cards)]
        actions += [tichu.Play(cards, found.phoenix) for found in readings_at_any_table(in_order(cards))]
    return actions


@TABLES
@settings(max_examples=4)
@given(rng=RANDOMS)
def test_an_action_is_accepted_exactly_when_it_is_listed(table, rng):
    verdicts = set()
    for before, _, _, step in played(opening(table, rng), rng, rounds=2):
        for state, seat in ((before, before.waiting[0]), (step.state, rng.choice(before.order))):
            if state.phase is Phase.PLAY and rng.random() < 0.6:
                continue
            listed = tichu.legal_actions(state, seat)
            legal = set(listed)
            assert len(legal) == len(listed)
            for action in (*rng.sample(listed, min(15, len(listed))), *candidates(state, seat, rng)):
                assert (tichu.check(state, seat, action) is None) == (action in legal), (seat, action)
                verdicts.add(action in legal)
    assert verdicts == {True, False}


def with_secrets_changed(state, seat, rng):
    """Shuffle all the cards that the seat may not see, and what the others chose for the exchange among themselves."""
    dealer_team = state.variant.players == 3 and state.teams[seat] == state.teams[3]
    known = {other for other in state.order if other == seat or (dealer_team and other in state.partners(seat))}
    own = set(known)
    if state.variant.players == 3 and state.phase not in (Phase.GRAND, Phase.EXCHANGE):
        known.add(3)
    if state.phase is Phase.GRAND:
        known.discard(3 if state.variant.players == 3 else None)
    look = 6 if len(state.hands) == 6 else 8
    piles = state.dealt if state.phase is Phase.GRAND else state.hands
    seen = [(look if state.phase is Phase.GRAND else 99) if other in known else 0 for other in range(len(piles))]
    hidden = [card for pile, count in zip(piles, seen, strict=True) for card in pile[count:]]
    rng.shuffle(hidden)
    piles = tuple(
        (*pile[:count], *(hidden.pop() for _ in pile[count:])) for pile, count in zip(piles, seen, strict=True)
    )
    arrived = state.phase is not Phase.EXCHANGE
    given = tuple(
        tuple(
            card if giver in own or (arrived and to in own) else "G2"
            for card, to in zip(cards, state.variant.receivers(state, giver), strict=False)
        )
        for giver, cards in enumerate(state.given)
    )
    return state.but(dealt=piles, hands=tuple(map(in_order, piles)), exchanged=piles, given=given)


@TABLES
@settings(max_examples=3)
@given(rng=RANDOMS)
def test_a_view_does_not_change_with_what_its_seat_may_not_know(table, rng):
    for state, seat, _, _ in played(opening(table, rng), rng, rounds=2):
        watcher = rng.choice(state.order)
        assert tichu.view(with_secrets_changed(state, watcher, rng), watcher) == tichu.view(state, watcher)
        if state.phase is not Phase.GRAND:
            assert tichu.view(state, seat).hand == state.hands[seat]
        assert set(tichu.view(state, watcher).shared_gifts) == gifts_seen_by_other_hand(table, state, watcher)


def gifts_seen_by_other_hand(table, state, seat):
    """In Trichu one person plays both the dealer's hand and the dummy."""
    if table != 3 or state.teams[seat] != state.teams[3]:
        return set()
    other = tichu.view(state, *state.partners(seat))
    return {(other.seat, *gift) for gift in other.given} | {(giver, other.seat, card) for giver, card in other.received}
