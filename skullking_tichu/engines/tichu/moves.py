"""Tichu's moves, from a game on the specification."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from skullking_tichu.core.transcript import Move, Transcript
from skullking_tichu.engines.decisions import by_column
from skullking_tichu.engines.tichu.rows import CALL_NUMBERS, mask_in
from skullking_tichu.kernel.rows import UNKNOWN
from skullking_tichu.stats.columns import TICHU_CARDS, Chunk, count_bits, count_bombs, run_numbers
from skullking_tichu.tichu import Combination, Give, Pass, Phase, Play, State
from skullking_tichu.tichu.cards import RANK, Cards, points
from skullking_tichu.tichu.exchange import gifts

_PHOENIX_GIVEN = 16
_NO_MOVE = {"cards": "", "size": 0, "kind": "", "rank": 0, "to": "", "wish": 0, "wish_passed": 0}
_EACH_RANK = ((1 << 52) - 1) // 15


def moves(transcript: Transcript, index: int) -> Chunk:
    columns = by_column({"game": index} | row for row in _rows(transcript))
    return columns and completed(columns)


def _rows(transcript: Transcript) -> Iterator[dict[str, Any]]:
    trick = order = 0
    for state, entry, step in transcript.replay():
        if not isinstance(entry, Move):
            trick = order = 0
        elif state.phase is Phase.EXCHANGE and step.state.phase is not Phase.EXCHANGE:
            for giver, receiver, card in gifts(step.state):
                given = {
                    "cards": card,
                    "size": 1,
                    "rank": RANK.get(card, _PHOENIX_GIVEN),
                    "to": _to(state, giver, receiver),
                }
                yield _situation(state, giver) | {"decision": "exchange", "trick": 0, "order": 0} | _NO_MOVE | given
        elif len(step.state.history) > len(state.history) and (move := _move(state, step.state)):
            trick, order = (trick, order + 1) if state.trick else (trick + 1, 0)
            yield _situation(state, entry.seat) | {"trick": trick, "order": order} | _NO_MOVE | move


def _move(state: State, after: State) -> dict[str, Any] | None:
    event = after.history[len(state.history)]
    match event.action:
        case Pass():
            return {"decision": "play", "kind": "pass"}
        case Give(receiver):
            return {"decision": "gift", "to": _to(state, event.seat, receiver)}
        case Play(cards=cards, wish=wish) if event.combination:
            passed = (card for *seats, card in gifts(state) if seats == [event.seat, state.seats_after(event.seat)[0]])
            return {
                "decision": "lead" if event.lead else "play",
                "cards": _written(cards),
                "size": len(cards),
                "kind": _kind(event.combination),
                "rank": int(event.combination.rank),
                "wish": wish or 0,
                "wish_passed": wish is not None and wish in map(RANK.get, passed),
            }
    return None


def _situation(state: State, seat: int) -> dict[str, Any]:
    partners, opponents, top = state.partners(seat), state.opponents(seat), state.top
    calls, sizes = [CALL_NUMBERS[call] for call in state.calls], list(map(len, state.hands))
    owner = state.trick[-1].seat if top else None
    return {
        "round": state.round,
        "seat": seat,
        "held": _written(state.hands[seat]),
        "held_mask": mask_in(state, state.hands[seat]),
        "cards_left": sizes[seat],
        "call": calls[seat],
        "partner_call": max((calls[other] for other in partners), default=0),
        "opponent_call": max(calls[other] for other in opponents),
        "partner_left": min((sizes[other] for other in partners if sizes[other]), default=0),
        "opponent_left": min((sizes[other] for other in opponents if sizes[other]), default=0),
        "in_turn": state.turn in (None, seat),
        "top_kind": _kind(top) if top else "",
        "top_rank": int(top.rank) if top else 0,
        "top_by": "" if owner is None else "self" if owner == seat else "partner" if owner in partners else "opponent",
        "top_call": 0 if owner is None else calls[owner],
        "trick_points": points(state.trick_cards),
    }


def _written(cards: Cards) -> str:
    return " ".join(sorted(cards, key=TICHU_CARDS.index))


def _kind(combination: Combination) -> str:
    return "bomb" if combination.is_bomb else combination.kind.value


def _to(state: State, giver: int, receiver: int) -> str:
    others = state.seats_after(giver)[:-1]
    if receiver in state.partners(giver):
        return "partner"
    return "next" if receiver == others[0] else "previous" if receiver == others[-1] else "opponent"


def completed(columns: Chunk) -> Chunk:
    """Add what follows from the other columns."""
    held = columns.pop("held_mask")
    suits = [held >> suit & _EACH_RANK for suit in range(4)]
    ranks = np.bitwise_or.reduce(suits) << 4 | held >> TICHU_CARDS.index("mahjong") & 1
    alone = (
        ranks >> 4 & ~(suits[0] & suits[1] | suits[2] & suits[3] | (suits[0] | suits[1]) & (suits[2] | suits[3]))
    ) << 4
    straights = np.bitwise_and.reduce([ranks >> 4 * step for step in range(5)])
    in_straights = np.bitwise_or.reduce([straights << 4 * step for step in range(5)])
    counts = {
        "top_cards": count_bits(TICHU_CARDS.index("GA"), 4, held) + count_bits(TICHU_CARDS.index("phoenix"), 2, held),
        "loose_cards": count_bits(4, TICHU_CARDS.index("GK"), alone & ~in_straights),
        "held_bombs": count_bombs(held),
    }
    if (unknown := held == UNKNOWN).any():
        counts = {name: np.where(unknown, np.nan, count) for name, count in counts.items()}
    return columns | counts


def won_tricks(moves: Chunk) -> Chunk:
    """A trick goes to the last seat that played cards to it, and the Dog's to nobody."""
    tricks = run_numbers(moves["game"], moves["round"], moves["trick"])
    plays = np.flatnonzero((moves["size"] > 0) & (moves["trick"] > 0) & (moves["kind"] != "dog"))
    last = plays[np.diff(tricks[plays], append=-1) != 0]
    winners = np.full(len(tricks), UNKNOWN)
    winners[tricks[last]] = moves["seat"][last]
    return moves | {"won_trick": np.asarray(winners[tricks] == moves["seat"], np.int64)}
