"""What to bid: play a hand towards every bid, over many deals of the other cards."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from skullking_tichu.advice.positions import table_with_advisers
from skullking_tichu.advice.winning import chance_of, estimate_of, read_totals, win_chances
from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError, inside
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import Json, read_count
from skullking_tichu.engines.engine import Plan, Rows
from skullking_tichu.engines.skullking.codec import number_cards
from skullking_tichu.engines.skullking.players import session_for, with_add_ons
from skullking_tichu.kernel.skullking.cards import NUMBERS, special
from skullking_tichu.kernel.skullking.players.playouts import CANNONBALL_SCORE, EVERYONE, MADE, SCORE, try_bids
from skullking_tichu.kernel.skullking.session import Session
from skullking_tichu.players.registry import USUAL_POLICY
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.cards import NAMED_PIRATES, PIRATE, Cards
from skullking_tichu.skullking.dealing import (
    cards_dealt,
    deck_at_table,
    refuse_impossible_players,
    refuse_impossible_round,
)
from skullking_tichu.skullking.notation.cards import names, read_hand, refuse_extra_copies, too_many
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.stats.estimates import Estimate, mean, proportion

__all__ = ["BidAdvice", "BidValue", "advise_bid"]

_MOST_DEALS, _MOST_DEALS_WITH_TOTALS = 10_000_000, 200_000
_USUAL_DEALS, _FEWEST_USUAL_DEALS = 20_000, 1000
_USUAL_TRICKS, _USUAL_NETWORK_CARDS = 2_200_000, 1_000_000
"""What is played out by default: larger hands and a slower player get fewer deals, so as to take no longer."""
_BATCH = 5000
_LAST_EXTRA_ROUND = 1000
_SHOTS: tuple[Literal["grapeshot"], Literal["cannonball"]] = ("grapeshot", "cannonball")


@dataclass(frozen=True, slots=True)
class BidValue:
    """The chance to make a bid and the points to expect, when the hand is played towards it."""

    bid: int
    made: Estimate
    score: Estimate
    shot: Literal["grapeshot", "cannonball"] | None = None
    """Under cannonball scoring, the better of the two, which `score` assumes."""
    win: Estimate | None = None
    """The chance to win the game, if totals were given."""

    def as_json(self) -> dict[str, Any]:
        found = {"bid": self.bid, "made": self.made.as_json(), "score": self.score.as_json(), "shot": self.shot}
        return found | ({"win": self.win.as_json()} if self.win else {})


@dataclass(frozen=True, slots=True, kw_only=True)
class BidAdvice:
    """`bids[n]` is the value of bidding n. `rules` are those played: the deck holds every card of the hand."""

    best_bid: int
    too_close: tuple[int, ...]
    """The other bids that the deals cannot tell from the best, at 95%."""
    bids: tuple[BidValue, ...]
    hand: tuple[str, ...]
    players: int
    seat: int
    round: int
    rules: Rules
    deals: int
    seed: int
    policy: str = USUAL_POLICY
    partial: bool = False
    """Whether more cards were dealt to the hand at random."""
    exactly: bool = False
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    def as_json(self) -> dict[str, Any]:
        return {
            "best_bid": self.best_bid,
            "too_close": list(self.too_close),
            "bids": [each.as_json() for each in self.bids],
            "hand": list(self.hand),
            "partial": self.partial,
            "exactly": self.exactly,
            "players": self.players,
            "seat": self.seat,
            "round": self.round,
            "rules": CATALOG.write(self.rules),
            "policy": self.policy,
            "deals": self.deals,
            "seed": self.seed,
        }


def advise_bid(
    hand: str | Iterable[object],
    *,
    players: int = 4,
    seat: int = 0,
    rules: Rules | str | None = None,
    round: int | None = None,
    deals: int | None = None,
    seed: int = 0,
    policy: str | None = None,
    partial: bool = False,
    exactly: bool = False,
    totals: Json = None,
) -> BidAdvice:
    """Value each bid for a hand just dealt, with `policy` playing every seat. Seat 0 leads the first trick.

    `rules` may name a preset. `round` is the first that deals this many cards, unless given. A `partial` hand is filled
    up at random for the given round; with `exactly`, by no further copy of a card that it names. With `totals`, by
    seat, the best bid is the likeliest to win the game. Without a `policy` it is `learned`, or else `heuristic` where
    the rules call for that.
    """
    with inside("hand"):
        cards, rules = read_dealt_hand(hand, rules if isinstance(rules, Rules) else CATALOG.read(rules), players)
    refuse_impossible_players(players, rules)
    round = read_count("round", round_of(len(cards), rules, players, round, partial), 1, _LAST_EXTRA_ROUND)
    plan = table_with_advisers(GAME.name, rules, players, policy)
    plan = replace(plan, seed=read_count("seed", seed, 0, 2**63 - 1), single_round=round)
    read_count("seat", seat, 0, players - 1)
    standing = None if totals is None else read_totals(plan, totals)
    size = cards_dealt(rules, players, round)
    if deals is not None:
        read_count("deals", deals, 100, _MOST_DEALS if standing is None else _MOST_DEALS_WITH_TOTALS)
    session = session_for(plan)
    count = deals or _usual_deals(session, size)
    batches = _trials(session, seat, cards, exactly, count)
    if standing is None:
        bids, ranked = _value_bids(batches, rules, count)
    else:
        bids, ranked = _value_by_winning(np.concatenate(list(batches)), plan, seat, standing)
    return BidAdvice(
        best_bid=ranked[0],
        too_close=tuple(sorted(ranked[1:])),
        bids=bids,
        hand=tuple(card.name for card in cards),
        players=players,
        seat=seat,
        round=round,
        rules=rules,
        deals=count,
        seed=seed,
        policy=plan.policies[0],
        partial=size > len(cards),
        exactly=exactly,
        caveat=plan.caveat,
    )


def read_dealt_hand(typed: str | Iterable[object], rules: Rules, players: int) -> tuple[Cards, Rules]:
    """The cards, and the rules with any add-on in the hand shuffled in."""
    hand = read_hand(typed if isinstance(typed, str) else [str(card) for card in typed])
    if not hand:
        raise UnreadableError(Text("The hand is empty.", "손패가 비어 있습니다."))
    refuse_extra_copies(hand, rules)
    if not rules.pirate_powers:
        hand = tuple(PIRATE if card in NAMED_PIRATES else card for card in hand)
    elif PIRATE in hand:
        reason = Text("With pirate powers, each pirate has a name.", "해적 능력을 쓸 때는 해적마다 이름이 있습니다.")
        raise AmbiguousError(reason, names(card for card in NAMED_PIRATES if card not in hand))
    rules = with_add_ons(rules, hand)
    deck = Counter(deck_at_table(rules, players))
    for card, count in Counter(hand).items():
        if count > deck[card]:
            raise SktError(too_many(card, count, deck[card]))
    return hand, rules


def round_of(size: int, rules: Rules, players: int, given: int | None, partial: bool = False) -> int:
    """The given round if it deals hands of this size, or else the first round that does."""
    if given is not None:
        refuse_impossible_round(given, rules)
        dealt = cards_dealt(rules, players, given)
        if size > dealt or (size < dealt and not partial):
            reason = Text(
                f"The hand's size is {size}, but in round {given} each of {players} players gets {dealt}.",
                f"손패는 {size}장인데, {players}명일 때 {given}라운드에서는 {dealt}장씩 받습니다.",
            )
            hint = Text(" With --partial the rest is dealt at random.", " --partial을 쓰면 나머지는 무작위로 채웁니다.")
            raise SktError(reason + hint if size < dealt else reason)
        return given
    if partial:
        raise SktError(Text("Part of a hand needs its --round.", "손패의 일부만 적을 때는 --round도 필요합니다."))
    sizes = [cards_dealt(rules, players, round) for round in range(1, len(rules.schedule) + 1)]
    if size not in sizes:
        listed = ", ".join(map(str, sorted(set(sizes))))
        raise SktError(
            Text(
                f"No round deals a hand of {size} to {players} players. The hand sizes are {listed}.",
                f"{players}명에게 {size}장씩 나누어 주는 라운드는 없습니다. 가능한 장수: {listed}.",
            )
        )
    return sizes.index(size) + 1


def _usual_deals(session: Session, size: int) -> int:
    tricks = size * (size + 1)
    if session.network is None:
        return min(_USUAL_DEALS, _USUAL_TRICKS // tricks)
    return min(
        _USUAL_DEALS,
        max(_FEWEST_USUAL_DEALS, _USUAL_NETWORK_CARDS // (tricks * int(session.setup.people)) // 500 * 500),
    )


def _trials(session: Session, seat: int, cards: Cards, exactly: bool, deals: int) -> Iterator[Rows]:
    known = number_cards(session.setup, [card.name for card in sorted(cards)])
    barred = sum({special(card).bits for card in known if card >= NUMBERS}) if exactly else 0
    for done in range(0, deals, _BATCH):
        yield try_bids(session, seat, known, min(_BATCH, deals - done), barred)[1]


def _by_shot(outcomes: Rows) -> Rows:
    """The scores of each bid with grapeshot, and then of each with the cannonball."""
    return np.hstack([outcomes[:, :, SCORE], outcomes[:, :, CANNONBALL_SCORE]])


def _shot(rules: Rules, fired: int) -> Literal["grapeshot", "cannonball"] | None:
    return _SHOTS[fired] if rules.scoring == "cannonball" else None


def _value_bids(batches: Iterable[Rows], rules: Rules, deals: int) -> tuple[tuple[BidValue, ...], list[int]]:
    """Each bid's value, and the best bid followed by those that are too close to it."""
    made = scores = products = np.zeros(1, np.int64)
    for outcomes in batches:
        by_shot = _by_shot(outcomes)
        made, scores = made + outcomes[:, :, MADE].sum(axis=0), scores + by_shot.sum(axis=0)
        products = products + by_shot.T @ by_shot
    count = len(made)
    fires = scores.reshape(2, count).argmax(axis=0)
    chosen = np.arange(count) + count * fires
    scores, products = scores[chosen], products[np.ix_(chosen, chosen)]
    best = int(scores.argmax())
    # All bids met the same deals, so the gap to the best is estimated deal by deal.
    gaps, squared_gaps = scores[best] - scores, products[best, best] - 2 * products[best] + products.diagonal()
    close = [bid for bid in range(count) if mean(int(gaps[bid]), int(squared_gaps[bid]), deals).low <= 0]
    values = tuple(
        BidValue(
            bid,
            proportion(int(made[bid]), deals),
            mean(int(scores[bid]), int(products[bid, bid]), deals),
            _shot(rules, fired),
        )
        for bid, fired in enumerate(fires)
    )
    return values, [best, *(bid for bid in close if bid != best)]


