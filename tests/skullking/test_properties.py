"""Invariants over whole games, under every preset, option and table size."""

from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from skullking_tichu import skullking as sk
from skullking_tichu.skullking.cards import BY_NAME, SEA_CREATURES, as_held

GAME = sk.GAME
CANDIDATES = [
    *(sk.Play(card) for card in BY_NAME),
    *(kind(n) for kind in (sk.Bid, sk.NameLeader, sk.Stake, sk.AdjustBid) for n in (*range(-2, 12), 20)),
    *(sk.Shot(choice) for choice in (False, True)),
]


@st.composite
def games(draw):
    """Every state of one game, played at random."""
    rules, rng = draw(st.sampled_from(GAME.catalog.presets)).rules, draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 25))):
        rules = rng.choice([other for _, _, other in GAME.catalog.alternatives(rules)])
    states = [sk.start(rules, draw(st.integers(2, rules.most_players)))]
    while not (state := states[-1]).game_over:
        assert state.round < 60, "the game does not end"
        if state.in_round:
            seat = rng.choice(sk.to_act(state))
            step = sk.apply(state, seat, rng.choice(sk.legal_actions(state, seat)))
        else:
            deck = GAME.deck(state)
            step = sk.deal(state, GAME.cut(state, rng.sample(deck, len(deck))))
        assert step.clauses and all(clause.id in GAME.rulebook.by_id for clause in step.clauses)
        states.append(step.state)
    return states[1:]


@settings(max_examples=40, deadline=None)
@given(games())
def test_cards_tricks_and_points_add_up(states):
    for state in states:
        played = [card for trick in state.tricks for card in trick.cards]
        cards = sum((*state.hands, *state.powers.discards), (*played, *state.table, *state.undealt))
        assert Counter(as_held(card).name for card in cards) == Counter(GAME.deck(state))
    rounds = [state for state in states if state.round_over]
    for state in rounds:
        destroyed = [trick for trick in state.tricks if trick.winner is None]
        assert all(set(trick.cards) & set(SEA_CREATURES) for trick in destroyed)
        assert sum(state.won) + len(destroyed) == state.cards
        assert sum(score.alliance_points for score in state.scores) % 40 == 0
    last = rounds[-1]
    assert last.totals == tuple(sum(state.scores[seat].total for state in rounds) for seat in range(last.players))
    assert len(last.winners) == 1 if last.rules.tie == "extra-round" else len(rounds) == len(last.rules.schedule)


@settings(max_examples=25, deadline=None)
@given(games())
def test_an_action_is_accepted_exactly_when_listed(states):
    for state in {*states[::40], *(state for state in states if state.phase is sk.Phase.POWER)}:
        for seat in range(-1, len(state.hands) + 1):
            listed, hand = sk.legal_actions(state, seat), state.hands[seat % len(state.hands)]
            for action in (*CANDIDATES, *listed, *(sk.Discard(hand[:n]) for n in range(4)), sk.Discard("G1 G1")):
                assert (sk.check(state, seat, action) is None) == (action in listed)
            assert all(GAME.read_action(state, seat, str(action)) == action for action in listed)


@settings(max_examples=25, deadline=None)
@given(games())
def test_a_view_does_not_change_with_what_is_hidden(states):
    def others(values, change):
        return (values[0], *map(change, values[1:]))

    def blank(cards):
        return (BY_NAME["G1"],) * len(cards)

    for state in states:
        powers = state.powers
        changed = replace(
            state,
            hands=others(state.hands, blank),
            dealt=others(state.dealt, blank),
            undealt=blank(state.undealt),
            powers=replace(powers, seen=others(powers.seen, blank), discards=others(powers.discards, blank)),
        )
        for field in ("bids", "cannonballs"):
            if None in (choices := getattr(state, field)):
                changed = replace(changed, **{field: others(choices, lambda old: None if old is None else not old)})
        assert sk.view(changed, 0) == sk.view(state, 0)
