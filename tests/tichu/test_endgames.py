"""Small hands from a few ranks, where bombs, wishes and special cards meet far more often than in a dealt game."""

from hypothesis import given, settings

from skullking_tichu import tichu
from skullking_tichu.tichu import GAME
from tests.tichu import occasions
from tests.tichu.brute_force import SPECIAL_VALUES, value
from tests.tichu.test_properties import RANDOMS, candidates, choose, opening


def endgame(rng):
    table = rng.choice([3, 4, 4, 4, "tientsin", 5, 7])
    state = opening(table, rng)
    deck, seats = GAME.deck(state), len(state.hands)
    # Dealing a sorted deck in slices gives hands full of sets, or full of one-suit runs.
    cards = [card for card in deck if card not in SPECIAL_VALUES]
    if rng.random() < 0.4:
        cards.sort(key=lambda card: (card[0], value(card)))
    hands = [cards[6 * seat : 6 * seat + 6][-rng.choice([3, 4, 5, 6]) :] for seat in range(seats)]
    for special in (card for card in deck if card in SPECIAL_VALUES):
        rng.choice(hands).append(special)
    setup = {"players": state.variant.players, "hands": hands, "phase": rng.choice(["grand", "play", "play", "play"])}
    if setup["phase"] == "play":
        setup["turn"] = next(seat for seat, hand in enumerate(hands) if "mahjong" in hand)
    if table in (4, "tientsin"):
        setup["totals"] = [state.rules.target - rng.choice([5, 10, 15, 25]) for _ in range(2)]
    else:
        setup["round"] = rng.randint(1, state.rules.rounds)
    if table == 3:
        setup["totals"] = [rng.choice([0, 500]) for _ in range(3)]
    return GAME.set_up(state.rules, setup)


def cited(step):
    return {clause.id.removeprefix("tichu.") for clause in step.clauses}


def steps_of(state, rng):
    while tichu.to_act(state):
        seat, action = choose(state, rng, boldness=0.1)
        step = tichu.apply(state, seat, action)
        yield state, seat, action, step
        state = step.state


@settings(max_examples=1000)
@given(rng=RANDOMS)
def test_a_step_cites_exactly_the_clauses_that_have_a_say(rng):
    for before, seat, action, step in steps_of(endgame(rng), rng):
        assert cited(step) == occasions.of_step(before, seat, action, step.state), (seat, action, GAME.describe(before))


@settings(max_examples=250)
@given(rng=RANDOMS)
def test_a_deal_cites_exactly_the_clauses_of_its_table(rng):
    table = rng.choice(list(occasions.OF_FIRST_DEAL))
    state = opening(table, rng)
    assert cited(tichu.deal(state, GAME.cut(state, GAME.deck(state)))) == occasions.OF_FIRST_DEAL[table]


@settings(max_examples=50)
@given(rng=RANDOMS)
def test_any_seat_is_accepted_exactly_with_its_listed_actions(rng):
    for before, seat, _, step in steps_of(endgame(rng), rng):
        for state, other in ((before, seat), (step.state, rng.choice(before.order))):
            legal = tichu.legal_actions(state, other)
            assert len(set(legal)) == len(legal)
            for action in (*legal[:20], *candidates(state, other, rng)):
                refused = tichu.check(state, other, action)
                assert (refused is None) == (action in legal), (other, action)
                assert refused is None or (refused.clause.id in GAME.rulebook.by_id and refused.reason.ko)
        for stranger in (-1, len(before.order)):
            assert not tichu.legal_actions(before, stranger) and tichu.check(before, stranger, tichu.Tichu())


@settings(max_examples=100)
@given(rng=RANDOMS)
def test_the_record_of_a_round_holds_what_the_table_saw(rng):
    state = endgame(rng)
    hands_at_first_lead, seen = state.hands, []
    for before, seat, action, step in steps_of(state, rng):
        after = step.state
        if isinstance(action, tichu.Exchange):
            hands_at_first_lead = after.hands
        else:
            seen.append((seat, action, isinstance(action, tichu.Play) and not before.trick))
        assert [(event.seat, event.action, event.lead) for event in after.history] == seen
        assert all((event.combination is None) != isinstance(event.action, tichu.Play) for event in after.history)
        assert after.phase in ("deal", "grand", "exchange", "play", "last-gift")
        assert set(after.calls) <= {"none", "tichu", "grand"}
    assert after.exchanged == hands_at_first_lead
    assert sum(after.won) + bool(after.trick) == sum(lead and action.cards != ("dog",) for _, action, lead in seen)
