"""No player may be swayed by cards that it cannot see, and playouts must guess only cards that fit."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from skullking_tichu.core.errors import SktError
from skullking_tichu.engines.skullking.codec import as_deal, card_names, members, table_for
from skullking_tichu.engines.skullking.engine import ENGINE
from skullking_tichu.engines.skullking.players import PLAYERS, Position, session_for
from skullking_tichu.kernel.records import blank
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.kernel.skullking.state import DISCARD, SHUFFLED
from skullking_tichu.players import built_in
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.cards import BENDT, BY_NAME
from skullking_tichu.skullking.legality import duty_to_follow
from tests.kernel.interpreted import Interpreted
from tests.kernel_skullking.tables import plan_of, positions

TABLES = {
    "standard": plan_of(4, round=7),
    "everything": plan_of(5, preset="advanced", round=8, pirate_powers=True, scoring="cannonball"),
    "ghost": plan_of(2, preset="2021", round=9),
}
SEAT = 1


def seated(plan, policy):
    return replace(plan, policies=tuple(policy if seat == SEAT else "heuristic" for seat in range(plan.players)))


def asking(plan, policy):
    return PLAYERS[policy].asker(*table_for(plan.rules, plan.players), plan)


def twin_deal(plan, index, moves):
    """The game's deal with hidden cards swapped about, such that after `moves` moves the seat's view is the same."""
    session, rng = session_for(plan), random.Random(index)
    transcript = ENGINE.audit(plan, index).transcript
    order = session.deal(index, plan.single_round)

    def state_after(order):
        deal = as_deal(session.setup, order, session.table.cards)
        *_, (_, _, step) = replace(transcript, entries=(deal, *transcript.entries[1 : moves + 1])).replay()
        return step.state

    real = state_after(order)
    for _ in range(25):
        swapped, one, other = list(order), rng.randrange(len(real.hands) * real.cards), rng.randrange(len(order))
        swapped[one], swapped[other] = order[other], order[one]
        with suppress(SktError):
            if order[one] < 56 > order[other] or moves <= SEAT:  # copies of a special would change their numbers
                order = swapped if GAME.view(state_after(swapped), SEAT) == GAME.view(real, SEAT) else order
    return order, real, state_after(order)


def own_turns(plan, index):
    """How many moves come before the seat's bid and before one of its early cards."""
    turns = [n for n, (_, move) in enumerate(positions(ENGINE.audit(plan, index).transcript)) if move.seat == SEAT]
    return turns[0], turns[2 + index % 3]


class ScriptEndedError(Exception):
    pass


def choices_in_the_loop(plan, index, order, script, player):
    """The seat's choices in the production loop, on a stacked deal, while the other people repeat `script`."""

    def repeat(table, hand, stream):
        step = session.trace.length - session.setup.deck_size
        if step >= len(script):
            raise ScriptEndedError
        return script[step][4]

    policies = [player(lambda: session) if seat == SEAT else repeat for seat in range(plan.players)]
    session = Session(
        *table_for(plan.rules, plan.players), policies, plan.seed, plan.single_round, session_for(plan).network
    )
    session.stack(order)
    with suppress(ScriptEndedError):
        list(session.traces(index, 1))
    entries = session.trace.entries[session.setup.deck_size :][: len(script)]
    return entries[entries[:, 1] == SEAT, 4].tolist()


def swayed_in_the_loop(plan, index, player):
    (entries,) = session_for(plan).traces(index, 1)
    real, steps = entries[entries[:, 0] == SHUFFLED, 4].tolist(), entries[entries[:, 0] != SHUFFLED].tolist()
    for moves in own_turns(plan, index):
        twin, before, after = twin_deal(plan, index, moves)
        assert before.hands != after.hands
        second_discard = [step[0] for step in steps[: moves + 1]].count(DISCARD) > 0
        script = steps[: moves + 1 + second_discard]
        one, other = (choices_in_the_loop(plan, index, order, script, player) for order in (real, twin))
        if one != other:
            return True
    return False


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("policy", ["heuristic", "learned"])
def test_in_the_production_loop_other_hidden_cards_give_the_same_choices(table, policy):
    plan = seated(TABLES[table], policy)
    player = asking(plan, policy)
    assert not any(swayed_in_the_loop(plan, index, lambda _: player) for index in range(5))


