"""Play a round's lines on the specification, under every reading of what the log leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from skullking_tichu import tichu
from skullking_tichu.core.clauses import Clause
from skullking_tichu.core.errors import IllegalError
from skullking_tichu.core.game import Deal
from skullking_tichu.core.text import Text, quoted
from skullking_tichu.core.transcript import Move
from skullking_tichu.core.values import Json
from skullking_tichu.records.logs.lines import SEATS, Kind, Line
from skullking_tichu.tichu.cards import in_order
from skullking_tichu.tichu.clauses import specials, wishing
from skullking_tichu.tichu.combinations import readings

_MOVES_SHOWN = 12
_BARE: dict[Kind, tichu.Action] = {Kind.PASS: tichu.Pass(), Kind.GRAND: tichu.Grand(), Kind.TICHU: tichu.Tichu()}
_AFTER_THE_END = Text(
    "The round has already ended, so what follows is left out.", "판이 이미 끝나서 이후의 기록은 무시합니다."
)
_LATE_GIFT = Text(
    "The Dragon's gift is logged late, and counts as made when the trick was collected.",
    "용 트릭을 넘긴 기록이 늦게 나옵니다. 트릭을 가져갈 때 넘긴 것으로 봅니다.",
)
_EARLY_GIFT = Text(
    "The Dragon's gift is logged before its player's closing pass.",
    "용 트릭을 넘긴 기록이 트릭을 마무리하는 패스보다 먼저 나옵니다.",
)
_NO_GIFT = Text(
    "The Dragon won the trick, but no 'Drache an:' line says who was given it.",
    "용이 트릭을 이겼는데 누구에게 넘겼는지 적은 'Drache an:' 줄이 없습니다.",
)
_STRAY_WISH = Text("A wish must follow the play of the Mah Jong.", "요청은 새를 낸 바로 다음에만 할 수 있습니다.")
_NOTHING_TO_GIVE = Text("No trick won by the Dragon waits to be given.", "지금은 넘겨줄 용 트릭이 없습니다.")


@dataclass(eq=False)
class LineError(Exception):
    """A line that the rules do not allow."""

    line: int
    message: Text
    clauses: tuple[Clause, ...] = ()
    expected: Json = None
    actual: Json = None


Remark = tuple[int, Text]
"""A harmless quirk and its line."""


def possible_plays(line: Line, wish: Line | None, rules: tichu.Rules) -> list[tichu.Action]:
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


@dataclass(frozen=True, slots=True)
class LogEvent:
    """A line to act on. A play brings the line of its wish."""

    line: Line
    wish: Line | None = None


class GiftMissingError(LineError):
    """The site may log a gift late, so in a round that was cut off this is no fault."""


class Interpretation(NamedTuple):
    """The round so far, under one choice of what the log leaves out."""

    state: tichu.State
    entries: tuple[Deal | Move, ...] = ()
    clauses: tuple[Clause, ...] = ()

    def after(self, seat: int, action: tichu.Action) -> "Interpretation":
        step = tichu.apply(self.state, seat, action)
        return Interpretation(step.state, (*self.entries, as_move(seat, action)), self.clauses + step.clauses)


@dataclass(slots=True)
class RoundReplayer:
    """`readings` differ in the Phoenix's rank, highest first. `gift` is the round's `Drache an:` line."""

    readings: list[Interpretation]
    gift: Line | None
    remarks: list[Remark] = field(default_factory=list)
    moves_since_gift: int | None = None
    owes_closing_pass: int | None = None
    ran_over: bool = False

    @property
    def best(self) -> Interpretation:
        return self.readings[0]

    @property
    def state(self) -> tichu.State:
        return self.best.state

    def deal(self, deal: Deal, grand_calls: Sequence[Line]) -> None:
        step = tichu.deal(self.state, deal)
        self.readings = [Interpretation(step.state, (deal,), step.clauses)]
        for line in grand_calls:
            self._act(line, line.seat, tichu.Grand())
        for seat in sorted(set(range(SEATS)) - {line.seat for line in grand_calls}):
            self.readings = [self.best.after(seat, tichu.NoGrand())]

    def follow(self, event: LogEvent) -> None:
        line = event.line
        if line is self.gift and self.moves_since_gift is not None:
            self.remarks += [(line.number, _LATE_GIFT)] if self.moves_since_gift else []
        elif self.state.result is not None:
            self._after_the_end(line)
        elif line.kind in {Kind.PLAY, Kind.PASS}:
            self._move(event)
        elif line.kind is Kind.GIFT:
            self._gift_before_its_time(line)
        elif line.kind is Kind.WISH:
            raise LineError(line.number, _STRAY_WISH, (wishing.MAKE,), moves_due(self.state), line.text)
        else:
            self._act(line, line.seat, *possible_plays(line, None, self.state.rules))

    def refuse_missing_gift(self, number: int) -> None:
        if self.gift is None and may_give(self.state):
            raise GiftMissingError(number, _NO_GIFT, (specials.DRAGON_GIFT,), moves_due(self.state), None)

    def _after_the_end(self, line: Line) -> None:
        if line.kind is Kind.GIFT and self.moves_since_gift is not None:
            raise LineError(line.number, _NOTHING_TO_GIVE, (specials.DRAGON_GIFT,), None, line.text)
        if not self.ran_over:
            self.remarks.append((line.number, _AFTER_THE_END))
        self.ran_over = True

    def _move(self, event: LogEvent) -> None:
        line, owes = event.line, self.owes_closing_pass
        self.owes_closing_pass = None
        if line.kind is Kind.PASS and line.seat == owes:
            return
        if self.moves_since_gift is not None:
            self.moves_since_gift += 1
        if line.kind is Kind.PASS and self.state.all_passed and line.seat == self.state.turn:
            self._take_trick(line, line.seat)
        else:
            self._play_or_pass(event)
        # An owner who is out logs nothing. If no gift is logged either, a bomb may still take the Dragon's trick.
        owner = self._owner_who_is_out()
        if owner is not None and (self.gift or not may_give(self.state)):
            self._take_trick(line, owner)

    def _owner_who_is_out(self) -> int | None:
        seat = self.state.turn
        return seat if seat is not None and not self.state.hands[seat] else None

    def _play_or_pass(self, event: LogEvent) -> None:
        line, wish = event.line, event.wish
        try:
            self._act(line, line.seat, *possible_plays(line, wish, self.state.rules))
        except LineError as fault:
            if self._owner_who_is_out() is not None:
                self.refuse_missing_gift(line.number)
            if wish is not None and wishing.MAKE in fault.clauses:
                raise LineError(wish.number, _STRAY_WISH, fault.clauses, None, wish.text) from None
            raise

    def _take_trick(self, line: Line, seat: int) -> None:
        self.refuse_missing_gift(line.number + 1)
        if self.gift is not None and may_give(self.state):
            self._give(self.gift, seat)
        else:
            self._act(line, seat, tichu.Collect())
        del self.readings[1:]  # once the trick is gone, the Phoenix's rank changes nothing

    def _give(self, line: Line, giver: int) -> None:
        self._act(line, giver, tichu.Give(line.seat))
        self.moves_since_gift = 0

    def _gift_before_its_time(self, line: Line) -> None:
        giver = self.state.turn
        if giver is None or not may_give(self.state):
            raise LineError(line.number, _NOTHING_TO_GIVE, (specials.DRAGON_GIFT,), moves_due(self.state), line.text)
        self._give(line, giver)
        self.remarks.append((line.number, _EARLY_GIFT))
        self.owes_closing_pass = giver

    def _act(self, line: Line, seat: int, *actions: tichu.Action) -> None:
        """Keep every reading under which one of the actions is legal."""
        kept, refused = [], []
        for reading in self.readings:
            for action in actions:
                try:
                    kept.append(reading.after(seat, action))
                except IllegalError as illegal:
                    refused.append((action, illegal))
        if not kept:
            action, error = refused[-len(actions)]  # the strongest meaning, against the weakest table
            shown = quoted(line.text)
            message = Text(f"{shown} is not allowed. ", f"허용되지 않는 기록입니다: {shown}. ") + error.reason
            due = moves_due(self.readings[-1].state)
            raise LineError(line.number, message, (error.clause,), due, str(as_move(seat, action)))
        self.readings = kept
