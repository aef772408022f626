"""Invent Tichu positions in which special cards, bombs, runs and wishes are common."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from skullking_tichu.conformance.dialects import Plan
from skullking_tichu.conformance.protocol import Input
from skullking_tichu.core.game import Deal
from skullking_tichu.tichu.actions import Action, Collect, Exchange, Give, Grand, Pass, Play, Tichu, play_of
from skullking_tichu.tichu.cards import (
    ACE,
    DOG,
    DRAGON,
    MAHJONG,
    PHOENIX,
    RANK,
    RANK_NAMES,
    RANKS,
    SUIT,
    SUITS,
    TEAM_POINTS,
    Cards,
    has_rank,
    in_order,
    without,
)
from skullking_tichu.tichu.combinations import bombs_in, combinations_on, readings_at_any_table
from skullking_tichu.tichu.dealing import hand_sizes
from skullking_tichu.tichu.legality import is_dragon_trick
from skullking_tichu.tichu.notation.display import spelled
from skullking_tichu.tichu.questions.score import SCORE
from skullking_tichu.tichu.rules import Rules
from skullking_tichu.tichu.scoring import race_to_target
from skullking_tichu.tichu.state import Phase, State
from skullking_tichu.tichu.turns import check, legal_actions
from skullking_tichu.tichu.variants import variant_for
from skullking_tichu.tichu.variants.standard import Variant

# How many cards of each of some consecutive ranks: every combination, and some that only look like one.
_SHAPES = ((1,), (1,), (2,), (3,), (4,), (4,), (5,), (2, 2), (2, 2, 2), (3, 2), (2, 3), (2, 0, 2), (3, 3), (4, 1))
_RUNS = ((1,) * 4, (1,) * 5, (1,) * 5, (1,) * 5, (1,) * 6, (1,) * 7)


def card_of(suit: str, rank: int) -> str:
    return suit + RANK_NAMES[rank]


def _near_combination(rng: Random, stock: Sequence[str], shape: Sequence[int] | None = None) -> Cards:
    """Cards from the stock that are a combination or nearly one."""
    shape = shape or rng.choice(_SHAPES + _RUNS)
    low = (
        rng.choice((1, 2, ACE + 1 - len(shape), *range(2, ACE + 2 - len(shape))))
        if shape[0] == 1
        else rng.randint(2, ACE + 1 - len(shape))
    )
    suit = rng.choice(SUITS) if rng.random() < 0.35 else None
    cards: list[str] = []
    for rank, count in enumerate(shape, low):
        of_rank = [card for card in stock if RANK.get(card) == rank]
        rng.shuffle(of_rank)
        cards += sorted(of_rank, key=lambda card: SUIT.get(card) != suit)[:count]
    specials = _specials(without(tuple(stock), cards))
    if specials and rng.random() < 0.5:
        special = PHOENIX if PHOENIX in specials and rng.random() < 0.6 else rng.choice(specials)
        if cards and rng.random() < 0.7:
            cards.remove(rng.choice(cards))
        cards.append(special)
    return in_order(cards or stock[:1])


def _specials(stock: Sequence[str]) -> list[str]:
    return [card for card in stock if card not in SUIT]


def _hand(rng: Random, stock: Cards, size: int, like: Sequence[int] | None = None) -> Cards:
    cards: Cards = _near_combination(rng, stock, like) if like else ()
    while len(cards) < size and (left := without(stock, cards)):
        cards += _near_combination(rng, left, rng.choice((None, None, (1,), (1,), (4,))))
    return cards


def combo(rng: Random, rules: Rules, players: int) -> Input:
    deck = variant_for(rules, players).deck
    cards = in_order(rng.sample(_specials(deck), 2)) if rng.random() < 0.1 else _near_combination(rng, deck)
    declared = [reading.phoenix for reading in readings_at_any_table(cards)] + [rng.choice(RANKS)]
    phoenix = rng.choice(declared) if len(cards) > 1 and rng.random() < 0.25 else None
    return {"cards": spelled(cards, phoenix), "players": players}


def legal(rng: Random, rules: Rules, players: int) -> Input:
    variant = variant_for(rules, players)
    shape = rng.choice(_SHAPES + _RUNS + ((1,),) * 6)
    laid = _near_combination(rng, variant.deck, shape) if rng.random() < 0.8 else ()
    if rng.random() < 0.12:
        laid, shape = (rng.choice(_specials(variant.deck)),), (1,)
    found = [one for one in readings_at_any_table(laid) if DOG not in laid] if laid else []
    table: list[str] = []
    if found:
        top = rng.choice(found)
        table = [f"{PHOENIX}={rng.randint(1, ACE)}.5"] if laid == (PHOENIX,) else spelled(laid, top.phoenix, top.plain)
    hand = _hand(rng, without(variant.deck, laid), rng.randint(1, 8), shape)[: variant.largest_hand]
    if PHOENIX not in hand + laid and rng.random() < 0.3:
        hand = (*hand[1:], PHOENIX)
    wish, out_of_turn = _wish(rng, hand, 0.5), rng.random() < 0.15
    if (wish or out_of_turn) and rng.random() < 0.25:
        hand = (*hand[:4], *_near_combination(rng, without(variant.deck, hand + laid), (4,)))
    return {"hand": hand, "table": table, "wish": wish, "players": players, "out-of-turn": out_of_turn}


def trick(rng: Random, rules: Rules, players: int) -> Input:
    """Plays of one shape with some bombs among them, mostly in rising order."""
    variant, shape = variant_for(rules, players), rng.choice(_SHAPES + _RUNS + ((1,),) * 8)
    stock, plays = variant.deck, []
    for _ in range(rng.randint(1, variant.seats)):
        plays.append(_near_combination(rng, stock, (4,) if rng.random() < 0.15 else shape))
        stock = without(stock, plays[-1])
    if rng.random() < 0.8:
        plays.sort(key=lambda cards: (len(cards), max(RANK.get(card, ACE) for card in cards)))
    return {"plays": [list(cards) for cards in plays], "players": players}


def score(rng: Random, rules: Rules, players: int) -> Input:
    out = rng.sample(range(players), players - 1)
    points = 63 if rng.random() < 0.04 else rng.choice(TEAM_POINTS)
    given: dict[str, Any] = {
        "out": out,
        "calls": [rng.choice(("none",) * 4 + ("tichu", "grand")) for _ in range(players)],
        "points": points,
        "totals": [0, 0],
        "players": players,
    }
    if len({seat % 2 for seat in out[: players // 2]}) == 1:
        given |= {"out": out[: players // 2], "points": None}
    if points not in TEAM_POINTS or rng.random() < 0.25:
        return given
    if rng.random() < 0.4:  # which shows a program that plays to a lower target
        return {**given, "totals": [rng.randrange(0, rules.target, 5) for _ in range(2)]}
    scores: Any = SCORE.decide(given, rules).values["scores"]
    return {**given, "totals": _near_the_target(rng, scores, rules) or [0, 0]}


def _wish(rng: Random, cards: Sequence[str], chance: float) -> int | None:
    held = [RANK[card] for card in cards if card in SUIT]
    gaps = [rank + 1 for rank in held if rank + 1 not in held and rank < ACE]  # where the Phoenix may stand
    return rng.choice([*held, *gaps, rng.choice(RANKS)]) if rng.random() < chance else None


def setup(rng: Random, rules: Rules, players: int) -> Input:
    variant = variant_for(rules, players)
    seats, stock = range(variant.seats), variant.deck
    out = rng.sample(seats, rng.choice((0, 0, 1, 1, variant.seats - 2)))
    yet_to_play = rng.choice(seats) if rng.random() < 0.2 else None
    hands: list[Cards] = []
    for seat in seats:
        size = variant.largest_hand if seat == yet_to_play else rng.randint(1, 4)
        hands.append(() if seat in out else _hand(rng, stock, size)[: variant.largest_hand])
        stock = without(stock, hands[-1])
    taken = rng.sample(stock, min(len(stock), rng.randint(0, 12)))
    held = sum(hands, ())
    has_calls = variant.name != "grand-seigneur"
    return {
        "players": players,
        "hands": hands,
        "turn": rng.choice([seat for seat in seats if seat not in out]),
        "out": out,
        "taken": [taken[seat :: variant.seats] for seat in seats],
        "wish": None if MAHJONG in held else _wish(rng, held, 0.35),
        "calls": [rng.choice(("none",) * 8 + ("tichu", "grand")) if has_calls else "none" for _ in seats],
        "round": _round(rng, rules, variant),
    }


def start(rng: Random, rules: Rules, players: int) -> Input:
    variant = variant_for(rules, players)
    # Later rounds of Grand Seigneur need the ranks of the round before.
    first = variant.name == "grand-seigneur" or rng.random() < 0.5
    return {"players": players, "round": 1 if first else _round(rng, rules, variant), "totals": [0] * variant.sides}


def _round(rng: Random, rules: Rules, variant: Variant) -> int:
    return 1 if "rounds" in variant.unused_options else rng.choice((rules.rounds, rng.randint(1, rules.rounds)))


def deal(rng: Random, state: State) -> Deal:
    """Some deals are barely shuffled, by rank or by suit, which makes bombs."""
    deck, noise = state.variant.deck, rng.choice((2, 6, 1000))
    suit_gap = rng.choice((0, 20))
    cards = sorted(deck, key=lambda card: _place(rng, card, suit_gap) + rng.uniform(0, noise))
    cut = rng.randrange(len(cards))
    stack = iter(cards[cut:] + cards[:cut])
    hands = [[next(stack) for _ in range(size)] for size in hand_sizes(state)]
    return Deal(tuple(tuple(rng.sample(hand, len(hand))) for hand in hands))


def _place(rng: Random, card: str, suit_gap: int) -> float:
    return RANK[card] + suit_gap * SUITS.index(SUIT[card]) if card in SUIT else rng.uniform(2, ACE + 3 * suit_gap)


def some_actions(rng: Random, state: State, seat: int) -> Sequence[Action]:
    if state.phase is Phase.EXCHANGE and seat in state.waiting:
        gift = Exchange(tuple(rng.sample(state.hands[seat], len(state.variant.receivers(state, seat)))))
        if not check(state, seat, gift):
            may_call = rng.random() < 0.1 and not check(state, seat, Tichu())
            return [gift, Tichu()] if may_call else [gift]
    return legal_actions(state, seat)


def plan(rng: Random, start: State) -> Plan:
    """Hold back calls until someone is out, bombs for a rare moment, or a special card to go out with.

    A wish may be kept for a rank that few hold, so that it stays open.
    """
    saves_bombs, wishes_long = rng.random() < 0.4, rng.random() < 0.5
    seats = start.variant.seats
    waiting = rng.randrange(seats) if rng.random() < 0.25 else None
    saved = rng.choice((DRAGON, DRAGON, DRAGON, DOG, DOG, PHOENIX, MAHJONG, None, None, None))
    out_before = rng.choice((0, 1, seats - 2, seats - 2, seats - 2))

    def avoids(state: State, seat: int, action: Action) -> bool:
        if seat == waiting and not state.out and not state.played[seat]:
            return isinstance(action, Play | Tichu | Grand)
        if not isinstance(action, Play):
            return False
        if (
            wishes_long
            and MAHJONG in action.cards
            and sum(has_rank(hand, action.wish or 1) for hand in state.hands) > 1
        ):
            return True
        if saves_bombs and any({*action.cards} & {*bomb.cards} for bomb in bombs_in(state.hands[seat])):
            return not (state.wish or is_dragon_trick(state) or state.all_passed)
        if not any(saved in hand for hand in state.hands):
            return False
        left, is_time = len(state.hands[seat]) - len(action.cards), len(state.out) >= out_before
        if saved in state.hands[seat]:
            return (saved in action.cards and len(state.hands[seat]) > 1) or (left < 4 and not is_time)
        return left < 6 if is_time else not left and any(partner in state.out for partner in state.partners(seat))

    return avoids


def random_action(rng: Random, state: State) -> tuple[int, Action]:
    seats = range(len(state.hands))
    seat = rng.choice(state.waiting if rng.random() < 0.6 else seats)
    hand = state.hands[seat]
    if not hand or rng.random() < 0.35:
        others: tuple[Action, ...] = (Pass(), Pass(), Collect(), Give(rng.choice(seats)), Tichu(), Tichu(), Grand())
        return seat, rng.choice(others)
    found = combinations_on(hand, None, replace(state.rules, four_phoenix_full_house=True, phoenix_reading="declared"))
    striking = [one for one in found if one.is_bomb or one.cards[0] not in SUIT]
    play = play_of(rng.choice(striking if striking and rng.random() < 0.6 else found))
    return seat, _with_choices(rng, state, seat, play)


def _with_choices(rng: Random, state: State, seat: int, play: Play) -> Play:
    if play.cards == (DOG,):
        return replace(play, to=rng.choice(state.variant.dog_choices(state, seat)))
    return replace(play, wish=_wish(rng, sum(state.hands, ()), 0.5)) if MAHJONG in play.cards else play


def close_finish(rng: Random, end: State) -> list[int] | None:
    assert end.result is not None
    scores = end.result.scores
    if "target" in end.variant.unused_options:
        return [500 - score - rng.choice((0, 0, 5)) for score in scores]
    return _near_the_target(rng, scores, end.rules)


def _near_the_target(rng: Random, scores: Sequence[int], rules: Rules) -> list[int] | None:
    finish: Any = rng.choice(((0, 0), (0, 0), (5, 5), (0, -100), (-100, 0), (-5, -5), (5, 0), (0, 5)))
    totals = [rules.target + over - score for over, score in zip(finish, scores, strict=True)]
    return None if race_to_target(tuple(totals), rules)[0] else totals
