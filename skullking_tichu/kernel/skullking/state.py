"""The kernel's records. A player is handed the `PublicState` and its own `Hand`, never the `HiddenState`.

`set_up` turns the options into the tables and numbers that the loops read, so that most options cost no time.
"""

from typing import Annotated, Any, TypeAlias

import numpy as np

from skullking_tichu.kernel.records import Array, blank
from skullking_tichu.kernel.skullking import cards
from skullking_tichu.kernel.skullking.cards import CARDS, PLAYS

SEATS = 8
LARGEST_HAND = CARDS // 2
MOST_ROUNDS = 100
GHOST_SEAT = 2
NONE = -1

# What the table waits for. The same numbers name the kinds of trace entry.
PLAY, BID, SHOT, LEADER, DISCARD, STAKE, ADJUST, OVER, SHUFFLED = range(9)

# Who decides for a seat. The loop stops for the last two, and goes on when it has the answer.
RANDOM, HEURISTIC, GHOST, ASKED, LEARNED = range(5)

CLASSIC, RASCAL_SCORING, CANNONBALL = range(3)
ALL_PIRATES, EARLIER_PIRATES, ANY_TIGRESS = range(3)

# A trick's lead is a suit from 0 to 3, or one of these.
UNDECIDED, NO_SUIT = 4, 5

SUPPORTED = (
    *("box", "mermaids", "loot", "kraken", "whale", "eight_player_hand"),
    *("suit_set_by", "creature_frees_suit", "empty_whale_leader", "alliance_under_whale", "alliance_with_loot"),
    *("zero_bid", "mermaid_bonus", "pirate_bonus", "king_paid_for", "bonus_on_miss", "tie"),
    *("ghost", "pirate_powers", "scoring", "schedule", "kraken_leader"),
)
"""The fields of the specification's `Rules` that the kernel obeys."""
UNSUPPORTED: tuple[str, ...] = ()
"""The fields that it plays only at their defaults."""

_SCORINGS = {"classic": CLASSIC, "rascal": RASCAL_SCORING, "cannonball": CANNONBALL}
_KING_PAID_FOR = {
    "pirates": ALL_PIRATES,
    "earlier-pirates": EARLIER_PIRATES,
    "pirates-and-tigress": ANY_TIGRESS,
}

PerSeat: TypeAlias = Annotated[Array[int], np.int64, SEATS]
PerCard: TypeAlias = Annotated[Array[int], np.int8, 80]


class Setup:
    """The rules, as they apply to one table."""

    people: int
    seats: int  # with the ghost's
    deck: PerCard
    deck_size: int
    basic_size: int  # Loot, Kraken and Whale follow this many cards
    deck_numbers: int
    deck_specials: int
    lowest_copies: Annotated[Array[int], np.int16, 1024]  # of each set of escapes and pirates
    rounds: int
    hand_sizes: Annotated[Array[int], np.int64, MOST_ROUNDS]
    zero_stakes: Annotated[Array[int], np.int64, MOST_ROUNDS]
    next_lead: Annotated[Array[int], np.int8, PLAYS, 8]  # by play, then by the lead so far
    whale_player_leads: bool
    kraken_neighbour_leads: bool
    alliance_under_whale: bool
    alliance_with_loot: bool
    mermaid_bonus: int
    pirate_bonus: int
    king_paid_for: int
    bonus_on_miss: bool
    extra_rounds: bool
    ghost: bool
    opener_follows_ghost: bool
    powers: bool
    scoring: int


class PublicState:
    """All that everyone at the table knows of a round."""

    round_number: int
    totals: PerSeat  # before this round
    cards: int  # dealt to each hand
    zero_stake: int
    opener: int
    phase: int
    turn: int
    waiting: int  # a mask of the seats yet to bid, shoot or play to this trick
    eager: int  # a mask of the seats that have won less than they bid
    left: int  # tricks, with the one in play
    leader: int
    lead: int
    top: int  # the strongest play so far by rank alone, sea creatures aside
    top_seat: int
    trick_numbers: int
    trick_specials: int
    laid: int  # cards, in the whole round
    unrecorded: int  # tricks played before a scenario's setup, whose cards may be anywhere
    destroyed: int
    first_person: int  # who of two people plays first in this trick
    drawn: int  # undealt cards that Bendt took
    discards_due: int
    drawer: int  # who drew with Bendt
    drawn_after: int  # cards laid by then
    peeker: int  # who looked with Juanita
    peeked_after: int
    cannonballs: int  # a mask of seats
    alliances: int
    allies: Annotated[Array[int], np.int64, 2, 2]  # the Loot's player and the winner
    after: PerSeat  # who plays next
    first_bids: PerSeat
    bids: PerSeat
    won: PerSeat
    fourteens: PerSeat  # points
    captures: PerSeat
    stakes: PerSeat
    winning_numbers: PerSeat
    winning_specials: PerSeat
    plays: PerCard
    players: PerCard


