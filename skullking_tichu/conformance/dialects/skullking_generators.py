"""Invent Skull King positions in which special cards, 14s, short deals and ties are common."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from random import Random

from skullking_tichu.conformance.protocol import Input, Probe
from skullking_tichu.core.game import Deal
from skullking_tichu.core.transcript import Move
from skullking_tichu.skullking.actions import Action, Bid, Play
from skullking_tichu.skullking.cards import (
    ESCAPE,
    ESCAPING,
    EXPANSION_CARDS,
    KRAKEN,
    LOOT,
    MERMAID,
    PIRATE,
    PLANK,
    SEA_CREATURES,
    SKULL_KING,
    VOLLEY,
    WHALE,
    Card,
    Cards,
    Kind,
    copies_in_box,
    deck_for,
)
from skullking_tichu.skullking.dealing import cards_dealt, deck_at_table, hand_sizes, scheduled_cards
from skullking_tichu.skullking.notation.cards import names
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, State
from skullking_tichu.skullking.turns import to_act
from skullking_tichu.skullking.variants import duty_to_follow, resolve
from skullking_tichu.skullking.variants.expansion.legality import declarations
from skullking_tichu.skullking.variants.expansion.tricks import plank_choices, with_plank_choice
from skullking_tichu.skullking.variants.ghost import hands_at_table

_IMPOSSIBLE_CHANCE = 0.04
_NO_PLAIN_TRICK = (LOOT, PLANK, VOLLEY, *SEA_CREATURES)
_ROLES = (ESCAPING, {Kind.NUMBER}, set(Kind) - {*ESCAPING, Kind.NUMBER})


def _biased_shuffle(rng: Random, cards: Cards) -> list[Card]:
    """A shuffle that brings special cards and 14s towards the top. At 28, a kind of special is as likely as a suit."""
    pull = rng.choice((2, 6, 14, 28))

    def weight(card: Card) -> float:
        if card.suit is not None:
            return 4 if card.number == 14 or card in EXPANSION_CARDS else 1
        return pull / 2 if card in (ESCAPE, PIRATE) else pull

    return sorted(cards, key=lambda card: rng.expovariate(weight(card)))


def _question_cards(rng: Random, rules: Rules) -> list[Card]:
    """A question may hold any card of the edition, dealt or not."""
    deck = deck_for(rules)
    spare = [card for card in (MERMAID, LOOT, KRAKEN, WHALE) if card not in deck and rng.random() < 0.5]
    return _biased_shuffle(rng, (*deck, *(card for card in spare for _ in range(copies_in_box(card, rules)))))


def _at_times_stacked(rng: Random, cards: list[Card]) -> list[Card]:
    """Some rules apply only if nobody plays a number, or if equal numbers meet a creature."""
    if (chance := rng.random()) >= 0.4:
        return cards
    if chance >= 0.3:
        number = rng.randint(1, 14)
        return sorted(cards, key=lambda card: card not in SEA_CREATURES and card.number != number)
    kinds = rng.choice((ESCAPING, {*ESCAPING, Kind.WHALE, Kind.KRAKEN}, set(Kind) - {Kind.NUMBER}))
    return sorted(cards, key=lambda card: card.kind not in kinds)


def _played(rng: Random, cards: Iterable[Card], rules: Rules) -> Cards:
    table: Cards = ()
    for card in cards:
        table += (rng.choice(declarations(card, duty_to_follow(table, rules).suit)),)
    return table


def trick(rng: Random, rules: Rules, players: int) -> Input:
    cards = _at_times_stacked(rng, _question_cards(rng, rules))
    size = rng.choice((players, min(players, 3), 2))
    cards = cards[: size + (VOLLEY in cards[:size])]
    if rng.random() < _IMPOSSIBLE_CHANCE:
        cards[0] = cards[-1] = rng.choice((cards[0], SKULL_KING))
    played = _played(rng, cards, rules)
    if len(pirates := plank_choices(played)) > 1:
        played = with_plank_choice(played, rng.choice(pirates))
    return {"cards": names(played)}


def legal(rng: Random, rules: Rules, players: int) -> Input:
    """The trick is drawn role by role, since the order of escapes, characters and numbers decides the suit."""
    cards, table = _question_cards(rng, rules), []
    roles = rng.choices(_ROLES, k=rng.choice((0, 1, 2, 2, 3, 3, 3, 4, 7)))
    for role in (rng.sample(_ROLES, 3) + roles[3:] if rng.random() < 0.35 else roles)[: players - 1]:
        table.append(next((card for card in cards if card.kind in role), cards[0]))
        cards.remove(table[-1])
    hand = [cards[0], *rng.sample(cards[1:], rng.randint(1, 6))]
    first_suit = next((card.suit for card in table if card.suit is not None), None)
    if rng.random() < 0.6:  # only a hand that can follow shows whether it must
        hand += [card for card in cards if card.suit == first_suit and card not in hand][:1]
    return {"hand": names(hand), "trick": names(_played(rng, table, rules))}


def _round(rng: Random, rules: Rules) -> int:
    return len(rules.schedule) if rng.random() < 0.35 else rng.randint(1, len(rules.schedule))


def score(rng: Random, rules: Rules, players: int) -> Input:
    round, table = _round(rng, rules), rng.choice((players, players, None))
    cards = cards_dealt(rules, table, round) if table else scheduled_cards(rules, round)
    won = rng.choice((0, rng.randint(0, cards), rng.randint(0, cards)))
    bid = rng.choice((won, won, 0, abs(won - 1), rng.randint(0, cards)))
    took = _tricks_won(rng, rules, players, min(won, rng.choice((0, 1, 1, 2))))
    by_cards = bool(took) and rng.random() < 0.3
    outcomes = [] if by_cards else [resolve(trick, rules) for trick in took]
    extras = 0 if bid == won else sum(outcome.extra_points for outcome in outcomes)  # a miss may pay them apart
    return {
        "round": round,
        "players": table,
        "bid": cards + rng.randint(1, 6) if rng.random() < _IMPOSSIBLE_CHANCE else bid,
        "won": won,
        "bonus": sum(outcome.bonus for outcome in outcomes) - extras,
        "extras": extras,
        "locker": rng.choice((0, 0, 0, 1)) if rules.expansion and rules.locker and rules.stingray else 0,
        "took": [names(trick) for trick in took] if by_cards else None,
        "alliances": rng.choice((0, 0, 1, 2)) if rules.loot else 0,
        "stake": rng.choice((0, 10, 20)) if rules.pirate_powers and won else 0,
        "cannonball": rules.scoring == "cannonball" and rng.random() < 0.5,
    }


def _tricks_won(rng: Random, rules: Rules, players: int, count: int) -> list[Cards]:
    cards = (card for card in _biased_shuffle(rng, deck_for(rules)) if card not in _NO_PLAIN_TRICK)
    size = hands_at_table(rules, players)
    return [_played(rng, islice(cards, size), rules) for _ in range(count)]


def setup(rng: Random, rules: Rules, players: int) -> Input:
    """The last few tricks of a round."""
    round, seats = _round(rng, rules), hands_at_table(rules, players)
    dealt = cards_dealt(rules, players, round)
    held = min(dealt, rng.choice((1, 2, 2, 3)))
    cards = _biased_shuffle(rng, deck_at_table(rules, players))
    in_play = rng.sample(cards[: seats * held], seats * held)
    winners = rng.choices(range(seats), k=dealt - held)
    won = [winners.count(seat) for seat in range(seats)]
    is_bidding = held == dealt and rng.random() < 0.5
    opener = rng.randrange(players)
    return {
        "players": players,
        "hands": [names(in_play[seat::seats]) for seat in range(seats)],
        "bids": [None if is_bidding else tricks + rng.choice((0, 0, 1)) for tricks in won[:players]],
        "turn": winners[-1] if winners else opener,
        "opener": opener,
        "round": round,
        "won": won,
        "undealt": names(cards[seats * dealt :][:4]) if rules.pirate_powers else None,
    }


def start(rng: Random, rules: Rules, players: int) -> Input:
    return {"players": players, "round": rng.choice((1, _round(rng, rules))), "totals": [0] * players}


def deal(rng: Random, state: State) -> Deal:
    deck = _biased_shuffle(rng, deck_at_table(state.rules, state.players))
    cards, sizes = names(_at_times_stacked(rng, deck)), hand_sizes(state)
    in_play = rng.sample(cards[: sum(sizes)], sum(sizes))
    hands = tuple(tuple(in_play[seat :: len(sizes)]) for seat in range(len(sizes)))
    return Deal(hands, tuple(cards[sum(sizes) :]) if state.rules.pirate_powers else ())


def random_action(rng: Random, state: State) -> tuple[int, Action]:
    seat = rng.choice(to_act(state) if rng.random() < 0.8 else range(len(state.hands)))
    hand = state.hands[seat if rng.random() < 0.9 else seat - 1]
    if not hand or rng.random() < (0.8 if state.phase is Phase.BIDDING else 0.1):
        return seat, Bid(rng.choice((0, 0, 1, 1, -1, state.cards, state.cards + 1)))
    return seat, Play(rng.choice(declarations(rng.choice(hand), duty_to_follow(state.table, state.rules).suit)))


def in_hindsight(rng: Random, probe: Probe, end: State) -> Probe:
    """Bonuses and alliances show only in the scores of those who made their bids, so most bids become right."""
    right = {seat: end.won[seat] for seat in range(end.players) if rng.random() < 0.75}
    if end.rules.pirate_powers:
        return probe
    bids = [bid if bid is None else right.get(seat, bid) for seat, bid in enumerate(probe.input.get("bids", ()))]
    steps = tuple(
        Move(step.seat, f"bid {right[step.seat]}")
        if isinstance(step, Move) and step.seat in right and step.words == f"bid {end.bids[step.seat]}"
        else step
        for step in probe.steps
    )
    return replace(probe.with_input(bids=bids) if bids else probe, steps=steps)


def close_finish(rng: Random, end: State) -> list[int] | None:
    if end.round < len(end.rules.schedule):
        return None
    return [rng.choice((200, 200, 190)) - score.total for score in end.scores]
