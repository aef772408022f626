"""What a played round leaves behind: one row of 64-bit integers for each seat.

The kernel, the specification and people's own records all give these rows, and every statistic is tallied from them.
Rows come in order of game, round and seat.
"""

from enum import IntEnum

UNKNOWN = -1
"""A count or a mask that a record of people's play does not tell."""

SKULL_KING_SUITS = "GPYB"
"""A number card is bit `14 * suit + number - 1` of a numbers mask."""
SKULL_KING_SPECIALS = (*["escape"] * 5, *["pirate"] * 5, "tigress", "skull-king", *["mermaid"] * 2, *["loot"] * 2)
SKULL_KING_SPECIALS += ("kraken", "whale")
"""The card behind each bit of a specials mask. Named pirates go in this order: Rosie, Bendt, Rascal, Juanita, Harry."""

TICHU_SUITS = "GSBR"
"""A ranked card is bit `4 * (rank - 2) + suit` of a hand mask."""
TICHU_SPECIALS = ("mahjong", "dog", "phoenix", "dragon")
"""Bits 52 to 55."""


class SkullKingColumn(IntEnum):
    """The ghost has no row. The five kinds of points add up to the score."""

    GAME = 0
    ROUND = 1  # from 1
    SEAT = 2
    PLAYERS = 3
    CARDS = 4
    POSITION = 5  # 0 leads the round's first trick
    BID = 6  # as scored
    WON = 7
    SCORE = 8
    TOTAL = 9  # after this round
    BID_POINTS = 10
    FOURTEEN_POINTS = 11
    CAPTURE_POINTS = 12
    ALLIANCE_POINTS = 13
    STAKE_POINTS = 14
    ALLIANCES = 15  # formed by this seat's Loot
    ALLIANCES_PAID = 16  # of those
    DESTROYED = 17  # tricks, in the whole round
    DEALT_NUMBERS = 18
    DEALT_SPECIALS = 19
    WINNING_NUMBERS = 20  # the cards with which this seat won tricks
    WINNING_SPECIALS = 21


class TichuColumn(IntEnum):
    """A dummy has a row too. Where there are no teams, each seat is its own."""

    GAME = 0
    ROUND = 1  # from 1
    SEAT = 2
    PLAYERS = 3
    TEAM = 4
    CALL = 5  # 0 none, 1 Tichu, 2 Grand Tichu
    PLACE = 6  # 1 went out first; 0 still held cards at the end
    DOUBLE_VICTORY = 7  # 1 if either team made one
    CARD_SCORE = 8  # the team's, before calls
    SCORE = 9  # the team's
    TOTAL = 10  # the team's, after this round
    TRICKS = 11  # in the whole round, the Dog's included
    BOMBS_PLAYED = 12
    FIRST_CARDS = 13  # the mask of the cards on which Grand Tichu is called
    DEALT_CARDS = 14
    EXCHANGED_CARDS = 15  # the hand after the exchange
    LED_SINGLE = 16  # this seat's leads of each kind
    LED_PAIR = 17
    LED_TRIPLE = 18
    LED_PAIR_RUN = 19
    LED_FULL_HOUSE = 20
    LED_STRAIGHT = 21
    LED_BOMB = 22
    LED_DOG = 23
