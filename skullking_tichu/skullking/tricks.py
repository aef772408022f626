"""Who takes a trick, and who leads the next. Positions count from the card that was led."""

from dataclasses import dataclass
from operator import attrgetter

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking import bonuses
from skullking_tichu.skullking.cards import (
    ESCAPING,
    ESCAPING_TIGRESS,
    KRAKEN,
    LOOT,
    PIRATE_TIGRESS,
    SEA_CREATURES,
    WHALE,
    Cards,
    Kind,
    Suit,
)
from skullking_tichu.skullking.clauses import advanced, winning
from skullking_tichu.skullking.legality import duty_to_follow
from skullking_tichu.skullking.rules import Rules

_NUMBER = attrgetter("number")


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a trick settled. A destroyed one has no winner. The first clause is the one that decided it.

    The last three fields are the expansion's: the winner's points for its 7s and 8s, those of the Locker's player, and
    the positions of the cards that the Plank and the Locker took out.
    """

    winner: int | None
    next_leader: int
    clauses: Clauses
    fourteen_points: int = 0
    capture_points: int = 0
    alliances: tuple[tuple[int, int], ...] = ()
    extra_points: int = 0
    locker_points: int = 0
    removed: tuple[int, ...] = ()

    @property
    def bonus(self) -> int:
        return self.fourteen_points + self.capture_points + self.extra_points


def resolve(trick: Cards, rules: Rules) -> Outcome:
    """Say who takes a complete trick, who leads next, and why. Of two sea creatures, the later one acts."""
    creatures = [card for card in trick if card in SEA_CREATURES]
    if not creatures:
        return taken(trick, *strongest(trick), rules)
    if creatures[-1] == KRAKEN:
        return _lost_to_the_kraken(trick, rules)
    order = (advanced.WHALE_AFTER_KRAKEN,) if KRAKEN in creatures else ()
    if any(card.number for card in trick):
        return taken_by_number(trick, rules, order)
    return _lost_to_the_whale(trick, rules, order)


def strongest(trick: Cards) -> tuple[int, Clauses]:
    """Rank a trick that has no sea creature. Of equal cards, the first wins."""
    position, because = _strongest_character(trick) or _strongest_number(trick) or (0, (winning.ALL_ESCAPES,))
    if PIRATE_TIGRESS in trick:
        because += (winning.TIGRESS_AS_PIRATE,)
    if ESCAPING_TIGRESS in trick:
        because += (winning.TIGRESS_AS_ESCAPE,)
    if LOOT in trick:
        because += (advanced.LOOT_IS_AN_ESCAPE,)
    if trick[position].kind not in ESCAPING and any(card.kind is Kind.ESCAPE for card in trick):
        because += (winning.ESCAPE_LOSES,)
    return position, because


def _strongest_character(trick: Cards) -> tuple[int, Clauses] | None:
    """Pirates beat Mermaids, the Skull King beats pirates, and a Mermaid beats him whoever else is there."""
    kinds = [card.kind for card in trick]
    king, pirates, mermaids = Kind.SKULL_KING in kinds, kinds.count(Kind.PIRATE), kinds.count(Kind.MERMAID)
    if mermaids and (king or not pirates):
        reason = winning.MERMAID_BEATS_KING if king else winning.MERMAID_BEATS_NUMBERS
        return kinds.index(Kind.MERMAID), (reason, winning.FIRST_MERMAID) if mermaids > 1 else (reason,)
    if king:
        return kinds.index(Kind.SKULL_KING), (winning.KING_BEATS_PIRATES if pirates else winning.KING_BEATS_NUMBERS,)
    if pirates:
        reason = winning.PIRATE_BEATS_MERMAID if mermaids else winning.PIRATE_BEATS_NUMBERS
        return kinds.index(Kind.PIRATE), (reason, winning.FIRST_PIRATE) if pirates > 1 else (reason,)
    return None


def _strongest_number(trick: Cards) -> tuple[int, Clauses] | None:
    """The highest black card wins, or else the highest of the first number's suit."""
    suits = [card.suit for card in trick if card.suit is not None]
    if not suits:
        return None
    suit = Suit.BLACK if Suit.BLACK in suits else suits[0]
    best = trick.index(max((card for card in trick if card.suit is suit), key=_NUMBER))
    if suits.count(suit) == len(suits):
        return best, (winning.HIGHEST_OF_SUIT,)
    if suit is Suit.BLACK:
        return best, (winning.BLACK_TRUMPS,)
    return best, (winning.HIGHEST_OF_SUIT, winning.OFF_SUIT_LOSES)


