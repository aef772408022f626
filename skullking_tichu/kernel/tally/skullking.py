"""Tally Skull King rows. `tally_rounds` runs once for each round of a simulation, so it is kept lean."""

import numpy as np

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, hot
from skullking_tichu.kernel.rows import UNKNOWN
from skullking_tichu.kernel.rows import SkullKingColumn as Column
from skullking_tichu.kernel.tally import skullking_tables as table
from skullking_tichu.kernel.tally.layout import WHOLE_WIN
from skullking_tichu.kernel.tally.observe import (
    ALONE,
    Matrix,
    at,
    band,
    end_of_deal,
    end_of_game,
    highest,
    observe,
    observe_repeatedly,
    observe_within,
    start_of_last_deal,
)

_SUIT = 14
_SPECIAL_KINDS = len(table.SPECIAL_MASKS)
_COPIES = 8  # more than any kind of card has
_OUTCOMES = _COPIES * _COPIES
_HALF = 7
_BLACK_DEALT, _BLACK_WON = _SUIT + _SPECIAL_KINDS, _SUIT + _SPECIAL_KINDS + 2
# A word of eight bytes counts eight kinds of card at once.
_BYTE_FOR_BIT = np.array([sum((bits >> at & 1) << 8 * at for at in range(_HALF)) for bits in range(1 << _HALF)])
_SPECIALS_BY_THIRD = np.array(
    [
        [
            sum(int(bits << 6 * third & mask).bit_count() << 8 * kind for kind, mask in enumerate(table.SPECIAL_MASKS))
            for bits in range(64)
        ]
        for third in range(3)
    ]
)


@compiled
def tally_rounds(rows: Matrix, sums: Matrix) -> tuple[int, int]:
    """Fill the tables about single rounds, and count the games and the rounds."""
    card_counts = new_card_counts()
    games = rounds = start = 0
    while start < len(rows):
        game_end, deal = end_of_game(rows, start), start
        games += 1
        while deal < game_end:
            deal_end = end_of_deal(rows, deal, game_end)
            rounds += 1
            _bids(rows, deal, deal_end, sums, games)
            if deal_end - deal == game_end - start:  # Numba compiles each call apart, without the other's work
                _seats(rows, deal, deal_end, sums, ALONE)
                _bonuses(rows, deal, deal_end, sums, ALONE)
            else:
                _seats(rows, deal, deal_end, sums, games)
                _bonuses(rows, deal, deal_end, sums, games)
            count_cards(rows, deal, deal_end, card_counts)
            deal = deal_end
        for row in range(np.uint64(start), np.uint64(game_end)):
            bid, won = rows[row, Column.BID], rows[row, Column.WON]
            if bid | won >= 0:
                observe_within(sums, at(table.WON_BY_BID, bid, won), games, at(table.BY_BID, 0, bid))
        start = game_end
    add_card_sums(card_counts, sums)
    return games, rounds


@hot
def _bids(rows: Matrix, start: int, stop: int, sums: Matrix, game: int) -> None:
    """A sheet may lack the bids or the tricks. Such a row counts 0 times, which is quicker than a branch."""
    round_index = rows[start, Column.ROUND] - 1
    for row in range(np.uint64(start), np.uint64(stop)):
        bid, won, specials = rows[row, Column.BID], rows[row, Column.WON], rows[row, Column.DEALT_SPECIALS]
        known = int(bid | won >= 0)
        made = known * (bid == won)
        observe(sums, at(table.BY_BID, 0, bid), game, made, known)
        observe(sums, at(table.BY_ROUND_AND_BID, round_index, bid), game, made, known)
        if bid == 0 and specials >= 0:
            observe(sums, at(table.ZERO_BY_PIRATES, round_index, count_bits(specials & table.PIRATES)), game, made, 1)


