"""Skull King's rows, read off the state in which each round ended."""

from collections.abc import Iterable, Iterator

from skullking_tichu.kernel.rows import SKULL_KING_SPECIALS, SKULL_KING_SUITS, SkullKingColumn
from skullking_tichu.skullking.cards import EXPANSION_CARDS, NAMED_PIRATES, Card, as_held
from skullking_tichu.skullking.state import State
from skullking_tichu.stats.columns import EXPANSION_BITS

Column = SkullKingColumn


def rows(state: State) -> Iterator[dict[Column, int]]:
    if state.round_over:
        yield from (_row(state, seat) for seat in range(state.players))


def _row(state: State, seat: int) -> dict[Column, int]:
    score, bid = state.scores[seat], state.bids[seat]
    assert bid is not None
    allies = [winner for trick in state.tricks for looter, winner in trick.alliances if looter == seat]
    winning = [trick.winning_card for trick in state.tricks if trick.winner == seat and trick.winning_card]
    return {
        Column.ROUND: state.round,
        Column.SEAT: seat,
        Column.PLAYERS: state.players,
        Column.CARDS: state.cards,
        Column.POSITION: (seat - state.opener) % state.players,
        Column.BID: bid,
        Column.WON: state.won[seat],
        Column.SCORE: score.total,
        Column.TOTAL: state.totals[seat],
        Column.BID_POINTS: score.bid_points,
        Column.FOURTEEN_POINTS: score.fourteen_points,
        Column.CAPTURE_POINTS: score.capture_points + score.expansion_points,
        Column.ALLIANCE_POINTS: score.alliance_points,
        Column.STAKE_POINTS: score.stake_points,
        Column.ALLIANCES: len(allies),
        Column.ALLIANCES_PAID: sum(state.made_bid(seat) and state.made_bid(ally) for ally in allies),
        Column.DESTROYED: sum(trick.winner is None for trick in state.tricks),
        Column.DEALT_NUMBERS: _numbers_mask(state.dealt[seat]),
        Column.DEALT_SPECIALS: _specials_mask(state.dealt[seat]),
        Column.WINNING_NUMBERS: _numbers_mask(winning),
        Column.WINNING_SPECIALS: _specials_mask(winning),
    }


def _numbers_mask(cards: Iterable[Card]) -> int:
    basic = (card for card in cards if card not in EXPANSION_CARDS)
    return sum(1 << 14 * SKULL_KING_SUITS.index(card.suit) + card.number - 1 for card in basic if card.suit)


def _specials_mask(cards: Iterable[Card]) -> int:
    """Copies of a card cannot be told apart, so they fill that card's bits from the lowest."""
    mask = 0
    for card in cards:
        if card in EXPANSION_CARDS:
            mask |= 1 << len(SKULL_KING_SPECIALS) + EXPANSION_BITS.index(as_held(card).name)
        elif card in NAMED_PIRATES:
            mask |= 1 << SKULL_KING_SPECIALS.index("pirate") + NAMED_PIRATES.index(card)
        elif not card.suit:
            bit = 1 << SKULL_KING_SPECIALS.index(as_held(card).name)
            while mask & bit:
                bit <<= 1
            mask |= bit
    return mask