def _value_by_winning(
    outcomes: Rows, plan: Plan, seat: int, totals: tuple[int, ...]
) -> tuple[tuple[BidValue, ...], list[int]]:
    """The same, by the chance to win. Points decide between equal chances."""
    assert plan.single_round is not None
    deals, count, _ = outcomes.shape
    points = _by_shot(outcomes).astype(float)
    # The kernel's first leader moves round the table, while here it is always seat 0.
    everyone = np.tile(np.roll(outcomes[:, :, EVERYONE:], 1 - plan.single_round, axis=2), (1, 2, 1))
    everyone[:, :, seat] = points
    wins = win_chances(plan, plan.single_round, totals, everyone, seat, plan.seed)
    merits = list(zip(wins.mean(axis=0), points.mean(axis=0), strict=True))
    chosen = [max(bid, bid + count, key=merits.__getitem__) for bid in range(count)]
    values = tuple(
        BidValue(
            bid,
            proportion(int(outcomes[:, bid, MADE].sum()), deals),
            estimate_of(points[:, column]),
            _shot(plan.rules, column // count),
            chance_of(wins[:, column]),
        )
        for bid, column in enumerate(chosen)
    )
    best = max(chosen, key=merits.__getitem__)

    def gaps(column: int) -> NDArray[np.float64]:
        judged = points if np.array_equal(wins[:, best], wins[:, column]) else wins
        return judged[:, best] - judged[:, column]

    close = [column for column in chosen if column != best and estimate_of(gaps(column)).low <= 0]
    return values, [column % count for column in (best, *close)]
