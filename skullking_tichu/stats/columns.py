"""Rows as people read them: the kernel's columns and others made from them. `definitions` describes each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.kernel.rows import (
    SKULL_KING_SPECIALS,
    SKULL_KING_SUITS,
    TICHU_SPECIALS,
    TICHU_SUITS,
    UNKNOWN,
    SkullKingColumn,
    TichuColumn,
)
from skullking_tichu.skullking.cards import EXPANSION_CARDS, NAMED_PIRATES, STOCK
from skullking_tichu.stats.definitions import round_columns

Column: TypeAlias = NDArray[Any]
"""Whole numbers or text. Where some are unknown, the numbers are floats with NaN there, and the text is empty.

Text of a few different words may come from a file as a `pandas.Categorical`.
"""
Chunk: TypeAlias = dict[str, Column]
"""The rows of some games, by column."""

_PIECE = 14  # a mask is looked up so many bits at a time
_BITS_SET = np.array([bits.bit_count() for bits in range(1 << _PIECE)])

_NUMBER_CARDS = tuple(f"{suit}{number}" for suit in SKULL_KING_SUITS for number in range(1, 15))
EXPANSION_BITS = tuple(card.name for card, stock in STOCK.items() if card in EXPANSION_CARDS and stock.copies)
"""Every card of the expansion is a bit of the specials mask, after the kernel's own."""
_SKULL_KING_COUNTS = {"pirates": "pirate", "escapes": "escape", "mermaids": "mermaid", "skull_king": "skull-king"}
_SKULL_KING_COUNTS |= {card: card for card in ("tigress", "loot", "kraken", "whale")}
TICHU_CARDS = (*(f"{suit}{rank}" for rank in (*range(2, 11), *"JQKA") for suit in TICHU_SUITS), *TICHU_SPECIALS)
_TICHU_HANDS = {"": "dealt_cards", "first_": "first_cards", "exchanged_": "exchanged_cards"}
_HIGH_PLAIN = sum(1 << _NUMBER_CARDS.index(f"{suit}{number}") for suit in "GPY" for number in (13, 14))
_RANKED = (1 << 52) - 1

MASKS = frozenset({"dealt_numbers", "dealt_specials", "winning_numbers", "winning_specials", *_TICHU_HANDS.values()})


class Derived(NamedTuple):
    needs: tuple[str, ...]
    of: Callable[..., Column]
    across_rows: bool = False
    """It looks at a game's other rows too, and so deals with unknown values itself."""


class Columns:
    """The columns of one game's rows, and how to get those that a file lacks.

    `players` names each seat's. Only `whole_games` have winners.
    """

    def __init__(self, game: str, rules: Any, players: Sequence[str] = (), whole_games: bool = False) -> None:
        stored, derive = _GAMES[game]
        seats = np.array([*players, "dummy"], dtype=object)
        self.kernel = [column.name.lower() for column in stored]
        self._derived = {"player": Derived(("seat",), partial(seats.take, mode="clip")), **dict(derive(rules))}
        won = _won_game if whole_games else lambda game, *_: np.full(len(game), np.nan)
        self._derived["won_game"] = Derived(("game", "round", "total"), won, across_rows=True)
        self.names = [*self.kernel, *self._derived]
        self.definitions = round_columns(game)

    def needed(self, names: Sequence[str], stored: Sequence[str]) -> list[str]:
        """What to read from a file with the `stored` columns, to have `names`."""
        needs = (
            self._derived[name].needs if name in self._derived and name not in stored else [name] for name in names
        )
        return list(dict.fromkeys(need for some in needs for need in some))

    def completed(self, chunk: Mapping[str, Column], names: Sequence[str]) -> Chunk:
        return {name: chunk[name] if name in chunk else self._derive(name, chunk) for name in names}

    def completed_for(self, chunk: Mapping[str, Column], rows: Column) -> Chunk:
        """Every column, for some of the rows."""
        across = [name for name, derived in self._derived.items() if derived.across_rows]
        whole = self.completed(chunk, [*chunk, *across])
        return self.completed({name: column[rows] for name, column in whole.items()}, self.names)

    def split(self, rows: NDArray[np.int64]) -> Chunk:
        return dict(zip(self.kernel, np.ascontiguousarray(rows.T), strict=True))

    def _derive(self, name: str, chunk: Mapping[str, Column]) -> Column:
        needs, of, across_rows = self._derived[name]
        given = [chunk[need] for need in needs]
        if across_rows or all(column.min(initial=0) >= 0 for column in given):
            return of(*given)
        unknown = np.any([column == UNKNOWN for column in given], axis=0)
        return np.where(unknown, "" if self.definitions[name].is_text else np.nan, of(*given))


