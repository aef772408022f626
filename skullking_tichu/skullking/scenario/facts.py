"""What a scenario may expect of a position."""

from collections.abc import Iterable

from skullking_tichu.core.game import Fact
from skullking_tichu.core.questions import same_number, same_numbers, same_seats, same_truth
from skullking_tichu.core.values import Json
from skullking_tichu.skullking.actions import Play, Shot
from skullking_tichu.skullking.cards import Cards
from skullking_tichu.skullking.dealing import deck_at_table, hand_sizes
from skullking_tichu.skullking.notation.cards import names
from skullking_tichu.skullking.scenario.matching import (
    same_bids,
    same_bids_by_seat,
    same_cards,
    same_cards_in_order,
    same_hands,
    same_pairs,
    same_plays,
    same_words_by_seat,
)
from skullking_tichu.skullking.state import State
from skullking_tichu.skullking.turns import legal_actions, to_act
from skullking_tichu.skullking.views import View, view


def _views(state: State) -> list[View]:
    return [view(state, seat) for seat in range(state.players)]


def _named(hands: Iterable[Cards]) -> Json:
    return [names(hand) for hand in hands]


def _scores(state: State) -> Json:
    return [score.total for score in state.scores] if state.round_over else None


def _legal(state: State) -> Json:
    actions = () if state.turn is None else legal_actions(state, state.turn)
    return names(action.card for action in actions if isinstance(action, Play))


def _seen_shots(state: State) -> Json:
    return [[None if shot is None else str(Shot(shot)) for shot in seen.cannonballs] for seen in _views(state)]


FACTS: dict[str, Fact[State]] = {
    "turn": Fact("The seat that plays next; null between rounds.", lambda state: state.turn, same_number),
    "to_act": Fact("The seats that the game waits for.", lambda state: list(to_act(state)), same_seats),
    "over": Fact("Whether the round has ended.", lambda state: state.round_over, same_truth),
    "scores": Fact("Each player's score for the round, once it is over.", _scores, same_numbers),
    "won": Fact("Each seat's tricks this round.", lambda state: list(state.won), same_numbers),
    "destroyed": Fact(
        "The tricks destroyed this round.",
        lambda state: sum(trick.winner is None for trick in state.tricks),
        same_number,
    ),
    "alliances": Fact(
        "This round's alliances, as pairs of the Loot's seat and the winner's.",
        lambda state: [list(pair) for trick in state.tricks for pair in trick.alliances],
        same_pairs,
    ),
    "bids": Fact("Each player's bid, or null.", lambda state: list(state.bids), same_bids),
    "seen_bids": Fact(
        "For each player, the bids that their view shows.",
        lambda state: [list(seen.bids) for seen in _views(state)],
        same_bids_by_seat,
    ),
    "hands": Fact("Each seat's cards.", lambda state: _named(state.hands), same_hands),
    "table": Fact("The current trick so far.", lambda state: names(state.table), same_cards_in_order),
    "legal": Fact("The cards that the seat in turn may play.", _legal, same_plays),
    "round": Fact("The round's number, until the next deal.", lambda state: state.round, same_number),
    "totals": Fact("Each player's total.", lambda state: list(state.totals), same_numbers),
    "game_over": Fact("Whether the game has ended.", lambda state: state.game_over, same_truth),
    "winners": Fact("The seats that won the game.", lambda state: list(state.winners), same_seats),
    "hand_sizes": Fact("Each hand's size in the next deal.", lambda state: list(hand_sizes(state)), same_numbers),
    "deck_size": Fact(
        "How many cards are shuffled.", lambda state: len(deck_at_table(state.rules, state.players)), same_number
    ),
    "undealt": Fact("The cards that nobody holds or has held.", lambda state: names(state.undealt), same_cards),
    "power": Fact(
        "The pirate whose decision is due, or null.",
        lambda state: state.powers.pending.name if state.powers.pending else None,
        same_cards,
    ),
    "seen_forced": Fact(
        "For each player, the card that Mary Thorne drew, if their view shows it.",
        lambda state: _named((seen.forced_card,) if seen.forced_card else () for seen in _views(state)),
        same_hands,
    ),
    "stakes": Fact("Each player's stake with Rascal.", lambda state: list(state.powers.stakes), same_numbers),
    "seen_cards": Fact(
        "For each player, the undealt cards that Juanita showed them.",
        lambda state: _named(seen.seen for seen in _views(state)),
        same_hands,
    ),
    "seen_shots": Fact(
        "For each player, the grapeshots and cannonballs that their view shows.", _seen_shots, same_words_by_seat
    ),
}