class Hand:
    """All that one seat alone knows."""

    numbers: int
    specials: int
    discarded_numbers: int
    discarded_specials: int
    peeked_numbers: int
    peeked_specials: int


class HiddenState:
    """What no player may see."""

    numbers: PerSeat
    specials: PerSeat
    dealt_numbers: PerSeat
    dealt_specials: PerSeat
    discarded_numbers: int
    discarded_specials: int
    sealed: PerSeat  # bids or shots, until all are in
    policies: PerSeat
    order: PerCard  # the hands one after another, then the undealt cards
    stream: int
    answer: int  # the choice of the seat whose turn it is, or NONE


class Trace:
    """A round's shuffle and decisions. For other decisions than cards, `numbers` is a mask of the legal values."""

    on: bool
    length: int
    entries: Annotated[Array[Array[int]], np.int64, 2 * CARDS + 3 * SEATS, 7]


TRACE_COLUMNS = ("kind", "seat", "numbers", "specials", "choice", "top", "eager")


class BatchProgress:
    """Where a batch of games stands, so that the loop can stop and go on."""

    seed: int
    game: int
    end: int  # the first game not to play
    single_round: int  # or 0 for whole games
    round_number: int
    in_round: bool
    rows: int  # written so far
    totals: PerSeat
    stacked: bool  # deal `stack` in place of a shuffle
    stack: PerCard


def set_up(options: Any, people: int) -> Setup:
    """`options` has an attribute for each name in `SUPPORTED`."""
    setup = blank(Setup)
    setup.people = people
    setup.ghost = people == 2 and options.ghost != "off"
    setup.opener_follows_ghost = options.ghost == "2024"
    setup.seats = people + setup.ghost
    setup.whale_player_leads = options.empty_whale_leader == "whale-player"
    setup.kraken_neighbour_leads = options.kraken_leader == "left"
    setup.alliance_under_whale = options.alliance_under_whale
    setup.alliance_with_loot = options.alliance_with_loot
    setup.mermaid_bonus = options.mermaid_bonus
    setup.pirate_bonus = options.pirate_bonus
    setup.king_paid_for = _KING_PAID_FOR[options.king_paid_for]
    setup.bonus_on_miss = options.bonus_on_miss
    setup.extra_rounds = options.tie == "extra-round"
    setup.powers = options.pirate_powers
    setup.scoring = _SCORINGS[options.scoring]
    for lead in range(NO_SUIT + 1):
        setup.next_lead[:, lead] = [_next_lead(options, lead, play) for play in range(cards.PLAYS)]
    _fill_deck(setup, options)
    _fill_schedule(setup, options)
    return setup


def _next_lead(options: Any, lead: int, play: int) -> int:
    if lead != UNDECIDED:
        return NO_SUIT if options.creature_frees_suit and play in (cards.KRAKEN, cards.WHALE) else lead
    if play < cards.NUMBERS:
        return play // 14
    passes_the_lead = cards.special(play).rank == cards.FLEEING_RANK
    return UNDECIDED if passes_the_lead or options.suit_set_by == "first-number" else NO_SUIT


def _fill_deck(setup: Setup, options: Any) -> None:
    setup.deck_numbers = cards.ALL_NUMBERS & ~(cards.FOURTEENS if options.box == "2013" else 0)
    setup.deck_specials = sum(kind.bits for kind in cards.SPECIALS if not kind.option or getattr(options, kind.option))
    if setup.ghost and options.ghost == "2024":
        setup.deck_specials &= ~cards.LOOTS
    held = int(setup.deck_numbers) | int(setup.deck_specials) << cards.NUMBERS
    deck = [card for card in range(cards.CARDS) if held >> card & 1]
    setup.deck[: len(deck)] = deck
    setup.deck_size = len(deck)
    setup.basic_size = sum(card < cards.LOOT for card in deck)
    lowest = [(1 << copies.bit_count()) - 1 for copies in range(32)]
    pirates = range(32) if options.pirate_powers else lowest
    setup.lowest_copies[:] = [high << 5 | low for high in pirates for low in lowest]


def _fill_schedule(setup: Setup, options: Any) -> None:
    largest = 8 if setup.people == 8 and options.eight_player_hand == "eight" else setup.deck_size // setup.seats
    by_round = options.zero_bid == "round" and options.schedule == tuple(range(1, 11))
    setup.rounds = len(options.schedule)
    for index, wanted in enumerate(options.schedule):
        setup.hand_sizes[index] = min(wanted, largest)
        setup.zero_stakes[index] = 10 * (index + 1 if by_round else setup.hand_sizes[index])