def _skull_king(rules: Any) -> Iterator[tuple[str, Derived]]:
    named = iter(card.name for card in NAMED_PIRATES)
    specials = tuple(next(named) if card == "pirate" and rules.pirate_powers else card for card in SKULL_KING_SPECIALS)
    written = partial(written_hands, (_NUMBER_CARDS, specials + EXPANSION_BITS if rules.expansion else specials))
    yield "hand", Derived(("dealt_numbers", "dealt_specials"), written)
    yield "made", Derived(("bid", "won"), lambda bid, won: (bid == won).astype(np.int64))
    for name, card in _SKULL_KING_COUNTS.items():
        copies = partial(count_bits, SKULL_KING_SPECIALS.index(card), SKULL_KING_SPECIALS.count(card))
        yield name, Derived(("dealt_specials",), copies)
    yield "trumps", Derived(("dealt_numbers",), partial(count_bits, _NUMBER_CARDS.index("B1"), 14))
    yield "table_bids", Derived(("game", "round", "bid"), _table_bids, across_rows=True)
    yield "winning_cards", Derived(("winning_numbers", "winning_specials"), written)
    yield "high_trumps", Derived(("dealt_numbers",), partial(count_bits, _NUMBER_CARDS.index("B10"), 5))
    yield "high_plain", Derived(("dealt_numbers",), lambda mask: count_bits(0, 42, mask & _HIGH_PLAIN))
    yield "lead", Derived(("game", "round", "seat", "total", "score"), _lead, across_rows=True)
    if rules.expansion:
        masks, first_pirate = ("dealt_numbers", "dealt_specials"), SKULL_KING_SPECIALS.index("pirate")
        yield "pirates", Derived(masks, lambda _, held: count_bits(first_pirate, 5, held) + _held(held, "mary-thorne"))
        yield "trumps", Derived(masks, lambda numbers, held: count_bits(42, 14, numbers) + _held(held, "B7x B8x B0x"))


def _held(specials: Column, names: str) -> Column:
    """How many of these cards of the expansion each hand has."""
    places = (len(SKULL_KING_SPECIALS) + EXPANSION_BITS.index(name) for name in names.split())
    return np.asarray(sum(specials >> place & 1 for place in places))


def _tichu(rules: Any) -> Iterator[tuple[str, Derived]]:
    yield "made", Derived(("call", "place"), lambda call, place: np.where(call > 0, place == 1, np.nan))
    for stage, mask in _TICHU_HANDS.items():
        yield f"{stage}hand", Derived((mask,), partial(written_hands, (TICHU_CARDS,)))
        yield f"{stage}aces", Derived((mask,), partial(count_bits, TICHU_CARDS.index("GA"), 4))
        for card in reversed(TICHU_SPECIALS):
            yield stage + card, Derived((mask,), partial(count_bits, TICHU_CARDS.index(card), 1))
        yield f"{stage}bombs", Derived((mask,), count_bombs)
    deal = "game", "round"
    yield "partner_call", Derived((*deal, "team", "seat", "call"), _partner_call, across_rows=True)
    yield "opponent_call", Derived((*deal, "team", "call"), _opponent_call, across_rows=True)
    yield "opponent_made", Derived((*deal, "team", "call", "place"), _opponent_made, across_rows=True)
    yield "margin", Derived((*deal, "team", "score"), _margin, across_rows=True)
    lead = (lambda game, *_: np.full(len(game), np.nan)) if rules.grand_seigneur else _team_lead
    yield "lead", Derived((*deal, "team", "seat", "players", "total", "score"), lead, across_rows=True)


_GAMES = {"skull-king": (SkullKingColumn, _skull_king), "tichu": (TichuColumn, _tichu)}


def count_bits(first: int, bits: int, masks: Column) -> Column:
    """How many of so many bits are set, from the `first`."""
    low = masks >> first & (1 << min(bits, _PIECE)) - 1
    counts: Column = low if bits == 1 else _BITS_SET[low]
    return counts + count_bits(first + _PIECE, bits - _PIECE, masks) if bits > _PIECE else counts


