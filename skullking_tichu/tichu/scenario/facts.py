"""What a scenario may expect of a state."""

from skullking_tichu.core.game import Fact
from skullking_tichu.core.questions import (
    same_after,
    same_number,
    same_numbers,
    same_or_nothing,
    same_seats,
    same_truth,
)
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_choice, read_ints, read_list
from skullking_tichu.tichu.cards import PHOENIX, points
from skullking_tichu.tichu.notation.cards import read_rank
from skullking_tichu.tichu.notation.display import spelled
from skullking_tichu.tichu.scenario.matching import same_calls, same_cards, same_piles
from skullking_tichu.tichu.state import Phase, State
from skullking_tichu.tichu.turns import is_over
from skullking_tichu.tichu.views import hands_so_far

_same_rank = same_or_nothing(read_rank)
_same_phase = same_after(lambda value: read_choice(value, [phase.value for phase in Phase], Text("phase", "단계")))


def _table(state: State) -> Json:
    top = state.top
    if top is None:
        return []
    return [f"{PHOENIX}={top.rank:g}"] if top.cards == (PHOENIX,) else spelled(top.cards, top.phoenix, top.plain)


def _scores(state: State) -> Json:
    return list(state.result.scores) if state.result else [0] * len(state.totals)


def _card_scores(state: State) -> Json:
    return list(state.result.card_scores) if state.result else [0] * len(set(state.teams))


def _visible(state: State) -> Json:
    return [sorted(state.variant.visible_hands(state, seat)) for seat in range(len(state.hands))]


def _same_visible(expected: Json, actual: Json) -> bool:
    return read_list(expected, lambda seats: sorted(read_ints(seats))) == actual


FACTS: dict[str, Fact[State]] = {
    "turn": Fact(
        "The seat that must lead, follow or collect; null outside play.", lambda state: state.turn, same_number
    ),
    "to_act": Fact("The seats that the game waits for.", lambda state: list(state.waiting), same_seats),
    "phase": Fact("deal, grand, exchange, play or last-gift.", lambda state: state.phase.value, _same_phase),
    "over": Fact("Whether the round is over and scored.", lambda state: state.result is not None, same_truth),
    "scores": Fact(
        "This round's scores with calls, one for each total; zeros until it is over.", _scores, same_numbers
    ),
    "card_scores": Fact("Each team's score before calls.", _card_scores, same_numbers),
    "double_victory": Fact(
        "Whether one team went out before any opponent.",
        lambda state: bool(state.result and state.result.double_victory),
        same_truth,
    ),
    "wish": Fact("The rank of the open wish, or null.", lambda state: state.wish, _same_rank),
    "table": Fact("The cards to beat.", _table, same_cards),
    "rank": Fact("The rank to beat, or null.", lambda state: state.top.rank if state.top else None, _same_rank),
    "won": Fact("The tricks that each seat has taken or been given.", lambda state: list(state.won), same_numbers),
    "taken": Fact("The cards in each seat's pile.", lambda state: list(map(list, state.taken)), same_piles),
    "points": Fact("The card points in each seat's pile.", lambda state: list(map(points, state.taken)), same_numbers),
    "out": Fact("The seats that are out, in order.", lambda state: list(state.out), same_numbers),
    "hands": Fact(
        "The cards that each seat has picked up and holds.",
        lambda state: list(map(list, hands_so_far(state))),
        same_piles,
    ),
    "hand_sizes": Fact("How many those are.", lambda state: list(map(len, hands_so_far(state))), same_numbers),
    "sees": Fact("For each seat, the seats whose hands it sees.", _visible, _same_visible),
    "calls": Fact(
        "Each seat's call: tichu, grand or none.", lambda state: [call.value for call in state.calls], same_calls
    ),
    "order": Fact("The seats in turn order.", lambda state: list(state.order), same_numbers),
    "teams": Fact("Each seat's team.", lambda state: list(state.teams), same_numbers),
    "round": Fact("The number of the round in play or just finished.", lambda state: state.round, same_number),
    "totals": Fact(
        "The totals: by team, or by person where partners change.", lambda state: list(state.totals), same_numbers
    ),
    "game_over": Fact("Whether the game is over.", is_over, same_truth),
    "winners": Fact("The positions in `totals` that won the game.", lambda state: list(state.winners), same_seats),
}
