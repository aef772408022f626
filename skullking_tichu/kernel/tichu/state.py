"""The records that a round is played on. A player's code is given the table and its own record, and nothing else."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from skullking_tichu.kernel.tichu.weights import TABLES, WEIGHT_FIELDS, Aspect, Part

Table: TypeAlias = Any
"""A record of `TABLE`: the rules, and all that everyone can see."""
Player: TypeAlias = Any
"""A record of `PLAYER`: all that one seat alone knows."""
Players: TypeAlias = Any
"""The four players, by seat."""
Numbers: TypeAlias = Any
"""An array of 64-bit integers."""

SEATS = 4
NOBODY = -1
RANDOM, HEURISTIC, SEARCH = range(3)
NO_CALL, TICHU_CALL, GRAND_CALL = range(3)
# How a seat calls: as its player likes, or by order.
FREELY, NEVER, NO_GRAND_ORDER, GRAND_ORDER, TICHU_BEFORE_EXCHANGE, TICHU_AFTER_EXCHANGE = range(6)

RULE_FIELDS = (
    "target",
    "exact_target_wins",
    "tie_is_draw",
    "four_phoenix_full_house",
    "flush_as_straight",
    "must_wish",
    "bomb_dodges_wish",
    "both_partners_call",
    "call_after_out",
)

_MOST_MOVES = 640  # fourteen cards with the Phoenix in every straight make fewer than 500
_MOST_TURNS = 224  # each of 56 cards, and three passes on it


def _numbers(*names: str, shape: tuple[int, ...] = ()) -> list[Any]:
    return [(name, np.int64, shape) for name in names]


TABLE = np.dtype(
    [
        *_numbers(*RULE_FIELDS),
        *_numbers("turn", "top", "owner", "trick_points", "wish", "played", "over"),
        *_numbers("wished", "opener"),  # the wish, even after it is met; the first leader
        *_numbers("gone", "first_out"),
        *_numbers("sizes", "calls", "places", "points", "played_by", "bombs", shape=(SEATS,)),
        *_numbers("leads", shape=(SEATS, 8)),
        *_numbers("scores", "card_scores", shape=(2,)),
        # Each turn on which a seat showed that it could not meet the wish: who, on what, and what it had played.
        *_numbers("misses"),
        *_numbers("miss_seat", "miss_top", "miss_played", shape=(_MOST_TURNS,)),
    ],
    align=True,
)

PLAYER = np.dtype(
    [
        *_numbers("seat", "policy", "orders", "budget", "stream"),
        *_numbers("first_cards", "dealt", "exchanged", "hand"),
        *_numbers("gifts", shape=(SEATS,)),  # by how many seats further on they went
        *_numbers("resolve"),  # the move for its next turn, if that is decided already
        *_numbers("options"),
        *_numbers("moves", shape=(_MOST_MOVES,)),
        # The heuristic's working notes; `values` is by rank and number of cards.
        ("merits", np.float64, (_MOST_MOVES,)),
        ("urges", np.float64, (len(Aspect),)),
        *_numbers("values", shape=(16, 4)),
        *_numbers("fixed_values", shape=(len(Part),)),
        *_numbers("weak_pairs", "straight_step", "straight_card"),
        *WEIGHT_FIELDS,
    ],
    align=True,
)


def new_tables(rules: Any, count: int = 1) -> Any:
    tables = np.zeros(count, TABLE)
    for field in RULE_FIELDS:
        tables[field] = min(getattr(rules, field), 2**62)
    return tables.view(np.recarray)


def new_players(policies: Sequence[int], weights: Any, orders: int = FREELY, budget: int = 0) -> Players:
    players = np.zeros(SEATS, PLAYER)
    players["seat"], players["policy"], players["orders"], players["budget"] = range(SEATS), policies, orders, budget
    for table in TABLES:
        players[table] = weights[table]
    return players.view(np.recarray)
