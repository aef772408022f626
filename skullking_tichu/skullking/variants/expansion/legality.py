"""Which cards may be played to a trick, with the expansion."""

from itertools import takewhile

from skullking_tichu.core.clauses import Clauses
from skullking_tichu.skullking import legality
from skullking_tichu.skullking.cards import (
    CON,
    ESCAPING,
    LOCKER,
    MONKEY,
    PLANK,
    STINGRAY,
    VOLLEY,
    ZERO_FOURTEENS,
    Card,
    Cards,
    Suit,
    as_held,
    ways_to_play,
)
from skullking_tichu.skullking.clauses import expansion as rule
from skullking_tichu.skullking.clauses import playing
from skullking_tichu.skullking.legality import Duty
from skullking_tichu.skullking.rules import Rules

_PASS_THE_LEAD = frozenset({STINGRAY, LOCKER, PLANK, VOLLEY})


def duty_to_follow(table: Cards, rules: Rules) -> Duty:
    """Four cards hand the lead on as an escape does, and Con leads as a character."""
    opening = tuple(takewhile(lambda card: card.kind in ESCAPING or as_held(card) in _PASS_THE_LEAD, table))
    escapes, later = tuple(card for card in opening if card.kind in ESCAPING), table[len(opening) :]
    passed = (rule.PASSES_LEAD,) if escapes != opening else ()
    if passed and not (escapes or later):
        return Duty(None, passed)
    suit, because = legality.duty_to_follow((*escapes, *later), rules)
    if later[:1] == (CON,) and playing.CHARACTER_LEAD in because:
        because = (rule.CON_LEAD, *(clause for clause in because if clause != playing.CHARACTER_LEAD))
    if STINGRAY in later and {playing.SUIT_STILL_BINDS, playing.CREATURE_FREES_SUIT} & set(because):
        because += (rule.STINGRAY_AND_SUIT,)
    return Duty(suit, (*because, *passed))


def playable(hand: Cards, suit: Suit | None) -> Cards:
    """In a hand the Monkey has no suit, so it is as free as a special card, except that it cannot dodge black."""
    allowed = legality.playable(hand, suit)
    if suit is Suit.BLACK and legality.holds(hand, suit):
        return tuple(card for card in allowed if card != MONKEY)
    return allowed


def declarations(card: Card, suit: Suit | None) -> Cards:
    """The ways to put a held card on the table. The Monkey picks a suit only if there is none to follow."""
    return (MONKEY,) if card == MONKEY and suit is not None else ways_to_play(card)


def grounds_for_card(card: Card, hand: Cards, duty: Duty) -> Clauses:
    if as_held(card) == MONKEY:
        return (*duty.clauses, rule.MONKEY_PICKS) if duty.suit is None else (rule.MONKEY_FOLLOWS, *duty.clauses)
    because = legality.grounds_for_card(card, hand, duty)
    return (*because, rule.ZERO_OR_FOURTEEN) if as_held(card) in ZERO_FOURTEENS else because
