"""Tichu's rows, read off the state in which each round ended."""

from collections import Counter
from collections.abc import Iterator

from skullking_tichu.kernel.rows import TICHU_SPECIALS, TICHU_SUITS, UNKNOWN, TichuColumn
from skullking_tichu.tichu import Call, Kind, State
from skullking_tichu.tichu.cards import DECK, RANK, SUIT, Cards
from skullking_tichu.tichu.state import Score

Column = TichuColumn

_BITS = {card: 4 * (RANK[card] - 2) + TICHU_SUITS.index(suit) for card, suit in SUIT.items()}
_BITS |= {card: 52 + place for place, card in enumerate(TICHU_SPECIALS)}
CALL_NUMBERS = {Call.NONE: 0, Call.TICHU: 1, Call.GRAND: 2}
_LEADS = {
    Kind.SINGLE: Column.LED_SINGLE,
    Kind.PAIR: Column.LED_PAIR,
    Kind.TRIPLE: Column.LED_TRIPLE,
    Kind.PAIR_RUN: Column.LED_PAIR_RUN,
    Kind.FULL_HOUSE: Column.LED_FULL_HOUSE,
    Kind.STRAIGHT: Column.LED_STRAIGHT,
    Kind.FOUR_BOMB: Column.LED_BOMB,
    Kind.STRAIGHT_BOMB: Column.LED_BOMB,
    Kind.DOG: Column.LED_DOG,
}


def rows(state: State) -> Iterator[dict[Column, int]]:
    if state.result is not None:
        for seat in range(len(state.hands)):
            yield _outcome(state, state.result, seat) | _plays(state, seat) | _hands(state, seat)


def _outcome(state: State, result: Score, seat: int) -> dict[Column, int]:
    team = state.teams[seat]
    return {
        Column.ROUND: state.round,
        Column.SEAT: seat,
        Column.PLAYERS: state.variant.players,
        Column.TEAM: team,
        Column.CALL: CALL_NUMBERS[state.calls[seat]],
        Column.PLACE: state.out.index(seat) + 1 if seat in state.out else 0,
        Column.DOUBLE_VICTORY: int(result.double_victory),
        Column.CARD_SCORE: result.card_scores[team],
        Column.SCORE: result.team_scores[team],
        Column.TOTAL: _total(state, seat),
    }


def _total(state: State, seat: int) -> int:
    """The figure that decides the game: the highest after the last round wins."""
    match state.variant.name:
        case "grand-seigneur":  # there are no points, only the top rank
            return int(seat == state.out[0])
        case "trichu":
            return state.totals[seat if seat < state.variant.players else state.partners(seat)[0]]
    return state.totals[state.teams[seat]]


def _plays(state: State, seat: int) -> dict[Column, int]:
    own = [(event.combination, event.lead) for event in state.history if event.seat == seat and event.combination]
    leads = Counter(_LEADS[combination.kind] for combination, lead in own if lead)
    return {column: leads[column] for column in _LEADS.values()} | {
        Column.TRICKS: sum(event.lead for event in state.history),
        Column.BOMBS_PLAYED: sum(combination.is_bomb for combination, _ in own),
    }


def _hands(state: State, seat: int) -> dict[Column, int]:
    dealt = state.dealt[seat]
    hands = {
        Column.FIRST_CARDS: dealt[: state.variant.first_look],
        Column.DEALT_CARDS: dealt,
        Column.EXCHANGED_CARDS: state.exchanged[seat],
    }
    return {column: mask_in(state, cards) for column, cards in hands.items()}


def mask_in(state: State, cards: Cards) -> int:
    two_decks = len(state.variant.deck) > len(DECK)  # a mask cannot hold two copies of a card
    return UNKNOWN if two_decks else sum(1 << _BITS[card] for card in cards)
