"""Rows written down by a test. Columns that it does not name are unknown."""

import numpy as np

from skullking_tichu.kernel.rows import (
    SKULL_KING_SPECIALS,
    SKULL_KING_SUITS,
    TICHU_SPECIALS,
    TICHU_SUITS,
    UNKNOWN,
    SkullKingColumn,
    TichuColumn,
)

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def _rows(columns, games, rounds, players, given):
    rows = np.full((games * rounds * players, len(columns)), UNKNOWN, dtype=np.int64)
    game, round, seat = np.unravel_index(np.arange(len(rows)), (games, rounds, players))
    for name, values in ({"game": game, "round": round + 1, "seat": seat, "players": players} | given).items():
        rows[:, columns[name.upper()]] = np.ravel(values)
    return rows


def skull_king_rows(games=1, rounds=1, players=4, **given):
    return _rows(
        SkullKingColumn, games, rounds, players, {"cards": 10, "bid": 0, "won": 0, "score": 0, "total": 0} | given
    )


def tichu_rows(games=1, rounds=1, **given):
    usual = {"team": [0, 1] * 2 * games * rounds, "call": 0, "place": 0, "double_victory": 0, "score": 50, "total": 0}
    return _rows(TichuColumn, games, rounds, 4, usual | given)


def numbers(cards):
    return sum(1 << 14 * SKULL_KING_SUITS.index(card[0]) + int(card[1:]) - 1 for card in cards.split())


def special(name, copy=0):
    return 1 << SKULL_KING_SPECIALS.index(name) + copy


def tichu_hand(cards):
    def bit(card):
        if card in TICHU_SPECIALS:
            return 52 + TICHU_SPECIALS.index(card)
        return 4 * RANKS.index(card[1:]) + TICHU_SUITS.index(card[0])

    return sum(1 << bit(card) for card in cards.split())
