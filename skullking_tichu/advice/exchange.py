"""Which three cards to give in Tichu. There are over 2,000 ways, so they are settled one receiver at a time."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from skullking_tichu.engines import engine_for
from skullking_tichu.engines.evaluator import Evaluation, Ranking, estimate_of
from skullking_tichu.stats.estimates import Estimate
from skullking_tichu.tichu import Exchange
from skullking_tichu.tichu.cards import RANK

_RECEIVERS = (1, 0, 2)  # places in an exchange. The partner's card matters most.
_ERRORS_TO_DROP = 1.5
_ERRORS_TO_OVERRULE = 2.5  # so that luck does not pick among exchanges that are equally good
_FINALISTS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Gift:
    """What to give one seat."""

    seat: int
    card: str
    as_good: tuple[str, ...]
    """Other cards that stayed in the running to the end, and that the deals cannot tell from `card`."""
    runner_up: str | None
    """The best of the cards that are clearly worse."""
    loss: Estimate | None
    """The points that `runner_up` would cost."""

    def as_json(self) -> dict[str, Any]:
        plain = {"seat": self.seat, "card": self.card, "as_good": list(self.as_good), "runner_up": self.runner_up}
        return plain | {"loss": self.loss and self.loss.as_json()}


class ExchangeSearch:
    """Start from the adviser's own exchange. For each receiver, race every other card, and take one that clearly wins.

    The choices that the evaluation already has, such as a call, are weighed beside the exchange that comes out.
    """

    def __init__(self, found: Evaluation, actions: Sequence[Any], deals: int) -> None:
        self._found, self._deals, self._others = found, deals, list(range(len(found.choices)))
        plan, exchanges = found.plan, tuple(action for action in actions if isinstance(action, Exchange))
        self._engine, self._allowed = engine_for(plan.game), {exchange.cards for exchange in exchanges}
        favourite = self._engine.decide(plan, plan.policies[0], found.view, exchanges, 0)
        (self._best,) = found.add([favourite if favourite in exchanges else exchanges[0]])
        self._races: dict[int, tuple[int, list[int]]] = {}
        """By receiver: the winner so far, and all that ran."""

    def steps(self, batch: int) -> Iterator[None]:
        found = self._found
        for receiver in _RECEIVERS:
            field, first = found.add(self._variants(receiver)), max(self._deals // 20, 20)
            self._races[receiver] = self._best, field
            yield from found.race(
                _FINALISTS * self._deals + 2 * first * len(field),
                field,
                first=first,
                most=self._deals,
                errors=_ERRORS_TO_DROP,
                keep=[self._best],
                fewest=_FINALISTS,
                batch=batch,
            )
            self._best = found.rank(field, favourite=self._best, errors=_ERRORS_TO_OVERRULE).order[0]
            self._races[receiver] = self._best, field
        found.dropped -= set(self._others)
        yield from found.batches(found.deals[self._best], [self._best, *self._others], batch)
        yield

    def _variants(self, receiver: int) -> list[Exchange]:
        """The best exchange, then each other card for this receiver. One that was to go elsewhere changes places."""
        cards, view = self._found.choices[self._best].cards, self._found.view
        variants: dict[Any, Exchange] = {}
        for card in (cards[receiver], *view.hand):
            changed = [cards[receiver] if each == card else each for each in cards]
            changed[receiver] = card
            if tuple(changed) in self._allowed:
                variants.setdefault(self._engine.likeness(view, variant := Exchange(tuple(changed))), variant)
        return list(variants.values())

    def rank(self) -> Ranking:
        """The best exchange, the finalists for each receiver, and the other choices."""
        found, finalists = self._found, []
        for _, field in self._races.values():
            order = found.rank([self._best, *field]).order
            new = [place for place in order if place != self._best and place not in finalists]
            finalists += sorted(new, key=lambda place: -found.deals[place])[: _FINALISTS - 1]
        best = found.rank([self._best, *self._others], favourite=self._best, errors=_ERRORS_TO_OVERRULE).order[0]
        among = list(dict.fromkeys([self._best, *finalists, *self._others]))
        return found.rank(among, favourite=best, errors=math.inf)

    def gifts(self) -> tuple[Gift, ...]:
        return tuple(map(self._gift, sorted(_RECEIVERS)))

    def _gift(self, receiver: int) -> Gift:
        found = self._found
        winner, field = self._races.get(receiver, (self._best, [self._best]))
        ranking, card = found.rank(field, favourite=winner, errors=math.inf), found.choices[self._best].cards[receiver]
        by_rank = {RANK.get(card, card): winner}
        for place in sorted(ranking.order, key=found.dropped.__contains__):
            other = found.choices[place].cards[receiver]
            by_rank.setdefault(RANK.get(other, other), place)
        cards = {place: found.choices[place].cards[receiver] for place in by_rank.values() if place != winner}
        worse = next((place for place in cards if place not in ranking.too_close), None)
        return Gift(
            seat=(found.view.seat + receiver + 1) % found.view.players,
            card=card,
            as_good=tuple(cards[place] for place in ranking.too_close if place in cards and place not in found.dropped),
            runner_up=None if worse is None else cards[worse],
            loss=None if worse is None else estimate_of(found.point_gains(winner, worse)),
        )
