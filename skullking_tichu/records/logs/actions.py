"""The actions that a line may mean, and those that it should have been."""

from skullking_tichu import tichu
from skullking_tichu.core.transcript import Move
from skullking_tichu.records.logs.lines import SEATS, Kind, Line
from skullking_tichu.tichu.cards import in_order
from skullking_tichu.tichu.combinations import readings

_MOVES_SHOWN = 12
_BARE: dict[Kind, tichu.Action] = {Kind.PASS: tichu.Pass(), Kind.GRAND: tichu.Grand(), Kind.TICHU: tichu.Tichu()}


def meanings(line: Line, wish: Line | None, rules: tichu.Rules) -> list[tichu.Action]:
    """The log declares nothing, so a play may be any reading of its cards. The strongest comes first."""
    if line.kind is Kind.EXCHANGE:
        return [tichu.Exchange(line.cards)]
    if line.kind is not Kind.PLAY:
        return [_BARE[line.kind]]
    rank, cards = wish.numbers[0] if wish else None, in_order(line.cards)
    found = readings(cards, rules) if len(set(cards)) == len(cards) else ()
    strongest_first = sorted(found, key=lambda reading: (reading.is_bomb, reading.rank), reverse=True)
    plays: list[tichu.Action] = [tichu.Play(cards, way.phoenix, way.plain, rank) for way in strongest_first]
    return plays or [tichu.Play(cards, wish=rank)]


def as_move(seat: int, action: tichu.Action) -> Move:
    return Move(seat, tichu.GAME.write_action(action))


def moves_due(state: tichu.State) -> list[str]:
    """The first few moves open to the seat that play waits for."""
    if state.turn is None:
        return [f"{seat} exchange" for seat in state.waiting]
    actions = [action for action in tichu.legal_actions(state, state.turn) if action != tichu.Tichu()]
    moves = list(dict.fromkeys(str(as_move(state.turn, action)).partition(" wish ")[0] for action in actions))
    return moves if len(moves) <= _MOVES_SHOWN else [*moves[:_MOVES_SHOWN], "..."]


def may_give(state: tichu.State) -> bool:
    """Whether a trick that the Dragon won waits to be given away."""
    seat = state.turn
    return seat is not None and state.all_passed and not tichu.check(state, seat, tichu.Give((seat + 1) % SEATS))


def may_begin_a_play(state: tichu.State, line: Line) -> bool:
    actions = tichu.legal_actions(state, line.seat)
    return any(isinstance(action, tichu.Play) and set(line.cards) < set(action.cards) for action in actions)
