"""The records that a round is played on. A player's code is given the table and its own record, and nothing else."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

import numpy as np

from skullking_tichu.kernel.jit import hot
from skullking_tichu.kernel.network import Activations, Features
from skullking_tichu.kernel.records import Array, blank, blanks
from skullking_tichu.kernel.streams import draw_below
from skullking_tichu.kernel.tichu.players.weights import TABLES, Aspect, Part, Weights, fitted

SEATS = 4
NOBODY = -1
RANDOM, HEURISTIC, LEARNED = range(3)
GRAND_PHASE, EXCHANGE_PHASE, PLAY_PHASE = range(3)
NO_CALL, TICHU_CALL, GRAND_CALL = range(3)
# How a seat calls: as its player likes, or by order.
FREELY, NEVER, NO_GRAND_ORDER, GRAND_ORDER, TICHU_BEFORE_EXCHANGE, TICHU_AFTER_EXCHANGE = range(6)
DECLARED, HIGHEST = range(2)

_READINGS = {"declared": DECLARED, "highest": HIGHEST}
_MOST_MOVES = 640  # fourteen cards with the Phoenix in every straight make fewer than 500
_MOST_TURNS = 224  # each of 56 cards, and three passes on it

Skill: TypeAlias = Literal[True] | None
"""None where every seat is `random`, so that Numba compiles no other player."""
Numbers: TypeAlias = Array[int]
BySeat: TypeAlias = Annotated[Numbers, np.int64, SEATS]
ByTeam: TypeAlias = Annotated[Numbers, np.int64, 2]
ByMiss: TypeAlias = Annotated[Numbers, np.int64, _MOST_TURNS]


class Rules:
    """The specification's options that matter at a table of four, by the same names."""

    target: int
    exact_target_wins: bool
    tie_is_draw: bool
    four_phoenix_full_house: bool
    flush_as_straight: bool
    must_wish: bool
    bomb_dodges_wish: bool
    both_partners_call: bool
    call_after_out: bool
    double_victory: int
    dog_returns: bool
    phoenix_reading: int


RULE_FIELDS = tuple(Rules.__annotations__)


class PublicState(Rules):
    """All that everyone can see."""

    totals: ByTeam  # before this round
    turn: int
    top: int
    owner: int
    trick_points: int
    wish: int
    played: int
    over: bool
    wished: int  # the wish, even after it is met
    opener: int  # the first leader
    gone: int
    first_out: int
    sizes: BySeat
    calls: BySeat
    places: BySeat
    points: BySeat
    played_by: BySeat
    bombs: BySeat
    passed: BySeat  # on an opponent's play: see `note_pass`. Kept only for `learned`.
    leads: Annotated[Numbers, np.int64, SEATS, 8]
    scores: ByTeam
    card_scores: ByTeam
    # Each turn on which a seat showed that it could not meet the wish: who, on what, and what it had played.
    misses: int
    miss_seat: ByMiss
    miss_top: ByMiss
    miss_played: ByMiss


class Decision:
    """The choices that `learned` has before it, and its room to score them."""

    topic: int
    play: int  # the one that a wish goes with, or that a call of Tichu is judged by
    count: int
    best_merit: float
    hand_worth: float
    hand_plays: int
    features: Features
    activations: Activations
    choices: Annotated[Numbers, np.int64, _MOST_MOVES]
    merits: Annotated[Array[float], np.float64, _MOST_MOVES]
    scores: Annotated[Numbers, np.int64, _MOST_MOVES]


class Player(Weights):
    """All that one seat alone knows."""

    seat: int
    policy: int
    orders: int
    stream: int
    first_cards: int
    dealt: int
    exchanged: int
    hand: int
    gifts: BySeat  # by how many seats further on they went
    received: int  # from its partner
    holds_on: int  # in a playout: it does not bomb the play that made `table.played` this
    options: int
    # The heuristic's working notes.
    situation_weights: Annotated[Array[float], np.float64, len(Aspect)]
    values: Annotated[Numbers, np.int64, 16, 4]  # by rank and number of cards
    fixed_values: Annotated[Numbers, np.int64, len(Part)]
    weak_pairs: int
    straight_step: int
    straight_card: int
    # One for each of the options.
    moves: Annotated[Numbers, np.int64, _MOST_MOVES]
    merits: Annotated[Array[float], np.float64, _MOST_MOVES]
    decision: Decision


Players: TypeAlias = Array[Player]
"""By seat."""


def new_table(rules: object) -> PublicState:
    table = blank(PublicState)
    for field in RULE_FIELDS:
        value = getattr(rules, field)
        setattr(table, field, _READINGS[value] if isinstance(value, str) else min(value, 2**62))
    return table


def new_players(policies: Sequence[int], orders: int = FREELY) -> Players:
    players = blanks(Player, SEATS)
    players["seat"], players["policy"], players["orders"] = range(SEATS), policies, orders
    for name in TABLES:
        players[name] = getattr(fitted(), name)
    return players


@hot
def roll(me: Player, sides: int) -> int:
    me.stream, number = draw_below(me.stream, sides)
    return number