def test_that_test_catches_a_player_who_peeks():
    plan = seated(TABLES["standard"], "heuristic")
    honest = asking(plan, "random")

    def peeking(session):
        return lambda table, hand, _: honest(table, hand, session().dealer.numbers[0] if table.laid == 0 else _)

    assert any(swayed_in_the_loop(plan, index, peeking) for index in range(5))


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("policy", ["random", "heuristic", "search", "learned"])
def test_on_the_specification_other_hidden_cards_give_the_same_choice(table, policy):
    plan, player = seated(TABLES[table], "heuristic"), built_in("skull-king", policy, budget=40)
    for index in range(3):
        _, *states = twin_deal(plan, index, own_turns(plan, index)[1])
        assert states[0].hands != states[1].hands
        one, other = (player(GAME.view(s, SEAT), GAME.legal_actions(s, SEAT)) for s in states)
        assert one == other


def guesses(kernel, plan, view, count):
    """The hands that playouts imagine, from the kernel's own source."""
    setup = kernel.state.set_up(plan.rules, plan.players)
    weights, names = kernel.players.weights.weights_for(setup), card_names(setup)
    position = Position(view)
    table, hand = position.table, position.hand
    wide = blank(kernel.state.PublicState)
    for field in table.dtype.names:
        wide[field] = table[field]
    guess, dealer = blank(kernel.players.sampling.HiddenCards), blank(kernel.state.HiddenState)
    kernel.players.sampling.list_hidden_cards(setup, wide, hand, guess, dealer)
    kernel.players.sampling.sample_hidden_cards(setup, weights, wide, guess, dealer)
    assert guess.clashes == 0
    for _ in range(count):
        kernel.players.sampling.mcmc_step(weights, wide, guess, dealer, guess.held)
        kernel.players.sampling.copy_to_hands(setup, wide, hand, guess, dealer)
        held = (members(dealer.numbers[seat], dealer.specials[seat]) for seat in range(setup.seats))
        yield [[BY_NAME[names[card]] for card in cards] for cards in held]


def suits_lacked(view, seat):
    """Since the seat last drew cards."""
    lacked = set()
    for trick in view.tricks:
        place = trick.seats.index(seat)
        led, card = duty_to_follow(trick.cards[:place], view.rules).suit, trick.cards[place]
        if led and card.suit not in (led, None) and seat != view.ghost:
            lacked.add(led)
        if trick.winner == seat and trick.winning_card == BENDT:
            lacked.clear()
    return lacked


@pytest.mark.parametrize("table", TABLES)
def test_guesses_fit_all_that_the_seat_has_seen(table):
    plan, kernel, voids, peeks = replace(TABLES[table], seed=4), Interpreted("skullking"), 0, 0
    for index in range(6):
        late = [
            GAME.view(state, move.seat)
            for state, move in positions(ENGINE.audit(plan, index).transcript)
            if 2 <= len(state.hands[move.seat]) <= 3 and move.seat != state.ghost and move.words.startswith("play")
        ]
        view = max(late, key=lambda view: len(view.seen))
        played = [card for trick in view.tricks for card in trick.cards]
        gone = {card for card in (*played, *view.table, *view.discards) if card.suit}
        drawers = {trick.winner for trick in view.tricks if trick.winning_card == BENDT}
        for hands in guesses(kernel, plan, view, 10):
            numbers = [card for cards in hands for card in cards if card.suit]
            assert tuple(map(len, hands)) == view.hand_sizes
            assert tuple(sorted(hands[view.seat])) == view.hand
            assert len(numbers) == len(set(numbers) - gone)
            for seat in set(range(len(hands))) - {view.seat}:
                lacked = suits_lacked(view, seat)
                assert not lacked & {card.suit for card in hands[seat]}
                assert sum(card in view.seen for card in hands[seat] if card.suit) <= (2 if seat in drawers else 0)
                voids += len(lacked)
        peeks += bool(view.seen)
    assert voids
    assert peeks or not plan.rules.pirate_powers


def test_guesses_fit_when_bendt_draws_from_what_juanita_showed():
    plan = plan_of(7, "random", "advanced", round=10, pirate_powers=True)
    kernel, drawers = Interpreted("skullking"), set()
    for index in range(300):
        (entries,) = session_for(plan).traces(index, 1)
        if DISCARD not in entries[:, 0] or len(drawers) == 2:
            continue
        for state, move in positions(ENGINE.audit(plan, index).transcript):
            view, winners = GAME.view(state, move.seat), {trick.winning_card: trick.winner for trick in state.tricks}
            if len(view.seen) > len(state.undealt) and move.words.startswith("play"):
                drawers.add(winners[BENDT] == view.seat)
                for hands in guesses(kernel, plan, view, 3):
                    assert tuple(map(len, hands)) == view.hand_sizes
                    others = [cards for seat, cards in enumerate(hands) if seat != winners[BENDT]]
                    assert not {card for cards in others for card in cards if card.suit} & set(view.seen)
                break
    assert drawers == {True, False}
