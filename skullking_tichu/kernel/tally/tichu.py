"""Tally Tichu rows."""

from skullking_tichu.kernel.instructions import count_bits
from skullking_tichu.kernel.jit import compiled, hot
from skullking_tichu.kernel.rows import TICHU_SPECIALS, UNKNOWN
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tally import tichu_tables as table
from skullking_tichu.kernel.tally.layout import WHOLE_WIN
from skullking_tichu.kernel.tally.observe import (
    Matrix,
    at,
    band,
    end_of_deal,
    end_of_game,
    highest,
    observe,
    observe_within,
    start_of_last_deal,
)
from skullking_tichu.kernel.tally.tichu_tables import ByHand

_RANKED = (1 << 52) - 1
_FIRST_SUIT = _RANKED // 15
_ACES = 15 << 48
_PHOENIX_BIT = 52 + TICHU_SPECIALS.index("phoenix")  # the Dragon's is the next
_TICHU, _GRAND = 1, 2


@compiled
def tally_rounds(rows: Matrix, sums: Matrix) -> tuple[int, int]:
    """Fill the tables about single rounds, and count the games and the rounds."""
    games = rounds = start = 0
    while start < len(rows):
        game_end, deal = end_of_game(rows, start), start
        games += 1
        while deal < game_end:
            deal_end = end_of_deal(rows, deal, game_end)
            rounds += 1
            _deal(rows, deal, deal_end, sums, games)
            deal = deal_end
        for row in range(start, game_end):
            _calls(rows, row, sums, games)
            _hand(rows, row, sums, games)
        _scores(rows, start, game_end, sums, games)
        start = game_end
    return games, rounds


@hot
def _deal(rows: Matrix, start: int, stop: int, sums: Matrix, game: int) -> None:
    observe(sums, table.DOUBLE_VICTORY.start, game, rows[start, Column.DOUBLE_VICTORY], 1)
    if rows[start, Column.TRICKS] != UNKNOWN:
        observe(sums, table.TRICKS.start, game, rows[start, Column.TRICKS], 1)
    if rows[start, Column.BOMBS_PLAYED] != UNKNOWN:
        observe(sums, table.BOMBS.start, game, _total(rows, start, stop, Column.BOMBS_PLAYED.value), 1)
    if rows[start, Column.LED_SINGLE] != UNKNOWN:
        first, leads = Column.LED_SINGLE.value, 0
        for kind in range(table.LEADS.width):
            leads += _total(rows, start, stop, first + kind)
        for kind in range(table.LEADS.width):
            observe(sums, table.LEADS.start + kind, game, _total(rows, start, stop, first + kind), leads)


@hot
def _total(rows: Matrix, start: int, stop: int, column: int) -> int:
    total = 0
    for row in range(start, stop):
        total += rows[row, column]
    return total


@hot
def _calls(rows: Matrix, row: int, sums: Matrix, game: int) -> None:
    """Grand Tichu is split by the first cards, and Tichu by the hand after the exchange."""
    grand, tichu = int(rows[row, Column.CALL] == _GRAND), int(rows[row, Column.CALL] == _TICHU)
    first_out = int(rows[row, Column.PLACE] == 1)
    first_cards, hand = rows[row, Column.FIRST_CARDS], rows[row, Column.EXCHANGED_CARDS]
    observe(sums, at(table.FIRST_OUT, 0, rows[row, Column.SEAT]), game, first_out, 1)
    observe(sums, table.GRAND_CALLED.start, game, grand, 1)
    observe(sums, table.TICHU_CALLED.start, game, tichu, 1)
    _by_hand(sums, table.GRAND_CALLED_BY, game, first_cards, grand)
    _by_hand(sums, table.GRAND_FIRST_OUT_BY, game, first_cards, first_out)
    if grand:
        observe(sums, table.GRAND_MADE.start, game, first_out, 1)
        _by_hand(sums, table.GRAND_MADE_BY, game, first_cards, first_out)
    else:
        _by_hand(sums, table.TICHU_CALLED_BY, game, hand, tichu)
        _by_hand(sums, table.TICHU_FIRST_OUT_BY, game, hand, first_out)
    if tichu:
        observe(sums, table.TICHU_MADE.start, game, first_out, 1)
        _by_hand(sums, table.TICHU_MADE_BY, game, hand, first_out)


@hot
def _by_hand(sums: Matrix, grids: ByHand, game: int, hand: int, x: int) -> None:
    if hand > 0:
        aces, specials = count_bits(hand & _ACES), hand >> _PHOENIX_BIT & 3
        observe(sums, at(grids.hand, aces, specials), game, x, 1)
        observe(sums, at(grids.top_cards, 0, aces + count_bits(specials)), game, x, 1)
        observe(sums, at(grids.bomb, 0, _holds_bomb(hand)), game, x, 1)


