"""What one seat may know."""

from dataclasses import dataclass
from typing import TypeVar

from skullking_tichu.skullking.cards import Card, Cards
from skullking_tichu.skullking.dealing import deck_at_table
from skullking_tichu.skullking.refusals import no_such_seat
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.state import Phase, Score, State, Trick
from skullking_tichu.skullking.turns import to_act

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that `seat` may know, and nothing else. Private cards are sorted; tuples by seat are as in `State`.

    Until everyone has bid, `bids` shows the seat's own alone, and likewise `cannonballs`. `bids` includes Harry's
    `bid_changes`. `discards` went with the seat's own Bendt, and `seen` is what its own Juanita found undealt.
    `forced_seat` must play the card that Mary Thorne drew, which only that seat sees, as `forced_card`.
    """

    rules: Rules
    players: int
    seat: int
    ghost: int | None
    round: int
    cards: int
    opener: int
    phase: Phase
    to_act: tuple[int, ...]
    totals: tuple[int, ...]
    hand: Cards
    dealt: Cards
    hand_sizes: tuple[int, ...]
    bids: tuple[int | None, ...]
    won: tuple[int, ...]
    tricks: tuple[Trick, ...]
    order: tuple[int, ...]
    table: Cards
    scores: tuple[Score, ...]
    cannonballs: tuple[bool | None, ...]
    pending_power: Card | None
    stakes: tuple[int, ...]
    bid_changes: tuple[int, ...]
    discards: Cards
    seen: Cards
    forced_seat: int | None = None
    forced_card: Card | None = None

    @property
    def plays(self) -> tuple[tuple[int, Card], ...]:
        """The current trick so far, as pairs of seat and card."""
        return tuple(zip(self.order, self.table, strict=False))

    @property
    def deck(self) -> Cards:
        """Every card that these rules shuffle."""
        return deck_at_table(self.rules, self.players)


def view(state: State, seat: int) -> View:
    """The game as one seat sees it. The ghost's cards lie face down, even to him."""
    if seat not in range(len(state.hands)):
        raise no_such_seat(seat, len(state.hands)).error()
    person, forced = seat != state.ghost, state.powers.forced
    return View(
        rules=state.rules,
        players=state.players,
        seat=seat,
        ghost=state.ghost,
        round=state.round,
        cards=state.cards,
        opener=state.opener,
        phase=state.phase,
        to_act=to_act(state),
        totals=state.totals,
        hand=tuple(sorted(state.hands[seat])) if person else (),
        dealt=tuple(sorted(state.dealt[seat])) if person else (),
        hand_sizes=tuple(len(hand) for hand in state.hands),
        bids=_secret_until_all_are_in(state.bids, seat),
        won=state.won,
        tricks=state.tricks,
        order=state.order,
        table=state.table,
        scores=state.scores,
        cannonballs=_secret_until_all_are_in(state.cannonballs, seat),
        pending_power=state.powers.pending,
        stakes=state.powers.stakes,
        bid_changes=state.powers.bid_changes,
        discards=state.powers.discards[seat] if person else (),
        seen=state.powers.seen[seat] if person else (),
        forced_seat=forced.seat if forced else None,
        forced_card=forced.card if forced and forced.seat == seat and person else None,
    )


def _secret_until_all_are_in(choices: tuple[T | None, ...], seat: int) -> tuple[T | None, ...]:
    if None not in choices:
        return choices
    return tuple(choice if owner == seat else None for owner, choice in enumerate(choices))
