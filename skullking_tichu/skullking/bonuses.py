"""What the cards in a trick are worth to its winner, should the bid be made."""

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking.cards import ESCAPING_TIGRESS, FOURTEENS, LOOT, MERMAID, SKULL_KING, Cards, Kind, Suit
from skullking_tichu.skullking.clauses import advanced
from skullking_tichu.skullking.clauses import scoring as rule
from skullking_tichu.skullking.rules import Rules

FOURTEEN_BONUS = 10
BLACK_FOURTEEN_BONUS = 20
KING_BONUS = 30
ALLIANCE_BONUS = 20


def for_fourteens(trick: Cards, winner: int) -> tuple[int, Clauses]:
    """Every 14 in the trick pays, the winner's own too."""
    fourteens = [card for card in trick if card in FOURTEENS]
    if not fourteens:
        return 0, ()
    points = sum(BLACK_FOURTEEN_BONUS if card.suit is Suit.BLACK else FOURTEEN_BONUS for card in fourteens)
    return points, (rule.FOURTEEN, rule.OWN_FOURTEEN) if trick[winner] in fourteens else (rule.FOURTEEN,)


def for_captures(trick: Cards, winner: int, rules: Rules) -> tuple[int, Clauses]:
    """A winning character is paid for the kind of character that it beats."""
    match trick[winner].kind:
        case Kind.PIRATE if MERMAID in trick:
            reason = rule.PIRATE_TAKES_MERMAID if rules.pirate_bonus else rule.PIRATE_UNPAID
            return rules.pirate_bonus * trick.count(MERMAID), (reason,)
        case Kind.MERMAID if SKULL_KING in trick:
            reason = rule.MERMAID_EARNS_FIFTY if rules.mermaid_bonus == 50 else rule.MERMAID_TAKES_KING
            return rules.mermaid_bonus, (reason, rule.ONLY_THE_WINNING_CARD) if _pirates(trick) else (reason,)
        case Kind.SKULL_KING:
            return _for_the_king(trick, winner, rules)
    return 0, ()


def _for_the_king(trick: Cards, king: int, rules: Rules) -> tuple[int, Clauses]:
    captives = _pirates(trick)
    because: Clauses = (rule.KING_TAKES_PIRATES,) if captives else ()
    if rules.king_paid_for == "earlier-pirates" and captives:
        captives, because = _pirates(trick[:king]), (*because, rule.EARLIER_PIRATES_ONLY)
    if ESCAPING_TIGRESS not in trick:
        return KING_BONUS * captives, because
    if rules.king_paid_for == "pirates-and-tigress":
        return KING_BONUS * (captives + 1), (*because, rule.SCARY_MARY)
    return KING_BONUS * captives, (*because, rule.ESCAPING_TIGRESS_UNPAID)


def _pirates(cards: Cards) -> int:
    return sum(card.kind is Kind.PIRATE for card in cards)


def alliances(trick: Cards, winner: int, rules: Rules) -> tuple[tuple[tuple[int, int], ...], Clauses]:
    """Each Loot allies its player with the winner, but nobody allies with themselves."""
    if LOOT not in trick:
        return (), ()
    pairs = tuple((position, winner) for position, card in enumerate(trick) if card == LOOT and position != winner)
    if trick[winner] != LOOT:
        return pairs, (advanced.ALLIANCE, advanced.TWO_ALLIANCES) if len(pairs) > 1 else (advanced.ALLIANCE,)
    if not pairs:
        return (), (advanced.LOOT_WINS_ALONE,)
    if not rules.alliance_with_loot:
        return (), (advanced.LOOT_WINS_ALONE, advanced.NO_ALLIANCE_WITH_LOOT)
    return pairs, (advanced.LOOT_WINS_ALONE, advanced.LOOT_ALLIES_WITH_LOOT, advanced.ALLIANCE)