@hot
def _seats(rows: Matrix, start: int, stop: int, sums: Matrix, game: int) -> None:
    """Unlike `_bids`, this meets no cell twice in a deal."""
    seats, round_index = stop - start, rows[start, Column.ROUND] - 1
    bidders = settled = exact = zeros = bids = score = kings = kings_score = bid_points = made_points = zero_points = 0
    for row in range(np.uint64(start), np.uint64(stop)):
        bid, won, points = rows[row, Column.BID], rows[row, Column.WON], rows[row, Column.BID_POINTS]
        known, king = int(bid | won >= 0), int(rows[row, Column.DEALT_SPECIALS] & table.SKULL_KING != 0)
        made = known * (bid == won)
        observe(sums, at(table.BY_SEAT, 0, rows[row, Column.SEAT]), game, made, known)
        if rows[row, Column.POSITION] != UNKNOWN:
            observe(sums, at(table.BY_POSITION, 0, rows[row, Column.POSITION]), game, made, known)
        bidders += bid >= 0
        settled += known
        exact += made
        zeros += bid == 0
        bids += bid
        score += rows[row, Column.SCORE]
        kings += king
        kings_score += king * rows[row, Column.SCORE]
        bid_points += points
        made_points += made * points
        zero_points += made * points * (bid == 0)
    observe(sums, table.BID_SUCCESS.start, game, exact, settled)
    observe(sums, at(table.BY_ROUND, 0, round_index), game, exact, settled)
    observe(sums, at(table.ZERO_BIDS, 0, round_index), game, zeros, bidders)
    observe(sums, table.SCORE.start, game, score, seats)
    if settled == rows[start, Column.PLAYERS]:
        excess = bids - rows[start, Column.CARDS]
        observe(sums, at(table.BY_TABLE_BIDS, 0, excess + table.MOST_EXCESS), game, exact, seats)
    if rows[start, Column.DEALT_SPECIALS] != UNKNOWN:
        observe(sums, at(table.SCORE_BY_KING, round_index, 0), game, score - kings_score, seats - kings)
        observe(sums, at(table.SCORE_BY_KING, round_index, 1), game, kings_score, kings)
    if rows[start, Column.BID_POINTS] != UNKNOWN:
        observe(sums, table.POINTS.start, game, made_points - zero_points, seats)
        observe(sums, table.POINTS.start + 1, game, zero_points, seats)
        observe(sums, table.POINTS.start + 2, game, bid_points - made_points, seats)
        observe(sums, table.BONUS.start, game, score - bid_points, seats)


@hot
def _bonuses(rows: Matrix, start: int, stop: int, sums: Matrix, game: int) -> None:
    """A score sheet may tell that one player had no bonus, but not what another's was for: such a deal is left out."""
    fourteens = captures = alliances = stakes = formed = paid = unknown = 0
    for row in range(np.uint64(start), np.uint64(stop)):
        fourteens += rows[row, Column.FOURTEEN_POINTS]
        captures += rows[row, Column.CAPTURE_POINTS]
        alliances += rows[row, Column.ALLIANCE_POINTS]
        stakes += rows[row, Column.STAKE_POINTS]
        formed += rows[row, Column.ALLIANCES]
        paid += rows[row, Column.ALLIANCES_PAID]
        unknown |= rows[row, Column.FOURTEEN_POINTS] == UNKNOWN
    if not unknown:
        observe(sums, table.POINTS.start + 3, game, fourteens, stop - start)
        observe(sums, table.POINTS.start + 4, game, captures, stop - start)
        observe(sums, table.POINTS.start + 5, game, alliances, stop - start)
        observe(sums, table.POINTS.start + 6, game, stakes, stop - start)
    if formed >= 0:
        observe(sums, table.ALLIANCES.start, game, formed, 1)
    if formed > 0:
        observe(sums, table.ALLIANCES_PAID.start, game, paid, formed)
    if rows[start, Column.DESTROYED] != UNKNOWN:
        observe(sums, table.DESTROYED.start, game, rows[start, Column.DESTROYED], rows[start, Column.CARDS])