def count_bombs(masks: Column) -> Column:
    """Each four of a kind counts once, and so does each straight flush, however long."""
    cards = masks & _RANKED
    fours = cards & cards >> 1 & cards >> 2 & cards >> 3 & _RANKED // 15
    runs = cards & cards >> 4 & cards >> 8 & cards >> 12 & cards >> 16
    return count_bits(0, 52, fours) + count_bits(0, 52, runs & ~(runs >> 4))


def run_numbers(*keys: Column) -> Column:
    """Number the runs of neighbouring rows that agree in every key, from 0."""
    changes = np.zeros(len(keys[0]), bool)
    for key in keys:
        changes[1:] |= key[1:] != key[:-1]
    return changes.cumsum()


def _known(column: Column) -> Column:
    return column if column.min(initial=0) >= 0 else np.where(column == UNKNOWN, np.nan, column)


def _whole(column: Column) -> Column:
    """As integers, unless some are unknown."""
    known = np.isfinite(column)
    return column.astype(np.int64) if known.all() else np.where(known, column, np.nan)


def _highest(groups: Column, values: Column) -> Column:
    """For each row, the highest known value in its group, or minus infinity."""
    best = np.full(groups.max(initial=0) + 1, -np.inf)
    np.maximum.at(best, groups, np.nan_to_num(values.astype(float), nan=-np.inf, neginf=-np.inf))
    found: Column = best[groups]
    return found


def _highest_of_others(groups: Column, sides: Column, values: Column) -> Column:
    """The same among the rows of the group's other sides."""
    best = _highest(groups, values)
    leads = sides == _highest(groups, np.where(values == best, sides, np.nan))
    return np.where(leads, _highest(groups, np.where(leads, np.nan, values)), best)


def _table_bids(game: Column, round: Column, bid: Column) -> Column:
    deals = run_numbers(game, round)
    return _whole(np.bincount(deals, _known(bid))[deals])


def _margin(game: Column, round: Column, side: Column, points: Column) -> Column:
    return _whole(points - _highest_of_others(run_numbers(game, round), side, points))


def _lead(game: Column, round: Column, side: Column, total: Column, score: Column) -> Column:
    return _margin(game, round, side, total - score)


def _team_lead(
    game: Column, round: Column, team: Column, seat: Column, players: Column, total: Column, score: Column
) -> Column:
    """Three players change partners, so each is a side, and their dummy has no total."""
    return _lead(game, round, np.where(players == 3, seat, team), np.where(seat < players, total, np.nan), score)


def _won_game(game: Column, round: Column, total: Column) -> Column:
    """Every round of a game lists the same seats in the same order."""
    games, deals = run_numbers(game), run_numbers(game, round)
    starts = np.flatnonzero(np.diff(deals, prepend=-1))
    final = total[np.arange(len(game)) - starts[deals] + starts[_highest(games, deals).astype(np.int64)]]
    return np.asarray(final == _highest(games, final), np.int64)


def _partner_call(game: Column, round: Column, team: Column, seat: Column, call: Column) -> Column:
    teams = run_numbers(game, round) * (team.max(initial=0) + 1) + team
    return _whole(_highest_of_others(teams, seat, _known(call)))


def _opponent_call(game: Column, round: Column, team: Column, call: Column) -> Column:
    return _whole(_highest_of_others(run_numbers(game, round), team, _known(call)))


def _opponent_made(game: Column, round: Column, team: Column, call: Column, place: Column) -> Column:
    made = np.where((call > 0) & (place != UNKNOWN), place == 1, np.nan)
    return _whole(_highest_of_others(run_numbers(game, round), team, made))


def written_hands(decks: tuple[tuple[str, ...], ...], *masks: Column) -> Column:
    """Hands in the game's notation. Each deck names the bits of one mask."""
    pieces = []
    for cards, mask in zip(decks, masks, strict=True):
        for first in range(0, len(cards), _PIECE):
            words = _every_subset(cards[first : first + _PIECE])
            pieces.append(words[mask >> first & len(words) - 1].tolist())
    return np.array(list(map(str.rstrip, map("".join, zip(*pieces, strict=True)))), dtype=object)


@cache
def _every_subset(cards: tuple[str, ...]) -> Column:
    words = [""]
    for card in cards:
        words += [f"{lower}{card} " for lower in words]
    return np.array(words, dtype=object)