@hot
def _hand(rows: Matrix, row: int, sums: Matrix, game: int) -> None:
    for cell, hand in (
        (table.BOMB_FIRST.start, rows[row, Column.FIRST_CARDS]),
        (table.BOMB_DEALT.start, rows[row, Column.DEALT_CARDS]),
        (table.BOMB_EXCHANGED.start, rows[row, Column.EXCHANGED_CARDS]),
    ):
        if hand > 0:
            observe(sums, cell, game, _holds_bomb(hand), 1)


@hot
def _holds_bomb(hand: int) -> int:
    cards = hand & _RANKED
    fours = cards & cards >> 1 & cards >> 2 & cards >> 3 & _FIRST_SUIT
    runs = cards & cards >> 4 & cards >> 8 & cards >> 12 & cards >> 16
    return int(fours | runs != 0)


@hot
def _scores(rows: Matrix, start: int, stop: int, sums: Matrix, game: int) -> None:
    """Each team's score counts once a round, and once more for each member under that member's call and cards."""
    for row in range(start, stop):
        score = rows[row, Column.SCORE]
        observe(sums, at(table.SCORE_BY_CALL, 0, rows[row, Column.CALL]), game, score, 1)
        dealt = rows[row, Column.DEALT_CARDS]
        for card in range(table.SCORE_BY_CARD.height if dealt > 0 else 0):
            observe(sums, at(table.SCORE_BY_CARD, card, dealt >> 52 + card & 1), game, score, 1)
        if _is_first_of_team(rows, start, row):
            observe(sums, table.SCORE.start, game, score, 1)
    for row in range(start, stop):
        if _is_first_of_team(rows, start, row):
            score = band(rows[row, Column.SCORE], table.LOWEST_SCORE, table.SCORE_STEP)
            observe_within(sums, at(table.SCORES, 0, score), game, table.SCORE.start)


@hot
def _is_first_of_team(rows: Matrix, start: int, row: int) -> bool:
    """Whether this is the first row of its team in its deal."""
    earlier = row - 1
    while earlier >= start and rows[earlier, Column.ROUND] == rows[row, Column.ROUND]:
        if rows[earlier, Column.TEAM] == rows[row, Column.TEAM]:
            return False
        earlier -= 1
    return True


@compiled
def tally_games(rows: Matrix, sums: Matrix) -> None:
    """Fill the tables about how games end. Every game must be whole, with the same seats in each round."""
    game = start = 0
    while start < len(rows):
        stop = end_of_game(rows, start)
        last = start_of_last_deal(rows, start, stop)
        game += 1
        length = (stop - start) // (stop - last)
        observe(sums, table.LENGTH.start, game, length, 1)
        observe_within(sums, at(table.LENGTHS, 0, length - 1), game, table.LENGTH.start)
        people = max(1, min(stop - last, rows[last, Column.PLAYERS]))
        if people == stop - last and not _is_first_of_team(rows, last, stop - 1):
            _two_teams(rows, start, last, stop, sums, game)
        else:
            best, winners = highest(rows, last, last + people, Column.TOTAL.value)
            for seat in range(people):
                share = (rows[last + seat, Column.TOTAL] == best) * WHOLE_WIN // winners
                observe(sums, at(table.WIN_SHARE, 0, seat), game, share, 1)
        start = stop


@hot
def _two_teams(rows: Matrix, start: int, last: int, stop: int, sums: Matrix, game: int) -> None:
    """The teams sit alternately, and each member has the team's result."""
    for seat in range(stop - last):
        team, other = seat % 2, 1 - seat % 2
        margin = rows[last + team, Column.TOTAL] - rows[last + other, Column.TOTAL]
        share = (int(margin > 0) + int(margin >= 0)) * WHOLE_WIN // 2
        observe(sums, at(table.WIN_SHARE, 0, seat), game, share, 1)
        for deal in range(start, last if seat < 2 else start, stop - last):
            ours, theirs = rows[deal + team, Column.TOTAL], rows[deal + other, Column.TOTAL]
            cell = at(table.WIN_BY_SCORE, band(ours, 0, table.TOTAL_STEP), band(theirs, 0, table.TOTAL_STEP))
            observe(sums, cell, game, share, 1)
            if ours > theirs:
                observe(sums, at(table.WIN_BY_LEAD, 0, band(ours - theirs, 1, table.LEAD_STEP)), game, share, 1)