@compiled
def tally_games(rows: Matrix, sums: Matrix) -> None:
    """Fill the tables about how games end. Every game must be whole, with the same seats in each round."""
    game = start = 0
    while start < len(rows):
        stop = end_of_game(rows, start)
        last = start_of_last_deal(rows, start, stop)
        game += 1
        best, winners = highest(rows, last, stop, Column.TOTAL.value)
        observe(sums, table.WINNING_SCORE.start, game, best, 1)
        for row in range(last, stop):
            seat, total = rows[row, Column.SEAT], rows[row, Column.TOTAL]
            observe(sums, table.FINAL_SCORE.start, game, total, 1)
            observe(sums, at(table.FINAL_BY_SEAT, 0, seat), game, total, 1)
            observe(sums, at(table.WIN_SHARE, 0, seat), game, (total == best) * WHOLE_WIN // winners, 1)
        for row in range(last, stop):
            score = band(rows[row, Column.TOTAL], table.LOWEST_FINAL, table.FINAL_STEP)
            observe_within(sums, at(table.FINAL_SCORES, 0, score), game, table.FINAL_SCORE.start)
        for deal in range(start, last, stop - last):
            leader, lead = _leader(rows, deal, stop - last)
            if lead > 0:
                share = (rows[last + leader, Column.TOTAL] == best) * WHOLE_WIN // winners
                played = rows[deal, Column.ROUND] - 1
                observe(sums, at(table.LEADER_WINS, 0, played), game, share, 1)
                observe(sums, at(table.WIN_BY_LEAD, played, band(lead, 1, table.LEAD_STEP)), game, share, 1)
        start = stop


@hot
def _leader(rows: Matrix, deal: int, seats: int) -> tuple[int, int]:
    """Who is ahead after a deal, and by how much."""
    leader, best, second = 0, rows[deal, Column.TOTAL], -(2**62)
    for seat in range(1, seats):
        total = rows[deal + seat, Column.TOTAL]
        leader = seat if total > best else leader
        best, second = max(best, total), max(second, min(best, total))
    return leader, best - second


@compiled
def new_card_counts() -> Matrix:
    """A row of outcomes for each plain number and special card, then of patterns for each half of the black suit."""
    return np.zeros((_BLACK_WON + 2, 1 << _HALF), dtype=np.int64)


@hot
def count_cards(rows: Matrix, start: int, stop: int, counts: Matrix) -> None:
    """Count a deal, which is the cluster here, under a few patterns of cards. `add_card_sums` turns those into sums."""
    numbers = winning = unknown = specials = 0
    for row in range(np.uint64(start), np.uint64(stop)):
        held, won = rows[row, Column.DEALT_SPECIALS], rows[row, Column.WINNING_SPECIALS]
        numbers |= rows[row, Column.DEALT_NUMBERS]
        winning |= rows[row, Column.WINNING_NUMBERS]
        unknown |= held | won
        # Each row gives its special cards the lowest copies' bits, so rows are added up, not merged.
        specials += _special_counts(held) * _COPIES + _special_counts(held & won)
    if numbers | winning | unknown < 0:
        return
    winning &= numbers
    _count_outcomes(counts, _SUIT, _SPECIAL_KINDS, specials)
    for half in range(2):
        low = half * _HALF
        _count_outcomes(counts, low, _HALF, _plain_counts(numbers >> low) * _COPIES + _plain_counts(winning >> low))
        counts[_BLACK_DEALT + half, numbers >> 3 * _SUIT + low & 127] += 1
        counts[_BLACK_WON + half, winning >> 3 * _SUIT + low & 127] += 1


@hot
def _special_counts(mask: int) -> int:
    return int(
        _SPECIALS_BY_THIRD[0, mask & 63]
        + _SPECIALS_BY_THIRD[1, mask >> 6 & 63]
        + _SPECIALS_BY_THIRD[2, mask >> 12 & 63]
    )


@hot
def _plain_counts(mask: int) -> int:
    """How many of the three plain suits hold each of the mask's lowest seven numbers."""
    return int(_BYTE_FOR_BIT[mask & 127] + _BYTE_FOR_BIT[mask >> _SUIT & 127] + _BYTE_FOR_BIT[mask >> 2 * _SUIT & 127])


@hot
def _count_outcomes(counts: Matrix, first: int, kinds: int, outcomes: int) -> None:
    for kind in range(kinds):
        counts[first + kind, outcomes >> 8 * kind & _OUTCOMES - 1] += 1


@compiled
def add_card_sums(counts: Matrix, sums: Matrix) -> None:
    plain = table.CARD_WORTH.start
    black, special = plain + _SUIT, plain + 2 * _SUIT
    for kind in range(_SUIT + _SPECIAL_KINDS):
        cell = plain + kind if kind < _SUIT else special + kind - _SUIT
        for outcome in range(_COPIES, _OUTCOMES):
            dealt, won = divmod(outcome, _COPIES)
            observe_repeatedly(sums, cell, counts[kind, outcome], min(won, dealt), dealt)
    for number in range(_SUIT):
        half, bit = divmod(number, _HALF)
        dealt = won = 0
        for pattern in range(1 << _HALF):
            dealt += counts[_BLACK_DEALT + half, pattern] * (pattern >> bit & 1)
            won += counts[_BLACK_WON + half, pattern] * (pattern >> bit & 1)
        observe_repeatedly(sums, black + number, won, 1, 1)
        observe_repeatedly(sums, black + number, dealt - won, 0, 1)
