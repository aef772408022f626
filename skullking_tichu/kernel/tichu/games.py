"""Play whole games and write their rows."""

from typing import Any

from skullking_tichu.kernel.jit import compiled, helper, hot
from skullking_tichu.kernel.records import Array
from skullking_tichu.kernel.rows import TichuColumn as Column
from skullking_tichu.kernel.tichu.cards import as_row_mask
from skullking_tichu.kernel.tichu.players.learned import Policy
from skullking_tichu.kernel.tichu.scoring import is_game_over, score_round
from skullking_tichu.kernel.tichu.state import SEATS, Numbers, Players, PublicState, Skill
from skullking_tichu.kernel.tichu.tricks import clear_table, is_double_victory
from skullking_tichu.kernel.tichu.turns import (
    call_grands,
    choose_exchange,
    deal,
    exchange,
    open_play,
    open_streams,
    play_tricks,
    prepare_players,
)

STACK_WIDTH = 5
"""A stacked round has a row for each seat: its first eight cards, all fourteen, and its three gifts or zeros."""

_LEADS = int(Column.LED_SINGLE)


@compiled
def play_games(
    table: PublicState,
    players: Players,
    skill: Skill,
    policy: Policy | None,
    seed: int,
    first: int,
    count: int,
    single_round: int,
    stacked: Numbers,
    pile: Numbers,
    rows: Array[Numbers],
    trace: Numbers,
) -> tuple[int, int]:
    """Say how many whole games, and rows, fitted into `rows`. `single_round` is 0 for whole games.

    The rounds in `stacked` replace each game's first deals.
    """
    written = 0
    prepare_players(players)
    for game in range(first, first + count):
        row, played, total, other_total, over = written, 0, 0, 0, False
        while not over:
            if row + SEATS > len(rows):
                return game - first, written
            round = max(single_round, 1) + played
            deal(players, open_streams(players, seed, game, round), pile)
            clear_table(table)
            table.totals[0], table.totals[1] = total, other_total
            _stack_hands(players, stacked, played)
            call_grands(table, players, skill, policy, game + round & 3, trace)
            choose_exchange(table, players, skill, policy, trace)
            _stack_gifts(players, stacked, played)
            exchange(table, players, trace)
            open_play(table, players, trace)
            play_tricks(table, players, skill, policy, trace)
            score_round(table, players)
            total, other_total = total + table.scores[0], other_total + table.scores[1]
            write_rows(table, players, rows, row, game, round, total, other_total)
            row, played = row + SEATS, played + 1
            over = single_round != 0 or is_game_over(table, total, other_total)
        written = row
    return count, written


@compiled
def play_random_games(table: PublicState, players: Players, *rest: Any) -> tuple[int, int]:
    """It has a name of its own, by which its code is found in the cache."""
    return play_games(table, players, None, None, *rest)


@hot
def _stack_hands(players: Players, stacked: Numbers, played: int) -> None:
    for seat in range(SEATS if played < len(stacked) else 0):
        players[seat].first_cards, players[seat].dealt = stacked[played, seat, 0], stacked[played, seat, 1]


@hot
def _stack_gifts(players: Players, stacked: Numbers, played: int) -> None:
    for seat in range(SEATS if played < len(stacked) else 0):
        for step in range(1, SEATS if stacked[played, seat, 2] else 0):
            players[seat].gifts[step] = stacked[played, seat, 1 + step]


@helper
def write_rows(
    table: PublicState,
    players: Players,
    rows: Array[Numbers],
    start: int,
    game: int,
    round: int,
    total: int,
    other_total: int,
) -> None:
    tricks = _count_tricks(table)
    for seat in range(SEATS):
        row, me, team = rows[start + seat], players[seat], seat & 1
        row[Column.GAME], row[Column.ROUND], row[Column.SEAT], row[Column.PLAYERS] = game, round, seat, SEATS
        row[Column.TEAM], row[Column.CALL], row[Column.PLACE] = team, table.calls[seat], table.places[seat]
        row[Column.DOUBLE_VICTORY] = is_double_victory(table)
        row[Column.CARD_SCORE], row[Column.SCORE] = table.card_scores[team], table.scores[team]
        row[Column.TOTAL] = other_total if team else total
        row[Column.TRICKS], row[Column.BOMBS_PLAYED] = tricks, table.bombs[seat]
        row[Column.FIRST_CARDS], row[Column.DEALT_CARDS] = as_row_mask(me.first_cards), as_row_mask(me.dealt)
        row[Column.EXCHANGED_CARDS] = as_row_mask(me.exchanged)
        for kind in range(8):
            row[_LEADS + kind] = table.leads[seat, kind]


@hot
def _count_tricks(table: PublicState) -> int:
    tricks = 0
    for seat in range(SEATS):
        for kind in range(8):
            tricks += table.leads[seat, kind]
    return tricks
