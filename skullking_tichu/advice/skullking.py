"""What to bid: play a hand towards every bid, over many deals of the other cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from skullking_tichu.advice.positions import why_best
from skullking_tichu.advice.weighing import SMALL_BATCH, Weighing, read_seed, table_with_advisers, with_totals
from skullking_tichu.core.errors import AmbiguousError, SktError, UnreadableError, inside
from skullking_tichu.core.text import Language, Text
from skullking_tichu.core.values import Json, read_count
from skullking_tichu.engines.engine import Plan
from skullking_tichu.engines.evaluator import Evaluation
from skullking_tichu.engines.playouts import Assumptions, view_before_looking
from skullking_tichu.engines.skullking.players import with_add_ons
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.actions import Bid, Shot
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
from skullking_tichu.stats.estimates import Estimate

_USUAL_DEALS, _FEWEST_USUAL_DEALS, _MOST_DEALS = 20_000, 1000, 1_000_000
_USUAL_CARDS = {"heuristic": 8_800_000, "learned": 1_000_000}
"""What is played out by default: larger hands and a slower player get fewer deals, so as to take no longer."""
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
    """For a partial hand: the best bid for someone who could not look at the rest."""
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
    policy: str
    why: Text
    """What the best bid does better, in a sentence."""
    partial: bool = False
    """Whether more cards were dealt to the hand at random."""
    exactly: bool = False
    caveat: Text | None = None
    """What to keep in mind if `policy` was not trained for these rules."""

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        return {
            "best_bid": self.best_bid,
            "why": self.why.say(language),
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
    return weigh_bid(**locals()).finish()


def weigh_bid(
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
    batch: int = SMALL_BATCH,
) -> Weighing[BidAdvice]:
    """`advise_bid` in steps."""
    with inside("hand"):
        cards, rules = read_dealt_hand(hand, rules if isinstance(rules, Rules) else CATALOG.read(rules), players)
    refuse_impossible_players(players, rules)
    round = read_count("round", round_of(len(cards), rules, players, round, partial), 1, _LAST_EXTRA_ROUND)
    plan = table_with_advisers(GAME.name, rules, players, policy)
    view = with_totals(plan, view_before_looking(plan, round, read_count("seat", seat, 0, players - 1)), totals)
    by_seat = tuple(view.totals[(each - view.opener) % players] for each in range(players))
    view = replace(view, hand=tuple(sorted(cards)), totals=by_seat)
    shots = _SHOTS if rules.scoring == "cannonball" else (None,)
    choices = [
        (Bid(bid), Shot(shot == "cannonball")) if shot else Bid(bid) for bid in range(view.cards + 1) for shot in shots
    ]
    count = (
        _usual_deals(plan, view.cards * len(choices)) if deals is None else read_count("deals", deals, 100, _MOST_DEALS)
    )
    found = Evaluation(
        plan, view, choices, read_seed(seed), by_win=totals is not None, assumed=Assumptions(exactly=exactly)
    )

    def advice() -> BidAdvice:
        chosen = [found.rank(range(at, at + len(shots))).order[0] for at in range(0, len(choices), len(shots))]
        ranking = found.rank(chosen)
        best = ranking.order[0]
        values = (
            BidValue(
                bid,
                found.rate(place, "made"),
                found.level(place, best),
                shots[place % len(shots)],
                found.level(place, best, wins=True) if found.by_win else None,
            )
            for bid, place in enumerate(chosen)
        )
        return BidAdvice(
            best_bid=chosen.index(best),
            too_close=tuple(sorted(map(chosen.index, ranking.too_close))),
            bids=tuple(values),
            hand=tuple(card.name for card in cards),
            players=players,
            seat=seat,
            round=round,
            rules=plan.rules,
            deals=found.deals[best],
            seed=seed,
            policy=plan.policies[0],
            why=why_best(found, ranking),
            partial=view.cards > len(cards),
            exactly=exactly,
            caveat=plan.caveat,
        )

    return Weighing(lambda batch: found.batches(count, batch=batch), advice, batch)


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
            raise SktError(too_many(card, count, deck[card], rules))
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


def _usual_deals(plan: Plan, tricks: int) -> int:
    deals = _USUAL_CARDS[plan.policies[0]] // (tricks * plan.players) // 500 * 500
    return min(max(deals, _FEWEST_USUAL_DEALS), _USUAL_DEALS)
