"""Guess whole hands during play, by Metropolis's walk: the hidden hands trade cards until they look like real ones.

The exchange and the calls leave hands far from random, so that hardly any fresh deal would fit.
"""

from typing import Annotated

import numpy as np

from skullking_tichu.kernel.instructions import count_bits, nth_bit
from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.tichu.cards import (
    ACES,
    DOG,
    DRAGON,
    KINGS,
    MAHJONG,
    PHOENIX,
    SUITED,
    TOP_CARDS,
    above,
    at_least,
    holds_bomb,
    ranks_in_straights,
    tally_of,
)
from skullking_tichu.kernel.tichu.players.sampling import (
    CERTAIN,
    explains_misses,
    fit_of_passes,
    sample_hands,
)
from skullking_tichu.kernel.tichu.state import SEATS, Numbers, Player, Players, PublicState, roll

_TRAITS = 16
_TRADES_PER_CARD = 8


class Trades:
    """Room to trade in. Its owner fills in the first two fields."""

    wanted: int
    """1 to guess in this way."""
    leanings: Annotated[Array[float], np.float64, SEATS, _TRAITS]
    """By seat: what one more of each trait adds to the log odds of its hand."""
    fits: Annotated[Array[float], np.float64, SEATS]


@hot
def traits_of(held: int, played: int) -> tuple[int, ...]:
    """In the order of `leanings.LEANINGS`. The last four tell of the play, and the rest of the hand that it began with.

    Tops are the Aces, the Dragon and the Phoenix. Weakness counts the low singles and pairs that they do not cover.
    """
    cards = held | played
    tops, bomb = count_bits(cards & TOP_CARDS), int(holds_bomb(cards))
    loose, losers, straight = _shape_of(cards)
    loose_left, _, straight_left = _shape_of(held)
    weak = max(0, losers + count_bits(cards & DOG) - tops - 2 * bomb + 1)
    return (
        count_bits(cards & ACES),
        count_bits(cards & DRAGON),
        count_bits(cards & PHOENIX),
        tops * tops,
        count_bits(cards & KINGS),
        count_bits(cards & DOG),
        bomb,
        count_bits(cards & SUITED & ~above(6)),
        loose,
        straight,
        weak,
        weak * weak,
        count_bits(at_least(tally_of(held), 1) & at_least(tally_of(played), 1) & ~above(11)),
        count_bits(held & TOP_CARDS) * count_bits(played),
        loose_left,
        straight_left,
    )


@hot
def _shape_of(cards: int) -> tuple[int, int, int]:
    """Beside its straights: its singles below the King, and those singles and pairs. Then the ranks in straights."""
    tally = tally_of(cards)
    straight = ranks_in_straights(tally)
    tally -= straight
    losers = at_least(tally, 1) & ~at_least(tally, 3) & SUITED & ~above(12)
    return count_bits(losers & ~at_least(tally, 2)), count_bits(losers), count_bits(straight)


@helper
def trade_hidden_cards(table: PublicState, me: Player, imagined: Players, pile: Numbers, trades: Trades) -> None:
    """As `sample_hands`. Then two hands at a time swap a card, and keep it as often as their fit allows."""
    sample_hands(table, me, imagined, pile, 0)
    known = me.gifts[1] | me.gifts[2] | me.gifts[3] | MAHJONG * (table.opener >= 0)
    fits, hidden = trades.fits, 0
    for step in range(1, SEATS):
        other = imagined[me.seat + step & 3]
        fits[other.seat] = _fit_of(table, other, trades)
        hidden += count_bits(other.hand)
    for trade in range(_TRADES_PER_CARD * hidden):
        one, other = imagined[me.seat + trade % 3 + 1 & 3], imagined[me.seat + (trade + 1) % 3 + 1 & 3]
        if one.hand & ~known and other.hand & ~known:
            cards = _any_card(me, one.hand & ~known) | _any_card(me, other.hand & ~known)
            one.hand, other.hand = one.hand ^ cards, other.hand ^ cards
            fit, other_fit = _fit_of(table, one, trades), _fit_of(table, other, trades)
            likely = fit * other_fit * CERTAIN > fits[one.seat] * fits[other.seat] * roll(me, CERTAIN)
            if likely and explains_misses(table, imagined):
                fits[one.seat], fits[other.seat] = fit, other_fit
            else:
                one.hand, other.hand = one.hand ^ cards, other.hand ^ cards


@hot
def _any_card(me: Player, cards: int) -> int:
    return nth_bit(cards, roll(me, count_bits(cards)))


@helper
def _fit_of(table: PublicState, other: Player, trades: Trades) -> float:
    played = table.played_by[other.seat]
    traits, line = traits_of(other.hand, played), 0.0
    for trait in range(_TRAITS):
        line += trades.leanings[other.seat, trait] * traits[trait]
    odds = (1.0 + line / 1024) ** 1024  # nearly `exp`, which differs between machines
    return odds * fit_of_passes(table.passed[other.seat], other.hand, played)
