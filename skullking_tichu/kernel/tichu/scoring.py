"""What a round scores, and when the game ends."""

from skullking_tichu.kernel.jit import helper, hot
from skullking_tichu.kernel.tichu.cards import points_of
from skullking_tichu.kernel.tichu.state import SEATS, Players, PublicState
from skullking_tichu.kernel.tichu.tricks import is_double_victory

_CALL_STAKE = 100


@helper
def score_round(table: PublicState, players: Players) -> None:
    table.card_scores[0] = table.card_scores[1] = 0
    if is_double_victory(table):
        table.card_scores[table.first_out & 1] = table.double_victory
    else:
        table.card_scores[table.owner & 1] = table.trick_points
        for seat in range(SEATS):
            table.card_scores[(seat if table.places[seat] else table.first_out) & 1] += table.points[seat]
            table.card_scores[seat + 1 & 1] += points_of(players[seat].hand)
    table.scores[0], table.scores[1] = table.card_scores[0], table.card_scores[1]
    for seat in range(SEATS):
        stake = _CALL_STAKE * table.calls[seat]
        table.scores[seat & 1] += stake if seat == table.first_out else -stake


@hot
def is_game_over(table: PublicState, total: int, other_total: int) -> bool:
    best = max(total, other_total)
    reached = best >= table.target if table.exact_target_wins else best > table.target
    return bool(reached and (total != other_total or table.tie_is_draw))
