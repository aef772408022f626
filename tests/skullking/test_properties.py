"""Invariants over whole games, under every preset, option and table size."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from skullking_tichu import skullking as sk
from skullking_tichu.core.errors import SktError, UnreadableError
from skullking_tichu.skullking.cards import BY_NAME, SEA_CREATURES, as_held
from skullking_tichu.skullking.dealing import cards_dealt
from skullking_tichu.skullking.scoring import score_result
from skullking_tichu.skullking.state import Result
from tests.skullking.playing import GAME, eventful_games, expansion_games, ordinary_games, play_out

CANDIDATES = [
    *(sk.Play(card) for card in BY_NAME),
    *(kind(n) for kind in (sk.Bid, sk.NameLeader, sk.Stake, sk.AdjustBid, sk.Remove) for n in (*range(-2, 12), 20)),
    *(sk.Draw(seat, place) for seat in (-1, 0, 1, 9) for place in (-1, 0, 3)),
    sk.Decline(),
    *(sk.Shot(choice) for choice in (False, True)),
]


def reached(events):
    """An example without such an event does not count, and Hypothesis fails a test in which none does."""
    found = list(events)
    assume(found)
    return found


def games():
    """Every state of a game, or of a few short ones."""
    return st.one_of(ordinary_games(), eventful_games(), expansion_games()).map(
        lambda events: [event.after for event in events]
    )


@settings(max_examples=40)
@given(games())
def test_no_card_appears_or_vanishes(states):
    for state in states:
        played = [card for trick in state.tricks for card in trick.cards]
        cards = sum((*state.hands, *state.powers.discards), (*played, *state.table, *state.undealt))
        assert Counter(as_held(card).name for card in cards) == Counter(GAME.deck(state))


@settings(max_examples=40)
@given(ordinary_games())
def test_tricks_and_points_add_up(events):
    rounds = [event.after for event in events if event.after.round_over]
    assert rounds[0].round == 1
    for state in rounds:
        destroyed = [trick for trick in state.tricks if trick.winner is None]
        assert all(set(trick.cards) & set(SEA_CREATURES) for trick in destroyed)
        for trick in state.tricks:
            assert sorted(seat for seat, _ in trick.plays) == list(range(len(state.hands)))
            assert trick.winning_card == dict(trick.plays).get(trick.winner)
        assert sum(state.won) + len(destroyed) == state.cards
        assert sum(score.alliance_points for score in state.scores) % 40 == 0
    last = rounds[-1]
    assert last.totals == tuple(sum(state.scores[seat].total for state in rounds) for seat in range(last.players))
    assert len(last.winners) == 1 if last.rules.tie == "extra-round" else len(rounds) == len(last.rules.schedule)


def assert_accepted_exactly_when_listed(state):
    for seat in range(-1, len(state.hands) + 1):
        listed, hand = sk.legal_actions(state, seat), state.hands[seat % len(state.hands)]
        assert len(set(listed)) == len(listed)
        assert bool(listed) == (seat in sk.to_act(state))
        discards = (sk.Discard(cards) for size in range(4) for cards in combinations(hand[:4], size))
        for action in (*CANDIDATES, *listed, *discards, sk.Discard("G1 G1"), "no action"):
            refusal = sk.check(state, seat, action)
            assert (refusal is None) == (action in listed)
            assert refusal is None or refusal.clause.id in GAME.rulebook.by_id
        assert all(GAME.read_action(state, seat, str(action)) == action for action in listed)


@settings(max_examples=20)
@given(ordinary_games())
def test_an_action_is_accepted_exactly_when_listed(events):
    for event in events[::40]:
        assert_accepted_exactly_when_listed(event.after)


@settings(max_examples=10)
@given(eventful_games())
def test_so_is_an_action_of_the_other_ways_to_play(events):
    for event in [*reached(event for event in events if event.after.phase is sk.Phase.POWER), *events[::5]]:
        assert_accepted_exactly_when_listed(event.after)


@settings(max_examples=6)
@given(expansion_games())
def test_so_is_an_action_of_the_expansion(events):
    unusual = [event for event in events if event.after.decider is not None or event.after.powers.forced]
    for event in [*unusual[:20], *events[::15]]:
        assert_accepted_exactly_when_listed(event.after)


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_shots_are_listed_and_scored_as_chosen(rng):
    events = play_out(sk.start(sk.Rules(scoring="cannonball", schedule=(2,)), 3), rng, lambda deck: deck)
    chosen = {event.seat: str(event.action) for event in events if isinstance(event.action, sk.Shot)}
    for event in events:
        assert_accepted_exactly_when_listed(event.after)
    last = events[-1].after
    for seat, score in enumerate(last.scores):
        pays = {"grapeshot": (20, 10, 0), "cannonball": (30, 0, 0)}[chosen[seat]]
        assert score.total == pays[abs(last.bids[seat] - last.won[seat])]


@settings(max_examples=20)
@given(eventful_games())
def test_a_view_tells_how_harry_moved_each_bid(events):
    reached(event for event in events if isinstance(event.action, sk.AdjustBid))
    for event in events:
        if event.action is None:
            first_bids = {}
        elif isinstance(event.action, sk.Bid):
            first_bids[event.seat] = event.action.tricks
        elif event.after.phase is not sk.Phase.SHOTS:
            seen = sk.view(event.after, 0)
            assert {seat: seen.bids[seat] - seen.bid_changes[seat] for seat in first_bids} == first_bids


@settings(max_examples=25)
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
        if powers.forced and powers.forced.seat != 0:
            changed = replace(
                changed, powers=replace(changed.powers, forced=powers.forced._replace(card=BY_NAME["G1"]))
            )
        for field in ("bids", "cannonballs"):
            if None in (choices := getattr(state, field)):
                changed = replace(changed, **{field: others(choices, lambda old: None if old is None else not old)})
        assert sk.view(changed, 0) == sk.view(state, 0)


@settings(max_examples=10)
@given(st.randoms(use_true_random=True))
def test_the_whole_box_is_written_as_it_is_read(rng):
    numbers = [f"{suit}{number}" for suit in "GPYB" for number in range(1, 15)]
    specials = ["escape"] * 5 + ["pirate"] * 5 + ["mermaid", "loot"] * 2 + ["tigress", "skull-king", "kraken", "whale"]
    box = rng.sample(numbers + specials, 74)
    cards = sk.read_cards(" ".join(box))
    assert [str(card) for card in cards] == box
    assert [card.kind for card in cards] == ["number" if name in numbers else name for name in box]
    assert [str(card) for card in sorted(cards)][:56] == numbers
    assert sorted(GAME.deck(sk.start(sk.read_rules("advanced"), 4))) == sorted(box)
    with pytest.raises(UnreadableError):
        sk.read_cards(rng.choice("GPYB") + "15")


@settings(max_examples=20)
@given(st.sampled_from(GAME.catalog.presets))
def test_rules_take_only_the_add_ons_of_their_box(preset):
    lacking = {"2013": {"loot", "kraken", "whale", "pirate-powers"}, "2018": {"whale"}, "2021": set()}
    for box, option in product(lacking, lacking["2013"]):
        wanted = {"preset": preset.name, "box": box} | {each: each == option for each in lacking["2013"]}
        if option in lacking[box]:
            with pytest.raises(SktError, match=f"The {box} box has no"):
                sk.read_rules(wanted)
        else:
            assert sk.read_rules(wanted).box == box


@settings(max_examples=20)
@given(eventful_games())
def test_the_tigress_is_never_played_undeclared(events):
    plays = [event for event in events if str(event.action).startswith("play tigress")]
    for event in reached(play for play in plays if play.seat != play.before.ghost):
        assert sk.check(event.before, event.seat, sk.Play("tigress")).clause.id == "sk.play.tigress-declares"


@settings(max_examples=200)
@given(st.sampled_from([0, 1, 37, 38]), st.sampled_from([0, 1, 100, 101]))
def test_a_schedule_is_taken_up_to_its_limits(cards, rounds):
    if 1 <= cards <= 37 and 1 <= rounds <= 100:
        rules = sk.Rules(loot=True, kraken=True, whale=True, schedule=(cards,) * rounds)
        assert cards_dealt(rules, 2, rounds) == cards
    else:
        with pytest.raises(SktError):
            sk.Rules(schedule=(cards,) * rounds)


@settings(max_examples=50)
@given(st.integers(1, 10), st.integers(0, 10), st.integers(0, 10), st.sampled_from(["classic", "rascal", "cannonball"]))
def test_a_bare_result_scores_as_the_question_does(round, bid, won, scoring):
    rules, bid, won = sk.Rules(scoring=scoring), min(bid, round), min(won, round)
    total = score_result(Result(round=round, cards=round, bid=bid, won=won), rules).total
    assert type(total) is int
    assert total == sk.score(round=round, bid=bid, won=won, rules=rules)["score"]
