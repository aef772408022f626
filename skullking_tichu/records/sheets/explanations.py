"""Every way in which a bid and its tricks can have been scored, and whether a table's ways fit one deck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from skullking_tichu.core.game import AnyGame
from skullking_tichu.skullking import GAME
from skullking_tichu.skullking.bonuses import ALLIANCE_BONUS
from skullking_tichu.skullking.cards import LOOT
from skullking_tichu.skullking.dealing import cards_dealt, deck_at_table, tricks_possible
from skullking_tichu.skullking.possible_bonuses import Haul, Spent, Supply, hauls, leanest, supply_for
from skullking_tichu.skullking.rules import Rules
from skullking_tichu.skullking.scoring import score_result
from skullking_tichu.skullking.state import Result, Score
from skullking_tichu.skullking.variants.powers import STAKES


class RoundSetting(NamedTuple):
    rules: Rules
    players: int

    def cards(self, round: int) -> int:
        return cards_dealt(self.rules, self.players, round)

    @property
    def loots(self) -> int:
        return deck_at_table(self.rules, self.players).count(LOOT)


class CardsUsed(NamedTuple):
    """What one or more players' bonuses take. `allies` counts both ends of each alliance."""

    cards: Spent
    stakes: int = 0
    allies: int = 0
    allies_without_trick: int = 0
    most_for_one: int = 0


@dataclass(frozen=True, slots=True)
class Explanation:
    """`bonuses` are the figures that a scorer may write for it: as captured or as paid, with or without the stake."""

    result: Result
    score: Score
    bonuses: frozenset[int]
    uses: frozenset[CardsUsed]


@lru_cache(maxsize=4096)
def explanations(table: RoundSetting, round: int, bid: int, won: int, *, unpaid: bool) -> tuple[Explanation, ...]:
    """The plainest comes first: no bonus, no stake and no cannonball. With `unpaid`, forfeited captures count."""
    rules, cards = table.rules, table.cards(round)
    stakes = STAKES if rules.pirate_powers and won and cards > 1 else (0,)
    shots = (False, True) if rules.scoring == "cannonball" else (False,)
    taken = _distinct_hauls(table, won, min(abs(bid - won), 2), unpaid=unpaid)
    plain = Result(round=round, cards=cards, bid=bid, won=won)
    results = (
        (replace(_with_haul(plain, haul), alliances=alliances, stake=stake, cannonball=shot), taken[haul])
        for stake, alliances, haul, shot in product(stakes, range(table.loots + 1), taken, shots)
    )
    return tuple(_explained(result, score_result(result, rules), ways) for result, ways in results)


@lru_cache(maxsize=256)
def _distinct_hauls(table: RoundSetting, won: int, off_by: int, *, unpaid: bool) -> dict[Haul, frozenset[Spent]]:
    """Hauls that a sheet cannot tell apart are kept as one, the smallest first."""
    plain = Result(round=1, cards=1, bid=won + off_by, won=won)
    possible = hauls(supply_for(*table), won)
    alike: dict[tuple[int, int], list[Haul]] = {}
    for haul in sorted(possible, key=lambda haul: (abs(haul.total), haul.locker, abs(haul.extras))):
        score = score_result(_with_haul(plain, haul), table.rules)
        paid = score.capture_points + score.expansion_points
        alike.setdefault((haul.total if unpaid else 0, paid), []).append(haul)
    return {same[0]: leanest(way for haul in same for way in possible[haul]) for same in alike.values()}


def _with_haul(result: Result, haul: Haul) -> Result:
    return replace(result, capture_points=haul.captures, extra_points=haul.extras, locker_points=haul.locker)


def _explained(result: Result, score: Score, ways: frozenset[Spent]) -> Explanation:
    taken = result.capture_points + result.extra_points + result.locker_points + ALLIANCE_BONUS * result.alliances
    paid = score.capture_points + score.expansion_points + score.alliance_points
    bonuses = frozenset({taken, paid, taken + score.stake_points, paid + score.stake_points})
    allies = result.alliances if score.alliance_points else 0
    uses = frozenset(CardsUsed(way, int(result.stake > 0), allies, 0 if result.won else allies, allies) for way in ways)
    return Explanation(result, score, bonuses, uses)


def first_impossible(table: RoundSetting, claims: Sequence[frozenset[CardsUsed]]) -> int | None:
    """The first player whose bonus cannot be paid beside the others'. Each claim holds one player's possible uses."""
    supply, loots = supply_for(table.rules, table.players), table.loots
    plain = CardsUsed(supply.nothing)
    so_far = {plain}
    for index, uses in enumerate(claims):
        if plain in uses:  # nothing beats needing nothing, except being the other end of an alliance
            uses = frozenset(use for use in uses if use == plain or use.allies)
        uses = frozenset(use for use in uses if (bare := use._replace(cards=plain.cards)) == use or bare not in uses)
        so_far = {both for old, new in product(so_far, uses) if (both := _joined(old, new, supply, loots))}
        if not so_far:
            return index
    if any(map(_alliances_pair_up, so_far)):
        return None
    needy = [index for index, uses in enumerate(claims) if plain not in uses]
    return next((index for index in needy if all(use.allies for use in claims[index])), needy[-1])


def _joined(first: CardsUsed, second: CardsUsed, supply: Supply, loots: int) -> CardsUsed | None:
    cards = supply.together(first.cards, second.cards)
    stakes, allies = first.stakes + second.stakes, first.allies + second.allies
    if cards is None or stakes > 1 or allies > 2 * loots:
        return None
    without_trick = first.allies_without_trick + second.allies_without_trick
    return CardsUsed(cards, stakes, allies, without_trick, max(first.most_for_one, second.most_for_one))


def _alliances_pair_up(use: CardsUsed) -> bool:
    """An alliance joins two different players, and one of them took the trick."""
    alliances, odd = divmod(use.allies, 2)
    return not odd and use.most_for_one <= alliances and use.allies_without_trick <= alliances


def other_rules(game: AnyGame, rules: Any) -> Iterator[tuple[str, Any]]:
    """The rules that differ in one option, then the presets, each with the flag that selects it."""
    yield from (
        (f"--set {option.name}={choice.word}", other)
        for option, choice, other in game.catalog.alternatives(rules)
        if (option.name, choice.value) != ("expansion", True)
    )
    yield from ((f"--rules {preset.name}", preset.rules) for preset in game.catalog.presets if preset.rules != rules)


def with_the_expansion(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """The last resort, so that it is not offered to those whose sheet a basic option explains."""
    if rules.box == "2021" and not rules.expansion:
        yield "--set expansion=true", replace(rules, expansion=True)
        if not rules.loot:
            yield "--set expansion=true --set loot=true", replace(rules, expansion=True, loot=True)


@lru_cache(maxsize=256)
def settings_that_allow(table: RoundSetting, round: int, won: int) -> tuple[str, ...]:
    """The flags under which a round of the same size may have this many tricks won."""
    others = ((flag, RoundSetting(rules, table.players)) for flag, rules in other_rules(GAME, table.rules))
    flags = [
        flag
        for flag, other in others
        if other.players <= other.rules.most_players
        and other.cards(round) == table.cards(round)
        and won in tricks_possible(*other, round)
    ]
    return tuple([flag for flag in flags if flag.startswith("--set")] or flags)
