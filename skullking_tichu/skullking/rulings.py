"""Ask for a ruling from Python. `rules` is a `Rules`, a preset's name, or settings such as `{"kraken": True}`."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from skullking_tichu.core.questions import Answer, answer
from skullking_tichu.core.values import Json
from skullking_tichu.skullking.cards import Card
from skullking_tichu.skullking.options import CATALOG
from skullking_tichu.skullking.questions.legal import LEGAL
from skullking_tichu.skullking.questions.score import SCORE
from skullking_tichu.skullking.questions.trick import TRICK
from skullking_tichu.skullking.rules import Rules

AnyRules: TypeAlias = "Rules | str | Mapping[str, Json]"
AnyCards: TypeAlias = str | Iterable[Card | str]


def read_rules(rules: AnyRules = "guide") -> Rules:
    """Turn a preset's name or a mapping of settings into `Rules`."""
    return rules if isinstance(rules, Rules) else CATALOG.read(rules)


def trick(cards: AnyCards, *, rules: AnyRules = "guide") -> Answer:
    """Who wins these cards, played in this order: `winner`, `next_leader`, `bonus` and `alliances`."""
    return answer(TRICK, {"cards": _typed(cards)}, read_rules(rules), CATALOG)


def legal(hand: AnyCards, trick: AnyCards = "", *, rules: AnyRules = "guide") -> Answer:
    """Which cards of the hand may be played to the trick so far: `legal`."""
    return answer(LEGAL, {"hand": _typed(hand), "trick": _typed(trick)}, read_rules(rules), CATALOG)


def score(
    *,
    round: int,
    bid: int,
    won: int | None = None,
    bonus: int = 0,
    took: Iterable[AnyCards] = (),
    players: int | None = None,
    alliances: int = 0,
    stake: int = 0,
    cannonball: bool = False,
    extras: int = 0,
    locker: int = 0,
    rules: AnyRules = "guide",
) -> Answer:
    """One player's `score` for a round. `alliances` counts those in which the partner's bid was exact.

    Examples:
        >>> score(round=5, bid=2, won=2, took=["pirate skull-king G3", "B14 G2 G9"])["score"]
        90
    """
    tricks = [took] if isinstance(took, str) else [_typed(trick) for trick in took]
    given = {"round": round, "bid": bid, "won": won, "bonus": bonus, "took": tricks, "players": players}
    variants = {"alliances": alliances, "stake": stake, "cannonball": cannonball, "extras": extras, "locker": locker}
    return answer(SCORE, {**given, **variants}, read_rules(rules), CATALOG)


def _typed(cards: AnyCards) -> Json:
    if isinstance(cards, Card):
        return cards.name
    return cards if isinstance(cards, str) or not isinstance(cards, Iterable) else [str(card) for card in cards]