def taken(trick: Cards, winner: int, because: Clauses, rules: Rules) -> Outcome:
    """The winner takes the trick with all its bonuses, and leads next."""
    fourteens, for_fourteens = bonuses.for_fourteens(trick, winner)
    captures, for_captures = bonuses.for_captures(trick, winner, rules)
    alliances, for_loot = bonuses.alliances(trick, winner, rules)
    because += (*for_fourteens, *for_captures, *for_loot, winning.WINNER_LEADS)
    return Outcome(winner, winner, because, fourteens, captures, alliances)


def taken_by_number(trick: Cards, rules: Rules, order: Clauses = ()) -> Outcome:
    """Under the White Whale suits vanish and special cards are escapes, so the highest number wins."""
    numbers = [card.number if card.suit else -1 for card in trick]
    winner = numbers.index(max(numbers))
    because: Clauses = (advanced.WHALE_HIGHEST_NUMBER, *order)
    if numbers.count(numbers[winner]) > 1:
        because += (advanced.WHALE_FIRST_OF_EQUALS,)
    return taken_without_suits(trick, winner, because, rules)


def taken_without_suits(trick: Cards, winner: int, because: Clauses, rules: Rules) -> Outcome:
    """A trick that a number won under the White Whale pays for its 14s, and for no character."""
    fourteens, for_fourteens = bonuses.for_fourteens(trick, winner)
    if fourteens:
        because += (advanced.WHALE_FOURTEENS, *for_fourteens)
    if any(card.kind in (Kind.PIRATE, Kind.MERMAID, Kind.SKULL_KING) for card in trick):
        because += (advanced.WHALE_NO_CAPTURES,)
    if LOOT in trick:
        because += (advanced.ALLIANCE_UNDER_WHALE if rules.alliance_under_whale else advanced.LOOT_UNDER_WHALE,)
    alliances, for_loot = bonuses.alliances(trick, winner, rules) if rules.alliance_under_whale else ((), ())
    return Outcome(winner, winner, (*because, *for_loot, winning.WINNER_LEADS), fourteens, 0, alliances)


def _lost_to_the_kraken(trick: Cards, rules: Rules) -> Outcome:
    order = (advanced.KRAKEN_AFTER_WHALE,) if WHALE in trick else ()
    if rules.kraken_leader == "left":
        return destroyed((trick.index(KRAKEN) + 1) % len(trick), (advanced.KRAKEN_LEFT_LEADS, *order))
    leader, because = _would_have_won(trick, rules)
    return destroyed(leader, (advanced.KRAKEN_DESTROYS, *order, *because))


def _lost_to_the_whale(trick: Cards, rules: Rules, order: Clauses) -> Outcome:
    """With no number to compare, the White Whale destroys the trick."""
    if rules.empty_whale_leader == "whale-player":
        return destroyed(trick.index(WHALE), (advanced.WHALE_NO_NUMBER, *order))
    leader, because = _would_have_won(trick, rules)
    if KRAKEN in trick:
        because += (advanced.WHALE_SETS_KRAKEN_ASIDE,)
    return destroyed(leader, (advanced.WHALE_WOULD_HAVE_WON, *order, *because))


def _would_have_won(trick: Cards, rules: Rules) -> tuple[int, Clauses]:
    """Rank the trick with both sea creatures taken out."""
    positions = [position for position, card in enumerate(trick) if card not in SEA_CREATURES]
    if not positions:
        return 0, (advanced.NOTHING_LEFT_TO_RANK,)
    best, because = strongest(tuple(trick[position] for position in positions))
    if winning.OFF_SUIT_LOSES in because and not _first_number_set_a_suit(trick, rules):
        because += (advanced.KRAKEN_FIRST_NUMBER,)
    return positions[best], because


def _first_number_set_a_suit(trick: Cards, rules: Rules) -> bool:
    first = next(position for position, card in enumerate(trick) if card.number)
    return duty_to_follow((*trick[:first], trick[first]), rules).suit is not None


def destroyed(next_leader: int, because: Clauses) -> Outcome:
    return Outcome(None, next_leader, (*because, advanced.DESTROYED_PAYS_NOBODY))
